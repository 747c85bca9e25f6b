#include "report/document/docx/word_template.h"

#include "io/table/workbook/workbook.h"
#include "model/tr.h"
#include "report/document/docx/docx.h"
#include "report/document/docx/element.h"

#include <algorithm>

namespace report {
namespace {

using docx::Element;
using io::PackageReader;

constexpr qsizetype mostBytes = 50 << 20;

struct Unfit {
    QString cause;
};

QString relationshipsPart(const QString& part) {
    const qsizetype name = part.lastIndexOf(u'/') + 1;
    return part.left(name) + "_rels/" + part.mid(name) + ".rels";
}

class Reader {
public:
    explicit Reader(const QByteArray& file)
        : package_(file), types_(docx::elementsIn(package_, "[Content_Types].xml")) {
        const QList<PackageReader::Relationship> links = package_.relationshipsOf({});
        const auto main = std::ranges::find(links, "officeDocument", &PackageReader::Relationship::type);
        if (main == links.end() || !contentTypeOf(main->part).contains("word"))
            throw Unfit{Tr::tr("This is not a Word document. Choose a .docx or .dotx file.")};
        document_ = main->part;
        links_ = package_.relationshipsOf(document_);
    }

    WordTemplate read() {
        made_.stylesXml = textOf(linked("styles"));
        if (made_.stylesXml.contains("purl.oclc.org/ooxml"))
            throw Unfit{
                Tr::tr("This is a Strict Open XML document. Save it as an ordinary Word document (.docx).")};
        readStyles();
        readSections();
        made_.theme = package_.has(linked("theme")) ? linked("theme") : QString();
        made_.hasEvenPages =
            docx::elementsIn(package_, linked("settings")).at("settings/evenAndOddHeaders").isOn();
        take(made_.theme);
        if (!made_.numberingXml.isEmpty())
            takeLinked(linked("numbering"), "word/numbering.xml");
        return made_;
    }

private:
    QString linked(const QString& type) const {
        const auto found = std::ranges::find(links_, type, &PackageReader::Relationship::type);
        return found == links_.end() ? QString() : found->part;
    }

    QString contentTypeOf(const QString& part) const {
        const Element& types = types_.at("Types");
        const QString own = types.find("Override", "PartName", u'/' + part)["ContentType"];
        return own.isEmpty() ? types.find("Default", "Extension", io::suffixOf(part))["ContentType"] : own;
    }

    QByteArray bytesOf(const QString& part) {
        const QByteArray bytes = package_.bytesOf(part);
        taken_ += bytes.size();
        if (taken_ > mostBytes)
            throw Unfit{Tr::tr(
                "Its styles, headers and footers take more than 50 MB. Use smaller pictures in them.")};
        return bytes;
    }

    QString textOf(const QString& part) { return QString::fromUtf8(bytesOf(part)); }

    void take(const QString& part) {
        if (!package_.has(part) || std::ranges::contains(made_.parts, part, &WordTemplate::Part::name))
            return;
        made_.parts.append({part, contentTypeOf(part), bytesOf(part)});
        takeLinked(part, part);
    }

    void takeLinked(const QString& part, const QString& name) {
        if (package_.has(relationshipsPart(part)))
            made_.parts.append({relationshipsPart(name), {}, bytesOf(relationshipsPart(part))});
        const QList<PackageReader::Relationship> links = package_.relationshipsOf(part);
        for (const PackageReader::Relationship& link : links) {
            if (link.part != document_)
                take(link.part);
        }
    }

    void readStyles() {
        const Element styles = docx::elementsIn(package_, linked("styles")).at("styles");
        const Element lists = docx::elementsIn(package_, linked("numbering")).at("numbering");
        if (styles.at("style").name.isEmpty())
            throw Unfit{Tr::tr("The document has no styles. Open it in Word or WPS, and save it again.")};
        if (!lists.at("num").name.isEmpty())
            made_.numberingXml = textOf(linked("numbering"));
        for (const Element& list : lists.children)
            made_.lastList = std::max({made_.lastList, list["numId"].toInt() % 1'000'000,
                                       list["abstractNumId"].toInt() % 1'000'000});

        for (const Element& style : styles.children) {
            if (style.name != "style")
                continue;
            const Element& number = style.at("pPr/numPr");
            const Element& list =
                lists.find("abstractNum", "abstractNumId",
                           lists.find("num", "numId", number.at("numId")["val"]).at("abstractNumId")["val"]);
            WordTemplate::Style& own = made_.styles[style.at("name")["val"].toLower()];
            own = {style["styleId"],
                   list.find("lvl", "ilvl", QString::number(number.at("ilvl")["val"].toInt()))
                       .at("lvlText")["val"],
                   {},
                   !(style.at("pPr/ind").name + style.at("pPr/spacing").name).isEmpty()};
            for (const QString level : {"0", "1"})
                own.numberFormats << list.find("lvl", "ilvl", level).at("numFmt")["val"];
        }
        readBody(styles);
    }

    // As near as is needed to tell the pages of the contents.
    void readBody(const Element& styles) {
        const auto inherited = [&](const QString& path, const QString& attribute, const char* fallback) {
            QStringList values;
            for (const char* name : {"body text", "normal"})
                values << styles.find("style", "styleId", made_.styles.value(name).id).at(path)[attribute];
            values << styles.at("docDefaults/" + path.left(3) + "Default/" + path)[attribute];
            values.removeAll(QString());
            return values.value(0, fallback);
        };
        const int size = 5 * std::clamp(inherited("rPr/sz", "val", "20").toInt(), 12, 48);
        const int line = std::clamp(inherited("pPr/spacing", "line", "240").toInt(), 0, 2000);
        constexpr double singleSpacing = 1.25;
        const int height = inherited("pPr/spacing", "lineRule", "auto") != "auto"
                               ? line / 2
                               : qRound(singleSpacing * size * line / 240);
        made_.body = {{size},
                      std::clamp(height, size, 4 * size),
                      0,
                      std::clamp(inherited("pPr/spacing", "after", "0").toInt() / 2, 0, 400)};
        made_.body.firstIndent = std::clamp(inherited("pPr/ind", "firstLine", "0").toInt() / 2, 0, 600);
    }

    // The page of the last section, and the headers and footers that it has or inherits.
    void readSections() {
        const Element all = docx::elementsIn(package_, document_, "sectPr");
        const Element last = all.children.empty() ? Element() : all.children.back();
        readPaper(last);
        const bool hasFirstPage = all.at("sectPr/titlePg").isOn();
        QMap<std::pair<QString, QString>, QString> parts;
        for (const Element& section : all.children) {
            for (const Element& reference : section.children) {
                const auto link =
                    std::ranges::find(links_, reference["id"], &PackageReader::Relationship::id);
                const bool isUsed =
                    reference["type"] != "first" || (hasFirstPage && &section == &all.children.front());
                if (reference.name.endsWith("erReference") && link != links_.end() &&
                    package_.has(link->part) && isUsed)
                    parts[{reference.name.left(6), reference["type"]}] = link->part;
            }
        }
        for (const auto& [place, part] : parts.asKeyValueRange()) {
            package_.parse(part, {[](const io::XmlTag&) {}}); // which must be well formed
            made_.running.append({place.first, place.second, part});
            take(part);
            made_.numbersPages =
                made_.numbersPages || (place.second == "default" && package_.bytesOf(part).contains("PAGE"));
        }
    }

    void readPaper(const Element& section) {
        constexpr double leastCm = 10;
        const auto length = [&](const char* element, const char* attribute, int fallback) {
            const QString twips = section.at(element)[attribute];
            return twips.isEmpty() ? fallback : qRound(std::min(std::abs(twips.toDouble()), 1e5) / 2);
        };
        auto& [size, margins, header] = made_.paper;
        size = {length("pgSz", "w", size.width()), length("pgSz", "h", size.height())};
        margins = {length("pgMar", "left", margins.left()) + length("pgMar", "gutter", 0),
                   length("pgMar", "top", margins.top()), length("pgMar", "right", margins.right()),
                   length("pgMar", "bottom", margins.bottom())};
        header = length("pgMar", "header", header);
        if (const QSize text = made_.paper.textSize();
            std::min(text.width(), text.height()) < leastCm * unitsPerCm)
            throw Unfit{
                Tr::tr("Its page leaves under 10 cm for the text. Choose a larger page or smaller margins.")};
        const bool isSet = !section.at("pgSz").name.isEmpty() && !section.at("pgMar").name.isEmpty();
        made_.pageXml =
            (isSet ? section.at("pgSz").xml() + section.at("pgMar").xml() : docx::pageSetUp(made_.paper)) +
            section.at("pgBorders").xml();
        made_.gridXml = section.at("docGrid").xml();
    }

    PackageReader package_;
    Element types_;
    QString document_;
    QList<PackageReader::Relationship> links_;
    qsizetype taken_ = 0;
    WordTemplate made_;
};

QString idOf(const WordTemplate::Running& running) {
    return running.kind + running.pages;
}

} // namespace

QString WordTemplate::references(const QStringList& pages) const {
    QString xml;
    for (const Running& each : running) {
        if (pages.contains(each.pages))
            xml +=
                QString(R"(<w:%1Reference w:type="%2" r:id="%3"/>)").arg(each.kind, each.pages, idOf(each));
    }
    return xml;
}

void WordTemplate::addTo(io::OfficePackage& package) const {
    for (const auto& [name, contentType, bytes] : parts)
        package.copy(name, contentType, bytes);
    for (const Running& each : running)
        package.link(each.part, docx::linkOf(idOf(each), each.kind));
    if (!theme.isEmpty())
        package.link(theme, docx::linkOf("theme", "theme"));
}

io::Result<WordTemplate> readWordTemplate(const QByteArray& file) {
    if (file.startsWith("\xd0\xcf\x11\xe0"))
        return std::unexpected(Tr::tr(
            "This is an old .doc or .wps file, or it has a password. Save it as .docx, without a password."));
    try {
        return Reader(file).read();
    } catch (const Unfit& unfit) {
        return std::unexpected(unfit.cause);
    } catch (const io::ReadError&) {
        return std::unexpected(Tr::tr("This is not a .docx or .dotx file, or it is damaged. Open it in Word "
                                      "or WPS, and save it as .docx."));
    }
}

io::Result<QByteArray> loadWordTemplate(const QString& path) {
    return io::readFile(path).and_then([&](const QByteArray& file) {
        return readWordTemplate(file)
            .and_then(docx::blankDocument)
            .transform_error([&](const QString& cause) {
                return io::located(path, Tr::tr("It cannot be used as a Word template.") + u' ' + cause)
                    .replace("。 ", "。");
            });
    });
}

} // namespace report
