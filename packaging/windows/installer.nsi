; Installs Glassbox for the current user alone, so it needs no administrator.
; windows.sh defines VERSION, NUMBERS (the version as four numbers) and FOLDER (the files).
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name Glassbox
OutFile "${FOLDER}-setup.exe"
BrandingText "Glassbox ${VERSION}"
; The folder is not a choice, so the uninstaller never meets one that holds other things.
InstallDir "$LOCALAPPDATA\Programs\Glassbox"

!define CLASSES "Software\Classes"
!define TYPE "Glassbox.Pack"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Glassbox"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\glassbox.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Pack ${LANG_ENGLISH} "Glassbox pack"
LangString Pack ${LANG_SIMPCHINESE} "Glassbox 关卡包"
LangString Running ${LANG_ENGLISH} "Glassbox is running. Close it, then try again."
LangString Running ${LANG_SIMPCHINESE} "Glassbox 正在运行。请先关闭，然后重试。"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName Glassbox
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Glassbox installer"
VIAddVersionKey /LANG=0 LegalCopyright "The Glassbox contributors"

; Windows cannot delete a program while it runs.
!macro DeleteProgram NAME
    ${Do}
        Delete "$INSTDIR\${NAME}.exe"
        ${IfNot} ${FileExists} "$INSTDIR\${NAME}.exe"
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
            Abort "$(Running)"
        ${EndIf}
    ${Loop}
!macroend

!macro DeletePrograms
    !insertmacro DeleteProgram glassbox
    !insertmacro DeleteProgram glassbox-cli
    !insertmacro DeleteProgram pbrain-glassbox
!macroend

Section
    !insertmacro DeletePrograms
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Glassbox.lnk" "$INSTDIR\glassbox.exe"

    WriteRegStr HKCU "${CLASSES}\.glassbox" "" "${TYPE}"
    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "$(Pack)"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\glassbox.exe,0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\glassbox.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${LISTING}" DisplayName Glassbox
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\glassbox.exe"
    WriteRegStr HKCU "${LISTING}" Publisher "The Glassbox contributors"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Settings and progress stay.
Section Uninstall
    !insertmacro DeletePrograms
    RMDir /r "$INSTDIR\licences"
    RMDir /r "$INSTDIR\web"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Glassbox.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.glassbox" ""
    ${If} $0 == "${TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.glassbox"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
    DeleteRegKey HKCU "${LISTING}"
    ${un.RefreshShellIcons}
SectionEnd
