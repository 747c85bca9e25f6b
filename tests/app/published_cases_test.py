"""Published evaluations and public workbooks, against their published answers."""
import datetime
import unittest
import warnings

import openpyxl
from cli import EXAMPLES, CliTest, read_csv, shared

CASES = shared() / "cases"


class PublishedCases(CliTest):
    def case(self, name, *options):
        return self.json(*self.tables(CASES / name / "standards.csv", CASES / name / "objects.csv"), *options)

    def test_the_water_templates_have_the_published_limits(self):
        def limits(path, first):
            return {row[0].removesuffix("(以N计)"): [row[1]] + [cell.lstrip("≤≥").replace("或", "or") for cell in row[first:first + 5]]
                    for row in read_csv(path)[1:]}
        templates = EXAMPLES.parent / "templates"
        rivers = limits(CASES / "standards/gb3838-2002.csv", 3)
        phosphorus = rivers.pop("总磷(湖、库)")
        self.assertEqual(limits(templates / "gb3838-zh.csv", 4), rivers)
        self.assertEqual([*limits(templates / "gb3838-lake-zh.csv", 4).values()], [*(rivers | {"总磷": phosphorus}).values()])
        groundwater = limits(templates / "gbt14848-zh.csv", 3)
        self.assertEqual(groundwater | limits(CASES / "standards/gbt14848-2017.csv", 2), groundwater)

    def test_jialing_samples(self):
        self.case("jialing", "--values", "typical", "--steps", 100, "--samples", "samples.csv")
        ours, theirs = read_csv(self.folder / "samples.csv"), read_csv(CASES / "jialing/expected-samples.csv")
        self.assertEqual((ours[0], len(ours)), (theirs[0], 401))
        for one, other in zip(ours[1:], theirs[1:]):
            self.assert_near([float(cell) for cell in one], other)

    def test_rockburst_indicator_grades(self):
        result = self.case("rockburst", "--best", "first")
        objects = {each["name"]: each for each in result["objects"]}
        header, *rows = read_csv(CASES / "rockburst/expected-indicator-grades.csv")
        differing = {(row[0], indicator) for row in rows
                     for indicator, theirs, ours in zip(header[1:], row[1:], objects[row[0]]["indicator_grades"])
                     if result["grades"][int(theirs) - 1] != ours}
        self.assertEqual(differing, {("3", "H"), ("16", "Rc/σt")})  # the paper contradicts its own standards
        self.assertEqual(objects["T1"]["T"].count(None), 3)
        self.assertIsNotNone(objects["T1"]["grade"])

    def test_rockburst_precedents_do_better_than_the_weights_when_each_is_left_out(self):
        header, *rows = read_csv(CASES / "rockburst/precedents.csv")
        right = weighted = 0
        for left_out in rows:
            others = self.csv("p.csv", [header] + [row for row in rows if row is not left_out])
            result = self.json(*self.tables(CASES / "rockburst/standards.csv", [header[:-1], left_out[:-1]]),
                               "--best", "first", "--precedents", others)
            known = result["grades"][int(left_out[-1]) - 1]
            right += result["objects"][0]["grade"] == known
            weighted += result["objects"][0]["checks"]["weighted"]["grade"] == known
        print(f"{right} of {len(rows)}, and {weighted} by the weighted mean")
        self.assertGreaterEqual(right, weighted)

    def test_fuzzy_memberships(self):
        self.assert_near(self.case("turpan", "--values", "typical")["objects"][0]["checks"]["fuzzy"]["memberships"],
                         [0.6379, 0.3084, 0.0537, 0], 5e-4)
        votes = self.json("grade", "--shares", CASES / "votes/shares.csv")
        self.assert_near(votes["objects"][0]["checks"]["fuzzy"]["memberships"], [0.205, 0.320, 0.390, 0.085])

    def test_national_standards_are_read_as_they_are(self):
        for name, count, values, grades, options in [
                ("gb3838-2002", 24, {"pH": 7, "氨氮": 0.6, "溶解氧": 6, "铜": 1.0, "总磷(湖、库)": 0.06}, "Ⅰ Ⅲ Ⅱ Ⅱ Ⅳ", []),
                ("gbt14848-2017", 35, {"pH": 8.7, "色": 26, "阴离子表面活性剂": "<0.05", "铬(六价)": 0.05}, "Ⅳ Ⅴ Ⅰ Ⅲ", []),
                ("gansu-rural-water", 16, {"供水能力": "86%", "乡村级管理员": 0.8}, "良好 较差", ["--values", "typical"])]:
            table = CASES / "standards" / f"{name}.csv"
            whole = self.json("grade", "--standards", table, "--save", "whole.pgrade", *options)
            self.assertEqual(len(whole["R"]), count)
            result = self.json(*self.tables(table, [["site", *values], ["x", *values.values()]]), "--measured-only", *options)
            self.assertEqual(dict(zip(result["indicators"], result["objects"][0]["indicator_grades"])),
                             dict(zip(values, grades.split())))


def comparable(value):
    if isinstance(value, datetime.timedelta):
        seconds = round(value.total_seconds())
        return f"PT{seconds // 3600}H{seconds // 60 % 60}M{seconds % 60}S"
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat().removesuffix("T00:00:00")[:23]
    return value.replace("_x000D_", "\r") if isinstance(value, str) else value


class PublicWorkbooks(CliTest):
    def cells(self, *arguments):
        return {(r + 1, c + 1): value for r, row in enumerate(self.json("table", *arguments)["cells"])
                for c, value in enumerate(row) if value is not None}

    def test_every_sheet_agrees_with_openpyxl(self):
        warnings.simplefilter("ignore")
        for path in sorted((shared() / "workbooks").glob("*.xlsx")):
            if "strict_iso_paths" in path.name:
                self.assertEqual(len(self.cells(path)), 1368)
                continue
            for sheet in openpyxl.load_workbook(path, data_only=True).worksheets:
                with self.subTest(file=path.name, sheet=sheet.title):
                    self.assertEqual(self.cells(path, "--sheet", sheet.title),
                                     {(cell.row, cell.column): comparable(cell.value) for row in sheet.iter_rows()
                                      for cell in row if cell.value not in (None, "")})


unittest.main()
