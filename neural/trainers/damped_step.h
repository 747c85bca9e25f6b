#pragma once

#include "neural/trainers/cholesky.h"
#include "neural/trainers/objective.h"
#include "neural/trainers/step_memory.h"

namespace neural {

// A Levenberg–Marquardt step with Nielsen's damping rule, on the cost MSE + ½ · Σ decay · weight².
// Bounds are kept with an active set.
class DampedStep {
public:
    DampedStep(Objective& objective, int mostCurvatureRows);

    // Returns the MSE at the new weights, or nothing if no step lowers the cost.
    std::optional<double> take(Vector& weights, const Vector& decay);
    // Of the MSE alone, where the last step began: the lower triangle.
    const Eigen::MatrixXd& hessian() const { return hessian_; }

private:
    struct Point {
        Vector weights;
        Vector gradient; // of the MSE
        double mse = 0;

        double cost(const Vector& decay) const { return mse + decay.dot(weights.cwiseAbs2()) / 2; }
    };

    void linearise(const Vector& weights);
    bool search(const Vector& decay);
    bool solve(const Vector& decay);
    bool solveWithinBounds();
    double predictedDrop(const Vector& decay);
    void evaluate(Point& point);
    void correct(const Vector& decay, double goodCost);

    Objective& objective_;
    int leastBlockStep_;
    int blockStep_; // JᵀJ is estimated from one block of rows in this many
    double damping_ = 0;
    int failures_ = 0;    // of the factorisation
    Precision precision_; // in which here_ was evaluated
    Point here_, trial_, corrected_;
    Vector gradient_, change_, added_, scratch_, slope_;
    Eigen::MatrixXd hessian_;
    Cholesky cholesky_;
    StepMemory memory_;
    Eigen::Array<bool, Eigen::Dynamic, 1> held_;
};

} // namespace neural
