#pragma once

#include "neural/kernels/kernels.h"

#include <algorithm>

namespace neural {

// The forward and backward pass for a block of rows. Holds the scratch space, so each thread needs its own.
template <class T>
class BlockPass {
public:
    explicit BlockPass(const Shape& shape) : shape_(shape), weights_(shape.weightCount()) {
        int weight = 0;
        for (int layer = 0; layer < layers(); ++layer) {
            places_.push_back({weight, lineCount_});
            weight += units(layer) * (shape.inputsOf(layer) + 1);
            lineCount_ += units(layer) + 1;
        }
        outputs_ = Lines<T>(lineCount_);
        for (int layer = 0; layer < layers(); ++layer)
            std::fill_n(outputs_[firstLine(layer) + units(layer)], blockRows, T{1});
    }

    const Shape& shape() const { return shape_; }
    int layers() const { return static_cast<int>(shape_.layers.size()); }
    int units(int layer) const { return shape_.layers[layer].units; }
    int firstWeight(int layer) const { return places_[layer].weight; }
    // Outputs and deltas both have a line for each unit, and one more after each layer.
    int firstLine(int layer) const { return places_[layer].line; }
    int lineCount() const { return lineCount_; }
    // Of the last forward(), ending with a line of ones.
    const T* inputsOf(int layer) const { return layer == 0 ? inputs_ : outputs_[firstLine(layer - 1)]; }

    void setWeights(std::span<const double> weights) {
        std::ranges::transform(weights, weights_.begin(),
                               [](double weight) { return static_cast<T>(weight); });
    }

    // `inputs` ends with a line of ones. Returns the lines of the output layer.
    const T* forward(const T* inputs, int length) {
        inputs_ = inputs;
        for (int layer = 0; layer < layers(); ++layer)
            kernels_->forward(weightsOf(layer), shape_.layers[layer].activation, inputsOf(layer),
                              outputs_[firstLine(layer)], length);
        return inputsOf(layers());
    }

    // Fills in the hidden layers' lines of `deltas` from those of the output layer.
    void backward(T* deltas, int length) const {
        for (int layer = layers() - 1; layer > 0; --layer)
            kernels_->backward(weightsOf(layer), deltas + firstLine(layer) * lineStride,
                               shape_.layers[layer - 1].activation, inputsOf(layer),
                               deltas + firstLine(layer - 1) * lineStride, length);
    }

private:
    struct Place {
        int weight;
        int line;
    };

    LayerWeights<T> weightsOf(int layer) const {
        return {&weights_[firstWeight(layer)], units(layer), shape_.inputsOf(layer)};
    }

    const Kernels<T>* kernels_ = &kernels().of<T>();
    Shape shape_;
    std::vector<T> weights_;
    std::vector<Place> places_;
    int lineCount_ = 0;
    Lines<T> outputs_;
    const T* inputs_ = nullptr;
};

} // namespace neural
