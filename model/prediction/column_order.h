#pragma once

#include "neural/fitting/fit.h"

namespace model::prediction {

// neural::fit(), but the order of the columns changes nothing. Starting weights are dealt out by position,
// so the columns train in the order of their values, and the model is then put back into the given order.
neural::Model fitBlindToOrder(neural::Dataset data, const neural::Task& task, const neural::Recipe& recipe,
                              int threads, const neural::TrainingMonitor& monitor, neural::Dataset check);

} // namespace model::prediction
