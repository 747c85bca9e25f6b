#pragma once

#include "io/files.h"
#include "model/images/picture.h"

#include <QStringList>

#include <optional>

namespace io {

struct ImageFile {
    model::Picture picture;
    // The rest is from a DICOM header.
    std::optional<model::GreyRange> window;
    bool isInverted = false; // low values are shown white
    // These tell patients apart, and must reach no project and no output.
    QString patient;          // a digest
    QStringList patientWords; // the name and the ID
};

// Reads one DICOM slice, or a PNG, TIFF, BMP or JPEG image. Colour becomes grey.
Result<ImageFile> readImage(const QString& path);

// Whether a file that was found in a folder is meant as an image.
bool looksLikeImage(const QString& path);

} // namespace io
