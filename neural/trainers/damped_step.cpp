#include "neural/trainers/damped_step.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace neural {
namespace {

constexpr int mostCorrections = 4;

// The first steps are so rough that a sample of the rows shows the curvature well enough.
int firstBlockStep(const Objective& objective) {
    constexpr int rowsPerWeight = 12;
    const int enough = std::max(leastRowsToSample / 2, rowsPerWeight * objective.weightCount());
    return objective.isBounded() ? 1 : objective.sampleCount() / enough;
}

} // namespace

DampedStep::DampedStep(Objective& objective, int mostCurvatureRows)
    : objective_(objective), leastBlockStep_(1 + (objective.sampleCount() - 1) / mostCurvatureRows),
      blockStep_(std::max(leastBlockStep_, firstBlockStep(objective))), precision_(objective.precision()),
      cholesky_(objective.weightCount()), memory_(mostCorrections) {}

std::optional<double> DampedStep::take(Vector& weights, const Vector& decay) {
    linearise(weights);
    if (!search(decay)) {
        damping_ = 0;
        return std::exchange(blockStep_, leastBlockStep_) > leastBlockStep_ ? take(weights, decay)
                                                                            : std::nullopt;
    }
    std::swap(here_, trial_);
    weights = here_.weights;
    return here_.mse;
}

void DampedStep::linearise(const Vector& weights) {
    // Rounding that keeps making JᵀJ indefinite is what holds the damping up.
    constexpr int mostFailuresInSingle = 3;
    if (failures_ > mostFailuresInSingle)
        objective_.refine();
    if (here_.weights.size() == 0 || here_.weights != weights || precision_ != objective_.precision()) {
        here_.weights = weights;
        evaluate(here_);
        precision_ = objective_.precision();
    }
    objective_.curvature(weights, blockStep_, hessian_);
}

// Raises the damping until trial_ costs less than here_.
bool DampedStep::search(const Vector& decay) {
    constexpr double goodGain = 0.8;
    constexpr double slowDrop = 0.002;
    const double before = here_.cost(decay);
    gradient_ = here_.gradient + decay.cwiseProduct(here_.weights);
    const double curvature = hessian_.diagonal().maxCoeff();
    damping_ = std::max(damping_ == 0 ? 1e-3 * curvature : damping_, 1e-15 * curvature);
    for (double growth = 2; damping_ < 1e10 * curvature; damping_ *= growth, growth *= 2) {
        if (!solve(decay)) {
            ++failures_;
            continue;
        }
        const double predicted = predictedDrop(decay);
        trial_.weights = here_.weights + change_;
        evaluate(trial_);
        if (!objective_.isBounded())
            correct(decay, before - goodGain * predicted);
        if (const double drop = before - trial_.cost(decay); drop > 0) {
            damping_ *= std::clamp(1 - std::pow(2 * drop / predicted - 1, 3),
                                   objective_.isBounded() ? 0.1 : 0.3, 2.0);
            if (drop < slowDrop * before)
                blockStep_ = std::max(leastBlockStep_, blockStep_ / 2);
            return true;
        }
    }
    return false;
}

// Solves (H + decay + damping) · change = −gradient.
bool DampedStep::solve(const Vector& decay) {
    added_ = decay.array() + damping_;
    if (objective_.isBounded())
        return solveWithinBounds();
    cholesky_.set(hessian_, added_);
    if (!cholesky_.factorise())
        return false;
    change_ = -gradient_;
    cholesky_.solveInPlace(change_);
    return true;
}

// A weight that would cross its bound is held there, and the others are solved again to make up for it.
bool DampedStep::solveWithinBounds() {
    constexpr int mostRounds = 4;
    held_ = objective_.pinned(here_.weights, gradient_);
    for (int round = 0; round < mostRounds; ++round) {
        const auto toBounds = objective_.lowerBounds() - here_.weights;
        scratch_ = held_.select(toBounds, 0);
        change_.noalias() = hessian_.selfadjointView<Eigen::Lower>() * scratch_;
        change_ = held_.select(scratch_, -gradient_ - change_);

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
    scratch_.noalias() = hessian_.selfadjointView<Eigen::Lower>() * change_;
    return -change_.dot(gradient_ + (scratch_ + decay.cwiseProduct(change_)) / 2);
}

void DampedStep::evaluate(Point& point) {
    objective_.project(point.weights);
    point.mse = objective_.gradient(point.weights, point.gradient);
}

// A straight step leaves a curved valley. A few short L-BFGS moves on the damped cost lead back into it. They
// reuse the factor, so each costs only a gradient.
void DampedStep::correct(const Vector& decay, double goodCost) {
    constexpr double longestMove = 0.15; // of the step
    const auto dampedCost = [&](const Point& point) {
        return point.cost(decay) + damping_ * (point.weights - here_.weights).squaredNorm() / 2;
    };
    const auto dampedSlope = [&](const Point& point) {
        return point.gradient + decay.cwiseProduct(point.weights) +
               damping_ * (point.weights - here_.weights);
    };
    memory_.clear();
    for (int move = 0; move < mostCorrections && trial_.cost(decay) > goodCost; ++move) {
        slope_ = dampedSlope(trial_);
        scratch_ = -slope_;
        memory_.multiply(scratch_, [&](Vector& vector) { cholesky_.solveInPlace(vector); });
        scratch_ *= std::min(1.0, longestMove * change_.norm() / scratch_.norm());
        corrected_.weights = trial_.weights + scratch_;
        evaluate(corrected_);
        memory_.remember(scratch_, dampedSlope(corrected_) - slope_);
        if (dampedCost(corrected_) < dampedCost(trial_))
            std::swap(trial_, corrected_);
    }
}

} // namespace neural
