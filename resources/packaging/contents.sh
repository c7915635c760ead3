# What every package carries beside its programs.

readonly -a fonts=(/usr/share/fonts/opentype/inter/Inter-{Regular,Italic,Medium,SemiBold,Bold}.otf
    /usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-{Regular,Medium,SemiBold,Bold}.ttf)

project_version() {
    sed -nE 's/^project\(Expound VERSION ([0-9.]+).*/\1/p' "$root/CMakeLists.txt"
}

# make_bundle FOLDER: the fonts, and Qt's own words in each of our languages.
make_bundle() {
    local catalogue
    install -D --mode=644 --preserve-timestamps --target-directory="$1/fonts" "${fonts[@]}"
    for catalogue in "$root"/resources/translations/*.po; do
        cp --preserve=timestamps "/usr/share/qt6/translations/qtbase_$(basename "$catalogue" .po).qm" "$1"
    done
}

# licence_of NAME FILE
licence_of() {
    printf '\n\n======== %s ========\n\n' "$1"
    cat "$2"
}

licences_of_packages() {
    local package
    for package; do
        licence_of "$package" "/usr/share/doc/$package/copyright"
    done
}

licences_of_sources() {
    local name
    for name in $(printf '%s\n' "${!source_versions[@]}" | sort); do
        licence_of "$name" "$sources/$name/debian/copyright"
    done
}

# write_licences FILE: ours, those on standard input, and the whole text of each that they only refer to.
write_licences() {
    local name
    {
        echo "Expound $(project_version) is free software. These are its licence and those of what it contains."
        licence_of Expound "$root/LICENSE"
        cat
        licences_of_packages libboost-dev libcli11-dev nlohmann-json3-dev fonts-inter fonts-jetbrains-mono
    } >"$1"
    for name in $(grep -oE 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$1" | sort -u); do
        [[ ! -e /usr/share/$name ]] || licence_of "/usr/share/$name" "/usr/share/$name" >>"$1"
    done
}

# copy_manual FOLDER
copy_manual() {
    cp -r "$root/README.md" "$root/docs" "$root/resources/lessons" "$1"
}
