#pragma once

#include "commands/commands.h"
#include "io/import/import.h"
#include "model/grading/grading.h"

namespace app {

// A project, and the files that it came from, so that a problem can be traced to its cell.
struct Input {
    model::Project project;
    QString projectFile;
    io::Import import;

    auto& study(this auto& self) { return self.project.grading(); }
    // Names the first few problems, each with its place.
    Failure failure(const QList<model::Problem>& problems) const;
};

// A saved project, as opposed to a table.
bool isProject(const QString& path);
// A project, or a workbook that needs no corrections.
Outcome<Input> openInput(const QString& path);
// The same, but only of a grading study.
Outcome<Input> openStudy(const QString& path);
Outcome<Input> ifGrading(const Input& input);

QString noStandardsMessage();

// Trains first, unless the project holds a network for its present standards and settings.
Outcome<std::shared_ptr<const model::Results>> gradeStudy(const Input& input, int threads);

} // namespace app
