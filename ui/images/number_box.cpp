#include "ui/images/number_box.h"

#include "model/text/number.h"

namespace ui {
namespace {

class NumberBox : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override { return model::formatNumber(value, 7); }
};

} // namespace

QDoubleSpinBox* numberBox(const QString& name) {
    constexpr double largest = 1e9;
    auto* box = new NumberBox;
    box->setLocale(QLocale::c());
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setRange(-largest, largest);
    box->setKeyboardTracking(false);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance("-0000.00") + 24);
    return box;
}

void showNumber(QDoubleSpinBox* box, double value) {
    const QSignalBlocker quiet(box);
    box->setValue(value);
}

} // namespace ui
