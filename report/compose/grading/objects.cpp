#include "report/compose/grading/chapters.h"

#include "io/table/fixed_table.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/charts.h"
#include "report/grading/phrases.h"
#include "report/grading/success_table.h"

#include <algorithm>

namespace report::grading {
namespace {

struct Weakness {
    int indicator = 0;
    int grade = 0;
    double obstacle = 0;
};

// Those that are not in the best grade, the greatest first.
std::vector<Weakness> weaknessesOf(const Material& material, const model::ObjectResult& result) {
    const fuzzy::Readings readings = material.results->readings(result);
    const std::vector<double> losses = material.lossesOf(readings);
    const double total = std::ranges::fold_left(losses, 0.0, std::plus());
    std::vector<Weakness> found;
    for (int index = 0; result.verdict && index < std::ssize(losses); ++index) {
        if (losses[index] > 0 && readings[index]->grade != material.scheme().scale.fromBest(1))
            found.push_back({index, readings[index]->grade, losses[index] / total});
    }
    std::ranges::stable_sort(found, std::greater(), &Weakness::obstacle);
    return found;
}

QStringList sentencesOn(const Material& material, int place, const std::vector<Weakness>& weaknesses) {
    const model::Results& results = *material.results;
    const model::ObjectResult& result = material.at(place);
    if (!result.verdict)
        return remarks(results, result);
    QStringList sentences{gradeSentence(material, material.nameAt(place), *result.verdict)};
    if (!material.isAlone())
        sentences << Tr::tr("Its rank is %1 of %2.").arg(result.rank).arg(material.graded.size());
    if (result.verdict->vetoedBy && result.verdict->grade != results.scheme.scale.fromBest(1))
        sentences
            << Tr::tr("The result is set by “%1”.").arg(results.indicator(*result.verdict->vetoedBy).name);
    if (result.missing > 0)
        sentences << Tr::tr("%n missing value(s) took the mean level.", nullptr, result.missing);
    QStringList weakest;
    for (const auto& [index, grade, obstacle] : weaknesses | std::views::take(material.isWorstCase() ? 0 : 3))
        weakest << Tr::tr("%1 (%2, obstacle degree %3)")
                       .arg(results.indicator(index).name, results.gradeName(grade),
                            model::formatPercent(obstacle, 1));
    if (!weakest.isEmpty())
        sentences << Tr::tr("Its main weaknesses are: %1.").arg(someOf(weakest));
    return sentences << gradedApart(results, result);
}

} // namespace

void writeObjects(Draft& draft, const Material& material, const base::Progress& progress) {
    const model::Results& results = *material.results;
    const auto count = static_cast<int>(material.latest.size());
    const int shown = std::min(count, material.options.mostObjects);
    const int indicators = results.scheme.system.size();
    const bool hasTables = material.hasObjectTables() && (count > 1 || material.isPostEvaluation ||
                                                          !material.has(model::ReportSection::Results));
    if (shown < count)
        draft.say(
            Tr::tr(
                "Of the %L1 objects, this chapter describes the first %L2 and the last %L3 in the ranking.")
                .arg(count)
                .arg(shown - shown / 2)
                .arg(shown / 2));
    if (!hasTables && count > 1)
        draft.say(Tr::tr("The level of each object in each indicator is in the Excel form of this report."));

    std::vector<io::OutputRow> rows;
    for (int index = 0; index < shown && progress.reach(index, shown); ++index) {
        const int place = index < shown - shown / 2 ? index : count - shown + index;
        const model::ObjectResult& result = material.at(place);
        const std::vector<Weakness> weaknesses = weaknessesOf(material, result);
        for (const auto& [indicator, grade, obstacle] : weaknesses)
            rows.push_back({material.nameAt(place), results.indicator(indicator).name,
                            io::numberOrText(results.value(result, indicator)), results.gradeName(grade),
                            obstacle});

        if (count > 1 && hasTables)
            draft.section(material.nameAt(place));
        draft.say(sentencesOn(material, place, weaknesses));
        if (hasTables) {
            draft.add(Tr::tr("{table} grades each of its indicators."));
            draft.table(calculationTable(results, result));
            if (material.hasVotes && index == 0)
                draft.say(
                    Tr::tr("Figures with semicolons between them are the votes for each grade in turn."),
                    Paragraph::Style::Note);
        }
        if (indicators >= 3 && indicators <= 30 &&
            (count == 1 || (shown <= 12 && !material.isPostEvaluation))) {
            draft.add(Tr::tr("{figure} shows them together."));
            draft.figure(radarChart(results, result),
                         Tr::tr("Indicators of %1 (better towards the rim)").arg(results.name(result)));
        }
    }
    draft.sheet(Tr::tr("Weak points"), io::tableOf({Tr::tr("Object"), Tr::tr("Indicator"), Tr::tr("Value"),
                                                    Tr::tr("Grade"), Tr::tr("Obstacle degree")},
                                                   rows));
}

} // namespace report::grading
