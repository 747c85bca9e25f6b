#pragma once

#include "io/table/write_table.h"

#include <memory>

namespace io {

// A small table from its rows. Short ones are filled with blanks.
inline OutputTable tableOf(const QStringList& headings, std::vector<OutputRow> rows) {
    for (OutputRow& row : rows)
        row.resize(headings.size());
    const auto shared = std::make_shared<const std::vector<OutputRow>>(std::move(rows));
    return {headings, static_cast<int>(shared->size()), [shared](int row) { return (*shared)[row]; }};
}

} // namespace io
