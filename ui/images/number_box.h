#pragma once

#include <QDoubleSpinBox>

namespace ui {

// For a grey value. It signals once typing is over.
QDoubleSpinBox* numberBox(const QString& name);
// Without a signal.
void showNumber(QDoubleSpinBox* box, double value);

} // namespace ui
