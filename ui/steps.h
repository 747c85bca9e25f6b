#pragma once

#include "ui/page.h"

// The pages of each kind of study. `owner` is given the jobs that they share.
namespace ui {

QList<Page*> stepsOf(Document& document, QObject* owner);

QList<Page*> predictionSteps(Document& document, QObject* owner);

} // namespace ui
