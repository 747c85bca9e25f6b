#include "fuzzy/judgement/learner.h"

#include "fuzzy/judgement/ruler.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <utility>

namespace fuzzy::judgement {
namespace {

using Numbers = std::vector<double>;

// What is expected before any case is seen, mostly as logarithms. They were chosen on simulated panels.
constexpr double usualWorst = -2.5; // beside the rows together
constexpr double usualWorstCriterion = -1.3;
constexpr double usualBest = -3;
constexpr double usualNoise = 0.04; // in worth
constexpr double usualLapse = -5;

// How far the truth may lie from that.
namespace spread {
constexpr double weight = 0.85;
constexpr double drag = 0.3;
constexpr double span = 0.5;
constexpr double extreme = 1.2;
constexpr double noise = 0.7;
constexpr double lapse = 1;
constexpr double towardsData = 0.7; // of the way to ranges that hold as many cases as their grades
constexpr double commonGap = 0.8;
constexpr double tilt = 0.4;
constexpr double ownGap = 0.4;
} // namespace spread

double logistic(double x) {
    return 1 / (1 + std::exp(-x));
}

void softmax(Numbers& logits) {
    const double most = std::ranges::max(logits);
    for (double& each : logits)
        each = std::exp(each - most);
    const double total = std::reduce(logits.begin(), logits.end());
    for (double& each : logits)
        each /= total;
}

// From the error's slopes in the shares to those in their logits.
void backThroughSoftmax(const Numbers& shares, Numbers& slopes) {
    const double mean = std::inner_product(shares.begin(), shares.end(), slopes.begin(), 0.0);
    for (auto&& [slope, share] : std::views::zip(slopes, shares))
        slope = share * (slope - mean);
}

// The same for the shares' running sums, from 0 to 1.
Numbers backThroughSums(const Numbers& shares, const Numbers& inSums) {
    Numbers slopes(shares.size());
    std::partial_sum(inSums.rbegin(), inSums.rend() - 1, slopes.rbegin());
    backThroughSoftmax(shares, slopes);
    return slopes;
}

Numbers sumsOf(const Numbers& shares) {
    Numbers sums{0};
    std::partial_sum(shares.begin(), shares.end(), std::back_inserter(sums));
    return sums;
}

// A number to be learnt. It is expected to lie within its width of 0.
struct Unknown {
    double width = 0;
    double value = 0;
    double slope = 0;
    double momentum = 0;
    double energy = 0;

    // By Adam, in units of the width.
    void step(double rate, int done) {
        const double pull = width * slope + (width > 0 ? value / width : 0);
        momentum = std::lerp(pull, momentum, 0.8);
        energy = std::lerp(pull * pull, energy, done == 0 ? 0 : 0.95);
        value -= rate * width * momentum / (std::sqrt(energy) + 0.3);
        slope = 0;
    }
};

// Where a value lies among rising knots.
struct Place {
    int below = 0;
    double part = 0;       // of the way to the next
    bool isWithin = false; // so that it moves with them

    double level() const { return 0.5 + below + part; }
    double on(const Numbers& knots) const { return knots[below] + part * (knots[below + 1] - knots[below]); }

    static Place ofLevel(double level, int grades) {
        const int below = std::clamp(static_cast<int>(level - 0.5), 0, grades - 1);
        return {below, level - 0.5 - below};
    }
    static Place among(const Numbers& knots, double value) {
        const auto above = std::ranges::count_if(knots, [&](double knot) { return knot < value; });
        if (above == 0 || above == std::ssize(knots))
            return above == 0 ? Place() : Place{static_cast<int>(above) - 2, 1};
        return {static_cast<int>(above) - 1, (value - knots[above - 1]) / (knots[above] - knots[above - 1]),
                true};
    }
};

// One case on its way through the model.
struct Pass {
    std::vector<Place> places;
    std::size_t worst = 0;
    std::size_t best = 0;
    double mean = 0;
    double worth = 0;

    void run(const Model& model, const Numbers& edges, std::span<const double> values) {
        const auto grades = static_cast<int>(model.spans.size());
        places.resize(values.size());
        double present = mean = worth = 0;
        for (auto&& [place, row, value] : std::views::zip(places, model.rows, values)) {
            if (std::isnan(value) || row.weight == 0)
                continue;
            place = row.kind == Row::Kind::Levels ? Place::ofLevel(value, grades)
                                                  : Place::among(row.knots, row.sign * value);
            mean += row.weight * place.level();
            present += row.weight;
        }
        mean = present > 0 ? mean / present : (grades + 1) / 2.0;
        double most = -1;
        double least = 2;
        for (std::size_t row = 0; row < values.size(); ++row) {
            if (std::isnan(values[row]) || model.rows[row].weight == 0)
                places[row] = Place::ofLevel(mean, grades);
            const double own = places[row].on(edges);
            worth += model.rows[row].weight * own;
            worst = own * model.rows[row].drag > most ? row : worst;
            best = own < least ? row : best;
            most = std::max(most, own * model.rows[row].drag);
            least = std::min(least, own);
        }
        worth += model.worst * most + model.best * least;
    }
};

// The knots of one row, as the gaps between their positions on its ruler.
struct Gaps {
    std::size_t row = 0;
    Ruler ruler;
    Numbers typed; // their logarithms at the start
    Unknown tilt;
    std::vector<Unknown> own;
    Numbers shares;
    Numbers stretches; // of the ruler at each knot
};

class Learner {
public:
    Learner(const std::vector<Row>& rows, std::span<const Case> cases, int grades, Freedom freedom)
        : rows_(rows), cases_(cases), freedom_(freedom), model_{.rows = rows, .spans = Numbers(grades)},
          weights_(rows.size(), {freedom == Freedom::Combination ? 0 : spread::weight}),
          drags_(rows.size(), {freedom == Freedom::Shares ? 0 : spread::drag}),
          spans_(grades, {freedom == Freedom::Shares ? 0 : spread::span}),
          common_(grades, {movable(spread::commonGap)}), frequencies_(grades, 1),
          towardsData_{movable(spread::towardsData)} {
        for (const Case& each : cases)
            ++frequencies_[each.grade - 1];
        for (double& each : frequencies_)
            each = std::log(each);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (rows[row].kind != Row::Kind::Levels && rows[row].weight > 0)
                addGaps(row);
        }
    }

    Model learn() {
        constexpr int steps = 150;
        constexpr double firstRate = 0.25;
        constexpr std::size_t mostInStep = 256;
        const std::size_t stride = 1 + (cases_.size() - 1) / mostInStep;
        for (int step = 0; step < steps; ++step) {
            build();
            for (std::size_t index = step % stride; index < cases_.size(); index += stride)
                propagate(cases_[index], static_cast<double>(stride));
            descend(firstRate * (1 - static_cast<double>(step) / steps), step);
        }
        build();
        return model_;
    }

private:
    int grades() const { return static_cast<int>(spans_.size()); }
    double movable(double width) const { return freedom_ == Freedom::Everything ? width : 0; }

    void addGaps(std::size_t row) {
        const Numbers& knots = rows_[row].knots;
        Numbers values;
        for (const Case& each : cases_) {
            if (!std::isnan(each.values[row]))
                values.push_back(rows_[row].sign * each.values[row]);
        }
        if (values.empty() || std::ranges::min(values) == std::ranges::max(values))
            return;
        Gaps gaps{row,
                  {values, knots},
                  frequencies_,
                  {movable(spread::tilt)},
                  std::vector<Unknown>(grades(), {movable(spread::ownGap)})};
        double before = 0;
        for (int gap = 0; !knots.empty() && gap < grades(); ++gap) {
            const double position = gap + 1 < grades() ? gaps.ruler.positionOf(knots[gap + 1]) : 1;
            gaps.typed[gap] = std::log(std::max(position - std::exchange(before, position), 1e-3));
        }
        gaps_.push_back(gaps);
    }

    // From −1 for the best grade to 1 for the worst.
    double sideOf(int gap) const { return 2.0 * gap / (grades() - 1) - 1; }
    double noise() const { return usualNoise * std::exp(noise_.value); }
    double lapse() const { return logistic(lapse_.value + usualLapse); }

    // By default a grade's span is as wide as its ranges are.
    void build(Gaps& gaps) {
        gaps.shares.clear();
        for (int gap = 0; gap < grades(); ++gap) {
            gaps.shares.push_back(std::lerp(gaps.typed[gap], frequencies_[gap], towardsData_.value) +
                                  common_[gap].value + sideOf(gap) * gaps.tilt.value + gaps.own[gap].value);
            model_.spans[gap] += gaps.shares.back() / static_cast<double>(gaps_.size());
        }
        softmax(gaps.shares);
        gaps.stretches.resize(grades() + 1);
        if (freedom_ != Freedom::Everything)
            return;
        Numbers& knots = model_.rows[gaps.row].knots = sumsOf(gaps.shares);
        for (auto&& [knot, stretch] : std::views::zip(knots, gaps.stretches))
            std::tie(knot, stretch) = gaps.ruler.valueAt(knot);
    }

    void build() {
        shares_.clear();
        for (const auto& [row, weight] : std::views::zip(rows_, weights_))
            shares_.push_back(row.weight > 0 ? std::log(row.weight) + weight.value : -HUGE_VAL);
        shares_.insert(shares_.end(),
                       {worst_.value + (freedom_ == Freedom::Shares ? usualWorstCriterion : usualWorst),
                        best_.value + usualBest});
        softmax(shares_);
        for (auto&& [row, share] : std::views::zip(model_.rows, shares_))
            row.weight = share;
        hardest_ = std::ranges::max(std::views::iota(0UZ, rows_.size()), {}, [&](std::size_t row) {
            return rows_[row].weight > 0 ? drags_[row].value : -HUGE_VAL;
        });
        for (auto&& [row, drag] : std::views::zip(model_.rows, drags_))
            row.drag = row.weight > 0 ? std::exp(drag.value - drags_[hardest_].value) : 0;
        model_.worst = shares_.end()[-2];
        model_.best = shares_.back();

        std::ranges::transform(spans_, model_.spans.begin(), &Unknown::value);
        for (Gaps& gaps : gaps_)
            build(gaps);
        softmax(model_.spans);
        edges_ = sumsOf(model_.spans);
        inEdges_.assign(edges_.size(), 0);
        inKnots_.assign(rows_.size(), inEdges_);
        inShares_.assign(shares_.size(), 0);
    }

    // The error is −ln P of the case's grade, where the judge errs by logistic noise, and now and then at
    // random. Returns its slope in the worth.
    double judge(const Case& given, double emphasis) {
        const double width = noise();
        const double above = (edges_[given.grade] - pass_.worth) / width;
        const double below = (edges_[given.grade - 1] - pass_.worth) / width;
        const double upper = given.grade == grades() ? 1 : logistic(above);
        const double lower = given.grade <= given.vetoGrade ? 0 : logistic(below);
        const double slip = lapse();
        const double scale = -emphasis * (1 - slip) / std::lerp(upper - lower, 1.0 / grades(), slip);
        const double inUpper = scale * upper * (1 - upper);
        const double inLower = -scale * lower * (1 - lower);
        noise_.slope -= above * inUpper + below * inLower;
        lapse_.slope += scale * slip * (1.0 / grades() - upper + lower);
        inEdges_[given.grade] += inUpper / width;
        inEdges_[given.grade - 1] += inLower / width;
        return -(inUpper + inLower) / width;
    }

    void propagate(const Case& given, double emphasis) {
        pass_.run(model_, edges_, given.values);
        const double inWorth = judge(given, emphasis);
        for (std::size_t node = 0; node < shares_.size(); ++node) {
            const std::size_t row = node < rows_.size()    ? node
                                    : node == rows_.size() ? pass_.worst
                                                           : pass_.best;
            const auto& [below, part, isWithin] = pass_.places[row];
            const double gate = node == rows_.size() ? model_.rows[row].drag : 1;
            const double inOwn = inWorth * shares_[node] * gate;
            const double own = pass_.places[row].on(edges_);
            inShares_[node] += inWorth * gate * own;
            if (node == rows_.size()) {
                drags_[row].slope += inOwn * own;
                drags_[hardest_].slope -= inOwn * own;
            }
            inEdges_[below] += inOwn * (1 - part);
            inEdges_[below + 1] += inOwn * part;
            if (!isWithin)
                continue;
            const Numbers& knots = model_.rows[row].knots;
            const double inValue = inOwn * model_.spans[below] / (knots[below + 1] - knots[below]);
            inKnots_[row][below] -= inValue * (1 - part);
            inKnots_[row][below + 1] -= inValue * part;
        }
    }

    void backThrough(Gaps& gaps, const Numbers& inSpans) {
        Numbers& inKnots = inKnots_[gaps.row];
        std::ranges::transform(inKnots, gaps.stretches, inKnots.begin(), std::multiplies());
        const Numbers inGaps = backThroughSums(gaps.shares, inKnots);
        for (int gap = 0; gap < grades(); ++gap) {
            const double slope = inGaps[gap] + inSpans[gap] / static_cast<double>(gaps_.size());
            gaps.own[gap].slope = slope;
            gaps.tilt.slope += sideOf(gap) * slope;
            common_[gap].slope += slope;
            towardsData_.slope += (frequencies_[gap] - gaps.typed[gap]) * slope;
        }
    }

    void descend(double rate, int done) {
        const auto step = [&](Unknown& unknown) { unknown.step(rate, done); };
        backThroughSoftmax(shares_, inShares_);
        for (auto&& [weight, slope] : std::views::zip(weights_, inShares_))
            weight.slope = slope;
        worst_.slope = inShares_.end()[-2];
        best_.slope = inShares_.back();
        const Numbers inSpans = backThroughSums(model_.spans, inEdges_);
        for (auto&& [span, slope] : std::views::zip(spans_, inSpans))
            span.slope = slope;
        for (Gaps& gaps : gaps_) {
            backThrough(gaps, inSpans);
            step(gaps.tilt);
            std::ranges::for_each(gaps.own, step);
        }
        for (auto* unknowns : {&weights_, &drags_, &spans_, &common_})
            std::ranges::for_each(*unknowns, step);
        for (Unknown* unknown : {&worst_, &best_, &noise_, &lapse_, &towardsData_})
            step(*unknown);
    }

    const std::vector<Row>& rows_;
    std::span<const Case> cases_;
    Freedom freedom_;
    Model model_;

    std::vector<Unknown> weights_;
    std::vector<Unknown> drags_;
    std::size_t hardest_ = 0; // the row whose drag is 1
    std::vector<Unknown> spans_;
    std::vector<Unknown> common_; // to every row's gaps
    Numbers frequencies_;         // the logarithm of each grade's count
    std::vector<Gaps> gaps_;
    Unknown towardsData_;
    Unknown worst_{spread::extreme};
    Unknown best_{spread::extreme};
    Unknown noise_{spread::noise, 1}; // wide at first, or cases far from a poor start would pass for lapses
    Unknown lapse_{spread::lapse};

    Numbers shares_; // of the rows, the worst and the best
    Numbers edges_;  // the worth at the ends of the grades
    // The error's slopes.
    Numbers inShares_;
    Numbers inEdges_;
    std::vector<Numbers> inKnots_;
    Pass pass_;
};

} // namespace

double Model::level(std::span<const double> values) const {
    const Numbers edges = sumsOf(spans);
    Pass pass;
    pass.run(*this, edges, values);
    return Place::among(edges, pass.worth).level();
}

double Model::mean(std::span<const double> values) const {
    Pass pass;
    pass.run(*this, sumsOf(spans), values);
    return pass.mean;
}

Model learn(const std::vector<Row>& rows, std::span<const Case> cases, int grades, Freedom freedom) {
    return Learner(rows, cases, grades, freedom).learn();
}

} // namespace fuzzy::judgement
