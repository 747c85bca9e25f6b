#include "io/import/layout.h"

#include "io/import/import.h"
#include "model/limits.h"
#include "model/scheme.h"
#include "model/text/grade_names.h"
#include "model/text/standard_text.h"
#include "model/text/typed.h"
#include "model/text/value_text.h"

#include <QSet>

#include <algorithm>

namespace io {
namespace {

constexpr int rowsSearched = 30;
// A sheet the wrong way round may have a million columns.
constexpr int columnsSearched = 4 * model::limits::indicators;

int searchedColumns(const Sheet& sheet) {
    return std::min(sheet.columns(), columnsSearched);
}

bool anyIn(const Sheet& sheet, int row, const auto& test) {
    for (int column = 0; column < searchedColumns(sheet); ++column) {
        if (test(sheet.text(row, column)))
            return true;
    }
    return false;
}

bool hasData(const Layout& layout, int column) {
    for (int row = layout.firstRow; row < layout.sheet.rows(); ++row) {
        if (!layout.sheet.text(row, column).isEmpty())
            return true;
    }
    return false;
}

bool isNumeric(const QString& text) {
    return !text.isEmpty() && text.size() < 40 && model::parseStandard(text).has_value();
}

// 1, 2, 3… or 0, 1, 2…
bool countsRows(const Layout& layout, int column) {
    const auto number = [&](int offset) { return layout.sheet.text(layout.firstRow + offset, column); };
    return (number(0) == "1" && number(1) == "2") || (number(0) == "0" && number(1) == "1");
}

// How many different texts in a row pass a test. A title merged across the row counts once.
int countDistinct(const Sheet& sheet, int row, const auto& test) {
    QSet<QString> found;
    for (int column = 0; column < searchedColumns(sheet); ++column) {
        if (const QString& text = sheet.text(row, column); !text.isEmpty() && test(text))
            found << text;
    }
    return static_cast<int>(found.size());
}

// The first row with the most recognised headings, or else the first of nearly full width.
int findHeader(const Sheet& sheet, const auto& isRecognised) {
    std::vector<int> scores;
    std::vector<int> widths;
    for (int row = 0; row < std::min(sheet.rows(), rowsSearched); ++row) {
        widths.push_back(countDistinct(sheet, row, [](const QString&) { return true; }));
        scores.push_back(widths.back() > 1 || sheet.columns() == 1 ? isRecognised(row) : 0);
    }
    if (const auto best = std::ranges::max_element(scores); *best > 0)
        return static_cast<int>(best - scores.begin());
    const int widest = std::ranges::max(widths);
    return static_cast<int>(std::ranges::find_if(widths, [&](int width) { return 3 * width >= 2 * widest; }) -
                            widths.begin());
}

// --- Standards ---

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

bool hasSoundRows(const Layout& layout) {
    Result<Import> import = importTable(layout, model::newProject());
    if (!import)
        return false;
    import->project.plainNumbers = fuzzy::PlainNumbers::Typical;
    const auto rules = readScheme(import->project).rules;
    return std::ranges::all_of(rules, [](const auto& rule) { return rule.has_value(); });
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

// --- Objects ---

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

Layout objectsLayout(const Sheet& sheet, const model::Project& project, std::optional<int> headerRow) {
    const IndicatorFinder finder(project);
    const auto evidence = [&](int row) {
        return countDistinct(sheet, row, [&](const QString& text) { return finder.find(text).has_value(); });
    };
    const int header = headerRow ? *headerRow : findHeader(sheet, evidence);
    Layout layout{TableKind::Objects, sheet, header, header + 1, {}, evidence(header)};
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
    chooseNameColumn(layout);
    skipFieldRows(layout);
    return layout;
}

} // namespace

Layout guessColumns(const Sheet& sheet, TableKind kind, const model::Project& project,
                    std::optional<int> headerRow) {
    return kind == TableKind::Standards ? standardsLayout(sheet, headerRow)
                                        : objectsLayout(sheet, project, headerRow);
}

Layout guessLayout(const Sheet& sheet, TableKind kind, const model::Project& project) {
    const Layout upright = guessColumns(sheet, kind, project);
    const Layout turned = guessColumns(sheet.transposed(), kind, project);
    const bool turns =
        kind == TableKind::Standards ? isTurned(upright, turned) : turned.evidence > upright.evidence;
    return turns ? turned : upright;
}

} // namespace io
