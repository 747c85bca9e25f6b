#include "commands/commands.h"

#include "input/study_sources.h"
#include "io/import/words/names.h"
#include "io/panel/blank_sheets.h"
#include "model/limits.h"
#include "model/panel/pooling.h"
#include "model/text/typed.h"
#include "model/tr.h"

namespace app {
namespace {

struct SheetsSettings {
    StudySources sources;
    QString experts, output;
    QStringList indicators;
    bool comparisons = false;
    int cards = 0;
};

void declare(Options& options, SheetsSettings& settings) {
    options.text("--experts", settings.experts, "NAME[,…]", Tr::tr("Each gets a workbook of that name"));
    options.text("--output", settings.output, "FOLDER", Tr::tr("Folder to write them to"));
    options.require("--experts");
    options.require("--output");
    options.texts("--indicator", settings.indicators, "NAME",
                  Tr::tr("To be scored (default: qualitative ones, and those without values)"));
    options.flag("--comparisons", settings.comparisons, Tr::tr("Ask for pairwise comparisons too"));
    options.number("--cards", settings.cards, 0, model::limits::cards,
                   Tr::tr("Add so many profile cards, such as 20"));
    declareSources(options, settings.sources);
}

Outcome<> run(const SheetsSettings& settings) {
    StudySources sources = settings.sources;
    sources.awaitsScores = true; // what has no column is what the experts are for
    const Outcome<Input> input = readStudy(sources);
    if (!input)
        return std::unexpected(input.error());
    const model::GradingStudy& study = input->study();
    io::Questionnaire questionnaire{
        model::splitList(settings.experts), {}, settings.comparisons, settings.cards};
    if (settings.indicators.isEmpty() && (settings.cards == 0 || study.objectCount() > 0))
        questionnaire.indicators = panelIndicators(study, readScheme(study));
    for (const QString& name : settings.indicators) {
        const auto match = io::IndicatorFinder(study).find(name);
        if (!match)
            return badUsage(Tr::tr("Nothing in the study is called “%1”.").arg(name));
        questionnaire.indicators << match->indicator;
    }
    if (const io::Result<> written = io::writeBlankSheets(settings.output, study, questionnaire); !written)
        return std::unexpected(written.error());
    return {};
}

} // namespace

Command sheetsCommand() {
    return makeCommand("sheets", Tr::tr("Write blank sheets for an expert panel"), declare, run);
}

} // namespace app
