#include "commands.h"

#include "model/tr.h"
#include "report/charts.h"
#include "report/figure/render.h"
#include "study.h"
#include "terminal.h"

#include <algorithm>

namespace app {
namespace {

// The first of the indices whose name is the wanted one, or simply the first if none is wanted.
Outcome<int> pick(const ChartCommand& command, const std::vector<int>& indices, const QString& wanted,
                  const auto& nameOf) {
    auto found =
        std::ranges::find_if(indices, [&](int index) { return wanted.isEmpty() || nameOf(index) == wanted; });
    if (found == indices.end())
        return tl::unexpected(
            io::located(command.project, Tr::tr("Nothing in the study is called “%1”.").arg(wanted)));
    return *found;
}

Outcome<report::Figure> compose(const ChartCommand& command, const model::Results& results) {
    const model::Project& project = results.project;
    const model::Scheme& scheme = results.scheme;
    if (results.objects.empty() && (command.kind == ChartKind::Ranking || command.kind == ChartKind::Radar))
        return tl::unexpected(io::located(command.project, Tr::tr("The project has no objects.")));
    switch (command.kind) {
    case ChartKind::Radar:
        return pick(command, results.ranking, command.object,
                    [&](int index) { return results.name(results.objects[index]); })
            .map([&](int index) { return report::radarChart(results, results.objects[index]); });
    case ChartKind::Curve:
        return pick(command, scheme.studied, command.indicator,
                    [&](int index) { return project.indicators[index].name; })
            .map([&](int index) {
                return report::curveChart(project, index, scheme.rules[index]->standard, scheme.scale);
            });
    case ChartKind::Errors:
        return report::errorChart(project.trained->ensemble.front().summary.history,
                                  trainingOptions(project.options).goalMse);
    case ChartKind::Network: return report::networkChart(scheme.system, project.options);
    case ChartKind::Ranking: break;
    }
    return report::rankingChart(results);
}

} // namespace

Outcome<> run(const ChartCommand& command) {
    if (const io::Result<> checked = report::checkFigurePath(command.output); !checked)
        return tl::unexpected(Failure(checked.error(), ExitStatus::BadUsage));
    return checkOutputs({command.project}, {command.output})
        .and_then([&] { return openStudy(command.project); })
        .and_then([&](const Study& study) { return gradeStudy(study, command.threads); })
        .and_then([&](const auto& results) { return compose(command, *results); })
        .and_then([&](const report::Figure& figure) -> Outcome<> {
            if (const io::Result<> saved = report::saveFigure(command.output, figure); !saved)
                return tl::unexpected(saved.error());
            return {};
        });
}

} // namespace app
