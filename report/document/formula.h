#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace report {

struct Formula {
    enum class Kind : std::uint8_t {
        Row,      // any number of parts, side by side
        Variable, // text, in italics
        Upright,  // text: a number, a sign or a word
        Fraction, // numerator, denominator
        Scripts,  // base, subscript, superscript
        Sum,      // lower limit, upper limit, term
        Root,     // radicand
        Brackets, // contents; the text is the two brackets
    };

    Kind kind = Kind::Row;
    QString text;
    std::vector<Formula> parts;

    bool isEmpty() const { return kind == Kind::Row && parts.empty(); }
};

// Reads the program's own formulas, which are written much as in TeX: x_{ij}^2, \frac{a}{b},
// \sum{from}{to}{term}, \sqrt{a}, \paren{a}, \abs{a}, and \max or any other upright word.
Formula parseFormula(QStringView source);

} // namespace report
