#include "io/project/migrations/migrations.h"

#include "model/grading/keys.h"
#include "model/report/outline.h"
#include "model/settings/grading_settings.h"

#include <QCryptographicHash>

namespace io {
namespace {

using sqlite::Statement;

// The number that stood for a choice in the hash.
template <class Enum>
qsizetype placeAmong(const QString& keys, Enum choice) {
    return keys.split(u' ').indexOf(model::keyOf(choice));
}

QByteArray oldHash(const model::GradingStudy& study, const model::Scheme& scheme) {
    const fuzzy::MethodOptions& options = study.options;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&](auto... numbers) {
        (hash.addData(QByteArray::number(static_cast<double>(numbers), 'g', 12) + ' '), ...);
    };
    const bool isStable = options.method == fuzzy::Method::Stable;
    add(!isStable, options.steps, options.seed, scheme.scale.grades,
        scheme.scale.best == fuzzy::BestEnd::Last);
    for (const fuzzy::Indicator& indicator : scheme.system.indicators) {
        add(placeAmong("typical ranges limits two-sided ratings", indicator.standard.form()),
            isStable ? indicator.weight : 0);
        for (const fuzzy::Knot& knot : indicator.standard.knots())
            add(knot.value, knot.level);
    }
    if (!isStable) {
        const neural::TrainingOptions& training = options.published.training;
        add(placeAmong("auto online gdm lbfgs lm sgd gd rprop br gda gdx scg", training.algorithm),
            training.maxEpochs, training.goalMse, training.rate, training.momentum);
        for (const neural::Layer& layer : fuzzy::networkShape(scheme.system, options).layers)
            add(layer.units, placeAmong("logsig tansig purelin", layer.activation));
    }
    hash.addData(precedentBytes(study, scheme));
    return hash.result().toHex();
}

} // namespace

void readOldColumns(sqlite::Database& database, const CellView& view, const QList<model::Cells*>& columns) {
    const QString query = QString("SELECT %1, %2, text FROM %3").arg(view.column, view.row, view.name);
    for (Statement row = database.prepare(qPrintable(query)); row.next();) {
        model::Cells& cells = *referredTo(columns, row, 0);
        cells.set(within(row.integer(1), 1, cells.size()) - 1, row.text(2));
    }
}

std::pair<const char*, const char*> oldNetworkTables(sqlite::Database& database) {
    if (database.hasTable("fit_layer"))
        return {"fit_layer", "fit_weight"};
    return {"(SELECT network.id AS network, training_layer.* FROM network, training_layer)", "weight"};
}

fuzzy::MethodOptions readOldGradingSettings(sqlite::Database& database) {
    namespace limits = model::limits;
    Statement row = database.prepare(
        "SELECT method, steps, seed, output, trainer, max_epochs, goal, rate, momentum FROM settings");
    require(row.next());
    fuzzy::MethodOptions options{
        choice<fuzzy::Method>(row.text(0)),
        within(row.integer(1), 1, limits::steps),
        static_cast<std::uint32_t>(row.integer(2)),
        {{},
         choice<neural::Activation>(row.text(3)),
         {choice<neural::Algorithm>(row.text(4)), within(row.integer(5), 1, limits::epochs), row.real(6),
          row.real(7), row.real(8)}}};
    readList(database.prepare("SELECT id, units, activation FROM settings_layer ORDER BY id"),
             limits::hiddenLayers, options.published.hidden, [](const Statement& layer) {
                 return neural::Layer{within(layer.integer(1), 1, limits::hiddenUnits),
                                      choice<neural::Activation>(layer.text(2))};
             });
    require(!options.published.hidden.empty() && model::areValid(options));
    return options;
}

QByteArray migratedHash(const QByteArray& old, const model::GradingStudy& study) {
    const model::Scheme scheme = readScheme(study);
    return scheme.isReady() && oldHash(study, scheme) == old ? inputsHash(study, scheme) : old;
}

QList<model::Chapter> readOldSections(sqlite::Database& database) {
    QList<model::Chapter> chapters;
    for (Statement row = database.prepare("SELECT name, omitted, remarks FROM report_section WHERE omitted "
                                          "OR remarks <> '' ORDER BY rowid");
         row.next();) {
        const auto section = choice<model::ReportSection>(row.text(0));
        chapters.append(
            {.key = {section}, .isOmitted = row.integer(1) != 0, .passages = model::passagesOf(row.text(2))});
        // The panel was a part of this section.
        if (section == model::ReportSection::Indicators && chapters.back().isOmitted)
            chapters.append({.key = {model::ReportSection::Panel}, .isOmitted = true});
    }
    return chapters;
}

} // namespace io
