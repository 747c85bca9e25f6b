#include "report/grading/panel.h"

#include "io/table/fixed_table.h"
#include "model/tr.h"

#include <algorithm>
#include <cmath>

namespace report {
namespace {

constexpr double significance = 0.05;

QString pText(double p) {
    return p < 0.001 ? "p < 0.001" : "p = " + QString::number(p, 'f', 3);
}

} // namespace

QString describe(model::Pooling pooling) {
    switch (pooling) {
    case model::Pooling::Median: return Tr::tr("Median");
    case model::Pooling::TrimmedMean: return Tr::tr("Mean without the highest and lowest");
    case model::Pooling::Mean: break;
    }
    return Tr::tr("Mean");
}

io::OutputTable concordanceTable(const model::GradingStudy& study, const model::PanelAgreement& agreement) {
    std::vector<io::OutputRow> rows;
    const auto add = [&](const QString& name, const std::optional<fuzzy::Concordance>& found) {
        io::OutputRow& cells = rows.emplace_back(io::OutputRow{name});
        if (found)
            cells.insert(cells.end(),
                         {static_cast<double>(found->experts), static_cast<double>(found->items), found->w,
                          found->chiSquare, found->p < 0.001 ? io::OutputCell("<0.001") : found->p,
                          found->p < significance ? Tr::tr("yes") : Tr::tr("no")});
    };
    add(Tr::tr("All scores"), agreement.overall);
    for (const auto& [indicator, concordance] : agreement.indicators)
        add(study.indicators[indicator].name, concordance);
    return io::tableOf({Tr::tr("Indicator"), Tr::tr("Experts"), Tr::tr("Items"), Tr::tr("Kendall's W"), "χ²",
                        "p", Tr::tr("Significant")},
                       rows);
}

io::OutputTable stancesTable(const model::GradingStudy& study, const model::PanelAgreement& agreement) {
    std::vector<io::OutputRow> rows;
    for (int expert = 0; expert < study.expertCount(); ++expert) {
        if (const fuzzy::Stance& stance = agreement.stances[expert]; stance.scores > 0)
            rows.push_back({study.experts[expert].name, static_cast<double>(stance.scores), stance.bias,
                            stance.distance, stance.standsApart ? Tr::tr("yes") : Tr::tr("no")});
    }
    return io::tableOf({Tr::tr("Expert"), Tr::tr("Scores given"), Tr::tr("Leniency"),
                        Tr::tr("Distance from the others"), Tr::tr("Stands apart")},
                       rows);
}

QStringList summary(const model::GradingStudy& study, const model::PanelAgreement& agreement) {
    if (agreement.indicators.empty())
        return {};
    const auto experts = std::ranges::count_if(agreement.stances,
                                               [](const fuzzy::Stance& stance) { return stance.scores > 0; });
    QStringList lines{Tr::tr("The scores are those of %n expert(s).", nullptr, static_cast<int>(experts))};
    if (experts > 1)
        lines << (study.pooling == model::Pooling::Mean ? Tr::tr("Their mean is taken.")
                  : study.pooling == model::Pooling::Median
                      ? Tr::tr("Their median is taken.")
                      : Tr::tr("Their mean is taken, without the highest and the lowest."));
    if (const std::optional<fuzzy::Concordance>& overall = agreement.overall)
        lines << (overall->p < significance
                      ? Tr::tr("Kendall's W is %1 (%2), so their agreement is statistically significant.")
                      : Tr::tr(
                            "Kendall's W is %1 (%2), so their agreement is not statistically significant."))
                     .arg(QString::number(overall->w, 'f', 3), pText(overall->p));
    for (int expert = 0; expert < study.expertCount(); ++expert) {
        const fuzzy::Stance& stance = agreement.stances[expert];
        if (!stance.standsApart)
            continue;
        const bool leans = std::abs(stance.bias) > stance.distance / 2;
        const QString sentence =
            !leans ? Tr::tr("%1 differs markedly from the others, by %2 grades on average.")
            : stance.bias > 0
                ? Tr::tr("%1 differs markedly from the others, by %2 grades on average, and is more lenient.")
                : Tr::tr("%1 differs markedly from the others, by %2 grades on average, and is stricter.");
        lines << sentence.arg(study.experts[expert].name, QString::number(stance.distance, 'f', 2));
    }
    if (agreement.overruled > 0)
        lines << Tr::tr("%n value(s) typed among the objects overrule the scores.", nullptr,
                        agreement.overruled);
    return lines;
}

} // namespace report
