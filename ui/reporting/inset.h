#pragma once

#include "model/report/options.h"

#include <QImage>

class QWidget;

// A picture, a table or an exhibit of the study, which stands in a chapter's text as one piece.
namespace ui {

// How the editor shows it. `title` is that of an exhibit.
QImage thumbnailOf(const model::Passage& inset, const QString& title, const QWidget& editor);
// Asks for its caption, and a table's cells. Nothing if the user cancels.
std::optional<model::Passage> editInset(QWidget* parent, model::Passage inset);

} // namespace ui
