"""Runs the published protocol on each pair of scikit-image's brick, grass and gravel, against scikit-learn.

Arguments: the number of holdouts (100), and the step between the 20 × 20 squares that are used (1: all 625 of each).
"""
import csv
import json
import os
import subprocess
import sys
import tempfile
import warnings
from itertools import combinations
from pathlib import Path

import numpy as np
import skimage.data
from sklearn.feature_selection import SelectFpr
from sklearn.model_selection import StratifiedShuffleSplit, cross_val_score
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

PROGRAM = os.environ.get("POSTGRADE", Path(__file__).resolve().parents[2] / "build/release/bin/postgrade")


def run(*arguments):
    return json.loads(subprocess.check_output([PROGRAM, *map(str, arguments), "--format=json"], stderr=subprocess.DEVNULL))


def features(name):
    regions = run("texture", Path(skimage.data.data_dir, name + ".png"), "--tile=20")["regions"]
    return [list(region["features"].values()) for region in regions]


def ours(table, labels, repeats, *options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "features.csv")
        with open(path, "w", newline="") as file:
            csv.writer(file).writerows([["class", *(f"f{k}" for k in range(28))]] + [[label, *row] for label, row in zip(labels, table)])
        return run("fit", path, "--target=class", "--repeats", repeats, *options)["test"]["accuracy"]


def theirs(table, labels, repeats, solver):
    network = MLPClassifier([10], "tanh", solver=solver, max_iter=200, random_state=1)
    splits = StratifiedShuffleSplit(repeats, test_size=1 / 3, random_state=1)
    return cross_val_score(make_pipeline(SelectFpr(alpha=0.05), MinMaxScaler(), network), table, labels, cv=splits).mean()


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    repeats, step = map(int, sys.argv[1:] or (100, 1))
    tables = {name: features(name)[::step] for name in ("brick", "grass", "gravel")}
    print(f"Mean accuracy (%) of {repeats} holdouts: the preset, with shuffled labels, scikit-learn's L-BFGS, its Adam")
    for one, other in combinations(tables, 2):
        table, labels = np.array(tables[one] + tables[other]), np.repeat([one, other], len(tables[one]))
        shuffled = np.random.default_rng(1).permutation(labels)
        scores = [ours(table, each, repeats, "--preset=texture") for each in (labels, shuffled)]
        scores += [theirs(table, labels, repeats, solver) for solver in ("lbfgs", "adam")]
        print(f"{one + ', ' + other:16}", *(f"{100 * score:7.3f}" for score in scores), flush=True)
