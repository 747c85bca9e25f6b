#pragma once

#include "model/report/options.h"

#include <functional>

class QImage;
class QTextDocument;

// From what is typed or pasted to a chapter's passages.
namespace ui {

// `pictureAt(source)` gives what an image stands for, if anything. Formatting is dropped, but for headings,
// lists, and raised or lowered digits.
QList<model::Passage>
passagesIn(const QTextDocument& document,
           const std::function<std::optional<model::Passage>(const QString&)>& pictureAt);

// Lines of cells with tabs between them are a table, and other lines paragraphs.
QList<model::Passage> passagesInPlain(const QString& text);

// No larger than print needs, and without a camera's notes on time and place.
model::OwnPicture pictureOf(const QImage& image);

} // namespace ui
