#include "io/table/xlsx_formats.h"

#include "io/table/xlsx_package.h"
#include "model/text/number.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace io {
namespace {

// ECMA-376 part 1, 18.8.30; 27–36 and 50–58 are the East Asian dates.
NumberFormat builtInFormat(int id) {
    const auto within = [&](int first, int last) { return id >= first && id <= last; };
    if (within(9, 10))
        return NumberFormat::Percent;
    if (id == 46)
        return NumberFormat::Duration;
    return within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58) ? NumberFormat::Date
                                                                                : NumberFormat::Plain;
}

NumberFormat formatOfCode(QString code) {
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?!h+\]|m+\]|s+\])[^\]]*\]|general)");
    static const QRegularExpression dateLetters("[ymdhs]");
    code = code.toLower().remove(literals).section(u';', 0, 0);
    if (code.contains(u'['))
        return NumberFormat::Duration;
    if (code.contains(dateLetters))
        return NumberFormat::Date;
    return code.contains(u'%') ? NumberFormat::Percent : NumberFormat::Plain;
}

QString isoText(double days, NumberFormat format, bool from1904) {
    constexpr qint64 msPerDay = 86'400'000;
    const qint64 ms = std::llround(days * msPerDay);
    if (format == NumberFormat::Duration)
        return QString("PT%1H%2M%3S")
            .arg(ms / 3'600'000)
            .arg(ms / 60'000 % 60)
            .arg(static_cast<double>(ms % 60'000) / 1000);
    const QTime time = QTime::fromMSecsSinceStartOfDay(static_cast<int>(ms % msPerDay));
    QString clock = time.toString(time.msec() == 0 ? Qt::ISODate : Qt::ISODateWithMs);
    const qint64 day = ms / msPerDay;
    if (day == 0)
        return clock;
    // The 1900 system counts a 29 February that never was, as day 60.
    const QDate epoch = from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, day < 60 ? 31 : 30);
    const QString date = epoch.addDays(day).toString(Qt::ISODate);
    return ms % msPerDay == 0 ? date : date + u'T' + clock;
}

} // namespace

std::vector<NumberFormat> readNumberFormats(const XlsxPackage& package, const QString& part) {
    QHash<int, NumberFormat> custom;
    std::vector<NumberFormat> formats;
    std::string section; // `numFmt` and `xf` occur in others too
    const auto onStart = [&](const XmlTag& tag) {
        const int id = toIndex(tag.attribute("numFmtId"));
        if (tag.name == "numFmts" || tag.name == "cellStyleXfs" || tag.name == "cellXfs" ||
            tag.name == "dxfs")
            section = tag.name;
        else if (tag.name == "numFmt" && section == "numFmts")
            custom[id] = formatOfCode(toQString(tag.attribute("formatCode")));
        else if (tag.name == "xf" && section == "cellXfs")
            formats.push_back(custom.value(id, builtInFormat(id)));
    };
    package.parse(part, {onStart});
    return formats;
}

Table::Cell formattedCell(QString number, NumberFormat format, bool from1904) {
    constexpr double daysToYear10000 = 2'957'000;
    const std::optional<double> value = model::parseBareNumber(QStringView(number).trimmed());
    if (!value)
        return {.text = std::move(number), .kind = Table::Kind::Text};
    if (format >= NumberFormat::Date && *value >= 0 && *value < daysToYear10000)
        return {.text = isoText(*value, format, from1904), .kind = Table::Kind::Text};
    return {.text = std::move(number),
            .kind = format == NumberFormat::Percent ? Table::Kind::Percent : Table::Kind::Number};
}

} // namespace io
