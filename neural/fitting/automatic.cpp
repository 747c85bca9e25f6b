// The recipe that needs no choices: bends, sizes and their mixture are picked by cross-validation, and then
// networks in that mixture learn from all the rows.

#include "neural/fitting/bends.h"
#include "neural/fitting/calibration.h"
#include "neural/fitting/ladder.h"
#include "neural/fitting/methods.h"
#include "neural/fitting/rows.h"
#include "neural/random.h"

#include <cmath>
#include <cstdio>

namespace neural {
inline double tune(const char* name, double value) {
    const char* text = std::getenv(name);
    return text ? std::atof(text) : value;
}
namespace {

// Tries bent inputs, then bent targets, with a small network, and keeps each change that helps.
void chooseScalings(const Job& job, const Dataset& data, Model& model) {
    const Model plain = model;
    const auto finish = [&](Model& changed) {
        if (job.recipe.low == Recipe().low && job.recipe.high == Recipe().high)
            standardise(changed.inputs, data.inputs);
    };
    const auto errorWith = [&](const Model& tried) {
        const Validation validation(job, data, tried, job.task.classification);
        return std::ranges::min(validation.run(plansFor(job, data, validation, {int(tune("PROBE", 5))})), {},
                                &Trial::error)
            .error;
    };
    finish(model);
    std::optional<double> least;
    const auto consider = [&](const Model& changed) {
        if (changed == model || job.isCancelled())
            return;
        if (!least)
            least = errorWith(model);
        const double error = errorWith(changed);
        if (tune("V", 0))
            std::printf("  bend %g: %.5f against %.5f\n", changed.targets[0].bend, std::sqrt(error),
                        std::sqrt(*least));
        if (error < *least * tune("FAVOUR", 1)) {
            least = error;
            model = changed;
        }
    };
    Model changed = plain;
    bend(changed.inputs, data.inputs, 1);
    finish(changed);
    consider(changed);
    for (const double strength : {0.5, 1.0}) {
        changed = model;
        changed.targets = plain.targets;
        if (!job.task.classification)
            bend(changed.targets, data.targets, strength);
        if (changed.targets != plain.targets)
            consider(changed);
    }
}

Votes votesOf(std::span<const Trial* const> members) {
    const Matrix zeros(members[0]->outputs.rows(), members[0]->outputs.columns());
    Votes votes{zeros, zeros};
    const auto count = static_cast<double>(members.size());
    for (int row = 0; row < zeros.rows(); ++row) {
        for (int column = 0; column < zeros.columns(); ++column) {
            for (const Trial* member : members)
                votes.means(row, column) += member->outputs(row, column) / count;
            for (const Trial* member : members)
                votes.variances(row, column) +=
                    std::pow(member->outputs(row, column) - votes.means(row, column), 2) / count;
        }
    }
    return votes;
}

// Caruana's ensemble selection: again and again, adds the trial that most lowers the error of the average.
std::vector<const Trial*> chooseMixture(std::span<const Trial> trials, const Validation& validation,
                                        int count) {
    std::vector<const Trial*> members;
    Matrix mean = trials[0].outputs;
    const auto meanWith = [&](const Trial& trial) {
        const double share = 1 / static_cast<double>(members.size() + 1);
        Matrix result = mean;
        for (int row = 0; row < mean.rows(); ++row) {
            for (int column = 0; column < mean.columns(); ++column)
                result(row, column) = (1 - share) * mean(row, column) + share * trial.outputs(row, column);
        }
        return result;
    };
    while (std::ssize(members) < count) {
        std::vector<double> errors;
        for (const Trial& trial : trials)
            errors.push_back(validation.errorOf(meanWith(trial)));
        const Trial& best = trials[std::ranges::min_element(errors) - errors.begin()];
        mean = meanWith(best);
        members.push_back(&best);
    }
    return members;
}

} // namespace

void fitAutomatically(const Job& job, const Dataset& data, const Dataset& check, Model& model) {
    const Stopwatch stopwatch;
    const bool hinged = job.task.classification;
    chooseScalings(job, data, model);
    const Validation validation(job, data, model, hinged);
    const std::vector<Trial> trials = climbLadder(job, data, validation);
    const std::vector<const Trial*> members =
        chooseMixture(trials, validation, job.recipe.networks.value_or(tune("NETS", 16)));
    std::vector<Plan> plans;
    for (const Trial* member : members)
        plans.push_back(member->plan);
    if (tune("V", 0)) {
        for (auto& plan : plans)
            std::printf("%d ", plan.shape.weightCount());
        std::printf(" chosen at %.2f s\n", stopwatch.seconds());
    }
    // Shuffled, so that the first rows can stand for the curvature of all.
    Random random(job.recipe.seed);
    const Dataset learning = scaledFor(model, pick(data, rowOrder(data.size(), {}, random)), hinged);
    trainNetworks(job, plans, learning, scaledFor(model, check, hinged), model);
    if (model.summary.stopped == StopReason::Cancelled)
        model.networks = members[0]->networks;
    model.seconds = stopwatch.seconds();
    calibrate(model, votesOf(members), validation.heldTargets(), 1);
}

} // namespace neural
