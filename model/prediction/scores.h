#pragma once

#include "model/prediction/fitted.h"
#include "neural/study/metrics.h"

// The figures of a trained study. Each is found for each round, and given as the mean and SD over rounds.
namespace model::prediction {

// Whose answers are scored.
enum class Method : std::uint8_t { Network, Stepwise, Mean, Persistence, Commonest };

std::vector<Method> baselinesOf(const Coding& coding);

// The tests or, where there are none, the rows that were learnt.
std::span<const Round> shownRounds(const Fitted& fitted);

struct RegressionScores {
    neural::Spread rmse, mae, mape, r2, largest;
    neural::Spread coverage; // the share of rows within the network's 90% interval
};

// Of one output or, without one, the mean over all.
RegressionScores scoreRegression(const Fitted& fitted, std::span<const Round> rounds, Method method,
                                 std::optional<int> output = {});

struct ClassScores {
    neural::Spread accuracy;
    std::vector<neural::Spread> classAccuracy; // the share of each class's rows that was recognised
    std::vector<neural::Spread> auc;           // each class against the rest
    neural::Spread meanAuc;
    neural::Matrix confusion; // over all rounds; a row per true class
};

ClassScores scoreClasses(const Fitted& fitted, std::span<const Round> rounds, Method method);

// Over all rounds.
std::vector<neural::RocPoint> rocOf(const Fitted& fitted, std::span<const Round> rounds, int positive);

std::vector<double> measuredIn(const Fitted& fitted, const Round& round, int output);
std::vector<double> answersIn(const Round& round, int output, double Answer::* part);
// The class that the method gives each example.
std::vector<int> classesIn(const Round& round, Method method);

// The network against its best baseline, on the test rows: RMSE, or the share of rows that were wrong.
struct Verdict {
    Method baseline = Method::Stepwise;
    double networkError = 0;
    double baselineError = 0;

    bool isBetter() const { return networkError < 0.98 * baselineError; }
};

// There must be tests. A classifier's verdict covers all outputs.
Verdict verdictOn(const Fitted& fitted, int output);

constexpr auto keys(Method /*tag*/) {
    using enum Method;
    return std::to_array<Key<Method>>({{"network", Network},
                                       {"stepwise", Stepwise},
                                       {"mean", Mean},
                                       {"persistence", Persistence},
                                       {"commonest", Commonest}});
}

} // namespace model::prediction
