#pragma once

#include "neural/matrix.h"

#include <numeric>

namespace neural {

// For small matrices, outside training.
inline std::vector<double> times(const Matrix& matrix, const std::vector<double>& vector) {
    std::vector<double> product(matrix.rows());
    for (int row = 0; row < matrix.rows(); ++row)
        product[row] = std::inner_product(vector.begin(), vector.end(), matrix.row(row).begin(), 0.0);
    return product;
}

} // namespace neural
