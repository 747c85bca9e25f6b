#pragma once

#include "report/compose/subject.h"
#include "report/document/blocks.h"

#include <functional>

// Every chart and table that a study has: to pick from, to place in a report, and for exporting all charts.
namespace report {

struct Chart {
    QString kind;  // as the command line spells it
    QString title; // of its kind
    QString item;  // the object, indicator or column that it is of, if any
    std::function<Figure()> figure;
    QString period; // of the object, if there are several
};

// The study's main chart is the first. Objects come in the order of the ranking. The subject must outlive
// them.
QList<Chart> chartsOf(const Subject& subject, int mostObjects);

struct ListedTable {
    QString kind;
    QString title;
    QString item;
    std::function<Table()> table;
};

QList<ListedTable> tablesOf(const Subject& subject, int mostObjects);

// "Radar chart: Site 3"
QString titleOf(const QString& title, const QString& item);

} // namespace report
