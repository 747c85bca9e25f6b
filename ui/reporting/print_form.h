#pragma once

#include "report/figure/print.h"

#include <QFormLayout>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace ui {

// The size, resolution and colours of printed figures. It starts as it was last left.
class PrintForm : public QFormLayout {
    Q_OBJECT

public:
    PrintForm();

    report::PrintOptions options() const;

signals:
    void changed();

private:
    QDoubleSpinBox* addLength(const QString& name);

    QDoubleSpinBox* width_;
    QDoubleSpinBox* height_;
    QComboBox* resolution_;
    QCheckBox* greyscale_;
};

} // namespace ui
