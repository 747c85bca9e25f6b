// Highway compiles kernel_set-inl.h once for each instruction set, and picks one at run time.

#include "neural/kernels/kernels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

// SSE4 adds nothing to SSSE3 here, and vectors of unknown size cannot be kept in arrays.
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_TARGET_INCLUDE "neural/kernels/kernel_set-inl.h"
#include <hwy/foreach_target.h>

#include HWY_TARGET_INCLUDE

namespace neural {

HWY_EXPORT(kernelSet);

const KernelSet& kernels() {
    return *HWY_DYNAMIC_DISPATCH(kernelSet)();
}

} // namespace neural
