#include "io/panel/cards.h"

#include "io/table/fixed_table.h"
#include "model/grading/measurement.h"
#include "model/grading/precedents.h"
#include "model/limits.h"
#include "model/panel/cards.h"
#include "model/text/typed.h"
#include "model/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace io {
namespace {

// The row and the column of the question. It stands to the right of the criteria, or in a row that heads the
// cards.
std::optional<std::pair<int, int>> findQuestion(const Sheet& sheet) {
    static const QRegularExpression question("^whatgradewouldyougivethisproject|^您会将该项目评为哪个等级");
    const auto columns = std::views::iota(0, std::min(sheet.columns(), model::limits::cardCriteria + 5));
    for (int row = 0; row < std::min(sheet.rows(), 10); ++row) {
        const bool headsCards = std::ranges::any_of(
            columns, [&](int column) { return model::isOneOf(sheet.text(row, column), u"card 卡片"); });
        for (const int column : columns | std::views::drop(headsCards ? 0 : 2)) {
            if (model::nameKey(sheet.text(row, column)).contains(question))
                return std::pair(row, column);
        }
    }
    return std::nullopt;
}

// Whoever gave the other tables of its file, or else the file's name.
QString expertOf(const Import& import, const Sheet& sheet) {
    for (const Layout& table : import.tables) {
        if (table.sheet.file() == sheet.file() && table.wanted == Content::Scores &&
            !table.subject.expert.isEmpty())
            return table.subject.expert;
    }
    return QFileInfo(sheet.file()).completeBaseName();
}

Result<QList<model::Card>> cardsIn(const Sheet& sheet, const model::GradingStudy& study) {
    const auto [top, answers] = findQuestion(sheet).value_or(std::pair(0, sheet.columns()));
    QMap<QString, int> columns;
    for (const model::Member& criterion : cardCriteria(study)) {
        for (int column = 0; column < sheet.columns(); ++column) {
            if (model::nameKey(sheet.text(top, column)) == model::nameKey(criterion.name))
                columns[criterion.key] = column;
        }
        if (!columns.contains(criterion.key))
            return std::unexpected(located(
                sheet.name(), Tr::tr("The cards have no column for “%1”. They were made for other criteria.")
                                  .arg(criterion.name)));
    }
    const model::Rule rule = gradesRule(study, readStandards(study).scale);
    QString fault;
    const auto gradeAt = [&](int row, int column) {
        const QString text = sheet.text(row, column);
        const int grade = knownGrade(study, text).value_or(rule.ratings.value(model::nameKey(text)));
        if (grade == 0 && fault.isEmpty())
            fault = located(sheet.address(row, column), unknownGradeMessage(study, text));
        return grade;
    };
    QList<model::Card> cards;
    for (int row = top + 1; row < sheet.rows() && fault.isEmpty(); ++row) {
        if (sheet.isBlank(row, answers) || sheet.isMergedInto(row, answers) ||
            sheet.text(row, answers) == sheet.text(top, answers))
            continue;
        model::Card& card = cards.emplace_back(model::Card{.grade = gradeAt(row, answers)});
        for (const auto& [key, column] : columns.asKeyValueRange())
            card.profile[key] = gradeAt(row, column);
        if (cards.size() > model::limits::cards)
            fault = located(sheet.name(),
                            Tr::tr("An expert can answer at most %1 cards.").arg(model::limits::cards));
    }
    if (!fault.isEmpty())
        return std::unexpected(fault);
    return cards;
}

} // namespace

OutputTable cardsTable(const model::GradingStudy& study, const QList<model::Card>& cards) {
    const QList<model::Member> criteria = cardCriteria(study);
    QStringList headings{Tr::tr("Card")};
    for (const model::Member& criterion : criteria)
        headings << criterion.name;
    std::vector<OutputRow> rows;
    for (const model::Card& card : cards) {
        OutputRow& cells = rows.emplace_back(OutputRow{static_cast<double>(rows.size() + 1)});
        for (const model::Member& criterion : criteria)
            cells.emplace_back(study.grades[card.profile[criterion.key] - 1].name);
    }
    //: Cards are recognised by this heading, so io/panel/cards.cpp must know its translation.
    return tableOf(
        headings << Tr::tr("What grade would you give this project? (%1)").arg(Tr::list(study.gradeNames())),
        rows);
}

QList<Sheet> takeCardSheets(QList<Source>& sources) {
    QList<Sheet> taken;
    for (Source& source : sources) {
        source.hasCards = source.wanted == Content::Scores && source.sheets.removeIf([&](const Sheet& sheet) {
            const Sheet upright = findQuestion(sheet) ? sheet : sheet.transposed();
            return findQuestion(upright) && !(taken << upright).isEmpty();
        }) > 0;
    }
    sources.removeIf([](const Source& source) { return source.hasCards && source.sheets.isEmpty(); });
    return taken;
}

Result<> readCards(Import& import, const QList<Sheet>& sheets) {
    QSet<int> answered;
    for (const Sheet& sheet : sheets) {
        const Result<QList<model::Card>> cards = cardsIn(sheet.visible(import.notices), import.study);
        if (!cards)
            return std::unexpected(cards.error());
        if (cards->isEmpty()) {
            import.notices << located(sheet.name(), Tr::tr("No card is answered."));
            continue;
        }
        const QString name = expertOf(import, sheet);
        const int expert = findOrAddExpert(import.study, name);
        if (expert >= model::limits::experts)
            return std::unexpected(located(
                sheet.name(), Tr::tr("A project can have at most %1 experts.").arg(model::limits::experts)));
        if (answered.contains(expert))
            return std::unexpected(
                located(sheet.name(),
                        Tr::tr("“%1” has scored this already. Give each expert's file a name of its own.")
                            .arg(name)));
        answered << expert;
        import.study.experts[expert].cards = *cards;
        import.notices
            << Tr::tr("“%1” has answered %n card(s).", nullptr, static_cast<int>(cards->size())).arg(name);
    }
    return {};
}

} // namespace io
