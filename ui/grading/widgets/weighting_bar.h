#pragma once

#include "ui/grading/grading_session.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace ui {

// Chooses where the weights come from.
class WeightingBar : public QWidget {
    Q_OBJECT

public:
    explicit WeightingBar(GradingSession& session);

private:
    QDoubleSpinBox* addNumber(const QString& name, double most,
                              const std::function<void(model::Weighting&, double)>& set);
    // Nothing takes the data out of the weights.
    void compute(std::optional<fuzzy::DataFormula> formula);
    void refresh();

    GradingSession& session_;
    QComboBox* basis_;
    std::array<QDoubleSpinBox*, 3> classes_{};
    QWidget* classRow_ = nullptr;
    QFrame* ahp_;
    QComboBox* formula_;
    QDoubleSpinBox* share_;
    QWidget* blendRow_ = nullptr;
};

} // namespace ui
