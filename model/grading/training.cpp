#include "model/grading/training.h"

#include "fuzzy/verdicts/grader.h"
#include "model/grading/keys.h"
#include "model/settings/grading_settings.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QtEndian>

#include <algorithm>

namespace model {

QByteArray precedentBytes(const GradingStudy& study, const Scheme& scheme) {
    if (!usesPrecedents(study, scheme))
        return {};
    std::vector<qint32_le> numbers;
    for (const auto& [readings, grade] : scheme.precedents->read) {
        numbers.insert(numbers.end(),
                       {qint32_le(grade), qint32_le(bestAllowed(scheme.system, readings).grade)});
        for (const std::optional<fuzzy::Reading>& reading : readings)
            numbers.emplace_back(reading ? qRound(1e6 * reading->level) : 0);
    }
    return {reinterpret_cast<const char*>(numbers.data()), std::ssize(numbers) * 4};
}

QByteArray inputsHash(const GradingStudy& study, const Scheme& scheme) {
    const fuzzy::MethodOptions& options = study.options;
    const auto digits = [](double number) { return QByteArray::number(number, 'g', 12) + ' '; };
    QByteArray bytes = hashedText(options, [&](const auto& setting) { return setting.matters(options); }) +
                       digits(scheme.scale.grades) + keyOf(scheme.scale.best).toUtf8();
    for (const auto& [standard, weight, veto, isSettled] : scheme.system.indicators) {
        bytes += '\n' + keyOf(standard.form()).toUtf8() +
                 digits(options.method == fuzzy::Method::Stable ? weight : 0);
        for (const fuzzy::Knot& knot : standard.knots())
            bytes += digits(knot.value) + digits(knot.level);
    }
    return QCryptographicHash::hash(bytes + precedentBytes(study, scheme), QCryptographicHash::Sha256)
        .toHex();
}

std::shared_ptr<const Trained> train(const GradingStudy& study, const Scheme& scheme, int threads,
                                     const neural::TrainingMonitor& monitor) {
    QElapsedTimer timer;
    timer.start();
    Trained trained{.method = study.options.method, .inputsHash = inputsHash(study, scheme)};
    if (usesPrecedents(study, scheme)) {
        auto [ensemble, learning] =
            fuzzy::precedents::learn(scheme.system, scheme.precedents->read, study.options, threads, monitor);
        trained.ensemble = std::move(ensemble);
        trained.learning = std::move(learning);
    } else {
        trained.ensemble = fuzzy::trainEnsemble(scheme.system, study.options, threads, monitor);
    }
    trained.seconds = static_cast<double>(timer.nsecsElapsed()) * 1e-9;
    return std::make_shared<Trained>(std::move(trained));
}

bool isUnfinished(const Trained& trained) {
    return std::ranges::any_of(trained.ensemble, [](const fuzzy::TrainedNetwork& each) {
        return each.summary.stopped == neural::StopReason::Cancelled ||
               each.summary.stopped == neural::StopReason::Diverged;
    });
}

NetworkState networkState(const GradingStudy& study, const Scheme& scheme,
                          const std::shared_ptr<const Trained>& network) {
    if (!network)
        return NetworkState::None;
    const Trained& trained = *network;
    if (!scheme.isReady() || trained.inputsHash != inputsHash(study, scheme) ||
        (trained.learning ? trained.learning->heldOutLevels.size() : 0) !=
            (usesPrecedents(study, scheme) ? scheme.precedents->read.size() : 0) ||
        trained.ensemble.front().network.shape.inputs !=
            fuzzy::networkShape(scheme.system, study.options).inputs ||
        trained.method != study.options.method)
        return NetworkState::Stale;
    return isUnfinished(trained) ? NetworkState::Unfinished : NetworkState::Current;
}

} // namespace model
