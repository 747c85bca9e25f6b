#include "neural/network.h"

#include "neural/random.h"

namespace neural {

int Shape::weightCount() const {
    int count = 0;
    for (int layer = 0; layer < std::ssize(layers); ++layer)
        count += layers[layer].units * (inputsOf(layer) + 1);
    return count;
}

std::vector<bool> Shape::biases() const {
    std::vector<bool> isBias;
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        for (int unit = 0; unit < layers[layer].units; ++unit) {
            isBias.insert(isBias.end(), inputsOf(layer), false);
            isBias.push_back(true);
        }
    }
    return isBias;
}

Network randomNetwork(const Shape& shape, Random& random) {
    Network network{shape, std::vector<double>(shape.weightCount())};
    for (double& weight : network.weights)
        weight = random.uniform(-1, 1);
    return network;
}

} // namespace neural
