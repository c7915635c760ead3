# The folder to upload.

readonly -a programs=(expound)

# The service worker stores exactly these files, and checks the program against its digest.
describe_site() {
    local name
    for name in *; do
        [[ $name == service-worker.js ]] || jq -n --arg name "$name" --argjson bytes "$(stat -c %s "$name")" \
            --arg sha256 "$(sha256sum "$name" | cut -d ' ' -f 1)" '{$name, $bytes, $sha256}'
    done | jq -cs --arg version "$(cat -- * | sha256sum | cut -c1-16)" '{$version, files: .}'
}

assemble() {
    local -r site=$out/expound-web
    rm -rf "$site"
    cp -r "$root/resources/web/site" "$site"
    cd "$site"
    cp "$root/resources/icons/expound.svg" .
    # A plain host would send them unpacked, and one that sees .gz may unpack them on the way.
    # Zopfli writes gzip's format, a few percent smaller.
    zopfli --i1 -c "$build/bin/expound.wasm" >expound-wasm.bin
    zopfli --i1 -c "$build/bin/expound.js" >expound-js.bin
    {
        licences_of_sources
        licence_of Emscripten "$compiler/lib/emscripten-$emscripten_version/LICENSE"
        licence_of musl "$compiler/lib/emscripten-$emscripten_version/system/lib/libc/musl/COPYRIGHT"
        licence_of libc++ "$compiler/lib/emscripten-$emscripten_version/system/lib/libcxx/LICENSE.TXT"
    } | write_licences licences.txt
    sed -i "s|@SITE@|$(describe_site)|" service-worker.js
    du -sh "$site"
}
