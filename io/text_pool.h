#pragma once

#include <QHashFunctions>
#include <QStringList>

namespace io {

// Measurements have few digits, so a large table repeats most of its cells. Sharing their strings halves its
// memory.
class TextPool {
public:
    QString fromUtf8(QByteArrayView utf8) {
        constexpr qsizetype slotCount = 1 << 19;
        constexpr int smallTable = 20'000;
        if (++calls_ < smallTable)
            return QString::fromUtf8(utf8);
        slots_.resize(slotCount);
        QString& slot = slots_[static_cast<qsizetype>(qHash(utf8) % slotCount)];
        if (!QAnyStringView::equal(slot, QUtf8StringView(utf8.data(), utf8.size())))
            slot = QString::fromUtf8(utf8);
        return slot;
    }

private:
    QStringList slots_; // the latest text for each hash
    qint64 calls_ = 0;
};

} // namespace io
