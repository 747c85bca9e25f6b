#include "io/prediction/data_rows.h"

#include "io/import/headings.h"
#include "model/text/typed.h"
#include "model/text/value_text.h"

#include <algorithm>
#include <cmath>

namespace io {
namespace {

int firstFilled(const Sheet& sheet, int row) {
    int column = 0;
    while (column < sheet.columns() - 1 && sheet.text(row, column).isEmpty())
        ++column;
    return column;
}

bool everyColumn(const Sheet& sheet, const auto& test) {
    for (int column = 0; column < sheet.columns(); ++column) {
        if (!test(column))
            return false;
    }
    return true;
}

// One text and nothing else, though it may be merged across the row.
bool isLoneText(const Sheet& sheet, int row) {
    const int first = firstFilled(sheet, row);
    return !isNumber(sheet.text(row, first)) && everyColumn(sheet, [&](int column) {
        return column == first || sheet.text(row, column).isEmpty() ||
               (sheet.isMergedInto(row, column) && sheet.text(row, column) == sheet.text(row, first));
    });
}

bool isAside(const DataLayout& layout, int row) {
    const Sheet& sheet = layout.sheet;
    const int first = firstFilled(sheet, row);
    const QString& text = sheet.text(row, first);
    if (isNumber(text))
        return false;
    const auto holdsNoNumber = [&](int column) { return !isNumber(sheet.text(row, column)); };
    const auto repeatsHeading = [&](int column) {
        return sheet.text(row, column) == sheet.text(layout.headerRow, column);
    };
    const bool isBanner =
        first + 1 < sheet.columns() && sheet.isMergedInto(row, first + 1) && isLoneText(sheet, row);
    return isBanner || looksLikeTotal(text) || everyColumn(sheet, repeatsHeading) ||
           (everyColumn(sheet, holdsNoNumber) && looksLikeNote(text) &&
            (text.size() > 7 || sheet.columns() > 1));
}

// As a spreadsheet's sum button leaves it, without a name.
bool sumsTheRowsAbove(const DataLayout& layout) {
    const Sheet& sheet = layout.sheet;
    int sums = 0;
    const bool allAgree = everyColumn(sheet, [&](int column) {
        const QString& last = sheet.text(layout.rows.back(), column);
        double sum = 0;
        int terms = 0;
        for (const int row : layout.rows.first(layout.rows.size() - 1)) {
            const double value = last.isEmpty() ? 0 : model::parseValue(sheet.text(row, column)).number;
            sum += value;
            terms += value != 0 ? 1 : 0;
        }
        const bool agrees =
            terms > 2 && std::abs(model::parseValue(last).number - sum) < 1e-6 * std::abs(sum);
        sums += agrees ? 1 : 0;
        return agrees || last.isEmpty();
    });
    return allAgree && sums > 0;
}

// Whether the last row sums up the table, or remarks on it.
bool endsInFooter(const DataLayout& layout) {
    const Sheet& sheet = layout.sheet;
    const int row = layout.rows.back();
    const int column = firstFilled(sheet, row);
    const QString& text = sheet.text(row, column);
    if (model::isOneOf(text, u"mean average avg median max maximum min minimum sd std stdev count 平均 "
                             u"平均值 均值 中位数 最大值 最小值 标准差 方差"))
        return std::ranges::count(layout.rows, text, [&](int each) { return sheet.text(each, column); }) == 1;
    if (!isLoneText(sheet, row) || model::parseValue(text).kind == model::ValueText::Kind::Missing)
        return sumsTheRowsAbove(layout);
    // A name or a date without values is an unfilled row, unless it stands apart or under numbers.
    int top = row;
    while (top > layout.rows.front() && !sheet.followsGap(top) && isLoneText(sheet, top - 1))
        --top;
    return top > layout.rows.front() &&
           (sheet.followsGap(top) ||
            (sheet.columns() > 1 && isNumber(sheet.text(layout.rows.front(), column))));
}

// In a table of one column, a blank line is a missing value.
void restoreBlanks(DataLayout& layout) {
    const auto followsGap = [&](int row) {
        return row > layout.rows.front() && layout.sheet.followsGap(row);
    };
    if (layout.sheet.columns() > 1 ||
        2 * std::ranges::count_if(layout.rows, followsGap) >= layout.rows.size())
        return;
    QList<int> rows;
    for (const int row : std::as_const(layout.rows)) {
        if (followsGap(row))
            rows << QList<int>(
                std::clamp(layout.sheet.rowLabel(row).toInt() - layout.sheet.rowLabel(row - 1).toInt() - 1, 1,
                           1000),
                -1);
        rows << row;
    }
    layout.rows = rows;
}

} // namespace

bool isNumber(const QString& text) {
    return model::parseValue(text).kind == model::ValueText::Kind::Number;
}

void sortRows(DataLayout& layout, int first) {
    constexpr int longestFooter = 30;
    for (int row = first; row < layout.sheet.rows(); ++row)
        (isAside(layout, row) ? layout.skippedRows : layout.rows) << row;
    for (int taken = 0; taken < longestFooter && layout.rows.size() > 1 && endsInFooter(layout); ++taken)
        layout.skippedRows << layout.rows.takeLast();
    std::ranges::sort(layout.skippedRows);
    restoreBlanks(layout);
}

} // namespace io
