#pragma once

#include <cmath>
#include <span>
#include <vector>

// How well predictions match what was measured. What is undefined is NaN.
namespace neural {

struct Errors {
    double rmse = NAN;
    double mae = NAN;
    double mape = NAN; // in per cent; undefined if a measured value is 0
    double r2 = NAN;   // undefined if the measured values are all alike
    double largest = NAN;
};

Errors errorsOf(std::span<const double> measured, std::span<const double> predicted);

struct RocPoint {
    double falseRate = 0;
    double trueRate = 0;
};

// One class against the rest, from (0, 0) to (1, 1). Empty unless both sides have rows.
std::vector<RocPoint> rocCurve(std::span<const double> scores, std::span<const int> classes, int positive);
double areaUnder(std::span<const RocPoint> curve);

// The first of the largest.
int bestClass(std::span<const double> scores);

} // namespace neural
