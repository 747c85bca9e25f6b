#pragma once

#include "ui/grid/output_model.h"
#include "ui/page.h"

class QTabWidget;

namespace ui {

class ObjectsPage : public Page {
    Q_OBJECT

public:
    explicit ObjectsPage(Document& document);

    StepStatus status() const override;
    QList<model::Problem> problems() const override;
    void jumpTo(const model::Place& place) override;

private:
    void refresh() override;
    // Returns the button that leaves out indicators.
    QPushButton* addTools();
    void addPeriod();

    QTabWidget* tabs_;
    QPushButton* leaveOut_;
    EditGrid* grid_;
    OutputModel* memberships_;
    OutputModel* levels_;
};

} // namespace ui
