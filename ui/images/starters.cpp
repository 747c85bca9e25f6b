#include "ui/starters.h"

#include "model/images/example.h"
#include "model/images/study.h"
#include "model/tr.h"

namespace ui {

QList<Starter> imageStarters() {
    const QString title = Tr::tr("Texture classification (illustrative)");
    const QString description =
        Tr::tr("The protocol for liver CT, on generated textures that show no real tissue.");
    return {{Starter::Kind::Blank, "images", Tr::tr("New image study"),
             Tr::tr("Classify regions of DICOM, PNG or TIFF images by their texture."),
             [] { return model::newImageStudy(); }},
            {Starter::Kind::Preset, "texture", title, description, [=] {
                 model::Project project =
                     model::newImageStudy(model::exampleRegions(), model::textureProtocol());
                 project.title = title;
                 project.description = description;
                 return project;
             }}};
}

} // namespace ui
