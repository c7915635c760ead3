#include "ui/kit/state/theme.h"

namespace expound::ui {

QColor Theme::* Theme::roleOf(Action action)
{
    return action == Action::Square     ? &Theme::squaring
           : action == Action::Multiply ? &Theme::multiplication
                                        : &Theme::table;
}

QColor Theme::colorOf(Hue hue) const
{
    switch (hue) {
    case Hue::Squaring: return squaring;
    case Hue::Multiplication: return multiplication;
    case Hue::Table: return table;
    case Hue::Ink: return ink;
    case Hue::Muted: return muted;
    case Hue::Good: return good;
    case Hue::Bad: return bad;
    default: return series[static_cast<std::size_t>(hue)];
    }
}

QColor Theme::tint(const QColor& color) const
{
    return mixed(card, color, card.lightness() > ink.lightness() ? 0.10 : 0.16);
}

const Theme& themeOf(Scheme scheme)
{
    static const Theme light{
        .background = 0xF3F5F9,
        .card = 0xFFFFFF,
        .border = 0xD5DCE8,
        .ink = 0x16202E,
        .muted = 0x55637A,
        .squaring = 0x1F5FD6,
        .multiplication = 0xB85400,
        .table = 0x6B3FC4,
        .good = 0x0B7A55,
        .bad = 0xB3261E,
        .onAccent = 0xFFFFFF,
        .bar = 0x16202E,
        .barSelection = 0x36435C,
        .barInk = 0xE8EDF5,
        .series = {0x00877F, 0xC2569B, 0xC79A00, 0x3AA0DC, 0x5A3A22, 0x003F7D, 0x8A8F98, 0xD1401F},
    };
    static const Theme dark{
        .background = 0x0F1520,
        .card = 0x1A2332,
        .border = 0x334059,
        .ink = 0xE8EDF5,
        .muted = 0xA9B5C9,
        .squaring = 0x7FB0FF,
        .multiplication = 0xFFA85C,
        .table = 0xBFA2FF,
        .good = 0x5FD3A5,
        .bad = 0xFF8F87,
        .onAccent = 0x0F1520,
        .bar = 0x070B12,
        .barSelection = 0x2B374D,
        .barInk = 0xE8EDF5,
        .series = {0x35C9BD, 0xEE94CB, 0xF0E442, 0x56B4E9, 0xC9A27E, 0xFFFFFF, 0x9AA0AA, 0xFF7043},
    };
    return scheme == Scheme::Light ? light : dark;
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

} // namespace expound::ui
