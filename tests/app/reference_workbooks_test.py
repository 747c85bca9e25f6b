"""The reference workbooks give their answers, which were calculated apart from Postgrade, with no option."""
import json
import unittest

import openpyxl
from cli import CliTest, latest_levels, shared

TABLES = shared() / "evaluations"
EXPECTED = json.loads((TABLES / "expected.json").read_text(encoding="utf-8"))
RESETTLEMENT = TABLES / "resettlement.xlsx"


class Workbooks(CliTest):
    def edited(self, path, change):
        book = openpyxl.load_workbook(path)
        change(book)
        book.save(self.folder / "edited.xlsx")
        return "edited.xlsx"

    def assert_resettlement(self, result):
        expected = EXPECTED["resettlement"]
        self.assert_near(result["weights"], list(expected["weights"].values()), 0.0005)
        self.assert_near(list(latest_levels(result).values()), list(expected["levels_now"].values()), 0.005)
        self.assertAlmostEqual(result["overall"]["level"], expected["overall"], delta=0.005)

    def test_resettlement(self):
        result = self.json("grade", RESETTLEMENT)
        self.assert_resettlement(result)
        self.assertEqual(result["indicators"], list(EXPECTED["resettlement"]["weights"]))
        self.assertEqual(list(latest_levels(result)), list(EXPECTED["resettlement"]["levels_now"]))
        self.assertEqual(len(result["objects"]), 18)
        self.assertEqual([each["name"] for each in result["panel"]["experts"]], [f"专家{each}" for each in "甲乙丙丁戊"])

    def test_the_same_scores_with_a_sheet_for_each_expert(self):
        without = self.edited(RESETTLEMENT, lambda book: book.remove(book["专家打分"]))
        self.assert_resettlement(self.json("grade", without, "--panel", TABLES / "scores-sheet-per-expert.xlsx"))
        self.assert_resettlement(self.json("grade", RESETTLEMENT, "--table", "专家打分=skip", "--panel", TABLES / "scores-sheet-per-expert.xlsx"))

    def test_motorway(self):
        expected = EXPECTED["motorway"]
        result = self.json("grade", TABLES / "motorway.xlsx")
        [project] = result["objects"]
        levels = dict(zip(result["indicators"], project["indicator_levels"]))
        self.assert_near([levels[name] for name in expected["indicator_levels"]], list(expected["indicator_levels"].values()), 0.005)
        self.assertAlmostEqual(project["level"], expected["level"], delta=0.005)
        self.assertEqual((project["name"], project["plan"][0]["planned"], project["plan"][0]["actual"]), ("示例高速公路项目", 86.5, 94.2))
        self.assertIn("secondary: 总投资", self.run_program("grade", TABLES / "motorway.xlsx").stderr)
        self.assertIn("征拆标准提高", self.run_program("grade", TABLES / "motorway.xlsx", "--show", "plan").stdout)

    def test_the_success_table_alone(self):
        alone = self.json("grade", TABLES / "motorway.xlsx", "--sheet", "成功度评价表")
        self.assertAlmostEqual(alone["overall"]["level"], EXPECTED["motorway"]["success_table_alone"], delta=0.005)
        self.assertEqual(alone["grades"], ["成功", "基本成功", "部分成功", "不成功", "失败"])
        ratings = self.json("grade", TABLES / "ratings-alone.xlsx")
        self.assertEqual(ratings["objects"][0]["indicator_levels"], alone["objects"][0]["indicator_levels"])

    def test_standards_that_do_not_say_what_they_are_about(self):
        unsaid = self.edited(TABLES / "motorway.xlsx", lambda book: book["评价标准"].delete_cols(2))
        self.assertAlmostEqual(self.json("grade", unsaid)["overall"]["level"], EXPECTED["motorway"]["level"], delta=0.005)

    def test_regions_are_ranked_without_standards_and_graded_with_derived_ones(self):
        regions, expected = ["grade", TABLES / "regions.xlsx", "--weights", "entropy"], EXPECTED["regions"]
        for more in [], ["--standards-from", "natural-breaks"]:
            result = self.json(*regions, *more)
            self.assert_near(result["weights"], list(expected["entropy_weights"].values()), 1e-4)
            latest = {each["name"]: each for each in result["objects"] if each["period"] == "2023"}
            for name, closeness in expected["topsis_closeness_2023"].items():
                self.assertAlmostEqual(latest[name]["checks"]["topsis"]["closeness"], closeness, delta=1e-4)
                self.assertEqual(latest[name]["grade"] is None, not more)
        self.assertEqual(self.refusal("report", TABLES / "regions.xlsx", "--output", "r.docx").count("No indicator has standards"), 1)

    def test_every_table_and_column_can_be_shown_and_corrected(self):
        motorway = ["grade", TABLES / "motorway.xlsx"]
        shown = self.run_program(*motorway, "--preview").stderr
        for line in ("前后对比: Values of objects, 5 rows", "F 偏差率: Calculated", "G 原因分析: Reason"):
            self.assertIn(line, shown)
        self.assertEqual(len(self.json(*motorway, "--column", "成功度评价表!J=skip")["panel"]["experts"]), 6)
        self.assertEqual(len(self.json(*motorway, "--row", "成功度评价表!3=skip")["indicators"]), 20)
        self.assertIn("前后对比", self.refusal(*motorway, "--table", "对比=skip"))
        self.refusal(*motorway, "--table", "前后对比=nonsense", status=2)

        def misspell(book):
            book["前后对比"]["B3"] = "工程总概算"
        misspelt = self.edited(TABLES / "motorway.xlsx", misspell)
        self.assertIn("no column for: 总投资", self.refusal("grade", misspelt))
        self.assertAlmostEqual(self.json("grade", misspelt, "--row", "工程总概算=总投资")["overall"]["level"], 2.306, delta=0.005)


unittest.main()
