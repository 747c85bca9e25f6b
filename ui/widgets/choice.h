#pragma once

#include "ui/document.h"

#include <QComboBox>

namespace ui {

// A combo box for one setting of the project. It follows the document, and each choice is an undo step.
QComboBox* choiceBox(Document& document, const QString& name, const QStringList& items,
                     const std::function<int(const model::Project&)>& get,
                     const std::function<void(model::Project&, int)>& set);

// For an enum member of the project whose values count from 0 up to `last`.
template <class Enum>
QComboBox* choiceBox(Document& document, const QString& name, Enum last, QString (*describe)(Enum),
                     auto member) {
    QStringList items;
    for (int value = 0; value <= static_cast<int>(last); ++value)
        items << describe(static_cast<Enum>(value));
    return choiceBox(
        document, name, items,
        [member](const model::Project& project) { return static_cast<int>(member(project)); },
        [member](model::Project& project, int value) { member(project) = static_cast<Enum>(value); });
}

} // namespace ui
