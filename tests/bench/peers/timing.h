#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

// The median of seconds(0) … seconds(runs − 1).
inline double medianOf(int runs, const auto& seconds) {
    std::vector<double> times(runs);
    for (int run = 0; run < runs; ++run)
        times[run] = seconds(run);
    std::ranges::sort(times);
    return times[runs / 2];
}

// Processor time, which other programs on the machine disturb less.
inline double secondsOf(const auto& work) {
    const std::clock_t began = std::clock();
    work();
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}
