#include "model/grading/scheme.h"

#include "model/grading/plausibility.h"
#include "model/grading/precedents.h"
#include "model/limits.h"
#include "model/text/grade_names.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "model/weighting/weights.h"

#include <QSet>

#include <algorithm>

namespace model {
namespace {

using Field = Place::Field;

class NameChecker {
public:
    explicit NameChecker(QList<Problem>& problems) : problems_(problems) {}

    void check(const QString& name, const Place& place) {
        const QString key = nameKey(name);
        if (key.isEmpty())
            problems_.append({place, Tr::tr("The name is missing.")});
        else if (seen_.contains(key))
            problems_.append({place, Tr::tr("The name “%1” is used twice.").arg(name)});
        seen_.insert(key);
    }

private:
    QList<Problem>& problems_;
    QSet<QString> seen_;
};

void readGrades(const GradingStudy& study, Scheme& scheme) {
    NameChecker names(scheme.problems);
    for (int grade = 0; grade < study.gradeCount(); ++grade)
        names.check(study.grades[grade].name, {.field = Field::GradeName, .grade = grade});
    const auto best = study.best ? study.best : bestEndOf(study.gradeNames());
    if (!best)
        scheme.problems.append(
            {{Field::BestEnd},
             Tr::tr("The grades' names do not say whether “%1” or “%2” is the best. Choose one.")
                 .arg(study.grades.front().name, study.grades.back().name)});
    scheme.scale = {study.gradeCount(), best.value_or(fuzzy::BestEnd::First)};
    scheme.scores = {scheme.scale, study.scoreBounds};
    if (const auto checked = checkScoreBounds(study.scoreBounds, study.gradeCount()); !checked)
        scheme.problems.append({{Field::ScoreBounds}, checked.error()});
}

void readRules(const GradingStudy& study, Scheme& scheme) {
    NameChecker names(scheme.problems);
    bool askedAboutPlainNumbers = false;
    scheme.rules.resize(study.indicatorCount());
    for (int index = 0; index < study.indicatorCount(); ++index) {
        const Indicator& indicator = study.indicators[index];
        if (isBlank(indicator))
            continue;
        names.check(indicator.name, {Field::IndicatorName, index});
        const auto rule = readRule(study, index, scheme.scale);
        if (rule)
            scheme.rules[index].emplace(*rule).hasSmallValues = hasSmallValues(*rule, indicator.values);
        else if (indicator.measured && (rule.error().front().place.field != Field::PlainNumbers ||
                                        !std::exchange(askedAboutPlainNumbers, true)))
            scheme.problems << rule.error();
    }
}

} // namespace

Scheme readStandards(const GradingStudy& study) {
    Scheme scheme;
    readGrades(study, scheme);
    readRules(study, scheme);
    const auto weights = readWeights(study);
    scheme.weights = weights.value_or(std::vector<double>(study.indicatorCount()));
    if (!weights)
        scheme.problems << weights.error();
    if (study.indicatorCount() > limits::indicators)
        scheme.problems.append({{Field::IndicatorName, limits::indicators},
                                Tr::tr("A project can have at most %1 indicators.").arg(limits::indicators)});
    if (!scheme.problems.isEmpty())
        return scheme;

    const bool areAllVetoes = apartStandIn(study);
    scheme.system = {scheme.scale, {}, study.fuzzyOperator};
    for (int index = 0; index < study.indicatorCount(); ++index) {
        const Indicator& indicator = study.indicators[index];
        if (const std::optional<Rule>& rule = scheme.rules[index]; rule && indicator.measured) {
            scheme.system.indicators.push_back({rule->standard, scheme.weights[index],
                                                indicator.veto || areAllVetoes, isSettled(indicator)});
            scheme.studied.push_back(index);
        }
    }
    return scheme;
}

Scheme readScheme(const GradingStudy& study) {
    Scheme scheme = readStandards(study);
    for (auto&& [rule, indicator] : std::views::zip(scheme.rules, study.indicators)) {
        if (rule && hasSmallValues(*rule, indicator.precedents))
            rule->hasSmallValues = true;
    }
    const auto precedents = readPrecedents(study, scheme);
    if (!precedents)
        return {.scale = scheme.scale,
                .rules = scheme.rules,
                .weights = scheme.weights,
                .problems = precedents.error(),
                .scores = scheme.scores};
    if (!precedents->rows.empty())
        scheme.precedents = std::make_shared<Precedents>(*precedents);
    return scheme;
}

bool usesPrecedents(const GradingStudy& study, const Scheme& scheme) {
    return scheme.precedents && study.options.method == fuzzy::Method::Stable;
}

} // namespace model
