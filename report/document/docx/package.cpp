#include "report/document/docx/docx.h"

#include "report/figure/print.h"

#include <QBuffer>
#include <QThread>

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

// By value, or each picture would stay in memory for as long as its future does.
QByteArray toPng(QImage image) { // NOLINT(performance-unnecessary-value-param)
    constexpr int quick = 80;    // light compression
    QBuffer buffer;
    image.save(&buffer, "PNG", quick);
    return buffer.data();
}

std::future<QByteArray> fileOf(const FittedPicture& fitted, bool greyscale) {
    if (const auto* photo = std::get_if<Photo>(&fitted.picture.content))
        return std::async(std::launch::deferred, [photo] { return photo->file; });
    const QSizeF cm = fitted.size / unitsPerCm;
    return std::async(
        std::launch::async, toPng,
        toImage(*std::get<0>(fitted.picture.content), {cm.width(), cm.height(), 300, greyscale}));
}

// Other threads compress each picture while this one draws the next. False if it was cancelled.
bool addPictures(io::OfficePackage& package, const Report& report, const Layout& layout,
                 const base::Progress& progress) {
    std::vector<std::future<QByteArray>> files;
    const auto ahead = static_cast<std::size_t>(QThread::idealThreadCount());
    for (double done = 0; const Piece& piece : layout.pieces) {
        if (!progress.reach(done++, static_cast<double>(layout.pieces.size())))
            return false;
        if (const auto* fitted = std::get_if<FittedPicture>(&piece.content))
            files.push_back(fileOf(*fitted, report.greyscale));
        if (files.size() > ahead)
            files[files.size() - ahead - 1].wait();
    }
    for (int number = 0; std::future<QByteArray>& file : files) {
        const QString name = QString("figure%1").arg(++number);
        const QByteArray bytes = file.get();
        package.add(
            {"word/media/" + name + (bytes.startsWith("\x89PNG") ? ".png" : ".jpeg"), {}, Deflated(bytes, 0)},
            linkOf(name, "image"));
    }
    return true;
}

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
    io::OfficePackage package = textOf(report, layout);
    if (!addPictures(package, report, layout, progress))
        return std::unexpected(QString());
    return package.bytes();
}

} // namespace report
