// The matrices that the network learns from, and its training.

#include "report/compose/grading/chapters.h"

#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/charts.h"
#include "report/grading/phrases.h"
#include "report/grading/precedents.h"
#include "report/grading/tables.h"

#include <algorithm>

namespace report::grading {
namespace {

// The objects' names in the order of the ranking, and a column for each indicator in the study.
io::OutputTable studiedReadings(const Material& material, double fuzzy::Reading::* part) {
    QList<int> places{0};
    for (const int index : material.scheme().studied)
        places << index + 1;
    const io::OutputTable all = columnsOf(readingsTable(material.study(), material.scheme(), part), places);
    return {all.headings, static_cast<int>(material.results->objects.size()),
            [all, results = material.results](int row) {
                return all.row(results->objects[results->ranking[row]].object);
            }};
}

QStringList inputNames(const Material& material) {
    const bool isStable = material.results->trained->method == fuzzy::Method::Stable;
    QStringList names;
    for (int index = 0; index < material.scheme().system.size(); ++index) {
        if (!isStable || material.scheme().system.indicators[index].weight > 0)
            names << material.results->indicator(index).name;
    }
    return isStable ? names << Tr::tr("AND") << Tr::tr("OR") : names;
}

Facts settingsOf(const Material& material) {
    const fuzzy::MethodOptions& options = material.study().options;
    const model::Trained& trained = *material.results->trained;
    const auto& [network, summary, teaching] = trained.ensemble.front();
    const neural::TrainingOptions training = trainingOptions(options);
    const bool isStable = trained.method == fuzzy::Method::Stable;
    QStringList sizes{QString::number(network.shape.inputs)};
    QStringList activations;
    for (const neural::Layer& layer : network.shape.layers) {
        sizes << QString::number(layer.units);
        activations << model::keyOf(layer.activation);
    }
    Facts facts{
        {Tr::tr("Method"), isStable ? Tr::tr("Monotone BP network") : Tr::tr("Classic fuzzy BP network")},
        {Tr::tr("Units in each layer"), sizes.join(u'-')},
        {Tr::tr("Activations"), activations.join(", ")},
        {isStable ? Tr::tr("Networks averaged") : Tr::tr("Seeds compared"),
         QString::number(trained.ensemble.size())},
        {Tr::tr("Steps c"), QString::number(options.steps)},
        {Tr::tr("Trainer"), describe(summary.algorithm)}};
    if (hasRate(summary.algorithm))
        facts.append({Tr::tr("Learning rate"), model::formatNumber(training.rate)});
    if (hasMomentum(summary.algorithm))
        facts.append({Tr::tr("Momentum"), model::formatNumber(training.momentum)});
    if (!trained.followsPrecedents())
        facts << Facts{{Tr::tr("Error goal"), model::formatNumber(training.goalMse)},
                       {Tr::tr("Most epochs"), QString::number(training.maxEpochs)}};
    facts << Facts{{Tr::tr("Epochs run"), QString::number(summary.epochs)},
                   {Tr::tr("MSE of the learning set"), model::formatNumber(summary.error.learningMse, 3)}};
    if (summary.error.checkMse > 0)
        facts.append({Tr::tr("MSE of the check set"), model::formatNumber(summary.error.checkMse, 3)});
    return facts;
}

void writePrecedents(Draft& draft, const model::PrecedentReview& review) {
    draft.section(Tr::tr("Learning from precedents"));
    draft.say(summary(review));
    if (review.network)
        draft.figure(confusionChart(review, true),
                     Tr::tr("Confusion matrix of the network, cross-validated"));
    draft.figure(confusionChart(review, false), Tr::tr("Confusion matrix of the weighted mean"));
    if (review.network && !review.network->learning.keepsWeights)
        draft.figure(influenceChart(review), Tr::tr("Learnt influence of each indicator, beside its weight"));
    draft.explain(Tr::tr("{table} sets each precedent's known grade beside the grades that it is given."));
    draft.table({Tr::tr("Known and given grades of the precedents"), precedentGradesTable(review),
                 Tr::tr("Precedents")});
}

} // namespace

void writeMatrices(Draft& draft, const Material& material) {
    draft.explain(
        Tr::tr("{table} is the matrix $R$ of the standards. Its columns are headed by their levels."));
    draft.table({.caption = Tr::tr("Relative membership matrix R of the standards"),
                 .content = membershipTable(material.study(), material.scheme()),
                 .sheet = "R",
                 .isMatrix = true});
    draft.sheet(Tr::tr("Samples"), samplesTable(material.study(), material.scheme(), true));
    if (material.latest.empty())
        return;
    const io::OutputTable memberships = studiedReadings(material, &fuzzy::Reading::membership);
    draft.explain(Tr::tr("{table} is the matrix $T$ of the measured values. A membership runs from 0 in the "
                         "first grade to 1 in the last."));
    draft.table(objectsByIndicators(Tr::tr("Relative membership matrix T of the objects"),
                                    material.latestOf(memberships), material));
    draft.sheet("T", memberships);
    draft.sheet(Tr::tr("Indicator levels"), studiedReadings(material, &fuzzy::Reading::level));
}

void writeNetwork(Draft& draft, const Material& material) {
    const model::Trained& trained = *material.results->trained;
    const neural::TrainingSummary& summary = trained.ensemble.front().summary;
    draft.explain(Tr::tr("{table} gives the network's settings and the errors that it reached, and {figure} "
                         "shows its layers."));
    draft.table(
        {Tr::tr("Settings and outcome of training"), factsTable(settingsOf(material)), Tr::tr("Settings")});
    draft.figure(networkChart(material.study(), material.scheme(), material.results->trained),
                 Tr::tr("Structure of the network"));
    draft.explain(Tr::tr("{figure} shows how the error of the first network fell, on scaled values."));
    if (!trained.followsPrecedents())
        draft.add("%1", {describe(summary)});
    draft.figure(errorChart(summary.history, trained.followsPrecedents()
                                                 ? 0
                                                 : trainingOptions(material.study().options).goalMse),
                 Tr::tr("Training error"));
    if (material.precedents)
        writePrecedents(draft, *material.precedents);

    std::vector<neural::Network> networks;
    std::ranges::transform(trained.ensemble, std::back_inserter(networks), &fuzzy::TrainedNetwork::network);
    draft.sheet(Tr::tr("Network weights"), networkWeightsTable(networks, inputNames(material)));
    draft.sheet(Tr::tr("Training error"), errorsTable(summary.history));
}

} // namespace report::grading
