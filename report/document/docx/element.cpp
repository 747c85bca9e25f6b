#include "report/document/docx/element.h"

#include "io/table/workbook/workbook.h"

#include <algorithm>

namespace report::docx {
namespace {

const Element& firstChild(const Element& parent, const auto& suits) {
    static const Element blank;
    const auto found = std::ranges::find_if(parent.children, suits);
    return found == parent.children.end() ? blank : *found;
}

} // namespace

const Element& Element::at(const QString& path) const {
    const Element* found = this;
    for (const QString& step : path.split(u'/'))
        found = &firstChild(*found, [&](const Element& each) { return each.name == step; });
    return *found;
}

const Element& Element::find(const QString& child, const QString& attribute, const QString& value) const {
    return firstChild(*this, [&](const Element& each) {
        return each.name == child && each[attribute].compare(value, Qt::CaseInsensitive) == 0;
    });
}

bool Element::isOn() const {
    return !name.isEmpty() && !QStringList{"0", "false", "off"}.contains(attributes.value("val"));
}

QString Element::xml() const {
    if (name.isEmpty())
        return {};
    QString text = "<w:" + name;
    for (const auto& [key, value] : attributes.asKeyValueRange())
        text += QString(R"( w:%1="%2")").arg(key, value.toHtmlEscaped());
    text += u'>';
    for (const Element& child : children)
        text += child.xml();
    return text + "</w:" + name + u'>';
}

Element elementsIn(const io::PackageReader& package, const QString& part, std::string_view name) {
    constexpr std::size_t deepest = 100;
    constexpr int most = 1'000'000;
    Element all;
    std::vector<Element*> open{&all};
    int count = 0;
    const auto onStart = [&](const io::XmlTag& tag) {
        if (open.size() == 1 && !name.empty() && tag.name != name)
            return;
        if (open.size() > deepest || ++count > most)
            throw io::ReadError::damaged();
        Element& added = open.back()->children.emplace_back(io::toQString(tag.name));
        for (const auto& [key, value] : tag.attributes)
            added.attributes.insert(io::toQString(key), io::toQString(value));
        open.push_back(&added);
    };
    package.parse(part, {onStart, [&](auto /*name*/, auto /*text*/) {
                             open.resize(std::max<std::size_t>(open.size() - 1, 1));
                         }});
    return all;
}

} // namespace report::docx
