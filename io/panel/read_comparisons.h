#pragma once

#include "io/import/sheet.h"
#include "model/project.h"

namespace io {

// Finds the square matrices of a sheet: names along the top and down the side. Either triangle will
// do. Nothing if there is no such matrix.
Result<std::optional<model::Judgements>> readComparisons(const Sheet& sheet, const model::Project& project);

} // namespace io
