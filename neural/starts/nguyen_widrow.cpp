#include "neural/starts/nguyen_widrow.h"

#include "neural/random.h"
#include "neural/trainers/vector.h"

#include <cmath>

namespace neural {

Network nguyenWidrowNetwork(const Shape& shape, double low, double high, Random& random) {
    Network network = randomNetwork(shape, random);
    std::span<double> rest(network.weights);
    for (int layer = 0; layer + 1 < std::ssize(shape.layers); ++layer) {
        const auto [units, activation] = shape.layers[layer];
        const int inputs = shape.inputsOf(layer);
        // logsig is half as steep as tansig.
        const double length = (activation == Activation::Logsig ? 1.4 : 0.7) * std::pow(units, 1.0 / inputs);
        for (int unit = 0; unit < units; ++unit, rest = rest.subspan(inputs + 1)) {
            auto weights = asVector(rest.first(inputs));
            weights *= length / weights.norm() * 2 / (high - low);
            const double place = units == 1 ? 0 : 2.0 * unit / (units - 1) - 1;
            rest[inputs] = std::copysign(length, weights[0]) * place - weights.sum() * (low + high) / 2;
        }
        low = activation == Activation::Logsig ? 0 : -1;
        high = 1;
    }
    asVector(rest) /= std::sqrt(shape.inputsOf(static_cast<int>(shape.layers.size()) - 1));
    return network;
}

} // namespace neural
