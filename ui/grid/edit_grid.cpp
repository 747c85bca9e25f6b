#include "ui/grid/edit_grid.h"

#include "io/table/read_table.h"
#include "model/tr.h"
#include "ui/background.h"
#include "ui/dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace ui {
namespace {

QString textAt(const io::Table& table, int row, int column) {
    const auto line = std::ranges::lower_bound(table.rows, row, {}, &io::Table::Row::index);
    if (line == table.rows.end() || line->index != row)
        return {};
    const auto cell = std::ranges::lower_bound(line->cells, column, {}, &io::Table::Cell::column);
    return cell != line->cells.end() && cell->column == column ? cell->text : QString();
}

} // namespace

EditGrid::EditGrid(EditModel* model, const QString& name, PasteHook pasteHook)
    : Grid(model, name), model_(model), pasteHook_(std::move(pasteHook)) {
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(true);
    addGridAction(Tr::tr("Cut"), QKeySequence::Cut, [this] {
        if (selectedBlocks().size() == 1) {
            copy();
            clear();
        }
    });
    addGridAction(Tr::tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    addGridAction(Tr::tr("Clear"), {}, [this] {
        clear();
    })->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    addGridAction(Tr::tr("Fill down"), Qt::CTRL | Qt::Key_D, [this] { fillDown(); });
    addAction(QString())->setSeparator(true);
    addGridAction(Tr::tr("Insert rows"), Qt::CTRL | Qt::Key_Plus, [this] {
        if (const QRect block = selectedBlocks().value(0); block.isValid())
            model_->insertRowsAt(block.top(), block.height());
    });
    addGridAction(Tr::tr("Delete rows"), Qt::CTRL | Qt::Key_Minus,
                  [this] { model_->removeRowsIn(selectedBlocks()); });
    addGridAction(Tr::tr("Move row up"), Qt::ALT | Qt::Key_Up, [this] { moveRow(-1); });
    addGridAction(Tr::tr("Move row down"), Qt::ALT | Qt::Key_Down, [this] { moveRow(1); });
}

bool EditGrid::jumpTo(const model::Place& place) {
    const QModelIndex index = model_->indexOf(place);
    if (!index.isValid())
        return false;
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    scrollTo(index);
    setFocus();
    return true;
}

void EditGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        moveCurrent(MoveDown);
    else
        Grid::keyPressEvent(event);
}

// As in a spreadsheet, Enter and Tab move on without opening the next cell's editor.
void EditGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    Grid::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (hint == QAbstractItemDelegate::SubmitModelCache)
        moveCurrent(MoveDown);
    else if (hint == QAbstractItemDelegate::EditNextItem || hint == QAbstractItemDelegate::EditPreviousItem)
        moveCurrent(hint == QAbstractItemDelegate::EditNextItem ? MoveNext : MovePrevious);
}

// After typing straight into a cell, the left and right arrows leave it.
bool EditGrid::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    const bool isEditing = Grid::edit(index, trigger, event);
    if (QWidget* editor = indexWidget(index); editor && trigger == AnyKeyPressed)
        editor->installEventFilter(this);
    return isEditing;
}

bool EditGrid::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && watched == indexWidget(currentIndex())) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Left || key == Qt::Key_Right) {
            moveCurrent(key == Qt::Key_Left ? MoveLeft : MoveRight);
            return true;
        }
    }
    return Grid::eventFilter(watched, event);
}

void EditGrid::moveCurrent(CursorAction action) {
    selectionModel()->setCurrentIndex(moveCursor(action, {}), QItemSelectionModel::ClearAndSelect);
}

void EditGrid::paste() {
    const auto table = await(this, Tr::tr("Reading the table…"),
                             [text = QApplication::clipboard()->text()] { return io::readClipboard(text); });
    if (!succeeded(this, table) || table->size.isEmpty() || pasteHook_(*table))
        return;
    // A single cell fills the whole selection.
    const bool fills = table->size == QSize(1, 1);
    const QList<QRect> selected = selectedBlocks();
    const QPoint corner = selected.value(0).topLeft();
    const auto pasted = [&](int row, int column) {
        return fills ? textAt(*table, 0, 0) : textAt(*table, row - corner.y(), column - corner.x());
    };
    succeeded(this, model_->write(Tr::tr("Paste"),
                                  fills && !selected.isEmpty() ? selected : QList{QRect(corner, table->size)},
                                  pasted));
}

void EditGrid::clear() {
    // Clearing whole rows must not switch their indicators off.
    const auto blank = [this](int row, int column) {
        const QModelIndex index = model_->index(row, column);
        return model_->flags(index).testFlag(Qt::ItemIsUserCheckable) ? index.data(Qt::EditRole).toString()
                                                                      : QString();
    };
    succeeded(this, model_->write(Tr::tr("Clear"), selectedBlocks(), blank));
}

// From the top row of the selection or, if it is one row, from the row above.
void EditGrid::fillDown() {
    const QRect block = selectedBlocks().value(0);
    const int source = block.height() > 1 ? block.top() : block.top() - 1;
    if (source >= 0)
        succeeded(this, model_->write(Tr::tr("Fill down"), {block}, [&](int, int column) {
            return model_->index(source, column).data(Qt::EditRole).toString();
        }));
}

void EditGrid::moveRow(int step) {
    const int row = currentIndex().row();
    if (model_->swapRows(row, row + step))
        moveCurrent(step < 0 ? MoveUp : MoveDown);
}

} // namespace ui
