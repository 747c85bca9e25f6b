#include "fuzzy/verdicts/grader.h"

#include <algorithm>
#include <cmath>

namespace fuzzy {
namespace {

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

Verdict settle(double level, const System& system, const Readings& readings, const Profile& profile) {
    const int grade = profile.gradeAt(level, system.scale);
    Verdict verdict{.level = level, .grade = grade, .networkLevel = level, .networkGrade = grade};
    applyVetoes(system, readings, verdict);
    verdict.borderlineGrade = system.scale.borderlineGrade(verdict.level, verdict.grade);
    return verdict;
}

Spread spreadOf(const std::vector<Verdict>& verdicts, int grade) {
    const auto [lowest, highest] = std::ranges::minmax_element(verdicts, {}, &Verdict::level);
    return {lowest->level, highest->level,
            static_cast<int>(std::ranges::count(verdicts, grade, &Verdict::grade)),
            static_cast<int>(verdicts.size())};
}

std::vector<double> membershipsOf(const System& system, const Readings& readings, const Profile& profile) {
    std::vector<double> memberships(system.size());
    for (int index = 0; index < system.size(); ++index) {
        const std::optional<Reading>& reading = readings[index];
        memberships[index] =
            reading ? reading->membership : system.indicators[index].standard.membershipAt(profile.mean);
    }
    return memberships;
}

} // namespace

Standing standingOf(const Verdict& verdict, const Scale& scale) {
    return {static_cast<std::int16_t>(scale.fromBest(verdict.grade)),
            static_cast<std::int16_t>(std::lrint(1000 * scale.fromBest(verdict.level)))};
}

double withinProfile(double level, const Scale& scale, const Profile& profile) {
    // Ratings often average to a bound exactly. The network's last digits must not pick the side.
    constexpr double networkPrecision = 5e-4;
    if (const double bound = scale.nearestBound(level); std::abs(level - bound) < networkPrecision)
        level = bound;
    return std::clamp(level, std::min(profile.bestLevel, profile.worstLevel),
                      std::max(profile.bestLevel, profile.worstLevel));
}

Verdict bestAllowed(const System& system, const Readings& readings) {
    Verdict allowed{system.scale.fromBest(0.5), system.scale.fromBest(1)};
    applyVetoes(system, readings, allowed);
    return allowed;
}

Verdict verdictAt(double level, const System& system, const Readings& readings, const Profile& profile) {
    return settle(withinProfile(level, system.scale, profile), system, readings, profile);
}

Grader::Grader(const System& system, Method method, const Ensemble& ensemble, bool withSpread)
    : system_(system),
      predictor_(method == Method::Stable ? Predictor(stable::Predictor(system, ensemble))
                                          : Predictor(published::Predictor(system, ensemble))) {
    if (method == Method::Stable && withSpread) {
        for (const TrainedNetwork& single : ensemble)
            singles_.emplace_back(system, std::span(&single, 1));
    }
}

std::optional<Verdict> Grader::grade(const Readings& readings) {
    const std::optional<Profile> profile = profileOf(system_, readings);
    return grade({&readings, 1}, {&profile, 1}).front();
}

std::vector<std::optional<Verdict>> Grader::grade(std::span<const Readings> objects,
                                                  std::span<const std::optional<Profile>> profiles) {
    std::vector<std::optional<Verdict>> verdicts(objects.size());
    if (const auto* formula = std::get_if<Formula>(&predictor_)) {
        for (auto&& [verdict, readings, profile] : std::views::zip(verdicts, objects, profiles)) {
            if (profile)
                verdict = settle((*formula)(readings, *profile), system_, readings, *profile);
        }
        return verdicts;
    }
    auto* const averaged = std::get_if<stable::Predictor>(&predictor_);
    neural::Matrix inputs;
    std::vector<double> row;
    for (const auto& [readings, profile] : std::views::zip(objects, profiles)) {
        if (profile && averaged)
            stable::fuzzyLayer(system_, averaged->teaching(), profile->levels, row);
        if (profile)
            inputs.appendRow(averaged ? row : row = membershipsOf(system_, readings, *profile));
    }
    auto bySeed = averaged ? std::vector<std::vector<double>>()
                           : std::get<published::Predictor>(predictor_).levels(inputs);
    for (stable::Predictor& single : singles_)
        bySeed.push_back(single.levelsOfNodes(inputs));
    const std::vector<double> levels = averaged ? averaged->levelsOfNodes(inputs) : bySeed.front();

    const auto judge = averaged ? verdictAt : settle;
    for (std::size_t object = 0, next = 0; object < objects.size(); ++object) {
        if (!profiles[object])
            continue;
        Verdict& verdict =
            verdicts[object].emplace(judge(levels[next], system_, objects[object], *profiles[object]));
        std::vector<Verdict> ofSeeds(bySeed.size());
        for (std::size_t seed = 0; seed < bySeed.size(); ++seed)
            ofSeeds[seed] = judge(bySeed[seed][next], system_, objects[object], *profiles[object]);
        if (!ofSeeds.empty())
            verdict.spread = spreadOf(ofSeeds, verdict.grade);
        ++next;
    }
    return verdicts;
}

} // namespace fuzzy
