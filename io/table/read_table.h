#pragma once

#include "io/files.h"
#include "io/table/table.h"

#include <functional>

namespace io {

struct ReadOptions {
    QString encoding; // of text without a byte-order mark; UTF-8 if empty
    QString sheet;
    // Without `sheet`: the first that suits, trying those whose names contain a hint before the others.
    // Failing that, the first of them with cells. Without a test, simply the first.
    QStringList sheetHints;
    std::function<bool(const Table&)> suits;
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
