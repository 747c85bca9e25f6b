#include "ui/reporting/print_form.h"

#include "model/tr.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QSettings>

namespace ui {
namespace {

using report::PrintOptions;

// One step under the least length stands for none.
constexpr double automatic = PrintOptions::leastCm - 1;

} // namespace

PrintForm::PrintForm()
    : width_(addLength(Tr::tr("Width"))), height_(addLength(Tr::tr("Height"))), resolution_(new QComboBox),
      greyscale_(new QCheckBox(Tr::tr("Greyscale"))) {
    setContentsMargins({});
    for (const int dots : {300, 600})
        resolution_->addItem(QString("%1 dpi").arg(dots), dots);
    resolution_->setAccessibleName(Tr::tr("Resolution"));
    addRow(Tr::tr("Resolution"), resolution_);
    addRow(QString(), greyscale_);

    const QSettings last;
    width_->setValue(last.value("figure/width", automatic).toDouble());
    resolution_->setCurrentIndex(last.value("figure/sharpest").toBool() ? 1 : 0);
    greyscale_->setChecked(last.value("figure/greyscale").toBool());
    connect(resolution_, &QComboBox::currentIndexChanged, this, &PrintForm::changed);
    connect(greyscale_, &QCheckBox::toggled, this, &PrintForm::changed);
    for (QDoubleSpinBox* length : {width_, height_})
        connect(length, &QDoubleSpinBox::valueChanged, this, &PrintForm::changed);
    connect(this, &PrintForm::changed, this, [this] {
        QSettings settings;
        settings.setValue("figure/width", width_->value());
        settings.setValue("figure/sharpest", resolution_->currentIndex() == 1);
        settings.setValue("figure/greyscale", greyscale_->isChecked());
    });
}

QDoubleSpinBox* PrintForm::addLength(const QString& name) {
    auto* length = new QDoubleSpinBox;
    length->setRange(automatic, PrintOptions::mostCm);
    length->setDecimals(1);
    length->setSuffix(" cm");
    length->setSpecialValueText(Tr::tr("Automatic"));
    length->setAccessibleName(name);
    addRow(name, length);
    return length;
}

PrintOptions PrintForm::options() const {
    const auto lengthOf = [](const QDoubleSpinBox* box) {
        return box->value() > automatic ? std::optional(std::max(box->value(), PrintOptions::leastCm))
                                        : std::nullopt;
    };
    return {lengthOf(width_), lengthOf(height_), resolution_->currentData().toInt(), greyscale_->isChecked()};
}

} // namespace ui
