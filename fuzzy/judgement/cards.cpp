#include "fuzzy/judgement/cards.h"

#include "neural/product.h"
#include "neural/random.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace fuzzy::judgement {
namespace {

// A verdict is the mean grade, and some part of how far each criterion, and the worst, lie from that.
std::vector<double> contrastsOf(const std::vector<int>& card) {
    const double mean = std::reduce(card.begin(), card.end(), 0.0) / static_cast<double>(card.size());
    std::vector<double> contrasts{std::ranges::max(card) - mean};
    for (const int grade : card)
        contrasts.push_back(grade - mean);
    return contrasts;
}

} // namespace

std::vector<std::vector<int>> designCards(int criteria, int grades, int count, std::uint32_t seed) {
    constexpr int candidates = 200;
    neural::Random random(seed);
    neural::Matrix covariance(criteria + 1, criteria + 1);
    for (int index = 0; index <= criteria; ++index)
        covariance(index, index) = 1;
    const auto doubtOf = [&](const std::vector<int>& card) {
        const std::vector<double> contrasts = contrastsOf(card);
        return std::inner_product(contrasts.begin(), contrasts.end(), times(covariance, contrasts).begin(),
                                  0.0);
    };

    std::vector<std::vector<int>> cards;
    while (std::ssize(cards) < count) {
        std::vector drawn(candidates, std::vector<int>(criteria));
        for (int& grade : drawn | std::views::join)
            grade = 1 + static_cast<int>(random.uniform() * grades);
        cards.push_back(*std::ranges::max_element(drawn, {}, [&](const std::vector<int>& card) {
            return std::ranges::contains(cards, card) ? -1 : doubtOf(card);
        }));
        const std::vector<double> gain = times(covariance, contrastsOf(cards.back()));
        const double scale = 1 + doubtOf(cards.back());
        for (int row = 0; row <= criteria; ++row) {
            for (int column = 0; column <= criteria; ++column)
                covariance(row, column) -= gain[row] * gain[column] / scale;
        }
    }
    return cards;
}

} // namespace fuzzy::judgement
