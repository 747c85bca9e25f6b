#pragma once

#include "model/prediction/study.h"

namespace io {

// Keeps ids, dates, names and notes out of the inputs, and finds groups and marks of check rows.
void guessRoles(model::prediction::Columns& columns);

// Makes the last input the target, unless there is one.
void guessTarget(model::prediction::Columns& columns);

} // namespace io
