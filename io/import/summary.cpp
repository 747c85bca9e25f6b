#include "io/import/summary.h"

#include "io/import/assemble/assemble.h"
#include "io/import/guess/cells.h"
#include "model/grading/closeness.h"
#include "model/grading/grading.h"
#include "model/grading/merits.h"
#include "model/tr.h"
#include "model/weighting/comparisons.h"

#include <QSet>

namespace io {

QString summaryOf(const Layout& table) {
    QStringList parts{describe(table.content), table.subject.object, table.subject.period,
                      table.subject.expert};
    parts.removeAll(QString());
    if (table.content == Content::Nothing)
        return parts.front();
    parts << (table.content == Content::Comparisons
                  ? Tr::tr("%n matrix(es)", nullptr, static_cast<int>(table.matrices.size()))
                  : Tr::tr("%Ln row(s)", nullptr, static_cast<int>(table.rows.size())));
    return Tr::list(parts);
}

QString summaryOf(const Column& column) {
    QStringList parts{column.subject.object, column.subject.period, column.subject.expert, column.unit};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString summaryOf(const model::GradingStudy& study) {
    QStringList parts{Tr::tr("%n indicator(s)", nullptr, study.indicatorCount()), describeObjects(study)};
    if (const auto experts =
            static_cast<int>(std::ranges::count_if(study.experts, std::not_fn(model::isNobody))))
        parts << Tr::tr("%n expert(s)", nullptr, experts);
    if (study.precedentCount() > 0)
        parts << Tr::tr("%Ln precedent(s)", nullptr, study.precedentCount());
    return Tr::tr("%1. The grades are %2.").arg(Tr::list(parts), Tr::list(study.gradeNames()));
}

QStringList leftOutOf(const Layout& table) {
    constexpr int longestLabel = 40;
    constexpr int mostNamed = 13;
    const Sheet& sheet = table.sheet;
    if (table.content == Content::Nothing)
        return {};
    QMap<Aside, QStringList> rows;
    for (const auto& [row, aside] : table.asides.asKeyValueRange()) {
        const bool isNamed = rows[aside].size() < mostNamed;
        const QString& name = table.text(row, table.hasIndicatorRows() ? Role::Indicator : Role::Object);
        rows[aside] << (isNamed ? Tr::tr("%1 (%2)").arg(
                                      sheet.rowLabel(row),
                                      (name.isEmpty() ? table.label(row) : name).left(longestLabel))
                                : QString());
    }
    rows.remove(Aside::Criterion);
    rows.remove(Aside::Section);
    QStringList notices;
    for (const auto& [aside, labels] : rows.asKeyValueRange())
        notices << (sheet.isTransposed()
                        ? Tr::tr("%Ln column(s) left out as %1: %2.", nullptr,
                                 static_cast<int>(labels.size()))
                        : Tr::tr("%Ln row(s) left out as %1: %2.", nullptr, static_cast<int>(labels.size())))
                       .arg(describe(aside), assemble::someOf(labels));
    for (const QString& line : table.footnotes.mid(0, mostNamed))
        notices << Tr::tr("“%1” was left out as a note.")
                       .arg(line.size() > longestLabel ? line.left(longestLabel) + "…" : line);
    QStringList calculated;
    QStringList unread;
    for (const Column& column : table.columns) {
        if (column.role == Role::Derived)
            calculated << column.heading();
        else if (column.role == Role::Note && table.hasIndicatorRows())
            unread << column.heading();
    }
    for (const Column& column : table.columns) {
        const bool isPlaced = (column.role == Role::Planned && !model::isPlanned(column.heading())) ||
                              (column.role == Role::Before && !model::isBefore(column.heading())) ||
                              (column.role == Role::Weight && !guess::headingMeans(column, Term::Weight) &&
                               !guess::headingMeans(column, Term::FinalWeight));
        if (isPlaced)
            notices << Tr::tr("The column “%1” is read as: %2.").arg(column.heading(), describe(column.role));
    }
    if (!calculated.isEmpty())
        notices << Tr::tr("These columns follow from the others, and were left out: %1.")
                       .arg(assemble::someOf(calculated));
    if (!unread.isEmpty())
        notices << Tr::tr("These columns were not read: %1.").arg(assemble::someOf(unread));
    for (QString& notice : notices)
        notice = located(sheet.name(), notice);
    return notices;
}

QStringList faultsOf(const Import& import) {
    constexpr int most = 20;
    const model::Scheme scheme = readScheme(import.study);
    QStringList faults;
    for (const auto& [place, message] :
         ((isOnlyRanked(import.study) ? problemsBesideStandards(import.study, scheme) : scheme.problems) +
          grade(import.study, scheme, nullptr).problems)
             .mid(0, most)) {
        const bool isAsked = std::ranges::count(import.questions, message, &Question::text) > 0;
        if (const std::optional<QString> cell = import.locate(place); cell && !isAsked)
            faults << located(*cell, message);
    }
    return faults;
}

bool hasHeadings(const Import& import) {
    return std::ranges::any_of(import.tables, [](const Layout& table) {
        if (table.content == Content::Nothing || table.sheet.columns() < 2 || table.rows.isEmpty())
            return table.content == Content::Comparisons;
        const auto headsNumbers = [&](const Column& column) {
            const auto index = static_cast<int>(&column - table.columns.constData());
            return !guess::isNumber(column.name) &&
                   guess::isNumber(table.sheet.text(table.rows.front(), index));
        };
        if (table.content == Content::Data)
            return table.headerRow >= 0 && std::ranges::any_of(table.columns, headsNumbers);
        const std::optional<Term> term =
            exactTermOf(table.columns.value(table.columnWith(Role::Indicator)).heading());
        return table.content != Content::Standards || term == Term::Indicator || term == Term::Object ||
               term == Term::Grade;
    });
}

} // namespace io
