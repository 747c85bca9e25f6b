// Part of kernel_set-inl.h: making lines, and their products.

// Each round parts the even lanes from the odd ones. As many rounds as a lane's number has bits transpose.
template <class D, int Size>
HWY_INLINE void transpose(D tag, hn::Vec<D> (&square)[Size]) {
    if constexpr (Size > 1) {
        HWY_UNROLL(4)
        for (int round = 0; round < std::countr_zero(unsigned{Size}); ++round) {
            hn::Vec<D> parted[Size];
            HWY_UNROLL(8)
            for (int pair = 0; pair < Size / 2; ++pair) {
                parted[pair] = ConcatEven(tag, square[2 * pair + 1], square[2 * pair]);
                parted[Size / 2 + pair] = ConcatOdd(tag, square[2 * pair + 1], square[2 * pair]);
            }
            HWY_UNROLL(8)
            for (int line = 0; line < Size; ++line)
                square[line] = parted[line];
        }
    }
}

template <class T>
HWY_INLINE void storeMapped(Vec<double> values, const Affine& map, T* line) {
    values = hn::MulAdd(values - all(map.from), all(map.gain), all(map.to));
    if constexpr (sizeof(T) == sizeof(double)) {
        store(values, line);
    } else {
        const hn::Rebind<T, Tag<double>> narrow;
        hn::StoreU(hn::DemoteTo(narrow, values), narrow, line);
    }
}

template <class T>
void pack(std::span<const double> table, int rows, int rowStep, std::span<const Affine> columns, T* lines) {
    constexpr int side = lanes<double>;
    const std::ptrdiff_t width = std::ssize(columns);
    const std::ptrdiff_t step = rowStep * width;
    int row = 0;
    // A square may run over into the next row, but not past the table's end.
    for (; row + side <= rows && (row + side - 1) * step + width + side <= std::ssize(table); row += side) {
        for (int first = 0; first < width; first += side) {
            Vec<double> square[side];
            HWY_UNROLL(8)
            for (int line = 0; line < side; ++line)
                square[line] = load(table.data() + (row + line) * step + first);
            transpose(Tag<double>(), square);
            HWY_UNROLL(8)
            for (int line = 0; line < side; ++line) {
                if (first + line < width)
                    storeMapped(square[line], columns[first + line],
                                lines + (first + line) * lineStride + row);
            }
        }
    }
    // The same arithmetic, so that a row's result does not depend on its place.
    for (; row < rows; ++row) {
        for (int column = 0; column < width; ++column) {
            T mapped[side];
            storeMapped(all(table[row * step + column]), columns[column], mapped);
            lines[column * lineStride + row] = mapped[0];
        }
    }
}

template <class T>
void multiply(std::span<const LinePair> pairs, const T* first, const T* second, int terms, int termStep,
              T* products, int length) {
    for (const LinePair& pair : pairs) {
        const T* left = first + pair.first * lineStride;
        const T* right = second + pair.second * lineStride;
        for (int row = 0; row < length; row += 2 * lanes<T>) {
            store(load(left + row) * load(right + row), products + row);
            store(load(left + row + lanes<T>) * load(right + row + lanes<T>), products + row + lanes<T>);
        }
        for (int term = 1; term < terms; ++term) {
            left += termStep * lineStride;
            right += termStep * lineStride;
            for (int row = 0; row < length; row += lanes<T>)
                store(hn::MulAdd(load(left + row), load(right + row), load(products + row)), products + row);
        }
        products += lineStride;
    }
}

// Adds the total of each vector's lanes to `sums`, by adding neighbouring lanes until `Width` is 1.
template <int Width, int Count, class T>
HWY_INLINE void addTotals(const Vec<T> (&vectors)[Count], T* sums) {
    if constexpr (Width == 1) {
        HWY_UNROLL(16)
        for (int index = 0; index < Count; ++index)
            store(load(sums + index * lanes<T>) + vectors[index], sums + index * lanes<T>);
    } else {
        Vec<T> folded[(Count + 1) / 2];
        HWY_UNROLL(16)
        for (int index = 0; index < Count; index += 2) {
            const Vec<T> next = index + 1 < Count ? vectors[index + 1] : all<T>(0);
            folded[index / 2] =
                ConcatEven(Tag<T>(), next, vectors[index]) + ConcatOdd(Tag<T>(), next, vectors[index]);
        }
        addTotals<Width / 2>(folded, sums);
    }
}

template <int Lefts, class T>
HWY_INLINE void addDotTile(const T* left, const T* right, T* sums, int length) {
    Vec<T> dots[Lefts * tileLines];
    HWY_UNROLL(16)
    for (int index = 0; index < Lefts * tileLines; ++index)
        dots[index] = all<T>(0);
    for (int row = 0; row < length; row += lanes<T>) {
        Vec<T> lefts[Lefts];
        HWY_UNROLL(4)
        for (int line = 0; line < Lefts; ++line)
            lefts[line] = load(left + line * lineStride + row);
        HWY_UNROLL(4)
        for (int other = 0; other < tileLines; ++other) {
            const Vec<T> factor = load(right + other * lineStride + row);
            HWY_UNROLL(4)
            for (int line = 0; line < Lefts; ++line)
                dots[line * tileLines + other] =
                    hn::MulAdd(lefts[line], factor, dots[line * tileLines + other]);
        }
    }
    addTotals<lanes<T>>(dots, sums);
}

// A tile is as many lines high as the registers hold: there are 32 with AVX-512, and otherwise 16.
template <class T, int Lefts = lanes<float> == 16 ? 4 : 3>
void addDots(const T* left, int lefts, const T* right, int rights, T* sums, int allLefts, int length) {
    for (; lefts >= Lefts; lefts -= Lefts, left += Lefts * lineStride, sums += Lefts * tileLines) {
        for (std::ptrdiff_t line = 0; line < rights; line += tileLines)
            addDotTile<Lefts>(left, right + line * lineStride, sums + line * allLefts, length);
    }
    if constexpr (Lefts > 1)
        addDots<T, Lefts - 1>(left, lefts, right, rights, sums, allLefts, length);
}
