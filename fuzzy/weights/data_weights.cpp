#include "fuzzy/weights/data_weights.h"

#include <boost/math/statistics/univariate_statistics.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace fuzzy {
namespace {

using Column = std::vector<double>;

// To 0…1. A missing value takes the mean, and a constant column is emptied.
void rescale(Column& column) {
    double least = std::numeric_limits<double>::infinity();
    double greatest = -least;
    double sum = 0;
    int present = 0;
    for (const double value : column) {
        if (std::isnan(value))
            continue;
        least = std::min(least, value);
        greatest = std::max(greatest, value);
        sum += value;
        ++present;
    }
    if (present == 0 || nearlyEqual(least, greatest))
        column.clear();
    for (double& value : column)
        value = ((std::isnan(value) ? sum / present : value) - least) / (greatest - least);
}

// 1 − e, with e = −Σ p ln p / ln N
double divergence(const Column& column) {
    const double total = std::accumulate(column.begin(), column.end(), 0.0);
    double entropy = 0;
    for (const double value : column)
        entropy -= value > 0 ? value / total * std::log(value / total) : 0;
    return 1 - entropy / std::log(static_cast<double>(column.size()));
}

// σ_j · Σ_k (1 − r_jk). Where all columns move as one, σ alone decides.
std::vector<double> contrastTimesConflict(std::vector<Column>& columns) {
    std::vector<double> norms;
    Column unitSum;
    int varying = 0;
    for (Column& column : columns) {
        const double total = std::accumulate(column.begin(), column.end(), 0.0);
        for (double& value : column)
            value -= total / static_cast<double>(column.size());
        norms.push_back(std::sqrt(std::inner_product(column.begin(), column.end(), column.begin(), 0.0)));
        unitSum.resize(std::max(unitSum.size(), column.size()));
        for (std::size_t row = 0; row < column.size(); ++row)
            unitSum[row] += column[row] / norms.back();
        varying += column.empty() ? 0 : 1;
    }
    std::vector<double> information;
    information.reserve(columns.size());
    for (auto norm = norms.begin(); const Column& column : columns)
        information.push_back(std::max(
            0.0, varying * *norm++ - std::inner_product(column.begin(), column.end(), unitSum.begin(), 0.0)));
    return std::ranges::max(information) > 1e-9 * std::ranges::max(norms) ? information : norms;
}

// σ / |mean|, of the values that are present
double variation(Column column) {
    std::erase_if(column, [](double value) { return std::isnan(value); });
    if (column.empty() || nearlyEqual(std::ranges::min(column), std::ranges::max(column)))
        return 0;
    const auto [mean, variance] = boost::math::statistics::mean_and_sample_variance(column);
    return std::sqrt(variance) / std::abs(mean);
}

} // namespace

double meritOf(const Standard& standard, const Scale& scale, const Reading& reading) {
    const Direction direction = standard.direction();
    if (direction != Direction::MoreIsBetter && direction != Direction::LessIsBetter)
        return -scale.fromBest(reading.level);
    const double value = reading.shares.empty() ? reading.value : standard.valueAt(reading.level);
    return direction == Direction::MoreIsBetter ? value : -value;
}

std::optional<std::vector<double>> dataWeights(std::vector<Column> merits, DataFormula formula) {
    std::vector<double> weights;
    if (formula == DataFormula::Variation)
        std::ranges::transform(merits, std::back_inserter(weights), variation);
    std::ranges::for_each(merits, rescale);
    if (std::ranges::all_of(merits, [](const Column& column) { return column.empty(); }))
        return std::nullopt;
    if (formula == DataFormula::Critic)
        weights = contrastTimesConflict(merits);
    else if (formula == DataFormula::Entropy)
        std::ranges::transform(merits, std::back_inserter(weights),
                               [](const Column& column) { return column.empty() ? 0 : divergence(column); });
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight /= total;
    return weights;
}

} // namespace fuzzy
