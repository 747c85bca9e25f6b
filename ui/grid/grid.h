#pragma once

#include "ui/grid/grid_model.h"

#include <QTableView>

namespace ui {

// A table that can be copied from and exported. `name` is read aloud, and names its exported file.
class Grid : public QTableView {
    Q_OBJECT

public:
    Grid(GridModel* model, const QString& name);

    void exportToFile();
    // Shown in place of an empty table.
    void setPlaceholder(const QString& text) { placeholder_ = text; }
    // Keeps the first column's names, and the periods after them, in view while the others scroll.
    void pinNames();

protected:
    QAction* addGridAction(const QString& text, const QKeySequence& shortcut,
                           const std::function<void()>& action);
    // x is the column and y the row.
    QList<QRect> selectedBlocks() const;
    void copy();

    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void fitColumns();
    void fitRowHeader();

    GridModel* model_;
    QString placeholder_;
    bool pinsNames_ = false;
    QStringList fittedHeadings_;
};

} // namespace ui
