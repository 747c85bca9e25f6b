#include "ui/pages/results_page.h"

#include "model/tr.h"
#include "report/charts.h"
#include "report/colours.h"
#include "report/phrases.h"
#include "report/tables.h"

#include <QHeaderView>
#include <QTabWidget>

namespace ui {
namespace {

using State = StepStatus::State;

QString explanationOf(const model::Results& results, const model::ObjectResult& result) {
    QStringList lines;
    if (const QStringList weak = report::weakPoints(results, result); !weak.isEmpty())
        lines << Tr::tr("Held back most by: %1.").arg(Tr::list(weak));
    if (const QStringList remarks = report::remarks(results, result); !remarks.isEmpty())
        lines << remarks.join(u' ');
    return lines.join(u'\n');
}

OutputModel::Colouring gradeColouring(const model::Results& results) {
    constexpr int firstGradeColumn = 3;
    return [bands = report::bandsOf(results.project, results.scheme.scale)](int /*row*/, int column,
                                                                            const io::OutputCell& cell) {
        return column < firstGradeColumn ? QColor()
                                         : bands.colours.value(bands.names.indexOf(io::textOf(cell)));
    };
}

} // namespace

ResultsPage::ResultsPage(Document& document, TrainingJob& job)
    : Page(document, Tr::tr("Results"),
           Tr::tr("Objects ranked by level. Click one to see what lies behind its grade.")),
      job_(job), notice_(paragraph()), train_(button(
                                           Tr::tr("Train"), [this] { job_.start(); }, "primary")),
      banner_(frame(row({notice_, train_}), "notice")), ranking_(new FigureView(Tr::tr("Ranking"))),
      table_(new OutputModel), grid_(new Grid(table_, Tr::tr("Results"))),
      export_(button(Tr::tr("Export table…"), [this] { grid_->exportToFile(); })),
      radar_(new FigureView(Tr::tr("Radar chart"))), explanation_(paragraph({}, "explanation")) {
    addButton(export_);
    banner_->layout()->setContentsMargins(12, 8, 8, 8);
    notice_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    explanation_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    grid_->horizontalHeader()->setStretchLastSection(true);
    grid_->verticalHeader()->hide();

    QVBoxLayout* detail = column({radar_, explanation_});
    detail->setStretch(0, 1);
    auto* tabs = new QTabWidget;
    tabs->addTab(split(Qt::Horizontal, ranking_, 56, frame(detail), 44), Tr::tr("Charts"));
    tabs->addTab(grid_, Tr::tr("Table"));
    addToBody(banner_);
    addToBody(tabs, 1);

    connect(&document, &Document::graded, this, &ResultsPage::refreshIfVisible);
    connect(&job, &TrainingJob::progressed, this, &ResultsPage::showBanner);
    connect(ranking_, &FigureView::picked, this, &ResultsPage::explain);
    connect(grid_, &Grid::pressed, this, [this](const QModelIndex& index) { explain(index.row()); });
    connect(grid_, &Grid::activated, this, [this, tabs](const QModelIndex& index) {
        explain(index.row());
        tabs->setCurrentIndex(0);
    });
}

bool ResultsPage::isStale() const {
    return document_.networkState() == model::NetworkState::Stale;
}

report::Figure ResultsPage::marked(report::Figure figure) const {
    if (isStale())
        figure.title = Tr::tr("Out of date: %1").arg(figure.title);
    return figure;
}

void ResultsPage::refresh() {
    results_ = document_.results();
    showBanner();
    const bool hasResults = results_ && !results_->objects.empty();
    export_->setEnabled(hasResults && !isStale());
    if (!hasResults) {
        const QString hint = document_.project().objects.isEmpty()
                                 ? Tr::tr("Enter some objects to see their grades here.")
                                 : Tr::tr("The grades appear here once the network is trained.");
        ranking_->setHint(hint);
        grid_->setPlaceholder(hint);
        table_->show({});
        radar_->setHint({});
        explanation_->hide();
        return;
    }
    ranking_->setFigure(marked(report::rankingChart(*results_)));
    io::OutputTable table = report::resultsTable(results_);
    if (isStale())
        std::ranges::transform(table.headings, table.headings.begin(),
                               [](auto& heading) { return Tr::tr("Out of date: %1").arg(heading); });
    table_->show(table, gradeColouring(*results_));
    const auto chosen = std::ranges::find(results_->ranking, chosenObject_);
    explain(chosen == results_->ranking.end() ? 0 : static_cast<int>(chosen - results_->ranking.begin()));
}

void ResultsPage::showBanner() {
    banner_->setVisible(document_.networkState() != model::NetworkState::Current);
    train_->setEnabled(job_.canStart());
    notice_->setText(job_.advice());
}

void ResultsPage::explain(int place) {
    chosenObject_ = results_->ranking[place];
    const model::ObjectResult& result = results_->objects[chosenObject_];
    ranking_->select(place);
    radar_->setFigure(marked(report::radarChart(*results_, result)));
    explanation_->setText(explanationOf(*results_, result));
    explanation_->setVisible(!explanation_->text().isEmpty());
}

StepStatus ResultsPage::status() const {
    const std::shared_ptr<const model::Results>& results = document_.results();
    if (isStale())
        return {State::Stale, Tr::tr("Out of date")};
    if (!results || results->objects.empty())
        return {State::Waiting, Tr::tr("None yet")};
    if (document_.networkState() == model::NetworkState::Unfinished)
        return {State::Stale, Tr::tr("Unfinished")};
    const auto graded = std::ranges::count_if(results->objects,
                                              [](const auto& result) { return result.verdict.has_value(); });
    return {State::Done, Tr::tr("%L1 graded").arg(graded)};
}

} // namespace ui
