#pragma once

#include "study.h"

namespace app {

// Where a grading study comes from: a project or a template to begin with, and the tables that go into it.
struct StudySources {
    QString project, templateName;
    QString standards, objects, shares, precedents;
    QStringList panel; // files, or folders of them
    io::ReadOptions reading;
    QString standardsSheet, objectsSheet, precedentsSheet;
    std::optional<fuzzy::PlainNumbers> values;
    std::optional<fuzzy::BestEnd> best;
    bool measuredOnly = false;

    QStringList files() const;
};

void declareSources(Options& options, StudySources& sources);
Outcome<Study> readStudy(const StudySources& sources);

} // namespace app
