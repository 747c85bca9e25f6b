#pragma once

#include <span>
#include <vector>

namespace fuzzy {

// The best and the worst value of each indicator among some objects, between which all are scaled to 0…1.
// An object has a merit for each indicator, which is higher for the better, and NaN where it is missing.
class Ideals {
public:
    explicit Ideals(const std::vector<double>& weights);

    void include(std::span<const double> merits);

    // TOPSIS: D⁻ / (D⁺ + D⁻).
    double closeness(std::span<const double> merits) const;
    // The grey relational degree to the best, with the distinguishing coefficient 0.5.
    double relation(std::span<const double> merits) const;

private:
    struct Column {
        double weight = 0;
        double worst = 0;
        double best = 0;

        bool varies() const;
        double scaled(double merit) const;
    };

    std::vector<Column> columns_;
};

} // namespace fuzzy
