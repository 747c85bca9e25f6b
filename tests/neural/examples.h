#pragma once

#include "neural/matrix.h"
#include "neural/random.h"

#include <algorithm>
#include <cmath>

// Inputs uniform in (−1, 1), and a target that is formula(inputs) plus uniform noise within ±`noise`.
inline neural::Dataset exampleRows(int rows, int inputs, double noise, std::uint32_t seed,
                                   const auto& formula) {
    neural::Random random(seed);
    neural::Dataset data{{rows, inputs}, {rows, 1}};
    for (int row = 0; row < rows; ++row) {
        std::ranges::generate(data.inputs.row(row), [&] { return random.uniform(-1, 1); });
        data.targets(row, 0) = formula(data.inputs.row(row)) + random.uniform(-noise, noise);
    }
    return data;
}

inline double wave(std::span<const double> x) {
    return std::sin(3 * x[0]) + x[0] * x[1];
}

inline double rmse(const neural::Matrix& values, const neural::Matrix& targets) {
    double sum = 0;
    for (int row = 0; row < values.rows(); ++row)
        sum += std::pow(values(row, 0) - targets(row, 0), 2);
    return std::sqrt(sum / values.rows());
}
