#include "ui/grading/results_page.h"

#include "model/tr.h"
#include "model/weighting/criteria.h"
#include "report/colours.h"
#include "report/grading/charts.h"
#include "report/grading/explanation.h"
#include "report/grading/judgement.h"
#include "report/grading/overview.h"
#include "report/grading/phrases.h"
#include "report/grading/plan.h"
#include "report/grading/tables.h"
#include "ui/grading/widgets/choice.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keys.h"

#include <QTabWidget>

namespace ui {
namespace {

using State = StepStatus::State;

// Those of the catalogue follow.
enum Tab : std::uint8_t { Ranking, Explanation, Plan, Deviations, Table, Trend };

// Of the cells that hold a level, up to a column.
OutputModel::Colouring byLevel(const report::Bands& bands, qsizetype columns) {
    return [bands, columns](int /*row*/, int column, const io::OutputCell& cell) {
        const double* level = std::get_if<double>(&cell);
        return level && column < columns ? bands.colours[bands.scale.gradeOf(*level) - 1] : QColor();
    };
}

OutputModel::Colouring colouringOf(const QString& key, const model::Results& results,
                                   const io::OutputTable& table) {
    const report::Bands bands = report::bandsOf(results.study, results.scheme.scale);
    if (key == "criteria")
        return byLevel(bands, model::groupsOf(results.study).size() + 1);
    return key == "trend" ? byLevel(bands, table.headings.size() / 2) : OutputModel::byGradeName(bands, 2);
}

} // namespace

ResultsPage::ResultsPage(GradingSession& session)
    : GradingPage(session, Tr::tr("Results"),
                  Tr::tr("Objects ranked by level. Click one to see what lies behind its grade.")),
      notice_(paragraph()), train_(button(
                                Tr::tr("Train"), [this] { session_.train(); }, "primary")),
      banner_(frame(row({notice_, train_}), "notice")), objects_(new QComboBox),
      export_(withExportKey(button(Tr::tr("Export table…"), [this] { exportShown(); }))),
      hint_(label({}, "muted")), overall_(new OverallBar(session)), tabs_(new QTabWidget),
      ranking_(new FigureView(Tr::tr("Ranking"))), radar_(new FigureView(Tr::tr("Radar chart"))),
      summary_(paragraph()), explanation_(new ExplanationView), plan_(new PlanGrid(session)),
      deviations_(new FigureView(Tr::tr("Deviations"))), table_(new OutputGrid(Tr::tr("Results"))),
      closeness_(new OutputGrid(Tr::tr("TOPSIS closeness and grey relational degree"))),
      trend_(new FigureView(Tr::tr("Trend"))), ownTrend_(new FigureView(Tr::tr("Trend of the object"))) {
    objects_->setAccessibleName(Tr::tr("Object"));
    objects_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    objects_->setMinimumContentsLength(16);
    addButton(captioned(objects_));
    addButton(export_);
    addNextButton();
    banner_->layout()->setContentsMargins(12, 8, 8, 8);
    notice_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    hint_->setAlignment(Qt::AlignCenter);
    addTabs();
    addToBody(banner_);
    addToBody(hint_, 1);
    addToBody(overall_);
    addToBody(tabs_, 1);
    addToBody(closeness_, 1);

    connect(&session, &GradingSession::checked, this, &ResultsPage::refreshIfVisible);
    connect(&session, &GradingSession::progressed, this, &ResultsPage::showBanner);
    connect(tabs_, &QTabWidget::currentChanged, this, &ResultsPage::showTab);
    connect(objects_, &QComboBox::activated, this, [this] { choose(objects_->currentData().toInt()); });
    connect(ranking_, &FigureView::picked, this, &ResultsPage::choose);
}

void ResultsPage::addTabs() {
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    summary_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QHBoxLayout* words = row({summary_, button(Tr::tr("Explain"), [this] { explain(place_); })});
    words->setContentsMargins(10, 8, 8, 8);
    QVBoxLayout* detail = column({radar_, frame(words, "card")});
    detail->setStretch(0, 1);
    table_->horizontalHeader()->setStretchLastSection(true);
    QComboBox* fuzzyOperator =
        choiceBox(session_, Tr::tr("Operator of the fuzzy cross-check"), fuzzy::Operator::MinBoundedSum,
                  report::describe, [](auto& study) -> auto& { return study.fuzzyOperator; });

    tabs_->addTab(split(Qt::Horizontal, ranking_, 56, frame(detail), 44), Tr::tr("Ranking"));
    tabs_->addTab(explanation_, Tr::tr("Explanation"));
    tabs_->addTab(plan_, plan_->accessibleName());
    tabs_->addTab(deviations_, deviations_->accessibleName());
    tabs_->addTab(frame(column({table_, frame(row({captioned(fuzzyOperator), nullptr}))})), Tr::tr("Table"));
    tabs_->addTab(split(Qt::Horizontal, trend_, 50, ownTrend_, 50), Tr::tr("Trend"));
    chooseByRow(table_);
    for (const report::Exhibit& exhibit : report::exhibits()) {
        if (!exhibit.tab.isEmpty())
            addTab(exhibit);
    }
}

void ResultsPage::addTab(const report::Exhibit& exhibit) {
    exhibits_.insert(tabs_->count(), exhibit);
    if (std::holds_alternative<report::Exhibit::Table>(exhibit.make)) {
        auto* grid = new OutputGrid(exhibit.tab);
        tabs_->addTab(grid, exhibit.tab);
        if (exhibit.key == "criteria")
            chooseByRow(grid);
    } else {
        auto* view = new FigureView(exhibit.tab);
        tabs_->addTab(view, exhibit.tab);
        if (exhibit.key == "heatmap")
            connect(view, &FigureView::picked, this,
                    [this](int row) { choose(report::placeOfMappedRow(*results_, row)); });
    }
}

void ResultsPage::chooseByRow(const OutputGrid* grid) {
    connect(grid, &Grid::pressed, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(grid, &Grid::activated, this, [this](const QModelIndex& index) { explain(index.row()); });
}

bool ResultsPage::isStale() const {
    return session_.networkState() == model::NetworkState::Stale;
}

report::Figure ResultsPage::marked(report::Figure figure) const {
    if (isStale())
        figure.title = Tr::tr("Out of date: %1").arg(figure.title);
    return figure;
}

io::OutputTable ResultsPage::marked(io::OutputTable table) const {
    for (QString& heading : table.headings)
        heading = isStale() ? Tr::tr("Out of date: %1").arg(heading) : heading;
    return table;
}

void ResultsPage::refresh() {
    const int chosen = results_ ? results_->ranking[place_] : -1;
    const bool isRanked = isOnlyRanked(session_.study());
    results_ = !isRanked && session_.results() && !session_.results()->objects.empty() ? session_.results()
                                                                                       : nullptr;
    closeness_->setVisible(isRanked);
    if (isRanked)
        showCloseness();
    showBanner();
    export_->setEnabled(isRanked || (results_ && !isStale()));
    objects_->parentWidget()->setVisible(results_ != nullptr);
    tabs_->setVisible(results_ != nullptr);
    overall_->setVisible(results_ != nullptr);
    hint_->setVisible(!results_ && !isRanked);
    hint_->setText(session_.study().objects.isEmpty()
                       ? Tr::tr("Enter some objects to see their grades here.")
                       : Tr::tr("The grades appear here once the network is trained."));
    if (!results_)
        return;
    const auto found = std::ranges::find(results_->ranking, chosen);
    place_ = found == results_->ranking.end() ? 0 : static_cast<int>(found - results_->ranking.begin());
    table_->setTable(marked(report::resultsTable(results_)),
                     OutputModel::byGradeName(report::bandsOf(results_->study, results_->scheme.scale),
                                              results_->periods.areSeveral() ? 4 : 3));
    tabs_->setTabVisible(Trend, results_->periods.areSeveral());
    overall_->setResults(*results_, isStale());
    const bool hasPlan = report::hasPlan(*results_);
    for (const Tab tab : {Plan, Deviations})
        tabs_->setTabVisible(tab, hasPlan);
    for (const auto& [tab, exhibit] : exhibits_.asKeyValueRange())
        tabs_->setTabVisible(tab, !exhibit.hasTab || exhibit.hasTab(*results_));
    showTab();
}

void ResultsPage::exportShown() {
    auto* shown = dynamic_cast<OutputGrid*>(tabs_->currentWidget());
    if (!results_)
        closeness_->exportToFile();
    else if (tabs_->currentIndex() == Plan || tabs_->currentIndex() == Deviations)
        exportTable(this, plan_->accessibleName(), report::planTable(results_));
    else
        (shown ? shown : table_)->exportToFile();
}

void ResultsPage::showBanner() {
    banner_->setVisible(session_.networkState() != model::NetworkState::Current);
    train_->setEnabled(session_.canStart());
    const bool isRanked = isOnlyRanked(session_.study());
    train_->setVisible(!isRanked);
    notice_->setText(
        !isRanked ? session_.advice()
                  : Tr::tr("There are no standards, so the objects are ranked by TOPSIS and get no grades. "
                           "For grades and a report, derive standards on the Standards step.") +
                        u' ' + report::relativeSentence());
}

void ResultsPage::showCloseness() {
    drawing_.start(
        this,
        [study = session_.study(), scheme = session_.scheme()](const std::stop_token&) {
            return rankByCloseness(study, scheme);
        },
        [this, study = session_.study()](const auto& ranking) {
            if (ranking)
                closeness_->setTable(report::closenessTable(study, *ranking));
            else
                closeness_->setHint(io::located(report::describe(study, ranking.error().front().place),
                                                ranking.error().front().message));
        });
}

void ResultsPage::draw(const auto& compose, const auto& deliver) {
    drawing_.start(
        this, [results = results_, compose](const std::stop_token& stop) { return compose(results, stop); },
        [this, deliver](const auto& made) { deliver(this->marked(made)); });
}

void ResultsPage::showTab() {
    if (!results_)
        return;
    drawing_.drop();
    const int tab = tabs_->currentIndex();
    if (tab == Ranking)
        ranking_->setFigure(marked(report::rankingChart(*results_)));
    else if (tab == Trend)
        draw([](const auto& results, const auto&) { return report::trendChart(*results); },
             [this](const report::Figure& figure) { trend_->setFigure(figure); });
    else if (exhibits_.contains(tab))
        showExhibit(exhibits_[tab]);
    showChosen();
}

void ResultsPage::showExhibit(const report::Exhibit& exhibit) {
    const QString lack = exhibit.whyNot(*results_);
    if (auto* view = qobject_cast<FigureView*>(tabs_->currentWidget())) {
        if (!lack.isEmpty())
            view->setHint(lack);
        else
            draw([make = std::get<report::Exhibit::Chart>(exhibit.make)](
                     const auto& results, const auto&) { return make(*results); },
                 [view](const report::Figure& figure) { view->setFigure(figure); });
        return;
    }
    auto* grid = static_cast<OutputGrid*>(tabs_->currentWidget());
    grid->setHint(lack.isEmpty() ? Tr::tr("Working it out…") : lack);
    if (lack.isEmpty())
        draw(std::get<report::Exhibit::Table>(exhibit.make),
             [grid, key = exhibit.key, results = results_](const io::OutputTable& table) {
                 grid->setTable(table, colouringOf(key, *results, table));
             });
}

void ResultsPage::showChosen() {
    const int index = results_->ranking[place_];
    const model::ObjectResult& result = results_->objects[index];
    listObjects();
    if (tabs_->currentIndex() == Explanation)
        explanation_->setObject(results_, index);
    if (tabs_->currentIndex() == Plan)
        plan_->setObject(*results_, result);
    if (tabs_->currentIndex() == Deviations)
        showDeviations(result);
    if (tabs_->currentIndex() == Trend)
        ownTrend_->setFigure(marked(report::trendChart(*results_, result)));
    if (tabs_->currentIndex() != Ranking)
        return;
    ranking_->select(results_->period(result) == results_->periods.latest() ? place_ : -1);
    radar_->setFigure(marked(report::radarChart(*results_, result)));
    holding_.start(
        this,
        [results = results_, index](const std::stop_token&) {
            const model::ObjectResult& own = results->objects[index];
            return (QStringList{report::heldBack(*results, model::explain(*results, own))} +
                    report::remarks(*results, own))
                .join(u' ')
                .trimmed();
        },
        [this](const QString& text) { summary_->setText(text); });
}

void ResultsPage::showDeviations(const model::ObjectResult& result) {
    const report::Figure figure =
        report::planChart(results_->name(result), results_->study, report::planOf(*results_, result));
    if (std::get<report::Bars>(figure.content).names.isEmpty())
        deviations_->setHint(Tr::tr("There are no planned or earlier figures to compare this row with."));
    else
        deviations_->setFigure(marked(figure));
}

// A list of a million names helps nobody, so it holds those around the chosen one.
void ResultsPage::listObjects() {
    constexpr int reach = 100;
    objects_->clear();
    for (int place = std::max(0, place_ - reach);
         place < std::min<qsizetype>(place_ + reach, std::ssize(results_->ranking)); ++place)
        objects_->addItem(results_->name(results_->objects[results_->ranking[place]]), place);
    objects_->setCurrentIndex(objects_->findData(place_));
}

// A chart may still be that of earlier results, which had more objects.
void ResultsPage::choose(int place) {
    if (place >= std::ssize(results_->ranking))
        return;
    place_ = place;
    showChosen();
}

void ResultsPage::explain(int place) {
    place_ = std::min(place, static_cast<int>(results_->ranking.size()) - 1);
    tabs_->setCurrentIndex(Explanation);
}

StepStatus ResultsPage::status() const {
    const std::shared_ptr<const model::Results>& results = session_.results();
    if (isOnlyRanked(session_.study()))
        return {State::Done, Tr::tr("Ranked only")};
    if (isStale())
        return {State::Stale, Tr::tr("Out of date")};
    if (!results || results->objects.empty())
        return {State::Waiting, Tr::tr("None yet")};
    if (session_.networkState() == model::NetworkState::Unfinished)
        return {State::Stale, Tr::tr("Unfinished")};
    const auto graded = std::ranges::count_if(results->objects, [&](const auto& result) {
        return result.verdict && results->period(result) == results->periods.latest();
    });
    return {State::Done, Tr::tr("%L1 graded").arg(graded)};
}

QList<model::Problem> ResultsPage::problems() const {
    return isOnlyRanked(session_.study()) ? QList<model::Problem>() : GradingPage::problems();
}

} // namespace ui
