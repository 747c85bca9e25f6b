#include "report/compose/grading/chapters.h"

#include "io/table/fixed_table.h"
#include "model/grading/explanation.h"
#include "model/tr.h"
#include "report/grading/charts.h"
#include "report/grading/overview.h"
#include "report/grading/phrases.h"
#include "report/grading/success_table.h"
#include "report/grading/tables.h"

#include <algorithm>

namespace report::grading {
namespace {

constexpr int mostRankedInFigure = 30;

void writeAlone(Draft& draft, const Material& material) {
    const model::Results& results = *material.results;
    const model::ObjectResult& result = material.at(0);
    draft.say(result.verdict ? gradeSentence(material, material.nameAt(0), *result.verdict)
                             : remarks(results, result).front());
    draft.add(Tr::tr("{table} grades each of its indicators."));
    if (!material.isPostEvaluation) {
        draft.table(calculationTable(results, result));
        return;
    }
    draft.table(successTable(results, result));
    const bool hasScores =
        std::ranges::any_of(material.study().indicators, [](auto& each) { return !each.scores.isEmpty(); });
    if (hasScores || material.hasVotes)
        draft.say(Tr::tr("Under each grade stand the votes for it. A tick (√) marks the grade of a row that "
                         "was not voted on. A voted row is graded by the mean of its votes, which need not "
                         "be the grade with the most."),
                  Paragraph::Style::Note);
}

// What sets or qualifies a grade, but for other methods and special values, which have chapters of their own.
QString remarkOn(const model::Results& results, const model::ObjectResult& result) {
    if (!result.verdict)
        return remarks(results, result).front();
    const fuzzy::Verdict& verdict = *result.verdict;
    return joined(
        {verdict.borderlineGrade
             ? Tr::tr("Close to the bound of “%1”.").arg(results.gradeName(*verdict.borderlineGrade))
             : QString(),
         verdict.vetoedBy && verdict.grade != results.scheme.scale.fromBest(1)
             ? Tr::tr("Set by “%1”.").arg(results.indicator(*verdict.vetoedBy).name)
             : QString(),
         verdict.spread && !results.trained->followsPrecedents()
             ? Tr::tr("Level %1–%2 over the seeds.")
                   .arg(fixed(verdict.spread->lowest, 2), fixed(verdict.spread->highest, 2))
             : QString()});
}

void writeRanking(Draft& draft, const Material& material) {
    const model::Results& results = *material.results;
    if (results.overall && !material.isWorstCase())
        draft.say(
            {gradeSentence(material, wholeName(material), results.overall->verdict), overallBasis(results)});
    if (const int last = material.graded.empty() ? 0 : material.graded.back();
        last > 0 && material.at(last).rank > 1)
        draft.add(Tr::tr("The highest score is that of %1, and the lowest that of %2."),
                  {withScore(material, material.nameAt(0), material.at(0).verdict->level),
                   withScore(material, material.nameAt(last), material.at(last).verdict->level)});
    draft.add(Tr::tr("{table} gives each object's result, and {figure} places them among the grades."));

    const auto rowOf = [results = material.results](int place) {
        const model::ObjectResult& result = results->objects[results->ranking[place]];
        const std::optional<fuzzy::Verdict>& verdict = result.verdict;
        return io::OutputRow{verdict ? io::OutputCell(1.0 * result.rank) : "–",
                             results->study.objects[result.object],
                             verdict ? scoreText(*results, verdict->level) : "–",
                             verdict ? fixed(verdict->level, 3) : "–",
                             plainGrade(*results, verdict),
                             remarkOn(*results, result)};
    };
    draft.table({.caption = Tr::tr("Scores, grades and ranks"),
                 .content = {{Tr::tr("Rank"), Tr::tr("Object"), Tr::tr("Score", "out of 100"),
                              Tr::tr("Level"), Tr::tr("Grade"), Tr::tr("Remarks")},
                             static_cast<int>(material.latest.size()),
                             rowOf},
                 .keyColumns = 2});
    Figure figure = rankingChart(results, mostRankedInFigure);
    if (auto* ranking = std::get_if<Ranking>(&figure.content)) {
        for (int place = 0; Ranking::Item& item : ranking->items)
            item.verdict = plainGrade(results, material.at(place++).verdict);
    }
    draft.figure(figure, Tr::tr("Ranking of the objects"));
}

void writeCriteria(Draft& draft, const Material& material) {
    const model::Results& results = *material.results;
    const model::CriterionGrader grader(results);
    QStringList headings{Tr::tr("Object")};
    io::OutputRow means{Tr::tr("All objects")};
    for (const Standing& criterion : material.criteria) {
        headings << criterion.name;
        means.emplace_back(criterion.mean ? scoreText(results, criterion.mean->level) : "–");
    }
    std::vector<io::OutputRow> rows{means};
    for (const int place : material.latest | std::views::take(material.options.mostObjects)) {
        io::OutputRow& cells = *rows.insert(rows.end() - 1, {material.nameAt(place)});
        for (const auto& [path, weight, verdict] : grader.grade(results.readings(material.at(place)))) {
            if (path.size() == 1)
                cells.emplace_back(verdict ? scoreText(results, verdict->level) : "–");
        }
    }
    draft.say(criteriaSentences(material));
    draft.add(Tr::tr("{table} gives the objects' scores in each criterion."));
    draft.table({.caption = Tr::tr("Scores by criterion"),
                 .content = io::tableOf(headings, rows),
                 .strongRows = {static_cast<int>(rows.size()) - 1}});
    draft.say({material.hasVetoes() ? Tr::tr("A criterion has the weighted mean of its indicators' levels, "
                                             "or that of a worse veto among them.")
                                    : Tr::tr("A criterion has the weighted mean of its indicators' levels."),
               rows.size() <= material.latest.size()
                   ? Tr::tr("The table names only the first %L1 objects.").arg(rows.size() - 1)
                   : QString()},
              Paragraph::Style::Note);
}

// Unless the criteria's chapters have shown them.
void writeIndicators(Draft& draft, const Material& material) {
    const int count = material.scheme().system.size();
    if (std::ranges::contains(material.included, model::ReportSection::Criterion,
                              &model::ChapterKey::section) ||
        count > 40)
        return;
    draft.endParagraph();
    if (material.latest.size() <= 10) {
        addGradeMap(draft, material, std::views::iota(0, count) | std::ranges::to<QList<int>>(),
                    Tr::tr("Values and grades of the objects"));
        return;
    }
    draft.add(Tr::tr("{figure} shows where each object is strong and where it is weak."));
    draft.figure(heatMapChart(*material.results, std::ssize(material.latest)));
}

} // namespace

void writeResults(Draft& draft, const Material& material) {
    if (material.isAlone()) {
        writeAlone(draft, material);
    } else {
        writeRanking(draft, material);
        if (material.criteria.size() > 1)
            writeCriteria(draft, material);
        writeIndicators(draft, material);
    }
    draft.sheet(Tr::tr("Results"), resultsTable(material.results));
    if (!material.criteria.empty())
        draft.sheet(Tr::tr("Criteria"), criteriaTable(material.results));
}

} // namespace report::grading
