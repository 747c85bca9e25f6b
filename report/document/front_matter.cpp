#include "report/document/front_matter.h"

#include "report/document/pager.h"

namespace report {
namespace {

QList<Strip> contentsEntry(const Heading& heading, int page, double width) {
    const TextStyle style = styles::contents(heading.level);
    QList<Strip> strips = stripsOf({numbered(heading)}, style, width - 400);
    Box& last = strips.back().box;
    const Box::Mark text = last.marks.back();
    const Box number = setText(QString::number(page), style.type);
    const double room =
        width - number.width - text.at.x() - advanceOf(std::get<Box::Text>(text.content).text, style.type);
    const Type plain{style.type.size};
    const Box dots = setText(QString(qFloor((room - 60) / advanceOf(u".", plain)), u'.'), plain);
    last.place(dots, {width - number.width - dots.width - 30, text.at.y()});
    last.place(number, {width - number.width, text.at.y()});
    return strips;
}

// To one line of the header. The cover has the whole title.
QString shortened(const QString& title, double width) {
    const Type& type = styles::running.type;
    if (advanceOf(title, type) <= width)
        return title;
    QString start;
    for (const QStringView piece : unbreakablePieces(title)) {
        if (advanceOf(start + piece.toString() + "…", type) > width)
            break;
        start += piece;
    }
    return start.trimmed() + "…";
}

} // namespace

QList<Box> frontPages(const Report& report, const QList<Piece>& pieces, int depth) {
    const double width = report.paper.textSize().width();
    Pager pager(report.paper);
    pager.add(stripsOf({report.title}, styles::title, width));
    pager.add(stripsOf({report.subtitle}, styles::subtitle, width));
    for (const QString& line : report.byline)
        pager.add(stripsOf({line}, styles::byline, width));

    if (!report.contentsTitle.isEmpty()) {
        pager.startPage();
        pager.add(stripsOf({report.contentsTitle}, styles::contentsTitle, width));
        for (const Piece& piece : pieces) {
            if (const auto* heading = std::get_if<Heading>(&piece.content);
                heading && heading->level <= depth)
                pager.add(contentsEntry(*heading, piece.page, width));
        }
    }
    return pager.finish();
}

void addHeaderAndFooter(Box& page, const Report& report, int number) {
    const auto& [size, margins, headerMargin] = report.paper;
    const double width = report.paper.textSize().width();
    const double left = margins.left();
    const double line = styles::running.line;
    page.place(setLines({shortened(report.title, width)}, styles::running, width).front(),
               QPointF(left, headerMargin));
    page.addRule(left, left + width, headerMargin + line + 15, lightRule);
    page.place(setLines({QString::number(number)}, styles::running, width).front(),
               {left, size.height() - headerMargin - line});
}

} // namespace report
