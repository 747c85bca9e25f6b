#include "io/package/xml_events.h"

#include <expat.h>

#include <future>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace io {
namespace {

// What Expat found in one chunk.
class Events {
public:
    void clear() {
        bytes_.clear();
        sizes_.clear();
    }
    // A tag is its number of attributes, its name, and theirs with their values.
    void addStart(const char* name, const char** attributes) {
        const std::size_t count = sizes_.size();
        sizes_.push_back(0);
        addName(name);
        for (; *attributes; attributes += 2, ++sizes_[count]) {
            addName(attributes[0]);
            add(attributes[1]);
        }
    }
    void addEnd(const char* name, std::string_view text) {
        sizes_.push_back(endMark);
        addName(name);
        bytes_ += text;
        sizes_.push_back(static_cast<int>(text.size()));
    }

    void replay(const XmlHandlers& handlers) const {
        auto size = sizes_.begin();
        const char* at = bytes_.data();
        const auto take = [&] {
            const std::string_view text(at, *size++);
            at += text.size();
            return text;
        };
        std::vector<XmlTag::Attribute> attributes;
        while (size != sizes_.end()) {
            const int count = *size++;
            const std::string_view name = take();
            if (count == endMark) {
                handlers.onEnd(name, take());
                continue;
            }
            attributes.resize(count);
            for (XmlTag::Attribute& attribute : attributes)
                attribute = {take(), take()};
            handlers.onStart({name, attributes});
        }
    }

private:
    static constexpr int endMark = -1;

    // They are too short for strlen and memcpy to pay.
    void add(const char* text) {
        int size = 0;
        for (; text[size] != '\0'; ++size)
            bytes_.push_back(text[size]);
        sizes_.push_back(size);
    }
    void addName(const char* name) {
        for (const char* each = name; *each != '\0'; ++each)
            name = *each == ':' ? each + 1 : name;
        add(name);
    }

    std::string bytes_;
    std::vector<int> sizes_;
};

// Expat, which is several times faster than QXmlStreamReader.
class Parser {
public:
    Parser() : parser_(XML_ParserCreate(nullptr), XML_ParserFree) {
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(
            parser_.get(),
            [](void* context, const char* name, const char** attributes) {
                self(context).events_->addStart(name, attributes);
                self(context).text_.clear();
            },
            [](void* context, const char* name) {
                self(context).events_->addEnd(name, self(context).text_);
                self(context).text_.clear();
            });
        XML_SetCharacterDataHandler(parser_.get(), [](void* context, const char* text, int size) {
            self(context).text_.append(text, size);
        });
        XML_SetStartDoctypeDeclHandler(parser_.get(),
                                       [](void* context, const char*, const char*, const char*, int) {
                                           XML_StopParser(self(context).parser_.get(), XML_FALSE);
                                       });
    }

    // An empty chunk ends the document.
    bool feed(const char* chunk, int size, Events* events) {
        events_ = events;
        events_->clear();
        return XML_Parse(parser_.get(), chunk, size, size == 0 ? XML_TRUE : XML_FALSE) == XML_STATUS_OK;
    }

private:
    static Parser& self(void* context) { return *static_cast<Parser*>(context); }

    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_;
    Events* events_ = nullptr;
    std::string text_;
};

} // namespace

std::string_view XmlTag::attribute(std::string_view wanted) const {
    for (const Attribute& each : attributes) {
        if (each.name == wanted)
            return each.value;
    }
    return {};
}

bool parseXml(const std::function<int(std::span<char>)>& read, const XmlHandlers& handlers) {
    constexpr int chunkSize = 1 << 18;
    Parser parser;
    std::vector<char> chunk(chunkSize), nextChunk(chunkSize);
    Events events, lastEvents;
    for (int size = read(chunk), lastSize = -1; lastSize != 0;) {
        auto isSound = std::async(std::launch::async, &Parser::feed, &parser, chunk.data(), size, &events);
        lastEvents.replay(handlers);
        lastSize = std::exchange(size, size > 0 ? read(nextChunk) : 0);
        if (!isSound.get())
            return false;
        chunk.swap(nextChunk);
        std::swap(events, lastEvents);
    }
    lastEvents.replay(handlers);
    return true;
}

} // namespace io
