#include "io/import/import.h"

#include "io/import/import_objects.h"
#include "io/import/import_standards.h"
#include "model/grading/rule.h"
#include "model/text/typed.h"
#include "model/text/value_text.h"
#include "model/tr.h"

namespace io {
namespace {

using Field = model::Place::Field;

// Grades, criteria and notes may have many columns, and values one for each indicator.
Result<> checkRepeatedColumns(const Layout& layout) {
    QHash<std::pair<int, int>, int> first;
    for (int index = 0; index < layout.columns.size(); ++index) {
        const Column& column = layout.columns[index];
        if (QList{Role::Ignored, Role::Numbering, Role::Criterion, Role::Grade, Role::Note}.contains(
                column.role))
            continue;
        const std::pair key(static_cast<int>(column.role),
                            column.role == Role::Values ? column.indicator : 0);
        if (first.contains(key))
            return tl::unexpected(located(layout.sheet.address(layout.headerRow, index),
                                          Tr::tr("“%1” and “%2” are two columns for the same thing.")
                                              .arg(layout.columns[first[key]].heading, column.heading)));
        first[key] = index;
    }
    return {};
}

QStringList noticesOfSkippedRows(const Import& import) {
    constexpr int mostNotices = 10;
    const Sheet& sheet = import.layout.sheet;
    QStringList notices;
    auto kept = import.rows.begin();
    for (int row = import.layout.firstRow; row < sheet.rows() && notices.size() < mostNotices; ++row) {
        if (kept != import.rows.end() && *kept == row) {
            ++kept;
            continue;
        }
        int column = 0;
        while (column < sheet.columns() - 1 && sheet.text(row, column).isEmpty())
            ++column;
        notices << located(sheet.address(row, column),
                           Tr::tr("“%1” was left out as a note, a total or a heading.")
                               .arg(sheet.text(row, column).left(40)));
    }
    return notices;
}

std::optional<TableKind> kindWith(Field field) {
    switch (field) {
    case Field::ObjectName:
    case Field::Value: return TableKind::Objects;
    case Field::PrecedentValue:
    case Field::KnownGrade: return TableKind::Precedents;
    case Field::DataWeight:
    case Field::Score:
    case Field::Comparison:
    case Field::DataCell: return std::nullopt;
    default: return TableKind::Standards;
    }
}

} // namespace

QList<int> Import::unmatchedColumns() const {
    constexpr int rowsSearched = 1000;
    const model::Rule grades = gradesRule(project, {project.gradeCount()});
    QList<int> columns = layout.columnsWith(Role::Note);
    columns.removeIf([&](int column) {
        return roleOfHeading(layout.columns[column].heading) ||
               std::ranges::none_of(rows.mid(0, rowsSearched), [&](int row) {
                   using enum model::ValueText::Kind;
                   const QString& text = layout.sheet.text(row, column);
                   const model::ValueText::Kind kind = model::parseValue(text).kind;
                   return kind == Other ? grades.ratings.contains(model::nameKey(text)) : kind != Missing;
               });
    });
    return columns;
}

std::optional<QString> Import::locate(const model::Place& place) const {
    const auto cell = [&](int item, int column) {
        return item < rows.size() && column >= 0 ? layout.address(rows[item], column) : layout.sheet.name();
    };
    const int gradeColumn = layout.columnsWith(Role::Grade).value(place.grade, -1);
    if (kindWith(place.field) != layout.kind)
        return std::nullopt;
    switch (place.field) {
    case Field::IndicatorName: return cell(place.indicator, layout.columnWith(Role::Indicator));
    case Field::Weight: return cell(place.indicator, layout.columnWith(Role::Weight));
    case Field::Importance:
        return cell(
            place.indicator,
            layout.columnWith(layout.columnWith(Role::Importance) < 0 ? Role::Weight : Role::Importance));
    case Field::Type: return cell(place.indicator, layout.columnWith(Role::Type));
    case Field::Relation: return cell(place.indicator, layout.columnWith(Role::Relation));
    case Field::PlainNumbers:
    case Field::Standard: return cell(place.indicator, gradeColumn);
    case Field::GradeName:
        return gradeColumn < 0 ? layout.sheet.name() : layout.sheet.address(layout.firstRow - 1, gradeColumn);
    case Field::BestEnd: return layout.sheet.name();
    case Field::ObjectName: return cell(place.object, layout.columnWith(Role::ObjectName));
    case Field::KnownGrade: return cell(place.object, layout.columnWith(Role::KnownGrade));
    default: break;
    }
    for (const int column : layout.columnsWith(Role::Values)) {
        if (layout.columns[column].indicator == place.indicator)
            return cell(place.object, column);
    }
    return std::nullopt;
}

Result<Import> importTable(const Layout& layout, const model::Project& project) {
    Import import{project, layout, layout.dataRows()};
    return checkRepeatedColumns(layout)
        .and_then(
            [&] { return layout.kind == TableKind::Standards ? readStandards(import) : readObjects(import); })
        .map([&] {
            import.notices << noticesOfSkippedRows(import);
            return std::move(import);
        });
}

Result<Import> importShares(const Layout& layout, const model::Project& project, const QString& objectName) {
    const auto fail = [&](const QString& message) {
        return tl::unexpected(located(layout.sheet.name(), message));
    };
    Result<Import> import = importTable(layout, {.grades = project.grades});
    if (!import)
        return import;
    const model::Project shares = import->project;
    if (project.objectCount() > 1)
        return fail(Tr::tr("Shares of votes are for one object, but there are several."));
    if (!project.indicators.isEmpty() && shares.gradeNames() != project.gradeNames())
        return fail(Tr::tr("The columns must be the grades of the standards: %1.")
                        .arg(Tr::list(project.gradeNames())));

    model::Project& merged = import->project = project;
    merged.grades = shares.grades;
    if (merged.objects.isEmpty()) {
        insertObjects(merged, 0, 1);
        merged.objects[0] = objectName;
    }
    const IndicatorFinder finder(project);
    for (model::Indicator indicator : shares.indicators) {
        QStringList votes = std::exchange(indicator.standards, shares.gradeNames());
        if (!votes.join(QString()).isEmpty())
            std::ranges::replace(votes, QString(), QString("0"));
        indicator.values = QStringList{votes.contains(QString()) ? QString() : votes.join("; ")};
        indicator.precedents.resize(merged.precedentCount());
        if (const auto match = finder.find(indicator.name, false))
            merged.indicators[match->indicator].values = indicator.values;
        else
            merged.indicators << indicator;
    }
    return import;
}

QStringList markUnmeasured(model::Project& project, const QList<int>& indicators) {
    QStringList names;
    for (const int index : indicators) {
        model::Indicator& indicator = project.indicators[index];
        if (indicator.scores.isEmpty() &&
            std::ranges::all_of(std::as_const(indicator.values), &QString::isEmpty)) {
            names << indicator.name;
            indicator.measured = false;
        }
    }
    return names;
}

} // namespace io
