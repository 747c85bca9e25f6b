#pragma once

#include "model/grading/grading.h"

#include <QJsonArray>
#include <QJsonObject>

namespace app {

QJsonArray arrayOf(std::span<const double> numbers);

// All that is not of one object.
QJsonObject studyJson(const model::Results& results);

QJsonObject weightingJson(const model::GradingStudy& study);

} // namespace app
