"""How often new objects get the judges' grade: from public verdicts, and from simulated panels' profile cards."""
import csv
import json
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import openpyxl
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.ensemble import RandomForestClassifier
from tables import PROGRAM

GRADES = list("ABCDE")


def run(*arguments):
    command = [os.environ.get("POSTGRADE", PROGRAM), *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, env={**os.environ, "LANGUAGE": "en"}).stdout


def grades_given(*arguments):
    return [each["grade"] for each in json.loads(run("grade", *arguments, "--format", "json"))["objects"]]


def table(name, rows):
    with open(name, "w", newline="") as file:
        csv.writer(file).writerows(rows)
    return name


def ordinal_regression(known, grades, new):
    """Proportional odds on standardised columns, with a light ridge."""
    mean, spread, width = known.mean(0), known.std(0) + 1e-9, known.shape[1]

    def chances(unknowns, values):
        cuts = np.cumsum(np.r_[unknowns[width], np.exp(unknowns[width + 1:])])
        return np.diff(expit(cuts - ((values - mean) / spread @ unknowns[:width])[:, None]), prepend=0, append=1)

    def loss(unknowns):
        return -np.log(chances(unknowns, known)[np.arange(len(grades)), grades - 1] + 1e-12).sum() + unknowns[:width] @ unknowns[:width] / 4

    return chances(minimize(loss, np.zeros(width + grades.max() - 1), method="L-BFGS-B").x, new).argmax(1) + 1


def verdicts(standards, count):
    headings, *rows = csv.reader(open(str(standards).replace("-standards", "")))
    values, grades = np.array([row[1:-1] for row in rows], float), np.array([int(row[-1][1:]) for row in rows])
    shares = []
    for seed in range(10):
        known, new = np.split(np.random.default_rng(seed).permutation(len(rows)), [count])
        study = ["--standards", standards, "--best", "first", "--precedents", table("p.csv", [headings, *(rows[at] for at in known)]),
                 "--objects", table("o.csv", [headings[:-1], *(rows[at][:-1] for at in new)])]
        given = [[int(name[1:]) for name in grades_given(*study, *more)] for more in (["--standards-from", "precedents"], [])]
        given += [ordinal_regression(values[known], grades[known], values[new]),
                  RandomForestClassifier(random_state=seed).fit(values[known], grades[known]).predict(values[new])]
        shares.append((np.array(given) == grades[new]).mean(1))
    return np.mean(shares, 0)


def cards(experts, seed):
    """Six criteria with hidden weights, a drag of 10–50% from the worst, and noise of a quarter of a grade."""
    random = np.random.default_rng([experts, seed])
    weights, drag = random.dirichlet([2] * 6), random.uniform(0.1, 0.5)

    def judged(levels, noise=0):
        level = (1 - drag) * levels @ weights + drag * levels.max(-1) + noise
        return np.array(GRADES)[np.clip(np.ceil(level - 0.5), 1, 5).astype(int) - 1]

    levels = np.clip(random.uniform(1, 5, (500, 1)) + random.normal(0, 0.9, (500, 6)), 0.5, 5.5).round(3)
    names = [f"x{at}" for at in range(6)]
    study = ["--standards", table("s.csv", [["indicator", *GRADES], *([name, *(f"{at + 0.5}~{at + 1.5}" for at in range(5))] for name in names)]),
             "--objects", table("o.csv", [["object", *names], *([f"o{at}", *row] for at, row in enumerate(levels))])]
    panel = Path(f"panel-{experts}-{seed}")
    run("sheets", *study, "--cards", 20, "--experts", ",".join(f"Expert {seed}-{at}" for at in range(experts)), "--output", panel)
    for path in sorted(panel.iterdir()):
        book = openpyxl.load_workbook(path)
        for row in book["Profile cards"].iter_rows(min_row=2, max_col=8):
            row[7].value = str(judged(np.array([GRADES.index(cell.value) + 1 for cell in row[1:7]]), random.normal(0, 0.25)))
        book.save(path)
    return [np.mean(grades_given(*study, *more) == judged(levels)) for more in (["--panel", panel], ["--method", "weighted"])]


def show(name, shares):
    print(f"| {name} | " + " | ".join(f"{share:.1%}" for share in shares) + " |", flush=True)


if __name__ == "__main__":
    tables = sorted((Path(os.environ["POSTGRADE_SHARED"]).resolve() / "data/verdicts").glob("*-standards.csv"))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print("| Set, precedents | Learnt standards | Typed standards | Ordinal regression | Random forest |")
        for each in tables:
            for size in 30, 100:
                show(f"{each.name.split('-')[0]}, {size}", verdicts(each, size))
        print("| Experts | Cards | Weighted mean |")
        for size in 1, 5:
            show(size, np.mean([cards(size, draw) for draw in range(40)], 0))
