#pragma once

#include "io/table/write_table.h"
#include "model/grading/study.h"

namespace io {

// What the experts are asked for.
struct Questionnaire {
    QStringList experts;
    QList<int> indicators; // to score for each object
    bool withComparisons = false;
    int cards = 0;
};

// One workbook for each expert, named after them. It refuses to replace a file, which may be a filled one.
Result<> writeBlankSheets(const QString& folder, const model::GradingStudy& study,
                          const Questionnaire& questionnaire);

} // namespace io
