#pragma once

#include "io/package/package_reader.h"
#include "io/table/workbook/cell_styles.h"

#include <string>

namespace io {

// One for each cell style of the styles part.
std::vector<CellStyle> readCellStyles(const PackageReader& package, const QString& part);

// `_x000D_` stands for that character.
QString unescaped(QString text);

// Gathers the runs of a string, without their phonetic guides.
class RichTextReader {
public:
    void onStart(const XmlTag& tag);
    void onEnd(std::string_view name, std::string_view text);
    RichText take() { return std::exchange(text_, {}); }

private:
    RichText text_;
    bool isPhonetic_ = false;
};

} // namespace io
