#pragma once

#include "fuzzy/judgement/validation.h"

// Standards from precedents.
namespace fuzzy::judgement {

struct Lesson {
    std::vector<Row> rows;
    std::vector<Case> cases;
    int grades = 0;
};

// The rows with the directions, round knots and weights that the cases call for. One that has neither knots
// nor two different values gets the weight 0.
std::vector<Row> revise(const Lesson& lesson);

// Of all that: the revision, and then how its rows are combined.
HeldOut validateRevision(const Lesson& lesson, std::uint32_t seed, int threads,
                         const base::Progress& progress = {});

} // namespace fuzzy::judgement
