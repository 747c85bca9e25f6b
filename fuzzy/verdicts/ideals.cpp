#include "fuzzy/verdicts/ideals.h"

#include "fuzzy/standards/curve.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace fuzzy {

bool Ideals::Column::varies() const {
    return best > worst && !nearlyEqual(best, worst);
}

double Ideals::Column::scaled(double merit) const {
    return varies() ? std::clamp((merit - worst) / (best - worst), 0.0, 1.0) : 1;
}

Ideals::Ideals(const std::vector<double>& weights) {
    for (const double weight : weights)
        columns_.push_back({weight, HUGE_VAL, -HUGE_VAL});
}

void Ideals::include(std::span<const double> merits) {
    for (auto&& [column, merit] : std::views::zip(columns_, merits)) {
        column.worst = std::fmin(column.worst, merit);
        column.best = std::fmax(column.best, merit);
    }
}

double Ideals::closeness(std::span<const double> merits) const {
    double toBest = 0;
    double toWorst = 0;
    for (const auto& [column, merit] : std::views::zip(columns_, merits)) {
        if (std::isnan(merit) || !column.varies())
            continue;
        toBest += std::pow(column.weight * (1 - column.scaled(merit)), 2);
        toWorst += std::pow(column.weight * column.scaled(merit), 2);
    }
    return toBest + toWorst > 0 ? std::sqrt(toWorst) / (std::sqrt(toBest) + std::sqrt(toWorst)) : 0.5;
}

double Ideals::relation(std::span<const double> merits) const {
    constexpr double distinguishing = 0.5;
    double sum = 0;
    double present = 0;
    for (const auto& [column, merit] : std::views::zip(columns_, merits)) {
        if (std::isnan(merit))
            continue;
        sum += column.weight * distinguishing / (1 - column.scaled(merit) + distinguishing);
        present += column.weight;
    }
    return sum / present;
}

} // namespace fuzzy
