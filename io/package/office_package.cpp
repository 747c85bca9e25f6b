#include "io/package/office_package.h"

namespace io {

QByteArray xmlFile(const QString& root, const QString& namespaces, const QString& content) {
    return (R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?><)" + root + u' ' +
            namespaces.arg(officeSchemas) + u'>' + content + "</" + root + u'>')
        .toUtf8();
}

void OfficePackage::add(Part part, const Link& link) {
    this->link(part.name, link);
    if (!part.type.isEmpty())
        declare(part.name, "application/vnd.openxmlformats-" + part.type + "+xml");
    parts_.append({part.name, std::move(part.content)});
}

void OfficePackage::copy(const QString& name, const QString& contentType, const QByteArray& bytes) {
    if (!contentType.isEmpty())
        declare(name, contentType);
    parts_.append({name, Deflated(bytes)});
}

void OfficePackage::link(const QString& name, const Link& link) {
    const QString folder = link.from.left(link.from.lastIndexOf(u'/') + 1);
    links_[folder + "_rels/" + link.from.mid(folder.size()) + ".rels"] +=
        QString(R"(<Relationship Id="%1" Type="%2%3" Target="%4"/>)")
            .arg(link.id.toHtmlEscaped(), officeSchemas, link.type,
                 (name.startsWith(folder) ? name.mid(folder.size()) : u'/' + name).toHtmlEscaped());
}

void OfficePackage::declare(const QString& name, const QString& contentType) {
    types_ += QString(R"(<Override PartName="/%1" ContentType="%2"/>)")
                  .arg(name.toHtmlEscaped(), contentType.toHtmlEscaped());
}

Result<QByteArray> OfficePackage::bytes() const {
    const QString types =
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Default Extension="jpeg" ContentType="image/jpeg"/>)"
        R"(<Default Extension="png" ContentType="image/png"/><Default Extension="xml" ContentType="application/xml"/>)" +
        types_;
    QList<ZipEntry> entries{{"[Content_Types].xml",
                             Deflated(xmlFile("Types", R"(xmlns="%1package/2006/content-types")", types))}};
    for (const auto [name, links] : links_.asKeyValueRange())
        entries.append(
            {name, Deflated(xmlFile("Relationships", R"(xmlns="%1package/2006/relationships")", links))});
    return zipped(entries + parts_);
}

} // namespace io
