"""Kills `postgrade grade --save` at 200 random moments, and checks that the project is always whole."""
import collections
import random
import subprocess
import tempfile
import time
from pathlib import Path

from tables import PROGRAM, timed, write_study

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    project = folder / "p.pgrade"
    standards, objects = write_study(folder, 25, 4000)
    grade = [PROGRAM, "grade", "--format", "csv", "--standards", standards, "--objects", objects]
    without_saving = min(timed(*grade)[0] for _ in range(3))
    with_saving = max(timed(*grade, "--save", project)[0] for _ in range(3))
    old = project.read_bytes()
    new_results = subprocess.check_output([*grade, "--seed", "2"])

    outcomes = collections.Counter()
    draw = random.Random(1)
    for _ in range(200):
        project.write_bytes(old)
        process = subprocess.Popen([*grade, "--seed", "2", "--save", project], stdout=subprocess.DEVNULL)
        time.sleep(draw.uniform(0.5 * without_saving, with_saving))
        process.kill()
        process.wait()
        if project.read_bytes() == old:
            outcomes["the previous project"] += 1
        else:
            assert subprocess.check_output([PROGRAM, "grade", "--format", "csv", project]) == new_results
            outcomes["the new project"] += 1
    print("Whole after every kill:", dict(outcomes))
