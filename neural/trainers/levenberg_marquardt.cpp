// Levenberg–Marquardt, MATLAB's trainlm.

#include "neural/trainers/damped_step.h"
#include "neural/trainers/trainer.h"

namespace neural {
namespace {

class LevenbergMarquardt final : public Trainer {
public:
    LevenbergMarquardt(Objective& objective, const TrainingOptions& options)
        : step_(objective, options.curvatureRows), decay_(decayOf(objective.shape(), options.decay)) {}

    std::optional<double> step(Vector& weights) override { return step_.take(weights, decay_); }

private:
    DampedStep step_;
    Vector decay_;
};

} // namespace

std::unique_ptr<Trainer> makeLevenbergMarquardt(Objective& objective, const TrainingOptions& options) {
    return std::make_unique<LevenbergMarquardt>(objective, options);
}

} // namespace neural
