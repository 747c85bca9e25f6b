// The standards, with all that is needed to turn a value into its level by hand.
#include "report/compose/grading/chapters.h"

#include "io/import/project_tables.h"
#include "io/table/fixed_table.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/phrases.h"
#include "report/grading/tables.h"

#include <algorithm>

namespace report::grading {
namespace {

io::OutputTable standardsOf(const Material& material) {
    const model::GradingStudy& study = material.study();
    std::vector<io::OutputRow> rows;
    for (const int index : material.scheme().studied) {
        const model::Indicator& indicator = study.indicators[index];
        const model::Rule& rule = *material.scheme().rules[index];
        if (!hasStandards(indicator) ||
            (rule.standard.form() == fuzzy::Form::Ratings && indicator.standards == study.gradeNames()))
            continue;
        io::OutputRow& cells = rows.emplace_back(
            io::OutputRow{(labelOf(indicator) + u' ' + indicator.relation).trimmed(),
                          describe(rule.standard).section(" · ", 0, 0),
                          rule.gradedOn == model::GradedOn::Value ? QString() : describe(rule.gradedOn)});
        for (const QString& standard : indicator.standards)
            cells.emplace_back(model::withoutNoise(standard));
    }
    return io::tableOf(
        QStringList{Tr::tr("Indicator"), Tr::tr("Read as"), Tr::tr("Graded on")} + study.gradeNames(), rows);
}

// The first value that lies between two knots.
QString exampleOf(const Material& material) {
    const auto text = [](double number) {
        return (number < 0 ? QString("(%1)") : "%1").arg(model::formatNumber(number, 5));
    };
    for (const int place : material.graded | std::views::take(10)) {
        for (int index = 0; index < material.scheme().system.size(); ++index) {
            const std::optional<fuzzy::Reading> reading = material.readingAt(place, index);
            const std::vector<fuzzy::Knot> knots = material.results->rule(index).standard.knots();
            for (const auto& [from, to] : knots | std::views::pairwise) {
                if (!reading || !reading->shares.empty() || reading->value <= from.value ||
                    reading->value >= to.value)
                    continue;
                const QString sum =
                    QString("%1 %2 (%3 − %4) / (%5 − %4) = %6")
                        .arg(text(from.level), to.level > from.level ? "+" : "−", text(reading->value),
                             text(from.value), text(to.value), fixed(reading->level, 3));
                return Tr::tr("For example, %1 has %2 in “%3”, and so the level %4.")
                    .arg(material.nameAt(place), model::formatNumber(reading->value, 5),
                         gradedQuantity(material.results->indicator(index), material.results->rule(index)),
                         sum);
            }
        }
    }
    return {};
}

} // namespace

void writeStandards(Draft& draft, const Material& material) {
    const model::GradingStudy& study = material.study();
    const fuzzy::Scale& scale = material.scheme().scale;
    draft.say({Tr::tr("There are %n grade(s), numbered from 1 in this order: %1.", nullptr, scale.grades)
                   .arg(someOf(study.gradeNames(), scale.grades)),
               Tr::tr("The best is “%1”.").arg(material.results->gradeName(scale.fromBest(1)))});
    const io::OutputTable standards = standardsOf(material);
    if (standards.rows > 0)
        draft.add(Tr::tr("{table} gives the standards."));
    if (standards.rows < material.scheme().system.size())
        draft.add(Tr::tr("Indicators without standards of their own are rated directly in these grades."));
    draft.table({Tr::tr("Standards for each grade"), standards});
    draft.sheet(Tr::tr("Standards"), io::standardsTable(study));

    if (const io::OutputTable knots = knotsTable(study, material.scheme()); knots.rows > 0) {
        draft.explain(Tr::tr("A measured value takes its level by linear interpolation between the knots of "
                             "{table}, and keeps that of the outer knot beyond it."));
        if (material.uses({fuzzy::Form::Ranges, fuzzy::Form::Limits, fuzzy::Form::TwoSided}))
            draft.add(Tr::tr(
                "Where a standard is open at one end, its outer knot lies as far out as the neighbouring "
                "grade is wide, but not below 0 for a quantity that cannot be negative."));
        draft.say(exampleOf(material));
        draft.table({Tr::tr("Knots of the standards, under their levels"), knots, Tr::tr("Knots")});
    }
    draft.say(
        {material.hasRatings || material.hasVotes
             ? Tr::tr(
                   "A rating has the number of its grade as its level, and several ratings have their mean.")
             : QString(),
         material.hasMarks
             ? Tr::tr(
                   "A rated indicator that was scored out of 100 has the level which belongs to that score.")
             : QString()});
}

} // namespace report::grading
