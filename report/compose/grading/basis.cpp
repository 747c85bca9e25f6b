// What the evaluation rests on, and its method in a few words.
#include "report/compose/grading/chapters.h"

#include "io/table/fixed_table.h"
#include "model/tr.h"
#include "model/weighting/weights.h"
#include "report/grading/judgement.h"
#include "report/grading/panel.h"
#include "report/grading/phrases.h"
#include "report/grading/precedents.h"
#include "report/grading/weights.h"

#include <algorithm>

namespace report::grading {
namespace {

QStringList systemSentences(const Material& material) {
    const model::GradingStudy& study = material.study();
    QStringList vetoes;
    QStringList apart;
    for (int index = 0; const fuzzy::Indicator& each : material.scheme().system.indicators) {
        const model::Indicator& indicator = material.results->indicator(index++);
        if (each.veto || isGradedApart(study, indicator))
            (each.veto ? vetoes : apart) << indicator.name;
    }
    QStringList unmeasured;
    for (const model::Indicator& indicator : study.indicators) {
        if (!isBlank(indicator) && !isStudied(indicator))
            unmeasured << indicator.name;
    }

    QStringList sentences{
        Tr::tr("The system has %n indicator(s).", nullptr, material.scheme().system.size())};
    QStringList criteria;
    for (const Standing& criterion : material.criteria)
        criteria << criterion.name;
    const auto add = [&](const QString& sentence, const QStringList& names, int most) {
        if (!names.isEmpty())
            sentences << sentence.arg(someOf(names, most));
    };
    add(Tr::tr("Its criteria are %1."), criteria, 20);
    add(Tr::tr("No object can have a better grade than it has in a veto indicator: %1."),
        material.isWorstCase() ? QStringList() : vetoes, 20);
    add(Tr::tr("These are graded apart, and move no object's grade: %1."), apart, 20);
    add(Tr::tr("These are not graded, and do not count: %1."), unmeasured, 500);
    return sentences;
}

// A bound belongs to the better grade.
io::OutputTable gradesTable(const model::Results& results) {
    const fuzzy::Scale& scale = results.scheme.scale;
    QStringList headings{Tr::tr("Grade")};
    io::OutputRow scores{Tr::tr("Score", "out of 100")};
    io::OutputRow levels{Tr::tr("Level")};
    for (int place = 1; place <= scale.grades; ++place) {
        const int grade = scale.fromBest(place);
        headings << results.gradeName(grade);
        scores.emplace_back(scoreRange(results, grade));
        levels.emplace_back(Tr::tr("%1–%2").arg(grade - 0.5).arg(grade + 0.5));
    }
    return io::tableOf(headings, {scores, levels});
}

} // namespace

QStringList networkSentences(const Material& material) {
    const model::Trained& trained = *material.results->trained;
    if (material.isWorstCase())
        return {Tr::tr("An object has the grade of its worst indicator (single-factor evaluation). The "
                       "weights and the network have no bearing on it.")};
    if (const model::CrossCheck* check = model::statedCheck(trained.method))
        return {Tr::tr("The indicators are joined into one result by this method: %1.")
                    .arg(inSentence(check->words(material.scheme().system).name)),
                check->isRelative ? relativeSentence() : QString()};
    if (trained.method == fuzzy::Method::Published)
        return {Tr::tr(
            "A classic fuzzy BP network gives each object its level. It learnt from samples that were "
            "interpolated between the standards, and from nothing else; it does not use the weights.")};
    if (trained.followsPrecedents() && material.precedents)
        return {Tr::tr("A monotone BP network joins the indicators' levels into one. It learnt from the "
                       "standards, the weights and %n precedent(s), whose grades are known.",
                       nullptr, material.precedents->count()),
                summary(*material.precedents).front()};
    if (trained.followsCards())
        return {Tr::tr(
            "A monotone BP network joins the indicators' levels into one. It learnt from the standards, and "
            "from the grades that the panel gave to profile cards: these, and not the weights, set what each "
            "top criterion counts for. Weights within a criterion stay as they are.")};
    const double gap = std::max(std::ceil(1000 * material.gapToMean), 1.0) / 1000;
    return {Tr::tr("A monotone BP network joins the indicators' levels into one. It learnt from the "
                   "standards and the weights alone, so it gives the weighted mean of those levels, here to "
                   "within %1, and adds no judgement of its own.")
                .arg(fixed(gap, 3)),
            trained.learning ? keptWeightsSentence() : QString()};
}

void writeBasis(Draft& draft, const Material& material) {
    const model::Results& results = *material.results;
    const model::GradingStudy& study = material.study();
    draft.section(Tr::tr("Indicators"));
    draft.say(systemSentences(material) +
              (material.isWorstCase() ? QStringList() : weightingSentences(material)));
    if (fitsHierarchy(study) && !material.isWorstCase()) {
        draft.add(Tr::tr("{figure} shows the system, with each share of the whole weight."));
        draft.figure(hierarchyChart(study, material.scheme()));
    }
    draft.say(summary(study, panelAgreement(results.source, material.scheme())));

    draft.section(Tr::tr("Grades and method"));
    draft.explain(Tr::tr(
        "Each value is read against its indicator's standards, which gives it a level and a score out of "
        "100. {table} relates these to the grades. A result that lies on a bound takes the better grade."));
    draft.table({Tr::tr("Grades, scores and levels"), gradesTable(results)});
    draft.say(derivationSentences(study));
    draft.say(networkSentences(material));
    if (results.trained->followsCards() && !material.isWorstCase())
        draft.say(summary(study, *material.cards));
    if (material.has(model::ReportSection::Standards) && material.has(model::ReportSection::Objects) &&
        results.trained->followsWeights())
        draft.add(Tr::tr("The standards and the details of the grading, further on, are enough to work each "
                         "result out by hand."));
}

} // namespace report::grading
