#pragma once

#include "io/table/write_table.h"
#include "model/grading/explanation.h"
#include "model/grading/robustness.h"
#include "report/figure/figure.h"

// What is said and shown of why one object has its grade.
namespace report {

// Each criterion and each indicator: its weight, value, level, grade and score. The last row is the object's
// own.
io::OutputTable gradeSheet(const model::Results& results, const model::ObjectResult& result,
                           const model::Explanation& explanation);

// The indicators that hold it back, by how much, and their shares of that (the degree of obstruction).
io::OutputTable obstaclesTable(const model::Results& results, const model::ObjectResult& result,
                               const model::Explanation& explanation);
Figure obstaclesChart(const model::Results& results, const model::ObjectResult& result,
                      const model::Explanation& explanation);
// The first three of them in a sentence, or nothing.
QString heldBack(const model::Results& results, const model::Explanation& explanation);

// Those worth showing: up to three of one indicator, and then those of several.
std::vector<fuzzy::Improvement> chosenImprovements(const model::Explanation& explanation);
// "Income from 92 to 97 % reaches Good."
QString describe(const model::Results& results, const model::ObjectResult& result,
                 const fuzzy::Improvement& improvement);
// All of the chosen ones, or why there are none.
QStringList waysUp(const model::Results& results, const model::ObjectResult& result,
                   const model::Explanation& explanation);

QString describe(fuzzy::Operator fuzzyOperator);
// The network and each cross-check, with the figures that decide its grade.
io::OutputTable checksTable(const model::Results& results, const model::ObjectResult& result);

QString describe(const model::Results& results, const model::Robustness& robustness);
// Empty if it can be worked out for all objects.
QString whyNoSensitivity(const model::Results& results);
// `found` has one for each object of the ranking.
io::OutputTable robustnessTable(const model::Results& results,
                                const std::vector<std::optional<model::Robustness>>& found);

} // namespace report
