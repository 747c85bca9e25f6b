#pragma once

#include "model/grading/study.h"
#include "model/text/period_names.h"

namespace model {

// The periods that objects have, in the order of time: before, planned, those with a date or a number by
// that, mid-term, and then the others as they first appear. Without any there is one, with no name.
struct Periods {
    QStringList names;
    std::vector<int> ofObject; // empty if the project has no column for them
    // An object whose date may have its day or its month first, if that changes the order.
    std::optional<int> ambiguous;

    int of(int object) const { return ofObject.empty() ? 0 : ofObject[object]; }
    int latest() const { return static_cast<int>(names.size()) - 1; }
    bool areSeveral() const { return names.size() > 1; }
};

Periods periodsOf(const GradingStudy& study);

// Adds a blank row for each object that lacks the period. The project must have a column for periods.
void addPeriod(GradingStudy& study, const QString& period);

// "6 objects × 3 periods"
QString describeObjects(const GradingStudy& study);

} // namespace model
