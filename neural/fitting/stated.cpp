// A recipe that names its hidden layers, its trainer or both.

#include "neural/fitting/calibration.h"
#include "neural/fitting/methods.h"
#include "neural/fitting/rows.h"
#include "neural/fitting/validation.h"

#include <cmath>

namespace neural {
namespace {

// MATLAB's default.
constexpr int usualEpochs = 1000;
constexpr int bayesianEpochs = 200;
constexpr int mostWeightsForBayesian = 600;
// With fewer rows for each weight, the learning error says too little about new rows.
constexpr double rowsPerWeightToTrust = 5;

Plan statedPlan(const Recipe& recipe, const Dataset& data, const std::vector<int>& hidden) {
    Plan plan = planOf(recipe, data, hidden, Algorithm::Lbfgs, usualEpochs);
    if (recipe.algorithm != Algorithm::Auto)
        return plan;
    if (plan.shape.weightCount() <= mostWeightsForBayesian)
        return planOf(recipe, data, hidden, Algorithm::BayesianRegularisation,
                      recipe.goalMse ? usualEpochs : bayesianEpochs);
    plan.options.decay = 0.1 / data.size() / data.targets.columns();
    return plan;
}

// Doubles the hidden layers while that lowers the error on held rows.
Plan bestSize(const Job& job, const Dataset& data, const Model& model) {
    constexpr int mostUnits = 16;
    const Validation validation(job, data, model, false);
    std::optional<Trial> best;
    for (int units = 2; units <= mostUnits; units *= 2) {
        const std::vector hidden(std::max<std::size_t>(job.recipe.activations.size(), 1), units);
        Trial trial = std::move(validation.run(std::vector{statedPlan(job.recipe, data, hidden)})[0]);
        if (best && trial.error() >= best->error())
            break;
        best = std::move(trial);
    }
    return best->plan;
}

void calibrateStated(const Job& job, const Plan& plan, const Dataset& data, const Dataset& learning,
                     Model& model) {
    const double rows = data.size();
    const double weights = static_cast<double>(plan.shape.weightCount()) / plan.shape.outputs();
    if (rows >= rowsPerWeightToTrust * weights || job.isCancelled()) {
        // Akaike's final prediction error.
        const double share = std::min(weights / rows, 1 / rowsPerWeightToTrust);
        calibrate(model, votesOf(model.networks, learning.inputs), data.targets,
                  std::sqrt((1 + share) / (1 - share)));
        return;
    }
    const Validation validation(job, data, model, false);
    Votes votes{validation.run({&plan, 1})[0].outputs};
    votes.variances = Matrix(votes.means.rows(), votes.means.columns());
    calibrate(model, votes, validation.heldTargets(), 1);
    // These misses are those of single networks, so they hold the disagreement already.
    for (Margin& margin : model.margins)
        margin = {margin.noise * margin.factor, 1};
}

} // namespace

void fitAsStated(const Job& job, const Dataset& data, const Dataset& check, Model& model) {
    const Recipe& recipe = job.recipe;
    const Dataset learning = scaledFor(model, data, false);
    const Dataset watched = scaledFor(model, check, false);
    const Stopwatch stopwatch;
    const Plan plan =
        recipe.hidden.empty() ? bestSize(job, data, model) : statedPlan(recipe, data, recipe.hidden);
    trainNetworks(job, std::vector(recipe.networks.value_or(1), plan), learning, watched, model);
    model.seconds = stopwatch.seconds();
    calibrateStated(job, plan, data, learning, model);
}

} // namespace neural
