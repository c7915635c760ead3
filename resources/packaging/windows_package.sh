# The zip and the installer.

readonly -a programs=(expound expound-cli)

# removals FOLDER: the uninstaller's line for each file and folder, deepest first.
removals() {
    find "$1" -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' | tr / '\\'
}

assemble() {
    local -r folder=$build/package/Expound zip=$out/expound-windows-x86_64.zip installer=$out/expound-setup.exe
    rm -rf "$build/package" "$zip"
    mkdir -p "$folder"
    cp -r "$build"/bin/{expound,expound-cli}.exe "$build/bundle" "$folder"
    copy_manual "$folder"
    {
        licences_of_sources
        licences_of_packages mingw-w64-common
        licence_of "The GCC runtime" "$compiler/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION"
    } | write_licences "$folder/licences.txt"
    (cd "$build/package" && zip -9qr "$zip" Expound)

    removals "$folder" >"$build/package/removals.nsh"
    makensis -V2 -INPUTCHARSET UTF8 -DFOLDER="$folder" -DICON="$build/app/expound.ico" -DOUT="$installer" \
        -DREMOVALS="$build/package/removals.nsh" -DVERSION="$(project_version)" "$root/resources/windows/installer.nsi"
    du -h "$zip" "$installer"
}
