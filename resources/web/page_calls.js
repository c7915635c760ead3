// Linked into the program: it hands the calls of ui/kit/platform/page_calls_web.h to the Page of page.js.
addToLibrary({
    pageExpectTyping: (/** @type {number} */ typing) => Module["page"].expectTyping(typing !== 0),
    pageSetFullScreen: (/** @type {number} */ on) => Module["page"].setFullScreen(on !== 0),
    pageIsFullScreen: () => Module["page"].isFullScreen,
    pageChooseFile: (/** @type {number} */ ending) => Module["page"].files.choose(UTF8ToString(ending)),
    pageFetchFromSite: (/** @type {number} */ name) => void Module["page"].files.fetchFromSite(UTF8ToString(name)),
    pageShowAddress: (/** @type {number} */ fragment, /** @type {number} */ title, /** @type {number} */ isNewEntry) =>
        Module["page"].address.show(UTF8ToString(fragment), UTF8ToString(title), isNewEntry !== 0),
    pageShowReady: () => Module["page"].showReady(),
});
