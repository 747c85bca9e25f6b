#pragma once

#include "io/table/read_table.h"
#include "model/project.h"

namespace io {

struct PanelImport {
    model::Project project;
    QStringList experts; // whose sheets were read
    QStringList faults;  // scores that cannot be read, each with its cell; the project has them as they are
    QStringList notices;
    int scores = 0;
    int judgements = 0;
};

// Reads experts' scores and pairwise comparisons. An expert is named by a column, else by the sheet where a
// workbook has several of a kind, else by the file. What a sheet gives replaces what that expert gave before,
// and a score replaces the object's own value. Comparisons make AHP the basis of the weights.
Result<PanelImport> importPanel(const QStringList& paths, const model::Project& project,
                                const ReadOptions& options = {});

} // namespace io
