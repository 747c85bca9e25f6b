#include "ui/starters.h"

namespace ui {

QList<Starter> imageStarters() {
    return {};
}

} // namespace ui
