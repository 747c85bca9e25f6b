#include "io/table/xlsx_package.h"

#include "model/limits.h"
#include "model/tr.h"

#include <QDir>

#include <expat.h>
#include <zip.h>

#include <charconv>

namespace io {
namespace {

zip_uint64_t declaredSize(zip_t* archive, zip_int64_t index) {
    zip_stat_t facts{};
    return zip_stat_index(archive, index, 0, &facts) == 0 ? facts.size : 0;
}

std::string_view localName(const char* name) {
    const char* end = name;
    for (; *end != '\0'; ++end)
        name = *end == ':' ? end + 1 : name;
    return {name, end};
}

// Expat, which is several times faster than QXmlStreamReader. A handler's exception is carried across its C
// code.
class XmlParser {
public:
    explicit XmlParser(const XmlHandlers& handlers)
        : parser_(XML_ParserCreate(nullptr), XML_ParserFree), handlers_(handlers) {
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(parser_.get(), onStart, onEnd);
        XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
            static_cast<XmlParser*>(self)->text_.append(text, size);
        });
        XML_SetStartDoctypeDeclHandler(parser_.get(),
                                       [](void* self, const char*, const char*, const char*, int) {
                                           guarded(self, [](XmlParser&) { throw XlsxError::damaged(); });
                                       });
    }

    // An empty chunk ends the document.
    void feed(const char* chunk, int size) {
        if (XML_Parse(parser_.get(), chunk, size, size == 0 ? XML_TRUE : XML_FALSE) == XML_STATUS_OK)
            return;
        if (failure_)
            std::rethrow_exception(failure_);
        throw XlsxError::damaged();
    }

private:
    template <class Handle>
    static void guarded(void* context, const Handle& handle) {
        auto& self = *static_cast<XmlParser*>(context);
        try {
            if (!self.failure_)
                handle(self);
        } catch (...) {
            self.failure_ = std::current_exception();
            XML_StopParser(self.parser_.get(), XML_FALSE);
        }
        self.text_.clear();
    }
    static void onStart(void* context, const char* name, const char** attributes) {
        guarded(context, [&](XmlParser& self) { self.handlers_.onStart({localName(name), attributes}); });
    }
    static void onEnd(void* context, const char* name) {
        guarded(context, [&](XmlParser& self) { self.handlers_.onEnd(localName(name), self.text_); });
    }

    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_;
    const XmlHandlers& handlers_;
    std::string text_;
    std::exception_ptr failure_;
};

} // namespace

std::string_view XmlTag::attribute(std::string_view wanted) const {
    for (const char** pair = attributes; *pair; pair += 2) {
        if (localName(pair[0]) == wanted)
            return pair[1];
    }
    return {};
}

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
    XmlParser parser(handlers);
    std::vector<char> chunk(1 << 18);
    auto left = static_cast<qint64>(declaredSize(zip_.get(), index));
    for (qint64 size = 1; size > 0;) {
        size = file ? zip_fread(file.get(), chunk.data(), chunk.size()) : -1; // checks the CRC at the end
        left -= size;
        if (size < 0 || left < 0)
            throw XlsxError::damaged();
        parser.feed(chunk.data(), static_cast<int>(size));
    }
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
