#pragma once

#include "report/figure/canvas.h"

// All of this needs a QApplication. Off the main thread, it also needs that thread's event loop.
namespace report {

// The one way in which a figure is drawn, on the screen and in files.
void render(QPainter& painter, const QRectF& page, const Figure& figure, const Theme& theme = {});

// The least height at which nothing overlaps.
double leastHeight(const Figure& figure, double width);

// The rows of a ranking or a heat map can be picked. Other figures have none.
int rowCount(const Figure& figure);
QRectF rowBox(const QRectF& page, const Figure& figure, int row);
// Null for a figure without rows.
int* selectedRow(Figure& figure);

} // namespace report
