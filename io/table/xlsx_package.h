#pragma once

#include <QList>
#include <QString>

#include <functional>
#include <memory>
#include <string_view>

struct zip;

namespace io {

// Thrown within the XLSX reader, with a message for the user.
struct XlsxError {
    QString message;

    static XlsxError damaged();
};

// Names are local ones, whatever their namespace, and all text is UTF-8.
struct XmlTag {
    std::string_view name;
    const char** attributes = nullptr; // names and values in turn, up to a null

    // Empty if there is none.
    std::string_view attribute(std::string_view wanted) const;
};

struct XmlHandlers {
    std::function<void(const XmlTag&)> onStart;
    // `text` is what has come since the last tag.
    std::function<void(std::string_view name, std::string_view text)> onEnd = [](auto, auto) {};
};

QString toQString(std::string_view utf8);
// −1 for anything but a whole number.
int toIndex(std::string_view digits);

// The zip archive of a workbook: XML parts, and the relationships that lead from one to the next.
class XlsxPackage {
public:
    struct Relationship {
        QString id;
        QString type; // its last word, such as `worksheet`
        QString part;
    };

    explicit XlsxPackage(QByteArray bytes);

    bool has(const QString& part) const { return indexOf(part) >= 0; }
    // A missing part has no tags.
    void parse(const QString& part, const XmlHandlers& handlers) const;
    // An empty `part` is the package itself.
    QList<Relationship> relationshipsOf(const QString& part) const;

private:
    qint64 indexOf(const QString& part) const;

    QByteArray bytes_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
};

} // namespace io
