#include "neural/fitting/ladder.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace neural {
namespace {

constexpr int mostBayesianWeights = 480;
constexpr int curvatureRows = 8192;
constexpr double mostWorkForRung = 4e11;

Plan decayedPlan(const Job& job, const Dataset& data, const std::vector<int>& hidden, double decay) {
    Plan plan = planOf(job.recipe, data, hidden, Algorithm::Lbfgs, hidden.empty() ? 60 : 300);
    plan.options.decay = decay / data.size() / data.targets.columns();
    // Classes that are told apart without error still gain from smaller weights.
    plan.options.goalMse = job.recipe.goalMse.value_or(job.task.classification ? -1 : 0);
    return plan;
}

// Bayesian regularisation where it serves, and otherwise a few fixed decays in proportion to the least error
// so far, which stands for the noise.
std::vector<Plan> plansFor(const Job& job, const Dataset& data, const std::vector<int>& hidden,
                           double leastError) {
    std::vector<Plan> plans;
    Plan bayesian =
        planOf(job.recipe, data, hidden, Algorithm::BayesianRegularisation, hidden.empty() ? 30 : 100);
    bayesian.options.byRelevance = true;
    bayesian.options.curvatureRows = curvatureRows;
    if (!job.task.classification && bayesian.shape.weightCount() <= mostBayesianWeights)
        plans.push_back(bayesian);
    if (hidden.empty()) {
        // The last leaves nothing but the mean.
        for (const double decay : {0.1, 1.0, 4.0, 20.0, 1e3 * data.size()})
            plans.push_back(decayedPlan(job, data, hidden, decay));
    } else if (plans.empty()) {
        for (const double factor : {2, 20, 150})
            plans.push_back(decayedPlan(job, data, hidden, factor * std::max(leastError, 1e-6)));
    }
    return plans;
}

class Ladder {
public:
    Ladder(const Job& job, const Dataset& data, const Validation& validation)
        : job_(job), data_(data), validation_(validation) {
        climb({});
    }

    // Does nothing if the rows are too few for so many units, or the work is too much.
    void climb(const std::vector<int>& hidden) {
        const std::vector<Plan> plans = plansFor(job_, data_, hidden, leastError);
        const int units = std::accumulate(hidden.begin(), hidden.end(), 0);
        const double work = workOf(plans[0], validation_.learningRows()) * static_cast<double>(plans.size()) *
                            2 * validation_.foldCount();
        if (!hidden.empty() &&
            (units * units > 4 * validation_.learningRows() || work > mostWorkForRung || job_.isCancelled()))
            return;
        for (Candidate& candidate : tryTwice(validation_, plans)) {
            leastError = std::min(leastError, candidate.error());
            candidates.push_back(std::move(candidate));
        }
    }

    std::vector<Candidate> candidates;
    double leastError = HUGE_VAL;

private:
    const Job& job_;
    const Dataset& data_;
    const Validation& validation_;
};

} // namespace

std::vector<Candidate> climbLadder(const Job& job, const Dataset& data, const Validation& validation) {
    constexpr double clearGain = 0.97;
    Ladder ladder(job, data, validation);
    const double straightError = ladder.leastError;
    for (const std::vector<int>& hidden : {std::vector{4}, {14}, {7, 5}, {7, 5, 4}})
        ladder.climb(hidden);
    if (ladder.leastError < clearGain * straightError) {
        for (const std::vector<int>& hidden : {std::vector{16, 12}, {16, 16, 16}, {48, 32}})
            ladder.climb(hidden);
    }
    return std::move(ladder.candidates);
}

double probe(const Job& job, const Dataset& data, const Validation& validation) {
    Ladder ladder(job, data, validation);
    ladder.climb({6, 4});
    return ladder.leastError;
}

double workOf(const Plan& plan, int rows) {
    const double weights = plan.shape.weightCount();
    const double gradient = 8.0 * rows * weights;
    if (plan.options.algorithm == Algorithm::Lbfgs)
        return plan.options.maxEpochs * (gradient + 1000 * weights);
    const double curvature = weights * weights * (0.4 * std::min(rows, plan.options.curvatureRows) + weights);
    return plan.options.maxEpochs * (2 * gradient + curvature);
}

} // namespace neural
