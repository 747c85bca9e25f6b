#include "model/derivation/lesson.h"

#include "model/grading/grading.h"
#include "model/grading/merits.h"
#include "model/grading/precedents.h"
#include "model/text/grade_names.h"
#include "model/text/number.h"
#include "model/text/standard_text.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"

#include <algorithm>
#include <cmath>

namespace model {
namespace {

using fuzzy::judgement::Case;
using fuzzy::judgement::Lesson;
using fuzzy::judgement::Row;
using Field = Place::Field;

Row rowOf(const GradingStudy& study, const Scheme& scheme, int index) {
    const Indicator& indicator = study.indicators[index];
    const std::optional<Rule>& rule = scheme.rules[index];
    Row row{scheme.weights[index]};
    if (!isDerivable(indicator, rule) || row.weight == 0)
        return row;
    row.kind = directionOfType(indicator.type) != fuzzy::Direction::None ? Row::Kind::Directed
               : rule                                                    ? Row::Kind::Presumed
                                                                         : Row::Kind::Undirected;
    for (int end = 0; rule && end <= scheme.scale.grades; ++end)
        row.knots.push_back(-MeritReader(study, scheme, index).sign() *
                            rule->standard.valueAt(scheme.scale.fromBest(end + 0.5)));
    return row;
}

void addRow(Lesson& lesson, const GradingStudy& study, const Scheme& scheme, int index,
            const std::vector<int>& precedents, QList<Problem>& problems) {
    const Indicator& indicator = study.indicators[index];
    const std::optional<Rule>& rule = scheme.rules[index];
    const Row& row = lesson.rows.emplace_back(rowOf(study, scheme, index));
    if (!rule && row.kind == Row::Kind::Levels) {
        problems.append({{Field::Standard, index},
                         Tr::tr("A veto, a locked row and one of weight 0 need standards that are typed.")});
        return;
    }
    const MeritReader reader(study, scheme, index);
    double least = HUGE_VAL;
    double greatest = -HUGE_VAL;
    for (auto&& [each, precedent] : std::views::zip(lesson.cases, precedents)) {
        const Cell cell = indicator.precedents.cell(precedent);
        const auto merit = reader.read(cell);
        if (!merit && problems.size() < Grading::mostProblems)
            problems.append({{Field::PrecedentValue, index, 0, precedent}, merit.error()});
        double& value = each.values.emplace_back(-merit.value_or(std::nan("")));
        if (const auto reading = row.kind == Row::Kind::Levels ? readingOf(rule, cell) : std::nullopt) {
            value = scheme.scale.fromBest(reading->level);
            each.vetoGrade =
                std::max(each.vetoGrade, indicator.veto ? scheme.scale.fromBest(reading->grade) : 1);
        }
        least = std::fmin(least, value);
        greatest = std::fmax(greatest, value);
    }
    if (!rule && !(least < greatest))
        problems.append({{Field::IndicatorName, index},
                         Tr::tr("The precedents do not differ in it, so they say nothing of its bounds. Type "
                                "its standards, or leave it out.")});
}

QString shortcomingOf(const Lesson& lesson, const GradingStudy& study, const fuzzy::Scale& scale) {
    constexpr int fewest = 10;
    constexpr int fewestOthers = 3;
    const auto count = static_cast<int>(lesson.cases.size());
    if (count < fewest)
        return Tr::tr("Standards can be learnt from %1 or more precedents, and there are %2.")
            .arg(fewest)
            .arg(count);
    if (std::ranges::count(lesson.rows, Row::Kind::Levels, &Row::kind) == std::ssize(lesson.rows))
        return nothingDerivableMessage();
    const bool isAnyBlank = std::ranges::any_of(
        lesson.rows, [](const Row& row) { return row.kind != Row::Kind::Levels && row.knots.empty(); });
    QStringList absent;
    for (int place = 1; place <= scale.grades; ++place) {
        const auto own = std::ranges::count(lesson.cases, place, &Case::grade);
        const QString& name = study.grades[scale.fromBest(place) - 1].name;
        if (count - own < fewestOthers)
            return Tr::tr("The precedents are too one-sided to learn standards from: %1 of %2 are “%3”, and "
                          "at least %4 must have other grades.")
                .arg(own)
                .arg(count)
                .arg(name, QString::number(fewestOthers));
        if (own == 0 && isAnyBlank)
            absent << name;
    }
    return absent.isEmpty() ? QString()
                            : Tr::tr("No precedent has these grades, so nothing says where they begin: %1. "
                                     "Add such precedents, or type standards to start from.")
                                  .arg(Tr::list(absent));
}

} // namespace

QString nothingDerivableMessage() {
    return Tr::tr(
        "No standards can be derived: every indicator is locked, a veto, rated, or best in the middle.");
}

GradingStudy asTyped(GradingStudy study) {
    const bool areWeightsLearnt = std::exchange(study.derivation, std::nullopt) == Derivation::Precedents &&
                                  std::ranges::all_of(study.indicators, [](const Indicator& each) {
                                      return each.former || !isStudied(each);
                                  });
    for (Indicator& indicator : study.indicators) {
        const std::optional<Former> former = std::exchange(indicator.former, std::nullopt);
        if (former && areWeightsLearnt)
            indicator.weight = formatNumber(former->weight);
        if (former && !indicator.locked && !indicator.veto) {
            indicator.relation = former->relation;
            indicator.standards = former->standards;
        }
    }
    return study;
}

bool isDerivable(const Indicator& indicator, const std::optional<Rule>& rule) {
    if (indicator.locked || indicator.veto || !isStudied(indicator))
        return false;
    // Plain ranges would not be read as the others are.
    return !rule ||
           (rule->standard.form() != fuzzy::Form::Ratings && rule->standard.form() != fuzzy::Form::TwoSided &&
            !rule->mustBeUndetected && (rule->gradedOn == GradedOn::Value || rule->percentSigns) &&
            !std::ranges::all_of(indicator.standards, isRatingWord));
}

std::expected<Lesson, QList<Problem>> lessonOf(const GradingStudy& study, const Scheme& scheme) {
    QList<Problem> problems = problemsBesideStandards(study, scheme);
    if (!problems.isEmpty())
        return std::unexpected(problems);
    Lesson lesson{.grades = scheme.scale.grades};
    std::vector<int> precedents;
    for (int row = 0; row < study.precedentCount(); ++row) {
        if (isBlankPrecedent(study, row))
            continue;
        const std::optional<int> grade = knownGrade(study, study.knownGrades[row]);
        if (!grade)
            problems.append({{.field = Field::KnownGrade, .object = row},
                             unknownGradeMessage(study, study.knownGrades[row])});
        precedents.push_back(row);
        lesson.cases.push_back({.grade = scheme.scale.fromBest(grade.value_or(1))});
    }
    QList<Problem> ofRows;
    for (int index = 0; index < study.indicatorCount(); ++index) {
        if (isStudied(study.indicators[index]))
            addRow(lesson, study, scheme, index, precedents, ofRows);
    }
    if (const QString shortcoming = shortcomingOf(lesson, study, scheme.scale);
        problems.isEmpty() && !shortcoming.isEmpty())
        return std::unexpected(QList<Problem>{{{Field::Study}, shortcoming}});
    if (!(problems << ofRows).isEmpty())
        return std::unexpected(problems);
    return lesson;
}

} // namespace model
