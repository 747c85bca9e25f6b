#pragma once

#include "neural/kernels/block.h"
#include "neural/network.h"

#include <span>

namespace neural {

// y = (x − from) · gain + to
struct Affine {
    double from = 0;
    double gain = 1;
    double to = 0;
};

// A layer's weights: a row for each unit, with its bias last.
template <class T>
struct LayerWeights {
    const T* values;
    int units;
    int inputs; // without the bias
};

// What one output should be. A row's error is (scale · max(0, |residual| − slack))².
template <class T>
struct Wanted {
    const T* targets;
    const T* scales;
    const T* slack;
};

struct LinePair {
    int first;
    int second;
};

// Where Kernels::addDots keeps the dot product of left line `left` (of `lefts`) and right line `right`.
constexpr std::ptrdiff_t dotIndex(std::ptrdiff_t left, std::ptrdiff_t right, std::ptrdiff_t lefts) {
    return (right / tileLines * lefts + left) * tileLines + right % tileLines;
}

// The room that those sums need, with a vector to spare.
constexpr std::ptrdiff_t dotCount(int lefts, int rights) {
    return static_cast<std::ptrdiff_t>(lefts) * roundUp(rights, tileLines) + lengthStep;
}

// The hot loops, for T float or double. Pointers to T are to lines (see block.h) unless they are weights or
// sums.
template <class T>
struct Kernels {
    // Turns `rows` rows of a row-major table, `rowStep` apart, into a line for each column.
    void (*pack)(std::span<const double> table, int rows, int rowStep, std::span<const Affine> columns,
                 T* lines);
    // `inputs` ends with a line of ones.
    void (*forward)(LayerWeights<T> weights, Activation activation, const T* inputs, T* outputs, int length);
    // From a layer's deltas to those of the layer before it, whose activation and outputs are given.
    void (*backward)(LayerWeights<T> weights, const T* deltas, Activation activation, const T* outputs,
                     T* earlierDeltas, int length);
    // Returns one output's sum of errors. `slopes` is ∂residual/∂sum of its unit, and `deltas` residual ·
    // slope.
    double (*compare)(const T* outputs, Activation activation, Wanted<T> wanted, T* slopes, T* deltas,
                      int length);
    // A line for each pair: Σ first[pair.first] · second[pair.second] over `terms` sets, `termStep` lines
    // apart.
    void (*multiply)(std::span<const LinePair> pairs, const T* first, const T* second, int terms,
                     int termStep, T* products, int length);
    // Adds the dot product of each left and right line to sums[dotIndex(left, right, allLefts)].
    void (*addDots)(const T* left, int lefts, const T* right, int rights, T* sums, int allLefts, int length);
};

// A square matrix's lower triangle in strips of 16 rows. Each is column-major, and ends at the diagonal.
struct Strips {
    static constexpr int height = 16;

    double* values;
    int size; // a multiple of tileLines

    // How many values come before the strip that holds `row`.
    static std::ptrdiff_t offset(int row) {
        const std::ptrdiff_t strips = row / height;
        return strips * (strips + 1) / 2 * height * height;
    }
    double* strip(int row) const { return values + offset(row); }
    double* at(int row, int column) const {
        return strip(row) + static_cast<std::ptrdiff_t>(column) * height + row % height;
    }
};

struct KernelSet {
    Kernels<float> single;
    Kernels<double> precise;
    // Replaces the lower triangle by its Cholesky factor L. False unless the matrix is positive definite.
    bool (*factorise)(Strips matrix, double* inversePivots);
    // Multiplies a vector, padded with zeros to a whole number of strips, by (L · Lᵀ)⁻¹.
    void (*solve)(Strips factor, const double* inversePivots, double* vector);
    // The diagonal of (L · Lᵀ)⁻¹, to a whole number of strips. `scratch` has room for one strip.
    void (*invertDiagonal)(Strips factor, const double* inversePivots, double* scratch, double* diagonal);

    template <class T>
    const Kernels<T>& of() const {
        if constexpr (sizeof(T) == sizeof(float))
            return single;
        else
            return precise;
    }
};

// For the widest vectors that this processor has.
const KernelSet& kernels();

} // namespace neural
