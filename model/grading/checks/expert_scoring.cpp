#include "model/grading/checks/cross_check.h"
#include "model/tr.h"

namespace model {
namespace {

Finding judge(const fuzzy::System& system, const fuzzy::Readings& /*readings*/,
              const fuzzy::Profile& profile) {
    return {profile.gradeAt(profile.mean, system.scale), profile.mean};
}

CrossCheck::Words words(const fuzzy::System& /*system*/) {
    return {.heading = Tr::tr("Weighted"),
            .name = Tr::tr("Weighted mean"),
            .explanation = Tr::tr("The weighted mean is that of the levels.")};
}

} // namespace

CrossCheck expertScoring() {
    return {.key = "weighted",
            .hasLevel = true,
            .isTaught = true,
            .method = fuzzy::Method::Weighted,
            .words = words,
            .prepare = [](auto&, auto&) -> Judge { return judge; }};
}

} // namespace model
