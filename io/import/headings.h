#pragma once

#include "model/project.h"

#include <QHash>

namespace io {

// What a column of a table holds.
enum class Role : std::uint8_t {
    Ignored,
    Numbering,
    Criterion,
    Indicator,
    Unit,
    Weight,
    Importance,
    Relation,
    Type,
    Veto,
    Measured,
    Grade,
    ObjectName,
    Values,
    Period,
    KnownGrade,
    Note,
};

// The role that a heading names, in English or Chinese.
std::optional<Role> roleOfHeading(const QString& heading);

// `注：…`, `Source: …`
bool looksLikeNote(const QString& text);
// `合计`, `Total`
bool looksLikeTotal(const QString& name);
// `mg/L` or `万元`, as opposed to the `六价` of `铬(六价)`.
bool looksLikeUnit(const QString& text);
bool sameUnit(const QString& one, const QString& other);

// Finds the indicator that a heading names, with or without a unit in brackets, or by a synonym.
class IndicatorFinder {
public:
    struct Match {
        int indicator = 0;
        QString unit; // as the heading gives it
    };

    explicit IndicatorFinder(const model::Project& project);
    std::optional<Match> find(const QString& heading, bool withSynonyms = true) const;

private:
    const model::Project& project_;
    QHash<QString, int> byName_;
    QHash<QString, int> synonyms_;
};

} // namespace io
