#pragma once

#include "model/grading/references.h"
#include "model/grading/scheme.h"

// Values as numbers that are higher for the better, with standards or without. A missing one is NaN.
namespace model {

// The scheme's problems, but for indicators that have no standards at all.
QList<Problem> problemsBesideStandards(const GradingStudy& study, const Scheme& scheme);

// Whether any of its values or its precedents' has a % sign.
bool hasPercentSigns(const Indicator& indicator);

// Without a rule the cell must be a number, which is negated if the indicator's type says that less is
// better.
class MeritReader {
public:
    MeritReader(const GradingStudy& study, const Scheme& scheme, int indicator);

    std::expected<double, QString> read(const Cell& cell, const Reference& reference = {}) const;
    // What a value is multiplied by. It is 0 for a row without a direction, whose levels are its merits.
    double sign() const { return sign_; }

private:
    const Indicator& indicator_;
    const std::optional<Rule>& rule_;
    fuzzy::Scale scale_;
    bool isInPercent_;
    double sign_ = 0;
};

struct Merits {
    std::vector<int> objects;                 // all but the blank and the planned ones
    std::vector<std::vector<double>> columns; // for each indicator; empty outside the study
};

std::expected<Merits, QList<Problem>> readMerits(const GradingStudy& study, const Scheme& scheme);

} // namespace model
