#include "neural/trainers/damped_step.h"

#include <algorithm>
#include <cmath>

namespace neural {

DampedStep::DampedStep(Objective& objective, int curvatureRows)
    : objective_(objective), curvatureRows_(curvatureRows), cholesky_(objective.weightCount()) {}

std::optional<double> DampedStep::take(Vector& weights, const Vector& decay) {
    // Rounding that keeps making JᵀJ indefinite is what holds the damping up.
    constexpr int mostFailuresInSingle = 3;
    if (failures_ > mostFailuresInSingle)
        objective_.refine();
    const auto penalty = [&](const Vector& values) { return decay.dot(values.cwiseAbs2()) / 2; };
    const double before =
        objective_.linearise(weights, gradient_, hessian_, curvatureRows_) + penalty(weights);
    gradient_ += decay.cwiseProduct(weights);
    const double curvature = hessian_.diagonal().maxCoeff();
    damping_ = std::max(damping_ == 0 ? 1e-3 * curvature : damping_, 1e-15 * curvature);
    for (double growth = 2; damping_ < 1e10 * curvature; damping_ *= growth, growth *= 2) {
        if (!solve(weights, decay)) {
            ++failures_;
            continue;
        }
        trial_ = weights + change_;
        objective_.project(trial_);
        const double mse = objective_.mse(trial_);
        if (const double drop = before - mse - penalty(trial_); drop > 0) {
            damping_ *= std::clamp(1 - std::pow(2 * drop / predictedDrop(decay) - 1, 3), 0.1, 2.0);
            weights = trial_;
            return mse;
        }
    }
    damping_ = 0;
    return std::nullopt;
}

// Solves (H + decay + damping) · change = −gradient.
bool DampedStep::solve(const Vector& weights, const Vector& decay) {
    added_ = decay.array() + damping_;
    if (objective_.isBounded())
        return solveWithinBounds(weights);
    cholesky_.set(hessian_, added_);
    if (!cholesky_.factorise())
        return false;
    change_ = -gradient_;
    cholesky_.solveInPlace(change_);
    return true;
}

// A weight that would cross its bound is held there, and the others are solved again to make up for it.
bool DampedStep::solveWithinBounds(const Vector& weights) {
    constexpr int mostRounds = 4;
    held_ = objective_.pinned(weights, gradient_);
    for (int round = 0; round < mostRounds; ++round) {
        const auto toBounds = objective_.lowerBounds() - weights;
        trial_ = held_.select(toBounds, 0);
        change_.noalias() = hessian_.selfadjointView<Eigen::Lower>() * trial_;
        change_ = held_.select(trial_, -gradient_ - change_);

        cholesky_.set(hessian_, added_);
        for (int index = 0; index < held_.size(); ++index) {
            if (held_[index])
                cholesky_.isolate(index);
        }
        if (!cholesky_.factorise())
            return false;
        cholesky_.solveInPlace(change_);

        const auto crossing = change_.array() < toBounds.array();
        if (!crossing.any())
            break;
        held_ = held_ || crossing;
    }
    return true;
}

double DampedStep::predictedDrop(const Vector& decay) {
    if (!objective_.isBounded())
        return change_.dot(damping_ * change_ - gradient_) / 2;
    curved_.noalias() = hessian_.selfadjointView<Eigen::Lower>() * change_;
    return -change_.dot(gradient_ + (curved_ + decay.cwiseProduct(change_)) / 2);
}

} // namespace neural
