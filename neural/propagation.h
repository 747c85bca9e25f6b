#pragma once

#include "neural/network.h"

#include <span>

namespace neural {

// The forward and backward pass for one sample. Holds the scratch space, so each thread needs its own.
class Propagation {
public:
    explicit Propagation(const Shape& shape);

    // The outputs, valid until the next call.
    std::span<const double> forward(std::span<const double> weights, std::span<const double> inputs);

    // Adds Σ_o factors[o] · ∂output_o/∂weight to `gradient`, for the sample of the last forward().
    void backward(std::span<const double> weights, std::span<const double> factors,
                  std::span<double> gradient);

private:
    struct Stage {
        Layer layer;
        int inputs = 0;
        int firstWeight = 0;
        std::vector<double> outputs;
        std::vector<double> deltas;
    };

    std::vector<Stage> stages_;
    std::span<const double> inputs_;
};

} // namespace neural
