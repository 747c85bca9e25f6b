#include "model/grading/training.h"

#include "fuzzy/verdicts/grader.h"
#include "model/derivation/lesson.h"
#include "model/grading/keys.h"
#include "model/panel/cards.h"
#include "model/settings/grading_settings.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QtEndian>

#include <algorithm>

namespace model {
namespace {

QByteArray digits(double number) {
    return QByteArray::number(number, 'g', 12) + ' ';
}

// Empty for a study with neither cards nor learnt standards.
QByteArray judgementBytes(const GradingStudy& study, const Scheme& scheme) {
    QByteArray bytes;
    if (study.options.method != fuzzy::Method::Stable)
        return bytes;
    const Deck deck = deckOf(study, scheme);
    for (const fuzzy::judgement::Case& card : deck.cases) {
        for (const double level : card.values)
            bytes += digits(level);
        bytes += digits(card.grade);
    }
    for (const int criterion : deck.cases.empty() ? std::vector<int>() : deck.criterionOf)
        bytes += digits(criterion);
    if (study.derivation != Derivation::Precedents || !scheme.precedents)
        return bytes;
    for (const int index : scheme.studied) {
        const Indicator& indicator = study.indicators[index];
        const Former former = indicator.former.value_or(Former());
        bytes += (former.relation + former.standards.join(u'|')).toUtf8() + digits(former.weight) +
                 digits(indicator.locked ? 1 : 0);
    }
    return bytes;
}

fuzzy::Teaching teachingOfCards(const GradingStudy& study, const Scheme& scheme, int threads) {
    const auto review =
        study.options.method == fuzzy::Method::Stable ? reviewCards(study, scheme, threads) : std::nullopt;
    return review && review->isBetter ? review->teaching : fuzzy::Teaching();
}

fuzzy::precedents::Learnt learnPrecedents(const GradingStudy& study, const Scheme& scheme,
                                          const fuzzy::precedents::Course& course) {
    const auto now = lessonOf(study, scheme);
    const bool areLearnt = study.derivation == Derivation::Precedents;
    if (now && areLearnt) {
        const GradingStudy typed = asTyped(study);
        if (const auto start = lessonOf(typed, readScheme(typed)))
            return learnRevised(course, *start, *now);
    }
    return learn(course, scheme.precedents->read, teachingOfCards(study, scheme, course.threads),
                 now && !areLearnt ? std::optional(*now) : std::nullopt);
}

// A file may have been altered.
bool fits(const fuzzy::Teaching& teaching, const fuzzy::System& system) {
    const auto isNoneOr = [](const auto& list, int size) { return list.empty() || std::ssize(list) == size; };
    return isNoneOr(teaching.shares, system.size()) && isNoneOr(teaching.drags, system.size()) &&
           isNoneOr(teaching.criteria, system.size()) && isNoneOr(teaching.spans, system.scale.grades) &&
           std::ranges::all_of(teaching.criteria, [&](int each) { return each < system.size(); });
}

} // namespace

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
    QByteArray bytes = hashedText(options, [&](const auto& setting) { return setting.matters(options); }) +
                       digits(scheme.scale.grades) + keyOf(scheme.scale.best).toUtf8();
    for (const auto& [standard, weight, veto, isSettled] : scheme.system.indicators) {
        bytes += '\n' + keyOf(standard.form()).toUtf8() +
                 digits(options.method == fuzzy::Method::Stable ? weight : 0);
        for (const fuzzy::Knot& knot : standard.knots())
            bytes += digits(knot.value) + digits(knot.level);
    }
    return QCryptographicHash::hash(bytes + precedentBytes(study, scheme) + judgementBytes(study, scheme),
                                    QCryptographicHash::Sha256)
        .toHex();
}

std::shared_ptr<const Trained> train(const GradingStudy& study, const Scheme& scheme, int threads,
                                     const neural::TrainingMonitor& monitor) {
    QElapsedTimer timer;
    timer.start();
    Trained trained{.method = study.options.method, .inputsHash = inputsHash(study, scheme)};
    if (usesPrecedents(study, scheme)) {
        auto [ensemble, learning] =
            learnPrecedents(study, scheme, {scheme.system, study.options, threads, monitor});
        trained.ensemble = std::move(ensemble);
        trained.learning = std::move(learning);
    } else {
        trained.ensemble = fuzzy::trainEnsemble(scheme.system, study.options, threads, monitor,
                                                teachingOfCards(study, scheme, threads));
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
    if (!isNetwork(study.options.method))
        return scheme.isReady() ? NetworkState::Current : NetworkState::None;
    if (!network)
        return NetworkState::None;
    const Trained& trained = *network;
    if (!scheme.isReady() || trained.inputsHash != inputsHash(study, scheme) ||
        (trained.learning ? trained.learning->heldOutLevels.size() : 0) !=
            (usesPrecedents(study, scheme) ? scheme.precedents->read.size() : 0) ||
        trained.ensemble.front().network.shape.inputs !=
            fuzzy::networkShape(scheme.system, study.options).inputs ||
        !fits(trained.ensemble.front().teaching, scheme.system) || trained.method != study.options.method)
        return NetworkState::Stale;
    return isUnfinished(trained) ? NetworkState::Unfinished : NetworkState::Current;
}

std::shared_ptr<const Trained> gradingNetwork(const GradingStudy& study, const Scheme& scheme,
                                              const std::shared_ptr<const Trained>& network) {
    static const auto blanks = choicesOf<fuzzy::Method>() | std::views::transform([](fuzzy::Method method) {
                                   return std::make_shared<const Trained>(Trained{method});
                               }) |
                               std::ranges::to<std::vector>();
    if (!canGrade(networkState(study, scheme, network)))
        return nullptr;
    return isNetwork(study.options.method) ? network : blanks[std::to_underlying(study.options.method)];
}

} // namespace model
