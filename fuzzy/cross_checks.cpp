#include "fuzzy/cross_checks.h"

#include "fuzzy/profile.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fuzzy {
namespace {

double triangle(double level, int grade, double halfWidth) {
    return std::max(0.0, 1 - std::abs(level - grade) / halfWidth);
}

// `degree(indicator, grade)` is joined with the weights.
CrossChecks::Clustering cluster(const System& system, Operator join, const auto& degree) {
    const Scale& scale = system.scale;
    const bool multiplies = join == Operator::ProductSum || join == Operator::ProductMax;
    const bool adds = join == Operator::ProductSum || join == Operator::MinBoundedSum;
    CrossChecks::Clustering result{std::vector<double>(scale.grades), scale.fromBest(1)};
    for (int place = 1; place <= scale.grades; ++place) {
        const int grade = scale.fromBest(place);
        double& joined = result.degrees[grade - 1];
        for (int index = 0; index < system.size(); ++index) {
            const double weight = system.indicators[index].weight;
            const double term =
                multiplies ? weight * degree(index, grade) : std::min(weight, degree(index, grade));
            joined = adds ? joined + term : std::max(joined, term);
        }
        if (const double largest = result.degrees[result.grade - 1];
            joined > largest && !nearlyEqual(joined, largest))
            result.grade = grade;
    }
    if (join != Operator::ProductSum) {
        const double total = std::accumulate(result.degrees.begin(), result.degrees.end(), 0.0);
        for (double& each : result.degrees)
            each /= total;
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
                       cluster(system, system.fuzzyOperator, membership),
                       cluster(system, Operator::ProductSum, whitening), profile->worstGrade};
}

} // namespace fuzzy
