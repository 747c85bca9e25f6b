#include "report/grading/precedents.h"

#include "io/table/fixed_table.h"
#include "model/text/number.h"
#include "model/tr.h"

#include <algorithm>

namespace report {
namespace {

using fuzzy::precedents::Agreement;
using fuzzy::precedents::Contradiction;

QString scoreOf(const Agreement& agreement) {
    return shareText(agreement.agreeing, static_cast<int>(agreement.grades.size()));
}

const QString& indicatorName(const model::PrecedentReview& review, int inSystem) {
    return review.study.indicators[review.scheme.studied[inSystem]].name;
}

struct Share {
    QString name;
    double learnt = 0;
    double weight = 0;
};

// The largest first.
std::vector<Share> sharesOf(const model::PrecedentReview& review) {
    const fuzzy::precedents::Influence& influence = review.network->influence;
    std::vector<Share> shares{{Tr::tr("The worst indicator"), influence.worst},
                              {Tr::tr("The best indicator"), influence.best}};
    for (int index = 0; index < review.scheme.system.size(); ++index)
        shares.push_back({indicatorName(review, index), influence.indicators[index],
                          review.scheme.system.indicators[index].weight});
    std::ranges::stable_sort(shares, std::greater(), &Share::learnt);
    return shares;
}

QStringList agreementLines(const model::PrecedentReview& review) {
    const model::PrecedentReview::Network& network = *review.network;
    const fuzzy::precedents::Learning& learning = network.learning;
    QStringList lines{
        Tr::tr(
            "In %1 cross-validation the network gives the known grade for %2, and the weighted mean for %3.")
            .arg(foldsText(review.count()), shareText(network.heldOut.agreeing, review.count()),
                 scoreOf(review.weightedMean))};
    if (learning.isOfStandards())
        lines << Tr::tr("In each fold the standards and the weights were learnt anew, without the precedents "
                        "that it tests.");
    else if (review.study.derivation == model::Derivation::Precedents)
        lines << Tr::tr(
            "The standards were learnt from precedents outside that test, so these figures may be too high.");
    if (learning.keepsWeights)
        lines << keptWeightsSentence();
    else if (network.heldOut.agreeing <= review.weightedMean.agreeing)
        lines << Tr::tr(
            "These precedents therefore do not show the network to be better than the weighted mean.");
    if (learning.revisedAgreeing)
        lines << Tr::tr("Standards learnt from the precedents would do clearly better: %1, against %2 with "
                        "the present ones.")
                     .arg(shareText(*learning.revisedAgreeing, review.count()),
                          scoreOf(learning.keepsWeights ? review.weightedMean : network.heldOut));
    return lines;
}

QStringList learningSummary(const model::PrecedentReview& review) {
    const model::PrecedentReview::Network& network = *review.network;
    QStringList lines = agreementLines(review);
    if (network.learning.keepsWeights)
        return lines;
    QStringList leading;
    for (const Share& share : sharesOf(review)) {
        if (leading.size() < 3 && share.learnt >= 0.01)
            leading << Tr::tr("%1 (%2)").arg(share.name, model::formatPercent(share.learnt));
    }
    lines << Tr::tr("The greatest learnt influences are: %1.").arg(Tr::list(leading));
    if (network.learning.isOfStandards())
        return lines;
    return lines << (network.learning.mixedWorth > 0
                         ? Tr::tr("The weights count for as much as %1 precedents.")
                               .arg(network.learning.mixedWorth)
                         : Tr::tr("The weights have no part in the result."))
                 << Tr::tr("Networks from %1 seeds are averaged. Their levels lie %2 apart on average, and "
                           "all give the same grade to %3 of the precedents.")
                        .arg(fuzzy::precedents::networks)
                        .arg(network.meanSpread, 0, 'f', 3)
                        .arg(network.unanimous);
}

} // namespace

QString shareText(int some, int all) {
    return Tr::tr("%1 of %2 (%3)").arg(some).arg(all).arg(model::formatPercent(1.0 * some / all));
}

QString foldsText(int cases) {
    const int folds = fuzzy::judgement::foldCount(cases);
    return folds == cases ? Tr::tr("leave-one-out") : Tr::tr("%1-fold").arg(folds);
}

QString keptWeightsSentence() {
    return Tr::tr("A network that learnt the precedents did no better than the weighted mean, so they do not "
                  "change how the indicators are joined.");
}

QStringList summary(const model::PrecedentReview& review) {
    QStringList lines = review.network ? learningSummary(review)
                                       : QStringList{Tr::tr("The weighted mean gives the known grade for %1.")
                                                         .arg(scoreOf(review.weightedMean))};
    if (review.study.options.method != fuzzy::Method::Stable)
        lines << Tr::tr("Only the monotone BP network uses precedents.");
    if (!review.contradictions.empty())
        lines << Tr::tr("%n precedent(s) in conflict with the standards or with another precedent.", nullptr,
                        static_cast<int>(review.contradictions.size()));
    return lines;
}

QString describe(const model::PrecedentReview& review, const Contradiction& contradiction) {
    switch (contradiction.kind) {
    case Contradiction::Kind::BetterThanEveryIndicator:
        return Tr::tr("Its grade is better than that of any of its indicators.");
    case Contradiction::Kind::WorseThanEveryIndicator:
        return Tr::tr("Its grade is worse than that of any of its indicators.");
    case Contradiction::Kind::BetterThanVeto:
        return Tr::tr("Its grade is better than the veto “%1” allows.")
            .arg(indicatorName(review, contradiction.other));
    case Contradiction::Kind::WorseThanInferior: break;
    }
    return Tr::tr("“%1” has a better grade, but is better in no indicator.")
        .arg(review.label(contradiction.other));
}

io::OutputTable precedentGradesTable(const model::PrecedentReview& review) {
    const QStringList names = review.study.gradeNames();
    std::vector<io::OutputRow> rows;
    rows.reserve(review.count());
    for (int index = 0; index < review.count(); ++index)
        rows.push_back({review.label(index), names[review.scheme.precedents->read[index].grade - 1],
                        review.network ? names[review.network->heldOut.grades[index] - 1] : QString(),
                        names[review.weightedMean.grades[index] - 1]});
    for (const Contradiction& contradiction : review.contradictions)
        rows[contradiction.precedent].emplace_back(describe(review, contradiction));
    return io::tableOf({Tr::tr("Precedent"), Tr::tr("Known grade"), Tr::tr("Network, cross-validated"),
                        Tr::tr("Weighted mean"), Tr::tr("Contradiction")},
                       rows);
}

Figure confusionChart(const model::PrecedentReview& review, bool ofNetwork) {
    const Agreement& agreement = ofNetwork ? review.network->heldOut : review.weightedMean;
    const QStringList names = review.study.gradeNames();
    HeatMap map{Tr::tr("Known grade"), Tr::tr("Grade given"), names, names};
    for (int known = 0; known < names.size(); ++known) {
        for (const double count : agreement.confusion.row(known))
            map.cells.append({count, QString::number(count)});
    }
    return {ofNetwork ? Tr::tr("Network, cross-validated") : Tr::tr("Weighted mean"),
            Tr::tr("Agrees with %1").arg(scoreOf(agreement)), map};
}

Figure influenceChart(const model::PrecedentReview& review) {
    Bars bars{.valueTitle = Tr::tr("Share"),
              .series = {{Tr::tr("Learnt"), 0}, {Tr::tr("Weight"), 2}},
              .decimals = 0,
              .asPercent = true};
    for (const Share& share : sharesOf(review)) {
        bars.names << share.name;
        bars.series[0].values << share.learnt;
        bars.series[1].values << share.weight;
    }
    return {Tr::tr("Learnt influences"), {}, bars};
}

} // namespace report
