// What was learnt from precedents about the standards, and from profile cards about the panel.
#include "report/compose/grading/chapters.h"

#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/judgement.h"

#include <algorithm>

namespace report::grading {

void writeCards(Draft& draft, const Material& material) {
    if (!material.cards || material.cards->criteria.empty())
        return;
    const model::Trained& trained = *material.results->trained;
    draft.section(Tr::tr("Profile cards"));
    draft.say(summary(material.study(), *material.cards)
              << (material.cards->isBetter && !trained.followsCards()
                      ? Tr::tr("The grades of this report do not rest on the cards.")
                      : QString()));
    draft.explain(Tr::tr("{figure} sets what was learnt beside the weights."));
    const Figure chart = cardsChart(*material.cards);
    draft.figure(chart, chart.title);
    draft.explain(Tr::tr("{table} has each expert's share in it. The scatter is that of their answers about "
                         "the pattern that fits them best, and fails above 0.6."));
    draft.table({Tr::tr("Each expert's answers to the profile cards"),
                 judgesTable(material.study(), *material.cards), Tr::tr("Profile cards")});
}

void writeRevision(Draft& draft, const Material& material) {
    const model::GradingStudy& study = material.study();
    if (!study.derivation || std::ranges::all_of(study.indicators, [](const model::Indicator& each) {
            return !each.former || each.former->standards.join(QString()).isEmpty();
        }))
        return;
    draft.section(Tr::tr("New standards beside the typed ones"));
    draft.say(derivationSentences(study));
    draft.add(Tr::tr("{table} sets the standards in use beside those that had been typed."));
    draft.table({.caption = Tr::tr("New standards beside the typed ones"),
                 .content = revisionTable(study),
                 .keyColumns = 2,
                 .hasGroups = true});
}

void explainTeaching(Draft& draft, const Material& material) {
    const fuzzy::Teaching& teaching = material.results->trained->ensemble.front().teaching;
    draft.explain(Tr::tr("The network's inputs are the indicators' levels, with the worst and the best "
                         "(fuzzy AND and OR). Its connection weights are kept at 0 or above, so improving an "
                         "indicator never worsens the result. Besides the interpolated samples it learns "
                         "mixed ones, in which each indicator has a level of its own. Their target is"));
    draft.equation(uR"(d = \sum{i=1}{m}{s_i u_i} + α u_w + β u_b)");
    const QString shares = Tr::tr("The shares $s_i$, $α$ = %1 and $β$ = %2 are those under which the known "
                                  "grades are the likeliest, given that they should stay near the weights.")
                               .arg(fixed(teaching.worst, 3), fixed(teaching.best, 3));
    if (!teaching.criteria.empty()) {
        draft.explain(Tr::tr("Here $u_i$ is an indicator's level, and $u_w$ and $u_b$ are those of the worst "
                             "and the best top criterion."));
    } else {
        QStringList spans;
        for (const double span : teaching.spans)
            spans << fixed(span, 3);
        draft.explain(Tr::tr("Here $u_i$ rises with an indicator's level from 0 to 1, over the grades from "
                             "the best to the worst by %1. $u_b$ is the least of them, and $u_w$ the "
                             "greatest once each is multiplied by a learnt factor of at most 1.")
                          .arg(Tr::list(spans)));
    }
    draft.add(shares);
}

} // namespace report::grading
