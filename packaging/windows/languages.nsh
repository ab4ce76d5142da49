; The installer's own words, in each of the app's languages. It speaks that of Windows, or else the
; first.

!insertmacro MUI_LANGUAGE English
LangString Welcome ${LANG_ENGLISH} "This installs dicepeer for you alone, and needs no administrator.$\n$\nIf you have played before, your profile, games and coins stay as they are."
LangString Finished ${LANG_ENGLISH} "dicepeer is in your Start menu.$\n$\nIf Windows asks whether dicepeer may use the network, allow it. Otherwise friends cannot see your table."
LangString Farewell ${LANG_ENGLISH} "This removes dicepeer. Your profile, games and coins are kept."
LangString StillOpen ${LANG_ENGLISH} "dicepeer is still open. Close it, and then try again."
LangString TooOld ${LANG_ENGLISH} "dicepeer needs the 64-bit Windows 10, version 1903, or later."
LangString Invite ${LANG_ENGLISH} "dicepeer invite"
LangString Record ${LANG_ENGLISH} "dicepeer game record"

!insertmacro MUI_LANGUAGE German
LangString Welcome ${LANG_GERMAN} "dicepeer wird nur für dich installiert und braucht keinen Administrator.$\n$\nFalls du schon gespielt hast, bleiben dein Profil, deine Spiele und deine Münzen, wie sie sind."
LangString Finished ${LANG_GERMAN} "dicepeer steht in deinem Startmenü.$\n$\nFalls Windows fragt, ob dicepeer das Netzwerk nutzen darf, erlaube es. Sonst sehen Freunde deinen Tisch nicht."
LangString Farewell ${LANG_GERMAN} "dicepeer wird entfernt. Dein Profil, deine Spiele und deine Münzen bleiben erhalten."
LangString StillOpen ${LANG_GERMAN} "dicepeer ist noch geöffnet. Schließe es und versuche es dann noch einmal."
LangString TooOld ${LANG_GERMAN} "dicepeer braucht Windows 10 mit 64 Bit, Version 1903, oder neuer."
LangString Invite ${LANG_GERMAN} "dicepeer-Einladung"
LangString Record ${LANG_GERMAN} "dicepeer-Protokoll"

!insertmacro MUI_LANGUAGE Spanish
LangString Welcome ${LANG_SPANISH} "dicepeer se instala solo para ti y no necesita un administrador.$\n$\nSi ya has jugado antes, tu perfil, tus partidas y tus monedas quedan como están."
LangString Finished ${LANG_SPANISH} "dicepeer está en tu menú Inicio.$\n$\nSi Windows pregunta si dicepeer puede usar la red, permítelo. Si no, tus amigos no verán tu mesa."
LangString Farewell ${LANG_SPANISH} "Se quitará dicepeer. Tu perfil, tus partidas y tus monedas se conservan."
LangString StillOpen ${LANG_SPANISH} "dicepeer sigue abierto. Ciérralo y vuelve a intentarlo."
LangString TooOld ${LANG_SPANISH} "dicepeer necesita Windows 10 de 64 bits, versión 1903, o posterior."
LangString Invite ${LANG_SPANISH} "Invitación de dicepeer"
LangString Record ${LANG_SPANISH} "Acta de dicepeer"
