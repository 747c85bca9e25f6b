#include "report/prediction/tables.h"

#include "io/table/fixed_table.h"
#include "model/tr.h"

#include <algorithm>
#include <cmath>

namespace report::prediction {
namespace {

struct Entry {
    Method method = Method::Network;
    QString rows;
    std::span<const Round> rounds;
};

std::vector<Entry> entriesOf(const Fitted& fitted) {
    const QString shown = fitted.tests.empty() ? Tr::tr("Training rows") : Tr::tr("Test rows");
    std::vector<Entry> entries{{Method::Network, shown, shownRounds(fitted)}};
    for (const Method baseline : baselinesOf(fitted.coding))
        entries.push_back({baseline, shown, shownRounds(fitted)});
    if (!fitted.tests.empty())
        entries.push_back({Method::Network, Tr::tr("Training rows"), std::span(&fitted.learnt, 1)});
    return entries;
}

io::OutputCell cellOf(neural::Spread spread, double factor = 1) {
    spread.mean *= factor;
    spread.sd *= factor;
    return spread.count > 1 ? meanAndSd(spread) : prediction::cellOf(spread.mean);
}

io::OutputTable regressionScores(const Fitted& fitted) {
    std::vector<io::OutputRow> rows;
    for (int output = 0; const QString& name : fitted.coding.outputNames()) {
        for (const auto& [method, kind, rounds] : entriesOf(fitted)) {
            const RegressionScores scores = scoreRegression(fitted, rounds, method, output);
            rows.push_back({name, nameOf(method), kind, cellOf(scores.rmse), cellOf(scores.mae),
                            cellOf(scores.mape), cellOf(scores.r2), cellOf(scores.largest),
                            cellOf(scores.coverage, 100)});
        }
        ++output;
    }
    return io::tableOf({Tr::tr("Target"), Tr::tr("Model"), Tr::tr("Scored on"), "RMSE", "MAE", "MAPE (%)",
                        "R²", Tr::tr("Largest error"), Tr::tr("In 90% interval (%)")},
                       rows);
}

io::OutputTable classScores(const Fitted& fitted) {
    QStringList headings{Tr::tr("Model"), Tr::tr("Scored on"), Tr::tr("Accuracy (%)")};
    for (const QString& name : fitted.coding.classes())
        headings << Tr::tr("%1 (%2)").arg(name, "%");
    std::vector<io::OutputRow> rows;
    for (const auto& [method, kind, rounds] : entriesOf(fitted)) {
        const ClassScores scores = scoreClasses(fitted, rounds, method);
        io::OutputRow& row =
            rows.emplace_back(io::OutputRow{nameOf(method), kind, cellOf(scores.accuracy, 100)});
        for (const neural::Spread& spread : scores.classAccuracy)
            row.push_back(cellOf(spread, 100));
        row.push_back(cellOf(scores.meanAuc));
    }
    return io::tableOf(headings << "AUC", rows);
}

QStringList predictionHeadings(const QString& name) {
    return {Tr::tr("%1, 90% from").arg(name), Tr::tr("%1, 90% to").arg(name)};
}

} // namespace

io::OutputTable scoresTable(const std::shared_ptr<const Fitted>& fitted) {
    return fitted->coding.isClassifier() ? classScores(*fitted) : regressionScores(*fitted);
}

io::OutputTable confusionTable(const std::shared_ptr<const Fitted>& fitted) {
    const neural::Matrix counts = scoreClasses(*fitted, shownRounds(*fitted), Method::Network).confusion;
    std::vector<io::OutputRow> rows;
    for (int actual = 0; actual < counts.rows(); ++actual)
        std::ranges::copy(counts.row(actual), std::back_inserter(rows.emplace_back(
                                                  io::OutputRow{fitted->coding.classes()[actual]})));
    return io::tableOf(QStringList{Tr::tr("True class \\ predicted")} + fitted->coding.classes(), rows);
}

io::OutputTable answersTable(const std::shared_ptr<const Fitted>& fitted) {
    const Coding& coding = fitted->coding;
    const std::span<const Round> rounds = shownRounds(*fitted);
    std::vector<std::pair<int, int>> places; // a round, and a position in it
    for (int round = 0; round < std::ssize(rounds); ++round) {
        const std::vector<int>& examples = rounds[round].examples;
        for (int position = 0; position < std::ssize(examples); ++position)
            places.emplace_back(round, position);
        std::ranges::sort(std::span(places).last(examples.size()), {},
                          [&](const auto& place) { return examples[place.second]; });
    }
    QStringList headings{Tr::tr("Row")};
    if (rounds.size() > 1)
        headings << Tr::tr("Repeat");
    if (coding.isClassifier())
        headings << Tr::tr("True class") << Tr::tr("Predicted class");
    for (const QString& name : coding.outputNames()) {
        if (coding.isClassifier())
            headings << QString("P(%1)").arg(name);
        else
            headings << Tr::tr("%1, measured").arg(name) << Tr::tr("%1, predicted").arg(name)
                     << Tr::tr("%1, error").arg(name) << Tr::tr("%1, error (%)").arg(name)
                     << predictionHeadings(name) << Tr::tr("%1, stepwise").arg(name);
    }
    return {headings, static_cast<int>(places.size()), [fitted, rounds, places](int row) {
                const auto [round, position] = places[row];
                const int example = rounds[round].examples[position];
                const std::span<const double> measured = fitted->examples.measured.row(example);
                const auto answers =
                    std::span(rounds[round].answers).subspan(position * measured.size(), measured.size());
                io::OutputRow cells{fitted->examples.labels[example]};
                if (rounds.size() > 1)
                    cells.emplace_back(round + 1.0);
                const QStringList& classes = fitted->coding.classes();
                if (!classes.isEmpty())
                    cells.insert(
                        cells.end(),
                        {classes[neural::bestClass(measured)],
                         classes[std::ranges::max_element(answers, {}, &Answer::network) - answers.begin()]});
                for (int output = 0; const Answer& each : answers) {
                    const double value = measured[output++];
                    const double error = each.network - value;
                    const std::array numbers{
                        value,      each.network, error,        100 * error / std::abs(value),
                        each.lower, each.upper,   each.stepwise};
                    for (const double number :
                         classes.isEmpty() ? std::span<const double>(numbers) : std::span(&each.network, 1))
                        cells.push_back(prediction::cellOf(number));
                }
                return cells;
            }};
}

io::OutputTable estimatesTable(const std::shared_ptr<const Fitted>& fitted, const Estimates& estimates) {
    const Coding& coding = fitted->coding;
    QList<Estimate> rows = estimates.rows;
    rows << estimates.forecast.mid(rows.size() - estimates.forecastRow);
    QStringList headings{Tr::tr("Row")};
    QList<bool> isMeasured;
    for (int target = 0; target < coding.targets; ++target) {
        const QString& name = coding.variables[target].name;
        headings << name << (coding.isClassifier() ? QStringList() : predictionHeadings(name));
        isMeasured << !std::ranges::all_of(estimates.measured[target],
                                           [](double value) { return std::isnan(value); });
        if (isMeasured.back())
            headings << Tr::tr("%1, measured").arg(name);
    }
    for (const QString& name : coding.classes())
        headings << QString("P(%1)").arg(name);
    QStringList remarks;
    std::ranges::transform(std::as_const(rows), std::back_inserter(remarks), remarksOn);
    return {headings << Tr::tr("Remarks"), static_cast<int>(rows.size()),
            [classes = coding.classes(), rows, remarks, isMeasured,
             measured = std::make_shared<const Values>(estimates.measured)](int row) {
                const Estimate& estimate = rows[row];
                const auto at = [](const std::vector<double>& values, int index) {
                    return index < std::ssize(values) ? values[index] : NAN;
                };
                const auto valueCell = [&](double value) {
                    return classes.isEmpty() || std::isnan(value) ? prediction::cellOf(value)
                                                                  : classes[static_cast<int>(value)];
                };
                io::OutputRow cells{estimate.label};
                for (int target = 0; target < isMeasured.size(); ++target) {
                    cells.push_back(valueCell(classes.isEmpty() || estimate.values.empty()
                                                  ? at(estimate.values, target)
                                                  : neural::bestClass(estimate.values)));
                    if (classes.isEmpty())
                        cells.insert(cells.end(), {valueCell(at(estimate.lower, target)),
                                                   valueCell(at(estimate.upper, target))});
                    if (isMeasured[target])
                        cells.push_back(valueCell(at((*measured)[target], row)));
                }
                for (int each = 0; each < classes.size(); ++each)
                    cells.push_back(prediction::cellOf(at(estimate.values, each)));
                cells.emplace_back(remarks[row]);
                return cells;
            }};
}

} // namespace report::prediction
