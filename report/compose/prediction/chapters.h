#pragma once

#include "model/prediction/estimates.h"
#include "model/report/options.h"
#include "report/compose/common.h"
#include "report/compose/exhibit_list.h"

// The chapters of a report on a prediction study.
namespace report::predicting {

// What several chapters draw on.
struct Material {
    model::Project project; // whose model is current
    model::prediction::Data data;
    model::prediction::Estimates estimates; // of the new rows, or of what follows a time series

    const model::prediction::Fitted& fitted() const { return *project.trained.fitted; }
};

Material materialOf(const model::Project& project);
// What stands at the head of the report, whichever sections it has.
QString warningOf(const Material& material);
// Gives what only the user can add, if anything.
QString writeChapter(Draft& draft, const model::ChapterKey& key, const Material& material,
                     const base::Progress& progress);

void writeConclusion(Draft& draft, const Material& material);
void writeMethod(Draft& draft, const Material& material);

QList<Chart> chartsOf(const model::Project& project);
// For the new rows or, if a time series has none, for the steps after its end.
model::prediction::Estimates estimatesOf(const model::Project& project);

struct NumberedComparison {
    std::shared_ptr<const model::prediction::Comparison> comparison;
    int number = 1; // among those of its kind
};

// Those that were made on the present table.
QList<NumberedComparison> currentComparisons(const model::Project& project);

} // namespace report::predicting
