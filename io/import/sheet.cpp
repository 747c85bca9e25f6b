#include "io/import/sheet.h"

#include "model/limits.h"
#include "model/text/number.h"
#include "model/text/typed.h"
#include "model/tr.h"

#include <algorithm>

namespace io {
namespace {

qsizetype firstFrom(const QList<int>& sorted, int position) {
    return std::ranges::lower_bound(sorted, position) - sorted.begin();
}

bool isFilled(const Table::Cell& cell) {
    return !model::tidied(cell.text).isEmpty();
}

} // namespace

QString shownText(const Table::Cell& cell) {
    constexpr int shownDigits = 15;
    if (cell.kind == Table::Kind::Percent)
        return model::formatNumber(100 * cell.text.toDouble()) + u'%';
    if (cell.kind == Table::Kind::Number && cell.text.size() > shownDigits)
        return model::formatNumber(cell.text.toDouble());
    return model::tidied(cell.text);
}

Result<Sheet> Sheet::from(const Table& table) {
    Sheet sheet;
    sheet.name_ = table.name();
    std::vector<int> columnIndex; // in the sheet, for each column of the table; −1 if it is empty
    for (const Table::Row& row : table.rows) {
        columnIndex.resize(std::max<std::size_t>(columnIndex.size(), row.cells.back().column + 1), -1);
        for (const Table::Cell& cell : row.cells) {
            if (columnIndex[cell.column] < 0 && isFilled(cell))
                columnIndex[cell.column] = 0;
        }
        if (std::ranges::any_of(row.cells, isFilled))
            sheet.sourceRows_ << row.index;
    }
    for (int column = 0; column < std::ssize(columnIndex); ++column) {
        if (columnIndex[column] == 0) {
            columnIndex[column] = sheet.columns();
            sheet.sourceColumns_ << column;
        }
    }
    const qsizetype width = sheet.columns();
    if (width == 0)
        return tl::unexpected(located(sheet.name_, Tr::tr("The table is empty.")));
    if (width * sheet.rows() > model::limits::cells)
        return tl::unexpected(located(sheet.name_, tooLargeMessage()));

    sheet.cells_.resize(width * sheet.rows());
    sheet.merged_.resize(sheet.cells_.size());
    QString* cells = sheet.cells_.data();
    for (const Table::Row& row : table.rows) {
        const qsizetype first = firstFrom(sheet.sourceRows_, row.index) * width;
        for (const Table::Cell& cell : row.cells) {
            if (QString text = shownText(cell); !text.isEmpty())
                cells[first + columnIndex[cell.column]] = std::move(text);
        }
    }
    qsizetype unmerged =
        sheet.cells_.size(); // merges that overlap, in a damaged file, must not take for ever
    for (const Table::Merge& merge : table.merges) {
        const qsizetype top = firstFrom(sheet.sourceRows_, merge.top);
        const qsizetype left = firstFrom(sheet.sourceColumns_, merge.left);
        if (sheet.sourceRows_.value(top, -1) != merge.top ||
            sheet.sourceColumns_.value(left, -1) != merge.left)
            continue;
        const QString text = sheet.cells_[top * width + left];
        const qsizetype count =
            std::max<qsizetype>(firstFrom(sheet.sourceColumns_, merge.right + 1) - left, 1);
        const qsizetype end = firstFrom(sheet.sourceRows_, merge.bottom + 1);
        for (qsizetype row = top; row < end && unmerged > 0; ++row, unmerged -= count) {
            std::fill_n(sheet.cells_.begin() + row * width + left, count, text);
            sheet.merged_.fill(true, row * width + left, row * width + left + count);
        }
    }
    return sheet;
}

const QString& Sheet::text(int row, int column) const {
    static const QString outside;
    if (row < 0 || row >= rows() || column < 0 || column >= columns())
        return outside;
    return cells_[indexOf(row, column)];
}

qsizetype Sheet::indexOf(int row, int column) const {
    return transposed_ ? column * sourceColumns_.size() + row : row * sourceColumns_.size() + column;
}

Sheet Sheet::transposed() const {
    Sheet other = *this;
    other.transposed_ = !transposed_;
    return other;
}

QString Sheet::address(int row, int column) const {
    if (transposed_)
        std::swap(row, column);
    return cellAddress(name_, sourceRows_[row], sourceColumns_[column]);
}

QString Sheet::rowLabel(int row) const {
    return transposed_ ? columnLetters(sourceColumns_[row]) : QString::number(sourceRows_[row] + 1);
}

bool Sheet::followsGap(int row) const {
    const QList<int>& positions = transposed_ ? sourceColumns_ : sourceRows_;
    return row > 0 && positions[row] > positions[row - 1] + 1;
}

} // namespace io
