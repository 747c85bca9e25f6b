#pragma once

#include "fuzzy/verdicts/system.h"

namespace fuzzy {

enum class DataFormula : std::uint8_t { Entropy, Critic, Variation };

// Higher for a better reading: the value itself with its direction, or the level where there is no direction.
double meritOf(const Standard& standard, const Scale& scale, const Reading& reading);

// `merits` has a column for each indicator, with NaN where a value is missing. A constant one gets 0.
// Nothing if all are constant. For the coefficient of variation, no column may have both signs.
std::optional<std::vector<double>> dataWeights(std::vector<std::vector<double>> merits, DataFormula formula);

} // namespace fuzzy
