"""Made-up studies of any size, for the benchmarks."""
import csv
import os
import random
import subprocess
import time
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / "build/release"
PROGRAM = BUILD / "bin/postgrade"


def write_study(folder, indicators, objects):
    """Returns the paths of the standards and of the objects."""
    draw = random.Random(indicators)
    sizes = [10 ** draw.uniform(-1, 3) for _ in range(indicators)]
    standards, values = folder / f"standards-{indicators}.csv", folder / f"objects-{indicators}-{objects}.csv"
    with open(standards, "w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["indicator", "weight", *"ABCDE"])
        for index, size in enumerate(sizes):
            limits = [f"{size * step / 20:.4g}" for step in sorted(draw.sample(range(2, 20), 5))]
            table.writerow([f"x{index}", draw.randint(1, 9), *(["≤" + x for x in limits] if index % 2 else ["≥" + x for x in limits[::-1]])])
    with open(values, "w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["object", *(f"x{index}" for index in range(indicators))])
        table.writerows([f"site {number}", *(f"{size * draw.random():.4g}" for size in sizes)] for number in range(objects))
    return standards, values


def write_precedents(folder, indicators, count):
    """Objects of such a study, whose grade follows the first three indicators, with some noise."""
    draw = random.Random(count)
    header, *rows = csv.reader(write_study(folder, indicators, count)[1].read_text(encoding="utf-8").splitlines())
    largest = [max(float(row[column]) for row in rows) for column in (1, 2, 3)]
    with open(folder / "precedents.csv", "w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow([*header, "grade"])
        for row in rows:
            first, second, third = (float(cell) / most for cell, most in zip(row[1:], largest))
            table.writerow([*row, min(5, max(1, round(4 + 2 * (second - first - third) + draw.gauss(0, 0.3))))])
    return folder / "precedents.csv"


def timed(*command, **options):
    """The seconds and the peak megabytes of a command."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), **{"stdout": subprocess.DEVNULL, **options})
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss / 1024
