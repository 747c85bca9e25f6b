#include "report/figure/series.h"

#include <algorithm>
#include <cmath>

namespace report {

bool hasMarkers(const Plot::Series& series) {
    return series.style == Plot::Style::Points || series.style == Plot::Style::Marked;
}

QPen penOf(const Plot::Series& series, const Theme& theme) {
    const bool isDashed = series.style == Plot::Style::Dashed;
    const double width = series.style == Plot::Style::Line && series.points.size() < 700 ? 2 : 1.5;
    QPen pen(theme.ink(series.ink), width, isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    if (theme.isGreyscale) {
        constexpr std::array plain{Qt::SolidLine, Qt::DotLine, Qt::DashDotLine};
        constexpr std::array dashed{Qt::DashLine, Qt::DashLine, Qt::DashDotDotLine};
        pen.setStyle((isDashed ? dashed : plain).at(static_cast<std::size_t>(series.ink) % plain.size()));
        pen.setColor(series.ink == 0 ? theme.ink(0) : theme.ink(4));
    }
    return pen;
}

void drawMarkers(const Canvas& canvas, const QPolygonF& positions, int ink) {
    const double radius = std::clamp(32 / std::sqrt(static_cast<double>(positions.size()) + 1), 1.4, 3.8);
    for (const QPointF position : positions)
        canvas.marker(position, radius, ink);
}

void drawShade(const Canvas& canvas, const QPolygonF& outline, int ink) {
    QColor fill = canvas.theme.ink(ink);
    fill.setAlphaF(0.2F);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(fill);
    canvas.painter.drawPolygon(outline);
}

Legend legendOf(const Plot& plot) {
    Legend legend;
    for (const Plot::Series& series : plot.series) {
        const auto drawKey = [&series](const Canvas& canvas, const QRectF& box) {
            canvas.painter.setPen(penOf(series, canvas.theme));
            if (series.style == Plot::Style::Interval)
                drawShade(canvas, box, series.ink);
            else if (series.style != Plot::Style::Points)
                canvas.painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
            if (hasMarkers(series))
                drawMarkers(canvas, {box.center()}, series.ink);
        };
        legend.append({series.name, drawKey, series.style == Plot::Style::Points ? 10.0 : 24.0});
    }
    return legend;
}

} // namespace report
