#pragma once

#include "neural/kernels/block_pass.h"

namespace neural {

// Sums JᵀJ over blocks without forming J. Its entry for the weights (unit j, input a) and (unit k, input b)
// is
//   Σ_rows (Σ_outputs δj · δk) · (xa · xb),
// a dot product of two lines. Within a layer both factors are symmetric, which saves nearly half the
// products, and more outputs cost almost nothing.
template <class T>
class Curvature {
public:
    explicit Curvature(const BlockPass<T>& pass);

    // For the block of the last forward(). `slopes` has a line for each output: ∂residual/∂sum of its unit.
    void add(const BlockPass<T>& pass, const T* slopes, int length);
    // Adds factor · JᵀJ to the lower triangle of a column-major matrix, and starts again from 0.
    void drain(const BlockPass<T>& pass, double factor, double* matrix);

private:
    struct LayerPair {
        int later;
        int earlier;
        std::vector<LinePair> units;
        std::vector<LinePair> inputs;
        std::vector<T> sums;
    };

    const Kernels<T>* kernels_ = &kernels().of<T>();
    std::vector<LayerPair> layerPairs_;
    Lines<T> deltas_; // a set for each output
    Lines<T> unitProducts_;
    Lines<T> inputProducts_;
};

} // namespace neural
