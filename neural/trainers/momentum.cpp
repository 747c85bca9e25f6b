// Momentum descent in the form of MATLAB's traingdm:
//   Δw ← momentum · Δw − (1 − momentum) · rate · ∂MSE/∂w

#include "neural/random.h"
#include "neural/trainers/trainer.h"

#include <numeric>

namespace neural {
namespace {

class Momentum : public Trainer {
protected:
    Momentum(Objective& objective, const TrainingOptions& options)
        : objective_(objective), momentum_(options.momentum), push_((1 - options.momentum) * options.rate),
          change_(Vector::Zero(objective.weightCount())) {}

    void descend(Vector& weights) {
        change_ = momentum_ * change_ - push_ * gradient_;
        weights += change_;
        objective_.project(weights);
    }

    Objective& objective_;
    Vector gradient_;

private:
    double momentum_;
    double push_;
    Vector change_;
};

class BatchMomentum final : public Momentum {
public:
    BatchMomentum(Objective& objective, const TrainingOptions& options) : Momentum(objective, options) {}

    std::optional<double> step(Vector& weights) override {
        if (gradient_.size() == 0)
            objective_.gradient(weights, gradient_);
        descend(weights);
        return objective_.gradient(weights, gradient_);
    }
};

class SampleMomentum final : public Momentum {
public:
    SampleMomentum(Objective& objective, const TrainingOptions& options, Random& random)
        : Momentum(objective, options), random_(random), order_(objective.sampleCount()) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    std::optional<double> step(Vector& weights) override {
        random_.shuffle(order_);
        for (const int sample : order_) {
            objective_.sampleGradient(weights, sample, gradient_);
            descend(weights);
        }
        return objective_.mse(weights);
    }

private:
    Random& random_;
    std::vector<int> order_;
};

} // namespace

std::unique_ptr<Trainer> makeSampleMomentum(Objective& objective, const TrainingOptions& options,
                                            Random& random) {
    return std::make_unique<SampleMomentum>(objective, options, random);
}

std::unique_ptr<Trainer> makeBatchMomentum(Objective& objective, const TrainingOptions& options) {
    return std::make_unique<BatchMomentum>(objective, options);
}

} // namespace neural
