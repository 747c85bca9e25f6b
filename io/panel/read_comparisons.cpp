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

// The names that run right and down from a corner cell, and the group that has the most of them.
struct Square {
    int row = 0;
    int column = 0;
    QStringList across, down;
    model::Group group;
};

QStringList namesFrom(const Sheet& sheet, int row, int column, int rowStep, int columnStep) {
    QStringList names;
    for (int step = 1; step <= model::limits::indicators; ++step) {
        const QString& text = sheet.text(row + step * rowStep, column + step * columnStep);
        if (model::parseValue(text).kind != Kind::Other)
            break;
        names << text;
    }
    return names;
}

QString keyIn(const model::Group& group, const QString& name) {
    for (const model::Member& member : group.members) {
        if (model::nameKey(member.name) == model::nameKey(name))
            return member.key;
    }
    return {};
}

QStringList keysIn(const model::Group& group, const QStringList& names) {
    QStringList keys;
    for (const QString& name : names)
        keys << keyIn(group, name);
    return keys;
}

qsizetype countKnown(const model::Group& group, const QStringList& names) {
    QStringList keys = keysIn(group, names);
    keys.removeDuplicates();
    return keys.size() - keys.count(QString());
}

// Columns such as the weights may follow it, and the next matrix may begin right under it.
std::optional<Square> squareAt(const Sheet& sheet, int row, int column, const QList<model::Group>& groups) {
    Square square{row, column, namesFrom(sheet, row, column, 0, 1)};
    const model::ValueText first = model::parseValue(sheet.text(row + 1, column + 1));
    if (square.across.size() < 2 ||
        (first.kind == Kind::Other && !model::parseRatio(sheet.text(row + 1, column + 1))))
        return std::nullopt;
    square.down = namesFrom(sheet, row, column, 1, 0).mid(0, square.across.size());
    square.group = *std::ranges::max_element(groups, {}, [&](const model::Group& each) {
        // The corner cell decides between groups that are alike.
        return std::pair(countKnown(each, square.across),
                         model::nameKey(titleOf(each)) == model::nameKey(sheet.text(row, column)));
    });
    const QStringList across = keysIn(square.group, square.across);
    const QStringList down = keysIn(square.group, square.down);
    qsizetype size = across.size();
    const auto belongs = [&](qsizetype at) {
        return !across[at].isEmpty() || square.across[at] == square.down.value(at) ||
               !(down.value(at).isEmpty() || across.contains(down[at]));
    };
    while (size > 0 && !belongs(size - 1))
        --size;
    square.across.resize(size);
    square.down.resize(size);
    const bool isKnown =
        countKnown(square.group, square.across) > 0 && countKnown(square.group, square.down) > 0;
    return size >= 2 && (isKnown || (square.across == square.down && first.number == 1))
               ? std::optional(square)
               : std::nullopt;
}

Result<> checkNames(const Sheet& sheet, const Square& square) {
    for (int step = 1; step <= square.across.size(); ++step) {
        for (const auto& [row, column] :
             {std::pair{square.row, square.column + step}, {square.row + step, square.column}}) {
            if (const QString& name = sheet.text(row, column);
                row < sheet.rows() && keyIn(square.group, name).isEmpty())
                return tl::unexpected(located(sheet.address(row, column),
                                              Tr::tr("“%1” is not an indicator or a criterion in “%2”.")
                                                  .arg(name, titleOf(square.group))));
        }
    }
    return {};
}

Result<> readSquare(const Sheet& sheet, const Square& square, model::Judgements& judgements) {
    const QStringList down = keysIn(square.group, square.down);
    const QStringList across = keysIn(square.group, square.across);
    for (int one = 0; one < down.size(); ++one) {
        for (int other = 0; other < across.size(); ++other) {
            const int row = square.row + 1 + one;
            const int column = square.column + 1 + other;
            const QString& text = sheet.text(row, column);
            if (down[one] == across[other] || model::parseValue(text).kind == Kind::Missing)
                continue;
            const auto ratio = model::parseRatio(text);
            if (!ratio)
                return tl::unexpected(located(sheet.address(row, column), ratio.error()));
            const std::optional<double> known = model::ratioOf(judgements, down[one], across[other]);
            // The one below 1 may be rounded.
            if (known && std::abs(std::log(*known / *ratio)) > 0.115)
                return tl::unexpected(located(
                    sheet.address(row, column),
                    Tr::tr("“%1” should be %2, going by the other cell for “%3” and “%4”.")
                        .arg(text, model::ratioText(*known), square.down[one], square.across[other])));
            if (!known || *ratio > 1)
                model::judge(judgements, down[one], across[other], *ratio);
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
            const std::optional<Square> square = squareAt(sheet, row, column, groups);
            if (!square)
                continue;
            judgements = judgements.value_or(model::Judgements());
            const Result<> read =
                checkNames(sheet, *square).and_then([&] { return readSquare(sheet, *square, *judgements); });
            if (!read)
                return tl::unexpected(read.error());
        }
    }
    return judgements;
}

} // namespace io
