#pragma once

#include <cstdint>

namespace model::limits {

constexpr int indicators = 500;
constexpr int criterionDepth = 8; // criteria within one another
constexpr int grades = 12;
constexpr int objects = 1'000'000;
constexpr int experts = 100;
constexpr int cards = 200; // for each expert
constexpr int cardCriteria = 15;
constexpr int precedents = 5000;
constexpr int explained = 10'000; // objects at once
constexpr double ratio = 100;     // of a pairwise comparison
constexpr std::int64_t cells = 50'000'000;
constexpr std::int64_t fileBytes = 1'000'000'000;

constexpr int steps = 1000;
constexpr int seed = 2'147'483'647;
constexpr int hiddenLayers = 5;
constexpr int hiddenUnits = 500;
constexpr int epochs = 1'000'000;
constexpr double rate = 100;
constexpr double momentum = 0.999;

} // namespace model::limits
