#include "report/compose/prediction/chapters.h"

#include "model/tr.h"
#include "report/prediction/charts.h"

namespace report::predicting {
namespace {

using namespace model::prediction;

// One for each output and each input that it can be of.
QList<Chart> chartsOf(const Fitted& fitted, const prediction::ChartKind& kind) {
    const QStringList outputs = kind.byOutput ? fitted.coding.outputNames() : QStringList{QString()};
    const std::vector<Coding::Source> sources = fitted.coding.sources();
    QList<Chart> charts;
    for (const int source : kind.bySource ? prediction::rankedSources(fitted) : std::vector{0}) {
        for (int output = 0; output < outputs.size(); ++output) {
            QStringList names;
            if (kind.bySource)
                names << fitted.coding.nameOf(sources[source]);
            if (!kind.bySource || outputs.size() > 1)
                names << outputs[output];
            const auto figure = [&fitted, make = kind.make, outputs, output, source] {
                Figure made = make(fitted, {output, source});
                made.title =
                    outputs.size() > 1 ? Tr::tr("%1: %2").arg(outputs[output], made.title) : made.title;
                return made;
            };
            charts.append({kind.key, names.join(", "), figure});
        }
    }
    return charts;
}

} // namespace

Estimates estimatesOf(const model::Project& project) {
    const Columns& rows = rowsToPredict(*project.prediction, *project.fitted);
    return rowCount(rows) > 0 ? estimate(*project.fitted, rows) : Estimates();
}

QList<std::shared_ptr<const Comparison>> currentComparisons(const model::Project& project) {
    QList<std::shared_ptr<const Comparison>> comparisons = project.prediction->comparisons;
    comparisons.removeIf([&](const auto& each) {
        return each->inputsHash != comparisonHash(*project.prediction, each->varied);
    });
    return comparisons;
}

QList<Chart> chartsOf(const model::Project& project) {
    const Fitted& fitted = *project.fitted;
    QList<Chart> charts;
    for (const prediction::ChartKind& kind : prediction::chartsOf(fitted))
        charts << chartsOf(fitted, kind);
    for (const auto& comparison : currentComparisons(project)) {
        for (const prediction::ComparisonChartKind& kind : prediction::chartsOf(*comparison))
            charts.append({kind.key, model::keyOf(comparison->varied),
                           [comparison, make = kind.make] { return make(*comparison); }});
    }
    const Estimates estimates = fitted.coding.isSeries() ? estimatesOf(project) : Estimates();
    for (int target = 0; !estimates.forecast.isEmpty() && target < fitted.coding.targets; ++target)
        charts.append({"ahead", fitted.coding.variables[target].name, [&fitted, estimates, target] {
                           return prediction::forecastChart(fitted, estimates, target);
                       }});
    return charts;
}

} // namespace report::predicting
