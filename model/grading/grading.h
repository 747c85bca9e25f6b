#pragma once

#include "fuzzy/verdicts/grader.h"
#include "model/grading/checks/cross_check.h"
#include "model/grading/measurement.h"
#include "model/grading/training.h"

namespace model {

struct ObjectResult {
    int object = 0; // its index in the study
    int rank = 0;   // from 1 in each period; shared by levels that agree to three decimals
    std::optional<fuzzy::Verdict> verdict; // nothing for a faulty object, or one with too little measured
    int faulty = 0;                        // these four count its values
    int missing = 0;
    int nonDetects = 0;
    int beyond = 0;
    std::array<std::uint8_t, mostCrossChecks> checks{}; // the grade by each of crossChecks(), given a verdict
};

// The project as a whole: the mean level of the objects of its latest period, equally or by their sizes.
struct Overall {
    fuzzy::Verdict verdict;
    int graded = 0; // of those objects
    int ungraded = 0;
};

// The grades of one snapshot of a study, which it keeps, so that it can still be shown when stale.
struct Results {
    GradingStudy study; // with the panel's scores pooled into its values
    Scheme scheme;
    // In the project's order. Blank rows are left out, and so are planned and earlier ones that get no grade.
    QList<ObjectResult> objects;
    QList<int> ranking;  // indices into `objects`: the latest period first, and in each the best first
    Periods periods;     // those of `objects`
    GradingStudy source; // as it was typed
    References references;
    std::vector<Judge> judges; // one for each of crossChecks()
    Judge stated;              // unless the method is a network
    bool areRelative = false;  // the objects affect one another
    std::optional<Overall> overall;
    std::shared_ptr<const Trained> trained;
    QString title; // of the project

    double score(double level) const { return scheme.scores.scoreOf(level); }
    fuzzy::Readings readings(const ObjectResult& result) const;
    // One for each of crossChecks(), or none if under half of the weight is present.
    std::vector<Finding> findings(const fuzzy::Readings& readings) const;
    // With its period, if there are several.
    QString name(const ObjectResult& result) const {
        return periods.areSeveral() ? study.objectLabel(result.object) : study.objects[result.object];
    }
    int period(const ObjectResult& result) const { return periods.of(result.object); }
    // As it was typed, but without the mark of a value that is meant.
    QString value(const ObjectResult& result, int inSystem) const;
    Reference reference(const ObjectResult& result, int inSystem) const {
        return references.of(indicator(inSystem), result.object);
    }
    const Rule& rule(int inSystem) const { return *scheme.rules[scheme.studied[inSystem]]; }
    fuzzy::Grader grader(bool withSpread = false) const;
    const QString& gradeName(int grade) const { return study.grades[grade - 1].name; }
    const Indicator& indicator(int inSystem) const { return study.indicators[scheme.studied[inSystem]]; }
};

struct Grading {
    static constexpr int mostProblems = 1000;

    QList<Problem> problems;                // with the objects
    std::shared_ptr<const Results> results; // null unless the project has a network that is not stale
};

// The results of one object alone, ranked among the others, if it had these values. They are keyed by the
// indicator's index in the system.
Grading whatIf(const Results& results, const ObjectResult& result, const QMap<int, QString>& values);

// Marks as meant those of an indicator's values, scores and precedents that are far outside its standards,
// and counts them.
int markAsMeant(GradingStudy& study, const Scheme& scheme, int indicator);

// Checks the objects and, if the network is current, grades them. With `threads` 0 it uses every core.
Grading grade(const GradingStudy& study, const Scheme& scheme, const std::shared_ptr<const Trained>& trained,
              int threads = 0, const std::stop_token& stop = {});

// The same as grade(). If only the values of a few objects have changed, it costs only those.
Grading regrade(const Grading& before, const GradingStudy& study, const Scheme& scheme,
                const std::shared_ptr<const Trained>& trained, const std::stop_token& stop = {});

// The ranking is headed by the title, which has no other bearing on results.
std::shared_ptr<const Results> titled(const std::shared_ptr<const Results>& results, const QString& title);

} // namespace model
