#pragma once

#include "ui/page.h"

namespace ui {

class IndicatorsPage : public Page {
    Q_OBJECT

public:
    explicit IndicatorsPage(Document& document);

    StepStatus status() const override;
    QList<model::Problem> problems() const override;
    void jumpTo(const model::Place& place) override;

private:
    void refresh() override;

    QLineEdit* addField(const QString& name, QString model::Project::* member);

    QLineEdit* title_;
    QLineEdit* description_;
    EditGrid* grid_;
};

} // namespace ui
