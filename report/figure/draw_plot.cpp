// The one file that uses Qt Charts. It gets no text of the user's, which it would read as HTML.

#include "report/figure/canvas.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QLogValueAxis>
#include <QScatterSeries>
#include <QValueAxis>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace report {
namespace {

constexpr double smallestLogValue = 1e-16;

std::pair<double, double> extent(const Plot& plot, qreal (QPointF::*coordinate)() const) {
    std::vector<double> values;
    for (const Plot::Series& series : plot.series)
        std::ranges::transform(series.points, std::back_inserter(values), coordinate);
    if (values.empty())
        return {0, 1};
    const auto [low, high] = std::ranges::minmax(values);
    return {low, high > low ? high : low + std::max(1.0, std::abs(low))};
}

// Ticks at 1, 2 or 5 times a power of ten.
QAbstractAxis* linearAxis(std::pair<double, double> range, double pixels, double leastStep) {
    const auto [low, high] = range;
    const double rough = std::max(leastStep, (high - low) / std::max(2.0, pixels / 60));
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    auto* axis = new QValueAxis;
    axis->setRange(low, high);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(step);
    axis->setTickAnchor(step * std::ceil(low / step));
    axis->setLabelFormat(
        QString("%.%1f").arg(std::max(0, static_cast<int>(-std::floor(std::log10(step) + 1e-9)))));
    return axis;
}

QAbstractAxis* verticalAxis(const Plot& plot, double pixels) {
    if (plot.bands) {
        QAbstractAxis* axis = linearAxis({0.5, plot.bands->scale.grades + 0.5}, 4 * pixels, 1);
        axis->setReverse(plot.bands->scale.best == fuzzy::BestEnd::First);
        axis->setGridLineVisible(false);
        return axis;
    }
    const auto [low, high] = extent(plot, &QPointF::y);
    if (!plot.logY)
        return linearAxis({low, high}, pixels, 0);
    const double bottom = std::floor(std::log10(std::max(low, smallestLogValue)));
    const double top = std::max(bottom + 1, std::ceil(std::log10(std::max(high, smallestLogValue))));
    auto* axis = new QLogValueAxis;
    axis->setBase(std::pow(10, std::ceil((top - bottom) * 28 / std::max(pixels, 28.0))));
    axis->setRange(std::pow(10, bottom - 0.01), std::pow(10, top + 0.01)); // or rounding loses the end labels
    axis->setLabelFormat("%.0e");
    return axis;
}

QPen penOf(const Plot::Series& series, const Theme& theme) {
    const bool isDashed = series.style == Plot::Style::Dashed;
    return {theme.inks.at(series.ink), isDashed ? 1.6 : 2.2, isDashed ? Qt::DashLine : Qt::SolidLine,
            Qt::FlatCap, Qt::RoundJoin};
}

QXYSeries* chartSeries(const Plot::Series& series, const Theme& theme, bool logY) {
    QList<QPointF> points = series.points;
    for (QPointF& point : points)
        point.setY(logY ? std::max(point.y(), smallestLogValue) : point.y());
    QXYSeries* result = nullptr;
    if (series.style == Plot::Style::Points) {
        result = new QScatterSeries;
        result->setPen(QPen(theme.background, 1));
        result->setBrush(theme.inks.at(series.ink));
        static_cast<QScatterSeries*>(result)->setMarkerSize(8);
    } else {
        result = new QLineSeries;
        result->setPen(penOf(series, theme));
    }
    result->replace(points);
    return result;
}

void drawBands(const Canvas& canvas, const QRectF& field, double right, const Bands& bands) {
    const double height = field.height() / bands.scale.grades;
    for (int grade = 1; grade <= bands.scale.grades; ++grade) {
        const double top = field.bottom() - field.height() * bands.merit(grade) - height / 2;
        canvas.painter.fillRect(QRectF(field.left(), top + 0.5, field.width(), height - 1),
                                canvas.theme.tint(bands.colours[grade - 1]));
        canvas.text(QRectF(QPointF(field.right() + 8, top), QPointF(right, top + height)), Qt::AlignLeft,
                    bands.names[grade - 1], figureFont(11), canvas.theme.text);
    }
}

void drawLegend(const Canvas& canvas, QPointF topRight, const Plot& plot) {
    const QFont font = figureFont(12);
    double x = topRight.x();
    const double y = topRight.y() + 8;
    for (const Plot::Series& series : plot.series | std::views::reverse) {
        if (series.name.isEmpty())
            continue;
        const double width = textWidth(series.name, font);
        canvas.text({x - width, y - 8, width, 16}, Qt::AlignLeft, series.name, font, canvas.theme.text);
        x -= width + 6;
        canvas.painter.setPen(penOf(series, canvas.theme));
        if (series.style == Plot::Style::Points)
            canvas.dot({x - 5, y}, 3.5, canvas.theme.inks.at(series.ink));
        else
            canvas.painter.drawLine(QLineF(x - 22, y, x, y));
        x -= 38;
    }
}

// Lays the axes and their labels out in a box.
void fillChart(QChart* chart, const QRectF& field, const Theme& theme, const Plot& plot) {
    chart->setBackgroundVisible(false);
    chart->legend()->hide();
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({});

    QAbstractAxis* x = linearAxis(extent(plot, &QPointF::x), field.width(), plot.wholeX ? 1 : 0);
    QAbstractAxis* y = verticalAxis(plot, field.height());
    x->setGridLineVisible(!plot.bands);
    chart->addAxis(x, Qt::AlignBottom);
    chart->addAxis(y, Qt::AlignLeft);
    for (QAbstractAxis* axis : {x, y}) {
        axis->setLabelsFont(figureFont(11));
        axis->setLabelsColor(theme.muted);
        axis->setTruncateLabels(false);
        axis->setGridLineColor(theme.grid);
        axis->setLinePenColor(theme.grid);
    }
    for (const Plot::Series& each : plot.series) {
        QXYSeries* series = chartSeries(each, theme, plot.logY);
        chart->addSeries(series);
        series->attachAxis(x);
        series->attachAxis(y);
    }
    chart->setGeometry(field);
    chart->layout()->activate();
}

} // namespace

void draw(const Canvas& canvas, const QRectF& area, const Plot& plot) {
    const bool hasLegend =
        std::ranges::any_of(plot.series, [](auto& series) { return !series.name.isEmpty(); });
    double rightMargin = 4;
    for (const QString& name : plot.bands ? plot.bands->names : QStringList())
        rightMargin = std::clamp(textWidth(name, figureFont(11)) + 8, rightMargin,
                                 std::max(rightMargin, 0.3 * area.width()));
    const QRectF box = area.adjusted(18, hasLegend ? 20 : -4, -rightMargin, -14);
    if (box.width() < 80 || box.height() < 40)
        return;
    QGraphicsScene scene;
    auto* chart = new QChart;
    scene.addItem(chart);
    fillChart(chart, box, canvas.theme, plot);
    const QRectF field = chart->plotArea().translated(box.topLeft());
    if (plot.bands)
        drawBands(canvas, field, area.right(), *plot.bands);
    scene.render(&canvas.painter, area, area);
    drawLegend(canvas, {field.right(), area.top()}, plot);

    const QFont font = figureFont(12);
    canvas.text({field.left(), area.bottom() - 16, field.width(), 16}, Qt::AlignHCenter, plot.xTitle, font,
                canvas.theme.muted);
    canvas.painter.save();
    canvas.painter.translate(area.left(), field.bottom());
    canvas.painter.rotate(-90);
    canvas.text({0, 0, field.height(), 16}, Qt::AlignHCenter, plot.yTitle, font, canvas.theme.muted);
    canvas.painter.restore();
}

} // namespace report
