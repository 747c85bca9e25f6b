#include "report/compose/grading/chapters.h"

#include "model/text/number.h"
#include "model/tr.h"

#include <algorithm>

namespace report::grading {
namespace {

void explainLevels(Draft& draft, const Material& material) {
    using enum fuzzy::Form;
    draft.section(material.results->stated ? Tr::tr("Indicator levels")
                                           : Tr::tr("Levels and relative membership"));
    draft.explain(Tr::tr("There are $m$ indicators and $n$ grades, and grade $j$ covers the levels from $j - "
                         "0.5$ to $j + 0.5$."));
    if (material.uses({Typical, Ranges, Limits, TwoSided})) {
        draft.add(Tr::tr("The standards of indicator $i$ give knots $x_{ij}$ at the levels $H_j$. A measured "
                         "value $y_i$ between two knots has the level"));
        draft.equation(uR"(l_i = H_j + \frac{y_i - x_{ij}}{x_{i,j+1} - x_{ij}})");
    }
    if (material.results->stated)
        return;
    if (material.uses({Typical, Ranges, Limits})) {
        draft.explain(
            Tr::tr("With $a_i$ and $b_i$ the outer knots on the side of the first and of the last grade, the "
                   "standards give the relative membership matrix $R$, and the measured values give $T$:"));
        draft.equation(
            uR"(p_{ij} = \frac{x_{ij} - a_i}{b_i - a_i}, \quad t_i = \min \paren{1, \max \paren{0, \frac{y_i - a_i}{b_i - a_i}}})");
    }
    if (material.uses({Ratings}) || material.hasVotes)
        draft.add(
            Tr::tr("A rated indicator with the level $l_i$ has the membership $\\paren{l_i - 0.5} / n$."));
    if (material.uses({TwoSided}))
        draft.add(
            Tr::tr("An indicator that is best in the middle has the membership $\\paren{l_i - 0.5} / n$."));

    draft.section(Tr::tr("Interpolated samples"));
    draft.explain(
        Tr::tr("Each step between two columns of $R$ is cut into $c$ parts. For $q$ from 0 to $c - 1$, "
               "this gives a sample with the memberships $r_i$ and the level $H$:"));
    draft.equation(uR"(r_i = p_{ij} + \frac{q}{c} \paren{p_{i,j+1} - p_{ij}}, \quad H = H_j + \frac{q}{c})");
    draft.explain(Tr::tr("Every fifth sample goes into the check set, unless it is a standard itself. The "
                         "rest are the learning set."));
}

void explainMean(Draft& draft) {
    draft.explain(Tr::tr(
        "The network's inputs are the indicators' levels, with the least and the greatest of them (fuzzy AND "
        "and OR). "
        "Its connection weights are kept at 0 or above, so improving an indicator never worsens the result. "
        "Besides the interpolated samples it learns mixed ones, in which each indicator has a level of its "
        "own. "
        "Their target is the mean under the indicators' weights $w_i$:"));
    draft.equation(uR"(d = \sum{i=1}{m}{w_i l_i})");
}

void explainStable(Draft& draft, const Material& material) {
    const model::Trained& trained = *material.results->trained;
    const bool hasPrecedents = trained.followsPrecedents() && !trained.learning->isOfStandards();
    if (trained.ensemble.front().teaching.isEmpty())
        explainMean(draft);
    else
        explainTeaching(draft, material);
    draft.say({Tr::tr("Several networks are averaged, and their output is calibrated on the standards: an "
                      "object whose indicators all "
                      "stand at one level gets exactly that level. No object affects the level of another."),
               hasPrecedents
                   ? Tr::tr("The network also learns from precedents, which are objects of known grade. "
                            "Cross-validation settles how much the mixed samples still count beside them.")
                   : QString()});
}

void explainPublished(Draft& draft) {
    draft.explain(Tr::tr("The network's inputs are the memberships $T$, and its output is the level. It "
                         "learns the interpolated samples alone, "
                         "from starting weights between −1 and 1, and does not use the indicators' weights. "
                         "In those samples all indicators move together, "
                         "so the level of an object that is good here and poor there can depend on the seed. "
                         "Each result is therefore given with its spread over ten seeds."));
}

void explainNetwork(Draft& draft, const Material& material) {
    draft.say(Tr::tr(
        "The standards are turned into relative memberships, samples are interpolated between them, and a "
        "back-propagation (BP) network learns from the samples how to give an object its level."));
    explainLevels(draft, material);
    draft.section(Tr::tr("The BP network"));
    explainLayers(draft);
    if (material.results->trained->method == fuzzy::Method::Stable)
        explainStable(draft, material);
    else
        explainPublished(draft);
}

void explainScores(Draft& draft, const Material& material) {
    const model::ScoreScale& scores = material.scheme().scores;
    draft.section(Tr::tr("Scores and obstacle degrees"));
    draft.say(
        {Tr::tr(
             "Every level also has a score out of 100, higher being better. It runs from 100 at the best end "
             "to %1 at the worst, is linear within each grade, and has these bounds between the grades: %2.")
             .arg(model::formatNumber(scores.lowest(), 4), model::scoreBoundsText(scores.bounds())),
         material.latest.size() > 1 && !material.isWorstCase()
             ? Tr::tr("The level of the project as a whole is a mean of its objects' levels, and its score "
                      "and grade are those of that level.")
             : QString()});
    if (material.isWorstCase())
        return;
    draft.explain(
        Tr::tr("An indicator's obstacle degree $O_i$ is its share of all that is lost, with $e_i$ the levels "
               "by which it is worse than the middle of the best grade, or 0 if it is not:"));
    draft.equation(uR"(O_i = \frac{w_i e_i}{\sum{h=1}{m}{w_h e_h}})");
    if (!material.isAlone())
        draft.say(Tr::tr("For all objects together, the losses are first added up, with each object counted "
                         "as in the whole."));
}

void explainPlan(Draft& draft, const Material& material) {
    const auto isUsed = [&](model::GradedOn gradedOn) {
        return std::ranges::any_of(material.scheme().studied, [&](int index) {
            return material.scheme().rules[index]->gradedOn == gradedOn;
        });
    };
    if (!material.hasPlan)
        return;
    draft.section(Tr::tr("Plan against actual"));
    draft.explain(Tr::tr("With $A$ the actual figure and $P$ the planned one, the ratio is $A / P$, and the "
                         "deviation $\\paren{A - P} / \\abs{P}$. The plan is met where the actual figure is "
                         "at least as good as the planned one."));
    if (material.uses({fuzzy::Form::TwoSided}))
        draft.add(Tr::tr("Where the middle is best, it is also met within the range of the best grade."));
    if (isUsed(model::GradedOn::Ratio) || isUsed(model::GradedOn::Deviation))
        draft.say(
            Tr::tr("Where an indicator's standards are about its ratio or its deviation, that is what is "
                   "graded, in place of its value."));
    if (isUsed(model::GradedOn::Change))
        draft.explain(Tr::tr("Where the standards are about the change from the earlier figure $B$, then $A "
                             "- B$ is graded, and as a share of $\\abs{B}$ if they are in per cent."));
}

} // namespace

void writeMethod(Draft& draft, const Material& material) {
    if (material.results->stated) {
        explainLevels(draft, material);
        explainStated(draft, material);
    } else {
        explainNetwork(draft, material);
    }
    draft.section(Tr::tr("From level to grade"));
    draft.say(
        {Tr::tr("An object has the grade that covers its level, which always lies between the grades of its "
                "best and its worst indicator. A level within 0.05 of a bound is said to be close to it."),
         material.isAlone() ? QString()
                            : Tr::tr("Objects whose levels agree to three decimals share a rank."),
         material.hasVetoes()
             ? Tr::tr("Where a veto indicator is worse than that result, it sets the level and the grade.")
             : QString()});
    explainScores(draft, material);
    explainPlan(draft, material);
}

} // namespace report::grading
