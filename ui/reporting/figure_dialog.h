#pragma once

#include "report/figure/print.h"

class QWidget;

namespace ui {

// Lets the user change the figure's titles, size and colours, and then save or copy it.
void exportFigure(QWidget* parent, const report::Figure& figure);

struct FiguresChoice {
    QString folder; // a new one
    QString suffix;
    report::PrintOptions options;
};

std::optional<FiguresChoice> askHowToSaveFigures(QWidget* parent);

} // namespace ui
