#include "report/document/docx/docx.h"

namespace report::docx {

QString escaped(const QString& text) {
    QString legal = text;
    legal.replace(u'\t', u' ').removeIf([](QChar character) {
        return character < u' ' || character.unicode() >= 0xfffe;
    });
    return legal.toHtmlEscaped();
}

QString run(const QString& text, const QString& properties) {
    if (text.isEmpty())
        return {};
    return "<w:r>" + (properties.isEmpty() ? properties : "<w:rPr>" + properties + "</w:rPr>") +
           R"(<w:t xml:space="preserve">)" +
           escaped(text).replace(QChar::LineSeparator, R"(</w:t><w:br/><w:t xml:space="preserve">)") +
           "</w:t></w:r>";
}

QString paragraph(const QString& style, const QString& runs, const QString& properties) {
    return R"(<w:p><w:pPr><w:pStyle w:val=")" + style + R"("/>)" + properties + "</w:pPr>" + runs + "</w:p>";
}

QString fieldStart(const QString& instruction) {
    return R"(<w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText xml:space="preserve"> )" +
           escaped(instruction) + R"( </w:instrText></w:r><w:r><w:fldChar w:fldCharType="separate"/></w:r>)";
}

QString fieldEnd() {
    return R"(<w:r><w:fldChar w:fldCharType="end"/></w:r>)";
}

QString field(const QString& instruction, const QString& shown) {
    return fieldStart(instruction) + run(shown) + fieldEnd();
}

QString twips(double length) {
    return QString::number(qRound(2 * length));
}

QString pageSetUp(const Paper& paper) {
    const auto& [size, margins, header] = paper;
    return QString(R"(<w:pgSz w:w="%1" w:h="%2"/><w:pgMar w:top="%3" w:right="%4" w:bottom="%5" w:left="%6" )"
                   R"(w:header="%7" w:footer="%7" w:gutter="0"/>)")
        .arg(twips(size.width()), twips(size.height()), twips(margins.top()), twips(margins.right()),
             twips(margins.bottom()), twips(margins.left()), twips(header));
}

QByteArray wordFile(const QString& root, const QString& content) {
    return io::xmlFile(
        "w:" + root,
        R"(xmlns:w="%1wordprocessingml/2006/main" xmlns:r="%1officeDocument/2006/relationships" )"
        R"(xmlns:m="%1officeDocument/2006/math" xmlns:wp="%1drawingml/2006/wordprocessingDrawing" )"
        R"(xmlns:a="%1drawingml/2006/main" xmlns:pic="%1drawingml/2006/picture")",
        content);
}

QString contentsLeader(const Paper& paper) {
    return R"(<w:tabs><w:tab w:val="right" w:leader="dot" w:pos=")" + twips(paper.textSize().width()) +
           R"("/></w:tabs>)";
}

} // namespace report::docx
