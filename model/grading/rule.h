#pragma once

#include "model/problem.h"
#include "model/project.h"

#include <QHash>

namespace model {

// An indicator's row of standards as it was understood, with all that is needed to read its values.
struct Rule {
    fuzzy::Standard standard;
    int grades = 0;
    QString unit;
    QHash<QString, int> ratings; // the grade of each word, by its nameKey()
    bool percentSigns = false;   // the standards are written with %
    bool mustBeUndetected = false;
    bool percentUnit = false;
    bool isConcentration = false; // going by its unit
};

// Whether its type says that it is judged rather than measured.
bool isQualitative(const Indicator& indicator);

// Reads the grades' names, and the letters from A for the best.
Rule gradesRule(const Project& project, fuzzy::Scale scale);

tl::expected<Rule, QList<Problem>> readRule(const Project& project, int indicator, fuzzy::Scale scale);

} // namespace model
