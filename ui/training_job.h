#pragma once

#include "ui/document.h"

#include <QTimer>

namespace ui {

// Trains a snapshot of the document in a worker thread, and stores the network in it as one undo step.
class TrainingJob : public QObject {
    Q_OBJECT

public:
    struct Progress {
        std::vector<neural::EpochError> history; // of the first network
        int networksDone = 0;
        int networks = 0; // 0 until one is done
    };

    TrainingJob(Document& document, QObject* parent);
    ~TrainingJob() override;

    bool canStart() const { return !isRunning() && document_.scheme().isReady(); }
    bool isRunning() const { return run_ != nullptr; }
    const Progress& progress() const { return progress_; }
    // Where training stands, and what to do next.
    QString advice() const;

    void start();
    // Keeps the best weights so far.
    void stop();

signals:
    // At the start, at the end, and about 20 times a second in between.
    void progressed();

private:
    struct Run;

    void drain();
    void end();

    Document& document_;
    std::shared_ptr<Run> run_;
    Progress progress_;
    QTimer timer_;
};

} // namespace ui
