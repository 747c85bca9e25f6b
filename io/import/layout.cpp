#include "io/import/layout.h"

#include "model/tr.h"

#include <algorithm>

namespace io {

bool Layout::hasHeadings() const {
    if (sheet.columns() < 2 || firstRow >= sheet.rows())
        return false;
    if (kind == TableKind::Objects)
        return evidence > 0;
    const std::optional<Role> role = roleOfHeading(columns.value(columnWith(Role::Indicator)).heading);
    return role == Role::Indicator || role == Role::ObjectName;
}

QList<int> Layout::columnsWith(Role role) const {
    QList<int> found;
    for (int column = 0; column < columns.size(); ++column) {
        if (columns[column].role == role)
            found << column;
    }
    return found;
}

QString Layout::address(int row, int column) const {
    const QString& heading = columns[column].heading;
    const QString cell = sheet.address(row, column);
    return heading.isEmpty() ? cell : Tr::tr("%1 (%2)").arg(cell, heading);
}

QList<int> Layout::dataRows() const {
    const bool ofObjects = kind == TableKind::Objects;
    const int nameColumn = columnWith(ofObjects ? Role::ObjectName : Role::Indicator);
    const QList<int> dataColumns = columnsWith(ofObjects ? Role::Values : Role::Grade);

    const auto repeatsHeader = [&](int row) {
        for (int header = headerRow; header < firstRow; ++header) {
            const auto isSame = [&](int column) {
                return sheet.text(row, column) == sheet.text(header, column);
            };
            if (isSame(nameColumn) && std::ranges::all_of(dataColumns, isSame))
                return true;
        }
        return false;
    };
    // A name in a row without data may be an unfilled row, which must not vanish, or a remark.
    bool isInFooter = false;
    const auto isRemark = [&](int row) {
        const QString& name = sheet.text(row, nameColumn);
        const auto holds = [&](const QString& text) {
            return std::ranges::all_of(dataColumns,
                                       [&](int column) { return sheet.text(row, column) == text; });
        };
        const bool isMergedAcross =
            !dataColumns.isEmpty() && holds(name) && !name.isEmpty() && !name.back().isDigit();
        const bool isBare = isMergedAcross || holds({});
        isInFooter = isBare && !dataColumns.isEmpty() &&
                     (isInFooter || (sheet.followsGap(row) && row > firstRow) || looksLikeNote(name));
        return isBare && (isMergedAcross || isInFooter || name.isEmpty() || looksLikeNote(name));
    };
    const auto isSummary = [&](int row) {
        return looksLikeSummary(sheet.text(row, nameColumn)) ||
               (sheet.text(row, nameColumn).isEmpty() && looksLikeSummary(sheet.text(row, 0)));
    };

    QList<int> rows;
    for (int row = firstRow; row < sheet.rows(); ++row) {
        if (!isRemark(row) && !repeatsHeader(row) && !isSummary(row))
            rows << row;
    }
    return rows;
}

QStringList sheetHints(TableKind kind) {
    if (kind == TableKind::Standards)
        return {"standard", "标准"};
    return {"object", "data", "对象", "数据", "实测", "监测"};
}

} // namespace io
