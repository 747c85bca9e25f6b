#pragma once

#include "fuzzy/standards/standard.h"

namespace fuzzy {

struct Indicator {
    Standard standard;
    double weight = 0;
    bool veto = false;
    bool isSettled = false; // no way to a better grade changes it
};

// How fuzzy comprehensive evaluation joins a weight with a membership, and then the indicators.
enum class Operator : std::uint8_t { ProductSum, MinMax, ProductMax, MinBoundedSum };

// The indicator system of a study. The weights add up to 1.
struct System {
    Scale scale;
    std::vector<Indicator> indicators;
    Operator fuzzyOperator = Operator::ProductSum;

    int size() const { return static_cast<int>(indicators.size()); }
};

// One object: a reading for each indicator, or nothing where the value is missing.
using Readings = std::vector<std::optional<Reading>>;

// An object whose grade is known. At least half of its weight is present.
struct Precedent {
    Readings readings;
    int grade = 0;
};

} // namespace fuzzy
