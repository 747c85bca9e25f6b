#include "model/prediction/coding.h"

#include <algorithm>
#include <cmath>

namespace model::prediction {

std::vector<Coding::Source> Coding::sources() const {
    std::vector<Source> all;
    int feature = 0;
    for (int variable = isSeries() ? 0 : targets; variable < variables.size(); ++variable) {
        for (int lag = isSeries() ? 1 : 0; lag <= lags; ++lag) {
            all.push_back({variable, lag, feature});
            feature += variables[variable].width();
        }
    }
    return all;
}

int Coding::featureCount() const {
    int count = 0;
    for (int variable = isSeries() ? 0 : targets; variable < variables.size(); ++variable)
        count += variables[variable].width() * std::max(lags, 1);
    return count;
}

int Coding::outputCount() const {
    return isClassifier() ? static_cast<int>(classes().size()) : targets * horizon;
}

QString Coding::nameOf(const Source& source) const {
    const QString& name = variables[source.variable].name;
    return isSeries() ? name + QString(" [t−%1]").arg(source.lag) : name;
}

QStringList Coding::featureNames() const {
    QStringList names;
    for (const Source& source : sources()) {
        const Variable& variable = variables[source.variable];
        for (const QString& category : variable.categories.mid(variable.categories.size() - variable.width()))
            names << nameOf(source) + " = " + category;
        if (!variable.isCategory())
            names << nameOf(source);
    }
    return names;
}

QStringList Coding::outputNames() const {
    if (isClassifier())
        return classes();
    QStringList names;
    for (int output = 0; output < outputCount(); ++output) {
        const QString step = output < targets ? " [t]" : QString(" [t+%1]").arg(output / targets);
        names << variables[output % targets].name + (horizon > 1 ? step : QString());
    }
    return names;
}

void Coding::write(const Source& source, double value, std::span<double> features) const {
    const int width = variables[source.variable].width();
    for (int index = 0; index < width; ++index)
        features[source.firstFeature + index] =
            width == 1 || std::isnan(value) ? value : (value == index ? 1 : 0);
}

std::vector<double> featuresAt(const Coding& coding, std::span<const Coding::Source> sources,
                               const Values& values, int row) {
    std::vector<double> features(sources.back().firstFeature +
                                 coding.variables[sources.back().variable].width());
    for (const Coding::Source& source : sources)
        coding.write(source, values[source.variable][row - source.lag], features);
    return features;
}

} // namespace model::prediction
