#pragma once

#include "neural/trainers/cholesky.h"
#include "neural/trainers/objective.h"

namespace neural {

// A Levenberg–Marquardt step with Nielsen's damping rule, on MSE + ½ · Σ decay · weight².
// Bounds are kept with an active set.
class DampedStep {
public:
    DampedStep(Objective& objective, int curvatureRows);

    // Returns the MSE at the new weights, or nothing if no step lowers the sum.
    std::optional<double> take(Vector& weights, const Vector& decay);
    // Of the MSE alone, where the last step began: the lower triangle.
    const Eigen::MatrixXd& hessian() const { return hessian_; }

private:
    bool solve(const Vector& weights, const Vector& decay);
    bool solveWithinBounds(const Vector& weights);
    double predictedDrop(const Vector& decay);

    Objective& objective_;
    int curvatureRows_;
    double damping_ = 0;
    int failures_ = 0; // of the factorisation
    Vector gradient_, change_, added_, curved_, trial_;
    Eigen::MatrixXd hessian_;
    Cholesky cholesky_;
    Eigen::Array<bool, Eigen::Dynamic, 1> held_;
};

} // namespace neural
