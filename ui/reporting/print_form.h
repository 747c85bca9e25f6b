#pragma once

#include "report/figure/print.h"

#include <QFormLayout>

class QCheckBox;
class QComboBox;

namespace ui {

// The size, resolution and colours of printed figures. It starts as it was last left.
class PrintForm : public QFormLayout {
    Q_OBJECT

public:
    // The rows come first.
    explicit PrintForm(const QList<std::pair<QString, QWidget*>>& rows);

    report::PrintOptions options() const;

signals:
    void changed();

private:
    QComboBox* addLength(const QString& name, const QStringList& usual);

    QComboBox* width_ = nullptr;
    QComboBox* height_ = nullptr;
    QComboBox* resolution_ = nullptr;
    QCheckBox* greyscale_ = nullptr;
};

} // namespace ui
