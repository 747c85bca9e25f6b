#include "commands/commands.h"

#include "input/subject.h"
#include "model/language.h"
#include "model/limits.h"
#include "model/tr.h"
#include "output/terminal.h"
#include "report/compose/exhibit_list.h"
#include "report/export.h"

#include <algorithm>

namespace app {
namespace {

struct ChartSettings {
    QString project, output;
    QString kind, item, period, title;
    bool all = false;
    std::optional<model::ReportLanguage> language;
    report::PrintOptions print;
    int threads = 0;
};

void declare(Options& options, ChartSettings& settings) {
    using report::PrintOptions;
    options.text("project", settings.project, "PROJECT", Tr::tr("A saved project, whose network is used"));
    options.require("project");
    options.text("--output", settings.output, "FILE", Tr::tr("File to write (.png, .svg or .pdf)"));
    options.require("--output");
    options.text("--kind", settings.kind, "KIND", Tr::tr("Which chart (default: the study's main one)"));
    options.text("--of,--object,--indicator", settings.item, "NAME",
                 Tr::tr("The object, indicator or column that it shows (default: the first)"));
    options.text("--period", settings.period, "NAME", Tr::tr("The object's period (default: the latest)"));
    options.text("--title", settings.title, "TEXT", Tr::tr("Title"));
    options.flag("--all", settings.all, Tr::tr("Write every chart, with its name added to that of the file"));
    for (const char* other : {"--kind", "--of", "--period", "--title"})
        options.exclude("--all", other);
    options.choice("--lang", settings.language, Tr::tr("Language of what is written"));
    options.number("--width", settings.print.widthCm, PrintOptions::leastCm, PrintOptions::mostCm,
                   Tr::tr("Width in centimetres"));
    options.number("--height", settings.print.heightCm, PrintOptions::leastCm, PrintOptions::mostCm,
                   Tr::tr("Height in centimetres"));
    options.number("--dpi", settings.print.dotsPerInch, 72, 600,
                   Tr::tr("Dots per inch of a PNG (default: 300)"));
    options.flag("--greyscale", settings.print.greyscale, Tr::tr("Greyscale"));
    options.threads(settings.threads);
}

Outcome<report::Figure> pick(const ChartSettings& settings, const report::Subject& subject) {
    const auto refuse = [&](const QString& reason) {
        return std::unexpected(io::located(settings.project, reason));
    };
    if (subject.results && subject.results->objects.empty() &&
        QStringList{"", "ranking", "radar"}.contains(settings.kind))
        return refuse(Tr::tr("The project has no objects."));
    QList<report::Chart> charts =
        chartsOf(subject, (settings.item + settings.period).isEmpty() ? 1 : model::limits::objects);
    const QString kind = settings.kind.isEmpty() ? charts.front().kind : settings.kind;
    QStringList kinds;
    for (const report::Chart& chart : charts)
        kinds << chart.kind;
    kinds.removeDuplicates();
    charts.removeIf([&](const report::Chart& chart) { return chart.kind != kind; });
    if (charts.isEmpty())
        return badUsage(Tr::tr("“%1” is no chart of this study. It has: %2.").arg(kind, kinds.join(", ")));
    for (const auto& [wanted, name] :
         {std::pair(settings.item, &report::Chart::item), {settings.period, &report::Chart::period}}) {
        const auto lacksName = [member = name](const report::Chart& chart) {
            return (chart.*member).isEmpty();
        };
        if (wanted.isEmpty() || std::ranges::all_of(charts, lacksName))
            continue;
        charts.erase(
            std::ranges::remove_if(charts, std::bind_front(std::not_equal_to(), wanted), name).begin(),
            charts.end());
        if (charts.isEmpty())
            return refuse(Tr::tr("Nothing in the study is called “%1”.").arg(wanted));
    }
    const model::LanguageScope scope(report::reportLanguage(subject.project));
    report::Figure figure = charts.front().figure();
    figure.title = settings.title.isEmpty() ? figure.title : settings.title;
    return figure;
}

Outcome<> write(const ChartSettings& settings, const report::Subject& subject) {
    const QString suffix = io::suffixOf(settings.output);
    if (settings.all)
        return report::exportFigures(settings.output.chopped(suffix.size() + 1) + u' ', suffix, subject,
                                     settings.print, {});
    return pick(settings, subject).and_then([&](const report::Figure& figure) -> Outcome<> {
        const model::LanguageScope scope(report::reportLanguage(subject.project));
        return saveFigure(settings.output, figure, settings.print);
    });
}

Outcome<> run(const ChartSettings& settings) {
    if (const io::Result<> checked = report::checkFigurePath(settings.output); !checked)
        return badUsage(checked.error());
    return checkOutputs({settings.project}, {settings.output})
        .and_then([&] { return openSubject(settings.project, settings.language, settings.threads); })
        .and_then([&](const report::Subject& subject) { return write(settings, subject); });
}

} // namespace

Command chartCommand() {
    return makeCommand("chart", Tr::tr("Draw a chart of a project"), declare, run, Needs::Fonts);
}

} // namespace app
