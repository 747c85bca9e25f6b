#pragma once

#include "neural/matrix.h"

namespace neural {

struct Equation {
    double intercept = 0;
    std::vector<double> coefficients; // one for each input; 0 for those that are left out

    double operator()(std::span<const double> inputs) const;
};

// Stepwise linear regression, an equation for each target. An input enters at p < 0.05, and leaves at p >
// 0.10.
std::vector<Equation> stepwise(const Matrix& inputs, const Matrix& targets);

} // namespace neural
