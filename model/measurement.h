#pragma once

#include "model/rule.h"

namespace model {

// A measured value, read against its indicator's standard.
struct Measurement {
    std::optional<fuzzy::Reading> reading; // nothing if the value is missing
    bool nonDetect = false;
};

// On failure, says what is wrong with the text.
tl::expected<Measurement, QString> measure(const Rule& rule, const QString& text);

} // namespace model
