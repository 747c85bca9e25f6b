#include "commands.h"

#include "model/tr.h"
#include "report/charts.h"
#include "report/figure/print.h"
#include "study.h"
#include "terminal.h"

#include <algorithm>

namespace app {
namespace {

enum class ChartKind : std::uint8_t { Ranking, Radar, Curve, Errors, Network };

struct ChartSettings {
    QString project, output;
    ChartKind kind = ChartKind::Ranking;
    QString object, indicator;
    int threads = 0;
};

constexpr auto chartKinds = std::to_array<model::Key<ChartKind>>({{"ranking", ChartKind::Ranking},
                                                                  {"radar", ChartKind::Radar},
                                                                  {"curve", ChartKind::Curve},
                                                                  {"errors", ChartKind::Errors},
                                                                  {"network", ChartKind::Network}});

void declare(Options& options, ChartSettings& settings) {
    options.text("project", settings.project, "PROJECT", Tr::tr("A saved project, whose network is used"));
    options.require("project");
    options.text("--output", settings.output, "FILE", Tr::tr("File to write (.png, .svg or .pdf)"));
    options.require("--output");
    options.choice("--kind", settings.kind, chartKinds, Tr::tr("Which chart (default: ranking)"));
    options.text("--object", settings.object, "NAME", Tr::tr("Object of a radar chart (default: the best)"));
    options.text("--indicator", settings.indicator, "NAME",
                 Tr::tr("Indicator of a curve (default: the first)"));
    options.threads(settings.threads);
}

// The first of the indices whose name is the wanted one, or simply the first if none is wanted.
Outcome<int> pick(const ChartSettings& settings, const std::vector<int>& indices, const QString& wanted,
                  const auto& nameOf) {
    auto found =
        std::ranges::find_if(indices, [&](int index) { return wanted.isEmpty() || nameOf(index) == wanted; });
    if (found == indices.end())
        return tl::unexpected(
            io::located(settings.project, Tr::tr("Nothing in the study is called “%1”.").arg(wanted)));
    return *found;
}

Outcome<report::Figure> compose(const ChartSettings& settings, const model::Results& results) {
    const model::Project& project = results.project;
    const model::Scheme& scheme = results.scheme;
    if (results.objects.empty() && (settings.kind == ChartKind::Ranking || settings.kind == ChartKind::Radar))
        return tl::unexpected(io::located(settings.project, Tr::tr("The project has no objects.")));
    switch (settings.kind) {
    case ChartKind::Radar:
        return pick(settings, results.ranking, settings.object,
                    [&](int index) { return results.name(results.objects[index]); })
            .map([&](int index) { return report::radarChart(results, results.objects[index]); });
    case ChartKind::Curve:
        return pick(settings, scheme.studied, settings.indicator,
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

Outcome<> run(const ChartSettings& settings) {
    if (const io::Result<> checked = report::checkFigurePath(settings.output); !checked)
        return badUsage(checked.error());
    return checkOutputs({settings.project}, {settings.output})
        .and_then([&] { return openStudy(settings.project); })
        .and_then([&](const Study& study) { return gradeStudy(study, settings.threads); })
        .and_then([&](const auto& results) { return compose(settings, *results); })
        .and_then([&](const report::Figure& figure) -> Outcome<> {
            if (const io::Result<> saved = report::saveFigure(settings.output, figure); !saved)
                return tl::unexpected(saved.error());
            return {};
        });
}

} // namespace

Command chartCommand() {
    return makeCommand("chart", Tr::tr("Draw a chart of a project"), declare, run, Needs::Fonts);
}

} // namespace app
