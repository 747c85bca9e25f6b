#pragma once

#include "model/grading/grading.h"
#include "report/network_phrases.h"

// The words for a result, the same wherever it is shown.
namespace report {

// "Ranges · more is better"
QString describe(const fuzzy::Standard& standard);
// "Site 3, Income", or nothing for a place that is no cell.
QString describe(const model::Project& project, const model::Place& place);

// "Good", "Good / Fair" on a borderline, "at best Good", or "No grade".
QString gradeText(const model::Results& results, const model::ObjectResult& result);
QString gradeText(const model::Results& results, const std::optional<fuzzy::Verdict>& verdict);
// "Good · level 2.10 · rank 3"
QString verdictLine(const model::Results& results, const model::ObjectResult& result);
// All that qualifies the grade: a borderline, a veto, dissent, missing values, or why there is none.
QStringList remarks(const model::Results& results, const model::ObjectResult& result);
// "Good: 2  ·  Fair: 10", of the latest period
QString tally(const model::Results& results);
// The cross-checks, but for the worst indicator, whose grade is not the network's before vetoes.
QStringList dissenters(const model::ObjectResult& result);
// A chart from an unfinished network says so wherever it goes.
QString caveatOr(const model::Results& results, const QString& subtitle);

// How training went, in a few sentences.
QString describe(const model::Trained& trained);
QString unfinishedTrainingWarning();

} // namespace report
