#include "model/weighting/comparisons.h"

#include "model/limits.h"
#include "model/text/number.h"
#include "model/text/typed.h"
#include "model/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace model {

bool isIllustrative(const Expert& expert) {
    return isOneOf(expert.name, u"illustrative 示例");
}

std::optional<double> ratioOf(const Judgements& judgements, const QString& first, const QString& second) {
    const auto found = judgements.find(std::minmax(first, second));
    if (found == judgements.end())
        return std::nullopt;
    return first < second ? *found : 1 / *found;
}

void judge(Judgements& judgements, const QString& first, const QString& second, std::optional<double> ratio) {
    if (ratio)
        judgements[std::minmax(first, second)] = first < second ? *ratio : 1 / *ratio;
    else
        judgements.remove(std::minmax(first, second));
}

std::expected<double, QString> parseRatio(const QString& text) {
    static const QRegularExpression date(R"(^\d{4}[-/]\d+[-/]\d+|月|^\d+-[A-Za-z]{3}$|^[A-Za-z]{3}-\d+$)");
    const QString plain = folded(text).remove(u' ');
    // A spreadsheet makes 3 January of 1/3. 1 March could have been either 3/1 or 1/3.
    static const QRegularExpression inJanuary(
        R"(^(?|\d{4}[-/]0?1[-/]0?([2-9])|(?:\d{4}年)?0?1月0?([2-9])日|0?([2-9])-Jan|Jan-0?([2-9]))$)");
    if (const auto match = inJanuary.match(plain); match.hasMatch())
        return 1 / match.captured(1).toDouble();
    if (plain.contains(date))
        return std::unexpected(
            Tr::tr("“%1” is a date, which a spreadsheet makes of a fraction. Write =1/3 or 0.33.").arg(text));
    const QStringList parts = plain.mid(plain.startsWith(u'=') ? 1 : 0).split(u'/');
    const std::optional<Number> top = parseNumber(parts.front());
    const std::optional<Number> bottom = parts.size() == 2 ? parseNumber(parts.back()) : Number{1};
    const double ratio = top && bottom && parts.size() <= 2 ? top->value / bottom->value : 0;
    if (!(ratio >= 1 / limits::ratio && ratio <= limits::ratio) || top->percent)
        return std::unexpected(Tr::tr("“%1” is not a ratio such as 3 or 1/3.").arg(text));
    const double whole = std::round(1 / ratio);
    const bool isRounded = parts.size() == 1 && ratio < 1 && top->lastDigit < 0.05 && whole <= 9 &&
                           std::abs(1 / whole - ratio) < 0.99 * top->lastDigit;
    return isRounded ? 1 / whole : ratio;
}

std::expected<double, QString> parseComplementary(const QString& text) {
    const Number number = parseNumber(folded(text)).value_or(Number{});
    const double share = number.percent ? number.value / 100 : number.value;
    const double ratio = share / (1 - share);
    if (!(ratio >= 1 / limits::ratio && ratio <= limits::ratio))
        return std::unexpected(Tr::tr("“%1” is not a judgement on the scale from 0.1 to 0.9.").arg(text));
    return formatNumber(ratio, 12).toDouble(); // so that 0.9 gives just 9
}

QString ratioText(double ratio) {
    const double inverse = 1 / ratio;
    return ratio < 0.9 && std::abs(inverse - std::round(inverse)) < 1e-9 ? "1/" + formatNumber(inverse, 4)
                                                                         : formatNumber(ratio, 4);
}

QString Comparison::textOf(double ratio) const {
    return isComplementary ? formatNumber(shown(ratio), 3) : ratioText(ratio);
}

Comparison compare(const GradingStudy& study, const Group& group, std::optional<int> expert) {
    const auto size = static_cast<int>(group.members.size());
    QList<Expert> experts = expert ? study.experts.mid(*expert, 1) : study.experts;
    const Expert* madeUp =
        std::stable_partition(experts.data(), experts.data() + experts.size(), std::not_fn(isIllustrative));
    Comparison result{.group = group,
                      .ratios = {size, size},
                      .isComplementary = study.weighting.ahp == fuzzy::AhpMethod::Fuzzy};
    for (int row = 0; row < size; ++row) {
        result.ratios(row, row) = 1;
        for (int column = row + 1; column < size; ++column) {
            double product = 1;
            double sum = 0;
            int judges = 0;
            for (const Expert& each : experts) {
                if (judges > 0 && &each >= madeUp)
                    break;
                const auto ratio =
                    ratioOf(each.judgements, group.members[row].key, group.members[column].key);
                product *= ratio.value_or(1);
                sum += result.shown(ratio.value_or(0));
                judges += ratio ? 1 : 0;
            }
            if (judges == 0) {
                ++result.unjudged;
                continue;
            }
            result.ratios(row, column) =
                result.isComplementary ? sum / (judges - sum) : std::pow(product, 1.0 / judges);
            result.ratios(column, row) = 1 / result.ratios(row, column);
        }
    }
    if (result.unjudged == 0)
        result.priorities = fuzzy::prioritise(result.ratios, study.weighting.ahp);
    return result;
}

QList<Group> comparedGroups(const GradingStudy& study) {
    QList<Group> groups = groupsOf(study);
    groups.removeIf([](const Group& group) { return group.members.size() < 2; });
    return groups;
}

QString titleOf(const Group& group) {
    return group.path.isEmpty() ? Tr::tr("Top level") : group.path.join(" / ");
}

std::expected<std::vector<double>, QList<Problem>> ahpWeights(const GradingStudy& study) {
    std::vector<double> weights(study.indicatorCount(), 1);
    for (int index = 0; const Group& group : comparedGroups(study)) {
        const Comparison comparison = compare(study, group);
        if (!comparison.priorities)
            return std::unexpected(
                QList<Problem>{{{Place::Field::Comparison, index},
                                Tr::tr("%n pair(s) not compared yet.", nullptr, comparison.unjudged)}});
        for (int member = 0; member < group.members.size(); ++member) {
            for (const int indicator : group.members[member].indicators)
                weights[indicator] *= comparison.priorities->weights[member];
        }
        ++index;
    }
    return weights;
}

std::vector<LayerConsistency> layerConsistencies(const GradingStudy& study) {
    std::vector<LayerConsistency> layers;
    const auto weights = ahpWeights(study);
    for (const Group& group : weights ? comparedGroups(study) : QList<Group>()) {
        if (group.path.isEmpty() || study.weighting.ahp == fuzzy::AhpMethod::Fuzzy)
            continue;
        double share = 0;
        for (const Member& member : group.members) {
            for (const int indicator : member.indicators)
                share += (*weights)[indicator];
        }
        const fuzzy::Priorities found = *compare(study, group).priorities;
        layers.resize(std::max<std::size_t>(layers.size(), group.path.size()));
        layers[group.path.size() - 1].consistencyIndex += share * found.consistencyIndex;
        layers[group.path.size() - 1].randomIndex += share * found.randomIndex;
    }
    return layers;
}

bool isNobody(const Expert& expert) {
    return isOneOf(expert.name, u"thepanel 专家组 evaluator 评价者");
}

} // namespace model
