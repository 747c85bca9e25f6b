#include "fuzzy/weights/ahp.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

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

} // namespace

Priorities prioritise(const neural::Matrix& ratios) {
    const int items = ratios.rows();
    Priorities result{std::vector(items, 1.0 / items)};
    std::vector<double> next(items);
    for (double change = 1; change > 1e-13;) { // the power method
        for (int row = 0; row < items; ++row)
            next[row] = std::inner_product(result.weights.begin(), result.weights.end(),
                                           ratios.row(row).begin(), 0.0);
        result.lambdaMax = std::accumulate(next.begin(), next.end(), 0.0);
        change = 0;
        for (int row = 0; row < items; ++row) {
            change = std::max(change, std::abs(next[row] / result.lambdaMax - result.weights[row]));
            result.weights[row] = next[row] / result.lambdaMax;
        }
    }
    if (items > 2) {
        result.consistencyIndex = std::max(0.0, (result.lambdaMax - items) / (items - 1));
        result.randomIndex = randomIndex(items);
        result.consistencyRatio = result.consistencyIndex / result.randomIndex;
        result.mostInconsistent = mostInconsistent(ratios);
    }
    return result;
}

} // namespace fuzzy
