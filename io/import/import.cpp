#include "io/import/import.h"

#include "io/import/assemble/assemble.h"
#include "io/import/guess/cells.h"
#include "io/import/guess/workbook.h"
#include "io/import/summary.h"
#include "io/panel/cards.h"
#include "model/grading/scheme.h"
#include "model/tr.h"

#include <QRegularExpression>

#include <cstdlib>
#include <ranges>

namespace io {
namespace {

using Field = model::Place::Field;

// A slip of the pen must not pass for a correction that was made.
Result<> checkCorrections(const Import& import, const Corrections& corrections) {
    QStringList keys;
    for (const Layout& table : import.tables)
        keys << table.key;
    for (const auto& [name, own] : corrections.tables.asKeyValueRange()) {
        QList<Layout> tables = import.tables;
        tables.removeIf([&key = name](const Layout& table) { return !namesTable(key, table.key); });
        if (tables.isEmpty() && !own.continues)
            return std::unexpected(
                Tr::tr("There is no table called “%1”. The tables are: %2.").arg(name, Tr::list(keys)));
        for (const QString& column : own.columns.keys()) {
            const auto isIn = [&](const Layout& table) {
                return std::ranges::any_of(std::views::iota(0, static_cast<int>(table.columns.size())),
                                           [&](int index) { return namesColumn(column, table, index); });
            };
            if (!column.startsWith(u'$') && std::ranges::none_of(tables, isIn))
                return std::unexpected(Tr::tr("No table has a column called “%1”.").arg(column));
        }
    }
    return {};
}

void askAboutUnknownColumns(Import& import, const Layout& table) {
    const QList<int> unknown =
        table.content == Content::Nothing ? QList<int>() : table.columnsWith(Role::Unknown);
    QStringList headings;
    for (const int column : unknown)
        headings << table.columns[column].heading();
    if (table.has(Role::Grade) || unknown.size() == 1) {
        for (const int column : unknown)
            import.questions << askAboutColumns(
                Tr::tr("What does the column “%1” hold?").arg(table.columns[column].heading()), table,
                {column}, {Role::Values, Role::Weight, Role::Grade, Role::Ignored});
    } else if (!unknown.isEmpty()) {
        import.questions << askAboutColumns(
            Tr::tr("What do these columns hold: %1?").arg(assemble::someOf(headings)), table, unknown,
            table.content == Content::Standards ? QList{Role::Grade, Role::Ignored}
                                                : QList{Role::Scores, Role::Values});
    }
}

QString nothingFoundIn(const Source& source, const model::GradingStudy& study) {
    const QString& where =
        source.sheets.size() == 1 ? source.sheets.front().name() : source.sheets.front().file();
    switch (source.wanted) {
    case Content::Standards:
        return located(
            where,
            Tr::tr("No indicators were found. They need a column headed “indicator”, and a row each."));
    case Content::Votes:
        return located(
            where,
            Tr::tr("The columns must be the grades of the standards: %1.").arg(Tr::list(study.gradeNames())));
    case Content::Scores: return located(where, Tr::tr("No scores or pairwise comparisons are filled in."));
    case Content::Study: return located(where, Tr::tr("No table of standards, values or ratings was found."));
    default: return located(where, Tr::tr("No heading is the name of an indicator."));
    }
}

// A sheet for an expert that has come back blank gives nothing.
bool isFilledIn(const Layout& table) {
    if (table.wanted != Content::Scores || table.content == Content::Nothing)
        return table.content != Content::Nothing &&
               (table.content != Content::Standards || !table.rows.isEmpty());
    return std::ranges::any_of(table.valueColumns(),
                               [&](int column) { return !guess::Profile(table, column).isEmpty(); }) ||
           std::ranges::any_of(table.matrices, [&](const Matrix& matrix) {
               const auto places = std::views::iota(0, static_cast<int>(matrix.down.size()));
               return std::ranges::any_of(
                   std::views::cartesian_product(places, places), [&](const auto& cell) {
                       const auto [one, other] = cell;
                       return one != other && !table.sheet.isBlank(matrix.row + one, matrix.column + other);
                   });
           });
}

Result<> checkSources(const Import& import, const QList<Source>& sources, bool ofIndicators) {
    for (int index = 0; index < sources.size(); ++index) {
        if ((sources[index].wanted == Content::Standards) == ofIndicators && !sources[index].hasCards &&
            std::ranges::none_of(import.tables, [&](const Layout& table) {
                return table.source == index && isFilledIn(table);
            }))
            return std::unexpected(nothingFoundIn(sources[index], import.study));
    }
    return {};
}

// The project would ask these on its own pages, so the user may leave them until then.
void askAboutStandards(Import& import) {
    const Layout* table = import.tableOf(Content::Standards);
    for (const model::Problem& problem :
         table ? readScheme(import.study).problems : QList<model::Problem>()) {
        const auto ask = [&](auto member, const auto& answers) {
            Question question{problem.message, {}, true};
            for (const auto& [text, value] : answers)
                question.answers.append(
                    {text, {}, [member, own = value](Corrections& chosen) { chosen.*member = own; }});
            import.questions << question;
        };
        if (problem.place.field == Field::PlainNumbers)
            ask(&Corrections::plainNumbers, QList{std::pair{Tr::tr("Limits"), fuzzy::PlainNumbers::Limits},
                                                  {Tr::tr("Typical values"), fuzzy::PlainNumbers::Typical}});
        if (problem.place.field == Field::BestEnd)
            ask(&Corrections::best, QList{std::pair{import.study.grades.front().name, fuzzy::BestEnd::First},
                                          {import.study.grades.back().name, fuzzy::BestEnd::Last}});
    }
}

// The first line of a workbook, on its cover or above its first table.
QString titleIn(const Import& import) {
    static const QRegularExpression numbering(R"(^(?:附?[表件]|table) ?[\d.-]*\b[ :：.]*)",
                                              QRegularExpression::CaseInsensitiveOption);
    const Layout& first = import.tables.front();
    const bool isCover =
        first.content == Content::Nothing && first.captions.isEmpty() && guess::isCaption(first.sheet, 0);
    QString title = isCover ? first.label(0) : first.captions.value(0);
    return first.wanted == Content::Study && !looksLikeNote(title) ? title.remove(numbering) : QString();
}

Result<> readStudy(Import& import, const QList<Source>& sources, const Corrections& corrections) {
    model::GradingStudy& study = import.study;
    return checkSources(import, sources, true)
        .and_then([&] { return assemble::readIndicators(import); })
        .and_then([&] {
            study.best = corrections.best ? corrections.best : study.best;
            study.plainNumbers = corrections.plainNumbers ? corrections.plainNumbers : study.plainNumbers;
            return checkSources(import, sources, false);
        })
        .and_then([&] { return assemble::readValues(import, corrections); })
        .and_then([&] {
            assemble::compareWithPlan(import);
            if (std::ranges::any_of(import.tables, assemble::describesIndicators))
                assemble::settleBasis(study, import.notices);
            return assemble::readComparisons(import, corrections);
        })
        .transform([&] {
            import.withoutValues.removeIf(
                [&](int index) { return !study.indicators.at(index).values.areBlank(); });
            import.title = import.tables.isEmpty() ? QString() : titleIn(import);
            askAboutStandards(import);
        });
}

void finish(Import& import, const Result<>& outcome) {
    import.failure = outcome ? QString() : outcome.error();
    for (const Layout& table : std::as_const(import.tables))
        import.notices << leftOutOf(table);
    import.notices.removeDuplicates();
}

} // namespace

Result<Source> sourceOf(const Table& table, Content wanted) {
    return Sheet::from(table).transform([&](const Sheet& sheet) { return Source{{sheet}, wanted}; });
}

ReadResult<Source> readSource(const QString& path, Content wanted, const ReadOptions& options) {
    return readTables(path, options).and_then([&](std::vector<Table> tables) -> ReadResult<Source> {
        Source source{{}, wanted};
        QString failure;
        for (Table& table : tables) {
            const bool isEmpty = table.rows.empty();
            if (const Result<Sheet> sheet = Sheet::from(std::move(table)))
                source.sheets << *sheet;
            else if (failure = sheet.error(); !isEmpty && failure.endsWith(tooLargeMessage()))
                return std::unexpected(ReadFailure{failure});
        }
        if (source.sheets.isEmpty())
            return std::unexpected(
                ReadFailure{failure.isEmpty() ? located(path, Tr::tr("The table is empty.")) : failure});
        return source;
    });
}

bool Import::isComplete() const {
    return failure.isEmpty() && std::ranges::all_of(questions, &Question::canWait);
}

const Layout* Import::tableOf(Content content) const {
    const auto found = std::ranges::find(tables, content, &Layout::content);
    return found == tables.end() ? nullptr : &*found;
}

std::optional<QString> Import::locate(const model::Place& place) const {
    const Layout* standards = tableOf(Content::Standards);
    if (standards && (place.field == Field::BestEnd || place.field == Field::GradeName))
        return standards->address(
            standards->firstRow - 1,
            place.field == Field::BestEnd ? -1 : standards->columnsWith(Role::Grade).value(place.grade, -1));
    const Field field = place.field == Field::PlainNumbers ? Field::Standard : place.field;
    std::optional<QString> blank; // a filled cell is the likelier cause
    for (const Origin& origin : origins) {
        const Layout& table = tables[origin.table];
        if (origin.field == Field::DataCell && origin.indicators.front() == place.indicator &&
            place.object < 0)
            return table.address(table.headerRow, origin.column);
        const auto has = [](const QList<int>& list, qsizetype at, int value) {
            return list.isEmpty() || list[list.size() == 1 ? 0 : at] == value;
        };
        const bool ofAnyIndicator = field == Field::KnownGrade;
        for (qsizetype at = 0; origin.field == field && origin.grade == place.grade && at < table.rows.size();
             ++at) {
            if (!(ofAnyIndicator || has(origin.indicators, at, place.indicator)) ||
                !has(origin.objects, at, place.object) || !has(origin.experts, at, place.expert))
                continue;
            blank = table.address(table.rows[at], origin.column);
            if (!table.sheet.isBlank(table.rows[at], origin.column))
                return blank;
        }
    }
    return blank || field != Field::Standard ? blank : locate({Field::IndicatorName, place.indicator});
}

Import importStudy(QList<Source> sources, const model::GradingStudy& study, const Corrections& corrections) {
    Import import{.study = study};
    const QList<Sheet> cards = takeCardSheets(sources);
    guess::layOutStudy(import, sources, corrections);
    for (const Layout& table : std::as_const(import.tables))
        askAboutUnknownColumns(import, table);
    const bool isInDoubt = !import.questions.isEmpty();
    finish(import, checkCorrections(import, corrections).and_then([&] {
        return isInDoubt ? Result<>() : readStudy(import, sources, corrections).and_then([&] {
            return readCards(import, cards);
        });
    }));
    return import;
}

Import importData(const Source& source, const QStringList& wanted, const Corrections& corrections) {
    Import import;
    guess::layOutData(import, source, wanted, corrections);
    finish(import, checkCorrections(import, corrections).and_then([&]() -> Result<> {
        if (!import.tableOf(Content::Data))
            return std::unexpected(located(source.sheets.front().file(), Tr::tr("The table is empty.")));
        return assemble::readData(import);
    }));
    return import;
}

model::Project importBundled(const QList<std::pair<QString, Content>>& files) {
    QList<Source> sources;
    for (const auto& [path, wanted] : files)
        sources << readSource(path, wanted).value();
    const Import import = importStudy(sources, model::newGradingStudy());
    Q_ASSERT(import.isComplete());
    return {.about = {import.title}, .study = import.study};
}

void markUnmeasured(model::GradingStudy& study, const QList<int>& indicators) {
    for (const int index : indicators) {
        model::Indicator& indicator = study.indicators[index];
        if (indicator.scores.isEmpty() && indicator.values.areBlank())
            indicator.measured = false;
    }
}

} // namespace io
