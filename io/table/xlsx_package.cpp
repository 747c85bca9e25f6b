#include "io/table/xlsx_package.h"

#include "model/limits.h"
#include "model/tr.h"

#include <QDir>

#include <zip.h>

#include <charconv>

namespace io {
namespace {

zip_uint64_t declaredSize(zip_t* archive, zip_int64_t index) {
    zip_stat_t facts{};
    return zip_stat_index(archive, index, 0, &facts) == 0 ? facts.size : 0;
}

} // namespace

QString toQString(std::string_view utf8) {
    return QString::fromUtf8(QByteArrayView(utf8));
}

int toIndex(std::string_view digits) {
    int index = -1;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), index);
    return stop == digits.data() + digits.size() && index >= 0 ? index : -1;
}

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

void XlsxPackage::parse(const QString& part, const XmlHandlers& handlers) const {
    const qint64 index = indexOf(part);
    if (index < 0)
        return;
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), index, 0),
                                                                 zip_fclose);
    auto left = static_cast<qint64>(declaredSize(zip_.get(), index));
    const auto read = [&](std::span<char> chunk) {
        const qint64 size =
            file ? zip_fread(file.get(), chunk.data(), chunk.size()) : -1; // checks the CRC at the end
        left -= size;
        if (size < 0 || left < 0)
            throw XlsxError::damaged();
        return static_cast<int>(size);
    };
    if (!parseXml(read, handlers))
        throw XlsxError::damaged();
}

QList<XlsxPackage::Relationship> XlsxPackage::relationshipsOf(const QString& part) const {
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    QList<Relationship> relationships;
    const auto onStart = [&](const XmlTag& tag) {
        const QString target = toQString(tag.attribute("Target"));
        relationships.append({toQString(tag.attribute("Id")),
                              toQString(tag.attribute("Type")).section(u'/', -1),
                              QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
    };
    parse(folder + "_rels/" + part.mid(folder.size()) + ".rels", {onStart});
    return relationships;
}

} // namespace io
