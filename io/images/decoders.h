#pragma once

#include "io/images/read_image.h"

// What readImage is made of. These failures do not name the file yet.
namespace io {

Result<ImageFile> decodeDicom(const QByteArray& bytes);
Result<ImageFile> decodeRaster(const QByteArray& bytes);

Result<> checkImageSize(QSize size);
QString damagedImageMessage();
QString severalFramesMessage();

// ITU-R BT.601, as MATLAB's rgb2gray.
constexpr quint16 greyOf(int red, int green, int blue) {
    return static_cast<quint16>((299 * red + 587 * green + 114 * blue + 500) / 1000);
}

} // namespace io
