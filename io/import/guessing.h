#pragma once

#include "io/import/layout.h"
#include "model/text/standard_text.h"

#include <QSet>

#include <algorithm>

// What guessLayout() is made of.
namespace io::guessing {

constexpr int rowsSearched = 30;
// A sheet the wrong way round may have a million columns.
constexpr int columnsSearched = 4 * model::limits::indicators;

inline int searchedColumns(const Sheet& sheet) {
    return std::min(sheet.columns(), columnsSearched);
}

bool anyIn(const Sheet& sheet, int row, const auto& test) {
    for (int column = 0; column < searchedColumns(sheet); ++column) {
        if (test(sheet.text(row, column)))
            return true;
    }
    return false;
}

inline bool hasData(const Layout& layout, int column) {
    for (int row = layout.firstRow; row < layout.sheet.rows(); ++row) {
        if (!layout.sheet.text(row, column).isEmpty())
            return true;
    }
    return false;
}

inline bool isNumeric(const QString& text) {
    return !text.isEmpty() && text.size() < 40 && model::parseStandard(text).has_value();
}

// 1, 2, 3… or 0, 1, 2…
inline bool countsRows(const Layout& layout, int column) {
    const auto number = [&](int offset) { return layout.sheet.text(layout.firstRow + offset, column); };
    return (number(0) == "1" && number(1) == "2") || (number(0) == "0" && number(1) == "1");
}

// How many different texts in a row pass a test. A title merged across the row counts once.
int countDistinct(const Sheet& sheet, int row, const auto& test) {
    QSet<QString> found;
    for (int column = 0; column < searchedColumns(sheet); ++column) {
        if (const QString& text = sheet.text(row, column); !text.isEmpty() && test(text))
            found << text;
    }
    return static_cast<int>(found.size());
}

// The first row with the most recognised headings, or else the first of nearly full width.
int findHeader(const Sheet& sheet, const auto& isRecognised) {
    std::vector<int> scores;
    std::vector<int> widths;
    for (int row = 0; row < std::min(sheet.rows(), rowsSearched); ++row) {
        widths.push_back(countDistinct(sheet, row, [](const QString&) { return true; }));
        scores.push_back(widths.back() > 1 || sheet.columns() == 1 ? isRecognised(row) : 0);
    }
    if (const auto best = std::ranges::max_element(scores); *best > 0)
        return static_cast<int>(best - scores.begin());
    const int widest = std::ranges::max(widths);
    return static_cast<int>(std::ranges::find_if(widths, [&](int width) { return 3 * width >= 2 * widest; }) -
                            widths.begin());
}

Layout standardsLayout(const Sheet& sheet, std::optional<int> headerRow);
// Whether a table of standards has a row for each grade.
bool isTurned(const Layout& upright, const Layout& turned);

Layout objectsLayout(const Sheet& sheet, TableKind kind, const model::Project& project,
                     std::optional<int> headerRow);

} // namespace io::guessing
