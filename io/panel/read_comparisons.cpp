#include "io/panel/read_comparisons.h"

#include "model/text/typed.h"
#include "model/text/value_text.h"
#include "model/tr.h"
#include "model/weighting/comparisons.h"

#include <algorithm>
#include <cmath>

namespace io {
namespace {

using Kind = model::ValueText::Kind;

struct Square {
    int row = 0; // of the corner cell
    int column = 0;
    QStringList names;
};

Square squareAt(const Sheet& sheet, int row, int column) {
    Square square{row, column};
    for (int step = 1; step <= model::limits::indicators; ++step) {
        const QString& name = sheet.text(row, column + step);
        if (model::parseValue(name).kind != Kind::Other || square.names.contains(name) ||
            model::nameKey(name) != model::nameKey(sheet.text(row + step, column)))
            break;
        square.names << name;
    }
    return square;
}

QString keyIn(const model::Group& group, const QString& name) {
    for (const model::Member& member : group.members) {
        if (model::nameKey(member.name) == model::nameKey(name))
            return member.key;
    }
    return {};
}

// Of the group that has the most of its names. The corner cell decides between groups that are alike.
Result<QStringList> keysOf(const Sheet& sheet, const Square& square, const QList<model::Group>& groups) {
    const model::Group& group = *std::ranges::max_element(groups, {}, [&](const model::Group& each) {
        return std::pair(
            std::ranges::count_if(square.names,
                                  [&](const QString& name) { return !keyIn(each, name).isEmpty(); }),
            model::nameKey(titleOf(each)) == model::nameKey(sheet.text(square.row, square.column)));
    });
    QStringList keys;
    for (const QString& name : square.names) {
        keys << keyIn(group, name);
        if (keys.back().isEmpty())
            return tl::unexpected(located(
                sheet.address(square.row, square.column + static_cast<int>(keys.size())),
                Tr::tr("“%1” is not an indicator or a criterion in “%2”.").arg(name, titleOf(group))));
    }
    return keys;
}

Result<> readSquare(const Sheet& sheet, const Square& square, const QStringList& keys,
                    model::Judgements& judgements) {
    for (int one = 0; one < keys.size(); ++one) {
        for (int other = 0; other < keys.size(); ++other) {
            const int row = square.row + 1 + one;
            const int column = square.column + 1 + other;
            const QString& text = sheet.text(row, column);
            if (one == other || model::parseValue(text).kind == Kind::Missing)
                continue;
            const auto ratio = model::parseRatio(text);
            if (!ratio)
                return tl::unexpected(located(sheet.address(row, column), ratio.error()));
            const std::optional<double> known = model::ratioOf(judgements, keys[one], keys[other]);
            // The one below 1 may be rounded.
            if (known && std::abs(std::log(*known / *ratio)) > 0.115)
                return tl::unexpected(located(
                    sheet.address(row, column),
                    Tr::tr("“%1” should be %2, going by the other cell for “%3” and “%4”.")
                        .arg(text, model::ratioText(*known), square.names[one], square.names[other])));
            if (!known || *ratio > 1)
                model::judge(judgements, keys[one], keys[other], *ratio);
        }
    }
    return {};
}

} // namespace

Result<std::optional<model::Judgements>> readComparisons(const Sheet& sheet, const model::Project& project) {
    constexpr int columnsSearched = 60;
    constexpr int rowsSearched = 5000;
    model::Project whole = project;
    for (model::Indicator& indicator : whole.indicators)
        indicator.measured = true;
    const QList<model::Group> groups = model::groupsOf(whole);

    std::optional<model::Judgements> judgements;
    for (int row = 0; row < std::min(sheet.rows(), rowsSearched); ++row) {
        for (int column = 0; column < std::min(sheet.columns(), columnsSearched); ++column) {
            const Square square = squareAt(sheet, row, column);
            // Ratings can fall into a square by chance, but have no 1 or blank on its diagonal.
            const model::ValueText diagonal = square.names.size() < 2
                                                  ? model::ValueText()
                                                  : model::parseValue(sheet.text(row + 1, column + 1));
            if (diagonal.kind != Kind::Missing && diagonal.number != 1)
                continue;
            judgements = judgements.value_or(model::Judgements());
            const Result<> read = keysOf(sheet, square, groups).and_then([&](const QStringList& keys) {
                return readSquare(sheet, square, keys, *judgements);
            });
            if (!read)
                return tl::unexpected(read.error());
        }
    }
    return judgements;
}

} // namespace io
