#pragma once

#include "model/project.h"

namespace model {

// The periods that objects have, in the order of time: before, planned, those with a year or another number
// by that number, and then the others as they first appear. Without any there is one, with no name.
struct Periods {
    QStringList names;
    std::vector<int> ofObject; // empty if the project has no column for them

    int of(int object) const { return ofObject.empty() ? 0 : ofObject[object]; }
    int latest() const { return static_cast<int>(names.size()) - 1; }
    bool areSeveral() const { return names.size() > 1; }
};

Periods periodsOf(const Project& project);

// Adds a blank row for each object that lacks the period. The project must have a column for periods.
void addPeriod(Project& project, const QString& period);

// Whether a period holds targets rather than measurements.
bool isPlanned(const QString& period);

} // namespace model
