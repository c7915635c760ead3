# The archive with this system's Qt inside.

readonly -a qt_plugins=(platforms/libqxcb.so platforms/libqoffscreen.so iconengines/libqsvgicon.so
    imageformats/libqsvg.so platforminputcontexts/libcomposeplatforminputcontextplugin.so)

# The C and C++ runtimes must be the user's own, since the rest of their system loads into ours.
libraries_of() {
    ldd "$@" | awk '$2 == "=>" { print $3 }' | sort -u |
        grep -vE '/(libc|libm|libdl|librt|libpthread|libresolv|libstdc\+\+|libgcc_s)\.so'
}

# Debian may know a file by its path with or without /usr.
packages_of() {
    local library
    for library; do
        dpkg --search "*/$(basename "$(readlink -f "$library")")" | cut -d : -f 1
    done | sort -u
}

assemble() {
    local -r name=expound-linux-$(uname -m) plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
    local -r folder=$out/package/$name
    local -a libraries packages
    rm -rf "$folder"
    mkdir -p "$folder"/{lib,plugins}
    cd "$folder"
    install --strip "$out"/bin/{expound,expound-cli} .
    (cd "$plugins" && cp --parents "${qt_plugins[@]}" "$folder/plugins")
    mapfile -t libraries < <(libraries_of expound expound-cli plugins/*/*.so)
    cp --dereference "${libraries[@]}" lib
    patchelf --set-rpath '$ORIGIN/lib' expound expound-cli
    patchelf --set-rpath '$ORIGIN' lib/*
    patchelf --set-rpath '$ORIGIN/../../lib' plugins/*/*.so
    printf '[Paths]\nPlugins = plugins\n' >qt.conf

    make_bundle bundle
    copy_manual .
    mapfile -t packages < <(packages_of "${libraries[@]}")
    licences_of_packages "${packages[@]}" | write_licences licences.txt
    tar --create --gzip --owner=0 --group=0 --file "$out/$name.tar.gz" --directory "$out/package" "$name"
    du -h "$out/$name.tar.gz"
}
