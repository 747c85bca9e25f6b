#pragma once

#include "model/limits.h"

namespace model::limits {

constexpr int columns = 2000;
constexpr int features = 2000; // the network's inputs, after categories and lags
constexpr int outputs = 200;
constexpr int categories = 100;
constexpr int lags = 500;
constexpr int networks = 100;
constexpr int weights = 100'000; // of one network
constexpr int population = 1000;
constexpr int generations = 10'000;
constexpr int folds = 1000;
constexpr int repeats = 1000;
constexpr int seeds = 1000;
constexpr int candidates = 50;                  // of a comparison
constexpr std::int64_t testValues = 10'000'000; // test rows × outputs × repeats

} // namespace model::limits
