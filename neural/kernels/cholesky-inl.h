// Part of kernel_set-inl.h: left-looking Cholesky factorisation, a panel of four columns at a time.

constexpr int panel = tileLines;
constexpr std::ptrdiff_t height = Strips::height;

// Takes from a strip's panel what its columns from `first` up to the panel contribute to it.
template <bool AndDivide>
HWY_INLINE void reducePanel(Strips factor, const double* inversePivots, double* strip, int first,
                            int column) {
    const double* const corner = factor.at(column, column);
    for (int row = 0; row < height; row += 2 * lanes<double>) {
        Vec<double> sums[panel][2];
        weigh<panel, double>({factor.at(column, first), 1, height, column - first},
                             strip + first * height + row, height, sums);
        HWY_UNROLL(2)
        for (int half = 0; half < 2; ++half) {
            HWY_UNROLL(4)
            for (int index = 0; index < panel; ++index) {
                double* const cells = strip + (column + index) * height + row + half * lanes<double>;
                Vec<double> value = load(cells) - sums[index][half];
                if constexpr (AndDivide) {
                    HWY_UNROLL(4)
                    for (int earlier = 0; earlier < index; ++earlier)
                        value =
                            hn::NegMulAdd(all(corner[earlier * height + index]), sums[earlier][half], value);
                    value = value * all(inversePivots[column + index]);
                }
                sums[index][half] = value;
                store(value, cells);
            }
        }
    }
}

// Finishes the panel in the strip that holds its pivots.
HWY_INLINE bool factoriseCorner(Strips matrix, double* inversePivots, int column) {
    double* const cells = matrix.strip(column) + column * height;
    const int top = column % Strips::height;
    for (int index = 0; index < panel; ++index) {
        double* const own = cells + index * height;
        if (!(own[top + index] > 0))
            return false;
        inversePivots[column + index] = 1 / std::sqrt(own[top + index]);
        for (int row = 0; row < height; row += lanes<double>)
            store(load(own + row) * all(inversePivots[column + index]), own + row);
        for (int later = index + 1; later < panel; ++later) {
            double* const other = cells + later * height;
            for (int row = 0; row < height; row += lanes<double>)
                store(hn::NegMulAdd(all(own[top + later]), load(own + row), load(other + row)), other + row);
        }
    }
    return true;
}

inline bool factorise(Strips matrix, double* inversePivots) {
    for (int column = 0; column < matrix.size; column += panel) {
        reducePanel<false>(matrix, inversePivots, matrix.strip(column), 0, column);
        if (!factoriseCorner(matrix, inversePivots, column))
            return false;
        for (int row = roundUp(column + 1, Strips::height); row < matrix.size; row += Strips::height)
            reducePanel<true>(matrix, inversePivots, matrix.strip(row), 0, column);
    }
    return true;
}

// Rows of the identity, treated as further rows of the matrix, turn into those of L⁻ᵀ.
inline void invertDiagonal(Strips factor, const double* inversePivots, double* scratch, double* diagonal) {
    for (int top = 0; top < factor.size; top += Strips::height) {
        std::fill(scratch + top * height, scratch + factor.size * height, 0.0);
        for (int row = top; row < std::min(top + Strips::height, factor.size); ++row)
            scratch[row * height + row - top] = 1;
        for (int column = top; column < factor.size; column += panel)
            reducePanel<true>(factor, inversePivots, scratch, top, column);
        for (int row = 0; row < height; row += lanes<double>) {
            Vec<double> sum = all(0.0);
            for (int column = top; column < factor.size; ++column) {
                const Vec<double> value = load(scratch + column * height + row);
                sum = hn::MulAdd(value, value, sum);
            }
            store(sum, diagonal + top + row);
        }
    }
}

// Solves L · y = vector, a strip at a time.
HWY_INLINE void substituteForward(Strips factor, const double* inversePivots, double* vector) {
    constexpr int vectors = Strips::height / lanes<double>;
    for (int top = 0; top < factor.size; top += Strips::height) {
        const double* const strip = factor.strip(top);
        for (int part = 0; part < vectors; ++part) {
            const int row = part * lanes<double>;
            Vec<double> sums[panel] = {all(0.0), all(0.0), all(0.0), all(0.0)};
            for (int column = 0; column < top; column += panel) {
                HWY_UNROLL(4)
                for (int index = 0; index < panel; ++index)
                    sums[index] = hn::MulAdd(all(vector[column + index]),
                                             load(strip + (column + index) * height + row), sums[index]);
            }
            store(load(vector + top + row) - (sums[0] + sums[1]) - (sums[2] + sums[3]), vector + top + row);
        }
        for (int row = top; row < std::min(top + Strips::height, factor.size); ++row) {
            double rest = vector[row];
            for (int column = top; column < row; ++column)
                rest -= strip[column * height + row - top] * vector[column];
            vector[row] = rest * inversePivots[row];
        }
    }
}

// Solves Lᵀ · x = vector, from the last strip up.
HWY_INLINE void substituteBackward(Strips factor, const double* inversePivots, double* vector) {
    for (int top = roundUp(factor.size, Strips::height) - Strips::height; top >= 0; top -= Strips::height) {
        const double* const strip = factor.strip(top);
        const int end = std::min(top + Strips::height, factor.size);
        for (int column = end - 1; column >= top; --column) {
            double rest = vector[column];
            for (int row = end - 1; row > column; --row)
                rest -= strip[column * height + row - top] * vector[row];
            vector[column] = rest * inversePivots[column];
        }
        for (int first = 0; first < top; first += lanes<double>) {
            Vec<double> sums[lanes<double>];
            HWY_UNROLL(8)
            for (int index = 0; index < lanes<double>; ++index) {
                sums[index] = all(0.0);
                for (int row = 0; row < height; row += lanes<double>)
                    sums[index] = hn::NegMulAdd(load(strip + (first + index) * height + row),
                                                load(vector + top + row), sums[index]);
            }
            addTotals<lanes<double>>(sums, vector + first);
        }
    }
}

inline void solve(Strips factor, const double* inversePivots, double* vector) {
    substituteForward(factor, inversePivots, vector);
    substituteBackward(factor, inversePivots, vector);
}
