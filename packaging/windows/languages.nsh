; The installer's own words, in each of the app's languages. It speaks that of Windows, or else the
; first. They address the player formally, as NSIS's own words around them do.

!insertmacro MUI_LANGUAGE English
LangString Welcome ${LANG_ENGLISH} "This installs dicepeer for you alone, and needs no administrator.$\n$\nIf you have played before, your profile, games and coins stay as they are."
LangString Finished ${LANG_ENGLISH} "dicepeer is in your Start menu.$\n$\nIf Windows asks whether dicepeer may use the network, allow it. Otherwise friends cannot see your table."
LangString Farewell ${LANG_ENGLISH} "This removes dicepeer. Your profile, games and coins are kept."
LangString StillOpen ${LANG_ENGLISH} "dicepeer is still open. Close it, and then try again."
LangString TooOld ${LANG_ENGLISH} "dicepeer needs the 64-bit Windows 10, version 1903, or later."
LangString Invite ${LANG_ENGLISH} "dicepeer invite"
LangString Record ${LANG_ENGLISH} "dicepeer game record"

!insertmacro MUI_LANGUAGE German
LangString Welcome ${LANG_GERMAN} "dicepeer wird nur für Sie installiert und braucht keinen Administrator.$\n$\nFalls Sie schon gespielt haben, bleiben Ihr Profil, Ihre Spiele und Ihre Münzen erhalten."
LangString Finished ${LANG_GERMAN} "dicepeer steht in Ihrem Startmenü.$\n$\nFalls Windows fragt, ob dicepeer das Netzwerk nutzen darf, erlauben Sie es. Sonst sehen Freunde Ihren Tisch nicht."
LangString Farewell ${LANG_GERMAN} "dicepeer wird entfernt. Ihr Profil, Ihre Spiele und Ihre Münzen bleiben erhalten."
LangString StillOpen ${LANG_GERMAN} "dicepeer ist noch geöffnet. Schließen Sie es und versuchen Sie es dann noch einmal."
LangString TooOld ${LANG_GERMAN} "dicepeer braucht Windows 10 mit 64 Bit, Version 1903, oder neuer."
LangString Invite ${LANG_GERMAN} "dicepeer-Einladung"
LangString Record ${LANG_GERMAN} "dicepeer-Protokoll"

!insertmacro MUI_LANGUAGE Spanish
LangString Welcome ${LANG_SPANISH} "dicepeer se instala solo para usted y no necesita un administrador.$\n$\nSi ya ha jugado antes, su perfil, sus partidas y sus monedas quedan como están."
LangString Finished ${LANG_SPANISH} "dicepeer está en su menú Inicio.$\n$\nSi Windows pregunta si dicepeer puede usar la red, permítalo. Si no, sus amigos no verán su mesa."
LangString Farewell ${LANG_SPANISH} "Se quitará dicepeer. Su perfil, sus partidas y sus monedas se conservan."
LangString StillOpen ${LANG_SPANISH} "dicepeer sigue abierto. Ciérrelo y vuelva a intentarlo."
LangString TooOld ${LANG_SPANISH} "dicepeer necesita Windows 10 de 64 bits, versión 1903, o posterior."
LangString Invite ${LANG_SPANISH} "Invitación de dicepeer"
LangString Record ${LANG_SPANISH} "Acta de dicepeer"
