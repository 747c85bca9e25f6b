#pragma once

#include "io/files.h"
#include "io/table/table.h"

namespace io {

// If a text table's numbers have decimal commas, gives them points instead. `1,234` can be read either
// way, so the table's other numbers decide. Where they do not, it is 1234, but an error in a table with
// semicolons, which is how spreadsheets save decimal commas.
Result<> rewriteDecimalCommas(Table& table, bool hasSemicolons);

} // namespace io
