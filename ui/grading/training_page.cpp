#include "ui/grading/training_page.h"

#include "model/settings/grading_settings.h"
#include "model/tr.h"
#include "report/grading/charts.h"
#include "report/grading/judgement.h"
#include "report/grading/tables.h"
#include "ui/widgets/settings_form.h"

#include <QProgressBar>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>

namespace ui {
namespace {

using State = StepStatus::State;

QString methodText(const GradingSession& session) {
    if (const model::CrossCheck* check = model::statedCheck(session.study().options.method))
        return Tr::tr("The grades and the report follow this method, and no network: %1.")
                   .arg(check->words({}).name) +
               (check->isRelative ? u' ' + report::relativeSentence() : QString());
    if (usesPrecedents(session.study(), session.scheme()))
        return Tr::tr(
            "The monotone BP network learns your standards and precedents, and cross-validation settles how "
            "much the weights still count. Improving an indicator never worsens a level.");
    if (session.study().options.method == fuzzy::Method::Stable)
        return Tr::tr("The monotone BP network learns your standards and weights. Improving an indicator "
                      "never worsens a level, and the seed does not matter.");
    return Tr::tr("The classic fuzzy BP network is for reproducing papers. It ignores the weights, and its "
                  "grades can depend on the seed, so their spread over 10 seeds is shown.");
}

QWidget* foldedAway(const QString& name, QWidget* content) {
    auto* toggle = new QToolButton;
    toggle->setText(name);
    toggle->setCheckable(true);
    toggle->setProperty("look", "fold");
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto fold = [toggle, content](bool isOpen) {
        toggle->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        content->setVisible(isOpen);
    };
    QObject::connect(toggle, &QToolButton::toggled, content, fold);
    QFrame* folded = frame(column({toggle, content}));
    fold(false);
    return folded;
}

} // namespace

TrainingPage::TrainingPage(GradingSession& session)
    : GradingPage(session, Tr::tr("Training"),
                  Tr::tr("The BP network learns samples interpolated between your standards.")),
      train_(button(
          {}, [this] { session_.isRunning() ? session_.stop() : session_.train(); }, "large")),
      progress_(new QProgressBar), outcome_(paragraph()), method_(paragraph({}, "muted")),
      tabs_(new QTabWidget), errors_(new FigureView(Tr::tr("Training error"))),
      network_(new FigureView(Tr::tr("Network"))), samples_(new OutputModel) {
    addNextButton();
    setFocusProxy(train_);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);

    QVBoxLayout* controls = column(
        {train_, progress_, outcome_, method_,
         foldedAway(Tr::tr("Method and settings"),
                    new SettingsForm(session, model::settingsOf<fuzzy::MethodOptions>(),
                                     [](auto& project) -> auto& { return project.grading().options; })),
         nullptr});
    controls->setContentsMargins(16, 16, 16, 16);
    controls->setSpacing(12);
    auto* panel = new QScrollArea;
    panel->setProperty("look", "card");
    panel->setWidget(frame(controls, "plain"));
    panel->setWidgetResizable(true);
    panel->setFixedWidth(20 * fontMetrics().height());

    auto* samples = new Grid(samples_, Tr::tr("Samples"));
    samples->setPlaceholder(Tr::tr("This appears once the standards have no problems."));
    tabs_->addTab(errors_, Tr::tr("Training error"));
    tabs_->addTab(samples, Tr::tr("Samples"));
    tabs_->addTab(network_, Tr::tr("Network"));
    addToBody(frame(row({panel, tabs_})), 1);

    connect(&session, &GradingSession::progressed, this, &TrainingPage::showProgress);
    connect(&session, &GradingSession::progressed, this, &Page::statusChanged);
    connect(tabs_, &QTabWidget::currentChanged, this, &TrainingPage::refresh);
}

void TrainingPage::refresh() {
    const model::GradingStudy& study = session_.study();
    const model::Scheme& scheme = session_.scheme();
    method_->setText(methodText(session_));
    tabs_->setEnabled(isNetwork(study.options.method));
    const bool showsSamples = scheme.isReady() && qobject_cast<Grid*>(tabs_->currentWidget());
    samples_->show(showsSamples ? report::samplesTable(study, scheme, true) : io::OutputTable{});
    if (!isNetwork(study.options.method))
        network_->setHint(Tr::tr("The stated method has no network."));
    else if (scheme.isReady())
        network_->setFigure(report::networkChart(study, scheme, session_.trained().network));
    else
        network_->setHint(Tr::tr("This appears once the standards have no problems."));
    showProgress();
}

void TrainingPage::showProgress() {
    const model::GradingStudy& study = session_.study();
    const GradingSession::RunState& progress = session_.progress();
    train_->setText(session_.isRunning() ? Tr::tr("Stop") : Tr::tr("Train"));
    train_->setEnabled(session_.isRunning() || session_.canStart());
    progress_->setVisible(session_.isRunning());
    progress_->setRange(0, progress.total);
    progress_->setValue(progress.done);
    outcome_->setText(session_.advice());

    const double goal = usesPrecedents(study, session_.scheme()) ? 0 : trainingOptions(study.options).goalMse;
    if (!isNetwork(study.options.method))
        errors_->setHint(Tr::tr("The stated method has no network."));
    else if (session_.isRunning())
        errors_->setFigure(report::errorChart(progress.history, goal));
    else if (session_.trained().network && canGrade(session_.networkState()))
        errors_->setFigure(
            report::errorChart(session_.trained().network->ensemble.front().summary.history, goal));
    else
        errors_->setHint(Tr::tr("Press Train to watch the error fall."));
}

StepStatus TrainingPage::status() const {
    if (session_.isRunning())
        return {State::Waiting, Tr::tr("Training…")};
    if (!isNetwork(session_.study().options.method))
        return {State::Done, Tr::tr("Not needed")};
    switch (session_.networkState()) {
    case model::NetworkState::Stale: return {State::Stale, Tr::tr("Out of date")};
    case model::NetworkState::Unfinished: return {State::Stale, Tr::tr("Unfinished")};
    case model::NetworkState::Current: return {State::Done, Tr::tr("Trained")};
    case model::NetworkState::None: break;
    }
    return {State::Waiting, Tr::tr("Not trained")};
}

} // namespace ui
