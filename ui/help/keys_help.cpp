#include "ui/help/general_help.h"

namespace expound::ui {

HelpTopic helpOnKeys()
{
    return {phrase("Keys"),
            phrase("After typing a number, press Enter, and the keys below work. Tab reaches every control."),
            {
                {formula("→, ←"), phrase("One step on or back; with Shift, a whole window")},
                {formula("PageDown, PageUp"), phrase("The same, as a clicker sends it. In a lesson they go "
                                                     "on to other scenes; with Shift, at once.")},
                {phrase("Space"), phrase("Play or pause")},
                {formula("Home, End"), phrase("The first or last step; while presenting, scene")},
                {formula("S, M"), phrase("In Predict: a squaring, a multiplication")},
                {formula("F5"), phrase("Present")},
                {formula("B"), phrase("While presenting: blank the screen")},
                {formula("Esc"), phrase("Cancel long work, or stop presenting")},
                {formula("Ctrl+L"), phrase("Add this view to my lesson")},
                {formula("Ctrl+Shift+L"), phrase("Share a link to this view")},
                {formula("Ctrl+N, Ctrl+O, Ctrl+S"), phrase("A new lesson; open one; save it")},
                {formula("Ctrl+1 … Ctrl+8"), phrase("The pages")},
                {formula("Ctrl++, Ctrl+−, Ctrl+0"), phrase("Text size")},
                {formula("F11"), phrase("Full screen")},
                {formula("F1"), phrase("Help")},
            }};
}

} // namespace expound::ui
