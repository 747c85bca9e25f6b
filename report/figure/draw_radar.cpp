#include "report/figure/legend.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace report {
namespace {

// The best grade is outermost. The worst end is a small ring, so that poor values do not collapse to a point.
struct Dial {
    QPointF centre;
    double radius = 0;
    qsizetype spokes = 0;

    double radiusAt(double merit) const { return radius * std::lerp(0.12, 1.0, merit); }
    QPointF at(int spoke, double distance) const {
        const double angle = 2 * std::numbers::pi * spoke / static_cast<double>(spokes);
        return centre + distance * QPointF(std::sin(angle), -std::cos(angle));
    }
};

void drawRings(const Canvas& canvas, const Dial& dial, const Bands& bands) {
    const int grades = bands.scale.grades;
    const Theme& theme = canvas.theme;
    for (int place = 1; place <= grades + 1; ++place) {
        const double radius = dial.radiusAt(1 - (place - 1.0) / grades);
        const QColor colour =
            place > grades ? theme.background : theme.gradeColour(bands, bands.scale.fromBest(place));
        canvas.painter.setPen(theme.isDark() ? QPen(colour, 1.6) : QPen(theme.background, 1));
        canvas.painter.setBrush(place > grades ? colour : theme.band(colour));
        canvas.painter.drawEllipse(dial.centre, radius, radius);
    }
    canvas.painter.setPen(QPen(theme.isDark() ? theme.grid : theme.background, 1));
    for (int spoke = 0; spoke < dial.spokes; ++spoke)
        canvas.painter.drawLine(dial.centre, dial.at(spoke, dial.radius));
}

// Names stand beside their spokes, pushed apart where they would collide.
void drawNames(const Canvas& canvas, const QRectF& area, const Dial& dial, const Radar& radar,
               const QFont& font) {
    const double height = font.pixelSize() + 3;
    const int count = static_cast<int>(dial.spokes);
    const int stride = static_cast<int>(std::ceil((count / 2.0 + 2) * height / area.height()));
    // A quarter of the dial at a time, from the horizontal towards the pole.
    for (const bool right : {true, false}) {
        for (const bool up : {true, false}) {
            std::vector<std::pair<double, int>> names;
            for (int spoke = 0; spoke < count; spoke += stride) {
                const double rise = dial.centre.y() - dial.at(spoke, dial.radius + 10).y();
                if ((2 * spoke < count) == right && (rise >= 0) == up)
                    names.emplace_back(std::abs(rise), spoke);
            }
            std::ranges::sort(names);
            double least = height / 2;
            for (auto left = std::ssize(names); const auto& [wanted, spoke] : names) {
                const double most = area.height() / 2 - (static_cast<double>(left--) - 0.5) * height;
                const double offset = std::max(least, std::min(wanted, most));
                least = offset + height;
                const double reach = dial.radius + 10;
                const double aside = std::max(std::sqrt(std::max(0.0, reach * reach - offset * offset)),
                                              std::abs(dial.at(spoke, reach).x() - dial.centre.x())) +
                                     4;
                const QPointF anchor = dial.centre + QPointF(right ? aside : -aside, up ? -offset : offset);
                canvas.painter.setPen(QPen(canvas.theme.grid.darker(115), 1));
                canvas.painter.drawLine(dial.at(spoke, dial.radius), anchor);
                const QRectF box(QPointF(right ? anchor.x() + 2 : area.left(), anchor.y() - height / 2),
                                 QPointF(right ? area.right() : anchor.x() - 2, anchor.y() + height / 2));
                canvas.text(box, right ? Qt::AlignLeft : Qt::AlignRight, radar.spokes[spoke].name, font,
                            radar.spokes[spoke].level ? canvas.theme.text : canvas.theme.muted);
            }
        }
    }
}

} // namespace

void draw(const Canvas& canvas, const QRectF& area, const Radar& radar) {
    const QRectF field = drawLegend(canvas, area, gradeLegend(radar.bands, [&](int grade) {
                                        const QColor colour = canvas.theme.gradeColour(radar.bands, grade);
                                        return canvas.theme.isGreyscale ? canvas.theme.tint(colour) : colour;
                                    }));
    const QFont font = figureFont(radar.spokes.size() > 30 ? 9 : (field.width() < 600 ? 11 : 12));
    double nameWidth = 0;
    for (const Radar::Spoke& spoke : radar.spokes)
        nameWidth = std::max(nameWidth, textWidth(spoke.name, font));
    const double radius =
        std::min(field.height() / 2 - 30, field.width() / 2 - std::min(nameWidth + 18, 0.31 * field.width()));
    if (radius <= 0)
        return;
    const Dial dial{field.center(), radius, radar.spokes.size()};
    drawRings(canvas, dial, radar.bands);
    drawNames(canvas, field, dial, radar, font);

    QPolygonF outline;
    for (int spoke = 0; spoke < dial.spokes; ++spoke) {
        if (const std::optional<double>& level = radar.spokes[spoke].level)
            outline << dial.at(spoke, dial.radiusAt(radar.bands.merit(*level)));
    }
    QColor fill = canvas.theme.text;
    fill.setAlphaF(0.06F);
    canvas.painter.setPen(QPen(canvas.theme.text, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    canvas.painter.setBrush(fill);
    canvas.painter.drawPolygon(outline);
    for (const QPointF point : outline)
        canvas.dot(point, dial.spokes > 30 ? 1 : 2.2, canvas.theme.text);
}

} // namespace report
