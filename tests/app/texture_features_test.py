"""The features against scikit-image, SciPy, and their definitions written out with dense matrices."""
import itertools
import unittest

import numpy as np
from scipy import stats
from skimage import data
from skimage.feature import graycomatrix, graycoprops

from cli import CliTest
from image_files import save_image

ANGLES = np.arange(4) * np.pi / 4


def entropy(p):
    return -np.sum(p[p > 0] * np.log2(p[p > 0]))


def haralick(p):
    i, j = np.indices(p.shape)
    px = p.sum(axis=1)
    sums, gaps = np.bincount((i + j).ravel(), p.ravel()), np.bincount(abs(i - j).ravel(), p.ravel())
    sum_average, gap_average = sums @ np.arange(len(sums)), gaps @ np.arange(len(gaps))
    independent = np.outer(px, px)
    hxy1 = -np.sum(p[p > 0] * np.log2(independent[p > 0]))
    seen, margin = p[px > 0][:, px > 0], px[px > 0]
    q = (seen / margin[:, None]) @ (seen / margin[None, :]).T
    return {"glcm_sum_average": sum_average, "glcm_sum_variance": sums @ (np.arange(len(sums)) - sum_average) ** 2,
            "glcm_difference_average": gap_average,
            "glcm_difference_variance": gaps @ (np.arange(len(gaps)) - gap_average) ** 2,
            "glcm_entropy": entropy(p), "glcm_difference_entropy": entropy(gaps),
            "glcm_imc1": (entropy(p) - hxy1) / entropy(px),
            "glcm_imc2": np.sqrt(1 - np.exp(-2 * (entropy(independent) - entropy(p)))),
            "glcm_mcc": np.sqrt(np.sort(np.linalg.eigvals(q).real)[-2])}


def galloway(lines):
    level, length = np.array([(key, len(list(run))) for line in lines for key, run in itertools.groupby(line)]).T
    return {"glrlm_sre": np.mean(1 / length ** 2), "glrlm_lre": np.mean(length ** 2),
            "glrlm_gln": np.sum(np.bincount(level) ** 2) / len(level),
            "glrlm_rln": np.sum(np.bincount(length) ** 2) / len(level), "glrlm_rp": len(level) / length.sum()}


def expected_features(pixels, grey, levels):
    values = pixels.astype(float).ravel()
    shares = np.bincount(grey.ravel()) / grey.size
    matrices = graycomatrix(grey, [1], ANGLES, levels, symmetric=True, normed=True)
    features = {"mean": values.mean(), **{f"moment{k}": np.mean(values ** k) for k in (2, 3, 4)},
                "variance": values.var(), "skewness": stats.skew(values), "kurtosis": stats.kurtosis(values, fisher=False),
                "mean_absolute_deviation": np.mean(abs(values - values.mean())),
                "energy": shares @ shares, "entropy": stats.entropy(shares, base=2)}
    for ours, theirs in dict(asm="ASM", contrast="contrast", correlation="correlation", idm="homogeneity").items():
        features["glcm_" + ours] = graycoprops(matrices, theirs).mean()
    diagonals = [[each.diagonal(k) for k in range(1 - len(grey), grey.shape[1])] for each in (grey, grey[::-1])]
    for family in ([haralick(matrices[:, :, 0, k]) for k in range(4)], [galloway(each) for each in (grey, grey.T, *diagonals)]):
        features |= {name: np.mean([each[name] for each in family]) for name in family[0]}
    return features


class FeaturesTest(CliTest):
    def features(self, pixels, *options):
        regions = self.json("texture", save_image(self.folder / "a.png", pixels), *options)["regions"]
        return [region["features"] for region in regions]

    def assert_features(self, actual, expected):
        for name, value in expected.items():
            self.assertAlmostEqual(actual[name], value, delta=1e-9 * max(1, abs(value) / 1000), msg=name)

    def test_real_textures(self):
        for image, levels in itertools.product((data.brick(), data.grass(), data.gravel(), data.camera()), (256, 32, 4)):
            rois = [(30, 150, 20, 20), (200, 310, 20, 20), (400, 400, 33, 12), (100, 100, 160, 160)]
            options = [f"--roi={x},{y},{w},{h}" for x, y, w, h in rois]
            for (x, y, w, h), actual in zip(rois, self.features(image, "--levels", levels, *options), strict=True):
                pixels = image[y:y + h, x:x + w]
                grey = (pixels.astype(int) * levels // 256).astype(np.uint8)
                if np.bincount(grey.ravel()).max() < grey.size - 2:  # the definitions divide by 0 for one level
                    expected = expected_features(pixels, grey, levels)
                    self.assertEqual(actual.keys(), expected.keys())
                    self.assert_features(actual, expected)

    def test_noise_and_patterns(self):
        random = np.random.default_rng(1)
        y, x = np.indices((24, 24))
        for pixels in (random.integers(0, 256, (200, 200)), random.integers(0, 256, (3, 5)), random.integers(0, 3, (9, 2)),
                       (x + y) % 2 * 255, x * 10, x + 7 * y, x % 3 + (y > 11) * 100):
            pixels = pixels.astype(np.uint8)
            self.assert_features(self.features(pixels)[0], expected_features(pixels, pixels, 256))

    def test_haralicks_example(self):
        pixels = np.array([[0, 0, 1, 1], [0, 0, 1, 1], [0, 2, 2, 2], [2, 2, 3, 3]], np.uint8)
        self.assert_features(self.features(pixels)[0], {
            "mean": 1.25, "energy": (25 + 16 + 25 + 4) / 256, "glcm_contrast": (7 / 12 + 1 + 4 / 9 + 16 / 9) / 4,
            "glrlm_rp": (8 + 10 + 14 + 11) / 64})

    def test_constant_region(self):
        for pixels in (np.full((20, 20), 77, np.uint8), np.full((2, 2), 4000, np.uint16), np.zeros((5, 3), np.uint8)):
            actual = self.features(pixels)[0]
            self.assertTrue(np.isfinite(list(actual.values())).all())
            self.assert_features(actual, {"mean": pixels[0, 0], "variance": 0, "skewness": 0, "kurtosis": 0, "energy": 1,
                                          "glcm_correlation": 1, "glcm_imc1": 0, "glcm_imc2": 0, "glcm_mcc": 1})

    def test_one_range_for_all_regions(self):
        pixels = data.gravel()[:20, :40].astype(np.uint16) * 9 + 500
        pixels[:, 20:] += 1000
        for options, (low, high) in (([], (int(pixels.min()), int(pixels.max()))), (["--range", "-100,3000"], (-100, 3000))):
            grey = np.clip((pixels.astype(int) - low) * 64 // (high - low), 0, 63)
            for x, actual in zip((0, 20), self.features(pixels, "--tile", 20, "--levels", 64, *options), strict=True):
                self.assert_features(actual, expected_features(pixels[:, x:x + 20], grey[:, x:x + 20], 64))

    def test_threads_change_nothing(self):
        self.assertEqual(*(self.features(data.grass()[:100], "--tile", 20, "--threads", count) for count in (1, 3)))


if __name__ == "__main__":
    unittest.main()
