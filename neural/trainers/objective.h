#pragma once

#include "neural/kernels/block_errors.h"
#include "neural/propagation.h"
#include "neural/trainers/vector.h"

namespace neural {

enum class Precision : std::uint8_t { Single, Double };

// All that a trainer sees: the mean squared error over a data set as a function of the weights,
// and the weights' lower bounds.
class Objective {
public:
    Objective(const Shape& shape, const Dataset& data, bool monotone, Precision precision);

    const Shape& shape() const { return shape_; }
    int weightCount() const { return static_cast<int>(lowerBounds_.size()); }
    int sampleCount() const { return data_->size(); }

    Precision precision() const { return double_ ? Precision::Double : Precision::Single; }
    // Goes over to double precision. False if it was there already.
    bool refine();
    // In double, whatever the precision.
    double preciseMse(const Vector& weights);

    double mse(const Vector& weights) { return evaluate(weights, nullptr); }
    // Returns the error too.
    double gradient(const Vector& weights, Vector& result);
    // The lower triangle of the Gauss–Newton Hessian 2·JᵀJ / N, from one block of rows in every `blockStep`.
    void curvature(const Vector& weights, int blockStep, Eigen::MatrixXd& hessian);
    void sampleGradient(const Vector& weights, int sample, Vector& result);

    bool isBounded() const { return monotone_; }
    const Vector& lowerBounds() const { return lowerBounds_; }
    void project(Vector& weights) const {
        if (monotone_)
            weights = weights.cwiseMax(lowerBounds_);
    }
    // True for a weight that rests on its bound while descent pushes it further down.
    auto pinned(const Vector& weights, const Vector& gradient) const {
        return weights.array() <= lowerBounds_.array() && gradient.array() > 0;
    }

private:
    double evaluate(const Vector& weights, double* gradient);

    Shape shape_;
    const Dataset* data_;
    bool monotone_;
    Vector lowerBounds_;
    std::optional<BlockErrors<float>> single_; // one of the two is present
    std::optional<BlockErrors<double>> double_;
    Propagation propagation_;
    Vector factors_;
};

} // namespace neural
