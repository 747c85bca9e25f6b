#include "model/grading/closeness.h"

#include "fuzzy/verdicts/ideals.h"
#include "model/grading/merits.h"
#include "model/tr.h"

#include <algorithm>
#include <cmath>

namespace model {
namespace {

void rank(std::vector<Closeness>& all, const Periods& periods, Closeness::Index Closeness::* index) {
    const auto order = [&](const Closeness& each) {
        return std::pair(-periods.of(each.object), -std::llround(1e12 * (each.*index).value));
    };
    std::ranges::sort(all, {}, [&](const Closeness& each) { return std::pair(order(each), each.object); });
    for (int at = 0, place = 0; at < std::ssize(all); ++at) {
        place = at > 0 && order(all[at]).first == order(all[at - 1]).first ? place + 1 : 1;
        (all[at].*index).rank =
            place > 1 && order(all[at]) == order(all[at - 1]) ? (all[at - 1].*index).rank : place;
    }
}

} // namespace

bool isOnlyRanked(const GradingStudy& study) {
    return lacksStandards(study) && study.objectCount() > 0 &&
           std::ranges::any_of(study.indicators, [](const Indicator& each) {
               return directionOfType(each.type) != fuzzy::Direction::None;
           });
}

QString needsRivalsMessage() {
    return Tr::tr(
        "TOPSIS and grey relational analysis compare objects with one another, so they need two or more.");
}

std::expected<std::vector<Closeness>, QList<Problem>> rankByCloseness(const GradingStudy& study,
                                                                      const Scheme& scheme) {
    if (const QList<Problem> problems = problemsBesideStandards(study, scheme); !problems.isEmpty())
        return std::unexpected(problems);
    const auto merits = readMerits(study, scheme);
    if (!merits)
        return std::unexpected(merits.error());
    if (merits->objects.size() < 2)
        return std::unexpected(QList<Problem>{{{Place::Field::Study}, needsRivalsMessage()}});

    std::vector<double> row(study.indicatorCount());
    const auto read = [&](std::size_t at) {
        double present = 0;
        for (auto&& [merit, column, weight] : std::views::zip(row, merits->columns, scheme.weights)) {
            merit = column.empty() ? std::nan("") : column[at];
            present += std::isnan(merit) ? 0 : weight;
        }
        return present > 0.5 - 1e-12;
    };
    fuzzy::Ideals ideals(scheme.weights);
    for (std::size_t at = 0; at < merits->objects.size(); ++at) {
        if (read(at))
            ideals.include(row);
    }
    std::vector<Closeness> all;
    for (std::size_t at = 0; at < merits->objects.size(); ++at) {
        if (read(at))
            all.push_back({merits->objects[at], {ideals.closeness(row)}, {ideals.relation(row)}});
    }
    const Periods periods = periodsOf(study);
    rank(all, periods, &Closeness::grey);
    rank(all, periods, &Closeness::topsis);
    return all;
}

} // namespace model
