#include "model/weights.h"

#include "model/text/typed.h"
#include "model/text/value_text.h"
#include "model/tr.h"

#include <algorithm>
#include <numeric>

namespace model {
namespace {

bool isUnder(const Indicator& indicator, const QStringList& path) {
    return criterionPath(indicator).mid(0, path.size()) == path;
}

} // namespace

bool isStudied(const Indicator& indicator) {
    return indicator.measured && !isBlank(indicator);
}

tl::expected<std::vector<double>, QList<Problem>> readWeights(const Project& project) {
    const auto anyWeight = [&](const auto& test) {
        return std::ranges::any_of(project.indicators,
                                   [&](auto& each) { return isStudied(each) && test(each.weight); });
    };
    const bool areTyped = anyWeight([](const QString& text) { return !text.isEmpty(); });
    const bool havePercent = anyWeight([](const QString& text) { return parseValue(text).percent; });

    std::vector<double> weights(project.indicatorCount());
    QList<Problem> problems;
    for (int index = 0; index < project.indicatorCount(); ++index) {
        const Indicator& indicator = project.indicators[index];
        if (!isStudied(indicator))
            continue;
        const ValueText weight = parseValue(areTyped ? indicator.weight : "1");
        const Place place{Place::Field::Weight, index};
        if (weight.kind == ValueText::Kind::Missing)
            problems.append(
                {place,
                 Tr::tr("The weight is missing. Give every indicator one, or none for equal weights.")});
        else if (weight.kind != ValueText::Kind::Number || weight.number < 0 || weight.number > 1e100)
            problems.append(
                {place, Tr::tr("The weight “%1” is not a number of 0 or more.").arg(indicator.weight)});
        else if (havePercent && !weight.percent && weight.number != 0)
            problems.append(
                {place, Tr::tr("The weight “%1” has no % sign, unlike others.").arg(indicator.weight)});
        weights[index] = weight.number;
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (problems.isEmpty() && areTyped && total == 0)
        problems.append({{Place::Field::Weight}, Tr::tr("Every weight is 0.")});
    if (!problems.isEmpty())
        return tl::unexpected(problems);
    for (double& weight : weights)
        weight = weight > 0 ? weight / total : 0;
    return weights;
}

QStringList criterionPath(const Indicator& indicator) {
    QStringList path = indicator.criterion.split(u'/');
    std::ranges::transform(path, path.begin(), tidied);
    path.removeAll(QString());
    return path;
}

void renameCriterion(Project& project, const QStringList& path, const QString& name) {
    for (Indicator& indicator : project.indicators) {
        if (!isUnder(indicator, path))
            continue;
        QStringList own = criterionPath(indicator);
        own[path.size() - 1] = name;
        own.removeAll(QString());
        indicator.criterion = own.join(u'/');
    }
}

void setCriterionShare(Project& project, const QStringList& path, double share) {
    const auto weights = readWeights(project);
    if (!weights || share <= 0 || share >= 1)
        return;
    double inside = 0;
    double outside = 0;
    for (int index = 0; index < project.indicatorCount(); ++index)
        (isUnder(project.indicators[index], path) ? inside : outside) += (*weights)[index];
    if (inside == 0 || outside == 0)
        return;
    for (int index = 0; index < project.indicatorCount(); ++index) {
        Indicator& indicator = project.indicators[index];
        const double factor = isUnder(indicator, path) ? share / inside : (1 - share) / outside;
        if (isStudied(indicator))
            indicator.weight = formatNumber((*weights)[index] * factor, 5);
    }
}

} // namespace model
