#include "report/document/box.h"

#include <algorithm>

namespace report {
namespace {

// The height of a minus sign, and of a fraction's bar, in ems.
constexpr double axis = 0.27;

Box set(const Formula& formula, int size, bool isScript);

Box setScript(const Formula& formula, int size) {
    return set(formula, size * 7 / 10, true);
}

Box setRow(const Formula& row, int size, bool isScript) {
    Box box;
    for (const Formula& part : row.parts) {
        const bool isSign = part.text.size() == 1 && QStringView(u"=+−×≤≥<>·←").contains(part.text.front());
        const double gap = isSign && !isScript && box.width > 0 ? 0.25 * size : 0;
        box.place(set(part, size, isScript), {box.width + gap, 0});
        box.width += part.text == "," && !isScript ? 0.25 * size : gap;
    }
    return box;
}

Box setFraction(const Box& above, const Box& below, int size) {
    const double width = std::max(above.width, below.width) + 0.4 * size;
    Box box{width};
    box.place(above, {(width - above.width) / 2, -(axis + 0.14) * size - above.descent});
    box.place(below, {(width - below.width) / 2, -(axis - 0.14) * size + below.ascent});
    box.addRule(0.1 * size, width - 0.1 * size, -axis * size, 0.05 * size);
    return box;
}

Box setScripts(Box base, const Box& below, const Box& above, int size) {
    const double right = base.width + 0.03 * size;
    const double rise = base.ascent - 0.3 * size;
    base.place(below, {right, base.descent});
    base.place(above, {right, -rise});
    return base;
}

Box setSum(const Box& from, const Box& to, const Box& term, int size) {
    const Box sign = setText("∑", {size * 3 / 2});
    const double width = std::max({sign.width, from.width, to.width}) + 0.2 * size;
    Box box{width};
    box.place(sign, {(width - sign.width) / 2, 0.1 * size});
    box.place(from, {(width - from.width) / 2, 0.58 * size + from.ascent});
    box.place(to, {(width - to.width) / 2, -1.08 * size - to.descent});
    box.append(term);
    return box;
}

Box setRoot(const Box& radicand, int size) {
    const double top = -radicand.ascent - 0.12 * size;
    QPainterPath sign({0.05 * size, radicand.descent - 0.45 * size});
    sign.lineTo(0.2 * size, radicand.descent - 0.55 * size);
    sign.lineTo(0.4 * size, radicand.descent);
    sign.lineTo(0.7 * size, top);
    sign.lineTo(0.8 * size + radicand.width, top);
    Box box{0, -top, 0, {{{}, Box::Stroke{sign, 0.05 * size}}}};
    box.place(radicand, {0.75 * size, 0});
    return box;
}

// Brackets are drawn, so that they fit whatever they hold.
Box setBrackets(Box inside, bool areRound, int size) {
    inside.ascent = std::max(inside.ascent, inside.descent + 1.6 * axis * size);
    const double room = 0.36 * size;
    Box box{inside.width + 2 * room};
    box.place(inside, {room, 0});
    QPainterPath brackets;
    for (const double side : {-1, 1}) {
        const double x = box.width / 2 + side * (inside.width / 2 + (areRound ? 0.04 : 0.15) * size);
        brackets.moveTo(x, -inside.ascent);
        brackets.quadTo(x + (areRound ? side * 0.36 * size : 0), (inside.descent - inside.ascent) / 2, x,
                        inside.descent);
    }
    box.marks.append({{}, Box::Stroke{brackets, 0.055 * size}});
    return box;
}

Box set(const Formula& formula, int size, bool isScript) {
    const auto part = [&](std::size_t index) { return set(formula.parts[index], size, isScript); };
    const auto script = [&](std::size_t index) { return setScript(formula.parts[index], size); };
    switch (formula.kind) {
    case Formula::Kind::Variable: return setText(formula.text, {.size = size, .isItalic = true});
    case Formula::Kind::Upright: return setText(formula.text, {size});
    case Formula::Kind::Fraction: return setFraction(part(0), part(1), size);
    case Formula::Kind::Scripts: return setScripts(part(0), script(1), script(2), size);
    case Formula::Kind::Sum: return setSum(script(0), script(1), part(2), size);
    case Formula::Kind::Root: return setRoot(part(0), size);
    case Formula::Kind::Brackets: return setBrackets(part(0), formula.text == "()", size);
    case Formula::Kind::Row: break;
    }
    return setRow(formula, size, isScript);
}

} // namespace

Box setFormula(const Formula& formula, int size) {
    return set(formula, size, false);
}

} // namespace report
