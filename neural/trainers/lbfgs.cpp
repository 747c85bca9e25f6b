// Limited-memory BFGS (two-loop recursion) with a backtracking line search projected onto the bounds.

#include "neural/trainers/trainer.h"

#include <algorithm>
#include <array>

namespace neural {
namespace {

class Lbfgs final : public Trainer {
public:
    explicit Lbfgs(Objective& objective) : objective_(objective) {}

    std::optional<double> step(Vector& weights) override {
        if (gradient_.size() == 0)
            mse_ = objective_.gradient(weights, gradient_);
        if (search(weights))
            return mse_;
        remembered_ = 0; // try once more, straight downhill
        return search(weights) ? std::optional(mse_) : std::nullopt;
    }

private:
    struct Pair {
        Vector weightChange, gradientChange;
        double curvature = 0;
        double alpha = 0;
    };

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
            const double mse = objective_.gradient(trial_, trialGradient_);
            if (mse < mse_ + sufficientDrop * std::min(0.0, gradient_.dot(trial_ - weights))) {
                remember(weights);
                weights.swap(trial_);
                gradient_.swap(trialGradient_);
                mse_ = mse;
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
    std::array<Pair, memory> pairs_; // newest first
    int remembered_ = 0;
    double mse_ = 0;
    Vector gradient_, direction_, trial_, trialGradient_;
};

} // namespace

std::unique_ptr<Trainer> makeLbfgs(Objective& objective) {
    return std::make_unique<Lbfgs>(objective);
}

} // namespace neural
