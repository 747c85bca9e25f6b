#pragma once

#include "ui/grid/edit_model.h"

// Columns that several grids have.
namespace ui {

// `cell(project, row)` gives a reference to the text, of a const or a mutable project.
GridColumn cellColumn(const QString& heading, GridColumn::Kind kind, auto cell,
                      std::function<model::Place(int)> place = {}) {
    return {heading, kind, [cell](const model::Project& project, int row) { return cell(project, row); },
            [cell](model::Project& project, int row, const QString& text) { cell(project, row) = text; },
            std::move(place)};
}

// A cell of each indicator.
GridColumn fieldColumn(const QString& heading, QString model::Indicator::* member,
                       std::optional<model::Place::Field> field = {},
                       GridColumn::Kind kind = GridColumn::Kind::Text);
// A computed share for each indicator; none while `shares` is empty.
GridColumn shareColumn(const QString& heading, const std::vector<double>& shares);

// Tints each cell of a column by the grade of `readingIn(row)`.
void tintByGrade(GridColumn& column, const Document& document,
                 const std::function<std::optional<fuzzy::Reading>(int)>& readingIn);

} // namespace ui
