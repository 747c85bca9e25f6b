#include "io/table/xlsx_package.h"

#include "model/limits.h"
#include "model/tr.h"

#include <QDir>

#include <quazip/quazipfile.h>

namespace io {

XlsxError XlsxError::damaged() {
    return {Tr::tr("The file is damaged, or is not an XLSX workbook.")};
}

XlsxPackage::XlsxPackage(const QByteArray& bytes) : zip_(std::make_unique<QuaZip>(&buffer_)) {
    buffer_.setData(bytes);
    if (!zip_->open(QuaZip::mdUnzip))
        throw XlsxError::damaged();
    // A part is never unpacked past the size that it declares.
    double unpacked = 0;
    for (const QuaZipFileInfo64& part : zip_->getFileInfoList64())
        unpacked += static_cast<double>(part.uncompressedSize);
    if (unpacked > model::limits::fileBytes)
        throw XlsxError{Tr::tr("The workbook unpacks to more than the limit of 1 GB.")};
}

XlsxPackage::~XlsxPackage() = default;

bool XlsxPackage::has(const QString& part) {
    return !part.isEmpty() && zip_->setCurrentFile(part, QuaZip::csInsensitive);
}

void XlsxPackage::forEachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& onElement) {
    if (!has(part))
        return;
    QuaZipFile file(zip_.get());
    if (!file.open(QIODevice::ReadOnly))
        throw XlsxError::damaged();
    QXmlStreamReader xml(&file);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::DTD)
            throw XlsxError::damaged();
        if (xml.isStartElement())
            onElement(xml);
    }
    file.close(); // checks the CRC
    if (xml.hasError() || file.getZipError() != UNZ_OK)
        throw XlsxError::damaged();
}

QList<XlsxPackage::Relationship> XlsxPackage::relationshipsOf(const QString& part) {
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    QList<Relationship> relationships;
    forEachElement(folder + "_rels/" + part.mid(folder.size()) + ".rels", [&](QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QString target = attribute(attributes, u"Target").toString();
        relationships.append({attribute(attributes, u"Id").toString(),
                              attribute(attributes, u"Type").toString().section(u'/', -1),
                              QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
    });
    return relationships;
}

QStringView attribute(const QXmlStreamAttributes& attributes, QStringView name) {
    for (const QXmlStreamAttribute& each : attributes) {
        if (each.name() == name)
            return each.value();
    }
    return {};
}

} // namespace io
