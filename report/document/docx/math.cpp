#include "report/document/docx/docx.h"

namespace report::docx {
namespace {

QString element(const QString& name, const QString& content) {
    return "<m:" + name + ">" + content + "</m:" + name + ">";
}

QString setting(const QString& name, const QString& value) {
    return "<m:" + name + R"( m:val=")" + value + R"("/>)";
}

// Words and spaces are marked as normal text, or LibreOffice would take them for its own syntax.
QString mathRun(const Formula& formula) {
    const bool isWord = formula.kind == Formula::Kind::Upright &&
                        (formula.text.front().isLetter() || formula.text.front().isSpace());
    return element("r", (isWord ? element("rPr", "<m:nor/>") : QString()) +
                            R"(<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>)" +
                            R"(<m:t xml:space="preserve">)" + escaped(formula.text) + "</m:t>");
}

QString write(const Formula& formula) {
    const std::vector<Formula>& parts = formula.parts;
    const auto part = [&](const char* name, std::size_t index) { return element(name, write(parts[index])); };
    switch (formula.kind) {
    case Formula::Kind::Variable:
    case Formula::Kind::Upright: return mathRun(formula);
    case Formula::Kind::Fraction: return element("f", part("num", 0) + part("den", 1));
    case Formula::Kind::Scripts:
        if (parts[2].isEmpty())
            return element("sSub", part("e", 0) + part("sub", 1));
        if (parts[1].isEmpty())
            return element("sSup", part("e", 0) + part("sup", 2));
        return element("sSubSup", part("e", 0) + part("sub", 1) + part("sup", 2));
    case Formula::Kind::Sum:
        return element("nary", element("naryPr", setting("chr", "∑") + setting("limLoc", "undOvr") +
                                                     setting("supHide", parts[1].isEmpty() ? "1" : "0")) +
                                   part("sub", 0) + part("sup", 1) + part("e", 2));
    case Formula::Kind::Root:
        return element("rad", element("radPr", setting("degHide", "1")) + "<m:deg/>" + part("e", 0));
    case Formula::Kind::Brackets:
        return element("d", element("dPr", setting("begChr", formula.text.front()) +
                                               setting("endChr", formula.text.back())) +
                                part("e", 0));
    case Formula::Kind::Row: break;
    }
    QString row;
    for (const Formula& each : parts)
        row += write(each);
    return row;
}

} // namespace

QString math(const Formula& formula) {
    return element("oMath", write(formula));
}

} // namespace report::docx
