#pragma once

#include "ui/background.h"
#include "ui/pages/page.h"
#include "ui/prediction/session.h"

namespace ui::prediction {

// A step of a prediction study.
class StudyPage : public Page {
    Q_OBJECT

public:
    QList<model::Problem> problems() const override;

protected:
    StudyPage(Session& session, const QString& title, const QString& guidance);

    void addNextButton();
    // Says when there is no model to rely on, and offers to train one.
    void addTrainingBanner();

    Session& session_;
};

// Runs work in the background, and drops its outcome if more has been asked for since.
class Latest {
public:
    void run(QObject* owner, auto work, const auto& done) {
        inBackground(owner, std::move(work), [this, number = ++asked_, done](const auto& outcome) {
            if (number == asked_)
                done(outcome);
        });
    }
    void forget() { ++asked_; }

private:
    int asked_ = 0;
};

} // namespace ui::prediction
