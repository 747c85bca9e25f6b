#include "report/document/docx/docx.h"

#include "report/figure/print.h"

#include <QBuffer>
#include <QTemporaryDir>
#include <QThread>

#include <zip.h>

#include <future>

namespace report {
namespace {

using docx::escaped;
using Parts = QList<std::pair<QString, QByteArray>>;

constexpr auto schemas = "http://schemas.openxmlformats.org/";

QByteArray xmlFile(const QString& root, const QString& namespaces, const QString& content) {
    return (R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?><)" + root + u' ' +
            namespaces.arg(schemas) + u'>' + content + "</" + root + u'>')
        .toUtf8();
}

QByteArray wordFile(const QString& root, const QString& content) {
    return xmlFile(
        "w:" + root,
        R"(xmlns:w="%1wordprocessingml/2006/main" xmlns:r="%1officeDocument/2006/relationships" )"
        R"(xmlns:m="%1officeDocument/2006/math" xmlns:wp="%1drawingml/2006/wordprocessingDrawing" )"
        R"(xmlns:a="%1drawingml/2006/main" xmlns:pic="%1drawingml/2006/picture")",
        content);
}

QString link(const QString& id, const QString& type, const QString& target) {
    return QString(R"(<Relationship Id="%1" Type="%2%3" Target="%4"/>)").arg(id, schemas, type, target);
}

QByteArray linksFile(const QString& links) {
    return xmlFile("Relationships", R"(xmlns="%1package/2006/relationships")", links);
}

QString contentType(const QString& part, const QString& type) {
    return QString(R"(<Override PartName="/%1" ContentType="application/vnd.openxmlformats-%2+xml"/>)")
        .arg(part, type);
}

Parts xmlParts(const Report& report, const Layout& layout, qsizetype figures) {
    using namespace docx;
    const QString officeLink = "officeDocument/2006/relationships/";
    const QString settings =
        QString(R"(<w:characterSpacingControl w:val="compressPunctuation"/>)") +
        (report.contentsTitle.isEmpty() ? "" : R"(<w:updateFields w:val="true"/>)") +
        R"(<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>)"
        R"(<w:doNotAutoCompressPictures/>)";
    const Parts linked{{"styles", wordFile("styles", styleDefinitions(report.isChinese))},
                       {"numbering", wordFile("numbering", numberingDefinitions())},
                       {"settings", wordFile("settings", settings)},
                       {"header", wordFile("hdr", paragraph("Header", run(report.title)))},
                       {"footer", wordFile("ftr", paragraph("Footer", field("PAGE", "1")))}};
    Parts parts{
        {"_rels/.rels",
         linksFile(link("document", officeLink + "officeDocument", "word/document.xml") +
                   link("core", "package/2006/relationships/metadata/core-properties", "docProps/core.xml"))},
        {"docProps/core.xml",
         xmlFile(
             "cp:coreProperties",
             R"(xmlns:cp="%1package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/")",
             "<dc:title>" + escaped(report.title) + "</dc:title><dc:creator>" + escaped(report.authors) +
                 "</dc:creator>")},
        {"word/document.xml", wordFile("document", body(report, layout))}};
    QString types =
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Default Extension="png" ContentType="image/png"/><Default Extension="xml" ContentType="application/xml"/>)" +
        contentType("docProps/core.xml", "package.core-properties") +
        contentType("word/document.xml", "officedocument.wordprocessingml.document.main");
    QString links;
    for (const auto& [name, bytes] : linked) {
        parts.append({"word/" + name + ".xml", bytes});
        types += contentType(parts.back().first, "officedocument.wordprocessingml." + name);
        links += link(name, officeLink + name, name + ".xml");
    }
    for (qsizetype number = 1; number <= figures; ++number)
        links += link(QString("figure%1").arg(number), officeLink + "image",
                      QString("media/figure%1.png").arg(number));
    parts.append({"word/_rels/document.xml.rels", linksFile(links)});
    parts.prepend(
        {"[Content_Types].xml", xmlFile("Types", R"(xmlns="%1package/2006/content-types")", types)});
    return parts;
}

// By value, or each picture would stay in memory for as long as its future does.
QByteArray toPng(QImage image) { // NOLINT(performance-unnecessary-value-param)
    constexpr int quick = 80;    // light compression
    QBuffer buffer;
    image.save(&buffer, "PNG", quick);
    return buffer.data();
}

// Other threads compress each picture while this one draws the next.
std::optional<Parts> pictureParts(const Report& report, const Layout& layout, const Proceed& proceed) {
    std::vector<std::future<QByteArray>> files;
    const auto ahead = static_cast<std::size_t>(QThread::idealThreadCount());
    for (double done = 0; const Piece& piece : layout.pieces) {
        if (!proceed(done++ / static_cast<double>(layout.pieces.size())))
            return std::nullopt;
        const auto* fitted = std::get_if<FittedPicture>(&piece.content);
        if (!fitted)
            continue;
        const QSizeF cm = fitted->size / unitsPerCm;
        files.push_back(
            std::async(std::launch::async, toPng,
                       toImage(*fitted->picture.figure, {cm.width(), cm.height(), 300, report.greyscale})));
        if (files.size() > ahead)
            files[files.size() - ahead - 1].wait();
    }
    Parts parts;
    for (std::future<QByteArray>& file : files)
        parts.append({QString("word/media/figure%1.png").arg(parts.size() + 1), file.get()});
    return parts;
}

io::Result<QByteArray> zipped(const Parts& parts) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("report.docx");
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(path.toUtf8().constData(), ZIP_CREATE, nullptr),
                                                     zip_discard);
    if (!archive)
        return tl::unexpected(folder.errorString());
    for (const auto& [name, bytes] : parts) {
        zip_source_t* source = zip_source_buffer(archive.get(), bytes.constData(), bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), name.toUtf8().constData(), source, 0);
        if (index < 0 ||
            zip_set_file_compression(archive.get(), index,
                                     name.endsWith(".png") ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 3) < 0)
            return tl::unexpected(QString(zip_strerror(archive.get())));
    }
    if (zip_close(archive.get()) < 0)
        return tl::unexpected(QString(zip_strerror(archive.get())));
    std::ignore = archive.release(); // closing has freed it
    return io::readFile(path);
}

} // namespace

io::Result<QByteArray> toDocx(const Report& report, const Layout& layout, const Proceed& proceed) {
    const std::optional<Parts> pictures = pictureParts(report, layout, proceed);
    if (!pictures)
        return tl::unexpected(QString());
    return zipped(xmlParts(report, layout, pictures->size()) + *pictures);
}

} // namespace report
