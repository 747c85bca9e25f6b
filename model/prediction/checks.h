#pragma once

#include "model/prediction/data.h"

// What stands in the way of training, other than a faulty cell.
namespace model::prediction {

QList<Fault> checkRoles(const Study& study);
QList<Fault> checkTask(const Study& study, const Coding& coding);

} // namespace model::prediction
