#pragma once

#include "model/prediction/data.h"

// Cells that tell the time of their row.
namespace model::prediction {

// `2023年`, or a quarter such as `2023Q1`.
bool namesYear(const QString& cell);
// `2024-03-05`, `2024/3/5 7:00`, `2024年3月`, `20240305`, as seconds from some day.
std::optional<double> timeOf(const QString& cell);
// 1, 2, 3… or 0, 0.5, 1…
bool risesEvenly(const QStringList& cells);
// A time series' dates must rise, and should do so evenly.
void checkTimes(const Columns& columns, Data& data);

} // namespace model::prediction
