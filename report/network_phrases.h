#pragma once

#include "neural/training.h"

#include <QString>

// The words for a network and its training, in either kind of study.
namespace report {

QString describe(neural::Algorithm algorithm);
// Why training stopped.
QString describe(const neural::TrainingSummary& summary);

} // namespace report
