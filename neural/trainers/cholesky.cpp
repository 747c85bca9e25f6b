#include "neural/trainers/cholesky.h"

namespace neural {
namespace {

constexpr int height = Strips::height;

} // namespace

Cholesky::Cholesky(int size)
    : size_(size), paddedSize_(roundUp(size, tileLines)),
      values_(static_cast<std::size_t>(roundUp(size, height)) * paddedSize_), inversePivots_(paddedSize_),
      scratch_(static_cast<std::size_t>(height) * paddedSize_), diagonal_(roundUp(size, height)) {}

void Cholesky::set(const Eigen::MatrixXd& lower, const Vector& added) {
    using Strip = Eigen::Map<Eigen::Matrix<double, height, Eigen::Dynamic>>;
    const Strips strips{values_.data(), paddedSize_};
    for (int top = 0; top < size_; top += height) {
        Strip strip(strips.strip(top), height, std::min(top + height, paddedSize_));
        if (top + height <= size_) {
            strip = lower.block<height, Eigen::Dynamic>(top, 0, height, top + height);
        } else {
            strip.setZero();
            strip.topLeftCorner(size_ - top, size_) = lower.bottomRows(size_ - top);
        }
    }
    for (int index = 0; index < paddedSize_; ++index)
        *strips.at(index, index) += index < size_ ? added[index] : 1;
}

void Cholesky::isolate(int index) {
    const Strips strips{values_.data(), paddedSize_};
    for (int other = 0; other < size_; ++other)
        *strips.at(std::max(index, other), std::min(index, other)) = other == index ? 1 : 0;
}

bool Cholesky::factorise() {
    return kernels().factorise({values_.data(), paddedSize_}, inversePivots_.data());
}

void Cholesky::solveInPlace(Vector& vector) const {
    using Column = Eigen::Matrix<double, height, 1>;
    const auto column = [&](std::ptrdiff_t top, std::ptrdiff_t index) {
        return Eigen::Map<const Column>(&values_[top * paddedSize_ + index * height]);
    };
    for (int top = 0; top < size_; top += height) {
        const int rows = std::min(height, size_ - top);
        Column known = Column::Zero();
        for (int index = 0; index < top + rows; ++index) {
            if (index >= top)
                vector[index] = (vector[index] - known[index - top]) * inversePivots_[index];
            known += vector[index] * column(top, index);
        }
    }
    for (int top = (size_ - 1) / height * height; top >= 0; top -= height) {
        Column known = Column::Zero();
        for (int index = std::min(top + height, size_) - 1; index >= 0; --index) {
            vector[index] -= known.dot(column(top, index));
            if (index >= top)
                known[index - top] = vector[index] *= inversePivots_[index];
        }
    }
}

Eigen::Map<const Vector> Cholesky::inverseDiagonal() {
    kernels().invertDiagonal({values_.data(), paddedSize_}, inversePivots_.data(), scratch_.data(),
                             diagonal_.data());
    return {diagonal_.data(), size_};
}

} // namespace neural
