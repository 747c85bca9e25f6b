#include "report/figure/legend.h"

#include <algorithm>
#include <cmath>

namespace report {
namespace {

constexpr double axisHeight = 38;
constexpr double gap = 8;

double rowHeight(const Bars& bars, double barHeight) {
    return 5 + barHeight * static_cast<double>(std::max<qsizetype>(1, bars.series.size()));
}

QString labelOf(const Bars& bars, double value, int decimals) {
    const double shown = bars.asPercent ? 100 * value : value;
    const bool isZero = std::abs(shown) < 0.5 * std::pow(10, -decimals);
    return QString::number(isZero ? 0 : shown, 'f', decimals).replace(u'-', u'−') +
           (bars.asPercent ? "%" : "");
}

// From values to x. It leaves room for the labels at the ends of the bars.
struct Axis {
    double low = 0;
    double high = 0;
    double left = 0;
    double right = 0;

    double x(double value) const { return std::lerp(left, right, (value - low) / (high - low)); }
};

Axis axisOf(const Bars& bars, const QRectF& field) {
    Axis axis;
    double labelWidth = 0;
    for (const Bars::Series& series : bars.series) {
        for (qsizetype item = 0; item < series.values.size(); ++item) {
            const double value = series.values[item];
            if (!std::isfinite(value))
                continue;
            axis.low = std::min(axis.low, value - series.spreads.value(item));
            axis.high = std::max(axis.high, value + series.spreads.value(item));
            labelWidth = std::max(labelWidth, textWidth(labelOf(bars, value, bars.decimals), figureFont(11)));
        }
    }
    axis.high = axis.high > axis.low ? axis.high : 1;
    axis.left = field.left() + (axis.low < 0 ? labelWidth + gap : 0);
    axis.right = field.right() - labelWidth - gap;
    return axis;
}

void drawAxis(const Canvas& canvas, const QRectF& field, const Axis& axis, const Bars& bars) {
    const double step = roundStep((axis.high - axis.low) / std::max(2.0, (axis.right - axis.left) / 60));
    const auto decimals =
        static_cast<int>(-std::floor(std::log10(bars.asPercent ? 100 * step : step) + 1e-9));
    for (auto tick = static_cast<int>(std::ceil(axis.low / step)); tick * step <= axis.high + step / 1e6;
         ++tick) {
        const double x = axis.x(tick * step);
        canvas.painter.setPen(QPen(tick == 0 ? canvas.theme.muted : canvas.theme.grid, 1));
        canvas.painter.drawLine(QLineF(x, field.top(), x, field.bottom()));
        canvas.text({x - 40, field.bottom() + 3, 80, 16}, Qt::AlignHCenter,
                    labelOf(bars, tick * step, std::max(0, decimals)), figureFont(11), canvas.theme.muted);
    }
    canvas.text({field.left(), field.bottom() + 20, field.width(), 16}, Qt::AlignHCenter, bars.valueTitle,
                figureFont(12), canvas.theme.muted);
}

void drawBar(const Canvas& canvas, const Axis& axis, const QRectF& lane, const Bars& bars,
             const Bars::Series& series, qsizetype item) {
    const double value = series.values.value(item, NAN);
    if (!std::isfinite(value))
        return;
    const QColor ink = canvas.theme.ink(series.ink);
    canvas.painter.setPen(canvas.theme.isGreyscale ? QPen(canvas.theme.text, 0.5) : QPen(Qt::NoPen));
    canvas.painter.setBrush(canvas.theme.isGreyscale ? ink : series.colours.value(item, ink));
    canvas.painter.drawRect(
        QRectF(QPointF(axis.x(0), lane.top() + 0.5), QPointF(axis.x(value), lane.bottom() - 0.5))
            .normalized());

    const double from = axis.x(value - series.spreads.value(item));
    const double to = axis.x(value + series.spreads.value(item));
    const double y = lane.center().y();
    canvas.painter.setPen(QPen(canvas.theme.isGreyscale ? canvas.theme.ink(1) : canvas.theme.text, 1.2));
    if (to > from)
        canvas.painter.drawLines(
            {QLineF(from, y, to, y), QLineF(from, y - 3, from, y + 3), QLineF(to, y - 3, to, y + 3)});
    if (lane.height() >= 8)
        canvas.text({value < 0 ? from - 204 : to + 4, lane.top(), 200, lane.height()},
                    value < 0 ? Qt::AlignRight : Qt::AlignLeft, labelOf(bars, value, bars.decimals),
                    figureFont(std::min(11, qRound(lane.height()) + 1)), canvas.theme.text);
}

} // namespace

double leastHeight(const Bars& bars) {
    return rowHeight(bars, 11) * static_cast<double>(bars.names.size()) + axisHeight +
           (bars.series.size() > 1 ? 24 : 0);
}

void draw(const Canvas& canvas, const QRectF& area, const Bars& bars) {
    if (bars.names.isEmpty() || bars.series.isEmpty())
        return;
    Legend legend;
    for (const Bars::Series& series : bars.series)
        legend << swatch(series.name, canvas.theme.ink(series.ink));
    const auto count = static_cast<double>(bars.names.size());
    const double frame = axisHeight + legendHeight(legend, area.width());
    const double height = std::min(rowHeight(bars, 26), (area.height() - frame) / count);
    drawLegend(canvas, {area.topLeft(), QSizeF(area.width(), height * count + frame)}, legend);

    const QFont font = figureFont(std::clamp(qRound(height) - 2, 8, 12));
    const double nameWidth = std::min(widest(bars.names, font), 0.42 * area.width());
    const QRectF field(area.left() + nameWidth + gap, area.top(), area.width() - nameWidth - gap,
                       height * count);
    const Axis axis = axisOf(bars, field);
    drawAxis(canvas, field, axis, bars);

    const double padding =
        std::max(std::min(2.5, height / 8), height / 4 - 3.5 * static_cast<double>(bars.series.size()));
    const double laneHeight = (height - 2 * padding) / static_cast<double>(bars.series.size());
    const int stride = std::max(1, qCeil(9 / std::max(height, 0.01)));
    for (int item = 0; item < bars.names.size(); ++item) {
        const double top = field.top() + item * height;
        if (item % stride == 0)
            canvas.text({area.left(), top, nameWidth, height}, Qt::AlignRight, bars.names[item], font,
                        canvas.theme.text);
        QRectF lane(field.left(), top + padding, field.width(), laneHeight);
        for (const Bars::Series& series : bars.series) {
            drawBar(canvas, axis, lane, bars, series, item);
            lane.translate(0, laneHeight);
        }
    }
}

} // namespace report
