#include "ui/starters.h"

#include "model/images/study.h"
#include "model/tr.h"

namespace ui {

QList<Starter> imageStarters() {
    return {{Starter::Kind::Blank, "images", Tr::tr("New image study"),
             Tr::tr("Classify regions of DICOM, PNG or TIFF images by their texture."),
             [] { return model::newImageStudy(); }}};
}

} // namespace ui
