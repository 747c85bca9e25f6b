#pragma once

#include "io/import/layout.h"
#include "model/problem.h"

namespace io {

// A project with a table read into it. Faults within cells are the project's to find; locate() names them.
struct Import {
    model::Project project;
    Layout layout;
    QList<int> rows;          // of the sheet: one for each indicator, or each object
    QList<int> withoutColumn; // indicators in the study for which an objects table has no values
    QStringList notices;      // what was left out

    // Those under an unknown heading that hold numbers, non-detects, votes or ratings.
    QList<int> unmatchedColumns() const;
    // The place's cell in the table, if it came from there.
    std::optional<QString> locate(const model::Place& place) const;
};

// Replaces the project's indicators, its objects or its precedents. All else follows the names,
// and values that are left without one become notes.
Result<Import> importTable(const Layout& layout, const model::Project& project);

// Reads a table of standards' shape whose cells are one object's shares of votes. Indicators that the
// project lacks are added as ratings.
Result<Import> importShares(const Layout& layout, const model::Project& project, const QString& objectName);

// Takes those of the indicators that have no values out of the study, and returns their names.
QStringList markUnmeasured(model::Project& project, const QList<int>& indicators);

} // namespace io
