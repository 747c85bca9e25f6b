#include "model/prediction/predictor.h"

#include "model/prediction/column_order.h"
#include "neural/study/statistics.h"

#include <algorithm>
#include <cmath>

namespace model::prediction {
namespace {

// Those that differ between the classes or, if none does, the one that differs most.
std::vector<int> significantFeatures(const neural::Matrix& features, std::span<const int> classes,
                                     int classCount) {
    std::vector<int> kept;
    std::vector<double> p;
    for (int feature = 0; feature < features.columns(); ++feature) {
        if (p.emplace_back(neural::compareClasses(columnOf(features, feature), classes, classCount).p) <
            significance)
            kept.push_back(feature);
    }
    return kept.empty() ? std::vector{static_cast<int>(std::ranges::min_element(p) - p.begin())} : kept;
}

neural::Matrix targetsOf(const Data& data, std::span<const int> examples) {
    neural::Matrix targets;
    for (const int example : examples)
        targets.appendRow(data.examples.measured.row(example).last(data.coding.networkOutputs()));
    return targets;
}

} // namespace

neural::Matrix Predictor::prepared(const neural::Matrix& features) const {
    neural::Matrix inputs(features.rows(), static_cast<int>(kept.size()));
    for (int row = 0; row < inputs.rows(); ++row) {
        std::ranges::transform(kept, inputs.row(row).begin(), [&](int feature) {
            return std::isnan(features(row, feature)) ? means[feature] : features(row, feature);
        });
    }
    return inputs;
}

neural::Predictions Predictor::predict(const neural::Matrix& features, int threads) const {
    neural::Predictions predictions = neural::predict(model, prepared(features), threads);
    if (!model.task.classification || predictions.values.columns() > 1)
        return predictions;
    neural::Matrix both;
    for (const double second : columnOf(predictions.values, 0))
        both.appendRow(std::array{1 - second, second});
    return {both};
}

Predictor learn(const Data& data, const Lesson& lesson, int threads, const neural::TrainingMonitor& monitor) {
    const Coding& coding = data.coding;
    const neural::Matrix features = rowsOf(data.features, lesson.training);
    Predictor predictor;
    for (int feature = 0; feature < features.columns(); ++feature) {
        const neural::Spread spread = neural::spreadOf(columnOf(features, feature));
        predictor.means.push_back(spread.count > 0 ? spread.mean : 0);
        predictor.kept.push_back(feature);
    }
    if (lesson.selection == Selection::TTest)
        predictor.kept = significantFeatures(features, neural::itemsAt(data.strata.classes, lesson.training),
                                             coding.outputCount());
    predictor.model = fitBlindToOrder(
        {predictor.prepared(features), targetsOf(data, lesson.training)},
        {coding.isClassifier(), coding.isSeries()}, lesson.recipe, threads, monitor,
        {predictor.prepared(rowsOf(data.features, lesson.watched)), targetsOf(data, lesson.watched)});
    return predictor;
}

} // namespace model::prediction
