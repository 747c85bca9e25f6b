#pragma once

#include "fuzzy/verdicts/system.h"
#include "neural/training.h"

namespace fuzzy {

// The first two are networks, and the rest are formulas.
enum class Method : std::uint8_t { Stable, Published, Weighted, Fuzzy, Grey, MatterElement, Topsis };

constexpr bool isNetwork(Method method) {
    return method <= Method::Published;
}

// The settings that the paper leaves open. The stable method has none, since its promises rest on them.
struct PublishedOptions {
    std::vector<neural::Layer> hidden{{8, neural::Activation::Logsig}};
    neural::Activation output = neural::Activation::Purelin;
    // The goal is on levels scaled to 0…1.
    neural::TrainingOptions training{.algorithm = neural::Algorithm::SampleMomentum,
                                     .maxEpochs = 5000,
                                     .goalMse = 5e-5,
                                     .rate = 0.2,
                                     .momentum = 0.9};

    bool operator==(const PublishedOptions&) const = default;
};

struct MethodOptions {
    Method method = Method::Stable;
    int steps = 20; // c: the parts into which each step between two standards is cut
    std::uint32_t seed = 1;
    PublishedOptions published;

    bool operator==(const MethodOptions&) const = default;
};

// How judges were found to join the indicators. It shapes the stable method's fuzzy layer, and takes the
// place of the weighted mean as the target. It is empty, or else it has shares.
struct Teaching {
    std::vector<double> shares; // for each indicator; they add up to 1 with these two
    double worst = 0;
    double best = 0;
    std::vector<double> spans; // none, or each grade's share of the way from the best to the worst
    std::vector<double> drags; // none, or what each indicator counts for where the worst is sought
    std::vector<int> criteria; // none, or that of each indicator, if the worst and the best are criteria

    bool isEmpty() const { return shares.empty(); }
    bool operator==(const Teaching&) const = default;
};

struct TrainedNetwork {
    neural::Network network;
    neural::TrainingSummary summary;
    Teaching teaching; // the same for all of an ensemble

    bool operator==(const TrainedNetwork&) const = default;
};

// Stable averages them. Published answers with the first, and the others show its spread over seeds.
using Ensemble = std::vector<TrainedNetwork>;

neural::Shape networkShape(const System& system, const MethodOptions& options);
neural::TrainingOptions trainingOptions(const MethodOptions& options);

// With `threads` 0 it uses every core. The result does not depend on their number.
Ensemble trainEnsemble(const System& system, const MethodOptions& options, int threads = 0,
                       const neural::TrainingMonitor& monitor = {}, const Teaching& teaching = {});

} // namespace fuzzy
