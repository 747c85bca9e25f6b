#include "neural/fitting/ladder.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <sstream>

namespace neural {
inline double tune(const char* name, double value) {
    const char* text = std::getenv(name);
    return text ? std::atof(text) : value;
}
namespace {

constexpr int mostWeightsForBayesian = 600;

} // namespace

double workOf(const Plan& plan, int rows) {
    const double weights = plan.shape.weightCount();
    const double gradient = 8.0 * rows * weights;
    if (plan.options.algorithm == Algorithm::Lbfgs)
        return plan.options.maxEpochs * (gradient + 1000 * weights);
    return plan.options.maxEpochs *
           (gradient + weights * weights * (0.5 * std::min(rows, plan.options.curvatureRows) + weights));
}

std::vector<Plan> plansFor(const Job& job, const Dataset& data, const Validation& validation,
                           const std::vector<int>& hidden) {
    std::vector<Plan> plans;
    Plan bayesian = planOf(job.recipe, data, hidden, Algorithm::BayesianRegularisation,
                           hidden.empty() ? 30 : tune("EPOCHS", 100));
    bayesian.options.byRelevance = tune("ARD", 1);
    bayesian.options.curvatureRows = tune("CROWS", 8192);
    const bool isBayesian =
        !job.task.classification && bayesian.shape.weightCount() <= mostWeightsForBayesian;
    if (isBayesian)
        plans.push_back(bayesian);
    if (!isBayesian || hidden.empty()) {
        for (const double decay :
             hidden.empty() ? std::vector{0.1, 1.0, 4.0, 16.0, 100.0, 1e4} : std::vector{0.03, 0.3, 3.0}) {
            Plan& plan = plans.emplace_back(
                planOf(job.recipe, data, hidden, Algorithm::Lbfgs, hidden.empty() ? 100 : 300));
            plan.options.decay = decay / data.size() / data.targets.columns();
        }
    }
    (void)validation;
    return plans;
}

std::vector<Trial> climbLadder(const Job& job, const Dataset& data, const Validation& validation) {
    std::vector<std::vector<int>> rungs{{}};
    std::istringstream text(std::getenv("LADDER") ? std::getenv("LADDER") : "3 8 8,5 12,8 16,12");
    for (std::string word; text >> word;) {
        int a = 0, b = 0, c = 0;
        std::sscanf(word.c_str(), "%d,%d,%d", &a, &b, &c);
        rungs.push_back(c ? std::vector{a, b, c} : b ? std::vector{a, b} : std::vector{a});
    }
    std::vector<Trial> trials;
    double least = HUGE_VAL;
    int misses = 0;
    for (const std::vector<int>& hidden : rungs) {
        ++misses;
        for (Trial& trial : validation.run(plansFor(job, data, validation, hidden))) {
            if (tune("V", 0))
                std::printf("  W%d d%g: %.5f\n", trial.plan.shape.weightCount(),
                            trial.plan.options.decay * data.size(), std::sqrt(trial.error));
            if (trial.error < least * 0.99)
                misses = 0;
            least = std::min(least, trial.error);
            trials.push_back(std::move(trial));
        }
        if (misses == tune("MISSES", 2) || job.isCancelled())
            break;
    }
    return trials;
}

} // namespace neural
