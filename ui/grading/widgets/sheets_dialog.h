#pragma once

#include "ui/grading/grading_session.h"

#include <QDialog>

class QCheckBox;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;

namespace ui {

// Asks who is to score what, and writes their blank sheets.
class SheetsDialog : public QDialog {
    Q_OBJECT

public:
    SheetsDialog(QWidget* parent, GradingSession& session, bool withScores);

    void accept() override;

private:
    GradingSession& session_;
    QPlainTextEdit* experts_;
    QListWidget* indicators_;
    QCheckBox* comparisons_;
    QSpinBox* cards_;
};

} // namespace ui
