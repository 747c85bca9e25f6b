#include "neural/trainers/objective.h"

#include <limits>

namespace neural {

Objective::Objective(const Shape& shape, const Dataset& data, bool monotone)
    : data_(&data), propagation_(shape), lowerBounds_(shape.weightCount()), residuals_(shape.outputs()),
      factors_(shape.outputs()) {
    const std::vector<bool> isBias = shape.biases();
    for (int index = 0; index < weightCount(); ++index)
        lowerBounds_[index] = monotone && !isBias[index] ? 0 : -std::numeric_limits<double>::infinity();
}

double Objective::forward(const Vector& weights, int sample) {
    residuals_ = asVector(propagation_.forward(asSpan(weights), data_->inputs.row(sample))) -
                 asVector(data_->targets.row(sample));
    if (!data_->slack.empty())
        residuals_ -= residuals_.cwiseMax(-data_->slack[sample]).cwiseMin(data_->slack[sample]);
    rowScale_ = data_->emphasis.empty() ? 1 : std::sqrt(data_->emphasis[sample]);
    residuals_ *= rowScale_;
    return residuals_.squaredNorm();
}

double Objective::mse(const Vector& weights) {
    double sum = 0;
    for (int sample = 0; sample < sampleCount(); ++sample)
        sum += forward(weights, sample);
    return sum / static_cast<double>(std::max(sampleCount(), 1) * residuals_.size());
}

double Objective::gradientOver(const Vector& weights, int first, int count, Vector& result) {
    const double share = 1 / static_cast<double>(count * residuals_.size());
    result.setZero(weightCount());
    double sum = 0;
    for (int sample = first; sample < first + count; ++sample) {
        sum += forward(weights, sample);
        factors_ = 2 * share * rowScale_ * residuals_;
        propagation_.backward(asSpan(weights), asSpan(factors_), asSpan(result));
    }
    return sum * share;
}

double Objective::gradient(const Vector& weights, Vector& result) {
    return gradientOver(weights, 0, sampleCount(), result);
}

double Objective::sampleGradient(const Vector& weights, int sample, Vector& result) {
    return gradientOver(weights, sample, 1, result);
}

double Objective::linearise(const Vector& weights, Vector& gradient, Eigen::MatrixXd& hessian) {
    // J is built a block at a time, so memory does not grow with the number of samples.
    constexpr int blockSize = 128;
    const double share = 1 / static_cast<double>(sampleCount() * residuals_.size());
    jacobianBlock_.setZero(weightCount(), blockSize);
    gradient.setZero(weightCount());
    hessian.setZero(weightCount(), weightCount());

    int filled = 0;
    const auto flush = [&] {
        hessian.selfadjointView<Eigen::Lower>().rankUpdate(jacobianBlock_.leftCols(filled), 2 * share);
        jacobianBlock_.setZero();
        filled = 0;
    };
    double sum = 0;
    for (int sample = 0; sample < sampleCount(); ++sample) {
        sum += forward(weights, sample);
        for (int output = 0; output < residuals_.size(); ++output) {
            if (residuals_[output] == 0 && !data_->slack.empty())
                continue;
            if (filled == blockSize)
                flush();
            auto column = jacobianBlock_.col(filled++);
            factors_ = rowScale_ * Vector::Unit(residuals_.size(), output);
            propagation_.backward(asSpan(weights), asSpan(factors_), {column.data(), asSpan(weights).size()});
            gradient += 2 * share * residuals_[output] * column;
        }
    }
    flush();
    return sum * share;
}

} // namespace neural
