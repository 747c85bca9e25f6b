#pragma once

#include "io/table/write_table.h"
#include "model/grading/closeness.h"
#include "model/panel/cards.h"
#include "report/figure/figure.h"

// What is said and shown of derived standards, of profile cards, and of the ranking that needs no standards.
namespace report {

QString describe(model::Derivation derivation);
// Where the standards come from. Empty if they were typed.
QStringList derivationSentences(const model::GradingStudy& study);
// A row for each indicator as it is, under one as it was typed.
io::OutputTable revisionTable(const model::GradingStudy& study);

// What was learnt, how well it agrees, and who was inconsistent.
QStringList summary(const model::GradingStudy& study, const model::CardReview& review);
io::OutputTable judgesTable(const model::GradingStudy& study, const model::CardReview& review);
Figure cardsChart(const model::CardReview& review);

io::OutputTable closenessTable(const model::GradingStudy& study,
                               const std::vector<model::Closeness>& ranking);
QString relativeSentence();

} // namespace report
