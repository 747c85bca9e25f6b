#pragma once

#include "model/grading/grading.h"

// Objects over the periods. Periods are compared on the indicators that they share.
namespace model {

// Rows of one object, graded on only the indicators that all of them have, so that they can be compared.
struct SharedLevels {
    std::vector<double> levels; // one for each row; none if under half of the weight is shared
    int indicators = 0;
};

SharedLevels sharedLevels(const Results& results, fuzzy::Grader& grader,
                          std::span<const ObjectResult* const> rows);

struct History {
    QString name;
    std::vector<const ObjectResult*> rows; // for each period; null where it has no grade
    // For each period, on the indicators that all its measured ones have. A plan is no measured period.
    std::vector<std::optional<double>> levels;
    int indicators = 0;

    // From the first measured period to the last; above 0 if it got better.
    std::optional<double> improvement(const fuzzy::Scale& scale) const;
};

// Of all objects, the best of the latest period first, or of only one. They point into the results.
std::vector<History> historiesOf(const Results& results, const std::optional<QString>& only = {});
QList<int> measuredPeriods(const Periods& periods);

} // namespace model
