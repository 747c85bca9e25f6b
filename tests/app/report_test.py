"""`report` and `chart`: their files are read back with python-docx, pdftotext and openpyxl."""
import math
import sqlite3
import struct
import subprocess
import unittest
from contextlib import closing
from xml.etree import ElementTree

import openpyxl

from cli import LEVELS, OBJECTS, STANDARDS
from reports import ReportTest, headings_of, squeezed

AWKWARD = ["=1+1", "A<B & C", "<60", "%1 $x$ {table}", "水 Ⅴ℃"]
# By hand, from the knots of STANDARDS.
R_OF_INCOME = [0, 20 / 70, 40 / 70, 50 / 70, 60 / 70, 1]
T_OF_EAST = [0.5, 8 / 30, 0.9]


class WorkedExample(ReportTest):
    def setUp(self):
        super().setUp()
        self.run_program(*self.tables(), "--save", "p.pgrade")

    def test_word_has_the_numbers(self):
        document = self.word("--title", "Own title", "--authors", "李 & 王")
        self.assertEqual((document.core_properties.title, document.core_properties.author), ("Own title", "李 & 王"))
        body = [paragraph for paragraph in document.paragraphs if paragraph.style.name in ("Heading 1", "Body Text")]
        self.assertEqual(body[0].text, "Summary and conclusion")
        self.assertRegex(body[1].text, r"^The whole set of objects scores 84\.[34] out of 100 \(level 2\.0[67]\), and is graded “B”")
        self.assertRegex(" ".join(each.text for each in body), r"highest score is that of 西村 \(94\.[23]\), and the lowest that of East \(74\.[45]\)")

        tables = self.captioned(document)
        self.assertEqual(tables["Relative membership matrix R of the standards"][1], ["income", *(f"{p:.3f}" for p in R_OF_INCOME)])
        self.assertEqual([row[:-2] + row[-1:] for row in tables["Values, levels and scores of East"][1:]], [
            ["income (%)", "0.5000", "105", "2.250", "B"], ["氨氮 (mg/L)", "0.3000", "8", "3.100", "C"],
            ["satisfaction", "0.2000", "55", "5.000", "E"], ["Overall", "1.0000", "", "3.055", "C"]])
        self.assertEqual([row[-2] for row in tables["Values, levels and scores of East"][:4]], ["Score", "82.5", "74.0", "55.0"])
        self.assertEqual(tables["Standards for each grade"][1][1:], ["More is better", *STANDARDS[1][3:]])

    def test_word_is_editable(self):
        document = self.word()
        body = document.element.body
        captions = [paragraph.text.split("  ")[0] for paragraph in document.paragraphs if "Caption" in paragraph.style.name]
        for word, count in (("Table", len(self.captioned(document))), ("Figure", len(document.inline_shapes))):
            self.assertEqual([text for text in captions if text.startswith(word)], [f"{word} {n + 1}" for n in range(count)])
        fields = [field.text.split() for field in body.xpath(".//w:instrText")]
        self.assertEqual(sum(field[:2] in (["SEQ", "Table"], ["SEQ", "Figure"]) for field in fields), len(captions))
        references = {field[1] for field in fields if field[0].endswith("REF")}
        self.assertTrue(references and references <= set(body.xpath(".//w:bookmarkStart/@w:name")))
        self.assertEqual(len(body.xpath(".//w:tr[1]/w:trPr/w:tblHeader")), len(self.captioned(document)))
        self.assertGreater(len(body.xpath(".//m:oMathPara//m:f")), 4)
        self.assertIn('w:eastAsia="黑体"', document.styles["Heading 1"].element.xml)
        for shape in document.inline_shapes:
            image = document.part.related_parts[shape._inline.graphic.graphicData.pic.blipFill.blip.embed].image
            self.assertAlmostEqual(image.px_width / shape.width.inches, 300, delta=1)

    def test_pdf_is_searchable_vector_and_numbered(self):
        pages = self.pdf_text("--lang", "zh").split("\f")[:-1]
        for wanted in ("相对隶属度", "指标体系", "西村", "income0.0000.2860.5710.7140.8571.000", "3.055", "级别特征值（越靠右越好）"):
            self.assertIn(wanted, squeezed("".join(pages)))
        self.assertEqual([page.split()[-1] for page in pages[2:]], [str(number + 1) for number in range(len(pages) - 2)])
        self.assertEqual(subprocess.check_output(["pdfimages", "-list", self.folder / "r.pdf"]).count(b"\n"), 2)

    def test_workbook_has_real_numbers(self):
        sheets = self.sheets()
        self.assert_near(sheets["R"][1][1:], R_OF_INCOME)
        self.assert_near(sheets["T"][2][1:], T_OF_EAST)
        self.assert_near(sheets["Indicator levels"][2][1:], LEVELS[0])
        self.assertEqual(len(sheets["Samples"]), 1 + 5 * 20 + 1)
        with closing(sqlite3.connect(self.folder / "p.pgrade")) as file:
            stored = [row[0] for row in file.execute("SELECT value FROM weight ORDER BY network, id")]
        written = [row[4] for row in sheets["Network weights"][1:]]
        self.assertEqual(len(written), len(stored))
        self.assertTrue(all(math.isclose(one, other, rel_tol=1e-14) for one, other in zip(written, stored)))

    def test_sections_can_be_left_out(self):
        headings = headings_of(self.word("--without", "method,objects"))
        self.assertIn("Standards", headings)
        self.assertFalse({"Formulas of the method", "Details of the grading"} & set(headings))
        self.assertLessEqual({"Formulas of the method", "Details of the grading"}, set(headings_of(self.word())))
        self.assertIn("conclusion", self.refusal("report", "p.pgrade", "--output", "r.pdf", "--without", "accuracy", status=2))
        self.assertIn(".docx", self.refusal("report", "p.pgrade", "--output", "r.doc", status=2))
        self.assertIn("cannot be written", self.refusal("report", "p.pgrade", "--output", "nowhere/r.docx"))

    def test_a_stale_network_is_not_used(self):
        with closing(sqlite3.connect(self.folder / "p.pgrade")) as file, file:
            file.execute("UPDATE indicator SET weight = '1'")
        self.assertAlmostEqual(self.sheets()["Results"][2][2], sum(LEVELS[0]) / 3, delta=0.01)

    def test_charts_for_print(self):
        self.run_program("chart", "p.pgrade", "--output", "c.png", "--width", 12.7, "--height", 7.62, "--dpi", 600)
        self.assertEqual(struct.unpack(">II", (self.folder / "c.png").read_bytes()[16:24]), (3000, 1800))
        self.run_program("chart", "p.pgrade", "--output", "c.svg", "--all", "--lang", "zh")
        self.assertEqual(len(list(self.folder.glob("c *.svg"))), 2 + 2 * 2 + 4 + 3)
        self.assertIn("级别特征值", (self.folder / "c 001 ranking.svg").read_text(encoding="utf-8"))
        self.assertIn("heatmap", self.refusal("chart", "p.pgrade", "--output", "c.png", "--kind", "trend", status=2))
        self.assertIn("West", self.refusal("chart", "p.pgrade", "--output", "c.png", "--kind", "radar", "--object", "West"))


class OtherStudies(ReportTest):
    def test_names_appear_as_typed(self):
        standards = [["indicator", "<i>好</i>", "x & y"]] + [[name, "≤1", ">1"] for name in AWKWARD]
        objects = [["object", *AWKWARD]] + [[name] + [0.7 + 0.2 * rank] * len(AWKWARD) for rank, name in enumerate(AWKWARD)]
        self.run_program(*self.tables(standards, objects), "--best", "first", "--save", "p.pgrade")
        document = self.word("--title", "a\x01</w:t>")
        self.assertEqual(document.paragraphs[0].text, "a</w:t>")
        self.assertEqual([row[1] for row in self.captioned(document)["Scores, grades and ranks"][1:]], AWKWARD)
        sheet = openpyxl.load_workbook(self.report("xlsx"))["Results"]
        self.assertEqual([(cell.value, cell.data_type) for cell in sheet["B"][1:]], [(name, "s") for name in AWKWARD])
        sentences, pdf = "".join(paragraph.text for paragraph in document.paragraphs), squeezed(self.pdf_text())
        for name in AWKWARD:
            self.assertIn(f"{name} scores", sentences)
            self.assertIn(squeezed(f"{name} scores"), pdf)
        for kind in ("heatmap", "weights", "obstacles"):
            self.run_program("chart", "p.pgrade", "--kind", kind, "--object", "<60", "--output", "c.svg")
            text = "".join(ElementTree.parse(self.folder / "c.svg").getroot().itertext())
            for name in AWKWARD:
                self.assertIn(squeezed(name), squeezed(text), kind)

    def test_missing_values_and_non_detects_are_listed(self):
        self.run_program(*self.tables(objects=OBJECTS + [["North", 95, "<0.5", ""], ["South", "", "", 70]]), "--save", "p.pgrade")
        self.assertEqual(self.sheets()["Treatment"][1:4], [
            ("North", "氨氮", "<0.5", "Non-detect; counted as 0.25"), ("North", "satisfaction", "–", "Missing; given the mean level"),
            ("South", "income", "–", "Missing; the object has no grade")])
        self.assertIn(squeezed("Too little is measured to grade South."), squeezed(self.pdf_text()))

    def test_every_template_in_both_languages(self):
        for template, wanted in (("periods", {"Consistency", "Concordance", "Trend"}), ("precedents", {"Precedents"}), ("gb3838", {"R"})):
            self.run_program("grade", "--template", template, "--save", "p.pgrade")
            self.assertLessEqual(wanted, set(self.sheets()))
            for language, conclusion in (("en", "1Summaryandconclusion"), ("zh", "1摘要与结论")):
                text = self.pdf_text("--lang", language, "--most-objects", 2)
                self.assertIn(conclusion, squeezed(text))
                self.assertNotRegex(text, r"[${}\\]|%[1-9nL]|\bnan\b")

    def test_the_pages_put_the_latest_period_first(self):
        objects = [["object", "period", *OBJECTS[0][1:]]] + [[name, year, *values] for year in (2019, 2024) for name, *values in OBJECTS[1:]]
        self.run_program(*self.tables(objects=objects), "--save", "p.pgrade")
        self.assertEqual([row[0] for row in self.captioned(self.word("--most-objects", 2))["Measured values"][1:]], ["西村 (2024)", "East (2024)"])
        text = self.pdf_text("--without", "appendix")
        self.assertIn("East (2024)", text)
        self.assertNotIn("East (2019)", text)

    def test_authors_on_several_lines_stay_apart(self):
        self.run_program(*self.tables(), "--save", "p.pgrade")
        self.assertIn("Li Wang", [paragraph.text for paragraph in self.word("--authors", "Li\nWang").paragraphs])

    def test_a_prediction_study(self):
        rows = [["x", "A<B & C", "=y"]] + [[x / 10, x * 7 % 11, math.sin(x / 10) + x * 7 % 11] for x in range(60)]
        fitted = self.json("fit", self.csv("t.csv", rows), "--target", "=y", "--hidden", 3, "--trainer", "lm", "--epochs", 30, "--save", "p.pgrade")
        sheets = self.sheets()
        errors = [row[2] - row[1] for row in sheets["Test rows"][1:]]
        rmse = math.sqrt(sum(error ** 2 for error in errors) / len(errors))
        self.assert_near([sheets["Performance"][1][3], fitted["test"]["rmse"]], [rmse] * 2)
        self.assertEqual([row[0] for row in self.captioned(self.word())["Variables"][1:]], ["=y", "x", "A<B & C"])
        self.assertIn(f"=y:testRMSE{rmse:.4g}", squeezed(self.pdf_text()))
        self.run_program("chart", "p.pgrade", "--kind", "response", "--of", "A<B & C", "--output", "c.svg")
        self.assertIn("Response to A<B & C", list(ElementTree.parse(self.folder / "c.svg").getroot().itertext()))


if __name__ == "__main__":
    unittest.main()
