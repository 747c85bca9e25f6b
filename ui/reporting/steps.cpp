#include "ui/steps.h"

namespace ui {

QList<Page*> reportSteps(Document&) {
    return {};
}

} // namespace ui
