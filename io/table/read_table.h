#pragma once

#include "io/files.h"
#include "io/table/table.h"

namespace io {

struct ReadOptions {
    QString encoding; // of text without a byte-order mark; UTF-8 if empty
    QString sheet;
    // Without `sheet`: the first sheet whose name contains one of these, or else the first with cells.
    // Without either: the first.
    QStringList sheetHints;
};

struct ReadFailure {
    QString message;
    bool isEncoding = false; // another encoding may help
};

// Reads XLSX, CSV or TSV.
tl::expected<Table, ReadFailure> readTable(const QString& path, const ReadOptions& options = {});

// Reads a block copied from a spreadsheet or a Word table.
Result<Table> readClipboard(const QString& text);

} // namespace io
