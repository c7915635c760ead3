#pragma once

namespace expound::ui {

/// Lets Qt use the fonts that a package carries. Needs the application object.
void loadBundledFonts();

} // namespace expound::ui
