// Each expert's scores, and how far they agree.
#include "report/compose/grading/chapters.h"

#include "io/table/fixed_table.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/panel.h"
#include "report/grading/phrases.h"

#include <algorithm>

namespace report::grading {
namespace {

io::OutputTable scoresTable(const Material& material) {
    const model::Results& results = *material.results;
    QStringList headings{Tr::tr("Object"), Tr::tr("Indicator")};
    for (const model::Expert& expert : results.source.experts)
        headings << expert.name;
    std::vector<io::OutputRow> rows;
    for (const model::ObjectResult& result : results.objects) {
        for (int index = 0; index < results.scheme.system.size(); ++index) {
            const model::Indicator& typed = results.source.indicators[results.scheme.studied[index]];
            if (std::ranges::all_of(typed.scores,
                                    [&](const model::Cells& cells) { return cells.isBlank(result.object); }))
                continue;
            io::OutputRow& cells = rows.emplace_back(io::OutputRow{results.name(result), typed.name});
            for (const model::Cells& scores : typed.scores)
                cells.emplace_back(model::withoutNoise(scores[result.object]));
            const std::optional<fuzzy::Reading> reading =
                readingOf(results.rule(index), results.indicator(index).values.cell(result.object),
                          results.reference(result, index));
            const model::Cell used = results.indicator(index).values.cell(result.object);
            cells.emplace_back(used.isNumber() || !typed.values.isBlank(result.object)
                                   ? model::withoutNoise(used.text())
                                   : QString());
            cells.emplace_back(reading ? fixed(reading->level, 3) : QString());
        }
    }
    return io::tableOf(headings << Tr::tr("Value used") << Tr::tr("Level"), rows);
}

} // namespace

void writePanel(Draft& draft, const Material& material) {
    const model::GradingStudy& study = material.study();
    const model::PanelAgreement agreement = panelAgreement(material.results->source, material.scheme());
    if (agreement.indicators.empty())
        return;
    draft.say(summary(study, agreement));
    const io::OutputTable scores = scoresTable(material);
    const bool isOne = material.results->objects.size() == 1;
    draft.add(Tr::tr("{table} has every score."));
    draft.table({.caption = Tr::tr("Scores of each expert"),
                 .content = columnsOf(
                     scores, std::views::iota(isOne ? 1 : 0, static_cast<int>(scores.headings.size())) |
                                 std::ranges::to<QList<int>>()),
                 .sheet = Tr::tr("Scores"),
                 .keyColumns = isOne ? 1 : 2,
                 .hasGroups = !isOne,
                 .printedRows = 500});

    const io::OutputTable concordance = concordanceTable(study, agreement);
    draft.sheet(Tr::tr("Concordance"), concordance);
    if (std::ranges::any_of(agreement.indicators, [](auto& each) { return each.concordance.has_value(); })) {
        draft.explain(Tr::tr(
            "{table} tests, for each indicator, how far the experts put the objects in the same order."));
        draft.table({Tr::tr("Concordance of the experts' scores"), concordance});
    }
    const io::OutputTable stances = stancesTable(study, agreement);
    draft.sheet(Tr::tr("Experts"), stances);
    if (stances.rows > 2) {
        draft.explain(Tr::tr("{table} sets each expert against the median of the others. A leniency above 0 "
                             "means better scores than theirs."));
        draft.table({Tr::tr("Each expert against the others, in levels"), stances});
    }
}

} // namespace report::grading
