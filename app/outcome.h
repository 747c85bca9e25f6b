#pragma once

#include "io/files.h"

#include <QString>

#include <tl/expected.hpp>

namespace app {

enum class ExitStatus : std::uint8_t { Done = 0, BadData = 1, BadUsage = 2 };

struct Failure {
    // Most failures are a message from the io layer.
    Failure(QString text, ExitStatus code = ExitStatus::BadData) : message(std::move(text)), status(code) {}

    QString message;
    ExitStatus status;
};

template <class Value = void>
using Outcome = tl::expected<Value, Failure>;

// The implicit conversion of tl::expected 1.0 leaks a default value.
template <class Value>
Outcome<Value> outcomeOf(io::Result<Value> result) {
    return std::move(result).map_error([](const QString& message) { return Failure(message); });
}

inline auto badUsage(const QString& message) {
    return tl::unexpected(Failure(message, ExitStatus::BadUsage));
}

} // namespace app
