#pragma once

#include "neural/trainers/vector.h"

#include <algorithm>
#include <vector>

namespace neural {

// The last few steps and how the gradient changed over them: L-BFGS's picture of the inverse Hessian.
class StepMemory {
public:
    explicit StepMemory(int capacity) : steps_(capacity) {}

    bool isEmpty() const { return count_ == 0; }
    void clear() { count_ = 0; }

    // A step along which the error does not curve upwards clears the memory.
    void remember(const auto& weightChange, const auto& gradientChange) {
        std::ranges::rotate(steps_, steps_.end() - 1);
        Step& newest = steps_[0];
        newest.weightChange = weightChange;
        // A weight that did not move says nothing about the curvature.
        newest.gradientChange = (newest.weightChange.array() == 0).select(0, gradientChange);
        newest.curvature = newest.weightChange.dot(newest.gradientChange);
        count_ = newest.curvature > 0 ? std::min(count_ + 1, static_cast<int>(steps_.size())) : 0;
    }

    // The inverse curvature along the newest step.
    double scale() const { return steps_[0].curvature / steps_[0].gradientChange.squaredNorm(); }

    // The two-loop recursion. `firstGuess` multiplies the vector by the inverse Hessian that the steps
    // correct.
    void multiply(Vector& vector, const auto& firstGuess) {
        for (int age = 0; age < count_; ++age) {
            Step& step = steps_[age];
            step.alpha = step.weightChange.dot(vector) / step.curvature;
            vector -= step.alpha * step.gradientChange;
        }
        firstGuess(vector);
        for (int age = count_ - 1; age >= 0; --age) {
            const Step& step = steps_[age];
            vector += (step.alpha - step.gradientChange.dot(vector) / step.curvature) * step.weightChange;
        }
    }

private:
    struct Step {
        Vector weightChange, gradientChange;
        double curvature = 0;
        double alpha = 0;
    };

    std::vector<Step> steps_; // newest first
    int count_ = 0;
};

} // namespace neural
