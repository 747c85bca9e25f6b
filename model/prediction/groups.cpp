#include "model/prediction/groups.h"

#include "model/text/typed.h"
#include "model/tr.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace model::prediction {
namespace {

// Disjoint sets of examples, each known by its first.
class Partition {
public:
    explicit Partition(int count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    int find(int example) {
        while (parents_[example] != example)
            example = parents_[example] = parents_[parents_[example]];
        return example;
    }

    // Returns whether they were apart.
    bool join(int one, int other) {
        const auto [first, second] = std::minmax({find(one), find(other)});
        parents_[second] = first;
        return first != second;
    }

private:
    std::vector<int> parents_;
};

// The examples that agree in some variables.
struct Agreement {
    std::vector<std::vector<int>> sets; // of two or more
    int distinct = 0;
    int commonFactor = 0; // of how often each distinct row occurs
};

// Missing values agree with each other.
double comparable(double value) {
    return std::isnan(value) ? HUGE_VAL : value;
}

Agreement agreementIn(std::span<const std::vector<double>> variables, const std::vector<int>& rows) {
    const auto isBefore = [&](int one, int other) {
        for (const std::vector<double>& values : variables) {
            if (const double first = comparable(values[rows[one]]), second = comparable(values[rows[other]]);
                first != second)
                return first < second;
        }
        return false;
    };
    std::vector<int> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, isBefore);
    Agreement agreement;
    for (auto first = order.begin(); first != order.end(); ++agreement.distinct) {
        const auto end = std::find_if(first, order.end(), [&](int other) { return isBefore(*first, other); });
        agreement.commonFactor = std::gcd(agreement.commonFactor, static_cast<int>(end - first));
        if (end - first > 1)
            agreement.sets.emplace_back(first, end);
        first = end;
    }
    return agreement;
}

// Where the columns have few values, different samples come out alike, and so will new ones. Those are no
// repeats. A set is one if independent columns would give it under a tenth of its rows. With `onlyOthers`, a
// value that no other row has is proof enough.
void removeCoincidences(std::vector<std::vector<int>>& sets, std::span<const std::vector<double>> variables,
                        const std::vector<int>& rows, bool onlyOthers) {
    constexpr double mostByChance = 0.1;
    if (sets.empty())
        return;
    const auto count = static_cast<double>(rows.size());
    std::vector<double> expected(sets.size(), count);
    for (const std::vector<double>& values : variables) {
        QHash<double, int> counts;
        for (const int row : rows)
            ++counts[comparable(values[row])];
        for (std::size_t set = 0; set < sets.size(); ++set) {
            const double own = onlyOthers ? static_cast<double>(sets[set].size()) : 0;
            expected[set] *=
                (counts[comparable(values[rows[sets[set][0]]])] - own) / std::max(count - own, 1.0);
        }
    }
    for (std::size_t set = 0; set < sets.size(); ++set) {
        if (expected[set] >= mostByChance * static_cast<double>(sets[set].size()))
            sets[set].clear();
    }
}

// Whole rows that were entered twice, and specimens that share all their inputs. Returns how many.
int joinRepeats(const Values& values, const Data& data, Partition& partition) {
    constexpr int manyDistinct = 10;
    const std::vector<int>& rows = data.examples.rows;
    const auto inputs = std::span(values).subspan(data.coding.targets);
    Agreement ofInputs = agreementIn(inputs, rows);
    if (ofInputs.sets.empty())
        return 0;
    removeCoincidences(ofInputs.sets, inputs, rows, false);
    Agreement ofRows = agreementIn(values, rows);
    const bool isMultiplied = ofRows.commonFactor > 1 && ofRows.distinct >= manyDistinct;
    if (!isMultiplied)
        removeCoincidences(ofRows.sets, values, rows, true);

    Partition repeats(data.examples.size());
    int count = 0;
    for (const Agreement* agreement : {&ofInputs, &ofRows}) {
        for (const std::vector<int>& set : agreement->sets) {
            for (const int example : set) {
                count += repeats.join(set[0], example) ? 1 : 0;
                partition.join(set[0], example);
            }
        }
    }
    return count;
}

void joinNamed(const Column& column, Data& data, Partition& partition) {
    const QStringList keys = groupKeys(column);
    QHash<QString, int> firsts;
    int ungrouped = -1; // the first such row
    for (int example = 0; example < data.examples.size(); ++example) {
        const int row = data.examples.rows[example];
        if (!keys[row].isEmpty())
            partition.join(example, *firsts.insert(keys[row], firsts.value(keys[row], example)));
        else if (ungrouped < 0)
            ungrouped = row;
    }
    if (ungrouped >= 0)
        data.notices << Tr::tr("Row %1 has no “%2”. Each such row counts as a group of its own, which may "
                               "make the test optimistic.")
                            .arg(QString::number(ungrouped + 1), column.name);
    else if (std::ranges::any_of(column.cells.all(), &Cell::isBlank) && !keys.contains(QString()))
        data.notices << Tr::tr("A row without a “%1” belongs to the one above it.").arg(column.name);
}

void noteClassesInOneGroup(Data& data) {
    std::vector<QSet<int>> groupsOfClass(data.coding.classes().size());
    for (int example = 0; const int each : data.strata.classes)
        groupsOfClass[each] << data.strata.groups[example++];
    for (int each = 0; each < std::ssize(groupsOfClass); ++each) {
        if (groupsOfClass[each].size() == 1)
            data.notices << Tr::tr(
                                "All rows of “%1” are in one group, so no test can show whether that class "
                                "is recognised.")
                                .arg(data.coding.classes()[each]);
    }
}

} // namespace

QStringList groupKeys(const Column& column) {
    QStringList keys;
    std::ranges::transform(column.cells.texts(), std::back_inserter(keys),
                           [](const QString& cell) { return nameKey(cell); });
    QStringList names = keys;
    const qsizetype blanks = names.removeAll(QString());
    // A few blanks among names that never repeat are just unknown.
    const bool namesOnlyFirsts = 2 * blanks >= names.size() && !keys.value(0).isEmpty() && names.size() > 1 &&
                                 names.removeDuplicates() == 0;
    for (qsizetype row = 1; namesOnlyFirsts && row < keys.size(); ++row) {
        if (keys[row].isEmpty())
            keys[row] = keys[row - 1];
    }
    return keys;
}

void findGroups(const PredictionStudy& study, const Values& values, Data& data) {
    Partition partition(data.examples.size());
    const QList<int> named = columnsWith(study.columns, Role::Group);
    for (const int column : named)
        joinNamed(study.columns[column], data, partition);
    data.repeatedRows = joinRepeats(values, data, partition);
    if (named.isEmpty() && data.repeatedRows == 0)
        return;
    for (int example = 0; example < data.examples.size(); ++example)
        data.strata.groups.push_back(partition.find(example));
    noteClassesInOneGroup(data);
}

int groupCount(const neural::Strata& strata) {
    return strata.groups.empty()
               ? strata.rows
               : static_cast<int>(QSet<int>(strata.groups.begin(), strata.groups.end()).size());
}

} // namespace model::prediction
