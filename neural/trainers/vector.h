#pragma once

#include <Eigen/Core>

#include <span>

namespace neural {

using Vector = Eigen::VectorXd;

inline Eigen::Map<Vector> asVector(std::span<double> values) {
    return {values.data(), std::ssize(values)};
}

inline Eigen::Map<const Vector> asVector(std::span<const double> values) {
    return {values.data(), std::ssize(values)};
}

inline std::span<double> asSpan(Vector& vector) {
    return {vector.data(), static_cast<std::size_t>(vector.size())};
}

inline std::span<const double> asSpan(const Vector& vector) {
    return {vector.data(), static_cast<std::size_t>(vector.size())};
}

} // namespace neural
