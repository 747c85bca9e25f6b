#pragma once

#include "io/table/table.h"
#include "ui/grid/edit_model.h"
#include "ui/grid/grid.h"

namespace ui {

// A grid with a spreadsheet's keys and clipboard.
class EditGrid : public Grid {
    Q_OBJECT

public:
    // Is offered each pasted block first, and returns whether it has dealt with it.
    using PasteHook = std::function<bool(const io::Table&)>;

    EditGrid(EditModel* model, const QString& name, PasteHook pasteHook = {});

    // Returns false if the place is not in this grid.
    bool jumpTo(const model::Place& place);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;

private:
    void write(const QString& description, const QList<QRect>& blocks, const EditModel::TextAt& textAt);
    void paste();
    void clear();
    void fillDown();
    void moveRow(int step);
    void moveCurrent(CursorAction action);

    EditModel* model_;
    PasteHook pasteHook_;
    bool openedByTyping_ = false;
};

} // namespace ui
