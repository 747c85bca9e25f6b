#pragma once

#include "input/study.h"

namespace app {

struct StandardsSettings {
    std::optional<model::Derivation> derivation;
    QString grades;
    QStringList locked;
};

void declareStandards(Options& options, StandardsSettings& settings);
// The weights and the vetoes must have been settled.
Outcome<> applyStandards(const StandardsSettings& settings, Input& input);

} // namespace app
