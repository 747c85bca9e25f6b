#pragma once

#include "model/grading/grading.h"
#include "report/document/blocks.h"

// One object's indicators and criteria, as they are printed.
namespace report {

// 成功度评价表: the votes stand under their grades, and a tick under the grade of what was not voted on.
Table successTable(const model::Results& results, const model::ObjectResult& result);
// With all that its level can be recomputed from, and any planned and earlier figures.
Table calculationTable(const model::Results& results, const model::ObjectResult& result);

// As it is printed in a table: "94.2 (+8.9%)", or a dash.
QString printedValue(const model::Results& results, const model::ObjectResult& result, int inSystem,
                     const std::optional<fuzzy::Reading>& reading);

} // namespace report
