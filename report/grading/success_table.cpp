#include "report/grading/success_table.h"

#include "io/table/fixed_table.h"
#include "model/grading/explanation.h"
#include "model/panel/pooling.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"
#include "report/grading/phrases.h"
#include "report/grading/plan.h"

namespace report {
namespace {

// An indicator, a criterion or the whole.
struct Line {
    QString name;
    double weight = 0;
    std::optional<fuzzy::Verdict> verdict;
    std::optional<int> indicator; // its index in the system
};

std::vector<Line> linesOf(const model::Results& results, const model::ObjectResult& result,
                          const fuzzy::Readings& readings) {
    QMap<QStringList, std::vector<Line>> byCriterion;
    for (int index = 0; const std::optional<fuzzy::Reading>& reading : readings) {
        const model::Indicator& indicator = results.indicator(index);
        byCriterion[criterionPath(indicator)].push_back({labelOf(indicator),
                                                         results.scheme.system.indicators[index].weight,
                                                         reading.transform([](const fuzzy::Reading& own) {
                                                             return fuzzy::Verdict{own.level, own.grade};
                                                         }),
                                                         index});
        ++index;
    }
    std::vector<Line> lines = byCriterion.value({});
    for (const auto& [path, weight, verdict] : model::CriterionGrader(results).grade(readings)) {
        lines.push_back({path.join(" / "), weight, verdict});
        lines.append_range(byCriterion.value(path));
    }
    lines.push_back({Tr::tr("Overall"), 1, result.verdict});
    return lines;
}

// Between the name and the weight stands any importance, and `middle` gives the cells before the score.
Table tableOf(const QString& caption, const model::Results& results, const std::vector<Line>& lines,
              const QStringList& headings, const std::function<io::OutputRow(const Line&)>& middle) {
    const model::Weighting& weighting = results.study.weighting;
    const bool hasClasses = weighting.basis == model::Basis::Importance && weighting.usesJudged();
    Table table{caption};
    std::vector<io::OutputRow> rows;
    for (const Line& line : lines) {
        if (!line.indicator)
            table.strongRows << static_cast<int>(rows.size());
        io::OutputRow& cells = rows.emplace_back(io::OutputRow{
            line.name,
            hasClasses && line.indicator ? results.indicator(*line.indicator).importance : QString(),
            QString::number(line.weight, 'f', 4)});
        cells.append_range(middle(line));
        cells.resize(3 + headings.size());
        cells.emplace_back(line.verdict ? scoreText(results, line.verdict->level) : "–");
        cells.emplace_back(line.verdict ? plainGrade(results, line.verdict) : "–");
    }
    table.content = io::tableOf(QStringList{Tr::tr("Indicator"), Tr::tr("Importance"), Tr::tr("Weight")} +
                                    headings + QStringList{Tr::tr("Score", "out of 100"), Tr::tr("Grade")},
                                rows);
    return table;
}

// For each grade the experts who gave it, or else its share of typed votes. Empty if there was no vote.
QStringList votesOf(const model::Results& results, const model::ScoreReader& scores,
                    const model::ObjectResult& result, int inSystem, const fuzzy::Reading& reading) {
    const int index = results.scheme.studied[inSystem];
    QStringList votes;
    if (!results.source.indicators[index].values.isBlank(result.object)) {
        for (const double share : reading.shares)
            votes << (share > 0 ? model::formatPercent(share) : QString());
        return votes;
    }
    std::vector<double> counts(results.study.gradeCount());
    for (int expert = 0; expert < results.study.expertCount(); ++expert) {
        const fuzzy::Reading own = scores.readingOf(index, expert, result.object).value_or(fuzzy::Reading{});
        for (int grade = 1; double& count : counts) {
            count += !own.shares.empty() ? own.shares[grade - 1] : grade == own.grade ? 1 : 0;
            ++grade;
        }
    }
    for (const double count : counts)
        votes << (count > 0 ? model::formatNumber(count, 3) : QString());
    return votes;
}

} // namespace

Table successTable(const model::Results& results, const model::ObjectResult& result) {
    const fuzzy::Readings readings = results.readings(result);
    const model::ScoreReader scores(results.source, results.scheme);
    Table table =
        tableOf(Tr::tr("Success-degree table of %1").arg(results.name(result)), results,
                linesOf(results, result, readings), results.study.gradeNames(), [&](const Line& line) {
                    QStringList marks =
                        line.indicator && line.verdict
                            ? votesOf(results, scores, result, *line.indicator, *readings[*line.indicator])
                            : QStringList();
                    if (marks.isEmpty() && line.verdict)
                        marks << QStringList(line.verdict->grade - 1) << "√";
                    return io::OutputRow(marks.begin(), marks.end());
                });
    for (int grade = 0; grade < results.study.gradeCount(); ++grade)
        table.keptColumns << 3 + grade;
    return table;
}

Table calculationTable(const model::Results& results, const model::ObjectResult& result) {
    const fuzzy::Readings readings = results.readings(result);
    QHash<int, model::PlanRow> plans;
    for (const model::PlanRow& row : planOf(results, result))
        plans.insert(row.indicator, row);
    const QStringList headings{Tr::tr("Before", "figure"), Tr::tr("Planned", "figure"),
                               plans.isEmpty() ? Tr::tr("Value") : Tr::tr("Actual", "figure"),
                               Tr::tr("Level")};
    return tableOf(Tr::tr("Values, levels and scores of %1").arg(results.name(result)), results,
                   linesOf(results, result, readings), headings, [&](const Line& line) {
                       const model::PlanRow plan = line.indicator
                                                       ? plans.value(results.scheme.studied[*line.indicator])
                                                       : model::PlanRow();
                       return io::OutputRow{
                           model::withoutNoise(plan.before.text), model::withoutNoise(plan.planned.text),
                           line.indicator
                               ? printedValue(results, result, *line.indicator, readings[*line.indicator])
                               : QString(),
                           line.verdict ? QString::number(line.verdict->level, 'f', 3) : "–"};
                   });
}

QString printedValue(const model::Results& results, const model::ObjectResult& result, int inSystem,
                     const std::optional<fuzzy::Reading>& reading) {
    const QString value = gradedValue(results, result, inSystem, reading);
    return value.isEmpty() ? "–" : value;
}

} // namespace report
