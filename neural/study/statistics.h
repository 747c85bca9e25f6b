#pragma once

#include "neural/matrix.h"

// A NaN stands for a value that is missing or undefined, and is passed over.
namespace neural {

struct Spread {
    int count = 0;
    double mean = 0;
    double sd = 0; // with n − 1; NaN for fewer than two values
};

Spread spreadOf(std::span<const double> values);
double medianOf(std::vector<double> values);

// The chance of an F ratio this large or larger.
double fTail(double ratio, double numeratorDegrees, double denominatorDegrees);

struct ClassDifference {
    std::vector<Spread> classes;
    double p = 1;
};

// One-way ANOVA, which for two classes is Student's two-sided t-test.
ClassDifference compareClasses(std::span<const double> values, std::span<const int> classes, int classCount);

std::vector<double> columnOf(const Matrix& matrix, int column);
Matrix rowsOf(const Matrix& matrix, std::span<const int> rows);

// Empty if there are no items.
template <class Item>
std::vector<Item> itemsAt(const std::vector<Item>& items, std::span<const int> indices) {
    std::vector<Item> picked;
    for (const int index : items.empty() ? indices.first(0) : indices)
        picked.push_back(items[index]);
    return picked;
}

} // namespace neural
