#include "model/grading/robustness.h"

#include "fuzzy/explain/sensitivity.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace model {
namespace {

constexpr int draws = fuzzy::WeightDraws::count;

// The ranks of some objects in one draw, among all that are shown to it.
struct Race {
    std::vector<fuzzy::Standing> runners; // in order
    std::vector<int> ahead;               // for each, how many are ahead of it but not of the runner before

    void meet(fuzzy::Standing rival) { ++ahead[std::ranges::upper_bound(runners, rival) - runners.begin()]; }
    int rankOf(fuzzy::Standing runner) const {
        return 1 + ahead[std::ranges::lower_bound(runners, runner) - runners.begin()];
    }
};

// `objects` are of one period.
std::vector<Robustness> race(const Results& results, const fuzzy::WeightDraws& weights,
                             const std::vector<const ObjectResult*>& objects, const std::stop_token& stop) {
    std::vector<fuzzy::Standing> standings; // object by object
    for (const ObjectResult* result : objects)
        weights.addStandings(results.readings(*result), *result->verdict, standings);
    std::vector<Race> races(draws, {{}, std::vector<int>(objects.size() + 1)});
    for (std::size_t index = 0; index < standings.size(); ++index)
        races[index % draws].runners.push_back(standings[index]);
    for (Race& each : races)
        std::ranges::sort(each.runners);

    std::vector<fuzzy::Standing> rival;
    for (const ObjectResult& result : results.objects) {
        if (!result.verdict || results.period(result) != results.period(*objects.front()) ||
            stop.stop_requested())
            continue;
        rival.clear();
        weights.addStandings(results.readings(result), *result.verdict, rival);
        for (int draw = 0; draw < draws; ++draw)
            races[draw].meet(rival[draw]);
    }
    for (Race& each : races)
        std::partial_sum(each.ahead.begin(), each.ahead.end(), each.ahead.begin());

    std::vector<Robustness> found;
    for (auto standing = standings.begin(); const ObjectResult* result : objects) {
        Robustness& own = found.emplace_back(Robustness{0, 0, result->rank, result->rank});
        for (int draw = 0; draw < draws; ++draw, ++standing) {
            const int rank = races[draw].rankOf(*standing);
            own.gradeKept += standing->place == results.scheme.scale.fromBest(result->verdict->grade) ? 1 : 0;
            own.rankKept += rank == result->rank ? 1 : 0;
            own.bestRank = std::min(own.bestRank, rank);
            own.worstRank = std::max(own.worstRank, rank);
        }
        own.gradeKept /= draws;
        own.rankKept /= draws;
    }
    return found;
}

} // namespace

std::vector<std::optional<Robustness>> robustness(const Results& results, std::span<const int> wanted,
                                                  const std::stop_token& stop) {
    const Trained& trained = *results.trained;
    const fuzzy::System& system = results.scheme.system;
    std::vector<std::optional<Robustness>> found(wanted.size());
    if (trained.method != fuzzy::Method::Stable && trained.method != fuzzy::Method::Weighted)
        return found;
    std::optional<fuzzy::precedents::Influence> learnt;
    if (trained.followsCards())
        learnt = {trained.ensemble.front().teaching.shares};
    if (trained.followsPrecedents())
        learnt =
            fuzzy::precedents::learntInfluence(system, results.scheme.precedents->read, trained.ensemble);
    const fuzzy::WeightDraws weights(system, learnt, results.study.options.seed);

    std::map<int, std::pair<std::vector<std::size_t>, std::vector<const ObjectResult*>>> byPeriod;
    for (std::size_t place = 0; place < wanted.size(); ++place) {
        if (const ObjectResult& result = results.objects[wanted[place]]; result.verdict) {
            byPeriod[results.period(result)].first.push_back(place);
            byPeriod[results.period(result)].second.push_back(&result);
        }
    }
    for (const auto& [period, runners] : byPeriod) {
        for (auto place = runners.first.begin();
             const Robustness& each : race(results, weights, runners.second, stop))
            found[*place++] = each;
    }
    return found;
}

} // namespace model
