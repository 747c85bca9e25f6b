#include "report/grading/phrases.h"

#include "io/import/project_tables.h"
#include "model/grading/relative.h"
#include "model/grading/training.h"
#include "model/language.h"
#include "model/memo.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "model/weighting/comparisons.h"
#include "model/weighting/weights.h"
#include "report/grading/precedents.h"

#include <algorithm>
#include <cmath>

namespace report {
namespace {

QString describe(fuzzy::Form form) {
    switch (form) {
    case fuzzy::Form::Typical: return Tr::tr("Typical values");
    case fuzzy::Form::Ranges: return Tr::tr("Ranges");
    case fuzzy::Form::Limits: return Tr::tr("Limits");
    case fuzzy::Form::TwoSided: return Tr::tr("Two-sided");
    case fuzzy::Form::Ratings: break;
    }
    return Tr::tr("Ratings");
}

QString standingText(const model::Results& results, const fuzzy::Verdict& verdict) {
    return Tr::tr("%1 · score %2 · level %3")
        .arg(gradeText(results, verdict), scoreText(results, verdict.level),
             QString::number(verdict.level, 'f', 2));
}

// The unit of the standards, where they are not about the value.
QString relativeUnit(const model::Rule& rule) {
    return rule.whole == 100  ? "%"
           : rule.whole       ? Tr::tr("fractions")
           : rule.percentUnit ? Tr::tr("percentage points")
                              : rule.unit;
}

} // namespace

QString describe(const fuzzy::Standard& standard) {
    QString form = describe(standard.form());
    switch (standard.direction()) {
    case fuzzy::Direction::MoreIsBetter: return Tr::tr("More is better · %1").arg(form);
    case fuzzy::Direction::LessIsBetter: return Tr::tr("Less is better · %1").arg(form);
    case fuzzy::Direction::MiddleIsBest: return Tr::tr("The middle is best · %1").arg(form);
    case fuzzy::Direction::None: break;
    }
    return form;
}

QString describe(const model::Rule& rule) {
    const QString unit = rule.gradedOn == model::GradedOn::Value ? QString() : relativeUnit(rule);
    return describe(rule.standard) + (unit.isEmpty() ? QString() : " · " + unit);
}

QString labelOf(const model::Indicator& indicator) {
    return (indicator.code + u' ' + io::nameWithUnit(indicator)).trimmed();
}

QString gradedQuantity(const model::Indicator& indicator, const model::Rule& rule) {
    if (rule.gradedOn == model::GradedOn::Value)
        return io::nameWithUnit(indicator);
    QStringList parts{describe(rule.gradedOn), relativeUnit(rule)};
    parts.removeAll(QString());
    return Tr::tr("%1 (%2)").arg(indicator.name, Tr::list(parts));
}

QString describe(const model::GradingStudy& study, const model::Place& place) {
    using enum model::Place::Field;
    const auto orRow = [](const QString& name, int index) {
        return name.isEmpty() ? Tr::tr("Row %1").arg(index + 1) : name;
    };
    QString indicator = orRow(study.indicators.value(place.indicator).name, place.indicator);
    QString object = orRow(study.objectLabel(place.object), place.object);
    switch (place.field) {
    case Standard: return Tr::list({indicator, study.grades.value(place.grade).name});
    case Value: return Tr::list({object, indicator});
    case Score: return Tr::list({study.experts.value(place.expert).name, object, indicator});
    case Comparison: return titleOf(model::comparedGroups(study).value(place.indicator));
    case PrecedentValue: return Tr::list({study.precedentLabel(place.object), indicator});
    case KnownGrade: return study.precedentLabel(place.object);
    case ObjectName: return object;
    case GradeName: return Tr::tr("Grade %1").arg(place.grade + 1);
    case DataCell:
    case Study:
    case ScoreBounds:
    case BestEnd: return {};
    default: return indicator;
    }
}

QString gradeText(const model::Results& results, const model::ObjectResult& result) {
    return gradeText(results, result.verdict);
}

QString gradeText(const model::Results& results, const std::optional<fuzzy::Verdict>& verdict) {
    if (!verdict)
        return Tr::tr("No grade");
    QString text = results.gradeName(verdict->grade);
    if (verdict->borderlineGrade)
        text += " / " + results.gradeName(*verdict->borderlineGrade);
    return verdict->atBest ? Tr::tr("at best %1").arg(text) : text;
}

QString plainGrade(const model::Results& results, const std::optional<fuzzy::Verdict>& verdict) {
    return gradeText(results, verdict.transform([](fuzzy::Verdict plain) {
        plain.borderlineGrade.reset();
        return plain;
    }));
}

// A score just under a bound must not be rounded up into the better grade.
QString scoreText(const model::Results& results, double level) {
    const double score = results.score(level);
    const double bound = results.score(results.scheme.scale.nearestBound(level));
    const bool wouldCross = score < bound - 1e-6 && std::round(10 * score) >= 10 * bound - 1e-6;
    return wouldCross ? QString::number(std::floor(100 * score) / 100, 'f', 2)
                      : QString::number(score, 'f', 1);
}

QString scoreRange(const model::Results& results, int grade) {
    const auto [low, high] = std::minmax({results.score(grade - 0.5), results.score(grade + 0.5)});
    return Tr::tr("%1–%2").arg(model::formatNumber(low, 4), model::formatNumber(high, 4));
}

bool isAlone(const model::Results& results) {
    return results.ranking.size() < 2 ||
           results.period(results.objects[results.ranking[1]]) != results.periods.latest();
}

QString withUnit(const QString& value, const model::Indicator& indicator) {
    const QString& unit = indicator.unit;
    return unit.isEmpty() || value.isEmpty() || !value.back().isDigit() || value.contains(u';')
               ? value
               : value + (unit == "%" ? "" : " ") + unit;
}

QString inSentence(const QString& name) {
    return name.size() > 1 && name[1].isLower() ? name.front().toLower() + name.mid(1) : name;
}

QString gradedValue(const model::Results& results, const model::ObjectResult& result, int inSystem,
                    const std::optional<fuzzy::Reading>& reading, bool inProse) {
    const model::Rule& rule = results.rule(inSystem);
    QString value = model::withoutNoise(results.value(result, inSystem));
    value = inProse ? withUnit(value, results.indicator(inSystem)) : value;
    if (rule.gradedOn == model::GradedOn::Value || !reading || !reading->shares.empty() ||
        statesRelative(rule, model::parseValue(results.value(result, inSystem), rule.unit),
                       results.reference(result, inSystem)))
        return value;
    const QString relative = relativeText(rule, reading->value);
    if (!inProse)
        return QString("%1 (%2)").arg(value, relative);
    return (rule.gradedOn == model::GradedOn::Ratio       ? Tr::tr("%1, which is %2 of the plan")
            : rule.gradedOn == model::GradedOn::Deviation ? Tr::tr("%1, which is %2 against the plan")
                                                          : Tr::tr("%1, which is %2 against before"))
        .arg(value, relative);
}

QString overallLine(const model::Results& results) {
    if (!results.overall)
        return {};
    const QString standing = standingText(results, results.overall->verdict);
    return results.periods.areSeveral()
               ? Tr::tr("Project as a whole (%1): %2").arg(results.periods.names.back(), standing)
               : Tr::tr("Project as a whole: %1").arg(standing);
}

QString overallBasis(const model::Results& results) {
    if (!results.overall || results.overall->graded + results.overall->ungraded == 1)
        return {};
    const auto& [verdict, graded, ungraded] = *results.overall;
    const QString& size = results.study.sizeColumn;
    QStringList sentences{
        size.isEmpty()
            ? Tr::tr("This is the mean of %Ln object(s), counted equally.", nullptr, graded)
            : Tr::tr("This is the mean of %Ln object(s), weighted by “%1”.", nullptr, graded).arg(size)};
    if (ungraded > 0)
        sentences << (results.periods.areSeveral()
                          ? Tr::tr("It leaves out %Ln object(s) without a grade in the latest period.",
                                   nullptr, ungraded)
                          : Tr::tr("It leaves out %Ln object(s) without a grade.", nullptr, ungraded));
    return sentences.join(u' ');
}

QString verdictLine(const model::Results& results, const model::ObjectResult& result) {
    if (!result.verdict)
        return gradeText(results, result);
    if (isAlone(results))
        return standingText(results, *result.verdict);
    return Tr::tr("%1 · rank %2").arg(standingText(results, *result.verdict), QString::number(result.rank));
}

QStringList gradedApart(const model::Results& results, const model::ObjectResult& result) {
    QStringList grades;
    for (int index = 0; const fuzzy::Indicator& each : results.scheme.system.indicators) {
        const int inSystem = index++;
        const model::Indicator& indicator = results.indicator(inSystem);
        if (each.weight > 0 || !isGradedApart(results.study, indicator))
            continue;
        if (const auto reading = readingOf(results.rule(inSystem), indicator.values[result.object],
                                           results.reference(result, inSystem)))
            grades << Tr::tr("%1 (%2)").arg(indicator.name, results.gradeName(reading->grade));
    }
    return grades.isEmpty() ? grades : QStringList{Tr::tr("Graded apart: %1.").arg(Tr::list(grades))};
}

QStringList remarks(const model::Results& results, const model::ObjectResult& result) {
    if (result.faulty > 0)
        return {Tr::tr("%n value(s) cannot be read.", nullptr, result.faulty)};
    if (!result.verdict)
        return QStringList{Tr::tr("Under half of the weight is measured.")} + gradedApart(results, result);
    const fuzzy::Verdict& verdict = *result.verdict;
    QStringList remarks;
    if (verdict.borderlineGrade)
        remarks << Tr::tr("Close to the bound of “%1”.").arg(results.gradeName(*verdict.borderlineGrade));
    if (verdict.vetoedBy)
        remarks << Tr::tr("Set by the veto “%1”.").arg(results.indicator(*verdict.vetoedBy).name);
    if (verdict.atBest)
        remarks << Tr::tr("A veto's value is missing.");
    remarks << gradedApart(results, result);
    if (!verdict.vetoedBy)
        remarks << dissents(results, result);
    if (result.missing > 0)
        remarks << Tr::tr("%n missing value(s) took the mean level.", nullptr, result.missing);
    if (result.nonDetects > 0)
        remarks << Tr::tr("%n non-detect(s).", nullptr, result.nonDetects);
    if (result.beyond > 0)
        remarks << Tr::tr("%n value(s) beyond the standard.", nullptr, result.beyond);
    if (const std::optional<fuzzy::Spread>& spread = verdict.spread;
        spread && (spread->agreeing < spread->seeds || !results.trained->followsPrecedents()))
        remarks << Tr::tr("Over %1 seeds the level runs from %2 to %3, and %4 give this grade.")
                       .arg(spread->seeds)
                       .arg(spread->lowest, 0, 'f', 2)
                       .arg(spread->highest, 0, 'f', 2)
                       .arg(spread->agreeing);
    return remarks;
}

QString tally(const model::Results& results) {
    const fuzzy::Scale& scale = results.scheme.scale;
    std::vector<int> counts(scale.grades + 1); // from the best, and then the ungraded
    for (const model::ObjectResult& result : results.objects) {
        if (results.period(result) == results.periods.latest())
            ++counts[result.verdict ? scale.fromBest(result.verdict->grade) - 1 : scale.grades];
    }
    QStringList parts =
        results.periods.areSeveral() ? QStringList{results.periods.names.back()} : QStringList();
    for (int place = 0; place <= scale.grades; ++place) {
        const QString name =
            place < scale.grades ? results.gradeName(scale.fromBest(place + 1)) : Tr::tr("No grade");
        if (counts[place] > 0)
            parts << Tr::tr("%1: %2").arg(name, QString::number(counts[place]));
    }
    return parts.join("  ·  ");
}

QStringList dissents(const model::Results& results, const model::ObjectResult& result) {
    QStringList sentences;
    for (int index = 0; const model::CrossCheck& check : model::crossChecks()) {
        const int grade = result.checks[index++];
        if (result.verdict && check.shouldAgree && grade != result.verdict->networkGrade)
            sentences << Tr::tr("%1 gives “%2”.")
                             .arg(model::memoised(std::pair(index, model::currentLanguage()),
                                                  [&] { return check.words(results.scheme.system).name; }),
                                  results.gradeName(grade));
    }
    return sentences;
}

QString caveatOr(const model::Results& results, const QString& subtitle) {
    return isUnfinished(*results.trained) ? unfinishedTrainingWarning() : subtitle;
}

QString describe(const model::Trained& trained) {
    const neural::TrainingSummary& summary = trained.ensemble.front().summary;
    const bool hasLearnt = trained.learning && !isUnfinished(trained);
    return (hasLearnt && trained.learning->keepsWeights ? keptWeightsSentence()
            : hasLearnt ? Tr::tr("It learnt from %n precedent(s).", nullptr,
                                 static_cast<int>(trained.learning->heldOutLevels.size()))
                        : describe(summary)) +
           u'\n' +
           Tr::tr("%1, %n network(s), %2 s.", nullptr, static_cast<int>(trained.ensemble.size()))
               .arg(describe(summary.algorithm))
               .arg(trained.seconds, 0, 'f', 3);
}

QString unfinishedTrainingWarning() {
    return Tr::tr("Training did not finish, so these grades are not reliable. Train again.");
}

} // namespace report
