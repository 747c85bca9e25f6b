#include "ui/pages/objects_page.h"

#include "model/measurement.h"
#include "model/tr.h"
#include "report/colours.h"
#include "report/tables.h"
#include "ui/grid/project_grids.h"

#include <QTabWidget>

namespace ui {

ObjectsPage::ObjectsPage(Document& document)
    : Page(document, Tr::tr("Objects"),
           Tr::tr(
               "A row for each site or project, with its measured values. Each cell is tinted by its grade. "
               "Leave a cell blank if its value is missing.")),
      tabs_(new QTabWidget), grid_(addTableEditing(objectsModel(document, this), io::TableKind::Objects)),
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

void ObjectsPage::refresh() {
    const model::Project& project = document_.project();
    const model::Scheme& scheme = document_.scheme();
    const auto byGrade = [project, rules = scheme.rules,
                          colours = report::bandsOf(project, scheme.scale).colours](
                             int row, int column, const io::OutputCell& /*cell*/) {
        const auto reading = column > 0
                                 ? readingOf(rules[column - 1], project.indicators[column - 1].values[row])
                                 : std::nullopt;
        return reading ? colours[reading->grade - 1] : QColor();
    };
    memberships_->show(report::readingsTable(project, scheme, &fuzzy::Reading::membership), byGrade);
    levels_->show(report::readingsTable(project, scheme, &fuzzy::Reading::level), byGrade);
}

StepStatus ObjectsPage::status() const {
    const int count = document_.project().objectCount();
    return statusOf(count, Tr::tr("%Ln object(s)", nullptr, count));
}

QList<model::Problem> ObjectsPage::problems() const {
    return problemsIn({model::Place::Field::ObjectName, model::Place::Field::Value});
}

void ObjectsPage::jumpTo(const model::Place& place) {
    tabs_->setCurrentWidget(grid_);
    grid_->jumpTo(place);
}

} // namespace ui
