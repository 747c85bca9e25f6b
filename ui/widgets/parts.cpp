#include "ui/widgets/parts.h"

#include <QSplitter>

namespace ui {
namespace {

template <class Layout>
Layout* box(std::initializer_list<QWidget*> widgets) {
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel* label(const QString& text, const char* look) {
    auto* made = new QLabel(text);
    made->setTextFormat(Qt::PlainText);
    made->setProperty("look", look);
    return made;
}

QLabel* paragraph(const QString& text, const char* look) {
    QLabel* made = label(text, look);
    made->setWordWrap(true);
    return made;
}

QPushButton* button(const QString& text, const std::function<void()>& action, const char* look) {
    auto* made = new QPushButton(text);
    made->setProperty("look", look);
    made->setAutoDefault(true); // Enter presses it, as in a dialog
    QObject::connect(made, &QPushButton::clicked, made, action);
    return made;
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets) {
    return box<QHBoxLayout>(widgets);
}

QVBoxLayout* column(std::initializer_list<QWidget*> widgets) {
    return box<QVBoxLayout>(widgets);
}

QFrame* frame(QLayout* layout, const char* look) {
    auto* made = new QFrame;
    made->setProperty("look", look);
    made->setLayout(layout);
    return made;
}

QWidget* split(Qt::Orientation orientation, QWidget* first, int firstShare, QWidget* second,
               int secondShare) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(10);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({100 * firstShare, 100 * secondShare});
    splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    return splitter;
}

QFrame* captioned(QWidget* widget) {
    return frame(row({label(widget->accessibleName()), widget}));
}

void showText(QLineEdit* edit, const QString& text) {
    const bool isBeingTyped = edit->hasFocus() && edit->isModified();
    if (edit->text() != text && !isBeingTyped) {
        edit->setText(text);
        edit->setCursorPosition(0);
    }
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', "&&");
}

} // namespace ui
