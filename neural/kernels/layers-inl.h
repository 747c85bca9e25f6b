// Part of kernel_set-inl.h: a layer's forward and backward pass, and the error of an output.

// The Taylor series of (2ʳ − 1) / r, to the precision of T for |r| ≤ ½.
template <class T>
constexpr auto powerSeries = [] {
    std::array<T, sizeof(T) == sizeof(float) ? 6 : 12> series{};
    double term = 1;
    for (std::size_t power = 1; power <= series.size(); ++power)
        series[power - 1] = static_cast<T>(term *= std::numbers::ln2 / static_cast<double>(power));
    return series;
}();

// tanh(x · ln 2 / 2) = (2ˣ − 1) / (2ˣ + 1)
template <class T>
HWY_INLINE Vec<T> binaryTanh(Vec<T> x) {
    constexpr int fractionBits = std::numeric_limits<T>::digits - 1;
    // Adding this rounds to a whole number, and leaves its biased exponent in the lowest bits.
    constexpr T rounder = T(3ULL << (fractionBits - 1)) + (std::numeric_limits<T>::max_exponent - 1);
    x = hn::Min(all<T>(60), hn::Max(all<T>(-60), x));
    const Vec<T> shifted = x + all(rounder);
    const Vec<T> rest = x - (shifted - all(rounder));
    const Vec<T> whole = hn::BitCast(
        Tag<T>(), hn::ShiftLeft<fractionBits>(hn::BitCast(hn::RebindToUnsigned<Tag<T>>(), shifted)));
    Vec<T> series = all(powerSeries<T>.back());
    HWY_UNROLL(16)
    for (int power = static_cast<int>(powerSeries<T>.size()) - 2; power >= 0; --power)
        series = hn::MulAdd(series, rest, all(powerSeries<T>[power]));
    const Vec<T> lessOne = hn::MulAdd(series * rest, whole, whole - all<T>(1));
    return lessOne / (lessOne + all<T>(2));
}

template <class T>
HWY_INLINE void activate(Activation activation, T* line, int length) {
    constexpr T log2e = std::numbers::log2e_v<T>;
    if (activation == Activation::Tansig) {
        for (int row = 0; row < length; row += lanes<T>)
            store(binaryTanh<T>(load(line + row) * all(2 * log2e)), line + row);
    } else if (activation == Activation::Logsig) {
        for (int row = 0; row < length; row += lanes<T>)
            store(hn::MulAdd(binaryTanh<T>(load(line + row) * all(log2e)), all<T>(0.5), all<T>(0.5)),
                  line + row);
    }
}

// The activation's derivative, in terms of its output.
template <class T>
HWY_INLINE Vec<T> slopeAt(Activation activation, Vec<T> output) {
    if (activation == Activation::Purelin)
        return all<T>(1);
    return hn::NegMulAdd(output, output, activation == Activation::Tansig ? all<T>(1) : output);
}

// Weights as a matrix with any steps, so that the same loop serves a layer, its transpose and Cholesky.
template <class T>
struct Factors {
    const T* values;
    std::ptrdiff_t unitStep;
    std::ptrdiff_t inputStep;
    int inputs;
};

// sums[unit] = Σ factor(unit, input) · inputs[input · stride], for two vectors of rows, all in registers.
template <int Units, class T>
HWY_INLINE void weigh(Factors<T> factors, const T* inputs, std::ptrdiff_t stride, Vec<T> (&sums)[Units][2]) {
    HWY_UNROLL(4)
    for (int unit = 0; unit < Units; ++unit)
        sums[unit][0] = sums[unit][1] = all<T>(0);
    for (int input = 0; input < factors.inputs; ++input) {
        const Vec<T> first = load(inputs + input * stride);
        const Vec<T> second = load(inputs + input * stride + lanes<T>);
        HWY_UNROLL(4)
        for (int unit = 0; unit < Units; ++unit) {
            const Vec<T> factor = all(factors.values[unit * factors.unitStep + input * factors.inputStep]);
            sums[unit][0] = hn::MulAdd(factor, first, sums[unit][0]);
            sums[unit][1] = hn::MulAdd(factor, second, sums[unit][1]);
        }
    }
}

// Takes the units `Units` at a time, and then what is left of them.
template <int Units, class T>
void weighLines(Factors<T> factors, int units, const T* inputs, T* outputs, int length) {
    for (; units >= Units;
         units -= Units, factors.values += Units * factors.unitStep, outputs += Units * lineStride) {
        for (int row = 0; row < length; row += 2 * lanes<T>) {
            Vec<T> sums[Units][2];
            weigh<Units>(factors, inputs + row, lineStride, sums);
            HWY_UNROLL(4)
            for (int unit = 0; unit < Units; ++unit) {
                store(sums[unit][0], outputs + unit * lineStride + row);
                store(sums[unit][1], outputs + unit * lineStride + row + lanes<T>);
            }
        }
    }
    if constexpr (Units > 1)
        weighLines<Units - 1>(factors, units, inputs, outputs, length);
}

template <class T>
void forward(LayerWeights<T> weights, Activation activation, const T* inputs, T* outputs, int length) {
    weighLines<4, T>({weights.values, weights.inputs + 1, 1, weights.inputs + 1}, weights.units, inputs,
                     outputs, length);
    for (int unit = 0; unit < weights.units; ++unit)
        activate(activation, outputs + unit * lineStride, length);
}

template <class T>
void backward(LayerWeights<T> weights, const T* deltas, Activation activation, const T* outputs,
              T* earlierDeltas, int length) {
    weighLines<4, T>({weights.values, 1, weights.inputs + 1, weights.units}, weights.inputs, deltas,
                     earlierDeltas, length);
    for (int unit = 0; unit < weights.inputs; ++unit, outputs += lineStride, earlierDeltas += lineStride) {
        for (int row = 0; row < length; row += lanes<T>)
            store(load(earlierDeltas + row) * slopeAt<T>(activation, load(outputs + row)),
                  earlierDeltas + row);
    }
}

template <class T>
double compare(const T* outputs, Activation activation, Wanted<T> wanted, T* slopes, T* deltas, int length) {
    Vec<T> sum = all<T>(0);
    for (int row = 0; row < length; row += lanes<T>) {
        const Vec<T> output = load(outputs + row);
        const Vec<T> slack = load(wanted.slack + row);
        const Vec<T> difference = output - load(wanted.targets + row);
        const Vec<T> scale = hn::IfThenZeroElse(hn::Abs(difference) < slack, load(wanted.scales + row));
        const Vec<T> residual = scale * (difference - hn::CopySign(slack, difference));
        const Vec<T> slope = scale * slopeAt<T>(activation, output);
        store(slope, slopes + row);
        store(residual * slope, deltas + row);
        sum = hn::MulAdd(residual, residual, sum);
    }
    return hn::GetLane(hn::SumOfLanes(Tag<T>(), sum));
}
