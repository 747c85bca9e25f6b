#pragma once

#include "io/files.h"
#include "io/table/table.h"

namespace io {

// Separated by commas, semicolons or tabs, whichever gives the most rows of one width.
Result<Table> readCsv(const QString& text, const QString& source);

// Separated by tabs, where a quote may stand anywhere, as spreadsheets put it on the clipboard.
Result<Table> readTabbed(const QString& text, const QString& source);

} // namespace io
