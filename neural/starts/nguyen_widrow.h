#pragma once

#include "neural/network.h"

namespace neural {

// MATLAB's initnw: spreads the steep parts of each hidden layer's units over the range of its inputs, which
// for the first layer is `low` to `high`. The output layer is uniform within ±1 / √inputs.
Network nguyenWidrowNetwork(const Shape& shape, double low, double high, Random& random);

} // namespace neural
