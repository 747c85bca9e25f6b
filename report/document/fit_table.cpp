#include "report/document/fit_table.h"

#include "model/text/number.h"
#include "report/document/box.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <QtMath>

namespace report {
namespace {

QString printed(const io::OutputCell& cell, int decimals) {
    const double* number = std::get_if<double>(&cell);
    if (!number)
        return std::get<QString>(cell).simplified();
    if (!std::isfinite(*number))
        return "–";
    const double size = std::abs(*number);
    if (size >= 1e12 || (size > 1e-14 && size < std::pow(10, -decimals)))
        return model::formatNumber(*number, 3);
    return QString::number(size > 1e-14 ? *number : 0, 'f', size < 1e5 ? decimals : 0);
}

// A column of small numbers takes more decimals, so that its largest shows three digits.
int decimalsOf(const Table& table, const std::vector<io::OutputRow>& cells, std::size_t column) {
    if (table.isMatrix)
        return table.decimals;
    bool areWhole = true;
    double largest = 0;
    for (const io::OutputRow& row : cells) {
        if (const double* number = std::get_if<double>(&row[column]); number && std::isfinite(*number)) {
            areWhole = areWhole && *number == std::round(*number);
            largest = std::max(largest, std::abs(*number));
        }
    }
    if (areWhole)
        return 0;
    constexpr double tiny = 1e-6; // `printed` gives each of these its own digits
    return largest < tiny || largest >= 0.1 ? table.decimals
                                            : std::max(table.decimals, 2 - qFloor(std::log10(largest)));
}

QList<QStringList> printedRows(const Table& table) {
    std::vector<io::OutputRow> cells;
    std::vector<int> decimals(table.content.headings.size());
    for (int row = 0; row < std::min(table.content.rows, table.printedRows); ++row)
        cells.emplace_back(table.content.row(row)).resize(decimals.size());
    for (std::size_t column = 0; column < decimals.size(); ++column)
        decimals[column] = decimalsOf(table, cells, column);
    QList<QStringList> rows(1);
    for (const QString& heading : table.content.headings)
        rows.back() << heading.simplified();
    for (std::size_t row = 0; row < cells.size(); ++row) {
        rows.emplace_back();
        for (std::size_t column = 0; column < decimals.size(); ++column)
            rows.back() << printed(cells[row][column], decimals[column]);
        QString& group = rows.back().front();
        if (table.hasGroups && group.isEmpty()) // a blank would stand for the group above
            group = "–";
        else if (table.hasGroups && row > 0 && cells[row][0] == cells[row - 1][0])
            group.clear();
    }
    return rows;
}

bool isHan(QChar letter) {
    return letter.script() == QChar::Script_Han;
}

// Beside Chinese, Word takes wide quotation marks, and puts a little space before and after other letters.
double widthInWord(QString text, const Type& type) {
    if (std::ranges::none_of(text, isHan))
        return advanceOf(text, type);
    double spaces = 0;
    for (qsizetype at = 1; at < text.size(); ++at)
        spaces += text[at - 1].isLetterOrNumber() && text[at].isLetterOrNumber() &&
                          isHan(text[at - 1]) != isHan(text[at])
                      ? 1
                      : 0;
    return advanceOf(text.replace(u'“', u'「').replace(u'”', u'」'), type) + spaces * type.size / 4;
}

// Chinese may be broken anywhere, but a short run of it is as a rule one term.
QStringList wordsOf(const QString& text, qsizetype longestTerm) {
    QList<QStringList> runs;
    for (const QStringView piece : unbreakablePieces(text)) {
        const QChar last = runs.isEmpty() ? QChar() : runs.back().back().back();
        if (!last.isLetterOrNumber() || !piece.front().isLetterOrNumber() ||
            !(isHan(last) || isHan(piece.front())))
            runs.emplace_back();
        runs.back() << piece.toString();
    }
    QStringList words;
    for (const QStringList& run : runs)
        words << (run.size() <= longestTerm ? QStringList{run.join(QString())} : run);
    return words;
}

constexpr qsizetype longestHeadingTerm = 9;
constexpr qsizetype longestCellTerm = 5;

// With its lines settled, since Word would break them anywhere.
QString brokenHeading(const QString& heading, const Type& type, int width) {
    if (std::ranges::none_of(heading, isHan))
        return heading;
    QStringList lines{QString()};
    for (const QString& word : wordsOf(heading, longestHeadingTerm)) {
        if (!lines.back().isEmpty() && widthInWord((lines.back() + word).trimmed(), type) > width) {
            lines.back() = lines.back().trimmed();
            lines.emplace_back();
        }
        lines.back() += word;
    }
    return lines.join(QChar::LineSeparator);
}

// A column's widths, in ems.
struct Need {
    qsizetype column = 0;
    double least = 1; // at which it reads well
    double cells = 1; // at which only its heading wraps
    double heading = 1;
    bool isCentred = true;
};

Need needOf(const FittedTable& table, qsizetype column) {
    constexpr double longestWord = 12;
    constexpr double longestLeast = 20;
    constexpr double longestCentred = 17;
    Need need{column};
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        const QString& text = table.rows[row][column];
        const Type type = table.styleOf(row, 0).type;
        const double whole = widthInWord(text, type) / type.size;
        double& most = row == 0 ? need.heading : need.cells;
        most = std::max(most, whole);
        need.isCentred = need.cells < longestCentred;
        if (whole <= need.least)
            continue;
        need.least =
            std::max(need.least, std::min({whole, (row == 0 ? 1.1 : 2) * std::sqrt(whole), longestLeast}));
        for (const QString& piece : wordsOf(text, row == 0 ? longestHeadingTerm : longestCellTerm))
            need.least =
                std::max(need.least, std::min(longestWord, widthInWord(piece.trimmed(), type) / type.size));
    }
    return need;
}

int widthOf(double ems, int size) {
    constexpr int slack = 8; // Word measures a little differently
    return qCeil(ems * size) + 2 * cellPadding + slack;
}

int leastWidth(const QList<Need>& needs, int size) {
    return std::accumulate(needs.begin(), needs.end(), 0,
                           [&](int sum, const Need& need) { return sum + widthOf(need.least, size); });
}

// Widens the columns towards what they want, first those that lack least. Returns the room that is left.
int widen(QList<FittedTable::Column>& columns, int spare, const auto& wanted) {
    const auto lack = [&](qsizetype index) { return std::max(0, wanted(index) - columns[index].width); };
    QList<qsizetype> order(columns.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, lack);
    for (auto waiting = static_cast<int>(order.size()); const qsizetype index : order) {
        const int extra = std::min(lack(index), spare / waiting--);
        columns[index].width += extra;
        spare -= extra;
    }
    return spare;
}

QList<FittedTable::Column> shareOut(const QList<Need>& needs, int size, int width) {
    constexpr double shortText = 14;
    QList<FittedTable::Column> columns;
    for (const Need& need : needs)
        columns.append({widthOf(need.least, size), need.isCentred});
    int spare = width - leastWidth(needs, size);
    // Room goes to short cells, then to air around them, then to long cells and headings, then to all alike.
    spare = widen(columns, spare,
                  [&](qsizetype at) { return widthOf(std::min(needs[at].cells, shortText), size); });
    spare = widen(columns, spare, [&](qsizetype at) { return columns[at].width + size; });
    spare = widen(columns, spare,
                  [&](qsizetype at) { return widthOf(std::max(needs[at].cells, needs[at].heading), size); });
    widen(columns, spare, [&](qsizetype /*at*/) { return 2 * width; });
    return columns;
}

// As few parts as will fit, and about equal.
QList<QList<Need>> partsOf(const QList<Need>& needs, qsizetype keys, int size, int width) {
    const qsizetype others = needs.size() - keys;
    for (qsizetype count = 1;; ++count) {
        QList<QList<Need>> parts;
        for (qsizetype part = 0; part < count; ++part) {
            const qsizetype from = others * part / count;
            parts << needs.first(keys) + needs.mid(keys + from, others * (part + 1) / count - from);
        }
        if (count >= others ||
            std::ranges::all_of(parts, [&](auto& part) { return leastWidth(part, size) <= width; }))
            return parts;
    }
}

} // namespace

TextStyle FittedTable::styleOf(qsizetype row, qsizetype column) const {
    return styles::cell(typeSize, row == 0 || strongRows.contains(row), columns.value(column).isCentred);
}

bool FittedTable::keepsWithNext(qsizetype row) const {
    constexpr qsizetype shortTable = 8;
    return row + 1 < rows.size() &&
           (rows.size() <= shortTable || row < 2 || row + 2 == rows.size() || strongRows.contains(row));
}

QList<FittedTable> fit(const Table& table, int width) {
    FittedTable whole{table.caption.simplified(), table.label, false,
                      styles::cellSize,           {},          printedRows(table)};
    for (const int row : table.strongRows)
        whole.strongRows << row + 1;
    QList<Need> needs;
    for (qsizetype column = 0; column < table.content.headings.size(); ++column) {
        const auto isFilled = [&](const QStringList& row) { return !row[column].isEmpty(); };
        if (column < table.keyColumns || table.keptColumns.contains(column) ||
            std::any_of(whole.rows.cbegin() + 1, whole.rows.cend(), isFilled))
            needs << needOf(whole, column);
    }
    // Names that head their rows start at the left.
    const qsizetype keys = std::min<qsizetype>(table.keyColumns, needs.size());
    const io::OutputRow first = table.content.row(0);
    for (qsizetype column = 0; column < keys; ++column)
        needs[column].isCentred = std::holds_alternative<double>(first[column]);

    whole.typeSize = leastWidth(needs, styles::cellSize) <= width ? styles::cellSize : styles::smallCellSize;
    QList<FittedTable> tables;
    for (const QList<Need>& part : partsOf(needs, keys, whole.typeSize, width)) {
        FittedTable fitted = whole;
        fitted.isContinued = !tables.isEmpty();
        fitted.columns = shareOut(part, whole.typeSize, width);
        for (QStringList& row : fitted.rows) {
            const QStringList cells = std::exchange(row, {});
            for (const Need& need : part)
                row << cells[need.column];
        }
        for (qsizetype column = 0; QString& heading : fitted.rows.front()) {
            heading = brokenHeading(heading, fitted.styleOf(0, column).type,
                                    fitted.columns[column].width - 2 * cellPadding);
            ++column;
        }
        tables << fitted;
    }
    return tables;
}

} // namespace report
