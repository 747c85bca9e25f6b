#include "report/grading/charts.h"

#include "model/grading/training.h"
#include "model/tr.h"
#include "report/colours.h"
#include "report/grading/phrases.h"

#include <algorithm>

namespace report {
namespace {

Plot rankCurve(const model::Results& results, const Bands& bands) {
    const auto graded = std::ranges::count_if(results.objects, [&](auto& result) {
        return result.verdict && results.period(result) == results.periods.latest();
    });
    const auto series = [&](const auto& levelOf) {
        return thinned(static_cast<int>(graded), [&](int place) {
            return QPointF(place + 1, levelOf(results.objects[results.ranking[place]].verdict.value_or(
                                          fuzzy::Verdict{})));
        });
    };
    Plot plot{.xTitle = Tr::tr("Rank"), .yTitle = Tr::tr("Level"), .wholeX = true, .bands = bands};
    if (results.trained->method == fuzzy::Method::Published) {
        for (const auto end : {&fuzzy::Spread::lowest, &fuzzy::Spread::highest})
            plot.series.append({{}, Plot::Style::Dashed, 2, series([&](auto verdict) {
                                    return verdict.spread.value_or(fuzzy::Spread{}).*end;
                                })});
        plot.series.back().name = Tr::tr("Spread over seeds");
    }
    plot.series.append({.points = series([](const fuzzy::Verdict& verdict) { return verdict.level; })});
    return plot;
}

Ranking namedRanking(const model::Results& results, const Bands& bands) {
    Ranking ranking{bands};
    for (const int index : results.ranking) {
        const model::ObjectResult& result = results.objects[index];
        if (results.period(result) != results.periods.latest())
            break;
        Ranking::Item item{{}, results.study.objects[result.object], gradeText(results, result)};
        if (const std::optional<fuzzy::Verdict>& verdict = result.verdict) {
            item.rank = QString::number(result.rank);
            item.level = verdict->level;
            item.score = scoreText(results, verdict->level);
            item.grade = verdict->grade;
            if (verdict->spread)
                item.spread = {verdict->spread->lowest, verdict->spread->highest};
        }
        ranking.items << item;
    }
    return ranking;
}

} // namespace

Figure rankingChart(const model::Results& results, int mostNamed) {
    const Bands bands = bandsOf(results.study, results.scheme.scale);
    Figure figure{results.title.isEmpty() ? Tr::tr("Ranking") : results.title, tally(results)};
    if (results.trained->method == fuzzy::Method::Published)
        figure.subtitle += "  ·  " + Tr::tr("Classic fuzzy BP network, with the spread over seeds");
    figure.subtitle = caveatOr(results, figure.subtitle);
    if (std::ranges::count(results.objects, results.periods.latest(),
                           [&](auto& each) { return results.period(each); }) > mostNamed)
        figure.content = rankCurve(results, bands);
    else
        figure.content = namedRanking(results, bands);
    return figure;
}

Figure radarChart(const model::Results& results, const model::ObjectResult& result) {
    Radar radar{bandsOf(results.study, results.scheme.scale)};
    for (int index = 0; const std::optional<fuzzy::Reading>& reading : results.readings(result))
        radar.spokes.append(
            {results.indicator(index++).name, reading ? std::optional(reading->level) : std::nullopt});
    return {results.name(result), caveatOr(results, verdictLine(results, result)), radar};
}

Figure curveChart(const model::GradingStudy& study, int indicator, const model::Rule& rule,
                  const fuzzy::Scale& scale) {
    const model::Indicator& row = study.indicators[indicator];
    const fuzzy::Standard& standard = rule.standard;
    const bool isRated = standard.form() == fuzzy::Form::Ratings;
    const QStringList words = row.standards.front().isEmpty() ? study.gradeNames() : row.standards;
    QList<QPointF> knots;
    for (const fuzzy::Knot& knot : standard.knots())
        knots.append({knot.value, knot.level});
    for (int grade = 1; isRated && grade <= scale.grades; ++grade)
        knots << QPointF(grade, grade);

    // The curve is flat past its ends.
    const QPointF overhang(0.06 * (knots.back().x() - knots.front().x()), 0);
    const QList<QPointF> curve = QList{knots.front() - overhang} + knots + QList{knots.back() + overhang};
    const Plot plot{.xTitle = isRated ? words.join(" · ") : gradedQuantity(row, rule),
                    .yTitle = Tr::tr("Level"),
                    .series = {{.style = isRated ? Plot::Style::Dashed : Plot::Style::Line, .points = curve},
                               {.style = Plot::Style::Points, .points = knots}},
                    .wholeX = isRated,
                    .bands = bandsOf(study, scale)};
    return {row.name, describe(standard), plot};
}

Figure networkChart(const model::GradingStudy& study, const model::Scheme& scheme,
                    const std::shared_ptr<const model::Trained>& trained) {
    const fuzzy::MethodOptions& options = study.options;
    // With precedents, training settles the size.
    const neural::Shape shape = trained && canGrade(networkState(study, scheme, trained))
                                    ? trained->ensemble.front().network.shape
                                    : fuzzy::networkShape(scheme.system, options);
    NetworkDiagram diagram{.hasFuzzyLayer = options.method == fuzzy::Method::Stable};
    if (diagram.hasFuzzyLayer)
        diagram.layers = {{Tr::tr("Values"), shape.inputs - 2},
                          {Tr::tr("Fuzzy layer (fixed)"), shape.inputs}};
    else
        diagram.layers = {{Tr::tr("Memberships T"), shape.inputs}};
    return networkChart(diagram, shape, Tr::tr("Level"));
}

} // namespace report
