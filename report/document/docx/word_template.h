#pragma once

#include "io/package/office_package.h"
#include "report/document/style.h"

#include <QHash>

namespace report {

// What a report takes from a firm's Word file: its styles, page set-up, headers and footers.
struct WordTemplate {
    struct Part {
        QString name;
        QString contentType;
        QByteArray bytes;
    };
    struct Running {
        QString kind;  // `header` or `footer`
        QString pages; // `default`, `first` or `even`
        QString part;
    };
    struct Style {
        QString id;
        QString numberText;        // such as `第%1章`; empty if it has no number or bullet
        QStringList numberFormats; // of each level, such as `decimal`
        bool isSpaced = false;     // it sets its own indent or spacing
    };

    QString stylesXml;
    QString numberingXml;         // empty without any list
    int lastList = 0;             // the greatest id in that
    QHash<QString, Style> styles; // by their names, in lower case

    QString pageXml; // the two parts of a section's properties, before and after its numbering
    QString gridXml;
    Paper paper;
    TextStyle body;

    QList<Running> running;
    bool hasEvenPages = false;
    bool numbersPages = false;
    QString theme;
    QList<Part> parts; // those, and all that they refer to

    // The references to its headers and footers for these pages.
    QString references(const QStringList& pages) const;
    // Adds the parts, and links them to the document.
    void addTo(io::OfficePackage& package) const;
};

// A failure is the cause, without the file's name.
io::Result<WordTemplate> readWordTemplate(const QByteArray& file);
// The file without its text and properties, as a project keeps it.
io::Result<QByteArray> loadWordTemplate(const QString& path);

} // namespace report
