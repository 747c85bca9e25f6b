#pragma once

#include "io/import/import.h"
#include "io/table/write_table.h"

// An expert's sheet of profile cards.
namespace io {

OutputTable cardsTable(const model::GradingStudy& study, const QList<model::Card>& cards);

// Takes such sheets out of the sources, and drops a source that has no others.
QList<Sheet> takeCardSheets(QList<Source>& sources);

// They replace the cards that their expert answered before.
Result<> readCards(Import& import, const QList<Sheet>& sheets);

} // namespace io
