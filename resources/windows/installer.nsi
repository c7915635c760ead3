; Installs for the present user alone, so it needs no administrator. windows_package.sh defines FOLDER, ICON, OUT,
; REMOVALS and VERSION.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Expound"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\expound.exe"

Name Expound
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Expound"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Turkish

; The Turkish is model-translated.
LangString StillOpen ${LANG_ENGLISH} "Expound is still open. Close it, and try again."
LangString StillOpen ${LANG_TURKISH} "Expound hâlâ açık. Kapatın ve yeniden deneyin."

; A running program's file can be neither replaced nor removed, and that would leave half an installation.
!macro RequireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\expound.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\expound.exe" a
        FileClose $0
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
        Abort "$(StillOpen)"
    ${Loop}
!macroend

!macro TellExplorerOfFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
    !insertmacro RequireClosed
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The shortcut starts in this folder, and so do the dialogs for files.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Expound.lnk" "$INSTDIR\expound.exe"

    WriteRegStr HKCU "Software\Classes\.expound" "" Expound.Lesson
    WriteRegStr HKCU "Software\Classes\Expound.Lesson" "" "Expound lesson"
    WriteRegStr HKCU "Software\Classes\Expound.Lesson\DefaultIcon" "" "$INSTDIR\expound.exe,0"
    WriteRegStr HKCU "Software\Classes\Expound.Lesson\shell\open\command" "" '"$INSTDIR\expound.exe" "%1"'
    !insertmacro TellExplorerOfFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Expound
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\expound.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; It removes what was installed, file by file, so a lesson that the user saved there stays. So do settings and drafts.
Section Uninstall
    !insertmacro RequireClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Expound.lnk"
    DeleteRegKey HKCU "Software\Classes\.expound"
    DeleteRegKey HKCU "Software\Classes\Expound.Lesson"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellExplorerOfFileTypes
SectionEnd
