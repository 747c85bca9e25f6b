#include "commands/commands.h"

#include "input/study_sources.h"
#include "io/project/project_file.h"
#include "model/grading/training.h"
#include "model/settings/grading_settings.h"
#include "model/tr.h"
#include "options/plan_settings.h"
#include "options/setting_options.h"
#include "options/standards_settings.h"
#include "options/weight_settings.h"
#include "output/check_save.h"
#include "output/results_json.h"
#include "output/shown_table.h"
#include "output/terminal.h"
#include "report/grading/judgement.h"
#include "report/grading/phrases.h"
#include "report/grading/tables.h"
#include "report/grading/weights.h"

namespace app {
namespace {

// A setting that is not given keeps its default, or the project's own value.
struct GradeSettings {
    StudySources sources;
    PlanSettings plan;
    WeightSettings weights;
    StandardsSettings standards;

    SettingOptions<fuzzy::MethodOptions> network;
    int threads = 0;

    QString show = mainTable.toString();
    Format format = Format::Table;
    QString save, samples, output;
};

void declare(Options& options, GradeSettings& settings) {
    declareSources(options, settings.sources);
    options.format(settings.format);
    declareShown(options, settings.show);
    declarePlan(options, settings.plan);
    declareWeights(options, settings.weights);
    declareStandards(options, settings.standards);
    options.threads(settings.threads);
    options.text("--save", settings.save, "PROJECT", Tr::tr("Save the project, with its network"));
    options.text("--samples", settings.samples, "FILE",
                 Tr::tr("Write the interpolated samples (.csv or .xlsx)"));
    options.text("--output", settings.output, "FILE",
                 Tr::tr("Write the table of results too (.csv or .xlsx)"));
    settings.network.declare(options);
}

Outcome<> checkUsage(const GradeSettings& settings) {
    const StudySources& sources = settings.sources;
    if ((sources.project + sources.templateName + sources.standards + sources.shares).isEmpty() &&
        !settings.standards.derivation)
        return badUsage(Tr::tr("Give a project, or --standards and --objects."));
    const bool mayHaveObjects =
        !(sources.project + sources.templateName + sources.objects + sources.shares + sources.precedents)
             .isEmpty() ||
        !sources.panel.isEmpty();
    if (!mayHaveObjects && (settings.samples + settings.save).isEmpty() && settings.show == mainTable)
        return badUsage(Tr::tr("Give --objects too."));
    return checkOutputs(sources.files(), {settings.save, settings.samples, settings.output});
}

Outcome<> applySettings(const GradeSettings& settings, fuzzy::MethodOptions& options) {
    const fuzzy::PublishedOptions before = options.published;
    return settings.network.applyTo(options).and_then([&]() -> Outcome<> {
        if (options.method != fuzzy::Method::Published && options.published != before)
            return badUsage(Tr::tr("The network's own settings need --method published."));
        return {};
    });
}

void printOverall(const model::Results& results) {
    QStringList lines{report::overallLine(results), report::overallBasis(results)};
    lines.removeAll(QString());
    printLines(lines << QString());
}

io::Result<> write(const GradeSettings& settings, const model::Project& project,
                   const io::OutputTable& table) {
    return (settings.save.isEmpty() ? io::Result<>() : io::saveProject(settings.save, project)).and_then([&] {
        return settings.output.isEmpty() ? io::Result<>() : io::writeTable(settings.output, table);
    });
}

Outcome<> deliver(const GradeSettings& settings, model::Project project,
                  const std::shared_ptr<const model::Results>& results) {
    const Outcome<io::OutputTable> table = shownTable(settings.show, results);
    if (!table)
        return std::unexpected(table.error());
    if (!results->stated)
        project.trained.network = results->trained;
    io::Result<> written = write(settings, project, *table);
    if (written && !settings.samples.isEmpty())
        written =
            io::writeTable(settings.samples, report::samplesTable(results->study, results->scheme, false));
    if (!written)
        return std::unexpected(written.error());
    if (settings.format == Format::Table && settings.show == mainTable && results->overall)
        printOverall(*results);
    if (settings.format == Format::Json && settings.show != mainTable)
        printJson(*table);
    else if (settings.format == Format::Json)
        printJson(*results);
    else
        printTable(*table, settings.format, settings.threads);
    return {};
}

// Without standards there are no grades, but there are weights and an order.
Outcome<> deliverRanking(const GradeSettings& settings, const Input& input) {
    const model::GradingStudy& study = input.study();
    const model::Scheme scheme = readScheme(study);
    const auto ranking = rankByCloseness(study, scheme);
    if (!ranking)
        return std::unexpected(input.failure(ranking.error()));
    const bool showsWeights = settings.show == "weights";
    if (!settings.samples.isEmpty() ||
        (settings.show != mainTable && settings.show != "closeness" && !showsWeights))
        return std::unexpected(input.failure({{{model::Place::Field::Study}, noStandardsMessage()}}));
    tell(Tr::tr("There are no standards, so the objects are ranked by TOPSIS and get no grades. "
                "--standards-from makes standards."));
    tell(report::relativeSentence());
    const io::OutputTable table =
        showsWeights ? report::weightsTable(study, scheme) : report::closenessTable(study, *ranking);
    if (const io::Result<> written = write(settings, input.project, table); !written)
        return std::unexpected(written.error());
    if (settings.format != Format::Json)
        printTable(table, settings.format, settings.threads);
    else if (settings.show != mainTable)
        printJson(table);
    else
        printJson(study, scheme, *ranking);
    return {};
}

Outcome<> run(const GradeSettings& settings) {
    Outcome<Input> input = checkUsage(settings).and_then([&] { return readStudy(settings.sources); });
    if (!input)
        return std::unexpected(input.error());
    return checkSave(settings.save, input->project)
        .and_then([&] { return applySettings(settings, input->study().options); })
        .and_then([&] { return applyPlan(settings.plan, input->study()); })
        .and_then([&] { return applyWeights(settings.weights, *input); })
        .and_then([&] { return applyStandards(settings.standards, *input); })
        .and_then([&] {
            return isOnlyRanked(input->study())
                       ? deliverRanking(settings, *input)
                       : gradeStudy(*input, settings.threads).and_then([&](const auto& results) {
                             return deliver(settings, input->project, results);
                         });
        })
        .transform_error([&](const Failure& failure) { return withMeantAdvice(failure, input->study()); });
}

} // namespace

Command gradeCommand() {
    return makeCommand("grade", Tr::tr("Train a network and grade objects"), declare, run);
}

} // namespace app
