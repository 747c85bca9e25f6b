#include "model/grading/history.h"

#include <algorithm>

namespace model {

SharedLevels sharedLevels(const Results& results, fuzzy::Grader& grader,
                          std::span<const ObjectResult* const> rows) {
    SharedLevels shared{.indicators = results.scheme.system.size()};
    if (std::ranges::all_of(rows,
                            [](const ObjectResult* row) { return row->verdict && row->missing == 0; })) {
        for (const ObjectResult* row : rows)
            shared.levels.push_back(row->verdict->level);
        return shared;
    }

    std::vector<fuzzy::Readings> all;
    all.reserve(rows.size());
    for (const ObjectResult* row : rows)
        all.push_back(results.readings(*row));
    for (int index = 0; index < results.scheme.system.size(); ++index) {
        if (std::ranges::all_of(all, [&](const fuzzy::Readings& each) { return each[index].has_value(); }))
            continue;
        --shared.indicators;
        for (fuzzy::Readings& readings : all)
            readings[index].reset();
    }
    for (const fuzzy::Readings& readings : all) {
        if (const std::optional<fuzzy::Verdict> verdict = grader.grade(readings))
            shared.levels.push_back(verdict->level);
    }
    return shared;
}

std::optional<double> History::improvement(const fuzzy::Scale& scale) const {
    std::vector known = levels;
    std::erase(known, std::nullopt);
    return known.size() > 1 ? std::optional(scale.fromBest(*known.front()) - scale.fromBest(*known.back()))
                            : std::nullopt;
}

std::vector<History> historiesOf(const Results& results, const std::optional<QString>& only) {
    const std::size_t count = results.periods.names.size();
    std::vector<History> histories;
    QHash<QString, std::size_t> known;
    for (const int index : results.ranking) {
        const ObjectResult& result = results.objects[index];
        const QString& name = results.study.objects[result.object];
        if (only && name != *only)
            continue;
        if (!known.contains(name)) {
            known[name] = histories.size();
            histories.push_back(
                {name, std::vector<const ObjectResult*>(count), std::vector<std::optional<double>>(count)});
        }
        histories[known[name]].rows[results.period(result)] = result.verdict ? &result : nullptr;
    }

    const QList<int> measured = measuredPeriods(results.periods);
    fuzzy::Grader grader = results.grader();
    for (History& history : histories) {
        std::vector<const ObjectResult*> rows;
        for (const int period : measured)
            rows.push_back(history.rows[period]);
        std::erase(rows, nullptr);
        const SharedLevels shared = sharedLevels(results, grader, rows);
        history.indicators = shared.indicators;
        for (const auto& [row, level] : std::views::zip(rows, shared.levels))
            history.levels[results.period(*row)] = level;
    }
    return histories;
}

QList<int> measuredPeriods(const Periods& periods) {
    QList<int> measured;
    for (int period = 0; period < periods.names.size(); ++period) {
        if (!isPlanned(periods.names[period]))
            measured << period;
    }
    return measured;
}

} // namespace model
