#include "report/figure/canvas.h"

#include "model/tr.h"

#include <algorithm>

namespace report {
namespace {

constexpr int mostUnitsShown = 9;
constexpr double captionHeight = 40;

struct Column {
    QList<QPointF> units;
    QList<QPointF> ellipsis; // dots in place of the units that are not shown
};

// Fills the first of `places` evenly spaced places. The last `extra` units are always shown.
Column layOut(double x, const QRectF& field, double spacing, int units, int extra, int places) {
    const int shown = std::min(units - extra, mostUnitsShown);
    const bool isCut = units - extra > shown;
    Column column;
    for (int place = 0; place < shown + extra; ++place) {
        const QPointF centre(x, field.center().y() + spacing * (place - (places - 1) / 2.0));
        if (isCut && place == shown - 2)
            column.ellipsis = {centre - QPointF(0, 6), centre, centre + QPointF(0, 6)};
        else
            column.units << centre;
    }
    return column;
}

} // namespace

void draw(const Canvas& canvas, const QRectF& area, const NetworkDiagram& diagram) {
    const QRectF field = area.adjusted(0, 0, 0, -captionHeight);
    const double width = field.width() / static_cast<double>(diagram.layers.size());
    const double spacing = std::min(46.0, field.height() / (mostUnitsShown + 2));
    const double radius = 0.33 * spacing;

    QList<Column> columns;
    for (int index = 0; index < diagram.layers.size(); ++index) {
        const NetworkDiagram::Layer& layer = diagram.layers[index];
        const int extra = diagram.hasFuzzyLayer && index == 1 ? 2 : 0;
        const int places =
            std::min(layer.units - extra, mostUnitsShown) + (diagram.hasFuzzyLayer && index < 2 ? 2 : 0);
        const double left = field.left() + index * width;
        columns << layOut(left + width / 2, field, spacing, layer.units, extra, places);
        canvas.text({left, field.bottom() + 4, width, 18}, Qt::AlignHCenter, QString::number(layer.units),
                    figureFont(14, true), canvas.theme.text);
        canvas.text({left, field.bottom() + 22, width, 18}, Qt::AlignHCenter, layer.caption, figureFont(12),
                    canvas.theme.muted);
    }
    canvas.painter.setPen(QPen(canvas.theme.grid.darker(112), 0.8));
    for (int index = 1; index < columns.size(); ++index) {
        const QList<QPointF>& from = columns[index - 1].units;
        for (int unit = 0; unit < columns[index].units.size(); ++unit) {
            const bool isOneToOne = diagram.hasFuzzyLayer && index == 1 && unit < from.size();
            for (const QPointF source : isOneToOne ? from.mid(unit, 1) : from)
                canvas.painter.drawLine(source, columns[index].units[unit]);
        }
    }
    for (int index = 0; index < columns.size(); ++index) {
        const bool isTrained = index >= (diagram.hasFuzzyLayer ? 2 : 1);
        for (const QPointF centre : columns[index].units)
            canvas.dot(centre, radius,
                       isTrained ? canvas.theme.inks[0] : canvas.theme.tint(canvas.theme.inks[2]));
        for (const QPointF centre : columns[index].ellipsis)
            canvas.dot(centre, 1, canvas.theme.text);
    }
    if (diagram.hasFuzzyLayer) {
        auto centre = columns[1].units.rbegin();
        for (const QString& name : {Tr::tr("OR"), Tr::tr("AND")}) {
            canvas.dot(*centre, 0.47 * spacing, canvas.theme.tint(canvas.theme.inks[2]));
            canvas.text(QRectF(*centre - QPointF(20, 8), QSizeF(40, 16)), Qt::AlignHCenter, name,
                        figureFont(spacing < 28 ? 8 : 10), canvas.theme.text);
            ++centre;
        }
    }
}

} // namespace report
