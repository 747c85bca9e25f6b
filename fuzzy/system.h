#pragma once

#include "fuzzy/standard.h"

namespace fuzzy {

struct Indicator {
    Standard standard;
    double weight = 0;
    bool veto = false;
};

// The indicator system of a study. The weights add up to 1.
struct System {
    Scale scale;
    std::vector<Indicator> indicators;

    int size() const { return static_cast<int>(indicators.size()); }
};

// One object: a reading for each indicator, or nothing where the value is missing.
using Readings = std::vector<std::optional<Reading>>;

} // namespace fuzzy
