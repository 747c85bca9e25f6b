#pragma once

#include "neural/fitting/methods.h"

#include <algorithm>

// The median of seconds(0) … seconds(runs − 1).
inline double medianOf(int runs, const auto& seconds) {
    std::vector<double> times(runs);
    for (int run = 0; run < runs; ++run)
        times[run] = seconds(run);
    std::ranges::sort(times);
    return times[runs / 2];
}

inline double secondsOf(const auto& work) {
    const neural::Stopwatch stopwatch;
    work();
    return stopwatch.seconds();
}
