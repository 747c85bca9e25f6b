#pragma once

#include "report/grading/catalogue.h"
#include "ui/grading/grading_page.h"
#include "ui/grading/grading_session.h"
#include "ui/grading/widgets/explanation_view.h"
#include "ui/grading/widgets/overall_bar.h"
#include "ui/grading/widgets/plan_grid.h"

class QComboBox;
class QTabWidget;

namespace ui {

class ResultsPage : public GradingPage {
    Q_OBJECT

public:
    ResultsPage(GradingSession& session);

    Purpose purpose() const override { return Purpose::Results; }
    StepStatus status() const override;
    QList<model::Problem> problems() const override;

private:
    void addTabs();
    void addTab(const report::Exhibit& exhibit);
    // Of a grid whose rows are in the order of the ranking.
    void chooseByRow(const OutputGrid* grid);
    void refresh() override;
    void exportShown();
    void showBanner();
    void showCloseness();
    // Only the tab in view is worked out.
    void showTab();
    void showExhibit(const report::Exhibit& exhibit);
    // Works it out in the background, and marks it if it is out of date.
    void draw(const auto& compose, const auto& deliver);
    void showChosen();
    void showDeviations(const model::ObjectResult& result);
    void listObjects();
    // `place` counts down the ranking, from 0.
    void choose(int place);
    void explain(int place);
    report::Figure marked(report::Figure figure) const;
    io::OutputTable marked(io::OutputTable table) const;
    bool isStale() const;

    std::shared_ptr<const model::Results> results_;
    int place_ = 0;
    LatestJob holding_;
    LatestJob drawing_;

    QLabel* notice_;
    QPushButton* train_;
    QFrame* banner_;
    QComboBox* objects_;
    QPushButton* export_;
    QLabel* hint_;
    OverallBar* overall_;
    QTabWidget* tabs_;
    FigureView* ranking_;
    FigureView* radar_;
    QLabel* summary_;
    ExplanationView* explanation_;
    PlanGrid* plan_;
    FigureView* deviations_;
    OutputGrid* table_;
    OutputGrid* closeness_; // in place of all the tabs, without standards
    FigureView* trend_;
    FigureView* ownTrend_;
    QMap<int, report::Exhibit> exhibits_; // by their tabs
};

} // namespace ui
