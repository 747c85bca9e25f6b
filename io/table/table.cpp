#include "io/table/table.h"

#include "model/tr.h"

namespace io {

bool Table::append(int row, Cell cell) {
    if (rows.empty() || rows.back().index != row) {
        const std::size_t likelyWidth = rows.empty() ? 0 : rows.back().cells.size();
        rows.push_back({row});
        rows.back().cells.reserve(likelyWidth);
    }
    rows.back().cells.push_back(std::move(cell));
    return ++cellCount <= model::limits::cells && rows.size() <= mostRows;
}

QString Table::name() const {
    return sheets.size() > 1 ? Tr::tr("%1, sheet “%2”").arg(source, sheet) : source;
}

QString columnLetters(int column) {
    QString letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.prepend(QChar(u'A' + (rest - 1) % 26));
    return letters;
}

QString cellAddress(const QString& table, int row, int column) {
    return Tr::tr("%1, row %2, column %3").arg(table, QString::number(row + 1), columnLetters(column));
}

QString tooLargeMessage() {
    return Tr::tr("The table is past the limit of %L1 rows or %L2 cells.")
        .arg(model::limits::objects)
        .arg(model::limits::cells);
}

} // namespace io
