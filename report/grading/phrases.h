#pragma once

#include "model/grading/grading.h"
#include "report/network_phrases.h"

// The words for a result, the same wherever it is shown.
namespace report {

// "More is better · Ranges"
QString describe(const fuzzy::Standard& standard);
// With the unit of the standards, unless they are about the value: "More is better · Ranges · %"
QString describe(const model::Rule& rule);
// "C1 Income (yuan)"
QString labelOf(const model::Indicator& indicator);
// With what the standards are about in place of the unit: "Cost (Deviation from plan, %)"
QString gradedQuantity(const model::Indicator& indicator, const model::Rule& rule);
// "Site 3, Income", or nothing for a place that is no cell.
QString describe(const model::GradingStudy& study, const model::Place& place);

// "Good", "Good / Fair" on a borderline, "at best Good", or "No grade".
QString gradeText(const model::Results& results, const model::ObjectResult& result);
QString gradeText(const model::Results& results, const std::optional<fuzzy::Verdict>& verdict);
// The same without the other side of a borderline.
QString plainGrade(const model::Results& results, const std::optional<fuzzy::Verdict>& verdict);
// "81.9"
QString scoreText(const model::Results& results, double level);
// "80–90"
QString scoreRange(const model::Results& results, int grade);
// Whether the latest period has only one object, so that there is no ranking.
bool isAlone(const model::Results& results);
QString withUnit(const QString& value, const model::Indicator& indicator);
// Without its capital, unless it is an acronym.
QString inSentence(const QString& name);
// As it was typed, and with what it is graded on if that is not itself: "94.2 (+8.9%)". Prose has the unit
// too.
QString gradedValue(const model::Results& results, const model::ObjectResult& result, int inSystem,
                    const std::optional<fuzzy::Reading>& reading, bool inProse = false);
// "Project as a whole: Good · score 84.0 · level 2.10", or nothing without any grade.
QString overallLine(const model::Results& results);
// How its objects count in it, or nothing if there is only one.
QString overallBasis(const model::Results& results);
// "Good · score 84.0 · level 2.10 · rank 3"
QString verdictLine(const model::Results& results, const model::ObjectResult& result);
// A sentence with the own grades of the indicators that move no object's, if any has a value.
QStringList gradedApart(const model::Results& results, const model::ObjectResult& result);
// All that qualifies the grade: a borderline, a veto, dissent, missing values, or why there is none.
QStringList remarks(const model::Results& results, const model::ObjectResult& result);
// "Good: 2  ·  Fair: 10", of the latest period
QString tally(const model::Results& results);
// What each cross-check gives, but for the worst indicator, if that is not the network's grade before vetoes.
QStringList dissents(const model::Results& results, const model::ObjectResult& result);

// A chart from an unfinished network says so wherever it goes.
QString caveatOr(const model::Results& results, const QString& subtitle);

// How training went, in a few sentences.
QString describe(const model::Trained& trained);
QString unfinishedTrainingWarning();

} // namespace report
