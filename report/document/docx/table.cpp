#include "report/document/docx/docx.h"

namespace report::docx {
namespace {

QString cell(const FittedTable& table, qsizetype row, qsizetype column) {
    const TextStyle style = table.styleOf(row, column);
    // The style rules the headings too, but not every word processor reads that part of it.
    const QString rule =
        QString(R"(<w:tcBorders><w:bottom w:val="single" w:sz="%1"/></w:tcBorders>)").arg(lightRule * 8 / 10);
    return R"(<w:tc><w:tcPr><w:tcW w:type="dxa" w:w=")" + twips(table.columns[column].width) + R"("/>)" +
           (row == 0 ? rule : QString()) + R"(<w:vAlign w:val="center"/></w:tcPr>)" +
           paragraph(table.typeSize == styles::smallCellSize ? "SmallTableText" : "TableText",
                     run(table.rows[row][column], style.type.isBold ? "<w:b/>" : ""),
                     QString(table.keepsWithNext(row) ? "<w:keepNext/>" : "") +
                         (style.isCentred ? "" : R"(<w:jc w:val="left"/>)")) +
           "</w:tc>";
}

} // namespace

QString table(const FittedTable& table) {
    constexpr qsizetype longRow = 600; // characters; such a row may need more than a page
    QString xml =
        R"(<w:tbl><w:tblPr><w:tblStyle w:val="ThreeLineTable"/><w:tblW w:w="5000" w:type="pct"/>)"
        R"(<w:jc w:val="center"/><w:tblLayout w:type="fixed"/><w:tblLook w:val="0620" w:firstRow="1"/></w:tblPr><w:tblGrid>)";
    for (const FittedTable::Column& column : table.columns)
        xml += R"(<w:gridCol w:w=")" + twips(column.width) + R"("/>)";
    xml += "</w:tblGrid>";
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        xml += QString("<w:tr><w:trPr>") +
               (table.rows[row].join(QString()).size() < longRow ? "<w:cantSplit/>" : "") +
               (row == 0 ? "<w:tblHeader/>" : "") + "</w:trPr>";
        for (qsizetype column = 0; column < table.columns.size(); ++column)
            xml += cell(table, row, column);
        xml += "</w:tr>";
    }
    return xml + "</w:tbl>";
}

} // namespace report::docx
