#include "neural/trainers/cholesky.h"

namespace neural {
namespace {

constexpr int height = Strips::height;

} // namespace

Cholesky::Cholesky(int size)
    : size_(size), paddedSize_(roundUp(size, tileLines)), values_(Strips::offset(roundUp(size, height))),
      inversePivots_(paddedSize_), scratch_(static_cast<std::size_t>(height) * paddedSize_),
      padded_(roundUp(size, height)) {}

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

void Cholesky::solveInPlace(Vector& vector) {
    std::fill(std::copy_n(vector.data(), size_, padded_.begin()), padded_.end(), 0.0);
    kernels().solve({values_.data(), paddedSize_}, inversePivots_.data(), padded_.data());
    std::copy_n(padded_.begin(), size_, vector.data());
}

Eigen::Map<const Vector> Cholesky::inverseDiagonal() {
    kernels().invertDiagonal({values_.data(), paddedSize_}, inversePivots_.data(), scratch_.data(),
                             padded_.data());
    return {padded_.data(), size_};
}

} // namespace neural
