#pragma once

#include "io/package/xml_events.h"

#include <QHash>
#include <QList>
#include <QString>

#include <functional>
#include <memory>
#include <string_view>

struct zip;

namespace io {

QString toQString(std::string_view utf8);
// −1 for anything but a whole number.
int toIndex(std::string_view digits);
bool isTrue(std::string_view value);

// The zip archive of an XLSX or DOCX file: its parts, and the relationships that lead from one to the next.
// A failure is thrown as a ReadError.
class PackageReader {
public:
    struct Relationship {
        QString id;
        QString type; // its last word, such as `worksheet`
        QString part;
    };

    explicit PackageReader(QByteArray bytes);

    bool has(const QString& part) const { return indexOf(part) >= 0; }
    // A missing part has no tags.
    void parse(const QString& part, const XmlHandlers& handlers) const;
    // Empty for a missing one.
    QByteArray bytesOf(const QString& part) const;
    // An empty `part` is the package itself.
    QList<Relationship> relationshipsOf(const QString& part) const;

private:
    qint64 indexOf(const QString& part) const;
    // Fills a buffer with what comes next, and gives 0 at the end.
    std::function<int(std::span<char>)> open(qint64 index) const;

    QByteArray bytes_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    QHash<QString, qint64> indexes_;
};

} // namespace io
