#pragma once

#include "neural/fitting/validation.h"

namespace neural {

// The default recipe's plans for one set of hidden layers: Bayesian regularisation where it serves, and
// otherwise a few fixed decays. None if they would take too long.
std::vector<Plan> plansFor(const Job& job, const Dataset& data, const Validation& validation,
                           const std::vector<int>& hidden);

// Tries ever larger networks, from one with no hidden layer on, until they stop getting better.
std::vector<Trial> climbLadder(const Job& job, const Dataset& data, const Validation& validation);

// About how many multiplications it takes to carry out a plan.
double workOf(const Plan& plan, int rows);

} // namespace neural
