#pragma once

#include <QString>

#include <string_view>

namespace model {

// Makes the strings of a large table as slices of shared blocks. They are ordinary strings, but need no
// allocation each, lie side by side in memory, and take half of the room.
class TextArena {
public:
    QString fromUtf8(std::string_view utf8);

private:
    QString::DataPointer block_; // its pointer is at the unused part
    qsizetype free_ = 0;
};

} // namespace model
