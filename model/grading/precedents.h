#pragma once

#include "fuzzy/precedents/assessment.h"
#include "model/grading/training.h"

namespace model {

// The scheme must have its system. Blank rows are passed over.
std::expected<Precedents, QList<Problem>> readPrecedents(const GradingStudy& study, const Scheme& scheme);

bool isBlankPrecedent(const GradingStudy& study, int row);

// A grade's name, or its number.
std::optional<int> knownGrade(const GradingStudy& study, const QString& text);
QString unknownGradeMessage(const GradingStudy& study, const QString& text);

struct PrecedentReview {
    struct Network {
        fuzzy::precedents::Agreement heldOut;
        fuzzy::precedents::Influence influence;
        fuzzy::precedents::Learning learning;
        int unanimous = 0;     // precedents to which the networks of all seeds give one grade
        double meanSpread = 0; // from the lowest level to the highest
    };

    GradingStudy study;
    Scheme scheme;
    fuzzy::precedents::Agreement weightedMean;
    std::vector<fuzzy::precedents::Contradiction> contradictions;
    std::optional<Network> network; // if one has finished learning these precedents

    int count() const { return static_cast<int>(scheme.precedents->rows.size()); }
    QString label(int precedent) const { return study.precedentLabel(scheme.precedents->rows[precedent]); }
};

// Nothing without precedents.
std::optional<PrecedentReview> reviewPrecedents(const GradingStudy& study, const Scheme& scheme,
                                                const std::shared_ptr<const Trained>& trained);

} // namespace model
