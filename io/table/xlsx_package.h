#pragma once

#include <QXmlStreamReader>

#include <functional>
#include <memory>

struct zip;

namespace io {

// Thrown within the XLSX reader, with a message for the user.
struct XlsxError {
    QString message;

    static XlsxError damaged();
};

// The zip archive of a workbook: XML parts, and the relationships that lead from one to the next.
class XlsxPackage {
public:
    struct Relationship {
        QString id;
        QString type; // its last word, such as `worksheet`
        QString part;
    };

    explicit XlsxPackage(QByteArray bytes);

    // Calls `onElement` at each start tag that it has not itself read past. A missing part has none.
    void forEachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& onElement);
    bool has(const QString& part) const { return indexOf(part) >= 0; }
    // An empty `part` is the package itself.
    QList<Relationship> relationshipsOf(const QString& part);

private:
    qint64 indexOf(const QString& part) const;

    QByteArray bytes_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
};

// By its local name, whatever its namespace.
QStringView attribute(const QXmlStreamAttributes& attributes, QStringView name);

} // namespace io
