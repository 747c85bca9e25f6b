#include "neural/trainers/objective.h"

#include <limits>

namespace neural {

Objective::Objective(const Shape& shape, const Dataset& data, bool monotone, Precision precision)
    : shape_(shape), data_(&data), monotone_(monotone), lowerBounds_(shape.weightCount()),
      propagation_(shape) {
    const std::vector<bool> isBias = shape.biases();
    for (int index = 0; index < weightCount(); ++index)
        lowerBounds_[index] = monotone && !isBias[index] ? 0 : -std::numeric_limits<double>::infinity();
    if (precision == Precision::Single)
        single_.emplace(shape, data, true);
    else
        refine();
}

bool Objective::refine() {
    if (double_)
        return false;
    single_.reset();
    double_.emplace(shape_, *data_, true);
    return true;
}

double Objective::evaluate(const Vector& weights, double* gradient, double* hessian, int hessianRows) {
    return double_ ? double_->evaluate(asSpan(weights), gradient, hessian, hessianRows)
                   : single_->evaluate(asSpan(weights), gradient, hessian, hessianRows);
}

double Objective::preciseMse(const Vector& weights) {
    return double_
               ? mse(weights)
               : BlockErrors<double>(shape_, *data_, false).evaluate(asSpan(weights), nullptr, nullptr, 0);
}

double Objective::gradient(const Vector& weights, Vector& result) {
    result.setZero(weightCount());
    return evaluate(weights, result.data(), nullptr, 0);
}

double Objective::linearise(const Vector& weights, Vector& gradient, Eigen::MatrixXd& hessian,
                            int hessianRows) {
    gradient.setZero(weightCount());
    hessian.setZero(weightCount(), weightCount());
    return evaluate(weights, gradient.data(), hessian.data(), hessianRows);
}

void Objective::sampleGradient(const Vector& weights, int sample, Vector& result) {
    factors_ = asVector(propagation_.forward(asSpan(weights), data_->inputs.row(sample))) -
               asVector(data_->targets.row(sample));
    if (!data_->slack.empty())
        factors_ -= factors_.cwiseMax(-data_->slack[sample]).cwiseMin(data_->slack[sample]);
    factors_ *= 2 * (data_->emphasis.empty() ? 1 : data_->emphasis[sample]) / shape_.outputs();
    result.setZero(weightCount());
    propagation_.backward(asSpan(weights), asSpan(factors_), asSpan(result));
}

} // namespace neural
