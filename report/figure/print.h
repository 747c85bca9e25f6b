#pragma once

#include "io/files.h"
#include "report/figure/render.h"

// Figures on paper.
namespace report {

struct PrintOptions {
    static constexpr double leastCm = 4;
    static constexpr double mostCm = 42;

    std::optional<double> widthCm; // without them, the size suits the figure
    std::optional<double> heightCm;
    int dotsPerInch = 300;
    bool greyscale = false;
};

// Whether it needs a landscape page.
bool isWide(const Figure& figure);
QSizeF printedSizeCm(const Figure& figure, const PrintOptions& options = {});

// Draws the figure into a box of any units that stands for `printedSizeCm`.
void print(QPainter& painter, const QRectF& box, const Figure& figure, const PrintOptions& options);

QImage toImage(const Figure& figure, const PrintOptions& options = {});

// Fails unless the suffix names a format that figures are saved in.
io::Result<> checkFigurePath(const QString& path);
// In the format that the path's suffix names.
io::Result<> saveFigure(const QString& path, const Figure& figure, const PrintOptions& options = {});

} // namespace report
