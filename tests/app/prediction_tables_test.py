"""A study's table as people save it gives the clean table's result, or a message that names the cell."""
import unittest
from datetime import datetime, timedelta

import openpyxl

from cli import CliTest

HEADINGS = ["水泥", "age", "soil", "强度"]
ROWS = [[6 + row * 7 % 11, 7 * (1 + row % 4), ["clay", "sand"][row % 3 % 2], round(1 + (row * 7 % 11) / 5 + row % 4 / 3, 2)] for row in range(14)]
FIT = ["--target", "强度", "--hidden", 2, "--trainer", "lm", "--epochs", 5, "--holdout", 0.25]


def with_cell(row, column, text):
    return [HEADINGS] + [[text if (r, c) == (row, column) else cell for c, cell in enumerate(cells)] for r, cells in enumerate(ROWS)]


def with_column(heading, cell):
    return [[heading, *HEADINGS]] + [[cell(row), *cells] for row, cells in enumerate(ROWS)]


class PredictionTablesTest(CliTest):
    def result(self, table, *more):
        result = self.json("fit", self.csv("t.csv", table) if isinstance(table, list) else table, *FIT, *more)
        return result["train"]["rows"], result["train"]["mse_scaled"], result["test"]["rmse"]

    def test_surroundings_change_nothing(self):
        clean = self.result([HEADINGS, *ROWS])
        sums = [sum(row[column] for row in ROWS) for column in (0, 1, 3)]
        for name, table in {
            "title": [["表1 试验结果"], ["Date:", "2024-03-05", "Tester:", "Li"], [], HEADINGS, *ROWS],
            "units": [HEADINGS, ["%", "d", "", "MPa"], *ROWS],
            "symbols": [HEADINGS, ["C", "T", "S", "R"], *ROWS],
            "total and note": [HEADINGS, *ROWS, ["合计", sums[1], "", sums[2]], [], ["注：28 天为标准龄期"]],
            "bare sum": [HEADINGS, *ROWS, [sums[0], sums[1], "", sums[2]]],
            "mean": [*with_column("id", lambda row: f"S{row}"), ["平均值", 11, 17, "", 2.5], ["Max", 16, 28, "", 4]],
            "headings again": [HEADINGS, *ROWS[:7], [], HEADINGS, *ROWS[7:]],
            "numbering": with_column("序号", lambda row: row + 1),
            "unheaded index": with_column("", lambda row: row),
            "ids": with_column("Sample ID", lambda row: 1000 + 37 * row % 101),
            "dates": with_column("浇筑", lambda row: f"2024/3/{1 + row // 4}"),
            "names": with_column("who", lambda row: f"Site {chr(65 + row)}"),
            "notes": with_column("备注", lambda row: "cracked" if row == 3 else ""),
            "unit in cells": [HEADINGS] + [[a, f"{b} d", c, d] for a, b, c, d in ROWS],
            "spelling": with_cell(4, 2, " SAND"),
            "full width": with_cell(0, 0, "６"),
            "turned": [list(column) for column in zip(HEADINGS, *ROWS)],
        }.items():
            with self.subTest(name):
                self.assertEqual(self.result(table), clean)
        self.csv("gbk.csv", [HEADINGS, *ROWS], "gbk")
        self.assertIn("GB18030", self.refusal("fit", "gbk.csv", *FIT))
        self.assertEqual(self.result("gbk.csv", "--encoding", "GB18030"), clean)

    def test_a_workbook_with_a_cover_and_merged_headings(self):
        book = openpyxl.Workbook()
        book.active.append(["Report"])
        sheet = book.create_sheet("试验")
        for row in [["Results"], ["配比", None, "soil", "强度"], ["水泥", "age"], *ROWS]:
            sheet.append(row)
        for cells in ("A1:D1", "A2:B2", "C2:C3", "D2:D3"):
            sheet.merge_cells(cells)
        book.save(self.folder / "t.xlsx")
        self.assertEqual(self.result("t.xlsx"), self.result([HEADINGS, *ROWS]))
        self.assertEqual(self.json("fit", "t.xlsx", *FIT)["inputs"], HEADINGS[:3])

    def test_a_stray_cell_is_named(self):
        for row, column, text in [(5, 0, "l2"), (0, 1, "about 7"), (13, 3, "#DIV/0!"), (2, 0, "ND"), (2, 0, "12%"), (6, 2, "#N/A"), (3, 3, "1..5")]:
            with self.subTest(text):
                message = self.refusal("fit", self.csv("t.csv", with_cell(row, column, text)), *FIT)
                self.assertIn(f"t.csv, row {row + 2}, column {'ABCD'[column]} ({HEADINGS[column]}): “{text}”", message)
        self.assertIn("row 2, column A", self.refusal("fit", self.csv("t.csv", [["v"], ["#DIV/0!"], *[[row[0]] for row in ROWS]]), "--target", "v", "--lags", 1))
        self.assertIn("row 3, column E", self.refusal("fit", self.csv("t.csv", [HEADINGS, ROWS[0], [1, *ROWS[1]], *ROWS[2:]]), *FIT))
        self.assertIn("column B (水泥)", self.refusal("fit", self.csv("t.csv", with_column("水泥", lambda row: row * row)), *FIT))

    def test_missing_values_are_left_out_or_filled_and_listed(self):
        for text in ("", "NA", "—"):
            self.assertEqual(self.result(with_cell(5, 0, text)), self.result([HEADINGS, *ROWS[:5], *ROWS[6:]]))
        self.assertEqual(self.json("fit", self.csv("t.csv", with_cell(5, 0, "")), *FIT)["missing"], [{"row": 6, "name": "6", "column": "水泥", "filled": False}])
        mean = sum(row[0] for row in ROWS[:5] + ROWS[6:]) / 13
        self.assert_near(self.result(with_cell(5, 0, ""), "--missing", "mean")[:2], self.result(with_cell(5, 0, mean))[:2], 1e-6)
        self.assertEqual(self.result(with_cell(5, 3, ""), "--missing", "mean")[0], 13)

    def test_a_blank_line_in_a_series_is_a_missing_value(self):
        series = [["v"]] + [[row * 7 % 11] if row != 15 else [] for row in range(30)]
        self.assertEqual(self.json("fit", self.csv("t.csv", series), *FIT[2:], "--target", "v", "--lags", 2)["train"]["rows"], 30 - 2 - 3)

    def test_a_counting_column_is_an_input_unless_it_numbers_trials_or_times(self):
        for heading, more, expected in [("dose", [], True), ("试验号", [], False), ("dose", ["--lags", 1], False)]:
            table = self.csv("t.csv", with_column(heading, lambda row: row + 1))
            self.assertEqual(heading in self.json("fit", table, *FIT, *more)["inputs"], expected)

    def test_dates_must_rise_however_they_are_written(self):
        times = [datetime(2024, 3, 10) + timedelta(hours=7 * row) for row in range(14)]
        for form in ("%d/%m/%Y %H:%M", "%m/%d/%Y %I:%M %p", "%Y年%m月%d日 %H时"):
            self.run_program("fit", self.csv("t.csv", with_column("when", lambda row: times[row].strftime(form))), *FIT, "--lags", 1)
            table = self.csv("t.csv", with_column("when", lambda row: times[-1 - row].strftime(form)))
            self.assertIn("row 3, column A (when)", self.refusal("fit", table, *FIT, "--lags", 1))

    def test_years_quarters_and_dates_without_dashes_must_rise_too(self):
        for label in (lambda row: f"{2001 + row}年", lambda row: f"{2001 + (row + 3) // 4}Q{1 + (row + 3) % 4}",
                      lambda row: f"{datetime(2024, 2, 20) + timedelta(row):%Y%m%d}", lambda row: f"{2023 + row // 12}{1 + row % 12:02}"):
            with self.subTest(label(0)):
                messages = self.run_program("fit", self.csv("t.csv", with_column("when", label)), *FIT, "--lags", 1).stderr
                self.assertIn("“when” names the rows", messages)
                self.assertNotIn("jump", messages)
                table = self.csv("t.csv", with_column("when", lambda row: label(13 - row)))
                self.assertIn("row 3, column A (when)", self.refusal("fit", table, *FIT, "--lags", 1))
        table = self.csv("t.csv", with_column("时间", lambda row: 2023 - row))
        self.assertIn("“时间” counts down", self.run_program("fit", table, *FIT, "--lags", 1).stderr)

    def test_a_minus_beside_a_plus_is_a_category(self):
        self.assertEqual(self.result(with_column("test", lambda row: "+-"[row % 2]))[0], 14)

    def test_a_table_without_headings(self):
        result = self.json("fit", self.csv("t.csv", [["Results"], *ROWS]), *FIT[2:], "--target", "x4")
        self.assertEqual((result["inputs"], result["train"]["rows"]), (["x1", "x2", "x3"], 14))

    def test_numbers_as_classes_and_a_column_of_check_rows(self):
        table = with_column("set", lambda row: "测试" if row in (2, 9, 11) else "训练")
        result = self.json("fit", self.csv("t.csv", table), *FIT[2:-2], "--target", "age", "--categories", "age")
        self.assertEqual((result["classes"], result["test"]["validation"], result["test"]["rows"]), (["7", "14", "21", "28"], "named", 3))

    def test_marks_of_check_rows_are_never_an_input(self):
        for name, marks in {"blank trains": ["", "", "test"], "two spellings": ["train", "Train", "test"],
                            "three sets": ["训练集"] * 4 + ["验证集", "测试集"], "far down": ["train"] * 2200 + ["test"] * 1100}.items():
            with self.subTest(name):
                table = [["set", *HEADINGS]] + [[marks[row % len(marks)], *ROWS[row % 14]] for row in range(3300)]
                result = self.json("fit", self.csv("t.csv", table), *FIT[:-2])
                self.assertEqual((result["inputs"], result["test"]["rows"]), (HEADINGS[:3], 1100))

    def test_a_few_new_rows_may_begin_with_a_category(self):
        self.run_program("fit", self.csv("t.csv", [HEADINGS, *ROWS]), *FIT, "--save", "p.pgrade")
        plain = self.json("predict", "p.pgrade", self.csv("n.csv", [HEADINGS[:3], [8, 7, "clay"], [9, 14, "sand"]]))
        table = [["soil", "age", "水泥"], ["clay", 7, 8], ["sand", 14, 9]]
        self.assertEqual(self.json("predict", "p.pgrade", self.csv("n.csv", table)), plain)
        self.assertEqual(self.json("predict", "p.pgrade", self.csv("n.csv", zip(*table))), plain)

    def test_new_rows_in_another_unit_are_refused(self):
        self.run_program("fit", self.csv("t.csv", [HEADINGS, ["%", "d", "", "MPa"], *ROWS]), *FIT, "--save", "p.pgrade")
        plain = self.json("predict", "p.pgrade", self.csv("n.csv", [HEADINGS[:3], [8, 7, "clay"]]))
        self.assertEqual(self.json("predict", "p.pgrade", self.csv("n.csv", [["水泥（%）", "Age (d)", "soil"], ["8%", 7, "clay"]])), plain)
        self.assertIn("in h, but", self.refusal("predict", "p.pgrade", self.csv("n.csv", [["水泥", "age (h)", "soil"], [8, 168, "clay"]])))


if __name__ == "__main__":
    unittest.main()
