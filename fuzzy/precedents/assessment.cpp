#include "fuzzy/precedents/assessment.h"

#include "fuzzy/verdicts/grader.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fuzzy::precedents {
namespace {

// A level under other standards is not kept within the profile under these.
Agreement agreementOf(const System& system, std::span<const Precedent> precedents, bool underOthers,
                      const auto& levelOf) {
    Agreement agreement{.confusion = {system.scale.grades, system.scale.grades}};
    for (int index = 0; const auto& [readings, known] : precedents) {
        const Profile profile = *profileOf(system, readings);
        const double level = levelOf(index++, profile);
        const Profile any{.bestLevel = 0.5,
                          .worstLevel = system.scale.grades + 0.5,
                          .bestGrade = 1,
                          .worstGrade = system.scale.grades};
        const int given = verdictAt(level, system, readings, underOthers ? any : profile).grade;
        agreement.grades.push_back(given);
        agreement.agreeing += given == known ? 1 : 0;
        ++agreement.confusion(known - 1, given - 1);
    }
    return agreement;
}

// Compares only like with like: an indicator that one of them lacks might be the reason.
bool isNowhereWorse(const System& system, const Readings& one, const Readings& other) {
    for (int index = 0; index < system.size(); ++index) {
        const Indicator& indicator = system.indicators[index];
        if (indicator.weight == 0 && !indicator.veto)
            continue;
        if (one[index].has_value() != other[index].has_value() ||
            (one[index] && (system.scale.isBetter(other[index]->level, one[index]->level) ||
                            system.scale.isBetter(other[index]->grade, one[index]->grade))))
            return false;
    }
    return true;
}

std::optional<Contradiction> contradictionOf(const System& system, std::span<const Precedent> precedents,
                                             int index) {
    using enum Contradiction::Kind;
    const Scale& scale = system.scale;
    const auto& [readings, known] = precedents[index];
    const Profile profile = *profileOf(system, readings);
    const Verdict best = bestAllowed(system, readings);
    if (scale.isBetter(known, profile.bestGrade))
        return Contradiction{BetterThanEveryIndicator, index};
    if (best.vetoedBy && scale.isBetter(known, best.grade))
        return Contradiction{BetterThanVeto, index, *best.vetoedBy};
    if (scale.isBetter(profile.worstGrade, known) && scale.isBetter(best.grade, known))
        return Contradiction{WorseThanEveryIndicator, index};
    for (int other = 0; other < std::ssize(precedents); ++other) {
        if (scale.isBetter(precedents[other].grade, known) &&
            isNowhereWorse(system, readings, precedents[other].readings))
            return Contradiction{WorseThanInferior, index, other};
    }
    return std::nullopt;
}

} // namespace

Agreement heldOutAgreement(const System& system, std::span<const Precedent> precedents,
                           const Learning& learning) {
    return agreementOf(system, precedents, learning.isOfStandards(),
                       [&](int index, const Profile&) { return learning.heldOutLevels[index]; });
}

Agreement weightedMeanAgreement(const System& system, std::span<const Precedent> precedents,
                                const Learning& learning) {
    return agreementOf(system, precedents, learning.isOfStandards(), [&](int index, const Profile& profile) {
        return learning.isOfStandards() ? learning.heldOutMeans[index] : profile.mean;
    });
}

Influence learntInfluence(const System& system, std::span<const Precedent> precedents,
                          const Ensemble& ensemble) {
    constexpr std::size_t mostPoints = 200;
    constexpr double nudge = 0.02;
    stable::Predictor predictor(system, ensemble);
    std::vector<double> slopes(ensemble.front().network.shape.inputs, 1e-12);
    std::vector<double> nodes;
    for (std::size_t index = 0; index < precedents.size(); index += 1 + precedents.size() / mostPoints) {
        stable::fuzzyLayer(system, predictor.teaching(),
                           profileOf(system, precedents[index].readings)->levels, nodes);
        // A row for each node, nudged, and then the precedent itself.
        neural::Matrix nudged;
        for (int node = 0; node <= std::ssize(nodes); ++node)
            nudged.appendRow(nodes);
        for (int node = 0; node < std::ssize(nodes); ++node)
            nudged(node, node) += nodes[node] > 0 ? -nudge : nudge;
        const std::vector<double> levels = predictor.levelsOfNodes(nudged);
        for (std::size_t node = 0; node < nodes.size(); ++node)
            slopes[node] += std::abs(levels[node] - levels.back());
    }
    const double total = std::accumulate(slopes.begin(), slopes.end(), 0.0);
    Influence influence{{}, slopes.end()[-2] / total, slopes.back() / total};
    if (system.scale.best == BestEnd::First)
        std::swap(influence.worst, influence.best);
    for (auto slope = slopes.begin(); const Indicator& indicator : system.indicators)
        influence.indicators.push_back(indicator.weight > 0 ? *slope++ / total : 0);
    return influence;
}

std::vector<Contradiction> findContradictions(const System& system, std::span<const Precedent> precedents) {
    std::vector<Contradiction> found;
    for (int index = 0; index < std::ssize(precedents); ++index) {
        if (const std::optional<Contradiction> contradiction = contradictionOf(system, precedents, index))
            found.push_back(*contradiction);
    }
    return found;
}

} // namespace fuzzy::precedents
