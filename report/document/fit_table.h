#pragma once

#include "report/document/blocks.h"

namespace report {

// A table, or some of its columns, as it is printed.
struct FittedTable {
    struct Column {
        int width = 0;
        bool isCentred = true;
    };

    QString caption;
    Label label;
    bool isContinued = false; // it holds further columns of the one before
    int typeSize = 0;
    QList<Column> columns;
    QList<QStringList> rows; // the headings first
    QList<int> strongRows;

    TextStyle styleOf(qsizetype row, qsizetype column) const;
    // A short table stays on one page, and a long one leaves no lone row.
    bool keepsWithNext(qsizetype row) const;
};

// Leaves out empty columns, and wraps the cells. If that is not enough it takes smaller type, and then parts
// the columns. No heading is broken within a word.
QList<FittedTable> fit(const Table& table, int width);

} // namespace report
