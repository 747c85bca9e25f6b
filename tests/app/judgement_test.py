"""Standards from precedents and judgement from profile cards, on simulated judges."""
import unittest

import numpy as np
import openpyxl
from reports import ReportTest, text_of

GRADES = list("ABCDE")
EVEN = ["80~100", "60~80", "40~60", "20~40", "0~20"]


def levels_of(values):
    return 5.5 - values / 20


def grades_of(levels):
    return np.clip(np.ceil(levels - 0.5), 1, 5).astype(int)


class Simulation(ReportTest):
    def setUp(self):
        super().setUp()
        self.random = np.random.default_rng(7)

    def table(self, name, values, grades=None):
        headings = ["object", *(f"x{at}" for at in range(values.shape[1]))]
        rows = [[f"o{at}", *row] for at, row in enumerate(values)]
        if grades is None:
            return self.csv(name, [headings, *rows])
        return self.csv(name, [[*headings, "known grade"], *([*row, GRADES[grade - 1]] for row, grade in zip(rows, grades))])

    def accuracy(self, result, grades):
        return np.mean([each["grade"] == GRADES[grade - 1] for each, grade in zip(result["objects"], grades)])


class Precedents(Simulation):
    """The judge draws the lines at 24, 17, 12 and 7 of a skewed mean, and ignores x3."""

    def draw(self, count):
        values = np.minimum(self.random.gamma(2, 8, (count, 4)), 100).round(1)
        return values, 5 - np.searchsorted([7, 12, 17, 24], values @ [0.5, 0.3, 0.2, 0])

    def study(self, count=80, rows=None):
        self.values, self.grades = self.draw(500)
        standards = [["indicator", *GRADES], *(rows or [[f"x{at}", *EVEN] for at in range(4)])]
        return [*self.tables(standards, self.table("o.csv", self.values)), "--precedents", self.table("p.csv", *self.draw(count))]

    def test_learnt_standards_grade_new_objects_as_cross_validation_says(self):
        study = self.study()
        learnt = self.json(*study, "--standards-from", "precedents", "--save", "p.pgrade")
        accuracy = self.accuracy(learnt, self.grades)
        self.assertGreater(accuracy, 0.8)
        self.assertAlmostEqual(learnt["precedents"]["network"]["accuracy"], accuracy, delta=0.12)
        self.assertEqual(np.argsort(learnt["weights"]).tolist(), [3, 2, 1, 0])
        self.assertEqual(self.json("grade", "p.pgrade")["objects"], learnt["objects"])
        self.assertIn("learnt anew", text_of(self.word()))
        for each in learnt["objects"]:
            self.assertTrue(min(each["indicator_levels"]) <= each["level"] <= max(each["indicator_levels"]))

        typed = self.run_program(*study).stderr
        self.assertIn(f"would do clearly better: {learnt['precedents']['network']['agreeing']} of 80", typed)

    def test_the_table_imports_again(self):
        learnt = self.json(*self.study(), "--standards-from", "precedents", "--show", "standards", "--output", "new.csv")
        self.assertEqual(self.json(*self.tables("new.csv", "o.csv"), "--show", "standards"), learnt)

    def test_nothing_needs_to_be_typed(self):
        self.study()
        result = self.json("grade", "--objects", "o.csv", "--precedents", "p.csv", "--standards-from", "precedents", "--grades", "A,B,C,D,E")
        self.assertGreater(self.accuracy(result, self.grades), 0.8)

    def test_vetoes_and_locked_rows_stay(self):
        rows = self.json(*self.study(), "--standards-from", "precedents", "--veto", "x3", "--lock", "x2", "--show", "standards")["rows"]
        self.assertEqual([row[-5:] == EVEN for row in rows], [False, False, True, True])

    def test_a_row_that_was_typed_the_wrong_way_round_is_turned_and_named(self):
        rows = [["x0", *EVEN[::-1]], *([f"x{at}", *EVEN] for at in range(1, 4))]
        self.assertIn("the other way than was typed: x0.", self.run_program(*self.study(rows=rows), "--standards-from", "precedents").stderr)

    def test_few_precedents_that_fit_move_the_standards_little(self):
        values = np.clip(self.random.uniform(0, 100, (12, 1)) + self.random.normal(0, 15, (12, 4)), 0, 100).round()
        study = self.study()
        self.table("p.csv", values, grades_of(levels_of(values).mean(1)))
        for row in self.json(*study, "--standards-from", "precedents", "--show", "standards")["rows"]:
            self.assert_near([float(cell.split("~")[0]) for cell in row[-5:]], [80, 60, 40, 20, 0], 10)

    def test_poor_precedents_get_a_message_and_no_bounds(self):
        self.assertIn("10 or more precedents, and there are 9", self.refusal(*self.study(9), "--standards-from", "precedents"))
        study = self.study(rows=[[f"x{at}", *EVEN] for at in range(3)] + [["x3"] + [""] * 5])
        values, grades = self.draw(60)
        self.table("p.csv", values, [2] * 58 + [3, 4])
        self.assertIn("58 of 60 are “B”", self.refusal(*study, "--standards-from", "precedents"))
        self.table("p.csv", values * [1, 1, 1, 0], grades)
        self.assertIn("do not differ in it", self.refusal(*study, "--standards-from", "precedents"))


class Cards(Simulation):
    """Six criteria of two indicators each. The worst criterion has 35% of the say."""
    weights = np.array([0.35, 0.25, 0.15, 0.12, 0.08, 0.05])

    def judge(self, criteria):
        return 0.65 * criteria @ self.weights + 0.35 * criteria.max(-1)

    def study(self, experts, careless=()):
        self.values = np.clip(self.random.uniform(10, 90, (400, 1)) + self.random.normal(0, 22, (400, 12)), 0, 100).round(1)
        standards = [["criterion", "indicator", "weight", *GRADES], *([f"Aspect {'uvwxyz'[at // 2]}", f"x{at}", 3 - 2 * (at % 2), *EVEN] for at in range(12))]
        study = self.tables(standards, self.table("o.csv", self.values))
        self.run_program("sheets", *study[1:], "--cards", 20, "--experts", ",".join(experts), "--output", "panel")
        for name in experts:
            book = openpyxl.load_workbook(self.folder / f"panel/{name}.xlsx")
            for row in book["Profile cards"].iter_rows(min_row=2, max_col=8):
                level = self.judge(np.array([GRADES.index(cell.value) + 1 for cell in row[1:7]])) + self.random.normal(0, 0.25)
                row[7].value = GRADES[self.random.integers(5) if name in careless else grades_of(level) - 1]
            book.save(self.folder / f"panel/{name}.xlsx")
        return [*study, "--panel", "panel"]

    def test_new_objects_get_the_panels_grade(self):
        result = self.json(*self.study(["Li", "Wu", "张三", "Ma", "He"]), "--save", "p.pgrade")
        truth = grades_of(self.judge(levels_of(self.values).reshape(-1, 6, 2) @ [0.75, 0.25]))
        self.assertGreater(self.accuracy(result, truth), 0.93)
        cards = result["cards"]
        self.assertAlmostEqual(cards["worst"], 0.35, delta=0.08)
        self.assert_near([each["share"] for each in cards["criteria"]], self.weights, 0.06)
        self.assertFalse(any(each["inconsistent"] for each in cards["experts"]))
        self.assertEqual(self.json("grade", "p.pgrade")["objects"], result["objects"])
        text = text_of(self.word())
        self.assertIn(f"drags the whole down by {cards['worst']:.0%}", text)
        self.assertNotIn("adds no judgement of its own", text)

    def test_a_careless_expert_is_named(self):
        experts = self.json(*self.study(["Li", "Wu", "Ma"], careless=["Wu"]))["cards"]["experts"]
        self.assertEqual([each["name"] for each in experts if each["inconsistent"]], ["Wu"])

    def test_a_bad_answer_is_traced_to_its_cell(self):
        study = self.study(["Li"])
        book = openpyxl.load_workbook(self.folder / "panel/Li.xlsx")
        book["Profile cards"]["H4"] = "so-so"
        book.save(self.folder / "panel/Li.xlsx")
        self.assertRegex(self.refusal(*study), "Li.xlsx.*row 4, column H.*“so-so”")


if __name__ == "__main__":
    unittest.main()
