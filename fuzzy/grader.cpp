#include "fuzzy/grader.h"

#include <algorithm>
#include <cmath>

namespace fuzzy {
namespace {

Verdict predict(stable::Predictor& predictor, const System& system, const Readings& /*readings*/,
                const Profile& profile) {
    // Ratings often average to a bound exactly. The network's last digits must not pick the side.
    constexpr double networkPrecision = 5e-4;
    double level = predictor.level(profile.levels);
    if (const double bound = system.scale.nearestBound(level); std::abs(level - bound) < networkPrecision)
        level = bound;
    level = std::clamp(level, std::min(profile.bestLevel, profile.worstLevel),
                       std::max(profile.bestLevel, profile.worstLevel));
    return {level, profile.gradeAt(level, system.scale)};
}

Verdict predict(published::Predictor& predictor, const System& system, const Readings& readings,
                const Profile& profile) {
    std::vector<double> memberships(system.size());
    for (int index = 0; index < system.size(); ++index) {
        const std::optional<Reading>& reading = readings[index];
        memberships[index] =
            reading ? reading->membership : system.indicators[index].standard.membershipAt(profile.mean);
    }
    const std::vector<double> levels = predictor.levels(memberships);
    const int grade = profile.gradeAt(levels.front(), system.scale);
    const auto [lowest, highest] = std::ranges::minmax(levels);
    const auto agreeing = std::ranges::count_if(
        levels, [&](double level) { return profile.gradeAt(level, system.scale) == grade; });
    return {.level = levels.front(),
            .grade = grade,
            .spread = Spread{lowest, highest, static_cast<int>(agreeing), static_cast<int>(levels.size())}};
}

void applyVetoes(const System& system, const Readings& readings, Verdict& verdict) {
    for (int index = 0; index < system.size(); ++index) {
        const std::optional<Reading>& reading = readings[index];
        if (!system.indicators[index].veto)
            continue;
        if (!reading) {
            verdict.atBest = true;
            continue;
        }
        if (system.scale.isBetter(verdict.level, reading->level)) {
            verdict.level = reading->level;
            verdict.vetoedBy = index;
        }
        if (system.scale.isBetter(verdict.grade, reading->grade)) {
            verdict.grade = reading->grade;
            verdict.vetoedBy = index;
        }
    }
}

} // namespace

Grader::Grader(const System& system, Method method, const Ensemble& ensemble)
    : system_(system),
      predictor_(method == Method::Stable ? Predictor(stable::Predictor(system, ensemble))
                                          : Predictor(published::Predictor(system, ensemble))) {}

std::optional<Verdict> Grader::grade(const Readings& readings) {
    const std::optional<Profile> profile = profileOf(system_, readings);
    if (!profile)
        return std::nullopt;
    Verdict verdict = std::visit(
        [&](auto& predictor) { return predict(predictor, system_, readings, *profile); }, predictor_);
    applyVetoes(system_, readings, verdict);
    verdict.borderlineGrade = system_.scale.borderlineGrade(verdict.level, verdict.grade);
    return verdict;
}

} // namespace fuzzy
