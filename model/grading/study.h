#pragma once

#include "fuzzy/networks/method.h"
#include "fuzzy/standards/standard_row.h"
#include "model/table/cells.h"
#include "model/weighting/weighting.h"

namespace model {

struct Grade {
    QString name;
    QString colour; // #rrggbb, or empty for the default scale

    bool operator==(const Grade&) const = default;
};

// What an indicator's standards are about.
enum class GradedOn : std::uint8_t {
    Value,
    Ratio,     // actual / planned
    Deviation, // (actual − planned) / planned
    Change,    // since before
};

QString describe(GradedOn gradedOn);

// Where standards that were not typed come from.
enum class Derivation : std::uint8_t { Precedents, Quantiles, NaturalBreaks, MeanSd };

// What an indicator had before any standards were derived.
struct Former {
    QString relation;
    QStringList standards;
    double weight = 0; // its share

    bool operator==(const Former&) const = default;
};

// All is kept as it was typed, so that a half-filled or faulty study loses nothing.
struct Indicator {
    QString name;
    QString criterion; // a path such as Economy/Income
    QString unit;
    QString weight;
    QString type;
    QString relation;
    bool measured = true;
    bool veto = false;
    QStringList standards; // a cell for each grade
    Cells values;          // a cell for each object
    QString importance;
    std::optional<double> dataWeight; // fixed once computed, so that objects stay independent
    QList<Cells> scores;              // empty, or for each expert a cell for each object
    Cells precedents;                 // a cell for each precedent
    QString code;                     // such as C1
    GradedOn gradedOn = GradedOn::Value;
    Cells reasons;               // why it departs from the plan: empty, or a cell for each object
    std::optional<bool> settled; // the user's choice, which overrules its name
    bool locked = false;         // no derivation changes its standards
    std::optional<Former> former;

    bool operator==(const Indicator&) const = default;
};

// A made-up profile, with the grade that an expert gave it.
struct Card {
    QMap<QString, int> profile; // the grade of each top criterion, by its key as a Member
    int grade = 0;

    bool operator==(const Card&) const = default;
};

struct Expert {
    QString name;
    Judgements judgements;
    QList<Card> cards;

    bool operator==(const Expert&) const = default;
};

// How the experts' scores become one value.
enum class Pooling : std::uint8_t { Mean, Median, TrimmedMean };

// A column of the objects table that belongs to no indicator.
struct Note {
    QString heading;
    Cells values; // a cell for each object

    bool operator==(const Note&) const = default;
};

// Objects, and the standards that they are graded against.
struct GradingStudy {
    QList<Grade> grades;
    std::optional<fuzzy::BestEnd> best; // the user's choice, which overrules the grades' names
    std::optional<fuzzy::PlainNumbers> plainNumbers;
    QList<Indicator> indicators;
    Cells objects;
    std::optional<Cells> periods; // a cell for each object
    QList<Note> notes;
    Weighting weighting;
    QList<Expert> experts;
    Pooling pooling = Pooling::Mean;
    Cells precedents;  // their names
    Cells knownGrades; // a cell for each precedent
    fuzzy::Operator fuzzyOperator = fuzzy::Operator::ProductSum;
    QList<double> scoreBounds; // between the grades, out of 100 and the best first; empty for the default
    QString sizeColumn;        // the note by which objects count in the whole; empty if they count equally
    fuzzy::MethodOptions options;
    std::optional<Derivation> derivation;

    int gradeCount() const { return static_cast<int>(grades.size()); }
    int indicatorCount() const { return static_cast<int>(indicators.size()); }
    int objectCount() const { return static_cast<int>(objects.size()); }
    int expertCount() const { return static_cast<int>(experts.size()); }
    int precedentCount() const { return static_cast<int>(precedents.size()); }
    QStringList gradeNames() const;
    // With its period, if it has one.
    QString objectLabel(int object) const;
    // Its name, or else its number.
    QString precedentLabel(int precedent) const;

    bool operator==(const GradingStudy&) const = default;
};

// No indicators yet, and the five usual success grades.
GradingStudy newGradingStudy();

// These keep every column as long as it must be.
void insertGrade(GradingStudy& study, int at, const QString& name);
void removeGrade(GradingStudy& study, int at);
void insertIndicators(GradingStudy& study, int at, int count);
void removeIndicators(GradingStudy& study, int at, int count);
void swapIndicators(GradingStudy& study, int one, int other);
void insertObjects(GradingStudy& study, int at, int count);
void removeObjects(GradingStudy& study, int at, int count);
void swapObjects(GradingStudy& study, int one, int other);
void insertPrecedents(GradingStudy& study, int at, int count);
void removePrecedents(GradingStudy& study, int at, int count);
void swapPrecedents(GradingStudy& study, int one, int other);
// The index of the expert of that name, who is added if there is none.
int findOrAddExpert(GradingStudy& study, const QString& name);
void removeExpert(GradingStudy& study, int at);
void setScore(GradingStudy& study, int indicator, int expert, int object, const Cell& cell);
void setReason(GradingStudy& study, int indicator, int object, const QString& text);

// What a template keeps: all but the objects and what is said of them.
GradingStudy withoutObjects(GradingStudy study);

// A sign at the end of the name, as in `氨氮 ≤`, becomes the indicator's relation.
void setName(Indicator& indicator, const QString& text);

// The rows of the objects whose values or scores differ, if there are few and nothing else does.
std::optional<std::vector<int>> changedObjects(const GradingStudy& study, const GradingStudy& before);

// Whether it can no longer be changed, so that no advice is given on it. By default those are the indicators
// of how a project was decided on, designed, paid for and built.
bool isSettled(const Indicator& indicator);

bool hasStandards(const Indicator& indicator);
// Whether there are indicators, and none has standards or is rated.
bool lacksStandards(const GradingStudy& study);

// A row in which nothing has been typed is no part of the study.
bool isBlank(const Indicator& indicator);
bool isBlankObject(const GradingStudy& study, int object);

} // namespace model
