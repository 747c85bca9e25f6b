#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

// Small pieces that pages are built from. A `look` is a name that resources/style.qss knows.
namespace ui {

// Its text is plain, never markup.
QLabel* label(const QString& text = {}, const char* look = "");
QLabel* paragraph(const QString& text = {}, const char* look = "");
QPushButton* button(const QString& text, const std::function<void()>& action, const char* look = "");

// A null widget is a stretch.
QHBoxLayout* row(std::initializer_list<QWidget*> widgets);
QVBoxLayout* column(std::initializer_list<QWidget*> widgets);
QFrame* frame(QLayout* layout, const char* look = "");
// With a handle between the widgets, which share the room in these proportions.
QWidget* split(Qt::Orientation orientation, QWidget* first, int firstShare, QWidget* second, int secondShare);

// With its accessible name before it.
QFrame* captioned(QWidget* widget);

// Shows the text from its start, and leaves the cursor alone if it is there already.
void showText(QLineEdit* edit, const QString& text);

// For a button, a tab or a menu, where & would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace ui
