#pragma once

#include "model/images/regions.h"

#include <QColor>

namespace ui {

// A region as it is drawn.
struct Mark {
    int region = 0;
    QPoint corner;
    model::Picture pixels;
    QColor colour;
    QString label;
    bool isPredicted = false;

    QRect rect() const { return {corner, pixels.size}; }
};

// `predicted` is empty, or has a class for each region of the study.
QList<Mark> marksOf(const model::Regions& regions, int image, const QStringList& predicted);

} // namespace ui
