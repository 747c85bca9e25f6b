#include "report/prediction/phrases.h"

#include "model/settings/prediction_settings.h"
#include "model/tr.h"
#include "report/network_phrases.h"
#include "report/prediction/networks.h"

#include <algorithm>
#include <cmath>

namespace report::prediction {
namespace {

QString againstBaseline(const Verdict& verdict) {
    const QString error = brief(verdict.baselineError);
    const QString gain = percent(1 - verdict.networkError / verdict.baselineError);
    const bool isBetter = verdict.isBetter();
    if (verdict.baseline == Method::Commonest)
        return (isBetter ? Tr::tr("Always naming the commonest class would score %1.")
                         : Tr::tr("The network is no better than always naming the commonest class (%1)."))
            .arg(percent(1 - verdict.baselineError));
    if (verdict.baseline == Method::Mean)
        return isBetter
                   ? Tr::tr("That error is %1 below that of always giving the mean (%2).").arg(gain, error)
                   : Tr::tr("The network is no better than always giving the mean (RMSE %1).").arg(error);
    if (verdict.baseline == Method::Persistence)
        return isBetter
                   ? Tr::tr("That error is %1 below that of repeating the last value (%2).").arg(gain, error)
                   : Tr::tr("The network is no better than repeating the last value (RMSE %1).").arg(error);
    return isBetter ? Tr::tr("That error is %1 below that of stepwise regression (%2).").arg(gain, error)
                    : Tr::tr("The network is no better than stepwise regression (RMSE %1).").arg(error);
}

// A classifier has one, and a time series one for each target's first step.
int verdictCount(const Fitted& fitted) {
    return fitted.tests.empty() ? 0 : fitted.coding.targets;
}

// The network that was compared, with `h` for the size that was varied.
QString describeCandidates(const Comparison& comparison) {
    const neural::Recipe recipe = comparison.recipeOf(comparison.candidates.front());
    const QString first = comparison.varied == Varied::Sizes ? "h" : QString::number(recipe.hidden.front());
    const QString network = Tr::tr("%1 (%2)").arg(sizesOf(comparison, first), model::activationsText(recipe));
    QStringList sentences{recipe.networks.value_or(1) == 1
                              ? Tr::tr("Each candidate is one network, %1.").arg(network)
                              : Tr::tr("Each candidate is the average of %1 networks, %2.")
                                    .arg(QString::number(recipe.networks.value_or(1)), network)};
    if (comparison.varied != Varied::Trainers)
        sentences << Tr::tr("%1: %2.").arg(
            Tr::tr("Trainer"), recipe.algorithm == neural::Algorithm::Auto
                                   ? Tr::tr("Bayesian regularisation, or L-BFGS with a weight decay")
                                   : model::describe(recipe.algorithm));
    if (comparison.varied != Varied::Starts)
        sentences << Tr::tr("%1: %2.").arg(Tr::tr("Starting weights"), model::describe(recipe.start));
    return sentences.join(u' ');
}

} // namespace

QString describeModel(const Fitted& fitted) {
    const neural::Model& model = fitted.pipeline.model;
    const auto count = static_cast<int>(model.networks.size());
    const QString trainers = Tr::list(trainersOf(model));
    QStringList sentences{
        count == 1
            ? Tr::tr("One network, %1. Trainer: %2.").arg(sizesOf(model.networks.front().shape), trainers)
            : Tr::tr("The average of %1 networks (%2). Trainer: %3.")
                  .arg(QString::number(count), Tr::list(countedShapes(model)), trainers)};
    if (const auto linear =
            std::ranges::find(model.networks, 1U, [](const auto& each) { return each.shape.layers.size(); });
        linear != model.networks.end())
        sentences << Tr::tr("%1 has no hidden layer: it is a linear model.").arg(sizesOf(linear->shape));
    const bool hasRunItsCourse = model.summary.stopped == neural::StopReason::Epochs &&
                                 fitted.settings.recipe.goalMse.value_or(0) == 0;
    if (fitted.settings.recipe.isAutomatic() && !fitted.isUnfinished())
        sentences << Tr::tr("Size and regularisation were chosen from the training rows.");
    else
        sentences << (hasRunItsCourse ? Tr::tr("Training ran for %n epoch(s).", nullptr, model.summary.epochs)
                                      : report::describe(model.summary));
    return sentences.join(u' ');
}

QString describeTests(const Fitted& fitted) {
    if (fitted.tests.empty())
        return Tr::tr("No rows were tested, so the figures show only how well the training rows are fitted.");
    const auto rounds = static_cast<int>(fitted.tests.size());
    const auto rows = static_cast<int>(fitted.tests.front().examples.size());
    QStringList sentences;
    if (fitted.coding.isSeries())
        sentences << Tr::tr("Tested on the last %Ln row(s), by training only on earlier ones.", nullptr,
                            rows);
    else if (fitted.validation == Validation::Folds)
        sentences << Tr::tr("Tested by %1-fold cross-validation: each row is predicted by a model that was "
                            "trained without it.")
                         .arg(fitted.splits / rounds);
    else if (fitted.validation == Validation::Named)
        sentences << Tr::tr("Tested on %Ln check row(s), kept out of training.", nullptr, rows);
    else
        sentences << Tr::tr("Tested on %Ln row(s) held out at random.", nullptr, rows);
    if (rounds > 1)
        sentences << Tr::tr("Figures are the mean ± SD of %1 repeats.").arg(rounds);
    return (sentences << Tr::tr("The saved model was trained on all %L1 rows.").arg(fitted.examples.size()))
        .join(u' ');
}

QStringList verdicts(const Fitted& fitted) {
    QStringList lines;
    for (int output = 0; output < verdictCount(fitted); ++output) {
        QString figures;
        if (fitted.coding.isClassifier()) {
            figures =
                Tr::tr("%1 of the test rows were classified correctly.")
                    .arg(meanAndSd(scoreClasses(fitted, fitted.tests, Method::Network).accuracy, percent));
        } else {
            const RegressionScores scores = scoreRegression(fitted, fitted.tests, Method::Network, output);
            figures =
                Tr::tr("%1: test RMSE %2, R² %3.")
                    .arg(fitted.coding.outputNames()[output], meanAndSd(scores.rmse), brief(scores.r2.mean));
        }
        lines << figures + u' ' + againstBaseline(verdictOn(fitted, output));
    }
    return lines;
}

bool beatsBaseline(const Fitted& fitted) {
    for (int output = 0; output < verdictCount(fitted); ++output) {
        if (!verdictOn(fitted, output).isBetter())
            return false;
    }
    return !fitted.tests.empty();
}

QStringList cautions(const Fitted& fitted) {
    constexpr int fewRows = 10;
    QStringList lines;
    if (fitted.isUnfinished())
        lines << Tr::tr("Training did not finish, so the model may be poor. Train again.");
    if (fitted.tests.size() == 1 && fitted.tests.front().examples.size() < fewRows)
        lines << Tr::tr("With so few test rows, these figures are very uncertain.");
    return lines;
}

QString stepwiseEquation(const Fitted& fitted, int output) {
    const neural::Equation& equation = fitted.equations[output];
    const QStringList features = fitted.coding.featureNames();
    QString text = fitted.coding.outputNames()[output] + " = " + brief(equation.intercept);
    for (int input = 0; const double coefficient : equation.coefficients) {
        const QString& name = features[fitted.pipeline.kept[input++]];
        if (coefficient != 0)
            text += (coefficient < 0 ? " − " : " + ") + brief(std::abs(coefficient)) + " × " +
                    (name.contains(u'=') ? u'(' + name + u')' : name);
    }
    return text;
}

QString describe(const Comparison& comparison) {
    const Candidate& best = comparison.best();
    const neural::Spread least = best.spreadOf(&Run::validationError);
    // Within two standard errors, on the differences seed by seed.
    const auto isAsGood = [&](const Candidate& other) {
        std::vector<double> differences;
        for (std::size_t run = 0; run < std::min(best.runs.size(), other.runs.size()); ++run)
            differences.push_back(other.runs[run].validationError - best.runs[run].validationError);
        const neural::Spread spread = neural::spreadOf(differences);
        return &other != &best && spread.mean <= 2 * spread.sd / std::sqrt(spread.count);
    };
    QStringList rivals;
    for (const Candidate& other : comparison.candidates) {
        if (isAsGood(other))
            rivals << nameOf(other, comparison.varied);
    }
    QStringList sentences{Tr::tr("Least validation error: %1 (%2).")
                              .arg(nameOf(best, comparison.varied),
                                   meanAndSd(least, comparison.isClassifier ? percent : brief))};
    if (!rivals.isEmpty())
        sentences << Tr::tr("Within chance of it: %1.").arg(Tr::list(rivals));
    sentences << describeCandidates(comparison);
    sentences << Tr::tr("Each had the same %n seed(s), at most %L1 epochs, %L2 rows to learn and %L3 to "
                        "validate. The test rows played no part in the choice.",
                        nullptr, least.count)
                     .arg(comparison.maxEpochs)
                     .arg(comparison.trainingRows)
                     .arg(comparison.validationRows);
    return sentences.join(u' ');
}

QString differencesOf(const Comparison& comparison, const Settings& present) {
    const QStringList named{"hidden", "activation", "networks", "trainer", "init"};
    QStringList differences;
    for (const auto& setting : model::settingsOf<Settings>()) {
        if (setting.topic != model::Topic::Comparison && !named.contains(setting.key) &&
            setting.get(comparison.settings) != setting.get(present) &&
            !setting.get(comparison.settings).isEmpty())
            differences << Tr::tr("%1 (%2)").arg(setting.name, setting.shown(comparison.settings));
    }
    return differences.isEmpty() ? QString()
                                 : Tr::tr("It was made with other settings than the study now has: %1.")
                                       .arg(Tr::list(differences));
}

} // namespace report::prediction
