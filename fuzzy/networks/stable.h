#pragma once

#include "fuzzy/networks/method.h"
#include "fuzzy/networks/samples.h"
#include "fuzzy/networks/training_set.h"
#include "neural/propagation.h"

// The default method: a fixed fuzzy layer of levels, then monotone BP networks that are averaged and
// calibrated on the standards.
namespace fuzzy::stable {

constexpr int networks = 4;
constexpr int hiddenUnits = 4;
constexpr neural::TrainingOptions training{.maxEpochs = 2000, .goalMse = 1e-12, .monotone = true};
// Hidden units that start this near to the middle of tansig are all but straight, and quickly learn a mean.
constexpr double straightReach = 1e-3;

// Levels 0.5…n + 0.5 as −1…1.
double scaled(double level, const Scale& scale);
// The scaled level of each indicator that has weight, then the least (AND) and the greatest (OR).
void fuzzyLayer(const System& system, const Teaching& teaching, std::span<const double> levels,
                std::vector<double>& nodes);

neural::Shape shape(const System& system, int hidden = hiddenUnits);
// The interpolated samples and then the mixed ones, each with the taught or the weighted mean as its target.
TrainingSet trainingSet(const System& system, const Teaching& teaching, const Samples& samples, int mixed,
                        neural::Random& random);
// The hidden units' sums start within about ±reach.
neural::Network start(const neural::Shape& shape, double reach, neural::Random& random);

class Predictor {
public:
    Predictor(const System& system, std::span<const TrainedNetwork> ensemble);

    const Teaching& teaching() const { return ensemble_.front().teaching; }
    // `levels` has one for each indicator.
    double level(std::span<const double> levels);
    // For each row of the fuzzy layer's nodes.
    std::vector<double> levelsOfNodes(const neural::Matrix& nodes);

private:
    std::vector<double> meanOutputs(const neural::Matrix& nodes);

    const System& system_;
    std::span<const TrainedNetwork> ensemble_;
    neural::Propagation propagation_;
    std::vector<double> diagonal_; // the mean output with every indicator at one level, at even steps
};

} // namespace fuzzy::stable
