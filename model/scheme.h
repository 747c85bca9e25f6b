#pragma once

#include "model/rule.h"

namespace model {

// A project's grades, standards and weights as they were understood. It ignores the objects.
struct Scheme {
    // Until the best end is known, rows are read as if it were the first, to find their other faults.
    fuzzy::Scale scale;
    // One of each for every indicator of the project; no rule for a blank or faulty row.
    std::vector<std::optional<Rule>> rules;
    std::vector<double> weights;
    QList<Problem> problems;

    // Both are empty while there is a problem.
    fuzzy::System system;
    std::vector<int> studied; // for each indicator of the system, its index in the project

    bool isReady() const { return !studied.empty(); }
};

Scheme readScheme(const Project& project);

} // namespace model
