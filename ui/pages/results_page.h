#pragma once

#include "ui/grid/output_model.h"
#include "ui/pages/page.h"
#include "ui/training_job.h"
#include "ui/widgets/figure_view.h"

class QTabWidget;

namespace ui {

class ResultsPage : public Page {
    Q_OBJECT

public:
    ResultsPage(Document& document, TrainingJob& job);

    Purpose purpose() const override { return Purpose::Results; }
    StepStatus status() const override;

private:
    void refresh() override;
    void showBanner();
    // `place` counts down the ranking, from 0.
    void explain(int place);
    report::Figure marked(report::Figure figure) const;
    bool isStale() const;

    TrainingJob& job_;
    std::shared_ptr<const model::Results> results_;
    int chosenObject_ = -1;

    QLabel* notice_;
    QPushButton* train_;
    QFrame* banner_;
    FigureView* ranking_;
    OutputModel* table_;
    Grid* grid_;
    QPushButton* export_;
    FigureView* radar_;
    QLabel* explanation_;
};

} // namespace ui
