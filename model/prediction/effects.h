#pragma once

#include "model/prediction/predictor.h"

// What a model makes of each input.
namespace model::prediction {

// For each source, its share of how far the outputs move when each in turn is shuffled among the rows.
std::vector<double> importanceOf(const Data& data, const Predictor& predictor, int threads);

struct Response {
    std::vector<double> values; // of the source: evenly through its range, or each category's index
    neural::Predictions outputs;
};

// With every other input at its typical value.
Response responseTo(const Coding& coding, const Predictor& predictor, int source);

} // namespace model::prediction
