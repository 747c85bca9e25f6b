#pragma once

#include "fuzzy/networks/published.h"
#include "fuzzy/networks/stable.h"
#include "fuzzy/verdicts/profile.h"

#include <functional>
#include <variant>

namespace fuzzy {

// How the answer varies between networks of different seeds.
struct Spread {
    double lowest = 0;
    double highest = 0;
    int agreeing = 0; // seeds that give the same grade
    int seeds = 0;
};

struct Verdict {
    double level = 0;
    int grade = 0;
    std::optional<int> borderlineGrade;
    std::optional<int> vetoedBy; // the indicator that set the result
    bool atBest = false;         // a veto's value is missing
    std::optional<Spread> spread;
    double networkLevel = 0; // these two are before vetoes
    int networkGrade = 0;
};

// What objects are ranked by, the least first: the grade and the level to three decimals, from the best end.
struct Standing {
    std::int16_t place = 0;
    std::int16_t thousandths = 0;

    auto operator<=>(const Standing&) const = default;
};

Standing standingOf(const Verdict& verdict, const Scale& scale);

// A network's level, kept between those of the best and the worst indicator.
double withinProfile(double level, const Scale& scale, const Profile& profile);
// From such a level, before it is kept so.
Verdict verdictAt(double level, const System& system, const Readings& readings, const Profile& profile);
// The best that an object's vetoes allow.
Verdict bestAllowed(const System& system, const Readings& readings);

// Gives an object its level without a network.
using Formula = std::function<double(const Readings&, const Profile&)>;

// Holds scratch space, so each thread needs its own.
class Grader {
public:
    // Published results always have their spread.
    Grader(const System& system, Method method, const Ensemble& ensemble, bool withSpread = false);
    Grader(const System& system, Formula formula) : system_(system), predictor_(std::move(formula)) {}

    const System& system() const { return system_; }

    // Nothing if under half of the weight is present.
    std::optional<Verdict> grade(const Readings& readings);
    // The same for several objects, which is quicker. `profiles` has the profileOf() each.
    std::vector<std::optional<Verdict>> grade(std::span<const Readings> objects,
                                              std::span<const std::optional<Profile>> profiles);

private:
    using Predictor = std::variant<stable::Predictor, published::Predictor, Formula>;

    const System& system_;
    Predictor predictor_;
    std::vector<stable::Predictor> singles_; // one for each network, if the spread is wanted
};

} // namespace fuzzy
