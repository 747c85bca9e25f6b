#pragma once

#include "io/table/read_table.h"

namespace io {

// One sheet of a workbook, with the values that its formulas had when it was saved.
Result<Table> readXlsx(const QByteArray& bytes, const QString& source, const ReadOptions& options);

} // namespace io
