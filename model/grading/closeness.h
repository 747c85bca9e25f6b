#pragma once

#include "model/grading/scheme.h"

namespace model {

// How near an object is to the best values of all. It needs no standards, and objects affect one another.
struct Closeness {
    struct Index {
        double value = 0;
        int rank = 0; // from 1 in each period
    };

    int object = 0;
    Index topsis;
    Index grey; // the relational degree
};

// The latest period first, and in each the best by TOPSIS first. Planned rows are left out, and so are
// objects with under half of the weight measured.
std::expected<std::vector<Closeness>, QList<Problem>> rankByCloseness(const GradingStudy& study,
                                                                      const Scheme& scheme);

// Whether there are objects and directions, but no standards.
bool isOnlyRanked(const GradingStudy& study);

QString needsRivalsMessage();

} // namespace model
