#pragma once

#include "io/import/sheet.h"
#include "model/project.h"

namespace io {

struct SheetScore {
    QString expert; // empty unless the table has a column for it
    int object = 0;
    int indicator = 0;
    QString text;
    QString address;
};

// Reads a table of the objects' shape. A project without objects is given those that it names.
// Nothing if the sheet is no such table.
Result<std::optional<QList<SheetScore>>> readScores(const Sheet& sheet, model::Project& project);

} // namespace io
