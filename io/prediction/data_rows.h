#pragma once

#include "io/prediction/data_layout.h"

namespace io {

bool isNumber(const QString& text);

// Lists each row from `first` on as data, or as skipped: a note, a total, or the headings once more.
void sortRows(DataLayout& layout, int first);

} // namespace io
