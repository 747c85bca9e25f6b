// The measured values, and what was done with those that are not plain numbers.

#include "report/compose/grading/chapters.h"

#include "io/import/project_tables.h"
#include "io/table/fixed_table.h"
#include "model/grading/measurement.h"
#include "model/grading/plausibility.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/success_table.h"

namespace report::grading {
namespace {

// Empty for an ordinary value.
QString treatmentOf(const model::Measurement& measurement, const model::Indicator& indicator, bool isGraded) {
    if (!measurement.reading && !isGraded)
        return Tr::tr("Missing; the object has no grade");
    if (!measurement.reading)
        return indicator.veto ? Tr::tr("Missing veto; the grade is the best that it could be")
                              : Tr::tr("Missing; given the mean level");
    if (measurement.nonDetect && indicator.gradedOn != model::GradedOn::Value)
        return Tr::tr("Non-detect");
    if (measurement.nonDetect)
        return Tr::tr("Non-detect; counted as %1").arg(model::formatNumber(measurement.reading->value, 6));
    return measurement.reading->beyond ? Tr::tr("Beyond the standard; given the level of its end")
                                       : QString();
}

// For each period and indicator. What no object has in an earlier period was not asked for then.
std::vector<std::vector<bool>> gatheredIn(const model::Results& results) {
    std::vector gathered(results.periods.names.size(), std::vector<bool>(results.study.indicatorCount()));
    gathered.back().flip();
    for (const model::ObjectResult& result : results.objects) {
        for (int index = 0;
             results.period(result) != results.periods.latest() && index < results.study.indicatorCount();
             ++index) {
            if (!results.study.indicators[index].values.isBlank(result.object))
                gathered[results.period(result)][index] = true;
        }
    }
    return gathered;
}

// Each object's table has its latest values, one planned figure and one from before.
bool areAllInDetails(const Material& material) {
    const QStringList& periods = material.results->periods.names;
    const auto before = std::ranges::count_if(periods, model::isBefore);
    const auto planned = std::ranges::count_if(periods, model::isPlanned);
    return material.has(model::ReportSection::Objects) && material.hasObjectTables() &&
           std::ssize(material.latest) <= material.options.mostObjects && before <= 1 && planned <= 1 &&
           periods.size() == before + planned + 1;
}

} // namespace

void writeTreatment(Draft& draft, const Material& material) {
    constexpr std::size_t mostRows = 1'000'000; // of a sheet in Excel
    const model::Results& results = *material.results;
    std::vector<io::OutputRow> rows;
    qint64 missing = 0;
    qint64 nonDetects = 0;
    qint64 beyond = 0;
    const std::vector<std::vector<bool>> isGathered = gatheredIn(results);
    for (const model::ObjectResult& result : results.objects) {
        if (result.missing + result.nonDetects + result.beyond == 0)
            continue;
        for (const int index : results.scheme.studied) {
            const model::Indicator& indicator = results.study.indicators[index];
            const QString value = indicator.values[result.object];
            const model::Reference reference = results.references.of(indicator, result.object);
            const model::Measurement measurement =
                measure(*results.scheme.rules[index], value, reference).value();
            if (!measurement.reading && (!isGathered[results.period(result)][index] ||
                                         reference.kind == model::Reference::Kind::Needless))
                continue;
            missing += measurement.reading ? 0 : 1;
            nonDetects += measurement.nonDetect ? 1 : 0;
            beyond += measurement.reading && measurement.reading->beyond ? 1 : 0;
            if (const QString treatment = treatmentOf(measurement, indicator, result.verdict.has_value());
                !treatment.isEmpty() && rows.size() < mostRows)
                rows.push_back({results.name(result), indicator.name,
                                value.isEmpty() ? "–" : model::withoutNoise(model::unmarked(value)),
                                treatment});
        }
    }
    if (rows.empty())
        return;
    if (missing > 0)
        draft.say(
            Tr::tr(
                "Missing values: %L1. Each takes the weighted mean level of the object's other indicators. "
                "An object with under half of the weight measured gets no grade.")
                .arg(missing));
    if (nonDetects > 0)
        draft.say(Tr::tr("Non-detects: %L1. A value below a stated detection limit counts as half that "
                         "limit, and any other as 0.")
                      .arg(nonDetects));
    if (beyond > 0)
        draft.say(
            Tr::tr("Values beyond the standard: %L1. Each takes the level of the end that it has passed.")
                .arg(beyond));
    draft.add(Tr::tr("{table} lists them."));
    draft.table({.caption = Tr::tr("Values that needed special treatment"),
                 .content = io::tableOf(
                     {Tr::tr("Object"), Tr::tr("Indicator"), Tr::tr("Value"), Tr::tr("Treatment")}, rows),
                 .sheet = Tr::tr("Treatment"),
                 .keyColumns = 2,
                 .hasGroups = true,
                 .printedRows = 500});
}

void writeValues(Draft& draft, const Material& material) {
    const std::shared_ptr<const model::Results>& results = material.results;
    QStringList headings{Tr::tr("Object")};
    for (int index = 0; index < results->scheme.system.size(); ++index)
        headings << io::nameWithUnit(results->indicator(index));
    // The latest period goes first, since the table may stop early.
    const io::OutputTable values{
        headings, static_cast<int>(results->objects.size()), [results](int row) {
            const model::ObjectResult& result =
                results->objects[results->periods.areSeveral() ? results->ranking[row] : row];
            io::OutputRow cells{results->name(result)};
            for (int index = 0; index < results->scheme.system.size(); ++index)
                cells.emplace_back(printedValue(*results, result, index, {}));
            return cells;
        }};
    draft.sheet(Tr::tr("Values"), io::objectsTable(material.study()));
    if (areAllInDetails(material))
        return;
    draft.explain(Tr::tr("{table} holds the values on which the grades rest."));
    draft.table(objectsByIndicators(Tr::tr("Measured values"), values, material));
}

} // namespace report::grading
