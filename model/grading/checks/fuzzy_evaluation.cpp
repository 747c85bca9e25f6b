#include "fuzzy/verdicts/clustering.h"
#include "model/grading/checks/cross_check.h"
#include "model/tr.h"

namespace model {
namespace {

Finding judge(const fuzzy::System& system, const fuzzy::Readings& readings, const fuzzy::Profile& profile) {
    const auto membership = [&](int index) {
        const std::optional<fuzzy::Reading>& reading = readings[index];
        const double* shares = reading && !reading->shares.empty() ? reading->shares.data() : nullptr;
        return [shares, level = std::clamp<double>(profile.levels[index], 1, system.scale.grades)](
                   int grade) { return shares ? shares[grade - 1] : fuzzy::triangle(level, grade, 1); };
    };
    auto [degrees, grade] = cluster(system, system.fuzzyOperator, membership);
    return {.grade = grade, .degrees = std::move(degrees)};
}

CrossCheck::Words words(const fuzzy::System& system) {
    const QString symbol = symbolOf(system.fuzzyOperator);
    return {Tr::tr("Fuzzy"), Tr::tr("Fuzzy evaluation"),
            Tr::tr("Fuzzy comprehensive evaluation, %1").arg(symbol),
            Tr::tr("Fuzzy comprehensive evaluation joins the weights and the memberships $μ_{ij}$ by the "
                   "operator %1, and takes the grade $j$ with the greatest result:")
                .arg(symbol),
            R"(μ_{ij} = \max \paren{0, 1 - \abs{l_i - j}})"};
}

} // namespace

CrossCheck fuzzyEvaluation() {
    return {.key = "fuzzy",
            .degreesKey = "memberships",
            .method = fuzzy::Method::Fuzzy,
            .words = words,
            .prepare = [](auto&, auto&) -> Judge { return judge; }};
}

} // namespace model
