#pragma once

#include "model/problem.h"
#include "model/weighting/criteria.h"

namespace model {

// A share for each indicator, which add up to 1. It is 0 for those outside the study.
using Weights = tl::expected<std::vector<double>, QList<Problem>>;

Weights judgedWeights(const Project& project);
// As they were computed. The project must have a formula.
Weights storedDataWeights(const Project& project);
// The blend of the two that grading uses.
Weights readWeights(const Project& project);

// 0 for important, 1 for secondary, 2 for unimportant.
std::optional<int> importanceClass(const QString& text);
QStringList importanceNames();

// Whether the weights are just those that are typed, or equal for want of any.
bool areTyped(const Weighting& weighting);

// Rewrites typed weights so that the indicators under `path` hold `share` of the whole, and those in it and
// outside it keep their proportions. Does nothing where that cannot be done.
void setCriterionShare(Project& project, const QStringList& path, double share);

} // namespace model
