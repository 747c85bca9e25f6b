#include "report/prediction/charts.h"

#include "model/tr.h"
#include "report/network_charts.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace report::prediction {
namespace {

using Style = Plot::Style;
constexpr int grey = 2;
constexpr int mostPoints = 3000;

struct Point {
    int example = 0;
    double measured = 0;
    Answer answer;
};

// Of the first round, in the table's order.
std::vector<Point> pointsOf(const Fitted& fitted, int output) {
    const Round& round = shownRounds(fitted).front();
    std::vector<Point> points;
    for (const int example : round.examples)
        points.push_back({example, fitted.examples.measured(example, output),
                          round.answers[points.size() * fitted.coding.outputCount() + output]});
    std::ranges::sort(points, {}, &Point::example);
    return points;
}

QString rowsShown(const Fitted& fitted) {
    if (fitted.tests.empty())
        return Tr::tr("Training rows");
    return fitted.tests.size() > 1 ? Tr::tr("Test rows of the first repeat") : Tr::tr("Test rows");
}

QString rowsCounted(const Fitted& fitted) {
    return fitted.tests.size() > 1 ? Tr::tr("Test rows of all %1 repeats").arg(fitted.tests.size())
                                   : rowsShown(fitted);
}

} // namespace

Figure fitChart(const Fitted& fitted, Subject subject) {
    const std::vector<Point> points = pointsOf(fitted, subject.output);
    const QString name = fitted.coding.outputNames()[subject.output];
    const auto [least, greatest] = std::ranges::minmax(points, {}, &Point::measured);
    Plot plot{Tr::tr("%1, measured").arg(name), Tr::tr("%1, predicted").arg(name)};
    plot.series = {
        {Tr::tr("Perfect agreement"),
         Style::Dashed,
         grey,
         {{least.measured, least.measured}, {greatest.measured, greatest.measured}}},
        {rowsShown(fitted), Style::Points, 0,
         thinned(
             static_cast<int>(points.size()),
             [&](int index) { return QPointF(points[index].measured, points[index].answer.network); },
             mostPoints)}};
    const RegressionScores scores =
        scoreRegression(fitted, shownRounds(fitted).first(1), Method::Network, subject.output);
    return {Tr::tr("Predicted against measured"),
            QString("RMSE %1, R² %2").arg(brief(scores.rmse.mean), brief(scores.r2.mean)), plot};
}

Figure residualChart(const Fitted& fitted, Subject subject) {
    const std::vector<Point> points = pointsOf(fitted, subject.output);
    const auto [least, greatest] =
        std::ranges::minmax(points, {}, [](const Point& point) { return point.answer.network; });
    Plot plot{Tr::tr("%1, predicted").arg(fitted.coding.outputNames()[subject.output]),
              Tr::tr("Predicted − measured")};
    const auto residual = [&](int index) {
        return QPointF(points[index].answer.network, points[index].answer.network - points[index].measured);
    };
    plot.series = {{{}, Style::Dashed, grey, {{least.answer.network, 0}, {greatest.answer.network, 0}}},
                   {{}, Style::Points, 0, thinned(static_cast<int>(points.size()), residual, mostPoints)}};
    return {Tr::tr("Residuals"), rowsShown(fitted), plot};
}

Figure sequenceChart(const Fitted& fitted, Subject subject) {
    constexpr int mostNamed = 15;
    const bool isSeries = fitted.coding.isSeries();
    const std::vector<Point> all = pointsOf(fitted, subject.output);
    const std::span<const Point> points =
        std::span(all).last(std::min<std::size_t>(all.size(), isSeries ? 200 : 60));
    const auto count = static_cast<int>(points.size());
    Plot plot{.xTitle = isSeries || count <= mostNamed ? Tr::tr("Row") : Tr::tr("Sample"),
              .yTitle = fitted.coding.outputNames()[subject.output],
              .wholeX = true};
    for (const Point& point : points.first(count <= mostNamed ? count : 0))
        plot.categories << fitted.examples.labels[point.example];
    const auto curve = [&](const auto& value) {
        return thinned(count, [&](int index) {
            const int row =
                fitted.examples.rows[points[index].example] + subject.output / fitted.coding.targets;
            return QPointF(count <= mostNamed ? index : (isSeries ? row : index) + 1, value(points[index]));
        });
    };
    const auto part = [&](double Answer::* member) {
        return curve([member](const Point& point) { return point.answer.*member; });
    };
    const Style style = count > 60 ? Style::Line : Style::Marked;
    plot.series = {{Tr::tr("90% interval"), Style::Interval, 0, part(&Answer::lower), part(&Answer::upper)},
                   {Tr::tr("Observed"), style, 1, curve([](const Point& point) { return point.measured; })},
                   {Tr::tr("Predicted"), style, 0, part(&Answer::network)}};
    const QString subtitle = points.size() < all.size()
                                 ? Tr::tr("%1: the last %2").arg(rowsShown(fitted)).arg(count)
                                 : rowsShown(fitted);
    return {isSeries ? Tr::tr("Forecasts") : Tr::tr("Row by row"), subtitle, plot};
}

Figure confusionChart(const Fitted& fitted, Subject /*subject*/) {
    const neural::Matrix counts = scoreClasses(fitted, shownRounds(fitted), Method::Network).confusion;
    HeatMap map{Tr::tr("True class"), Tr::tr("Predicted class"), fitted.coding.classes(),
                fitted.coding.classes()};
    for (int actual = 0; actual < counts.rows(); ++actual) {
        const double total = std::accumulate(counts.row(actual).begin(), counts.row(actual).end(), 0.0);
        for (const double count : counts.row(actual))
            map.cells.append({count / std::max(total, 1.0), QString::number(count, 'f', 0)});
    }
    return {Tr::tr("Confusion matrix"), rowsCounted(fitted), map};
}

Figure accuracyChart(const Fitted& fitted, Subject /*subject*/) {
    ClassScores scores = scoreClasses(fitted, shownRounds(fitted), Method::Network);
    Bars bars{.valueTitle = Tr::tr("Accuracy"),
              .names = fitted.coding.classes() + QStringList{Tr::tr("All classes")},
              .series = {{}},
              .decimals = 1,
              .asPercent = true};
    scores.classAccuracy.push_back(scores.accuracy);
    for (const neural::Spread& spread : scores.classAccuracy) {
        bars.series[0].values << spread.mean;
        if (fitted.tests.size() > 1)
            bars.series[0].spreads << (spread.count > 1 ? spread.sd : 0);
    }
    return {Tr::tr("Accuracy by class"), rowsCounted(fitted), bars};
}

Figure rocChart(const Fitted& fitted, Subject /*subject*/) {
    Plot plot{Tr::tr("False positive rate"),
              Tr::tr("True positive rate"),
              {{{}, Style::Dashed, grey, {{0, 0}, {1, 1}}}}};
    const int count = fitted.coding.outputCount();
    const ClassScores scores = scoreClasses(fitted, shownRounds(fitted), Method::Network);
    for (int each = count - fitted.coding.networkOutputs(), ink = 0; each < count;
         ++each, ink += ink + 1 == grey ? 2 : 1) {
        const std::vector<neural::RocPoint> curve = rocOf(fitted, shownRounds(fitted), each);
        plot.series.append(
            {Tr::tr("%1 (%2)").arg(fitted.coding.classes()[each], "AUC " + brief(scores.auc[each].mean)),
             Style::Line, ink, thinned(static_cast<int>(curve.size()), [&](int index) {
                 return QPointF(curve[index].falseRate, curve[index].trueRate);
             })});
    }
    return {Tr::tr("ROC curves"), rowsCounted(fitted), plot};
}

Figure forecastChart(const Fitted& fitted, const Estimates& estimates, int target) {
    const std::vector<double>& measured = estimates.measured[target];
    const auto steps = static_cast<int>(estimates.forecast.size());
    const int origin = estimates.forecastRow;
    Plot::Series history{Tr::tr("Observed"), Style::Line, 1};
    for (int row = std::max(0, origin - std::max(40, 4 * steps));
         row < std::min<int>(origin + steps, std::ssize(measured)); ++row) {
        if (!std::isnan(measured[row]))
            history.points << QPointF(row + 1, measured[row]);
    }
    // Each curve sets out from the last value that is known.
    const auto curve = [&](std::vector<double> Estimate::* part) {
        return thinned(steps + 1, [&](int step) {
            return QPointF(origin + step,
                           step == 0 ? measured[origin - 1] : (estimates.forecast[step - 1].*part)[target]);
        });
    };
    const Plot plot{.xTitle = Tr::tr("Row"),
                    .yTitle = fitted.coding.variables[target].name,
                    .series = {{Tr::tr("90% interval"), Style::Interval, 0, curve(&Estimate::lower),
                                curve(&Estimate::upper)},
                               history,
                               {Tr::tr("Predicted"), Style::Marked, 0, curve(&Estimate::values)}},
                    .wholeX = true};
    return {Tr::tr("Forecasts"), Tr::tr("%n step(s) ahead.", nullptr, steps), plot};
}

} // namespace report::prediction
