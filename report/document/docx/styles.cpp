#include "report/document/docx/docx.h"

#include <QRegularExpression>

namespace report::docx {
namespace {

constexpr auto serifFonts =
    R"(<w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" w:eastAsia="宋体" w:cs="Times New Roman"/>)";
constexpr auto sansFonts = R"(<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:eastAsia="黑体" w:cs="Arial"/>)";
constexpr auto tableName = "Three-line Table";

// Their ids count on from the template's last. Each numbered list has one of its own after these.
enum List : std::uint8_t { Chapters = 1, Bullets, Annexes, Numbers };

// Word wants a paragraph's properties in a fixed order: some before the spacing, and some last.
struct Definition {
    QString id;
    QString name; // Word knows its own styles by name
    TextStyle style;
    QString first;
    QString last;
    bool isJustified = false;
    bool mayGrow = false; // its lines, for a picture or a formula
};

QString define(const Definition& definition, const QString& normal) {
    const TextStyle& style = definition.style;
    const QString alignment = style.isCentred ? "center" : (definition.isJustified ? "both" : "left");
    const QString next = definition.last.isEmpty() ? QString() : R"(<w:next w:val="BodyText"/>)";
    return QString(
               R"(<w:style w:type="paragraph" w:styleId="%1"><w:name w:val="%2"/><w:basedOn w:val="%3"/>%4<w:qFormat/><w:pPr>%5)")
               .arg(definition.id, definition.name, escaped(normal), next, definition.first) +
           QString(
               R"(<w:snapToGrid w:val="0"/><w:spacing w:before="%1" w:after="%2" w:line="%3" w:lineRule="%4"/>)"
               R"(<w:ind w:left="%5" w:%6="%7" w:firstLineChars="0"/><w:jc w:val="%8"/>%9</w:pPr>)")
               .arg(twips(style.before), twips(style.after), twips(style.line),
                    definition.mayGrow ? "atLeast" : "exact", twips(style.indent),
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

QList<Definition> definitionsOf(const Report& report, int lastList) {
    using enum ParagraphStyle;
    const auto text = [&](const char* id, const char* name, ParagraphStyle style, const QString& first = {}) {
        return Definition{id, name, styles::paragraph(style, report.body), first, {}, report.isChinese, true};
    };
    const QString keep = "<w:keepNext/><w:keepLines/>";
    const QString leader = contentsLeader(report.paper);
    return {
        text("BodyText", "Body Text", Body),
        text("ListBullet", "List Bullet", Item, numberedBy(lastList + Bullets, 0)),
        text("ListNumber", "List Number", Numbered),
        text("Note", "Note", Note),
        text("Warning", "Warning", Warning),
        text(
            "Prompt", "To Write", Prompt,
            QString(R"(<w:shd w:val="clear" w:color="auto" w:fill="%1"/>)").arg(styles::promptColour, 0, 16)),
        {"Title", "Title", styles::title},
        {"Subtitle", "Subtitle", styles::subtitle},
        {"Byline", "Byline", styles::byline},
        {"TOCHeading", "TOC Heading", styles::contentsTitle},
        {"TOC1", "toc 1", styles::contents(1), leader},
        {"TOC2", "toc 2", styles::contents(2), leader},
        {"Heading1", "heading 1", styles::heading(1), keep + numberedBy(lastList + Chapters, 0),
         R"(<w:outlineLvl w:val="0"/>)"},
        {"Heading2", "heading 2", styles::heading(2), keep + numberedBy(lastList + Chapters, 1),
         R"(<w:outlineLvl w:val="1"/>)"},
        {"Caption", "caption", styles::caption, keep},
        {"FigureCaption", "Figure Caption", styles::pictureCaption},
        {"FigureNote", "Figure Note", styles::pictureNote},
        {.id = "Figure",
         .name = "Figure",
         .style = {{}, 120, styles::caption.before, 0, true},
         .mayGrow = true},
        {.id = "Equation",
         .name = "Equation",
         .style = {report.body.type, 120, 50, 60, true},
         .mayGrow = true},
        {"TableText", "Table Text", styles::cell(styles::cellSize, false, true)},
        {"SmallTableText", "Small Table Text", styles::cell(styles::smallCellSize, false, true)},
        {"AfterTable", "After Table", {{20}, spaceAfterTable}},
        {"Header", "header", styles::running,
         R"(<w:pBdr><w:bottom w:val="single" w:sz="4" w:space="1"/></w:pBdr>)"},
        {"Footer", "footer", styles::running}};
}

// For elements that go into a template's file, which may have another prefix.
QString declaring(QString xml) {
    static const QRegularExpression outermost("<w:(style|abstractNum|num) ");
    return xml.replace(outermost,
                       QString(R"(<w:\1 xmlns:w="%1wordprocessingml/2006/main" )").arg(io::officeSchemas));
}

QString chineseNumber(int number) {
    const QString digits = "零一二三四五六七八九";
    const auto [tens, ones] = std::div(number % 100, 10);
    return (tens > 1 ? digits.mid(tens, 1) : "") + (tens > 0 ? "十" : "") +
           (ones > 0 ? digits.mid(ones, 1) : "");
}

} // namespace

Styling::Styling(const Report& report)
    : report_(report), template_(report.wordTemplate.get()), lastList_(template_ ? template_->lastList : 0) {}

// Many firms have no style for the body, and set its look in Normal.
const WordTemplate::Style* Styling::firms(const QString& name) const {
    if (!template_)
        return nullptr;
    const QHash<QString, WordTemplate::Style>& all = template_->styles;
    auto found = all.find(name.toLower());
    if (found == all.end() && name == "Body Text" && all.value("normal").isSpaced)
        found = all.find("normal");
    return found == all.end() ? nullptr : &*found;
}

QByteArray Styling::styles() const {
    const QString normal = firms("Normal") ? firms("Normal")->id : "Normal";
    QString xml = firms(tableName) ? QString() : tableStyle();
    for (const Definition& definition : definitionsOf(report_, lastList_))
        xml += firms(definition.name) ? QString() : define(definition, normal);
    if (template_)
        return QString(template_->stylesXml)
            .insert(template_->stylesXml.lastIndexOf("</"), declaring(restyled(xml)))
            .toUtf8();
    return wordFile(
        "styles",
        QString(R"(<w:docDefaults><w:rPrDefault><w:rPr>%1<w:sz w:val="%2"/>)"
                R"(<w:lang w:val="en-GB" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault></w:docDefaults>)"
                R"(<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/>)"
                R"(<w:qFormat/><w:pPr><w:widowControl/></w:pPr></w:style>)")
                .arg(serifFonts)
                .arg(report_.body.type.size / 5) +
            xml);
}

QByteArray Styling::numbering() const {
    const auto level = [&](int index, const char* format, const QString& text, const char* style = nullptr) {
        const bool isItem = !text.endsWith(u' ');
        const TextStyle item = styles::paragraph(ParagraphStyle::Item, report_.body);
        return QString(
                   R"(<w:lvl w:ilvl="%1"><w:start w:val="1"/><w:numFmt w:val="%2"/>%3<w:suff w:val="%4"/>)"
                   R"(<w:lvlText w:val="%5"/><w:pPr><w:ind w:left="%6" w:hanging="%7"/></w:pPr></w:lvl>)")
            .arg(QString::number(index), format,
                 style && !template_ ? QString(R"(<w:pStyle w:val="%1"/>)").arg(style) : QString(),
                 isItem ? "tab" : "space", escaped(text), twips(isItem ? item.indent : 0),
                 twips(isItem ? -item.firstIndent : 0));
    };
    const QList<std::pair<List, QString>> lists{
        {Chapters, level(0, "decimal", "%1 ", "Heading1") + level(1, "decimal", "%1.%2 ", "Heading2")},
        {Bullets, level(0, "bullet", "•", "ListBullet")},
        {Annexes, level(0, "upperLetter", report_.annexNumber + u' ') + level(1, "decimal", "%1.%2 ")},
        {Numbers, level(0, "decimal", "%1.")}};
    QString xml;
    for (const auto& [list, levels] : lists)
        xml += QString(R"(<w:abstractNum w:abstractNumId="%1"><w:multiLevelType w:val="multilevel"/>)")
                   .arg(lastList_ + list) +
               levels + "</w:abstractNum>";
    for (int list = Chapters; list < Numbers + numberedLists_; ++list)
        xml += QString(R"(<w:num w:numId="%1"><w:abstractNumId w:val="%2"/>%3</w:num>)")
                   .arg(lastList_ + list)
                   .arg(lastList_ + std::min<int>(list, Numbers))
                   .arg(list < Numbers
                            ? ""
                            : R"(<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>)");
    if (!template_ || template_->numberingXml.isEmpty())
        return wordFile("numbering", xml);
    // All the definitions must come before all the lists.
    static const QRegularExpression firstList(R"(<([\w.-]+:)?num[\s/>])");
    return QString(template_->numberingXml)
        .insert(template_->numberingXml.indexOf(firstList), declaring(xml))
        .toUtf8();
}

QString Styling::numberedUnless(const QString& name, int list, int level) const {
    const bool hasOwn = firms(name) ? !firms(name)->numberText.isEmpty() : !template_;
    return hasOwn ? QString() : numberedBy(lastList_ + list, level);
}

QString Styling::numbered(const Heading& heading) const {
    return heading.isAnnex
               ? numberedBy(lastList_ + Annexes, heading.level - 1)
               : numberedUnless(QString("heading %1").arg(heading.level), Chapters, heading.level - 1);
}

QString Styling::numbered(const Paragraph& paragraph) {
    numberedLists_ += paragraph.number == 1 ? 1 : 0;
    if (paragraph.number > 0)
        return numberedBy(lastList_ + Numbers + numberedLists_ - 1, 0);
    return paragraph.style == Paragraph::Style::Item ? numberedUnless("List Bullet", Bullets, 0) : QString();
}

// An id of ours that the template uses for another style gives way too.
QString Styling::restyled(const QString& xml) const {
    if (!template_)
        return xml;
    QList<Definition> all = definitionsOf(report_, lastList_);
    all.append(Definition{"ThreeLineTable", tableName});
    QHash<QString, QString> ids;
    for (const Definition& each : std::as_const(all)) {
        const bool isTaken = std::ranges::contains(template_->styles, each.id, &WordTemplate::Style::id);
        ids[each.id] = firms(each.name) ? escaped(firms(each.name)->id)
                       : isTaken        ? "Report" + each.id
                                        : each.id;
    }
    static const QRegularExpression use(R"((?:<w:(?:pStyle|tblStyle|next) w:val|w:styleId)="\K\w+)");
    QString changed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : use.globalMatch(xml)) {
        changed += QStringView(xml).mid(done, match.capturedStart() - done);
        changed += ids.value(match.captured());
        done = match.capturedEnd();
    }
    return changed + xml.mid(done);
}

QString Styling::numberOf(const Heading& heading) const {
    const WordTemplate::Style* style = firms(QString("heading %1").arg(heading.level));
    if (!style || style->numberText.isEmpty() || heading.isAnnex)
        return heading.number;
    QString text = style->numberText;
    for (int level = 0; const QString& number : heading.number.split(u'.')) {
        const QString format = style->numberFormats.value(level++);
        const bool isChinese = format.contains("Counting") || format.startsWith("ideograph");
        text.replace(u'%' + QString::number(level), isChinese ? chineseNumber(number.toInt()) : number);
    }
    return text;
}

} // namespace report::docx
