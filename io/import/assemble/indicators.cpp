#include "io/import/assemble/indicator_rows.h"

#include "io/import/guess/cells.h"
#include "io/import/words/names.h"
#include "io/import/words/units.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"

namespace io::assemble {
namespace {

using Field = model::Place::Field;
using model::Indicator;

bool isBlank(const QStringList& cells) {
    return std::ranges::all_of(cells, &QString::isEmpty);
}

// Gives `into` what it lacks.
void complete(Indicator& into, const Indicator& from) {
    // Standards for 总投资偏差率 are about the deviation of 总投资.
    for (const Indicator* longer : {static_cast<const Indicator*>(&into), &from}) {
        const auto [base, gradedOn] = splitGradedOn(longer->name);
        if (into.name != from.name && gradedOn != model::GradedOn::Value && !isBlank(longer->standards))
            std::tie(into.name, into.gradedOn) = std::pair(base, gradedOn);
    }
    if (isCode(into.name) && !isCode(from.name))
        into.code = std::exchange(into.name, from.name);
    for (const auto field : {&Indicator::criterion, &Indicator::weight, &Indicator::importance,
                             &Indicator::type, &Indicator::relation, &Indicator::code}) {
        if ((into.*field).isEmpty())
            into.*field = from.*field;
    }
    // The unit is that of the standards, to which values are converted.
    if (!isBlank(from.standards) && isBlank(into.standards) && !from.unit.isEmpty())
        into.unit = from.unit;
    for (int grade = 0; grade < std::min(into.standards.size(), from.standards.size()); ++grade)
        into.standards[grade] =
            into.standards[grade].isEmpty() ? from.standards[grade] : into.standards[grade];
    into.gradedOn = into.gradedOn == model::GradedOn::Value ? from.gradedOn : into.gradedOn;
    into.veto = into.veto || from.veto;
    into.measured = into.measured && from.measured;
}

// Gives an indicator what the project held under its name, where no table has a column for that.
void carryOver(Indicator& indicator, const Indicator& old, const auto& isGiven) {
    if (!isGiven(Role::Grade) && !isGiven(Role::Standards)) {
        indicator.standards = old.standards;
        indicator.former = old.former;
        indicator.unit = indicator.unit.isEmpty() ? old.unit : indicator.unit;
    }
    const auto keep = [&](bool isThere, auto... members) {
        if (!isThere)
            ((indicator.*members = old.*members), ...);
    };
    keep(isGiven(Role::Criterion) || !indicator.criterion.isEmpty(), &Indicator::criterion);
    keep(isGiven(Role::Code) || !indicator.code.isEmpty(), &Indicator::code);
    keep(isGiven(Role::Veto), &Indicator::veto);
    keep(isGiven(Role::Measured), &Indicator::measured);
    keep(isGiven(Role::GradedOn), &Indicator::gradedOn);
    keep(isGiven(Role::Weight) || isGiven(Role::Importance) || !indicator.weight.isEmpty(),
         &Indicator::weight, &Indicator::importance);
    keep(false, &Indicator::dataWeight, &Indicator::scores, &Indicator::precedents, &Indicator::reasons,
         &Indicator::settled, &Indicator::locked);
}

// Values follow the names. Those that are left without one become notes, and notes may become values.
void replaceIndicators(Import& import, const QList<Indicator>& listed) {
    model::GradingStudy& study = import.study;
    const QList<Indicator> previous = std::exchange(study.indicators, listed);
    const auto isGiven = [&](Role role) {
        return std::ranges::any_of(import.tables, [&](const Layout& table) {
            return describesIndicators(table) && table.has(role);
        });
    };
    if (isGiven(Role::Grade) || isGiven(Role::Standards))
        study.derivation.reset();
    const IndicatorFinder finder(study);
    for (const Indicator& old : previous) {
        if (const auto match = finder.find(old.name, false))
            carryOver(study.indicators[match->indicator], old, isGiven);
        else if (!old.scores.isEmpty() || !old.precedents.areBlank())
            import.notices << Tr::tr("“%1” is not in the table, so its scores and precedents' values go too.")
                                  .arg(old.name);
        if (!old.values.areBlank())
            study.notes.prepend({old.name, old.values});
    }
    study.notes.removeIf([&](const model::Note& note) {
        const auto match = finder.find(note.heading);
        if (!match)
            return false;
        Indicator& indicator = study.indicators[match->indicator];
        if (!indicator.values.isEmpty() || !(match->unit.isEmpty() || sameUnit(match->unit, indicator.unit)))
            return false;
        indicator.values = note.values;
        return true;
    });
}

class IndicatorList {
public:
    IndicatorList(Import& import, bool replaces)
        : import_(import), list_{.indicators = replaces ? QList<Indicator>() : import.study.indicators} {}

    Result<> add(int index) {
        const Layout& table = import_.tables.at(index);
        const bool adds = addsIndicators(table, list_);
        if (!adds && (!table.hasIndicatorRows() || table.rows.size() > 10 * model::limits::indicators))
            return {};
        const bool isLong = table.repeatsIndicators() || !table.hasIndicatorRows();
        if (!isLong && adds && table.rows.size() > model::limits::indicators)
            return tooMany(table);
        const Result<QList<Indicator>> found = indicatorsIn(import_, table, criterionWeights_);
        if (!found)
            return std::unexpected(found.error());
        const IndicatorFinder finder(list_);
        QHash<QString, int> added; // a name twice in a list is for the project to point out
        QList<int> places;
        for (const Indicator& indicator : *found) {
            auto match = finder.find(indicator.name, !givesStandards(table));
            const auto base = match || !givesStandards(table)
                                  ? std::nullopt
                                  : finder.find(splitGradedOn(indicator.name).first, false);
            match = base && isBlank(list_.indicators.at(base->indicator).standards) ? base : match;
            // Two rows of standards are two indicators, though the name of one begins with the other.
            match = match && givesStandards(table) &&
                            !isBlank(list_.indicators.at(match->indicator).standards) &&
                            splitGradedOn(list_.indicators.at(match->indicator).name).second !=
                                splitGradedOn(indicator.name).second
                        ? std::nullopt
                        : match;
            match =
                match || indicator.code.isEmpty() || !(isCode(indicator.name) || hasOnlyCode(indicator.code))
                    ? match
                    : finder.find(indicator.code, false);
            const int place = match ? match->indicator : isLong ? added.value(indicator.name, -1) : -1;
            if (place >= 0 && !table.has(Role::GradeName) && !isBlank(indicator.standards) &&
                !isBlank(list_.indicators.at(place).standards) &&
                indicator.standards != list_.indicators.at(place).standards)
                return std::unexpected(
                    located(table.address(table.rows[places.size()], table.columnWith(Role::Indicator)),
                            Tr::tr("Another table has other standards for “%1”. Leave one of them out "
                                   "(--table \"%2=skip\").")
                                .arg(indicator.name, table.key)));
            if (place >= 0)
                complete(list_.indicators[place], indicator);
            else if (adds)
                append(table, indicator);
            places << (place >= 0 || !adds ? place : added[indicator.name] = list_.indicatorCount() - 1);
        }
        if (table.hasIndicatorRows())
            recordOrigins(index, places);
        return list_.indicatorCount() > model::limits::indicators ? tooMany(table) : Result<>();
    }

    QList<Indicator> finish() {
        multiplyDown(list_.indicators, criterionWeights_, import_.notices);
        return list_.indicators;
    }

private:
    static Result<> tooMany(const Layout& table) {
        return std::unexpected(
            located(table.sheet.name(),
                    Tr::tr("A project can have at most %1 indicators.").arg(model::limits::indicators)));
    }

    bool hasOnlyCode(const QString& code) const {
        return std::ranges::count(list_.indicators, code, &Indicator::name) > 0;
    }

    void append(const Layout& table, const Indicator& indicator) {
        list_.indicators << indicator;
        if (!givesStandards(table) && table.content != Content::Standards &&
            table.content != Content::Objects)
            list_.indicators.back().unit.clear();
    }

    void recordOrigins(int table, const QList<int>& indicators) {
        const Layout& layout = import_.tables.at(table);
        const auto record = [&](int column, Field field, int grade = 0) {
            if (column >= 0)
                import_.origins.append({table, column, field, indicators, {}, {}, grade});
        };
        const QList<int> grades = layout.columnsWith(Role::Grade);
        for (int grade = 0; grade < import_.study.gradeCount() && givesStandards(layout); ++grade)
            record(grades.value(grade, grades.value(0, layout.columnWith(Role::Standards))), Field::Standard,
                   grade);
        for (const auto& [role, field] : {std::pair{Role::Indicator, Field::IndicatorName},
                                          {Role::Importance, Field::Importance},
                                          {Role::Weight, Field::Importance},
                                          {Role::Type, Field::Type},
                                          {Role::Relation, Field::Relation}})
            record(layout.columnWith(role), field);
        record(layout.columnsWith(Role::Weight).value(layout.columnsWith(Role::Weight).size() - 1, -1),
               Field::Weight);
    }

    Import& import_;
    model::GradingStudy list_;
    CriterionWeights criterionWeights_;
};

} // namespace

Result<> readIndicators(Import& import) {
    if (std::ranges::none_of(import.tables, describesIndicators))
        return {};
    if (Result<> read = readGrades(import); !read)
        return read;
    const bool replaces = std::ranges::any_of(import.tables, [](const Layout& table) {
        return describesIndicators(table) && (givesStandards(table) || table.wanted == Content::Standards);
    });
    IndicatorList list(import, replaces);
    // Tables that only have values come last, since their other rows are no indicators.
    for (const bool ofValues : {false, true}) {
        for (int index = 0; index < import.tables.size(); ++index) {
            const Layout& table = import.tables.at(index);
            if (!describesIndicators(table) ||
                (table.content == Content::Objects || table.content == Content::Precedents) != ofValues ||
                table.content == Content::Comparisons)
                continue;
            if (Result<> added = list.add(index); !added)
                return added;
        }
    }
    model::GradingStudy& study = import.study;
    if (replaces)
        replaceIndicators(import, list.finish());
    else
        study.indicators = list.finish();
    for (Indicator& indicator : study.indicators) {
        indicator.standards.resize(study.gradeCount());
        indicator.values.resize(study.objectCount());
        indicator.precedents.resize(study.precedentCount());
    }
    return {};
}

} // namespace io::assemble
