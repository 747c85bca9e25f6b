#include "model/grading/precedents.h"

#include "fuzzy/verdicts/profile.h"
#include "model/grading/grading.h"
#include "model/grading/measurement.h"
#include "model/grading/training.h"
#include "model/text/number.h"
#include "model/text/typed.h"
#include "model/tr.h"

#include <algorithm>

namespace model {
namespace {

// `Ⅲ类` is `III`, and `3级` is `3`.
QString gradeKey(const QString& name) {
    const QString key = nameKey(name);
    return key.size() > 1 && (key.endsWith(u'类') || key.endsWith(u'级')) ? key.chopped(1) : key;
}

} // namespace

bool isBlankPrecedent(const GradingStudy& study, int row) {
    return study.precedents.isBlank(row) && study.knownGrades.isBlank(row) &&
           std::ranges::all_of(study.indicators,
                               [&](const Indicator& each) { return each.precedents.isBlank(row); });
}

QString unknownGradeMessage(const GradingStudy& study, const QString& text) {
    return text.isEmpty() ? Tr::tr("The known grade is missing.")
                          : Tr::tr("“%1” is neither a grade's name nor a number from 1 to %2.")
                                .arg(text, QString::number(study.gradeCount()));
}

std::optional<int> knownGrade(const GradingStudy& study, const QString& text) {
    const QString key = gradeKey(text);
    for (int grade = 1; grade <= study.gradeCount(); ++grade) {
        const QString& name = study.grades[grade - 1].name;
        if (gradeKey(name) == key)
            return grade;
    }
    const double number = parseBareNumber(key).value_or(0);
    const bool isGrade = number >= 1 && number <= study.gradeCount() && number == static_cast<int>(number);
    return isGrade ? std::optional(static_cast<int>(number)) : std::nullopt;
}

std::expected<Precedents, QList<Problem>> readPrecedents(const GradingStudy& study, const Scheme& scheme) {
    using enum Place::Field;
    Precedents precedents;
    QList<Problem> problems;
    QHash<QString, std::optional<int>> grades;
    for (int row = 0;
         scheme.isReady() && row < study.precedentCount() && problems.size() < Grading::mostProblems; ++row) {
        if (isBlankPrecedent(study, row))
            continue;
        const qsizetype before = problems.size();
        fuzzy::Readings readings;
        readings.reserve(scheme.studied.size());
        for (const int index : scheme.studied) {
            auto measurement = measure(*scheme.rules[index], study.indicators[index].precedents.cell(row));
            readings.push_back(measurement ? std::move(measurement->reading) : std::nullopt);
            if (!measurement)
                problems.append({{PrecedentValue, index, 0, row}, measurement.error()});
        }
        const QString& text = study.knownGrades[row];
        if (!grades.contains(text))
            grades[text] = knownGrade(study, text);
        const Place place{.field = KnownGrade, .object = row};
        if (!grades[text])
            problems.append({place, unknownGradeMessage(study, text)});
        else if (problems.size() == before && !profileOf(scheme.system, readings))
            problems.append({place, Tr::tr("Under half of the weight is measured.")});
        precedents.read.push_back({std::move(readings), grades[text].value_or(0)});
        precedents.rows.push_back(row);
    }
    if (!problems.isEmpty())
        return std::unexpected(problems);
    return precedents;
}

std::optional<PrecedentReview> reviewPrecedents(const GradingStudy& study, const Scheme& scheme,
                                                const std::shared_ptr<const Trained>& trained) {
    using namespace fuzzy::precedents;
    if (!scheme.precedents)
        return std::nullopt;
    const std::vector<fuzzy::Precedent>& precedents = scheme.precedents->read;
    PrecedentReview review{study, scheme, weightedMeanAgreement(scheme.system, precedents),
                           findContradictions(scheme.system, precedents)};
    if (usesPrecedents(study, scheme) && networkState(study, scheme, trained) == NetworkState::Current) {
        const Learning& learning = *trained->learning;
        review.network = {heldOutAgreement(scheme.system, precedents, learning),
                          learntInfluence(scheme.system, precedents, trained->ensemble), learning};
        review.weightedMean = weightedMeanAgreement(scheme.system, precedents, learning);
        fuzzy::Grader grader(scheme.system, fuzzy::Method::Stable, trained->ensemble, true);
        for (const fuzzy::Precedent& precedent : precedents) {
            const fuzzy::Spread spread = *grader.grade(precedent.readings)->spread;
            review.network->unanimous += spread.agreeing == spread.seeds ? 1 : 0;
            review.network->meanSpread += (spread.highest - spread.lowest) / review.count();
        }
    }
    return review;
}

} // namespace model
