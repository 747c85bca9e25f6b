#include "ui/steps.h"

namespace ui {

QList<Page*> imageSteps(Document&) {
    return {};
}

} // namespace ui
