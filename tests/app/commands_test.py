"""`grade` and `chart`: their output, their refusals, and the files that they write."""
import resource
import signal
import sqlite3
import struct
import subprocess
import unittest
from xml.etree import ElementTree

import openpyxl
from cli import EXAMPLES, LEVELS, OBJECTS, STANDARDS, CliTest, read_csv

AWKWARD = ["=1+1", "A<B & C", "<60", "<b>水</b>", "%1 \"q\""]


class Grade(CliTest):
    def test_worked_example(self):
        result = self.json(*self.tables())
        self.assertEqual((result["grades"], result["indicators"]), (list("ABCDE"), OBJECTS[0][1:]))
        self.assert_near(result["R"][0], [0, 0.2857, 0.5714, 0.7143, 0.8571, 1], 5e-5)
        east = result["objects"][0]
        self.assert_near(east["T"], [0.5, 8 / 30, 0.9])
        self.assert_near(east["indicator_levels"], LEVELS[0])
        self.assert_near([east["level"], east["checks"]["weighted"]["level"]], [3.055, 3.055], 1e-4)
        self.assertEqual((east["grade"], east["borderline"], east["rank"], east["indicator_grades"]), ("C", False, 2, list("BCE")))

    def test_an_object_with_too_little_has_no_grade(self):
        poor = self.json(*self.tables(objects=OBJECTS + [["poor", "", 3, "--"]]))["objects"][2]
        self.assertEqual((poor["level"], poor["grade"], poor["T"]), (None, None, [None, 0.1, None]))
        self.assertIn("half", poor["remarks"][0])

    def test_threads_and_saving_change_nothing(self):
        tables = self.tables(EXAMPLES / "resettlement-zh-standards.csv", EXAMPLES / "resettlement-zh-objects.csv")
        for method in ("stable", "published"):
            first = self.json(*tables, "--method", method, "--threads", 1, "--save", "p.pgrade")
            self.assertEqual(self.json(*tables, "--method", method, "--threads", 3), first)
            self.assertEqual(self.json("grade", "p.pgrade"), first)
            self.assertEqual("spread" in first["objects"][0], method == "published")

    def test_a_project_grades_with_its_stored_network(self):
        self.run_program(*self.tables(), "--method", "published", "--save", "p.pgrade")
        with sqlite3.connect(self.folder / "p.pgrade") as project:
            project.execute("UPDATE weight SET value = 0")
        result = self.json("grade", "p.pgrade", "--objects", self.csv("new.csv", [OBJECTS[0], ["new", 99, 2, 3]]))
        self.assertEqual([(each["name"], each["level"]) for each in result["objects"]], [("new", 0.5)])

    def test_what_is_ambiguous_is_asked(self):
        tables = self.tables([["indicator", "x", "y", "z"], ["氨氮", 0.15, 0.5, 1]], [["site", "氨氮"], ["a", 0.6]])
        message = self.refusal(*tables)
        self.assertIn("--values", message)
        self.assertIn("--best", message)
        for values, grade in (("typical", "y"), ("limits", "z")):
            self.assertEqual(self.json(*tables, "--values", values, "--best", "first")["objects"][0]["grade"], grade)

    def test_faults_name_file_row_and_column(self):
        self.assertIn("o.csv, row 5, column C (氨氮): “high” is not a number",
                      self.refusal(*self.tables(objects=OBJECTS + [[], ["x", 1, "high", 3]])))
        self.assertIn("s.csv, row 5, column F (C): There is a gap",
                      self.refusal("grade", "--save", "p.pgrade", "--standards",
                                   self.csv("s.csv", STANDARDS + [["x", "", 1, "0~1", "1~2", "5~6", "6~7", "7~8"]])))
        self.assertIn("nowhere.csv", self.refusal(*self.tables("nowhere.csv")))

    def test_wrong_usage(self):
        for arguments in (["grade"], ["grde"], ["grade", "--standards", "s.csv"], ["chart", "p.pgrade", "--output", "a.bmp"],
                          [*self.tables(), "--method", "best"], [*self.tables(), "--steps", 0], [*self.tables(), "--hidden", 3],
                          [*self.tables(), "--method", "published", "--hidden", "x"]):
            self.assertTrue(self.refusal(*arguments, status=2))
        self.assertIn("Postgrade", self.run_program("--version").stdout)
        self.assertIn("--standards", self.run_program("grade", "--help").stdout)

    def test_inputs_are_never_overwritten(self):
        tables = self.tables()
        (self.folder / "link.csv").symlink_to("o.csv")
        for option in ("--save", "--samples", "--output"):
            for target in ("./s.csv", "link.csv"):
                self.assertIn("overwrite", self.refusal(*tables, option, target, status=2))
        self.assertEqual(read_csv(self.folder / "o.csv")[0], OBJECTS[0])

    def test_a_full_disk_leaves_the_previous_project_whole(self):
        def shrink_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
        self.run_program(*self.tables(), "--save", "p.pgrade")
        before = (self.folder / "p.pgrade").read_bytes()
        self.assertIn("cannot be written", self.refusal(*self.tables(), "--seed", 2, "--save", "p.pgrade", preexec_fn=shrink_disk))
        self.assertEqual((self.folder / "p.pgrade").read_bytes(), before)


class UsersTextStaysText(CliTest):
    def setUp(self):
        super().setUp()
        standards = [["indicator", "<i>好</i>", "x & y"]] + [[name, "≤1", ">1"] for name in AWKWARD]
        objects = [["object", *AWKWARD]] + [[name] + [0.1 * rank] * len(AWKWARD) for rank, name in enumerate(AWKWARD)]
        self.grade = [*self.tables(standards, objects), "--best", "first"]

    def test_in_spreadsheets(self):
        self.run_program(*self.grade, "--output", "r.xlsx", "--samples", "samples.csv")
        sheet = openpyxl.load_workbook(self.folder / "r.xlsx").active
        self.assertEqual([(cell.value, cell.data_type) for cell in sheet["B"][1:]], [(name, "s") for name in AWKWARD])
        self.assertAlmostEqual(sheet["C3"].value, 0.6)
        self.assertTrue((self.folder / "samples.csv").read_bytes().startswith(b"\xef\xbb\xbflevel,'=1+1,"))
        self.assertIn(",'=1+1,", self.run_program(*self.grade, "--format", "csv").stdout)

    def test_in_charts(self):
        self.run_program(*self.grade, "--save", "p.pgrade")
        for kind, texts in (("ranking", AWKWARD + ["x & y"]), ("radar", AWKWARD), ("curve", ["=1+1", "<i>好</i>"]),
                            ("errors", ["Epoch"]), ("network", ["7-4-1"])):
            for suffix in ("svg", "pdf", "png"):
                self.run_program("chart", "p.pgrade", "--kind", kind, "--output", f"c.{suffix}")
            svg = "".join(ElementTree.parse(self.folder / "c.svg").getroot().itertext())
            pdf = subprocess.check_output(["pdftotext", "-raw", self.folder / "c.pdf", "-"], encoding="utf-8")
            for text in texts:
                for shown in (svg, pdf):
                    self.assertIn(text.replace(" ", ""), "".join(shown.split()), kind)
            png = (self.folder / "c.png").read_bytes()
            self.assertEqual(png[1:4], b"PNG")
            self.assertGreater(struct.unpack(">I", png[16:20])[0], 1800)  # a page wide at 300 dpi


unittest.main()
