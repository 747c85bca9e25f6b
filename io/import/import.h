#pragma once

#include "io/import/corrections.h"
#include "io/table/read_table.h"
#include "model/prediction/study.h"
#include "model/problem.h"
#include "model/project.h"

// The one way in for tables, from files and from the clipboard:
// Source (sheets of cells) → Layout (a guess for each table, corrected by the user) → Import.
namespace io {

struct Source {
    QList<Sheet> sheets;
    Content wanted = Content::Study;
    bool hasCards = false; // so that its other sheets may be blank
};

ReadResult<Source> readSource(const QString& path, Content wanted, const ReadOptions& options = {});
Result<Source> sourceOf(const Table& table, Content wanted);

struct Import {
    // Where a column of a table went. Each list has one entry for all the rows, or one for each.
    struct Origin {
        int table = 0;
        int column = 0;
        model::Place::Field field{};
        QList<int> indicators, objects, experts;
        int grade = 0;
    };

    QList<Layout> tables; // all that were found, whether they were read or not
    QStringList notices;  // what was left out, converted or assumed
    QList<Question> questions;
    QString failure;
    bool omitsHidden = false; // rows, columns, sheets or struck-through cells

    // Faults within cells are the project's to find; locate() names them.
    model::GradingStudy study;
    QString title;                // that a whole workbook gives itself
    QList<int> withoutValues;     // indicators in the study, if objects were read
    QList<int> withoutPrecedents; // the same for precedents
    // Of a prediction study, with roles guessed but no target.
    model::prediction::Columns columns;
    QList<Origin> origins;

    bool isComplete() const;
    // The first table that holds this.
    const Layout* tableOf(Content content) const;
    // The place's cell, if it came from one.
    std::optional<QString> locate(const model::Place& place) const;
};

// Standards replace the project's indicators, values its objects, and precedents its precedents. All else
// follows the names. An expert's scores, comparisons and cards replace what that expert gave before.
Import importStudy(QList<Source> sources, const model::GradingStudy& study,
                   const Corrections& corrections = {});

// For a prediction study. `wanted` are names that the headings should include.
Import importData(const Source& source, const QStringList& wanted, const Corrections& corrections = {});

// For the files that come with the program, which are sound.
model::Project importBundled(const QList<std::pair<QString, Content>>& files);

// Takes those of the indicators that have no values out of the study.
void markUnmeasured(model::GradingStudy& study, const QList<int>& indicators);

} // namespace io
