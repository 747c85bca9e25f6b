#pragma once

#include "fuzzy/lesson.h"
#include "fuzzy/method.h"
#include "fuzzy/samples.h"
#include "neural/propagation.h"

// The default method: a fixed fuzzy layer of levels, then monotone BP networks that are averaged and
// calibrated on the standards.
namespace fuzzy::stable {

constexpr int networks = 4;
constexpr neural::TrainingOptions training{.maxEpochs = 2000, .goalMse = 1e-12, .monotone = true};

neural::Shape shape(const System& system);
Lesson lesson(const System& system, const Samples& samples, std::uint32_t seed);
neural::Network start(const neural::Shape& shape, neural::Random& random);

class Predictor {
public:
    Predictor(const System& system, const Ensemble& ensemble);

    // `levels` has one for each indicator.
    double level(std::span<const double> levels);

private:
    double meanOutput(std::span<const double> levels);

    const System& system_;
    const Ensemble& ensemble_;
    neural::Propagation propagation_;
    std::vector<double> inputs_;
    std::vector<double> diagonal_; // the mean output with every indicator at one level, at even steps
};

} // namespace fuzzy::stable
