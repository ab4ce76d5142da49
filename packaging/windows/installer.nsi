; NSIS's recipe. installer.py gives it VERSION, FOLDER, KILOBYTES and SETUP.
;
; It installs for one user, and so needs no administrator. The profile is in
; $LOCALAPPDATA\dicepeer, which nothing here touches.

; Debian's NSIS can make a 64-bit installer, which needs no 32-bit Wine. The official one cannot.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define APP "$INSTDIR\dicepeer-app.exe"
!define COMMAND "$INSTDIR\dicepeer.exe"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\dicepeer"
!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'
!define OLDEST_WINDOWS 18362 ; Windows 10, version 1903
!define FAILED 2

Name dicepeer
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\dicepeer"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "dicepeer ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "dicepeer Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The dicepeer authors"
VIAddVersionKey /LANG=0 ProductName dicepeer

!define MUI_ICON dicepeer.ico
!define MUI_UNICON dicepeer.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP welcome.bmp
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "${APP}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include languages.nsh

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${FAILED}
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only an administrator may change the firewall. For anyone else this fails, and Windows asks when
; the app first listens.
!macro Firewall CHANGE
  nsExec::Exec '${FIREWALL} ${CHANGE}'
  Pop $0
!macroend

; mDNS and QUIC both come in over UDP. Public networks stay closed.
!macro Allow PROGRAM
  !insertmacro Firewall 'delete rule name=dicepeer program="${PROGRAM}"'
  !insertmacro Firewall 'add rule name=dicepeer dir=in action=allow protocol=UDP \
    profile=private,domain program="${PROGRAM}"'
!macroend

!macro OpenWithTheApp CLASS TITLE
  WriteRegStr HKCU "${CLASSES}\${CLASS}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\${CLASS}\DefaultIcon" "" "${APP},0"
  ; After `--`, nothing in a link can be taken for a flag.
  WriteRegStr HKCU "${CLASSES}\${CLASS}\shell\open\command" "" '"${APP}" -- "%1"'
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ReadEnvStr $0 ProgramW6432 ; only a 64-bit Windows has it
  ${If} $0 == ""
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_WINDOWS}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel ${FAILED}
    Quit
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed "${APP}"
  !insertmacro WaitUntilClosed "${COMMAND}"
  ${If} ${FileExists} "${APP}"
    RMDir /r "$INSTDIR\_internal" ; an earlier version's libraries must not mix with these
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\dicepeer.lnk" "${APP}"

  !insertmacro OpenWithTheApp dicepeer "URL:$(Invite)"
  WriteRegStr HKCU "${CLASSES}\dicepeer" "URL Protocol" ""
  !insertmacro OpenWithTheApp dicepeer.record "$(Record)"
  WriteRegStr HKCU "${CLASSES}\.dicepeer" "" dicepeer.record
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${LISTING}" DisplayName dicepeer
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${APP}"
  WriteRegStr HKCU "${LISTING}" Publisher "The dicepeer authors"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1

  !insertmacro Allow "${APP}"
  !insertmacro Allow "${COMMAND}"
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed "${APP}"
  !insertmacro WaitUntilClosed "${COMMAND}"
  !insertmacro Firewall 'delete rule name=dicepeer program="${APP}"'
  !insertmacro Firewall 'delete rule name=dicepeer program="${COMMAND}"'
  DeleteRegKey HKCU "${CLASSES}\dicepeer"
  DeleteRegKey HKCU "${CLASSES}\dicepeer.record"
  DeleteRegKey HKCU "${CLASSES}\.dicepeer"
  DeleteRegKey HKCU "${LISTING}"
  DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Run" dicepeer
  !insertmacro AnnounceFileTypes
  Delete "$SMPROGRAMS\dicepeer.lnk"

  ; Whatever else the player keeps in the folder stays.
  RMDir /r "$INSTDIR\_internal"
  Delete "${APP}"
  Delete "${COMMAND}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
