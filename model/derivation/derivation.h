#pragma once

#include "model/grading/study.h"
#include "model/problem.h"

namespace model {

// The study with ordinary standards in round numbers, and from precedents with learnt weights too. It starts
// from what was typed, and keeps that beside them.
std::expected<GradingStudy, QList<Problem>> deriveStandards(const GradingStudy& study, Derivation derivation);

// The indicators whose standards now run the other way than those that were typed.
QStringList reversedIndicators(const GradingStudy& study);

// For a study without standards. The first is the best, unless the user or the names say otherwise.
void nameGrades(GradingStudy& study, const QStringList& names);

} // namespace model
