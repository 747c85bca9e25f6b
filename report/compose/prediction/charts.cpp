#include "report/compose/prediction/chapters.h"

#include "model/tr.h"
#include "report/prediction/charts.h"

#include <QMap>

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
            charts.append({kind.key, kind.name, names.join(", "), figure});
        }
    }
    return charts;
}

} // namespace

Estimates estimatesOf(const model::Project& project) {
    const Columns& rows = rowsToPredict(project.prediction(), *project.trained.fitted);
    return rowCount(rows) > 0 ? estimate(*project.trained.fitted, rows) : Estimates();
}

QList<NumberedComparison> currentComparisons(const model::Project& project) {
    QList<NumberedComparison> current;
    QMap<Varied, int> counts;
    for (const auto& comparison : project.trained.comparisons) {
        if (isCurrent(project.prediction(), *comparison))
            current.append({comparison, ++counts[comparison->varied]});
    }
    return current;
}

QList<Chart> chartsOf(const model::Project& project) {
    const Fitted& fitted = *project.trained.fitted;
    QList<Chart> charts;
    for (const prediction::ChartKind& kind : prediction::chartsOf(fitted))
        charts << chartsOf(fitted, kind);
    for (const auto& [comparison, number] : currentComparisons(project)) {
        const QString item =
            model::keyOf(comparison->varied) + (number > 1 ? QString("-%1").arg(number) : QString());
        for (const prediction::ComparisonChartKind& kind : prediction::chartsOf(*comparison))
            charts.append(
                {kind.key, kind.name, item, [shown = comparison, make = kind.make] { return make(*shown); }});
    }
    const Estimates estimates = fitted.coding.isSeries() ? estimatesOf(project) : Estimates();
    for (int target = 0; !estimates.forecast.isEmpty() && target < fitted.coding.targets; ++target)
        charts.append(
            {"ahead", Tr::tr("Forecast"), fitted.coding.variables[target].name,
             [&fitted, estimates, target] { return prediction::forecastChart(fitted, estimates, target); }});
    return charts;
}

} // namespace report::predicting
