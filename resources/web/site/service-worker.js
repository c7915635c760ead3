// @ts-check
/// <reference lib="webworker" />
// Keeps the site for use offline, and adds the headers that give its page threads.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Packaging fills this in. So any new version changes this file, which makes browsers fetch the rest.
 * @type {{version: string, files: {name: string, bytes: number, sha256: string}[]}}
 */
const site = JSON.parse('@SITE@');
const scope = worker.registration.scope;
const cachePrefix = `expound ${scope} `;
const siteCache = cachePrefix + site.version;
const lessonCache = `expound lessons ${scope}`;

/** @param {number} share */
async function tellProgress(share) {
    for (const client of await worker.clients.matchAll({ includeUncontrolled: true })) {
        client.postMessage(share);
    }
}

/** It fails unless the program is the one that was packaged, so a half-uploaded site leaves the old version in use. */
async function storeSite() {
    const cache = await caches.open(siteCache);
    const allBytes = site.files.reduce((sum, file) => sum + file.bytes, 0);
    let fetchedBytes = 0;
    await Promise.all(site.files.map(async ({ name, sha256 }) => {
        const response = await fetch(name, { cache: "no-cache" });
        const counter = new TransformStream({
            transform(chunk, stream) {
                tellProgress((fetchedBytes += chunk.length) / allBytes);
                stream.enqueue(chunk);
            },
        });
        const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
        const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
        const isIntact = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
        // Some hosts rewrite pages and scripts on their way.
        if (!response.ok || (name.endsWith(".bin") && !isIntact)) {
            throw new Error(`${name} is not of this version`);
        }
        const headers = {
            "Content-Type": response.headers.get("Content-Type") ?? "",
            "Cross-Origin-Opener-Policy": "same-origin",
            "Cross-Origin-Embedder-Policy": "require-corp",
        };
        await cache.put(name, new Response(bytes, { headers }));
    }));
    await worker.skipWaiting();
}

async function dropOlderVersions() {
    const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== siteCache);
    await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * The lecturer may change a lesson at any time, so the kept copy serves only offline.
 * @param {Request} request
 */
async function freshLesson(request) {
    const cache = await caches.open(lessonCache);
    try {
        const response = await fetch(request);
        await (response.ok ? cache.put(request, response.clone()) : cache.delete(request));
        return response;
    } catch {
        return (await cache.match(request)) ?? Response.error();
    }
}

worker.addEventListener("install", (event) => event.waitUntil(storeSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => {
    const address = event.request.url.replace(/[?#].*/, "");
    const name = address.startsWith(scope) ? address.slice(scope.length) || "index.html" : "";
    // Whatever else lies in the site's folder is none of our business.
    if (site.files.some((file) => file.name === name)) {
        event.respondWith(caches.match(name, { cacheName: siteCache }).then((kept) => kept ?? fetch(event.request)));
    } else if (name.endsWith(".expound")) {
        event.respondWith(freshLesson(event.request));
    }
});
