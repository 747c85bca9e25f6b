#include "model/prediction/scores.h"

#include <algorithm>

namespace model::prediction {
namespace {

double Answer::* partOf(Method method) {
    if (method == Method::Network)
        return &Answer::network;
    return method == Method::Stepwise ? &Answer::stepwise : &Answer::naive;
}

double coverageIn(const Round& round, int output, std::span<const double> measured) {
    const std::vector<double> lower = answersIn(round, output, &Answer::lower);
    const std::vector<double> upper = answersIn(round, output, &Answer::upper);
    double inside = 0;
    for (std::size_t row = 0; row < measured.size(); ++row)
        inside += measured[row] >= lower[row] && measured[row] <= upper[row] ? 1 : 0;
    return inside / static_cast<double>(measured.size());
}

std::vector<neural::Spread> spreadsOfColumns(const neural::Matrix& matrix) {
    std::vector<neural::Spread> spreads(matrix.columns());
    for (int column = 0; column < matrix.columns(); ++column)
        spreads[column] = neural::spreadOf(columnOf(matrix, column));
    return spreads;
}

} // namespace

std::vector<Method> baselinesOf(const Coding& coding) {
    if (coding.isClassifier())
        return {Method::Commonest};
    return coding.isSeries() ? std::vector{Method::Persistence, Method::Stepwise}
                             : std::vector{Method::Stepwise, Method::Mean};
}

std::span<const Round> shownRounds(const Fitted& fitted) {
    return fitted.tests.empty() ? std::span(&fitted.learnt, 1) : fitted.tests;
}

std::vector<double> measuredIn(const Fitted& fitted, const Round& round, int output) {
    std::vector<double> values(round.examples.size());
    std::ranges::transform(round.examples, values.begin(),
                           [&](int example) { return fitted.examples.measured(example, output); });
    return values;
}

std::vector<double> answersIn(const Round& round, int output, double Answer::* part) {
    const std::size_t outputs = round.answers.size() / round.examples.size();
    std::vector<double> values(round.examples.size());
    for (std::size_t row = 0; row < values.size(); ++row)
        values[row] = round.answers[row * outputs + output].*part;
    return values;
}

std::vector<int> classesIn(const Round& round, Method method) {
    const std::size_t outputs = round.answers.size() / round.examples.size();
    std::vector<int> classes(round.examples.size());
    if (method == Method::Commonest) {
        // One class for all folds. A fold's own would be the class that its test rows have least of.
        std::vector<double> shares(outputs);
        for (std::size_t index = 0; index < round.answers.size(); ++index)
            shares[index % outputs] += round.answers[index].naive;
        std::ranges::fill(classes, neural::bestClass(shares));
        return classes;
    }
    for (std::size_t row = 0; row < classes.size(); ++row) {
        const auto answers = std::span(round.answers).subspan(row * outputs, outputs);
        classes[row] =
            static_cast<int>(std::ranges::max_element(answers, {}, partOf(method)) - answers.begin());
    }
    return classes;
}

RegressionScores scoreRegression(const Fitted& fitted, std::span<const Round> rounds, Method method,
                                 std::optional<int> output) {
    neural::Matrix ofRounds;
    for (const Round& round : rounds) {
        neural::Matrix ofOutputs;
        for (int each = output.value_or(0); each <= output.value_or(fitted.coding.outputCount() - 1);
             ++each) {
            const std::vector<double> measured = measuredIn(fitted, round, each);
            const auto [rmse, mae, mape, r2, largest] =
                neural::errorsOf(measured, answersIn(round, each, partOf(method)));
            ofOutputs.appendRow(
                std::array<double, 6>{rmse, mae, mape, r2, largest,
                                      method == Method::Network ? coverageIn(round, each, measured) : NAN});
        }
        std::array<double, 6> means{};
        std::ranges::transform(spreadsOfColumns(ofOutputs), means.begin(), &neural::Spread::mean);
        ofRounds.appendRow(means);
    }
    const std::vector<neural::Spread> all = spreadsOfColumns(ofRounds);
    return {all[0], all[1], all[2], all[3], all[4], all[5]};
}

ClassScores scoreClasses(const Fitted& fitted, std::span<const Round> rounds, Method method) {
    const int count = fitted.coding.outputCount();
    const std::vector<int> allClasses = fitted.examples.classes();
    neural::Matrix confusion(count, count);
    neural::Matrix recognised(static_cast<int>(rounds.size()), count);
    neural::Matrix areas = recognised;
    std::vector<double> accuracies;
    std::vector<double> meanAreas;
    for (int index = 0; const Round& round : rounds) {
        const std::vector<int> actual = neural::itemsAt(allClasses, round.examples);
        const std::vector<int> given = classesIn(round, method);
        for (std::size_t row = 0; row < actual.size(); ++row) {
            ++confusion(actual[row], given[row]);
            recognised(index, actual[row]) += actual[row] == given[row] ? 1 : 0;
        }
        double right = 0;
        for (int each = 0; each < count; ++each) {
            right += recognised(index, each);
            recognised(index, each) /= static_cast<double>(std::ranges::count(actual, each));
            areas(index, each) =
                method == Method::Network
                    ? areaUnder(neural::rocCurve(answersIn(round, each, &Answer::network), actual, each))
                    : NAN;
        }
        accuracies.push_back(right / static_cast<double>(actual.size()));
        meanAreas.push_back(neural::spreadOf(areas.row(index++)).mean);
    }
    return {neural::spreadOf(accuracies), spreadsOfColumns(recognised), spreadsOfColumns(areas),
            neural::spreadOf(meanAreas), confusion};
}

std::vector<neural::RocPoint> rocOf(const Fitted& fitted, std::span<const Round> rounds, int positive) {
    const std::vector<int> allClasses = fitted.examples.classes();
    std::vector<double> scores;
    std::vector<int> classes;
    for (const Round& round : rounds) {
        std::ranges::copy(answersIn(round, positive, &Answer::network), std::back_inserter(scores));
        std::ranges::copy(neural::itemsAt(allClasses, round.examples), std::back_inserter(classes));
    }
    return neural::rocCurve(scores, classes, positive);
}

Verdict verdictOn(const Fitted& fitted, int output) {
    const auto errorOf = [&](Method method) {
        return fitted.coding.isClassifier() ? 1 - scoreClasses(fitted, fitted.tests, method).accuracy.mean
                                            : scoreRegression(fitted, fitted.tests, method, output).rmse.mean;
    };
    const Method best = std::ranges::min(baselinesOf(fitted.coding), {}, errorOf);
    return {best, errorOf(Method::Network), errorOf(best)};
}

} // namespace model::prediction
