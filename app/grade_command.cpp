#include "commands.h"

#include "io/project/project_file.h"
#include "model/text/layer_text.h"
#include "model/tr.h"
#include "model/training.h"
#include "report/tables.h"
#include "results_json.h"
#include "study.h"
#include "terminal.h"

#include <QFileInfo>

namespace app {
namespace {

// A setting that is not given keeps its default, or the project's own value.
struct GradeSettings {
    QString project, standards, objects, shares;
    io::ReadOptions reading;
    QString standardsSheet, objectsSheet;
    std::optional<fuzzy::PlainNumbers> values;
    std::optional<fuzzy::BestEnd> best;
    bool measuredOnly = false;

    std::optional<fuzzy::Method> method;
    std::optional<int> steps;
    std::optional<std::uint32_t> seed;
    int threads = 0;
    QString hidden, activation;
    std::optional<neural::Algorithm> trainer;
    std::optional<int> epochs;
    std::optional<double> goal, rate, momentum;

    Format format = Format::Table;
    QString save, samples, output;
};

void declare(Options& options, GradeSettings& settings) {
    options.text("project", settings.project, "PROJECT", Tr::tr("A saved project, whose network is used"));
    options.text("--standards", settings.standards, "FILE",
                 Tr::tr("Table with a row per indicator and a column per grade"));
    options.exclude("--standards", "project");
    options.text("--objects", settings.objects, "FILE",
                 Tr::tr("Table with a row per object and a column per indicator"));
    options.text("--shares", settings.shares, "FILE", Tr::tr("Table of one object's shares of votes"));
    options.reading(settings.reading);
    options.format(settings.format);
    options.text("--standards-sheet", settings.standardsSheet, "NAME",
                 Tr::tr("Sheet that holds the standards"));
    options.text("--objects-sheet", settings.objectsSheet, "NAME", Tr::tr("Sheet that holds the objects"));
    options.choice("--values", settings.values, Tr::tr("What plain numbers in the standards are"));
    options.choice("--best", settings.best, Tr::tr("Which grade is the best"));
    options.flag("--measured-only", settings.measuredOnly,
                 Tr::tr("Leave out indicators that have no column"));

    options.choice("--method", settings.method, Tr::tr("Grading method (default: stable)"));
    options.number("--steps", settings.steps, 1, model::limits::steps,
                   Tr::tr("Samples between two standards"));
    options.seed(settings.seed);
    options.threads(settings.threads);
    options.text("--save", settings.save, "PROJECT", Tr::tr("Save the project, with its network"));
    options.text("--samples", settings.samples, "FILE",
                 Tr::tr("Write the interpolated samples (.csv or .xlsx)"));
    options.text("--output", settings.output, "FILE",
                 Tr::tr("Write the table of results too (.csv or .xlsx)"));

    options.group(Tr::tr("Settings of the published method"));
    options.text("--hidden", settings.hidden, "N[,N…]", Tr::tr("Units in each hidden layer"));
    options.text("--activation", settings.activation, "NAME[,…]",
                 Tr::tr("logsig, tansig or purelin, one for each layer"));
    options.choice("--trainer", settings.trainer, Tr::tr("Training algorithm (default: online)"));
    options.number("--epochs", settings.epochs, 1, model::limits::epochs, Tr::tr("Most epochs"));
    options.number("--goal", settings.goal, 0.0, 1.0, Tr::tr("Error goal"));
    options.number("--rate", settings.rate, 0.0, model::limits::rate, Tr::tr("Learning rate"));
    options.number("--momentum", settings.momentum, 0.0, model::limits::momentum, Tr::tr("Momentum"));
}

Outcome<> checkUsage(const GradeSettings& settings) {
    const bool hasObjects = !(settings.project + settings.objects + settings.shares).isEmpty();
    if ((settings.project + settings.standards + settings.shares).isEmpty())
        return badUsage(Tr::tr("Give a project, or --standards and --objects."));
    if (!hasObjects && (settings.samples + settings.save).isEmpty())
        return badUsage(Tr::tr("Give --objects too."));
    return checkOutputs({settings.project, settings.standards, settings.objects, settings.shares},
                        {settings.save, settings.samples, settings.output});
}

Outcome<> applySettings(const GradeSettings& settings, fuzzy::MethodOptions& options) {
    options.method = settings.method.value_or(options.method);
    options.steps = settings.steps.value_or(options.steps);
    options.seed = settings.seed.value_or(options.seed);

    const fuzzy::PublishedOptions before = options.published;
    neural::TrainingOptions& training = options.published.training;
    training.algorithm = settings.trainer.value_or(training.algorithm);
    training.maxEpochs = settings.epochs.value_or(training.maxEpochs);
    training.goalMse = settings.goal.value_or(training.goalMse);
    training.rate = settings.rate.value_or(training.rate);
    training.momentum = settings.momentum.value_or(training.momentum);
    if (!model::areValid(options))
        return badUsage(Tr::tr("--rate must be above 0, and each setting a number."));
    if (!model::setLayers(options.published, settings.hidden, settings.activation))
        return badUsage(model::layersHint());
    if (options.method == fuzzy::Method::Stable && options.published != before)
        return badUsage(Tr::tr("The network's own settings need --method published."));
    return {};
}

Outcome<io::Layout> readLayout(const QString& path, io::TableKind kind, io::ReadOptions options,
                               const QString& sheet, const model::Project& project) {
    if (!sheet.isEmpty())
        options.sheet = sheet;
    return io::readTable(path, seeking(kind, project, options))
        .map_error([](const io::ReadFailure& failure) { return failure.message; })
        .and_then(io::Sheet::from)
        .map([&](const io::Sheet& cells) { return guessLayout(cells, kind, project); });
}

Outcome<> adopt(Study& study, const io::Result<io::Import>& import) {
    if (!import)
        return tl::unexpected(import.error());
    for (const QString& notice : import->notices)
        tell(notice);
    study.project = import->project;
    study.imports << *import;
    return {};
}

// Indicators without a column leave the study if the user said so, and are otherwise an error.
Outcome<> settleMissingColumns(const GradeSettings& settings, Study& study, const QString& table,
                               const QList<int>& missing) {
    const QStringList names = io::markUnmeasured(study.project, missing);
    if (names.isEmpty() || settings.measuredOnly)
        return {};
    return tl::unexpected(
        io::located(table, Tr::tr("There is no column for: %1. Add the columns, or leave these "
                                  "indicators out with --measured-only.")
                               .arg(Tr::list(names))));
}

Outcome<> readTables(const GradeSettings& settings, Study& study) {
    const auto read = [&](const QString& path, io::TableKind kind, const QString& sheet, const auto& import) {
        if (path.isEmpty())
            return Outcome<>();
        return readLayout(path, kind, settings.reading, sheet, study.project)
            .and_then([&](const io::Layout& layout) { return adopt(study, import(layout, study.project)); });
    };
    const auto importShares = [&](const io::Layout& layout, const model::Project& project) {
        return io::importShares(layout, project, QFileInfo(settings.shares).completeBaseName());
    };
    return read(settings.standards, io::TableKind::Standards, settings.standardsSheet, io::importTable)
        .and_then([&] {
            return read(settings.objects, io::TableKind::Objects, settings.objectsSheet, io::importTable);
        })
        .and_then([&] { return read(settings.shares, io::TableKind::Standards, {}, importShares); })
        .and_then([&] {
            for (const io::Import& import : study.imports) {
                if (!import.withoutColumn.isEmpty())
                    return settleMissingColumns(settings, study, import.layout.sheet.name(),
                                                import.withoutColumn);
            }
            return Outcome<>();
        });
}

// Objects often fail to match because of a fault in the standards, so those are named first.
Failure withEarlierCauses(const Study& study, const Failure& failure) {
    const QList<model::Problem> problems = readScheme(study.project).problems;
    if (problems.isEmpty() || study.imports.isEmpty())
        return failure;
    return study.failure(problems).message + u'\n' + failure.message;
}

Outcome<> deliver(const GradeSettings& settings, const std::shared_ptr<const model::Results>& results) {
    io::Result<> written;
    if (!settings.save.isEmpty())
        written = io::saveProject(settings.save, results->project);
    if (written && !settings.samples.isEmpty())
        written =
            io::writeTable(settings.samples, report::samplesTable(results->project, results->scheme, false));
    if (written && !settings.output.isEmpty())
        written = io::writeTable(settings.output, report::resultsTable(results));
    if (!written)
        return tl::unexpected(written.error());
    if (settings.format == Format::Json)
        printJson(*results);
    else
        printTable(report::resultsTable(results), settings.format, settings.threads);
    return {};
}

Outcome<> run(const GradeSettings& settings) {
    Outcome<Study> study = checkUsage(settings).and_then([&] {
        return settings.project.isEmpty() ? Outcome<Study>(Study{model::newProject()})
                                          : openStudy(settings.project);
    });
    if (!study)
        return tl::unexpected(study.error());
    model::Project& project = study->project;
    return applySettings(settings, project.options)
        .and_then([&] {
            const Outcome<> read = readTables(settings, *study);
            project.best = settings.best ? settings.best : project.best;
            project.plainNumbers = settings.values ? settings.values : project.plainNumbers;
            return read.map_error([&](const Failure& failure) { return withEarlierCauses(*study, failure); });
        })
        .and_then([&] { return gradeStudy(*study, settings.threads); })
        .and_then([&](const auto& results) { return deliver(settings, results); });
}

} // namespace

Command gradeCommand() {
    return makeCommand("grade", Tr::tr("Train a network and grade objects"), declare, run);
}

} // namespace app
