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

auto badUsage(const QString& message) {
    return tl::unexpected(Failure(message, ExitStatus::BadUsage));
}

Outcome<> checkUsage(const GradeCommand& command) {
    const bool hasObjects = !(command.project + command.objects + command.shares).isEmpty();
    if ((command.project + command.standards + command.shares).isEmpty())
        return badUsage(Tr::tr("Give a project, or --standards and --objects."));
    if (!hasObjects && (command.samples + command.save).isEmpty())
        return badUsage(Tr::tr("Give --objects too."));
    return checkOutputs({command.project, command.standards, command.objects, command.shares},
                        {command.save, command.samples, command.output});
}

Outcome<> applySettings(const GradeCommand& command, fuzzy::MethodOptions& options) {
    options.method = command.method.value_or(options.method);
    options.steps = command.steps.value_or(options.steps);
    options.seed = command.seed.value_or(options.seed);

    const fuzzy::PublishedOptions before = options.published;
    neural::TrainingOptions& training = options.published.training;
    training.algorithm = command.trainer.value_or(training.algorithm);
    training.maxEpochs = command.epochs.value_or(training.maxEpochs);
    training.goalMse = command.goal.value_or(training.goalMse);
    training.rate = command.rate.value_or(training.rate);
    training.momentum = command.momentum.value_or(training.momentum);
    if (!model::areValid(options))
        return badUsage(Tr::tr("--rate must be above 0, and each setting a number."));
    if (!model::setLayers(options.published, command.hidden, command.activation))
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
Outcome<> settleMissingColumns(const GradeCommand& command, Study& study, const QString& table,
                               const QList<int>& missing) {
    const QStringList names = io::markUnmeasured(study.project, missing);
    if (names.isEmpty() || command.measuredOnly)
        return {};
    return tl::unexpected(
        io::located(table, Tr::tr("There is no column for: %1. Add the columns, or leave these "
                                  "indicators out with --measured-only.")
                               .arg(Tr::list(names))));
}

Outcome<> readTables(const GradeCommand& command, Study& study) {
    const auto read = [&](const QString& path, io::TableKind kind, const QString& sheet, const auto& import) {
        if (path.isEmpty())
            return Outcome<>();
        return readLayout(path, kind, command.reading, sheet, study.project)
            .and_then([&](const io::Layout& layout) { return adopt(study, import(layout, study.project)); });
    };
    const auto importShares = [&](const io::Layout& layout, const model::Project& project) {
        return io::importShares(layout, project, QFileInfo(command.shares).completeBaseName());
    };
    return read(command.standards, io::TableKind::Standards, command.standardsSheet, io::importTable)
        .and_then([&] {
            return read(command.objects, io::TableKind::Objects, command.objectsSheet, io::importTable);
        })
        .and_then([&] { return read(command.shares, io::TableKind::Standards, {}, importShares); })
        .and_then([&] {
            for (const io::Import& import : study.imports) {
                if (!import.withoutColumn.isEmpty())
                    return settleMissingColumns(command, study, import.layout.sheet.name(),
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

Outcome<> deliver(const GradeCommand& command, const std::shared_ptr<const model::Results>& results) {
    io::Result<> written;
    if (!command.save.isEmpty())
        written = io::saveProject(command.save, results->project);
    if (written && !command.samples.isEmpty())
        written =
            io::writeTable(command.samples, report::samplesTable(results->project, results->scheme, false));
    if (written && !command.output.isEmpty())
        written = io::writeTable(command.output, report::resultsTable(results));
    if (!written)
        return tl::unexpected(written.error());
    if (command.format == Format::Json)
        printJson(*results);
    else
        printTable(report::resultsTable(results), command.format, command.threads);
    return {};
}

} // namespace

Outcome<> run(const GradeCommand& command) {
    Outcome<Study> study = checkUsage(command).and_then([&] {
        return command.project.isEmpty() ? Outcome<Study>(Study{model::newProject()})
                                         : openStudy(command.project);
    });
    if (!study)
        return tl::unexpected(study.error());
    model::Project& project = study->project;
    return applySettings(command, project.options)
        .and_then([&] {
            const Outcome<> read = readTables(command, *study);
            project.best = command.best ? command.best : project.best;
            project.plainNumbers = command.values ? command.values : project.plainNumbers;
            return read.map_error([&](const Failure& failure) { return withEarlierCauses(*study, failure); });
        })
        .and_then([&] { return gradeStudy(*study, command.threads); })
        .and_then([&](const auto& results) { return deliver(command, results); });
}

} // namespace app
