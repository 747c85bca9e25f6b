#include "io/project/parts.h"

namespace io {

void writeRegions(sqlite::Database&, const model::Project&) {}

void readRegions(sqlite::Database&, model::Project&) {}

} // namespace io
