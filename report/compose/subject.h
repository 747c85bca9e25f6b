#pragma once

#include "io/files.h"
#include "model/grading.h"
#include "model/training.h"

namespace report {

// What a report or a chart is about. Its results are never stale.
struct Subject {
    model::Project project;
    std::shared_ptr<const model::Results> results; // null in a prediction study
};

// Why a project cannot be reported on as it is, or nothing. The last two are of a grading study.
QString hindrance(const model::Project& project, model::NetworkState state, bool hasProblems);

// Grades the objects anew, with the stored network.
io::Result<Subject> subjectOf(const model::Project& project, const std::stop_token& stop = {});

} // namespace report
