#pragma once

#include "io/table/write_table.h"
#include "model/grading/scheme.h"
#include "model/weighting/comparisons.h"
#include "report/figure/figure.h"

// What is said and shown of the weights.
namespace report {

QString describe(model::Basis basis);
QString describe(fuzzy::DataFormula formula);
QString describe(fuzzy::AhpMethod method);
// Where the weights come from, in a sentence.
QString describe(const model::Weighting& weighting);

// A row for each indicator in the study, with the local weights down its path and the parts of a blend.
io::OutputTable weightsTable(const model::GradingStudy& study, const model::Scheme& scheme);
Figure weightsChart(const model::GradingStudy& study, const model::Scheme& scheme);

// The matrix, with its priorities as the last column.
io::OutputTable comparisonTable(const model::Comparison& comparison);
// λmax, CI and CR of each group: for the whole panel and, if there are several, for each expert.
io::OutputTable consistencyTable(const model::GradingStudy& study);
// Its figures and whether they pass, or how much is left to judge.
QString describe(const model::Comparison& comparison);
// The judgement that fits the others least. Empty if all fit.
QString mostInconsistent(const model::Comparison& comparison);
// One for each matrix, an expert's or the panel's, whose CR is 0.1 or more. None unless AHP is in use.
QStringList inconsistencies(const model::GradingStudy& study);

// The goal, the criteria and the indicators, with their weights. Past forty indicators it has only the
// criteria.
Figure hierarchyChart(const model::GradingStudy& study, const model::Scheme& scheme);
bool fitsHierarchy(const model::GradingStudy& study);

} // namespace report
