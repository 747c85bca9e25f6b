#include "model/derivation/derivation.h"

#include "fuzzy/standards/breaks.h"
#include "model/derivation/lesson.h"
#include "model/grading/merits.h"
#include "model/text/grade_names.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"

#include <algorithm>
#include <cmath>

namespace model {
namespace {

using Outcome = std::expected<void, QList<Problem>>;

// `ends` are those of the grades, from the best. An infinite one is open.
void setRanges(Indicator& indicator, const std::optional<Rule>& rule, const fuzzy::Scale& scale,
               const std::vector<double>& ends) {
    const QString sign = (rule ? rule->percentSigns : hasPercentSigns(indicator)) ? "%" : "";
    const auto text = [&](double end) { return formatNumber(end + 0.0, 12) + sign; };
    const bool isMoreBetter = ends.front() > ends.back();
    for (int place = 1; const auto& [better, worse] : ends | std::views::pairwise)
        indicator.standards[scale.fromBest(place++) - 1] =
            std::isinf(better)  ? (isMoreBetter ? "≥" : "≤") + text(worse)
            : std::isinf(worse) ? (isMoreBetter ? "<" : ">") + text(better)
                                : text(std::min(better, worse)) + u'~' + text(std::max(better, worse));
    indicator.relation.clear();
    indicator.unit = rule ? rule->unit : indicator.unit;
}

Outcome fromPrecedents(GradingStudy& study, const Scheme& scheme) {
    const GradingStudy typed = study;
    return lessonOf(typed, scheme).transform([&](const fuzzy::judgement::Lesson& lesson) {
        const std::vector<fuzzy::judgement::Row> revised = revise(lesson);
        for (int index = 0, at = 0; index < study.indicatorCount(); ++index) {
            Indicator& indicator = study.indicators[index];
            if (!isStudied(indicator))
                continue;
            fuzzy::judgement::Row row = revised[at];
            indicator.weight = formatNumber(row.weight, 3);
            if (row.knots == lesson.rows[at++].knots)
                continue;
            for (const double sign = -row.sign * MeritReader(typed, scheme, index).sign();
                 double& knot : row.knots)
                knot *= sign;
            setRanges(indicator, scheme.rules[index], scheme.scale, row.knots);
        }
        study.weighting.basis = Basis::Typed;
        study.weighting.formula.reset();
    });
}

// With four significant digits, or as many more as keep all but a thousandth of the values on their sides.
// Nothing if two bounds coincide.
std::optional<std::vector<double>> boundsOf(std::vector<double> merits, Derivation derivation, int grades) {
    std::erase_if(merits, [](double merit) { return std::isnan(merit); });
    std::ranges::sort(merits);
    if (std::ranges::distance(merits | std::views::chunk_by(std::equal_to())) < grades)
        return std::nullopt;
    std::vector<double> bounds = derivation == Derivation::Quantiles ? fuzzy::quantileBreaks(merits, grades)
                                 : derivation == Derivation::MeanSd  ? fuzzy::deviationBreaks(merits, grades)
                                                                     : fuzzy::naturalBreaks(merits, grades);
    for (int digits = 4; digits <= 12; ++digits) {
        std::vector<double> round = bounds;
        for (double& bound : round)
            bound = QString::number(bound, 'g', digits).toDouble();
        const auto below = [&](double bound) { return std::ranges::lower_bound(merits, bound); };
        const bool isFaithful = std::ranges::equal(round, bounds, [&](double one, double other) {
            return std::abs(below(one) - below(other)) <= std::ssize(merits) / 1000;
        });
        if ((isFaithful || digits == 12) &&
            std::ranges::adjacent_find(round, std::greater_equal()) == round.end())
            return round;
    }
    return std::nullopt;
}

Outcome fromObjects(GradingStudy& study, const Scheme& scheme, Derivation derivation) {
    const GradingStudy typed = study;
    QList<Problem> problems = problemsBesideStandards(typed, scheme);
    const auto merits = problems.isEmpty() ? readMerits(typed, scheme) : std::unexpected(problems);
    if (!merits)
        return std::unexpected(merits.error());
    bool isAnyDerived = false;
    for (int index = 0; index < study.indicatorCount(); ++index) {
        if (!isDerivable(typed.indicators[index], scheme.rules[index]))
            continue;
        isAnyDerived = true;
        const auto bounds = boundsOf(merits->columns[index], derivation, scheme.scale.grades);
        if (!bounds) {
            problems.append({{Place::Field::IndicatorName, index},
                             Tr::tr("Too few of its values differ to set the bounds of %1 grades. Type its "
                                    "standards and lock the row, or leave it out.")
                                 .arg(scheme.scale.grades)});
            continue;
        }
        const double sign = MeritReader(typed, scheme, index).sign();
        std::vector ends{sign * HUGE_VAL};
        for (const double bound : *bounds | std::views::reverse)
            ends.push_back(sign * bound);
        ends.push_back(-sign * HUGE_VAL);
        setRanges(study.indicators[index], scheme.rules[index], scheme.scale, ends);
    }
    if (!isAnyDerived)
        problems.append({{Place::Field::Study}, nothingDerivableMessage()});
    return problems.isEmpty() ? Outcome() : std::unexpected(problems);
}

} // namespace

std::expected<GradingStudy, QList<Problem>> deriveStandards(const GradingStudy& study,
                                                            Derivation derivation) {
    GradingStudy derived = asTyped(study);
    const Scheme scheme = readScheme(derived);
    derived.derivation = derivation;
    for (auto&& [indicator, weight] : std::views::zip(derived.indicators, scheme.weights)) {
        if (isStudied(indicator))
            indicator.former = {indicator.relation, indicator.standards, weight};
    }
    return (derivation == Derivation::Precedents ? fromPrecedents(derived, scheme)
                                                 : fromObjects(derived, scheme, derivation))
        .transform([&] { return derived; });
}

QStringList reversedIndicators(const GradingStudy& study) {
    QStringList names;
    const Scheme now = readStandards(study);
    const Scheme typed = readStandards(asTyped(study));
    for (const auto& [indicator, own, former] : std::views::zip(study.indicators, now.rules, typed.rules)) {
        if (own && former && own->standard.direction() != former->standard.direction())
            names << indicator.name;
    }
    return names;
}

void nameGrades(GradingStudy& study, const QStringList& names) {
    while (study.gradeCount() > 0)
        removeGrade(study, 0);
    for (const QString& name : names)
        insertGrade(study, study.gradeCount(), name);
    study.best = study.best.value_or(bestEndOf(names).value_or(fuzzy::BestEnd::First));
}

} // namespace model
