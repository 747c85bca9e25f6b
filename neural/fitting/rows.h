#pragma once

#include "neural/fitting/fit.h"

namespace neural {

// 0 … count − 1, shuffled unless the rows are in time order.
std::vector<int> rowOrder(int count, const Task& task, Random& random);
Dataset pick(const Dataset& data, std::span<const int> rows);

// On the model's scales. With `hinged`, an output beyond its class's end of the scale counts as no error.
Dataset scaledFor(const Model& model, const Dataset& data, bool hinged);

} // namespace neural
