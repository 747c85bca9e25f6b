#pragma once

#include "io/import/import.h"

namespace io {

// Fills the import's project from a layout of objects or of precedents.
Result<> readObjects(Import& import);

} // namespace io
