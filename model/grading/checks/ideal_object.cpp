// The methods that measure each object against the best values of all.
#include "fuzzy/verdicts/ideals.h"
#include "fuzzy/weights/data_weights.h"
#include "model/grading/checks/cross_check.h"
#include "model/tr.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace model {
namespace {

using Index = double (fuzzy::Ideals::*)(std::span<const double>) const;

std::vector<double> meritsOf(const fuzzy::System& system, const fuzzy::Readings& readings) {
    std::vector<double> merits;
    for (const auto& [indicator, reading] : std::views::zip(system.indicators, readings))
        merits.push_back(reading ? meritOf(indicator.standard, system.scale, *reading) : std::nan(""));
    return merits;
}

// An object has the level at which the standards themselves have its index. The end grades reach on evenly to
// the ideals, so that objects beyond the standards keep their order. Where many levels have an index, it has
// the one nearest to its weighted mean.
template <Index index>
Judge prepare(const fuzzy::System& system, const Population& population) {
    constexpr int stepsPerGrade = 256;
    fuzzy::Ideals ideals(system.indicators | std::views::transform(&fuzzy::Indicator::weight) |
                         std::ranges::to<std::vector>());
    for (int object = 0; object < population.size; ++object) {
        if (const fuzzy::Readings readings = population.readings(object); profileOf(system, readings))
            ideals.include(meritsOf(system, readings));
    }
    std::vector<double> diagonal; // negated, so that it rises from the best end
    for (int step = 0; step <= system.scale.grades * stepsPerGrade; ++step) {
        const double level = system.scale.fromBest(0.5 + static_cast<double>(step) / stepsPerGrade);
        fuzzy::Readings readings;
        for (const fuzzy::Indicator& each : system.indicators)
            readings.push_back(fuzzy::Reading{.level = level, .value = each.standard.valueAt(level)});
        diagonal.push_back(-(ideals.*index)(meritsOf(system, readings)));
    }
    const auto stretch = [&](const auto& end, double merit) {
        const double ideal = -(ideals.*index)(std::vector(system.size(), merit));
        for (int step = 0; step < stepsPerGrade; ++step)
            end[step] = std::lerp(ideal, end[stepsPerGrade], static_cast<double>(step) / stepsPerGrade);
    };
    stretch(diagonal.begin(), HUGE_VAL);
    stretch(diagonal.rbegin(), -HUGE_VAL);
    return [ideals, diagonal](const fuzzy::System& own, const fuzzy::Readings& readings,
                              const fuzzy::Profile& profile) {
        const auto placeOf = [&](double negated) {
            const auto above = std::ranges::upper_bound(diagonal, negated);
            const double part = above == diagonal.begin() ? 1
                                : above == diagonal.end() ? 0
                                                          : (negated - above[-1]) / (*above - above[-1]);
            return 0.5 + (static_cast<double>(above - 1 - diagonal.begin()) + part) / stepsPerGrade;
        };
        const double negated = std::clamp(-(ideals.*index)(meritsOf(own, readings)), diagonal.front(),
                                          std::max(diagonal.front(), diagonal.back()));
        const double level = own.scale.fromBest(std::min(
            std::max(own.scale.fromBest(profile.mean), placeOf(negated - 1e-12)), placeOf(negated + 1e-12)));
        return Finding{profile.gradeAt(level, own.scale), level};
    };
}

CrossCheck::Words topsisWords(const fuzzy::System& /*system*/) {
    return {
        .name = Tr::tr("TOPSIS"),
        .explanation = Tr::tr("TOPSIS scales each indicator to $z_i$, from 0 for the worst value among the "
                              "objects to 1 for the best. An object's closeness $C$ follows from its "
                              "distances $D_b$ and $D_w$ to the best and the worst values:"),
        .equation =
            R"(D_b = \sqrt{\sum{i}{}{w_i^2 \paren{1 - z_i}^2}}, \quad D_w = \sqrt{\sum{i}{}{w_i^2 z_i^2}}, \quad C = \frac{D_w}{D_b + D_w})"};
}

CrossCheck::Words greyWords(const fuzzy::System& /*system*/) {
    return {.name = Tr::tr("Grey relational analysis"),
            .explanation =
                Tr::tr("Grey relational analysis scales each indicator to $z_i$, from 0 for the worst value "
                       "among the objects to 1 for the best. With the best values as the reference series "
                       "and the distinguishing coefficient 0.5, an object has the relational degree"),
            .equation = R"(γ = \sum{i}{}{w_i \frac{0.5}{\paren{1 - z_i} + 0.5}})"};
}

} // namespace

CrossCheck topsis() {
    return {.key = "topsis",
            .hasLevel = true,
            .isRelative = true,
            .method = fuzzy::Method::Topsis,
            .words = topsisWords,
            .prepare = prepare<&fuzzy::Ideals::closeness>};
}

CrossCheck greyRelation() {
    return {.key = "grey_relational",
            .hasLevel = true,
            .isRelative = true,
            .method = fuzzy::Method::Grey,
            .words = greyWords,
            .prepare = prepare<&fuzzy::Ideals::relation>};
}

} // namespace model
