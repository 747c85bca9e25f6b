#pragma once

#include "ui/grading/grading_session.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;

namespace ui {

class OutputGrid;

// Shows derived standards beside the typed ones, for the user to adopt.
class DerivationDialog : public QDialog {
    Q_OBJECT

public:
    DerivationDialog(QWidget* parent, GradingSession& session);

    void accept() override;

private:
    struct Proposal {
        std::optional<model::GradingStudy> study;
        QStringList sentences; // on it, or on why there is none
    };

    static Proposal propose(const model::GradingStudy& study, model::Derivation derivation,
                            const std::stop_token& stop);
    void derive();
    void present(const Proposal& proposal);

    GradingSession& session_;
    QComboBox* source_;
    OutputGrid* table_;
    QLabel* summary_;
    QPushButton* adopt_;
    std::optional<model::GradingStudy> proposed_;
    LatestJob deriving_;
};

} // namespace ui
