// Limited-memory BFGS (two-loop recursion) with a backtracking line search projected onto the bounds.

#include "neural/trainers/trainer.h"

#include <algorithm>
#include <array>

namespace neural {
namespace {

class Lbfgs final : public Trainer {
public:
    Lbfgs(Objective& objective, const TrainingOptions& options)
        : objective_(objective), decay_(decayOf(objective.shape(), options.decay)) {}

    std::optional<double> step(Vector& weights) override {
        if (remembered_ == 0 || !search(weights)) {
            remembered_ = 0; // straight downhill
            cost_ = evaluate(weights, gradient_);
            if (!search(weights))
                return std::nullopt;
        }
        return cost_ - penalty(weights);
    }

private:
    struct Pair {
        Vector weightChange, gradientChange;
        double curvature = 0;
        double alpha = 0;
    };

    double penalty(const Vector& weights) const { return decay_.dot(weights.cwiseAbs2()) / 2; }

    double evaluate(const Vector& weights, Vector& gradient) {
        const double mse = objective_.gradient(weights, gradient);
        gradient += decay_.cwiseProduct(weights);
        return mse + penalty(weights);
    }

    void findDirection(const Vector& weights) {
        const auto pinned = objective_.pinned(weights, gradient_);
        direction_ = pinned.select(0, -gradient_);
        if (remembered_ == 0) {
            direction_ /= std::max(1.0, direction_.norm());
            return;
        }
        for (int age = 0; age < remembered_; ++age) {
            Pair& pair = pairs_[age];
            pair.alpha = pair.weightChange.dot(direction_) / pair.curvature;
            direction_ -= pair.alpha * pair.gradientChange;
        }
        direction_ *= pairs_[0].curvature / pairs_[0].gradientChange.squaredNorm();
        for (int age = remembered_ - 1; age >= 0; --age) {
            const Pair& pair = pairs_[age];
            direction_ +=
                (pair.alpha - pair.gradientChange.dot(direction_) / pair.curvature) * pair.weightChange;
        }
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
                remember(weights);
                weights.swap(trial_);
                gradient_.swap(trialGradient_);
                cost_ = cost;
                return true;
            }
        }
        return false;
    }

    void remember(const Vector& weights) {
        const double curvature = (trial_ - weights).dot(trialGradient_ - gradient_);
        if (curvature <= 0) {
            remembered_ = 0;
            return;
        }
        std::ranges::rotate(pairs_, pairs_.end() - 1);
        Pair& newest = pairs_[0];
        newest.weightChange = trial_ - weights;
        // A weight that did not move says nothing about the curvature.
        newest.gradientChange = (newest.weightChange.array() == 0).select(0, trialGradient_ - gradient_);
        newest.curvature = curvature;
        remembered_ = std::min(remembered_ + 1, memory);
    }

    static constexpr int memory = 20;

    Objective& objective_;
    Vector decay_;
    std::array<Pair, memory> pairs_; // newest first
    int remembered_ = 0;
    double cost_ = 0; // the error and the penalty
    Vector gradient_, direction_, trial_, trialGradient_;
};

} // namespace

std::unique_ptr<Trainer> makeLbfgs(Objective& objective, const TrainingOptions& options) {
    return std::make_unique<Lbfgs>(objective, options);
}

} // namespace neural
