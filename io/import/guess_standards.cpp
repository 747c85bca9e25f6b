#include "io/import/guessing.h"

#include "io/import/import.h"
#include "model/grading/scheme.h"
#include "model/text/grade_names.h"

namespace io::guessing {
namespace {

bool namesAField(const QString& text) {
    return !isNumeric(text) && roleOfHeading(text).has_value();
}

// Indicators are called a, b, c too often for a letter to count.
bool namesAGrade(const QString& text) {
    return (text.size() > 1 || text.front().unicode() > 0x7F) && model::isKnownGradeName(text);
}

// Grades' names under a heading such as 评价标准, beside cells that are blank or merged with those above.
bool continuesHeader(const Sheet& sheet, int row) {
    bool hasField = false;
    for (int column = 0; column < searchedColumns(sheet); ++column) {
        const QString& above = sheet.text(row - 1, column);
        if (!namesAField(above))
            continue;
        hasField = true;
        // An indicator may be called "weight".
        const QString& text = sheet.text(row, column);
        if (!text.isEmpty() && text != above && (!namesAField(text) || anyIn(sheet, row, isNumeric)))
            return false;
    }
    return hasField && countDistinct(sheet, row, [](const QString& text) { return !namesAField(text); }) >= 2;
}

void assignStandardsRoles(Layout& layout) {
    QList<Column>& columns = layout.columns;
    for (int index = 0; index < columns.size(); ++index) {
        Column& column = columns[index];
        const bool isUnheaded =
            column.heading.isEmpty() && (!hasData(layout, index) || countsRows(layout, index));
        column.role = isUnheaded ? Role::Ignored : roleOfHeading(column.heading).value_or(Role::Grade);
    }
    // Of 二级指标 and 三级指标 the deeper holds the indicators. 项目 or the first unknown column will do too.
    QList<int> names = layout.columnsWith(Role::Indicator);
    if (names.isEmpty())
        names = (layout.columnsWith(Role::ObjectName) + layout.columnsWith(Role::Grade)).mid(0, 1);
    for (const int index : names)
        columns[index].role = index == names.back() ? Role::Indicator : Role::Criterion;

    const int name = names.value(names.size() - 1, -1);
    const QList<int> grades = layout.columnsWith(Role::Grade);
    const bool gradesFollow = std::ranges::count_if(grades, [&](int index) { return index > name; }) >= 2;
    const bool anyData = std::ranges::any_of(grades, [&](int index) { return hasData(layout, index); });
    for (int index = 0; index < columns.size(); ++index) {
        Column& column = columns[index];
        // Turned round, a title or a footnote becomes such a column.
        const bool isStray = column.role == Role::Grade && !model::isKnownGradeName(column.heading) &&
                             layout.sheet.isTransposed() &&
                             ((gradesFollow && index < name) || (anyData && !hasData(layout, index)));
        const bool repeatsCriterion = column.role == Role::Grade && column.heading.isEmpty() && index < name;
        if (repeatsCriterion)
            column.role = Role::Criterion;
        else if (isStray || column.role == Role::Note || column.role == Role::ObjectName)
            column.role = Role::Ignored;
    }
}

bool hasSoundRows(const Layout& layout) {
    Result<Import> import = importTable(layout, model::newProject());
    if (!import)
        return false;
    import->project.plainNumbers = fuzzy::PlainNumbers::Typical;
    const auto rules = readScheme(import->project).rules;
    return std::ranges::all_of(rules, [](const auto& rule) { return rule.has_value(); });
}

} // namespace

Layout standardsLayout(const Sheet& sheet, std::optional<int> headerRow) {
    const auto evidence = [&](int row) {
        return 2 * countDistinct(sheet, row, namesAField) +
               (anyIn(sheet, row, isNumeric) ? 0 : countDistinct(sheet, row, namesAGrade));
    };
    // A row of ratings has grades' names too, so a row that names a field comes first.
    int header = headerRow ? *headerRow : findHeader(sheet, [&](int row) {
        return anyIn(sheet, row, namesAField) ? 100 + countDistinct(sheet, row, namesAField) : 0;
    });
    if (header > 0 && !headerRow && continuesHeader(sheet, header))
        --header;
    const bool hasTwoRows = continuesHeader(sheet, header + 1);

    Layout layout{TableKind::Standards, sheet, header, header + (hasTwoRows ? 2 : 1)};
    layout.evidence = evidence(header) + (hasTwoRows ? evidence(header + 1) : 0);
    for (int column = 0; column < searchedColumns(sheet); ++column) {
        const QString& lower = sheet.text(layout.firstRow - 1, column);
        layout.columns.append({lower.isEmpty() ? sheet.text(header, column) : lower});
    }
    assignStandardsRoles(layout);
    return layout;
}

// Headings can mislead, so rows that are in order one way and not the other decide.
bool isTurned(const Layout& upright, const Layout& turned) {
    if (turned.evidence > upright.evidence)
        return !hasSoundRows(upright) || hasSoundRows(turned);
    const auto isGrade = [&](int column) { return model::isKnownGradeName(turned.columns[column].heading); };
    return turned.evidence == upright.evidence &&
           std::ranges::all_of(turned.columnsWith(Role::Grade), isGrade) &&
           !std::ranges::any_of(upright.columns, model::isKnownGradeName, &Column::heading) &&
           !hasSoundRows(upright) && hasSoundRows(turned);
}

} // namespace io::guessing
