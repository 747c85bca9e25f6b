#pragma once

#include "neural/kernels/curvature.h"
#include "neural/matrix.h"

#include <optional>

namespace neural {

// A network's mean squared error on a data set, and its derivatives, computed in T and summed in double.
template <class T>
class BlockErrors {
public:
    // With `keepBlocks` the rows are laid out as lines once. Otherwise each pass does so, a block at a time.
    BlockErrors(const Shape& shape, const Dataset& data, bool keepBlocks);

    // Returns the error. Unless they are null, adds to the gradient, and to the lower triangle of the
    // column-major Gauss–Newton Hessian 2 · JᵀJ / N, from the blocks that hold the first `hessianRows` rows.
    double evaluate(std::span<const double> weights, double* gradient, double* hessian, int hessianRows);

private:
    // A block has lines for the inputs, ones, the targets, the rows' scales and their slack.
    int linesPerBlock() const { return data_->inputs.columns() + data_->targets.columns() + 3; }
    void pack(int firstRow, T* block) const;
    double compare(const T* block, int length);
    void addGradient(int length);
    void drainGradient(double factor, double* gradient);

    const Kernels<T>* kernels_ = &kernels().of<T>();
    const Dataset* data_;
    bool keepBlocks_;
    std::vector<Affine> unchanged_;
    Lines<T> blocks_;
    BlockPass<T> pass_;
    Lines<T> slopes_;
    Lines<T> deltas_;
    std::vector<std::vector<T>> gradientSums_; // for each layer
    std::optional<Curvature<T>> curvature_;
};

} // namespace neural
