#include "report/compose/compose.h"

#include "model/tr.h"
#include "report/compose/grading/chapters.h"
#include "report/compose/own_text.h"
#include "report/compose/prediction/chapters.h"
#include "report/document/docx/word_template.h"

#include <QDate>
#include <QRegularExpression>

namespace report {
namespace {

using enum model::ReportSection;

// A title that came with a workbook names its table too, as in “某高速公路项目成功度评价表”.
QString nameIn(const QString& title) {
    static const QRegularExpression ending(
        R"((?<=..)[\s:：·—-]*((成功度|后)(评价|评估)(表|报告)?|post-evaluation( report)?|success.degree table)?[\s:：·—-]*(基础数据|数据表?|工作簿|\bdata|\bworkbook)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return QString(title).remove(ending);
}

Report frontMatter(const model::Project& project, const QLocale& locale) {
    const model::ReportOptions options = project.report;
    const bool isChinese = locale.language() == QLocale::Chinese;
    const QString kind = project.visit(
        [&](const model::GradingStudy&) {
            return isPostEvaluation(project) ? Tr::tr("Post-evaluation report") : Tr::tr("Evaluation report");
        },
        [](const model::PredictionStudy&) { return Tr::tr("Report on a BP network prediction study"); });
    const QString title = (!options.title.isEmpty()    ? options.title
                           : isPostEvaluation(project) ? nameIn(project.about.title)
                                                       : project.about.title)
                              .simplified();
    const QString today = locale.toString(QDate::currentDate(), isChinese ? "yyyy年M月d日" : "d MMMM yyyy");
    QStringList byline{options.authors, options.organisation, options.date.isEmpty() ? today : options.date};
    for (QString& line : byline)
        line = line.simplified();
    byline.removeAll(QString());
    const QList<model::Chapter> outline = outlineOf(project);
    const model::Chapter& contents =
        *std::ranges::find(outline, model::ChapterKey{Contents}, &model::Chapter::key);
    return {.title = title.isEmpty() ? kind : title,
            .subtitle = title.isEmpty() || !options.title.isEmpty() ? QString() : kind,
            .byline = byline,
            .authors = options.authors.simplified(),
            .isChinese = isChinese,
            .greyscale = options.greyscale,
            .body = styles::body(isChinese),
            .contentsTitle = contents.isOmitted ? QString() : titleOf(project, contents),
            .continued = Tr::tr("%1 (continued)"),
            .annexNumber = Tr::tr("Annex %1"),
            .summarySheet = Tr::tr("Summary")};
}

io::Result<Report> inTemplate(Report report, const model::ReportOptions& options) {
    if (options.wordTemplate.isEmpty())
        return report;
    return readWordTemplate(options.wordTemplate)
        .transform_error(std::bind_front(io::located, options.templateName))
        .transform([&](const WordTemplate& firms) {
            report.wordTemplate = std::make_shared<const WordTemplate>(firms);
            report.paper = firms.paper;
            if (firms.styles.contains("body text") || firms.styles.value("normal").isSpaced)
                report.body = firms.body;
            report.body.type = firms.body.type;
            return report;
        });
}

bool isPrinted(const Block& block) {
    return !std::holds_alternative<io::NamedTable>(block);
}

// One that has nothing to say is left out, unless it is the user's to write.
void addChapter(Draft& draft, const Subject& subject, const model::Chapter& chapter, int place,
                const auto& write) {
    Draft longer = draft;
    longer.chapter(titleOf(subject.project, chapter), place);
    const auto added = [&] { return longer.blocks().mid(draft.blocks().size() + 1); };
    const QString lacking = chapter.hasGeneratedText ? write(longer) : QString();
    writeOwnText(longer, subject, chapter.passages);
    const bool isUsers = !chapter.hasGeneratedText || chapter.key.section == Own;
    if (!isWritten(chapter) && (isUsers || !lacking.isEmpty()))
        longer.prompt(isUsers ? Tr::tr("the text of this chapter") : lacking);

    if (std::ranges::any_of(added(), isPrinted)) {
        draft = longer;
        return;
    }
    for (const Block& block : added())
        draft.sheet(std::get<io::NamedTable>(block).name, std::get<io::NamedTable>(block).table);
}

std::optional<Draft> draftOf(const Subject& subject, const auto& material, const base::Progress& progress) {
    const QList<model::Chapter> outline = outlineOf(subject.project);
    const auto count = static_cast<double>(outline.size());
    Draft draft;
    draft.say(warningOf(material), Paragraph::Style::Warning);
    for (int place = 0; place < outline.size(); ++place) {
        const model::Chapter& chapter = outline[place];
        const base::Progress part = progress.part(place / count, (place + 1) / count);
        if (chapter.key.section == Annex && chapter.isOmitted)
            break;
        if (chapter.key.section == Annex)
            draft.startAnnexes();
        else if (chapter.key.section != Contents && !chapter.isOmitted)
            addChapter(draft, subject, chapter, place,
                       [&](Draft& into) { return writeChapter(into, chapter.key, material, part); });
        if (!part.reach(1))
            return std::nullopt;
    }
    return draft;
}

// Calls visit(heading, paragraph) with the heading of each paragraph's chapter.
void forEachParagraph(const Report& report, const auto& visit) {
    for (const Heading* chapter = nullptr; const Block& block : report.blocks) {
        if (const auto* heading = std::get_if<Heading>(&block); heading && heading->level == 1)
            chapter = heading;
        else if (const auto* paragraph = std::get_if<Paragraph>(&block); paragraph && chapter)
            visit(*chapter, *paragraph);
    }
}

} // namespace

io::Result<Report> compose(const Subject& subject, const QLocale& locale, const base::Progress& progress) {
    const Subject shown = subject.project.report.namesExperts ? subject : anonymous(subject);
    const model::Project& project = shown.project;
    const std::optional<Draft> draft = project.visit(
        [&](const model::GradingStudy&) {
            return draftOf(shown, grading::materialOf(shown, progress.stop), progress);
        },
        [&](const model::PredictionStudy&) {
            return draftOf(shown, predicting::materialOf(project), progress);
        });
    if (!draft)
        return std::unexpected(QString());
    Report report = frontMatter(project, locale);
    report.blocks = draft->blocks();
    return inTemplate(report, project.report);
}

QList<Heading> unwrittenChapters(const Report& report) {
    QList<Heading> chapters;
    forEachParagraph(report, [&](const Heading& chapter, const Paragraph& paragraph) {
        if (paragraph.style == Paragraph::Style::Prompt &&
            !std::ranges::contains(chapters, chapter.chapter, &Heading::chapter))
            chapters << chapter;
    });
    return chapters;
}

QList<model::Passage> generatedText(const Report& report, int chapter) {
    using Style = model::Prose::Style;
    QList<model::Passage> passages;
    forEachParagraph(report, [&](const Heading& heading, const Paragraph& paragraph) {
        if (heading.chapter == chapter && paragraph.style != Paragraph::Style::Prompt && !paragraph.isOwn)
            passages << model::Prose{paragraph.text(), paragraph.number > 0 ? Style::Numbered : Style::Body};
    });
    return passages;
}

} // namespace report
