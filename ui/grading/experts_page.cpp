#include "ui/grading/experts_page.h"

#include "model/text/typed.h"
#include "model/tr.h"
#include "report/grading/judgement.h"
#include "report/grading/panel.h"
#include "ui/grading/score_grids.h"
#include "ui/grading/widgets/choice.h"
#include "ui/grading/widgets/panel_actions.h"
#include "ui/grading/widgets/sheets_dialog.h"
#include "ui/widgets/keys.h"

#include <QListWidget>
#include <QTabWidget>

namespace ui {

using model::GradingStudy;

ExpertsPage::ExpertsPage(GradingSession& session)
    : GradingPage(
          session, Tr::tr("Experts"),
          Tr::tr("For indicators that a panel judges. Send out blank sheets and import them filled, or type "
                 "the scores here: "
                 "numbers, ratings such as B, scores out of 100, or votes such as 3; 4; 0; 0; 0.")),
      experts_(new QListWidget),
      remove_(button(Tr::tr("Remove"),
                     [this] {
                         session_.edit(Tr::tr("Remove an expert"), [&](GradingStudy& study) {
                             removeExpert(study, experts_->currentRow());
                         });
                     })),
      tabs_(new QTabWidget), all_(new EditGrid(allScoresModel(session, this), Tr::tr("All experts"))),
      scores_(ownScoresModel(
          session, [this] { return experts_->currentRow(); }, this)),
      grid_(new EditGrid(scores_, Tr::tr("Chosen expert"))),
      concordance_(new OutputGrid(Tr::tr("Kendall's W"))),
      stances_(new OutputGrid(Tr::tr("Who stands apart"))), cards_(new FigureView(Tr::tr("Profile cards"))),
      judges_(new OutputGrid(Tr::tr("Each expert's answers to the profile cards"))),
      summary_(paragraph({}, "explanation")) {
    addButton(captioned(choiceBox(session, Tr::tr("Pool scores by"), model::Pooling::TrimmedMean,
                                  report::describe, [](auto& study) -> auto& { return study.pooling; })));
    addButton(button(Tr::tr("Blank sheets…"), [this] { SheetsDialog(this, session_, true).exec(); }));
    addButton(withImportKey(button(Tr::tr("Import sheets…"), [this] { importSheets(this, session_); })));
    addNextButton();
    setFocusProxy(all_);

    experts_->setAccessibleName(Tr::tr("Experts"));
    experts_->setProperty("look", "roomy");
    QPushButton* add = button(Tr::tr("Add…"), [this] {
        if (const std::optional<int> expert = addExpert(this, session_))
            experts_->setCurrentRow(*expert);
    });
    QFrame* side = frame(column({experts_, frame(row({add, remove_}))}));
    side->setFixedWidth(12 * fontMetrics().height());
    grid_->pinNames();
    for (EditGrid* grid : {all_, grid_})
        grid->setPlaceholder(
            Tr::tr("This step is optional. With objects and experts, each expert's scores appear here."));
    for (Grid* grid : std::initializer_list<Grid*>{all_, grid_, concordance_, stances_})
        tabs_->addTab(grid, grid->accessibleName());
    tabs_->addTab(split(Qt::Vertical, cards_, 70, judges_, 30), cards_->accessibleName());
    addToBody(frame(row({side, tabs_})), 1);
    addToBody(summary_);

    connect(experts_, &QListWidget::currentRowChanged, scores_, &EditModel::refresh);
    connect(experts_, &QListWidget::itemClicked, this, [this] { tabs_->setCurrentWidget(grid_); });
    // Renaming rebuilds the list, which must wait until the edited item is no longer in use.
    connect(experts_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        later(this, [this, expert = experts_->row(item), name = item->text()] { rename(expert, name); });
    });
}

void ExpertsPage::rename(int expert, const QString& name) {
    session_.edit(Tr::tr("Typing"), [&](GradingStudy& study) {
        const QString key = model::nameKey(name);
        const auto bearer =
            std::ranges::find(study.experts, key, [](const auto& each) { return model::nameKey(each.name); });
        if (!key.isEmpty() && (bearer == study.experts.end() || bearer == study.experts.begin() + expert))
            study.experts[expert].name = model::tidied(name);
    });
    listExperts(); // in case the name was refused
}

void ExpertsPage::listExperts() {
    const GradingStudy& study = session_.study();
    const QSignalBlocker blocker(experts_);
    const int chosen = experts_->currentRow();
    experts_->clear();
    for (const model::Expert& expert : study.experts) {
        auto* item = new QListWidgetItem(expert.name, experts_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    experts_->setCurrentRow(std::min(std::max(chosen, 0), study.expertCount() - 1));
    remove_->setEnabled(study.expertCount() > 0);
}

void ExpertsPage::refresh() {
    listExperts();
    const GradingStudy& study = session_.study();
    comparing_.start(
        this,
        [study, scheme = session_.scheme()](const std::stop_token&) {
            return std::pair(panelAgreement(study, scheme), reviewCards(study, scheme));
        },
        [this, study](const auto& found) {
            const auto& [agreement, cards] = found;
            judges_->setTable(cards ? report::judgesTable(study, *cards) : io::OutputTable());
            if (cards && !cards->criteria.empty())
                cards_->setFigure(report::cardsChart(*cards));
            else
                cards_->setHint(Tr::tr("Add profile cards to the blank sheets. Once they are answered and "
                                       "imported, this shows how the panel judges."));
            concordance_->setTable(report::concordanceTable(study, agreement));
            stances_->setTable(report::stancesTable(study, agreement));
            summary_->setText(
                (report::summary(study, agreement) + (cards ? report::summary(study, *cards) : QStringList()))
                    .join(u' '));
            summary_->setVisible(!summary_->text().isEmpty());
        });
}

StepStatus ExpertsPage::status() const {
    const GradingStudy& study = session_.study();
    int scoring = 0;
    for (int expert = 0; expert < study.expertCount(); ++expert)
        scoring += !study.experts[expert].cards.isEmpty() ||
                           std::ranges::any_of(study.indicators,
                                               [&](const model::Indicator& each) {
                                                   return !each.scores.value(expert).areBlank();
                                               })
                       ? 1
                       : 0;
    return scoring == 0 ? optionalStatus() : statusOf(scoring, Tr::tr("%n expert(s)", nullptr, scoring));
}

QList<model::Problem> ExpertsPage::problems() const {
    return problemsIn({model::Place::Field::Score});
}

void ExpertsPage::jumpTo(const model::Place& place) {
    experts_->setCurrentRow(place.expert);
    tabs_->setCurrentWidget(grid_);
    grid_->jumpTo(place);
}

} // namespace ui
