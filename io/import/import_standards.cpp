#include "io/import/import_standards.h"

#include "model/limits.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "model/weighting/weights.h"

#include <algorithm>

namespace io {
namespace {

// A blank criterion continues the one above, as a merged cell does once it is saved as CSV.
class CriterionTracker {
public:
    explicit CriterionTracker(const Layout& layout)
        : sheet_(layout.sheet), columns_(layout.columnsWith(Role::Criterion)), path_(columns_.size()) {}

    QString at(int row) {
        bool hasChanged = false;
        for (int depth = 0; depth < columns_.size(); ++depth) {
            const QString& text = sheet_.text(row, columns_[depth]);
            hasChanged = hasChanged || (!text.isEmpty() && text != path_[depth]);
            if (hasChanged)
                path_[depth] = text;
        }
        QStringList parts = path_;
        parts.removeIf([](const QString& part) { return part.isEmpty() || part == "/"; });
        return parts.join(u'/');
    }

private:
    const Sheet& sheet_;
    QList<int> columns_;
    QStringList path_;
};

Result<bool> readYesNo(const Layout& layout, int row, Role role, bool ifBlank) {
    const int column = layout.columnWith(role);
    const QString& text = layout.sheet.text(row, column);
    if (text.isEmpty())
        return ifBlank;
    if (const std::optional<bool> answer = model::parseYesNo(text))
        return *answer;
    return tl::unexpected(
        located(layout.address(row, column), Tr::tr("“%1” is neither yes nor no.").arg(text)));
}

Result<model::Indicator> readIndicator(const Layout& layout, int row) {
    const auto field = [&](Role role) { return layout.sheet.text(row, layout.columnWith(role)); };
    const auto optionalField = [&](Role role) {
        return model::isOneOf(field(role), u"- -- /") ? QString() : field(role);
    };
    const Result<bool> measured = readYesNo(layout, row, Role::Measured, true);
    const Result<bool> veto = readYesNo(layout, row, Role::Veto, false);
    if (!measured || !veto)
        return tl::unexpected(measured ? veto.error() : measured.error());

    model::Indicator indicator{.unit = optionalField(Role::Unit),
                               .weight = field(Role::Weight),
                               .type = optionalField(Role::Type),
                               .relation = optionalField(Role::Relation),
                               .measured = *measured,
                               .veto = *veto};
    indicator.importance = optionalField(Role::Importance);
    if (indicator.importance.isEmpty() && model::importanceClass(indicator.weight))
        std::swap(indicator.importance, indicator.weight);
    setName(indicator, field(Role::Indicator));
    const auto [name, bracketed] = model::splitTrailingBrackets(indicator.name);
    if (!bracketed.isEmpty() && indicator.unit.isEmpty() && looksLikeUnit(bracketed)) {
        indicator.name = name;
        indicator.unit = bracketed;
    }
    for (const int column : layout.columnsWith(Role::Grade))
        indicator.standards << layout.sheet.text(row, column);
    return indicator;
}

void adoptGrades(const Layout& layout, model::Project& project) {
    QList<model::Grade> grades;
    for (const int column : layout.columnsWith(Role::Grade))
        grades.append({layout.columns[column].heading});
    if (grades.isEmpty())
        return;
    project.plainNumbers.reset();
    if (!std::ranges::equal(grades, project.grades, {}, &model::Grade::name, &model::Grade::name)) {
        project.grades = grades;
        project.best.reset();
    }
}

// Gives the new indicators what the project held under their names.
void carryOver(const QList<model::Indicator>& previous, Import& import) {
    model::Project& project = import.project;
    const IndicatorFinder finder(project);
    for (const model::Indicator& old : previous) {
        if (const auto match = finder.find(old.name, false)) {
            model::Indicator& indicator = project.indicators[match->indicator];
            if (indicator.standards.isEmpty())
                indicator.standards = old.standards;
            const auto keep = [&](Role role, auto member) {
                if (import.layout.columnWith(role) < 0)
                    indicator.*member = old.*member;
            };
            keep(Role::Criterion, &model::Indicator::criterion);
            keep(Role::Veto, &model::Indicator::veto);
            keep(Role::Measured, &model::Indicator::measured);
            if (import.layout.columnWith(Role::Importance) < 0 && import.layout.columnWith(Role::Weight) < 0)
                std::tie(indicator.weight, indicator.importance) = std::tie(old.weight, old.importance);
            indicator.dataWeight = old.dataWeight;
            indicator.scores = old.scores;
            indicator.precedents = old.precedents;
        } else if (!old.scores.isEmpty() || !old.precedents.join(QString()).isEmpty()) {
            import.notices << Tr::tr("“%1” is not in the table, so its scores and precedents' values go too.")
                                  .arg(old.name);
        }
        if (!std::ranges::all_of(old.values, &QString::isEmpty))
            project.notes.prepend({old.name, old.values});
    }
    project.notes.removeIf([&](const model::Note& note) {
        const auto match = finder.find(note.heading);
        if (!match)
            return false;
        model::Indicator& indicator = project.indicators[match->indicator];
        if (!indicator.values.isEmpty() || !(match->unit.isEmpty() || sameUnit(match->unit, indicator.unit)))
            return false;
        indicator.values = note.values;
        return true;
    });
    for (model::Indicator& indicator : project.indicators) {
        indicator.standards.resize(project.gradeCount());
        indicator.values.resize(project.objectCount());
        indicator.precedents.resize(project.precedentCount());
    }
}

// The table's own weights count, or else its classes, unless the project is weighted in some other way.
void adoptBasis(model::Project& project) {
    const auto any = [&](QString model::Indicator::* field) {
        return !std::ranges::all_of(project.indicators, &QString::isEmpty, field);
    };
    model::Basis& basis = project.weighting.basis;
    if (basis == model::Basis::Typed && !any(&model::Indicator::weight) && any(&model::Indicator::importance))
        basis = model::Basis::Importance;
    else if (basis == model::Basis::Importance && !any(&model::Indicator::importance))
        basis = model::Basis::Typed;
}

} // namespace

Result<> readStandards(Import& import) {
    const Layout& layout = import.layout;
    const auto fail = [&](const QString& message) {
        return tl::unexpected(located(layout.sheet.name(), message));
    };
    const qsizetype grades = layout.columnsWith(Role::Grade).size();
    if (layout.columnWith(Role::Indicator) < 0 || import.rows.isEmpty())
        return fail(
            Tr::tr("No indicators were found. They need a column headed “indicator”, and a row each."));
    if (grades == 1 || grades > model::limits::grades)
        return fail(Tr::tr("Standards need 2 to %1 grades, each in a column, but the table has %2.")
                        .arg(model::limits::grades)
                        .arg(grades));
    if (import.rows.size() > model::limits::indicators)
        return fail(Tr::tr("A project can have at most %1 indicators.").arg(model::limits::indicators));

    QList<model::Indicator> indicators;
    CriterionTracker criteria(layout);
    for (const int row : import.rows) {
        Result<model::Indicator> indicator = readIndicator(layout, row);
        if (!indicator)
            return tl::unexpected(indicator.error());
        indicator->criterion = criteria.at(row);
        indicators << *indicator;
    }
    adoptGrades(layout, import.project);
    carryOver(std::exchange(import.project.indicators, indicators), import);
    adoptBasis(import.project);
    return {};
}

} // namespace io
