#include "io/import/guessing.h"

#include "model/text/typed.h"
#include "model/text/value_text.h"

namespace io::guessing {
namespace {

void chooseNameColumn(Layout& layout) {
    const auto preference = [&](int index) {
        const QString& heading = layout.columns[index].heading;
        const std::optional<Role> role = roleOfHeading(heading);
        const bool isNumbering = role == Role::Numbering || (heading.isEmpty() && countsRows(layout, index));
        const bool leads = index < layout.columnWith(Role::Values);
        return std::tuple(layout.sheet.text(layout.firstRow, index).isEmpty() && !hasData(layout, index),
                          !model::isOneOf(heading, u"object name 对象 评价对象 名称"),
                          !leads && role != Role::ObjectName, isNumbering, role != Role::ObjectName);
    };
    const QList<int> candidates = layout.columnsWith(Role::Note);
    if (candidates.isEmpty())
        return;
    const int best = std::ranges::min(candidates, {}, preference);
    // A column of remarks after the values names nothing.
    if (!std::get<2>(preference(best)) || layout.columnWith(Role::Values) < 0)
        layout.columns[best].role = Role::ObjectName;
}

// Rows under the headings that give units or weights instead of an object.
void skipFieldRows(Layout& layout) {
    const Sheet& sheet = layout.sheet;
    const int nameColumn = layout.columnWith(Role::ObjectName);
    const QList<int> values = layout.columnsWith(Role::Values);
    for (; layout.firstRow < sheet.rows(); ++layout.firstRow) {
        const int row = layout.firstRow;
        const QString& name = sheet.text(row, nameColumn);
        const std::optional<Role> role = roleOfHeading(name);
        const auto isUnit = [&](int column) { return looksLikeUnit(sheet.text(row, column)); };
        const auto isNumber = [&](int column) { return isNumeric(sheet.text(row, column)); };
        const auto isMissing = [&](int column) {
            return model::parseValue(sheet.text(row, column)).kind == model::ValueText::Kind::Missing;
        };
        const bool hasNumbers = std::ranges::any_of(values, isNumber);
        const bool hasNoName = name.isEmpty() || name == sheet.text(layout.headerRow, nameColumn) || role;
        const bool givesUnits =
            !hasNumbers && (role == Role::Unit || (hasNoName && std::ranges::any_of(values, isUnit)));
        const bool describes =
            role == Role::Weight || (!hasNumbers && (role == Role::Type || role == Role::Criterion));
        if (!givesUnits && !describes && !(name.isEmpty() && std::ranges::all_of(values, isMissing)))
            return;
        for (const int column : values) {
            const QString& unit = sheet.text(row, column);
            if (givesUnits && unit != layout.columns[column].heading && !isMissing(column))
                layout.columns[column].unit = unit;
        }
    }
}

void assignByHeading(Layout& layout, Role role, QStringView headings) {
    for (const int index : layout.columnsWith(Role::Note)) {
        if (layout.columnWith(role) < 0 &&
            model::isOneOf(model::splitTrailingBrackets(layout.columns[index].heading).first, headings))
            layout.columns[index].role = role;
    }
}

bool namesRepeat(const Layout& layout) {
    const int column = layout.columnWith(Role::ObjectName);
    QSet<QStringView> seen;
    return column >= 0 && std::ranges::any_of(layout.dataRows(), [&](int row) {
               const qsizetype before = seen.size();
               seen.insert(layout.sheet.text(row, column));
               return seen.size() == before;
           });
}

// A column of years or dates tells periods apart only where the objects' names do not.
void chooseNamesAndPeriods(Layout& layout) {
    const Layout unassigned = layout;
    assignByHeading(layout, Role::Period, u"period 时期 时段 评价期 评价时点");
    const bool isNamed = layout.columnWith(Role::Period) >= 0;
    assignByHeading(layout, Role::Period, u"year date time stage phase 年 年份 年度 水平年 日期 时间 阶段");
    chooseNameColumn(layout);
    if (layout.columnWith(Role::Period) >= 0 &&
        (isNamed ? layout.columnWith(Role::ObjectName) < 0 : !namesRepeat(layout)))
        chooseNameColumn(layout = unassigned);
}

} // namespace

Layout objectsLayout(const Sheet& sheet, TableKind kind, const model::Project& project,
                     std::optional<int> headerRow) {
    const IndicatorFinder finder(project);
    const auto evidence = [&](int row) {
        return countDistinct(sheet, row, [&](const QString& text) { return finder.find(text).has_value(); });
    };
    const int header = headerRow ? *headerRow : findHeader(sheet, evidence);
    Layout layout{kind, sheet, header, header + 1, {}, evidence(header)};
    for (int index = 0; index < searchedColumns(sheet); ++index) {
        // Under a two-row header, a column of one level has its heading in the upper row.
        const QString& own = sheet.text(header, index);
        const QString& above = sheet.text(header - 1, index);
        const bool inherits = own.isEmpty() && (roleOfHeading(above) || finder.find(above));
        Column column{inherits ? above : own, Role::Note};
        if (const auto match = finder.find(column.heading))
            column = {column.heading, Role::Values, match->indicator, match->unit};
        else if (!hasData(layout, index) && !roleOfHeading(column.heading))
            column.role = Role::Ignored;
        layout.columns << column;
    }
    // A column under an indicator's own name comes before one under a synonym.
    const QList<int> matched = layout.columnsWith(Role::Values);
    QSet<int> named;
    for (const int index : matched) {
        if (const auto match = finder.find(layout.columns[index].heading, false))
            named << match->indicator;
    }
    for (const int index : matched) {
        if (Column& column = layout.columns[index];
            named.contains(column.indicator) && !finder.find(column.heading, false))
            column.role = Role::Note;
    }
    if (kind == TableKind::Precedents) {
        assignByHeading(layout, Role::KnownGrade,
                        u"knowngrade observedgrade actualgrade 已知等级 实际等级 实测等级");
        assignByHeading(layout, Role::KnownGrade, u"grade class verdict 等级 级别 评价等级 评价结果 成功度");
        chooseNameColumn(layout);
    } else {
        chooseNamesAndPeriods(layout);
    }
    skipFieldRows(layout);
    return layout;
}

} // namespace io::guessing
