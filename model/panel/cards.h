#pragma once

#include "fuzzy/judgement/validation.h"
#include "model/grading/scheme.h"
#include "model/weighting/criteria.h"

// Profile cards: made-up projects that experts grade, from which the network learns how they judge.
namespace model {

// What a card has a grade for: the top criteria, or the indicators if there are none.
QList<Member> cardCriteria(const GradingStudy& study);

// Each expert gets others. On failure, says why there can be none.
std::expected<QList<Card>, QString> blankCards(const GradingStudy& study, const QString& expert, int count);

// The cards that fit the present criteria.
struct Deck {
    std::vector<fuzzy::judgement::Case> cases;
    std::vector<int> experts;     // of each
    std::vector<int> criterionOf; // for each indicator of the system
    int unfit = 0;
};

Deck deckOf(const GradingStudy& study, const Scheme& scheme);

struct CardReview {
    static constexpr int fewest = 8; // cards to learn from

    struct Criterion {
        QString name;
        double weight = 0;
        double share = 0; // what it was found to count for; they add up to 1
    };
    struct Judge {
        int expert = 0;
        int cards = 0;
        int agreeing = 0;              // with the network that did not see the card
        std::optional<double> scatter; // in grades, about the pattern of their own answers

        bool isInconsistent() const { return scatter > 0.6; }
    };

    int count = 0;
    int unfit = 0;
    std::vector<Judge> judges;
    // The rest needs enough cards.
    std::vector<Criterion> criteria;
    fuzzy::Teaching teaching;
    int agreeing = 0; // cross-validated
    int meanAgreeing = 0;
    bool isBetter = false; // than the weighted mean, so that it takes its place
};

// Nothing without cards, or while the scheme has a problem. With `threads` 0 it uses every core.
std::optional<CardReview> reviewCards(const GradingStudy& study, const Scheme& scheme, int threads = 0);

} // namespace model
