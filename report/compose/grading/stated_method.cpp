// A formula that gives the grades in place of the network.
#include "report/compose/grading/chapters.h"

#include "io/table/fixed_table.h"
#include "model/tr.h"
#include "report/grading/judgement.h"

namespace report::grading {

void writeStatedFigures(Draft& draft, const Material& material) {
    const model::Results& results = *material.results;
    const model::CrossCheck* check = model::statedCheck(results.trained->method);
    if (!check || material.graded.empty() || results.trained->followsWeights())
        return;
    draft.section(check->words(results.scheme.system).name);
    if (check->isRelative) {
        const io::OutputTable all = closenessTable(
            results.source,
            rankByCloseness(results.source, results.scheme).value_or(std::vector<model::Closeness>()));
        const int last = static_cast<int>(all.headings.size()) - 1;
        const io::OutputTable own = columnsOf(
            firstRows(all, std::ssize(material.graded)),
            check->method == fuzzy::Method::Topsis ? QList{0, 1, last - 2} : QList{last, 1, last - 1});
        draft.explain(Tr::tr("{table} gives the figure that each object's level comes from."));
        draft.table({.caption = own.headings.back(),
                     .content = own,
                     .decimals = 4,
                     .keyColumns = 2,
                     .printedRows = material.options.mostObjects});
        draft.sheet(own.headings.back(), all);
        return;
    }
    std::vector<io::OutputRow> rows;
    for (const int place : material.graded | std::views::take(Table::mostPrintedRows)) {
        const fuzzy::Readings readings = results.readings(material.at(place));
        const model::Finding found =
            results.stated(results.scheme.system, readings, *profileOf(results.scheme.system, readings));
        io::OutputRow& cells = rows.emplace_back(io::OutputRow{material.nameAt(place)});
        cells.append_range(found.degrees);
        cells.emplace_back(results.gradeName(found.grade));
    }
    draft.explain(
        Tr::tr("{table} gives the degree to which each object belongs to each grade. The greatest decides."));
    draft.table(
        {.caption = check->method == fuzzy::Method::Fuzzy ? Tr::tr("Membership vectors")
                                                          : Tr::tr("Overall correlations"),
         .content = io::tableOf(
             QStringList{Tr::tr("Object")} + results.study.gradeNames() + QStringList{Tr::tr("Grade")}, rows),
         .decimals = 4,
         .printedRows = material.options.mostObjects});
}

void explainStated(Draft& draft, const Material& material) {
    const model::CrossCheck& check = *model::statedCheck(material.results->trained->method);
    const model::CrossCheck::Words words = check.words(material.scheme().system);
    draft.section(words.name);
    if (check.method == fuzzy::Method::Weighted) {
        draft.explain(Tr::tr(
            "An object's level is the mean of its indicators' levels $l_i$ under their weights $w_i$:"));
        draft.equation(uR"(H = \sum{i=1}{m}{w_i l_i})");
        return;
    }
    draft.explain(words.explanation);
    draft.equation(words.equation);
    if (check.isRelative) {
        draft.say({Tr::tr("The standards are put through the same formula, and an object has the level at "
                          "which they give its own figure. In the best and the worst grade, the level runs "
                          "on evenly to the greatest and the least figure possible. Where a range of levels "
                          "gives a figure, the one nearest to the weighted mean is taken."),
                   relativeSentence()});
        return;
    }
    if (check.method == fuzzy::Method::Fuzzy)
        draft.say(fuzzySentences(material));
    draft.explain(check.method == fuzzy::Method::Fuzzy
                      ? Tr::tr("With $b_j$ the result for grade $j$, the level is this mean of the grades, "
                               "kept within the grade that was taken:")
                      : Tr::tr("With $b_j$ the sum for grade $j$ less the least of the sums, the level is "
                               "this mean of the grades, kept within the grade that was taken:"));
    draft.equation(uR"(H = \frac{\sum{j=1}{n}{j b_j}}{\sum{j=1}{n}{b_j}})");
}

} // namespace report::grading
