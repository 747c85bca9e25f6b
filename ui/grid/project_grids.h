#pragma once

#include "ui/grid/edit_model.h"

// The three editable grids.
namespace ui {

EditModel* indicatorsModel(Document& document, QObject* parent);
EditModel* standardsModel(Document& document, QObject* parent);
EditModel* objectsModel(Document& document, QObject* parent);

} // namespace ui
