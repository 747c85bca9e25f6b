#include "fuzzy/verdicts/clustering.h"
#include "model/grading/checks/cross_check.h"
#include "model/tr.h"

namespace model {
namespace {

// Below 0 within the range.
double distance(double value, double one, double other) {
    return std::abs(value - (one + other) / 2) - std::abs(one - other) / 2;
}

// `ends` are those of the grades' ranges, in the grades' order.
double correlation(double value, std::span<const double> ends, int grade) {
    const double own = distance(value, ends[grade - 1], ends[grade]);
    if (own > 0)
        return own / (std::min(distance(value, ends.front(), ends.back()), 0.0) - own);
    return own < 0 ? -own / std::abs(ends[grade] - ends[grade - 1]) : 0;
}

Judge prepare(const fuzzy::System& system, const Population& /*population*/) {
    // A row without a direction, and a missing value, are taken in levels. They come last.
    neural::Matrix ends(system.size() + 1, system.scale.grades + 1);
    std::vector<bool> areDirected;
    areDirected.reserve(system.size());
    for (const fuzzy::Indicator& each : system.indicators)
        areDirected.push_back(each.standard.form() != fuzzy::Form::Ratings &&
                              each.standard.form() != fuzzy::Form::TwoSided);
    for (int index = 0; index < ends.rows(); ++index) {
        for (int end = 0; end < ends.columns(); ++end)
            ends(index, end) =
                index < system.size() ? system.indicators[index].standard.valueAt(end + 0.5) : end + 0.5;
    }
    return [ends, areDirected](const fuzzy::System& own, const fuzzy::Readings& readings,
                               const fuzzy::Profile& profile) {
        auto [degrees, grade] = cluster(own, fuzzy::Operator::ProductSum, [&](int index) {
            const bool isValue = areDirected[index] && readings[index] && readings[index]->shares.empty();
            const std::span<const double> row = ends.row(isValue ? index : own.size());
            const double value =
                std::clamp(isValue ? readings[index]->value : profile.levels[index],
                           std::min(row.front(), row.back()), std::max(row.front(), row.back()));
            return [row, value](int each) { return correlation(value, row, each); };
        });
        const auto [least, greatest] = std::ranges::minmax(degrees);
        std::vector<double> raised = degrees;
        for (double& each : raised)
            each -= least;
        return Finding{grade, greatest > least ? characteristicLevel(raised) : grade, std::move(degrees)};
    };
}

CrossCheck::Words words(const fuzzy::System& /*system*/) {
    return {.heading = Tr::tr("Matter-element"),
            .name = Tr::tr("Matter-element extension"),
            .explanation = Tr::tr(
                "Matter-element extension takes the grade $j$ with the greatest weighted sum of the "
                "correlations $K_{ij}$. With $ρ_{ij}$ the distance of a value from the range of grade $j$, "
                "which is negative within it, and $ρ_{ip}$ that from the range of all grades, a value within "
                "a range of the width $d_{ij}$ has $K_{ij} = -ρ_{ij} / d_{ij}$, and one outside it has"),
            .equation = R"(K_{ij} = \frac{ρ_{ij}}{ρ_{ip} - ρ_{ij}})"};
}

} // namespace

CrossCheck matterElement() {
    return {.key = "matter_element",
            .degreesKey = "correlations",
            .hasLevel = true,
            .method = fuzzy::Method::MatterElement,
            .words = words,
            .prepare = prepare};
}

} // namespace model
