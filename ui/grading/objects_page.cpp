#include "ui/grading/objects_page.h"

#include "io/import/import.h"
#include "model/grading/measurement.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"
#include "report/colours.h"
#include "report/grading/tables.h"
#include "ui/grading/study_grids.h"
#include "ui/widgets/dialogs.h"

#include <QDate>
#include <QTabWidget>

namespace ui {
namespace {

QList<int> emptyIndicators(const model::GradingStudy& study) {
    QList<int> found;
    for (int index = 0; index < study.indicatorCount(); ++index) {
        if (const model::Indicator& indicator = study.indicators[index];
            isStudied(indicator) && indicator.values.areBlank())
            found << index;
    }
    return found;
}

} // namespace

ObjectsPage::ObjectsPage(GradingSession& session)
    : GradingPage(
          session, Tr::tr("Objects"),
          Tr::tr(
              "A row for each site or project, with its measured values. Each cell is tinted by its grade. "
              "Leave a cell blank if its value is missing.")),
      tabs_(new QTabWidget), leaveOut_(addTools()),
      grid_(addTableEditing(objectsModel(session, this), io::Content::Objects)),
      memberships_(new OutputModel), levels_(new OutputModel) {
    grid_->setPlaceholder(
        Tr::tr("Type the first object in the row above, paste a table from Excel or Word, or import one."));
    const auto addTab = [&](Grid* grid, const QString& name) {
        grid->pinNames();
        tabs_->addTab(grid, name);
    };
    addTab(grid_, Tr::tr("Values"));
    addTab(new Grid(memberships_, Tr::tr("Membership matrix T")), Tr::tr("Membership matrix T"));
    addTab(new Grid(levels_, Tr::tr("Indicator levels")), Tr::tr("Indicator levels"));
    addToBody(tabs_, 1);
}

QPushButton* ObjectsPage::addTools() {
    QPushButton* leaveOut = button(Tr::tr("Leave out empty indicators"), [this] {
        session_.edit(Tr::tr("Leave out empty indicators"),
                      [](model::GradingStudy& study) { io::markUnmeasured(study, emptyIndicators(study)); });
    });
    leaveOut->setToolTip(Tr::tr("Marks the indicators that have no value as not measured."));
    addButton(leaveOut);
    addButton(button(Tr::tr("Add a period…"), [this] { addPeriod(); }));
    return leaveOut;
}

void ObjectsPage::addPeriod() {
    const QString title = Tr::tr("Add a period");
    const bool needsFirst = !session_.study().periods && session_.study().objectCount() > 0;
    const QString first = needsFirst ? askText(this, title, Tr::tr("Which period are the present values of?"),
                                               QString::number(QDate::currentDate().year()))
                                     : QString();
    if (needsFirst && first.isEmpty())
        return;
    const QString added =
        askText(this, title, Tr::tr("Name the new period, such as Before, Planned or a year:"));
    if (added.isEmpty())
        return;
    session_.edit(title, [&](model::GradingStudy& study) {
        if (!study.periods)
            study.periods.emplace(study.objectCount(), first);
        model::addPeriod(study, added);
    });
    jumpTo({.field = model::Place::Field::ObjectName, .object = session_.study().objectCount() - 1});
}

void ObjectsPage::refresh() {
    const model::GradingStudy& study = session_.pooled();
    const qsizetype empty = emptyIndicators(study).size();
    leaveOut_->setVisible(empty > 0 && empty < std::ranges::count_if(study.indicators, model::isStudied));
    const model::Scheme& scheme = session_.scheme();
    const auto byGrade = [study, rules = scheme.rules, references = gradingReferences(study),
                          colours = report::bandsOf(study, scheme.scale).colours](
                             int row, int column, const io::OutputCell& /*cell*/) {
        if (column == 0)
            return QColor();
        const model::Indicator& indicator = study.indicators[column - 1];
        const auto reading =
            readingOf(rules[column - 1], indicator.values[row], references.of(indicator, row));
        return reading ? colours[reading->grade - 1] : QColor();
    };
    memberships_->show(report::readingsTable(study, scheme, &fuzzy::Reading::membership), byGrade);
    levels_->show(report::readingsTable(study, scheme, &fuzzy::Reading::level), byGrade);
}

StepStatus ObjectsPage::status() const {
    const int count = session_.study().objectCount();
    return statusOf(count, describeObjects(session_.study()));
}

QList<model::Problem> ObjectsPage::problems() const {
    return problemsIn(
        {model::Place::Field::Study, model::Place::Field::ObjectName, model::Place::Field::Value});
}

void ObjectsPage::jumpTo(const model::Place& place) {
    tabs_->setCurrentWidget(grid_);
    grid_->jumpTo(place);
}

} // namespace ui
