#pragma once

#include <QListWidget>

namespace ui {

struct StepStatus {
    enum class State : std::uint8_t { Waiting, Done, Stale, Doubtful, Faulty };

    State state = State::Waiting;
    QString text;
};

// The steps down the left of the window, each with its state.
class StepRail : public QListWidget {
    Q_OBJECT

public:
    StepRail();

    void setStatus(int step, const StepStatus& status);
};

} // namespace ui
