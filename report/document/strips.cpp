#include "report/document/strips.h"

#include <algorithm>

namespace report {
namespace {

struct Setting {
    const Report& report;
    double width = 0;
};

QList<Strip> keptWithNext(QList<Strip> strips) {
    for (Strip& strip : strips)
        strip.keepsWithNext = true;
    return strips;
}

QList<Strip> set(const Heading& heading, const Setting& setting) {
    return stripsOf({numbered(heading)}, styles::heading(heading.level), setting.width);
}

QList<Strip> set(const Paragraph& paragraph, const Setting& setting) {
    TextStyle style = styles::paragraph(paragraph.style, setting.report.body);
    const int hanging = style.firstIndent < 0 ? std::exchange(style.firstIndent, 0) : 0;
    QList<Strip> strips = stripsOf(paragraph.runs, style, setting.width);
    const QString mark = paragraph.number > 0 ? QString("%1.").arg(paragraph.number) : "•";
    if (hanging != 0)
        strips.front().box.place(setLines({mark}, style, setting.width).front(), QPointF(hanging, 0));
    if (paragraph.style == Paragraph::Style::Prompt) {
        for (Strip& strip : strips)
            strip.box.marks.prepend(
                {{}, Box::Shade{{setting.width, strip.box.descent}, styles::promptColour}});
    }
    return strips;
}

QList<Strip> set(const Equation& equation, const Setting& setting) {
    const Type type = setting.report.body.type;
    const Box formula = setFormula(equation.formula, type.size);
    const Box number = setText(QString("(%1)").arg(equation.number), type);
    Box box;
    box.place(formula, {(setting.width - formula.width) / 2, formula.ascent + 50});
    box.place(number, {setting.width - number.width, formula.ascent + 50});
    box.descent += 60;
    return {{box}};
}

QList<Strip> set(const FittedPicture& fitted, const Setting& setting) {
    const auto& [picture, size] = fitted;
    const Box box{setting.width,
                  0,
                  size.height(),
                  {{{(setting.width - size.width()) / 2, 0},
                    Box::Drawing{picture.content, size, setting.report.greyscale}}}};
    QList<Strip> strips{{box, static_cast<double>(styles::caption.before)}};
    if (picture.label.number > 0)
        strips << stripsOf({picture.label, "  " + picture.caption.simplified()}, styles::pictureCaption,
                           setting.width);
    if (!picture.note.isEmpty())
        strips << stripsOf({picture.note.simplified()}, styles::pictureNote, setting.width);
    return keptWithNext(strips);
}

// A strip for each line, so that even a row taller than a page is printed whole.
QList<Strip> setRow(const FittedTable& table, qsizetype row, double width) {
    QList<QList<Box>> cells;
    for (qsizetype column = 0; column < table.columns.size(); ++column)
        cells << setLines({table.rows[row][column]}, table.styleOf(row, column),
                          table.columns[column].width - 2 * cellPadding);
    QList<Strip> strips(std::ranges::max(cells, {}, &QList<Box>::size).size(), {.keepsWithNext = true});
    const double line = table.styleOf(row, 0).line;
    double left = cellPadding;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        // Cells are centred, but in a tall row they start at the top.
        const qsizetype spare = strips.size() > 8 ? 0 : strips.size() - cells[column].size();
        for (qsizetype index = spare / 2; const Box& box : cells[column]) {
            Box& strip = strips[index].box;
            const double top = index++ == 0 ? rowPadding : 0;
            strip.place(box, {left, top + (spare % 2 == 1 ? line / 2 : 0)});
            strip.descent = top + line;
        }
        left += table.columns[column].width;
    }
    Box& last = strips.back().box;
    last.descent += rowPadding;
    if (row == 0)
        strips.front().box.addRule(0, width, 0, heavyRule);
    if (row == 0 || row + 1 == table.rows.size())
        last.addRule(0, width, last.descent, row == 0 ? lightRule : heavyRule);
    strips.back().keepsWithNext = table.keepsWithNext(row);
    return strips;
}

QList<Strip> set(const FittedTable& table, const Setting& setting) {
    const QList<Strip> headings = setRow(table, 0, setting.width);
    const auto repeated = std::make_shared<Box>();
    for (const Strip& strip : headings) {
        repeated->place(strip.box, {0, repeated->descent});
    }
    const QList<Paragraph::Run> caption =
        table.isContinued ? QList<Paragraph::Run>{setting.report.continued.arg(table.label.text())}
                          : QList<Paragraph::Run>{table.label, "  " + table.caption};
    QList<Strip> strips = table.label.number > 0
                              ? keptWithNext(stripsOf(caption, styles::caption, setting.width))
                              : QList<Strip>();
    strips << headings;
    for (qsizetype row = 1; row < table.rows.size(); ++row) {
        for (Strip& strip : setRow(table, row, setting.width)) {
            strip.repeated =
                repeated->descent < setting.report.paper.textSize().height() / 3.0 ? repeated : nullptr;
            strips << strip;
        }
    }
    strips.back().box.descent += spaceAfterTable;
    return strips;
}

} // namespace

QString numbered(const Heading& heading) {
    return heading.number + "  " + heading.text;
}

QList<Strip> stripsOf(const QList<Paragraph::Run>& runs, const TextStyle& style, double width) {
    QList<Strip> strips;
    for (const Box& line : setLines(runs, style, width))
        strips.append({line});
    strips.front().before = style.before;
    strips.back().after = style.after;
    if (strips.size() > 1) // no lone line at either end of a page
        strips.front().keepsWithNext = strips[strips.size() - 2].keepsWithNext = true;
    return strips;
}

QList<Strip> stripsOf(const Piece& piece, const Report& report) {
    const Setting setting{report, static_cast<double>(report.paper.textSize().width())};
    QList<Strip> strips =
        std::visit([&](const auto& content) { return set(content, setting); }, piece.content);
    strips.back().keepsWithNext = piece.keepsWithNext;
    return strips;
}

} // namespace report
