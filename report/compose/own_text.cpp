#include "report/compose/own_text.h"

#include "io/table/fixed_table.h"
#include "model/tr.h"
#include "report/compose/exhibit_list.h"

#include <algorithm>

namespace report {
namespace {

using model::Prose;

void write(Draft& draft, const Subject& /*subject*/, const Prose& prose) {
    using enum Paragraph::Style;
    if (prose.style == Prose::Style::Heading)
        draft.section(prose.text);
    else
        draft.say(prose.text, prose.style == Prose::Style::Bullet     ? Item
                              : prose.style == Prose::Style::Numbered ? Numbered
                                                                      : Body);
    draft.endParagraph();
}

void write(Draft& draft, const Subject& /*subject*/, const model::OwnTable& own) {
    std::vector<io::OutputRow> rows;
    for (const QStringList& row : own.rows.mid(1))
        rows.emplace_back(row.begin(), row.end());
    rows.resize(std::max<std::size_t>(rows.size(), 1));
    Table table{.caption = own.caption,
                .content = io::tableOf(own.rows.front(), rows),
                .printedRows = static_cast<int>(rows.size())};
    for (int column = 0; column < own.rows.front().size(); ++column)
        table.keptColumns << column;
    draft.table(table);
}

void write(Draft& draft, const Subject& /*subject*/, const model::OwnPicture& own) {
    if (const QImage image = QImage::fromData(own.file); !image.isNull())
        draft.picture({own.caption, Photo{own.file, image}});
    else
        draft.prompt(Tr::tr("a picture here could not be read; paste it again"));
}

void write(Draft& draft, const Subject& subject, const model::PlacedExhibit& placed) {
    const auto among = [&](const auto& listed) {
        const auto found = std::ranges::find_if(
            listed, [&](const auto& each) { return each.kind == placed.kind && each.item == placed.item; });
        return found == listed.end() ? std::nullopt : std::optional(*found);
    };
    const int most = model::ReportOptions::objectsLimit;
    if (const auto chart = placed.isChart ? among(chartsOf(subject, most)) : std::nullopt) {
        draft.figure(chart->figure(),
                     placed.caption.isEmpty() ? titleOf(chart->title, chart->item) : placed.caption);
    } else if (const auto listed = placed.isChart ? std::nullopt : among(tablesOf(subject, most))) {
        Table table = listed->table();
        table.caption = placed.caption.isEmpty() ? table.caption : placed.caption;
        draft.table(table);
    } else {
        draft.prompt(Tr::tr("the study no longer has the table or chart “%1” that was placed here")
                         .arg(titleOf(placed.kind, placed.item)));
    }
}

bool isHeading(const model::Passage& passage) {
    const auto* prose = std::get_if<Prose>(&passage);
    return prose && prose->style == Prose::Style::Heading;
}

} // namespace

bool isWritten(const model::Chapter& chapter) {
    return std::ranges::any_of(chapter.passages, [&](const model::Passage& passage) {
        return !isHeading(passage) && (chapter.key.section == model::ReportSection::Own ||
                                       !std::holds_alternative<model::PlacedExhibit>(passage));
    });
}

void writeOwnText(Draft& draft, const Subject& subject, const QList<model::Passage>& passages) {
    if (!passages.isEmpty() && draft.hasSections() && !isHeading(passages.front()))
        draft.section(Tr::tr("The authors' remarks"));
    draft.startOwnText();
    draft.endParagraph();
    for (const model::Passage& passage : passages)
        std::visit([&](const auto& each) { write(draft, subject, each); }, passage);
}

} // namespace report
