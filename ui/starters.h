#pragma once

#include "model/project.h"

namespace ui {

// Something to begin a project from.
struct Starter {
    enum class Kind : std::uint8_t { Blank, Example, Template, Preset };

    Kind kind = Kind::Blank;
    QString key; // untranslated, for the command line
    QString title;
    QString description;
    std::function<model::Project()> load;
};

QList<Starter> starters();

QList<Starter> predictionStarters();
QList<Starter> imageStarters();

} // namespace ui
