#pragma once

#include "model/grading/grading.h"

namespace model {

// The headings of the notes that could say how large each object is.
QStringList sizeColumns(const GradingStudy& study);

// How much each of the results' objects counts in the whole: nothing outside the latest period.
std::expected<std::vector<double>, QList<Problem>> readSizes(const Results& results);

// The weighted mean of some objects' levels.
class MeanLevel {
public:
    void add(double level, int grade, double size);
    // Nothing if none counts.
    std::optional<fuzzy::Verdict> verdict(const fuzzy::Scale& scale) const;

private:
    double sum_ = 0;
    double total_ = 0;
    int lowestGrade_ = INT_MAX;
    int highestGrade_ = 0;
};

// Nothing if no object that counts has a grade.
std::optional<Overall> overallOf(const Results& results, const std::vector<double>& sizes);

} // namespace model
