#pragma once

#include "io/project/sqlite.h"
#include "model/project.h"

// The parts of a project file. A part that the project lacks has no tables.
namespace io {

// Each kind of study, with what was trained on it.
void write(sqlite::Database& database, const model::GradingStudy& study,
           const model::TrainedResults& trained);
void write(sqlite::Database& database, const model::PredictionStudy& study,
           const model::TrainedResults& trained);
void write(sqlite::Database& database, const model::ImageStudy& study, const model::TrainedResults& trained);
void read(sqlite::Database& database, model::GradingStudy& study, model::TrainedResults& trained);
void read(sqlite::Database& database, model::PredictionStudy& study, model::TrainedResults& trained);
void read(sqlite::Database& database, model::ImageStudy& study, model::TrainedResults& trained);

// Weighting, the panel, periods and precedents, which version 1 lacks.
void writeEvaluation(sqlite::Database& database, const model::GradingStudy& study);
void readEvaluation(sqlite::Database& database, model::GradingStudy& study);

// Codes, what each indicator is graded on, reasons, and how scores and the whole are made: since version 3.
void writePlan(sqlite::Database& database, const model::GradingStudy& study);
void readPlan(sqlite::Database& database, model::GradingStudy& study);

// Derived standards, locks, the method of AHP and profile cards: since version 6.
void writeJudgement(sqlite::Database& database, const model::GradingStudy& study);
void readJudgement(sqlite::Database& database, model::GradingStudy& study);

void writeTrained(sqlite::Database& database, const model::Trained& trained);
// Null if there is none. The study must have been read.
std::shared_ptr<const model::Trained> readTrained(sqlite::Database& database,
                                                  const model::GradingStudy& study);

void writeReportOptions(sqlite::Database& database, const model::ReportOptions& options);
model::ReportOptions readReportOptions(sqlite::Database& database);

} // namespace io
