#include "io/table/xlsx_reader.h"

#include "io/table/xlsx_formats.h"
#include "io/table/xlsx_package.h"
#include "model/text/text_arena.h"
#include "model/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace io {
namespace {

using namespace std::string_view_literals;

constexpr int mostRows = 1 << 20;
constexpr int mostColumns = 1 << 14;

struct Position {
    int row = 0;
    int column = 0;
};

// `B7`
Position parseReference(std::string_view reference) {
    int column = 0;
    for (; !reference.empty() && reference[0] >= 'A' && reference[0] <= 'Z' && column <= mostColumns;
         reference.remove_prefix(1))
        column = 26 * column + reference[0] - 'A' + 1;
    const int row = toIndex(reference);
    if (column < 1 || column > mostColumns || row < 1 || row > mostRows)
        throw XlsxError::damaged();
    return {row - 1, column - 1};
}

// `_x000D_` stands for that character.
QString unescaped(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        result +=
            text.mid(copied, match.capturedStart() - copied) + QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

// Gathers the runs of a string, without their phonetic guides.
struct RichText {
    void onStart(std::string_view name) { isPhonetic = isPhonetic || name == "rPh"; }
    void onEnd(std::string_view name, std::string_view run) {
        isPhonetic = isPhonetic && name != "rPh";
        if (name == "t" && !isPhonetic)
            text += run;
    }
    QString take() { return unescaped(toQString(std::exchange(text, {}))); }

    std::string text;
    bool isPhonetic = false;
};

// What the sheets of a workbook have in common.
struct Shared {
    QStringList strings;
    std::vector<NumberFormat> formats;
    bool from1904 = false;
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
        } else if (tag.name == "mergeCell") {
            const std::string_view block = tag.attribute("ref");
            const Position first = parseReference(block.substr(0, block.find(':')));
            const Position last = parseReference(block.substr(block.find(':') + 1));
            table_.merges.push_back({first.row, first.column, last.row, last.column});
        } else {
            inline_.onStart(tag.name);
        }
    }

    void onEnd(std::string_view name, std::string_view text) {
        if (name == "v")
            cell_.value = texts_.fromUtf8(text);
        else if (name == "c")
            place(interpret());
        else if (name == "is")
            cell_.value = inline_.take();
        else if (name == "f")
            cell_.formula = toQString(text);
        else
            inline_.onEnd(name, text);
    }

private:
    struct StoredCell {
        std::string type;
        int style = 0;
        std::optional<QString> value;
        std::optional<QString> formula;
    };

    // There may be millions, so their attributes are gone through once.
    void startCell(const XmlTag& tag) {
        ++at_.column;
        cell_.type.clear();
        cell_.style = 0;
        cell_.value.reset();
        cell_.formula.reset();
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
        auto& [type, style, value, formula] = cell_;
        if (formula && (!value || (value->isEmpty() && type != "str")))
            return {.text = u'=' + *formula, .kind = Table::Kind::Uncalculated};
        if (!value || value->isEmpty())
            return {};
        if (type.empty() || type == "n"sv) {
            const NumberFormat format =
                style < std::ssize(shared_.formats) ? shared_.formats[style] : NumberFormat::Plain;
            return formattedCell(std::move(*value), format, shared_.from1904);
        }
        if (type == "b")
            return {.text = *value == "0" || *value == "false" ? "FALSE" : "TRUE",
                    .kind = Table::Kind::Boolean};
        if (type != "s")
            return {.text = type == "str" ? unescaped(*value) : *value, .kind = Table::Kind::Text};
        bool isIndex = false;
        const qsizetype index = value->toUInt(&isIndex);
        if (!isIndex || index >= shared_.strings.size())
            throw XlsxError::damaged();
        return {.text = shared_.strings[index], .kind = Table::Kind::Text};
    }

    void place(Table::Cell cell) {
        if (cell.text.isEmpty())
            return;
        const bool isInOrder = table_.rows.empty() ||
                               std::pair(table_.rows.back().index, table_.rows.back().cells.back().column) <
                                   std::pair(at_.row, at_.column);
        if (!isInOrder || std::min(at_.row, at_.column) < 0 || at_.row >= mostRows ||
            at_.column >= mostColumns)
            throw XlsxError::damaged();
        cell.column = at_.column;
        if (!table_.append(at_.row, std::move(cell)))
            throw XlsxError{tooLargeMessage()};
    }

    const Shared& shared_;
    Table& table_;
    Position at_{-1, -1};
    StoredCell cell_;
    RichText inline_;
    model::TextArena texts_;
};

class Workbook {
public:
    struct Sheet {
        QString name;
        QString part;
        bool hidden = false;
    };

    explicit Workbook(const QByteArray& bytes) : package_(bytes) {
        const QString workbook = partOfType(package_.relationshipsOf({}), "officeDocument");
        const Relationships relationships = package_.relationshipsOf(workbook);
        readSheetList(workbook, relationships);
        if (sheets_.isEmpty())
            throw XlsxError::damaged();
        shared_.formats = readNumberFormats(package_, partOfType(relationships, "styles"));
        readStrings(partOfType(relationships, "sharedStrings"));
    }

    const QList<Sheet>& sheets() const { return sheets_; }

    QStringList sheetNames() const {
        QStringList names;
        std::ranges::transform(sheets_, std::back_inserter(names), &Sheet::name);
        return names;
    }

    Table read(const Sheet& sheet) const {
        if (!package_.has(sheet.part))
            throw XlsxError::damaged();
        Table table{.sheets = sheetNames(), .sheet = sheet.name};
        SheetReader reader(shared_, table);
        package_.parse(sheet.part, {std::bind_front(&SheetReader::onStart, &reader),
                                    std::bind_front(&SheetReader::onEnd, &reader)});
        return table;
    }

private:
    using Relationship = XlsxPackage::Relationship;
    using Relationships = QList<Relationship>;

    static QString partOfType(const Relationships& relationships, const QString& type) {
        const auto found = std::ranges::find(relationships, type, &Relationship::type);
        return found == relationships.end() ? QString() : found->part;
    }

    void readSheetList(const QString& part, const Relationships& relationships) {
        const auto onStart = [&](const XmlTag& tag) {
            const std::string_view system = tag.attribute("date1904");
            shared_.from1904 = shared_.from1904 || system == "1" || system == "true";
            if (tag.name != "sheet")
                return;
            const auto link =
                std::ranges::find(relationships, toQString(tag.attribute("id")), &Relationship::id);
            if (link != relationships.end() && link->type == "worksheet")
                sheets_.append(
                    {unescaped(toQString(tag.attribute("name"))), link->part,
                     tag.attribute("state") == "hidden" || tag.attribute("state") == "veryHidden"});
        };
        package_.parse(part, {onStart});
    }

    void readStrings(const QString& part) {
        RichText string;
        const auto onEnd = [&](std::string_view name, std::string_view text) {
            string.onEnd(name, text);
            if (name == "si")
                shared_.strings << string.take();
        };
        package_.parse(part, {[&](const XmlTag& tag) { string.onStart(tag.name); }, onEnd});
    }

    XlsxPackage package_;
    QList<Sheet> sheets_;
    Shared shared_;
};

Table readChosenSheet(const Workbook& workbook, const ReadOptions& options) {
    QList<Workbook::Sheet> sheets = workbook.sheets();
    if (!options.sheet.isEmpty()) {
        const auto named = std::ranges::find_if(sheets, [&](const auto& sheet) {
            return sheet.name.compare(options.sheet, Qt::CaseInsensitive) == 0;
        });
        if (named == sheets.end())
            throw XlsxError{Tr::tr("There is no sheet “%1”. The sheets are: %2.")
                                .arg(options.sheet, Tr::list(workbook.sheetNames()))};
        return workbook.read(*named);
    }
    std::ranges::stable_sort(sheets, {}, [&](const Workbook::Sheet& sheet) {
        const auto isInName = [&](const QString& hint) {
            return sheet.name.contains(hint, Qt::CaseInsensitive);
        };
        return std::pair(sheet.hidden, std::ranges::none_of(options.sheetHints, isInName));
    });
    if (!options.suits || sheets.size() == 1)
        return workbook.read(sheets.front());
    Table fallback;
    for (const Workbook::Sheet& sheet : sheets) {
        Table table = workbook.read(sheet);
        if (options.suits(table))
            return table;
        if (fallback.rows.empty())
            fallback = std::move(table);
    }
    return fallback;
}

} // namespace

Result<Table> readXlsx(const QByteArray& bytes, const QString& source, const ReadOptions& options) {
    try {
        const Workbook workbook(bytes);
        Table table = readChosenSheet(workbook, options);
        table.source = source;
        return table;
    } catch (const XlsxError& error) {
        return tl::unexpected(located(source, error.message));
    }
}

} // namespace io
