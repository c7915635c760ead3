#include "engine/labs/system/host.h"

#include <cstdlib>

namespace expound {

/// A page is told nothing of the processor, so it names the browser, which resources/web/loader.js passes in.
std::string processorName()
{
    const char* browser = std::getenv("EXPOUND_BROWSER");
    return browser != nullptr ? std::string("WebAssembly, ") + browser : "WebAssembly";
}

bool hasDisplay()
{
    return true;
}

} // namespace expound
