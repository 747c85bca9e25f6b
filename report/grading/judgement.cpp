#include "report/grading/judgement.h"

#include "io/table/fixed_table.h"
#include "model/derivation/derivation.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/precedents.h"

#include <algorithm>
#include <cmath>

namespace report {
namespace {

QString origin(model::Derivation derivation) {
    using enum model::Derivation;
    switch (derivation) {
    case Quantiles:
        return Tr::tr("The standards were drawn up from the objects' values, at quantiles that put as many "
                      "in each grade.");
    case NaturalBreaks:
        return Tr::tr(
            "The standards were drawn up from the objects' values, at their natural breaks (Jenks).");
    case MeanSd:
        return Tr::tr("The standards were drawn up from the objects' values, one standard deviation apart "
                      "about their mean.");
    case Precedents: break;
    }
    return Tr::tr("The standards and the weights were learnt from precedents, starting from any that had "
                  "been typed, and rounded.");
}

QStringList lessonSentences(const model::CardReview& review) {
    auto criteria = review.criteria;
    std::ranges::stable_sort(criteria, std::greater(), &model::CardReview::Criterion::share);
    QStringList shares;
    for (const auto& [name, weight, share] : criteria)
        shares << Tr::tr("%1 (%2)").arg(name, model::formatPercent(share));
    const fuzzy::Teaching& teaching = review.teaching;
    return {Tr::tr("By their answers, the criteria count for: %1.").arg(Tr::list(shares)),
            Tr::tr("The worst criterion drags the whole down by %1 of its distance from their mean, and the "
                   "best lifts it by %2 of its own.")
                .arg(model::formatPercent(teaching.worst), model::formatPercent(teaching.best))};
}

} // namespace

QString describe(model::Derivation derivation) {
    using enum model::Derivation;
    switch (derivation) {
    case Quantiles: return Tr::tr("Quantiles of the objects");
    case NaturalBreaks: return Tr::tr("Natural breaks of the objects");
    case MeanSd: return Tr::tr("Mean and standard deviation of the objects");
    case Precedents: break;
    }
    return Tr::tr("Precedents");
}

QStringList derivationSentences(const model::GradingStudy& study) {
    if (!study.derivation)
        return {};
    QStringList sentences{origin(*study.derivation)};
    if (study.derivation != model::Derivation::Precedents)
        sentences << Tr::tr("A grade therefore says how an object stands among these objects, and not "
                            "against an outside norm.");
    QStringList kept;
    for (const model::Indicator& each : study.indicators) {
        if (isStudied(each) && (!each.former || each.former->standards == each.standards))
            kept << each.name;
    }
    if (!kept.isEmpty())
        sentences << Tr::tr("These keep the standards that were typed: %1.").arg(Tr::list(kept));
    if (const QStringList reversed = reversedIndicators(study); !reversed.isEmpty())
        sentences << Tr::tr("These now run the other way than was typed: %1.").arg(Tr::list(reversed));
    return sentences;
}

io::OutputTable revisionTable(const model::GradingStudy& study) {
    const model::Scheme scheme = readStandards(study);
    std::vector<io::OutputRow> rows;
    for (const auto& [indicator, weight] : std::views::zip(study.indicators, scheme.weights)) {
        const auto add = [&](const QString& version, const model::Former& row) {
            io::OutputRow& cells = rows.emplace_back(io::OutputRow{indicator.name, version, row.weight});
            for (const QString& cell : row.standards)
                cells.emplace_back(model::parseBareNumber(cell) ? row.relation + cell : cell);
        };
        if (indicator.former && !indicator.former->standards.join(QString()).isEmpty())
            add(Tr::tr("Typed", "standards"), *indicator.former);
        if (isStudied(indicator))
            add(Tr::tr("New", "standards"), {indicator.relation, indicator.standards, weight});
    }
    return io::tableOf(
        QStringList{Tr::tr("Indicator"), Tr::tr("Standards"), Tr::tr("Weight")} + study.gradeNames(), rows);
}

QStringList summary(const model::GradingStudy& study, const model::CardReview& review) {
    QStringList sentences;
    if (review.criteria.empty()) {
        sentences << Tr::tr("Too few profile cards are answered to learn from: %1, where %2 are needed.")
                         .arg(review.count)
                         .arg(model::CardReview::fewest);
    } else {
        sentences << Tr::tr("%n expert(s) graded %1 profile cards, each a made-up project with every top "
                            "criterion at some grade.",
                            nullptr, static_cast<int>(review.judges.size()))
                         .arg(review.count)
                  << lessonSentences(review)
                  << Tr::tr("In %1 cross-validation this gives the expert's grade for %2, and the weighted "
                            "mean for %3.")
                         .arg(foldsText(review.count), shareText(review.agreeing, review.count),
                              shareText(review.meanAgreeing, review.count));
        if (!review.isBetter)
            sentences << Tr::tr("That is no better, so the weights stay in its place.");
    }
    QStringList inconsistent;
    for (const model::CardReview::Judge& judge : review.judges) {
        if (judge.isInconsistent())
            inconsistent << study.experts[judge.expert].name;
    }
    if (!inconsistent.isEmpty())
        sentences << Tr::tr("These answered inconsistently, as their grades follow no one pattern: %1.")
                         .arg(Tr::list(inconsistent));
    if (review.unfit > 0)
        sentences << Tr::tr("%n card(s) were made for other criteria, and are left out.", nullptr,
                            review.unfit);
    return sentences;
}

io::OutputTable judgesTable(const model::GradingStudy& study, const model::CardReview& review) {
    std::vector<io::OutputRow> rows;
    rows.reserve(review.judges.size());
    for (const model::CardReview::Judge& judge : review.judges)
        rows.push_back({study.experts[judge.expert].name, QString::number(judge.cards),
                        QString::number(judge.agreeing), judge.scatter ? *judge.scatter : io::OutputCell(),
                        !judge.scatter           ? QString()
                        : judge.isInconsistent() ? Tr::tr("fails")
                                                 : Tr::tr("passes")});
    return io::tableOf({Tr::tr("Expert"), Tr::tr("Cards"), Tr::tr("As predicted"),
                        Tr::tr("Scatter, in grades"), Tr::tr("Consistency")},
                       rows);
}

Figure cardsChart(const model::CardReview& review) {
    const fuzzy::Teaching& teaching = review.teaching;
    Bars bars{.valueTitle = Tr::tr("Share"),
              .series = {{Tr::tr("Learnt"), 0}, {Tr::tr("Weight"), 2}},
              .decimals = 0,
              .asPercent = true};
    const auto add = [&](const QString& name, double learnt, double weight) {
        bars.names << name;
        bars.series[0].values << learnt;
        bars.series[1].values << weight;
    };
    for (const auto& [name, weight, share] : review.criteria)
        add(name, share, weight);
    add(Tr::tr("Drag of the worst"), teaching.worst, std::nan(""));
    add(Tr::tr("Lift of the best"), teaching.best, std::nan(""));
    return {Tr::tr("What the panel's grades depend on"), {}, bars};
}

io::OutputTable closenessTable(const model::GradingStudy& study,
                               const std::vector<model::Closeness>& ranking) {
    QStringList headings{Tr::tr("Rank"), Tr::tr("Object"), Tr::tr("TOPSIS closeness"),
                         Tr::tr("Grey relational degree"), Tr::tr("Grey rank")};
    if (study.periods)
        headings.insert(2, Tr::tr("Period"));
    const auto shared = std::make_shared<const std::vector<model::Closeness>>(ranking);
    return {headings, static_cast<int>(ranking.size()),
            [objects = study.objects, periods = study.periods, shared](int row) {
                const auto& [object, topsis, grey] = (*shared)[row];
                io::OutputRow cells{static_cast<double>(topsis.rank), objects[object], topsis.value,
                                    grey.value, static_cast<double>(grey.rank)};
                if (periods)
                    cells.insert(cells.begin() + 2, (*periods)[object]);
                return cells;
            }};
}

QString relativeSentence() {
    return Tr::tr("In this method objects affect one another: adding, removing or changing one can change "
                  "the results and the order of the others.");
}

} // namespace report
