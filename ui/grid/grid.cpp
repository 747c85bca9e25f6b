#include "ui/grid/grid.h"

#include "model/memo.h"
#include "model/tr.h"
#include "ui/jobs/background.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace ui {
namespace {

constexpr int measuredLetters = 100;

// Each edit measures the same texts again.
int widthOf(const QString& text, const QFont& font) {
    return model::memoised(std::pair(text, font), [&] { return QFontMetrics(font).horizontalAdvance(text); });
}

// A faulty cell gets a frame and a corner flag, so that colour is not its only mark.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    // Grading in the background refreshes every cell, which must not wipe what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!editor->property("modified").toBool())
            QStyledItemDelegate::setEditorData(editor, index);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (!paintPlainly(painter, option, index))
            QStyledItemDelegate::paint(painter, option, index);
        if (index.data(GridModel::ProblemRole).toString().isEmpty())
            return;
        const QRect frame = option.rect.adjusted(1, 1, -1, -1);
        painter->save();
        painter->setPen(QPen(colours().error, 2));
        painter->drawRect(frame);
        painter->setBrush(colours().error);
        painter->drawPolygon(
            QPolygon{frame.topLeft(), frame.topLeft() + QPoint(7, 0), frame.topLeft() + QPoint(0, 7)});
        painter->restore();
    }

private:
    // The style lays a text out four times, which most cells can do without.
    bool paintPlainly(QPainter* painter, QStyleOptionViewItem cell, const QModelIndex& index) const {
        if (cell.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus))
            return false;
        initStyleOption(&cell, index);
        const QRect room = cell.rect.adjusted(3, 0, -3, 0);
        if (cell.features.testFlag(QStyleOptionViewItem::HasCheckIndicator) ||
            cell.text.contains(QChar::LineSeparator) || cell.text.size() > measuredLetters ||
            widthOf(cell.text, cell.font) > room.width())
            return false;
        painter->fillRect(cell.rect, cell.backgroundBrush);
        painter->setPen(cell.palette.text().color());
        painter->drawText(room, static_cast<int>(cell.displayAlignment), cell.text);
        return true;
    }
};

// Which of `count` rows, or columns, lie in some block.
QList<int> touched(const QList<QRect>& blocks, int (QRect::*first)() const, int (QRect::*last)() const,
                   qsizetype count) {
    std::vector<bool> isTouched(count);
    for (const QRect& block : blocks) {
        for (int index = (block.*first)(); index <= (block.*last)() && index < count; ++index)
            isTouched[index] = true;
    }
    QList<int> found;
    for (int index = 0; index < count; ++index) {
        if (isTouched[index])
            found << index;
    }
    return found;
}

} // namespace

Grid::Grid(GridModel* model, const QString& name) : model_(model) {
    model->setParent(this);
    setAccessibleName(name);
    setItemDelegate(new CellDelegate(this));
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    horizontalHeader()->setDefaultAlignment(Qt::Alignment::fromInt(Qt::AlignCenter | Qt::TextWordWrap));
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
    setModel(model); // last, or each change above would go through every row

    addGridAction(Tr::tr("Export table…"), {}, [this] { exportToFile(); });
    addGridAction(Tr::tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    connect(model, &GridModel::dataChanged, this,
            [this](const QModelIndex& /*first*/, const QModelIndex& /*last*/, const QList<int>& roles) {
                if (roles.isEmpty() && isVisible())
                    fitColumns();
            });
}

void Grid::exportToFile() {
    exportTable(this, accessibleName(), io::OutputTable(model_->table()));
}

void Grid::pinNames() {
    pinsNames_ = true;
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &Grid::fitRowHeader);
}

QAction* Grid::addGridAction(const QString& text, const QKeySequence& shortcut,
                             const std::function<void()>& action) {
    QAction* added = addAction(text, shortcut, this, action);
    added->setShortcutContext(Qt::WidgetShortcut);
    added->setShortcutVisibleInContextMenu(true);
    return added;
}

QList<QRect> Grid::selectedBlocks() const {
    QList<QRect> blocks;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        blocks.emplace_back(range.left(), range.top(), range.width(), range.height());
    if (blocks.isEmpty() && currentIndex().isValid())
        blocks.emplace_back(currentIndex().column(), currentIndex().row(), 1, 1);
    return blocks;
}

// Of several blocks, the rows and columns that they touch are put side by side.
void Grid::copy() {
    const io::OutputTable table = model_->table();
    const QList<int> rows = touched(selectedBlocks(), &QRect::top, &QRect::bottom, table.rows);
    const QList<int> columns = touched(selectedBlocks(), &QRect::left, &QRect::right, table.headings.size());
    if (rows.isEmpty() || columns.isEmpty())
        return;
    // The whole table is copied with its headings.
    const bool isWhole = rows.size() == table.rows && columns.size() == table.headings.size();
    const io::OutputTable part{isWhole && columns.size() > 1 ? table.headings : QStringList(),
                               static_cast<int>(rows.size()), [&](int row) {
                                   const io::OutputRow all = table.row(rows[row]);
                                   io::OutputRow cells;
                                   for (const int column : columns)
                                       cells.push_back(all[column]);
                                   return cells;
                               }};
    QApplication::clipboard()->setText(
        await(this, Tr::tr("Copying…"), [&] { return QString::fromUtf8(io::toCsv(part, '\t')); }));
}

void Grid::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->table().rows > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colours().figure.muted);
    painter.drawText(viewport()->rect().adjusted(30, 30, -30, -10), Qt::AlignCenter | Qt::TextWordWrap,
                     placeholder_);
}

void Grid::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    fitColumns();
}

// Columns grow to fit their cells. They shrink only under new headings, so a width that the user set stays.
void Grid::fitColumns() {
    constexpr int padding = 18;
    constexpr int widestCell = 340;
    constexpr int sampledRows = 40;
    const QStringList& headings = model_->table().headings;
    const QFontMetrics metrics = fontMetrics();
    const int widestHeading = 8 * metrics.height();
    const auto sizeOf = [&](const QString& heading, int width) {
        return model::memoised(std::pair(heading, std::pair(font(), width)), [&] {
            return metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, heading).size();
        });
    };
    int headerHeight = 0;
    for (int column = 0; column < headings.size(); ++column) {
        int width = sizeOf(headings[column], widestHeading).width() + 4; // wider for a long word
        for (int row = 0; row < std::min(model_->table().rows, sampledRows); ++row)
            width = std::max(
                width, widthOf(model_->index(row, column).data().toString().left(measuredLetters), font()));
        width = std::clamp(width + padding, 5 * metrics.height(), widestCell);
        setColumnWidth(column, headings == fittedHeadings_ ? std::max(width, columnWidth(column)) : width);
        const QSize heading = sizeOf(headings[column], columnWidth(column) - 14);
        headerHeight = std::max(headerHeight, std::min(heading.height(), 4 * metrics.lineSpacing()));
    }
    fittedHeadings_ = headings;
    horizontalHeader()->setFixedHeight(headings.isEmpty() ? 0 : headerHeight + 12);
    fitRowHeader();
}

void Grid::fitRowHeader() {
    const int numbers =
        fontMetrics().horizontalAdvance(QString::number(std::max(model_->rowCount(), 10))) + 18;
    // Widening the header narrows the view, which only lengthens the scroll bar, so this settles at once.
    const bool showsNames = pinsNames_ && horizontalScrollBar()->value() > columnWidth(0) / 2;
    const bool hasPeriods = model_->table().headings.value(1) == Tr::tr("Period");
    model_->showNamesInHeader(!showsNames ? 0 : hasPeriods ? 2 : 1);
    verticalHeader()->setFixedWidth(showsNames ? std::min(columnWidth(0), 220) +
                                                     (hasPeriods ? std::min(columnWidth(1), 120) : 0)
                                               : numbers);
    verticalHeader()->viewport()->update();
    if (viewportMargins().left() != verticalHeader()->width() ||
        viewportMargins().top() != horizontalHeader()->height())
        updateGeometries();
}

} // namespace ui
