#pragma once

#include "neural/matrix.h"
#include "neural/propagation.h"
#include "neural/trainers/vector.h"

namespace neural {

// All that a trainer sees: the mean squared error over a data set as a function of the weights,
// and the weights' lower bounds.
class Objective {
public:
    Objective(const Shape& shape, const Dataset& data, bool monotone);

    int weightCount() const { return static_cast<int>(lowerBounds_.size()); }
    int sampleCount() const { return data_->size(); }

    double mse(const Vector& weights);
    // Each of these returns the error too.
    double gradient(const Vector& weights, Vector& result);
    double sampleGradient(const Vector& weights, int sample, Vector& result);
    // Gauss–Newton: the gradient, and the lower triangle of the Hessian's approximation 2·JᵀJ / N.
    double linearise(const Vector& weights, Vector& gradient, Eigen::MatrixXd& hessian);

    const Vector& lowerBounds() const { return lowerBounds_; }
    void project(Vector& weights) const { weights = weights.cwiseMax(lowerBounds_); }
    // True for a weight that rests on its bound while descent pushes it further down.
    auto pinned(const Vector& weights, const Vector& gradient) const {
        return weights.array() <= lowerBounds_.array() && gradient.array() > 0;
    }

private:
    // Fills residuals_ and returns their sum of squares.
    double forward(const Vector& weights, int sample);
    double gradientOver(const Vector& weights, int first, int count, Vector& result);

    const Dataset* data_;
    Propagation propagation_;
    Vector lowerBounds_;
    Vector residuals_;
    double rowScale_ = 1;
    Vector factors_;
    Eigen::MatrixXd jacobianBlock_; // a column per residual
};

} // namespace neural
