#pragma once

#include "fuzzy/networks/samples.h"
#include "io/table/write_table.h"
#include "model/grading/grading.h"

// What each table of a grading study holds. A table keeps its own copy of what it shows.
namespace report {

// The best first, with the cross-checks beside each grade.
io::OutputTable resultsTable(const std::shared_ptr<const model::Results>& results);

// R: a row per indicator, a column per knot. The scheme must be ready.
io::OutputTable membershipTable(const model::GradingStudy& study, const model::Scheme& scheme);

// For each indicator but the rated ones, the values that stand at whole and half levels.
io::OutputTable knotsTable(const model::GradingStudy& study, const model::Scheme& scheme);
// A row per object and a column per indicator, with one part of each reading: T, or the levels.
io::OutputTable readingsTable(const model::GradingStudy& study, const model::Scheme& scheme,
                              double fuzzy::Reading::* part);

// The level, then each indicator on the scale of its standards. The scheme must be ready.
io::OutputTable samplesTable(const model::GradingStudy& study, const model::Scheme& scheme, bool withSets);

} // namespace report
