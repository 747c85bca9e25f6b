#pragma once

#include "io/files.h"
#include "report/figure/canvas.h"

// All of this needs a QApplication, and the main thread.
namespace report {

// The one way in which a figure is drawn, on the screen and in files.
void render(QPainter& painter, const QRectF& page, const Figure& figure, const Theme& theme = {});

// The least height at which nothing overlaps.
double leastHeight(const Figure& figure);
// The part of the page below the titles.
QRectF contentArea(const QRectF& page, const Figure& figure);

QImage toImage(const Figure& figure);

// Fails unless the suffix names a format that figures are saved in.
io::Result<> checkFigurePath(const QString& path);
// In the format that the path's suffix names.
io::Result<> saveFigure(const QString& path, const Figure& figure);

} // namespace report
