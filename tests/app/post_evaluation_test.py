"""The report on a post-evaluation, read back from Word as a reviewer would read it."""
import re
import unittest
import zipfile

import docx
import numpy as np
from cli import EXAMPLES
from docx.oxml.ns import qn
from docx.shared import Cm, Pt
from PIL import Image
from reports import ReportTest, headings_of, text_of

GRADES = ["Complete success", "Basic success", "Partial success", "Unsuccessful", "Failure"]
STANDARDS = [["criterion", "indicator", "unit", "weight", *GRADES],
             ["Land", "farmland", "mu", 0.3, "≥1.5", "1.2~1.5", "0.9~1.2", "0.6~0.9", "<0.6"],
             ["Land", "construction period", "months", 0.3, "≤40", "40~45", "45~50", "50~55", ">55"],
             ["Life", "income", "%", 0.2, "≥120", "100~120", "90~100", "80~90", "<80"],
             ["Life", "mood", "", 0.2, *"ABCDE"]]
# Only the latest period has a mood, and it is bad.
OBJECTS = [["object", "period", "farmland", "construction period", "income", "mood"],
           ["East", "Before", 1.55, 44, 130, ""], ["East", "Planned", 1.2, 44, 100, ""], ["East", "Actual", 1.55, 44, 130, "E"],
           ["West", "Before", 0.7, 54, 130, ""], ["West", "Planned", 1.2, 44, 100, ""], ["West", "Actual", 1.0, 54, 130, "C"]]


class Sites(ReportTest):
    def setUp(self):
        super().setUp()
        self.run_program(*self.tables(STANDARDS, OBJECTS), "--reason", "West:farmland=Flooded <1 & $x$ %1", "--save", "p.pgrade")

    def chapter(self, document, title):
        paragraphs = [each for each in document.paragraphs if not each.style.name.startswith("toc")]
        start = [each.text for each in paragraphs].index(title)
        end = next(index for index, each in enumerate(paragraphs) if index > start and each.style.name == "Heading 1")
        return " ".join(each.text for each in paragraphs[start + 1:end])

    def test_the_outline_and_what_is_left_to_write(self):
        run = self.run_program("report", "p.pgrade", "--output", "r.docx")
        document = docx.Document(self.folder / "r.docx")
        self.assertEqual(headings_of(document)[:9], ["Summary and conclusion", "Project overview", "Basis and method", "Land", "Life",
                                                     "Comparison with the plan", "Success degree", "Lessons learnt", "Recommendations"])
        self.assertIn("Project overview, Land, Life, Lessons learnt, Recommendations.", run.stderr)
        self.assertEqual(sum(each.style.name == "To Write" for each in document.paragraphs), 5)
        self.assertNotRegex(zipfile.ZipFile(self.folder / "r.docx").read("word/settings.xml").decode() + document.element.xml, "updateFields|w:dirty")
        self.assertEqual(headings_of(self.word("--without", "annex,criteria"))[-2:], ["Lessons learnt", "Recommendations"])

    def test_periods_are_compared_on_what_they_share(self):
        # West's farmland goes from level 4.167 to 3.167, and has 0.3 of the 0.8 that is shared.
        table = self.captioned(self.word())["Scores over the periods"]
        self.assertEqual(table[1][0::3], ["East", "0.0"])
        self.assertAlmostEqual(float(table[2][3]), 10 * 0.3 / 0.8, delta=0.06)
        self.assertAlmostEqual(self.json("grade", "p.pgrade", "--show", "trend")["rows"][1][4], 0.375, delta=0.002)

    def test_the_prose_says_who_reached_the_plan(self):
        document = self.word()
        plan = self.chapter(document, "Comparison with the plan")
        self.assertIn("East meets all of its own.", plan)
        self.assertIn("reached by East, and not by West.", plan)
        self.assertIn("farmland: West (1 mu, Partial success).", self.chapter(document, "Land").replace("1.0 mu", "1 mu"))
        self.assertEqual(self.captioned(document)["Land: Reason"][1], ["farmland", "West", "Flooded <1 & $x$ %1"])

    def test_advice_is_a_few_priorities_that_can_still_be_changed(self):
        # The losses, as weight × (level − 1) over both sites.
        losses = {"mood": 0.2 * (4 + 2), "farmland": 0.3 * (1 / 3 + 2 + 1 / 6), "construction period": 0.3 * (1.3 + 3.3)}
        items = [each.text for each in self.word().paragraphs if each.style.name == "List Number"]
        self.assertEqual([re.match(r"Improve “(.*)” \(obstacle degree (.*?)%", item).groups() for item in items],
                         [(name, f"{100 * losses[name] / sum(losses.values()):.1f}") for name in ("mood", "farmland")])
        ways = lambda: {name for way in self.json("explain", "p.pgrade", "--object", "West")["improvements"] for name in way["values"]}
        self.assertNotIn("construction period", ways())

        self.run_program("grade", "p.pgrade", "--unsettled", "construction period", "--settled", "mood", "--save", "q.pgrade")
        (self.folder / "q.pgrade").replace(self.folder / "p.pgrade")
        self.assertRegex(self.chapter(self.word(), "Recommendations"), r"Improve “construction period”.*Improve “farmland”.*taken as settled: mood\.")
        self.assertIn("construction period", ways())

    def test_every_level_follows_from_what_is_printed(self):
        tables = self.captioned(self.word())
        levels, *knots = tables["Knots of the standards, under their levels"]
        self.assertEqual(knots[0], ["farmland (mu)", "1.8", "1.5", "1.2", "0.9", "0.6", "0.3"])
        for site in ("East", "West"):
            headings, *rows = tables[f"Values, levels and scores of {site} (Actual)"]
            cells = {row[0]: dict(zip(headings, row)) for row in rows}
            for name, *values in knots:
                order = np.argsort(np.array(values, float))
                level = np.interp(float(cells[name]["Actual"]), np.array(values, float)[order], np.array(levels[1:], float)[order])
                self.assertAlmostEqual(float(cells[name]["Level"]), level, delta=0.0006)
            mean = sum(float(row["Weight"]) * float(row["Level"]) for row in cells.values() if row["Actual"])
            self.assertAlmostEqual(float(cells["Overall"]["Level"]), mean, delta=0.002)

    def test_it_claims_no_more_than_was_shown(self):
        document = self.word()
        self.assertIn("learnt from the standards and the weights alone", self.chapter(document, "Basis and method"))
        self.assertNotRegex(self.chapter(document, "Summary and conclusion"), "(?i)weighted mean|confirm")
        self.assertNotRegex(text_of(document), "(?i)veto|non-detect|missing|two-sided")


class OneProject(ReportTest):
    def test_it_has_its_votes_and_no_ranking(self):
        rows = [["indicator", "importance", "Ann", "Bob", "Cyd"], ["aims", "important", "A", "A", "B"],
                ["quality", "secondary", "C", "D", "C"], ["upkeep", "important", "B", "B", "B"]]
        self.run_program("grade", self.csv("success-degree table.csv", [["Success-degree table"], *rows, ["A-Complete success, B-Basic success, C-Partial success, D-Unsuccessful, E-Failure"]]), "--save", "p.pgrade")
        document = self.word()
        table = next(rows for caption, rows in self.captioned(document).items() if caption.startswith("Success-degree table of"))
        self.assertEqual([row[3:8] for row in table[1:]], [["2", "1", "", "", ""], ["", "", "2", "1", ""], ["", "3", "", "", ""], ["", "√", "", "", ""]])
        self.assertNotRegex(text_of(document), r"(?i)\b(rank|Ann\b|Bob)")
        self.assertEqual(self.captioned(document)["Scores of each expert"][:2], [["Indicator", "Expert 1", "Expert 2", "Expert 3", "Level"], ["aims", "A", "A", "B", "1.333"]])
        self.assertIn("Cyd", text_of(self.word("--name-experts")))


class Example(ReportTest):
    def setUp(self):
        super().setUp()
        self.run_program("grade", EXAMPLES / "post-evaluation-zh.xlsx", "--save", "p.pgrade")

    def test_every_table_and_figure_is_cited(self):
        for language in ("zh", "en"):
            document = self.word("--lang", language)
            prose = " ".join(each.text for each in document.paragraphs if each.style.name == "Body Text")
            cited = set(re.findall(r"(?:表|图|Table|Figure) \d+", prose))
            for word, first, last in re.findall(r"(表|Table) (\d+)(?:～表| to Table) (\d+)", prose):
                cited |= {f"{word} {number}" for number in range(int(first), int(last))}
            labels = {re.match(r"\w+ \d+", each.text)[0] for each in document.paragraphs if "Caption" in each.style.name}
            self.assertGreater(len(labels), 30)
            self.assertEqual(labels, cited)

    def test_the_overall_ranking_is_tested(self):
        result = self.json("grade", "p.pgrade")
        top, *groups = result["weighting"]["ahp"]
        shares = dict(zip(top["members"], top["weights"]))
        saaty = {2: 0, 3: 0.58, 4: 0.9, 5: 1.12}
        indices = [(max(np.linalg.eigvals(each["matrix"]).real) - len(each["matrix"])) / (len(each["matrix"]) - 1) for each in groups]
        weights = [shares[each["criterion"]] for each in groups]
        ratio = np.dot(weights, indices) / np.dot(weights, [saaty[len(each["matrix"])] for each in groups])
        self.assertAlmostEqual(float(self.captioned(self.word("--lang", "zh"))["层次总排序一致性检验"][1][3]), ratio, delta=0.00006)

    def test_the_chinese_is_the_fields(self):
        self.assertNotRegex(text_of(self.word("--lang", "zh")), "先例|级别值|稳定方法|识别为|拉低|处于临界|复现信息")


class WordTemplates(ReportTest):
    def setUp(self):
        super().setUp()
        self.run_program(*self.tables(STANDARDS, OBJECTS), "--save", "p.pgrade")

    def firm(self, name="firm.docx", width=18.4):
        """With the ids that Chinese Word gives its styles."""
        document = docx.Document()
        document.add_paragraph("A secret of another client")
        document.styles["Heading 1"].font.size = Pt(22)
        for style, new in (("Heading 1", "1"), ("Body Text", "a3"), ("Quote", "Caption0")):
            document.styles[style].element.set(qn("w:styleId"), new)
        section = document.sections[0]
        section.page_width, section.page_height, section.left_margin, section.right_margin = Cm(width), Cm(26), Cm(3), Cm(2)
        section.header.paragraphs[0].text = "某某工程咨询有限公司"
        Image.new("RGB", (40, 20), "red").save(self.folder / "logo.png")
        section.header.paragraphs[0].add_run().add_picture(str(self.folder / "logo.png"))
        section.footer.paragraphs[0].text = "Confidential"
        document.save(self.folder / name)
        return name

    def test_it_takes_styles_page_and_headers_but_no_text(self):
        document = self.word("--word-template", self.firm())
        section = document.sections[-1]
        self.assert_near([section.page_width.cm, section.page_height.cm, section.left_margin.cm], [18.4, 26, 3], 0.01)
        self.assertEqual([section.header.paragraphs[0].text, section.footer.paragraphs[0].text], ["某某工程咨询有限公司", "Confidential"])
        self.assertEqual([part.blob for part in section.header.part.related_parts.values()], [(self.folder / "logo.png").read_bytes()])
        heading = next(each for each in document.paragraphs if each.text == "Project overview")
        self.assertEqual((heading.style.style_id, heading.style.font.size), ("1", Pt(22)))
        ids = [style.style_id for style in document.styles]
        self.assertEqual(len(ids), len(set(ids)))
        self.assertLessEqual(set(document.element.xpath("//w:pStyle/@w:val | //w:tblStyle/@w:val")), set(ids))
        self.assertLessEqual(set(document.element.xpath("//w:numId/@w:val")) - {"0"}, set(document.part.numbering_part.element.xpath("w:num/@w:numId")))
        self.assertLess(max(shape.width.cm for shape in document.inline_shapes), 13.41)
        self.assertLess(max(sum(column.width.cm for column in table.columns) for table in document.tables), 13.45)
        with zipfile.ZipFile(self.folder / "r.docx") as package:
            self.assertFalse(any(b"secret" in package.read(name) for name in package.namelist()))

    def test_a_report_can_be_the_template(self):
        self.report("docx", "--word-template", self.firm()).rename(self.folder / "earlier.docx")
        self.report("docx").rename(self.folder / "plain.docx")
        for name in ("earlier.docx", "plain.docx"):
            self.assertEqual(headings_of(self.word("--word-template", name)), headings_of(self.word()))

    def test_one_that_cannot_be_used_is_named_with_the_cause(self):
        (self.folder / "old.doc").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600))
        (self.folder / "cut.docx").write_bytes((self.folder / self.firm()).read_bytes()[:5000])
        for name, cause in (("old.doc", "Save it as .docx"), ("cut.docx", "damaged"), (self.report("xlsx").name, "not a Word document"),
                            (self.firm("label.docx", 9), "10 cm"), ("none.docx", "cannot be opened")):
            self.assertRegex(self.refusal("report", "p.pgrade", "--output", "out.docx", "--word-template", name), f"{name}.*{cause}")
        self.assertFalse((self.folder / "out.docx").exists())


unittest.main()
