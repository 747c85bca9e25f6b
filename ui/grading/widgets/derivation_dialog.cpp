#include "ui/grading/widgets/derivation_dialog.h"

#include "model/derivation/derivation.h"
#include "model/grading/keys.h"
#include "model/grading/precedents.h"
#include "model/tr.h"
#include "report/grading/judgement.h"
#include "report/grading/phrases.h"
#include "report/grading/precedents.h"
#include "ui/grid/output_grid.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

namespace ui {

using model::Derivation;

DerivationDialog::DerivationDialog(QWidget* parent, GradingSession& session)
    : QDialog(parent), session_(session), source_(new QComboBox),
      table_(new OutputGrid(Tr::tr("New standards beside the typed ones"))),
      summary_(paragraph({}, "explanation")),
      adopt_(button(Tr::tr("Adopt"), [this] { accept(); }, "primary")) {
    setWindowTitle(Tr::tr("Derive standards"));
    resize(900, 600);
    source_->setAccessibleName(Tr::tr("Derive from"));
    for (const Derivation each : model::choicesOf<Derivation>())
        source_->addItem(report::describe(each));
    const model::GradingStudy& study = session.study();
    source_->setCurrentIndex(std::to_underlying(study.derivation.value_or(
        study.precedents.isEmpty() ? Derivation::Quantiles : Derivation::Precedents)));
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QVBoxLayout* layout = column(
        {frame(row({captioned(source_), nullptr})),
         paragraph(Tr::tr("Vetoes and locked rows keep their standards. Once adopted, the new ones can be "
                          "edited like any others."),
                   "muted"),
         table_, summary_, frame(row({nullptr, adopt_, button(Tr::tr("Cancel"), [this] { reject(); })}))});
    layout->setStretch(2, 1);
    layout->setContentsMargins(16, 16, 16, 16);
    setLayout(layout);
    connect(source_, &QComboBox::currentIndexChanged, this, &DerivationDialog::derive);
    derive();
}

DerivationDialog::Proposal DerivationDialog::propose(const model::GradingStudy& study, Derivation derivation,
                                                     const std::stop_token& stop) {
    constexpr int mostShown = 5;
    const auto derived = deriveStandards(study, derivation);
    Proposal proposal;
    if (!derived) {
        for (const auto& [place, message] : derived.error().mid(0, mostShown))
            proposal.sentences << io::located(report::describe(study, place), message);
        return proposal;
    }
    proposal = {*derived, report::derivationSentences(*derived)};
    const model::Scheme scheme = readScheme(*derived);
    if (derivation == Derivation::Precedents && usesPrecedents(*derived, scheme))
        proposal.sentences << report::summary(
            *reviewPrecedents(*derived, scheme, train(*derived, scheme, 0, {{stop}})));
    return proposal;
}

void DerivationDialog::derive() {
    present({.sentences = {Tr::tr("Working it out…")}});
    deriving_.start(
        this, std::bind_front(propose, session_.study(), static_cast<Derivation>(source_->currentIndex())),
        std::bind_front(&DerivationDialog::present, this));
}

void DerivationDialog::present(const Proposal& proposal) {
    proposed_ = proposal.study;
    adopt_->setEnabled(proposed_.has_value());
    summary_->setVisible(proposed_.has_value());
    summary_->setText(proposed_ ? proposal.sentences.join(u' ') : QString());
    if (proposed_)
        table_->setTable(report::revisionTable(*proposed_));
    else
        table_->setHint(proposal.sentences.join(u'\n'));
}

void DerivationDialog::accept() {
    if (!proposed_)
        return;
    session_.edit(windowTitle(), [&](model::GradingStudy& study) { study = *proposed_; });
    QDialog::accept();
}

} // namespace ui
