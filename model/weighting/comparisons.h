#pragma once

#include "fuzzy/weights/ahp.h"
#include "model/problem.h"
#include "model/weighting/criteria.h"

// The experts' pairwise comparisons, for the analytic hierarchy process.
namespace model {

std::optional<double> ratioOf(const Judgements& judgements, const QString& first, const QString& second);
// Nothing as the ratio takes the judgement back.
void judge(Judgements& judgements, const QString& first, const QString& second, std::optional<double> ratio);

// `3`, `1/3`, or `0.33`, which is a third. On failure, says what is wrong with the text.
std::expected<double, QString> parseRatio(const QString& text);
// A judgement r of a fuzzy complementary matrix, from 0.1 to 0.9 with 0.5 for equals, as the ratio r / (1 −
// r).
std::expected<double, QString> parseComplementary(const QString& text);
QString ratioText(double ratio);

struct Comparison {
    Group group;
    neural::Matrix ratios;                       // 0 for a pair that is not judged
    std::optional<fuzzy::Priorities> priorities; // once every pair is
    int unjudged = 0;                            // pairs
    bool isComplementary = false;                // it is read and shown on the scale from 0.1 to 0.9

    double shown(double ratio) const { return isComplementary ? ratio / (1 + ratio) : ratio; }
    QString textOf(double ratio) const;
    std::expected<double, QString> parse(const QString& text) const {
        return isComplementary ? parseComplementary(text) : parseRatio(text);
    }

    bool isUntouched() const { return unjudged == ratios.rows() * (ratios.rows() - 1) / 2; }
};

// One expert's or, without one, the geometric mean of all who judged each pair; in fuzzy AHP, their mean.
// The made-up judgements of a template, whose expert is called Illustrative, count only where there are no
// others.
Comparison compare(const GradingStudy& study, const Group& group, std::optional<int> expert = std::nullopt);

// The groups that have something to compare.
QList<Group> comparedGroups(const GradingStudy& study);
// "Top level", or the path.
QString titleOf(const Group& group);

// Each indicator's product of priorities from the top down, or the first matrix that is incomplete.
std::expected<std::vector<double>, QList<Problem>> ahpWeights(const GradingStudy& study);

// 层次总排序一致性: the CI and RI of one layer's matrices, each weighted by its criterion's share of the
// whole.
struct LayerConsistency {
    double consistencyIndex = 0;
    double randomIndex = 0;

    double ratio() const { return randomIndex > 0 ? consistencyIndex / randomIndex : 0; }
};
// For each layer below the top one. None while a matrix is incomplete, or in fuzzy AHP.
std::vector<LayerConsistency> layerConsistencies(const GradingStudy& study);

// Whether the expert stands for a template's made-up judgements.
bool isIllustrative(const Expert& expert);

// Whether the name stands for judgements whose author was not given.
bool isNobody(const Expert& expert);

} // namespace model
