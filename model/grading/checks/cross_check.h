#pragma once

#include "fuzzy/verdicts/grader.h"

#include <QString>

#include <functional>

// The usual evaluation methods, by which grades are checked, or given. Vetoes do not enter them.
namespace model {

// What a method makes of one object.
struct Finding {
    int grade = 0;
    std::optional<double> level;
    std::vector<double> degrees; // empty, or one for each grade
};

// The objects of a study, of every period but the planned ones. Each is read when it is asked for.
struct Population {
    int size = 0;
    std::function<fuzzy::Readings(int)> readings;
};

// Called from several threads at once.
using Judge = std::function<Finding(const fuzzy::System&, const fuzzy::Readings&, const fuzzy::Profile&)>;

struct CrossCheck {
    // In the present language.
    struct Words {
        QString heading; // of a narrow column
        QString name;
        QString title;       // with its settings, if it has any
        QString explanation; // for a report, as is the equation
        QString equation;
    };

    QString key;                         // in JSON
    QString degreesKey;                  // there too, if its findings have degrees
    bool hasLevel = false;               // in its findings
    bool shouldAgree = true;             // with the network, so that it is remarked on if it does not
    bool isTaught = false;               // to the network, as the target of its mixed samples
    bool isRelative = false;             // objects affect one another
    std::optional<fuzzy::Method> method; // that makes it the stated one
    Words (*words)(const fuzzy::System&) = nullptr;
    // Sees all the objects before any is judged. The judge must not keep the arguments.
    Judge (*prepare)(const fuzzy::System&, const Population&) = nullptr;
};

constexpr std::size_t mostCrossChecks = 8;

// In the order in which they are shown.
std::span<const CrossCheck> crossChecks();

// Null for a network.
const CrossCheck* statedCheck(fuzzy::Method method);
// The level that a judge finds, kept within the grade that it finds.
fuzzy::Formula formulaOf(const Judge& judge, const fuzzy::System& system);

// 级别特征值: the mean of the grades, weighted by their degrees.
double characteristicLevel(std::span<const double> degrees);

} // namespace model
