#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace ui {

// Edits a report's cover, language and look.
class CoverForm : public QWidget {
    Q_OBJECT

public:
    explicit CoverForm(Document& document);

    void refresh();

private:
    void change(const std::function<void(model::ReportOptions&)>& edit);
    void addField(QFormLayout* form, const QString& name, QString model::ReportOptions::* member);
    void addSwitch(QFormLayout* form, const QString& name, bool model::ReportOptions::* member);
    void chooseTemplate();

    Document& document_;
    QList<std::pair<QLineEdit*, QString model::ReportOptions::*>> fields_;
    QList<std::pair<QCheckBox*, bool model::ReportOptions::*>> switches_;
    QComboBox* language_;
    QSpinBox* mostObjects_;
    QLabel* templateName_;
    QPushButton* dropTemplate_;
};

} // namespace ui
