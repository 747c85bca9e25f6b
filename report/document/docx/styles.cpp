#include "report/document/docx/docx.h"

namespace report::docx {
namespace {

constexpr auto serifFonts =
    R"(<w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" w:eastAsia="宋体" w:cs="Times New Roman"/>)";
constexpr auto sansFonts = R"(<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:eastAsia="黑体" w:cs="Arial"/>)";

// Word wants a paragraph's properties in a fixed order: some before the spacing, and some last.
struct Definition {
    QString id;
    QString name; // Word knows its own styles by name
    TextStyle style;
    QString first;
    QString last;
    bool isJustified = false;
};

QString define(const Definition& definition) {
    const TextStyle& style = definition.style;
    const QString alignment = style.isCentred ? "center" : (definition.isJustified ? "both" : "left");
    const QString next = definition.last.isEmpty() ? QString() : R"(<w:next w:val="BodyText"/>)";
    return QString(
               R"(<w:style w:type="paragraph" w:styleId="%1"><w:name w:val="%2"/><w:basedOn w:val="Normal"/>)"
               R"(%3<w:qFormat/><w:pPr>%4)")
               .arg(definition.id, definition.name, next, definition.first) +
           QString(R"(<w:spacing w:before="%1" w:after="%2" w:line="%3" w:lineRule="atLeast"/>)"
                   R"(<w:ind w:left="%4" w:%5="%6"/><w:jc w:val="%7"/>%8</w:pPr>)")
               .arg(twips(style.before), twips(style.after), twips(style.line), twips(style.indent),
                    style.firstIndent < 0 ? "hanging" : "firstLine", twips(std::abs(style.firstIndent)),
                    alignment, definition.last) +
           QString(R"(<w:rPr>%1%2<w:sz w:val="%3"/></w:rPr></w:style>)")
               .arg(style.type.isSans ? sansFonts : "", style.type.isBold ? "<w:b/>" : "",
                    QString::number(style.type.size / 5));
}

QString numberedBy(int list, int level) {
    return QString(R"(<w:numPr><w:ilvl w:val="%1"/><w:numId w:val="%2"/></w:numPr>)").arg(level).arg(list);
}

QString tableStyle() {
    return QString(
               R"(<w:style w:type="table" w:styleId="ThreeLineTable"><w:name w:val="Three-line Table"/><w:tblPr>)"
               R"(<w:tblBorders><w:top w:val="single" w:sz="%1"/><w:bottom w:val="single" w:sz="%1"/></w:tblBorders>)"
               R"(<w:tblCellMar><w:top w:w="%3" w:type="dxa"/><w:left w:w="%4" w:type="dxa"/>)"
               R"(<w:bottom w:w="%3" w:type="dxa"/><w:right w:w="%4" w:type="dxa"/></w:tblCellMar></w:tblPr>)"
               R"(<w:tblStylePr w:type="firstRow"><w:tcPr><w:tcBorders><w:bottom w:val="single" w:sz="%2"/>)"
               R"(</w:tcBorders></w:tcPr></w:tblStylePr></w:style>)")
        .arg(heavyRule * 8 / 10)
        .arg(lightRule * 8 / 10)
        .arg(twips(rowPadding), twips(cellPadding));
}

} // namespace

QString styleDefinitions(bool isChinese) {
    using enum Paragraph::Style;
    const auto text = [&](Paragraph::Style style) { return styles::paragraph(style, isChinese); };
    const QString keep = "<w:keepNext/><w:keepLines/>";
    const QString leader = R"(<w:tabs><w:tab w:val="right" w:leader="dot" w:pos=")" +
                           twips(textSize(false).width()) + R"("/></w:tabs>)";
    const QList<Definition> definitions{
        {"BodyText", "Body Text", text(Body), {}, {}, isChinese},
        {"ListBullet", "List Bullet", text(Item), numberedBy(2, 0), {}, isChinese},
        {"Note", "Note", text(Note)},
        {"Warning", "Warning", text(Warning)},
        {"Title", "Title", styles::title},
        {"Subtitle", "Subtitle", styles::subtitle},
        {"Byline", "Byline", styles::byline},
        {"TOCHeading", "TOC Heading", styles::contentsTitle, "<w:pageBreakBefore/>"},
        {"TOC1", "toc 1", styles::contents(1), leader},
        {"TOC2", "toc 2", styles::contents(2), leader},
        {"Heading1", "heading 1", styles::heading(1), keep + numberedBy(1, 0),
         R"(<w:outlineLvl w:val="0"/>)"},
        {"Heading2", "heading 2", styles::heading(2), keep + numberedBy(1, 1),
         R"(<w:outlineLvl w:val="1"/>)"},
        {"Caption", "caption", styles::caption, keep},
        {"FigureCaption", "Figure Caption", styles::pictureCaption},
        {"Figure", "Figure", {{}, 120, styles::caption.before, 0, true}, keep},
        {"Equation", "Equation", {text(Body).type, 120, 50, 60, true}},
        {"TableText", "Table Text", styles::cell(styles::cellSize, false, true)},
        {"SmallTableText", "Small Table Text", styles::cell(styles::smallCellSize, false, true)},
        {"AfterTable", "After Table", {{20}, spaceAfterTable}},
        {"Header", "header", styles::running,
         R"(<w:pBdr><w:bottom w:val="single" w:sz="4" w:space="1"/></w:pBdr>)"},
        {"Footer", "footer", styles::running}};
    QString xml =
        QString(R"(<w:docDefaults><w:rPrDefault><w:rPr>%1<w:sz w:val="%2"/>)"
                R"(<w:lang w:val="en-GB" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault></w:docDefaults>)"
                R"(<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/>)"
                R"(<w:qFormat/><w:pPr><w:widowControl/></w:pPr></w:style>)")
            .arg(serifFonts)
            .arg(text(Body).type.size / 5);
    for (const Definition& definition : definitions)
        xml += define(definition);
    return xml + tableStyle();
}

QString numberingDefinitions() {
    const auto level = [](int index, const char* format, const char* style, const char* gap,
                          const QString& text) {
        return QString(
                   R"(<w:lvl w:ilvl="%1"><w:start w:val="1"/><w:numFmt w:val="%2"/><w:pStyle w:val="%3"/>)"
                   R"(<w:suff w:val="%4"/><w:lvlText w:val="%5"/></w:lvl>)")
            .arg(QString::number(index), format, style, gap, text);
    };
    return R"(<w:abstractNum w:abstractNumId="1"><w:multiLevelType w:val="multilevel"/>)" +
           level(0, "decimal", "Heading1", "space", "%1 ") +
           level(1, "decimal", "Heading2", "space", "%1.%2 ") +
           R"(</w:abstractNum><w:abstractNum w:abstractNumId="2">)" +
           level(0, "bullet", "ListBullet", "tab", "•") +
           R"(</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>)"
           R"(<w:num w:numId="2"><w:abstractNumId w:val="2"/></w:num>)";
}

} // namespace report::docx
