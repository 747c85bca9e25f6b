#include "neural/fitting/rows.h"

#include "neural/random.h"

#include <algorithm>
#include <numeric>

namespace neural {

std::vector<int> rowOrder(int count, const Task& task, Random& random) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    if (!task.timeOrdered)
        random.shuffle(order);
    return order;
}

Dataset pick(const Dataset& data, std::span<const int> rows) {
    const int count = static_cast<int>(rows.size());
    Dataset picked{{count, data.inputs.columns()}, {count, data.targets.columns()}};
    for (int row = 0; row < count; ++row) {
        std::ranges::copy(data.inputs.row(rows[row]), picked.inputs.row(row).begin());
        std::ranges::copy(data.targets.row(rows[row]), picked.targets.row(row).begin());
        if (!data.slack.empty())
            picked.slack.push_back(data.slack[rows[row]]);
    }
    return picked;
}

Dataset scaledFor(const Model& model, const Dataset& data, bool hinged) {
    Dataset result{scaled(data.inputs, model.inputs), scaled(data.targets, model.targets)};
    if (hinged) {
        // The target moves far out, and slack of the same size reaches back to where it was.
        const double reach = 16 * (model.targets[0].high - model.targets[0].low);
        result.slack.assign(data.size(), reach);
        for (int row = 0; row < data.size(); ++row) {
            for (int column = 0; column < data.targets.columns(); ++column)
                result.targets(row, column) += data.targets(row, column) > 0.5 ? reach : -reach;
        }
    }
    return result;
}

} // namespace neural
