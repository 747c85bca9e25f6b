#pragma once

#include <QString>

#include <cstdint>

namespace model {

// A cell of the project, or a choice that belongs to no cell.
struct Place {
    enum class Field : std::uint8_t {
        IndicatorName, // these have an indicator
        Weight,
        Importance,
        DataWeight,
        Type,
        Relation,
        Standard,  // an indicator and a grade
        GradeName, // a grade
        BestEnd,
        PlainNumbers,
        ScoreBounds,
        Study,          // as a whole
        ObjectName,     // an object
        Value,          // an object and an indicator
        Score,          // those, and an expert
        Comparison,     // `indicator` is the index of a Group
        PrecedentValue, // `object` is a precedent in these two
        KnownGrade,
        DataCell, // of a prediction study: `indicator` is the column, `object` the row
    };

    Field field = Field::IndicatorName;
    int indicator = 0;
    int grade = 0; // like the others, an index from 0
    int object = 0;
    int expert = 0;

    bool operator==(const Place&) const = default;
};

struct Problem {
    Place place;
    QString message;
};

// In a prediction study's table: of a whole column if the row is −1, and of the study if both are.
inline Problem dataProblem(const QString& message, int column = -1, int row = -1) {
    return {{.field = Place::Field::DataCell, .indicator = column, .object = row}, message};
}

} // namespace model
