#include "neural/training.h"

#include "neural/trainers/trainer.h"

#include <cmath>

namespace neural {
namespace {

// An epoch of Levenberg–Marquardt costs rows × weights², and one of L-BFGS rows × weights.
constexpr int mostWeightsToPreferLm = 200;
constexpr int mostWeightsToAllowLm = 2000;

Algorithm chooseAlgorithm(Algorithm wanted, int weights) {
    if (wanted != Algorithm::Auto && wanted != Algorithm::LevenbergMarquardt)
        return wanted;
    const int most = wanted == Algorithm::Auto ? mostWeightsToPreferLm : mostWeightsToAllowLm;
    return weights <= most ? Algorithm::LevenbergMarquardt : Algorithm::Lbfgs;
}

std::unique_ptr<Trainer> makeTrainer(Algorithm algorithm, Objective& objective,
                                     const TrainingOptions& options, Random& random) {
    switch (algorithm) {
    case Algorithm::SampleDescent:
    case Algorithm::SampleMomentum: return makeSampleMomentum(objective, options, random);
    case Algorithm::BatchDescent:
    case Algorithm::BatchMomentum: return makeBatchMomentum(objective, options);
    case Algorithm::Rprop:
    case Algorithm::Lbfgs: return makeLbfgs(objective);
    case Algorithm::Auto:
    case Algorithm::BayesianRegularisation:
    case Algorithm::LevenbergMarquardt: break;
    }
    return makeLevenbergMarquardt(objective);
}

} // namespace

TrainingSummary train(Network& network, const Dataset& learning, const Dataset& check,
                      const TrainingOptions& options, Random& random, const TrainingMonitor& monitor) {
    Objective objective(network.shape, learning, options.monotone);
    Objective checking(network.shape, check, options.monotone);
    TrainingSummary summary{.algorithm = chooseAlgorithm(options.algorithm, objective.weightCount())};
    const auto trainer = makeTrainer(summary.algorithm, objective, options, random);

    const std::span kept(network.weights);
    Vector weights = asVector(kept);
    objective.project(weights);

    const auto record = [&](double learningMse) {
        const EpochError error{learningMse, checking.mse(weights)};
        if (summary.history.empty() || learningMse < summary.error.learningMse) {
            summary.error = error;
            asVector(kept) = weights;
        }
        summary.history.push_back(error);
        if (monitor.onEpoch)
            monitor.onEpoch(error);
    };
    const auto run = [&] {
        record(objective.mse(weights));
        while (summary.error.learningMse > options.goalMse) {
            if (monitor.stop.stop_requested())
                return StopReason::Cancelled;
            if (summary.epochs == options.maxEpochs)
                return StopReason::Epochs;
            const std::optional<double> mse = trainer->step(weights);
            if (!mse)
                return StopReason::Stalled;
            if (!std::isfinite(*mse))
                return StopReason::Diverged;
            ++summary.epochs;
            record(*mse);
        }
        return StopReason::Goal;
    };
    summary.stopped = run();
    return summary;
}

} // namespace neural
