#include "output/shown_table.h"

#include "model/tr.h"
#include "output/terminal.h"
#include "report/grading/catalogue.h"
#include "report/grading/judgement.h"
#include "report/grading/panel.h"
#include "report/grading/precedents.h"

namespace app {
namespace {

using report::Exhibit;

QList<Exhibit> tables() {
    QList<Exhibit> all = report::exhibits();
    all.removeIf([](const Exhibit& each) { return !std::holds_alternative<Exhibit::Table>(each.make); });
    return all;
}

} // namespace

void declareShown(Options& options, QString& key) {
    struct Choice {
        std::string name;
        QString value;
    };
    std::vector<Choice> choices;
    for (const Exhibit& table : tables())
        choices.push_back({table.key.toStdString(), table.key});
    options.choice("--show", key, choices, Tr::tr("Which table is printed and written (default: results)"));
}

Outcome<io::OutputTable> shownTable(const QString& key,
                                    const std::shared_ptr<const model::Results>& results) {
    const model::GradingStudy& study = results->source;
    const std::optional<model::PrecedentReview> review =
        reviewPrecedents(study, results->scheme, results->trained);
    const std::optional<model::CardReview> cards = reviewCards(study, results->scheme);
    std::ranges::for_each(
        report::summary(study, panelAgreement(study, results->scheme)) +
            (cards ? report::summary(study, *cards) : QStringList()) +
            (results->areRelative ? QStringList{report::relativeSentence()} : QStringList()) +
            (review ? report::summary(*review) : QStringList()),
        tell);
    const QList<Exhibit> all = tables();
    const Exhibit& table = *std::ranges::find(all, key, &Exhibit::key);
    if (const QString reason = table.whyNot(*results); !reason.isEmpty())
        return std::unexpected(reason);
    return std::get<Exhibit::Table>(table.make)(results, {});
}

} // namespace app
