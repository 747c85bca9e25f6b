#include "ui/starters.h"

namespace ui {

QList<Starter> predictionStarters() {
    return {};
}

} // namespace ui
