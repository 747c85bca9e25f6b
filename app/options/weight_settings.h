#pragma once

#include "input/study.h"

#include <variant>

namespace app {

// What is not given stays as the project has it.
struct WeightSettings {
    std::optional<std::variant<model::Basis, fuzzy::DataFormula>> weights;
    std::optional<fuzzy::DataFormula> blend;
    std::optional<double> blendShare;
    std::optional<fuzzy::AhpMethod> ahp;
    QString classWeights;
    QStringList vetoes;
    std::optional<model::Pooling> pooling;
    std::optional<fuzzy::Operator> fuzzyOperator;
};

void declareWeights(Options& options, WeightSettings& settings);
// Weights from the data are computed now, if the settings name a formula.
Outcome<> applyWeights(const WeightSettings& settings, Input& input);

} // namespace app
