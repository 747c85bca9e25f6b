#pragma once

#include "io/files.h"
#include "io/table/table.h"

#include <QBitArray>

namespace io {

// A cell's text as the user sees it in their spreadsheet.
QString shownText(const Table::Cell& cell);

// A table without its empty rows and columns, with merged cells filled, either way round. Cheap to copy.
class Sheet {
public:
    static Result<Sheet> from(const Table& table);

    const QString& name() const { return name_; }
    int rows() const { return static_cast<int>((transposed_ ? sourceColumns_ : sourceRows_).size()); }
    int columns() const { return static_cast<int>((transposed_ ? sourceRows_ : sourceColumns_).size()); }
    // Empty outside the sheet.
    const QString& text(int row, int column) const;
    bool isMergedInto(int row, int column) const { return merged_.testBit(indexOf(row, column)); }

    bool isTransposed() const { return transposed_; }
    Sheet transposed() const;

    // Where the cell is in the file.
    QString address(int row, int column) const;
    // The row's number in the file, or its letters if it is a column there.
    QString rowLabel(int row) const;
    bool followsGap(int row) const;

private:
    qsizetype indexOf(int row, int column) const;

    QString name_;
    QList<int> sourceRows_;
    QList<int> sourceColumns_;
    QStringList cells_; // row by row, as in the file
    QBitArray merged_;
    bool transposed_ = false;
};

} // namespace io
