#pragma once

#include <QStringList>

#include <optional>
#include <utility>

// Text as people type it: in any width, case and spacing, and with any of the look-alike signs.
namespace model {

// Without surrounding spaces or invisible characters, and on one line.
QString tidied(const QString& text);

// Full-width forms as ASCII, and one spelling for each dash, tilde, bracket and inequality sign.
QString folded(const QString& text);

// Equal for names that differ only in case, width or spacing.
QString nameKey(const QString& name);

// Whether the name's key is among `keys`, which are separated by spaces.
bool isOneOf(const QString& name, QStringView keys);

// `氨氮 ≤` gives the name and `≤`. Without a sign, the second is empty.
std::pair<QString, QString> splitTrailingSign(const QString& name);

// `氨氮(mg/L)` gives the name and `mg/L`. Without brackets, the second is empty.
std::pair<QString, QString> splitTrailingBrackets(const QString& name);

// Names separated by commas, semicolons or line breaks, each once.
QStringList splitList(const QString& text);

std::optional<bool> parseYesNo(const QString& text);

} // namespace model
