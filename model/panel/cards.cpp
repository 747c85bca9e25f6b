#include "model/panel/cards.h"

#include "fuzzy/judgement/cards.h"
#include "model/limits.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "model/weighting/comparisons.h"

#include <algorithm>
#include <cmath>

namespace model {
namespace {

using namespace fuzzy::judgement;

bool hasCards(const GradingStudy& study) {
    return !std::ranges::all_of(study.experts, &QList<Card>::isEmpty, &Expert::cards);
}

std::vector<CardReview::Judge> judgesOf(const Deck& deck, const Hits& hits, const auto& fit) {
    std::vector<CardReview::Judge> judges;
    for (std::size_t first = 0; const auto run : deck.experts | std::views::chunk_by(std::equal_to())) {
        const std::span own = std::span(deck.cases).subspan(first, run.size());
        CardReview::Judge& judge = judges.emplace_back(run.front(), static_cast<int>(own.size()));
        judge.agreeing = static_cast<int>(
            std::ranges::count(hits.each | std::views::drop(first) | std::views::take(own.size()), true));
        first += own.size();
        if (judge.cards < CardReview::fewest)
            continue;
        const Model model = fit(own);
        double sum = 0;
        for (const Case& card : own)
            sum += std::pow(model.level(card.values) - card.grade, 2);
        judge.scatter = std::sqrt(sum / judge.cards);
    }
    return judges;
}

} // namespace

QList<Member> cardCriteria(const GradingStudy& study) {
    const QList<Group> groups = comparedGroups(study);
    return groups.isEmpty() ? QList<Member>() : groups.front().members;
}

std::expected<QList<Card>, QString> blankCards(const GradingStudy& study, const QString& expert, int count) {
    const QList<Member> criteria = cardCriteria(study);
    if (criteria.isEmpty() || criteria.size() > limits::cardCriteria)
        return std::unexpected(
            Tr::tr("Profile cards need from 2 to %1 top criteria. Group the indicators under criteria.")
                .arg(limits::cardCriteria));
    const fuzzy::Scale scale = readStandards(study).scale;
    QList<Card> cards;
    for (const std::vector<int>& places : designCards(static_cast<int>(criteria.size()), scale.grades, count,
                                                      qChecksum(nameKey(expert).toUtf8()))) {
        Card& card = cards.emplace_back();
        for (const auto& [criterion, place] : std::views::zip(criteria, places))
            card.profile[criterion.key] = scale.fromBest(place);
    }
    return cards;
}

Deck deckOf(const GradingStudy& study, const Scheme& scheme) {
    Deck deck;
    if (!hasCards(study))
        return deck;
    const QList<Member> criteria = cardCriteria(study);
    for (const int index : scheme.studied)
        deck.criterionOf.push_back(static_cast<int>(
            std::ranges::find_if(criteria,
                                 [&](const Member& each) { return each.indicators.contains(index); }) -
            criteria.begin()));
    for (int expert = 0; expert < study.expertCount(); ++expert) {
        for (const Card& card : study.experts[expert].cards) {
            Case read{.grade = scheme.scale.fromBest(card.grade)};
            for (const Member& criterion : criteria) {
                if (card.profile.contains(criterion.key))
                    read.values.push_back(scheme.scale.fromBest(card.profile[criterion.key]));
            }
            if (std::ssize(read.values) < std::max(criteria.size(), card.profile.size())) {
                ++deck.unfit;
                continue;
            }
            deck.cases.push_back(read);
            deck.experts.push_back(expert);
        }
    }
    return deck;
}

std::optional<CardReview> reviewCards(const GradingStudy& study, const Scheme& scheme, int threads) {
    if (!scheme.isReady() || !hasCards(study))
        return std::nullopt;
    const Deck deck = deckOf(study, scheme);
    CardReview review{static_cast<int>(deck.cases.size()), deck.unfit};
    if (review.count < CardReview::fewest)
        return review;

    const int grades = scheme.scale.grades;
    const QList<Member> criteria = cardCriteria(study);
    std::vector<Row> rows(criteria.size());
    for (const auto& [criterion, indicator] : std::views::zip(deck.criterionOf, scheme.system.indicators))
        rows[criterion].weight += indicator.weight;
    const auto fit = [&](std::span<const Case> cards) { return learn(rows, cards, grades, Freedom::Shares); };
    const Model model = fit(deck.cases);
    const Hits hits = hitsOf(crossValidate(deck.cases, fit, 1, threads).levels, deck.cases, grades);
    Hits meanHits;
    for (const Model typed{.rows = rows, .spans = model.spans}; const Case& card : deck.cases)
        meanHits.add(typed.mean(card.values), card, grades);

    review.judges = judgesOf(deck, hits, fit);
    review.agreeing = hits.count;
    review.meanAgreeing = meanHits.count;
    review.isBetter = hits.beats(meanHits);
    for (const auto& [criterion, typed, learnt] : std::views::zip(criteria, rows, model.rows))
        review.criteria.push_back(
            {criterion.name, typed.weight, learnt.weight / (1 - model.worst - model.best)});
    review.teaching = {.worst = model.worst, .best = model.best, .criteria = deck.criterionOf};
    for (const auto& [criterion, indicator] : std::views::zip(deck.criterionOf, scheme.system.indicators))
        review.teaching.shares.push_back(indicator.weight > 0 ? model.rows[criterion].weight *
                                                                    indicator.weight / rows[criterion].weight
                                                              : 0);
    return review;
}

} // namespace model
