#include "io/package/package_reader.h"

#include "io/table/workbook/workbook.h"
#include "model/limits.h"

#include <QDir>
#include <QUrl>

#include <zip.h>

#include <array>
#include <charconv>

namespace io {
namespace {

zip_uint64_t declaredSize(zip_t* archive, zip_int64_t index) {
    zip_stat_t facts{};
    return zip_stat_index(archive, index, 0, &facts) == 0 ? facts.size : 0;
}

// Programs differ in the case, the slashes and the escapes that they give one name.
QString keyOf(QString part) {
    part = QDir::cleanPath(QUrl::fromPercentEncoding(part.replace(u'\\', u'/').toUtf8())).toLower();
    return part.startsWith(u'/') ? part.mid(1) : part;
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

bool isTrue(std::string_view value) {
    return value == "1" || value == "true";
}

PackageReader::PackageReader(QByteArray bytes) : bytes_(std::move(bytes)), zip_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes_.constData(), bytes_.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
        zip_source_free(source);
        throw ReadError::damaged();
    }
    double unpacked = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
        unpacked += static_cast<double>(declaredSize(zip_.get(), index));
        indexes_.insert(keyOf(QString::fromUtf8(zip_get_name(zip_.get(), index, 0))), index);
    }
    if (unpacked > model::limits::fileBytes)
        throw ReadError::unpacksTooFar();
}

qint64 PackageReader::indexOf(const QString& part) const {
    return indexes_.value(keyOf(part), -1);
}

std::function<int(std::span<char>)> PackageReader::open(qint64 index) const {
    zip_file_t* opened = zip_fopen_index(zip_.get(), index, 0);
    if (!opened)
        throw ReadError::damaged();
    return [file = std::shared_ptr<zip_file_t>(opened, zip_fclose),
            left = static_cast<qint64>(declaredSize(zip_.get(), index))](std::span<char> chunk) mutable {
        const qint64 size = zip_fread(file.get(), chunk.data(), chunk.size()); // checks the CRC at the end
        left -= size;
        if (size < 0 || left < 0)
            throw ReadError::damaged();
        return static_cast<int>(size);
    };
}

void PackageReader::parse(const QString& part, const XmlHandlers& handlers) const {
    if (has(part) && !parseXml(open(indexOf(part)), handlers))
        throw ReadError::damaged();
}

QByteArray PackageReader::bytesOf(const QString& part) const {
    QByteArray bytes;
    if (!has(part))
        return bytes;
    const auto read = open(indexOf(part));
    std::array<char, 1 << 14> chunk{};
    for (int size = read(chunk); size > 0; size = read(chunk))
        bytes.append(chunk.data(), size);
    return bytes;
}

QList<PackageReader::Relationship> PackageReader::relationshipsOf(const QString& part) const {
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    QList<Relationship> relationships;
    const auto onStart = [&](const XmlTag& tag) {
        const QString target = toQString(tag.attribute("Target")).replace(u'\\', u'/');
        relationships.append({toQString(tag.attribute("Id")),
                              toQString(tag.attribute("Type")).section(u'/', -1),
                              QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
    };
    parse(folder + "_rels/" + part.mid(folder.size()) + ".rels", {onStart});
    return relationships;
}

} // namespace io
