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
           R"(<w:t xml:space="preserve">)" + escaped(text) + "</w:t></w:r>";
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

} // namespace report::docx
