#include "model/grading/measurement.h"

#include "model/text/typed.h"
#include "model/text/value_text.h"
#include "model/tr.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace model {
namespace {

using Kind = ValueText::Kind;

tl::expected<Measurement, QString> measureVotes(const Rule& rule, const ValueText& value,
                                                const QString& text) {
    if (std::ssize(value.votes) != rule.grades)
        return tl::unexpected(Tr::tr("“%1” needs one share of the votes for each of the %2 grades.")
                                  .arg(text, QString::number(rule.grades)));
    const double total = std::accumulate(value.votes.begin(), value.votes.end(), 0.0);
    const bool areCounts = !value.percent && std::ranges::all_of(value.votes, [](double votes) {
        return votes == std::floor(votes);
    });
    constexpr double rounding = 0.021;
    const bool areShares = std::abs(total - 1) < rounding || std::abs(total / 100 - 1) < rounding;
    if (total == 0 || !(areCounts || areShares))
        return tl::unexpected(
            Tr::tr("The shares “%1” add up to %2, not to 1 or 100%.").arg(text, formatNumber(total, 6)));
    return Measurement{rule.standard.readVotes(value.votes)};
}

// The number on the scale of the standards, which is percentages or fractions.
tl::expected<double, QString> onScale(const Rule& rule, const ValueText& value, const QString& text) {
    const double number = value.number;
    const bool inPercent = rule.percentSigns || rule.percentUnit;
    if (!value.percent && !(inPercent && number > 0 && number <= 1))
        return number;

    const std::vector<fuzzy::Knot> knots = rule.standard.knots();
    constexpr double largestFraction = 2;
    const bool likeFractions = !rule.percentSigns && knots.back().value <= largestFraction;
    if (value.percent) {
        if (!inPercent && likeFractions)
            return number / 100;
        if (!inPercent || (likeFractions && number > 10 * largestFraction))
            return tl::unexpected(Tr::tr("“%1” is a percentage, but it is not clear that the standards are. "
                                         "Write both on one scale.")
                                      .arg(text));
        return number;
    }
    // Under the unit %, 0.5 is half a per cent, unless that lies far below every bound of the row.
    const auto lowestBound =
        std::ranges::find_if(knots, [](const fuzzy::Knot& knot) { return knot.value > 0; });
    const bool isFarBelow = lowestBound != knots.end() && lowestBound->value >= 20;
    if (!rule.percentUnit || isFarBelow)
        return tl::unexpected(Tr::tr("“%1” could mean %1% or %2%. Write it with a % sign.")
                                  .arg(text, formatNumber(100 * number, 12)));
    return number;
}

} // namespace

tl::expected<Measurement, QString> measure(const Rule& rule, const QString& text) {
    const bool isRated = rule.standard.form() == fuzzy::Form::Ratings;
    if (const int grade = isRated ? rule.ratings.value(nameKey(text)) : 0)
        return Measurement{rule.standard.read(grade)};

    const ValueText value = parseValue(text, rule.unit);
    if (value.kind == Kind::Missing)
        return Measurement{};
    if (value.kind == Kind::Votes)
        return measureVotes(rule, value, text);
    if (text.startsWith(u'='))
        return tl::unexpected(uncalculatedMessage(text));
    if (isRated)
        return tl::unexpected(
            Tr::tr("“%1” is neither a rating of this indicator nor a grade's name.").arg(text));
    if (value.kind == Kind::Other)
        return tl::unexpected(Tr::tr("“%1” is not a number.").arg(text));
    if (value.number < 0 && rule.isConcentration)
        return tl::unexpected(Tr::tr("“%1” is a negative concentration. Leave a missing value blank, and "
                                     "write ND for a non-detect.")
                                  .arg(text));
    const bool nonDetect = value.kind == Kind::NonDetect;
    if (nonDetect && rule.mustBeUndetected)
        return Measurement{rule.standard.read(0), true};
    return onScale(rule, value, text).map([&](double number) {
        return Measurement{rule.standard.read(number), nonDetect};
    });
}

QString numberText(const Rule& rule, double value, int digits) {
    const bool needsSign = rule.percentSigns || (rule.percentUnit && value > 0 && value <= 1);
    return formatNumber(value, digits) + (needsSign ? "%" : "");
}

QString uncalculatedMessage(const QString& formula) {
    return Tr::tr("The formula “%1” has no stored value. Calculate and save the workbook in Excel or WPS, or "
                  "type the number.")
        .arg(formula);
}

std::optional<fuzzy::Reading> readingOf(const std::optional<Rule>& rule, const QString& text) {
    return rule ? measure(*rule, text).value_or(Measurement{}).reading : std::nullopt;
}

} // namespace model
