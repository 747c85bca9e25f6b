#pragma once

#include <vector>

// Bounds between grades, from the values alone. These rise, and at least as many differ as there are grades.
namespace fuzzy {

// With as many values in each grade.
std::vector<double> quantileBreaks(const std::vector<double>& sorted, int grades);
// With the least variance within the grades (Fisher–Jenks), midway between their neighbours.
std::vector<double> naturalBreaks(const std::vector<double>& sorted, int grades);
// One standard deviation apart, about the mean.
std::vector<double> deviationBreaks(const std::vector<double>& sorted, int grades);

} // namespace fuzzy
