#include "report/grading/explanation.h"

#include "fuzzy/verdicts/clustering.h"
#include "io/table/fixed_table.h"
#include "model/limits.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"
#include "report/colours.h"
#include "report/grading/phrases.h"

#include <algorithm>

namespace report {
namespace {

io::OutputCell scoreCell(const model::Results& results, const auto& graded) {
    return graded ? results.score(graded->level) : io::OutputCell();
}

double totalGain(const model::Explanation& explanation) {
    double total = 0;
    for (const fuzzy::Obstacle& obstacle : explanation.obstacles)
        total += obstacle.gain;
    return total;
}

} // namespace

io::OutputTable gradeSheet(const model::Results& results, const model::ObjectResult& result,
                           const model::Explanation& explanation) {
    std::vector<io::OutputRow> rows;
    const auto addIndicators = [&](const QStringList& path) {
        for (int index = 0; const std::optional<fuzzy::Reading>& reading : explanation.readings) {
            if (const model::Indicator& indicator = results.indicator(index);
                criterionPath(indicator) == path)
                rows.push_back({QString(), indicator.name, results.scheme.system.indicators[index].weight,
                                io::numberOrText(gradedValue(results, result, index, reading)),
                                reading ? reading->level : io::OutputCell(),
                                reading ? results.gradeName(reading->grade) : QString(),
                                scoreCell(results, reading)});
            ++index;
        }
    };
    addIndicators({});
    for (const auto& [path, weight, verdict] : explanation.criteria) {
        rows.push_back({path.join(" / "), QString(), weight, QString(),
                        verdict ? verdict->level : io::OutputCell(), gradeText(results, verdict),
                        scoreCell(results, verdict)});
        addIndicators(path);
    }
    rows.push_back({Tr::tr("Overall"), QString(), 1.0, QString(),
                    result.verdict ? result.verdict->level : io::OutputCell(), gradeText(results, result),
                    scoreCell(results, result.verdict)});
    return io::tableOf({Tr::tr("Criterion"), Tr::tr("Indicator"), Tr::tr("Weight"), Tr::tr("Value"),
                        Tr::tr("Level"), Tr::tr("Grade"), Tr::tr("Score", "out of 100")},
                       rows);
}

io::OutputTable obstaclesTable(const model::Results& results, const model::ObjectResult& result,
                               const model::Explanation& explanation) {
    const double total = totalGain(explanation);
    std::vector<io::OutputRow> rows;
    rows.reserve(explanation.obstacles.size());
    for (const auto& [index, gain, blocks] : explanation.obstacles)
        rows.push_back({results.indicator(index).name, io::numberOrText(results.value(result, index)),
                        results.gradeName(explanation.readings[index]->grade), gain,
                        total > 0 ? gain / total : 0, blocks ? Tr::tr("yes") : QString()});
    return io::tableOf({Tr::tr("Indicator"), Tr::tr("Value"), Tr::tr("Grade"), Tr::tr("Gain in level"),
                        Tr::tr("Obstacle degree"), Tr::tr("Veto")},
                       rows);
}

Figure obstaclesChart(const model::Results& results, const model::ObjectResult& result,
                      const model::Explanation& explanation) {
    constexpr int most = 8;
    const Bands bands = bandsOf(results.study, results.scheme.scale);
    Bars bars{.valueTitle = Tr::tr("Levels that the object would gain with this indicator in the best grade"),
              .series = {{}},
              .decimals = 2};
    for (const auto& [index, gain, blocks] : explanation.obstacles) {
        const QString& name = results.indicator(index).name;
        bars.names << (blocks ? Tr::tr("%1 (%2)").arg(name, Tr::tr("Veto")) : name);
        bars.series[0].values << gain;
        bars.series[0].colours << bands.colours[explanation.readings[index]->grade - 1];
        if (bars.names.size() == most)
            break;
    }
    return {results.name(result), caveatOr(results, Tr::tr("Obstacles")), bars};
}

QString heldBack(const model::Results& results, const model::Explanation& explanation) {
    const double total = totalGain(explanation);
    QStringList items;
    for (const auto& [index, gain, blocks] : explanation.obstacles) {
        const int grade = explanation.readings[index]->grade;
        const QString& name = results.indicator(index).name;
        if (blocks)
            items << Tr::tr("%1 (%2, a veto)").arg(name, results.gradeName(grade));
        else if (items.size() < 3 && grade != results.scheme.scale.fromBest(1))
            items << Tr::tr("%1 (%2, obstacle degree %3)")
                         .arg(name, results.gradeName(grade), model::formatPercent(gain / total, 1));
    }
    return items.isEmpty() ? QString() : Tr::tr("Main weaknesses: %1.").arg(Tr::list(items));
}

std::vector<fuzzy::Improvement> chosenImprovements(const model::Explanation& explanation) {
    std::vector<fuzzy::Improvement> chosen = explanation.improvements.alone;
    chosen.resize(std::min<std::size_t>(chosen.size(), 3));
    std::ranges::copy(explanation.improvements.together, std::back_inserter(chosen));
    return chosen;
}

QString describe(const model::Results& results, const model::ObjectResult& result,
                 const fuzzy::Improvement& improvement) {
    const fuzzy::Readings readings = results.readings(result);
    QStringList changes;
    for (const fuzzy::Change& change : improvement.changes) {
        const model::Indicator& indicator = results.indicator(change.indicator);
        const fuzzy::Reading& present = *readings[change.indicator];
        const QString value = results.value(result, change.indicator);
        const QString from = value.contains(u';') ? Tr::tr("level %1").arg(present.level, 0, 'f', 2) : value;
        changes << Tr::tr("%1 from %2 to %3")
                       .arg(indicator.name, from, withUnit(valueText(results, result, change), indicator));
    }
    //: Between the changes that together reach a grade
    return Tr::tr("To reach %1: %2.")
        .arg(results.gradeName(improvement.verdict.grade), changes.join(Tr::tr("; ")));
}

QStringList waysUp(const model::Results& results, const model::ObjectResult& result,
                   const model::Explanation& explanation) {
    if (!result.verdict)
        return {};
    if (result.verdict->grade == results.scheme.scale.fromBest(1))
        return {Tr::tr("It has the best grade already.")};
    QStringList ways;
    for (const fuzzy::Improvement& improvement : chosenImprovements(explanation))
        ways << describe(results, result, improvement);
    return ways.isEmpty() ? QStringList{Tr::tr("No way to a better grade was found.")} : ways;
}

QString describe(fuzzy::Operator fuzzyOperator) {
    return symbolOf(fuzzyOperator);
}

io::OutputTable checksTable(const model::Results& results, const model::ObjectResult& result) {
    std::vector<io::OutputRow> rows;
    const auto add = [&](const QString& method, int grade, std::optional<double> level,
                         const std::vector<double>& degrees = {}) {
        io::OutputRow& cells = rows.emplace_back(
            io::OutputRow{method, results.gradeName(grade), level ? *level : io::OutputCell(),
                          level ? results.score(*level) : io::OutputCell()});
        cells.insert(cells.end(), degrees.begin(), degrees.end());
    };
    if (const std::optional<fuzzy::Verdict>& verdict = result.verdict) {
        add(results.stated ? Tr::tr("This report") : Tr::tr("BP network"), verdict->networkGrade,
            verdict->networkLevel);
        if (verdict->vetoedBy)
            add(results.stated ? Tr::tr("With vetoes") : Tr::tr("BP network with vetoes"), verdict->grade,
                verdict->level);
        for (int index = 0;
             const auto& [grade, level, degrees] : results.findings(results.readings(result))) {
            const model::CrossCheck::Words words = model::crossChecks()[index++].words(results.scheme.system);
            add(words.title.isEmpty() ? words.name : words.title, grade, level, degrees);
        }
    }
    return io::tableOf(
        QStringList{Tr::tr("Method"), Tr::tr("Grade"), Tr::tr("Level"), Tr::tr("Score", "out of 100")} +
            results.study.gradeNames(),
        rows);
}

QString describe(const model::Results& results, const model::Robustness& robustness) {
    const QString grade = model::formatPercent(robustness.gradeKept);
    if (isAlone(results))
        return Tr::tr("When each weight moves by up to ±20%, the grade is the same in %1 of 1,000 trials.")
            .arg(grade);
    QString kept = Tr::tr("When each weight moves by up to ±20%, the grade is the same in %1 of 1,000 "
                          "trials, and the rank in %2.")
                       .arg(grade, model::formatPercent(robustness.rankKept));
    if (robustness.bestRank == robustness.worstRank)
        return kept;
    return kept + u' ' +
           Tr::tr("The rank runs from %1 to %2.").arg(robustness.bestRank).arg(robustness.worstRank);
}

QString whyNoSensitivity(const model::Results& results) {
    if (results.trained->method == fuzzy::Method::Published)
        return Tr::tr("The classic fuzzy BP network has no weights to move.");
    if (results.stated && !results.trained->followsWeights())
        return Tr::tr("Sensitivity is worked out for the monotone BP network and the weighted mean.");
    if (std::ssize(results.objects) > model::limits::explained)
        return Tr::tr("Past %L1 objects, sensitivity is worked out for one object at a time.")
            .arg(model::limits::explained);
    return {};
}

io::OutputTable robustnessTable(const model::Results& results,
                                const std::vector<std::optional<model::Robustness>>& found) {
    const auto percent = [](double share) { return model::formatPercent(share).chopped(1).toDouble(); };
    std::vector<io::OutputRow> rows;
    for (auto each = found.begin(); const int index : results.ranking) {
        const model::ObjectResult& result = results.objects[index];
        if (const std::optional<model::Robustness>& own = *each++)
            rows.push_back({static_cast<double>(result.rank), results.name(result),
                            plainGrade(results, result.verdict), percent(own->gradeKept),
                            percent(own->rankKept), static_cast<double>(own->bestRank),
                            static_cast<double>(own->worstRank)});
    }
    return io::tableOf({Tr::tr("Rank"), Tr::tr("Object"), Tr::tr("Grade"), Tr::tr("Grade kept (%)"),
                        Tr::tr("Rank kept (%)"), Tr::tr("Best rank"), Tr::tr("Worst rank")},
                       rows);
}

} // namespace report
