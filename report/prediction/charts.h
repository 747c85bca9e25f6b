#pragma once

#include "report/figure/figure.h"
#include "report/prediction/phrases.h"

// What each chart of a prediction study shows.
namespace report::prediction {

// Which of several a chart is about.
struct Subject {
    int output = 0;
    int source = 0;
};

struct ChartKind {
    const char* key = "";
    QString name;
    Figure (*make)(const Fitted&, Subject) = nullptr;
    bool byOutput = false;
    bool bySource = false;
};

// Those that suit the study, with the most telling first.
QList<ChartKind> chartsOf(const Fitted& fitted);
// The most important first.
std::vector<int> rankedSources(const Fitted& fitted);

Figure fitChart(const Fitted& fitted, Subject subject);
// Row by row, which for a time series is its forecasts over the test period.
Figure sequenceChart(const Fitted& fitted, Subject subject);
Figure residualChart(const Fitted& fitted, Subject subject);
Figure confusionChart(const Fitted& fitted, Subject subject);
Figure accuracyChart(const Fitted& fitted, Subject subject);
Figure rocChart(const Fitted& fitted, Subject subject);

// The last measured values of a time series, and what follows. The forecast must not be empty.
Figure forecastChart(const Fitted& fitted, const Estimates& estimates, int target);

struct ComparisonChartKind {
    const char* key = "";
    QString name;
    Figure (*make)(const Comparison&) = nullptr;
};

QList<ComparisonChartKind> chartsOf(const Comparison& comparison);

} // namespace report::prediction
