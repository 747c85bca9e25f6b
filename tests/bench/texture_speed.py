"""Times the features of 10,000 regions of 20 × 20 at 256 levels against scikit-image, on one thread each."""
import os
import resource
import subprocess
import sys
import time
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import tempfile

import numpy as np
from PIL import Image
from skimage import data
from skimage.feature import graycomatrix, graycoprops

PROGRAM = os.environ.get("POSTGRADE", Path(__file__).resolve().parents[2] / "build/release/bin/postgrade")
ACROSS, SIDE = 100, 20


def regions():
    random = np.random.default_rng(1)
    images = data.brick(), data.grass(), data.gravel()
    corners = random.integers(0, 512 - SIDE, (ACROSS * ACROSS, 2))
    return np.array([images[k % 3][y:y + SIDE, x:x + SIDE] for k, (x, y) in enumerate(corners)])


def ours(squares):
    """The whole command: starting, reading, all 28 features, and writing them."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mosaic.png")
        Image.fromarray(squares.reshape(ACROSS, ACROSS, SIDE, SIDE).swapaxes(1, 2).reshape(ACROSS * SIDE, -1)).save(path)
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        table = subprocess.check_output([PROGRAM, "texture", path, f"--tile={SIDE}", "--levels=256", "--threads=1", "--format=csv"])
        assert len(table.splitlines()) == len(squares) + 1
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def theirs(squares):
    start = time.process_time()
    for square in squares:
        matrices = graycomatrix(square, [1], np.arange(4) * np.pi / 4, 256, symmetric=True, normed=True)
        for name in "ASM", "contrast", "correlation", "homogeneity":
            graycoprops(matrices, name)
    return time.process_time() - start


if __name__ == "__main__":
    every = int(sys.argv[1]) if sys.argv[1:] else 1  # a quick run gives scikit-image only every Nth region
    squares = regions()
    own, peer = ours(squares), theirs(squares[::every]) * every
    print(f"Processor time for {len(squares):,} regions: Postgrade {own:.2f} s, scikit-image {peer:.1f} s, ratio 1/{peer / own:.0f}")
    sys.exit(own > peer / 10)
