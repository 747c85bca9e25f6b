#pragma once

#include "input/study.h"

namespace app {

// How values are read and summed up. What is not given stays as the project has it.
struct PlanSettings {
    QStringList gradedOn, reasons, codes, meant, settled, unsettled;
    QString scoreBounds, size;
};

void declarePlan(Options& options, PlanSettings& settings);
Outcome<> applyPlan(const PlanSettings& settings, model::GradingStudy& study);

// Says how --meant would get past the failure, if the project has values that it would accept.
Failure withMeantAdvice(Failure failure, model::GradingStudy study);

} // namespace app
