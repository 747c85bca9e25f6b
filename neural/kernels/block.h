#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace neural {

// The kernels work on a block of rows at a time, and lay each quantity (an input, a unit's output) along a
// "line" with an element for each row. So a vector always holds neighbouring rows, whatever the shape.
constexpr int blockRows = 256;
// Longer than a block, so that lines do not compete for the same cache sets.
constexpr std::ptrdiff_t lineStride = blockRows + 16;
// The kernels take lengths that are a multiple of this: two of the widest vectors.
constexpr int lengthStep = 32;
// Lines are multiplied four at a time, so up to three after the last one are read and ignored.
constexpr int tileLines = 4;

constexpr int roundUp(int value, int step) {
    return (value + step - 1) / step * step;
}

template <class T>
struct VectorAllocator {
    using value_type = T; // NOLINT(readability-identifier-naming)
    static constexpr std::align_val_t alignment{64};

    VectorAllocator() = default;
    template <class Other>
    explicit VectorAllocator(const VectorAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* values, std::size_t /*count*/) { ::operator delete(values, alignment); }
    bool operator==(const VectorAllocator&) const = default;
};

template <class T>
using Aligned = std::vector<T, VectorAllocator<T>>;

template <class T>
class Lines {
public:
    explicit Lines(std::ptrdiff_t count = 0)
        : values_(count == 0 ? 0 : (count + tileLines - 1) * lineStride) {}

    T* operator[](std::ptrdiff_t line) { return values_.data() + line * lineStride; }
    const T* operator[](std::ptrdiff_t line) const { return values_.data() + line * lineStride; }

private:
    Aligned<T> values_;
};

} // namespace neural
