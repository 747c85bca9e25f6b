#include "io/project/parts.h"

namespace io {

void writeReportOptions(sqlite::Database&, const model::Project&) {}

void readReportOptions(sqlite::Database&, model::Project&) {}

} // namespace io
