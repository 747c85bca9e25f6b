#pragma once

#include "fuzzy/grader.h"
#include "model/grading/periods.h"
#include "model/grading/scheme.h"

namespace model {

struct ObjectResult {
    int object = 0; // its index in the project
    int rank = 0;   // from 1 in each period; shared by levels that agree to three decimals
    std::optional<fuzzy::Verdict> verdict; // nothing for a faulty object, or one with too little measured
    int faulty = 0;                        // these four count its values
    int missing = 0;
    int nonDetects = 0;
    int beyond = 0;
    // The cross-checks' grades, if there is a verdict.
    struct Checks {
        std::uint8_t weighted = 0, fuzzy = 0, grey = 0, worst = 0;
    } checks;
};

// The grades of one snapshot of a project, which it keeps, so that it can still be shown when stale.
struct Results {
    Project project; // with the panel's scores pooled into its values
    Scheme scheme;
    std::vector<ObjectResult> objects; // in the project's order, without its blank rows
    std::vector<int> ranking; // indices into `objects`: the latest period first, and in each the best first
    Periods periods;
    Project source; // as it was typed

    fuzzy::Readings readings(const ObjectResult& result) const;
    // With its period, if there are several.
    QString name(const ObjectResult& result) const {
        return periods.areSeveral() ? project.objectLabel(result.object) : project.objects[result.object];
    }
    int period(const ObjectResult& result) const { return periods.of(result.object); }
    const QString& value(const ObjectResult& result, int inSystem) const {
        return indicator(inSystem).values[result.object];
    }
    fuzzy::Grader grader(bool withSpread = false) const;
    const QString& gradeName(int grade) const { return project.grades[grade - 1].name; }
    const Indicator& indicator(int inSystem) const { return project.indicators[scheme.studied[inSystem]]; }
};

struct Grading {
    static constexpr int mostProblems = 1000;

    QList<Problem> problems;                // with the objects
    std::shared_ptr<const Results> results; // null unless the project has a network that is not stale
};

// The results of one object alone, ranked among the others, if it had these values. They are keyed by the
// indicator's index in the system.
Grading whatIf(const Results& results, const ObjectResult& result, const QMap<int, QString>& values);

// Checks the objects and, if it can, grades them. With `threads` 0 it uses every core.
Grading grade(const Project& project, const Scheme& scheme, int threads = 0,
              const std::stop_token& stop = {});

} // namespace model
