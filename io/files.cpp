#include "io/files.h"

#include "model/limits.h"
#include "model/tr.h"

#include <QFileInfo>
#include <QSaveFile>

namespace io {
namespace {

std::unexpected<QString> unwritten(const QString& path, const QString& cause) {
    return std::unexpected(located(path, Tr::tr("The file cannot be written (%1).").arg(cause)));
}

// Unbuffered, since QSaveFile overlooks a failure of its last flush before Qt 6.8.2. A short write gives no
// cause, but the next one does.
bool writeAll(QFileDevice& file, QByteArrayView bytes) {
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return false;
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

} // namespace

QString located(const QString& where, const QString& message) {
    return where.isEmpty() ? message : Tr::tr("%1: %2").arg(where, message);
}

Result<QByteArray> readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::unexpected(
            located(path, Tr::tr("The file cannot be opened (%1).").arg(file.errorString())));
    if (file.size() > model::limits::fileBytes)
        return std::unexpected(located(path, Tr::tr("The file is larger than the limit of 1 GB.")));
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return std::unexpected(located(path, file.errorString()));
    return bytes;
}

Result<> writeFile(const QString& path, QByteArrayView bytes) {
    // A pipe or a device must be written to, not replaced.
    if (const QFileInfo old(path); old.exists() && !old.isFile()) {
        QFile device(path);
        return writeAll(device, bytes) ? Result<>() : unwritten(path, device.errorString());
    }
    QSaveFile file(path);
    return writeAll(file, bytes) && file.commit() ? Result<>() : unwritten(path, file.errorString());
}

Result<> writeMadeFile(const QString& path, const Result<QByteArray>& bytes) {
    if (bytes)
        return writeFile(path, *bytes);
    return bytes.error().isEmpty() ? std::unexpected(QString()) : unwritten(path, bytes.error());
}

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace io
