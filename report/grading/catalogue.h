#pragma once

#include "io/table/write_table.h"
#include "model/grading/grading.h"
#include "report/figure/figure.h"

#include <variant>

// The tables and charts of a graded study. `grade --show`, `chart --kind`, the export of all figures and the
// plain tabs of the Results step are made from this one list.
namespace report {

struct Exhibit {
    using Results = model::Results;
    using Table = io::OutputTable (*)(const std::shared_ptr<const Results>&, const std::stop_token&);
    using Chart = Figure (*)(const Results&);
    using IndicatorChart = Figure (*)(const Results&, int indicator);
    struct ObjectChart {
        Figure (*make)(const Results&, const model::ObjectResult&) = nullptr;
        bool (*suits)(const Results&, const model::ObjectResult&) = nullptr; // null if it suits every object
    };

    QString key; // as the command line spells it; a table and charts may share one
    QString title;
    std::variant<Table, Chart, IndicatorChart, ObjectChart> make;
    QString (*lack)(const Results&) = nullptr; // why a study has none, or nothing; null if all have one
    QString tab;                               // its name, if it is a tab by itself
    bool (*hasTab)(const Results&) = nullptr;  // null if the tab is always there
    QString item;                              // tells apart charts of the whole study that share a key

    QString whyNot(const Results& results) const { return lack ? lack(results) : QString(); }
};

// The main table is the first of the tables, and the main chart the first of the charts.
QList<Exhibit> exhibits();

} // namespace report
