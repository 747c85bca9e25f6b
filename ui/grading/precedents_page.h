#pragma once

#include "model/grading/precedents.h"
#include "ui/grading/training_job.h"
#include "ui/grid/output_grid.h"
#include "ui/page.h"
#include "ui/widgets/figure_view.h"

class QTabWidget;

namespace ui {

class PrecedentsPage : public Page {
    Q_OBJECT

public:
    PrecedentsPage(Document& document, TrainingJob& job);

    StepStatus status() const override;
    QList<model::Problem> problems() const override;
    void jumpTo(const model::Place& place) override;

private:
    void refresh() override;
    void showReview(const std::optional<model::PrecedentReview>& review);
    void showTraining();

    TrainingJob& job_;
    LatestJob reviewing_;
    QTabWidget* tabs_;
    EditGrid* grid_;
    FigureView* network_;
    FigureView* weighted_;
    FigureView* influence_;
    OutputGrid* grades_;
    QLabel* summary_;
    QPushButton* train_;
};

} // namespace ui
