#pragma once

#include "fuzzy/weights/ahp.h"
#include "fuzzy/weights/data_weights.h"

#include <QMap>
#include <QString>

#include <array>

namespace model {

// Where the judged weights come from. With none typed, typed weights are equal too.
enum class Basis : std::uint8_t { Typed, Equal, Importance, Ahp };

struct Weighting {
    Basis basis = Basis::Typed;
    std::array<double, 3> classWeights{3, 2, 1}; // of important, secondary and unimportant indicators
    std::optional<fuzzy::DataFormula> formula;   // by which the indicators' data weights were computed
    double dataShare = 0.5;                      // of the blend, if there is a formula
    fuzzy::AhpMethod ahp = fuzzy::AhpMethod::Eigenvector;

    bool usesJudged() const { return !formula || dataShare < 1; }
    bool operator==(const Weighting&) const = default;
};

// How many times the first matters more than the second. The keys are those of Member, the lesser first.
using Judgements = QMap<std::pair<QString, QString>, double>;

} // namespace model
