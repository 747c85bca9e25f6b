// Included once for each instruction set, as are its parts, so none of them has a guard.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace neural::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
using Tag = hn::ScalableTag<T>;
template <class T>
using Vec = hn::Vec<Tag<T>>;
template <class T>
constexpr int lanes = static_cast<int>(hn::MaxLanes(Tag<T>()));

template <class T>
HWY_INLINE Vec<T> all(T value) {
    return hn::Set(Tag<T>(), value);
}

template <class T>
HWY_INLINE Vec<T> load(const T* values) {
    return hn::LoadU(Tag<T>(), values);
}

template <class T>
HWY_INLINE void store(Vec<T> vector, T* values) {
    hn::StoreU(vector, Tag<T>(), values);
}

#include "neural/kernels/layers-inl.h"

#include "neural/kernels/products-inl.h"

#include "neural/kernels/cholesky-inl.h"

template <class T>
constexpr Kernels<T> kernelsOf{pack<T>, forward<T>, backward<T>, compare<T>, multiply<T>, addDots<T>};

inline const KernelSet* kernelSet() {
    static constexpr KernelSet set{kernelsOf<float>, kernelsOf<double>, factorise, solve, invertDiagonal};
    return &set;
}

} // namespace neural::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
