#pragma once

#include "model/grading/grading.h"
#include "model/grading/history.h"
#include "model/grading/precedents.h"
#include "model/grading/robustness.h"
#include "model/panel/cards.h"
#include "model/report/options.h"
#include "report/compose/common.h"
#include "report/compose/subject.h"

// What several chapters of a grading study's report draw on, worked out once.
namespace report::grading {

// How the graded objects of the latest period stand in an indicator, or in a criterion.
struct Standing {
    QString name;
    double weight = 0;
    std::optional<fuzzy::Verdict> mean; // with the objects counted as in the whole
};

struct IndicatorStanding : Standing {
    int index = 0;       // in the system
    double obstacle = 0; // its share of all that is lost
    int planMet = 0;     // these three count objects
    int planJudged = 0;
    int vetoed = 0;
    // The places of those that miss the plan, are below the passing grade or have their grade set by it: the
    // worst first.
    std::vector<int> shortfalls;
};

struct Material {
    model::ReportOptions options;
    QString description;
    bool isPostEvaluation = false;
    QList<model::ChapterKey> included;
    std::shared_ptr<const model::Results> results;
    std::vector<std::optional<model::Robustness>> robustness; // one for each object of the ranking
    std::optional<model::PrecedentReview> precedents;
    std::optional<model::CardReview> cards;

    std::vector<int> latest; // the places in the ranking of the latest period's objects
    std::vector<int> graded; // of those
    std::vector<IndicatorStanding> indicators;
    std::vector<Standing> criteria;        // the top ones
    std::vector<model::History> histories; // none with only one period
    double gapToMean = 0;                  // the greatest between the network and the weighted mean
    bool hasVotes = false;
    bool hasRatings = false; // in words, and scores in place of them
    bool hasMarks = false;
    bool hasPlan = false;

    const model::GradingStudy& study() const { return results->study; }
    const model::Scheme& scheme() const { return results->scheme; }
    bool has(model::ReportSection section, const QString& name = {}) const {
        return included.contains(model::ChapterKey{section, name});
    }
    bool isAlone() const { return latest.size() == 1; }
    // Whether the worst indicator is always the grade.
    bool isWorstCase() const;
    bool hasVetoes() const;
    // Whether a table for each object that is described would be of bearable length.
    bool hasObjectTables() const;
    bool uses(std::initializer_list<fuzzy::Form> forms) const;
    // The worst grade of the better half.
    int passingGrade() const { return scheme().scale.fromBest(scheme().scale.grades / 2); }

    const model::ObjectResult& at(int place) const { return results->objects[results->ranking[place]]; }
    // In the latest period, whose name goes without saying.
    QString nameAt(int place) const { return study().objects[at(place).object]; }
    std::optional<fuzzy::Reading> readingAt(int place, int inSystem) const;
    // For paper, which shows only that period. The table must be in the order of the ranking.
    io::OutputTable latestOf(const io::OutputTable& table) const {
        return firstRows(table, std::ssize(latest));
    }

    // For each indicator, its weight times the levels by which it is worse than the middle of the best grade.
    std::vector<double> lossesOf(const fuzzy::Readings& readings) const;
    // Those that are not in the best grade: the vetoes that set a grade, and then by their obstacle degree.
    std::vector<IndicatorStanding> weaknesses() const;
};

Material materialOf(const Subject& subject, const std::stop_token& stop);

} // namespace report::grading
