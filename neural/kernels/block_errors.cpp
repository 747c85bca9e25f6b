#include "neural/kernels/block_errors.h"

#include <cmath>

namespace neural {
namespace {

// Sums in T are handed over to double this often, so that rounding does not grow with the rows.
constexpr int blocksPerDrain = 64;

} // namespace

template <class T>
BlockErrors<T>::BlockErrors(const Shape& shape, const Dataset& data, bool keepBlocks)
    : data_(&data), keepBlocks_(keepBlocks), dealt_(keepBlocks && data.size() >= leastRowsToSample),
      unchanged_(std::max(shape.inputs, shape.outputs())),
      blocks_(std::ptrdiff_t{linesPerBlock()} * (keepBlocks ? blockCount() : 1)), pass_(shape),
      slopes_(shape.outputs()), deltas_(pass_.lineCount()) {
    for (int block = 0; keepBlocks && block < blockCount(); ++block)
        pack(block, blocks_[std::ptrdiff_t{linesPerBlock()} * block]);
    for (int layer = 0; layer < pass_.layers(); ++layer)
        gradientSums_.emplace_back(dotCount(pass_.units(layer), shape.inputsOf(layer) + 1));
}

template <class T>
int BlockErrors<T>::rowsIn(int block) const {
    return dealt_ ? (data_->size() - block - 1) / blockCount() + 1
                  : std::min(blockRows, data_->size() - block * blockRows);
}

template <class T>
void BlockErrors<T>::pack(int block, T* lines) const {
    const int firstRow = dealt_ ? block : block * blockRows;
    const int rowStep = dealt_ ? blockCount() : 1;
    const int rows = rowsIn(block);
    const auto packLines = [&](const Matrix& matrix, T* first) {
        kernels_->pack(matrix.from(firstRow), rows, rowStep, std::span(unchanged_).first(matrix.columns()),
                       first);
        return first + matrix.columns() * lineStride;
    };
    T* const ones = packLines(data_->inputs, lines);
    T* const scales = packLines(data_->targets, ones + lineStride);
    std::fill_n(ones, blockRows, T{1});
    std::fill(std::fill_n(scales, rows, T{1}), scales + blockRows, T{0});
    for (int row = 0; !data_->emphasis.empty() && row < rows; ++row)
        scales[row] = static_cast<T>(std::sqrt(data_->emphasis[firstRow + row * rowStep]));
    for (int row = 0; !data_->slack.empty() && row < rows; ++row)
        scales[lineStride + row] = static_cast<T>(data_->slack[firstRow + row * rowStep]);
}

template <class T>
double BlockErrors<T>::compare(int block) {
    T* const lines = blocks_[keepBlocks_ ? std::ptrdiff_t{linesPerBlock()} * block : 0];
    if (!keepBlocks_)
        pack(block, lines);
    const int length = lengthOf(block);
    const Shape& shape = pass_.shape();
    const T* const outputs = pass_.forward(lines, length);
    const T* const targets = lines + (shape.inputs + 1) * lineStride;
    const T* const scales = targets + shape.outputs() * lineStride;
    double sum = 0;
    for (int output = 0; output < shape.outputs(); ++output)
        sum +=
            kernels_->compare(outputs + output * lineStride, shape.layers.back().activation,
                              {targets + output * lineStride, scales, scales + lineStride}, slopes_[output],
                              deltas_[pass_.firstLine(pass_.layers() - 1) + output], length);
    return sum;
}

template <class T>
void BlockErrors<T>::addGradient(int length) {
    pass_.backward(deltas_[0], length);
    for (int layer = 0; layer < pass_.layers(); ++layer)
        kernels_->addDots(deltas_[pass_.firstLine(layer)], pass_.units(layer), pass_.inputsOf(layer),
                          pass_.shape().inputsOf(layer) + 1, gradientSums_[layer].data(), pass_.units(layer),
                          length);
}

template <class T>
void BlockErrors<T>::drainGradient(double factor, double* gradient) {
    for (int layer = 0; layer < pass_.layers(); ++layer) {
        const int inputs = pass_.shape().inputsOf(layer);
        for (int unit = 0; unit < pass_.units(layer); ++unit) {
            for (int input = 0; input <= inputs; ++input)
                *gradient++ += factor * gradientSums_[layer][dotIndex(unit, input, pass_.units(layer))];
        }
        std::ranges::fill(gradientSums_[layer], T{0});
    }
}

template <class T>
double BlockErrors<T>::evaluate(std::span<const double> weights, double* gradient) {
    pass_.setWeights(weights);
    double sum = 0;
    for (int block = 0; block < blockCount(); ++block) {
        sum += compare(block);
        if (!gradient)
            continue;
        addGradient(lengthOf(block));
        if (block + 1 == blockCount() || (block + 1) % blocksPerDrain == 0)
            drainGradient(2 * share(), gradient);
    }
    return sum * share();
}

template <class T>
void BlockErrors<T>::addCurvature(std::span<const double> weights, int blockStep, double* hessian) {
    if (!curvature_)
        curvature_.emplace(pass_);
    pass_.setWeights(weights);
    const int first = curvatureCalls_++ % blockStep;
    int rows = 0;
    for (int block = first; block < blockCount(); block += blockStep)
        rows += rowsIn(block);
    for (int block = first, summed = 1; block < blockCount(); block += blockStep, ++summed) {
        compare(block);
        curvature_->add(pass_, slopes_[0], lengthOf(block));
        if (block + blockStep >= blockCount() || summed % blocksPerDrain == 0)
            curvature_->drain(pass_, 2 * share() * data_->size() / rows, hessian);
    }
}

template class BlockErrors<float>;
template class BlockErrors<double>;

} // namespace neural
