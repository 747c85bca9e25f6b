#include "fuzzy/explain/sensitivity.h"

#include "neural/random.h"

#include <algorithm>

namespace fuzzy {

WeightDraws::WeightDraws(const System& system, const std::optional<precedents::Influence>& learnt,
                         std::uint32_t seed)
    : system_(system), factors_(system.size() + 2, count), spreadsMissing_(!learnt) {
    for (int index = 0; index < system.size(); ++index)
        shares_.push_back(learnt ? learnt->indicators[index] : system.indicators[index].weight);
    shares_.insert(shares_.end(), {learnt ? learnt->worst : 0, learnt ? learnt->best : 0});
    neural::Random random(seed);
    for (int node = 0; node < factors_.rows(); ++node) {
        for (double& factor : factors_.row(node))
            factor = random.uniform(1 - reach, 1 + reach);
    }
}

// The level moves as the mean of the nodes does. Without precedents that is exact, as it is that mean.
void WeightDraws::addStandings(const Readings& readings, const Verdict& verdict,
                               std::vector<Standing>& standings) const {
    const Profile profile = *profileOf(system_, readings);
    std::vector<double> nodes = profile.levels;
    nodes.insert(nodes.end(), {profile.worstLevel, profile.bestLevel});
    std::vector<double> sums(count);
    std::vector<double> totals(count);
    double sum = 0;
    double total = 0;
    for (int node = 0; node < factors_.rows(); ++node) {
        const double share = spreadsMissing_ && node < system_.size() && !readings[node] ? 0 : shares_[node];
        const double level = nodes[node];
        sum += share * level;
        total += share;
        const std::span<const double> factors = factors_.row(node);
        for (int draw = 0; draw < count; ++draw) {
            sums[draw] += share * level * factors[draw];
            totals[draw] += share * factors[draw];
        }
    }
    const Scale& scale = system_.scale;
    const Standing vetoes = standingOf(bestAllowed(system_, readings), scale);
    for (int draw = 0; draw < count; ++draw) {
        const double level =
            withinProfile(verdict.networkLevel + sums[draw] / totals[draw] - sum / total, scale, profile);
        const Standing own = standingOf({level, profile.gradeAt(level, scale)}, scale);
        standings.push_back(
            {std::max(own.place, vetoes.place), std::max(own.thousandths, vetoes.thousandths)});
    }
}

} // namespace fuzzy
