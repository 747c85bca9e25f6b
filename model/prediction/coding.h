#pragma once

#include "model/prediction/variable.h"

namespace model::prediction {

// How the table's columns become the network's inputs, called features, and its outputs.
struct Coding {
    // One variable, at one lag in a time series.
    struct Source {
        int variable = 0;
        int lag = 0;
        int firstFeature = 0;
    };

    QList<Variable> variables; // the targets, then the inputs
    int targets = 0;
    int lags = 0;
    int horizon = 1;

    bool isClassifier() const { return targets > 0 && variables.front().isCategory(); }
    bool isSeries() const { return lags > 0; }
    const QStringList& classes() const { return variables.front().categories; }

    std::vector<Source> sources() const;
    int featureCount() const;
    // One for each class, or else one for each target at each step ahead, step by step.
    int outputCount() const;
    // Two classes take one output of the network, which is 1 for the second.
    int networkOutputs() const { return isClassifier() && outputCount() == 2 ? 1 : outputCount(); }

    QString nameOf(const Source& source) const;
    QStringList featureNames() const;
    QStringList outputNames() const;

    // NaN, for a missing value, fills all of the source's features.
    void write(const Source& source, double value, std::span<double> features) const;

    bool operator==(const Coding&) const = default;
};

// For each variable, what valuesOf() gives.
using Values = std::vector<std::vector<double>>;

// The features from which to predict a row. In a time series they come from the rows before it.
std::vector<double> featuresAt(const Coding& coding, std::span<const Coding::Source> sources,
                               const Values& values, int row);

} // namespace model::prediction
