#include "report/grading/catalogue.h"

#include "io/import/project_tables.h"
#include "model/grading/training.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"
#include "report/grading/charts.h"
#include "report/grading/explanation.h"
#include "report/grading/judgement.h"
#include "report/grading/overview.h"
#include "report/grading/panel.h"
#include "report/grading/plan.h"
#include "report/grading/precedents.h"
#include "report/grading/tables.h"
#include "report/grading/weights.h"

namespace report {
namespace {

using model::ObjectResult;
using model::Results;
using Shared = const std::shared_ptr<const Results>&;
using Stop = const std::stop_token&;

bool hasPeriods(const Results& results) {
    return results.periods.areSeveral();
}

bool hasCriteria(const Results& results) {
    return groupsOf(results.study).size() > 1;
}

QString lackOfObjects(const Results& results) {
    return results.objects.empty() ? Tr::tr("The project has no objects.") : QString();
}

QString lackOfTrend(const Results& results) {
    return hasPeriods(results) ? lackOfObjects(results) : Tr::tr("The project has only one period.");
}

QString lackOfPlan(const Results& results) {
    return hasPlan(results) ? QString()
                            : Tr::tr("No object has planned or earlier figures. They go in its rows for "
                                     "periods such as Planned and Before.");
}

QString lackOfPrecedents(const Results& results) {
    return results.scheme.precedents ? QString() : Tr::tr("The project has no precedents.");
}

QString lackOfLearning(const Results& results) {
    const model::Trained& trained = *results.trained;
    return trained.learning && !isUnfinished(trained)
               ? lackOfPrecedents(results)
               : Tr::tr("This appears once the network has learnt the precedents.");
}

QString lackOfNetwork(const Results& results) {
    return results.stated ? Tr::tr("The stated method has no network.") : QString();
}

QString lackOfDerivation(const Results& results) {
    return results.study.derivation ? QString() : Tr::tr("The standards are as they were typed.");
}

QString lackOfCards(const Results& results) {
    return std::ssize(deckOf(results.study, results.scheme).cases) >= model::CardReview::fewest
               ? QString()
               : Tr::tr("This appears once experts have answered %1 or more profile cards.")
                     .arg(model::CardReview::fewest);
}

QString lackOfRivals(const Results& results) {
    return results.objects.size() > 1 ? QString() : model::needsRivalsMessage();
}

io::OutputTable closenessOf(Shared results, Stop /*stop*/) {
    return closenessTable(
        results->source,
        rankByCloseness(results->source, results->scheme).value_or(std::vector<model::Closeness>()));
}

model::PrecedentReview reviewOf(const Results& results) {
    return reviewPrecedents(results.study, results.scheme, results.trained)
        .value_or(model::PrecedentReview());
}

model::PanelAgreement agreementOf(const Results& results) {
    return panelAgreement(results.source, results.scheme);
}

Figure trainingErrors(const Results& results) {
    const model::Trained& trained = *results.trained;
    return errorChart(trained.ensemble.front().summary.history,
                      trained.followsPrecedents() ? 0 : trainingOptions(results.study.options).goalMse);
}

QList<Exhibit> ofAllObjects() {
    return {
        {"results", Tr::tr("Results"), [](Shared all, Stop) { return resultsTable(all); }},
        {"ranking", Tr::tr("Ranking"), [](const Results& all) { return rankingChart(all); }, lackOfObjects},
        {"trend", Tr::tr("Levels over the periods"), [](Shared all, Stop) { return trendTable(*all); },
         nullptr, Tr::tr("Periods"), hasPeriods},
        {"heatmap", Tr::tr("Heat map"), [](const Results& all) { return heatMapChart(all); }, lackOfObjects,
         Tr::tr("Heat map")},
        {"trend", Tr::tr("Trend"), [](const Results& all) { return trendChart(all); }, lackOfTrend},
        {"criteria", Tr::tr("Levels by criterion"), [](Shared all, Stop) { return criteriaTable(all); },
         nullptr, Tr::tr("Criteria"), hasCriteria},
        {"sensitivity", Tr::tr("Sensitivity to the weights"),
         [](Shared all, Stop stop) { return robustnessTable(*all, robustness(*all, all->ranking, stop)); },
         whyNoSensitivity, Tr::tr("Sensitivity")},
        {"closeness", Tr::tr("TOPSIS closeness and grey relational degree"), closenessOf, lackOfRivals,
         Tr::tr("TOPSIS", "tab"), [](const Results& all) { return all.objects.size() > 1; }},
        {"plan", Tr::tr("Plan against actual"), [](Shared all, Stop) { return planTable(all); }, lackOfPlan}};
}

QList<Exhibit> ofEachObject() {
    using Chart = Exhibit::ObjectChart;
    return {
        {"radar", Tr::tr("Radar chart"), Chart{radarChart}},
        {"obstacles", Tr::tr("Obstacles"),
         Chart{[](const Results& all, const ObjectResult& own) {
                   return obstaclesChart(all, own, explain(all, own));
               },
               [](const Results&, const ObjectResult& own) { return own.verdict.has_value(); }}},
        {"plan", Tr::tr("Deviations"),
         Chart{[](const Results& all, const ObjectResult& own) {
                   return planChart(all.name(own), all.study, planOf(all, own));
               },
               [](const Results& all, const ObjectResult& own) {
                   return !comparedIndicators(all.study, all.references, own.object).isEmpty();
               }}},
        {"trend", Tr::tr("Trend"),
         Chart{trendChart, [](const Results& all,
                              const ObjectResult& own) { return all.period(own) == all.periods.latest(); }},
         lackOfTrend}};
}

QList<Exhibit> ofTheScheme() {
    return {
        {"weights", Tr::tr("Indicators and their weights"),
         [](Shared all, Stop) { return weightsTable(all->source, all->scheme); }},
        {"weights", Tr::tr("Weights of the indicators"),
         [](const Results& all) { return weightsChart(all.study, all.scheme); }},
        {"hierarchy", Tr::tr("Indicator system and weights"),
         [](const Results& all) { return hierarchyChart(all.study, all.scheme); }},
        {"standards", Tr::tr("Standards for each grade"),
         [](Shared all, Stop) { return io::standardsTable(all->source); }},
        {"revision", Tr::tr("New standards beside the typed ones"),
         [](Shared all, Stop) { return revisionTable(all->source); }, lackOfDerivation},
        {"knots", Tr::tr("Knots of the standards"),
         [](Shared all, Stop) { return knotsTable(all->study, all->scheme); }},
        {"memberships", Tr::tr("Relative membership matrix R of the standards"),
         [](Shared all, Stop) { return membershipTable(all->study, all->scheme); }},
        {"levels", Tr::tr("Indicator levels"),
         [](Shared all, Stop) { return readingsTable(all->study, all->scheme, &fuzzy::Reading::level); }},
        {"values", Tr::tr("Measured values"), [](Shared all, Stop) { return io::objectsTable(all->study); }},
        {"consistency", Tr::tr("Consistency of the comparisons"),
         [](Shared all, Stop) { return consistencyTable(all->source); }},
        {"concordance", Tr::tr("Concordance of the experts' scores"),
         [](Shared all, Stop) { return concordanceTable(all->source, agreementOf(*all)); }},
        {"experts", Tr::tr("Each expert against the others, in levels"),
         [](Shared all, Stop) { return stancesTable(all->source, agreementOf(*all)); }},
        {"cards", Tr::tr("Each expert's answers to the profile cards"),
         [](Shared all, Stop) { return judgesTable(all->study, *reviewCards(all->study, all->scheme)); },
         lackOfCards},
        {"cards", Tr::tr("What the panel's grades depend on"),
         [](const Results& all) { return cardsChart(*reviewCards(all.study, all.scheme)); }, lackOfCards},
        {"network", Tr::tr("Structure of the network"),
         [](const Results& all) { return networkChart(all.study, all.scheme, all.trained); }, lackOfNetwork},
        {"errors", Tr::tr("Training error"), trainingErrors, lackOfNetwork},
        {"curve", Tr::tr("Curve of levels"),
         [](const Results& all, int index) {
             return curveChart(all.study, index, *all.scheme.rules[index], all.scheme.scale);
         }},
        {"precedents", Tr::tr("Known and given grades of the precedents"),
         [](Shared all, Stop) { return precedentGradesTable(reviewOf(*all)); }, lackOfPrecedents},
        {"confusion", Tr::tr("Confusion matrix of the network, cross-validated"),
         [](const Results& all) { return confusionChart(reviewOf(all), true); }, lackOfLearning},
        {"influence", Tr::tr("Learnt influence of each indicator, beside its weight"),
         [](const Results& all) { return influenceChart(reviewOf(all)); }, lackOfLearning},
        {.key = "confusion",
         .title = Tr::tr("Confusion matrix of the weighted mean"),
         .make = [](const Results& all) { return confusionChart(reviewOf(all), false); },
         .lack = lackOfPrecedents,
         .item = "weighted"}};
}

} // namespace

QList<Exhibit> exhibits() {
    return ofAllObjects() + ofEachObject() + ofTheScheme();
}

} // namespace report
