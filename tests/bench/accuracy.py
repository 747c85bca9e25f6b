"""Prints the table of docs/accuracy.md. Arguments pick data sets."""
import csv
import json
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tables import PROGRAM

DATA = Path(os.environ["POSTGRADE_SHARED"]) / "data"


def postgrade(*arguments):
    command = [os.environ.get("POSTGRADE", PROGRAM), *arguments, "--format", "json"]
    return json.loads(subprocess.run(list(map(str, command)), check=True, capture_output=True).stdout)


def read(path):
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def write(path, rows):
    with open(path, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def held_out(folder, table, test_rows):
    """Fits the other rows, then predicts these from their inputs alone. The last column is the target."""
    headings, *rows = table
    target, project = headings[-1], folder / "study.pgrade"
    training = write(folder / "training.csv", [headings, *(row for index, row in enumerate(rows) if index not in test_rows)])
    tested = [rows[index] for index in sorted(test_rows)]
    seconds = postgrade("fit", training, "--target", target, "--holdout", 0, "--save", project)["train"]["seconds"]
    answer = postgrade("predict", project, write(folder / "new.csv", [row[:-1] for row in [headings, *tested]]))
    return seconds, [(row[-1], prediction[target], details.get("interval", {}).get(target))
                     for row, prediction, details in zip(tested, answer["predictions"], answer["details"], strict=True)]


def mean_and_error(values, digits):
    return f"{statistics.mean(values):.{digits}f} ± {statistics.stdev(values) / math.sqrt(len(values)):.{digits}f}"


def regression(folder, name):
    table = [row[:-1] if name == "energy" else row for row in read(DATA / f"{name}.csv")]
    seconds, splits = zip(*(held_out(folder, table, set(map(int, rows))) for rows in read(DATA / f"splits/{name}.csv")))
    errors = [math.sqrt(statistics.mean((float(truth) - value) ** 2 for truth, value, _ in split)) for split in splits]
    coverage = statistics.mean(low <= float(truth) <= high for split in splits for truth, _, (low, high) in split)
    return f"RMSE {mean_and_error(errors, 3)}", f"{coverage:.1%}", statistics.median(seconds)


def classification(folder, name):
    table = read(DATA / f"{name}.csv")
    rows = range(len(table) - 1)
    seconds, splits = zip(*(held_out(folder, table, set(random.Random(seed).sample(rows, round(len(rows) / 3)))) for seed in range(30)))
    right = [100 * statistics.mean(truth == value for truth, value, _ in split) for split in splits]
    return f"{mean_and_error(right, 2)}% right", "", statistics.median(seconds)


def forecast(_, name):
    result = postgrade("fit", DATA / f"{name}.csv", "--target", "wind_speed_ms", "--lags", 6)
    test = result["test"]
    return f"RMSE {test['rmse']:.3f}", f"{test['coverage']:.1%}", result["train"]["seconds"]


STUDIES = {"concrete": regression, "energy": regression, "yacht": regression, "power_plant": regression,
           "wdbc": classification, "wind_hourly": forecast}

print("| Data | On test rows | Within the 90% interval | A fit, s |\n|---|---|---|---|")
with tempfile.TemporaryDirectory() as scratch:
    for study in sys.argv[1:] or STUDIES:
        print("| {} | {} | {} | {:.1f} |".format(study, *STUDIES[study](Path(scratch), study)), flush=True)
