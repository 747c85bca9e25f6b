#include "report/grading/plan.h"

#include "io/table/fixed_table.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/phrases.h"

#include <algorithm>
#include <cmath>

namespace report {
namespace {

using model::PlanRow;

QString metText(const PlanRow& row) {
    return !row.met.has_value() ? QString() : *row.met ? Tr::tr("yes") : Tr::tr("no");
}

QString signOf(double number) {
    return number > 0 ? "+" : "";
}

QString figureText(const model::Figure& figure) {
    return model::withoutNoise(figure.text);
}

QString differenceText(std::optional<double> difference) {
    return difference ? signOf(*difference) + model::withoutNoise(model::formatNumber(*difference, 10))
                      : QString();
}

QString shareText(std::optional<double> share, bool withSign) {
    return share ? (withSign ? signOf(*share) : "") + model::formatPercent(*share, 1) : QString();
}

io::OutputRow cellsOf(const model::Results& results, const model::ObjectResult& result, const PlanRow& row) {
    const auto figure = [](const model::Figure& each) {
        return each.number ? io::OutputCell(*each.number) : each.text;
    };
    const auto number = [](std::optional<double> value, double factor) {
        return value ? model::formatNumber(factor * *value, 12).toDouble() : io::OutputCell();
    };
    const model::Indicator& indicator = results.study.indicators[row.indicator];
    return {results.name(result),
            indicator.name,
            indicator.unit,
            figure(row.before),
            figure(row.planned),
            figure(row.actual),
            number(row.difference(), 1),
            number(row.ratio(), 100),
            number(row.deviation(), 100),
            number(row.change(), 1),
            metText(row),
            indicator.reasons[result.object]};
}

} // namespace

bool hasPlan(const model::Results& results) {
    return !results.references.isEmpty() &&
           std::ranges::any_of(results.objects, [&](const model::ObjectResult& result) {
               return !comparedIndicators(results.study, results.references, result.object).isEmpty();
           });
}

QList<PlanRow> planOf(const model::Results& results, const model::ObjectResult& result) {
    return planOf(results.study, results.scheme, results.references, result.object);
}

io::OutputTable planTable(const std::shared_ptr<const model::Results>& results) {
    QList<std::pair<int, int>> places; // in the results' objects, and in the project's indicators
    for (const int index : results->ranking) {
        for (const int indicator :
             comparedIndicators(results->study, results->references, results->objects[index].object))
            places.append({index, indicator});
    }
    return {{Tr::tr("Object"), Tr::tr("Indicator"), Tr::tr("Unit"), Tr::tr("Before", "figure"),
             Tr::tr("Planned", "figure"), Tr::tr("Actual", "figure"), Tr::tr("Difference", "from the plan"),
             Tr::tr("Ratio (%)"), Tr::tr("Deviation (%)"), Tr::tr("Change", "since before"), Tr::tr("Met"),
             Tr::tr("Reason", "for a deviation")},
            static_cast<int>(places.size()),
            [results, places](int row) {
                const model::ObjectResult& result = results->objects[places[row].first];
                return cellsOf(*results, result,
                               planRow(results->study, results->scheme, results->references, result.object,
                                       places[row].second));
            }};
}

io::OutputTable comparisonTable(const model::GradingStudy& study, const QList<PlanRow>& rows) {
    QStringList headings;
    std::vector<io::OutputRow> cells(rows.size());
    const auto add = [&](const QString& heading, const std::function<QString(const PlanRow&)>& textOf) {
        if (std::ranges::all_of(rows, &QString::isEmpty, textOf))
            return;
        headings << heading;
        for (qsizetype row = 0; row < rows.size(); ++row)
            cells[row].emplace_back(textOf(rows[row]));
    };
    add(Tr::tr("Indicator"), [&](const PlanRow& row) { return labelOf(study.indicators[row.indicator]); });
    add(Tr::tr("Before", "figure"), [](const PlanRow& row) { return figureText(row.before); });
    add(Tr::tr("Planned", "figure"), [](const PlanRow& row) { return figureText(row.planned); });
    add(Tr::tr("Actual", "figure"), [](const PlanRow& row) { return figureText(row.actual); });
    add(Tr::tr("Difference", "from the plan"),
        [](const PlanRow& row) { return differenceText(row.difference()); });
    add(Tr::tr("Ratio", "to the plan"), [](const PlanRow& row) { return shareText(row.ratio(), false); });
    add(Tr::tr("Deviation", "from the plan"),
        [](const PlanRow& row) { return shareText(row.deviation(), true); });
    add(Tr::tr("Change", "since before"), [](const PlanRow& row) { return differenceText(row.change()); });
    add(Tr::tr("Met"), metText);
    return io::tableOf(headings, cells);
}

Figure planChart(const QString& name, const model::GradingStudy& study, const QList<PlanRow>& rows) {
    const bool hasDeviations =
        std::ranges::any_of(rows, [](auto& row) { return row.deviation().has_value(); });
    const QString title = describe(hasDeviations ? model::GradedOn::Deviation : model::GradedOn::Change);
    Bars bars{.valueTitle = title,
              .series = {{Tr::tr("Plan met"), 0}, {Tr::tr("Plan not met"), 1}, {{}, hasDeviations ? 2 : 0}},
              .decimals = 1,
              .asPercent = true};
    for (const PlanRow& row : rows) {
        const std::optional<double> share = hasDeviations ? row.deviation() : row.changeRate();
        if (!share)
            continue;
        bars.names << study.indicators[row.indicator].name;
        for (Bars::Series& series : bars.series)
            series.values << NAN;
        bars.series[!row.met.has_value() ? 2 : *row.met ? 0 : 1].values.back() = *share;
    }
    bars.series.removeIf([](const Bars::Series& series) {
        return std::ranges::all_of(series.values, [](double value) { return std::isnan(value); });
    });
    return {name, describe(tallyOf(rows)), bars};
}

PlanTally tallyOf(const QList<PlanRow>& rows) {
    return {static_cast<int>(std::ranges::count(rows, true, &PlanRow::met)),
            static_cast<int>(std::ranges::count(rows, false, &PlanRow::met))};
}

QString describe(const PlanTally& tally) {
    const int judged = tally.met + tally.missed;
    if (judged == 0)
        return {};
    if (tally.met == 0)
        return Tr::tr("None of the %Ln planned figure(s) is met.", nullptr, judged);
    return Tr::tr("The plan is met in %L1 of %Ln figure(s).", nullptr, judged).arg(tally.met);
}

} // namespace report
