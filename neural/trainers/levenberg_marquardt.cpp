// Levenberg–Marquardt with Nielsen's damping rule. Bounds are kept with an active set.

#include "neural/trainers/trainer.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace neural {
namespace {

class LevenbergMarquardt final : public Trainer {
public:
    explicit LevenbergMarquardt(Objective& objective) : objective_(objective) {}

    std::optional<double> step(Vector& weights) override {
        const double mse = objective_.linearise(weights, gradient_, hessian_);
        const double curvature = hessian_.diagonal().maxCoeff();
        damping_ = std::max(damping_ == 0 ? 1e-3 * curvature : damping_, 1e-15 * curvature);
        for (double growth = 2; damping_ < 1e10 * curvature; damping_ *= growth, growth *= 2) {
            if (!solve(weights))
                continue;
            trial_ = weights + change_;
            objective_.project(trial_);
            const double trialMse = objective_.mse(trial_);
            if (trialMse < mse) {
                const double gain = (mse - trialMse) / predictedDrop();
                damping_ *= std::clamp(1 - std::pow(2 * gain - 1, 3), 0.1, 2.0);
                weights = trial_;
                return trialMse;
            }
        }
        return std::nullopt;
    }

private:
    // Solves (H + damping · I) · change = −gradient. A weight that would cross its bound is held there,
    // and the others are solved again to make up for it.
    bool solve(const Vector& weights) {
        constexpr int mostRounds = 4;
        held_ = objective_.pinned(weights, gradient_);
        for (int round = 0; round < mostRounds; ++round) {
            const auto toBounds = objective_.lowerBounds() - weights;
            trial_ = held_.select(toBounds, 0);
            change_.noalias() = hessian_.selfadjointView<Eigen::Lower>() * trial_;
            change_ = held_.select(trial_, -gradient_ - change_);

            system_ = hessian_;
            system_.diagonal().array() += damping_;
            for (int index = 0; index < held_.size(); ++index) {
                if (held_[index]) {
                    system_.row(index).setZero();
                    system_.col(index).setZero();
                    system_(index, index) = 1;
                }
            }
            const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> cholesky(system_);
            if (cholesky.info() != Eigen::Success)
                return false;
            cholesky.solveInPlace(change_);

            const auto crossing = change_.array() < toBounds.array();
            if (!crossing.any())
                break;
            held_ = held_ || crossing;
        }
        return true;
    }

    double predictedDrop() {
        curved_.noalias() = hessian_.selfadjointView<Eigen::Lower>() * change_;
        return -change_.dot(gradient_ + curved_ / 2);
    }

    Objective& objective_;
    double damping_ = 0;
    Vector gradient_, change_, curved_, trial_;
    Eigen::MatrixXd hessian_, system_;
    Eigen::Array<bool, Eigen::Dynamic, 1> held_;
};

} // namespace

std::unique_ptr<Trainer> makeLevenbergMarquardt(Objective& objective) {
    return std::make_unique<LevenbergMarquardt>(objective);
}

} // namespace neural
