#include "fuzzy/explain/ladder.h"

#include <algorithm>
#include <cmath>

namespace fuzzy {
namespace {

// The values met on the way from one to another: 10 to 100 round ones, and the end itself.
void addRoundValues(double from, double to, bool isWhole, std::vector<double>& values) {
    const double width = std::abs(to - from);
    if (width == 0)
        return;
    double step = std::pow(10, std::floor(std::log10(width) + 1e-9) - 1);
    step = std::copysign(isWhole && width >= 5 ? std::max(step, 1.0) : step, to - from);
    const double first = std::floor(from / step + 1e-6) + 1;
    for (int count = 0; count < 100 && first + count < to / step - 1e-6; ++count)
        values.push_back((first + count) * step + 0.0); // never −0
    values.push_back(to);
}

std::vector<double> valuesTowardsBest(const Standard& standard, const Scale& scale, double present) {
    std::vector<Knot> knots = standard.knots();
    const auto byLevel = [&](const Knot& knot) { return scale.fromBest(knot.level); };
    if (present > std::ranges::min(knots, {}, byLevel).value)
        std::ranges::reverse(knots);
    const auto best = std::ranges::min_element(knots, {}, byLevel);
    const bool isWhole = present == std::floor(present) && std::ranges::all_of(knots, [](const Knot& knot) {
                             return knot.value == std::floor(knot.value);
                         });
    std::vector<double> values{knots.front().value};
    for (auto knot = knots.begin(); knot != best; ++knot)
        addRoundValues(knot->value, (knot + 1)->value, isWhole, values);
    return values;
}

} // namespace

std::vector<Reading> ladderFrom(const Standard& standard, const Scale& scale, const Reading& present) {
    std::vector<double> values;
    if (standard.form() == Form::Ratings) {
        for (int place = scale.grades; place >= 1; --place)
            values.push_back(scale.fromBest(place));
    } else {
        values = valuesTowardsBest(standard, scale,
                                   present.shares.empty() ? present.value : standard.valueAt(present.level));
    }
    const auto standing = [&](const Reading& reading) {
        return std::pair(scale.fromBest(reading.level), scale.fromBest(reading.grade));
    };
    std::vector<Reading> ladder;
    for (const double value : values) {
        const Reading& last = ladder.empty() ? present : ladder.back();
        if (last.grade == scale.fromBest(1) && standard.form() != Form::Typical)
            break;
        if (Reading reading = standard.read(value); standing(reading) < standing(last))
            ladder.push_back(std::move(reading));
    }
    return ladder;
}

} // namespace fuzzy
