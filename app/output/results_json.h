#pragma once

#include "io/table/write_table.h"
#include "model/grading/closeness.h"
#include "model/grading/grading.h"

#include <QJsonObject>

namespace app {

QJsonObject objectJson(const model::Results& results, const model::ObjectResult& result);

// One object to a line, so that a million of them are never held as one document.
void printJson(const model::Results& results);

// `{"headings": […], "rows": [[…], …]}`
void printJson(const io::OutputTable& table);

// Of a study without standards.
void printJson(const model::GradingStudy& study, const model::Scheme& scheme,
               const std::vector<model::Closeness>& ranking);

} // namespace app
