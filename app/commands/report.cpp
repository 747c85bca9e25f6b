#include "commands/commands.h"

#include "input/subject.h"
#include "model/tr.h"
#include "output/terminal.h"
#include "report/document/docx/word_template.h"
#include "report/document/write.h"
#include "report/export.h"

namespace app {
namespace {

struct ReportSettings {
    QString project, output;
    std::optional<model::ReportLanguage> language;
    QString title, authors, wordTemplate;
    QStringList omitted;
    std::optional<int> mostObjects;
    bool greyscale = false;
    bool namesExperts = false;
    int threads = 0;
};

void declare(Options& options, ReportSettings& settings) {
    options.text("project", settings.project, "PROJECT",
                 Tr::tr("A workbook that holds the whole study, or a saved project, whose network is used"));
    options.require("project");
    options.text("--output", settings.output, "FILE", Tr::tr("File to write (.docx, .pdf or .xlsx)"));
    options.require("--output");
    options.threads(settings.threads);
    options.group(Tr::tr("In place of the project's own choices"));
    options.choice("--lang", settings.language, Tr::tr("Language of what is written"));
    options.text("--title", settings.title, "TEXT", Tr::tr("Title"));
    options.text("--authors", settings.authors, "TEXT", Tr::tr("Authors"));
    options.texts("--without", settings.omitted, "SECTION,…", Tr::tr("Sections to leave out"));
    options.number("--most-objects", settings.mostObjects, 1, model::ReportOptions::objectsLimit,
                   Tr::tr("Most objects described one by one"));
    options.flag("--greyscale", settings.greyscale, Tr::tr("Greyscale figures"));
    options.flag("--name-experts", settings.namesExperts, Tr::tr("Give the experts' names"));
    options.text("--word-template", settings.wordTemplate, "FILE",
                 Tr::tr("Word file whose styles, page set-up, headers and footers are used"));
}

Outcome<> omit(model::Project& project, const QStringList& keys) {
    const QList<model::Chapter> outline = outlineOf(project);
    QStringList known;
    for (const model::Chapter& chapter : outline)
        known << model::keyOf(chapter.key.section);
    known.removeDuplicates();
    for (const QString& key : keys) {
        if (!known.contains(key))
            return badUsage(
                Tr::tr("“%1” is no section of this report. It has: %2.").arg(key, known.join(", ")));
    }
    for (model::Chapter chapter : outline) {
        chapter.isOmitted = true;
        if (keys.contains(model::keyOf(chapter.key.section)))
            setChapter(project, chapter);
    }
    return {};
}

Outcome<report::Subject> withSettings(report::Subject subject, const ReportSettings& settings) {
    model::ReportOptions& options = subject.project.report;
    options.title = settings.title.isEmpty() ? options.title : settings.title;
    options.authors = settings.authors.isEmpty() ? options.authors : settings.authors;
    options.mostObjects = settings.mostObjects.value_or(options.mostObjects);
    options.greyscale = options.greyscale || settings.greyscale;
    options.namesExperts = options.namesExperts || settings.namesExperts;
    if (!settings.wordTemplate.isEmpty()) {
        const io::Result<QByteArray> file = report::loadWordTemplate(settings.wordTemplate);
        if (!file)
            return std::unexpected(file.error());
        options.wordTemplate = *file;
    }
    return omit(subject.project, settings.omitted.join(u',').split(u',', Qt::SkipEmptyParts)).transform([&] {
        return subject;
    });
}

Outcome<> run(const ReportSettings& settings) {
    if (const io::Result<> checked = report::checkReportPath(settings.output); !checked)
        return badUsage(checked.error());
    return checkOutputs({settings.project, settings.wordTemplate}, {settings.output})
        .and_then([&] { return openSubject(settings.project, settings.language, settings.threads); })
        .and_then([&](const report::Subject& subject) { return withSettings(subject, settings); })
        .and_then([&](const report::Subject& subject) -> Outcome<> {
            return report::exportReport(settings.output, subject, {})
                .transform([&](const QStringList& unwritten) {
                    if (!unwritten.isEmpty() && io::suffixOf(settings.output) != "xlsx")
                        tell(Tr::tr("Left to write, and marked in the report: %1.").arg(Tr::list(unwritten)));
                });
        });
}

} // namespace

Command reportCommand() {
    return makeCommand("report", Tr::tr("Write a report on a project"), declare, run, Needs::Fonts);
}

} // namespace app
