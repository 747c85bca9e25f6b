#include "io/table/xlsx/xlsx_reader.h"

#include "io/table/foreign_files.h"
#include "io/table/xlsx/xlsx_styles.h"

#include <algorithm>

namespace io {
namespace {

using namespace std::string_view_literals;

constexpr int mostRows = Workbook::mostRows;
constexpr int mostColumns = Workbook::mostColumns;

using Position = Table::Position;

// `B7`
Position parseReference(std::string_view reference) {
    int column = 0;
    for (; !reference.empty() && reference[0] >= 'A' && reference[0] <= 'Z' && column <= mostColumns;
         reference.remove_prefix(1))
        column = 26 * column + reference[0] - 'A' + 1;
    const int row = toIndex(reference);
    if (column < 1 || column > mostColumns || row < 1 || row > mostRows)
        throw ReadError::damaged();
    return {row - 1, column - 1};
}

// A height or a width of 0 hides as well.
bool isHidden(const XmlTag& tag, std::string_view extent) {
    const std::string_view size = tag.attribute(extent);
    return isTrue(tag.attribute("hidden")) || (!size.empty() && size.find_first_not_of("0.") == size.npos);
}

// What the sheets of a workbook have in common.
struct Shared {
    std::vector<RichText> strings;
    std::vector<CellStyle> styles;
    bool from1904 = false;
    bool isVerbatim = false;
};

class SheetReader {
public:
    SheetReader(const Shared& shared, Table& table) : shared_(shared), table_(table) {}

    void onStart(const XmlTag& tag) {
        if (tag.name == "c") {
            startCell(tag);
        } else if (tag.name == "row") {
            const int number = std::min(toIndex(tag.attribute("r")), mostRows);
            at_ = {number > 0 ? number - 1 : at_.row + 1, -1};
            if (isHidden(tag, isTrue(tag.attribute("customHeight")) ? "ht" : ""))
                table_.hiddenRows.push_back(at_.row);
        } else if (tag.name == "col") {
            hideColumns(tag);
        } else if (tag.name == "mergeCell") {
            const std::string_view block = tag.attribute("ref");
            const Position first = parseReference(block.substr(0, block.find(':')));
            const Position last = parseReference(block.substr(block.find(':') + 1));
            table_.merges.push_back({first.row, first.column, last.row, last.column});
        } else {
            inline_.onStart(tag);
        }
    }

    void onEnd(std::string_view name, std::string_view text) {
        if (name == "v")
            cell_.value = model::Cell::fromUtf8(text);
        else if (name == "c")
            place(table_, at_.row, at_.column, interpret());
        else if (name == "is")
            cell_.text = inline_.take();
        else if (name == "f")
            cell_.formula = toQString(text);
        else
            inline_.onEnd(name, text);
    }

private:
    struct StoredCell {
        std::string type;
        int style = 0;
        std::optional<model::Cell> value;
        std::optional<QString> formula;
        std::optional<RichText> text;
    };

    // They come in order, so none is listed twice.
    void hideColumns(const XmlTag& tag) {
        if (!isHidden(tag, "width"))
            return;
        std::vector<int>& hidden = table_.hiddenColumns;
        const int first = std::max(toIndex(tag.attribute("min")) - 1, hidden.empty() ? 0 : hidden.back() + 1);
        for (int column = first; column < std::min(toIndex(tag.attribute("max")), mostColumns); ++column)
            hidden.push_back(column);
    }

    // There may be millions, so their attributes are gone through once.
    void startCell(const XmlTag& tag) {
        ++at_.column;
        cell_.type.clear();
        cell_.style = 0;
        cell_.value.reset();
        cell_.formula.reset();
        cell_.text.reset();
        for (const auto& [name, value] : tag.attributes) {
            if (name == "r")
                at_ = parseReference(value);
            else if (name == "s")
                cell_.style = std::max(0, toIndex(value));
            else if (name == "t")
                cell_.type = value;
        }
    }

    Table::Cell interpret() {
        auto& [type, styleIndex, value, formula, text] = cell_;
        const CellStyle style =
            styleIndex < std::ssize(shared_.styles) ? shared_.styles[styleIndex] : CellStyle();
        const auto cellOf = [&](const model::Cell& content, Table::Kind kind) {
            return Table::Cell{.value = content, .kind = kind, .isStruck = style.isStruck};
        };
        if (text)
            return textCell(*text, style, shared_.isVerbatim);
        if (formula && (!value || (value->isBlank() && type != "str")))
            return cellOf(QString(u'=' + *formula), Table::Kind::Uncalculated);
        if (!value || value->isBlank())
            return {};
        if (type.empty() || type == "n"sv)
            return numberCell(*value, style, shared_.from1904);
        if (type == "b")
            return booleanCell(*value != "0" && *value != "false", style);
        if (type != "s")
            return cellOf(type == "str" ? unescaped(value->text()) : *value, Table::Kind::Text);
        bool isIndex = false;
        const std::size_t index = value->text().toUInt(&isIndex);
        if (!isIndex || index >= shared_.strings.size())
            throw ReadError::damaged();
        return textCell(shared_.strings[index], style, shared_.isVerbatim);
    }

    const Shared& shared_;
    Table& table_;
    Position at_{-1, -1};
    StoredCell cell_;
    RichTextReader inline_;
};

class XlsxWorkbook : public Workbook {
public:
    XlsxWorkbook(const QByteArray& bytes, bool isVerbatim) : package_(bytes) {
        if (const auto message = foreignContainerMessage(std::bind_front(&PackageReader::has, &package_)))
            throw ReadError{*message};
        if (!package_.has("_rels/.rels") && !package_.has("xl/workbook.xml"))
            throw ReadError{zipArchiveMessage()};
        const QString workbook = partOfType(package_.relationshipsOf({}), "officeDocument");
        const Relationships relationships = package_.relationshipsOf(workbook);
        readSheetList(workbook, relationships);
        if (parts_.isEmpty())
            throw ReadError::damaged();
        shared_.isVerbatim = isVerbatim;
        shared_.styles = readCellStyles(package_, partOfType(relationships, "styles"));
        readStrings(partOfType(relationships, "sharedStrings"));
    }

private:
    using Relationship = PackageReader::Relationship;
    using Relationships = QList<Relationship>;

    static QString partOfType(const Relationships& relationships, const QString& type) {
        const auto found = std::ranges::find(relationships, type, &Relationship::type);
        return found == relationships.end() ? QString() : found->part;
    }

    void fill(int sheet, Table& table) const override {
        if (!package_.has(parts_[sheet]))
            throw ReadError::damaged();
        SheetReader reader(shared_, table);
        package_.parse(parts_[sheet], {std::bind_front(&SheetReader::onStart, &reader),
                                       std::bind_front(&SheetReader::onEnd, &reader)});
    }

    void readSheetList(const QString& part, const Relationships& relationships) {
        const auto onStart = [&](const XmlTag& tag) {
            shared_.from1904 = shared_.from1904 || isTrue(tag.attribute("date1904"));
            if (tag.name != "sheet")
                return;
            const auto link =
                std::ranges::find(relationships, toQString(tag.attribute("id")), &Relationship::id);
            if (link == relationships.end() || link->type != "worksheet")
                return;
            addSheet({unescaped(toQString(tag.attribute("name"))),
                      tag.attribute("state") == "hidden" || tag.attribute("state") == "veryHidden"});
            parts_ << link->part;
        };
        package_.parse(part, {onStart});
    }

    void readStrings(const QString& part) {
        RichTextReader string;
        const auto onEnd = [&](std::string_view name, std::string_view text) {
            string.onEnd(name, text);
            if (name == "si")
                shared_.strings.push_back(string.take());
        };
        package_.parse(part, {[&](const XmlTag& tag) { string.onStart(tag); }, onEnd});
    }

    PackageReader package_;
    QStringList parts_; // of each sheet
    Shared shared_;
};

} // namespace

std::unique_ptr<Workbook> openXlsx(const QByteArray& bytes, bool isVerbatim) {
    return std::make_unique<XlsxWorkbook>(bytes, isVerbatim);
}

} // namespace io
