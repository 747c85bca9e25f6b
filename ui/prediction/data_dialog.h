#pragma once

#include "io/prediction/import_data.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace ui {
class OutputModel;
} // namespace ui

namespace ui::prediction {

// Shows how a table is read, and lets the user correct the sheet, the encoding and the row of headings.
class DataDialog : public QDialog {
    Q_OBJECT

public:
    using Columns = model::prediction::Columns;

    // With a model, the table is of rows to predict. Both give nothing if the user cancels.
    static std::optional<Columns> fromFile(QWidget* parent,
                                           const std::shared_ptr<const model::prediction::Fitted>& fitted);
    static std::optional<Columns> fromSheet(QWidget* parent,
                                            const std::shared_ptr<const model::prediction::Fitted>& fitted,
                                            const io::Sheet& cells);

private:
    DataDialog(QWidget* parent, const std::shared_ptr<const model::prediction::Fitted>& fitted);

    void read(const QString& path);
    void interpret(const io::Sheet& cells, std::optional<int> headerRow = {});
    void showImport(const io::Result<io::DataImport>& import);
    std::optional<Columns> answer();

    std::shared_ptr<const model::prediction::Fitted> fitted_;
    QStringList wanted_;
    io::Sheet cells_;
    Columns columns_;
    QComboBox* sheet_;
    QComboBox* encoding_;
    QComboBox* header_;
    QCheckBox* turned_;
    OutputModel* preview_;
    QLabel* outcome_;
    QPushButton* ok_;
};

} // namespace ui::prediction
