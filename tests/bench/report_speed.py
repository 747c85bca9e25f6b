"""Prints how long reports take, on the command line and in the window. An argument names another build folder."""
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tables import BUILD, timed, write_study

build = Path(sys.argv[1]) if len(sys.argv) > 1 else BUILD
program = build / "bin/postgrade"
with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    standards, objects = write_study(folder, 60, 2000)
    for name, source in (("The example, 12 objects × 20", ["--template", "resettlement-zh"]),
                         ("2,000 objects × 60", ["--standards", standards, "--objects", objects])):
        project = folder / "study.pgrade"
        timed(program, "grade", *source, "--save", project)
        print(f"\n{name}:\n\n| postgrade report | s, median of 3 | Peak MB | File MB |\n|---|---|---|---|")
        for suffix in ("docx", "pdf", "xlsx"):
            output = folder / f"report.{suffix}"
            seconds, megabytes = zip(*(timed(program, "report", project, "--lang", "zh", "--output", output) for _ in range(3)))
            print(f"| {suffix} | {statistics.median(seconds):.2f} | {max(megabytes):.0f} | {output.stat().st_size / 1e6:.1f} |")
        print(flush=True)
        timed(build / "tests/bench/report_bench", project, stdout=None, stderr=subprocess.DEVNULL,
              env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"})
