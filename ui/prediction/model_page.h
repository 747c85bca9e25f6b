#pragma once

#include "ui/prediction/study_page.h"

namespace ui::prediction {

class ComparisonPanel;

class ModelPage : public StudyPage {
    Q_OBJECT

public:
    explicit ModelPage(Session& session);

    StepStatus status() const override;

private:
    void refresh() override;
    QWidget* makeSettings();
    void addPresetsButton();

    ComparisonPanel* comparison_;
};

} // namespace ui::prediction
