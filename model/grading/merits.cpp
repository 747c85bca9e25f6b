#include "model/grading/merits.h"

#include "model/grading/grading.h"
#include "model/panel/pooling.h"
#include "model/text/value_text.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"

#include <algorithm>
#include <cmath>

namespace model {

using Field = Place::Field;

QList<Problem> problemsBesideStandards(const GradingStudy& study, const Scheme& scheme) {
    QList<Problem> problems = scheme.problems;
    problems.removeIf([&](const Problem& each) {
        return each.place.field == Field::Standard && !hasStandards(study.indicators[each.place.indicator]) &&
               study.indicators[each.place.indicator].gradedOn == GradedOn::Value;
    });
    return problems;
}

bool hasPercentSigns(const Indicator& indicator) {
    const auto haveSigns = [](const Cells& cells) {
        return std::ranges::any_of(std::views::iota(0, static_cast<int>(cells.size())),
                                   [&](int row) { return parseValue(cells.cell(row)).percent; });
    };
    return haveSigns(indicator.values) || haveSigns(indicator.precedents);
}

MeritReader::MeritReader(const GradingStudy& study, const Scheme& scheme, int indicator)
    : indicator_(study.indicators[indicator]), rule_(scheme.rules[indicator]), scale_(scheme.scale),
      isInPercent_(!rule_ && hasPercentSigns(indicator_)) {
    using enum fuzzy::Direction;
    const fuzzy::Direction direction = rule_ ? rule_->standard.direction() : directionOfType(indicator_.type);
    sign_ = direction == LessIsBetter ? -1 : direction == MoreIsBetter || !rule_ ? 1 : 0;
}

std::expected<double, QString> MeritReader::read(const Cell& cell, const Reference& reference) const {
    using enum ValueText::Kind;
    if (rule_)
        return measure(*rule_, cell, reference).transform([&](const Measurement& each) {
            return each.reading ? meritOf(rule_->standard, scale_, *each.reading) : std::nan("");
        });
    const ValueText value = parseValue(cell, indicator_.unit);
    if (value.kind == Missing)
        return std::nan("");
    if ((value.kind != Number && value.kind != NonDetect) || std::abs(value.number) > 1e100)
        return std::unexpected(
            Tr::tr("“%1” is not a number, and the indicator has no standards to read it by.")
                .arg(cell.text()));
    if (isInPercent_ && !value.percent && value.number > 0 && value.number <= 1)
        return std::unexpected(Tr::tr("“%1” has no % sign, unlike others in its column.").arg(cell.text()));
    return sign_ * value.number;
}

std::expected<Merits, QList<Problem>> readMerits(const GradingStudy& study, const Scheme& scheme) {
    Pooled pooled = poolScores(study, scheme);
    const References references = gradingReferences(pooled.study);
    const Periods periods = periodsOf(study);
    const auto arePlanned = periods.names | std::views::transform(isPlanned) | std::ranges::to<std::vector>();
    Merits merits{.columns = std::vector<std::vector<double>>(study.indicatorCount())};
    for (int object = 0; object < study.objectCount(); ++object) {
        if (!isBlankObject(study, object) && !arePlanned[periods.of(object)])
            merits.objects.push_back(object);
    }
    QList<Problem>& problems = pooled.problems;
    for (int index = 0; index < study.indicatorCount(); ++index) {
        const Indicator& indicator = pooled.study.indicators.at(index);
        if (!isStudied(indicator))
            continue;
        if (!scheme.rules[index] && (hasStandards(indicator) || indicator.gradedOn != GradedOn::Value))
            return std::unexpected(problemsBesideStandards(study, scheme));
        if (!scheme.rules[index] && directionOfType(indicator.type) == fuzzy::Direction::None)
            problems.append({{Field::Type, index},
                             Tr::tr("Without standards, its type must say whether more or less is better: "
                                    "write benefit or cost.")});
        const MeritReader reader(study, scheme, index);
        for (const int object : merits.objects) {
            const auto merit = reader.read(indicator.values.cell(object), references.of(indicator, object));
            merits.columns[index].push_back(merit.value_or(0));
            if (!merit && problems.size() < Grading::mostProblems)
                problems.append({{Field::Value, index, 0, object}, merit.error()});
        }
    }
    if (!problems.isEmpty())
        return std::unexpected(problems);
    return merits;
}

} // namespace model
