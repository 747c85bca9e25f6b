#include "report/document/docx/docx.h"

#include <array>

namespace report::docx {
namespace {

QString bookmarkOf(const Label& label) {
    return QString("_Ref%1%2")
        .arg(label.series == Label::Series::Tables ? 1 : 2)
        .arg(label.number, 6, 10, QChar(u'0'));
}

QString bookmarkOf(const Heading& heading) {
    return QString("_Toc%1_%2").arg(heading.chapter).arg(heading.number.section(u'.', 1));
}

QString reference(const Label& label) {
    return field("REF " + bookmarkOf(label) + " \\h", label.text());
}

// The front matter has no header or footer but a template's first page, and the pages after it count from 1.
QString sectionProperties(const Report& report, bool isFront) {
    const WordTemplate* firms = report.wordTemplate.get();
    QString running = firms
                          ? firms->references(isFront ? QStringList{"first"} : QStringList{"default", "even"})
                          : QString();
    const bool hasFirstPage = isFront && !running.isEmpty();
    for (const QString& kind : isFront ? QStringList() : ownRunning(report))
        running += QString(R"(<w:%1Reference w:type="default" r:id="%1"/>)").arg(kind);
    return "<w:sectPr>" + running + (firms ? firms->pageXml : pageSetUp(report.paper)) +
           (isFront ? "" : R"(<w:pgNumType w:start="1"/>)") + (hasFirstPage ? "<w:titlePg/>" : "") +
           (firms ? firms->gridXml : QString()) + "</w:sectPr>";
}

QString drawing(const FittedPicture& fitted, int number) {
    constexpr double emusPerUnit = 1270;
    const QSize emus = (fitted.size * emusPerUnit).toSize();
    return QString(
               R"(<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent %1/><wp:docPr id="%2" name="figure%2" descr="%3"/>)"
               R"(<wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>)"
               R"(<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>)"
               R"(<pic:nvPicPr><pic:cNvPr id="%2" name="figure%2.png"/><pic:cNvPicPr/></pic:nvPicPr>)"
               R"(<pic:blipFill><a:blip r:embed="figure%2"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>)"
               R"(<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext %1/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr>)"
               R"(</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>)")
        .arg(QString(R"(cx="%1" cy="%2")").arg(emus.width()).arg(emus.height()), QString::number(number),
             escaped(fitted.picture.caption));
}

class Writer {
public:
    Writer(const Report& report, Styling& styling) : report_(report), styling_(styling) {}

    QString write(const Piece& piece) {
        keep_ = piece.keepsWithNext ? "<w:keepNext/>" : "";
        return std::visit([this](const auto& content) { return this->xmlOf(content); }, piece.content);
    }

private:
    QString bookmarked(const QString& name, const QString& runs) {
        const QString id = QString::number(++bookmarks_);
        return QString(R"(<w:bookmarkStart w:id="%1" w:name="%2"/>)").arg(id, name) + runs +
               QString(R"(<w:bookmarkEnd w:id="%1"/>)").arg(id);
    }

    QString caption(const Label& label, const QString& text) {
        const QString number =
            field("SEQ " + label.word.trimmed() + " \\* ARABIC", QString::number(label.number));
        return bookmarked(bookmarkOf(label), run(label.word) + number) + run("  " + text);
    }

    QString xmlOf(const Heading& heading) {
        return paragraph("Heading" + QString::number(heading.level),
                         bookmarked(bookmarkOf(heading), run(heading.text)), styling_.numbered(heading));
    }

    QString xmlOf(const Paragraph& content) {
        constexpr std::array styleIds{"BodyText", "ListBullet", "ListNumber", "Note", "Warning", "Prompt"};
        QString runs;
        for (const Paragraph::Run& each : content.runs) {
            if (const auto* text = std::get_if<QString>(&each))
                runs += run(*text, report_.isChinese ? R"(<w:rFonts w:hint="eastAsia"/>)"
                                                     : ""); // wide quotation marks
            else if (const auto* label = std::get_if<Label>(&each))
                runs += reference(*label);
            else
                runs += math(std::get<Formula>(each));
        }
        return paragraph(styleIds.at(static_cast<std::size_t>(content.style)), runs,
                         keep_ + styling_.numbered(content));
    }

    // In a table without rules, since Word shrinks a formula that shares its paragraph with a number.
    QString xmlOf(const Equation& equation) const {
        constexpr int side = 400;
        const QString number =
            run("(") + field("SEQ Equation \\* ARABIC", QString::number(equation.number)) + run(")");
        QString grid;
        QString cells;
        for (const auto& [width, content] :
             {std::pair(side, paragraph("Equation", {})),
              {report_.paper.textSize().width() - 2 * side,
               paragraph("Equation", "<m:oMathPara>" + math(equation.formula) + "</m:oMathPara>")},
              {side, paragraph("Equation", number, R"(<w:jc w:val="right"/>)")}}) {
            grid += R"(<w:gridCol w:w=")" + twips(width) + R"("/>)";
            cells += R"(<w:tc><w:tcPr><w:tcW w:type="dxa" w:w=")" + twips(width) +
                     R"("/><w:vAlign w:val="center"/></w:tcPr>)" + content + "</w:tc>";
        }
        return R"(<w:tbl><w:tblPr><w:tblW w:w="5000" w:type="pct"/><w:tblLayout w:type="fixed"/></w:tblPr><w:tblGrid>)" +
               grid + "</w:tblGrid><w:tr><w:trPr><w:cantSplit/></w:trPr>" + cells + "</w:tr></w:tbl>";
    }

    QString xmlOf(const FittedTable& fitted) {
        const QString continued = run(report_.continued.section("%1", 0, 0)) + reference(fitted.label) +
                                  run(report_.continued.section("%1", 1));
        const QString above =
            fitted.label.number == 0
                ? QString()
                : paragraph("Caption", fitted.isContinued ? continued : caption(fitted.label, fitted.caption),
                            R"(<w:keepNext/><w:jc w:val="center"/>)");
        return above + table(fitted) + paragraph("AfterTable", {});
    }

    QString xmlOf(const FittedPicture& fitted) {
        const auto& [text, content, label, note] = fitted.picture;
        const auto keepIf = [](bool isFollowed) { return isFollowed ? "<w:keepNext/>" : ""; };
        return paragraph("Figure", drawing(fitted, ++pictures_), keepIf(label.number > 0)) +
               (label.number > 0
                    ? paragraph("FigureCaption", caption(label, text.simplified()), keepIf(!note.isEmpty()))
                    : QString()) +
               (note.isEmpty() ? QString() : paragraph("FigureNote", run(note.simplified())));
    }

    const Report& report_;
    Styling& styling_;
    QString keep_;
    int pictures_ = 0;
    int bookmarks_ = 0;
};

// Its page numbers are those of the PDF, until Word puts in its own.
QString contents(const Report& report, const Layout& layout, const Styling& styling) {
    QString xml = paragraph("TOCHeading", run(report.contentsTitle),
                            R"(<w:pageBreakBefore/><w:numPr><w:numId w:val="0"/></w:numPr>)");
    QString start = fieldStart(QString(R"(TOC \o "1-%1" \h \z)").arg(layout.contentsDepth));
    for (const Piece& piece : layout.pieces) {
        const auto* heading = std::get_if<Heading>(&piece.content);
        if (!heading || heading->level > layout.contentsDepth)
            continue;
        xml += paragraph("TOC" + QString::number(heading->level),
                         std::exchange(start, {}) + R"(<w:hyperlink w:anchor=")" + bookmarkOf(*heading) +
                             R"(">)" + run(styling.numberOf(*heading) + "  " + heading->text) +
                             "<w:r><w:tab/></w:r>" +
                             field("PAGEREF " + bookmarkOf(*heading) + " \\h", QString::number(piece.page)) +
                             "</w:hyperlink>",
                         contentsLeader(report.paper));
    }
    return xml + paragraph("AfterTable", start + fieldEnd());
}

} // namespace

QStringList ownRunning(const Report& report) {
    if (!report.wordTemplate)
        return {"header", "footer"};
    const bool hasFooter = report.wordTemplate->references({"default"}).contains("footer");
    return hasFooter || report.wordTemplate->numbersPages ? QStringList() : QStringList{"footer"};
}

QString body(const Report& report, const Layout& layout, Styling& styling) {
    QString xml =
        "<w:body>" + paragraph("Title", run(report.title)) + paragraph("Subtitle", run(report.subtitle));
    for (const QString& line : report.byline)
        xml += paragraph("Byline", run(line));
    if (!report.contentsTitle.isEmpty())
        xml += contents(report, layout, styling);
    xml += paragraph("AfterTable", {}, sectionProperties(report, true));

    Writer writer(report, styling);
    for (const Piece& piece : layout.pieces)
        xml += writer.write(piece);
    return styling.restyled(xml) + sectionProperties(report, false) + "</w:body>";
}

} // namespace report::docx
