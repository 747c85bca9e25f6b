#pragma once

#include "ui/document.h"

// What the pages of experts and of weights both offer.
namespace ui {

// Asks for filled sheets, imports them as one undo step, and says what they held.
void importSheets(QWidget* parent, Document& document);

// Asks for a name. Returns the expert's index, unless the user cancels.
std::optional<int> addExpert(QWidget* parent, Document& document);

} // namespace ui
