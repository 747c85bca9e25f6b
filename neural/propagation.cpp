#include "neural/propagation.h"

#include "neural/trainers/vector.h"

#include <algorithm>
#include <cmath>

namespace neural {
namespace {

double activate(Activation activation, double sum) {
    switch (activation) {
    case Activation::Logsig: return 1 / (1 + std::exp(-sum));
    case Activation::Tansig: return 2 / (1 + std::exp(-2 * sum)) - 1;
    case Activation::Purelin: break;
    }
    return sum;
}

// The activation's derivative, in terms of its output.
double slope(Activation activation, double output) {
    switch (activation) {
    case Activation::Logsig: return output * (1 - output);
    case Activation::Tansig: return 1 - output * output;
    case Activation::Purelin: break;
    }
    return 1;
}

} // namespace

Propagation::Propagation(const Shape& shape) {
    int firstWeight = 0;
    for (int index = 0; index < std::ssize(shape.layers); ++index) {
        const Layer& layer = shape.layers[index];
        const std::vector<double> perUnit(layer.units);
        stages_.push_back({layer, shape.inputsOf(index), firstWeight, perUnit, perUnit});
        firstWeight += layer.units * (shape.inputsOf(index) + 1);
    }
}

std::span<const double> Propagation::forward(std::span<const double> weights,
                                             std::span<const double> inputs) {
    inputs_ = inputs;
    for (Stage& stage : stages_) {
        int first = stage.firstWeight;
        for (double& output : stage.outputs) {
            const double sum = asVector(weights.subspan(first, stage.inputs)).dot(asVector(inputs));
            output = activate(stage.layer.activation, sum + weights[first + stage.inputs]);
            first += stage.inputs + 1;
        }
        inputs = stage.outputs;
    }
    return inputs;
}

void Propagation::backward(std::span<const double> weights, std::span<const double> factors,
                           std::span<double> gradient) {
    std::ranges::copy(factors, stages_.back().deltas.begin());
    for (auto index = std::ssize(stages_) - 1; index >= 0; --index) {
        const Stage& stage = stages_[index];
        Stage* const previous = index > 0 ? &stages_[index - 1] : nullptr;
        const std::span<const double> inputs = previous ? previous->outputs : inputs_;
        if (previous)
            std::ranges::fill(previous->deltas, 0.0);
        int first = stage.firstWeight;
        for (int unit = 0; unit < stage.layer.units; ++unit, first += stage.inputs + 1) {
            const double delta = stage.deltas[unit] * slope(stage.layer.activation, stage.outputs[unit]);
            asVector(gradient.subspan(first, stage.inputs)) += delta * asVector(inputs);
            gradient[first + stage.inputs] += delta;
            if (previous)
                asVector(std::span(previous->deltas)) +=
                    delta * asVector(weights.subspan(first, stage.inputs));
        }
    }
}

} // namespace neural
