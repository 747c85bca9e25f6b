#include "report/document/docx/docx.h"

#include "base/parallel.h"
#include "model/language.h"
#include "report/figure/print.h"

#include <QBuffer>

#include <future>

namespace report {
namespace {

using namespace docx;
using io::Deflated;

constexpr auto document = "word/document.xml";
constexpr auto officeLink = "officeDocument/2006/relationships/";
constexpr auto wordType = "officedocument.wordprocessingml.";

void addPart(io::OfficePackage& package, const QString& kind, const QByteArray& bytes) {
    package.add({"word/" + kind + ".xml", wordType + kind, Deflated(bytes)}, linkOf(kind, kind));
}

// No field is marked as out of date, or Word would ask about them.
io::OfficePackage packageOf(const QString& body, const QByteArray& styles, const QByteArray& numbering,
                            const WordTemplate* firms) {
    io::OfficePackage package;
    package.add({document, QString(wordType) + "document.main", Deflated(wordFile("document", body))},
                {"document", QString(officeLink) + "officeDocument"});
    addPart(package, "styles", styles);
    if (!numbering.isEmpty())
        addPart(package, "numbering", numbering);
    addPart(
        package, "settings",
        wordFile(
            "settings",
            QString(firms && firms->hasEvenPages ? "<w:evenAndOddHeaders/>" : "") +
                R"(<w:characterSpacingControl w:val="compressPunctuation"/><w:compat><w:compatSetting w:name="compatibilityMode" )"
                R"(w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>)"
                R"(<w:themeFontLang w:val="en-GB" w:eastAsia="zh-CN"/><w:doNotAutoCompressPictures/>)"));
    if (firms)
        firms->addTo(package);
    return package;
}

io::OfficePackage textOf(const Report& report, const Layout& layout) {
    Styling styling(report);
    const QString text = body(report, layout, styling);
    io::OfficePackage package =
        packageOf(text, styling.styles(), styling.numbering(), report.wordTemplate.get());
    for (const QString& kind : ownRunning(report))
        addPart(package, kind,
                kind == "header" ? wordFile("hdr", paragraph("Header", run(report.title)))
                                 : wordFile("ftr", styling.restyled(paragraph("Footer", field("PAGE", "1"),
                                                                              R"(<w:jc w:val="center"/>)"))));

    const QByteArray properties = io::xmlFile(
        "cp:coreProperties",
        R"(xmlns:cp="%1package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/")",
        "<dc:title>" + escaped(report.title) + "</dc:title><dc:creator>" + escaped(report.authors) +
            "</dc:creator>");
    package.add({"docProps/core.xml", "package.core-properties", Deflated(properties)},
                {"core", "package/2006/relationships/metadata/core-properties"});
    return package;
}

QByteArray toPng(const Figure& figure, const PrintOptions& options) {
    constexpr int quick = 80; // light compression
    QBuffer buffer;
    toImage(figure, options).save(&buffer, "PNG", quick);
    return buffer.data();
}

// Other threads draw what they can, while this one writes the text. A plot would wait for the main thread.
class Pictures {
public:
    Pictures(const Layout& layout, bool greyscale, const base::Progress& progress)
        : greyscale_(greyscale), progress_(progress) {
        for (const Piece& piece : layout.pieces) {
            if (const auto* fitted = std::get_if<FittedPicture>(&piece.content))
                pictures_.push_back(fitted);
        }
        files_.resize(pictures_.size());
        others_ = std::async(std::launch::async, [this, language = model::currentLanguage()] {
            base::parallelFor(static_cast<int>(pictures_.size()), 0, [&](int index) {
                const model::LanguageScope scope(language);
                if (!isPlot(index) && !progress_.stop.stop_requested())
                    make(index);
            });
        });
    }

    // False if it was cancelled.
    bool addTo(io::OfficePackage& package) {
        const auto count = static_cast<int>(pictures_.size());
        for (int index = 0; index < count && progress_.reach(index, count); ++index) {
            if (isPlot(index))
                make(index);
        }
        others_.get();
        for (int number = 0; const QByteArray& bytes : files_) {
            const QString name = QString("figure%1").arg(++number);
            package.add({"word/media/" + name + (bytes.startsWith("\x89PNG") ? ".png" : ".jpeg"),
                         {},
                         Deflated(bytes, 0)},
                        linkOf(name, "image"));
        }
        return progress_.reach(1);
    }

private:
    bool isPlot(int index) const {
        const auto* figure = std::get_if<0>(&pictures_[index]->picture.content);
        return figure && std::holds_alternative<Plot>((*figure)->content);
    }

    void make(int index) {
        const auto& [picture, size] = *pictures_[index];
        const auto* photo = std::get_if<Photo>(&picture.content);
        files_[index] = photo
                            ? photo->file
                            : toPng(*std::get<0>(picture.content),
                                    {size.width() / unitsPerCm, size.height() / unitsPerCm, 300, greyscale_});
    }

    bool greyscale_;
    const base::Progress& progress_;
    std::vector<const FittedPicture*> pictures_;
    std::vector<QByteArray> files_;
    std::future<void> others_;
};

} // namespace

io::OfficePackage::Link docx::linkOf(const QString& id, const QString& type) {
    return {id, officeLink + type, document};
}

io::Result<QByteArray> docx::blankDocument(const WordTemplate& look) {
    const QString titlePage = look.references({"first"}).isEmpty() ? "" : "<w:titlePg/>";
    return packageOf("<w:body><w:p/><w:sectPr>" + look.references({"default", "first", "even"}) +
                         look.pageXml + titlePage + look.gridXml + "</w:sectPr></w:body>",
                     look.stylesXml.toUtf8(), look.numberingXml.toUtf8(), &look)
        .bytes();
}

io::Result<QByteArray> toDocx(const Report& report, const Layout& layout, const base::Progress& progress) {
    Pictures pictures(layout, report.greyscale, progress);
    io::OfficePackage package = textOf(report, layout);
    if (!pictures.addTo(package))
        return std::unexpected(QString());
    return package.bytes();
}

} // namespace report
