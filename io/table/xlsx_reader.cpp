#include "io/table/xlsx_reader.h"

#include "io/table/xlsx_formats.h"
#include "io/table/xlsx_package.h"
#include "model/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace io {
namespace {

constexpr int mostRows = 1 << 20;
constexpr int mostColumns = 1 << 14;

struct Position {
    int row = 0;
    int column = 0;
};

// `B7`
Position parseReference(QStringView reference) {
    int column = 0;
    qsizetype letters = 0;
    for (; letters < std::min<qsizetype>(reference.size(), 3) && reference[letters] >= u'A' &&
           reference[letters] <= u'Z';
         ++letters)
        column = 26 * column + reference[letters].unicode() - u'A' + 1;
    const int row = reference.mid(letters).toInt();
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

// The runs of a string, without their phonetic guides.
QString readRichText(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 0; depth >= 0 && !xml.hasError();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return unescaped(text);
}

class Workbook {
public:
    struct Sheet {
        QString name;
        QString part;
        bool hidden = false;
    };

    explicit Workbook(const QByteArray& bytes) : package_(bytes) {
        const QString workbook = partOfType(package_.relationshipsOf({}), "officeDocument");
        const auto relationships = package_.relationshipsOf(workbook);
        package_.forEachElement(workbook, [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const QStringView system = attribute(attributes, u"date1904");
            from1904_ = from1904_ || system == u"1" || system == u"true";
            const auto link = std::ranges::find(relationships, attribute(attributes, u"id"),
                                                &XlsxPackage::Relationship::id);
            if (xml.name() == u"sheet" && link != relationships.end() && link->type == "worksheet")
                sheets_.append({unescaped(attribute(attributes, u"name").toString()), link->part,
                                attribute(attributes, u"state").contains(u"hidden", Qt::CaseInsensitive)});
        });
        if (sheets_.isEmpty())
            throw XlsxError::damaged();
        formats_ = readNumberFormats(package_, partOfType(relationships, "styles"));
        package_.forEachElement(partOfType(relationships, "sharedStrings"), [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                strings_ << readRichText(xml);
        });
    }

    const QList<Sheet>& sheets() const { return sheets_; }

    QStringList sheetNames() const {
        QStringList names;
        std::ranges::transform(sheets_, std::back_inserter(names), &Sheet::name);
        return names;
    }

    Table read(const Sheet& sheet) {
        if (!package_.has(sheet.part))
            throw XlsxError::damaged();
        Table table{.sheets = sheetNames(), .sheet = sheet.name};
        Position at{-1, -1};
        package_.forEachElement(sheet.part, [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const QStringView reference = attribute(attributes, u"r");
            if (xml.name() == u"c") {
                at = reference.isEmpty() ? Position{at.row, at.column + 1} : parseReference(reference);
                place(table, at, readCell(xml, attributes));
            } else if (xml.name() == u"row") {
                at = {reference.isEmpty() ? at.row + 1 : std::clamp(reference.toInt(), 0, mostRows) - 1, -1};
            } else if (xml.name() == u"mergeCell") {
                const QList<QStringView> corners = attribute(attributes, u"ref").split(u':');
                const Position first = parseReference(corners.front());
                const Position last = parseReference(corners.back());
                table.merges.push_back({first.row, first.column, last.row, last.column});
            }
        });
        return table;
    }

private:
    static QString partOfType(const QList<XlsxPackage::Relationship>& relationships, const QString& type) {
        const auto found = std::ranges::find(relationships, type, &XlsxPackage::Relationship::type);
        return found == relationships.end() ? QString() : found->part;
    }

    static void place(Table& table, Position at, Table::Cell cell) {
        if (cell.text.isEmpty())
            return;
        const bool isInOrder =
            table.rows.empty() || std::pair(table.rows.back().index, table.rows.back().cells.back().column) <
                                      std::pair(at.row, at.column);
        if (!isInOrder || at.row < 0 || at.row >= mostRows || at.column >= mostColumns)
            throw XlsxError::damaged();
        cell.column = at.column;
        if (!table.append(at.row, std::move(cell)))
            throw XlsxError{tooLargeMessage()};
    }

    Table::Cell readCell(QXmlStreamReader& xml, const QXmlStreamAttributes& attributes) const {
        std::optional<QString> value;
        std::optional<QString> formula;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = readRichText(xml);
            else if (xml.name() == u"f")
                formula = xml.readElementText();
            else
                xml.skipCurrentElement();
        }
        const QStringView type = attribute(attributes, u"t");
        if (formula && (!value || (value->isEmpty() && type != u"str")))
            return {.text = u'=' + *formula, .kind = Table::Kind::Uncalculated};
        if (!value || value->isEmpty())
            return {};
        if (type.isEmpty() || type == u"n") {
            const uint style = attribute(attributes, u"s").toUInt();
            return formattedCell(std::move(*value),
                                 style < formats_.size() ? formats_[style] : NumberFormat::Plain, from1904_);
        }
        if (type == u"b")
            return {.text = *value == "0" || *value == "false" ? "FALSE" : "TRUE",
                    .kind = Table::Kind::Boolean};
        if (type != u"s")
            return {.text = type == u"str" ? unescaped(*value) : *value, .kind = Table::Kind::Text};
        bool isIndex = false;
        const qsizetype index = value->toUInt(&isIndex);
        if (!isIndex || index >= strings_.size())
            throw XlsxError::damaged();
        return {.text = strings_[index], .kind = Table::Kind::Text};
    }

    XlsxPackage package_;
    QList<Sheet> sheets_;
    QStringList strings_;
    std::vector<NumberFormat> formats_;
    bool from1904_ = false;
};

Table readChosenSheet(Workbook& workbook, const ReadOptions& options) {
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
    Table table;
    for (const Workbook::Sheet& sheet : sheets) {
        table = workbook.read(sheet);
        if (!table.rows.empty() || options.sheetHints.isEmpty())
            break;
    }
    return table;
}

} // namespace

Result<Table> readXlsx(const QByteArray& bytes, const QString& source, const ReadOptions& options) {
    try {
        Workbook workbook(bytes);
        Table table = readChosenSheet(workbook, options);
        table.source = source;
        return table;
    } catch (const XlsxError& error) {
        return tl::unexpected(located(source, error.message));
    }
}

} // namespace io
