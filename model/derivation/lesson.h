#pragma once

#include "fuzzy/judgement/revision.h"
#include "model/grading/scheme.h"

namespace model {

// The study as it was before any standards were derived, but for rows that have been locked since.
GradingStudy asTyped(GradingStudy study);

// Whether its standards may be derived: it is neither a veto nor locked, and has none, or numbers in one
// direction.
bool isDerivable(const Indicator& indicator, const std::optional<Rule>& rule);

QString nothingDerivableMessage();

// The precedents, with a row for each indicator in the study. It fails if they are too few or too one-sided
// to learn standards from.
std::expected<fuzzy::judgement::Lesson, QList<Problem>> lessonOf(const GradingStudy& study,
                                                                 const Scheme& scheme);

} // namespace model
