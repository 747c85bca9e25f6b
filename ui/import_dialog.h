#pragma once

#include "io/import/import.h"
#include "ui/document.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QStandardItemModel;
class QTableWidget;

namespace ui {

// Shows how a table was understood, lets the user correct that, and imports it as one undo step.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    // Asks for a file. Returns whether it was imported.
    static bool importFile(QWidget* parent, Document& document, io::TableKind kind);
    // Takes over a pasted block if it comes with its headings. Returns false if it does not.
    static bool importPasted(QWidget* parent, Document& document, io::TableKind kind, const io::Table& table);

    void accept() override;

private:
    ImportDialog(QWidget* parent, Document& document, io::TableKind kind);

    void read();
    void setSheet(const io::Result<io::Sheet>& sheet);
    void adopt(const io::Layout& layout);
    void showPreview();
    void tryImport();
    void showOutcome(const QString& text, bool isError);
    QStandardItemModel* roleChoices();

    Document& document_;
    io::TableKind kind_;
    QString path_;
    io::Layout layout_;
    std::optional<io::Import> import_;

    QComboBox* sheet_;
    QComboBox* encoding_;
    QComboBox* header_;
    QCheckBox* turned_;
    QTableWidget* preview_;
    QLabel* outcome_;
    QPushButton* useChinese_;
    QCheckBox* leaveOut_;
    QPushButton* ok_;
};

} // namespace ui
