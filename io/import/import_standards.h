#pragma once

#include "io/import/import.h"

namespace io {

// Fills the import's project from a layout of standards.
Result<> readStandards(Import& import);

} // namespace io
