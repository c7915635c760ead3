// @ts-check

/** What the program asks of its page; see page_calls.js. */
class Page {
    isFullScreen = false;
    #isTyping = false;

    /** @param {Program} program */
    constructor(program) {
        this.files = new Files(program);
        this.address = new Address(program);
        this.describeWindow = () => JSON.parse(program.ccall("describeWindow", "string", [], []));

        const leave = () => {
            this.setFullScreen(false);
            program.ccall("leaveFullScreen", null, [], []);
        };
        element("leave").ariaLabel = words.leave;
        element("leave").addEventListener("click", leave);
        document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());

        // Qt loses the keys when a menu closes, and a phone shows its keyboard only from within a touch.
        for (const kind of ["focus", "focusout", "keyup"]) {
            addEventListener(kind, () => setTimeout(() => this.#takeKeys()), true);
        }
        addEventListener("touchend", () => this.#takeKeys(), true);
    }

    /** @param {boolean} isTyping */
    expectTyping(isTyping) {
        if (this.#isTyping !== isTyping) {
            this.#isTyping = isTyping;
            // The keyboard on a screen comes and goes only as the focus does.
            this.#field()?.blur();
        }
        this.#takeKeys();
    }

    /** @param {boolean} on */
    setFullScreen(on) {
        this.isFullScreen = on;
        // A tablet has no Esc.
        element("leave").hidden = !on || !matchMedia("(any-pointer: coarse)").matches;
        if (on) {
            // It is refused unless a click or a key asked for it; the tab is then all the room there is.
            document.documentElement.requestFullscreen?.().catch(() => {});
        } else if (document.fullscreenElement) {
            document.exitFullscreen();
        }
    }

    showReady() {
        // Qt paints in the next frame.
        requestAnimationFrame(() => requestAnimationFrame(() => {
            document.body.dataset.state = "ready";
            this.#takeKeys();
        }));
    }

    /** The hidden field through which Qt gets all keys. */
    #field() {
        return /** @type {HTMLInputElement | null} */ (document.querySelector("body > input[type=text]"));
    }

    #takeKeys() {
        const field = this.#field();
        if (field && document.body.dataset.state === "ready") {
            field.inputMode = this.#isTyping ? "text" : "none";
            field.autocapitalize = "off";
            field.spellcheck = false;
            field.focus({ preventScroll: true });
        }
    }
}
