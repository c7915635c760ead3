// @ts-check

/** Keeps the address bar and the program in step, both ways. */
class Address {
    /** Browsers refuse more than about three changes a second. */
    static pause = 400;

    /** @type {string | null} */
    #waiting = null;
    #timer = 0;

    /** @param {Program} program */
    constructor(program) {
        addEventListener("hashchange", () => {
            this.#waiting = null;
            program.ccall("followLink", null, ["string"], [location.hash.slice(1)]);
        });
    }

    /**
     * @param {string} fragment
     * @param {string} title
     * @param {boolean} isNewEntry
     */
    show(fragment, title, isNewEntry) {
        if (isNewEntry) {
            this.#flush();
            history.pushState(null, "", `#${fragment}`);
        } else {
            this.#waiting = fragment;
            if (this.#timer === 0) {
                this.#flush();
            }
        }
        document.title = title;
    }

    #flush() {
        clearTimeout(this.#timer);
        this.#timer = 0;
        if (this.#waiting !== null) {
            history.replaceState(null, "", `#${this.#waiting}`);
            this.#waiting = null;
            this.#timer = setTimeout(() => this.#flush(), Address.pause);
        }
    }
}
