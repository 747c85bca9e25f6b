"""Plan against actual, the score out of 100 and the project as a whole. The figures are illustrative."""
import unittest

import openpyxl

from cli import OBJECTS, read_csv
from report_test import ReportTest

OVERRUN = ["≤0%", "0%~10%", "10%~20%", "20%~30%", ">30%"]
COMPLETION = ["≥100%", "85%~100%", "70%~85%", "50%~70%", "<50%"]
STANDARDS = [["indicator", "unit", "A", "B", "C", "D", "E"],
             ["cost", "亿元", "±5%以内", "±5%～±10%", "±10%～±20%", "±20%～±30%", "超过±30%"],
             ["time", "months", *OVERRUN], ["traffic", "pcu/d", *COMPLETION]]
ROAD = [["object", "period", "cost", "time", "traffic"], ["road", "Before", "", "", 9000],
        ["road", "Planned", 80, 40, 20000], ["road", "Actual", 86, 38, 15500]]
ON_PLAN = ["--graded-on", "cost=deviation", "--graded-on", "time=deviation", "--graded-on", "traffic=ratio"]
# By hand: +7.5% and 77.5% are the middles of B and C; −5% is the middle of A, which is as wide as B.
LEVELS = [2, 1, 3]


class Plan(ReportTest):
    def road(self):
        return [*self.tables(STANDARDS, ROAD), *ON_PLAN, "--reason", "cost=land = dearer", "--code", "cost=C1"]

    def test_json_has_one_object_and_its_comparison(self):
        found = self.json(*self.road())
        (road,) = found["objects"]
        self.assert_near(road["indicator_levels"], LEVELS)
        self.assert_near(road["indicator_scores"], [85, 95, 75])
        self.assert_near([road["score"], found["overall"]["score"], found["overall"]["level"]], [85, 85, 2], 0.01)
        self.assertEqual((found["overall"]["grade"], found["graded_on"]), ("B", ["deviation", "deviation", "ratio"]))
        self.assertEqual([[row[key] for key in ("indicator", "before", "planned", "actual", "ratio", "met")] for row in road["plan"]],
                         [["cost", None, 80, 86, 1.075, False], ["time", None, 40, 38, 0.95, True],
                          ["traffic", 9000, 20000, 15500, 0.775, False]])

    def test_the_table_is_shown_written_and_saved(self):
        self.run_program(*self.road(), "--save", "p.pgrade")
        self.run_program("grade", "p.pgrade", "--show", "plan", "--output", "plan.xlsx")
        self.assertEqual(list(openpyxl.load_workbook(self.folder / "plan.xlsx").active.values)[:2], [
            ("Object", "Indicator", "Unit", "Before", "Planned", "Actual", "Difference", "Ratio (%)", "Deviation (%)", "Change", "Met", "Reason"),
            ("road", "cost", "亿元", None, 80, 86, 6, 107.5, 7.5, None, "no", "land = dearer")])
        self.run_program("chart", "p.pgrade", "--kind", "plan", "--output", "plan.svg")
        drawn = (self.folder / "plan.svg").read_text(encoding="utf-8")
        for text in ("7.5%", "−5.0%", "−22.5%", "Plan not met"):
            self.assertIn(text, drawn)
        self.assertIn("No object has planned", self.refusal(*self.tables(), "--show", "plan"))

    def test_the_report_leads_with_the_grade_and_holds_the_comparison(self):
        self.run_program(*self.road(), "--save", "p.pgrade")
        document = self.word()
        body = [paragraph.text for paragraph in document.paragraphs if paragraph.style.name == "Body Text"]
        self.assertIn("road scores 85.0 out of 100 (level 2.00), and is graded “B”.", body[0])
        self.assertIn("The plan is met in 1 of 3 figures. It is not met in cost and traffic.", body)
        tables = self.captioned(document)
        self.assertEqual(tables["Plan against actual for road"][1], ["C1 cost (亿元)", "", "80", "86", "+6", "107.5%", "+7.5%", "", "no", "land = dearer"])
        self.assertEqual(tables["Values, levels and scores of road"][3][-4:], ["15500 (77.5%)", "3.000", "75.0", "C"])
        self.assertEqual(len(self.sheets()["Plan against actual"]), 4)

    def test_what_if_takes_the_indicators_own_unit(self):
        self.run_program(*self.road(), "--save", "p.pgrade")
        self.assert_near(self.json("explain", "p.pgrade", "--set", "traffic=18500")["indicator_levels"], [2, 1, 2])

    def test_a_figure_without_its_plan_is_named_by_its_cell(self):
        message = self.refusal(*self.tables(STANDARDS, [ROAD[0], ["road", "Planned", 80, "", 20000], ROAD[3]]), *ON_PLAN)
        self.assertRegex(message, r"o\.csv, row 3, column D.*no planned figure")

    def test_wrong_options_are_refused(self):
        for option in (["--graded-on", "cost=share"], ["--graded-on", "fuel=ratio"], ["--graded-on", "cost"],
                       ["--score-bounds", "90,80"], ["--size", "area"], ["--reason", "rail:cost=x"], ["--meant", "fuel"]):
            self.refusal(*self.road(), *option, status=2)


class Whole(ReportTest):
    SITES = [[*row, size] for row, size in zip(OBJECTS, ["households", 300, 100])]

    def test_sites_count_equally_or_by_size(self):
        self.assertAlmostEqual(self.json(*self.tables(objects=self.SITES))["overall"]["level"], (3.055 + 1.075) / 2, delta=1e-3)
        printed = self.run_program(*self.tables(objects=self.SITES), "--size", "households", "--save", "p.pgrade").stdout
        self.assertEqual(printed.splitlines()[:2], ["Project as a whole: C · score 79.4 · level 2.56",
                                                    "This is the mean of 2 objects, weighted by “households”."])
        self.assertEqual(self.json("grade", "p.pgrade")["overall"]["size"], "households")
        self.assertEqual(self.json("grade", "p.pgrade", "--size", "equal")["overall"]["grade"], "B")

    def test_typed_bounds_give_the_scores(self):
        self.run_program(*self.tables(), "--score-bounds", "85,70,50,30", "--output", "r.csv")
        headings, _, east = read_csv(self.folder / "r.csv")
        self.assertAlmostEqual(float(east[headings.index("Score")]), 70 - 0.555 * 20, delta=0.01)

    def test_a_sentinel_is_named_until_it_is_said_to_be_meant(self):
        tables = self.tables(objects=[OBJECTS[0], ["East", 105, 8, -9999]])
        message = self.refusal(*tables)
        self.assertRegex(message, r"o\.csv, row 2, column D.*“-9999” is far outside")
        self.assertIn('--meant "satisfaction"', message)
        self.assertEqual(self.json(*tables, "--meant", "satisfaction")["objects"][0]["indicator_levels"][2], 5.5)
        self.assertEqual(self.json(*self.tables(objects=[OBJECTS[0], ["East", "868!", 8, "B"]]))["objects"][0]["indicator_grades"], ["A", "C", "B"])


if __name__ == "__main__":
    unittest.main()
