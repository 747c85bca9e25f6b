// The change from period to period.
#include "report/compose/grading/chapters.h"

#include "io/table/fixed_table.h"
#include "model/tr.h"
#include "report/grading/overview.h"
#include "report/grading/phrases.h"

#include <algorithm>

namespace report::grading {
namespace {

constexpr int mostInChart = 12;

// In points of the score, from the first period measured to the last.
std::optional<double> gainOf(const model::Results& results, const model::History& history) {
    std::vector levels = history.levels;
    std::erase(levels, std::nullopt);
    return levels.size() > 1 ? std::optional(results.score(*levels.back()) - results.score(*levels.front()))
                             : std::nullopt;
}

QString signedText(double gain) {
    return (gain >= 0.05 ? "+" : "") + fixed(std::abs(gain) < 0.05 ? 0 : gain, 1);
}

QString basisSentence(const Material& material) {
    const auto [fewest, most] =
        std::ranges::minmax(material.histories | std::views::transform(&model::History::indicators));
    if (fewest == material.scheme().system.size())
        return {};
    return fewest == most ? Tr::tr("Periods are compared on the %n indicator(s) that they all have, so these "
                                   "scores can differ from those behind the grades.",
                                   nullptr, fewest)
                          : Tr::tr("An object's periods are compared on the indicators that they all have, "
                                   "so these scores can differ from those behind the grades.");
}

Figure chartOf(const Material& material, const QList<int>& periods) {
    const model::Results& results = *material.results;
    if (periods.size() > 3 || material.histories.size() > mostInChart)
        return trendChart(results);
    Bars bars{.valueTitle = Tr::tr("Score", "out of 100"), .decimals = 1};
    for (const int period : periods)
        bars.series.append(
            {results.periods.names[period],
             static_cast<int>(periods.size() - 1 - bars.series.size()) * (periods.size() == 2 ? 2 : 1)});
    for (const model::History& history : material.histories) {
        bars.names << history.name;
        for (auto&& [series, period] : std::views::zip(bars.series, periods))
            series.values << (history.levels[period] ? results.score(*history.levels[period]) : NAN);
    }
    return {.content = bars};
}

} // namespace

QStringList periodSentences(const Material& material) {
    const model::Results& results = *material.results;
    std::vector<std::pair<double, QString>> gains;
    for (const model::History& history : material.histories) {
        if (const std::optional<double> gain = gainOf(results, history))
            gains.emplace_back(*gain, history.name);
    }
    if (gains.empty())
        return {};
    std::ranges::sort(gains);
    const auto [least, most] = std::pair(gains.front().first, gains.back().first);
    const QList<int> periods = measuredPeriods(results.periods);
    const QString span = periods.size() == 2 ? Tr::tr("From “%1” to “%2”")
                                                   .arg(results.periods.names[periods.front()],
                                                        results.periods.names[periods.back()])
                                             : Tr::tr("From the first period measured to the last");
    const auto count = static_cast<int>(gains.size());
    if (count == 1)
        return {Tr::tr("%1, the score of %2 changed by %3 points, on the indicators that the periods share.")
                    .arg(span, gains.front().second, signedText(most))};
    if (least >= 0.05)
        return {Tr::tr("%1, on the indicators that the periods share, the scores of all %Ln object(s) rose, "
                       "by %2 to %3 points.",
                       nullptr, count)
                    .arg(span, fixed(least, 1), fixed(most, 1))};
    QStringList fallen;
    for (const auto& [gain, name] : gains) {
        if (gain <= -0.05)
            fallen << Tr::tr("%1 (%2)", "with a score").arg(name, signedText(gain));
    }
    const auto risen = std::ranges::count_if(gains, [](auto& each) { return each.first >= 0.05; });
    return {Tr::tr("%1, on the indicators that the periods share, the score rose for %2 of %Ln object(s).",
                   nullptr, count)
                .arg(span, QString::number(risen)),
            fallen.isEmpty() ? QString() : Tr::tr("It fell for %1.").arg(someOf(fallen))};
}

void writePeriods(Draft& draft, const Material& material) {
    const model::Results& results = *material.results;
    if (results.periods.areSeveral())
        draft.sheet(Tr::tr("Trend"), trendTable(results));
    const QStringList sentences = periodSentences(material);
    if (sentences.isEmpty())
        return;
    const QList<int> periods = measuredPeriods(results.periods);
    QStringList headings{Tr::tr("Object")};
    for (const int period : periods)
        headings << results.periods.names[period];
    std::vector<io::OutputRow> rows;
    for (const model::History& history : material.histories) {
        io::OutputRow& cells = rows.emplace_back(io::OutputRow{history.name});
        for (const int period : periods)
            cells.emplace_back(history.levels[period] ? scoreText(results, *history.levels[period]) : "–");
        cells.emplace_back(gainOf(results, history).transform(signedText).value_or("–"));
    }

    draft.say(sentences);
    draft.add(Tr::tr("{table} gives the scores."));
    draft.table({.caption = Tr::tr("Scores over the periods"),
                 .content = io::tableOf(headings << Tr::tr("Change", "since before"), rows),
                 .printedRows = material.options.mostObjects});
    draft.say(basisSentence(material), Paragraph::Style::Note);
    if (rows.size() > 1 || periods.size() > 2) {
        draft.add(Tr::tr("{figure} shows the change."));
        draft.figure(chartOf(material, periods), Tr::tr("Change over time"));
    }
}

} // namespace report::grading
