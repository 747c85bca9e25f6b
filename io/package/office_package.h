#pragma once

#include "io/package/zip_writer.h"

#include <QMap>

namespace io {

constexpr auto officeSchemas = "http://schemas.openxmlformats.org/";

// A whole XML file. In `namespaces`, %1 stands for officeSchemas.
QByteArray xmlFile(const QString& root, const QString& namespaces, const QString& content);

// Makes the archive of an XLSX or DOCX file, with its lists of content types and relationships.
class OfficePackage {
public:
    struct Part {
        QString name;
        QString type; // such as `officedocument.spreadsheetml.styles`; empty for a PNG or JPEG picture
        Deflated content;
    };
    struct Link {
        QString id;
        QString type; // such as `officeDocument/2006/relationships/styles`
        QString from; // a part; empty for the package itself
    };

    void add(Part part, const Link& link);
    // A part of another package, as it is. Its relationships are a part too.
    void copy(const QString& name, const QString& contentType, const QByteArray& bytes);
    void link(const QString& name, const Link& link);
    // A failure is only the cause.
    Result<QByteArray> bytes() const;

private:
    void declare(const QString& name, const QString& contentType);

    QList<ZipEntry> parts_;
    QString types_;
    QMap<QString, QString> links_; // by the part that lists them
};

} // namespace io
