#include "model/prediction/target_copies.h"

#include "model/tr.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace model::prediction {
namespace {

// An input and a target in one row.
using Pairs = std::vector<std::pair<double, double>>;

// Sorted. A long table is sampled, and a pair that a group of rows repeats counts once.
Pairs pairsOf(const std::vector<double>& input, const std::vector<double>& target, const Data& data,
              std::size_t mostRows) {
    const std::vector<int>& rows = data.examples.rows;
    const std::vector<int>& groups = data.strata.groups;
    std::set<std::tuple<double, double, std::size_t>> distinct;
    for (std::size_t index = 0; index < rows.size(); index += 1 + rows.size() / mostRows) {
        if (!std::isnan(input[rows[index]]))
            distinct.emplace(input[rows[index]], target[rows[index]], groups.empty() ? index : groups[index]);
    }
    Pairs pairs;
    for (const auto& [x, y, group] : distinct)
        pairs.emplace_back(x, y);
    return pairs;
}

// But for rounding.
bool areProportional(const Pairs& pairs) {
    constexpr double leastR2 = 0.9995;
    const auto count = static_cast<double>(pairs.size());
    double meanX = 0, meanY = 0;
    for (const auto& [x, y] : pairs) {
        meanX += (x - pairs[0].first) / count;
        meanY += (y - pairs[0].second) / count;
    }
    double xx = 0, yy = 0, xy = 0;
    for (const auto& [x, y] : pairs) {
        const double dx = x - pairs[0].first - meanX, dy = y - pairs[0].second - meanY;
        xx += dx * dx;
        yy += dy * dy;
        xy += dx * dy;
    }
    return xy / xx * xy / yy > leastR2;
}

// As a logarithm or a rank of the target does. Rounding makes ties, which tell nothing either way.
bool haveOneOrder(const Pairs& pairs) {
    constexpr int fewestSteps = 20;
    int rises = 0, falls = 0;
    for (std::size_t first = 0, next = 0, before = 0; first < pairs.size();
         before = std::exchange(first, next)) {
        while (next < pairs.size() && pairs[next].first == pairs[first].first)
            ++next;
        if (first == 0)
            continue;
        rises += pairs[next - 1].second > pairs[before].second ? 1 : 0;
        falls += pairs[first].second < pairs[first - 1].second ? 1 : 0;
    }
    return std::min(rises, falls) == 0 && std::max(rises, falls) >= fewestSteps;
}

// Each value of one goes with one value of the other, but for a few slips.
bool areCodes(const Pairs& pairs) {
    constexpr double mostSlips = 0.02;
    std::map<std::pair<double, double>, int> counts;
    for (const auto& pair : pairs)
        ++counts[pair];
    std::map<double, int> ofInput, ofTarget; // the rows with each value's commonest partner
    for (const auto& [pair, count] : counts) {
        ofInput[pair.first] = std::max(ofInput[pair.first], count);
        ofTarget[pair.second] = std::max(ofTarget[pair.second], count);
    }
    if (ofInput.size() < 2 || ofInput.size() != ofTarget.size() || 3 * ofTarget.size() > pairs.size())
        return false;
    int matched = 0, commonest = 0;
    for (const auto& [pair, count] : counts) {
        matched += count == ofInput[pair.first] && count == ofTarget[pair.second] ? count : 0;
        commonest = std::max(commonest, count);
    }
    // Two columns that are nearly constant agree by that alone.
    return std::ssize(pairs) - matched <= static_cast<int>(2 * mostSlips * (matched - commonest)) &&
           matched > commonest;
}

} // namespace

void findTargetCopies(const Values& values, const QList<int>& columns, Data& data) {
    constexpr std::size_t fewestRows = 6;
    const QList<Variable>& variables = data.coding.variables;
    // Fewer rows for each of very many pairs of columns.
    const auto mostRows =
        std::clamp<std::size_t>(2'000'000 / variables.size() / data.coding.targets, 60, 2000);
    for (int input = data.coding.targets; input < variables.size(); ++input) {
        for (int target = 0; target < data.coding.targets; ++target) {
            const Pairs pairs = pairsOf(values[input], values[target], data, mostRows);
            const bool areNumbers = !variables[input].isCategory() && !variables[target].isCategory();
            if (pairs.size() < fewestRows ||
                !(areCodes(pairs) || (areNumbers && (areProportional(pairs) || haveOneOrder(pairs)))))
                continue;
            data.warnings << dataProblem(Tr::tr("This input looks like a copy of the target “%1”. If so, the "
                                                "test overstates the accuracy: leave the column out.")
                                             .arg(variables[target].name),
                                         columns[input]);
            break;
        }
    }
}

} // namespace model::prediction
