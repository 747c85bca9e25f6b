#pragma once

#include "ui/page.h"

class QStackedWidget;

namespace ui {

class ProblemList;

// An open project: the rail of steps, the current step's page, and its problems.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Document& document, QWidget* parent);
    ~Workspace() override;

    const QList<Page*>& pages() const { return pages_; }
    int currentStep() const { return rail_->currentRow(); }
    void showStep(int step);
    Page* showStep(Page::Purpose purpose);

private:
    void refresh();
    void showStatuses();
    void jumpTo(const model::Place& place);

    Document& document_;
    QList<Page*> pages_;
    StepRail* rail_;
    QStackedWidget* stack_;
    ProblemList* problems_;
};

} // namespace ui
