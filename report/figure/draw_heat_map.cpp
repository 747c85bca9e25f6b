#include "report/figure/legend.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace report {
namespace {

constexpr double titleHeight = 20;
constexpr double headingHeight = 32; // of two lines
constexpr double leastRowHeight = 18;
constexpr double greatestRowHeight = 44;
constexpr double longestHeading = 180;
constexpr double gap = 6;
// More rows than this share the height, and only some of them are named.
constexpr int mostNamedRows = 100;

struct HeatMapGeometry {
    double left = 0; // these three are margins around the cells
    double top = 0;
    double bottom = 0;
    double cellWidth = 0;
    double slant = 0; // of the columns' names, in degrees
    QFont headingFont;
};

QColor gradeFill(const Theme& theme, const Bands& bands, int grade) {
    return theme.tint(theme.gradeColour(bands, grade), theme.isDark() ? 1 : 0.85F);
}

Legend legendOf(const HeatMap& map, const Theme& theme = {}) {
    if (!map.bands)
        return {};
    return gradeLegend(*map.bands, [&](int grade) { return gradeFill(theme, *map.bands, grade); });
}

HeatMapGeometry layOut(const HeatMap& map, double width) {
    HeatMapGeometry layout;
    const auto columns = static_cast<double>(std::max<qsizetype>(1, map.columns.size()));
    layout.left =
        (map.rowTitle.isEmpty() ? 0 : titleHeight) + gap +
        std::min(widest(map.rows.first(std::min<qsizetype>(map.rows.size(), 2000)), figureFont(12, true)),
                 0.25 * width);
    layout.cellWidth = std::min(longestHeading + 4, (width - layout.left) / columns);
    layout.headingFont = figureFont(std::clamp(qFloor(layout.cellWidth) - 2, 8, 12));
    const double length = std::min(widest(map.columns, layout.headingFont), longestHeading);
    const auto fitsAcross = [&](const QString& name) {
        return widest(halves(name, layout.headingFont), layout.headingFont) <= layout.cellWidth - 4;
    };
    layout.top = length > layout.cellWidth - 4 ? headingHeight : titleHeight;
    if (!std::ranges::all_of(map.columns, fitsAcross)) {
        layout.slant = layout.cellWidth < 20 ? 90 : 55;
        const double angle = layout.slant * std::numbers::pi / 180;
        layout.top = length * std::sin(angle) + 10;
        const double overhang =
            std::min(textWidth(map.columns.value(map.columns.size() - 1), layout.headingFont) + 24, length) *
            std::cos(angle);
        layout.cellWidth = std::min(layout.cellWidth, (width - layout.left - overhang) /
                                                          (columns - (layout.slant < 90 ? 0.5 : 0)));
    }
    layout.top += map.columnTitle.isEmpty() ? 0 : titleHeight;
    layout.bottom = legendHeight(legendOf(map), width);
    return layout;
}

QRectF cellsOf(const QRectF& area, const HeatMap& map, const HeatMapGeometry& layout) {
    const double width = layout.cellWidth * static_cast<double>(map.columns.size());
    return {area.left() + layout.left + (layout.slant > 0 ? 0 : (area.width() - layout.left - width) / 2),
            area.top() + layout.top, width,
            std::clamp(area.height() - layout.top - layout.bottom, 0.0,
                       greatestRowHeight * static_cast<double>(map.rows.size()))};
}

void drawHeadings(const Canvas& canvas, const QRectF& area, const QRectF& cells, const HeatMap& map,
                  const HeatMapGeometry& layout) {
    canvas.text({cells.left(), area.top(), cells.width(), 16}, Qt::AlignHCenter, map.columnTitle,
                figureFont(12), canvas.theme.muted);
    const double titleLength = std::max(cells.height(), 120.0);
    canvas.sideways({cells.left() - layout.left, cells.center().y() - titleLength / 2, 16, titleLength},
                    map.rowTitle);
    const double across = layout.top - (map.columnTitle.isEmpty() ? 0 : titleHeight);
    const int stride = qCeil(8 / std::max(layout.cellWidth, 0.1));
    for (int column = 0; column < map.columns.size(); column += stride) {
        canvas.painter.save();
        canvas.painter.translate(cells.left() + (column + 0.5) * layout.cellWidth, cells.top() - 5);
        canvas.painter.rotate(-layout.slant);
        if (layout.slant > 0)
            canvas.text({0, -0.4 * layout.cellWidth, longestHeading, 0.8 * layout.cellWidth}, Qt::AlignLeft,
                        map.columns[column], layout.headingFont, canvas.theme.text);
        else
            canvas.text({2 - layout.cellWidth / 2, 5 - across, layout.cellWidth - 4, across},
                        Qt::AlignHCenter, map.columns[column], layout.headingFont, canvas.theme.text);
        canvas.painter.restore();
    }
}

void drawRow(const Canvas& canvas, const QRectF& box, const HeatMap& map, qsizetype row, double largest) {
    const Theme& theme = canvas.theme;
    const double width = box.width() / static_cast<double>(map.columns.size());
    // Thin rows touch and have hard edges, or the paper would show between them.
    const double inset = box.height() < 6 ? 0 : 0.5;
    canvas.painter.setRenderHint(QPainter::Antialiasing, inset > 0);
    const QFont font = figureFont(width < 44 ? 10 : 12);
    for (int column = 0; column < map.columns.size(); ++column) {
        const HeatMap::Cell& cell = map.cells[row * map.columns.size() + column];
        QColor fill = theme.background;
        if (cell.value)
            fill = map.bands ? gradeFill(theme, *map.bands, qRound(*cell.value))
                             : theme.tint(theme.ink(0),
                                          static_cast<float>(0.06 + 0.9 * std::abs(*cell.value) / largest));
        const QRectF area(box.left() + column * width, box.top(), width, box.height());
        canvas.painter.fillRect(area.adjusted(0.5, inset, -0.5, -inset), fill);
        if (box.height() >= 12 && !cell.text.isEmpty() && textWidth(cell.text, font) <= width)
            canvas.text(area, Qt::AlignHCenter, cell.text, font,
                        qGray(fill.rgb()) < 128 ? QColor(Qt::white) : QColor(0x111827));
    }
}

} // namespace

double leastHeight(const HeatMap& map, double width) {
    const HeatMapGeometry layout = layOut(map, width);
    return layout.top + layout.bottom +
           (map.rows.size() > mostNamedRows ? 300 : leastRowHeight * static_cast<double>(map.rows.size()));
}

QRectF itemBox(const QRectF& area, const HeatMap& map, int row) {
    const QRectF cells = cellsOf(area, map, layOut(map, area.width()));
    const double height = cells.height() / static_cast<double>(map.rows.size());
    return {area.left(), cells.top() + row * height, area.width(), height};
}

void draw(const Canvas& canvas, const QRectF& area, const HeatMap& map) {
    const HeatMapGeometry layout = layOut(map, area.width());
    const QRectF cells = cellsOf(area, map, layout);
    if (cells.isEmpty())
        return;
    drawHeadings(canvas, area, cells, map, layout);
    drawLegend(canvas, {area.topLeft(), QPointF(area.right(), cells.bottom() + layout.bottom)},
               legendOf(map, canvas.theme));
    double largest = 1e-300;
    for (const HeatMap::Cell& cell : map.cells)
        largest = std::max(largest, std::abs(cell.value.value_or(0)));

    const double height = cells.height() / static_cast<double>(map.rows.size());
    const int size = map.rows.size() > mostNamedRows ? 11 : std::clamp(qFloor(height) - 1, 8, 12);
    const int named = qCeil((map.rows.size() > mostNamedRows ? 18 : size) / height);
    const int drawn = qCeil(0.5 / height); // no printer or screen could show more
    const double nameWidth = layout.left - gap - (map.rowTitle.isEmpty() ? 0 : titleHeight);
    for (int row = 0; row < map.rows.size(); ++row) {
        const QRectF box(cells.left(), cells.top() + row * height, cells.width(), height);
        if (row == map.selected)
            canvas.highlight({QPointF(area.left(), box.top()), box.bottomRight()});
        if (row % drawn == 0)
            drawRow(canvas, box.adjusted(0, 0, 0, (drawn - 1) * height), map, row, largest);
        if (row % named == 0)
            canvas.text({box.left() - gap - nameWidth, box.top(), nameWidth, height}, Qt::AlignRight,
                        map.rows[row], figureFont(size, row == map.selected), canvas.theme.text);
    }
}

} // namespace report
