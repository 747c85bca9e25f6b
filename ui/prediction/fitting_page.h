#pragma once

#include "ui/prediction/study_page.h"
#include "ui/widgets/figure_view.h"

class QProgressBar;

namespace ui::prediction {

// The Training step.
class FittingPage : public StudyPage {
    Q_OBJECT

public:
    explicit FittingPage(Session& session);

    Purpose purpose() const override { return Purpose::Training; }
    void train() override { session_.train(); }
    StepStatus status() const override;

private:
    void refresh() override;

    QPushButton* train_;
    QProgressBar* progress_;
    QLabel* outcome_;
    FigureView* errors_;
};

} // namespace ui::prediction
