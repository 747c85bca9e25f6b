#pragma once

#include "ui/grading/training_job.h"
#include "ui/grid/output_model.h"
#include "ui/page.h"
#include "ui/widgets/figure_view.h"

class QProgressBar;
class QTabWidget;

namespace ui {

class TrainingPage : public Page {
    Q_OBJECT

public:
    TrainingPage(Document& document, TrainingJob& job);

    Purpose purpose() const override { return Purpose::Training; }
    void train() override { job_.start(); }
    StepStatus status() const override;

private:
    void refresh() override;
    void showProgress();

    TrainingJob& job_;
    QPushButton* train_;
    QProgressBar* progress_;
    QLabel* outcome_;
    QLabel* method_;
    QTabWidget* tabs_;
    FigureView* errors_;
    FigureView* network_;
    OutputModel* samples_;
};

} // namespace ui
