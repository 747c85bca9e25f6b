#include "ui/training_job.h"

#include "model/tr.h"
#include "report/phrases.h"
#include "ui/background.h"

#include <mutex>

namespace ui {

// Shared with the worker, which may outlive the job.
struct TrainingJob::Run {
    std::stop_source stop;
    std::mutex mutex;
    Progress fresh;

    fuzzy::EnsembleMonitor monitor() {
        return {stop.get_token(),
                [this](const neural::EpochError& error) {
                    const std::scoped_lock lock(mutex);
                    fresh.history.push_back(error);
                },
                [this](int total) {
                    const std::scoped_lock lock(mutex);
                    ++fresh.networksDone;
                    fresh.networks = total;
                }};
    }
};

TrainingJob::TrainingJob(Document& document, QObject* parent) : QObject(parent), document_(document) {
    constexpr int drainEveryMs = 50;
    timer_.setInterval(drainEveryMs);
    connect(&timer_, &QTimer::timeout, this, &TrainingJob::drain);
}

TrainingJob::~TrainingJob() {
    stop();
}

QString TrainingJob::advice() const {
    if (isRunning())
        return Tr::tr("Training…");
    if (!document_.scheme().isReady())
        return Tr::tr("Complete the steps before this one first.");
    switch (document_.networkState()) {
    case model::NetworkState::None: return Tr::tr("Ready to train.");
    case model::NetworkState::Stale:
        return Tr::tr("The standards, weights, precedents or settings have changed. Train again.");
    case model::NetworkState::Unfinished:
        return report::describe(*document_.project().trained) + u'\n' + report::unfinishedTrainingWarning();
    case model::NetworkState::Current: break;
    }
    return report::describe(*document_.project().trained);
}

void TrainingJob::start() {
    if (!canStart())
        return;
    run_ = std::make_shared<Run>();
    progress_ = {};
    inBackground(
        this,
        [run = run_, project = document_.project(), scheme = document_.scheme()] {
            return train(project, scheme, 0, run->monitor());
        },
        [this](const std::shared_ptr<const model::Trained>& trained) {
            document_.edit(Tr::tr("Train"), [&](model::Project& project) { project.trained = trained; });
            end();
        });
    timer_.start();
    emit progressed();
}

void TrainingJob::stop() {
    if (run_)
        run_->stop.request_stop();
}

void TrainingJob::drain() {
    {
        const std::scoped_lock lock(run_->mutex);
        std::ranges::copy(std::exchange(run_->fresh.history, {}), std::back_inserter(progress_.history));
        progress_.networksDone = run_->fresh.networksDone;
        progress_.networks = run_->fresh.networks;
    }
    emit progressed();
}

void TrainingJob::end() {
    stop();
    timer_.stop();
    run_.reset();
    emit progressed();
}

} // namespace ui
