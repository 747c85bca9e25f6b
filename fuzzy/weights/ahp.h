#pragma once

#include "neural/matrix.h"

#include <cstdint>
#include <optional>

namespace fuzzy {

// Fuzzy AHP takes each ratio a as the complementary judgement a / (1 + a).
enum class AhpMethod : std::uint8_t { Eigenvector, GeometricMean, ColumnSums, Fuzzy };

// What the analytic hierarchy process makes of one matrix of pairwise comparisons.
struct Priorities {
    struct Judgement {
        int row = 0;
        int column = 0;
        double suggested = 1; // the ratio on the 1–9 scale that the other judgements imply
    };

    std::vector<double> weights; // they add up to 1
    double lambdaMax = 0;
    double consistencyIndex = 0;
    double randomIndex = 0;
    double consistencyRatio = 0; // in fuzzy AHP the compatibility index, and the three above are 0
    std::optional<Judgement> mostInconsistent; // nothing if all agree

    bool isConsistent() const { return consistencyRatio < 0.1; }
};

// `ratios` is positive and reciprocal: how many times the row's item matters more than the column's.
Priorities prioritise(const neural::Matrix& ratios, AhpMethod method = AhpMethod::Eigenvector);

} // namespace fuzzy
