#include "ui/grading/widgets/comparison_editor.h"

#include "model/limits.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/weights.h"
#include "ui/grading/columns.h"
#include "ui/grading/widgets/panel_actions.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QHeaderView>
#include <QListWidget>

namespace ui {
namespace {

using model::GradingStudy;

// The first judgements are the evaluator's own.
model::Judgements& judgementsOf(GradingStudy& study, int expert) {
    if (study.experts.isEmpty())
        findOrAddExpert(study, Tr::tr("Evaluator"));
    return study.experts[expert].judgements;
}

QList<int> judgesOf(const GradingStudy& study) {
    QList<int> judges;
    for (int expert = 0; expert < study.expertCount(); ++expert) {
        if (!study.experts[expert].judgements.isEmpty())
            judges << expert;
    }
    return judges;
}

QStringList inconsistentExperts(const GradingStudy& study, const model::Group& group) {
    QStringList names;
    for (const int expert : judgesOf(study)) {
        if (const auto found = compare(study, group, expert).priorities; found && !found->isConsistent())
            names << study.experts[expert].name;
    }
    return names;
}

} // namespace

ComparisonEditor::ComparisonEditor(GradingSession& session)
    : session_(session), experts_(new QComboBox), groups_(new QListWidget), pairs_(new PairsView),
      matrix_(gradingModel(
          session,
          {model::limits::indicators,
           [this](const GradingStudy&) {
               return isVisible() ? static_cast<int>(group().members.size()) : 0;
           }},
          [this](const GradingSession&) { return isVisible() ? matrixColumns() : QList<GridColumn>(); },
          this)),
      verdict_(paragraph()), suggestion_(button(Tr::tr("Use the implied value"),
                                                [this] {
                                                    const auto [first, second, suggested] =
                                                        *comparison(group()).priorities->mostInconsistent;
                                                    judge(first, second, suggested);
                                                    pairs_->showPair(first, second);
                                                })),
      restEqual_(button(Tr::tr("Make the rest equal"), [this] { makeRestEqual(); })) {
    experts_->setAccessibleName(Tr::tr("Whose judgements"));
    groups_->setAccessibleName(Tr::tr("Matrices"));
    groups_->setTextElideMode(Qt::ElideNone);
    groups_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QFrame* side = frame(column({experts_, groups_}));
    side->setFixedWidth(13 * fontMetrics().height());
    auto* grid = new EditGrid(matrix_, Tr::tr("Judgement matrix"));
    grid->verticalHeader()->hide();
    verdict_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QVBoxLayout* main =
        column({split(Qt::Vertical, pairs_, 55, grid, 45), frame(row({verdict_, suggestion_, restEqual_}))});
    main->setStretch(0, 1);
    setLayout(row({side, frame(main)}));
    setFocusProxy(pairs_);

    connect(&session, &GradingSession::changed, this, &ComparisonEditor::refresh);
    connect(experts_, &QComboBox::activated, this, &ComparisonEditor::chooseExpert);
    connect(groups_, &QListWidget::currentRowChanged, this, [this] { later(this, [this] { refresh(); }); });
    connect(pairs_, &PairsView::judged, this, &ComparisonEditor::judge);
}

void ComparisonEditor::showGroup(int group) {
    groups_->setCurrentRow(group);
    pairs_->setFocus();
}

void ComparisonEditor::showEvent(QShowEvent* /*event*/) {
    refresh();
}

std::optional<int> ComparisonEditor::expert() const {
    const int count = session_.study().expertCount();
    return chosen_ < 0 && count > 1 ? std::nullopt
                                    : std::optional(std::clamp(chosen_, 0, std::max(count - 1, 0)));
}

model::Group ComparisonEditor::group() const {
    return model::comparedGroups(session_.study()).value(std::max(groups_->currentRow(), 0));
}

model::Comparison ComparisonEditor::comparison(const model::Group& group) const {
    return compare(session_.study(), group, expert());
}

void ComparisonEditor::chooseExpert(int item) {
    const QVariant chosen = experts_->itemData(item);
    chosen_ = chosen.isValid() ? chosen.toInt() : addExpert(this, session_).value_or(chosen_);
    refresh();
}

void ComparisonEditor::listExperts() {
    const GradingStudy& study = session_.study();
    experts_->clear();
    if (study.expertCount() > 1)
        experts_->addItem(Tr::tr("All experts"), -1);
    for (int index = 0; index < std::max(study.expertCount(), 1); ++index)
        experts_->addItem(study.experts.value(index, {Tr::tr("Evaluator")}).name, index);
    experts_->addItem(Tr::tr("Add an expert…"));
    experts_->setCurrentIndex(experts_->findData(expert().value_or(-1)));
}

void ComparisonEditor::listGroups() {
    const QSignalBlocker blocker(groups_);
    const int chosen = groups_->currentRow();
    groups_->clear();
    for (const model::Group& each : model::comparedGroups(session_.study())) {
        const model::Comparison found = comparison(each);
        const QString state = found.priorities ? QString(found.isComplementary ? "I = %1" : "CR = %1")
                                                     .arg(found.priorities->consistencyRatio, 0, 'f', 3)
                                               : Tr::tr("%n to compare", nullptr, found.unjudged);
        const bool isSound = found.priorities && found.priorities->isConsistent() &&
                             (expert() || inconsistentExperts(session_.study(), each).isEmpty());
        auto* item = new QListWidgetItem(titleOf(each) + QChar::LineSeparator +
                                             (isSound            ? "✓ "
                                              : found.priorities ? "! "
                                                                 : "") +
                                             state,
                                         groups_);
        item->setSizeHint({0, 2 * fontMetrics().lineSpacing() + 14});
        if (found.priorities && !isSound)
            item->setForeground(colours().warning);
    }
    groups_->setCurrentRow(std::min(std::max(chosen, 0), groups_->count() - 1));
}

void ComparisonEditor::refresh() {
    if (!isVisible())
        return;
    // Once sheets have come in, it turns to what counts: the mean of several experts, or the one who has
    // judged.
    const QList<int> judges = judgesOf(session_.study());
    if (const qsizetype added = judges.size() - std::exchange(judges_, judges.size());
        added > 1 || (added == 1 && !judges.contains(chosen_)))
        chosen_ = judges.size() > 1 ? -1 : judges.front();
    listExperts();
    listGroups();
    matrix_->refresh();
    const model::Comparison shown = groups_->count() > 0 ? comparison(group()) : model::Comparison();
    pairs_->setComparison(shown);
    const bool isOff = shown.priorities && !shown.priorities->isConsistent();
    QStringList lines{groups_->count() > 0 ? report::describe(shown)
                                           : Tr::tr("Enter two or more indicators to compare.")};
    if (isOff)
        lines << report::mostInconsistent(shown);
    if (const QStringList names = inconsistentExperts(session_.study(), shown.group);
        !expert() && !names.isEmpty())
        lines << Tr::tr("Their own judgements are inconsistent: %1.").arg(Tr::list(names));
    verdict_->setText(lines.join(u' '));
    suggestion_->setVisible(expert() && isOff && shown.priorities->mostInconsistent);
    restEqual_->setVisible(expert() && shown.unjudged > 0);
}

QList<GridColumn> ComparisonEditor::matrixColumns() const {
    const QList<model::Member> members = group().members;
    if (members.isEmpty())
        return {};
    const auto shown = std::make_shared<const model::Comparison>(comparison(group()));
    QList<GridColumn> columns{{titleOf(shown->group), GridColumn::Kind::Text,
                               [members](const GradingStudy&, int row) { return members.value(row).name; }}};
    for (int other = 0; other < members.size(); ++other) {
        GridColumn& column = columns.emplace_back(GridColumn{
            members[other].name, GridColumn::Kind::Value, [shown, other](const GradingStudy&, int row) {
                return row < shown->ratios.rows() && shown->ratios(row, other) > 0
                           ? shown->textOf(shown->ratios(row, other))
                           : QString();
            }});
        if (!expert())
            continue;
        column.set = [shown, members, other, own = *expert()](GradingStudy& study, int row,
                                                              const QString& text) {
            if (const auto ratio = shown->parse(text); row != other)
                model::judge(judgementsOf(study, own), members[row].key, members[other].key,
                             ratio ? std::optional(*ratio) : std::nullopt);
        };
        column.refusal = [shown, other](int row, const QString& text) {
            const auto ratio = shown->parse(text);
            if (ratio && row == other && *ratio != 1)
                return Tr::tr("The diagonal must be %1, not “%2”. The method sets the scale: from 0.1 to 0.9 "
                              "for fuzzy AHP, and otherwise from 1 to 9.")
                    .arg(shown->textOf(1), text);
            return ratio ? QString() : ratio.error();
        };
    }
    return columns << shareColumn(Tr::tr("Weight"),
                                  shown->priorities ? shown->priorities->weights : std::vector<double>());
}

void ComparisonEditor::edit(const std::function<void(model::Judgements&)>& change) {
    if (const std::optional<int> own = expert())
        session_.edit(Tr::tr("Compare"), [&](GradingStudy& study) { change(judgementsOf(study, *own)); });
    else
        showError(this, Tr::tr("This is the mean of all experts. Choose one of them to change a judgement."));
}

void ComparisonEditor::judge(int first, int second, std::optional<double> ratio) {
    const QList<model::Member> members = group().members;
    edit([&](model::Judgements& judgements) {
        model::judge(judgements, members[first].key, members[second].key, ratio);
    });
}

void ComparisonEditor::makeRestEqual() {
    const QList<model::Member> members = group().members;
    edit([&](model::Judgements& judgements) {
        for (const model::Member& one : members) {
            for (const model::Member& other : members) {
                if (one.key < other.key && !model::ratioOf(judgements, one.key, other.key))
                    model::judge(judgements, one.key, other.key, 1);
            }
        }
    });
}

} // namespace ui
