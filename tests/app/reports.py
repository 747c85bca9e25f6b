"""Reading reports back."""
import subprocess

import docx
import openpyxl
from cli import CliTest
from docx.text.paragraph import Paragraph


def headings_of(document):
    return [paragraph.text for paragraph in document.paragraphs if paragraph.style.name == "Heading 1"]


def text_of(document):
    return " ".join("".join(paragraph.xpath(".//w:t/text()")) for paragraph in document.element.xpath("//w:p"))


def squeezed(text):
    return "".join(text.split())


class ReportTest(CliTest):
    def report(self, suffix, *arguments):
        self.run_program("report", "p.pgrade", "--output", f"r.{suffix}", *arguments)
        return self.folder / f"r.{suffix}"

    def word(self, *arguments):
        return docx.Document(self.report("docx", *arguments))

    def pdf_text(self, *arguments):
        return subprocess.check_output(["pdftotext", "-raw", self.report("pdf", *arguments), "-"], encoding="utf-8")

    def sheets(self, *arguments):
        return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(self.report("xlsx", *arguments))}

    def captioned(self, document):
        """Each table's rows, by its caption without the label."""
        return {Paragraph(table._tbl.getprevious(), document).text.split("  ")[-1]:
                [[cell.text.replace("\n", "") for cell in row.cells] for row in table.rows]
                for table in document.tables if table.style is not None and table.style.name == "Three-line Table"}
