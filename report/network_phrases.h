#pragma once

#include "model/text/layer_text.h"

// The words for a network and its training, in either kind of study.
namespace report {

using model::describe;

// Why training stopped.
QString describe(const neural::TrainingSummary& summary);

} // namespace report
