#include "ui/steps.h"

#include "ui/images/images_page.h"

namespace ui {

QList<Page*> imageSteps(Document& document) {
    return {new ImagesPage(document)};
}

} // namespace ui
