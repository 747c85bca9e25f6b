#pragma once

#include <functional>
#include <span>
#include <string_view>

namespace io {

// Names are local ones, whatever their namespace, and all text is UTF-8.
struct XmlTag {
    struct Attribute {
        std::string_view name, value;
    };

    std::string_view name;
    std::span<const Attribute> attributes;

    // Empty if there is none.
    std::string_view attribute(std::string_view wanted) const;
};

struct XmlHandlers {
    std::function<void(const XmlTag&)> onStart;
    // `text` is what has come since the last tag.
    std::function<void(std::string_view name, std::string_view text)> onEnd = [](auto, auto) {};
};

// Parses the chunks that `read(buffer)` gives, up to one of size 0. Returns false unless they are well-formed
// XML without a document type. All three functions are called on this thread, while Expat runs a chunk ahead
// on another.
bool parseXml(const std::function<int(std::span<char>)>& read, const XmlHandlers& handlers);

} // namespace io
