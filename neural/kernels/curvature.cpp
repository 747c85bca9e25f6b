#include "neural/kernels/curvature.h"

namespace neural {
namespace {

// Products are made this many lines at a time, to stay in the second-level and first-level cache.
constexpr int unitChunk = 192;
constexpr int inputChunk = 16;

std::vector<LinePair> pairsOf(int firsts, int seconds, bool symmetric) {
    std::vector<LinePair> pairs;
    for (int second = 0; second < seconds; ++second) {
        for (int first = symmetric ? second : 0; first < firsts; ++first)
            pairs.push_back({first, second});
    }
    return pairs;
}

int countOf(std::span<const LinePair> pairs) {
    return static_cast<int>(pairs.size());
}

std::span<const LinePair> chunkOf(std::span<const LinePair> pairs, int first, int most) {
    return pairs.subspan(first, std::min(most, countOf(pairs) - first));
}

} // namespace

template <class T>
Curvature<T>::Curvature(const BlockPass<T>& pass)
    : deltas_(static_cast<std::ptrdiff_t>(pass.lineCount()) * pass.shape().outputs()),
      inputProducts_(inputChunk) {
    int mostUnitPairs = 0;
    for (int later = 0; later < pass.layers(); ++later) {
        for (int earlier = 0; earlier <= later; ++earlier) {
            const Shape& shape = pass.shape();
            LayerPair pair{later, earlier, pairsOf(pass.units(later), pass.units(earlier), later == earlier),
                           pairsOf(shape.inputsOf(later) + 1, shape.inputsOf(earlier) + 1, later == earlier)};
            // No output depends on another output's unit.
            if (earlier == pass.layers() - 1)
                std::erase_if(pair.units, [](LinePair units) { return units.first != units.second; });
            pair.sums.resize(dotCount(countOf(pair.units), countOf(pair.inputs)));
            mostUnitPairs = std::max(mostUnitPairs, countOf(pair.units));
            layerPairs_.push_back(std::move(pair));
        }
    }
    unitProducts_ = Lines<T>(std::min(mostUnitPairs, unitChunk));
}

template <class T>
void Curvature<T>::add(const BlockPass<T>& pass, const T* slopes, int length) {
    const int outputs = pass.shape().outputs();
    for (std::ptrdiff_t output = 0; output < outputs; ++output) {
        T* const deltas = deltas_[output * pass.lineCount()];
        std::copy_n(slopes + output * lineStride, length,
                    deltas + (pass.firstLine(pass.layers() - 1) + output) * lineStride);
        pass.backward(deltas, length);
    }
    for (LayerPair& pair : layerPairs_) {
        const int allUnits = countOf(pair.units);
        for (int unit = 0; unit < allUnits; unit += unitChunk) {
            const auto units = chunkOf(pair.units, unit, unitChunk);
            kernels_->multiply(units, deltas_[pass.firstLine(pair.later)],
                               deltas_[pass.firstLine(pair.earlier)], outputs, pass.lineCount(),
                               unitProducts_[0], length);
            for (int input = 0; input < countOf(pair.inputs); input += inputChunk) {
                const auto inputs = chunkOf(pair.inputs, input, inputChunk);
                kernels_->multiply(inputs, pass.inputsOf(pair.later), pass.inputsOf(pair.earlier), 1, 0,
                                   inputProducts_[0], length);
                kernels_->addDots(unitProducts_[0], countOf(units), inputProducts_[0], countOf(inputs),
                                  &pair.sums[dotIndex(unit, input, allUnits)], allUnits, length);
            }
        }
    }
}

template <class T>
void Curvature<T>::drain(const BlockPass<T>& pass, double factor, double* matrix) {
    const std::ptrdiff_t size = pass.shape().weightCount();
    for (LayerPair& pair : layerPairs_) {
        const int rowStep = pass.shape().inputsOf(pair.later) + 1;
        const int columnStep = pass.shape().inputsOf(pair.earlier) + 1;
        const std::size_t allUnits = pair.units.size();
        for (std::size_t unit = 0; unit < allUnits; ++unit) {
            const auto [j, k] = pair.units[unit];
            double* const cells = matrix + (pass.firstWeight(pair.earlier) + k * columnStep) * size +
                                  pass.firstWeight(pair.later) + j * rowStep;
            const bool mirrored = pair.later == pair.earlier && j != k;
            for (int input = 0; input < countOf(pair.inputs); ++input) {
                const auto [a, b] = pair.inputs[input];
                const double value =
                    factor * pair.sums[dotIndex(static_cast<int>(unit), input, countOf(pair.units))];
                cells[b * size + a] += value;
                if (mirrored && a != b)
                    cells[a * size + b] += value;
            }
        }
        std::ranges::fill(pair.sums, T{0});
    }
}

template class Curvature<float>;
template class Curvature<double>;

} // namespace neural
