#include "fuzzy/networks/method.h"

#include "base/parallel.h"
#include "fuzzy/networks/published.h"
#include "fuzzy/networks/stable.h"
#include "neural/random.h"

namespace fuzzy {

neural::Shape networkShape(const System& system, const MethodOptions& options) {
    return options.method == Method::Stable ? stable::shape(system)
                                            : published::shape(system, options.published);
}

neural::TrainingOptions trainingOptions(const MethodOptions& options) {
    return options.method == Method::Stable ? stable::training : options.published.training;
}

Ensemble trainEnsemble(const System& system, const MethodOptions& options, int threads,
                       const neural::TrainingMonitor& monitor, const Teaching& teaching) {
    const bool isStable = options.method == Method::Stable;
    const Samples samples = interpolateSamples(system, options.steps);
    const neural::Shape shape = networkShape(system, options);
    neural::Random mixing(options.seed);
    const TrainingSet set =
        isStable ? stable::trainingSet(system, teaching, samples, 300 + 12 * shape.inputs, mixing)
                 : published::trainingSet(samples);
    const int count = isStable ? stable::networks : published::seeds;

    const auto tellDone = monitor.counter(count);
    Ensemble ensemble(count);
    base::parallelFor(count, threads, [&](int index) {
        if (index > 0 && monitor.stop.stop_requested())
            return;
        neural::Random random(options.seed, index + 1);
        auto& [network, summary, taught] = ensemble[index];
        taught = teaching;
        network = isStable ? stable::start(shape, stable::straightReach, random)
                           : neural::randomNetwork(shape, random);
        summary = neural::train(network, set.learning, set.check, trainingOptions(options), random,
                                monitor.inner(index == 0));
        if (index > 0)
            summary.history.clear();
        tellDone();
    });
    std::erase_if(ensemble, [](const TrainedNetwork& trained) { return trained.network.weights.empty(); });
    if (std::ssize(ensemble) < count)
        ensemble.front().summary.stopped = neural::StopReason::Cancelled;
    return ensemble;
}

} // namespace fuzzy
