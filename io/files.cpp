#include "io/files.h"

#include "model/limits.h"
#include "model/tr.h"

#include <QFileInfo>
#include <QSaveFile>

namespace io {

QString located(const QString& where, const QString& message) {
    return Tr::tr("%1: %2").arg(where, message);
}

Result<QByteArray> readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return tl::unexpected(
            located(path, Tr::tr("The file cannot be opened (%1).").arg(file.errorString())));
    if (file.size() > model::limits::fileBytes)
        return tl::unexpected(located(path, Tr::tr("The file is larger than the limit of 1 GB.")));
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return tl::unexpected(located(path, file.errorString()));
    return bytes;
}

Result<> writeFile(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) == bytes.size() &&
        file.commit())
        return {};
    return tl::unexpected(located(path, Tr::tr("The file cannot be written (%1).").arg(file.errorString())));
}

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace io
