#pragma once

#include "neural/training.h"
#include "report/figure/figure.h"

// What the charts of a network show, in either kind of study.
namespace report {

// No more points than a chart can show, and always the first and the last.
QList<QPointF> thinned(int count, const auto& pointAt, qint64 most = 600) {
    const qint64 kept = std::min<qint64>(count, most);
    QList<QPointF> points;
    for (qint64 index = 0; index < kept; ++index)
        points << pointAt(static_cast<int>(index * (count - 1) / std::max<qint64>(kept - 1, 1)));
    return points;
}

Figure errorChart(const std::vector<neural::EpochError>& history, double goalMse);

// `diagram` holds the layers up to the inputs.
Figure networkChart(NetworkDiagram diagram, const neural::Shape& shape, const QString& output);

} // namespace report
