#pragma once

#include "model/prediction/coding.h"

namespace model::prediction {

// For each variable, the column that findColumn() gives, or −1. No column serves two variables, as it would
// `T` and `t`, or `强度` and `强度(7d)`: it goes to the one whose name is closest, and in a tie to neither.
QList<int> matchColumns(const Columns& columns, const Coding& coding);

} // namespace model::prediction
