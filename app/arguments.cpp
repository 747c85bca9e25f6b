#include "arguments.h"

#include "model/keys.h"
#include "model/limits.h"
#include "model/tr.h"

#include <CLI/CLI.hpp>

namespace app {
namespace {

using model::Key;
namespace limits = model::limits;

constexpr auto formats =
    std::to_array<Key<Format>>({{"table", Format::Table}, {"csv", Format::Csv}, {"json", Format::Json}});
constexpr auto chartKinds = std::to_array<Key<ChartKind>>({{"ranking", ChartKind::Ranking},
                                                           {"radar", ChartKind::Radar},
                                                           {"curve", ChartKind::Curve},
                                                           {"errors", ChartKind::Errors},
                                                           {"network", ChartKind::Network}});

CLI::Option* addText(CLI::App& app, const char* name, QString& target, const char* type,
                     const QString& help) {
    const auto store = [&target](const std::string& text) { target = QString::fromStdString(text); };
    return app.add_option_function<std::string>(name, store, help.toStdString())->type_name(type);
}

void addChoice(CLI::App& app, const char* name, auto& target, const auto& keys, const QString& help) {
    std::vector<std::string> names;
    std::ranges::transform(keys, std::back_inserter(names), [](const auto& key) { return key.name; });
    const auto store = [&target, keys](const std::string& text) {
        target = std::ranges::find_if(keys, [&](const auto& key) { return text == key.name; })->value;
    };
    app.add_option_function<std::string>(name, store, help.toStdString())
        ->type_name("")
        ->check(CLI::IsMember(names));
}

template <class Enum>
void addChoice(CLI::App& app, const char* name, std::optional<Enum>& target, const QString& help) {
    addChoice(app, name, target, model::keys(Enum{}), help);
}

template <class Number>
void addNumber(CLI::App& app, const char* name, auto& target, Number low, Number high, const QString& help) {
    app.add_option_function<Number>(
           name, [&target](Number value) { target = value; }, help.toStdString())
        ->type_name("N")
        ->check(CLI::Range(low, high).description(""));
}

void addReading(CLI::App& app, io::ReadOptions& reading, Format& format) {
    addText(app, "--encoding", reading.encoding, "NAME",
            Tr::tr("Encoding of CSV files, such as GB18030 (default: UTF-8)"));
    addText(app, "--sheet", reading.sheet, "NAME", Tr::tr("Sheet to read from a workbook"));
    addChoice(app, "--format", format, formats, Tr::tr("How results are printed"));
}

void addThreads(CLI::App& app, int& threads) {
    addNumber(app, "--threads", threads, 1, 1024, Tr::tr("Threads to use (default: one for each core)"));
}

void addGrade(CLI::App& app, GradeCommand& command) {
    addText(app, "project", command.project, "PROJECT", Tr::tr("A saved project, whose network is used"));
    addText(app, "--standards", command.standards, "FILE",
            Tr::tr("Table with a row per indicator and a column per grade"))
        ->excludes("project");
    addText(app, "--objects", command.objects, "FILE",
            Tr::tr("Table with a row per object and a column per indicator"));
    addText(app, "--shares", command.shares, "FILE", Tr::tr("Table of one object's shares of votes"));
    addReading(app, command.reading, command.format);
    addText(app, "--standards-sheet", command.standardsSheet, "NAME",
            Tr::tr("Sheet that holds the standards"));
    addText(app, "--objects-sheet", command.objectsSheet, "NAME", Tr::tr("Sheet that holds the objects"));
    addChoice(app, "--values", command.values, Tr::tr("What plain numbers in the standards are"));
    addChoice(app, "--best", command.best, Tr::tr("Which grade is the best"));
    app.add_flag("--measured-only", command.measuredOnly,
                 Tr::tr("Leave out indicators that have no column").toStdString());

    addChoice(app, "--method", command.method, Tr::tr("Grading method (default: stable)"));
    addNumber(app, "--steps", command.steps, 1, limits::steps, Tr::tr("Samples between two standards"));
    addNumber<std::uint32_t>(app, "--seed", command.seed, 0, limits::seed,
                             Tr::tr("Seed of the random numbers"));
    addThreads(app, command.threads);
    addText(app, "--save", command.save, "PROJECT", Tr::tr("Save the project, with its network"));
    addText(app, "--samples", command.samples, "FILE",
            Tr::tr("Write the interpolated samples (.csv or .xlsx)"));
    addText(app, "--output", command.output, "FILE",
            Tr::tr("Write the table of results too (.csv or .xlsx)"));

    app.option_defaults()->group(Tr::tr("Settings of the published method").toStdString());
    addText(app, "--hidden", command.hidden, "N[,N…]", Tr::tr("Units in each hidden layer"));
    addText(app, "--activation", command.activation, "NAME[,…]",
            Tr::tr("logsig, tansig or purelin, one for each layer"));
    addChoice(app, "--trainer", command.trainer, Tr::tr("Training algorithm (default: online)"));
    addNumber(app, "--epochs", command.epochs, 1, limits::epochs, Tr::tr("Most epochs"));
    addNumber(app, "--goal", command.goal, 0.0, 1.0, Tr::tr("Error goal"));
    addNumber(app, "--rate", command.rate, 0.0, limits::rate, Tr::tr("Learning rate"));
    addNumber(app, "--momentum", command.momentum, 0.0, limits::momentum, Tr::tr("Momentum"));
}

void addChart(CLI::App& app, ChartCommand& command) {
    addText(app, "project", command.project, "PROJECT", Tr::tr("A saved project, whose network is used"))
        ->required();
    addText(app, "--output", command.output, "FILE", Tr::tr("File to write (.png, .svg or .pdf)"))
        ->required();
    addChoice(app, "--kind", command.kind, chartKinds, Tr::tr("Which chart (default: ranking)"));
    addText(app, "--object", command.object, "NAME", Tr::tr("Object of a radar chart (default: the best)"));
    addText(app, "--indicator", command.indicator, "NAME",
            Tr::tr("Indicator of a curve (default: the first)"));
    addThreads(app, command.threads);
}

void addTable(CLI::App& app, TableCommand& command) {
    addText(app, "file", command.file, "FILE", Tr::tr("An XLSX, CSV or TSV file"))->required();
    addReading(app, command.reading, command.format);
}

} // namespace

tl::expected<Command, ExitStatus> parseArguments(const QStringList& arguments) {
    const std::string version = "Postgrade " POSTGRADE_VERSION;
    CLI::App app(Tr::tr("Postgrade grades projects against standards with a fuzzy BP network.").toStdString(),
                 "postgrade");
    app.set_version_flag("--version", version);
    app.require_subcommand(0, 1);

    Command command;
    const auto addSubcommand = [&](const char* name, const QString& help, auto& options, auto addOptions) {
        CLI::App* subcommand = app.add_subcommand(name, help.toStdString());
        subcommand->set_version_flag("--version", version);
        subcommand->callback([&] { command = options; });
        addOptions(*subcommand, options);
    };
    GradeCommand grade;
    ChartCommand chart;
    TableCommand table;
    addSubcommand("grade", Tr::tr("Train a network and grade objects"), grade, addGrade);
    addSubcommand("chart", Tr::tr("Draw a chart of a project"), chart, addChart);
    addSubcommand("table", Tr::tr("Show a file's cells as they are read"), table, addTable);

    WindowCommand window;
    // A mistyped subcommand must not open a window.
    const auto checkProject = [](const std::string& text) {
        const QString path = QString::fromStdString(text);
        return io::suffixOf(path) == "pgrade"
                   ? std::string()
                   : Tr::tr("“%1” is neither a command nor a .pgrade file.").arg(path).toStdString();
    };
    addText(app, "project", window.project, "PROJECT", Tr::tr("Project to open in the window"))
        ->check(checkProject);

    std::vector<std::string> reversed;
    std::transform(arguments.rbegin(), arguments.rend() - 1, std::back_inserter(reversed),
                   std::mem_fn(&QString::toStdString));
    try {
        app.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::BadUsage);
    }
    return app.get_subcommands().empty() ? window : command;
}

} // namespace app
