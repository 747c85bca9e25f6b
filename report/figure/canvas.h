#pragma once

#include "report/figure/figure.h"

#include <QPainter>

#include <array>

namespace report {

// The defaults are for paper.
struct Theme {
    QColor background = Qt::white;
    QColor text{0x1f, 0x29, 0x37};
    QColor muted{0x5b, 0x66, 0x76};
    QColor grid{0xdd, 0xe2, 0xe8};
    std::array<QColor, 3> inks{QColor(0x1d, 0x5f, 0xa8), QColor(0xd5, 0x5e, 0x00), QColor(0x6b, 0x72, 0x80)};

    // A grade's colour, pale enough to write on.
    QColor tint(const QColor& colour) const;
};

// Sizes are in pixels at 96 to the inch.
QFont figureFont(int pixels, bool bold = false);

struct Canvas {
    QPainter& painter;
    const Theme& theme;

    // On one line, shortened if it does not fit.
    void text(const QRectF& box, Qt::Alignment alignment, const QString& text, const QFont& font,
              const QColor& colour) const;
    void dot(QPointF centre, double radius, const QColor& fill) const;
};

double textWidth(const QString& text, const QFont& font);

void draw(const Canvas& canvas, const QRectF& area, const Ranking& ranking);
void draw(const Canvas& canvas, const QRectF& area, const Radar& radar);
void draw(const Canvas& canvas, const QRectF& area, const Plot& plot);
void draw(const Canvas& canvas, const QRectF& area, const NetworkDiagram& diagram);

double leastHeight(const Ranking& ranking);
// The row that holds an item.
QRectF itemBox(const QRectF& area, const Ranking& ranking, int item);

} // namespace report
