"""Prints Postgrade's training speed beside its peers'. Arguments pick parts: goals, fann, threads, rows."""
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import pandas as pd
from sklearn.neural_network import MLPRegressor

BUILD = Path(__file__).resolve().parents[3] / "build"
PROGRAM = os.environ.get("POSTGRADE", BUILD / "release/bin/postgrade")
SHARED = Path(os.environ["POSTGRADE_SHARED"])
SEEDS = range(21)


def output_of(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True, **options).stdout


def made_up(rows, inputs):
    """Friedman's first function, with noise and idle inputs."""
    draw = np.random.default_rng(1)
    x = draw.uniform(size=(rows, inputs))
    y = 10 * np.sin(np.pi * x[:, 0] * x[:, 1]) + 20 * (x[:, 2] - 0.5) ** 2 + 10 * x[:, 3] + 5 * x[:, 4] + draw.normal(size=rows)
    return pd.DataFrame(np.c_[x, y]).add_prefix("x")


def postgrade_seconds(path, target, hidden, goal):
    def seconds(seed):
        train = json.loads(output_of(PROGRAM, "fit", path, "--target", target, "--trainer", "lm", "--hidden", hidden, "--goal", goal,
                                     "--epochs", 500, "--holdout", 0, "--threads", 1, "--seed", seed, "--format", "json"))["train"]
        return train["seconds"] if train["stopped"] == "goal" else np.inf
    return statistics.median(map(seconds, SEEDS))


def sklearn_seconds(scaled, hidden, goal):
    """It cannot stop at a goal, so this is the time of the first run that reaches it, each a half longer than the last."""
    def seconds(seed):
        for iterations in np.geomspace(20, 1730, 12).astype(int):
            network = MLPRegressor((hidden,), activation="tanh", solver="lbfgs", alpha=0, tol=0, max_iter=iterations, random_state=seed)
            start = time.perf_counter()
            network.fit(scaled[:, :-1], scaled[:, -1])
            if 2 * network.loss_ <= goal:
                return time.perf_counter() - start
        return np.inf
    with warnings.catch_warnings(action="ignore"):
        return statistics.median(map(seconds, SEEDS[:5]))


def goals():
    def shared(name):
        return pd.read_csv(SHARED / f"data/{name}.csv")
    print("| Table | Network | Goal | Postgrade, ms | NumPy tuned | Ratio | NumPy classic | Ceres | scikit-learn |\n" + "|---" * 9 + "|")
    for name, table, hidden, goal in [
            ("concrete", shared("concrete"), 12, 0.015), ("concrete", shared("concrete"), 12, 0.012),
            ("power plant", shared("power_plant"), 10, 0.0118), ("concrete", shared("concrete"), 25, 0.006),
            ("energy", shared("energy").iloc[:, :-1], 8, 0.001), ("yacht", shared("yacht"), 6, 0.0002),
            ("made up, 2,000 rows", made_up(2000, 30), 6, 0.008), ("made up, 20,000 rows", made_up(20_000, 10), 15, 0.006)]:
        scaled = (2 * (table - table.min()) / (table.max() - table.min()) - 1).to_numpy()
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "table.csv"
            table.to_csv(path, index=False)
            ours = postgrade_seconds(path, table.columns[-1], hidden, goal)
            numpy = json.loads(output_of(sys.executable, SHARED / "peers/numpy_lm.py", path, hidden, goal))
        ceres = float(output_of(BUILD / "peers/ceres_lm", hidden, goal, scaled.shape[1], input=" ".join(map(str, scaled.ravel()))))
        times = [f"{1000 * seconds:.2f}" if seconds < np.inf else "missed"
                 for seconds in (ours, numpy["tuned"], numpy["classic"], ceres, sklearn_seconds(scaled, hidden, goal))]
        print(f"| {name}", f"{scaled.shape[1] - 1}-{hidden}-1", goal, *times[:2], f"{ours / numpy['tuned']:.2f}", *times[2:], sep=" | ", end=" |\n", flush=True)


HEADINGS = {"fann": ["25-12-1, 20,000 rows", "Postgrade, million rows/s", "FANN", "Ratio"],
            "threads": ["25 inputs", "One thread, s", "Two, s", "Ratio", "Same model"],
            "rows": ["Rows, for 20 LM epochs of 25-12-1", "s", "Peak MB", "MB that J would take"]}

for part in sys.argv[1:] or ["goals", *HEADINGS]:
    if part == "goals":
        goals()
    else:
        print("| " + " | ".join(HEADINGS[part]) + " |\n" + "|---" * len(HEADINGS[part]) + "|")
        print(output_of(BUILD / "peers/throughput", part), end="")
    print(flush=True)
