#pragma once

#include "model/problem.h"
#include "model/project.h"

namespace model {

// Whether an indicator takes part in the study.
bool isStudied(const Indicator& indicator);

// Each indicator's share of the whole, 0 for those outside the study. With no weights typed, they are equal.
tl::expected<std::vector<double>, QList<Problem>> readWeights(const Project& project);

// The names in a criterion's path, from the top down.
QStringList criterionPath(const Indicator& indicator);

// Renames the last part of `path`, for every indicator under it.
void renameCriterion(Project& project, const QStringList& path, const QString& name);

// Rewrites the weights so that the indicators under `path` hold `share` of the whole, and those in it and
// outside it keep their proportions. Does nothing where that cannot be done.
void setCriterionShare(Project& project, const QStringList& path, double share);

} // namespace model
