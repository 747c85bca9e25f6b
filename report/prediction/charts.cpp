#include "report/prediction/charts.h"

#include "io/prediction/import_data.h"
#include "model/prediction/effects.h"
#include "model/tr.h"
#include "report/network_charts.h"
#include "report/prediction/networks.h"

#include <algorithm>
#include <numeric>

namespace report::prediction {
namespace {

using Style = Plot::Style;

Plot::Series curveOf(const QString& name, int ink, const std::vector<double>& values) {
    return {name, Style::Line, ink,
            thinned(static_cast<int>(values.size()), [&](int step) { return QPointF(step, values[step]); })};
}

Plot errorPlot(const QString& xTitle) {
    return {.xTitle = xTitle, .yTitle = Tr::tr("Mean squared error"), .wholeX = true, .logY = true};
}

Figure importanceChart(const Fitted& fitted, Subject /*subject*/) {
    constexpr qsizetype most = 20;
    const std::vector<Coding::Source> sources = fitted.coding.sources();
    Bars bars{.valueTitle = Tr::tr("Share"), .series = {{}}, .decimals = 1, .asPercent = true};
    for (const int source : rankedSources(fitted)) {
        if (bars.names.size() == most)
            break;
        bars.names << fitted.coding.nameOf(sources[source]);
        bars.series[0].values << fitted.importance[source];
    }
    return {Tr::tr("Input importance"),
            Tr::tr("How far the saved model's output moves when the input is shuffled"), bars};
}

Figure responseChart(const Fitted& fitted, Subject subject) {
    const Coding& coding = fitted.coding;
    const Coding::Source source = coding.sources()[subject.source];
    const Variable& variable = coding.variables[source.variable];
    const Response response = responseTo(coding, fitted.pipeline, subject.source);
    const auto curve = [&](const neural::Matrix& outputs, int output) {
        return thinned(outputs.rows(),
                       [&](int point) { return QPointF(response.values[point], outputs(point, output)); });
    };
    const Style style = variable.isCategory() ? Style::Marked : Style::Line;
    Plot plot{.xTitle =
                  coding.isSeries() ? coding.nameOf(source) : io::headingOf(variable.name, variable.unit),
              .categories = variable.categories};
    if (coding.isClassifier()) {
        plot.yTitle = Tr::tr("Probability");
        for (int each = 0; each < coding.outputCount(); ++each)
            plot.series.append({coding.classes()[each], style, each, curve(response.outputs.values, each)});
    } else {
        plot.yTitle = coding.outputNames()[subject.output];
        plot.series = {{Tr::tr("90% interval"), Style::Interval, 0,
                        curve(response.outputs.lower, subject.output),
                        curve(response.outputs.upper, subject.output)},
                       {Tr::tr("Predicted"), style, 0, curve(response.outputs.values, subject.output)}};
    }
    return {Tr::tr("Response to %1").arg(coding.nameOf(source)),
            Tr::tr("With the other inputs at their medians"), plot};
}

Figure trainingChart(const Fitted& fitted, Subject /*subject*/) {
    return errorChart(fitted.pipeline.model.summary.history, fitted.settings.recipe.goalMse.value_or(0));
}

Figure testErrorChart(const Fitted& fitted, Subject /*subject*/) {
    Figure figure = errorChart(fitted.testHistory, fitted.settings.recipe.goalMse.value_or(0));
    figure.title = Tr::tr("Training and test error");
    figure.subtitle = Tr::tr("Of the first split, on scaled values. The check set does not affect training.");
    return figure;
}

Figure swarmChart(const Fitted& fitted, Subject /*subject*/) {
    Plot plot = errorPlot(Tr::tr("Generation"));
    plot.series << curveOf({}, 0, fitted.pipeline.model.swarmHistory);
    return {Tr::tr("Search for starting weights"), Tr::tr("The best of each generation, on scaled values"),
            plot};
}

Figure structureChart(const Fitted& fitted, Subject /*subject*/) {
    return modelChart(fitted.pipeline.model);
}

QString overSeeds(const Comparison& comparison, const QString& statistic) {
    return Tr::tr("%1 over %n seed(s)", nullptr, static_cast<int>(comparison.candidates.front().runs.size()))
        .arg(statistic);
}

Figure comparisonChart(const Comparison& comparison) {
    Bars bars{.valueTitle =
                  comparison.isClassifier ? Tr::tr("Validation error rate") : Tr::tr("Validation RMSE"),
              .series = {{}},
              .decimals = comparison.isClassifier ? 1 : 3,
              .asPercent = comparison.isClassifier};
    for (const Candidate& candidate : comparison.candidates) {
        const neural::Spread spread = candidate.spreadOf(&Run::validationError);
        bars.names << nameOf(candidate, comparison.varied);
        bars.series[0].values << spread.mean;
        if (spread.count > 1)
            bars.series[0].spreads << spread.sd;
    }
    return {Tr::tr("Comparison: %1").arg(nameOf(comparison.varied)),
            overSeeds(comparison, Tr::tr("Mean ± SD")), bars};
}

Figure curvesChart(const Comparison& comparison, const QString& title, Plot plot,
                   std::vector<double> Candidate::* curve) {
    for (int ink = 0; const Candidate& candidate : comparison.candidates) {
        if (!(candidate.*curve).empty())
            plot.series << curveOf(nameOf(candidate, comparison.varied), ink, candidate.*curve);
        ++ink;
    }
    return {title, overSeeds(comparison, Tr::tr("Median")), plot};
}

} // namespace

std::vector<int> rankedSources(const Fitted& fitted) {
    std::vector<int> sources(fitted.importance.size());
    std::iota(sources.begin(), sources.end(), 0);
    std::ranges::stable_sort(sources, std::greater(), [&](int source) { return fitted.importance[source]; });
    return sources;
}

QList<ChartKind> chartsOf(const Fitted& fitted) {
    const bool isClassifier = fitted.coding.isClassifier();
    QList<ChartKind> kinds;
    if (isClassifier)
        kinds = {{"confusion", Tr::tr("Confusion matrix"), confusionChart},
                 {"accuracy", Tr::tr("Accuracy by class"), accuracyChart},
                 {"roc", Tr::tr("ROC curves"), rocChart}};
    else
        kinds = {{"fit", Tr::tr("Predicted against measured"), fitChart, true},
                 {"residuals", Tr::tr("Residuals"), residualChart, true}};
    if (fitted.coding.isSeries())
        kinds.prepend({"forecast", Tr::tr("Forecasts"), sequenceChart, true});
    else if (!isClassifier)
        kinds.insert(1, {"rows", Tr::tr("Row by row"), sequenceChart, true});
    kinds.append({"importance", Tr::tr("Input importance"), importanceChart});
    kinds.append({"response", Tr::tr("Response curve"), responseChart, !isClassifier, true});
    kinds.append({"errors", Tr::tr("Training error"), trainingChart});
    if (!fitted.testHistory.empty())
        kinds.append({"test-errors", Tr::tr("Training and test error"), testErrorChart});
    if (!fitted.pipeline.model.swarmHistory.empty())
        kinds.append({"swarm", Tr::tr("Search for starting weights"), swarmChart});
    kinds.append({"network", Tr::tr("Network"), structureChart});
    if (memberChart(fitted.pipeline.model))
        kinds.append({"member", Tr::tr("Commonest network"), [](const Fitted& each, Subject /*subject*/) {
                          return memberChart(each.pipeline.model).value_or(Figure());
                      }});
    return kinds;
}

QList<ComparisonChartKind> chartsOf(const Comparison& comparison) {
    QList<ComparisonChartKind> kinds{{"comparison", Tr::tr("Validation error"), comparisonChart},
                                     {"curves", Tr::tr("Training error"), [](const Comparison& each) {
                                          return curvesChart(each, Tr::tr("Training error"),
                                                             errorPlot(Tr::tr("Epoch")),
                                                             &Candidate::errorCurve);
                                      }}};
    if (std::ranges::any_of(comparison.candidates,
                            [](const Candidate& each) { return !each.swarmCurve.empty(); }))
        kinds.append({"swarms", Tr::tr("Search for starting weights"), [](const Comparison& each) {
                          return curvesChart(each, Tr::tr("Search for starting weights"),
                                             errorPlot(Tr::tr("Generation")), &Candidate::swarmCurve);
                      }});
    return kinds;
}

} // namespace report::prediction
