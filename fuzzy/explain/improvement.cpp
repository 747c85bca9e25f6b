#include "fuzzy/explain/improvement.h"

#include "fuzzy/explain/ladder.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fuzzy {
namespace {

// The least number in low…high that passes a test which `high` is known to pass.
int leastPassing(int low, int high, const auto& passes) {
    while (low < high) {
        const int middle = (low + high) / 2;
        if (passes(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return high;
}

// An object whose indicators climb their ladders. Rung 0 is the present reading.
class Climber {
public:
    Climber(Grader& grader, const Readings& readings, int grade)
        : grader_(grader), scale_(grader.system().scale), readings_(readings), grade_(grade),
          rungs_(readings.size()) {
        for (int index = 0; const Indicator& indicator : grader.system().indicators) {
            const std::optional<Reading>& reading = readings[index++];
            std::vector<Reading>& ladder = ladders_.emplace_back();
            if (reading) {
                ladder = ladderFrom(indicator.standard, scale_, *reading);
                ladder.insert(ladder.begin(), *reading);
            }
        }
    }

    // Raises the weakest of these indicators, and no others, as far as is needed.
    std::optional<Improvement> raise(std::span<const int> indicators) {
        if (!suffices(indicators))
            return std::nullopt;
        const auto sufficesAt = [&](int step) {
            return suffices(indicators, scale_.grades + 0.5 - static_cast<double>(step) / floorsPerGrade);
        };
        sufficesAt(leastPassing(0, scale_.grades * floorsPerGrade, sufficesAt));
        std::for_each(indicators.rbegin(), indicators.rend(), [this](int indicator) { stepBack(indicator); });
        return improvement();
    }

    // With each of them at its first rung that is better than a level counted from the best end.
    bool suffices(std::span<const int> indicators, double floor = 0.5) {
        for (int indicator = 0; indicator < std::ssize(ladders_); ++indicator)
            place(indicator, 0);
        for (const int indicator : indicators) {
            const std::vector<Reading>& ladder = ladders_[indicator];
            place(indicator, leastPassing(0, static_cast<int>(ladder.size()) - 1, [&](int rung) {
                      return scale_.fromBest(ladder[rung].level) < floor;
                  }));
        }
        return isBetter();
    }

private:
    static constexpr int floorsPerGrade = 128;

    bool isBetter() { return scale_.isBetter(grader_.grade(readings_)->grade, grade_); }

    void place(int indicator, int rung) {
        if (std::exchange(rungs_[indicator], rung) != rung)
            readings_[indicator] = ladders_[indicator][rung];
    }

    void stepBack(int indicator) {
        place(indicator, leastPassing(0, rungs_[indicator], [&](int rung) {
                  place(indicator, rung);
                  return isBetter();
              }));
    }

    Improvement improvement() {
        Improvement result{{}, *grader_.grade(readings_)};
        for (int indicator = 0; indicator < std::ssize(rungs_); ++indicator) {
            if (rungs_[indicator] > 0)
                result.changes.push_back({indicator, *readings_[indicator]});
        }
        return result;
    }

    Grader& grader_;
    Scale scale_;
    Readings readings_;
    int grade_;
    std::vector<int> rungs_;
    std::vector<std::vector<Reading>> ladders_; // empty where the value is missing
};

} // namespace

std::vector<Obstacle> obstacles(Grader& grader, const Readings& readings, const Verdict& verdict) {
    const System& system = grader.system();
    const Scale& scale = system.scale;
    const int best = scale.fromBest(1);
    Readings changed = readings;
    std::vector<Obstacle> found;
    for (int index = 0; index < system.size(); ++index) {
        const std::optional<Reading>& reading = readings[index];
        if (!reading || !scale.isBetter(best, reading->level))
            continue;
        const Indicator& indicator = system.indicators[index];
        changed[index] = Reading{static_cast<double>(best), indicator.standard.membershipAt(best), best};
        const double gain = scale.fromBest(verdict.level) - scale.fromBest(grader.grade(changed)->level);
        changed[index] = reading;
        const bool blocks = indicator.veto && reading->grade == verdict.grade && verdict.grade != best;
        if (blocks || gain > 5e-4)
            found.push_back({index, std::max(gain, 0.0), blocks});
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const Obstacle& each) { return std::pair(each.blocks, each.gain); });
    return found;
}

Improvements improvements(Grader& grader, const Readings& readings, const Verdict& verdict,
                          std::span<const Obstacle> obstacles) {
    // The greatest obstacles first, and then the rest, which may matter only once those are gone.
    std::vector<int> order;
    std::ranges::transform(obstacles, std::back_inserter(order), &Obstacle::indicator);
    for (int indicator = 0; indicator < std::ssize(readings); ++indicator) {
        if (readings[indicator] && std::ranges::count(obstacles, indicator, &Obstacle::indicator) == 0)
            order.push_back(indicator);
    }
    std::erase_if(order, [&](int indicator) { return grader.system().indicators[indicator].isSettled; });

    Climber climber(grader, readings, verdict.grade);
    Improvements found;
    const std::optional<Improvement> even = climber.raise(order);
    if (!even)
        return found;
    for (const int& indicator : order) {
        if (const std::optional<Improvement> improvement = climber.raise({&indicator, 1}))
            found.alone.push_back(*improvement);
    }
    if (found.alone.empty()) {
        const int needed = leastPassing(1, static_cast<int>(order.size()), [&](int count) {
            return climber.suffices(std::span(order).first(count));
        });
        found.together.push_back(*climber.raise(std::span(order).first(needed)));
    }
    if (2 * even->changes.size() >= 3 * (found.together.empty() ? 1 : found.together.front().changes.size()))
        found.together.push_back(*even);
    std::ranges::stable_sort(found.alone, {}, [&](const Improvement& each) {
        const auto& [indicator, to] = each.changes.front();
        return std::abs(to.level - readings[indicator]->level);
    });
    return found;
}

} // namespace fuzzy
