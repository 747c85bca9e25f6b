#include "io/table/xlsx/xlsx_styles.h"

#include <QRegularExpression>

namespace io {
namespace {

bool isStrike(const XmlTag& tag) {
    return tag.name == "strike" && (tag.attribute("val").empty() || isTrue(tag.attribute("val")));
}

} // namespace

std::vector<CellStyle> readCellStyles(const PackageReader& package, const QString& part) {
    QHash<int, NumberFormat> custom;
    QList<bool> struckFonts;
    std::vector<CellStyle> styles;
    std::string section; // `numFmt`, `font` and `xf` occur in others too
    const auto onStart = [&](const XmlTag& tag) {
        const int id = toIndex(tag.attribute("numFmtId"));
        if (tag.name == "numFmts" || tag.name == "fonts" || tag.name == "cellStyleXfs" ||
            tag.name == "cellXfs" || tag.name == "dxfs")
            section = tag.name;
        else if (tag.name == "numFmt" && section == "numFmts")
            custom[id] = formatOfCode(toQString(tag.attribute("formatCode")));
        else if (tag.name == "font" && section == "fonts")
            struckFonts << false;
        else if (isStrike(tag) && section == "fonts" && !struckFonts.isEmpty())
            struckFonts.back() = true;
        else if (tag.name == "xf" && section == "cellXfs")
            styles.push_back(
                {custom.value(id, builtInFormat(id)), struckFonts.value(toIndex(tag.attribute("fontId")))});
    };
    package.parse(part, {onStart});
    return styles;
}

QString unescaped(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        result +=
            text.mid(copied, match.capturedStart() - copied) + QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

void RichTextReader::onStart(const XmlTag& tag) {
    if (tag.name == "rPh")
        isPhonetic_ = true;
    else if (tag.name == "r")
        text_.runs.push_back({text_.text.size()});
    if (text_.runs.empty() || (tag.name != "rPr" && !text_.runs.back().font))
        return;
    std::optional<Font>& font = text_.runs.back().font;
    if (tag.name == "rPr")
        font.emplace();
    else if (isStrike(tag))
        font->isStruck = true;
    else if (tag.name == "vertAlign")
        font->isRaised = tag.attribute("val") == "superscript";
}

void RichTextReader::onEnd(std::string_view name, std::string_view text) {
    if (name == "rPh")
        isPhonetic_ = false;
    else if (name == "t" && !isPhonetic_)
        text_.text += unescaped(toQString(text));
}

} // namespace io
