#include "model/weighting/data_weights.h"

#include "model/grading/merits.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"

#include <algorithm>

namespace model {

std::expected<void, QList<Problem>> computeDataWeights(GradingStudy& study, fuzzy::DataFormula formula) {
    const auto failure = [](const Place& place, const QString& message) {
        return std::unexpected(QList<Problem>{{place, message}});
    };
    auto merits = readMerits(study, readScheme(study));
    if (!merits)
        return std::unexpected(merits.error());
    for (int index = 0; formula == fuzzy::DataFormula::Variation && index < study.indicatorCount(); ++index) {
        if (const std::vector<double>& column = merits->columns[index];
            std::ranges::any_of(column, [](double merit) { return merit < 0; }) &&
            std::ranges::any_of(column, [](double merit) { return merit > 0; }))
            return failure({Place::Field::IndicatorName, index},
                           Tr::tr("It has values on both sides of 0, so its coefficient of variation means "
                                  "nothing. Use entropy or CRITIC weights."));
    }
    const auto weights = dataWeights(std::move(merits->columns), formula);
    if (!weights)
        return failure({Place::Field::Study},
                       Tr::tr("Weights from the data need two or more objects whose values differ."));
    study.weighting.formula = formula;
    for (int index = 0; index < study.indicatorCount(); ++index) {
        Indicator& indicator = study.indicators[index];
        indicator.dataWeight = isStudied(indicator) ? std::optional((*weights)[index]) : std::nullopt;
    }
    return {};
}

} // namespace model
