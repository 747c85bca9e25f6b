#include "ui/grading/standards_page.h"

#include "model/tr.h"
#include "report/grading/charts.h"
#include "report/grading/tables.h"
#include "ui/grading/study_grids.h"
#include "ui/grading/widgets/choice_delegate.h"
#include "ui/grading/widgets/derivation_dialog.h"

namespace ui {

using Field = model::Place::Field;

StandardsPage::StandardsPage(GradingSession& session)
    : GradingPage(
          session, Tr::tr("Standards"),
          Tr::tr(
              "For each grade write a range (80~90), a limit (≤0.5), a typical value (85) or a rating (A). "
              "Check the last column to see how each row was read.")),
      grades_(new GradeEditor(session)),
      grid_(addTableEditing(standardsModel(session, this), io::Content::Standards)),
      curve_(new FigureView(Tr::tr("Curve"))), matrix_(new OutputModel),
      gradedOn_(new ChoiceDelegate(gradedOnChoices(), this)) {
    grid_->setPlaceholder(Tr::tr(
        "Type the first indicator in the row above, paste a table from Excel or Word, or import one."));
    grid_->pinNames();
    auto* matrix = new Grid(matrix_, Tr::tr("Membership matrix R"));
    matrix->setPlaceholder(Tr::tr("R appears once the standards have no problems."));
    QFrame* captioned =
        frame(column({label(Tr::tr("Membership matrix R, with a column for each level"), "strong"), matrix}));

    addToBody(frame(row({grades_, button(Tr::tr("Derive standards…"),
                                         [this] { DerivationDialog(this, session_).exec(); })})));
    grades_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addToBody(split(Qt::Vertical, grid_, 55, split(Qt::Horizontal, curve_, 42, captioned, 58), 45), 1);
    connect(grid_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &StandardsPage::showCurve);
}

void StandardsPage::refresh() {
    const int columns = grid_->model()->columnCount();
    for (int column = 0; column < columns; ++column)
        grid_->setItemDelegateForColumn(column, column == columns - 2 ? gradedOn_ : nullptr);
    const model::Scheme& scheme = session_.scheme();
    matrix_->show(scheme.isReady() ? report::membershipTable(session_.study(), scheme) : io::OutputTable{});
    showCurve();
}

void StandardsPage::showCurve() {
    const model::Scheme& scheme = session_.scheme();
    const int row = std::max(0, grid_->currentIndex().row());
    if (const auto rule = row < std::ssize(scheme.rules) ? scheme.rules[row] : std::nullopt)
        curve_->setFigure(report::curveChart(session_.study(), row, *rule, scheme.scale));
    else
        curve_->setHint(Tr::tr("Select a complete row to see its curve from value to level."));
}

StepStatus StandardsPage::status() const {
    const model::GradingStudy& study = session_.study();
    if (!session_.scheme().isReady() && std::ranges::none_of(study.indicators, model::hasStandards))
        return {StepStatus::State::Waiting, Tr::tr("None yet")};
    return statusOf(study.gradeCount(), Tr::tr("%n grade(s)", nullptr, study.gradeCount()));
}

QList<model::Problem> StandardsPage::problems() const {
    return problemsIn({Field::Relation, Field::Standard, Field::GradeName, Field::BestEnd,
                       Field::PlainNumbers, Field::ScoreBounds});
}

void StandardsPage::jumpTo(const model::Place& place) {
    if (!grades_->jumpTo(place))
        grid_->jumpTo(place);
}

} // namespace ui
