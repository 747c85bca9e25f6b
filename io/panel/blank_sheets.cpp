#include "io/panel/blank_sheets.h"

#include "io/import/project_tables.h"
#include "io/panel/cards.h"
#include "io/table/fixed_table.h"
#include "model/panel/cards.h"
#include "model/tr.h"
#include "model/weighting/comparisons.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace io {
namespace {

// The indicators, blank, for the objects that lack one of their values, or for all if none does.
model::GradingStudy toBeScored(const model::GradingStudy& study, const QList<int>& indicators) {
    QList<int> all;
    QList<int> lacking;
    for (int object = 0; object < study.objectCount(); ++object) {
        if (isBlankObject(study, object))
            continue;
        all << object;
        if (std::ranges::any_of(indicators,
                                [&](int index) { return study.indicators[index].values.isBlank(object); }))
            lacking << object;
    }
    model::GradingStudy scored{.grades = study.grades,
                               .periods = study.periods ? std::optional(model::Cells()) : std::nullopt};
    for (const int object : lacking.isEmpty() ? all : lacking) {
        scored.objects.append(study.objects.cell(object));
        if (study.periods)
            scored.periods->append(study.periods->cell(object));
    }
    for (const int index : indicators)
        scored.indicators.emplace_back(study.indicators[index]).values = model::Cells(scored.objectCount());
    return scored;
}

// What each grade means, or the words to rate with.
OutputTable guidance(const model::GradingStudy& scored) {
    std::vector<OutputRow> rows;
    for (const model::Indicator& indicator : scored.indicators) {
        OutputRow& cells = rows.emplace_back(OutputRow{nameWithUnit(indicator)});
        for (int grade = 0; grade < scored.gradeCount(); ++grade) {
            const QString& standard = indicator.standards[grade];
            cells.emplace_back(standard.isEmpty() ? scored.grades[grade].name
                                                  : indicator.relation + standard);
        }
    }
    return tableOf(QStringList{Tr::tr("Indicator")} + scored.gradeNames(), rows);
}

OutputTable comparisons(const model::GradingStudy& study) {
    std::vector<OutputRow> rows{
        {Tr::tr("For each pair, fill in one of its two cells: in the row of the one that matters more.")},
        {Tr::tr("1 equally, 3 a little more, 5 clearly more, 7 much more, 9 extremely more; 2, 4, 6 and 8 "
                "lie between.")}};
    qsizetype width = 0;
    for (const model::Group& group : model::comparedGroups(study)) {
        rows.emplace_back();
        OutputRow names{titleOf(group)};
        for (const model::Member& member : group.members)
            names.emplace_back(member.name);
        rows.push_back(names);
        for (std::size_t member = 1; member < names.size(); ++member) {
            OutputRow& cells = rows.emplace_back(member + 1);
            cells.front() = names[member];
            cells.back() = 1.0;
        }
        width = std::max(width, group.members.size());
    }
    return tableOf(QStringList{Tr::tr("Pairwise comparisons")} + QStringList(width), rows);
}

} // namespace

Result<> writeBlankSheets(const QString& folder, const model::GradingStudy& study,
                          const Questionnaire& questionnaire) {
    if (study.objects.isEmpty() && !questionnaire.indicators.isEmpty())
        return std::unexpected(Tr::tr("Enter the objects first: the sheets have a row for each."));
    const model::GradingStudy scored = toBeScored(study, questionnaire.indicators);
    QList<NamedTable> sheets;
    if (!scored.indicators.isEmpty())
        sheets = {{Tr::tr("Scores"), objectsTable(scored)}, {Tr::tr("Standards"), guidance(scored)}};
    if (questionnaire.withComparisons)
        sheets.append({Tr::tr("Pairwise comparisons"), comparisons(study)});
    if ((sheets.isEmpty() && questionnaire.cards == 0) || questionnaire.experts.isEmpty())
        return std::unexpected(Tr::tr("There is nothing for the experts to score or compare."));

    static const QRegularExpression forbidden(R"([\\/:*?"<>|])");
    QStringList paths;
    for (const QString& expert : questionnaire.experts) {
        if (expert.contains(forbidden))
            return std::unexpected(Tr::tr("“%1” cannot be the name of a file.").arg(expert));
        paths << QDir(folder).filePath(expert + ".xlsx");
        if (QFileInfo::exists(paths.back()))
            return std::unexpected(
                located(paths.back(), Tr::tr("The file exists already. Choose another folder.")));
    }
    for (const auto& [expert, path] : std::views::zip(questionnaire.experts, paths)) {
        QList<NamedTable> own = sheets;
        if (questionnaire.cards > 0) {
            const auto cards = blankCards(study, expert, questionnaire.cards);
            if (!cards)
                return std::unexpected(cards.error());
            own.append({Tr::tr("Profile cards"), cardsTable(study, *cards)});
        }
        QDir().mkpath(folder);
        if (Result<> written = writeWorkbook(path, own); !written)
            return written;
    }
    return {};
}

} // namespace io
