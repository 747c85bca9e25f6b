#include "neural/fitting/fit.h"

#include "neural/parallel.h"
#include "neural/propagation.h"
#include "neural/random.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace neural {

Model fit(const Dataset& data, const Task& task, const Recipe& recipe, int threads,
          const TrainingMonitor& monitor, const Dataset& check) {
    Model model{task, scalingsOf(data.inputs, recipe.low, recipe.high),
                scalingsOf(data.targets, recipe.low, recipe.high)};
    const Dataset learning{scaled(data.inputs, model.inputs), scaled(data.targets, model.targets)};
    const Dataset watched{scaled(check.inputs, model.inputs), scaled(check.targets, model.targets)};
    Shape shape{data.inputs.columns()};
    for (const int units :
         recipe.hidden.empty() ? std::vector{std::clamp(data.size() / 40, 1, 6)} : recipe.hidden)
        shape.layers.push_back(
            {units, recipe.activations.empty()
                        ? Activation::Tansig
                        : recipe.activations[std::min(shape.layers.size(), recipe.activations.size() - 1)]});
    shape.layers.push_back({data.targets.columns(), recipe.output});
    const TrainingOptions options{recipe.algorithm,
                                  recipe.maxEpochs.value_or(recipe.isAutomatic() ? 30 : 1000),
                                  recipe.goalMse.value_or(0), recipe.rate, recipe.momentum};
    const auto began = std::chrono::steady_clock::now();
    model.networks.resize(recipe.networks.value_or(recipe.isAutomatic() ? 3 : 1));
    parallelFor(static_cast<int>(model.networks.size()), threads, [&](int index) {
        Random random(recipe.seed, index);
        model.networks[index] = randomNetwork(shape, random);
        const TrainingSummary summary = train(model.networks[index], learning, watched, options, random,
                                              index == 0 ? monitor : TrainingMonitor{monitor.stop});
        if (index == 0)
            model.summary = summary;
    });
    model.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    model.margins.assign(model.targets.size(), {std::sqrt(model.summary.error.learningMse), 1.645});
    model.sharpness = 4;
    return model;
}

bool Model::isValid() const {
    return !networks.empty() && !inputs.empty() && !targets.empty() && margins.size() == targets.size() &&
           std::ranges::all_of(networks, [&](const Network& network) {
               const Shape& shape = network.shape;
               return !shape.layers.empty() && shape.inputs == std::ssize(inputs) &&
                      shape.outputs() == std::ssize(targets) &&
                      shape.weightCount() == std::ssize(network.weights);
           });
}

Predictions predict(const Model& model, const Matrix& inputs, int /*threads*/) {
    const Matrix rows = scaled(inputs, model.inputs);
    const int outputs = static_cast<int>(model.targets.size());
    Predictions result{{rows.rows(), outputs}};
    if (!model.task.classification)
        result.lower = result.upper = result.values;
    for (const Network& network : model.networks) {
        Propagation propagation(network.shape);
        for (int row = 0; row < rows.rows(); ++row) {
            const auto values = propagation.forward(network.weights, rows.row(row));
            for (int output = 0; output < outputs; ++output)
                result.values(row, output) += values[output] / static_cast<double>(model.networks.size());
        }
    }
    for (int row = 0; row < rows.rows(); ++row) {
        double sum = 0;
        for (int output = 0; output < outputs; ++output) {
            const Scaling& scaling = model.targets[output];
            double& value = result.values(row, output);
            if (model.task.classification) {
                sum += value = std::exp(model.sharpness * scaling.unscale(value));
                if (outputs == 1)
                    sum += std::exp(model.sharpness) / value;
                continue;
            }
            const double margin = model.margins[output].factor * model.margins[output].noise;
            result.lower(row, output) = scaling.unscale(value - margin);
            result.upper(row, output) = scaling.unscale(value + margin);
            value = scaling.unscale(value);
        }
        for (int output = 0; model.task.classification && output < outputs; ++output)
            result.values(row, output) /= sum;
    }
    return result;
}

} // namespace neural
