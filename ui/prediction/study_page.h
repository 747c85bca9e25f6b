#pragma once

#include "ui/background.h"
#include "ui/page.h"
#include "ui/prediction/session.h"

namespace ui::prediction {

// A step of a prediction study.
class StudyPage : public Page {
    Q_OBJECT

public:
    QList<model::Problem> problems() const override;

protected:
    StudyPage(Session& session, const QString& title, const QString& guidance);

    // Says when there is no model to rely on, and offers to train one.
    void addTrainingBanner();

    Session& session_;
};

} // namespace ui::prediction
