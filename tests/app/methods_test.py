"""The methods and weights that reviewers ask for, against NumPy and SciPy."""
import itertools
import unittest

import numpy as np
from cli import STANDARDS
from reports import ReportTest, headings_of, text_of
from scipy import stats

VALUES = np.array([[105, 8, 55], [130, 0.5, 87.5], [85, 12, 72], [98, 3, 93], [112, 25, 66]])
OBJECTS = [["object", "income", "氨氮", "satisfaction"], *([f"o{at}", *row] for at, row in enumerate(VALUES))]
WEIGHTS = np.array([0.5, 0.3, 0.2])
KNOTS = np.array([[140, 120, 100, 90, 80, 70], [0, 2, 5, 10, 20, 30], [100, 90, 80, 70, 60, 50]])
DIRECTIONS = [["indicator", "type", "weight"], ["income", "benefit", 0.5], ["氨氮", "cost", 0.3], ["satisfaction", "benefit", 0.2]]


def scaled(values):
    merits = VALUES * [1, -1, 1]
    return np.clip((values * np.array([1, -1, 1]) - merits.min(0)) / np.ptp(merits, axis=0), 0, 1)


def closeness(values):
    best, worst = (np.linalg.norm(WEIGHTS * (scaled(values) - end), axis=-1) for end in (1, 0))
    return worst / (best + worst)


def relation(values):
    return (0.5 / (1.5 - scaled(values))) @ WEIGHTS


def correlation(value, knots, grade):
    def distance(a, b):
        return abs(value - (a + b) / 2) - abs(a - b) / 2
    own = distance(knots[grade], knots[grade + 1])
    return -own / abs(knots[grade] - knots[grade + 1]) if own <= 0 else own / (distance(knots[0], knots[-1]) - own)


class Methods(ReportTest):
    def graded(self, *options, standards=STANDARDS, objects=OBJECTS):
        return self.json(*self.tables(standards, objects), *options)

    def test_topsis_and_grey_relation_need_no_standards(self):
        for standards in STANDARDS, DIRECTIONS:
            checks = [each["checks"] for each in self.graded(standards=standards)["objects"]]
            self.assert_near([each["topsis"]["closeness"] for each in checks], closeness(VALUES))
            self.assert_near([each["topsis"]["rank"] for each in checks], stats.rankdata(-closeness(VALUES)))
            self.assert_near([each["grey_relational"]["degree"] for each in checks], relation(VALUES))

    def test_matter_element(self):
        for each, row in zip(self.graded("--method", "matter-element")["objects"], VALUES):
            expected = [WEIGHTS @ [correlation(value, knots, grade) for value, knots in zip(row, KNOTS)] for grade in range(5)]
            self.assert_near(each["checks"]["matter_element"]["correlations"], expected)
            self.assertEqual(each["grade"], "ABCDE"[np.argmax(expected)])

    def test_a_relative_level_is_where_the_standards_have_the_same_figure(self):
        for method, figure in ("topsis", closeness), ("grey", relation):
            for each, row in zip(self.graded("--method", method)["objects"], VALUES):
                standard = np.array([np.interp(each["level"], np.arange(6) + 0.5, knots) for knots in KNOTS])
                if each["grade"] in "BCD":
                    self.assertAlmostEqual(figure(standard), figure(row), delta=1e-3)
            beyond = self.graded("--method", method, objects=OBJECTS + [["y", 150, 0, 100], ["z", 160, 0, 100]])["objects"]
            key = "topsis" if method == "topsis" else "grey_relational"
            self.assertEqual([each["rank"] for each in beyond], [each["checks"][key]["rank"] for each in beyond])
        self.assertIn("two or more", self.refusal(*self.tables(STANDARDS, OBJECTS[:2]), "--method", "topsis"))

    def test_a_stated_method_gives_its_own_grades_and_is_what_the_report_describes(self):
        for method, name in [("weighted", "weighted mean"), ("fuzzy", "fuzzy evaluation"), ("grey", "grey relational analysis"),
                             ("matter-element", "matter-element extension"), ("topsis", "TOPSIS")]:
            with self.subTest(method):
                result = self.graded("--method", method, "--save", "p.pgrade")
                self.assertEqual(self.json("grade", "p.pgrade")["objects"], result["objects"])
                for each in result["objects"] if method in ("weighted", "fuzzy") else []:
                    self.assertEqual(each["grade"], each["checks"][method]["grade"])
                document = self.word()
                text = text_of(document) + " ".join(headings_of(document))
                self.assertIn(f"by this method: {name}.", text)
                self.assertNotIn("network", text.lower())
                self.assertEqual("objects affect one another" in text, method in ("grey", "topsis"))
                (self.folder / "p.pgrade").unlink()

    def test_coefficient_of_variation(self):
        variation = stats.variation(VALUES)
        self.assert_near(self.graded("--weights", "cv", standards=DIRECTIONS)["weights"], variation / variation.sum())
        self.assertIn("both sides of 0", self.refusal(*self.tables(DIRECTIONS, OBJECTS + [["x", -1, 1, 1]]), "--weights", "cv"))

    def ahp(self, matrix, method):
        names = OBJECTS[0][1:]
        panel = self.csv("Li.csv", [["", *names], *([name, *row] for name, row in zip(names, matrix))])
        return self.graded("--panel", panel, "--ahp", method)["weighting"]["ahp"][0]

    def test_ahp_by_geometric_mean_and_by_column_sums(self):
        matrix = np.array([[1, 2, 5], [1 / 2, 1, 4], [1 / 5, 1 / 4, 1]])
        for method, weights in ("geometric-mean", stats.gmean(matrix, axis=1)), ("column-sums", (matrix / matrix.sum(0)).mean(1)):
            found = self.ahp(matrix, method)
            self.assert_near(found["weights"], weights / weights.sum())
            self.assertAlmostEqual(found["lambda_max"], (matrix @ weights / weights).mean())

    def test_fuzzy_ahp(self):
        matrix = np.array([[0.5, 0.6, 0.8], [0.4, 0.5, 0.7], [0.2, 0.3, 0.5]])
        weights = np.array([2.4, 2.1, 1.5]) / 6  # the row sums and n / 2 − 1, over n (n − 1)
        found = self.ahp(matrix, "fuzzy")
        self.assert_near(found["weights"], weights)
        self.assertAlmostEqual(found["cr"], abs(matrix - weights[:, None] / np.add.outer(weights, weights)).mean())


class StandardsFromObjects(ReportTest):
    values = np.random.default_rng(4).gamma(2, 10, 14).round(2)

    def arguments(self, how, values):
        return [*self.tables([["indicator", "type"], ["gain", "benefit"], ["loss", "cost"]],
                             [["object", "gain", "loss"], *([f"o{at}", value, value] for at, value in enumerate(values))]),
                "--standards-from", how, "--grades", "high,fair,low,poor"]

    def bounds(self, how):
        gain, loss = (row[-4:] for row in self.json(*self.arguments(how, self.values), "--show", "standards")["rows"])
        bounds = [float(cell.lstrip("≤").split("~")[-1]) for cell in loss[:3]]
        self.assertEqual([float(cell.lstrip("≥").split("~")[0]) for cell in gain[:3]], bounds[::-1])
        return bounds

    def test_quantiles_and_standard_deviations(self):
        self.assert_near(self.bounds("quantiles"), np.quantile(self.values, [0.25, 0.5, 0.75]), 0.006)
        self.assert_near(self.bounds("mean-sd"), self.values.mean() + np.array([-1, 0, 1]) * self.values.std(ddof=1), 0.006)

    def test_natural_breaks_are_the_best_of_all_cuts(self):
        ordered = np.sort(self.values)
        best = min(itertools.combinations(range(1, 14), 3), key=lambda cuts: sum(part.var() * len(part) for part in np.split(ordered, cuts)))
        self.assertEqual(tuple(np.searchsorted(ordered, self.bounds("natural-breaks"))), best)

    def test_the_report_says_that_such_grades_are_relative(self):
        self.run_program(*self.arguments("quantiles", self.values), "--save", "p.pgrade")
        self.assertIn("not against an outside norm", text_of(self.word()))

    def test_a_constant_column_gets_no_bounds(self):
        self.assertIn("Too few of its values differ", self.refusal(*self.arguments("mean-sd", [3] * 9)))


if __name__ == "__main__":
    unittest.main()
