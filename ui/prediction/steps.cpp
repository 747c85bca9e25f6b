#include "ui/steps.h"

namespace ui {

QList<Page*> predictionSteps(Document&, QObject*) {
    return {};
}

} // namespace ui
