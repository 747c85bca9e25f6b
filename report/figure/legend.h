#pragma once

#include "report/figure/canvas.h"

#include <functional>

namespace report {

struct LegendEntry {
    QString name;
    std::function<void(const Canvas& canvas, const QRectF& box)> drawKey;
    double keyWidth = 10;
};

// Entries without a name are left out.
using Legend = QList<LegendEntry>;

LegendEntry swatch(const QString& name, const QColor& colour);
Legend gradeLegend(const Bands& bands, const std::function<QColor(int grade)>& colourOf);

double legendHeight(const Legend& legend, double width);
// In centred lines along the bottom of the area. Returns the part of the area that is left.
QRectF drawLegend(const Canvas& canvas, const QRectF& area, const Legend& legend);

} // namespace report
