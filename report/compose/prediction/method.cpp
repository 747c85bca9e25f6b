#include "report/compose/prediction/chapters.h"

#include "model/tr.h"
#include "report/prediction/networks.h"

#include <algorithm>

namespace report::predicting {
namespace {

using namespace model::prediction;

void explainInputs(Draft& draft, const Fitted& fitted) {
    draft.section(Tr::tr("Inputs and scaling"));
    if (fitted.coding.isSeries())
        draft.say(Tr::tr(
            "The rows are a time series. The inputs for each row are the values in the %n row(s) before it.",
            nullptr, fitted.coding.lags));
    if (fitted.settings.selection != Selection::None)
        draft.say(Tr::tr("Only inputs that differ between the classes (p < 0.05) are kept. They are chosen "
                         "anew from the training rows of each split."));
    draft.explain(Tr::tr("Each input $x$ and each target is scaled to the range from $a$ to $b$ by its "
                         "extremes in the training rows. "
                         "A category is coded as 0 or 1."));
    draft.equation(uR"(z = a + \paren{b - a} \frac{x - x_{\min}}{x_{\max} - x_{\min}})");
    const neural::Model& model = fitted.pipeline.model;
    if (prediction::hasCentredInputs(fitted))
        draft.say(Tr::tr("Each input has its own range, which centres it on 0."));
    const auto isLogged = [](const neural::Scaling& scaling) { return scaling.logGain > 0; };
    if (std::ranges::any_of(model.inputs, isLogged) || std::ranges::any_of(model.targets, isLogged))
        draft.say(Tr::tr("Skewed columns are also evened out by a logarithm. The Excel form of this report "
                         "gives each column's scaling."));
}

void explainScores(Draft& draft, const Fitted& fitted) {
    draft.section(Tr::tr("Measures of accuracy"));
    if (fitted.coding.isClassifier()) {
        draft.explain(Tr::tr(
            "The network's outputs are turned into probabilities, and the most probable class is its answer. "
            "With $N_{jj}$ rows of class $j$ recognised among $N$ rows, the accuracy is"));
        draft.equation(uR"(A = \frac{1}{N} \sum{j}{}{N_{jj}})");
        draft.say(Tr::tr("AUC is the area under the ROC curve: 1 for perfect separation, and 0.5 for chance. "
                         "The baseline always names the commonest class."));
        return;
    }
    draft.explain(
        Tr::tr("With the measured values $y_s$, their mean $ȳ$ and the predicted values $ŷ_s$ of $N$ rows:"));
    draft.equation(
        uR"(\RMSE = \sqrt{\frac{1}{N} \sum{s=1}{N}{\paren{ŷ_s - y_s}^2}}, \quad \MAE = \frac{1}{N} \sum{s=1}{N}{\abs{ŷ_s - y_s}})");
    draft.equation(
        uR"(\MAPE = \frac{100}{N} \sum{s=1}{N}{\abs{\frac{ŷ_s - y_s}{y_s}}}, \quad R^2 = 1 - \frac{\sum{s}{}{\paren{ŷ_s - y_s}^2}}{\sum{s}{}{\paren{y_s - ȳ}^2}})");
    if (std::ranges::any_of(fitted.pipeline.model.margins,
                            [](const neural::Margin& each) { return !each.curves.empty(); }))
        draft.say(Tr::tr("The errors are larger for some rows than for others, and the width of the 90% "
                         "interval follows them."));
    draft.say({Tr::tr("The baseline is stepwise linear regression on the same rows: an input enters at p < "
                      "0.05, and leaves at p > 0.10."),
               fitted.coding.isSeries()
                   ? Tr::tr("A second baseline repeats the last value.")
                   : Tr::tr("A second baseline always gives the mean of the training rows.")});
}

} // namespace

void writeMethod(Draft& draft, const Material& material) {
    const Fitted& fitted = material.fitted();
    explainInputs(draft, fitted);
    draft.section(Tr::tr("The BP network"));
    explainLayers(draft);
    const neural::Model& model = fitted.pipeline.model;
    if (model.networks.size() > 1)
        draft.say(Tr::tr("The networks' outputs are averaged, without the lowest and the highest quarter."));
    if (std::ranges::any_of(model.trainings, [](const neural::Training& each) { return each.decay > 0; }))
        draft.say(Tr::tr("A weight decay adds half its value times the sum of the squared connection weights "
                         "to the error."));
    if (constexpr auto bayesian = neural::Algorithm::BayesianRegularisation;
        model.summary.algorithm == bayesian ||
        std::ranges::count(model.trainings, bayesian, &neural::Training::algorithm) > 0)
        draft.say(Tr::tr("Bayesian regularisation adds a penalty on large connection weights, whose strength "
                         "is estimated from the training rows."));
    if (!model.swarmHistory.empty())
        draft.say(Tr::tr("The starting weights are the best that a population search found, with the same "
                         "error as its measure of fitness."));
    explainScores(draft, fitted);
}

} // namespace report::predicting
