#pragma once

#include "model/prediction/setting_text.h"
#include "ui/prediction/session.h"

#include <QFrame>

class QFormLayout;

namespace ui::prediction {

// Some of the study's settings. Those that do not matter at present are hidden. Each change is an undo step.
class SettingsForm : public QFrame {
    Q_OBJECT

public:
    SettingsForm(Session& session, const QList<SettingText>& settings);

private:
    QWidget* makeField(const SettingText& setting);
    QWidget* makeTicks(const SettingText& setting);
    void apply(const SettingText& setting, const QString& text, QWidget* field);
    void refresh();

    Session& session_;
    QList<SettingText> settings_;
    QFormLayout* form_;
};

} // namespace ui::prediction
