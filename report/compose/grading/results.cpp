#include "report/compose/grading/chapters.h"

#include "io/import/project_tables.h"
#include "io/table/fixed_table.h"
#include "model/tr.h"
#include "report/charts.h"
#include "report/grading/explanation.h"
#include "report/grading/overview.h"
#include "report/phrases.h"
#include "report/tables.h"

namespace report::grading {
namespace {

constexpr int mostNamedInFigure = 45; // whose rows can be read on one page

// On paper the criteria are rows of the one column, in bold, and the indicators have their units.
Table successTable(const Study& study, const model::ObjectResult& result,
                   const model::Explanation& explanation) {
    const model::Weighting& weighting = study.project().weighting;
    const bool hasClasses = weighting.basis == model::Basis::Importance && weighting.usesJudged();
    QHash<QString, const model::Indicator*> indicators;
    for (const model::Indicator& indicator : study.project().indicators)
        indicators.insert(indicator.name, &indicator);

    const io::OutputTable sheet = gradeSheet(*study.results, result, explanation);
    Table table{Tr::tr("Success-degree table of %1").arg(study.results->name(result))};
    std::vector<io::OutputRow> rows;
    for (int row = 0; row < sheet.rows; ++row) {
        io::OutputRow& cells = rows.emplace_back(sheet.row(row));
        const QString name = io::textOf(std::exchange(cells[1], QString()));
        if (name.isEmpty()) {
            table.strongRows << row;
            continue;
        }
        const model::Indicator& indicator = *indicators.value(name);
        cells[0] = io::nameWithUnit(indicator);
        cells[1] = indicator.importance;
        cells[3] = printedValue(indicator.values[result.object]);
    }
    const io::OutputTable whole =
        io::tableOf(QStringList{Tr::tr("Indicator"), Tr::tr("Importance")} + sheet.headings.mid(2), rows);
    table.content = hasClasses ? whole : columnsOf(whole, {0, 2, 3, 4, 5});
    return table;
}

void writeObject(Draft& draft, const Study& study, int place, std::vector<io::OutputRow>& obstacles) {
    const model::Results& results = *study.results;
    const model::ObjectResult& result = study.at(place);
    const model::Explanation explanation = explain(results, result);
    const QString& name = study.nameAt(place);
    draft.heading(2, name);
    QStringList sentences;
    if (result.verdict)
        sentences << Tr::tr("%1 is graded “%2”, with a level of %3.")
                         .arg(name, gradeText(results, result), fixed(result.verdict->level, 2));
    if (result.verdict && study.latest.size() > 1)
        sentences << Tr::tr("Its rank is %1 of %2.").arg(result.rank).arg(study.latest.size());
    sentences << remarks(results, result);
    if (const std::optional<model::Robustness>& robustness = study.robustness[place])
        sentences << describe(*robustness);
    draft.say(sentences);
    draft.say(heldBack(results, explanation));
    const QStringList ways = waysUp(results, result, explanation);
    if (ways.size() > 1)
        draft.say(Tr::tr("Any one of these improvements would reach a better grade:"));
    for (const QString& way : ways)
        draft.say(way, ways.size() > 1 ? Paragraph::Style::Item : Paragraph::Style::Body);

    const bool hasRadar = results.scheme.system.size() >= 3;
    draft.explain(hasRadar
                      ? Tr::tr("{table} grades each of its indicators, and {figure} shows them together.")
                      : Tr::tr("{table} grades each of its indicators."));
    draft.table(successTable(study, result, explanation));
    if (hasRadar)
        draft.figure(radarChart(results, result),
                     Tr::tr("Indicators of %1 (better towards the rim)").arg(results.name(result)));
    if (results.periods.areSeveral())
        draft.figure(trendChart(results, result), Tr::tr("Trend of %1").arg(name));

    const io::OutputTable own = obstaclesTable(results, result, explanation);
    for (int row = 0; row < own.rows; ++row) {
        io::OutputRow& cells = obstacles.emplace_back(own.row(row));
        cells.insert(cells.begin(), name);
    }
}

} // namespace

void writeResults(Draft& draft, const Study& study) {
    const model::Results& results = *study.results;
    const io::OutputTable whole = resultsTable(study.results);
    const bool hasPeriods = results.periods.areSeveral();
    draft.explain(Tr::tr("{figure} ranks the objects over the grades, and {table} gives their levels."));
    draft.figure(rankingChart(results, mostNamedInFigure), Tr::tr("Ranking of the objects"));
    draft.table({.caption = Tr::tr("Levels, grades and ranks"),
                 .content = columnsOf(whole, hasPeriods ? QList{0, 1, 2, 3, 4, -1} : QList{0, 1, 2, 3, -1}),
                 .keyColumns = 2});
    draft.sheet(Tr::tr("Results"), whole);

    if (const io::OutputTable criteria = criteriaTable(study.results); criteria.headings.size() > 2) {
        draft.explain(Tr::tr("{table} gives each object's level in each criterion: the weighted mean of the "
                             "indicators under it, or a worse veto among them."));
        draft.table({.caption = Tr::tr("Levels by criterion"),
                     .content = criteria,
                     .sheet = Tr::tr("Criteria"),
                     .decimals = 2,
                     .printedRows = study.options.mostObjects});
    }
    draft.explain(Tr::tr("{figure} shows where each object is strong and where it is weak."));
    draft.figure(heatMapChart(results));
    if (!hasPeriods)
        return;
    draft.explain(Tr::tr("{figure} and {table} follow the levels over the periods. The improvement is from "
                         "the first period measured to the last."));
    draft.figure(trendChart(results), Tr::tr("Levels over the periods"));
    draft.table({Tr::tr("Levels over the periods"), trendTable(results), Tr::tr("Trend")});
}

void writeObjects(Draft& draft, const Study& study, const Proceed& proceed) {
    const auto count = static_cast<int>(study.latest.size());
    const int shown = std::min(count, study.options.mostObjects);
    if (shown < count)
        draft.say(
            Tr::tr(
                "Of the %L1 objects, this chapter describes the first %L2 and the last %L3 in the ranking.")
                .arg(count)
                .arg(shown - shown / 2)
                .arg(shown / 2));
    std::vector<io::OutputRow> obstacles;
    for (int index = 0; index < shown && proceed(static_cast<double>(index) / shown); ++index)
        writeObject(draft, study, index < shown - shown / 2 ? index : count - shown + index, obstacles);
    draft.sheet(
        Tr::tr("Weak points"),
        io::tableOf(QStringList{Tr::tr("Object")} + obstaclesTable(*study.results, study.at(0), {}).headings,
                    obstacles));
}

} // namespace report::grading
