#pragma once

#include "fuzzy/precedents/learning.h"

// What can be said of precedents, and of a network that has learnt them.
namespace fuzzy::precedents {

// Each precedent's grade, in order, by one way of grading.
struct Agreement {
    std::vector<int> grades;
    int agreeing = 0;
    neural::Matrix confusion; // a row for each known grade, a column for each one given
};

Agreement heldOutAgreement(const System& system, std::span<const Precedent> precedents,
                           const Learning& learning);
// With vetoes, as the network has them. It is cross-validated too, if the standards were learnt.
Agreement weightedMeanAgreement(const System& system, std::span<const Precedent> precedents,
                                const Learning& learning = {});

// How much the level moves with each node of the fuzzy layer, on average over the precedents. They add up
// to 1.
struct Influence {
    std::vector<double> indicators;
    double worst = 0; // of whichever indicator is the worst
    double best = 0;
};

Influence learntInfluence(const System& system, std::span<const Precedent> precedents,
                          const Ensemble& ensemble);

// A known grade that no network can give and keep its promises.
struct Contradiction {
    enum class Kind : std::uint8_t {
        BetterThanEveryIndicator,
        WorseThanEveryIndicator,
        BetterThanVeto,   // `other` is the indicator
        WorseThanInferior // `other` is a precedent that is better in no indicator, but has a better grade
    };

    Kind kind = Kind::WorseThanInferior;
    int precedent = 0;
    int other = 0;
};

// The first that is found for each precedent.
std::vector<Contradiction> findContradictions(const System& system, std::span<const Precedent> precedents);

} // namespace fuzzy::precedents
