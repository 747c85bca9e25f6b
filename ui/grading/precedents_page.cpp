#include "ui/grading/precedents_page.h"

#include "model/tr.h"
#include "report/colours.h"
#include "report/grading/precedents.h"
#include "ui/grading/study_grids.h"

#include <QTabWidget>

namespace ui {

PrecedentsPage::PrecedentsPage(GradingSession& session)
    : GradingPage(
          session, Tr::tr("Precedents"),
          Tr::tr("Objects whose grade is known, such as past verdicts. From them the network learns which "
                 "indicators matter, and how far one bad indicator drags an object down.")),
      tabs_(new QTabWidget), grid_(addTableEditing(precedentsModel(session, this), io::Content::Precedents)),
      network_(new FigureView(Tr::tr("Network, cross-validated"))),
      weighted_(new FigureView(Tr::tr("Weighted mean"))),
      influence_(new FigureView(Tr::tr("Learnt influences"))),
      grades_(new OutputGrid(Tr::tr("Grades and contradictions"))), summary_(paragraph()),
      train_(button(Tr::tr("Train"), [this] { session_.train(); }, "primary")) {
    grid_->pinNames();
    grid_->setPlaceholder(Tr::tr("This step is optional. Type, paste or import a table like that of the "
                                 "objects, with one more column for the known grade."));
    grades_->horizontalHeader()->setStretchLastSection(true);
    tabs_->addTab(grid_, Tr::tr("Values"));
    tabs_->addTab(split(Qt::Horizontal, network_, 50, weighted_, 50), Tr::tr("Agreement"));
    tabs_->addTab(influence_, influence_->accessibleName());
    tabs_->addTab(grades_, grades_->accessibleName());
    summary_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout* footer = row({summary_, train_});
    footer->setContentsMargins(10, 8, 8, 8);
    addToBody(tabs_, 1);
    addToBody(frame(footer, "card"));
    showReview({});
    connect(&session, &GradingSession::progressed, this, &PrecedentsPage::showTraining);
}

void PrecedentsPage::refresh() {
    showTraining();
    reviewing_.start(
        this,
        [study = session_.study(), scheme = session_.scheme(), network = session_.trained().network](
            const std::stop_token&) { return reviewPrecedents(study, scheme, network); },
        [this](const std::optional<model::PrecedentReview>& review) { showReview(review); });
}

void PrecedentsPage::showTraining() {
    train_->setVisible(session_.networkState() != model::NetworkState::Current);
    train_->setEnabled(session_.canStart());
    train_->setText(session_.isRunning() ? Tr::tr("Training…") : Tr::tr("Train"));
}

void PrecedentsPage::showReview(const std::optional<model::PrecedentReview>& review) {
    summary_->parentWidget()->setVisible(review.has_value());
    const QString hint = review
                             ? Tr::tr("This appears once the network has learnt the precedents.")
                             : Tr::tr("This appears once there are precedents, and nothing has a problem.");
    for (FigureView* view : {network_, weighted_, influence_})
        view->setHint(hint);
    grades_->setHint(hint);
    if (!review)
        return;
    summary_->setText(report::summary(*review).join(u' '));
    weighted_->setFigure(report::confusionChart(*review, false));
    grades_->setTable(report::precedentGradesTable(*review),
                      OutputModel::byGradeName(report::bandsOf(review->study, review->scheme.scale), 1));
    if (review->network) {
        network_->setFigure(report::confusionChart(*review, true));
        influence_->setFigure(report::influenceChart(*review));
    }
}

StepStatus PrecedentsPage::status() const {
    const int count = session_.study().precedentCount();
    return count == 0 ? optionalStatus() : statusOf(count, Tr::tr("%Ln precedent(s)", nullptr, count));
}

QList<model::Problem> PrecedentsPage::problems() const {
    return problemsIn({model::Place::Field::PrecedentValue, model::Place::Field::KnownGrade});
}

void PrecedentsPage::jumpTo(const model::Place& place) {
    tabs_->setCurrentWidget(grid_);
    grid_->jumpTo(place);
}

} // namespace ui
