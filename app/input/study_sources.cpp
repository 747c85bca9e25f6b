#include "input/study_sources.h"

#include "io/starters/starters.h"
#include "model/language.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"

namespace app {
namespace {

using io::Content;

// Indicators without values leave the study if the user said so, and are otherwise an error.
Outcome<> settleMissingColumns(const StudySources& sources, Input& input) {
    const io::Import& import = input.import;
    const auto fail = [&](const QList<int>& indicators, Content content, const QString& message) {
        QStringList names;
        for (const int index : indicators) {
            if (isStudied(input.study().indicators.at(index)))
                names << input.study().indicators.at(index).name;
        }
        const io::Layout* table = import.tableOf(content);
        return names.isEmpty() ? Outcome<>()
                               : std::unexpected(io::located(table ? table->sheet.name() : sources.project,
                                                             message.arg(Tr::list(names))));
    };
    if (sources.measuredOnly)
        io::markUnmeasured(input.study(), import.withoutValues);
    return fail(sources.awaitsScores ? QList<int>() : import.withoutValues, Content::Objects,
                Tr::tr("There is no column for: %1. Add the columns, or leave these indicators out with "
                       "--measured-only."))
        .and_then([&] {
            return fail(import.withoutPrecedents, Content::Precedents, Tr::tr("There is no column for: %1."));
        });
}

QStringList panelFiles(const StudySources& sources) {
    QStringList files;
    for (const QString& path : sources.panel) {
        const QStringList within = io::tableFilesIn(path);
        files << (within.isEmpty() ? QStringList{path} : within);
    }
    return files;
}

Outcome<> readTables(const StudySources& sources, const QString& workbook, Input& input) {
    // With nothing else to name the indicators, the objects' headings do.
    const bool areUnnamed = input.study().indicators.isEmpty() && (workbook + sources.standards).isEmpty();
    QList<std::pair<QString, Content>> files{
        {workbook, Content::Study},
        {sources.standards, Content::Standards},
        {sources.objects, areUnnamed ? Content::Study : Content::Objects},
        {sources.shares, Content::Votes},
        {sources.precedents, Content::Precedents}};
    for (const QString& path : panelFiles(sources))
        files.append({path, Content::Scores});
    files.removeIf([](const auto& file) { return file.first.isEmpty(); });
    QList<io::Source> read;
    for (const auto& [path, wanted] : files) {
        const Outcome<io::Source> source =
            sources.import.read(path, wanted, sources.sheets[wanted], sources.encodings[wanted]);
        if (!source)
            return std::unexpected(source.error());
        read << *source;
    }
    return sources.import.corrections().and_then([&](const io::Corrections& corrections) {
        input.import = importStudy(read, input.study(), corrections);
        input.study() = input.import.study;
        QString& title = input.project.about.title;
        title = title.isEmpty() ? input.import.title : title;
        return announce(input.import, sources.import).and_then([&] {
            return settleMissingColumns(sources, input);
        });
    });
}

// Objects often fail to match because of a fault in the standards, so those are named first.
Failure withEarlierCauses(const Input& input, const Failure& failure) {
    QList<model::Problem> problems = readScheme(input.study()).problems;
    problems.removeIf([&](const model::Problem& problem) {
        const bool mayBeRated = problem.place.field == model::Place::Field::Standard &&
                                !hasStandards(input.study().indicators[problem.place.indicator]);
        return mayBeRated || problem.place.field == model::Place::Field::Comparison ||
               problem.place.field == model::Place::Field::Importance;
    });
    if (problems.isEmpty() || !input.import.tableOf(Content::Standards) || input.import.origins.isEmpty())
        return failure;
    return input.failure(problems).message + u'\n' + failure.message;
}

// `gb3838` is in the user's language, and `gb3838-zh` in Chinese.
Outcome<Input> openTemplate(const QString& name) {
    for (const auto& [suffix, language] : {std::pair{"", ""}, {"-zh", "zh_CN"}, {"-en", "en"}}) {
        const model::LanguageScope scope(language);
        for (const io::Starter& starter : io::starters()) {
            if (starter.key + suffix == name)
                return Outcome<model::Project>(starter.load()).and_then([](const model::Project& project) {
                    return ifGrading({project});
                });
        }
    }
    return badUsage(Tr::tr("There is no template called “%1”.").arg(name));
}

} // namespace

QStringList StudySources::files() const {
    return QStringList{project, standards, objects, shares, precedents} + panelFiles(*this);
}

void declareSources(Options& options, StudySources& sources) {
    options.text("project", sources.project, "FILE",
                 Tr::tr("A workbook that holds the whole study, or a saved project, whose network is used"));
    options.text("--standards", sources.standards, "FILE",
                 Tr::tr("Table with a row per indicator and a column per grade"));
    options.text("--template", sources.templateName, "NAME",
                 Tr::tr("Begin with a template or an example (see postgrade templates)"));
    options.text("--objects", sources.objects, "FILE",
                 Tr::tr("Table with a row per object and a column per indicator"));
    options.text("--shares", sources.shares, "FILE", Tr::tr("Table of one object's shares of votes"));
    options.text("--precedents", sources.precedents, "FILE",
                 Tr::tr("Table of objects with a column for their known grade"));
    options.texts("--panel", sources.panel, "PATH",
                  Tr::tr("An expert's scores or pairwise comparisons, or a folder of them"));
    io::Corrections& choices = sources.import.choices;
    options.choice("--values", choices.plainNumbers, Tr::tr("What plain numbers in the standards are"));
    options.choice("--best", choices.best, Tr::tr("Which grade is the best"));
    options.flag("--measured-only", sources.measuredOnly, Tr::tr("Leave out indicators that have no column"));
    options.group(Tr::tr("Reading tables"));
    for (const auto& [content, sheet, encoding] :
         {std::tuple{Content::Standards, "--standards-sheet", "--standards-encoding"},
          {Content::Objects, "--objects-sheet", "--objects-encoding"},
          {Content::Precedents, "--precedents-sheet", "--precedents-encoding"}}) {
        options.text(sheet, sources.sheets[content], "NAME", Tr::tr("Sheet to read from that file"));
        options.text(encoding, sources.encodings[content], "NAME", Tr::tr("Encoding of that file"));
    }
    declareImport(options, sources.import, true);
}

Outcome<Input> readStudy(const StudySources& sources) {
    const bool isSaved = !sources.project.isEmpty() && isProject(sources.project);
    if (isSaved && !(sources.standards + sources.templateName).isEmpty())
        return badUsage(Tr::tr("A saved project cannot go with --standards or --template."));
    Outcome<Input> input = isSaved                           ? openStudy(sources.project)
                           : !sources.templateName.isEmpty() ? openTemplate(sources.templateName)
                                                             : Input();
    if (!input)
        return input;
    if (const Outcome<> read = readTables(sources, isSaved ? QString() : sources.project, *input); !read)
        return std::unexpected(withEarlierCauses(*input, read.error()));
    return input;
}

} // namespace app
