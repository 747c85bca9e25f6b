"""The manual's commands run, and its options and links exist."""
import re
import shlex
import shutil
import unittest
from pathlib import Path

import numpy as np
import openpyxl
from cli import EXAMPLES, CliTest
from image_files import save_dicom

ROOT = EXAMPLES.parents[1]
PAGES = {page: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", ROOT / "README.zh.md", *sorted(ROOT.glob("docs/*.md"))]}


def commands_in(text):
    """Those with arguments, but no synopsis, whose arguments are in capitals."""
    lines = re.findall(r"^(?:scripts/run|    postgrade) +([a-z].*)", text.replace("\\\n", " "), re.MULTILINE)
    return [shlex.split(line) for line in lines if not re.search(r"\b[A-Z]{3,}\b|^templates  ", line)]


def options_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


class Manual(CliTest):
    def workbook(self, name, rows):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(self.folder / name)

    def make_up_the_readers_files(self):
        random = np.random.default_rng(0)
        shutil.copytree(EXAMPLES, self.folder / "resources/examples")
        table = [["cement", "water", "strength"]] + [[a, b, 3 * a - b * b] for a, b in random.uniform(1, 2, (24, 2))]
        self.workbook("concrete.xlsx", table)
        self.workbook("new-mixes.xlsx", [row[:2] for row in table[:4]])
        self.csv("soil.csv", table)
        for name, spread in [("slice", 90), ("new", 90), ("scans/rough/a", 90), ("scans/smooth/b", 20)]:
            pixels = random.integers(0, spread, (160, 160) if name == "slice" else (60, 60), dtype=np.uint16)
            save_dicom(self.folder / f"{name}.dcm", pixels)
        self.workbook("regions.xlsx", [["image", "x", "y", "width", "height"], ["slice.dcm", 0, 0, 20, 20]])

    def test_every_command_runs(self):
        self.make_up_the_readers_files()
        commands = dict.fromkeys(tuple(command) for text in PAGES.values() for command in commands_in(text))
        self.assertGreater(len(commands), 15)
        for command in commands:
            with self.subTest(" ".join(command)):
                arguments, output = (command[:-2], command[-1]) if ">" in command else (command, "printed.txt")
                (self.folder / output).write_text(self.run_program(*arguments).stdout, encoding="utf-8")

    def test_the_options_are_those_of_the_program(self):
        names = re.findall(r"^  ([a-z]+)  ", self.run_program("--help").stdout.split("Subcommands:")[1], re.MULTILINE)
        helps = "".join(self.run_program(name, "--help").stdout for name in names)
        building = ("installing.md", "architecture.md")
        manual = "".join(text for page, text in PAGES.items() if page.name not in building)
        self.assertEqual(*(options_in(text) for text in (manual, helps)))
        man_page = (ROOT / "packaging/postgrade.1").read_text()
        self.assertEqual(re.findall(r'^\.TP\n\.BI? "?([a-z]+)', man_page, re.MULTILINE), names)

    def test_every_link_leads_somewhere(self):
        for page, text in PAGES.items():
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
                target = (page.parent / path).resolve() if path else page
                self.assertTrue(Path(target).exists(), f"{page.name}: {path}")
                headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
                self.assertIn(anchor, ["", *(re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings)], page.name)

    def test_chinese_pages_have_the_english_headings_and_options(self):
        """The program finds a Chinese heading by its position among those of the English page."""
        twins = sorted(ROOT.glob("docs/*.zh.md"))
        self.assertTrue(twins)
        for twin in twins:
            with self.subTest(twin.name):
                texts = PAGES[twin.with_name(twin.name.replace(".zh.md", ".md"))], PAGES[twin]
                self.assertEqual(*(re.findall(r"^(#+) ", text, re.MULTILINE) for text in texts))
                self.assertEqual(*(options_in(text) for text in texts))


unittest.main()
