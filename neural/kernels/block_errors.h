#pragma once

#include "neural/kernels/curvature.h"
#include "neural/matrix.h"

#include <optional>

namespace neural {

// From this many rows on, a few blocks can stand for all.
constexpr int leastRowsToSample = 12 * blockRows;

// A network's mean squared error on a data set, and its derivatives, computed in T and summed in double.
template <class T>
class BlockErrors {
public:
    // With `keepBlocks` the rows are laid out as lines once. Otherwise each pass does so, a block at a time.
    BlockErrors(const Shape& shape, const Dataset& data, bool keepBlocks);

    // Returns the error, and adds to the gradient unless that is null.
    double evaluate(std::span<const double> weights, double* gradient);
    // Adds to the lower triangle of the column-major Gauss–Newton Hessian 2 · JᵀJ / N, as one block in every
    // `blockStep` shows it. Each call takes other blocks.
    void addCurvature(std::span<const double> weights, int blockStep, double* hessian);

private:
    // A block has lines for the inputs, ones, the targets, the rows' scales and their slack.
    int linesPerBlock() const { return data_->inputs.columns() + data_->targets.columns() + 3; }
    void pack(int block, T* lines) const;
    int blockCount() const { return roundUp(data_->size(), blockRows) / blockRows; }
    int rowsIn(int block) const;
    int lengthOf(int block) const { return roundUp(rowsIn(block), lengthStep); }
    double share() const { return 1.0 / std::max(data_->size(), 1) / pass_.shape().outputs(); }
    double compare(int block);
    void addGradient(int length);
    void drainGradient(double factor, double* gradient);

    const Kernels<T>* kernels_ = &kernels().of<T>();
    const Dataset* data_;
    bool keepBlocks_;
    bool dealt_; // rows go to the blocks in turn, so that any block is a fair sample even of a sorted table
    std::vector<Affine> unchanged_;
    Lines<T> blocks_;
    BlockPass<T> pass_;
    Lines<T> slopes_;
    Lines<T> deltas_;
    std::vector<std::vector<T>> gradientSums_; // for each layer
    std::optional<Curvature<T>> curvature_;
    int curvatureCalls_ = 0;
};

} // namespace neural
