#include "output/study_json.h"

#include "fuzzy/networks/samples.h"
#include "model/grading/keys.h"
#include "model/panel/agreement.h"
#include "model/panel/cards.h"
#include "model/weighting/comparisons.h"
#include "report/grading/precedents.h"

namespace app {
namespace {

QJsonArray rowsOf(const neural::Matrix& matrix) {
    QJsonArray rows;
    for (int row = 0; row < matrix.rows(); ++row)
        rows << arrayOf(matrix.row(row));
    return rows;
}

QJsonObject comparisonJson(const model::Comparison& comparison) {
    const fuzzy::Priorities& found = *comparison.priorities;
    QJsonArray members;
    for (const model::Member& member : comparison.group.members)
        members << member.name;
    QJsonValue worst;
    if (const auto& pair = found.mostInconsistent)
        worst = QJsonObject{
            {"first", members[pair->row]}, {"second", members[pair->column]}, {"suggested", pair->suggested}};
    return {{"criterion", comparison.group.path.join(u'/')},
            {"members", members},
            {"matrix", rowsOf(comparison.ratios)},
            {"weights", arrayOf(found.weights)},
            {"lambda_max", found.lambdaMax},
            {"ci", found.consistencyIndex},
            {"cr", found.consistencyRatio},
            {"most_inconsistent", worst}};
}

QJsonValue concordanceJson(const std::optional<fuzzy::Concordance>& found) {
    if (!found)
        return {};
    return QJsonObject{{"w", found->w},
                       {"chi_square", found->chiSquare},
                       {"p", found->p},
                       {"experts", found->experts},
                       {"items", found->items}};
}

QJsonObject panelJson(const model::GradingStudy& study, const model::PanelAgreement& agreement) {
    QJsonObject indicators;
    for (const auto& [indicator, concordance] : agreement.indicators)
        indicators[study.indicators[indicator].name] = concordanceJson(concordance);
    QJsonArray experts;
    for (int expert = 0; const fuzzy::Stance& stance : agreement.stances)
        experts << QJsonObject{{"name", study.experts[expert++].name},
                               {"scores", stance.scores},
                               {"leniency", stance.bias},
                               {"distance", stance.distance},
                               {"stands_apart", stance.standsApart}};
    return {{"pool", model::keyOf(study.pooling)},
            {"kendall", concordanceJson(agreement.overall)},
            {"indicators", indicators},
            {"experts", experts}};
}

QJsonObject precedentsJson(const model::PrecedentReview& review) {
    const auto agreementJson = [&](const fuzzy::precedents::Agreement& agreement) {
        return QJsonObject{{"agreeing", agreement.agreeing},
                           {"accuracy", 1.0 * agreement.agreeing / review.count()},
                           {"confusion", rowsOf(agreement.confusion)}};
    };
    QJsonArray contradictions;
    for (const fuzzy::precedents::Contradiction& each : review.contradictions)
        contradictions << QJsonObject{{"name", review.label(each.precedent)},
                                      {"reason", report::describe(review, each)}};
    QJsonObject json{{"count", review.count()},
                     {"weighted", agreementJson(review.weightedMean)},
                     {"contradictions", contradictions}};
    if (const auto& network = review.network) {
        json["network"] = agreementJson(network->heldOut);
        json["folds"] = fuzzy::judgement::foldCount(review.count());
        json["influence"] = QJsonObject{{"indicators", arrayOf(network->influence.indicators)},
                                        {"worst", network->influence.worst},
                                        {"best", network->influence.best}};
        json["mixed_worth"] = network->learning.mixedWorth;
        json["keeps_weights"] = network->learning.keepsWeights;
        if (const std::optional<int> revised = network->learning.revisedAgreeing)
            json["revised"] =
                QJsonObject{{"agreeing", *revised}, {"accuracy", 1.0 * *revised / review.count()}};
        json["seeds"] = QJsonObject{{"unanimous", network->unanimous}, {"mean_spread", network->meanSpread}};
    }
    return json;
}

QJsonObject cardsJson(const model::Results& results, const model::CardReview& review) {
    QJsonArray criteria, experts;
    for (const auto& [name, weight, share] : review.criteria)
        criteria << QJsonObject{{"name", name}, {"weight", weight}, {"share", share}};
    for (const model::CardReview::Judge& judge : review.judges)
        experts << QJsonObject{{"name", results.study.experts[judge.expert].name},
                               {"cards", judge.cards},
                               {"agreeing", judge.agreeing},
                               {"scatter", judge.scatter ? *judge.scatter : QJsonValue()},
                               {"inconsistent", judge.isInconsistent()}};
    return {{"count", review.count},
            {"criteria", criteria},
            {"worst", review.teaching.worst},
            {"best", review.teaching.best},
            {"agreeing", review.agreeing},
            {"weighted_agreeing", review.meanAgreeing},
            {"used", results.trained->followsCards()},
            {"experts", experts}};
}

} // namespace

QJsonArray arrayOf(std::span<const double> numbers) {
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

QJsonObject weightingJson(const model::GradingStudy& study) {
    const model::Weighting& weighting = study.weighting;
    QJsonObject json{{"judged", weighting.usesJudged() ? model::keyOf(weighting.basis) : QJsonValue()},
                     {"computed", weighting.formula ? model::keyOf(*weighting.formula) : QJsonValue()},
                     {"computed_share", weighting.formula ? weighting.dataShare : 0}};
    if (weighting.basis == model::Basis::Ahp && weighting.usesJudged()) {
        QJsonArray matrices;
        for (const model::Group& group : model::comparedGroups(study))
            matrices << comparisonJson(compare(study, group));
        json["ahp"] = matrices;
        json["ahp_method"] = model::keyOf(weighting.ahp);
    }
    return json;
}

QJsonObject studyJson(const model::Results& results) {
    const fuzzy::System& system = results.scheme.system;
    QJsonArray indicators, weights;
    for (int index = 0; index < system.size(); ++index) {
        indicators << results.indicator(index).name;
        weights << system.indicators[index].weight;
    }
    const model::Trained& trained = *results.trained;
    QJsonObject json{{"grades", QJsonArray::fromStringList(results.study.gradeNames())},
                     {"best", model::keyOf(system.scale.best)},
                     {"indicators", indicators},
                     {"weights", weights},
                     {"weighting", weightingJson(results.source)},
                     {"R", rowsOf(fuzzy::membershipMatrix(system))},
                     {"method", model::keyOf(trained.method)},
                     {"standards_from",
                      results.study.derivation ? model::keyOf(*results.study.derivation) : QJsonValue()}};
    if (!results.stated) {
        const neural::TrainingSummary& summary = trained.ensemble.front().summary;
        json["train"] = QJsonObject{{"trainer", model::keyOf(summary.algorithm)},
                                    {"epochs", summary.epochs},
                                    {"mse_scaled", summary.error.learningMse},
                                    {"stopped", model::keyOf(summary.stopped)}};
    }
    if (const auto review = reviewCards(results.source, results.scheme))
        json["cards"] = cardsJson(results, *review);
    if (const auto agreement = panelAgreement(results.source, results.scheme); !agreement.indicators.empty())
        json["panel"] = panelJson(results.source, agreement);
    if (const auto review = reviewPrecedents(results.source, results.scheme, results.trained))
        json["precedents"] = precedentsJson(*review);
    return json;
}

} // namespace app
