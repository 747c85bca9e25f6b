#pragma once

#include "ui/grading/grading_page.h"
#include "ui/grid/output_grid.h"
#include "ui/widgets/figure_view.h"

class QListWidget;
class QTabWidget;

namespace ui {

class ExpertsPage : public GradingPage {
    Q_OBJECT

public:
    explicit ExpertsPage(GradingSession& session);

    StepStatus status() const override;
    QList<model::Problem> problems() const override;
    void jumpTo(const model::Place& place) override;

private:
    void refresh() override;
    void listExperts();
    void rename(int expert, const QString& name);

    QListWidget* experts_;
    QPushButton* remove_;
    QTabWidget* tabs_;
    EditGrid* all_;
    EditModel* scores_; // of the chosen expert, as is `grid_`
    EditGrid* grid_;
    OutputGrid* concordance_;
    OutputGrid* stances_;
    FigureView* cards_;
    OutputGrid* judges_;
    QLabel* summary_;
    LatestJob comparing_;
};

} // namespace ui
