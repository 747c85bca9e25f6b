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
    bool isGreyscale = false;

    static Theme greyscale();
    // A grade's colour, pale enough to write on.
    QColor tint(const QColor& colour, float strength = 0.3F) const;
    bool isDark() const { return background.lightness() < 128; }
    // Behind a scale of levels. On a dark ground a tint is mud, so there the band is grey and has a coloured
    // edge.
    QColor band(const QColor& colour) const { return isDark() ? tint(text, 0.07F) : tint(colour); }
    // The colour of a series.
    QColor ink(int index) const;
    QColor gradeColour(const Bands& bands, int grade) const;
};

QStringList fontFamilies(bool isSans);
// Sizes are in pixels at 96 to the inch.
QFont figureFont(int pixels, bool bold = false);

struct Canvas {
    QPainter& painter;
    const Theme& theme;

    // What is too long takes two lines if the box is high enough, then smaller type, and at last is
    // shortened.
    void text(const QRectF& box, Qt::Alignment alignment, const QString& text, const QFont& font,
              const QColor& colour) const;
    void dot(QPointF centre, double radius, const QColor& fill) const;
    // A series' own shape and colour.
    void marker(QPointF centre, double radius, int ink) const;
    // Reading upwards, and centred in the box.
    void sideways(const QRectF& box, const QString& title) const;
    // Marks the row that was picked.
    void highlight(const QRectF& row) const;
};

double textWidth(const QString& text, const QFont& font);
double widest(const QStringList& texts, const QFont& font);
// Two lines that are as even as can be, or one if the text cannot be broken.
QStringList halves(const QString& text, const QFont& font);
// 1, 2 or 5 times a power of ten, and no less than `rough`.
double roundStep(double rough);

void draw(const Canvas& canvas, const QRectF& area, const Ranking& ranking);
void draw(const Canvas& canvas, const QRectF& area, const Radar& radar);
void draw(const Canvas& canvas, const QRectF& area, const Plot& plot);
void draw(const Canvas& canvas, const QRectF& area, const NetworkDiagram& diagram);
void draw(const Canvas& canvas, const QRectF& area, const Bars& bars);
void draw(const Canvas& canvas, const QRectF& area, const HeatMap& map);
void draw(const Canvas& canvas, const QRectF& area, const Tree& tree);

// The least heights at which nothing overlaps.
double leastHeight(const Ranking& ranking);
double leastHeight(const Bars& bars);
double leastHeight(const Tree& tree);
double leastHeight(const HeatMap& map, double width);

// Where a row is drawn.
QRectF itemBox(const QRectF& area, const Ranking& ranking, int item);
QRectF itemBox(const QRectF& area, const HeatMap& map, int row);

} // namespace report
