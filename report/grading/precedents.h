#pragma once

#include "io/table/write_table.h"
#include "model/grading/precedents.h"
#include "report/figure/figure.h"

// What is said and shown of precedents.
namespace report {

// The agreement of the network and of the weighted mean, what was learnt, and the spread over seeds.
QStringList summary(const model::PrecedentReview& review);

// "24 of 30 (80%)"
QString shareText(int some, int all);
// "10-fold"
QString foldsText(int cases);
QString keptWeightsSentence();

// Each one's known grade, the grades that it is given, and what it contradicts.
io::OutputTable precedentGradesTable(const model::PrecedentReview& review);
QString describe(const model::PrecedentReview& review, const fuzzy::precedents::Contradiction& contradiction);

// Of the network when it has not seen the precedent, or else of the weighted mean.
Figure confusionChart(const model::PrecedentReview& review, bool ofNetwork);
// The review must have a network.
Figure influenceChart(const model::PrecedentReview& review);

} // namespace report
