// Limited-memory BFGS (two-loop recursion) with a backtracking line search projected onto the bounds.

#include "neural/trainers/step_memory.h"
#include "neural/trainers/trainer.h"

#include <algorithm>

namespace neural {
namespace {

class Lbfgs final : public Trainer {
public:
    Lbfgs(Objective& objective, const TrainingOptions& options)
        : objective_(objective), decay_(decayOf(objective.shape(), options.decay)) {}

    std::optional<double> step(Vector& weights) override {
        if (memory_.isEmpty() || !search(weights)) {
            memory_.clear(); // straight downhill
            cost_ = evaluate(weights, gradient_);
            if (!search(weights))
                return std::nullopt;
        }
        return cost_ - penalty(weights);
    }

private:
    double penalty(const Vector& weights) const { return decay_.dot(weights.cwiseAbs2()) / 2; }

    double evaluate(const Vector& weights, Vector& gradient) {
        const double mse = objective_.gradient(weights, gradient);
        gradient += decay_.cwiseProduct(weights);
        return mse + penalty(weights);
    }

    void findDirection(const Vector& weights) {
        const auto pinned = objective_.pinned(weights, gradient_);
        direction_ = pinned.select(0, -gradient_);
        memory_.multiply(direction_, [&](Vector& vector) {
            vector *= memory_.isEmpty() ? 1 / std::max(1.0, vector.norm()) : memory_.scale();
        });
        direction_ = pinned.select(0, direction_);
    }

    bool search(Vector& weights) {
        constexpr int mostTries = 25;
        constexpr double sufficientDrop = 1e-4;
        findDirection(weights);
        double length = 1;
        for (int attempt = 0; attempt < mostTries; ++attempt, length *= 0.4) {
            trial_ = weights + length * direction_;
            objective_.project(trial_);
            const double cost = evaluate(trial_, trialGradient_);
            if (cost < cost_ + sufficientDrop * std::min(0.0, gradient_.dot(trial_ - weights))) {
                memory_.remember(trial_ - weights, trialGradient_ - gradient_);
                weights.swap(trial_);
                gradient_.swap(trialGradient_);
                cost_ = cost;
                return true;
            }
        }
        return false;
    }

    Objective& objective_;
    Vector decay_;
    StepMemory memory_{20};
    double cost_ = 0; // the error and the penalty
    Vector gradient_, direction_, trial_, trialGradient_;
};

} // namespace

std::unique_ptr<Trainer> makeLbfgs(Objective& objective, const TrainingOptions& options) {
    return std::make_unique<Lbfgs>(objective, options);
}

} // namespace neural
