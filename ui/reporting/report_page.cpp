#include "ui/reporting/report_page.h"

#include "model/language.h"
#include "model/tr.h"
#include "report/compose/common.h"
#include "report/compose/exhibit_list.h"
#include "report/export.h"
#include "ui/jobs/background.h"
#include "ui/reporting/chapter_form.h"
#include "ui/reporting/cover_form.h"
#include "ui/reporting/figure_dialog.h"
#include "ui/reporting/outline_list.h"
#include "ui/reporting/preview.h"
#include "ui/reporting/progress_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keys.h"

#include <QDesktopServices>
#include <QDir>
#include <QTabWidget>
#include <QUrl>

namespace ui {

struct Proofs {
    report::Layout layout;
    QList<std::pair<model::ChapterKey, double>> places;
    QList<model::ChapterKey> unwritten;
    QStringList unwrittenTitles;
    QList<model::Passage> draft;
    QList<Placeable> placeables;
};

namespace {

QList<Placeable> placeablesOf(const report::Subject& subject) {
    const int most = subject.project.report.mostObjects;
    QList<Placeable> placeables;
    for (const report::ListedTable& table : tablesOf(subject, most))
        placeables.append({{false, table.kind, table.item}, table.title});
    QString latest;
    for (const report::Chart& chart : chartsOf(subject, most)) {
        latest = latest.isEmpty() ? chart.period : latest;
        if (chart.period.isEmpty() || chart.period == latest)
            placeables.append({{true, chart.kind, chart.item}, chart.title});
    }
    return placeables;
}

io::Result<report::Report> composed(const report::Subject& subject, const QString& language,
                                    const std::stop_token& stop) {
    const model::LanguageScope scope(language);
    return compose(subject, QLocale(language), {stop});
}

io::Result<Proofs> proofsOf(const report::Subject& subject, const QString& language,
                            const std::stop_token& stop) {
    const io::Result<report::Report> written = composed(subject, language, stop);
    const std::optional<report::Layout> layout = written ? layOut(*written, {stop}) : std::nullopt;
    if (!layout)
        return std::unexpected(written.error_or(QString()));

    const QList<model::Chapter> outline = outlineOf(subject.project);
    Proofs proofs{.layout = *layout,
                  .places = {{{model::ReportSection::Contents}, 1}},
                  .placeables = placeablesOf(subject)};
    for (const report::Piece& piece : layout->pieces) {
        const auto* heading = std::get_if<report::Heading>(&piece.content);
        if (!heading || heading->level > 1)
            continue;
        const model::ChapterKey& key = outline[heading->chapter].key;
        proofs.places.append(
            {key, layout->frontPages + piece.page - 1 + piece.top / layout->pageSize.height()});
        if (key.section == model::ReportSection::Recommendations)
            proofs.draft = generatedText(*written, heading->chapter);
    }
    for (const report::Heading& heading : unwrittenChapters(*written)) {
        proofs.unwritten << outline[heading.chapter].key;
        proofs.unwrittenTitles << report::titleOf(subject.project, outline[heading.chapter]);
    }
    return proofs;
}

QString fileNameOf(const model::Project& project) {
    const QString title = project.report.title.isEmpty() ? project.about.title : project.report.title;
    return title.isEmpty() ? Tr::tr("Report") : title;
}

} // namespace

ReportPage::ReportPage(Session& session)
    : Page(session, Tr::tr("Report"),
           Tr::tr("Arrange the chapters, write what only you know, and export the report.")),
      session_(session), cover_(new CoverForm(document_)), outline_(new OutlineList(document_)),
      chapter_(new ChapterForm(document_)), tabs_(new QTabWidget), preview_(new Preview), saved_(paragraph()),
      banner_(
          frame(row({saved_, button(Tr::tr("Open"),
                                    [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(savedPath_)); })}),
                "card")),
      unwrittenText_(paragraph()),
      unwrittenBanner_(frame(row({unwrittenText_, button(Tr::tr("Write"),
                                                         [this] {
                                                             tabs_->setCurrentIndex(0);
                                                             outline_->choose(unwritten_.value(0));
                                                             chapter_->setFocus();
                                                         })}),
                             "notice")) {
    exporters_ = {
        button(Tr::tr("All figures…"), [this] { saveFigures(); }),
        button(Tr::tr("Excel…"), [this] { saveReport(Tr::tr("Excel workbook (*.xlsx)")); }),
        button(Tr::tr("PDF…"), [this] { saveReport(Tr::tr("PDF document (*.pdf)")); }),
        withExportKey(button(
            Tr::tr("Word report…"), [this] { saveReport(Tr::tr("Word document (*.docx)")); }, "primary"))};
    for (QPushButton* exporter : exporters_)
        addButton(exporter);
    for (const auto& [text, banner] : {std::pair(saved_, banner_), {unwrittenText_, unwrittenBanner_}}) {
        text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        banner->layout()->setContentsMargins(12, 6, 6, 6);
    }
    tabs_->addTab(split(Qt::Vertical, outline_, 50, chapter_, 50), Tr::tr("Chapters"));
    tabs_->addTab(cover_, Tr::tr("Cover and look"));
    addToBody(split(Qt::Horizontal, tabs_, 38, frame(column({banner_, unwrittenBanner_, preview_})), 62), 1);
    unwrittenBanner_->hide();
    setFocusProxy(outline_);

    pause_.setSingleShot(true);
    pause_.setInterval(100);
    connect(&pause_, &QTimer::timeout, this, &ReportPage::startPreview);
    connect(&session, &Session::checked, this, &ReportPage::refreshIfVisible);
    connect(&document_, &Document::changed, banner_, &QWidget::hide);
    banner_->hide();
    connect(outline_, &OutlineList::chosen, this, [this](const model::ChapterKey& key) {
        chapter_->turnTo(key);
        scrollTo(key);
    });
}

void ReportPage::scrollTo(const model::ChapterKey& key) {
    if (const auto found = std::ranges::find(places_, key, &std::pair<model::ChapterKey, double>::first);
        found != places_.end())
        preview_->scrollTo(found->second);
}

StepStatus ReportPage::status() const {
    if (session_.hindrance().isEmpty())
        return {StepStatus::State::Done, unwritten_.isEmpty() ? Tr::tr("Ready to export")
                                                              : Tr::tr("%n chapter(s) to write", nullptr,
                                                                       static_cast<int>(unwritten_.size()))};
    return {StepStatus::State::Waiting, Tr::tr("None yet")};
}

void ReportPage::refresh() {
    cover_->refresh();
    outline_->refresh();
    chapter_->refresh();
    previewing_.drop();
    pause_.stop();
    const QString reason = session_.hindrance();
    for (QPushButton* exporter : exporters_)
        exporter->setEnabled(reason.isEmpty());
    if (!reason.isEmpty() || preview_->pages().isEmpty())
        preview_->setHint(reason.isEmpty() ? Tr::tr("Writing the report…") : reason);
    if (reason.isEmpty())
        pause_.start();
}

void ReportPage::startPreview() {
    const QString language = report::reportLanguage(document_.project());
    previewing_.start(
        this,
        [project = document_.project(), language](const std::stop_token& stop) {
            return report::subjectOf(project, stop).and_then([&](const report::Subject& subject) {
                return proofsOf(subject, language, stop);
            });
        },
        [this, language](const io::Result<Proofs>& proofs) {
            if (proofs)
                showProofs(*proofs, language);
            else
                preview_->setHint(proofs.error());
        });
}

void ReportPage::showProofs(const Proofs& proofs, const QString& language) {
    const bool isFirst = preview_->pages().isEmpty();
    places_ = proofs.places;
    unwritten_ = proofs.unwritten;
    unwrittenText_->setText(Tr::tr("Left to write: %1.").arg(report::someOf(proofs.unwrittenTitles, 12)));
    unwrittenBanner_->setVisible(!unwritten_.isEmpty());
    outline_->setStates(places_ | std::views::keys | std::ranges::to<QList<model::ChapterKey>>(), unwritten_);
    chapter_->setPlaceables(proofs.placeables);
    chapter_->setDraft(proofs.draft);
    preview_->setPages(proofs.layout.pages, proofs.layout.pageSize, language);
    if (isFirst)
        scrollTo({model::ReportSection::Conclusion});
    emit statusChanged();
}

void ReportPage::saveReport(const QString& filter) {
    setFocus(); // which ends any typing
    const QString path =
        askSavePath(this, Tr::tr("Export report"), fileNameOf(document_.project()), {filter});
    if (!path.isEmpty())
        save(path, [&](const report::Subject& subject, const base::Progress& progress) {
            return report::exportReport(path, subject, progress).transform([](const QStringList&) {});
        });
}

void ReportPage::saveFigures() {
    const std::optional<FiguresChoice> choice = askHowToSaveFigures(this);
    if (!choice)
        return;
    save(choice->folder, [&](const report::Subject& subject, const base::Progress& progress) {
        return report::exportFigures(choice->folder + u'/', choice->suffix, subject, choice->options,
                                     progress);
    });
}

void ReportPage::save(
    const QString& path,
    const std::function<io::Result<>(const report::Subject&, const base::Progress&)>& write) {
    const auto work = [&, project = document_.project()](const base::Progress& progress) {
        return report::subjectOf(project, progress.stop).and_then([&](const report::Subject& subject) {
            return write(subject, progress);
        });
    };
    if (!doneWithProgress(this, Tr::tr("Writing %1…").arg(QFileInfo(path).fileName()), work))
        return;
    savedPath_ = path;
    saved_->setText(Tr::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    banner_->show();
}

} // namespace ui
