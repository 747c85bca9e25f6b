#include "ui/grid/project_grids.h"

#include "io/import/project_tables.h"
#include "model/limits.h"
#include "model/measurement.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "report/colours.h"
#include "report/phrases.h"

namespace ui {
namespace {

using Field = model::Place::Field;
using Kind = GridColumn::Kind;
using model::Indicator;
using model::Project;

const GridRows indicatorRows{model::limits::indicators, &Project::indicatorCount, model::insertIndicators,
                             model::removeIndicators, model::swapIndicators};
const GridRows objectRows{model::limits::objects, &Project::objectCount, model::insertObjects,
                          model::removeObjects, model::swapObjects};

// `cell(project, row)` gives a reference to the text, of a const or a mutable project.
GridColumn cellColumn(const QString& heading, Kind kind, auto cell,
                      std::function<model::Place(int)> place = {}) {
    return {heading, kind, [cell](const Project& project, int row) { return cell(project, row); },
            [cell](Project& project, int row, const QString& text) { cell(project, row) = text; },
            std::move(place)};
}

GridColumn fieldColumn(const QString& heading, QString Indicator::* member, std::optional<Field> field = {},
                       Kind kind = Kind::Text) {
    GridColumn column = cellColumn(
        heading, kind, [member](auto& project, int row) -> auto& { return project.indicators[row].*member; });
    if (field)
        column.place = [field = *field](int row) { return model::Place{field, row}; };
    return column;
}

GridColumn switchColumn(const QString& heading, bool Indicator::* member) {
    return {heading, Kind::Switch,
            [member](const Project& project, int row) {
                return project.indicators[row].*member ? Tr::tr("yes") : Tr::tr("no");
            },
            [member](Project& project, int row, const QString& text) {
                project.indicators[row].*member = model::parseYesNo(text).value_or(false);
            }};
}

GridColumn nameColumn() {
    GridColumn column = fieldColumn(Tr::tr("Indicator"), &Indicator::name, Field::IndicatorName);
    column.set = [](Project& project, int row, const QString& text) {
        setName(project.indicators[row], text);
    };
    return column;
}

QList<GridColumn> indicatorColumns(const Document& document) {
    const auto share = [weights = document.scheme().weights](const Project&, int row) {
        return weights[row] > 0 ? QString::number(100 * weights[row], 'f', 1) + u'%' : QString();
    };
    return {fieldColumn(Tr::tr("Criterion"), &Indicator::criterion),
            nameColumn(),
            fieldColumn(Tr::tr("Unit"), &Indicator::unit),
            fieldColumn(Tr::tr("Weight"), &Indicator::weight, Field::Weight, Kind::Value),
            {Tr::tr("Share"), Kind::Value, share},
            fieldColumn(Tr::tr("Type"), &Indicator::type, Field::Type),
            switchColumn(Tr::tr("Measured"), &Indicator::measured),
            switchColumn(Tr::tr("Veto"), &Indicator::veto)};
}

QList<GridColumn> standardColumns(const Document& document) {
    QList<GridColumn> columns{nameColumn(), fieldColumn(Tr::tr("Unit"), &Indicator::unit),
                              fieldColumn(Tr::tr("Relation"), &Indicator::relation, Field::Relation)};
    for (int grade = 0; grade < document.project().gradeCount(); ++grade)
        columns << cellColumn(
            document.project().grades[grade].name, Kind::Value,
            [grade](auto& project, int row) -> auto& { return project.indicators[row].standards[grade]; },
            [grade](int row) { return model::Place{Field::Standard, row, grade}; });
    columns.append(
        {Tr::tr("Read as"), Kind::Text, [rules = document.scheme().rules](const Project&, int row) {
             const std::optional<model::Rule>& rule = rules[row];
             return rule ? report::describe(rule->standard) : QString();
         }});
    return columns;
}

QList<GridColumn> objectColumns(const Document& document) {
    const Project& current = document.project();
    const report::Bands bands = report::bandsOf(current, document.scheme().scale);
    QList<GridColumn> columns{cellColumn(
        Tr::tr("Object"), Kind::Text, [](auto& project, int row) -> auto& { return project.objects[row]; },
        [](int row) { return model::Place{.field = Field::ObjectName, .object = row}; })};
    for (int index = 0; index < current.indicatorCount(); ++index) {
        columns << cellColumn(
            io::nameWithUnit(current.indicators[index]), Kind::Value,
            [index](auto& project, int row) -> auto& { return project.indicators[index].values[row]; },
            [index](int row) {
                return model::Place{.field = Field::Value, .indicator = index, .object = row};
            });
        columns.back().grade = [bands, rule = document.scheme().rules[index],
                                indicator = current.indicators[index]](int row) {
            const auto reading =
                indicator.measured ? model::readingOf(rule, indicator.values.value(row)) : std::nullopt;
            if (!reading)
                return std::pair<QColor, QString>();
            const QString tip =
                reading->beyond ? Tr::tr("%1 · level %2 · beyond the standard") : Tr::tr("%1 · level %2");
            return std::pair(
                bands.colours[reading->grade - 1],
                tip.arg(bands.names[reading->grade - 1], QString::number(reading->level, 'f', 2)));
        };
    }
    for (int index = 0; index < current.notes.size(); ++index)
        columns << cellColumn(
            current.notes[index].heading, Kind::Text,
            [index](auto& project, int row) -> auto& { return project.notes[index].values[row]; });
    return columns;
}

} // namespace

EditModel* indicatorsModel(Document& document, QObject* parent) {
    return new EditModel(document, indicatorRows, indicatorColumns, parent);
}

EditModel* standardsModel(Document& document, QObject* parent) {
    return new EditModel(document, indicatorRows, standardColumns, parent);
}

EditModel* objectsModel(Document& document, QObject* parent) {
    return new EditModel(document, objectRows, objectColumns, parent);
}

} // namespace ui
