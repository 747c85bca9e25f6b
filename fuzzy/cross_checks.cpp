#include "fuzzy/cross_checks.h"

#include "fuzzy/profile.h"

#include <algorithm>
#include <cmath>

namespace fuzzy {
namespace {

double triangle(double level, int grade, double halfWidth) {
    return std::max(0.0, 1 - std::abs(level - grade) / halfWidth);
}

// `degree(indicator, grade)` is summed with the weights.
CrossChecks::Clustering cluster(const System& system, const auto& degree) {
    const Scale& scale = system.scale;
    CrossChecks::Clustering result{std::vector<double>(scale.grades), scale.fromBest(1)};
    for (int place = 1; place <= scale.grades; ++place) {
        const int grade = scale.fromBest(place);
        double& sum = result.degrees[grade - 1];
        for (int index = 0; index < system.size(); ++index)
            sum += system.indicators[index].weight * degree(index, grade);
        if (const double largest = result.degrees[result.grade - 1];
            sum > largest && !nearlyEqual(sum, largest))
            result.grade = grade;
    }
    return result;
}

} // namespace

std::optional<CrossChecks> crossCheck(const System& system, const Readings& readings) {
    const std::optional<Profile> profile = profileOf(system, readings);
    if (!profile)
        return std::nullopt;
    const std::vector<double>& levels = profile->levels;
    const auto membership = [&](int index, int grade) {
        const std::optional<Reading>& reading = readings[index];
        if (reading && !reading->shares.empty())
            return reading->shares[grade - 1];
        return triangle(std::clamp<double>(levels[index], 1, system.scale.grades), grade, 1);
    };
    const auto whitening = [&](int index, int grade) { return triangle(levels[index], grade, 1.5); };
    return CrossChecks{profile->mean, profile->gradeAt(profile->mean, system.scale),
                       cluster(system, membership), cluster(system, whitening), profile->worstGrade};
}

} // namespace fuzzy
