#pragma once

#include "report/compose/grading/material.h"

// The chapters of a report on a grading study. Those that give a text leave it to the user to write.
namespace report::grading {

// What stands at the head of the report, whichever chapters it has.
QString warningOf(const Material& material);
QString writeChapter(Draft& draft, const model::ChapterKey& key, const Material& material,
                     const base::Progress& progress);

void writeConclusion(Draft& draft, const Material& material);
void writeBasis(Draft& draft, const Material& material);
QString writeCriterion(Draft& draft, const Material& material, const QString& name);
void writePlan(Draft& draft, const Material& material);
void writePeriods(Draft& draft, const Material& material);
void writeResults(Draft& draft, const Material& material);
QString lessonsToWrite(const Material& material);
QString writeRecommendations(Draft& draft, const Material& material);

void writeWeights(Draft& draft, const Material& material);
void writePanel(Draft& draft, const Material& material);
void writeStandards(Draft& draft, const Material& material);
void writeObjects(Draft& draft, const Material& material, const base::Progress& progress);
void writeValues(Draft& draft, const Material& material);
void writeTreatment(Draft& draft, const Material& material);
void writeMethod(Draft& draft, const Material& material);
void writeMatrices(Draft& draft, const Material& material);
void writeNetwork(Draft& draft, const Material& material);
void writeChecks(Draft& draft, const Material& material);

// Parts of those, which are empty where they do not apply.
void writeStatedFigures(Draft& draft, const Material& material);
void explainStated(Draft& draft, const Material& material);
void writeCards(Draft& draft, const Material& material);
void writeRevision(Draft& draft, const Material& material);
void explainTeaching(Draft& draft, const Material& material);

// Sentences that stand in the conclusion as well as in their own chapters.
QStringList planSentences(const Material& material);
QStringList periodSentences(const Material& material);
QStringList criteriaSentences(const Material& material);
QStringList weightingSentences(const Material& material);
// What the network learnt from, and so what it can be checked against.
QStringList networkSentences(const Material& material);
QStringList agreementSentences(const Material& material);
QStringList fuzzySentences(const Material& material);
QString robustnessSentence(const Material& material);

// The only object, or the project as a whole.
QString wholeName(const Material& material);
// "Site 3 scores 84.0 out of 100 (level 2.10), and is graded “Good”."
QString gradeSentence(const Material& material, const QString& name, const fuzzy::Verdict& verdict);
// "Site 3 (84.0)"
QString withScore(const Material& material, const QString& name, double level);
// "Site 3 (0.76 mu, Fair)", or for the only object "0.76 mu, Fair"
QString shortfallText(const Material& material, int place, int inSystem);
// Printed with the shorter side across the page, and for no more objects than are described one by one.
Table objectsByIndicators(const QString& caption, const io::OutputTable& content, const Material& material);
// Indicators down and the latest period's objects across, with each value in its grade's colour.
void addGradeMap(Draft& draft, const Material& material, const QList<int>& indicators,
                 const QString& caption);

} // namespace report::grading
