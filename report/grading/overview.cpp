#include "report/grading/overview.h"

#include "io/table/fixed_table.h"
#include "model/grading/explanation.h"
#include "model/grading/history.h"
#include "model/tr.h"
#include "report/colours.h"
#include "report/grading/phrases.h"

#include <algorithm>

namespace report {
namespace {

using model::History;

class TrendPlot {
public:
    explicit TrendPlot(const model::Results& results)
        : periods_(measuredPeriods(results.periods)),
          plot_{.xTitle = Tr::tr("Period"),
                .yTitle = Tr::tr("Level"),
                .bands = bandsOf(results.study, results.scheme.scale)} {
        for (const int period : periods_)
            plot_.categories << results.periods.names[period];
    }

    // `levelIn(period)` gives an optional level.
    void addLine(const QString& name, Plot::Style style, const auto& levelIn) {
        Plot::Series series{name, style, static_cast<int>(plot_.series.size())};
        for (int x = 0; x < periods_.size(); ++x) {
            if (const std::optional<double> level = levelIn(periods_[x]))
                series.points << QPointF(x, *level);
        }
        plot_.series << series;
    }
    void addHistory(const QString& name, const History& history) {
        addLine(name, Plot::Style::Marked, [&](int period) { return history.levels[period]; });
    }

    const Plot& plot() const { return plot_; }

private:
    QList<int> periods_;
    Plot plot_;
};

QString basisOf(const model::Results& results, std::span<const History> histories) {
    const auto lacksSome = [&](const History& each) {
        return each.indicators < results.scheme.system.size();
    };
    return std::ranges::any_of(histories, lacksSome) ? Tr::tr("On the indicators that every period has")
                                                     : QString();
}

QStringList scoreHeadings(const QStringList& names) {
    QStringList headings;
    for (const QString& name : names)
        headings << Tr::tr("Score: %1").arg(name);
    return headings;
}

// For the `count` cells of levels that follow the name.
void addScores(io::OutputRow& cells, const model::Results& results, qsizetype count) {
    for (qsizetype column = 1; column <= count; ++column) {
        const double* level = std::get_if<double>(&cells[column]);
        cells.push_back(level ? results.score(*level) : io::OutputCell());
    }
}

constexpr int mostLines = 12;

int placeAmong(qint64 count, int row) {
    return static_cast<int>(row * count / std::min<qint64>(count, mostMappedObjects));
}

} // namespace

int placeOfMappedRow(const model::Results& results, int row) {
    return placeAmong(std::ssize(results.ranking), row);
}

Figure heatMapChart(const model::Results& results) {
    return heatMapChart(results, std::ssize(results.ranking));
}

Figure heatMapChart(const model::Results& results, qint64 count) {
    HeatMap map{.columns = {Tr::tr("Overall")}, .bands = bandsOf(results.study, results.scheme.scale)};
    for (int index = 0; index < results.scheme.system.size(); ++index)
        map.columns << results.indicator(index).name;
    const auto add = [&](const auto& graded) {
        map.cells << (graded ? HeatMap::Cell{graded->grade, QString::number(graded->level, 'f', 1)}
                             : HeatMap::Cell{});
    };
    const qint64 shown = std::min<qint64>(count, mostMappedObjects);
    for (int row = 0; row < shown; ++row) {
        const model::ObjectResult& result = results.objects[results.ranking[placeAmong(count, row)]];
        map.rows << results.name(result);
        add(result.verdict);
        std::ranges::for_each(results.readings(result), add);
    }
    return {Tr::tr("Objects by indicators"),
            caveatOr(results, shown < count ? Tr::tr("%L1 of the objects, at even steps of rank").arg(shown)
                                            : Tr::tr("Levels, coloured by grade")),
            map};
}

io::OutputTable criteriaTable(const std::shared_ptr<const model::Results>& results) {
    const auto grader = std::make_shared<const model::CriterionGrader>(*results);
    QStringList headings{Tr::tr("Object"), Tr::tr("Overall")};
    for (const model::CriterionGrade& criterion :
         grader->grade(fuzzy::Readings(results->scheme.system.size())))
        headings << criterion.path.join(" / ");
    return {headings + scoreHeadings(headings.mid(1)), static_cast<int>(results->objects.size()),
            [results, grader](int row) {
                const model::ObjectResult& result = results->objects[results->ranking[row]];
                io::OutputRow cells{results->name(result),
                                    result.verdict ? result.verdict->level : io::OutputCell()};
                for (const model::CriterionGrade& criterion : grader->grade(results->readings(result)))
                    cells.push_back(criterion.verdict ? criterion.verdict->level : io::OutputCell());
                addScores(cells, *results, std::ssize(cells) - 1);
                return cells;
            }};
}

Figure trendChart(const model::Results& results) {
    TrendPlot trend(results);
    const std::vector<History> histories = historiesOf(results);
    if (histories.size() <= mostLines) {
        for (const History& history : histories)
            trend.addHistory(history.name, history);
    } else {
        std::vector<std::vector<double>> levels(results.periods.names.size()); // each from the best
        for (const auto& [period, own] : std::views::enumerate(levels)) {
            for (const History& history : histories) {
                if (history.levels[period])
                    own.push_back(*history.levels[period]);
            }
            std::ranges::sort(own, {}, [&](double level) { return results.scheme.scale.fromBest(level); });
        }
        for (std::size_t half = 0;
             const QString& name : {Tr::tr("Best"), Tr::tr("Median"), Tr::tr("Worst")}) {
            trend.addLine(name, Plot::Style::Marked, [&](int period) {
                const std::vector<double>& own = levels[period];
                const std::size_t twice = (own.size() - 1) * half;
                return own.empty() ? std::nullopt
                                   : std::optional((own[twice / 2] + own[(twice + 1) / 2]) / 2);
            });
            ++half;
        }
    }
    return {Tr::tr("Trend"), caveatOr(results, basisOf(results, histories)), trend.plot()};
}

Figure trendChart(const model::Results& results, const model::ObjectResult& result) {
    const History history = historiesOf(results, results.study.objects[result.object]).front();
    const model::CriterionGrader grader(results);
    std::vector criteria(history.rows.size(), grader.grade(fuzzy::Readings(results.scheme.system.size())));
    for (const model::ObjectResult* row : history.rows) {
        if (row)
            criteria[results.period(*row)] = grader.grade(results.readings(*row));
    }

    TrendPlot trend(results);
    trend.addHistory(Tr::tr("Overall"), history);
    for (int period = 0; period < results.periods.names.size(); ++period) {
        if (const model::ObjectResult* plan = history.rows[period];
            plan && model::isPlanned(results.periods.names[period]))
            trend.addLine(results.periods.names[period], Plot::Style::Dashed,
                          [&](int) { return plan->verdict->level; });
    }
    for (std::size_t index = 0; index < criteria.front().size() && trend.plot().series.size() < mostLines;
         ++index) {
        if (const QStringList& path = criteria.front()[index].path; path.size() == 1)
            trend.addLine(path.front(), Plot::Style::Marked, [&](int period) {
                const std::optional<fuzzy::Verdict>& verdict = criteria[period][index].verdict;
                return verdict ? std::optional(verdict->level) : std::nullopt;
            });
    }
    return {history.name, caveatOr(results, basisOf(results, {&history, 1})), trend.plot()};
}

io::OutputTable trendTable(const model::Results& results) {
    std::vector<io::OutputRow> rows;
    for (const History& history : historiesOf(results)) {
        io::OutputRow& cells = rows.emplace_back(io::OutputRow{history.name});
        for (const model::ObjectResult* result : history.rows)
            cells.push_back(result ? result->verdict->level : io::OutputCell());
        const std::optional<double> improvement = history.improvement(results.scheme.scale);
        cells.push_back(improvement ? *improvement : io::OutputCell());
        addScores(cells, results, results.periods.names.size());
    }
    return io::tableOf(QStringList{Tr::tr("Object")} + results.periods.names +
                           QStringList{Tr::tr("Improvement")} + scoreHeadings(results.periods.names),
                       rows);
}

} // namespace report
