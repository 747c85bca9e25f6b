#pragma once

#include "fuzzy/grader.h"
#include "model/scheme.h"

namespace model {

struct ObjectResult {
    int object = 0;                        // its index in the project
    int rank = 0;                          // from 1; shared by levels that agree to three decimals
    std::optional<fuzzy::Verdict> verdict; // nothing for a faulty object, or one with too little measured
    int faulty = 0;                        // these four count its values
    int missing = 0;
    int nonDetects = 0;
    int beyond = 0;
};

// The grades of one snapshot of a project, which it keeps, so that it can still be shown when stale.
struct Results {
    Project project;
    Scheme scheme;
    std::vector<ObjectResult> objects; // in the project's order, without its blank rows
    std::vector<int> ranking;          // indices into `objects`, the best first and the ungraded last

    fuzzy::Readings readings(const ObjectResult& result) const;
    const QString& name(const ObjectResult& result) const { return project.objects[result.object]; }
    const QString& gradeName(int grade) const { return project.grades[grade - 1].name; }
    const Indicator& indicator(int inSystem) const { return project.indicators[scheme.studied[inSystem]]; }
};

struct Grading {
    static constexpr int mostProblems = 1000;

    QList<Problem> problems;                // with the objects
    std::shared_ptr<const Results> results; // null unless the project has a network that is not stale
};

// Checks the objects and, if it can, grades them. With `threads` 0 it uses every core.
Grading grade(const Project& project, const Scheme& scheme, int threads = 0,
              const std::stop_token& stop = {});

} // namespace model
