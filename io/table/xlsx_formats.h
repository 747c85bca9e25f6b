#pragma once

#include "io/table/table.h"

namespace io {

class XlsxPackage;

// The number formats that change what a cell means.
enum class NumberFormat : std::uint8_t { Plain, Percent, Date, Duration };

// One for each cell style of the styles part.
std::vector<NumberFormat> readNumberFormats(const XlsxPackage& package, const QString& part);

// A stored number as its format has it. Dates count days from 1900 or from 1904.
Table::Cell formattedCell(QString number, NumberFormat format, bool from1904);

} // namespace io
