#include "ui/prediction/session.h"

#include "model/tr.h"
#include "report/prediction/phrases.h"
#include "ui/background.h"

#include <mutex>

namespace ui::prediction {

// Shared with the worker, which may outlive the session.
struct Session::Run {
    std::stop_source stop;
    std::mutex mutex;
    Progress fresh;

    Monitor monitor() {
        return {{stop.get_token(),
                 [this](const neural::EpochError& error) {
                     const std::scoped_lock lock(mutex);
                     fresh.history.push_back(error);
                 }},
                [this](int total) {
                    const std::scoped_lock lock(mutex);
                    ++fresh.fitsDone;
                    fresh.fits = total;
                }};
    }
};

Session::Session(Document& document, QObject* parent) : QObject(parent), document_(document) {
    constexpr int drainEveryMs = 50;
    timer_.setInterval(drainEveryMs);
    connect(&timer_, &QTimer::timeout, this, &Session::drain);
    connect(&document, &Document::changed, this, &Session::recheck);
    recheck();
}

Session::~Session() {
    stop();
}

void Session::edit(const QString& description, const std::function<void(Study&)>& change) {
    Study changed = study();
    change(changed);
    if (changed != study())
        document_.edit(description,
                       [&](model::Project& project) { model::prediction::edit(project) = changed; });
}

// One check at a time. If the study has changed by its end, another follows.
void Session::recheck() {
    if (isChecking_ ||
        (check_ && check_->study.columns == study().columns && check_->study.settings == study().settings &&
         check_->study.comparisons == study().comparisons))
        return;
    isChecking_ = true;
    inBackground(
        this,
        [snapshot = study()] {
            Check found{snapshot, readData(snapshot)};
            for (const Fault& fault : std::as_const(found.data.faults))
                found.problems << report::prediction::problemOf(snapshot.columns, fault);
            for (const auto& comparison : snapshot.comparisons)
                found.comparisonHashes[comparison->varied] = comparisonHash(snapshot, comparison->varied);
            return std::make_shared<const Check>(std::move(found));
        },
        [this](const std::shared_ptr<const Check>& found) {
            check_ = found;
            isChecking_ = false;
            recheck();
            emit checked();
            emit document_.graded(); // has the rail and the list of problems redrawn
        });
}

StepStatus Session::status(const QString& done) const {
    using State = StepStatus::State;
    if (!fitted())
        return {State::Waiting, Tr::tr("Not trained")};
    if (isStale() || fitted()->isUnfinished())
        return {State::Stale, isStale() ? Tr::tr("Out of date") : Tr::tr("Unfinished")};
    return {State::Done, done};
}

QString Session::advice() const {
    if (isTraining())
        return progress_.fits > 1 ? Tr::tr("Testing: split %1 of %2…")
                                        .arg(std::min(progress_.fitsDone, progress_.fits - 1))
                                        .arg(progress_.fits - 1)
                                  : Tr::tr("Training…");
    if (isComparing())
        return Tr::tr("A comparison is running.");
    if (!canStart())
        return rowCount(study().columns) == 0 ? Tr::tr("Enter the data first.")
                                              : Tr::tr("Mend the problems listed below first.");
    if (!fitted())
        return Tr::tr("Ready to train.");
    if (isStale())
        return Tr::tr("The data or settings have changed. Train again.");
    return fitted()->isUnfinished() ? report::prediction::cautions(*fitted()).front() : QString();
}

void Session::train() {
    comparing_ = isComparing();
    start(Tr::tr("Train"), [](const Study& snapshot, const Data& data, const Monitor& monitor) {
        return [trained = fit(snapshot.settings, data, 0, monitor)](model::Project& project) {
            project.fitted = trained;
        };
    });
}

void Session::compare(Varied varied) {
    comparing_ = !isTraining();
    start(Tr::tr("Comparison"), [varied](const Study& snapshot, const Data& data, const Monitor& monitor) {
        return [comparison =
                    model::prediction::compare(snapshot, data, varied, 0, monitor)](model::Project& project) {
            if (comparison)
                keep(model::prediction::edit(project), comparison);
        };
    });
}

void Session::start(const QString& description,
                    const std::function<Outcome(const Study&, const Data&, const Monitor&)>& work) {
    if (!canStart())
        return;
    run_ = std::make_shared<Run>();
    progress_ = {};
    inBackground(
        this,
        [run = run_, snapshot = study(), work] {
            const Data data = readData(snapshot);
            return data.isReady() ? work(snapshot, data, run->monitor()) : Outcome();
        },
        [this, description](const Outcome& outcome) {
            timer_.stop();
            run_.reset();
            if (outcome)
                document_.edit(description, outcome);
            emit progressed();
        });
    timer_.start();
    emit progressed();
}

void Session::stop() {
    if (run_)
        run_->stop.request_stop();
}

void Session::drain() {
    {
        const std::scoped_lock lock(run_->mutex);
        std::ranges::copy(std::exchange(run_->fresh.history, {}), std::back_inserter(progress_.history));
        progress_.fitsDone = run_->fresh.fitsDone;
        progress_.fits = run_->fresh.fits;
    }
    emit progressed();
}

} // namespace ui::prediction
