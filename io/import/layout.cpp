#include "io/import/layout.h"

#include "io/import/guessing.h"
#include "model/tr.h"

#include <algorithm>

namespace io {

bool Layout::hasHeadings() const {
    if (sheet.columns() < 2 || sheet.rows() < 2)
        return false;
    if (kind != TableKind::Standards)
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
    const bool ofObjects = kind != TableKind::Standards;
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
    const auto holds = [&](int row, const QString& text) {
        return std::ranges::all_of(dataColumns, [&](int column) { return sheet.text(row, column) == text; });
    };
    // A name in a row without data may be a remark, or an unfilled row, which must not vanish.
    bool isInFooter = false;
    const auto isRemark = [&](int row) {
        const QString& name = sheet.text(row, nameColumn);
        if (dataColumns.isEmpty())
            return name.isEmpty() || looksLikeNote(name);
        const bool isBanner = sheet.isMergedInto(row, dataColumns.back()) && holds(row, name);
        const bool isBare = holds(row, {});
        isInFooter =
            isBare && (isInFooter || (sheet.followsGap(row) && row > firstRow) || looksLikeNote(name));
        return isBanner || isInFooter || (isBare && name.isEmpty());
    };
    // With standards of its own, "Total" is an indicator.
    const auto isTotal = [&](int row) {
        const QString& name = sheet.text(row, nameColumn);
        return looksLikeTotal(name.isEmpty() ? sheet.text(row, 0) : name) && (ofObjects || holds(row, {}));
    };

    QList<int> rows;
    for (int row = firstRow; row < sheet.rows(); ++row) {
        if (!isRemark(row) && !repeatsHeader(row) && !isTotal(row))
            rows << row;
    }
    return rows;
}

Layout guessColumns(const Sheet& sheet, TableKind kind, const model::Project& project,
                    std::optional<int> headerRow) {
    return kind == TableKind::Standards ? guessing::standardsLayout(sheet, headerRow)
                                        : guessing::objectsLayout(sheet, kind, project, headerRow);
}

Layout guessLayout(const Sheet& sheet, TableKind kind, const model::Project& project) {
    const Layout upright = guessColumns(sheet, kind, project);
    const Layout turned = guessColumns(sheet.transposed(), kind, project);
    const bool turns = kind == TableKind::Standards ? guessing::isTurned(upright, turned)
                                                    : turned.evidence > upright.evidence;
    return turns ? turned : upright;
}

ReadOptions seeking(TableKind kind, const model::Project& project, ReadOptions options) {
    if (kind == TableKind::Standards)
        options.sheetHints = {"standard", "标准"};
    else if (kind == TableKind::Precedents)
        options.sheetHints = {"precedent", "先例", "案例", "样本"};
    else
        options.sheetHints = {"object", "data", "对象", "数据", "实测", "监测"};
    options.suits = [kind, project](const Table& table) {
        const Result<Sheet> sheet = Sheet::from(table);
        if (!sheet)
            return false;
        const Layout layout = guessLayout(*sheet, kind, project);
        return layout.hasHeadings() &&
               (kind != TableKind::Precedents || layout.columnWith(Role::KnownGrade) >= 0);
    };
    return options;
}

} // namespace io
