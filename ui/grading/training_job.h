#pragma once

#include "ui/worker.h"

namespace ui {

// Trains a snapshot of a grading study.
class TrainingJob : public Worker {
public:
    TrainingJob(Document& document, QObject* parent) : Worker(document, parent) {}

    bool canStart() const { return !isRunning() && document_.scheme().isReady(); }
    // Where training stands, and what to do next.
    QString advice() const;
    void start();
};

} // namespace ui
