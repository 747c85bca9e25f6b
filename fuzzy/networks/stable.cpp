#include "fuzzy/networks/stable.h"

#include "neural/random.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace fuzzy::stable {
namespace {

constexpr int diagonalStepsPerGrade = 64;

// Levels for an object that is good here and poor there. Samples vary in range and skew, and half of
// them take only their two extremes, so that corners and lone outliers are covered too.
void drawMixedLevels(const Scale& scale, neural::Random& random, std::span<double> levels) {
    const auto end = [&](double outer, double inner) {
        return std::lerp(outer, inner, std::pow(random.uniform(), 3));
    };
    const double low = end(0.5, scale.grades + 0.5);
    const double high = end(scale.grades + 0.5, 0.5);
    const double shareHigh = random.uniform();
    const bool extremesOnly = random.uniform() < 0.5;
    for (double& level : levels) {
        const double inward = extremesOnly ? 0 : random.uniform(0, 0.5);
        level = std::lerp(low, high, random.uniform() < shareHigh ? 1 - inward : inward);
    }
}

// From 0 at the best end to 1 at the worst.
double worthOf(double level, const Scale& scale, std::span<const double> spans) {
    const double place = scale.fromBest(level) - 0.5;
    double worth = spans.empty() ? place / scale.grades : 0;
    for (int grade = 0; const double span : spans)
        worth += span * std::clamp(place - grade++, 0.0, 1.0);
    return worth;
}

void taughtLayer(const System& system, const Teaching& teaching, std::span<const double> levels,
                 std::vector<double>& nodes) {
    const double sign = system.scale.best == BestEnd::First ? 1 : -1;
    std::vector<std::pair<double, double>> groups(system.size()); // the sum of each, and its weight
    double worst = 0;
    double best = 1;
    for (int index = 0; index < system.size(); ++index) {
        const double weight = system.indicators[index].weight;
        if (weight == 0)
            continue;
        const double worth = worthOf(levels[index], system.scale, teaching.spans);
        nodes.push_back(sign * (2 * worth - 1));
        auto& [sum, total] = groups[teaching.criteria.empty() ? index : teaching.criteria[index]];
        sum += weight * worth;
        total += weight;
    }
    for (int group = 0; group < system.size(); ++group) {
        if (const auto [sum, total] = groups[group]; total > 0) {
            worst = std::max(worst, sum / total * (teaching.drags.empty() ? 1 : teaching.drags[group]));
            best = std::min(best, sum / total);
        }
    }
    nodes.insert(nodes.end(),
                 {sign * (2 * (sign > 0 ? best : worst) - 1), sign * (2 * (sign > 0 ? worst : best) - 1)});
}

double taughtTarget(const System& system, const Teaching& teaching, std::span<const double> nodes) {
    auto node = nodes.begin();
    double target = 0;
    for (const auto& [indicator, share] : std::views::zip(system.indicators, teaching.shares))
        target += indicator.weight > 0 ? share * *node++ : 0;
    const bool isBestLeast = system.scale.best == BestEnd::First;
    return target + teaching.best * node[isBestLeast ? 0 : 1] + teaching.worst * node[isBestLeast ? 1 : 0];
}

} // namespace

double scaled(double level, const Scale& scale) {
    return 2 * (level - 0.5) / scale.grades - 1;
}

void fuzzyLayer(const System& system, const Teaching& teaching, std::span<const double> levels,
                std::vector<double>& nodes) {
    nodes.clear();
    if (!teaching.isEmpty()) {
        taughtLayer(system, teaching, levels, nodes);
        return;
    }
    for (int index = 0; index < system.size(); ++index) {
        if (system.indicators[index].weight > 0)
            nodes.push_back(scaled(levels[index], system.scale));
    }
    const auto [least, greatest] = std::ranges::minmax(nodes);
    nodes.insert(nodes.end(), {least, greatest});
}

neural::Shape shape(const System& system, int hidden) {
    const auto weighted =
        std::ranges::count_if(system.indicators, [](auto& each) { return each.weight > 0; });
    return {static_cast<int>(weighted) + 2,
            {{hidden, neural::Activation::Tansig}, {1, neural::Activation::Purelin}}};
}

TrainingSet trainingSet(const System& system, const Teaching& teaching, const Samples& samples, int mixed,
                        neural::Random& random) {
    TrainingSet result;
    std::vector<double> levels(system.size());
    std::vector<double> inputs;
    const auto add = [&](bool isCheck) {
        double mean = 0;
        for (int index = 0; index < system.size(); ++index)
            mean += system.indicators[index].weight * levels[index];
        fuzzyLayer(system, teaching, levels, inputs);
        result.add(inputs,
                   teaching.isEmpty() ? scaled(mean, system.scale) : taughtTarget(system, teaching, inputs),
                   isCheck);
    };
    for (int sample = 0; sample < std::ssize(samples.levels); ++sample) {
        std::ranges::fill(levels, samples.levels[sample]);
        add(samples.isCheck[sample]);
    }
    for (int sample = 0; sample < mixed; ++sample) {
        drawMixedLevels(system.scale, random, levels);
        add(sample % 5 == 0);
    }
    return result;
}

neural::Network start(const neural::Shape& shape, double reach, neural::Random& random) {
    const int units = shape.layers.front().units;
    neural::Network network{shape};
    for (int unit = 0; unit < units; ++unit) {
        for (int input = 0; input < shape.inputs; ++input)
            network.weights.push_back(random.uniform(0, 2 * reach / shape.inputs));
        network.weights.push_back(random.uniform(-reach, reach));
    }
    for (int unit = 0; unit < units; ++unit)
        network.weights.push_back(random.uniform(0.5, 1.5) / (reach * units));
    network.weights.push_back(0);
    return network;
}

Predictor::Predictor(const System& system, std::span<const TrainedNetwork> ensemble)
    : system_(system), ensemble_(ensemble), propagation_(ensemble.front().network.shape) {
    neural::Matrix nodes(system.scale.grades * diagonalStepsPerGrade + 1,
                         ensemble.front().network.shape.inputs);
    for (int step = 0; step < nodes.rows(); ++step) {
        const double worth =
            worthOf(0.5 + static_cast<double>(step) / diagonalStepsPerGrade, system.scale, teaching().spans);
        std::ranges::fill(nodes.row(step),
                          system.scale.best == BestEnd::First ? 2 * worth - 1 : 1 - 2 * worth);
    }
    diagonal_ = meanOutputs(nodes);
}

std::vector<double> Predictor::meanOutputs(const neural::Matrix& nodes) {
    std::vector<double> means(nodes.rows());
    for (const TrainedNetwork& trained : ensemble_)
        std::ranges::transform(means, propagation_.forward(trained.network.weights, nodes), means.begin(),
                               std::plus());
    for (double& mean : means)
        mean /= static_cast<double>(ensemble_.size());
    return means;
}

double Predictor::level(std::span<const double> levels) {
    std::vector<double> row;
    fuzzyLayer(system_, teaching(), levels, row);
    neural::Matrix nodes;
    nodes.appendRow(row);
    return levelsOfNodes(nodes).front();
}

// The level at which the standards themselves give the same output.
std::vector<double> Predictor::levelsOfNodes(const neural::Matrix& nodes) {
    std::vector<double> levels = meanOutputs(nodes);
    for (double& output : levels) {
        const auto above = std::upper_bound(diagonal_.begin() + 1, diagonal_.end() - 1, output);
        const double below = *(above - 1);
        const double part = *above > below ? (output - below) / (*above - below) : 0;
        output = 0.5 + (static_cast<double>(above - 1 - diagonal_.begin()) + part) / diagonalStepsPerGrade;
    }
    return levels;
}

} // namespace fuzzy::stable
