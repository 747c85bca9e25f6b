#include "model/grading/rule.h"

#include "model/text/amounts.h"
#include "model/text/grade_names.h"
#include "model/text/number.h"
#include "model/text/standard_text.h"
#include "model/text/typed.h"
#include "model/tr.h"

#include <algorithm>
#include <cmath>

#include <QRegularExpression>

namespace model {
namespace {

using Field = Place::Field;

QString explain(fuzzy::RowFault::Kind kind, const QString& cell) {
    using enum fuzzy::RowFault::Kind;
    switch (kind) {
    case Ambiguous:
        return Tr::tr("Plain numbers may be typical values or limits, which differ by half a grade. "
                      "Choose which they are, or write signs such as ≤.");
    case AllEqual: return Tr::tr("Every grade has the same value, so the row cannot tell them apart.");
    case OutOfOrder: return Tr::tr("“%1” is out of order with its neighbours.").arg(cell);
    case Overlap: return Tr::tr("“%1” overlaps the next better grade.").arg(cell);
    case Gap: return Tr::tr("There is a gap between “%1” and the next better grade.").arg(cell);
    case WrongSign:
        return Tr::tr("The sign of “%1” points against the order of the row. "
                      "Check the sign, and which grade is best.")
            .arg(cell);
    case SplitBest: break;
    }
    return Tr::tr("In a two-sided row the best grade needs one range with two ends, not “%1”.").arg(cell);
}

std::optional<fuzzy::PlainNumbers> plainNumbersOf(const GradingStudy& study, const Indicator& indicator) {
    if (isOneOf(indicator.type, u"typical 典型值 代表值"))
        return fuzzy::PlainNumbers::Typical;
    if (isOneOf(indicator.type, u"limits limit 限值"))
        return fuzzy::PlainNumbers::Limits;
    return study.plainNumbers;
}

bool typeContradicts(const QString& type, fuzzy::Direction direction) {
    const fuzzy::Direction stated = directionOfType(type);
    return stated != fuzzy::Direction::None && direction != fuzzy::Direction::MiddleIsBest &&
           stated != direction;
}

void addRatings(Rule& rule, const QStringList& words, fuzzy::Scale scale) {
    for (int place = scale.grades; place >= 1; --place) {
        const int grade = scale.fromBest(place);
        for (const QString& key : spellingsOfRating(words[grade - 1]))
            rule.ratings[key] = grade;
    }
    rule.ratings.remove({});
}

// A difference between two percentages is in points.
QString withoutPoints(QString cell) {
    static const QRegularExpression points(R"( ?(?:个?百分点|(?:percentage )?points?\b|pp\b))",
                                           QRegularExpression::CaseInsensitiveOption);
    return cell.remove(points);
}

bool holdsRatings(const Indicator& indicator) {
    return std::ranges::all_of(indicator.standards, [&](const QString& cell) {
        return isRatingWord(cell) && !parseStandard(withoutPoints(cell), indicator.unit);
    });
}

// A value may be the row's own word too. A repeated word takes the better grade.
Rule ratingsRule(const GradingStudy& study, const Indicator& indicator, fuzzy::Scale scale) {
    Rule rule = gradesRule(study, scale);
    addRatings(rule, indicator.standards, scale);
    return rule;
}

// `0.85` beside `95%` is on another scale.
bool isBareFraction(const StandardText& text) {
    const fuzzy::Interval& interval = text.cell.front();
    const double largest = std::max(std::abs(interval.low.value_or(fuzzy::Bound{}).value),
                                    std::abs(interval.high.value_or(fuzzy::Bound{}).value));
    return !text.percent && largest > 0 && largest < 1;
}

void noteBounds(Rule& rule, const std::vector<fuzzy::StandardCell>& cells) {
    std::vector<double> sizes;
    for (const fuzzy::StandardCell& cell : cells) {
        for (const auto& bound : {cell.front().low, cell.front().high, cell.back().low, cell.back().high}) {
            if (bound && bound->value != 0)
                sizes.push_back(std::abs(bound->value));
        }
    }
    if (sizes.empty())
        return;
    rule.leastBound = std::ranges::min(sizes);
    rule.greatestBound = std::ranges::max(sizes);
}

// A deviation or a change goes below zero, so `≤0` is a grade with a width, as `0以下` is.
void openBelowZero(std::vector<fuzzy::StandardCell>& cells) {
    for (fuzzy::StandardCell& cell : cells) {
        if (auto& [low, high] = cell.front(); !low && high && high->value == 0)
            high->claim = std::min(high->claim, fuzzy::Claim::Implied);
    }
}

bool namesOwnUnit(const Indicator& indicator, const QString& unit) {
    return std::ranges::any_of(indicator.standards, [&](const QString& cell) {
        return withoutPoints(cell) != cell || foldedWithoutUnit(cell, unit) != folded(cell);
    });
}

// For Rule::whole.
std::expected<std::optional<double>, QString> wholeOf(const Rule& rule, const Indicator& indicator) {
    constexpr double greatestMultiple = 10;
    constexpr double greatestPercentage = 1000;
    if (rule.gradedOn == GradedOn::Change && rule.percentSigns && rule.percentUnit)
        return std::unexpected(
            Tr::tr("A change of “%1” may be in percentage points, or a share of the figure before. For "
                   "points, leave out the % signs. For a share, leave the unit empty."));
    if (rule.gradedOn == GradedOn::Value)
        return std::nullopt;
    if (rule.percentSigns)
        return 100;
    const bool isRatio = rule.gradedOn == GradedOn::Ratio;
    const bool inOwnUnit = namesOwnUnit(indicator, rule.unit);
    if (rule.gradedOn == GradedOn::Change || (!isRatio && inOwnUnit))
        return std::nullopt;
    if (!inOwnUnit && rule.greatestBound <= (isRatio ? greatestMultiple : 1))
        return 1;
    if (!inOwnUnit && rule.leastBound >= 1 && rule.greatestBound <= greatestPercentage)
        return 100;
    return std::unexpected(
        Tr::tr("It is not clear what share of the plan “%1” stands for. Write the row with % signs, or grade "
               "the indicator on its value."));
}

} // namespace

fuzzy::Direction directionOfType(const QString& type) {
    if (isOneOf(type, u"benefit positive + 正 正向 正向指标 效益型 越大越好"))
        return fuzzy::Direction::MoreIsBetter;
    return isOneOf(type, u"cost negative 负 负向 逆向 负向指标 逆向指标 成本型 越小越好")
               ? fuzzy::Direction::LessIsBetter
               : fuzzy::Direction::None;
}

bool isQualitative(const Indicator& indicator) {
    return isOneOf(indicator.type, u"qualitative rating ratings votes 定性 定性指标 评级");
}

Rule gradesRule(const GradingStudy& study, fuzzy::Scale scale) {
    Rule rule{{scale, fuzzy::Form::Ratings}, scale.grades};
    rule.scores = {scale, study.scoreBounds};
    for (int place = 1; place <= scale.grades; ++place)
        rule.ratings[QChar(u'a' + place - 1)] = scale.fromBest(place);
    addRatings(rule, study.gradeNames(), scale);
    return rule;
}

std::expected<Rule, QList<Problem>> readRule(const GradingStudy& study, int indicator, fuzzy::Scale scale) {
    const Indicator& row = study.indicators[indicator];
    const auto failure = [&](Field field, const QString& message, int grade = 0) {
        return std::unexpected(QList<Problem>{{{field, indicator, grade}, message}});
    };
    if (!hasStandards(row)) {
        if (isQualitative(row))
            return ratingsRule(study, row, scale);
        return failure(Field::Standard, Tr::tr("The indicator has no standards yet."));
    }
    if (const auto empty = row.standards.indexOf(QString()); empty >= 0)
        return failure(Field::Standard, Tr::tr("The cell is empty."), static_cast<int>(empty));
    if (holdsRatings(row))
        return ratingsRule(study, row, scale);
    const QString relation = folded(row.relation);
    if (!relation.isEmpty() && !isOneOf(relation, u"≤ ≥ < >"))
        return failure(Field::Relation, Tr::tr("“%1” is not a sign. Write ≤, ≥, < or >.").arg(row.relation));

    const QString unit = row.unit.isEmpty() ? unitWrittenIn(row.standards) : row.unit;
    QList<Problem> problems;
    std::vector<StandardText> texts;
    for (int grade = 0; grade < scale.grades; ++grade) {
        const QString& cell = row.standards[grade];
        if (const auto text = parseStandard(withoutPoints(cell), unit, relation))
            texts.push_back(*text);
        else
            problems.append({{Field::Standard, indicator, grade},
                             Tr::tr("“%1” is not a number, a range such as 80~90, "
                                    "or a limit such as ≥90.")
                                 .arg(cell)});
    }
    if (!problems.isEmpty())
        return std::unexpected(problems);

    const bool percentSigns = std::ranges::any_of(texts, &StandardText::percent);
    if (const auto bare = std::ranges::find_if(texts, isBareFraction); percentSigns && bare != texts.end()) {
        const auto grade = static_cast<int>(bare - texts.begin());
        return failure(Field::Standard,
                       Tr::tr("“%1” has no % sign, unlike the rest of its row.").arg(row.standards[grade]),
                       grade);
    }
    std::vector<fuzzy::StandardCell> cells;
    std::ranges::transform(texts, std::back_inserter(cells), &StandardText::cell);
    if (row.gradedOn == GradedOn::Deviation || row.gradedOn == GradedOn::Change)
        openBelowZero(cells);
    const auto standard = fuzzy::makeStandard(cells, scale, plainNumbersOf(study, row));
    if (!standard) {
        const auto [kind, grade] = standard.error();
        return failure(kind == fuzzy::RowFault::Kind::Ambiguous ? Field::PlainNumbers : Field::Standard,
                       explain(kind, row.standards[grade - 1]), grade - 1);
    }
    if (typeContradicts(row.type, standard->direction()))
        return failure(Field::Type,
                       Tr::tr("The type “%1” contradicts the order of the standards.").arg(row.type));
    static const QRegularExpression concentration("/(l|ml|100ml)$");
    Rule rule{*standard,
              scale.grades,
              unit,
              {},
              percentSigns,
              std::ranges::any_of(texts, &StandardText::mustBeUndetected),
              isOneOf(unit, u"% (%) percent 百分比"),
              nameKey(unit).contains(concentration)};
    addRatings(rule, study.gradeNames(), scale);
    if (std::ranges::all_of(row.standards, isRatingWord)) // such as `好(90分以上)`
        addRatings(rule, row.standards, scale);
    noteBounds(rule, cells);
    rule.gradedOn = row.gradedOn;
    const auto whole = wholeOf(rule, row);
    if (!whole)
        return failure(Field::Standard, whole.error().arg(row.standards.front()));
    rule.whole = *whole;
    return rule;
}

} // namespace model
