#pragma once

#include "neural/fitting/plan.h"

#include <chrono>

namespace neural {

// The two ways to fit. Each is given a model with plain scalings, and completes it.
void fitAsStated(const Job& job, const Dataset& data, const Dataset& check, Model& model);
void fitAutomatically(const Job& job, const Dataset& data, const Dataset& check, Model& model);

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point began_ = Clock::now();
};

} // namespace neural
