#pragma once

#include "io/prediction/data_layout.h"
#include "io/table/read_table.h"
#include "io/table/write_table.h"
#include "model/prediction/fitted.h"

namespace io {

// A prediction study's table, and where it came from.
struct DataImport {
    DataLayout layout;
    model::prediction::Columns columns; // with roles guessed, but no target
    QList<int> sheetColumns;
    QStringList notices; // what was left out

    // The message, after the file, row and column that it is about.
    QString describe(const model::prediction::Fault& fault) const;
};

// Picks the sheet that has the wanted headings or, without any, some rows of numbers.
ReadOptions seekingData(const QStringList& wanted, ReadOptions options);

Result<DataImport> importData(const DataLayout& layout);
// From a file, whichever way round it is.
Result<DataImport> importData(const QString& path, const QStringList& wanted, const ReadOptions& options);

// The headings that rows to predict must have.
QStringList neededHeadings(const model::prediction::Fitted& fitted);
// Fails if a column is in another unit than the model's. Gives the columns the model's names for them.
Result<> matchInputs(DataImport& import, const model::prediction::Fitted& fitted);

// With the unit, if the name does not give it.
QString headingOf(const QString& name, const QString& unit);
OutputTable dataTable(const model::prediction::Columns& columns);

} // namespace io
