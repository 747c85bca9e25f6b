#include "fuzzy/weights/ahp.h"

#include "neural/product.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace fuzzy {
namespace {

// Saaty's up to 15 items, and past that the line of Alonso and Lamata.
double randomIndex(int items) {
    constexpr std::array table{0.58, 0.90, 1.12, 1.24, 1.32, 1.41, 1.45, 1.49, 1.51, 1.54, 1.56, 1.57, 1.59};
    return items <= 15 ? table[items - 3] : (1.7699 * items - 4.3513) / (items - 1);
}

double nearestOnScale(double ratio) {
    return ratio >= 1 ? std::min(std::round(ratio), 9.0) : 1 / std::min(std::round(1 / ratio), 9.0);
}

// The judgement furthest from the geometric mean of the routes through a third item.
std::optional<Priorities::Judgement> mostInconsistent(const neural::Matrix& ratios) {
    const int items = ratios.rows();
    std::vector<double> logSums(items);
    for (int row = 0; row < items; ++row) {
        for (const double ratio : ratios.row(row))
            logSums[row] += std::log(ratio);
    }
    std::optional<Priorities::Judgement> found;
    double largest = 0;
    for (int row = 0; row < items; ++row) {
        for (int column = row + 1; column < items; ++column) {
            const double direct = std::log(ratios(row, column));
            const double implied = (logSums[row] - logSums[column] - 2 * direct) / (items - 2);
            const double suggested = nearestOnScale(std::exp(implied));
            if (const double error = std::abs(direct - implied);
                error > largest + 1e-9 && std::abs(direct - std::log(suggested)) > 1e-9) {
                largest = error;
                found = {row, column, suggested};
            }
        }
    }
    return found;
}

std::vector<double> asShares(std::vector<double> weights) {
    const double total = std::reduce(weights.begin(), weights.end());
    for (double& weight : weights)
        weight /= total;
    return weights;
}

// By the power method.
std::vector<double> eigenvector(const neural::Matrix& ratios) {
    std::vector weights(ratios.rows(), 1.0 / ratios.rows());
    const auto isNear = [](double one, double other) { return std::abs(one - other) <= 1e-13; };
    for (std::vector<double> before; !std::ranges::equal(weights, before, isNear);)
        before = std::exchange(weights, asShares(times(ratios, weights)));
    return weights;
}

std::vector<double> weightsOf(const neural::Matrix& ratios, AhpMethod method) {
    if (method == AhpMethod::Eigenvector)
        return eigenvector(ratios);
    const int items = ratios.rows();
    std::vector<double> weights(items);
    for (int column = 0; column < items; ++column) {
        double sum = 0;
        for (int row = 0; row < items; ++row)
            sum += ratios(row, column);
        for (int row = 0; row < items; ++row) {
            const double ratio = ratios(row, column);
            weights[row] += method == AhpMethod::GeometricMean ? std::log(ratio) / items
                            : method == AhpMethod::ColumnSums  ? ratio / sum
                                                               : ratio / (1 + ratio) + 0.5 - 1.0 / items;
        }
    }
    for (double& weight : weights)
        weight = method == AhpMethod::GeometricMean ? std::exp(weight) : weight;
    return asShares(weights);
}

// The mean distance of the judgements from those that the weights imply.
double compatibility(const neural::Matrix& ratios, const std::vector<double>& weights) {
    double sum = 0;
    for (int row = 0; row < ratios.rows(); ++row) {
        for (int column = 0; const double ratio : ratios.row(row))
            sum += std::abs(ratio / (1 + ratio) - weights[row] / (weights[row] + weights[column++]));
    }
    return sum / (ratios.rows() * ratios.rows());
}

} // namespace

Priorities prioritise(const neural::Matrix& ratios, AhpMethod method) {
    const int items = ratios.rows();
    Priorities result{weightsOf(ratios, method)};
    if (method == AhpMethod::Fuzzy) {
        result.consistencyRatio = compatibility(ratios, result.weights);
        result.mostInconsistent = items > 2 ? mostInconsistent(ratios) : std::nullopt;
        return result;
    }
    for (int row = 0; const double product : times(ratios, result.weights))
        result.lambdaMax += product / result.weights[row++] / items;
    if (items > 2) {
        result.consistencyIndex = std::max(0.0, (result.lambdaMax - items) / (items - 1));
        result.randomIndex = randomIndex(items);
        result.consistencyRatio = result.consistencyIndex / result.randomIndex;
        result.mostInconsistent = mostInconsistent(ratios);
    }
    return result;
}

} // namespace fuzzy
