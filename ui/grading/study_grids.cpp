#include "ui/grading/study_grids.h"

#include "io/import/project_tables.h"
#include "model/grading/keys.h"
#include "model/grading/measurement.h"
#include "model/grading/precedents.h"
#include "model/limits.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"
#include "report/grading/phrases.h"
#include "ui/grading/columns.h"

namespace ui {
namespace {

using Field = model::Place::Field;
using Kind = GridColumn::Kind;
using model::GradingStudy;
using model::Indicator;

const GridRows indicatorRows{model::limits::indicators,
                             [](const GradingStudy& study) { return study.indicatorCount(); },
                             model::insertIndicators, model::removeIndicators, model::swapIndicators};
const GridRows objectRows{model::limits::objects,
                          [](const GradingStudy& study) { return study.objectCount(); }, model::insertObjects,
                          model::removeObjects, model::swapObjects};

GridColumn switchColumn(const QString& heading, bool Indicator::* member) {
    return {heading, Kind::Switch,
            [member](const GradingStudy& study, int row) {
                return study.indicators[row].*member ? Tr::tr("yes") : Tr::tr("no");
            },
            [member](GradingStudy& study, int row, const QString& text) {
                study.indicators[row].*member = model::parseYesNo(text).value_or(false);
            }};
}

GridColumn settledColumn() {
    return {Tr::tr("Settled"), Kind::Switch,
            [](const GradingStudy& study, int row) {
                return isSettled(study.indicators[row]) ? Tr::tr("yes") : Tr::tr("no");
            },
            [](GradingStudy& study, int row, const QString& text) {
                study.indicators[row].settled = model::parseYesNo(text).value_or(false);
            }};
}

GridColumn nameColumn() {
    GridColumn column = fieldColumn(Tr::tr("Indicator"), &Indicator::name, Field::IndicatorName);
    column.set = model::renameIndicator;
    return column;
}

QList<GridColumn> indicatorColumns(const GradingSession& session) {
    const model::Weighting& weighting = session.study().weighting;
    QList<GridColumn> columns{fieldColumn(Tr::tr("Criterion"), &Indicator::criterion), nameColumn(),
                              fieldColumn(Tr::tr("Unit"), &Indicator::unit)};
    if (weighting.usesJudged() && weighting.basis == model::Basis::Typed)
        columns << fieldColumn(Tr::tr("Weight"), &Indicator::weight, Field::Weight, Kind::Value);
    if (weighting.usesJudged() && weighting.basis == model::Basis::Importance)
        columns << fieldColumn(Tr::tr("Importance"), &Indicator::importance, Field::Importance);
    return columns << shareColumn(Tr::tr("Share"), session.scheme().weights)
                   << fieldColumn(Tr::tr("Type"), &Indicator::type, Field::Type)
                   << switchColumn(Tr::tr("Measured"), &Indicator::measured)
                   << switchColumn(Tr::tr("Veto"), &Indicator::veto) << settledColumn()
                   << fieldColumn(Tr::tr("Code", "of an indicator"), &Indicator::code);
}

std::optional<model::GradedOn> gradedOnCalled(const QString& text) {
    for (const model::GradedOn each : model::choicesOf<model::GradedOn>()) {
        if (model::nameKey(text) == model::nameKey(describe(each)))
            return each;
    }
    return model::fromKey<model::GradedOn>(model::nameKey(text));
}

GridColumn gradedOnColumn() {
    return {
        .heading = Tr::tr("Graded on"),
        .get = [](const GradingStudy& study, int row) { return describe(study.indicators[row].gradedOn); },
        .set =
            [](GradingStudy& study, int row, const QString& text) {
                study.indicators[row].gradedOn = gradedOnCalled(text).value_or(model::GradedOn::Value);
            },
        .refusal =
            [](int /*row*/, const QString& text) {
                return gradedOnCalled(text)
                           ? QString()
                           : Tr::tr("“%1” is none of: %2.").arg(text, Tr::list(gradedOnChoices()));
            }};
}

QList<GridColumn> standardColumns(const GradingSession& session) {
    QList<GridColumn> columns{nameColumn(), fieldColumn(Tr::tr("Unit"), &Indicator::unit),
                              fieldColumn(Tr::tr("Relation"), &Indicator::relation, Field::Relation)};
    for (int grade = 0; grade < session.study().gradeCount(); ++grade)
        columns << textColumn(
            session.study().grades[grade].name, Kind::Value,
            [grade](auto& study, int row) -> auto& { return study.indicators[row].standards[grade]; },
            [grade](int row) { return model::Place{Field::Standard, row, grade}; });
    columns << switchColumn(Tr::tr("Locked"), &Indicator::locked) << gradedOnColumn();
    columns.append(
        {Tr::tr("Read as"), Kind::Text, [rules = session.scheme().rules](const GradingStudy&, int row) {
             const std::optional<model::Rule>& rule = rules[row];
             return rule ? report::describe(*rule) : QString();
         }});
    return columns;
}

// `shown` is the project whose cells are tinted. Precedents have no references.
GridColumn valueColumn(const GradingSession& session, const GradingStudy& shown, int index,
                       model::Cells Indicator::* cells, Field field,
                       const std::optional<model::References>& references) {
    const Indicator& indicator = shown.indicators[index];
    const std::optional<model::Rule>& rule = session.scheme().rules[index];
    GridColumn column = cellColumn(
        rule && !references ? report::gradedQuantity(indicator, *rule) : io::nameWithUnit(indicator),
        Kind::Value, [index, cells](auto& study) -> auto& { return study.indicators[index].*cells; },
        [index, field](int row) { return model::Place{field, index, 0, row}; });
    if (!indicator.measured)
        column.heading = Tr::tr("%1, not measured").arg(column.heading);
    else
        tintByGrade(column, session, [rule, indicator, cells, references](int row) {
            return model::readingOf(rule, (indicator.*cells).cell(row),
                                    references ? references->of(indicator, row) : model::Reference());
        });
    return column;
}

// It shows the panel's pooled score, until something else is typed over it.
GridColumn pooledColumn(const GradingSession& session, int index, const model::References& references) {
    GridColumn column =
        valueColumn(session, session.pooled(), index, &Indicator::values, Field::Value, references);
    const model::Cells shown = session.pooled().indicators[index].values;
    column.get = [shown](const GradingStudy&, int row) { return shown[row]; };
    column.set = [shown, set = column.set](Edited study, int row, const QString& text) {
        if (text != shown[row])
            set(study, row, text);
    };
    return column;
}

// The column goes once it is empty.
GridColumn periodColumn() {
    return {
        Tr::tr("Period"), Kind::Text,
        [](const GradingStudy& study, int row) { return study.periods ? (*study.periods)[row] : QString(); },
        [](GradingStudy& study, int row, const QString& text) {
            model::Cells& periods =
                study.periods ? *study.periods : study.periods.emplace(study.objectCount());
            periods.set(row, text);
            if (text.isEmpty() && periods.areBlank())
                study.periods.reset();
        }};
}

QList<GridColumn> precedentColumns(const GradingSession& session) {
    const GradingStudy& current = session.study();
    QList<GridColumn> columns{
        cellColumn(Tr::tr("Precedent"), Kind::Text, &GradingStudy::precedents),
        cellColumn(Tr::tr("Known grade"), Kind::Value, &GradingStudy::knownGrades,
                   [](int row) { return model::Place{.field = Field::KnownGrade, .object = row}; })};
    tintByGrade(columns.back(), session, [current](int row) {
        const std::optional<int> grade = knownGrade(current, current.knownGrades[row]);
        return grade ? std::optional(fuzzy::Reading{.level = static_cast<double>(*grade), .grade = *grade})
                     : std::nullopt;
    });
    for (int index = 0; index < current.indicatorCount(); ++index)
        columns << valueColumn(session, current, index, &Indicator::precedents, Field::PrecedentValue, {});
    return columns;
}

QList<GridColumn> objectColumns(const GradingSession& session) {
    const GradingStudy& current = session.study();
    QList<GridColumn> columns{cellColumn(Tr::tr("Object"), Kind::Text, &GradingStudy::objects, [](int row) {
        return model::Place{.field = Field::ObjectName, .object = row};
    })};
    if (current.periods)
        columns << periodColumn();
    const model::References references = gradingReferences(session.pooled());
    for (int index = 0; index < current.indicatorCount(); ++index)
        columns << (current.indicators[index].scores.isEmpty()
                        ? valueColumn(session, current, index, &Indicator::values, Field::Value, references)
                        : pooledColumn(session, index, references));
    for (int index = 0; index < current.notes.size(); ++index)
        columns << cellColumn(current.notes[index].heading, Kind::Text,
                              [index](auto& study) -> auto& { return study.notes[index].values; });
    return columns;
}

} // namespace

QStringList gradedOnChoices() {
    QStringList choices;
    for (const model::GradedOn each : model::choicesOf<model::GradedOn>())
        choices << describe(each);
    return choices;
}

EditModel* indicatorsModel(GradingSession& session, QObject* parent) {
    return gradingModel(session, indicatorRows, indicatorColumns, parent);
}

EditModel* standardsModel(GradingSession& session, QObject* parent) {
    return gradingModel(session, indicatorRows, standardColumns, parent);
}

EditModel* objectsModel(GradingSession& session, QObject* parent) {
    return gradingModel(session, objectRows, objectColumns, parent);
}

EditModel* precedentsModel(GradingSession& session, QObject* parent) {
    return gradingModel(session,
                        {model::limits::precedents,
                         [](const GradingStudy& study) { return study.precedentCount(); },
                         model::insertPrecedents, model::removePrecedents, model::swapPrecedents},
                        precedentColumns, parent);
}

} // namespace ui
