#pragma once

#include <cstdint>
#include <vector>

namespace fuzzy::judgement {

// Made-up profiles, each with a grade for every criterion. One after another, each is the one whose verdict
// the earlier ones would leave the most uncertain (a greedy D-optimal design).
std::vector<std::vector<int>> designCards(int criteria, int grades, int count, std::uint32_t seed);

} // namespace fuzzy::judgement
