#pragma once

#include "report/figure/legend.h"

// How the series of a plot look.
namespace report {

bool hasMarkers(const Plot::Series& series);
QPen penOf(const Plot::Series& series, const Theme& theme);
void drawMarkers(const Canvas& canvas, const QPolygonF& positions, int ink);
void drawShade(const Canvas& canvas, const QPolygonF& outline, int ink);
Legend legendOf(const Plot& plot);

} // namespace report
