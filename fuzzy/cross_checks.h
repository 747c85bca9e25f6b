#pragma once

#include "fuzzy/system.h"

namespace fuzzy {

// What the usual hand methods make of an object. Vetoes do not enter them.
struct CrossChecks {
    struct Clustering {
        std::vector<double> degrees; // one for each grade
        int grade = 0;               // of the largest; the better one on a tie
    };

    double weightedLevel = 0; // expert scoring
    int weightedGrade = 0;
    Clustering fuzzy; // comprehensive evaluation with the system's operator; adds up to 1
    Clustering grey;  // clustering with triangular whitening
    int worstGrade = 0;
};

// Nothing if under half of the weight is present.
std::optional<CrossChecks> crossCheck(const System& system, const Readings& readings);

} // namespace fuzzy
