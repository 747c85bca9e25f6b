#include "ui/widgets/appearance.h"

#include <QApplication>
#include <QFile>
#include <QFontInfo>
#include <QIcon>
#include <QPainter>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QSettings>
#include <QStyleOption>

namespace ui {
namespace {

Colours lightColours() {
    return {{}, 0xf3f5f8, 0x1d5fa8, 0x1f7a4d, 0xa86400, 0xc0302b};
}

Colours darkColours() {
    return {{0x20262f, 0xe6eaf0, 0xa3adbb, 0x39424f, {0x6cb2f5, 0xf5a05a, 0x9aa4b2}},
            0x171b22,
            0x3d86d4,
            0x3fa874,
            0xd99a2b,
            0xe8645f};
}

Colours& currentColours() {
    static Colours current = lightColours();
    return current;
}

// Fusion's frame of a tick box is lost on a dark ground.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(option->state.testFlag(State_Enabled) ? colours().figure.muted
                                                              : colours().figure.grid);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

QPalette paletteOf(const Colours& colours) {
    const report::Theme& figure = colours.figure;
    QPalette palette(figure.background, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, figure.text);
        palette.setColor(QPalette::Disabled, role, figure.tint(figure.text));
    }
    palette.setColor(QPalette::Base, figure.background);
    palette.setColor(QPalette::ToolTipBase, figure.background);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::PlaceholderText, figure.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

QString styleSheetOf(const Colours& colours) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const report::Theme& figure = colours.figure;
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@window", colours.window},
                                                               {"@base", figure.background},
                                                               {"@text", figure.text},
                                                               {"@muted", figure.muted},
                                                               {"@line", figure.grid},
                                                               {"@accent", colours.accent},
                                                               {"@selected", figure.tint(colours.accent)},
                                                               {"@notice", figure.tint(0xf2b84e)},
                                                               {"@error", colours.error}})
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

Appearance chosenAppearance() {
    return static_cast<Appearance>(QSettings().value("appearance").toInt());
}

void chooseAppearance(Appearance appearance) {
    QSettings().setValue("appearance", static_cast<int>(appearance));
    applyAppearance();
}

void applyAppearance() {
    static const bool isSystemDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    const Appearance chosen = chosenAppearance();
    const bool isDark = chosen == Appearance::System ? isSystemDark : chosen == Appearance::Dark;
    currentColours() = isDark ? darkColours() : lightColours();
    QApplication::setStyle(new Style);
    QApplication::setPalette(paletteOf(colours()));
    // WenQuanYi Micro Hei has blank glyphs for Ⅴ and ℃.
    if (QFont font = QApplication::font();
        QFontInfo(font).family().contains(QRegularExpression("WenQuanYi|文泉驿"))) {
        font.setFamilies({"DejaVu Sans", QFontInfo(font).family()});
        QApplication::setFont(font);
    }
    QGuiApplication::setDesktopFileName("postgrade");
    QApplication::setWindowIcon(QIcon(":/postgrade.svg"));
    qApp->setStyleSheet(styleSheetOf(colours()));
}

const Colours& colours() {
    return currentColours();
}

QColor gradeFill(const QColor& colour) {
    return report::Theme().tint(colour, colours().figure.isDark() ? 0.55F : 0.3F);
}

QColor onGradeFill() {
    return report::Theme().text;
}

} // namespace ui
