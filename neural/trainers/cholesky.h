#pragma once

#include "neural/kernels/kernels.h"
#include "neural/trainers/vector.h"

namespace neural {

// Solves symmetric positive definite systems of one size.
class Cholesky {
public:
    explicit Cholesky(int size);

    // Takes `lower`, the lower triangle of a matrix, with `added` on its diagonal.
    void set(const Eigen::MatrixXd& lower, const Vector& added);
    // Makes a row and its column those of the identity.
    void isolate(int index);
    // False unless the matrix is positive definite.
    bool factorise();

    void solveInPlace(Vector& vector);
    // Valid until the next call of any function.
    Eigen::Map<const Vector> inverseDiagonal();

private:
    int size_;
    int paddedSize_;
    Aligned<double> values_, inversePivots_, scratch_, padded_;
};

} // namespace neural
