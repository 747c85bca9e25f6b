#pragma once

#include "base/progress.h"
#include "fuzzy/judgement/learner.h"

#include <functional>

namespace fuzzy::judgement {

// One for each of up to 30 cases, and otherwise 10.
int foldCount(int cases);
// The fold of each case. Each fold gets its share of each grade.
std::vector<int> dealFolds(std::span<const int> grades, std::uint32_t seed);

// How well levels meet the known grades.
struct Hits {
    std::vector<bool> each;
    int count = 0;
    double miss = 0; // the sum of the distances to the known grades' ranges

    void add(double level, const Case& known, int grades);
    bool beats(const Hits& other) const {
        return count != other.count ? count > other.count : miss < other.miss;
    }
    // By a one-sided sign test at 5%.
    bool clearlyBeats(const Hits& other) const;
};

Hits hitsOf(std::span<const double> levels, std::span<const Case> cases, int grades);

// For each case, from a model that did not see it.
struct HeldOut {
    std::vector<double> levels;
    std::vector<double> means;
};

// It has a step for each fold. With `threads` 0 it uses every core.
HeldOut crossValidate(std::span<const Case> cases, const std::function<Model(std::span<const Case>)>& fit,
                      std::uint32_t seed, int threads, const base::Progress& progress = {});

} // namespace fuzzy::judgement
