#pragma once

#include "ui/starters.h"

// The user's own templates: projects without objects, in a folder of the user's data.
namespace ui {

QList<Starter> userTemplates();

bool hasUserTemplate(const QString& name);
// Replaces one of that name.
io::Result<> saveUserTemplate(const QString& name, const model::Project& project);
io::Result<> removeUserTemplate(const QString& name);

} // namespace ui
