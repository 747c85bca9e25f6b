#include "fuzzy/judgement/validation.h"

#include "base/parallel.h"
#include "fuzzy/standards/scale.h"
#include "neural/random.h"

#include <boost/math/distributions/binomial.hpp>

#include <algorithm>
#include <ranges>

namespace fuzzy::judgement {

int foldCount(int cases) {
    return cases <= 30 ? cases : 10;
}

std::vector<int> dealFolds(std::span<const int> grades, std::uint32_t seed) {
    const int count = static_cast<int>(grades.size());
    auto order = std::views::iota(0, count) | std::ranges::to<std::vector>();
    neural::Random(seed).shuffle(order);
    std::ranges::stable_sort(order, {}, [&](int index) { return grades[index]; });
    std::vector<int> folds(count);
    for (int place = 0; place < count; ++place)
        folds[order[place]] = place % foldCount(count);
    return folds;
}

void Hits::add(double level, const Case& known, int grades) {
    each.push_back(std::max(Scale{grades}.gradeOf(level), known.vetoGrade) == known.grade);
    count += each.back() ? 1 : 0;
    miss += each.back() ? 0 : std::abs(level - known.grade) - 0.5;
}

bool Hits::clearlyBeats(const Hits& other) const {
    const auto differing = static_cast<double>(
        std::ranges::count(std::views::zip_transform(std::not_equal_to(), each, other.each), true));
    const double losses = (differing - count + other.count) / 2;
    return count > other.count && cdf(boost::math::binomial(differing), losses) < 0.05;
}

Hits hitsOf(std::span<const double> levels, std::span<const Case> cases, int grades) {
    Hits hits;
    for (const auto& [level, known] : std::views::zip(levels, cases))
        hits.add(level, known, grades);
    return hits;
}

HeldOut crossValidate(std::span<const Case> cases, const std::function<Model(std::span<const Case>)>& fit,
                      std::uint32_t seed, int threads, const base::Progress& progress) {
    const std::vector<int> folds =
        dealFolds(cases | std::views::transform(&Case::grade) | std::ranges::to<std::vector>(), seed);
    const int count = foldCount(static_cast<int>(cases.size()));
    const auto tellDone = progress.counter(count);
    HeldOut heldOut{std::vector<double>(cases.size()), std::vector<double>(cases.size())};
    base::parallelFor(count, threads, [&](int fold) {
        if (progress.stop.stop_requested())
            return;
        std::vector<Case> others;
        for (const auto& [each, own] : std::views::zip(cases, folds)) {
            if (own != fold)
                others.push_back(each);
        }
        const Model model = fit(others);
        for (std::size_t index = 0; index < cases.size(); ++index) {
            if (folds[index] != fold)
                continue;
            heldOut.levels[index] = model.level(cases[index].values);
            heldOut.means[index] = model.mean(cases[index].values);
        }
        tellDone();
    });
    return heldOut;
}

} // namespace fuzzy::judgement
