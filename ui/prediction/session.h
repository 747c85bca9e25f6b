#pragma once

#include "model/prediction/comparison.h"
#include "ui/document.h"
#include "ui/widgets/step_rail.h"

#include <QTimer>

namespace ui::prediction {

using namespace model::prediction;

// What the pages of a prediction study share. It checks the table in the background after each change, and
// trains or compares on a snapshot, storing the outcome as one undo step.
class Session : public QObject {
    Q_OBJECT

public:
    struct Progress {
        std::vector<neural::EpochError> history; // of the saved model's first network
        int fitsDone = 0;
        int fits = 0; // 0 until one is done
    };
    // What the latest check found.
    struct Check {
        Study study;
        Data data;
        QList<model::Problem> problems;
        QMap<Varied, QByteArray> comparisonHashes;
    };

    Session(Document& document, QObject* parent);
    ~Session() override;

    Document& document() const { return document_; }
    const Study& study() const { return *document_.project().prediction; }
    const std::shared_ptr<const Fitted>& fitted() const { return document_.project().fitted; }
    // One undo step, unless nothing changes.
    void edit(const QString& description, const std::function<void(Study&)>& change);

    // Null before the first.
    const std::shared_ptr<const Check>& check() const { return check_; }
    bool isStale() const { return fitted() && check_ && fitted()->inputsHash != check_->data.hash; }
    // Of the model, for the rail; `done` is its text when all is well.
    StepStatus status(const QString& done) const;
    // Why the model cannot be relied on; empty if it can.
    QString advice() const;

    bool canStart() const { return !run_ && (isChecking_ || check_->data.isReady()); }
    bool isTraining() const { return run_ && !comparing_; }
    bool isComparing() const { return run_ && comparing_; }
    const Progress& progress() const { return progress_; }
    void train();
    void compare(Varied varied);
    void stop();

signals:
    void checked();
    // At the start, at the end, and about 20 times a second in between.
    void progressed();

private:
    struct Run;
    using Outcome = std::function<void(model::Project&)>;

    void recheck();
    void start(const QString& description,
               const std::function<Outcome(const Study&, const Data&, const Monitor&)>& work);
    void drain();

    Document& document_;
    std::shared_ptr<const Check> check_;
    bool isChecking_ = false;
    std::shared_ptr<Run> run_;
    bool comparing_ = false;
    Progress progress_;
    QTimer timer_;
};

} // namespace ui::prediction
