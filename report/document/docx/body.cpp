#include "report/document/docx/docx.h"

#include "report/document/strips.h"

#include <array>

namespace report::docx {
namespace {

QString bookmarkOf(const Label& label) {
    return QString("_Ref%1%2")
        .arg(label.series == Label::Series::Tables ? 1 : 2)
        .arg(label.number, 6, 10, QChar(u'0'));
}

QString bookmarkOf(const Heading& heading) {
    return "_Toc" + QString(heading.number).replace(u'.', u'_');
}

QString reference(const Label& label) {
    return field("REF " + bookmarkOf(label) + " \\h", label.text());
}

// The front matter has no header or footer, and the pages after it count from 1.
QString sectionProperties(bool isTurned, int index) {
    const QSize size = pageSize(isTurned);
    return QString("<w:sectPr>") +
           (index > 0
                ? R"(<w:headerReference w:type="default" r:id="header"/><w:footerReference w:type="default" r:id="footer"/>)"
                : "") +
           QString(
               R"(<w:pgSz w:w="%1" w:h="%2" w:orient="%3"/><w:pgMar w:top="%4" w:right="%4" w:bottom="%4" )"
               R"(w:left="%4" w:header="%5" w:footer="%5" w:gutter="0"/>)")
               .arg(twips(size.width()), twips(size.height()), isTurned ? "landscape" : "portrait",
                    twips(pageMargin), twips(headerMargin)) +
           (index == 1 ? R"(<w:pgNumType w:start="1"/>)" : "") + "</w:sectPr>";
}

QString drawing(const FittedPicture& fitted) {
    constexpr double emusPerUnit = 1270;
    const QSize emus = (fitted.size * emusPerUnit).toSize();
    return QString(
               R"(<w:r><w:drawing><wp:inline><wp:extent %1/><wp:docPr id="%2" name="figure%2" descr="%3"/>)"
               R"(<wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>)"
               R"(<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>)"
               R"(<pic:nvPicPr><pic:cNvPr id="%2" name="figure%2.png"/><pic:cNvPicPr/></pic:nvPicPr>)"
               R"(<pic:blipFill><a:blip r:embed="figure%2"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>)"
               R"(<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext %1/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr>)"
               R"(</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>)")
        .arg(QString(R"(cx="%1" cy="%2")").arg(emus.width()).arg(emus.height()),
             QString::number(fitted.picture.label.number), escaped(fitted.picture.caption));
}

class Writer {
public:
    explicit Writer(const Report& report) : report_(report) {}

    QString write(const Piece& piece) {
        keep_ = piece.keepsWithNext ? "<w:keepNext/>" : "";
        isTurned_ = piece.isTurned;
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
                         bookmarked(bookmarkOf(heading), run(heading.text)));
    }

    QString xmlOf(const Paragraph& content) const {
        constexpr std::array styleIds{"BodyText", "ListBullet", "Note", "Warning"};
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
        return paragraph(styleIds.at(static_cast<std::size_t>(content.style)), runs, keep_);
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
              {textSize(isTurned_).width() - 2 * side,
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
        return paragraph("Caption", fitted.isContinued ? continued : caption(fitted.label, fitted.caption)) +
               table(fitted) + paragraph("AfterTable", {});
    }

    QString xmlOf(const FittedPicture& fitted) {
        return paragraph("Figure", drawing(fitted)) +
               paragraph("FigureCaption", caption(fitted.picture.label, fitted.picture.caption.simplified()),
                         keep_);
    }

    const Report& report_;
    QString keep_;
    bool isTurned_ = false;
    int bookmarks_ = 0;
};

// Its page numbers are those of the PDF, until Word puts in its own.
QString contents(const Report& report, const Layout& layout) {
    QString xml = paragraph("TOCHeading", run(report.contentsTitle));
    QString start = fieldStart(R"(TOC \o "1-2" \h \z)");
    for (const Piece& piece : layout.pieces) {
        const auto* heading = std::get_if<Heading>(&piece.content);
        if (!heading)
            continue;
        xml += paragraph("TOC" + QString::number(heading->level),
                         std::exchange(start, {}) + R"(<w:hyperlink w:anchor=")" + bookmarkOf(*heading) +
                             R"(">)" + run(numbered(*heading)) + "<w:r><w:tab/></w:r>" +
                             field("PAGEREF " + bookmarkOf(*heading) + " \\h", QString::number(piece.page)) +
                             "</w:hyperlink>");
    }
    return xml + paragraph("AfterTable", start + fieldEnd());
}

} // namespace

QString body(const Report& report, const Layout& layout) {
    QString xml =
        "<w:body>" + paragraph("Title", run(report.title)) + paragraph("Subtitle", run(report.subtitle));
    for (const QString& line : report.byline)
        xml += paragraph("Byline", run(line));
    if (!report.contentsTitle.isEmpty())
        xml += contents(report, layout);
    Writer writer(report);
    int section = 0;
    bool isTurned = false;
    for (const Piece& piece : layout.pieces) {
        if (section == 0 || piece.isTurned != isTurned)
            xml += paragraph("AfterTable", {},
                             sectionProperties(std::exchange(isTurned, piece.isTurned), section++));
        xml += writer.write(piece);
    }
    return xml + sectionProperties(isTurned, section) + "</w:body>";
}

} // namespace report::docx
