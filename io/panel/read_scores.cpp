#include "io/panel/read_scores.h"

#include "io/import/import.h"
#include "model/text/typed.h"
#include "model/text/value_text.h"
#include "model/tr.h"

#include <algorithm>

namespace io {
namespace {

// Takes the column of experts' names out of the layout, which may have taken it for the objects' names.
int takeExpertColumn(Layout& layout) {
    const auto found = std::ranges::find_if(layout.columns, [](const Column& column) {
        return column.role != Role::Values &&
               model::isOneOf(column.heading, u"expert experts rater 专家 专家姓名 评委 评分人");
    });
    if (found == layout.columns.end())
        return -1;
    const int other = layout.columnWith(Role::Note);
    if (found->role == Role::ObjectName && other >= 0 && other < layout.columnWith(Role::Values))
        layout.columns[other].role = Role::ObjectName;
    if (found->role != Role::ObjectName || layout.columnsWith(Role::ObjectName).size() > 1)
        found->role = Role::Ignored;
    return static_cast<int>(found - layout.columns.begin());
}

bool isSummary(const QString& name) {
    return model::isOneOf(name, u"mean average avg median 平均 平均值 平均分 均值 中位数");
}

// For each row of the table, the project's object, or −1.
QList<int> matchObjects(const model::Project& table, model::Project& project) {
    const bool adopts = project.objects.isEmpty();
    if (adopts && table.periods)
        project.periods.emplace();
    QHash<QString, int> known;
    for (int object = 0; object < project.objectCount(); ++object)
        known[model::nameKey(project.objectLabel(object))] = object;
    QList<int> objects;
    for (int row = 0; row < table.objectCount(); ++row) {
        const QString key = model::nameKey(table.objectLabel(row));
        if (adopts && !known.contains(key) && !isSummary(key)) {
            known[key] = project.objectCount();
            insertObjects(project, project.objectCount(), 1);
            project.objects.back() = table.objects[row];
            if (table.periods)
                project.periods->back() = (*table.periods)[row];
        }
        objects << known.value(key, -1);
    }
    return objects;
}

bool namesGrades(const model::Project& table, const model::Project& project) {
    return std::ranges::all_of(
               project.grades,
               [&](const model::Grade& grade) { return table.objects.contains(grade.name); }) &&
           !project.objects.contains(project.grades.front().name);
}

} // namespace

Result<std::optional<QList<SheetScore>>> readScores(const Sheet& sheet, model::Project& project) {
    Layout layout = guessLayout(sheet, TableKind::Objects, project);
    if (!layout.hasHeadings() || layout.dataRows().isEmpty())
        return std::nullopt;
    const int expertColumn = takeExpertColumn(layout);
    const Result<Import> import = importTable(layout, withoutObjects(project));
    if (!import)
        return tl::unexpected(import.error());
    model::Project table = import->project;
    if (namesGrades(table, project)) // the standards, for the experts to look up
        return std::nullopt;
    if (const int column = import->unmatchedColumns().value(0, -1); column >= 0)
        return tl::unexpected(located(layout.address(layout.headerRow, column),
                                      Tr::tr("This column holds scores, but names no indicator.")));
    // One object need not be named.
    const bool rowsAreExperts = expertColumn == layout.columnWith(Role::ObjectName) && expertColumn >= 0;
    if (project.objectCount() <= 1 &&
        (rowsAreExperts ||
         (table.objectCount() == 1 &&
          model::isOneOf(table.objects.front(),
                         u"1 score scores rating value grade 评分 得分 打分 分值 评级 等级 数值")))) {
        table.objects.fill(
            project.objects.value(0, rowsAreExperts ? Tr::tr("Object") : table.objects.front()));
        table.periods = project.objectCount() == 1 && project.periods
                            ? std::optional(QStringList(table.objectCount(), project.periods->front()))
                            : std::nullopt;
    }
    const QList<int> objects = matchObjects(table, project);

    QList<SheetScore> scores;
    QString expert;
    for (int row = 0; row < table.objectCount(); ++row) {
        if (const QString& name = layout.sheet.text(import->rows[row], expertColumn); !name.isEmpty())
            expert = name;
        if (isSummary(expert) || (objects[row] < 0 && isSummary(table.objects[row])))
            continue;
        if (objects[row] < 0)
            return tl::unexpected(
                located(*import->locate({.field = model::Place::Field::ObjectName, .object = row}),
                        Tr::tr("The project has no object called “%1”.").arg(table.objectLabel(row))));
        for (int index = 0; index < table.indicatorCount(); ++index) {
            if (const QString& text = table.indicators.at(index).values[row]; !text.isEmpty())
                scores.append({expert, objects[row], index, text,
                               *import->locate({model::Place::Field::Value, index, 0, row})});
        }
    }
    return scores;
}

} // namespace io
