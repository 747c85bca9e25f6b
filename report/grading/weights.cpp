#include "report/grading/weights.h"

#include "io/table/fixed_table.h"
#include "model/limits.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "model/weighting/weights.h"

namespace report {
namespace {

struct Part {
    QString name;
    std::vector<double> weights; // empty while it has a problem
};

// The judged and the computed weights, if they are blended, and then the weights themselves.
QList<Part> partsOf(const model::GradingStudy& study, const model::Scheme& scheme) {
    const model::Weighting& weighting = study.weighting;
    QList<Part> parts;
    if (weighting.formula && weighting.usesJudged())
        parts = {{describe(weighting.basis), judgedWeights(study).value_or(std::vector<double>())},
                 {describe(*weighting.formula), storedDataWeights(study).value_or(std::vector<double>())}};
    return parts << Part{Tr::tr("Weight"), scheme.weights};
}

// Calls visit(comparison, who) for the panel's matrix of each group, and for the experts' own.
void forEachMatrix(const model::GradingStudy& study, const auto& visit) {
    for (const model::Group& group : model::comparedGroups(study)) {
        QList<std::pair<model::Comparison, QString>> own;
        for (int expert = 0; expert < study.expertCount(); ++expert) {
            if (const model::Comparison comparison = compare(study, group, expert); !comparison.isUntouched())
                own.append({comparison, study.experts[expert].name});
        }
        if (own.size() > 1)
            visit(compare(study, group), Tr::tr("All experts"));
        for (const auto& [comparison, name] : own)
            visit(comparison, name);
    }
}

constexpr qsizetype mostLeaves = 40;

void addMembers(Tree& tree, const QList<model::Group>& groups, const model::Group& group,
                const model::GradingStudy& study, const model::Scheme& scheme, qsizetype deepest) {
    const auto depth = static_cast<int>(group.path.size()) + 1;
    for (const model::Member& member : group.members) {
        const auto own =
            std::ranges::find(groups, group.path + QStringList{member.name}, &model::Group::path);
        const bool isCriterion = member.key.endsWith(u'/') && own != groups.end();
        double weight = 0;
        for (const int index : member.indicators)
            weight += scheme.weights[index];
        const QString code = isCriterion ? QString() : study.indicators[member.indicators.front()].code;
        tree.nodes.append({(code + u' ' + member.name).trimmed(), model::formatPercent(weight, 1), depth});
        if (isCriterion && depth < deepest)
            addMembers(tree, groups, *own, study, scheme, deepest);
    }
}

} // namespace

QString describe(model::Basis basis) {
    switch (basis) {
    case model::Basis::Equal: return Tr::tr("Equal");
    case model::Basis::Importance: return Tr::tr("Importance classes");
    case model::Basis::Ahp: return Tr::tr("AHP");
    case model::Basis::Typed: break;
    }
    return Tr::tr("Typed in");
}

QString describe(fuzzy::DataFormula formula) {
    switch (formula) {
    case fuzzy::DataFormula::Critic: return Tr::tr("CRITIC");
    case fuzzy::DataFormula::Variation: return Tr::tr("Coefficient of variation");
    case fuzzy::DataFormula::Entropy: break;
    }
    return Tr::tr("Entropy");
}

QString describe(fuzzy::AhpMethod method) {
    switch (method) {
    case fuzzy::AhpMethod::GeometricMean: return Tr::tr("Geometric mean");
    case fuzzy::AhpMethod::ColumnSums: return Tr::tr("Column sums");
    case fuzzy::AhpMethod::Fuzzy: return Tr::tr("Fuzzy AHP, 0.1–0.9");
    case fuzzy::AhpMethod::Eigenvector: break;
    }
    return Tr::tr("Eigenvector");
}

QString describe(const model::Weighting& weighting) {
    if (!weighting.usesJudged())
        return Tr::tr("The weights were computed from the data (%1).").arg(describe(*weighting.formula));
    if (weighting.formula)
        return Tr::tr("The weights are a blend: %1 judged (%2), and %3 computed from the data (%4).")
            .arg(model::formatPercent(1 - weighting.dataShare), describe(weighting.basis),
                 model::formatPercent(weighting.dataShare), describe(*weighting.formula));
    const auto part = [&](int rank) { return model::formatNumber(weighting.classWeights[rank], 6); };
    switch (weighting.basis) {
    case model::Basis::Equal: return Tr::tr("The weights are equal.");
    case model::Basis::Importance:
        return Tr::tr("Important, secondary and unimportant indicators are weighted %1 : %2 : %3.")
            .arg(part(0), part(1), part(2));
    case model::Basis::Ahp:
        return weighting.ahp == fuzzy::AhpMethod::Fuzzy
                   ? Tr::tr("The weights come from pairwise comparisons on the scale from 0.1 to 0.9, by "
                            "fuzzy AHP.")
                   : Tr::tr("The weights come from pairwise comparisons, by the analytic hierarchy process "
                            "(AHP).");
    case model::Basis::Typed: break;
    }
    return Tr::tr("The weights are as the evaluator gave them, or equal if none were given.");
}

io::OutputTable weightsTable(const model::GradingStudy& study, const model::Scheme& scheme) {
    QList<int> studied;
    for (int index = 0; index < study.indicatorCount(); ++index) {
        if (isStudied(study.indicators[index]))
            studied << index;
    }
    QStringList headings;
    std::vector<io::OutputRow> rows(studied.size());
    const auto addColumn = [&](const QString& heading, const auto& cellOf) {
        headings << heading;
        for (int row = 0; row < studied.size(); ++row)
            rows[row].push_back(cellOf(studied[row]));
    };
    const auto addField = [&](const QString& heading, QString model::Indicator::* field) {
        addColumn(heading, [&](int index) { return study.indicators[index].*field; });
    };
    addColumn(Tr::tr("Criterion"),
              [&](int index) { return criterionPath(study.indicators[index]).join(" / "); });
    addField(Tr::tr("Indicator"), &model::Indicator::name);
    if (!std::ranges::all_of(study.indicators, &QString::isEmpty, &model::Indicator::code))
        addField(Tr::tr("Code"), &model::Indicator::code);
    if (study.weighting.basis == model::Basis::Importance && study.weighting.usesJudged())
        addField(Tr::tr("Importance"), &model::Indicator::importance);

    const std::vector<QList<double>> local = localWeights(study, scheme.weights);
    const qsizetype depths = local.empty() ? 0 : std::ranges::max(local, {}, &QList<double>::size).size() - 1;
    for (int depth = 0; depth < depths; ++depth)
        addColumn(depths == 1 ? Tr::tr("Criterion weight") : Tr::tr("Criterion weight %1").arg(depth + 1),
                  [&](int index) {
                      return depth + 1 < local[index].size() ? local[index][depth] : io::OutputCell();
                  });
    if (depths > 0)
        addColumn(Tr::tr("Local weight"), [&](int index) { return local[index].back(); });
    for (const Part& part : partsOf(study, scheme))
        addColumn(part.name,
                  [&](int index) { return part.weights.empty() ? io::OutputCell() : part.weights[index]; });
    return io::tableOf(headings, rows);
}

Figure weightsChart(const model::GradingStudy& study, const model::Scheme& scheme) {
    Bars bars{.valueTitle = Tr::tr("Weight"), .series = {{}}, .decimals = 1, .asPercent = true};
    for (int index = 0; index < study.indicatorCount(); ++index) {
        if (isStudied(study.indicators[index])) {
            bars.names << study.indicators[index].name;
            bars.series.front().values << scheme.weights[index];
        }
    }
    return {Tr::tr("Weights"), {}, bars};
}

io::OutputTable comparisonTable(const model::Comparison& comparison) {
    QStringList headings{titleOf(comparison.group)};
    std::vector<io::OutputRow> rows;
    for (int index = 0; const model::Member& member : comparison.group.members) {
        headings << member.name;
        io::OutputRow& cells = rows.emplace_back(io::OutputRow{member.name});
        for (const double ratio : comparison.ratios.row(index))
            cells.push_back(ratio > 0 ? comparison.shown(ratio) : io::OutputCell());
        if (comparison.priorities)
            cells.emplace_back(comparison.priorities->weights[index]);
        ++index;
    }
    return io::tableOf(headings << Tr::tr("Weight"), rows);
}

io::OutputTable consistencyTable(const model::GradingStudy& study) {
    std::vector<io::OutputRow> rows;
    forEachMatrix(study, [&](const model::Comparison& comparison, const QString& who) {
        io::OutputRow& cells = rows.emplace_back(
            io::OutputRow{titleOf(comparison.group), who, static_cast<double>(comparison.ratios.rows())});
        if (const std::optional<fuzzy::Priorities>& found = comparison.priorities)
            cells.insert(cells.end(), {found->lambdaMax, found->consistencyIndex, found->consistencyRatio,
                                       found->isConsistent() ? Tr::tr("passes") : Tr::tr("fails")});
        else
            cells.insert(cells.end(), {QString(), QString(), QString(), Tr::tr("incomplete")});
    });
    if (study.weighting.ahp != fuzzy::AhpMethod::Fuzzy)
        return io::tableOf(
            {Tr::tr("Matrix"), Tr::tr("Expert"), "n", "λmax", "CI", "CR", Tr::tr("Consistency")}, rows);
    for (io::OutputRow& cells : rows)
        cells.erase(cells.begin() + 3, cells.begin() + 5);
    return io::tableOf(
        {Tr::tr("Matrix"), Tr::tr("Expert"), "n", Tr::tr("Compatibility index"), Tr::tr("Consistency")},
        rows);
}

QString describe(const model::Comparison& comparison) {
    if (!comparison.priorities)
        return Tr::tr("%n pair(s) not compared yet.", nullptr, comparison.unjudged);
    const fuzzy::Priorities& found = *comparison.priorities;
    if (comparison.isComplementary)
        return (found.isConsistent()
                    ? Tr::tr("The compatibility index is %1: it passes the consistency test.")
                    : Tr::tr("The compatibility index is %1: inconsistent, as it is not under 0.1."))
            .arg(found.consistencyRatio, 0, 'f', 4);
    return (found.isConsistent()
                ? Tr::tr("λmax = %1, CI = %2, CR = %3: it passes the consistency test.")
                : Tr::tr("λmax = %1, CI = %2, CR = %3: inconsistent, as CR is not under 0.1."))
        .arg(found.lambdaMax, 0, 'f', 4)
        .arg(found.consistencyIndex, 0, 'f', 4)
        .arg(found.consistencyRatio, 0, 'f', 4);
}

QString mostInconsistent(const model::Comparison& comparison) {
    if (!comparison.priorities || !comparison.priorities->mostInconsistent)
        return {};
    const auto& [row, column, suggested] = *comparison.priorities->mostInconsistent;
    return Tr::tr("The judgement that fits least is “%1” against “%2”: it is %3, and the others imply %4.")
        .arg(comparison.group.members[row].name, comparison.group.members[column].name,
             comparison.textOf(comparison.ratios(row, column)), comparison.textOf(suggested));
}

QStringList inconsistencies(const model::GradingStudy& study) {
    QStringList found;
    if (study.weighting.basis != model::Basis::Ahp || !study.weighting.usesJudged())
        return found;
    forEachMatrix(study, [&](const model::Comparison& comparison, const QString& who) {
        if (comparison.priorities && !comparison.priorities->isConsistent())
            found << Tr::tr("%1: %2").arg(Tr::list({titleOf(comparison.group), who}),
                                          describe(comparison) + u' ' + mostInconsistent(comparison));
    });
    return found;
}

Figure hierarchyChart(const model::GradingStudy& study, const model::Scheme& scheme) {
    const QList<model::Group> groups = groupsOf(study);
    Tree tree{{{Tr::tr("Overall grade")}}};
    addMembers(tree, groups, groups.front(), study, scheme,
               scheme.system.size() > mostLeaves ? 1 : model::limits::indicators);
    return {Tr::tr("Indicator system and weights"), {}, tree};
}

bool fitsHierarchy(const model::GradingStudy& study) {
    return groupsOf(study).front().members.size() <= mostLeaves;
}

} // namespace report
