#include "io/table/read_table.h"

#include "io/table/csv_reader.h"
#include "io/table/xlsx_reader.h"
#include "model/tr.h"

#include <QStringDecoder>

namespace io {
namespace {

using Failure = tl::unexpected<ReadFailure>;

tl::expected<QString, ReadFailure> decode(const QByteArray& bytes, const QString& path,
                                          const QString& encoding) {
    const auto marked = QStringConverter::encodingForData(bytes);
    const QByteArray name = marked ? QByteArray(QStringConverter::nameForEncoding(*marked))
                                   : (encoding.isEmpty() ? "UTF-8" : encoding.toLatin1());
    QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        return Failure({Tr::tr("“%1” is not the name of a known encoding.").arg(encoding), true});
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return Failure(
            {located(path, Tr::tr("The file is not %1 text. Chinese Excel saves CSV as GB18030: choose "
                                  "that encoding (--encoding GB18030), or save the table as XLSX.")
                               .arg(QString::fromLatin1(name))),
             true});
    return text;
}

} // namespace

tl::expected<Table, ReadFailure> readTable(const QString& path, const ReadOptions& options) {
    const auto asFailure = [](const QString& message) { return ReadFailure{message}; };
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return Failure({bytes.error()});
    if (bytes->startsWith("\xD0\xCF\x11\xE0"))
        return Failure({located(path, Tr::tr("This is an old .xls workbook, or one with a password. "
                                             "Save it as XLSX, without a password."))});
    if (bytes->startsWith("PK\x03\x04") || suffixOf(path) == "xlsx")
        return readXlsx(*bytes, path, options).map_error(asFailure);
    return decode(*bytes, path, options.encoding).and_then([&](const QString& text) {
        return readCsv(text, path).map_error(asFailure);
    });
}

Result<Table> readClipboard(const QString& text) {
    return readTabbed(text, Tr::tr("Clipboard"));
}

} // namespace io
