#include "report/compose/grading/chapters.h"

#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/phrases.h"
#include "report/grading/weights.h"

#include <algorithm>

namespace report::grading {
namespace {

QStringList namesWhere(const Material& material, const auto& holds) {
    QStringList names;
    for (const int place : material.graded) {
        if (holds(*material.at(place).verdict))
            names << material.nameAt(place);
    }
    return names;
}

QStringList scopeSentences(const Material& material) {
    const model::Results& results = *material.results;
    const QString indicators = Tr::tr("%n indicator(s)", nullptr, results.scheme.system.size());
    QStringList sentences{material.isAlone() ? Tr::tr("The evaluation rests on %1.").arg(indicators)
                                             : Tr::tr("The evaluation covers %Ln object(s), on %1.", nullptr,
                                                      static_cast<int>(material.latest.size()))
                                                   .arg(indicators)};
    if (results.periods.areSeveral())
        sentences << Tr::tr("Grades are those of the period “%1”.").arg(results.periods.names.back());
    return sentences;
}

void writeGrades(Draft& draft, const Material& material) {
    constexpr int mostNamed = 12;
    const fuzzy::Scale& scale = material.scheme().scale;
    for (int rank = 1; rank <= scale.grades; ++rank) {
        QStringList names;
        for (const int place : material.graded) {
            if (const fuzzy::Verdict& verdict = *material.at(place).verdict;
                verdict.grade == scale.fromBest(rank))
                names << (names.size() < mostNamed
                              ? withScore(material, material.nameAt(place), verdict.level)
                              : QString());
        }
        if (!names.isEmpty())
            draft.say(Tr::tr("%1, %Ln object(s): %2.", nullptr, static_cast<int>(names.size()))
                          .arg(material.results->gradeName(scale.fromBest(rank)), someOf(names, mostNamed)),
                      Paragraph::Style::Item);
    }
}

QStringList weaknessSentences(const Material& material) {
    QStringList vetoes;
    QStringList costly;
    for (const IndicatorStanding& each : material.weaknesses()) {
        if (each.vetoed > 0)
            vetoes << each.name;
        else if (costly.size() < 3 && !material.isWorstCase())
            costly << Tr::tr("%1 (%2)").arg(each.name, model::formatPercent(each.obstacle, 1));
    }
    return {vetoes.isEmpty() ? QString()
                             : Tr::tr("The indicators that set a grade are: %1.").arg(someOf(vetoes)),
            costly.isEmpty() ? QString()
                             : Tr::tr("The main weaknesses, by their share of the score that is lost (the "
                                      "obstacle degree), are: %1.")
                                   .arg(someOf(costly))};
}

QStringList cautions(const Material& material) {
    QStringList sentences;
    const auto add = [&](const QString& sentence, const QStringList& names) {
        if (!names.isEmpty())
            sentences << sentence.arg(someOf(names));
    };
    if (!material.isWorstCase())
        add(Tr::tr("A veto set the result for %1."), namesWhere(material, [](auto& verdict) {
                return verdict.vetoedBy && verdict.grade != verdict.networkGrade;
            }));
    add(Tr::tr("A veto's value is missing for %1, so the true grade may be worse."),
        namesWhere(material, [](auto& verdict) { return verdict.atBest; }));
    for (int grade = 1; !material.isAlone() && grade <= material.study().gradeCount(); ++grade) {
        const QStringList names =
            namesWhere(material, [&](auto& verdict) { return verdict.borderlineGrade == grade; });
        if (!names.isEmpty())
            sentences << Tr::tr("%1 are close to the bound of “%2”.", nullptr, static_cast<int>(names.size()))
                             .arg(someOf(names), material.results->gradeName(grade));
    }
    add(Tr::tr("The grade depends on the seed for %1."), namesWhere(material, [](auto& verdict) {
            return verdict.spread && verdict.spread->agreeing < verdict.spread->seeds;
        }));

    QStringList ungraded;
    for (const int place : material.latest | std::views::drop(material.graded.size()))
        ungraded << material.nameAt(place);
    add(Tr::tr("Too little is measured to grade %1."), ungraded);
    if (!inconsistencies(material.study()).isEmpty())
        sentences << Tr::tr("Some of the pairwise comparisons behind the weights fail the consistency test.");
    return sentences;
}

} // namespace

QStringList criteriaSentences(const Material& material) {
    std::vector<Standing> ranked = material.criteria;
    std::erase_if(ranked, [](const Standing& each) { return !each.mean; });
    std::ranges::stable_sort(
        ranked, {}, [&](const Standing& each) { return material.scheme().scale.fromBest(each.mean->level); });
    QStringList scores;
    for (const Standing& each : ranked)
        scores << withScore(material, each.name, each.mean->level);
    if (scores.size() < 2)
        return {};
    return {scores.size() <= 8
                ? Tr::tr("From the highest score to the lowest, the criteria are %1.").arg(someOf(scores))
                : Tr::tr("Among the criteria, the highest score is that of %1, and the lowest that of %2.")
                      .arg(scores.front(), scores.back())};
}

void writeConclusion(Draft& draft, const Material& material) {
    const model::Results& results = *material.results;
    if (!material.has(model::ReportSection::Overview))
        draft.say(material.description);
    QStringList opening;
    // A mean of classes that the worst indicator sets would say nothing.
    if (results.overall && (material.isAlone() || !material.isWorstCase()))
        opening << gradeSentence(material, wholeName(material), results.overall->verdict)
                << overallBasis(results);
    draft.say(opening + scopeSentences(material));
    if (!material.isAlone())
        writeGrades(draft, material);

    draft.say(criteriaSentences(material) + weaknessSentences(material));
    draft.say(planSentences(material) + periodSentences(material));
    draft.say(agreementSentences(material) + QStringList{robustnessSentence(material)} + cautions(material));
}

} // namespace report::grading
