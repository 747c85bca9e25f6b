// Resilient backpropagation with the constants of MATLAB's trainrp. A weight whose gradient has just changed
// sign rests for an epoch (iRprop−).

#include "neural/trainers/trainer.h"

#include <algorithm>
#include <cmath>

namespace neural {
namespace {

class Rprop final : public Trainer {
public:
    explicit Rprop(Objective& objective)
        : objective_(objective), sizes_(Vector::Constant(objective.weightCount(), firstSize)),
          previous_(Vector::Zero(objective.weightCount())) {}

    std::optional<double> step(Vector& weights) override {
        if (gradient_.size() == 0)
            objective_.gradient(weights, gradient_);
        for (int index = 0; index < weights.size(); ++index) {
            const double agreement = gradient_[index] * previous_[index];
            if (agreement != 0)
                sizes_[index] =
                    std::clamp(sizes_[index] * (agreement > 0 ? growth : shrinkage), leastSize, greatestSize);
            previous_[index] = agreement < 0 ? 0 : gradient_[index];
            if (previous_[index] != 0)
                weights[index] -= std::copysign(sizes_[index], previous_[index]);
        }
        objective_.project(weights);
        return objective_.gradient(weights, gradient_);
    }

private:
    static constexpr double firstSize = 0.07;
    static constexpr double growth = 1.2;
    static constexpr double shrinkage = 0.5;
    static constexpr double leastSize = 1e-12;
    static constexpr double greatestSize = 50;

    Objective& objective_;
    Vector sizes_, previous_, gradient_;
};

} // namespace

std::unique_ptr<Trainer> makeRprop(Objective& objective) {
    return std::make_unique<Rprop>(objective);
}

} // namespace neural
