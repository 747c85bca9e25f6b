// The weights, and the evidence for them.
#include "report/compose/grading/chapters.h"

#include "io/table/fixed_table.h"
#include "model/tr.h"
#include "model/weighting/weights.h"
#include "report/grading/weights.h"

#include <algorithm>

namespace report::grading {
namespace {

bool usesAhp(const model::GradingStudy& study) {
    return study.weighting.basis == model::Basis::Ahp && study.weighting.usesJudged();
}

QList<int> judgesOf(const model::GradingStudy& study, const model::Group& group) {
    QList<int> judges;
    for (int expert = 0; expert < study.expertCount(); ++expert) {
        if (!compare(study, group, expert).isUntouched())
            judges << expert;
    }
    return judges;
}

// What heads the members' columns: their codes, their names if those are short, or else numbers.
QStringList symbolsOf(const model::GradingStudy& study, const model::Group& group) {
    QStringList codes;
    QStringList names;
    QStringList numbers;
    for (const model::Member& member : group.members) {
        codes << (member.key.endsWith(u'/') ? QString() : study.indicators[member.indicators.front()].code);
        names << member.name;
        numbers << QString("(%1)").arg(names.size());
    }
    return !codes.contains(QString()) ? codes : names.join(QString()).size() <= 40 ? names : numbers;
}

// Each expert's matrix, and then the panel's.
io::OutputTable matricesOf(const model::GradingStudy& study, const model::Group& group) {
    const QStringList symbols = symbolsOf(study, group);
    std::vector<io::OutputRow> rows;
    const auto add = [&](const QString& who, const model::Comparison& comparison) {
        for (int row = 0; const model::Member& member : group.members) {
            io::OutputRow& cells = rows.emplace_back(io::OutputRow{
                who, symbols[row] == member.name ? member.name : symbols[row] + u' ' + member.name});
            for (const double ratio : comparison.ratios.row(row))
                cells.emplace_back(ratio > 0 ? comparison.textOf(ratio) : "–");
            cells.emplace_back(comparison.priorities ? fixed(comparison.priorities->weights[row], 4) : "–");
            ++row;
        }
    };
    const QList<int> judges = judgesOf(study, group);
    for (const int expert : judges)
        add(study.experts[expert].name, compare(study, group, expert));
    if (judges.size() > 1)
        add(Tr::tr("All experts"), compare(study, group));
    return io::tableOf(QStringList{Tr::tr("Expert"), Tr::tr("Item", "of a matrix")} + symbols +
                           QStringList{Tr::tr("Weight")},
                       rows);
}

void writeOverallConsistency(Draft& draft, const model::GradingStudy& study) {
    std::vector<io::OutputRow> rows;
    for (const model::LayerConsistency& layer : layerConsistencies(study))
        rows.push_back({Tr::tr("Layer %1 below the goal").arg(rows.size() + 2), layer.consistencyIndex,
                        layer.randomIndex, layer.ratio(),
                        layer.ratio() < 0.1 ? Tr::tr("passes") : Tr::tr("fails")});
    if (rows.empty())
        return;
    draft.explain(Tr::tr(
        "For the overall ranking of a layer, the CI and RI of its matrices are weighted by the whole weights "
        "$a_j$ of their criteria. {table} gives this test, on the matrices that the weights come from."));
    draft.equation(uR"(\CR = \frac{\sum{j}{}{a_j \CI_j}}{\sum{j}{}{a_j \RI_j}})");
    draft.table({.caption = Tr::tr("Consistency of the overall ranking"),
                 .content = io::tableOf(
                     {Tr::tr("Layer", "of a hierarchy"), "CI", "RI", "CR", Tr::tr("Consistency")}, rows),
                 .sheet = Tr::tr("Overall consistency"),
                 .decimals = 4,
                 .isMatrix = true});
}

void explainPriorities(Draft& draft, fuzzy::AhpMethod method) {
    switch (method) {
    case fuzzy::AhpMethod::Fuzzy:
        draft.explain(
            Tr::tr("The weights within a group of $n$ members follow from the row sums of its judgements "
                   "$r_{ij}$. A matrix is consistent enough if its compatibility index $I$ is under 0.1:"));
        draft.equation(
            uR"(w_i = \frac{\sum{j}{}{r_{ij}} + n / 2 - 1}{n \paren{n - 1}}, \quad I = \frac{1}{n^2} \sum{i,j}{}{\abs{r_{ij} - \frac{w_i}{w_i + w_j}}})");
        return;
    case fuzzy::AhpMethod::Eigenvector:
        draft.explain(Tr::tr("The weights within a group of $n$ members are the principal eigenvector of its "
                             "comparison matrix, whose eigenvalue is $λ_{\\max}$. With Saaty's random index "
                             "RI, a matrix is consistent enough if its CR is under 0.1:"));
        break;
    default:
        draft.explain(method == fuzzy::AhpMethod::GeometricMean
                          ? Tr::tr("The weights $w$ within a group of $n$ members are the geometric means of "
                                   "the rows of its comparison matrix $A$, as shares.")
                          : Tr::tr("The weights $w$ within a group of $n$ members are the means of the rows "
                                   "of its comparison matrix $A$, once each column is divided by its sum."));
        draft.add(Tr::tr("$λ_{\\max}$ is the mean ratio of $A w$ to $w$. With Saaty's random index RI, a "
                         "matrix is consistent enough if its CR is under 0.1:"));
    }
    draft.equation(uR"(\CI = \frac{λ_{\max} - n}{n - 1}, \quad \CR = \frac{\CI}{\RI})");
}

void writeComparisons(Draft& draft, const model::GradingStudy& study) {
    draft.section(Tr::tr("Consistency tests"));
    explainPriorities(draft, study.weighting.ahp);
    draft.explain(Tr::tr("{table} gives the test of each matrix."));
    draft.table({.caption = Tr::tr("Consistency of the comparisons"),
                 .content = consistencyTable(study),
                 .sheet = Tr::tr("Consistency"),
                 .decimals = 4,
                 .keyColumns = 2,
                 .hasGroups = true});
    for (const QString& failure : inconsistencies(study))
        draft.say(failure);
    writeOverallConsistency(draft, study);

    const QList<model::Group> groups = comparedGroups(study);
    if (groups.isEmpty())
        return;
    draft.section(Tr::tr("Comparison matrices"));
    draft.explain(groups.size() == 1
                      ? Tr::tr("{table} has the matrix.")
                      : Tr::tr("{table} to {table+%1} have the matrices.").arg(groups.size() - 1));
    draft.add(study.weighting.ahp == fuzzy::AhpMethod::Fuzzy
                  ? Tr::tr("An entry above 0.5 says that its row matters more than its column.")
                  : Tr::tr("An entry says how many times more its row matters than its column."));
    for (const model::Group& group : groups) {
        draft.table({.caption = Tr::tr("Comparison matrix: %1").arg(titleOf(group)),
                     .content = matricesOf(study, group),
                     .keyColumns = 2,
                     .hasGroups = true});
        draft.sheet("AHP " + titleOf(group), comparisonTable(compare(study, group)));
    }
}

void writeDataWeights(Draft& draft, fuzzy::DataFormula formula) {
    draft.section(Tr::tr("Weights from the data"));
    if (formula == fuzzy::DataFormula::Variation) {
        draft.explain(Tr::tr(
            "An indicator weighs more, the greater the standard deviation $σ_i$ of its values is beside "
            "their mean $μ_i$. A rated one, or one that is best in the middle, counts by its levels:"));
        draft.equation(uR"(V_i = \frac{σ_i}{\abs{μ_i}}, \quad w_i = \frac{V_i}{\sum{h}{}{V_h}})");
        return;
    }
    if (formula == fuzzy::DataFormula::Entropy) {
        draft.explain(Tr::tr("Each indicator's values are scaled to 0…1, and $s_{ik}$ is the share of object "
                             "$k$ in their sum over the $K$ objects. "
                             "The lower an indicator's entropy $e_i$, the more it weighs:"));
        draft.equation(
            uR"(e_i = -\frac{1}{\ln K} \sum{k=1}{K}{s_{ik} \ln s_{ik}}, \quad w_i = \frac{1 - e_i}{\sum{h}{}{\paren{1 - e_h}}})");
        return;
    }
    draft.explain(Tr::tr("Each indicator's values are scaled to 0…1. It weighs more, the greater their "
                         "standard deviation $σ_i$ "
                         "and the less their correlation $ρ_{ih}$ with the other indicators:"));
    draft.equation(uR"(C_i = σ_i \sum{h=1}{m}{\paren{1 - ρ_{ih}}}, \quad w_i = \frac{C_i}{\sum{h}{}{C_h}})");
}

} // namespace

QStringList weightingSentences(const Material& material) {
    const model::GradingStudy& study = material.study();
    if (areTyped(study.weighting) && study.derivation == model::Derivation::Precedents)
        return {Tr::tr("The weights were learnt from precedents, and adopted by the evaluator.")};
    if (areTyped(study.weighting))
        return {std::ranges::all_of(study.indicators, &QString::isEmpty, &model::Indicator::weight)
                    ? describe(model::Weighting{model::Basis::Equal})
                    : Tr::tr("The weights were set by the evaluator.")};
    QStringList sentences{describe(study.weighting)};
    if (!usesAhp(study))
        return sentences;

    const auto judged = [](const model::Expert& expert) {
        return !expert.judgements.isEmpty() && !isIllustrative(expert);
    };
    const auto judges = static_cast<int>(std::ranges::count_if(study.experts, judged));
    if (judges > 1 && study.weighting.ahp == fuzzy::AhpMethod::Fuzzy)
        sentences << Tr::tr("The judgements of %n expert(s) are averaged.", nullptr, judges);
    else if (judges > 1)
        sentences << Tr::tr("The judgements of %n expert(s) are combined by their geometric mean.", nullptr,
                            judges);
    if (judges == 0)
        sentences << Tr::tr("The comparisons are the illustrative ones of a template.");
    const std::vector<model::LayerConsistency> layers = layerConsistencies(study);
    if (inconsistencies(study).isEmpty())
        sentences << Tr::tr("Every matrix passes the consistency test.");
    else
        sentences << Tr::tr("Some of the pairwise comparisons behind the weights fail the consistency test.");
    if (!layers.empty())
        sentences << Tr::tr("The overall ranking has a consistency ratio of %1.")
                         .arg(fixed(layers.back().ratio(), 4));
    return sentences;
}

void writeWeights(Draft& draft, const Material& material) {
    const model::GradingStudy& study = material.study();
    const io::OutputTable weights = weightsTable(study, material.scheme());
    const bool hasCriteria = !material.criteria.empty();
    io::OutputTable shown =
        columnsOf(weights, std::views::iota(hasCriteria ? 0 : 1, static_cast<int>(weights.headings.size())) |
                               std::ranges::to<QList<int>>());
    draft.sheet(Tr::tr("Weights"), shown);
    if (material.isWorstCase())
        return;
    if (hasCriteria)
        shown.headings.back() = Tr::tr("Global weight");
    draft.say(weightingSentences(material));
    draft.add(hasCriteria ? Tr::tr("{table} gives each indicator's local weight, within its criterion, and "
                                   "its weight in the whole.")
                          : Tr::tr("{table} gives the weights."));
    draft.table({.caption = Tr::tr("Indicators and their weights"),
                 .content = shown,
                 .decimals = 4,
                 .isMatrix = true,
                 .keyColumns = hasCriteria ? 2 : 1,
                 .hasGroups = hasCriteria});
    if (usesAhp(study))
        writeComparisons(draft, study);
    if (study.weighting.formula)
        writeDataWeights(draft, *study.weighting.formula);
}

} // namespace report::grading
