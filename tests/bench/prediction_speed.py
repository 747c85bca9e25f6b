"""Times default prediction studies of several sizes, on the command line and in the window."""
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from tables import BUILD, PROGRAM, timed


def write_table(folder, rows, inputs):
    """Friedman's first test function, with noise. Only the first five inputs matter."""
    rng = np.random.default_rng(1)
    x = rng.uniform(size=(rows, inputs))
    y = 10 * np.sin(np.pi * x[:, 0] * x[:, 1]) + 20 * (x[:, 2] - 0.5) ** 2 + 10 * x[:, 3] + 5 * x[:, 4] + rng.normal(size=rows)
    path = folder / f"{rows}x{inputs}.csv"
    np.savetxt(path, np.c_[x, y], "%.5g", ",", header=",".join([f"x{each}" for each in range(inputs)] + ["y"]), comments="")
    return path


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    print("| Rows × inputs | `fit --save`, s | Peak MB | `predict`, s |\n|---|---|---|---|")
    for rows, inputs in [(12, 6), (1000, 10), (200, 500), (100_000, 10)]:
        table = write_table(folder, rows, inputs)
        seconds, megabytes = timed(PROGRAM, "fit", table, "--target", "y", "--save", folder / "p.pgrade")
        predicting, _ = timed(PROGRAM, "predict", folder / "p.pgrade", table, "--format", "csv")
        print(f"| {rows:,} × {inputs} | {seconds:.2f} | {megabytes:.0f} | {predicting:.2f} |", flush=True)
    for rows, inputs in [(1000, 10), (100_000, 10)]:
        print(f"\n{rows:,} × {inputs}:", flush=True)
        timed(BUILD / "tests/bench/prediction_window_bench", write_table(folder, rows, inputs), folder / f"{rows}.pgrade",
              stdout=None, stderr=subprocess.DEVNULL, env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"})
