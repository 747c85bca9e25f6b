#include "neural/study/splits.h"

#include "neural/random.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace neural {
namespace {

// A group, or a row that is in none.
struct Unit {
    std::vector<int> rows;
    std::map<int, int> rowsOfClass;
};

int classOf(const Strata& strata, int row) {
    return strata.classes.empty() ? 0 : strata.classes[row];
}

std::vector<int> classSizes(const Strata& strata) {
    std::vector<int> sizes(strata.classes.empty() ? 1 : std::ranges::max(strata.classes) + 1);
    for (int row = 0; row < strata.rows; ++row)
        ++sizes[classOf(strata, row)];
    return sizes;
}

std::vector<Unit> shuffledUnits(const Strata& strata, Random& random) {
    std::vector<int> places(strata.groups.empty() ? strata.rows : std::ranges::max(strata.groups) + 1);
    std::iota(places.begin(), places.end(), 0);
    random.shuffle(places);
    std::vector<Unit> units(places.size());
    for (int row = 0; row < strata.rows; ++row) {
        Unit& unit = units[places[strata.groups.empty() ? row : strata.groups[row]]];
        unit.rows.push_back(row);
        ++unit.rowsOfClass[classOf(strata, row)];
    }
    std::erase_if(units, [](const Unit& unit) { return unit.rows.empty(); });
    return units;
}

} // namespace

Split splitOf(const std::vector<bool>& isTested) {
    Split split;
    for (int row = 0; row < std::ssize(isTested); ++row)
        (isTested[row] ? split.test : split.training).push_back(row);
    return split;
}

Split holdout(const Strata& strata, double fraction, Random& random) {
    const std::vector<Unit> units = shuffledUnits(strata, random);
    const std::vector<int> sizes = classSizes(strata);
    std::vector<int> taken(sizes.size());
    std::vector<bool> isTested(strata.rows);
    const auto take = [&](const Unit& unit) {
        for (const int row : unit.rows) {
            isTested[row] = true;
            ++taken[classOf(strata, row)];
        }
    };
    const auto leavesSome = [&](const Unit& unit) {
        return std::ranges::all_of(unit.rowsOfClass, [&](const auto& each) {
            return taken[each.first] + each.second < sizes[each.first];
        });
    };
    const auto comesCloser = [&](const Unit& unit) {
        double gain = 0;
        for (const auto& [kind, count] : unit.rowsOfClass) {
            const double lacking = std::max(1.0, std::round(fraction * sizes[kind])) - taken[kind];
            gain += (std::abs(lacking) - std::abs(lacking - count)) / sizes[kind];
        }
        return gain > 0;
    };
    for (const Unit& unit : units) {
        if (leavesSome(unit) && comesCloser(unit))
            take(unit);
    }
    // Where every group is larger than the share, a class would go untested.
    for (const Unit& unit : units) {
        const auto isUntested = [&](const auto& each) { return taken[each.first] == 0; };
        if (leavesSome(unit) && std::ranges::any_of(unit.rowsOfClass, isUntested))
            take(unit);
    }
    if (std::ranges::max(taken) == 0)
        take(units.front());
    return splitOf(isTested);
}

std::vector<Split> folds(const Strata& strata, int count, Random& random) {
    std::vector<Unit> units = shuffledUnits(strata, random);
    std::ranges::stable_sort(units, std::greater(), [](const Unit& unit) { return unit.rows.size(); });
    const std::vector<int> sizes = classSizes(strata);
    std::vector<Unit> filled(std::min<std::size_t>(count, units.size()));
    for (const Unit& unit : units) {
        // To the fold that has the least of this unit's classes, and then the fewest rows.
        Unit& fold = *std::ranges::min_element(filled, {}, [&](const Unit& each) {
            double crowding = 0;
            for (const auto& [kind, rows] : unit.rowsOfClass) {
                if (const auto found = each.rowsOfClass.find(kind); found != each.rowsOfClass.end())
                    crowding += 1.0 * rows * found->second / sizes[kind];
            }
            return std::pair(crowding, each.rows.size());
        });
        for (const int row : unit.rows) {
            fold.rows.push_back(row);
            ++fold.rowsOfClass[classOf(strata, row)];
        }
    }
    std::vector<Split> splits;
    for (const Unit& fold : filled) {
        std::vector<bool> isTested(strata.rows);
        for (const int row : fold.rows)
            isTested[row] = true;
        splits.push_back(splitOf(isTested));
    }
    return splits;
}

std::vector<Split> splitsByTime(int rows, int tested, int blocks, int gap) {
    const auto range = [](int first, int end) {
        std::vector<int> indices(std::max(end - first, 0));
        std::iota(indices.begin(), indices.end(), first);
        return indices;
    };
    blocks = std::min(blocks, tested);
    const auto start = [&](std::int64_t block) {
        return rows - tested + static_cast<int>(block * tested / blocks);
    };
    std::vector<Split> splits;
    splits.reserve(blocks);
    for (int block = 0; block < blocks; ++block)
        splits.push_back({range(0, start(block) - gap), range(start(block), start(block + 1))});
    return splits;
}

} // namespace neural
