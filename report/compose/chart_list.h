#pragma once

#include "report/compose/subject.h"
#include "report/figure/figure.h"

#include <functional>

// Every chart that a study has, for the command line to pick from and for exporting them all.
namespace report {

struct Chart {
    QString kind; // as the command line spells it
    QString item; // the object, indicator or column that it is of, if any
    std::function<Figure()> figure;
    QString period; // of the object, if there are several
};

// The study's main chart is the first. Objects come in the order of the ranking. The subject must outlive
// them.
QList<Chart> chartsOf(const Subject& subject, int mostObjects);

} // namespace report
