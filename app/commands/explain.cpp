#include "commands/commands.h"

#include "input/study.h"
#include "io/import/words/names.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "output/results_json.h"
#include "output/terminal.h"
#include "report/grading/explanation.h"
#include "report/grading/phrases.h"
#include "report/grading/plan.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace app {
namespace {

struct ExplainSettings {
    QString project, object, period;
    QStringList changes;
    Format format = Format::Table;
    int threads = 0;
};

void declare(Options& options, ExplainSettings& settings) {
    options.text("project", settings.project, "PROJECT", Tr::tr("A saved project, whose network is used"));
    options.require("project");
    options.text("--object", settings.object, "NAME", Tr::tr("Object to explain (default: the best)"));
    options.text("--period", settings.period, "NAME", Tr::tr("Its period (default: the latest)"));
    options.texts("--set", settings.changes, "INDICATOR=VALUE",
                  Tr::tr("What if it had this value? The project is not changed"));
    options.format(settings.format);
    options.threads(settings.threads);
}

Outcome<int> findObject(const ExplainSettings& settings, const model::Results& results) {
    const auto matches = [](const QString& wanted, const QString& name) {
        return wanted.isEmpty() || model::nameKey(wanted) == model::nameKey(name);
    };
    for (const int index : results.ranking) {
        const model::ObjectResult& result = results.objects[index];
        if (matches(settings.object, results.study.objects[result.object]) &&
            matches(settings.period, results.periods.names[results.period(result)]))
            return index;
    }
    const QString wanted = (settings.object + u' ' + settings.period).trimmed();
    return std::unexpected(io::located(
        settings.project, wanted.isEmpty() ? Tr::tr("The project has no objects.")
                                           : Tr::tr("Nothing in the study is called “%1”.").arg(wanted)));
}

Outcome<std::shared_ptr<const model::Results>> applyChanges(const ExplainSettings& settings,
                                                            const model::Results& results, int index) {
    const std::vector<int>& studied = results.scheme.studied;
    QMap<int, QString> values;
    for (const QString& change : settings.changes) {
        const auto match = io::IndicatorFinder(results.study).find(change.section(u'=', 0, -2));
        const auto found = std::ranges::find(studied, match ? match->indicator : -1);
        if (found == studied.end())
            return badUsage(Tr::tr("“%1” is not an indicator of the study, = and a value.").arg(change));
        values[static_cast<int>(found - studied.begin())] = model::tidied(change.section(u'=', -1));
    }
    const model::Grading changed = whatIf(results, results.objects[index], values);
    if (!changed.problems.isEmpty())
        return badUsage(io::located("--set", changed.problems.front().message));
    return changed.results;
}

QJsonObject improvementJson(const model::Results& results, const model::ObjectResult& result,
                            const fuzzy::Improvement& improvement) {
    QJsonObject values;
    for (const fuzzy::Change& change : improvement.changes)
        values[results.indicator(change.indicator).name] = valueText(results, result, change);
    return {{"values", values},
            {"level", improvement.verdict.level},
            {"score", results.score(improvement.verdict.level)},
            {"grade", results.gradeName(improvement.verdict.grade)}};
}

QJsonObject explanationJson(const model::Results& results, const model::ObjectResult& result,
                            const model::Explanation& explanation,
                            const std::optional<model::Robustness>& robustness) {
    const QJsonValue null;
    QJsonArray criteria, obstacles, improvements;
    for (const auto& [path, weight, verdict] : explanation.criteria)
        criteria << QJsonObject{{"name", path.join(u'/')},
                                {"weight", weight},
                                {"level", verdict ? verdict->level : null},
                                {"score", verdict ? results.score(verdict->level) : null},
                                {"grade", verdict ? results.gradeName(verdict->grade) : null}};
    for (const auto& [indicator, gain, blocks] : explanation.obstacles)
        obstacles << QJsonObject{
            {"indicator", results.indicator(indicator).name}, {"levels_lost", gain}, {"veto", blocks}};
    for (const fuzzy::Improvement& improvement : explanation.improvements.alone)
        improvements << improvementJson(results, result, improvement);
    for (const fuzzy::Improvement& improvement : explanation.improvements.together)
        improvements << improvementJson(results, result, improvement);
    QJsonObject json = objectJson(results, result);
    json["criteria"] = criteria;
    json["obstacles"] = obstacles;
    json["improvements"] = improvements;
    json["sensitivity"] = robustness ? QJsonObject{{"grade_kept", robustness->gradeKept},
                                                   {"rank_kept", robustness->rankKept},
                                                   {"best_rank", robustness->bestRank},
                                                   {"worst_rank", robustness->worstRank}}
                                     : null;
    return json;
}

void printExplanation(const model::Results& results, const model::ObjectResult& result,
                      const std::optional<model::Robustness>& robustness, Format format) {
    const model::Explanation explanation = explain(results, result);
    if (format == Format::Json) {
        print(QJsonDocument(explanationJson(results, result, explanation, robustness))
                  .toJson(QJsonDocument::Compact) +
              '\n');
        return;
    }
    if (format == Format::Table)
        printLines({Tr::tr("%1: %2").arg(results.name(result), report::verdictLine(results, result)), {}});
    printTable(report::gradeSheet(results, result, explanation), format);
    if (format == Format::Csv)
        return;
    QStringList lines = report::remarks(results, result)
                        << report::heldBack(results, explanation)
                        << report::waysUp(results, result, explanation)
                        << (robustness ? report::describe(results, *robustness) : QString());
    lines.removeAll(QString());
    printLines(QStringList{QString()} + lines + QStringList{QString()});
    printTable(report::checksTable(results, result), format);
    if (const QList<model::PlanRow> plan = report::planOf(results, result); !plan.isEmpty()) {
        printLines({QString()});
        printTable(report::comparisonTable(results.study, plan), format);
    }
}

Outcome<> run(const ExplainSettings& settings) {
    const auto results = openStudy(settings.project).and_then([&](const Input& input) {
        return gradeStudy(input, settings.threads);
    });
    if (!results)
        return std::unexpected(results.error());
    return findObject(settings, **results).and_then([&](int index) -> Outcome<> {
        if (!settings.changes.isEmpty())
            return applyChanges(settings, **results, index).transform([&](const auto& changed) {
                printExplanation(*changed, changed->objects.front(), {}, settings.format);
            });
        printExplanation(**results, (*results)->objects[index], robustness(**results, {&index, 1}).front(),
                         settings.format);
        return {};
    });
}

} // namespace

Command explainCommand() {
    return makeCommand("explain", Tr::tr("Say why an object has its grade, and what would change it"),
                       declare, run);
}

} // namespace app
