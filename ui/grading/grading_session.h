#pragma once

#include "model/grading/grading.h"
#include "ui/document/session.h"

namespace ui {

// After each change the standards are read at once. Precedents are read, scores pooled and objects graded in
// the background, so all that depends on those may lag while isGrading().
class GradingSession : public Session {
    Q_OBJECT

public:
    GradingSession(Document& document, QObject* parent);

    const model::GradingStudy& study() const { return document_.project().grading(); }
    // One undo step, unless nothing changes.
    void edit(const QString& description, const std::function<void(model::GradingStudy&)>& change);

    const model::Scheme& scheme() const { return derived_.scheme; }
    // The study with the panel's scores in its empty cells.
    const model::GradingStudy& pooled() const { return derived_.pooled; }
    model::NetworkState networkState() const { return derived_.networkState; }
    // The latest that there are, which may be stale; null before the first.
    const std::shared_ptr<const model::Results>& results() const { return results_; }
    bool isGrading() const { return isGrading_; }

    QList<model::Problem> problems() const override { return scheme().problems + objectProblems_; }
    QString describe(const model::Place& place) const override;
    QString hindrance() const override;

    bool canStart() const { return !isRunning() && scheme().isReady() && isNetwork(study().options.method); }
    // Where training stands, and what to do next.
    QString advice() const;
    void train() override;

private:
    struct Derived {
        model::Scheme scheme;
        model::NetworkState networkState = model::NetworkState::None;
        model::Grading grading;
        model::GradingStudy pooled;
    };

    static Derived derive(const model::GradingStudy& study,
                          const std::shared_ptr<const model::Trained>& network, const Derived& before,
                          const std::stop_token& stop);
    void follow();
    void regrade();
    void rereadStandards();
    void adopt(const Derived& derived);

    // What the rest follows from.
    model::GradingStudy graded_;
    std::shared_ptr<const model::Trained> network_;

    Derived derived_;
    QList<model::Problem> objectProblems_;
    std::shared_ptr<const model::Results> results_;
    LatestJob grading_;
    bool isGrading_ = false;
};

} // namespace ui
