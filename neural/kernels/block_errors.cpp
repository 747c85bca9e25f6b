#include "neural/kernels/block_errors.h"

#include <cmath>

namespace neural {

template <class T>
BlockErrors<T>::BlockErrors(const Shape& shape, const Dataset& data, bool keepBlocks)
    : data_(&data), keepBlocks_(keepBlocks), unchanged_(std::max(shape.inputs, shape.outputs())),
      blocks_(std::ptrdiff_t{linesPerBlock()} *
              (keepBlocks ? roundUp(data.size(), blockRows) / blockRows : 1)),
      pass_(shape), slopes_(shape.outputs()), deltas_(pass_.lineCount()) {
    for (int row = 0; keepBlocks && row < data.size(); row += blockRows)
        pack(row, blocks_[std::ptrdiff_t{linesPerBlock()} * (row / blockRows)]);
    for (int layer = 0; layer < pass_.layers(); ++layer)
        gradientSums_.emplace_back(dotCount(pass_.units(layer), shape.inputsOf(layer) + 1));
}

template <class T>
void BlockErrors<T>::pack(int firstRow, T* block) const {
    const int rows = std::min(blockRows, data_->size() - firstRow);
    const auto packLines = [&](const Matrix& matrix, T* lines) {
        kernels_->pack(matrix.from(firstRow), rows, std::span(unchanged_).first(matrix.columns()), lines);
        return lines + matrix.columns() * lineStride;
    };
    T* const ones = packLines(data_->inputs, block);
    T* const scales = packLines(data_->targets, ones + lineStride);
    std::fill_n(ones, blockRows, T{1});
    std::fill(std::fill_n(scales, rows, T{1}), scales + blockRows, T{0});
    for (int row = 0; !data_->emphasis.empty() && row < rows; ++row)
        scales[row] = static_cast<T>(std::sqrt(data_->emphasis[firstRow + row]));
    for (int row = 0; !data_->slack.empty() && row < rows; ++row)
        scales[lineStride + row] = static_cast<T>(data_->slack[firstRow + row]);
}

template <class T>
double BlockErrors<T>::compare(const T* block, int length) {
    const Shape& shape = pass_.shape();
    const T* const outputs = pass_.forward(block, length);
    const T* const targets = block + (shape.inputs + 1) * lineStride;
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
double BlockErrors<T>::evaluate(std::span<const double> weights, double* gradient, double* hessian,
                                int hessianRows) {
    // Sums in T are handed over to double this often, so that rounding does not grow with the rows.
    constexpr int rowsPerDrain = 64 * blockRows;
    const double share = 1 / (static_cast<double>(std::max(data_->size(), 1)) * pass_.shape().outputs());
    hessianRows = std::min(data_->size(), roundUp(std::min(hessianRows, data_->size()), blockRows));
    if (hessianRows > 0 && !curvature_)
        curvature_.emplace(pass_);
    pass_.setWeights(weights);
    double sum = 0;
    for (int row = 0; row < data_->size(); row += blockRows) {
        const int end = std::min(row + blockRows, data_->size());
        const int length = roundUp(end - row, lengthStep);
        T* const block = blocks_[keepBlocks_ ? std::ptrdiff_t{linesPerBlock()} * (row / blockRows) : 0];
        if (!keepBlocks_)
            pack(row, block);
        sum += compare(block, length);
        if (gradient)
            addGradient(length);
        if (row < hessianRows)
            curvature_->add(pass_, slopes_[0], length);
        if (end == data_->size() || end % rowsPerDrain == 0) {
            if (gradient)
                drainGradient(2 * share, gradient);
            if (row / rowsPerDrain * rowsPerDrain < hessianRows)
                curvature_->drain(pass_, 2 * share * data_->size() / hessianRows, hessian);
        }
    }
    return sum * share;
}

template class BlockErrors<float>;
template class BlockErrors<double>;

} // namespace neural
