#pragma once

#include <cstdint>
#include <vector>

namespace neural {

class Random;

enum class Activation : std::uint8_t { Logsig, Tansig, Purelin };

struct Layer {
    int units = 1;
    Activation activation = Activation::Purelin;

    bool operator==(const Layer&) const = default;
};

// A fully connected feed-forward network. The last layer is the output.
struct Shape {
    int inputs = 0;
    std::vector<Layer> layers;

    int outputs() const { return layers.back().units; }
    int inputsOf(int layer) const { return layer == 0 ? inputs : layers[layer - 1].units; }
    int weightCount() const;
    // For each weight, whether it is a bias.
    std::vector<bool> biases() const;

    bool operator==(const Shape&) const = default;
};

struct Network {
    Shape shape;
    // Layer by layer and unit by unit: a weight for each of the unit's inputs, then its bias.
    std::vector<double> weights;

    bool operator==(const Network&) const = default;
};

// Every weight and bias uniform in (−1, 1).
Network randomNetwork(const Shape& shape, Random& random);

} // namespace neural
