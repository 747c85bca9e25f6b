#pragma once

#include "io/files.h"
#include "model/grading/grading.h"
#include "model/grading/training.h"
#include "model/project.h"

namespace report {

// What a report or a chart is about. Its results are never stale.
struct Subject {
    model::Project project;
    std::shared_ptr<const model::Results> results; // null in a prediction study
};

// Why there can be no report, or nothing.
QString hindrance(model::NetworkState state, bool hasProblems);

// Grades the objects anew, with the stored network.
io::Result<Subject> subjectOf(const model::Project& project, const std::stop_token& stop = {});

// With its experts called Expert 1 and so on.
Subject anonymous(Subject subject);

} // namespace report
