// The one file that uses Qt Charts. It gets no text of the user's, which it would read as HTML.

#include "report/figure/series.h"

#include <QChart>
#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPicture>
#include <QThread>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace report {
namespace {

constexpr double smallestLogValue = 1e-16;

bool hasAnyMarkers(const Plot& plot) {
    return std::ranges::any_of(plot.series, hasMarkers);
}

std::pair<double, double> extent(const Plot& plot, qreal (QPointF::*coordinate)() const) {
    std::vector<double> values;
    for (const Plot::Series& series : plot.series)
        std::ranges::transform(series.points + series.upper, std::back_inserter(values), coordinate);
    if (values.empty())
        return {0, 1};
    const auto [low, high] = std::ranges::minmax(values);
    const double margin = hasAnyMarkers(plot) && !plot.logY ? 0.03 * (high - low) : 0;
    return {low - margin, high > low ? high + margin : low + std::max(1.0, std::abs(low))};
}

// Ticks at 1, 2 or 5 times a power of ten.
QValueAxis* linearAxis(std::pair<double, double> range, double pixels, double leastStep) {
    const auto [low, high] = range;
    const double step = roundStep(std::max(leastStep, (high - low) / std::max(2.0, pixels / 60)));
    auto* axis = new QValueAxis;
    axis->setRange(low, high + 1e-9 * step); // so that a tick at the very end survives rounding
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(step);
    axis->setTickAnchor(step * (std::ceil(low / step) + 1e-13)); // a hair above, or zero may read -0.0
    axis->setLabelFormat(
        QString("%.%1f").arg(std::max(0, static_cast<int>(-std::floor(std::log10(step) + 1e-9)))));
    return axis;
}

QValueAxis* verticalAxis(const Plot& plot, double pixels) {
    if (plot.bands) {
        QValueAxis* axis = linearAxis({0.5, plot.bands->scale.grades + 0.5}, 4 * pixels, 1);
        axis->setReverse(plot.bands->scale.best == fuzzy::BestEnd::First);
        axis->setGridLineVisible(false);
        return axis;
    }
    const auto [low, high] = extent(plot, &QPointF::y);
    if (!plot.logY)
        return linearAxis({low, high}, 1.5 * pixels, 0);
    const double bottom = std::floor(std::log10(std::max(low, smallestLogValue)));
    const double top = std::max(bottom + 1, std::ceil(std::log10(std::max(high, smallestLogValue))));
    // The axis is one of exponents, and its labels are painted apart.
    const double step = std::ceil((top - bottom) * 28 / std::max(pixels, 28.0));
    auto* axis = linearAxis({step * std::floor(bottom / step), step * std::ceil(top / step)}, pixels, step);
    axis->setTickInterval(step);
    axis->setTickAnchor(axis->min());
    axis->setLabelsVisible(false);
    return axis;
}

QAbstractAxis* horizontalAxis(const Plot& plot, double pixels) {
    if (plot.categories.isEmpty())
        return linearAxis(extent(plot, &QPointF::x), pixels, plot.wholeX ? 1 : 0);
    QAbstractAxis* axis =
        linearAxis({-0.5, static_cast<double>(plot.categories.size()) - 0.5}, 100 * pixels, 1);
    axis->setLabelsVisible(false);
    return axis;
}

QList<QPointF> plotted(QList<QPointF> points, const Plot& plot) {
    for (QPointF& point : points)
        point.setY(plot.logY ? std::log10(std::max(point.y(), smallestLogValue)) : point.y());
    return points;
}

void drawCategories(const Canvas& canvas, const QRectF& field, const QStringList& names) {
    const double width = field.width() / static_cast<double>(std::max<qsizetype>(1, names.size()));
    const int stride = std::max(1, qCeil(std::min(widest(names, figureFont(11)) + 4, 70.0) / width));
    for (int index = 0; index < names.size(); index += stride)
        canvas.text(
            {field.left() + (index + 0.5 - stride / 2.0) * width, field.bottom() + 5, stride * width, 16},
            Qt::AlignHCenter, names[index], figureFont(11), canvas.theme.text);
}

// As powers of ten.
void drawLogLabels(const Canvas& canvas, const QRectF& field, const QValueAxis& axis) {
    const QFont small = figureFont(8);
    for (int power = qRound(axis.min()); power <= axis.max(); power += qRound(axis.tickInterval())) {
        const double y =
            std::lerp(field.bottom(), field.top(), (power - axis.min()) / (axis.max() - axis.min()));
        const QString exponent = QString::number(power).replace(u'-', u'−');
        const double left = field.left() - 7 - textWidth(exponent, small);
        canvas.text({left - 30, y - 8, 30, 16}, Qt::AlignRight, "10", figureFont(11), canvas.theme.muted);
        canvas.text({left, y - 12, 30, 16}, Qt::AlignLeft, exponent, small, canvas.theme.muted);
    }
}

void drawBands(const Canvas& canvas, const QRectF& field, double right, const Bands& bands) {
    const double height = field.height() / bands.scale.grades;
    for (int grade = 1; grade <= bands.scale.grades; ++grade) {
        const double top = field.bottom() - field.height() * bands.merit(grade) - height / 2;
        canvas.painter.fillRect(QRectF(field.left(), top + 0.5, field.width(), height - 1),
                                canvas.theme.band(canvas.theme.gradeColour(bands, grade)));
        canvas.painter.fillRect(QRectF(field.right(), top + 0.5, 4, height - 1),
                                canvas.theme.gradeColour(bands, grade));
        canvas.text(QRectF(QPointF(field.right() + 8, top), QPointF(right, top + height)), Qt::AlignLeft,
                    bands.names[grade - 1], figureFont(11), canvas.theme.text);
    }
}

// Lays the axes and their labels out in a box.
void fillChart(QChart* chart, const QRectF& field, const Theme& theme, const Plot& plot) {
    chart->setBackgroundVisible(false);
    chart->legend()->hide();
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({});

    QAbstractAxis* x = horizontalAxis(plot, field.width());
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
    // Markers and shading are painted apart: the chart would make an object of every point.
    for (const Plot::Series& each : plot.series) {
        auto* series = new QLineSeries;
        series->setPen(penOf(each, theme));
        if (each.style != Plot::Style::Points && each.style != Plot::Style::Interval)
            series->replace(plotted(each.points, plot));
        chart->addSeries(series);
        series->attachAxis(x);
        series->attachAxis(y);
    }
    chart->setGeometry(field);
    chart->layout()->activate();
}

void drawOnMainThread(const Canvas& canvas, const QRectF& whole, const Plot& plot) {
    const QRectF area = drawLegend(canvas, whole, legendOf(plot));
    const double rightMargin =
        plot.bands ? std::min(widest(plot.bands->names, figureFont(11)) + 8, 0.3 * area.width()) : 4;
    const double footHeight = (plot.xTitle.isEmpty() ? 0 : 14) + (plot.categories.isEmpty() ? 0 : 16);
    const QRectF box = area.adjusted(plot.logY ? 44 : 18, plot.logY ? 6 : -4, -rightMargin, -footHeight);
    if (box.width() < 80 || box.height() < 40)
        return;
    QGraphicsScene scene;
    auto* chart = new QChart;
    scene.addItem(chart);
    fillChart(chart, box, canvas.theme, plot);
    const QRectF field = chart->plotArea().translated(box.topLeft());
    const auto placed = [&](const QList<QPointF>& points) {
        QPolygonF positions;
        for (const QPointF point : plotted(points, plot))
            positions << chart->mapToPosition(point) + box.topLeft();
        return positions;
    };
    if (plot.bands)
        drawBands(canvas, field, area.right(), *plot.bands);
    for (const Plot::Series& series : plot.series) {
        if (series.style == Plot::Style::Interval)
            drawShade(canvas,
                      placed(series.points + QList<QPointF>(series.upper.rbegin(), series.upper.rend())),
                      series.ink);
    }
    canvas.painter.setBrush(Qt::NoBrush); // or the chart would fill its dashed lines
    scene.render(&canvas.painter, area, area);
    for (const Plot::Series& series : plot.series) {
        if (hasMarkers(series))
            drawMarkers(canvas, placed(series.points), series.ink);
    }
    if (plot.logY)
        drawLogLabels(canvas, field, *static_cast<QValueAxis*>(chart->axes(Qt::Vertical).front()));
    drawCategories(canvas, field, plot.categories);
    canvas.text({field.left(), area.bottom() - 16, field.width(), 16}, Qt::AlignHCenter, plot.xTitle,
                figureFont(12), canvas.theme.muted);
    canvas.sideways({area.left(), field.top(), 16, field.height()}, plot.yTitle);
}

} // namespace

// Qt Charts works only on the main thread, so any other has the drawing recorded there.
void draw(const Canvas& canvas, const QRectF& area, const Plot& plot) {
    QCoreApplication* application = QCoreApplication::instance();
    if (QThread::currentThread() == application->thread()) {
        drawOnMainThread(canvas, area, plot);
        return;
    }
    QPicture picture;
    const auto record = [&, hints = canvas.painter.renderHints()] {
        QPainter painter(&picture);
        painter.setRenderHints(hints);
        drawOnMainThread({painter, canvas.theme}, area, plot);
    };
    QMetaObject::invokeMethod(application, record, Qt::BlockingQueuedConnection);
    const double zoom = static_cast<double>(picture.logicalDpiX()) / canvas.painter.device()->logicalDpiX();
    canvas.painter.save();
    canvas.painter.scale(zoom, zoom); // playing scales by the inverse
    canvas.painter.drawPicture(0, 0, picture);
    canvas.painter.restore();
}

} // namespace report
