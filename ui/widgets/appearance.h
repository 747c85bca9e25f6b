#pragma once

#include "report/figure/canvas.h"

namespace ui {

enum class Appearance : std::uint8_t { System, Light, Dark };

Appearance chosenAppearance();
void chooseAppearance(Appearance appearance);
// Sets the application's style, palette and icon.
void applyAppearance();

struct Colours {
    report::Theme figure;
    QColor window, accent, good, warning, error;
};

const Colours& colours();

// A cell in a grade's colour is light in both themes, and so has dark text.
QColor gradeFill(const QColor& colour);
QColor onGradeFill();

} // namespace ui
