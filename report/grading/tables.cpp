#include "report/grading/tables.h"

#include "io/table/fixed_table.h"
#include "model/grading/measurement.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/phrases.h"

namespace report {

io::OutputTable resultsTable(const std::shared_ptr<const model::Results>& results) {
    const bool hasPeriods = results->periods.areSeveral();
    QStringList headings{Tr::tr("Rank"), Tr::tr("Object"), Tr::tr("Level"), Tr::tr("Grade"),
                         Tr::tr("Score", "out of 100")};
    for (const model::CrossCheck& check : model::crossChecks())
        headings << check.words(results->scheme.system).heading;
    headings << Tr::tr("Remarks");
    const qsizetype width = headings.size();
    if (hasPeriods)
        headings.insert(2, Tr::tr("Period"));
    return {headings, static_cast<int>(results->objects.size()), [results, width, hasPeriods](int row) {
                const model::ObjectResult& result = results->objects[results->ranking[row]];
                io::OutputRow cells(4);
                cells.reserve(width + 1);
                cells[1] = results->study.objects[result.object];
                // The other side of a borderline is among the remarks, so that this column can be filtered.
                cells[3] = plainGrade(*results, result.verdict);
                if (result.verdict) {
                    cells[0] = static_cast<double>(result.rank);
                    cells[2] = result.verdict->level;
                    cells.emplace_back(results->score(result.verdict->level));
                    for (const auto grade : std::span(result.checks).first(model::crossChecks().size()))
                        cells.emplace_back(results->gradeName(grade));
                }
                cells.resize(width - 1);
                cells.emplace_back(remarks(*results, result).join(u' '));
                if (hasPeriods)
                    cells.insert(cells.begin() + 2, results->periods.names[results->period(result)]);
                return cells;
            }};
}

io::OutputTable membershipTable(const model::GradingStudy& study, const model::Scheme& scheme) {
    QStringList headings{Tr::tr("Indicator")};
    for (const double level : fuzzy::knotLevels(scheme.system))
        headings << QString::number(level);
    return {headings, scheme.system.size(),
            [study, studied = scheme.studied, matrix = fuzzy::membershipMatrix(scheme.system)](int row) {
                io::OutputRow cells{study.indicators[studied[row]].name};
                cells.insert(cells.end(), matrix.row(row).begin(), matrix.row(row).end());
                return cells;
            }};
}

io::OutputTable knotsTable(const model::GradingStudy& study, const model::Scheme& scheme) {
    QMap<double, QHash<int, QStringList>> knots; // by level, and then by row
    std::vector<io::OutputRow> rows;
    for (const int index : scheme.studied) {
        const model::Rule& rule = *scheme.rules[index];
        for (const auto& [value, level] : rule.standard.knots())
            knots[level][static_cast<int>(rows.size())] << model::formatNumber(value, 8);
        if (!rule.standard.knots().empty())
            rows.push_back({gradedQuantity(study.indicators[index], rule)});
    }
    QStringList headings{Tr::tr("Indicator")};
    for (const auto& [level, values] : knots.asKeyValueRange()) {
        headings << QString::number(level);
        for (int row = 0; io::OutputRow& cells : rows) {
            QStringList sides = values.value(row++);
            sides.removeDuplicates();
            cells.emplace_back(sides.join(" / "));
        }
    }
    return io::tableOf(headings, rows);
}

io::OutputTable readingsTable(const model::GradingStudy& study, const model::Scheme& scheme,
                              double fuzzy::Reading::* part) {
    QStringList headings{Tr::tr("Object")};
    for (const model::Indicator& indicator : study.indicators)
        headings << indicator.name;
    return {headings, study.objectCount(),
            [study, rules = scheme.rules, references = gradingReferences(study), part](int row) {
                io::OutputRow cells{study.objectLabel(row)};
                for (int index = 0; index < study.indicatorCount(); ++index) {
                    const model::Indicator& indicator = study.indicators[index];
                    const auto reading =
                        readingOf(rules[index], indicator.values[row], references.of(indicator, row));
                    cells.push_back(reading ? io::OutputCell(*reading.*part) : QString());
                }
                return cells;
            }};
}

io::OutputTable samplesTable(const model::GradingStudy& study, const model::Scheme& scheme, bool withSets) {
    const auto samples =
        std::make_shared<const fuzzy::Samples>(fuzzy::interpolateSamples(scheme.system, study.options.steps));
    QStringList headings = withSets ? QStringList{Tr::tr("Level"), Tr::tr("Set")} : QStringList{"level"};
    for (const int index : scheme.studied)
        headings << (scheme.rules[index]->gradedOn == model::GradedOn::Value
                         ? study.indicators[index].name
                         : gradedQuantity(study.indicators[index], *scheme.rules[index]));
    // Without the sets it lists the samples (j, q) for q < c, which stop one short of the last standard.
    return {headings, samples->values.rows() - (withSets ? 0 : 1), [samples, withSets](int row) {
                const auto rounded = [](double value) { return model::formatNumber(value, 12).toDouble(); };
                io::OutputRow cells{rounded(samples->levels[row])};
                if (withSets)
                    cells.emplace_back(samples->isCheck[row] ? Tr::tr("Check") : Tr::tr("Learning"));
                for (const double value : samples->values.row(row))
                    cells.emplace_back(rounded(value));
                return cells;
            }};
}

} // namespace report
