#include "ui/prediction/cells_model.h"

#include "io/prediction/import_data.h"
#include "model/prediction/estimates.h"
#include "model/tr.h"
#include "report/prediction/phrases.h"
#include "ui/appearance.h"
#include "ui/dialogs.h"

namespace ui::prediction {
namespace {

using model::Project;
using model::prediction::Column;
using model::prediction::edit;
using model::prediction::Role;
using model::prediction::Study;
using Sheet = model::prediction::Columns Study::*;

// The grid of new rows shows these, whether or not the study has them yet.
model::prediction::Columns shownNewColumns(const Project& project) {
    const model::prediction::Columns& stored = project.prediction->newRows;
    if (!project.fitted)
        return stored;
    const int label = columnsWith(stored, Role::Label).value(0, -1);
    model::prediction::Columns columns{{label < 0 ? Tr::tr("Row name") : stored[label].name, Role::Label}};
    const QList<int> needed = neededVariables(*project.fitted);
    for (const int index : needed)
        columns.append({.name = project.fitted->coding.variables[index].name,
                        .unit = project.fitted->coding.variables[index].unit});
    return columns;
}

void addMissingNewColumns(Project& project) {
    model::prediction::Columns& stored = edit(project).newRows;
    for (Column& column : shownNewColumns(project)) {
        column.cells.resize(rowCount(stored));
        if (findColumn(stored, column.name) < 0)
            stored << column;
    }
}

GridRows rowsOf(const Project& current, Sheet sheet) {
    const auto count = [sheet](const Project& project) { return rowCount(*project.prediction.*sheet); };
    if (current.regions)
        return {model::limits::objects, count};
    const auto forEach = [sheet](Project& project, const auto& change) {
        if (sheet == &Study::newRows)
            addMissingNewColumns(project);
        for (Column& column : edit(project).*sheet)
            change(column.cells);
    };
    return {model::limits::objects, count,
            [forEach](Project& project, int at, int rows) {
                forEach(project, [&](QStringList& cells) { cells.insert(at, rows, QString()); });
            },
            [forEach](Project& project, int at, int rows) {
                forEach(project, [&](QStringList& cells) { cells.remove(at, rows); });
            },
            [forEach](Project& project, int one, int other) {
                forEach(project, [&](QStringList& cells) { cells.swapItemsAt(one, other); });
            }};
}

// `index` is −1 for a column of new rows that the study does not have yet.
GridColumn gridColumn(const Project& current, Sheet sheet, const Column& column, int index) {
    GridColumn shown{io::headingOf(column.name, column.unit),
                     column.role == Role::Label ? GridColumn::Kind::Text : GridColumn::Kind::Value};
    shown.get = [sheet, index](const Project& project, int row) {
        return (*project.prediction.*sheet).value(index).cells.value(row);
    };
    shown.place = [index](int row) {
        return model::Place{.field = model::Place::Field::DataCell, .indicator = index, .object = row};
    };
    if (!current.regions)
        shown.set = [sheet, index, name = column.name, get = shown.get](Project& project, int row,
                                                                        const QString& text) {
            if (index < 0 && findColumn(*project.prediction.*sheet, name) < 0)
                addMissingNewColumns(project);
            if (index >= 0 && get(project, row) == text)
                return;
            model::prediction::Columns& columns = edit(project).*sheet;
            columns[index < 0 ? findColumn(columns, name) : index].cells[row] = text;
        };
    return shown;
}

} // namespace

CellsModel* CellsModel::ofData(Document& document) {
    const auto columns = [](const Document& shown) {
        QList<GridColumn> list;
        for (const Column& column : shown.project().prediction->columns) {
            list << gridColumn(shown.project(), &Study::columns, column, static_cast<int>(list.size()));
            if (column.role != model::prediction::Role::Input)
                list.back().grade = [role = column.role](int) {
                    return std::pair(role == model::prediction::Role::Target ? colours().accent
                                                                             : colours().figure.muted,
                                     report::prediction::nameOf(role));
                };
        }
        return list;
    };
    return new CellsModel(document, rowsOf(document.project(), &Study::columns), columns, nullptr);
}

CellsModel* CellsModel::ofNewRows(Document& document) {
    const auto columns = [](const Document& shown) {
        QList<GridColumn> list;
        for (const Column& column : shownNewColumns(shown.project()))
            list << gridColumn(shown.project(), &Study::newRows, column,
                               findColumn(shown.project().prediction->newRows, column.name));
        return list;
    };
    return new CellsModel(document, rowsOf(document.project(), &Study::newRows), columns, nullptr);
}

void CellsModel::setProblems(const QList<model::Problem>& problems) {
    messages_.clear();
    for (const auto& [place, message] : problems) {
        if (const QModelIndex cell = place.object < 0 ? QModelIndex() : indexOf(place); cell.isValid())
            messages_[{cell.row(), cell.column()}] = message;
    }
    if (rowCount() > 0 && columnCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {ProblemRole});
}

QVariant CellsModel::data(const QModelIndex& index, int role) const {
    const QString message = messages_.value({index.row(), index.column()});
    if (message.isEmpty() || (role != ProblemRole && role != Qt::ToolTipRole))
        return EditModel::data(index, role);
    return role == ProblemRole ? message : asToolTip(message);
}

} // namespace ui::prediction
