#include "report/document/formula.h"

#include <algorithm>

namespace report {
namespace {

using Kind = Formula::Kind;

class Parser {
public:
    explicit Parser(QStringView source) : rest_(source) {}

    Formula row() {
        Formula row;
        while (!(rest_ = rest_.trimmed()).isEmpty() && !skip(u'}')) {
            Formula base = atom();
            Formula below = skip(u'_') ? atom() : Formula();
            Formula above = skip(u'^') ? atom() : Formula();
            const bool isBare = below.isEmpty() && above.isEmpty();
            row.parts.push_back(isBare ? base : Formula{Kind::Scripts, {}, {base, below, above}});
        }
        return row;
    }

private:
    bool skip(QChar wanted) {
        const bool isThere = rest_.startsWith(wanted);
        rest_ = rest_.mid(isThere ? 1 : 0);
        return isThere;
    }

    QString take(qsizetype length) {
        const QStringView taken = rest_.left(length);
        rest_ = rest_.mid(length);
        return taken.toString();
    }

    QString takeWhile(const auto& belongs) {
        return take(std::ranges::find_if_not(rest_, belongs) - rest_.begin());
    }

    Formula atom() {
        if (skip(u'{'))
            return row();
        if (skip(u'\\'))
            return command(takeWhile([](QChar next) { return next.isLetter(); }));
        if (rest_.front().isDigit())
            return {Kind::Upright, takeWhile([](QChar next) { return next.isDigit() || next == u'.'; })};
        const Kind kind = rest_.front().isLetter() ? Kind::Variable : Kind::Upright;
        return {kind, take(1).replace(u'-', u'−')};
    }

    Formula command(const QString& name) {
        if (name == "frac")
            return {Kind::Fraction, {}, {atom(), atom()}};
        if (name == "sum")
            return {Kind::Sum, {}, {atom(), atom(), atom()}};
        if (name == "sqrt")
            return {Kind::Root, {}, {atom()}};
        if (name == "paren" || name == "abs")
            return {Kind::Brackets, name == "abs" ? "||" : "()", {atom()}};
        return {Kind::Upright, name == "quad" ? QString(u'\u2003') : name};
    }

    QStringView rest_;
};

} // namespace

Formula parseFormula(QStringView source) {
    return Parser(source).row();
}

} // namespace report
