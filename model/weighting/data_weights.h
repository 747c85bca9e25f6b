#pragma once

#include "model/grading/scheme.h"

namespace model {

// Computes weights from the objects' values as they are now, but for planned ones, and stores them with the
// formula. It needs no standards. On failure it changes nothing.
std::expected<void, QList<Problem>> computeDataWeights(GradingStudy& study, fuzzy::DataFormula formula);

} // namespace model
