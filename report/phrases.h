#pragma once

#include "model/grading.h"
#include "report/network_phrases.h"

// The words for a result, the same wherever it is shown.
namespace report {

// "Ranges · more is better"
QString describe(const fuzzy::Standard& standard);
// "Site 3, Income", or nothing for a place that is no cell.
QString describe(const model::Project& project, const model::Place& place);

// "Good", "Good / Fair" on a borderline, "at best Good", or "No grade".
QString gradeText(const model::Results& results, const model::ObjectResult& result);
// All that qualifies the grade: a borderline, a veto, missing values, or why there is none.
QStringList remarks(const model::Results& results, const model::ObjectResult& result);
// "Good: 2  ·  Fair: 10"
QString tally(const model::Results& results);
// The indicators that pull the object down most, with their grades.
QStringList weakPoints(const model::Results& results, const model::ObjectResult& result);

// How training went, in a few sentences.
QString describe(const model::Trained& trained);
QString unfinishedTrainingWarning();

} // namespace report
