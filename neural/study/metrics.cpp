#include "neural/study/metrics.h"

#include "neural/study/statistics.h"

#include <algorithm>
#include <numeric>

namespace neural {

Errors errorsOf(std::span<const double> measured, std::span<const double> predicted) {
    if (measured.empty())
        return {};
    double squares = 0;
    double absolute = 0;
    double relative = 0;
    double largest = 0;
    for (std::size_t row = 0; row < measured.size(); ++row) {
        const double error = std::abs(predicted[row] - measured[row]);
        squares += error * error;
        absolute += error;
        relative += measured[row] == 0 ? NAN : error / std::abs(measured[row]);
        largest = std::max(largest, error);
    }
    const auto count = static_cast<double>(measured.size());
    const double sd = spreadOf(measured).sd;
    return {std::sqrt(squares / count), absolute / count, 100 * relative / count,
            sd > 0 ? 1 - squares / (sd * sd * (count - 1)) : NAN, largest};
}

std::vector<RocPoint> rocCurve(std::span<const double> scores, std::span<const int> classes, int positive) {
    const auto positives = static_cast<double>(std::ranges::count(classes, positive));
    const double negatives = static_cast<double>(classes.size()) - positives;
    if (positives == 0 || negatives == 0)
        return {};
    std::vector<int> order(scores.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [&](int row) { return scores[row]; });
    std::vector<RocPoint> curve(1);
    int hits = 0;
    for (int seen = 1; seen <= std::ssize(order); ++seen) {
        hits += classes[order[seen - 1]] == positive ? 1 : 0;
        if (seen == std::ssize(order) || scores[order[seen]] != scores[order[seen - 1]])
            curve.push_back({(seen - hits) / negatives, hits / positives});
    }
    return curve;
}

double areaUnder(std::span<const RocPoint> curve) {
    double area = curve.empty() ? NAN : 0;
    for (std::size_t index = 1; index < curve.size(); ++index)
        area += (curve[index].falseRate - curve[index - 1].falseRate) *
                (curve[index].trueRate + curve[index - 1].trueRate) / 2;
    return area;
}

int bestClass(std::span<const double> scores) {
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

} // namespace neural
