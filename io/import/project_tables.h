#pragma once

#include "io/table/write_table.h"
#include "model/project.h"

// A project's own tables, in the form that imports again. Without data they are blanks to fill in.
namespace io {

OutputTable standardsTable(const model::Project& project);
OutputTable objectsTable(const model::Project& project);
OutputTable precedentsTable(const model::Project& project);

// `氨氮 (mg/L)`
QString nameWithUnit(const model::Indicator& indicator);

} // namespace io
