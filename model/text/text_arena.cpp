#include "model/text/text_arena.h"

#include <algorithm>

namespace model {

QString TextArena::fromUtf8(std::string_view utf8) {
    constexpr qsizetype blockSize = 8192;
    constexpr qsizetype longest = 64;
    const qsizetype size = std::ssize(utf8);
    if (size > longest || std::ranges::any_of(utf8, [](unsigned char byte) { return byte > 0x7F; }))
        return QString::fromUtf8(utf8);
    if (size >= free_) {
        block_ = QString(blockSize, Qt::Uninitialized).data_ptr();
        free_ = blockSize;
    }
    QString::DataPointer slice = block_;
    slice.size = size;
    *std::ranges::copy(utf8, block_.ptr).out = u'\0';
    block_.ptr += size + 1;
    free_ -= size + 1;
    return QString(std::move(slice));
}

} // namespace model
