#pragma once

#include "ui/document.h"

#include <QDialog>

class QCheckBox;
class QListWidget;
class QPlainTextEdit;

namespace ui {

// Asks who is to score what, and writes their blank sheets.
class SheetsDialog : public QDialog {
    Q_OBJECT

public:
    SheetsDialog(QWidget* parent, Document& document, bool withScores);

    void accept() override;

private:
    Document& document_;
    QPlainTextEdit* experts_;
    QListWidget* indicators_;
    QCheckBox* comparisons_;
};

} // namespace ui
