#pragma once

#include "model/grading.h"

namespace app {

// One object to a line, so that a million of them are never held as one document.
void printJson(const model::Results& results);

} // namespace app
