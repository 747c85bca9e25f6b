#pragma once

#include "model/project.h"

namespace ui {

// A bundled example or template.
struct Starter {
    QString title;
    QString description;
    QString tables; // the start of its files' names
    bool isExample = false;

    model::Project load() const;
};

QList<Starter> starters();

} // namespace ui
