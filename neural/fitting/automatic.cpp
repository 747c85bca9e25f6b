// The recipe that needs no choices: bends, sizes and their mixture are picked by cross-validation, and then
// networks in that mixture learn from all the rows.

#include "neural/fitting/bends.h"
#include "neural/fitting/calibration.h"
#include "neural/fitting/ladder.h"
#include "neural/fitting/methods.h"
#include "neural/fitting/rows.h"

#include <cmath>

namespace neural {
namespace {

// Tries bent inputs, then ever more bent targets. A skewed target's mild bend has the benefit of the doubt,
// and a stronger one must prove itself.
void chooseScalings(const Job& job, const Dataset& data, Model& model) {
    const Model plain = model;
    const auto setInputs = [&](Model& changed, double strength) {
        changed.inputs = plain.inputs;
        bend(changed.inputs, data.inputs, strength);
        if (job.recipe.low == Recipe().low && job.recipe.high == Recipe().high)
            standardise(changed.inputs, data.inputs);
    };
    const auto errorWith = [&](const Model& tried) {
        return probe(job, data, Validation(job, data, tried, job.task.classification));
    };
    std::optional<double> error;
    const auto consider = [&](const Model& changed, double allowance) {
        if (changed == model || job.isCancelled())
            return;
        if (!error)
            error = errorWith(model);
        if (const double changedError = errorWith(changed); changedError < allowance * *error) {
            error = std::min(*error, changedError);
            model = changed;
        }
    };
    setInputs(model, 0);
    Model changed = model;
    setInputs(changed, 1);
    consider(changed, 1);
    for (const auto& [strength, allowance] : {std::pair{0.2, 1.25}, {0.5, 0.6}, {1.0, 0.6}}) {
        changed = model;
        changed.targets = plain.targets;
        if (!job.task.classification)
            bend(changed.targets, data.targets, strength);
        consider(changed, allowance);
    }
}

// As many networks as the work allows, unless the recipe says how many. Cuts the mixture down to them.
std::vector<Plan> finalPlans(const Recipe& recipe, Mixture& mixture, int rows) {
    constexpr int mostRowsToTrainLonger = 3000;
    constexpr double mostWork = 2.5e11;
    const std::size_t leastNetworks = rows > 100'000 ? 4 : 8;
    std::vector<Plan> plans;
    double work = 0;
    for (const Candidate* member : mixture) {
        // An even number keeps two cores busy.
        if (!recipe.networks && work > mostWork && plans.size() >= leastNetworks && plans.size() % 2 == 0)
            break;
        Plan& plan = plans.emplace_back(member->first.plan);
        if (!recipe.maxEpochs && rows <= mostRowsToTrainLonger && plan.options.byRelevance)
            plan.options.maxEpochs *= 2;
        work += workOf(plan, rows);
    }
    mixture.resize(plans.size());
    return plans;
}

} // namespace

void fitAutomatically(const Job& job, const Dataset& data, const Dataset& check, Model& model) {
    constexpr int mostNetworks = 24;
    // The final networks learn from a quarter more rows than those whose misses were seen, and miss by less.
    constexpr double narrowing = 0.92;
    const Stopwatch stopwatch;
    const bool hinged = job.task.classification;
    chooseScalings(job, data, model);
    const Validation validation(job, data, model, hinged);
    const std::vector<Candidate> candidates = climbLadder(job, data, validation);
    Mixture mixture = chooseMixture(candidates, job.recipe.networks.value_or(mostNetworks));
    trainNetworks(job, finalPlans(job.recipe, mixture, data.size()), scaledFor(model, data, hinged),
                  scaledFor(model, check, hinged), model);
    if (model.summary.stopped == StopReason::Cancelled)
        model.networks = mixture[0]->first.networks;
    model.seconds = stopwatch.seconds();
    calibrate(model, votesOf(mixture), validation.heldTargets(), narrowing);
}

} // namespace neural
