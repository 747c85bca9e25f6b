#include "report/figure/legend.h"

#include <algorithm>
#include <vector>

namespace report {
namespace {

constexpr double lineHeight = 18;
constexpr double keyGap = 5;
constexpr double entryGap = 14;
constexpr int fontSize = 12;

struct Line {
    QList<const LegendEntry*> entries;
    double width = -entryGap;
};

double widthOf(const LegendEntry& entry, double most) {
    return std::min(most, entry.keyWidth + keyGap + textWidth(entry.name, figureFont(fontSize)));
}

std::vector<Line> linesOf(const Legend& legend, double width) {
    std::vector<Line> lines;
    for (const LegendEntry& entry : legend) {
        if (entry.name.isEmpty())
            continue;
        const double advance = entryGap + widthOf(entry, width);
        if (lines.empty() || lines.back().width + advance > width)
            lines.emplace_back();
        lines.back().entries << &entry;
        lines.back().width += advance;
    }
    return lines;
}

} // namespace

LegendEntry swatch(const QString& name, const QColor& colour) {
    return {name, [colour](const Canvas& canvas, const QRectF& box) {
                canvas.painter.setPen(canvas.theme.isGreyscale ? QPen(canvas.theme.text, 0.5)
                                                               : QPen(Qt::NoPen));
                canvas.painter.setBrush(colour);
                canvas.painter.drawRect(box);
            }};
}

Legend gradeLegend(const Bands& bands, const std::function<QColor(int grade)>& colourOf) {
    Legend legend;
    for (int grade = 1; grade <= bands.scale.grades; ++grade)
        legend << swatch(bands.names[grade - 1], colourOf(grade));
    return legend;
}

double legendHeight(const Legend& legend, double width) {
    const auto lines = static_cast<double>(linesOf(legend, width).size());
    return lines > 0 ? lines * lineHeight + 6 : 0;
}

QRectF drawLegend(const Canvas& canvas, const QRectF& area, const Legend& legend) {
    const std::vector<Line> lines = linesOf(legend, area.width());
    double y = area.bottom() - lineHeight * static_cast<double>(lines.size());
    for (const Line& line : lines) {
        double x = area.center().x() - line.width / 2;
        for (const LegendEntry* entry : line.entries) {
            const QRectF box(x, y, widthOf(*entry, area.width()), lineHeight);
            entry->drawKey(canvas, {x, y + 4, entry->keyWidth, 10});
            canvas.text(box.adjusted(entry->keyWidth + keyGap, 0, 0, 0), Qt::AlignLeft, entry->name,
                        figureFont(fontSize), canvas.theme.text);
            x = box.right() + entryGap;
        }
        y += lineHeight;
    }
    return area.adjusted(0, 0, 0, -legendHeight(legend, area.width()));
}

} // namespace report
