#include "fuzzy/standards/breaks.h"

#include <boost/math/statistics/univariate_statistics.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <utility>

namespace fuzzy {
namespace {

// The best cut never moves back as values are added, so each class takes N log N steps.
struct Partition {
    std::vector<double> counts{0}; // these three run over the different values
    std::vector<double> sums{0};
    std::vector<double> squares{0};
    std::vector<double> before; // for each count of values, their least scatter in one class fewer
    std::vector<double> least;
    std::vector<std::vector<int>> cuts; // for each class and count, where that class begins

    double scatter(int from, int to) const {
        return squares[to] - squares[from] - std::pow(sums[to] - sums[from], 2) / (counts[to] - counts[from]);
    }

    void solve(int first, int last, int firstCut, int lastCut) {
        if (first > last)
            return;
        const int count = std::midpoint(first, last);
        int& chosen = cuts.back()[count] = firstCut;
        for (int cut = firstCut; cut <= std::min(lastCut, count - 1); ++cut) {
            if (const double own = before[cut] + scatter(cut, count); own < least[count]) {
                least[count] = own;
                chosen = cut;
            }
        }
        solve(first, count - 1, firstCut, chosen);
        solve(count + 1, last, chosen, lastCut);
    }
};

} // namespace

std::vector<double> quantileBreaks(const std::vector<double>& sorted, int grades) {
    std::vector<double> breaks;
    for (int grade = 1; grade < grades; ++grade) {
        const double place = static_cast<double>(grade * (std::ssize(sorted) - 1)) / grades;
        const auto below = static_cast<std::size_t>(place);
        breaks.push_back(std::lerp(sorted[below], sorted[below + 1], place - std::floor(place)));
    }
    return breaks;
}

std::vector<double> naturalBreaks(const std::vector<double>& sorted, int grades) {
    Partition partition;
    std::vector<double> values;
    for (const auto equal : sorted | std::views::chunk_by(std::equal_to())) {
        const double centred = values.emplace_back(equal.front()) - sorted[sorted.size() / 2];
        const auto times = static_cast<double>(equal.size());
        partition.counts.push_back(partition.counts.back() + times);
        partition.sums.push_back(partition.sums.back() + times * centred);
        partition.squares.push_back(partition.squares.back() + times * centred * centred);
    }
    const auto count = static_cast<int>(values.size());
    partition.least.assign(count + 1, HUGE_VAL);
    partition.least.front() = 0;
    for (int grade = 1; grade <= grades; ++grade) {
        partition.before = std::exchange(partition.least, std::vector(count + 1, HUGE_VAL));
        partition.cuts.emplace_back(count + 1);
        partition.solve(grade, count, grade - 1, count);
    }
    std::vector<double> breaks(grades - 1);
    for (int grade = grades - 1, end = count; grade > 0; --grade) {
        end = partition.cuts[grade][end];
        breaks[grade - 1] = std::midpoint(values[end - 1], values[end]);
    }
    return breaks;
}

std::vector<double> deviationBreaks(const std::vector<double>& sorted, int grades) {
    const auto [mean, variance] = boost::math::statistics::mean_and_sample_variance(sorted);
    std::vector<double> breaks;
    for (int grade = 1; grade < grades; ++grade)
        breaks.push_back(mean + (grade - grades / 2.0) * std::sqrt(variance));
    return breaks;
}

} // namespace fuzzy
