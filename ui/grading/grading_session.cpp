#include "ui/grading/grading_session.h"

#include "model/panel/pooling.h"
#include "model/tr.h"
#include "report/compose/subject.h"
#include "report/grading/phrases.h"

namespace ui {
namespace {

using model::GradingStudy;

bool hasScores(const GradingStudy& study) {
    return std::ranges::any_of(study.indicators,
                               [](const model::Indicator& each) { return !each.scores.isEmpty(); });
}

// Where the rows and what was typed in them are as before, the scores that were pooled stay for now.
GradingStudy withEarlierPooling(const GradingStudy& study, const GradingStudy& before,
                                const GradingStudy& pooledBefore) {
    GradingStudy pooled = study;
    for (int index = 0; index < std::min(study.indicatorCount(), before.indicatorCount()); ++index) {
        const model::Indicator& now = study.indicators[index];
        const model::Indicator& then = before.indicators[index];
        if (!now.scores.isEmpty() && now.name == then.name && now.values == then.values &&
            study.objects == before.objects)
            pooled.indicators[index].values = pooledBefore.indicators[index].values;
    }
    return pooled;
}

} // namespace

GradingSession::GradingSession(Document& document, QObject* parent) : Session(document, parent) {
    connect(&document, &Document::changed, this, &GradingSession::follow);
    regrade();
}

void GradingSession::edit(const QString& description, const std::function<void(GradingStudy&)>& change) {
    document_.edit(description, [&](model::Project& project) { change(project.grading()); });
}

void GradingSession::follow() {
    if (study() != graded_ || trained().network != network_)
        regrade();
    results_ = titled(results_, document_.project().about.title);
    emit changed();
}

void GradingSession::regrade() {
    const GradingStudy before = std::exchange(graded_, study());
    network_ = trained().network;
    rereadStandards();
    derived_.pooled = withEarlierPooling(graded_, before, derived_.pooled);
    const bool needsNetwork = isNetwork(graded_.options.method);
    if (graded_.precedents.isEmpty() || !network_ || !needsNetwork)
        derived_.networkState = model::networkState(graded_, scheme(), network_);
    if (!network_ && needsNetwork)
        results_.reset();

    isGrading_ = true;
    grading_.start(this, std::bind_front(derive, graded_, network_, derived_),
                   std::bind_front(&GradingSession::adopt, this));
}

// What was found of the precedents stays for now, as far as it fits.
void GradingSession::rereadStandards() {
    using enum model::Place::Field;
    const model::Scheme before = std::exchange(derived_.scheme, readStandards(graded_));
    if (graded_.precedents.isEmpty())
        return;
    if (scheme().studied == before.studied && scheme().scale.grades == before.scale.grades)
        derived_.scheme.precedents = before.precedents;
    for (const model::Problem& problem : before.problems) {
        if (problem.place.field == PrecedentValue || problem.place.field == KnownGrade)
            objectProblems_ << problem;
    }
}

GradingSession::Derived GradingSession::derive(const GradingStudy& study,
                                               const std::shared_ptr<const model::Trained>& network,
                                               const Derived& before, const std::stop_token& stop) {
    if (stop.stop_requested()) // so that the snapshots of quick edits do not queue up
        return {};
    const model::Scheme scheme = readScheme(study);
    const model::Grading grading = model::regrade(before.grading, study, scheme, network, stop);
    if (stop.stop_requested())
        return {};
    return {scheme, model::networkState(study, scheme, network), grading,
            grading.results ? grading.results->study : poolScores(study, scheme).study};
}

void GradingSession::adopt(const Derived& derived) {
    isGrading_ = false;
    derived_ = derived;
    objectProblems_ = derived.grading.problems;
    if (derived.grading.results)
        results_ = titled(derived.grading.results, document_.project().about.title);
    if (!graded_.precedents.isEmpty() || hasScores(graded_))
        emit changed();
    emit checked();
}

QString GradingSession::describe(const model::Place& place) const {
    return report::describe(study(), place);
}

QString GradingSession::hindrance() const {
    return report::hindrance(networkState(), !problems().isEmpty());
}

QString GradingSession::advice() const {
    if (isRunning())
        return Tr::tr("Training…");
    if (!scheme().isReady())
        return Tr::tr("Complete the steps before this one first.");
    if (!isNetwork(study().options.method))
        return Tr::tr("This method needs no training.");
    switch (networkState()) {
    case model::NetworkState::None: return Tr::tr("Ready to train.");
    case model::NetworkState::Stale:
        return Tr::tr("The standards, weights, precedents or settings have changed. Train again.");
    case model::NetworkState::Unfinished:
        return report::describe(*network_) + u'\n' + report::unfinishedTrainingWarning();
    case model::NetworkState::Current: break;
    }
    return report::describe(*network_);
}

void GradingSession::train() {
    if (!canStart())
        return;
    run(Tr::tr("Train"), [snapshot = study()](const neural::TrainingMonitor& monitor) -> Outcome {
        const model::Scheme whole = readScheme(snapshot); // the session's precedents may lag
        if (!whole.isReady())
            return {};
        return [network = model::train(snapshot, whole, 0, monitor)](model::TrainedResults& results) {
            results.network = network;
        };
    });
}

} // namespace ui
