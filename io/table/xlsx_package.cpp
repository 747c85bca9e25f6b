#include "io/table/xlsx_package.h"

#include "model/limits.h"
#include "model/tr.h"

#include <QDir>

#include <zip.h>

namespace io {
namespace {

zip_uint64_t declaredSize(zip_t* archive, zip_int64_t index) {
    zip_stat_t facts{};
    return zip_stat_index(archive, index, 0, &facts) == 0 ? facts.size : 0;
}

// Unpacks a part as it is read, and never past the size that it declares.
class PartDevice : public QIODevice {
public:
    PartDevice(zip_t* archive, zip_int64_t index)
        : file_(zip_fopen_index(archive, index, 0), zip_fclose), left_(declaredSize(archive, index)) {
        if (!file_)
            throw XlsxError::damaged();
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    // Reading past the end checks the CRC.
    bool endsIntact() {
        char extra = 0;
        return zip_fread(file_.get(), &extra, 1) == 0;
    }

protected:
    qint64 readData(char* data, qint64 size) override {
        const qint64 count = zip_fread(file_.get(), data, std::min<zip_uint64_t>(size, left_));
        left_ -= std::max<qint64>(count, 0);
        return count;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file_;
    zip_uint64_t left_;
};

} // namespace

XlsxError XlsxError::damaged() {
    return {Tr::tr("The file is damaged, or is not an XLSX workbook.")};
}

XlsxPackage::XlsxPackage(QByteArray bytes) : bytes_(std::move(bytes)), zip_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes_.constData(), bytes_.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
        zip_source_free(source);
        throw XlsxError::damaged();
    }
    double unpacked = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index)
        unpacked += static_cast<double>(declaredSize(zip_.get(), index));
    if (unpacked > model::limits::fileBytes)
        throw XlsxError{Tr::tr("The workbook unpacks to more than the limit of 1 GB.")};
}

qint64 XlsxPackage::indexOf(const QString& part) const {
    return zip_name_locate(zip_.get(), part.toUtf8().constData(), ZIP_FL_NOCASE);
}

void XlsxPackage::forEachElement(const QString& part,
                                 const std::function<void(QXmlStreamReader&)>& onElement) {
    if (!has(part))
        return;
    PartDevice device(zip_.get(), indexOf(part));
    QXmlStreamReader xml(&device);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::DTD)
            throw XlsxError::damaged();
        if (xml.isStartElement())
            onElement(xml);
    }
    if (xml.hasError() || !device.endsIntact())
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
