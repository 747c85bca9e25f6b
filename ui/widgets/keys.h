#pragma once

class QPushButton;

// The same keys press a step's main button for importing, and that for exporting, whatever the step.
namespace ui {

QPushButton* withImportKey(QPushButton* button);
QPushButton* withExportKey(QPushButton* button);

} // namespace ui
