#pragma once

#include "fuzzy/profile.h"
#include "fuzzy/published.h"
#include "fuzzy/stable.h"

#include <variant>

namespace fuzzy {

// How the published method's answer varies with the seed.
struct Spread {
    double lowest = 0;
    double highest = 0;
    int agreeing = 0; // seeds that give the same grade
    int seeds = 0;
};

struct Verdict {
    double level = 0;
    int grade = 0;
    std::optional<int> borderlineGrade;
    std::optional<int> vetoedBy; // the indicator that set the result
    bool atBest = false;         // a veto's value is missing
    std::optional<Spread> spread;
};

// Grades one object at a time. Holds scratch space, so each thread needs its own.
class Grader {
public:
    Grader(const System& system, Method method, const Ensemble& ensemble);

    // Nothing if under half of the weight is present.
    std::optional<Verdict> grade(const Readings& readings);

private:
    using Predictor = std::variant<stable::Predictor, published::Predictor>;

    const System& system_;
    Predictor predictor_;
};

} // namespace fuzzy
