#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <utility>

namespace neural {

// The same numbers on every platform, which the standard library's distributions do not give.
class Random {
public:
    // Parallel runs share a seed and differ in their stream.
    explicit Random(std::uint32_t seed, std::uint32_t stream = 0) {
        std::seed_seq sequence{seed, stream};
        engine_.seed(sequence);
    }

    double uniform(double low = 0, double high = 1) {
        return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
    }
    int below(int count) { return static_cast<int>(uniform(0, count)); }

    void shuffle(std::span<int> items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
            std::swap(items[last], items[below(last + 1)]);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace neural
