#pragma once

#include "io/import/headings.h"
#include "io/import/sheet.h"
#include "io/table/read_table.h"

namespace io {

enum class TableKind : std::uint8_t { Standards, Objects, Precedents };

struct Column {
    QString heading;
    Role role = Role::Ignored;
    int indicator = 0; // whose values it holds
    QString unit;      // of those values, if the table gives one
};

// How a sheet is to be read: a guess, which the user can correct.
struct Layout {
    TableKind kind = TableKind::Standards;
    Sheet sheet; // turned so that each indicator, or each object, is a row
    int headerRow = 0;
    int firstRow = 1; // of data
    QList<Column> columns;
    int evidence = 0; // how many headings were recognised

    // Whether it is a whole table with headings, as opposed to a block of cells.
    bool hasHeadings() const;
    QList<int> columnsWith(Role role) const;
    // −1 if there is none.
    int columnWith(Role role) const { return columnsWith(role).value(0, -1); }
    // "FILE, row 4, column E (HEADING)"
    QString address(int row, int column) const;
    // The rows that hold data, as opposed to notes, totals and repeated headings.
    QList<int> dataRows() const;
};

// Finds the orientation, the header and each column's role. Objects are matched to the project's indicators.
Layout guessLayout(const Sheet& sheet, TableKind kind, const model::Project& project);
// The same for a sheet that is the right way round, and perhaps a known header row.
Layout guessColumns(const Sheet& sheet, TableKind kind, const model::Project& project,
                    std::optional<int> headerRow = std::nullopt);

// Makes the options pick, from a workbook, the sheet that holds such a table.
ReadOptions seeking(TableKind kind, const model::Project& project, ReadOptions options);

} // namespace io
