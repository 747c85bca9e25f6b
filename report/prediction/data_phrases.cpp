#include "report/prediction/phrases.h"

#include "io/files.h"
#include "model/tr.h"

#include <algorithm>
#include <cmath>

namespace report::prediction {
namespace {

QString someOf(const QStringList& items) {
    constexpr int most = 12;
    return Tr::list(items.size() > most ? items.first(most) << "…" : items);
}

QString describeTask(const Data& data) {
    const Coding& coding = data.coding;
    QStringList targets;
    for (const Variable& variable : coding.variables.first(coding.targets))
        targets << variable.name;
    const auto inputs = static_cast<int>(coding.variables.size()) - coding.targets;
    const QString rows = Tr::tr("%Ln row(s) can be used.", nullptr, data.examples.size());
    if (coding.isClassifier())
        return Tr::tr("Classification: %1 (%2) from %n input(s).", nullptr, inputs)
                   .arg(targets.front(), someOf(coding.classes())) +
               u' ' + rows;
    if (coding.isSeries())
        return Tr::tr("Time series: %1, %n step(s) ahead, from the %2 rows before.", nullptr, coding.horizon)
                   .arg(someOf(targets), QString::number(coding.lags)) +
               u' ' + rows;
    return Tr::tr("Regression: %1 from %n input(s).", nullptr, inputs).arg(someOf(targets)) + u' ' + rows;
}

// A score on these would flatter the network.
bool areTheLearntRows(const Fitted& fitted, const std::vector<double>& measured) {
    const Examples& examples = fitted.examples;
    for (int example = 0; example < examples.size(); ++example) {
        const std::span<const double> outputs = examples.measured.row(example);
        const int row = examples.rows[example];
        if (row >= std::ssize(measured) ||
            measured[row] != (fitted.coding.isClassifier() ? neural::bestClass(outputs) : outputs[0]))
            return false;
    }
    return true;
}

QString againstMeasured(const Fitted& fitted, const Estimates& estimates, int target) {
    std::vector<double> measured;
    std::vector<double> predicted;
    int right = 0;
    for (int row = 0; const Estimate& estimate : estimates.rows) {
        const double value = estimates.measured[target][row++];
        if (estimate.values.empty() || std::isnan(value))
            continue;
        measured.push_back(value);
        predicted.push_back(estimate.values[target]);
        right += neural::bestClass(estimate.values) == value ? 1 : 0;
    }
    const auto count = static_cast<int>(measured.size());
    const QString& name = fitted.coding.variables[target].name;
    if (count == 0)
        return {};
    if (fitted.coding.isClassifier())
        return Tr::tr("Of the %Ln row(s) whose class is given, %1 are classified correctly.", nullptr, count)
            .arg(percent(1.0 * right / count));
    const neural::Errors errors = neural::errorsOf(measured, predicted);
    return Tr::tr("On the %Ln row(s) where %1 is given, the RMSE is %2 and R² is %3.", nullptr, count)
        .arg(name, brief(errors.rmse), brief(errors.r2));
}

} // namespace

QString describe(const Columns& columns, const model::Place& place) {
    if (place.indicator < 0)
        return {};
    const QString name = columns.value(place.indicator).name;
    const QString column = name.isEmpty() ? Tr::tr("Column %1").arg(place.indicator + 1) : name;
    return place.object < 0 ? column : Tr::list({Tr::tr("Row %1").arg(place.object + 1), column});
}

QString describe(const Columns& columns, const model::Problem& problem) {
    return problem.place.indicator < 0 ? problem.message
                                       : io::located(describe(columns, problem.place), problem.message);
}

QStringList describeData(const Columns& columns, const Data& data) {
    QStringList lines{describeTask(data)};
    QStringList categories;
    for (const Variable& variable : data.coding.variables.mid(data.coding.targets)) {
        if (variable.isCategory())
            categories << Tr::tr("%1 (%2)").arg(variable.name, someOf(variable.categories));
    }
    if (!categories.isEmpty())
        lines << Tr::tr("Read as categories: %1.").arg(someOf(categories));
    QStringList unused;
    for (const Column& column : columns) {
        if (column.role == Role::Group)
            lines << Tr::tr("Rows with the same “%1” stay on one side of every split.").arg(column.name);
        else if (column.role == Role::Label && !column.name.isEmpty())
            lines << Tr::tr("“%1” names the rows, and is no input.").arg(column.name);
        else if (column.role != Role::Input && column.role != Role::Target && !column.name.isEmpty())
            unused << column.name;
    }
    if (!unused.isEmpty())
        lines << Tr::tr("Not used as inputs: %1.").arg(someOf(unused));
    if (data.repeatedRows > 0)
        lines << Tr::tr("%Ln row(s) repeat the inputs of an earlier one, and no split parts them from it.",
                        nullptr, data.repeatedRows);
    if (!data.gaps.isEmpty())
        lines << describeGaps(data.gaps);
    return lines + data.notices;
}

QString describeGaps(const QList<Gap>& gaps) {
    QStringList sentences;
    for (const bool isFilled : {false, true}) {
        QStringList labels;
        for (const Gap& gap : gaps) {
            if (gap.isFilled == isFilled)
                labels << gap.label;
        }
        const auto count = static_cast<int>(labels.size());
        if (count > 0)
            sentences << (isFilled ? Tr::tr("%Ln row(s) with missing inputs filled by the training mean: %1.",
                                            nullptr, count)
                                   : Tr::tr("%Ln row(s) left out for missing values: %1.", nullptr, count))
                             .arg(someOf(labels));
    }
    return sentences.join(u' ');
}

QString remarksOn(const Estimate& estimate) {
    QStringList remarks;
    if (!estimate.missing.isEmpty())
        remarks << (estimate.values.empty() ? Tr::tr("No value for: %1.") : Tr::tr("Filled in: %1."))
                       .arg(someOf(estimate.missing));
    else if (estimate.values.empty())
        remarks << Tr::tr("Too few rows come before it.");
    if (!estimate.outside.isEmpty() && !estimate.values.empty())
        remarks << Tr::tr("Outside the training range: %1.").arg(someOf(estimate.outside));
    if (estimate.stepsAhead > 1)
        remarks << Tr::tr("%n step(s) ahead.", nullptr, estimate.stepsAhead);
    return remarks.join(u' ');
}

QStringList describe(const Fitted& fitted, const Estimates& estimates) {
    const auto count = [&](const auto& test) {
        return static_cast<int>(std::ranges::count_if(estimates.rows, test));
    };
    QStringList lines;
    if (const int lacking =
            count([](const Estimate& each) { return each.values.empty() && !each.missing.isEmpty(); }))
        lines << Tr::tr("%Ln row(s) without a prediction, because an input is missing.", nullptr, lacking);
    if (const int outside =
            count([](const Estimate& each) { return !each.values.empty() && !each.outside.isEmpty(); }))
        lines << Tr::tr(
            "%Ln row(s) with an input outside the training range, where the network is unreliable.", nullptr,
            outside);
    if (fitted.coding.isSeries() && estimates.forecast.isEmpty())
        lines << Tr::tr("A forecast needs %n complete row(s) in succession.", nullptr, fitted.coding.lags);
    const bool areNew = !areTheLearntRows(fitted, estimates.measured.front());
    for (int target = 0; areNew && target < fitted.coding.targets; ++target)
        lines << againstMeasured(fitted, estimates, target);
    lines.removeAll(QString());
    return lines;
}

} // namespace report::prediction
