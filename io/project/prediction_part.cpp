#include "io/project/parts.h"

namespace io {

void writePrediction(sqlite::Database&, const model::Project&) {}

void readPrediction(sqlite::Database&, model::Project&) {}

} // namespace io
