// Qt asks the browser for its languages, and before Node 21 there is no stand-in.
globalThis.navigator ??= { languages: ["en"] };
