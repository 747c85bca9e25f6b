#include "fuzzy/judgement/revision.h"

#include "fuzzy/judgement/ruler.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace fuzzy::judgement {
namespace {

using Numbers = std::vector<double>;

double dot(const Numbers& one, const Numbers& other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

// About their mean, and of length 1. They are 0 for a missing value, and for all of a constant column.
Numbers ranksOf(std::span<const Case> cases, const auto& valueOf) {
    Numbers ranks = cases | std::views::transform(valueOf) | std::ranges::to<Numbers>();
    Numbers sorted = ranks;
    std::erase_if(sorted, [](double value) { return std::isnan(value); });
    std::ranges::sort(sorted);
    for (double& rank : ranks) {
        const auto equal = std::ranges::equal_range(sorted, rank);
        rank = std::isnan(rank)
                   ? 0
                   : static_cast<double>((equal.begin() - sorted.begin()) - (sorted.end() - equal.end()));
    }
    const double length = std::max(std::sqrt(dot(ranks, ranks)), 1.0);
    for (double& rank : ranks)
        rank /= length;
    return ranks;
}

// By the grades' correlation with each row, and their ridge regression on all, in ranks.
void findDirections(std::vector<Row>& rows, std::span<const Case> cases) {
    constexpr double ridge = 0.1;
    constexpr double clearT = 2.5;
    constexpr int sweeps = 20;
    const Numbers grades = ranksOf(cases, [](const Case& each) { return static_cast<double>(each.grade); });
    std::vector<Numbers> columns(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        columns[row] = ranksOf(cases, [row](const Case& each) { return each.values[row]; });
    Numbers slopes(rows.size());
    Numbers rest = grades;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (auto&& [slope, column] : std::views::zip(slopes, columns)) {
            const double change = (dot(column, rest) - ridge * slope) / (1 + ridge);
            slope += change;
            for (auto&& [left, rank] : std::views::zip(rest, column))
                left -= change * rank;
        }
    }
    const double freedom = std::max(static_cast<double>(std::ssize(cases) - std::ssize(rows) - 1), 1.0);
    const double error = std::sqrt(dot(rest, rest) / freedom);
    for (auto&& [row, slope, column] : std::views::zip(rows, slopes, columns)) {
        const double correlation = dot(column, grades);
        if (row.kind == Row::Kind::Undirected
                ? slope + correlation < 0
                : row.kind == Row::Kind::Presumed && correlation < 0 && slope < -clearT * error) {
            row.sign = -1;
            std::ranges::reverse(row.knots);
            std::ranges::transform(row.knots, row.knots.begin(), std::negate());
        }
        if (row.kind != Row::Kind::Levels && row.knots.empty() && dot(column, column) == 0)
            row = {};
    }
}

std::vector<Row> revise(std::vector<Row> rows, std::span<const Case> cases, int grades) {
    findDirections(rows, cases);
    Model model = learn(rows, cases, grades, Freedom::Everything);
    for (auto&& [row, before] : std::views::zip(model.rows, rows)) {
        row.weight /= 1 - model.worst - model.best;
        if (row.knots != before.knots)
            row.knots = rounded(row.knots);
    }
    return model.rows;
}

} // namespace

std::vector<Row> revise(const Lesson& lesson) {
    return revise(lesson.rows, lesson.cases, lesson.grades);
}

HeldOut validateRevision(const Lesson& lesson, std::uint32_t seed, int threads,
                         const base::Progress& progress) {
    const auto fit = [&](std::span<const Case> cases) {
        return learn(revise(lesson.rows, cases, lesson.grades), cases, lesson.grades, Freedom::Combination);
    };
    return crossValidate(lesson.cases, fit, seed, threads, progress);
}

} // namespace fuzzy::judgement
