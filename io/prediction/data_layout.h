#pragma once

#include "io/import/sheet.h"

namespace io {

// Where a sheet's headings and rows of data are.
struct DataLayout {
    Sheet sheet;
    int headerRow = -1; // none: the columns are called x1, x2…
    QStringList names;  // one for each of the sheet's columns; may be empty
    QStringList units;  // from a row of units, if there is one
    QList<int> rows;    // −1 stands for a blank one
    QList<int> skippedRows;
};

// `wanted` are names that the headings should include.
DataLayout findData(const Sheet& sheet, const QStringList& wanted, std::optional<int> headerRow = {});

// Whether one of the first rows has one of the wanted names.
bool hasHeadingsAmong(const Sheet& sheet, const QStringList& wanted);

// Whether the wanted names run down the first column, with a row for each variable.
bool holdsVariablesInRows(const Sheet& sheet, const QStringList& wanted);

} // namespace io
