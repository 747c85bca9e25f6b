#pragma once

#include "io/package/package_reader.h"

#include <QMap>

namespace report::docx {

// An element of a Word file's XML, without its text or namespaces. What is not there is a blank one.
struct Element {
    QString name;
    QMap<QString, QString> attributes;
    std::vector<Element> children;

    QString operator[](const QString& attribute) const { return attributes.value(attribute); }
    // The first along a path such as `pPr/numPr`.
    const Element& at(const QString& path) const;
    // The first child with that value, in any case.
    const Element& find(const QString& child, const QString& attribute, const QString& value) const;
    // Of a switch such as <w:titlePg/>.
    bool isOn() const;
    // In Word's own namespace.
    QString xml() const;
};

// Its children are the part's root or, given a name, the outermost elements of that name.
Element elementsIn(const io::PackageReader& package, const QString& part, std::string_view name = {});

} // namespace report::docx
