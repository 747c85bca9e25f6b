#include "model/grading/checks/cross_check.h"

#include <algorithm>
#include <array>

namespace model {

// They have files of their own.
CrossCheck expertScoring();
CrossCheck fuzzyEvaluation();
CrossCheck greyClustering();
CrossCheck greyRelation();
CrossCheck matterElement();
CrossCheck topsis();
CrossCheck worstIndicator();

std::span<const CrossCheck> crossChecks() {
    static const std::array all{expertScoring(), fuzzyEvaluation(), greyClustering(), matterElement(),
                                worstIndicator()};
    static_assert(all.size() <= mostCrossChecks);
    return all;
}

const CrossCheck* statedCheck(fuzzy::Method method) {
    static const std::array relative{greyRelation(), topsis()};
    for (const std::span<const CrossCheck> checks : {crossChecks(), std::span<const CrossCheck>(relative)}) {
        if (const auto found = std::ranges::find(checks, method, &CrossCheck::method); found != checks.end())
            return &*found;
    }
    return nullptr;
}

fuzzy::Formula formulaOf(const Judge& judge, const fuzzy::System& system) {
    return [judge, &system](const fuzzy::Readings& readings, const fuzzy::Profile& profile) {
        constexpr double offBound = 0.01; // a level on a bound has the better grade
        const Finding found = judge(system, readings, profile);
        const fuzzy::Scale& scale = system.scale;
        const double level = found.level ? *found.level : characteristicLevel(found.degrees);
        if (found.degrees.empty() || scale.gradeOf(level) == found.grade)
            return level;
        const int place = scale.fromBest(found.grade);
        return scale.fromBest(
            std::clamp(scale.fromBest(level), place - 0.5 + offBound, place + 0.5 - offBound));
    };
}

double characteristicLevel(std::span<const double> degrees) {
    double sum = 0;
    double total = 0;
    for (int grade = 1; const double degree : degrees) {
        sum += grade++ * degree;
        total += degree;
    }
    return sum / total;
}

} // namespace model
