#pragma once

#include "model/grading/grading.h"

namespace model {

// How an object fares when every weight moves by up to ±20%, over a thousand draws.
struct Robustness {
    double gradeKept = 0; // shares of the draws
    double rankKept = 0;
    int bestRank = 0;
    int worstRank = 0;
};

// For each of `wanted`, which are indices into the results' objects. There is nothing for an object without a
// grade, nor under the published method, which has no weights.
std::vector<std::optional<Robustness>> robustness(const Results& results, std::span<const int> wanted,
                                                  const std::stop_token& stop = {});

} // namespace model
