#include "report/compose/grading/chapters.h"

#include "model/tr.h"
#include "report/grading/charts.h"
#include "report/grading/overview.h"
#include "report/grading/tables.h"

namespace report::grading {

void writeResults(Draft& draft, const Study& study) {
    constexpr int mostNamedInFigure = 45; // whose rows can be read on one page
    const model::Results& results = *study.results;
    const io::OutputTable whole = resultsTable(study.results);
    const bool hasPeriods = results.periods.areSeveral();
    draft.explain(Tr::tr("{figure} ranks the objects over the grades, and {table} gives their levels."));
    draft.figure(rankingChart(results, mostNamedInFigure), Tr::tr("Ranking of the objects"));
    draft.table({.caption = Tr::tr("Levels, grades and ranks"),
                 .content = columnsOf(study.latestOf(whole),
                                      hasPeriods ? QList{0, 1, 2, 3, 4, -1} : QList{0, 1, 2, 3, -1}),
                 .keyColumns = 2});
    draft.sheet(Tr::tr("Results"), whole);

    if (const io::OutputTable criteria = criteriaTable(study.results); criteria.headings.size() > 2) {
        draft.explain(Tr::tr("{table} gives each object's level in each criterion: the weighted mean of the "
                             "indicators under it, or a worse veto among them."));
        draft.table({.caption = Tr::tr("Levels by criterion"),
                     .content = study.latestOf(criteria),
                     .decimals = 2,
                     .isMatrix = true,
                     .printedRows = study.options.mostObjects});
        draft.sheet(Tr::tr("Criteria"), criteria);
    }
    draft.explain(Tr::tr("{figure} shows where each object is strong and where it is weak."));
    draft.figure(heatMapChart(results, std::ssize(study.latest)));
    if (!hasPeriods)
        return;
    draft.explain(Tr::tr("{figure} and {table} follow the levels over the periods. The improvement is from "
                         "the first period measured to the last."));
    draft.figure(trendChart(results), Tr::tr("Levels over the periods"));
    draft.table({Tr::tr("Levels over the periods"), trendTable(results), Tr::tr("Trend")});
}

} // namespace report::grading
