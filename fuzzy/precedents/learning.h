#pragma once

#include "fuzzy/judgement/revision.h"
#include "fuzzy/networks/method.h"

// The stable method with precedents. They replace the weights only if cross-validation finds that better.
namespace fuzzy::precedents {

constexpr int networks = 10;

struct Learning {
    double mixedWorth = 0; // the mixed samples together count as this many precedents
    // For each precedent, the level before vetoes from a network that did not see it, with settings
    // that were chosen on the other folds.
    std::vector<double> heldOutLevels;
    // Where the standards were learnt too: its weighted mean under standards that did not see it.
    std::vector<double> heldOutMeans;
    bool keepsWeights = false;          // so that the networks have not learnt from the precedents
    std::optional<int> revisedAgreeing; // where revised standards would do clearly better

    bool isOfStandards() const { return !heldOutMeans.empty(); }
    bool operator==(const Learning&) const = default;
};

struct Learnt {
    Ensemble ensemble;
    Learning learning;
};

// With `threads` 0 these use every core. The result does not depend on their number.
struct Course {
    const System& system;
    const MethodOptions& options;
    int threads = 0;
    neural::TrainingMonitor monitor;
};

// Against the standards as they are. Cross-validation settles how much the weights or the teaching still
// count. `revisable` has the same precedents, if the standards could be revised by them.
Learnt learn(const Course& course, std::span<const Precedent> precedents, const Teaching& teaching = {},
             const std::optional<judgement::Lesson>& revisable = {});

// Where the standards of `now` were revised from those of `start`, by the same precedents.
Learnt learnRevised(const Course& course, const judgement::Lesson& start, const judgement::Lesson& now);

} // namespace fuzzy::precedents
