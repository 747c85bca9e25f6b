#include "model/prediction/matching.h"

#include "model/text/typed.h"

namespace model::prediction {

QList<int> matchColumns(const Columns& columns, const Coding& coding) {
    QList<int> found;
    for (const Variable& variable : coding.variables)
        found << findColumn(columns, variable.name);
    const auto closeness = [&](int variable) {
        const QString& name = coding.variables[variable].name;
        const QString& heading = columns[found.at(variable)].name;
        return std::pair(name == heading, nameKey(name) == nameKey(heading));
    };
    QList<int> matched = found;
    for (int one = 0; one < found.size(); ++one) {
        for (int other = 0; found.at(one) >= 0 && other < found.size(); ++other) {
            if (other != one && found.at(other) == found.at(one) && closeness(other) >= closeness(one))
                matched[one] = -1;
        }
    }
    return matched;
}

} // namespace model::prediction
