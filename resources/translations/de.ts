<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About dicepeer</source>
        <translation>Über dicepeer</translation>
    </message>
    <message>
        <source>Dice games among friends, with no server and no account. It is free software under the MIT licence, and comes with no warranty.</source>
        <translation>Würfelspiele unter Freunden, ohne Server und ohne Konto. Freie Software unter der MIT-Lizenz, ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>Gebaut mit</translation>
    </message>
    <message>
        <source>Show the licences</source>
        <translation>Lizenzen anzeigen</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
</context>
<context>
    <name>ActionCard</name>
    <message>
        <source>Costs %1</source>
        <translation>Kostet %1</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Challenge</source>
        <translation>Anzweifeln</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Pick spares</source>
        <translation>Rest wählen</translation>
    </message>
</context>
<context>
    <name>AddFriend</name>
    <message>
        <source>Add friend</source>
        <translation>Als Freund hinzufügen</translation>
    </message>
    <message>
        <source>Ask %1 to be your friend</source>
        <translation>%1 eine Freundschaftsanfrage senden</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Angefragt</translation>
    </message>
    <message>
        <source>You have asked %1 to be your friend</source>
        <translation>Du hast %1 eine Freundschaftsanfrage gesendet</translation>
    </message>
</context>
<context>
    <name>AllTables</name>
    <message>
        <source>Your tables and groups</source>
        <translation>Deine Tische und Gruppen</translation>
    </message>
</context>
<context>
    <name>Answers</name>
    <message>
        <source>Every answer</source>
        <translation>Alle Antworten</translation>
    </message>
    <message>
        <source>Never opened</source>
        <translation>Nie geöffnet</translation>
    </message>
    <message>
        <source>Nothing was asked of this fleet.</source>
        <translation>Diese Flotte wurde nie befragt.</translation>
    </message>
    <message>
        <source>Really: %1</source>
        <translation>Wirklich: %1</translation>
    </message>
    <message>
        <source>Said: %1</source>
        <translation>Gesagt: %1</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5.</translation>
    </message>
    <message>
        <source>6th</source>
        <translation>6.</translation>
    </message>
    <message>
        <source>7th</source>
        <translation>7.</translation>
    </message>
    <message>
        <source>8th</source>
        <translation>8.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>Aside</name>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Nothing yet in this turn</source>
        <translation>Noch nichts in diesem Zug</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Beiseite</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>Beiseite: %1</translation>
    </message>
</context>
<context>
    <name>AskFriend</name>
    <message>
        <source>Add a friend</source>
        <translation>Freund hinzufügen</translation>
    </message>
    <message>
        <source>Add friend</source>
        <translation>Als Freund hinzufügen</translation>
    </message>
    <message>
        <source>Ask %1 to be your friend? You will see when each other is online, and what you play.</source>
        <translation>%1 eine Freundschaftsanfrage senden? Ihr seht dann, wann ihr online seid und was ihr spielt.</translation>
    </message>
</context>
<context>
    <name>Ball</name>
    <message>
        <source>The ball of %1</source>
        <translation>Der Ball von %1</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>A bot is playing for you.</source>
        <translation>Ein Bot spielt für dich.</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Zustimmen</translation>
    </message>
    <message>
        <source>An unexpected error has stopped the game. It is saved, and you can resume it.</source>
        <translation>Ein unerwarteter Fehler hat das Spiel angehalten. Es ist gespeichert, und du kannst es fortsetzen.</translation>
    </message>
    <message>
        <source>Asking the others whether to play on without %1.</source>
        <translation>Die anderen werden gefragt, ob es ohne %1 weitergeht.</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <translation>Sieg beanspruchen</translation>
    </message>
    <message>
        <source>Close unfinished</source>
        <translation>Vorzeitig schließen</translation>
    </message>
    <message>
        <source>I&apos;m back</source>
        <translation>Bin zurück</translation>
    </message>
    <message>
        <source>Keep for later</source>
        <translation>Später spielen</translation>
    </message>
    <message>
        <source>No answer from %1. You can go on waiting.</source>
        <translation>Keine Antwort von %1. Du kannst weiter warten.</translation>
    </message>
    <message>
        <source>No connection to %1. Trying again, and nothing is lost.</source>
        <translation>Keine Verbindung zu %1. Neuer Versuch, nichts geht verloren.</translation>
    </message>
    <message>
        <source>Play on without them</source>
        <translation>Ohne sie weiterspielen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The game is paused until it can be saved.</source>
        <translation>Das Spiel pausiert, bis es sich speichern lässt.</translation>
    </message>
    <message>
        <source>The others could not reach you, and played on without you. You can keep watching.</source>
        <translation>Die anderen haben dich nicht erreicht und ohne dich weitergespielt. Du kannst weiter zusehen.</translation>
    </message>
    <message>
        <source>You win by forfeit, which is unproven and brings no coins.</source>
        <translation>Du gewinnst kampflos. Das ist unbewiesen und bringt keine Münzen.</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>%1 of %2 left</source>
        <translation>Noch %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hits scored</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Bay</name>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>Noch %n Wurf</numerusform>
            <numerusform>Noch %n Würfe</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>Watching this one</source>
        <translation>Schauen diesmal zu</translation>
    </message>
    <message>
        <source>away</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>setzt aus</translation>
    </message>
    <message>
        <source>waits for a seat</source>
        <translation>wartet auf einen Platz</translation>
    </message>
</context>
<context>
    <name>BetBar</name>
    <message>
        <source>All in</source>
        <translation>All-in</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Finish up</source>
        <translation>Aufhören</translation>
    </message>
</context>
<context>
    <name>BetField</name>
    <message>
        <source>The amount to bet</source>
        <translation>Höhe des Einsatzes</translation>
    </message>
</context>
<context>
    <name>BidBar</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Anzweifeln</translation>
    </message>
    <message>
        <source>Pick a face, then how many</source>
        <translation>Erst die Augenzahl, dann wie viele</translation>
    </message>
</context>
<context>
    <name>BidList</name>
    <message>
        <source>A bid says that all the cups together hold at least so many of a face.</source>
        <translation>Ein Gebot sagt, dass unter allen Bechern zusammen mindestens so viele Würfel einer Augenzahl liegen.</translation>
    </message>
    <message>
        <source>Last challenge</source>
        <translation>Zuletzt angezweifelt</translation>
    </message>
    <message>
        <source>The bids</source>
        <translation>Die Gebote</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>%1 breaks even</source>
        <translation>%1 bringt den Einsatz zurück</translation>
    </message>
    <message>
        <source>%1 more to lead</source>
        <translation>Noch %1 bis zur Führung</translation>
    </message>
    <message>
        <source>%1 points washed away</source>
        <translation>%1 Punkte weggespült</translation>
    </message>
    <message>
        <source>%1 points went up in smoke</source>
        <translation>%1 Punkte in Rauch aufgegangen</translation>
    </message>
    <message>
        <source>%1 red</source>
        <translation>%1 rot</translation>
    </message>
    <message>
        <source>%1 to lead</source>
        <translation>%1 für die Führung</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n Würfel</numerusform>
            <numerusform>%n Würfel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rerolls owed.</source>
        <translation>
            <numerusform>Noch %n Pflichtwurf.</numerusform>
            <numerusform>Noch %n Pflichtwürfe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left.</source>
        <translation>
            <numerusform>Noch %n Wurf.</numerusform>
            <numerusform>Noch %n Würfe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps lost</source>
        <translation>
            <numerusform>%n Schritt verloren</numerusform>
            <numerusform>%n Schritte verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 so far</source>
        <translation>bisher +%1</translation>
    </message>
    <message>
        <source>A tie!</source>
        <translation>Remis!</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>All captured</source>
        <translation>Alle geschlagen</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>Niete!</translation>
    </message>
    <message>
        <source>Cargo %1</source>
        <translation>Fracht %1</translation>
    </message>
    <message>
        <source>Claimed!</source>
        <translation>Erobert!</translation>
    </message>
    <message>
        <source>Closed to everyone: %1</source>
        <translation>Für alle gesperrt: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Every roll is the same: one chance in six of losing it all.</source>
        <translation>Jeder Wurf ist gleich: In einem von sechs Fällen ist alles weg.</translation>
    </message>
    <message>
        <source>Farkle!</source>
        <translation>Farkle!</translation>
    </message>
    <message>
        <source>Finish up</source>
        <translation>Aufhören</translation>
    </message>
    <message>
        <source>Finished %1</source>
        <translation>Im Ziel als %1</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Gepasst</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Verfallen</translation>
    </message>
    <message>
        <source>Has %1</source>
        <translation>Hat %1</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Neutral dice: %1</source>
        <translation>Neutrale Würfel: %1</translation>
    </message>
    <message>
        <source>No cargo</source>
        <translation>Ohne Fracht</translation>
    </message>
    <message>
        <source>No chips are on the felt.</source>
        <translation>Auf dem Tuch liegen keine Chips.</translation>
    </message>
    <message>
        <source>No move</source>
        <translation>Kein Zug</translation>
    </message>
    <message>
        <source>No rerolls until the herd is gone. The stronger hand takes from it.</source>
        <translation>Kein Nachwurf, bis die Herde verteilt ist. Der bessere Wurf holt daraus.</translation>
    </message>
    <message>
        <source>No tiles make %1</source>
        <translation>Keine Klappen ergeben %1</translation>
    </message>
    <message>
        <source>Own dice: %1</source>
        <translation>Eigene Würfel: %1</translation>
    </message>
    <message>
        <source>Paid %1 on a bet of %2</source>
        <translation>%1 ausgezahlt, bei %2 Einsatz</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Pays %1</source>
        <translation>Zahlt %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Roll-off: the top total takes the pot.</source>
        <translation>Stechen: Die höchste Summe holt den Pot.</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Take down</source>
        <translation>Abräumen</translation>
    </message>
    <message>
        <source>That leads</source>
        <translation>Das führt</translation>
    </message>
    <message>
        <source>The last sheep strayed</source>
        <translation>Das letzte Schaf ist weg</translation>
    </message>
    <message numerus="yes">
        <source>The leader may reroll %n more times.</source>
        <translation>
            <numerusform>Wer vorlegt, darf noch %n-mal nachwürfeln.</numerusform>
            <numerusform>Wer vorlegt, darf noch %n-mal nachwürfeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three alike score 100 × the face.</source>
        <translation>Drei Gleiche zählen 100 × Augenzahl.</translation>
    </message>
    <message>
        <source>Three alike score 100 × the face. Each one more doubles it.</source>
        <translation>Drei Gleiche zählen 100 × Augenzahl. Jeder weitere verdoppelt.</translation>
    </message>
    <message>
        <source>Three rolls, and short of the set</source>
        <translation>Drei Würfe, und nicht komplett</translation>
    </message>
    <message>
        <source>To beat: %1.</source>
        <translation>Zu schlagen: %1.</translation>
    </message>
    <message>
        <source>Two dice each: the top total wins</source>
        <translation>Je zwei Würfel: Die höchste Summe siegt</translation>
    </message>
</context>
<context>
    <name>Bone</name>
    <message>
        <source>A die showing %1</source>
        <translation>Ein Würfel mit %1</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>%1 more to shut</source>
        <translation>Noch %1 umklappen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Alle raus</translation>
    </message>
    <message>
        <source>Backgammon!</source>
        <translation>Backgammon!</translation>
    </message>
    <message>
        <source>Gammon!</source>
        <translation>Gammon!</translation>
    </message>
    <message>
        <source>No move</source>
        <translation>Kein Zug</translation>
    </message>
    <message>
        <source>No tiles make it</source>
        <translation>Keine Klappe passt</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>Der Wurf</translation>
    </message>
    <message>
        <source>To play on</source>
        <translation>Weiter zu</translation>
    </message>
</context>
<context>
    <name>BoxRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: open</source>
        <translation>%1: frei</translation>
    </message>
</context>
<context>
    <name>Bracket</name>
    <message>
        <source>Back to the lobby</source>
        <translation>Zurück zur Lobby</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>K.-o.-System</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Stop the tournament</source>
        <translation>Turnier abbrechen</translation>
    </message>
    <message>
        <source>The tournament goes to %1.</source>
        <translation>Das Turnier geht an %1.</translation>
    </message>
    <message>
        <source>The tournament&apos;s games</source>
        <translation>Die Spiele des Turniers</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute Abend</translation>
    </message>
    <message>
        <source>Wait for the others, or watch one of their games.</source>
        <translation>Warte auf die anderen oder sieh bei einem Spiel zu.</translation>
    </message>
    <message>
        <source>Yes, stop it</source>
        <translation>Ja, abbrechen</translation>
    </message>
    <message>
        <source>Your next game is against %1.</source>
        <translation>Als Nächstes spielst du gegen %1.</translation>
    </message>
</context>
<context>
    <name>Budget</name>
    <message>
        <source>of %1 rolled</source>
        <translation>von %1 Augen</translation>
    </message>
    <message>
        <source>to spend</source>
        <translation>übrig</translation>
    </message>
</context>
<context>
    <name>CallStory</name>
    <message>
        <source>Lie</source>
        <translation>Lüge</translation>
    </message>
</context>
<context>
    <name>Captor</name>
    <message>
        <source>%1 of %2 captured</source>
        <translation>%1 von %2 geschlagen</translation>
    </message>
</context>
<context>
    <name>Car</name>
    <message>
        <source>%1&apos;s car, at position %2</source>
        <translation>Wagen von %1, auf Platz %2</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>%1&apos;s card</source>
        <translation>Zettel von %1</translation>
    </message>
    <message>
        <source>Bonus: %1 of %2</source>
        <translation>Bonus: %1 von %2</translation>
    </message>
    <message>
        <source>Bonus: +%1</source>
        <translation>Bonus: +%1</translation>
    </message>
    <message>
        <source>Further yachts: +%1</source>
        <translation>Weitere Yachten: +%1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Summe %1</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Dein Zettel</translation>
    </message>
</context>
<context>
    <name>Case</name>
    <message>
        <source>Column %1: %2, scoring %3.</source>
        <translation>Spalte %1: %2, zählt %3.</translation>
    </message>
    <message>
        <source>Column %1: empty.</source>
        <translation>Spalte %1: leer.</translation>
    </message>
    <message>
        <source>The board of %1, from the bottom up.</source>
        <translation>Das Brett von %1, von unten nach oben.</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Cheated</source>
        <translation>Betrogen</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Lückenhaft</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>The reveal</source>
        <translation>Aufgedeckt</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Geprüft</translation>
    </message>
</context>
<context>
    <name>ChatField</name>
    <message>
        <source>Chat is for the invited</source>
        <translation>Chat nur für Eingeladene</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Sag etwas</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
</context>
<context>
    <name>Claim</name>
    <message>
        <source>%1, to beat: %2</source>
        <translation>%1, zu überbieten: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Climber</name>
    <message>
        <source>%1 of 3 columns</source>
        <translation>%1 von 3 Spalten</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Columns %1</source>
        <translation>Spalten %1</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Back to the review</source>
        <translation>Zurück zur Analyse</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Spielend lernen</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Lektion verlassen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play on from here against the expert, with fresh dice. This is practice: nothing is recorded, and no coins move.</source>
        <translation>Spiel von hier aus gegen den Experten weiter, mit neuen Würfen. Das ist Übung: Nichts wird gespeichert, und es geht um keine Münzen.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>That is how it ends this time. Nothing was recorded.</source>
        <translation>So geht es diesmal aus. Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Noch mal versuchen</translation>
    </message>
</context>
<context>
    <name>CornerSign</name>
    <message numerus="yes">
        <source>The corner at spaces %1 to %2 needs %n stops</source>
        <translation>
            <numerusform>Die Kurve auf den Feldern %1 bis %2 verlangt %n Stopp</numerusform>
            <numerusform>Die Kurve auf den Feldern %1 bis %2 verlangt %n Stopps</numerusform>
        </translation>
    </message>
    <message>
        <source>stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>Stopps</translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message>
        <source>%1&apos;s cup, lifted</source>
        <translation>Der Becher von %1, gehoben</translation>
    </message>
    <message numerus="yes">
        <source>%1&apos;s cup, over %n dice</source>
        <translation>
            <numerusform>Der Becher von %1, über %n Würfel</numerusform>
            <numerusform>Der Becher von %1, über %n Würfeln</numerusform>
        </translation>
    </message>
    <message>
        <source>The cup, lifted</source>
        <translation>Der Becher, gelüftet</translation>
    </message>
    <message>
        <source>The cup, with its dice hidden</source>
        <translation>Der Becher mit verdeckten Würfeln</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>%1 gear</source>
        <translation>%1 Gang</translation>
    </message>
    <message>
        <source>All open in 1st.</source>
        <translation>Start im 1. Gang.</translation>
    </message>
    <message>
        <source>Lights out</source>
        <translation>Ampel aus</translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <translation>Wurf: %1</translation>
    </message>
    <message>
        <source>Rolled %1 in %2</source>
        <translation>%1 im %2 Gang</translation>
    </message>
    <message>
        <source>Rolling in %1</source>
        <translation>Wurf im %1 Gang</translation>
    </message>
</context>
<context>
    <name>Decisions</name>
    <message>
        <source>Bank</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Alle nehmen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back to your map</source>
        <translation>Zu deiner Karte</translation>
    </message>
    <message>
        <source>Seal the round</source>
        <translation>Runde versiegeln</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Versiegelt</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Rolling dice</source>
        <translation>Würfel rollen</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>The dice show %1</source>
        <translation>Die Würfel zeigen %1</translation>
    </message>
</context>
<context>
    <name>DiceChart</name>
    <message>
        <source>%1 thrown. Fair dice give %2 to %3 of each face.</source>
        <translation>%1 geworfen. Faire Würfel zeigen jede Seite %2- bis %3-mal.</translation>
    </message>
    <message>
        <source>None thrown yet.</source>
        <translation>Noch keine Würfe.</translation>
    </message>
    <message>
        <source>They average %1. Fair dice give %2 to %3.</source>
        <translation>Im Schnitt %1. Faire Würfel ergeben %2 bis %3.</translation>
    </message>
    <message>
        <source>Too few to judge.</source>
        <translation>Noch zu wenige.</translation>
    </message>
</context>
<context>
    <name>DicePage</name>
    <message>
        <source>Faces</source>
        <translation>Augenzahlen</translation>
    </message>
    <message>
        <source>Fair dice never come out even. The band shows how far they wander by chance: 99 times in 100, all six bars end inside it.</source>
        <translation>Faire Würfel fallen nie ganz gleichmäßig. Das Band zeigt, wie weit sie zufällig streuen: In 99 von 100 Fällen enden alle sechs Balken darin.</translation>
    </message>
    <message>
        <source>Totals and doubles</source>
        <translation>Summen und Pasche</translation>
    </message>
    <message>
        <source>Two dice make a 7 six times as often as a 2, and a double one time in six. 99 times in 100, every bar ends inside its band.</source>
        <translation>Zwei Würfel ergeben sechsmal so oft eine 7 wie eine 2, und jedes sechste Mal einen Pasch. In 99 von 100 Fällen endet jeder Balken in seinem Band.</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Was gezählt wird</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>A die showing %1</source>
        <translation>Ein Würfel mit %1</translation>
    </message>
    <message>
        <source>A die, not yet thrown</source>
        <translation>Ein Würfel, noch nicht geworfen</translation>
    </message>
    <message>
        <source>A rolling die</source>
        <translation>Ein rollender Würfel</translation>
    </message>
</context>
<context>
    <name>Digger</name>
    <message>
        <source>Passed</source>
        <translation>Gepasst</translation>
    </message>
</context>
<context>
    <name>Driver</name>
    <message>
        <source>P%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>Stops banked: %1 of %2</source>
        <translation>Stopps: %1 von %2</translation>
    </message>
</context>
<context>
    <name>Earned</name>
    <message>
        <source>%1 are set aside.</source>
        <translation>%1 sind reserviert.</translation>
    </message>
    <message>
        <source>%1 coins.</source>
        <translation>%1 Münzen.</translation>
    </message>
    <message>
        <source>%1 stay in the pot.</source>
        <translation>%1 bleiben im Pot.</translation>
    </message>
    <message>
        <source>+%1 XP</source>
        <translation>+%1 XP</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Level %1!</translation>
    </message>
    <message>
        <source>Level %1! %2</source>
        <translation>Level %1! %2</translation>
    </message>
    <message>
        <source>No XP</source>
        <translation>Keine XP</translation>
    </message>
    <message>
        <source>None were at stake.</source>
        <translation>Es ging um keine.</translation>
    </message>
    <message>
        <source>You lost %1.</source>
        <translation>Du verlierst %1.</translation>
    </message>
    <message>
        <source>You won %1.</source>
        <translation>Du gewinnst %1.</translation>
    </message>
    <message>
        <source>Your stake is back.</source>
        <translation>Dein Einsatz ist zurück.</translation>
    </message>
</context>
<context>
    <name>EmblemPicker</name>
    <message>
        <source>%1, from level %2</source>
        <translation>%1, ab Level %2</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>%1 ft</source>
        <translation>%1 ft</translation>
    </message>
    <message>
        <source>%1 · %2 mines</source>
        <translation>%1 · %2 Minen</translation>
    </message>
    <message numerus="yes">
        <source>%n busts</source>
        <translation>
            <numerusform>%n Niete</numerusform>
            <numerusform>%n Nieten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes</source>
        <translation>
            <numerusform>%n Schein</numerusform>
            <numerusform>%n Scheine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piles wiped</source>
        <translation>
            <numerusform>%n Stapel im Patt</numerusform>
            <numerusform>%n Stapel im Patt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pots</source>
        <translation>
            <numerusform>%n Pot</numerusform>
            <numerusform>%n Pots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps lost</source>
        <translation>
            <numerusform>%n Schritt verloren</numerusform>
            <numerusform>%n Schritte verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>A bar is a turn, as tall as its gear. Amber overshot a corner, and red spun.</source>
        <translation>Ein Balken ist ein Zug, so hoch wie sein Gang. Gelb: übers Kurvenende hinaus. Rot: Dreher.</translation>
    </message>
    <message>
        <source>A ring is under par, and a box is over.</source>
        <translation>Kreis: unter Par. Kasten: über Par.</translation>
    </message>
    <message>
        <source>As the flag fell</source>
        <translation>Beim Zieleinlauf</translation>
    </message>
    <message>
        <source>Best cargo %1</source>
        <translation>Beste Fracht %1</translation>
    </message>
    <message>
        <source>Best putt</source>
        <translation>Bester Putt</translation>
    </message>
    <message>
        <source>Blow by blow</source>
        <translation>Zug um Zug</translation>
    </message>
    <message>
        <source>Cells climbed, turn by turn. A flat stretch is a bust.</source>
        <translation>Erklommene Felder, Zug um Zug. Flach heißt Niete.</translation>
    </message>
    <message>
        <source>Check every answer</source>
        <translation>Alle Antworten prüfen</translation>
    </message>
    <message>
        <source>Cows held after each round.</source>
        <translation>Kühe nach jeder Runde.</translation>
    </message>
    <message>
        <source>Each answer, beside what really lay there.</source>
        <translation>Jede Antwort, und was wirklich dort lag.</translation>
    </message>
    <message numerus="yes">
        <source>Each call, beside the dice as they lay. %n calls were lies.</source>
        <translation>
            <numerusform>Jede Ansage, und wie die Würfel lagen. %n war gelogen.</numerusform>
            <numerusform>Jede Ansage, und wie die Würfel lagen. %n waren gelogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every hand, face up</source>
        <translation>Alle Hände, offen</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Hand %1</translation>
    </message>
    <message>
        <source>Money after each round.</source>
        <translation>Geld nach jeder Runde.</translation>
    </message>
    <message>
        <source>Never revealed</source>
        <translation>Nie aufgedeckt</translation>
    </message>
    <message>
        <source>Pegs captured after each play.</source>
        <translation>Geschlagene Stifte nach jedem Zug.</translation>
    </message>
    <message>
        <source>Pips to go after each play. A sudden rise is a hit.</source>
        <translation>Verbleibende Pips nach jedem Zug. Ein Sprung nach oben: geschlagen.</translation>
    </message>
    <message>
        <source>Point at a part of the score to trace it.</source>
        <translation>Zeige auf einen Teil der Wertung, um ihn zu sehen.</translation>
    </message>
    <message>
        <source>Points after each round, and each player&apos;s best pen.</source>
        <translation>Punkte nach jeder Runde und der jeweils beste Pferch.</translation>
    </message>
    <message>
        <source>Putts</source>
        <translation>Putts</translation>
    </message>
    <message>
        <source>Red pegs are hits. Dashes show where a ship was.</source>
        <translation>Rote Stifte sind Treffer. Striche zeigen, wo ein Schiff lag.</translation>
    </message>
    <message>
        <source>See %1&apos;s fleet</source>
        <translation>Flotte von %1</translation>
    </message>
    <message>
        <source>See your fleet</source>
        <translation>Deine Flotte</translation>
    </message>
    <message>
        <source>Squares travelled. A fall is a capture.</source>
        <translation>Gezogene Felder. Ein Knick: geschlagen.</translation>
    </message>
    <message>
        <source>The ascent</source>
        <translation>Der Aufstieg</translation>
    </message>
    <message>
        <source>The boards</source>
        <translation>Die Minenfelder</translation>
    </message>
    <message numerus="yes">
        <source>The dice that counted come first. %n bluffs were made with no die of the face.</source>
        <translation>
            <numerusform>Die Würfel, die zählten, stehen vorn. %n Bluff kam ganz ohne passenden Würfel aus.</numerusform>
            <numerusform>Die Würfel, die zählten, stehen vorn. %n Bluffs kamen ganz ohne passenden Würfel aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dice that were folded too, dimmed.</source>
        <translation>Auch gepasste Würfel, abgeblendet.</translation>
    </message>
    <message>
        <source>The game ended before the first call.</source>
        <translation>Das Spiel endete vor der ersten Ansage.</translation>
    </message>
    <message>
        <source>The game ended before the first challenge.</source>
        <translation>Das Spiel endete, bevor jemand anzweifelte.</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>Die Jagd</translation>
    </message>
    <message>
        <source>The logbook</source>
        <translation>Das Logbuch</translation>
    </message>
    <message>
        <source>The mines on the turf are one layout that fits the clues.</source>
        <translation>Die Minen im Rasen sind eine Verteilung, die zu den Hinweisen passt.</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Das Rennen</translation>
    </message>
    <message>
        <source>The takings</source>
        <translation>Die Ausbeute</translation>
    </message>
    <message>
        <source>The trial</source>
        <translation>Das Hüten</translation>
    </message>
    <message>
        <source>The two pastures</source>
        <translation>Die zwei Weiden</translation>
    </message>
    <message>
        <source>This fleet was never opened.</source>
        <translation>Diese Flotte wurde nie aufgedeckt.</translation>
    </message>
    <message>
        <source>Totals after each die. A fall is a knock-out.</source>
        <translation>Summen nach jedem Würfel. Ein Knick ist ein Rauswurf.</translation>
    </message>
    <message>
        <source>Under every cup</source>
        <translation>Unter jedem Becher</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>What %1 answered</source>
        <translation>Antworten von %1</translation>
    </message>
    <message>
        <source>What you answered</source>
        <translation>Deine Antworten</translation>
    </message>
    <message>
        <source>Where %1 was hiding</source>
        <translation>Das Versteck von %1</translation>
    </message>
    <message>
        <source>Where you were hiding</source>
        <translation>Dein Versteck</translation>
    </message>
    <message>
        <source>Won or lost in all, after each hand.</source>
        <translation>Gewinn oder Verlust nach jeder Hand.</translation>
    </message>
    <message>
        <source>Your map</source>
        <translation>Deine Karte</translation>
    </message>
    <message numerus="yes">
        <source>knocked out %n dice</source>
        <translation>
            <numerusform>%n Würfel rausgeworfen</numerusform>
            <numerusform>%n Würfel rausgeworfen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Evidence</name>
    <message>
        <source>Rolls · %1</source>
        <translation>Würfe · %1</translation>
    </message>
    <message>
        <source>Secrets · %1</source>
        <translation>Geheimes · %1</translation>
    </message>
    <message>
        <source>What to look at</source>
        <translation>Was du sehen willst</translation>
    </message>
</context>
<context>
    <name>ExhibitRow</name>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
</context>
<context>
    <name>FaceRow</name>
    <message>
        <source>Call</source>
        <translation>Ansage</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Tief</translation>
    </message>
    <message>
        <source>Too low</source>
        <translation>Zu tief</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>It is left as it is, in case it can be mended. You can play with a fresh profile, which is kept beside it.</source>
        <translation>Es bleibt unverändert, falls es sich reparieren lässt. Du kannst mit einem neuen Profil spielen, das daneben angelegt wird.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Backup laden</translation>
    </message>
    <message>
        <source>Use a fresh profile</source>
        <translation>Neues Profil nutzen</translation>
    </message>
    <message>
        <source>dicepeer cannot start</source>
        <translation>dicepeer kann nicht starten</translation>
    </message>
</context>
<context>
    <name>Fanfare</name>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>Bonus!</source>
        <translation>Bonus!</translation>
    </message>
</context>
<context>
    <name>Farmer</name>
    <message>
        <source>%1&apos;s dice</source>
        <translation>Würfel von %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cows</source>
        <translation>
            <numerusform>%n Kuh</numerusform>
            <numerusform>%n Kühe</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Zieht nach</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Legt vor</translation>
    </message>
</context>
<context>
    <name>Felt</name>
    <message>
        <source>The board</source>
        <translation>Das Brett</translation>
    </message>
</context>
<context>
    <name>Finale</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>Going through the games…</source>
        <translation>Die Spiele werden durchgesehen…</translation>
    </message>
    <message>
        <source>None stood out tonight.</source>
        <translation>Heute stach nichts heraus.</translation>
    </message>
    <message>
        <source>One more game</source>
        <translation>Noch ein Spiel</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>Tischchat</translation>
    </message>
    <message>
        <source>The best play</source>
        <translation>Der beste Zug</translation>
    </message>
    <message>
        <source>The evening is over</source>
        <translation>Der Abend ist vorbei</translation>
    </message>
    <message>
        <source>The luckiest roll</source>
        <translation>Der glücklichste Wurf</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute Abend</translation>
    </message>
</context>
<context>
    <name>FirstRun</name>
    <message>
        <source>Dice games with friends. There is no server and no account, and every game ends with proof that it was fair.</source>
        <translation>Würfelspiele mit Freunden. Ohne Server, ohne Konto, und jedes Spiel endet mit dem Beweis, dass es fair war.</translation>
    </message>
    <message>
        <source>People on your network will see these. You can change them, or hide yourself, in the settings.</source>
        <translation>Das sehen andere in deinem Netzwerk. In den Einstellungen kannst du es ändern oder dich verbergen.</translation>
    </message>
    <message>
        <source>Pull up a chair</source>
        <translation>Setz dich dazu</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Your emblem</source>
        <translation>Dein Wappen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
</context>
<context>
    <name>FixtureCard</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Give %1 a walkover</source>
        <translation>%1 kampflos gewinnen lassen</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Walkover, unproven</source>
        <translation>Kampflos, unbewiesen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
</context>
<context>
    <name>FlatDice</name>
    <message>
        <source>Dice: %1</source>
        <translation>Würfel: %1</translation>
    </message>
</context>
<context>
    <name>Friend</name>
    <message numerus="yes">
        <source>%n games together</source>
        <translation>
            <numerusform>%n gemeinsames Spiel</numerusform>
            <numerusform>%n gemeinsame Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blockieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Anzweifeln</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>No games together yet</source>
        <translation>Noch keine gemeinsamen Spiele</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Take the request back</source>
        <translation>Anfrage zurückziehen</translation>
    </message>
    <message>
        <source>They will not be able to see you, ask you, or join a table of yours.</source>
        <translation>Die Person kann dich dann nicht sehen, nicht anfragen und an keinen deiner Tische kommen.</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Yes, block</source>
        <translation>Ja, blockieren</translation>
    </message>
    <message>
        <source>Yes, remove</source>
        <translation>Ja, entfernen</translation>
    </message>
    <message>
        <source>You finished ahead in %1, and they did in %2.</source>
        <translation>Du lagst %1-mal vorn und %2-mal hinten.</translation>
    </message>
    <message>
        <source>You will no longer see each other online. Your games together are kept.</source>
        <translation>Ihr seht euch dann nicht mehr online. Eure gemeinsamen Spiele bleiben erhalten.</translation>
    </message>
    <message>
        <source>Your name for them</source>
        <translation>Dein Name für die Person</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Key %1</translation>
    </message>
</context>
<context>
    <name>FriendCode</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Copy my friend code</source>
        <translation>Meinen Freundescode kopieren</translation>
    </message>
    <message>
        <source>Paste a friend&apos;s code</source>
        <translation>Freundescode einfügen</translation>
    </message>
    <message>
        <source>Send your code through any chat app. Your friend pastes it into dicepeer, you accept, and you never need a code again.</source>
        <translation>Schick deinen Code über eine beliebige Chat-App. Dein Freund fügt ihn in dicepeer ein, du nimmst an, und ihr braucht nie wieder einen Code.</translation>
    </message>
    <message>
        <source>Stop it now</source>
        <translation>Jetzt sperren</translation>
    </message>
    <message>
        <source>Your code works until %1.</source>
        <translation>Dein Code gilt bis %1.</translation>
    </message>
</context>
<context>
    <name>FriendList</name>
    <message numerus="yes">
        <source>%n more friends</source>
        <translation>
            <numerusform>%n weiterer Freund</numerusform>
            <numerusform>%n weitere Freunde</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FriendRow</name>
    <message>
        <source>A stranger with a friend&apos;s name</source>
        <translation>Fremd, mit dem Namen eines Freundes</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>Anklopfen</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Anzweifeln</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Last seen at %1</source>
        <translation>Zuletzt um %1</translation>
    </message>
    <message>
        <source>Last seen on %1</source>
        <translation>Zuletzt am %1</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Add a friend</source>
        <translation>Freund hinzufügen</translation>
    </message>
    <message>
        <source>Appear offline</source>
        <translation>Offline erscheinen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Friends see when you are online, and what you play. While you appear offline, or have no friend, the app contacts no relay by itself.</source>
        <translation>Freunde sehen, wann du online bist und was du spielst. Solange du offline erscheinst oder keine Freunde hast, nimmt die App von sich aus keinen Kontakt zu einem Relay auf.</translation>
    </message>
    <message>
        <source>Nobody yet. Swap a code once, or press Add friend beside somebody at a table, in History or under Nearby now. You then see when they are online, and invite them with one click.</source>
        <translation>Noch niemand. Tauscht einmal einen Code, oder drücke am Tisch, im Verlauf oder bei den Leuten in der Nähe auf „Als Freund hinzufügen“. Dann siehst du, wer online ist, und lädst mit einem Klick ein.</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Played with</source>
        <translation>Schon zusammen gespielt</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Warten auf deine Antwort</translation>
    </message>
    <message>
        <source>What friends see</source>
        <translation>Was Freunde sehen</translation>
    </message>
    <message>
        <source>You have asked</source>
        <translation>Von dir angefragt</translation>
    </message>
    <message>
        <source>Your friends</source>
        <translation>Deine Freunde</translation>
    </message>
</context>
<context>
    <name>FriendsPanel</name>
    <message>
        <source>%1 online</source>
        <translation>%1 online</translation>
    </message>
    <message numerus="yes">
        <source>%n friend requests</source>
        <translation>
            <numerusform>%n Freundschaftsanfrage</numerusform>
            <numerusform>%n Freundschaftsanfragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a friend</source>
        <translation>Freund hinzufügen</translation>
    </message>
    <message>
        <source>Add a friend once, and invite them with one click from then on.</source>
        <translation>Füge einen Freund einmal hinzu und lade ihn dann mit einem Klick ein.</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Freunde</translation>
    </message>
    <message>
        <source>Waiting for %1 to accept.</source>
        <translation>%1 hat noch nicht angenommen.</translation>
    </message>
</context>
<context>
    <name>Fuse</name>
    <message>
        <source>Wear: %1 of %2</source>
        <translation>Reifen: %1 von %2</translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>%1 against the dealer</source>
        <translation>%1 gegen die Bank</translation>
    </message>
    <message>
        <source>Or a match</source>
        <translation>Oder Match</translation>
    </message>
    <message>
        <source>Or the dealer</source>
        <translation>Oder die Bank</translation>
    </message>
</context>
<context>
    <name>GameChooser</name>
    <message>
        <source>%1 at a table</source>
        <translation>%1 pro Tisch</translation>
    </message>
    <message>
        <source>A game with no hurry</source>
        <translation>Ein Spiel ohne Eile</translation>
    </message>
    <message>
        <source>Changes hands %1 times</source>
        <translation>%1 Zugwechsel</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Wähle ein Spiel</translation>
    </message>
    <message>
        <source>Suggest a game</source>
        <translation>Spiel vorschlagen</translation>
    </message>
    <message>
        <source>What will you play together?</source>
        <translation>Was spielt ihr zusammen?</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>%1 seats · %2 min</source>
        <translation>%1 Plätze · %2 Min.</translation>
    </message>
    <message>
        <source>%1 seats · match or dealer</source>
        <translation>%1 Plätze · Match oder Bank</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1 einrichten</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>%1 of 1296 rolls would bust</source>
        <translation>%1 von 1296 Würfen wären Nieten</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>After this, %1 of 1296 rolls would bust</source>
        <translation>Danach wären %1 von 1296 Würfen Nieten</translation>
    </message>
</context>
<context>
    <name>GearCard</name>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>−%1 wear</source>
        <translation>−%1 Reifen</translation>
    </message>
</context>
<context>
    <name>GearDie</name>
    <message>
        <source>A die showing %1</source>
        <translation>Ein Würfel mit %1</translation>
    </message>
    <message>
        <source>The die of %1 gear</source>
        <translation>Der Würfel für den %1 Gang</translation>
    </message>
</context>
<context>
    <name>Golfer</name>
    <message>
        <source>Strokes: %1</source>
        <translation>Schläge: %1</translation>
    </message>
</context>
<context>
    <name>GotInvite</name>
    <message>
        <source>Got an invite?</source>
        <translation>Eingeladen?</translation>
    </message>
    <message>
        <source>Join their table</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Paste a code or link</source>
        <translation>Code oder Link einfügen</translation>
    </message>
    <message>
        <source>Watch their table</source>
        <translation>Zuschauen</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>%1 invites you</source>
        <translation>%1 lädt dich ein</translation>
    </message>
    <message>
        <source>%1 online</source>
        <translation>%1 online</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückkehren</translation>
    </message>
    <message>
        <source>Invite all</source>
        <translation>Alle einladen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message numerus="yes">
        <source>%n dice in hand</source>
        <translation>
            <numerusform>%n Würfel im Vorrat</numerusform>
            <numerusform>%n Würfel im Vorrat</numerusform>
        </translation>
    </message>
    <message>
        <source>Special pieces</source>
        <translation>Sonderteile</translation>
    </message>
</context>
<context>
    <name>Harbour</name>
    <message>
        <source>Cargo to beat</source>
        <translation>Zu schlagen</translation>
    </message>
    <message>
        <source>No two ships may touch, even at a corner.</source>
        <translation>Schiffe dürfen sich nicht berühren, auch nicht über Eck.</translation>
    </message>
    <message>
        <source>Sealed. It is opened and checked at the end.</source>
        <translation>Versiegelt. Am Ende wird geöffnet und geprüft.</translation>
    </message>
    <message>
        <source>The pot</source>
        <translation>Der Pot</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Deine Flotte</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go home, and keep your place</source>
        <translation>Zur Startseite, dein Platz bleibt</translation>
    </message>
    <message numerus="yes">
        <source>Your turn at %n other tables. Go to the next</source>
        <translation>
            <numerusform>Du bist an %n anderen Tisch dran. Dorthin wechseln</numerusform>
            <numerusform>Du bist an %n anderen Tischen dran. Zum nächsten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Helm</name>
    <message>
        <source>End turn</source>
        <translation>Zugende</translation>
    </message>
</context>
<context>
    <name>Hero</name>
    <message>
        <source>%1 with %2.</source>
        <translation>%1 mit %2.</translation>
    </message>
    <message>
        <source>%1, on your own.</source>
        <translation>%1, allein.</translation>
    </message>
    <message numerus="yes">
        <source>%n more games to resume</source>
        <translation>
            <numerusform>%n weiteres offenes Spiel</numerusform>
            <numerusform>%n weitere offene Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody can load the dice here, not even the host.</source>
        <translation>Hier zinkt niemand die Würfel, nicht mal der Gastgeber.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Mit Freunden spielen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The table is set</source>
        <translation>Der Tisch ist bereit</translation>
    </message>
    <message>
        <source>Your table is waiting</source>
        <translation>Dein Tisch wartet</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Best moves</source>
        <translation>Beste Züge</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play this</source>
        <translation>So spielen</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>Der beste</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Überlege…</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>A game or a name</source>
        <translation>Ein Spiel oder ein Name</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Check a record</source>
        <translation>Protokoll prüfen</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, with its proof. To check a friend&apos;s record, drop it on this window.</source>
        <translation>Jedes deiner Spiele bleibt hier, samt Beweis. Um ein fremdes Protokoll zu prüfen, ziehe es auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Neuere</translation>
    </message>
    <message>
        <source>No match fits that</source>
        <translation>Dazu passt keine Partie</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Ältere</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Which matches</source>
        <translation>Welche Partien</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Mit Freunden</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>Deine Partien</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>%1 won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Called off</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Cheat caught</source>
        <translation>Betrug erkannt</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Unbewiesen</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Won by forfeit</source>
        <translation>Kampfloser Sieg</translation>
    </message>
    <message>
        <source>on your own</source>
        <translation>allein</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
</context>
<context>
    <name>HoleSign</name>
    <message>
        <source>Hole %1</source>
        <translation>Loch %1</translation>
    </message>
    <message>
        <source>Par %1 · %2 yd</source>
        <translation>Par %1 · %2 yd</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>All %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Bluffing</source>
        <translation>Bluffen</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>Spiel suchen</translation>
    </message>
    <message>
        <source>For two</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Art des Spiels</translation>
    </message>
    <message>
        <source>No game here matches that.</source>
        <translation>Dazu passt hier kein Spiel.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
</context>
<context>
    <name>HouseTable</name>
    <message>
        <source>Even</source>
        <translation>±0</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Pays %1 on a bet of %2</source>
        <translation>Zahlt %1 bei %2 Einsatz</translation>
    </message>
    <message>
        <source>The bet of %1 is lost</source>
        <translation>Der Einsatz von %1 ist weg</translation>
    </message>
</context>
<context>
    <name>InviteCard</name>
    <message>
        <source>%1 declined</source>
        <translation>Abgesagt: %1</translation>
    </message>
    <message>
        <source>A code brings in a friend from anywhere, through a relay.</source>
        <translation>Ein Code holt Freunde von überall dazu, über ein Relay.</translation>
    </message>
    <message>
        <source>All friends</source>
        <translation>Alle Freunde</translation>
    </message>
    <message>
        <source>Anyone who has this code can join.</source>
        <translation>Wer diesen Code hat, kann beitreten.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Going online…</source>
        <translation>Gehe online…</translation>
    </message>
    <message>
        <source>Invite by code</source>
        <translation>Per Code einladen</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Listed nearby</source>
        <translation>Im LAN sichtbar</translation>
    </message>
    <message>
        <source>No relay answers, so for now this works only on your network.</source>
        <translation>Kein Relay antwortet, daher geht das vorerst nur in deinem Netzwerk.</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privat</translation>
    </message>
    <message>
        <source>Replace the code</source>
        <translation>Code ersetzen</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Wer darf dazu</translation>
    </message>
    <message>
        <source>With relays off, this works only on your network.</source>
        <translation>Ohne Relays geht das nur in deinem Netzwerk.</translation>
    </message>
</context>
<context>
    <name>InviteFriends</name>
    <message>
        <source>Invite friends</source>
        <translation>Freunde einladen</translation>
    </message>
</context>
<context>
    <name>Invitee</name>
    <message>
        <source>Declined</source>
        <translation>Hat abgesagt</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>Eingeladen</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Take the invitation back</source>
        <translation>Einladung zurückziehen</translation>
    </message>
</context>
<context>
    <name>KeepGroup</name>
    <message>
        <source>%1 is on your home screen, with its season. One click there invites everyone who has kept it.</source>
        <translation>%1 steht mit der Saison auf deiner Startseite. Ein Klick dort lädt alle ein, die die Gruppe behalten haben.</translation>
    </message>
    <message>
        <source>A name for the group</source>
        <translation>Ein Name für die Gruppe</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep this group to have a season, and to invite everyone with one click next time. That asks its members to be your friends.</source>
        <translation>Behalte die Gruppe, um eine Saison zu spielen und nächstes Mal alle mit einem Klick einzuladen. Alle erhalten dann eine Freundschaftsanfrage.</translation>
    </message>
</context>
<context>
    <name>KeepInTray</name>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Stay in the tray</source>
        <translation>Im Infobereich bleiben</translation>
    </message>
    <message>
        <source>Stay in the tray?</source>
        <translation>Im Infobereich bleiben?</translation>
    </message>
    <message>
        <source>With its window closed, dicepeer can wait in the tray. Your friends then see that you are online, and their invitations reach you. You can change this in the settings.</source>
        <translation>Bei geschlossenem Fenster kann dicepeer im Infobereich warten. Deine Freunde sehen dich dann online, und ihre Einladungen erreichen dich. Das lässt sich in den Einstellungen ändern.</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>+%1 red</source>
        <translation>+%1 rot</translation>
    </message>
    <message>
        <source>NO NOTE</source>
        <translation>NICHTS</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Holt %1</translation>
    </message>
    <message>
        <source>WIPES</source>
        <translation>PATT</translation>
    </message>
</context>
<context>
    <name>KeySheet</name>
    <message>
        <source>A hint, where they are allowed</source>
        <translation>Ein Tipp, sofern erlaubt</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>At every table</source>
        <translation>An jedem Tisch</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go from piece to piece</source>
        <translation>Von Figur zu Figur</translation>
    </message>
    <message>
        <source>Go to the buttons and the chat</source>
        <translation>Zu den Knöpfen und zum Chat</translation>
    </message>
    <message>
        <source>Go to your next table</source>
        <translation>Zu deinem nächsten Tisch</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Read out the scores</source>
        <translation>Spielstand vorlesen</translation>
    </message>
    <message>
        <source>Repeat the last event aloud</source>
        <translation>Letztes Ereignis vorlesen</translation>
    </message>
    <message>
        <source>Right now</source>
        <translation>Jetzt gerade</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Sag etwas</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Tap, or hurry an animation</source>
        <translation>Tippen oder Animation abkürzen</translation>
    </message>
    <message>
        <source>The menu</source>
        <translation>Das Menü</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>These keys</source>
        <translation>Diese Tasten</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Zug eingeben</translation>
    </message>
    <message>
        <source>Undo the last tap</source>
        <translation>Letztes Tippen zurück</translation>
    </message>
    <message>
        <source>When it is your turn, its own keys are listed here.</source>
        <translation>Wenn du dran bist, stehen hier die Tasten für deinen Zug.</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>A call means “at least”</source>
        <translation>Ansagen heißt „mindestens“</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Die Leiter</translation>
    </message>
</context>
<context>
    <name>Lanterns</name>
    <message>
        <source>Row %1 · Column %2</source>
        <translation>Reihe %1 · Spalte %2</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Reihe und Spalte</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>A station joins road to rail.</source>
        <translation>Ein Bahnhof verbindet Straße und Gleis.</translation>
    </message>
    <message>
        <source>An overpass crosses, and does not join.</source>
        <translation>Eine Brücke kreuzt, ohne zu verbinden.</translation>
    </message>
    <message>
        <source>Full row</source>
        <translation>Volle Reihe</translation>
    </message>
    <message>
        <source>Longest road and rail: 1 for each square.</source>
        <translation>Längste Straße, längstes Gleis: 1 je Feld.</translation>
    </message>
    <message>
        <source>Pair in a row</source>
        <translation>Paar in Reihe</translation>
    </message>
    <message>
        <source>Three: value × 9</source>
        <translation>Drei: Wert × 9</translation>
    </message>
    <message>
        <source>Two in a column: value × 4</source>
        <translation>Zwei in Spalte: Wert × 4</translation>
    </message>
    <message>
        <source>Two joined exits score 4, and each further one 4 more.</source>
        <translation>Zwei verbundene Ausgänge zählen 4, jeder weitere 4 mehr.</translation>
    </message>
</context>
<context>
    <name>LevelBar</name>
    <message>
        <source>%1 more to level %2</source>
        <translation>Noch %1 bis Level %2</translation>
    </message>
</context>
<context>
    <name>LevelUp</name>
    <message>
        <source>Level %1!</source>
        <translation>Level %1!</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>%1 · bar 12</source>
        <translation>%1 · ohne 12</translation>
    </message>
    <message>
        <source>COME</source>
        <translation>COME</translation>
    </message>
    <message>
        <source>Come</source>
        <translation>Come</translation>
    </message>
    <message>
        <source>Don&apos;t
Come</source>
        <translation>Don&apos;t
Come</translation>
    </message>
    <message>
        <source>Don&apos;t Come</source>
        <translation>Don&apos;t Come</translation>
    </message>
    <message>
        <source>Don&apos;t Pass</source>
        <translation>Don&apos;t Pass</translation>
    </message>
    <message>
        <source>FIELD  2 · 3 · 4 · 9 · 10 · 11 · 12</source>
        <translation>FIELD  2 · 3 · 4 · 9 · 10 · 11 · 12</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Odds</translation>
    </message>
    <message>
        <source>PASS LINE</source>
        <translation>PASS LINE</translation>
    </message>
    <message>
        <source>Pays 1:1, but 2:1 on a 2 and 3:1 on a 12</source>
        <translation>Zahlt 1:1, aber 2:1 bei der 2 und 3:1 bei der 12</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>true</source>
        <translation>fair</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>%1&apos;s table</source>
        <translation>Tisch von %1</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Bot dazu</translation>
    </message>
    <message>
        <source>Bring friends</source>
        <translation>Freunde holen</translation>
    </message>
    <message>
        <source>Do not start yet</source>
        <translation>Noch nicht starten</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Hallo!</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Beitritt</translation>
    </message>
    <message>
        <source>Knocking on the door…</source>
        <translation>Wir klopfen an…</translation>
    </message>
    <message>
        <source>Leave this table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Anstupsen</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Play in pairs</source>
        <translation>Paarweise spielen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Seat for a friend</source>
        <translation>Platz für Freunde</translation>
    </message>
    <message>
        <source>Share this computer</source>
        <translation>Computer teilen</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Aussetzen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start when all are ready</source>
        <translation>Starten, wenn alle bereit sind</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>Tischchat</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>The dice will draw the order of play.</source>
        <translation>Die Würfel losen die Reihenfolge aus.</translation>
    </message>
    <message>
        <source>The game starts when everyone is ready.</source>
        <translation>Das Spiel beginnt, wenn alle bereit sind.</translation>
    </message>
    <message>
        <source>The game starts when you are both here.</source>
        <translation>Das Spiel beginnt, wenn ihr beide da seid.</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n more.</source>
        <translation>
            <numerusform>Es ist noch %n Platz frei.</numerusform>
            <numerusform>Es sind noch %n Plätze frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute Abend</translation>
    </message>
    <message>
        <source>Waiting for %1 to start.</source>
        <translation>Warten, bis %1 startet.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Wer spielt mit</translation>
    </message>
    <message>
        <source>You can start without the empty seats.</source>
        <translation>Du kannst ohne die leeren Plätze starten.</translation>
    </message>
    <message>
        <source>You need not wait here. It starts by itself, once you are all online together.</source>
        <translation>Du musst hier nicht warten. Es beginnt von selbst, sobald ihr alle zugleich online seid.</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Dein Tisch</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>%1 declined</source>
        <translation>Abgesagt: %1</translation>
    </message>
    <message>
        <source>A stranger with a friend&apos;s name</source>
        <translation>Fremd, mit dem Namen eines Freundes</translation>
    </message>
    <message>
        <source>At %1&apos;s computer</source>
        <translation>Am Computer von %1</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>An diesem Computer</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Cannot cover the stake</source>
        <translation>Hat zu wenige Münzen</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Freund</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>Invited. This seat is held for them</source>
        <translation>Eingeladen. Der Platz ist reserviert</translation>
    </message>
    <message>
        <source>Level: %1. Press for the next</source>
        <translation>Stufe: %1. Drücken für die nächste</translation>
    </message>
    <message>
        <source>New to you</source>
        <translation>Neu für dich</translation>
    </message>
    <message>
        <source>Not back yet</source>
        <translation>Noch weg</translation>
    </message>
    <message>
        <source>Not here yet</source>
        <translation>Noch nicht da</translation>
    </message>
    <message>
        <source>Offline. They are invited as soon as they are online</source>
        <translation>Offline. Die Einladung kommt an, sobald es geht</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Played with</source>
        <translation>Schon zusammen gespielt</translation>
    </message>
    <message>
        <source>Reading how to play</source>
        <translation>Liest die Anleitung</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>Verbindet neu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take this seat away</source>
        <translation>Diesen Platz entfernen</translation>
    </message>
    <message>
        <source>Use a bot</source>
        <translation>Bot nehmen</translation>
    </message>
    <message>
        <source>Waiting for a friend</source>
        <translation>Wartet auf Freunde</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Key %1</translation>
    </message>
</context>
<context>
    <name>LocalPlayer</name>
    <message>
        <source>Add a seat</source>
        <translation>Neuer Platz</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>They get a seat of their own. The screen turns to whoever is due, and covers any secrets in between.</source>
        <translation>Jeder bekommt einen eigenen Platz. Der Bildschirm wechselt zu dem, der dran ist, und verdeckt dazwischen alles Geheime.</translation>
    </message>
    <message>
        <source>Who else is here?</source>
        <translation>Wer ist noch da?</translation>
    </message>
</context>
<context>
    <name>MacMenus</name>
    <message>
        <source>About dicepeer</source>
        <translation>Über dicepeer</translation>
    </message>
    <message>
        <source>Can&apos;t see your friend?</source>
        <translation>Fehlt hier jemand?</translation>
    </message>
    <message>
        <source>Check a Record…</source>
        <translation>Protokoll prüfen …</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fenster schließen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Enter Full Screen</source>
        <translation>Vollbildmodus</translation>
    </message>
    <message>
        <source>Exit Full Screen</source>
        <translation>Vollbildmodus aus</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Im Dock ablegen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>Read Out the Scores</source>
        <translation>Spielstand vorlesen</translation>
    </message>
    <message>
        <source>Repeat the Last Event</source>
        <translation>Letztes Ereignis wiederholen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen …</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Type a Move…</source>
        <translation>Zug eingeben …</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
</context>
<context>
    <name>Meadow</name>
    <message>
        <source>In the field: %1. The Dog: %2.</source>
        <translation>Auf der Weide: %1. Der Hund: %2.</translation>
    </message>
    <message>
        <source>In the pen: %1.</source>
        <translation>Im Pferch: %1.</translation>
    </message>
    <message>
        <source>One layout that fits the clues</source>
        <translation>Eine passende Verteilung</translation>
    </message>
    <message>
        <source>Sheep to roll: %1.</source>
        <translation>Schafe zum Würfeln: %1.</translation>
    </message>
    <message>
        <source>Strayed: %1.</source>
        <translation>Entlaufen: %1.</translation>
    </message>
    <message>
        <source>The pen is empty</source>
        <translation>Der Pferch ist leer</translation>
    </message>
    <message>
        <source>a black sheep as %1</source>
        <translation>ein schwarzes Schaf als %1</translation>
    </message>
</context>
<context>
    <name>Miniature</name>
    <message>
        <source>Look at the map of %1</source>
        <translation>Karte von %1 ansehen</translation>
    </message>
</context>
<context>
    <name>MistakeTrends</name>
    <message>
        <source>Each game that is reviewed adds a bar here. The lower, the better you played.</source>
        <translation>Jedes analysierte Spiel ergibt hier einen Balken. Je niedriger, desto besser warst du.</translation>
    </message>
    <message numerus="yes">
        <source>Review %n games</source>
        <translation>
            <numerusform>%n Spiel auswerten</numerusform>
            <numerusform>%n Spiele auswerten</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop, with %1 to go</source>
        <translation>Stopp (noch %1)</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Deine Fehler</translation>
    </message>
</context>
<context>
    <name>Mountain</name>
    <message>
        <source>Spare runners</source>
        <translation>Freie Läufer</translation>
    </message>
    <message>
        <source>Spare runners: %1</source>
        <translation>Freie Läufer: %1</translation>
    </message>
</context>
<context>
    <name>NavBar</name>
    <message>
        <source>%1 · Top up</source>
        <translation>%1 · Auffüllen</translation>
    </message>
    <message>
        <source>%1, level %2, with %3 coins</source>
        <translation>%1, Level %2, mit %3 Münzen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Freunde</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
</context>
<context>
    <name>Nearby</name>
    <message>
        <source>%1 on your LAN</source>
        <translation>%1 in deinem LAN</translation>
    </message>
    <message numerus="yes">
        <source>%n more people</source>
        <translation>
            <numerusform>%n weitere Person</numerusform>
            <numerusform>%n weitere Personen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more tables</source>
        <translation>
            <numerusform>%n weiterer Tisch</numerusform>
            <numerusform>%n weitere Tische</numerusform>
        </translation>
    </message>
    <message>
        <source>Can&apos;t see your friend?</source>
        <translation>Fehlt hier jemand?</translation>
    </message>
    <message>
        <source>Nearby now</source>
        <translation>In der Nähe</translation>
    </message>
</context>
<context>
    <name>Neighbour</name>
    <message>
        <source>A stranger with a friend&apos;s name</source>
        <translation>Fremd, mit dem Namen eines Freundes</translation>
    </message>
    <message>
        <source>Free to play</source>
        <translation>Hat Zeit</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Freund</translation>
    </message>
    <message>
        <source>Hosting %1</source>
        <translation>Bietet %1 an</translation>
    </message>
    <message>
        <source>Join, and play in the next game</source>
        <translation>Beitreten und beim nächsten Spiel mitspielen</translation>
    </message>
    <message>
        <source>Played with</source>
        <translation>Schon zusammen gespielt</translation>
    </message>
    <message>
        <source>Playing %1</source>
        <translation>Spielt %1</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
</context>
<context>
    <name>NetworkCheck</name>
    <message>
        <source>Can&apos;t see your friend?</source>
        <translation>Fehlt hier jemand?</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Neu prüfen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfe…</translation>
    </message>
    <message>
        <source>If all is well here, have your friend run this check too. Or host a table and send them an invite code, which works between any two networks.</source>
        <translation>Ist hier alles in Ordnung, sollte dein Gegenüber diese Prüfung auch ausführen. Oder eröffne einen Tisch und schicke einen Einladungscode, der zwischen beliebigen Netzen funktioniert.</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>%1 on a par %2</source>
        <translation>%1 auf einem Par %2</translation>
    </message>
    <message>
        <source>Hole %1 · Par %2 · %3 yd</source>
        <translation>Loch %1 · Par %2 · %3 yd</translation>
    </message>
</context>
<context>
    <name>NobodyNearby</name>
    <message>
        <source>A guest network or a VPN can hide you from each other.</source>
        <translation>Ein Gastnetz oder VPN kann euch voreinander verbergen.</translation>
    </message>
    <message>
        <source>Ask a friend to open dicepeer on the same Wi-Fi or wired network.</source>
        <translation>Bitte jemanden, dicepeer im selben WLAN oder Kabelnetz zu öffnen.</translation>
    </message>
    <message>
        <source>Connect to Wi-Fi or a wired network to play with friends.</source>
        <translation>Geh ins WLAN oder Kabelnetz, um mit Freunden zu spielen.</translation>
    </message>
    <message>
        <source>Games against bots need no network.</source>
        <translation>Gegen Bots brauchst du kein Netz.</translation>
    </message>
    <message>
        <source>If a firewall asks, allow dicepeer on private networks.</source>
        <translation>Fragt eine Firewall, erlaube dicepeer in privaten Netzen.</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Kein Netz</translation>
    </message>
    <message>
        <source>Nobody here yet</source>
        <translation>Noch niemand da</translation>
    </message>
</context>
<context>
    <name>OfferCard</name>
    <message numerus="yes">
        <source>%n more are waiting.</source>
        <translation>
            <numerusform>%n weitere wartet.</numerusform>
            <numerusform>%n weitere warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>Hereinlassen</translation>
    </message>
    <message>
        <source>Press F6 to answer.</source>
        <translation>Drücke F6, um zu antworten.</translation>
    </message>
    <message>
        <source>Their key starts with %1.</source>
        <translation>Der Schlüssel beginnt mit %1.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
</context>
<context>
    <name>OpenTable</name>
    <message>
        <source>%1 · %2 of %3 seats free</source>
        <translation>%1 · %2 von %3 Plätzen frei</translation>
    </message>
    <message>
        <source>%1&apos;s table</source>
        <translation>Tisch von %1</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Platz nehmen</translation>
    </message>
</context>
<context>
    <name>OwnPlace</name>
    <message>
        <source>Only you can see these</source>
        <translation>Die siehst nur du</translation>
    </message>
</context>
<context>
    <name>PairCard</name>
    <message>
        <source>PICK ONE</source>
        <translation>NUR EINE</translation>
    </message>
    <message>
        <source>TAP AGAIN</source>
        <translation>NOCH MAL</translation>
    </message>
</context>
<context>
    <name>PairOff</name>
    <message>
        <source>Everyone plays everyone once, at tables that run at the same time.</source>
        <translation>Alle spielen einmal gegeneinander, an mehreren Tischen zugleich.</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>K.-o.-System</translation>
    </message>
    <message>
        <source>Play %1 in pairs</source>
        <translation>%1 paarweise spielen</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>Winners go on to the next round, until one is left. A tie is played again.</source>
        <translation>Wer gewinnt, kommt weiter, bis nur eine Person übrig ist. Ein Unentschieden wird wiederholt.</translation>
    </message>
</context>
<context>
    <name>ParMeter</name>
    <message>
        <source>Pays %1.</source>
        <translation>Zahlt %1.</translation>
    </message>
    <message>
        <source>Score %1 · %2 breaks even</source>
        <translation>Punkte %1 · ±0 bei %2</translation>
    </message>
</context>
<context>
    <name>PassScreen</name>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Alle anderen: wegsehen!</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Gerade eben</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>Weiter an %1</translation>
    </message>
</context>
<context>
    <name>Pastures</name>
    <message numerus="yes">
        <source>%n cows</source>
        <translation>
            <numerusform>%n Kuh</numerusform>
            <numerusform>%n Kühe</numerusform>
        </translation>
    </message>
    <message>
        <source>An exact tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Herd %1</source>
        <translation>Herde %1</translation>
    </message>
</context>
<context>
    <name>Pennants</name>
    <message>
        <source>%1 afloat</source>
        <translation>%1 auf See</translation>
    </message>
    <message>
        <source>Sizes of the ships afloat: %1</source>
        <translation>Größen der Schiffe auf See: %1</translation>
    </message>
</context>
<context>
    <name>PickDie</name>
    <message>
        <source>Picked</source>
        <translation>Gewählt</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n Würfel</numerusform>
            <numerusform>%n Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>NO NOTE</source>
        <translation>NICHTS</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Nothing to lose</source>
        <translation>Nichts riskiert</translation>
    </message>
    <message>
        <source>TIE</source>
        <translation>PATT</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Holt %1</translation>
    </message>
    <message>
        <source>in the pile</source>
        <translation>im Stapel</translation>
    </message>
    <message>
        <source>to the bank</source>
        <translation>gesichert</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n Würfel</numerusform>
            <numerusform>%n Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>Challenge!</source>
        <translation>Zweifel!</translation>
    </message>
    <message>
        <source>Challenged</source>
        <translation>Zweifelt an</translation>
    </message>
    <message>
        <source>Loses a die</source>
        <translation>Verliert einen Würfel</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Raus</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Gepasst</translation>
    </message>
</context>
<context>
    <name>Placing</name>
    <message>
        <source>%1 of %2 placed</source>
        <translation>%1 von %2 gesetzt</translation>
    </message>
    <message>
        <source>Hiding five ships</source>
        <translation>Versteckt 5 Schiffe</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Versiegelt</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
</context>
<context>
    <name>Plate</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>PlayButtons</name>
    <message>
        <source>Play</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>PlaySettings</name>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie System</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>I throw</source>
        <translation>Ich werfe</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>No motion</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Throw for me</source>
        <translation>Wirf für mich</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>When the rules force a roll</source>
        <translation>Wenn ein Wurf Pflicht ist</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Left the game</source>
        <translation>Hat das Spiel verlassen</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte %1</translation>
    </message>
</context>
<context>
    <name>Point</name>
    <message>
        <source>%1 off</source>
        <translation>%1 raus</translation>
    </message>
</context>
<context>
    <name>Pool</name>
    <message>
        <source>Dice to roll: %1</source>
        <translation>Zu werfende Würfel: %1</translation>
    </message>
    <message>
        <source>The dice are rolling</source>
        <translation>Die Würfel rollen</translation>
    </message>
    <message>
        <source>The roll: %1</source>
        <translation>Der Wurf: %1</translation>
    </message>
</context>
<context>
    <name>Pots</name>
    <message>
        <source>Pot</source>
        <translation>Pot</translation>
    </message>
    <message>
        <source>Side pot</source>
        <translation>Side-Pot</translation>
    </message>
    <message>
        <source>To call</source>
        <translation>Zu zahlen</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>By friend</source>
        <translation>Nach Freund</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Nach Spiel</translation>
    </message>
    <message>
        <source>Counting your games…</source>
        <translation>Deine Spiele werden gezählt…</translation>
    </message>
    <message>
        <source>Each game that you finish is counted here.</source>
        <translation>Jedes beendete Spiel wird hier gezählt.</translation>
    </message>
    <message>
        <source>Play someone, and your score with them is kept here.</source>
        <translation>Spiel gegen jemanden, dann steht hier eure Bilanz.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>%1 s until a bot plays for you.</source>
        <translation>In %1 s spielt ein Bot für dich.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Drawing the seats…</source>
        <translation>Plätze werden gelost…</translation>
    </message>
</context>
<context>
    <name>Propositions</name>
    <message>
        <source>Any craps</source>
        <translation>Any Craps</translation>
    </message>
    <message>
        <source>Any seven</source>
        <translation>Any Seven</translation>
    </message>
    <message>
        <source>Hardways</source>
        <translation>Hardways</translation>
    </message>
    <message>
        <source>One roll</source>
        <translation>Ein Wurf</translation>
    </message>
</context>
<context>
    <name>Puck</name>
    <message>
        <source>OFF</source>
        <translation>OFF</translation>
    </message>
    <message>
        <source>ON</source>
        <translation>ON</translation>
    </message>
    <message>
        <source>The point is %1</source>
        <translation>Der Point ist %1</translation>
    </message>
    <message>
        <source>The point is off</source>
        <translation>Kein Point</translation>
    </message>
</context>
<context>
    <name>Quay</name>
    <message>
        <source>%1: secured</source>
        <translation>%1: an Bord</translation>
    </message>
    <message>
        <source>%1: wanted</source>
        <translation>%1: fehlt</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Kapitän</translation>
    </message>
    <message>
        <source>Cargo %1</source>
        <translation>Fracht %1</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Crew</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
</context>
<context>
    <name>RaceEnding</name>
    <message numerus="yes">
        <source>%n busts</source>
        <translation>
            <numerusform>%n Niete</numerusform>
            <numerusform>%n Nieten</numerusform>
        </translation>
    </message>
    <message>
        <source>Banked points after each turn. A flat step is a bust.</source>
        <translation>Gesicherte Punkte nach jedem Zug. Flach heißt Niete.</translation>
    </message>
    <message>
        <source>Best turn %1</source>
        <translation>Bester Zug %1</translation>
    </message>
    <message>
        <source>The race to %1</source>
        <translation>Das Rennen bis %1</translation>
    </message>
</context>
<context>
    <name>RaceTable</name>
    <message>
        <source>Nothing scores</source>
        <translation>Nichts zählt</translation>
    </message>
    <message>
        <source>Safely banked</source>
        <translation>Gesichert</translation>
    </message>
</context>
<context>
    <name>Racer</name>
    <message>
        <source>%1 to go</source>
        <translation>Noch %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pips</source>
        <translation>
            <numerusform>%n Pip</numerusform>
            <numerusform>%n Pips</numerusform>
        </translation>
    </message>
    <message>
        <source>Banked: %1</source>
        <translation>Gesichert: %1</translation>
    </message>
</context>
<context>
    <name>Raceway</name>
    <message>
        <source>%1 takes the flag</source>
        <translation>%1 ist im Ziel</translation>
    </message>
    <message>
        <source>You take the flag</source>
        <translation>Du bist im Ziel</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Table talk</source>
        <translation>Tischchat</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Zuschauer: %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>RankSheet</name>
    <message numerus="yes">
        <source>%n cows</source>
        <translation>
            <numerusform>%n Kuh</numerusform>
            <numerusform>%n Kühe</numerusform>
        </translation>
    </message>
    <message>
        <source>Anything else</source>
        <translation>Alles andere</translation>
    </message>
    <message>
        <source>Cows for a hand</source>
        <translation>Kühe je Wurf</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Herding now</source>
        <translation>Hütet gerade</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>Kommt noch dran</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Diese Runde</translation>
    </message>
</context>
<context>
    <name>Ranks</name>
    <message>
        <source>The hands, best first</source>
        <translation>Die Hände, beste zuerst</translation>
    </message>
</context>
<context>
    <name>Reach</name>
    <message>
        <source>A roll of %1 reaches position %2</source>
        <translation>Ein Wurf von %1 führt auf Position %2</translation>
    </message>
    <message>
        <source>Banks a stop</source>
        <translation>Zählt als Stopp</translation>
    </message>
    <message>
        <source>Costs %1 wear</source>
        <translation>Kostet %1 Reifen</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Führt zum Dreher</translation>
    </message>
    <message>
        <source>Takes the flag</source>
        <translation>Erreicht das Ziel</translation>
    </message>
</context>
<context>
    <name>RemoveMember</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>Remove and ban</source>
        <translation>Entfernen und sperren</translation>
    </message>
    <message>
        <source>They can come back, unless you ban them. A ban also replaces the invite&apos;s code.</source>
        <translation>Ohne Sperre kann die Person wiederkommen. Eine Sperre ersetzt auch den Code der Einladung.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>A watcher</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>Point of view</source>
        <translation>Blickwinkel</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Sicht von</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Der bessere Zug</translation>
    </message>
    <message>
        <source>The move that was played</source>
        <translation>Der gespielte Zug</translation>
    </message>
    <message>
        <source>Whoever has the secret</source>
        <translation>Wer das Geheimnis hat</translation>
    </message>
</context>
<context>
    <name>Resign</name>
    <message>
        <source>If you resign, the others play on without you. If you step out, they wait, and you can resume from the home screen, unless they drop you first.</source>
        <translation>Gibst du auf, spielen die anderen ohne dich weiter. Gehst du nur kurz weg, warten sie, und du kannst auf der Startseite fortsetzen, sofern sie dich nicht vorher ausschließen.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Spiel verlassen?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Resign and leave</source>
        <translation>Aufgeben und gehen</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Aufgeben?</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>Kurz weg</translation>
    </message>
    <message>
        <source>You give up your seat and are placed last. So are any people or bots who play at this computer.</source>
        <translation>Du gibst deinen Platz auf und landest auf dem letzten Rang. Das gilt auch für alle Menschen und Bots an diesem Computer.</translation>
    </message>
</context>
<context>
    <name>Restore</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>It is the profile of %1, with %n finished games. Your present profile is kept beside it.</source>
        <translation>
            <numerusform>Es ist das Profil von %1, mit %n beendeten Spiel. Dein jetziges Profil bleibt daneben erhalten.</numerusform>
            <numerusform>Es ist das Profil von %1, mit %n beendeten Spielen. Dein jetziges Profil bleibt daneben erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Dieses Backup laden?</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>%n signed steps</source>
        <translation>
            <numerusform>%n signierter Schritt</numerusform>
            <numerusform>%n signierte Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>A record</source>
        <translation>Ein Protokoll</translation>
    </message>
    <message>
        <source>Export record</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Glück oder Können?</translation>
    </message>
    <message>
        <source>Replay, and see every roll</source>
        <translation>Replay mit allen Würfen</translation>
    </message>
    <message>
        <source>See the cheat on the board</source>
        <translation>Den Betrug am Brett ansehen</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Better: %1</source>
        <translation>Besser: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Costliest mistakes: %1</source>
        <translation>Teuerste Fehler: %1</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Glück oder Können?</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>Glück: %1</translation>
    </message>
    <message>
        <source>Luckiest rolls</source>
        <translation>Beste Würfe</translation>
    </message>
    <message>
        <source>Mistakes: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>No mistakes: %1</source>
        <translation>Keine Fehler: %1</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Gespielt: %1</translation>
    </message>
    <message>
        <source>Stopped. This covers the first %1% of the game.</source>
        <translation>Angehalten. Das umfasst die ersten %1 % des Spiels.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Noch mal versuchen</translation>
    </message>
    <message>
        <source>Unluckiest rolls</source>
        <translation>Schlechteste Würfe</translation>
    </message>
    <message>
        <source>Weighing every roll and move…</source>
        <translation>Alle Würfe und Züge werden bewertet…</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Folded</source>
        <translation>Gepasst</translation>
    </message>
    <message>
        <source>Hidden dice</source>
        <translation>Verdeckte Würfel</translation>
    </message>
    <message>
        <source>Kept all five</source>
        <translation>Behält alle 5</translation>
    </message>
    <message>
        <source>Rerolled %1</source>
        <translation>%1 getauscht</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte %1</translation>
    </message>
</context>
<context>
    <name>Rope</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Column %1, %2 high</source>
        <translation>Spalte %1, %2 hoch</translation>
    </message>
    <message>
        <source>Column %1, claimed by %2</source>
        <translation>Spalte %1, erobert von %2</translation>
    </message>
    <message>
        <source>runner on %1</source>
        <translation>Läufer auf %1</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Crippled</source>
        <translation>Lahm</translation>
    </message>
    <message>
        <source>Ship of %1, hearts left: %2</source>
        <translation>%1er-Schiff, Herzen übrig: %2</translation>
    </message>
    <message>
        <source>Sunk</source>
        <translation>Versenkt</translation>
    </message>
    <message>
        <source>Watched by %1</source>
        <translation>Im Blick von %1</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Deine Flotte</translation>
    </message>
</context>
<context>
    <name>RoundSheet</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open in the last box: %1</source>
        <translation>In der letzten Box offen: %1</translation>
    </message>
    <message>
        <source>The box is shut!</source>
        <translation>Die Box ist zu!</translation>
    </message>
    <message>
        <source>The rounds</source>
        <translation>Die Runden</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
</context>
<context>
    <name>RoundStory</name>
    <message>
        <source>Bluff</source>
        <translation>Bluff</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Ansage</translation>
    </message>
    <message>
        <source>In the cup</source>
        <translation>Im Becher</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
</context>
<context>
    <name>RoundsEnding</name>
    <message>
        <source>Best turn %1</source>
        <translation>Bester Zug %1</translation>
    </message>
    <message>
        <source>Each player&apos;s total after each turn.</source>
        <translation>Die Summe aller Spieler nach jedem Zug.</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Runde für Runde</translation>
    </message>
</context>
<context>
    <name>RoundsTable</name>
    <message>
        <source>%1 behind</source>
        <translation>%1 zurück</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Legt vor</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Summe %1</translation>
    </message>
</context>
<context>
    <name>RunningScore</name>
    <message>
        <source>Points tonight: %1</source>
        <translation>Punkte heute Abend: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute Abend</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Bonus at %1</source>
        <translation>Bonus ab %1</translation>
    </message>
    <message>
        <source>Further yachts</source>
        <translation>Weitere Yachten</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
</context>
<context>
    <name>ScoreStrip</name>
    <message>
        <source>Exits</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Off map</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Gleis</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>What scores</source>
        <translation>Was zählt</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Bet %1 · %2</source>
        <translation>Setzt %1 · %2</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>±0</translation>
    </message>
    <message>
        <source>Finished · %1</source>
        <translation>Fertig · %1</translation>
    </message>
    <message>
        <source>Has %1</source>
        <translation>Hat %1</translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <source>E</source>
        <comment>even with par</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
</context>
<context>
    <name>Seals</name>
    <message>
        <source>Every roll is checked</source>
        <translation>Jeder Wurf wird geprüft</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Through a player</source>
        <translation>Über Mitspieler</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Zeit pro Zug</translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Abende</translation>
    </message>
    <message>
        <source>Leave this group</source>
        <translation>Gruppe verlassen</translation>
    </message>
    <message>
        <source>Yes, leave it. We stay friends</source>
        <translation>Ja, verlassen. Wir bleiben Freunde</translation>
    </message>
</context>
<context>
    <name>SeatColumn</name>
    <message>
        <source>%1&apos;s card</source>
        <translation>Zettel von %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Summe %1</translation>
    </message>
</context>
<context>
    <name>SeatPlate</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A bot is playing</source>
        <translation>Ein Bot spielt</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>Verbindet neu</translation>
    </message>
    <message>
        <source>Through another player</source>
        <translation>Über einen Mitspieler</translation>
    </message>
</context>
<context>
    <name>SessionEnding</name>
    <message>
        <source>Best %1</source>
        <translation>Beste %1</translation>
    </message>
    <message>
        <source>The session</source>
        <translation>Die Sitzung</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%1 von %2 gewonnen</translation>
    </message>
    <message>
        <source>Won or lost in all, after each round.</source>
        <translation>Gewinn oder Verlust nach jeder Runde.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>A table that you host is listed for as long as it has a free seat.</source>
        <translation>Ein Tisch, den du eröffnest, ist sichtbar, solange er einen freien Platz hat.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie System</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Choose one network to keep a VPN, or any other, from seeing you.</source>
        <translation>Wähle ein Netzwerk, damit dich kein VPN oder anderes Netz sieht.</translation>
    </message>
    <message>
        <source>Closing the window</source>
        <translation>Beim Schließen des Fensters</translation>
    </message>
    <message>
        <source>Every network but VPNs</source>
        <translation>Alle Netze außer VPNs</translation>
    </message>
    <message>
        <source>German and Spanish are machine translations.</source>
        <translation>Deutsch und Spanisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Hide me</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>In the tray</source>
        <translation>Im Infobereich</translation>
    </message>
    <message>
        <source>In the tray, invitations from your friends still reach you.</source>
        <translation>Im Infobereich erreichen dich die Einladungen deiner Freunde weiterhin.</translation>
    </message>
    <message>
        <source>It helps apps behind routers to meet, and sees only encrypted packets. It is used only for invites and friends.</source>
        <translation>Es hilft Apps hinter Routern, einander zu finden, und sieht nur verschlüsselte Pakete. Es wird nur für Einladungen und Freunde genutzt.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Look for friends on</source>
        <translation>Freunde suchen in</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>On the LAN</source>
        <translation>Im LAN</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Öffentlich</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relay</translation>
    </message>
    <message>
        <source>Show me nearby</source>
        <translation>Sichtbar sein</translation>
    </message>
    <message>
        <source>Start with the computer</source>
        <translation>Mit dem Computer starten</translation>
    </message>
    <message>
        <source>Stay in the tray</source>
        <translation>Im Infobereich bleiben</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Your name and emblem</source>
        <translation>Dein Name und Wappen</translation>
    </message>
    <message>
        <source>Your relay&apos;s address</source>
        <translation>Adresse deines Relays</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>%1 from rows</source>
        <translation>%1 aus Reihen</translation>
    </message>
    <message>
        <source>%1 of 7 home</source>
        <translation>%1 von 7 im Ziel</translation>
    </message>
    <message numerus="yes">
        <source>%n squares to go</source>
        <translation>
            <numerusform>Noch %n Feld</numerusform>
            <numerusform>Noch %n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>No piece can move</source>
        <translation>Kein Zug möglich</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Rosette: roll again</source>
        <translation>Rosette: noch mal</translation>
    </message>
    <message>
        <source>Zero: no move</source>
        <translation>Null: kein Zug</translation>
    </message>
</context>
<context>
    <name>Signatures</name>
    <message>
        <source>key %1</source>
        <translation>Key %1</translation>
    </message>
</context>
<context>
    <name>Special</name>
    <message>
        <source>next round</source>
        <translation>nächste Runde</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>weg</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>frei</translation>
    </message>
</context>
<context>
    <name>Stack</name>
    <message>
        <source>All in</source>
        <translation>All-in</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Gepasst</translation>
    </message>
    <message>
        <source>Has %1</source>
        <translation>Hat %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>OFF</source>
        <translation>OFF</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Raus</translation>
    </message>
</context>
<context>
    <name>Stairs</name>
    <message>
        <source>Bust on rung %1.</source>
        <translation>Niete auf Sprosse %1.</translation>
    </message>
    <message>
        <source>Rung %1 pays %2.</source>
        <translation>Sprosse %1 zahlt %2.</translation>
    </message>
    <message>
        <source>The next pays %1.</source>
        <translation>Die nächste zahlt %1.</translation>
    </message>
</context>
<context>
    <name>Stakes</name>
    <message numerus="yes">
        <source>%1% to bust with %n dice</source>
        <translation>
            <numerusform>%1 % Risiko mit %n Würfel</numerusform>
            <numerusform>%1 % Risiko mit %n Würfeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep dice to see the risk</source>
        <translation>Wähle Würfel fürs Risiko</translation>
    </message>
    <message>
        <source>Points in this turn: %1</source>
        <translation>Punkte in diesem Zug: %1</translation>
    </message>
    <message>
        <source>points in this turn</source>
        <translation>Punkte in diesem Zug</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>End the evening on the podium</source>
        <translation>Den Abend auf dem Podest beenden</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute Abend</translation>
    </message>
</context>
<context>
    <name>StandingsTable</name>
    <message>
        <source>%1. %2: games %3, points %4</source>
        <translation>%1. %2: Spiele %3, Punkte %4</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>No results yet. A game gives a point for each person whom you finish above, and a half for a tie.</source>
        <translation>Noch keine Ergebnisse. Ein Spiel bringt einen Punkt für jede Person hinter dir und einen halben bei Gleichstand.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
</context>
<context>
    <name>Stick</name>
    <message>
        <source>1, the dal</source>
        <translation>1, der Dal</translation>
    </message>
    <message>
        <source>A die showing %1</source>
        <translation>Ein Würfel mit %1</translation>
    </message>
    <message>
        <source>A die showing the dal</source>
        <translation>Ein Würfel mit dem Dal</translation>
    </message>
    <message>
        <source>A rolling die</source>
        <translation>Ein rollender Würfel</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Verbraucht</translation>
    </message>
</context>
<context>
    <name>Stopwatch</name>
    <message numerus="yes">
        <source>%n seconds left</source>
        <translation>
            <numerusform>Noch %n Sekunde</numerusform>
            <numerusform>Noch %n Sekunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sun</name>
    <message>
        <source>%1 found</source>
        <translation>%1 gefunden</translation>
    </message>
    <message>
        <source>%1 found: true</source>
        <translation>%1 gefunden: wahr</translation>
    </message>
    <message>
        <source>%1% that it holds</source>
        <translation>Stimmt zu %1 %</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n Würfel</numerusform>
            <numerusform>%n Würfel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice in play</source>
        <translation>
            <numerusform>%n Würfel im Spiel</numerusform>
            <numerusform>%n Würfel im Spiel</numerusform>
        </translation>
    </message>
    <message>
        <source>1s are wild</source>
        <translation>Einsen sind Joker</translation>
    </message>
    <message>
        <source>Only %1: a lie</source>
        <translation>Nur %1: gelogen</translation>
    </message>
</context>
<context>
    <name>Survey</name>
    <message>
        <source>%1 of %2 mines left</source>
        <translation>Noch %1 von %2 Minen</translation>
    </message>
    <message numerus="yes">
        <source>%n safe tiles left</source>
        <translation>
            <numerusform>Noch %n sicheres Feld</numerusform>
            <numerusform>Noch %n sichere Felder</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Not yet played: %1</source>
        <translation>Noch nicht gespielt: %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>Tischchat</translation>
    </message>
    <message>
        <source>The ranks of hands</source>
        <translation>Rangfolge der Hände</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Ask for a clock</source>
        <translation>Uhr verlangen</translation>
    </message>
    <message>
        <source>Asked %1</source>
        <translation>%1 angefragt</translation>
    </message>
    <message>
        <source>Copy the invite, for watchers</source>
        <translation>Einladung für Zuschauer kopieren</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Let a bot play for me</source>
        <translation>Bot für mich spielen lassen</translation>
    </message>
    <message>
        <source>Let the bots talk</source>
        <translation>Bots reden lassen</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>%1 stummschalten</translation>
    </message>
    <message>
        <source>Mute the bots</source>
        <translation>Bots stummschalten</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Anstupsen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Offer to call it off</source>
        <translation>Abbruch anbieten</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Play in the next game</source>
        <translation>Nächstes Spiel mitspielen</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>Dieser Tisch</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Zug eingeben</translation>
    </message>
    <message>
        <source>Unmute %1</source>
        <translation>%1 wieder hören</translation>
    </message>
</context>
<context>
    <name>TableTerms</name>
    <message>
        <source>Choose another game</source>
        <translation>Anderes Spiel wählen</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Free table</source>
        <translation>Freier Tisch</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On for everyone</source>
        <translation>Für alle an</translation>
    </message>
    <message>
        <source>Play chips</source>
        <translation>Spielchips</translation>
    </message>
    <message>
        <source>Played for</source>
        <translation>Es geht um</translation>
    </message>
    <message>
        <source>Suggest a game</source>
        <translation>Spiel vorschlagen</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Zeit pro Zug</translation>
    </message>
</context>
<context>
    <name>Talk</name>
    <message>
        <source>Table talk</source>
        <translation>Tischchat</translation>
    </message>
</context>
<context>
    <name>Tallies</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Throw</name>
    <message>
        <source>%1 shoots</source>
        <translation>%1 wirft</translation>
    </message>
    <message>
        <source>You shoot</source>
        <translation>Du wirfst</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Tile %1, open</source>
        <translation>Klappe %1, offen</translation>
    </message>
    <message>
        <source>Tile %1, shut</source>
        <translation>Klappe %1, zu</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Checking the record… %1%</source>
        <translation>Das Protokoll wird geprüft… %1 %</translation>
    </message>
</context>
<context>
    <name>Tokens</name>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n Marke</numerusform>
            <numerusform>%n Marken</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TopUp</name>
    <message>
        <source>Top up to %1</source>
        <translation>Auf %1 auffüllen</translation>
    </message>
</context>
<context>
    <name>Totals</name>
    <message>
        <source>The open tiles can make: %1</source>
        <translation>Die offenen Klappen ergeben: %1</translation>
    </message>
</context>
<context>
    <name>TotalsChart</name>
    <message>
        <source>Doubles: %1. Fair dice give %2 to %3.</source>
        <translation>Pasche: %1. Faire Würfel geben %2 bis %3.</translation>
    </message>
    <message>
        <source>None thrown yet.</source>
        <translation>Noch keine Würfe.</translation>
    </message>
    <message>
        <source>Throws of two dice: %1.</source>
        <translation>Würfe mit zwei Würfeln: %1.</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>The gears of %1, turn by turn: %2</source>
        <translation>Die Gänge von %1, Zug für Zug: %2</translation>
    </message>
</context>
<context>
    <name>Track</name>
    <message>
        <source>%1 has no piece on the board.</source>
        <translation>%1 hat keinen Stein auf dem Brett.</translation>
    </message>
    <message>
        <source>Pieces of %1: on %2.</source>
        <translation>Steine von %1: auf %2.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1 von %2 Schritten</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Steps played</source>
        <translation>Gespielte Schritte</translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message>
        <source>%1 to the top</source>
        <translation>%1 bis oben</translation>
    </message>
    <message numerus="yes">
        <source>%n steps at stake</source>
        <translation>
            <numerusform>%n Schritt in Gefahr</numerusform>
            <numerusform>%n Schritte in Gefahr</numerusform>
        </translation>
    </message>
    <message>
        <source>At the top: stop to claim it</source>
        <translation>Oben: Stopp erobert sie</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message numerus="yes">
        <source>Rolls on, risking %n steps</source>
        <translation>
            <numerusform>Weiter, wagt %n Schritt</numerusform>
            <numerusform>Weiter, wagt %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>Frei</translation>
    </message>
    <message numerus="yes">
        <source>Stops, and keeps %n steps</source>
        <translation>
            <numerusform>Stoppt, behält %n Schritt</numerusform>
            <numerusform>Stoppt, behält %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Three fresh runners</source>
        <translation>Drei freie Läufer</translation>
    </message>
</context>
<context>
    <name>TypedMove</name>
    <message>
        <source>Type a move</source>
        <translation>Zug eingeben</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Dein Zug</translation>
    </message>
</context>
<context>
    <name>Unlocks</name>
    <message>
        <source>%1, from level %2</source>
        <translation>%1, ab Level %2</translation>
    </message>
    <message>
        <source>Your collection</source>
        <translation>Deine Sammlung</translation>
    </message>
</context>
<context>
    <name>Venue</name>
    <message>
        <source>Venue %1, with notes of %2</source>
        <translation>Kasino %1, mit Scheinen zu %2</translation>
    </message>
</context>
<context>
    <name>Votes</name>
    <message>
        <source>Votes for %1: %2</source>
        <translation>Stimmen für %1: %2</translation>
    </message>
</context>
<context>
    <name>Wager</name>
    <message>
        <source>Has put in %1</source>
        <translation>Hat %1 gesetzt</translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>At the table, F1 opens the full rules and ? lists the keys.</source>
        <translation>Am Tisch öffnet F1 alle Regeln, und ? zeigt die Tasten.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Learn it in a minute</source>
        <translation>In einer Minute lernen</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>Los geht’s</translation>
    </message>
</context>
<context>
    <name>WalletCard</name>
    <message>
        <source>%1 XP</source>
        <translation>%1 XP</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1 Münzen</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Play money, never bought or cashed out.</source>
        <translation>Spielgeld: nicht käuflich, nicht auszahlbar.</translation>
    </message>
</context>
<context>
    <name>Watchers</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Sees the board and the chat</source>
        <translation>Sieht das Brett und den Chat</translation>
    </message>
    <message>
        <source>Uninvited: sees the board, but no chat</source>
        <translation>Nicht eingeladen: sieht das Brett, aber keinen Chat</translation>
    </message>
    <message>
        <source>Who is watching</source>
        <translation>Wer zuschaut</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Key %1</translation>
    </message>
</context>
<context>
    <name>WatchersButton</name>
    <message>
        <source>Watching: %1</source>
        <translation>Zuschauer: %1</translation>
    </message>
</context>
<context>
    <name>WayIn</name>
    <message>
        <source>Against each other</source>
        <translation>Gegeneinander</translation>
    </message>
    <message>
        <source>Against the dealer</source>
        <translation>Gegen die Bank</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>Host %1 on the LAN</source>
        <translation>%1 im LAN eröffnen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>Play %1 against bots</source>
        <translation>%1 gegen Bots spielen</translation>
    </message>
    <message>
        <source>Play bots</source>
        <translation>Mit Bots</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1 einrichten</translation>
    </message>
</context>
<context>
    <name>WhatNext</name>
    <message>
        <source>Another game</source>
        <translation>Anderes Spiel</translation>
    </message>
    <message>
        <source>Another game: %1.</source>
        <translation>Anderes Spiel: %1.</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Zurück zur Lobby</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Zurück zum Turnier</translation>
    </message>
    <message>
        <source>Play in the next game</source>
        <translation>Nächstes Spiel mitspielen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Rematch: %1.</source>
        <translation>Revanche: %1.</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>Tischchat</translation>
    </message>
    <message>
        <source>The host is setting up the next game.</source>
        <translation>Der Gastgeber bereitet das nächste Spiel vor.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Warten auf %1.</translation>
    </message>
    <message>
        <source>You are in the next game. Sit out</source>
        <translation>Du spielst gleich mit. Aussetzen</translation>
    </message>
</context>
<context>
    <name>WhyUnseen</name>
    <message>
        <source>All right</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Go online</source>
        <translation>Online gehen</translation>
    </message>
    <message>
        <source>Use this computer</source>
        <translation>Diesen Computer nutzen</translation>
    </message>
    <message>
        <source>You appear offline, so you cannot see your friends either.</source>
        <translation>Du erscheinst offline und siehst daher auch deine Freunde nicht.</translation>
    </message>
</context>
<context>
    <name>YourData</name>
    <message>
        <source>A backup holds your key, friends, matches, coins and settings, and moves them to another computer. Whoever has it can play as you.</source>
        <translation>Eine Sicherung enthält deinen Schlüssel, Freunde, Partien, Münzen und Einstellungen und bringt sie auf einen anderen Computer. Wer sie hat, kann als du spielen.</translation>
    </message>
    <message>
        <source>About dicepeer</source>
        <translation>Über dicepeer</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Backup laden</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>Dein Profil</translation>
    </message>
</context>
<context>
    <name>YourTables</name>
    <message>
        <source>All %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>Your tables and groups</source>
        <translation>Deine Tische und Gruppen</translation>
    </message>
</context>
<context>
    <name>Zone</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>backgammon</name>
    <message>
        <source>A backgammon! {name} finished with {loser} still at the start, and none off.</source>
        <translation>Backgammon! {name} ist fertig, und {loser} steht noch am Start, ohne einen Stein draußen.</translation>
    </message>
    <message>
        <source>A bot plays it out for you</source>
        <translation>Ein Bot spielt für dich zu Ende</translation>
    </message>
    <message>
        <source>A checker on the bar must enter before anything else moves.</source>
        <translation>Ein Stein auf der Bar muss zuerst wieder eingespielt werden.</translation>
    </message>
    <message>
        <source>A checker that is borne off stays off.</source>
        <translation>Ein abgetragener Stein bleibt draußen.</translation>
    </message>
    <message>
        <source>A gammon! {name} finished before {loser} bore off one.</source>
        <translation>Gammon! {name} war fertig, bevor {loser} einen Stein abtrug.</translation>
    </message>
    <message>
        <source>A larger number bears off only from the farthest point.</source>
        <translation>Eine höhere Zahl trägt nur vom hintersten Punkt ab.</translation>
    </message>
    <message>
        <source>A roll gives two moves, or four on doubles.</source>
        <translation>Ein Wurf ergibt zwei Züge, ein Pasch vier.</translation>
    </message>
    <message>
        <source>A tie, so both roll again.</source>
        <translation>Gleichstand, beide würfeln neu.</translation>
    </message>
    <message>
        <source>All fifteen checkers must be home before any bears off.</source>
        <translation>Zum Abtragen müssen alle fünfzehn Steine im Heimfeld sein.</translation>
    </message>
    <message>
        <source>Backgammon</source>
        <translation>Backgammon</translation>
    </message>
    <message>
        <source>Bear off</source>
        <translation>Abtragen</translation>
    </message>
    <message>
        <source>Block and hit</source>
        <translation>Blocken und schlagen</translation>
    </message>
    <message>
        <source>Block, hit and race fifteen checkers home.</source>
        <translation>Blocke, schlage und bring fünfzehn Steine heim.</translation>
    </message>
    <message>
        <source>Checkers move only forwards, towards your home board.</source>
        <translation>Steine ziehen nur vorwärts, zu deinem Heimfeld.</translation>
    </message>
    <message>
        <source>Checkers of {name}: {stacks}.</source>
        <translation>Steine von {name}: {stacks}.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Pasche</translation>
    </message>
    <message>
        <source>Finish the race</source>
        <translation>Rennen beenden</translation>
    </message>
    <message>
        <source>Hit it with the 2, from point 13. Then play the 5, from 13 to 8.</source>
        <translation>Schlag ihn mit der 2, von Punkt 13 aus. Zieh dann die 5, von 13 nach 8.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Home board on the left</source>
        <translation>Heimfeld links</translation>
    </message>
    <message>
        <source>It went to the bar, and must enter before any other moves. Your points blocked both the 5 and the 6! To win, bring all fifteen to points 6 to 1, and then roll them off the board.</source>
        <translation>Er kam auf die Bar und muss ins Spiel, bevor ein anderer zieht. Deine Punkte haben die 5 und die 6 blockiert! Zum Sieg bringst du alle fünfzehn auf die Punkte 6 bis 1 und würfelst sie dann hinaus.</translation>
    </message>
    <message>
        <source>Let me in!</source>
        <translation>Lass mich rein!</translation>
    </message>
    <message>
        <source>Match file for GNU Backgammon</source>
        <translation>Matchdatei für GNU Backgammon</translation>
    </message>
    <message>
        <source>Move a checker: {dice} to play.</source>
        <translation>Zieh einen Stein. Offen: {dice}.</translation>
    </message>
    <message>
        <source>Nice roll</source>
        <translation>Guter Wurf</translation>
    </message>
    <message>
        <source>No roll can move you, so it is thrown for you.</source>
        <translation>Kein Wurf hilft dir, also wird für dich gewürfelt.</translation>
    </message>
    <message>
        <source>Off: {count} of yours</source>
        <translation>Draußen: {count} von dir</translation>
    </message>
    <message>
        <source>One click moves by the higher die</source>
        <translation>Ein Klick zieht den höheren Würfel</translation>
    </message>
    <message>
        <source>One die each.</source>
        <translation>Je ein Würfel.</translation>
    </message>
    <message>
        <source>Only one can be played, so you must play the higher number.</source>
        <translation>Nur eine Zahl ist spielbar, also musst du die höhere ziehen.</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Autsch</translation>
    </message>
    <message>
        <source>Point {point}: empty</source>
        <translation>Punkt {point}: leer</translation>
    </message>
    <message>
        <source>Point {point}: {count} of theirs</source>
        <translation>Punkt {point}: {count} vom Gegner</translation>
    </message>
    <message>
        <source>Point {point}: {count} of yours</source>
        <translation>Punkt {point}: {count} von dir</translation>
    </message>
    <message>
        <source>Race for home</source>
        <translation>Ab nach Hause</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Spends {dice}, and hits on {places}</source>
        <translation>Nutzt {dice} und schlägt auf {places}</translation>
    </message>
    <message>
        <source>That could hit either of two blots. Give each step.</source>
        <translation>Das könnte zwei verschiedene Blots schlagen. Gib jeden Schritt an.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n pips, and you have {dice} to play.</source>
        <translation>
            <numerusform>Das ist %n Pip, und du hast {dice} zu ziehen.</numerusform>
            <numerusform>Das sind %n Pips, und du hast {dice} zu ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bar: {count} of yours</source>
        <translation>Die Bar: {count} von dir</translation>
    </message>
    <message>
        <source>The game stopped before anyone had borne off all fifteen.</source>
        <translation>Das Spiel endete, bevor jemand alle fünfzehn abgetragen hatte.</translation>
    </message>
    <message>
        <source>The higher opens, with both numbers.</source>
        <translation>Der Höhere beginnt, mit beiden Zahlen.</translation>
    </message>
    <message>
        <source>The points run from 24 to 1, so there is no {point}.</source>
        <translation>Die Punkte gehen von 24 bis 1, {point} gibt es nicht.</translation>
    </message>
    <message>
        <source>The way is blocked: each number must land on an open point.</source>
        <translation>Der Weg ist versperrt: Jede Zahl muss auf einem offenen Punkt landen.</translation>
    </message>
    <message>
        <source>This checker is blocked by two or more enemy checkers.</source>
        <translation>Zwei oder mehr gegnerische Steine blockieren diesen Stein.</translation>
    </message>
    <message>
        <source>Two checkers block a point. But your rival has left one alone on point 11, and that can be hit. Throw the dice.</source>
        <translation>Zwei Steine blockieren einen Punkt. Die Gegenseite hat aber einen allein auf Punkt 11 gelassen, und der lässt sich schlagen. Würfle.</translation>
    </message>
    <message>
        <source>Two or more checkers block a point. Land on a lone one and it goes to the bar, from where it must enter again before its side moves anything else.</source>
        <translation>Zwei oder mehr Steine blockieren einen Punkt. Landest du auf einem einzelnen, kommt er auf die Bar und muss wieder ins Spiel, bevor seine Seite etwas anderes zieht.</translation>
    </message>
    <message>
        <source>Two or more enemy checkers block point {point}.</source>
        <translation>Zwei oder mehr gegnerische Steine blockieren Punkt {point}.</translation>
    </message>
    <message>
        <source>With all fifteen home, your dice take them off the board. The first to clear them all wins. Finish before the other side has any off, and it is a gammon.</source>
        <translation>Sind alle fünfzehn im Heimfeld, würfelst du sie hinaus. Wer zuerst alle abträgt, gewinnt. Hat die Gegenseite dann noch keinen draußen, ist es ein Gammon.</translation>
    </message>
    <message>
        <source>You have no checker on point {point}.</source>
        <translation>Du hast keinen Stein auf Punkt {point}.</translation>
    </message>
    <message>
        <source>You have no checker on the bar.</source>
        <translation>Du hast keinen Stein auf der Bar.</translation>
    </message>
    <message>
        <source>You must play a number when you can.</source>
        <translation>Du musst eine Zahl ziehen, wenn du kannst.</translation>
    </message>
    <message>
        <source>You must play as many of a double’s four moves as you can.</source>
        <translation>Von den vier Zügen eines Paschs musst du möglichst viele ziehen.</translation>
    </message>
    <message>
        <source>You must play both numbers when there is a way to.</source>
        <translation>Du musst beide Zahlen ziehen, wenn es irgendwie geht.</translation>
    </message>
    <message>
        <source>Your checkers run from point 24 down to 1. You have a 3 and a 1, and each die moves one checker. Bring two together on point 5, and press Play.</source>
        <translation>Deine Steine laufen von Punkt 24 hinab zur 1. Du hast eine 3 und eine 1, und jeder Würfel zieht einen Stein. Bring zwei auf Punkt 5 zusammen und drücke Ziehen.</translation>
    </message>
    <message>
        <source>Your checkers run from point 24 round to your home board, nearest you. Each die moves one checker, and doubles give four moves. Click or drag, then press Play.</source>
        <translation>Deine Steine laufen von Punkt 24 herum in dein Heimfeld, vorn bei dir. Jeder Würfel zieht einen Stein, ein Pasch gibt vier Züge. Klicke oder schiebe, dann drücke Ziehen.</translation>
    </message>
    <message>
        <source>tables, tavla, tavli, portes, shesh besh, tric trac</source>
        <translation>Puff, Tricktrack, Wurfzabel, tables, tavla, tavli, portes, shesh besh, tric trac</translation>
    </message>
    <message>
        <source>{count} off</source>
        <translation>{count} draußen</translation>
    </message>
    <message>
        <source>{count} on point {point}</source>
        <translation>{count} auf Punkt {point}</translation>
    </message>
    <message>
        <source>{count} on the bar</source>
        <translation>{count} auf der Bar</translation>
    </message>
    <message>
        <source>{name} bore off all fifteen first.</source>
        <translation>{name} hat zuerst alle fünfzehn abgetragen.</translation>
    </message>
    <message>
        <source>{name} cannot move.</source>
        <translation>{name} kann nicht ziehen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} played {play}, hitting %n blots.</source>
        <translation>
            <numerusform>{name} zieht {play} und schlägt %n Blot.</numerusform>
            <numerusform>{name} zieht {play} und schlägt %n Blots.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} played {play}.</source>
        <translation>{name} zieht {play}.</translation>
    </message>
    <message>
        <source>{name} plays those two numbers.</source>
        <translation>{name} zieht diese beiden Zahlen.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}.</source>
        <translation>{name} würfelt {faces}.</translation>
    </message>
    <message>
        <source>{one} rolled {first} to open, and {other} {second}.</source>
        <translation>Zum Auftakt würfelt {one} {first} und {other} {second}.</translation>
    </message>
</context>
<context>
    <name>bots</name>
    <message>
        <source>The expert&apos;s file {path} is missing or damaged. Install dicepeer again.</source>
        <translation>Die Datei {path} des Experten fehlt oder ist beschädigt. Installiere dicepeer neu.</translation>
    </message>
</context>
<context>
    <name>cast</name>
    <message>
        <source>About time.</source>
        <translation>Wurde auch Zeit.</translation>
    </message>
    <message>
        <source>As planned.</source>
        <translation>Wie geplant.</translation>
    </message>
    <message>
        <source>Bah.</source>
        <translation>Pah.</translation>
    </message>
    <message>
        <source>Did you see that?</source>
        <translation>Hast du das gesehen?</translation>
    </message>
    <message>
        <source>Enjoy it while it lasts.</source>
        <translation>Genieß es, solange es geht.</translation>
    </message>
    <message>
        <source>Hmph. Not bad.</source>
        <translation>Hmpf. Nicht übel.</translation>
    </message>
    <message>
        <source>How tiresome.</source>
        <translation>Wie lästig.</translation>
    </message>
    <message>
        <source>I feel a big splash coming.</source>
        <translation>Gleich schlage ich Wellen.</translation>
    </message>
    <message>
        <source>I have read the rules twice.</source>
        <translation>Ich habe die Regeln zweimal gelesen.</translation>
    </message>
    <message>
        <source>I leap first and look later.</source>
        <translation>Ich springe erst und schaue dann.</translation>
    </message>
    <message>
        <source>I may push a die off the table.</source>
        <translation>Vielleicht schubse ich einen Würfel vom Tisch.</translation>
    </message>
    <message>
        <source>I never back down.</source>
        <translation>Ich gebe nie nach.</translation>
    </message>
    <message>
        <source>I shall remember that.</source>
        <translation>Das merke ich mir.</translation>
    </message>
    <message>
        <source>May the better player win.</source>
        <translation>Möge der Bessere gewinnen.</translation>
    </message>
    <message>
        <source>Mine.</source>
        <translation>Meins.</translation>
    </message>
    <message>
        <source>Neatly done.</source>
        <translation>Sauber gemacht.</translation>
    </message>
    <message>
        <source>Ooh, dice! I love dice.</source>
        <translation>Oh, Würfel! Ich liebe Würfel.</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Hoppla!</translation>
    </message>
    <message>
        <source>Quick, quick, let us start!</source>
        <translation>Schnell, schnell, fangen wir an!</translation>
    </message>
    <message>
        <source>Take your time. I can stand here all day.</source>
        <translation>Lass dir Zeit. Ich kann hier den ganzen Tag stehen.</translation>
    </message>
    <message>
        <source>Teach me that one!</source>
        <translation>Bring mir das bei!</translation>
    </message>
    <message>
        <source>That will do.</source>
        <translation>Das genügt.</translation>
    </message>
    <message>
        <source>The odds were with me.</source>
        <translation>Die Chancen standen für mich.</translation>
    </message>
    <message>
        <source>The winner gets the honey.</source>
        <translation>Wer gewinnt, kriegt den Honig.</translation>
    </message>
    <message>
        <source>Wheee!</source>
        <translation>Juhuu!</translation>
    </message>
    <message>
        <source>Who made these dice?</source>
        <translation>Wer hat diese Würfel gemacht?</translation>
    </message>
    <message>
        <source>Worth a try!</source>
        <translation>Einen Versuch war es wert!</translation>
    </message>
    <message>
        <source>Would I ever trick you?</source>
        <translation>Würde ich dich je reinlegen?</translation>
    </message>
    <message>
        <source>Wow, lovely!</source>
        <translation>Wow, herrlich!</translation>
    </message>
    <message>
        <source>You woke me for this?</source>
        <translation>Dafür hast du mich geweckt?</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>--all goes with none of --table, --record and --stay.</source>
        <translation>--all passt weder zu --table noch zu --record oder --stay.</translation>
    </message>
    <message>
        <source>--correspondence goes with neither --stay nor --time-limit.</source>
        <translation>--correspondence passt weder zu --stay noch zu --time-limit.</translation>
    </message>
    <message>
        <source>A roll is due, not a move. Add its “dice” line first.</source>
        <translation>Ein Wurf ist fällig, kein Zug. Füge zuerst seine „dice“-Zeile ein.</translation>
    </message>
    <message>
        <source>An option is written KEY=VALUE, not “{pair}”.</source>
        <translation>Eine Option schreibt man KEY=VALUE, nicht „{pair}“.</translation>
    </message>
    <message>
        <source>Give add, remove or block with a key, a code or a name.</source>
        <translation>Gib add, remove oder block mit einem Schlüssel, Code oder Namen an.</translation>
    </message>
    <message>
        <source>Give either a code or a link, or --lan, or --friend.</source>
        <translation>Gib entweder einen Code oder Link an, oder --lan, oder --friend.</translation>
    </message>
    <message>
        <source>Name a game, as in: next yacht</source>
        <translation>Nenne ein Spiel, etwa so: next yacht</translation>
    </message>
    <message>
        <source>No open table has the id “{words}”. `dicepeer tables` lists them.</source>
        <translation>Kein offener Tisch hat die Kennung „{words}“. `dicepeer tables` listet sie auf.</translation>
    </message>
    <message>
        <source>Nobody could fill all {seats} seats. Add another --friend, or --bots, or --invite.</source>
        <translation>Niemand könnte alle {seats} Plätze füllen. Ergänze ein weiteres --friend, oder --bots, oder --invite.</translation>
    </message>
    <message>
        <source>Only the leader, {name}, can start a game. Type vote GAME to suggest one.</source>
        <translation>Nur {name} kann als Gastgeber ein Spiel starten. Mit vote SPIEL schlägst du eines vor.</translation>
    </message>
    <message>
        <source>That is a friend code. `dicepeer friends add` takes it.</source>
        <translation>Das ist ein Freundescode. `dicepeer friends add` nimmt ihn an.</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to rank.</source>
        <translation>Das Spiel ist aus, es gibt keinen Zug zu bewerten.</translation>
    </message>
    <message>
        <source>The ids of several tables begin with “{words}”.</source>
        <translation>Die Kennungen mehrerer Tische beginnen mit „{words}“.</translation>
    </message>
    <message>
        <source>The record cannot be written to {path}: name a file in a folder that exists.</source>
        <translation>Das Protokoll lässt sich nicht nach {path} schreiben: Nenne eine Datei in einem vorhandenen Ordner.</translation>
    </message>
    <message>
        <source>This is not a script: a line is longer than 64 KiB.</source>
        <translation>Das ist kein Skript: Eine Zeile ist länger als 64 KiB.</translation>
    </message>
    <message>
        <source>With these bots and friends the table needs {needed} seats, not {seats}.</source>
        <translation>Mit diesen Bots und Freunden braucht der Tisch {needed} Plätze, nicht {seats}.</translation>
    </message>
    <message>
        <source>line {number}: {rule}</source>
        <translation>Zeile {number}: {rule}</translation>
    </message>
    <message>
        <source>{game} needs {needed} players, and there are {present}.</source>
        <translation>{game} braucht {needed} Spieler. Anwesend: {present}.</translation>
    </message>
    <message>
        <source>{name} is not on your list.</source>
        <translation>{name} steht nicht auf deiner Liste.</translation>
    </message>
    <message>
        <source>{name} is not your friend. `dicepeer friends add` asks them.</source>
        <translation>{name} ist nicht mit dir befreundet. `dicepeer friends add` sendet eine Anfrage.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <translation>{path} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>“{word}” is not a bot&apos;s level. The levels are {levels}.</source>
        <translation>„{word}“ ist keine Bot-Stufe. Es gibt {levels}.</translation>
    </message>
</context>
<context>
    <name>coach</name>
    <message>
        <source>About {share}% of this result was luck. {story}</source>
        <translation>Etwa {share} % dieses Ergebnisses waren Glück. {story}</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Coins to expect</source>
        <translation>Erwartete Münzen</translation>
    </message>
    <message>
        <source>Neither luck nor play made any difference.</source>
        <translation>Weder Glück noch Spielweise gaben den Ausschlag.</translation>
    </message>
    <message>
        <source>Not that one just yet. Follow the arrow.</source>
        <translation>Das noch nicht. Folge dem Pfeil.</translation>
    </message>
    <message>
        <source>Nothing to tap just now. The lesson goes on at the right.</source>
        <translation>Gerade gibt es nichts zu tippen. Die Lektion geht rechts weiter.</translation>
    </message>
    <message>
        <source>Points to expect</source>
        <translation>Erwartete Punkte</translation>
    </message>
    <message>
        <source>Strokes to expect</source>
        <translation>Erwartete Schläge</translation>
    </message>
    <message>
        <source>The bots&apos; dice</source>
        <translation>Die Würfel der Bots</translation>
    </message>
    <message>
        <source>The dice cost {name} {luck}, and mistakes cost {play}.</source>
        <translation>Die Würfel kosteten {name} {luck}, Fehler kosteten {play}.</translation>
    </message>
    <message>
        <source>The dice favoured {name} by {luck}, and mistakes cost {play}.</source>
        <translation>Die Würfel brachten {name} {luck}, Fehler kosteten {play}.</translation>
    </message>
    <message>
        <source>These dice look fair: nobody&apos;s are more uneven than chance explains.</source>
        <translation>Diese Würfel wirken fair: Bei niemandem streuen sie mehr, als der Zufall erklärt.</translation>
    </message>
    <message>
        <source>This result was luck. {story}</source>
        <translation>Dieses Ergebnis war Glückssache. {story}</translation>
    </message>
    <message>
        <source>Too few dice have been thrown to say anything yet.</source>
        <translation>Für ein Urteil wurde noch zu wenig gewürfelt.</translation>
    </message>
    <message>
        <source>Turns to expect</source>
        <translation>Erwartete Züge</translation>
    </message>
    <message>
        <source>Your dice</source>
        <translation>Deine Würfel</translation>
    </message>
    <message>
        <source>Your friends&apos; dice</source>
        <translation>Die Würfel deiner Freunde</translation>
    </message>
    <message>
        <source>Your mistakes cost {now} a move lately, and {then} before.</source>
        <translation>Deine Fehler kosten zuletzt {now} pro Zug, früher {then}.</translation>
    </message>
    <message>
        <source>Your mistakes cost {now} a move.</source>
        <translation>Deine Fehler kosten {now} pro Zug.</translation>
    </message>
    <message>
        <source>{caption}, after rolling {faces}</source>
        <translation>{caption}, nach dem Wurf {faces}</translation>
    </message>
    <message>
        <source>{caption}: {held}</source>
        <translation>{caption}: {held}</translation>
    </message>
    <message>
        <source>{dice} are more uneven than fair dice are 99 times in 100.</source>
        <translation>{dice} streuen stärker als faire Würfel in 99 von 100 Fällen.</translation>
    </message>
    <message>
        <source>{meaning}, estimated</source>
        <translation>{meaning}, geschätzt</translation>
    </message>
    <message>
        <source>{meaning}, exact</source>
        <translation>{meaning}, exakt</translation>
    </message>
    <message>
        <source>{name} had the better dice, and played better too.</source>
        <translation>{name} hatte die besseren Würfel und spielte auch besser.</translation>
    </message>
    <message>
        <source>{name} had the better dice, and the play was even.</source>
        <translation>{name} hatte die besseren Würfel, gespielt wurde gleich gut.</translation>
    </message>
    <message>
        <source>{name} had the better dice, but made the costlier mistakes.</source>
        <translation>{name} hatte die besseren Würfel, machte aber die teureren Fehler.</translation>
    </message>
    <message>
        <source>{name} had the worse dice, and made the costlier mistakes.</source>
        <translation>{name} hatte die schlechteren Würfel und machte die teureren Fehler.</translation>
    </message>
    <message>
        <source>{name} had the worse dice, and the play was even.</source>
        <translation>{name} hatte die schlechteren Würfel, gespielt wurde gleich gut.</translation>
    </message>
    <message>
        <source>{name} had the worse dice, but played better.</source>
        <translation>{name} hatte die schlechteren Würfel, spielte aber besser.</translation>
    </message>
    <message>
        <source>{number} coins</source>
        <translation>{number} Münzen</translation>
    </message>
    <message>
        <source>{number} points</source>
        <translation>{number} Punkte</translation>
    </message>
    <message>
        <source>{number} strokes</source>
        <translation>{number} Schläge</translation>
    </message>
    <message>
        <source>{number} turns</source>
        <translation>{number} Züge</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number} %</translation>
    </message>
    <message>
        <source>{whole}.{fraction}</source>
        <translation>{whole},{fraction}</translation>
    </message>
</context>
<context>
    <name>craps</name>
    <message>
        <source>2, 3 or 12 loses</source>
        <translation>2, 3 oder 12 verliert</translation>
    </message>
    <message>
        <source>6 again: Pass wins</source>
        <translation>Wieder 6: Pass gewinnt</translation>
    </message>
    <message>
        <source>6 becomes the point</source>
        <translation>6 wird zum Point</translation>
    </message>
    <message>
        <source>7 first: Pass loses</source>
        <translation>Zuerst 7: Pass verliert</translation>
    </message>
    <message>
        <source>7 or 11 wins</source>
        <translation>7 oder 11 gewinnt</translation>
    </message>
    <message>
        <source>9 decides nothing</source>
        <translation>9 entscheidet nichts</translation>
    </message>
    <message>
        <source>A 9 decides nothing, so your chips stay. Roll again.</source>
        <translation>Eine 9 entscheidet nichts, also bleiben deine Chips liegen. Würfle noch einmal.</translation>
    </message>
    <message>
        <source>A Pass or Come bet that has its number must ride until it is decided.</source>
        <translation>Eine Pass- oder Come-Wette mit Zahl bleibt liegen, bis sie entschieden ist.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Any craps</source>
        <translation>Any Craps</translation>
    </message>
    <message>
        <source>Any other number becomes the point. Now you need another 6 before a 7. Back your bet with odds, on which the house has no edge.</source>
        <translation>Jede andere Zahl wird zum Point. Jetzt brauchst du noch eine 6 vor einer 7. Setze Odds dahinter: Bei ihnen hat das Haus keinen Vorteil.</translation>
    </message>
    <message>
        <source>Any seven</source>
        <translation>Any Seven</translation>
    </message>
    <message>
        <source>Bet in chips of {amount}</source>
        <translation>Mit {amount}er-Chips setzen</translation>
    </message>
    <message>
        <source>Bet on</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Bets {amount}</source>
        <translation>Setzt {amount}</translation>
    </message>
    <message>
        <source>Chips come to a number only from Come or Don&apos;t Come, when it is rolled.</source>
        <translation>Auf eine Zahl kommen Chips nur von Come oder Don&apos;t Come, wenn sie fällt.</translation>
    </message>
    <message>
        <source>Come</source>
        <translation>Come</translation>
    </message>
    <message>
        <source>Come and Don&apos;t Come are bet only with a point on.</source>
        <translation>Come und Don&apos;t Come gehen nur, wenn ein Point steht.</translation>
    </message>
    <message>
        <source>Come odds</source>
        <translation>Come-Odds</translation>
    </message>
    <message>
        <source>Come on, seven!</source>
        <translation>Komm schon, Sieben!</translation>
    </message>
    <message>
        <source>Craps</source>
        <translation>Craps</translation>
    </message>
    <message>
        <source>Don&apos;t Come</source>
        <translation>Don&apos;t Come</translation>
    </message>
    <message>
        <source>Don&apos;t Come odds</source>
        <translation>Don&apos;t-Come-Odds</translation>
    </message>
    <message>
        <source>Don&apos;t Pass</source>
        <translation>Don&apos;t Pass</translation>
    </message>
    <message>
        <source>Don&apos;t Pass odds</source>
        <translation>Don&apos;t-Pass-Odds</translation>
    </message>
    <message>
        <source>Eleven</source>
        <translation>Elf</translation>
    </message>
    <message>
        <source>Every zone says what it pays, and pointing at one says how it wins. Finish up takes your chips down, ends your session and earns XP.</source>
        <translation>Jedes Feld nennt seine Quote, und wer darauf zeigt, sieht, wie es gewinnt. Aufhören räumt deine Chips ab, beendet die Sitzung und bringt XP.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Field</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Hard</translation>
    </message>
    <message>
        <source>Hard 8 pays 9:1</source>
        <translation>Hard 8 zahlt 9:1</translation>
    </message>
    <message>
        <source>Hot shooter</source>
        <translation>Heiße Hand</translation>
    </message>
    <message>
        <source>Make the point</source>
        <translation>Triff den Point</translation>
    </message>
    <message>
        <source>No more bets.</source>
        <translation>Nichts geht mehr.</translation>
    </message>
    <message>
        <source>Odds go behind a bet of yours that has its number.</source>
        <translation>Odds kommen hinter eine deiner Wetten, die ihre Zahl hat.</translation>
    </message>
    <message>
        <source>On the first roll, a 7 or an 11 wins at once. A 2, 3 or 12 would have lost. Bet on Pass again.</source>
        <translation>Im ersten Wurf gewinnt eine 7 oder 11 sofort. Eine 2, 3 oder 12 hätte verloren. Setze noch einmal auf Pass.</translation>
    </message>
    <message>
        <source>One roll. Pays {pays}.</source>
        <translation>Ein Wurf. Zahlt {pays}.</translation>
    </message>
    <message>
        <source>One roll: 3, 4, 9, 10 or 11 pays 1:1, a 2 pays 2:1 and a 12 pays 3:1.</source>
        <translation>Ein Wurf: 3, 4, 9, 10 oder 11 zahlt 1:1, die 2 zahlt 2:1 und die 12 zahlt 3:1.</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Autsch</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Pass and Don&apos;t Pass are bet only on a come-out, with the point off.</source>
        <translation>Pass und Don&apos;t Pass gehen nur beim Come-out, ohne Point.</translation>
    </message>
    <message>
        <source>Pass odds</source>
        <translation>Pass-Odds</translation>
    </message>
    <message>
        <source>Pick a chip, and tap the felt.</source>
        <translation>Wähle einen Chip, tippe aufs Tuch.</translation>
    </message>
    <message>
        <source>Pick a chip, tap Pass and roll. A 7 or 11 wins at once, and a 2, 3 or 12 loses. Any other number becomes the point.</source>
        <translation>Wähle einen Chip, tippe auf Pass und würfle. 7 oder 11 gewinnt sofort, 2, 3 oder 12 verliert. Jede andere Zahl wird zum Point.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Returns {amount}</source>
        <translation>Gibt {amount} zurück</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll {round}</source>
        <translation>Wurf {round}</translation>
    </message>
    <message>
        <source>Seven out</source>
        <translation>Seven-out</translation>
    </message>
    <message>
        <source>Start on the pass line</source>
        <translation>Beginne auf der Pass Line</translation>
    </message>
    <message>
        <source>Start with the simplest bet. Put 25 on Pass, and roll.</source>
        <translation>Beginne mit der einfachsten Wette. Setze 25 auf Pass und würfle.</translation>
    </message>
    <message>
        <source>Take down</source>
        <translation>Abräumen</translation>
    </message>
    <message>
        <source>Take down {zone}</source>
        <translation>{zone} abräumen</translation>
    </message>
    <message>
        <source>Tap a bet to take it down.</source>
        <translation>Tippe zum Abräumen auf eine Wette.</translation>
    </message>
    <message>
        <source>The field pays 1:1</source>
        <translation>Field zahlt 1:1</translation>
    </message>
    <message>
        <source>The full felt, with every bet and its true odds.</source>
        <translation>Das ganze Tableau, mit jeder Wette und ihren wahren Chancen.</translation>
    </message>
    <message>
        <source>The point is made! Pass won 25, and the odds won 30. A 7 would have lost both. Point at any other zone to read how it wins.</source>
        <translation>Der Point ist gemacht! Pass hat 25 gewonnen, die Odds 30. Eine 7 hätte beides verloren. Zeige auf ein anderes Feld, um zu lesen, wie es gewinnt.</translation>
    </message>
    <message>
        <source>The point is {total}</source>
        <translation>Der Point ist {total}</translation>
    </message>
    <message>
        <source>The puck marks the point. Pass wins if it is rolled again before a 7, and must ride until then. Odds behind it are the one fair bet on the felt.</source>
        <translation>Der Puck markiert den Point. Pass gewinnt, wenn er vor einer 7 wieder fällt, und bleibt bis dahin liegen. Die Odds dahinter sind die einzige faire Wette am Tisch.</translation>
    </message>
    <message>
        <source>The rest is up to you</source>
        <translation>Der Rest liegt bei dir</translation>
    </message>
    <message>
        <source>The session is over.</source>
        <translation>Die Sitzung ist vorbei.</translation>
    </message>
    <message>
        <source>These odds are at most {times} times the bet: {most} in all.</source>
        <translation>Diese Odds betragen höchstens das {times}-Fache der Wette: {most} insgesamt.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Twelve</source>
        <translation>Zwölf</translation>
    </message>
    <message>
        <source>Twelve pays 30:1</source>
        <translation>Zwölf zahlt 30:1</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Type an amount</source>
        <translation>Betrag eingeben</translation>
    </message>
    <message>
        <source>Wins if a 7 comes before a {aim}. Pays {pays}.</source>
        <translation>Gewinnt, wenn die 7 vor der {aim} fällt. Zahlt {pays}.</translation>
    </message>
    <message>
        <source>Wins if a {aim} comes before a 7. Pays {pays}.</source>
        <translation>Gewinnt, wenn die {aim} vor der 7 fällt. Zahlt {pays}.</translation>
    </message>
    <message>
        <source>Wins if {aim} comes as a double, before a 7 or any other {aim}. Pays {pays}.</source>
        <translation>Gewinnt, wenn die {aim} als Pasch fällt, vor einer 7 oder anderen {aim}. Zahlt {pays}.</translation>
    </message>
    <message>
        <source>Wins on 2 or 3, and loses on 7 or 11. A number then needs a 7 before it repeats.</source>
        <translation>Gewinnt bei 2 oder 3, verliert bei 7 oder 11. Sonst muss die 7 fallen, ehe die Zahl wiederkehrt.</translation>
    </message>
    <message>
        <source>Wins on 7 or 11, and loses on 2, 3 or 12. A number must then repeat before a 7.</source>
        <translation>Gewinnt bei 7 oder 11, verliert bei 2, 3 oder 12. Sonst muss die Zahl vor einer 7 wiederkehren.</translation>
    </message>
    <message>
        <source>With no bet</source>
        <translation>Ohne Wette</translation>
    </message>
    <message>
        <source>You cannot finish while a Pass or Come bet waits on its number.</source>
        <translation>Du kannst nicht aufhören, solange eine Pass- oder Come-Wette auf ihre Zahl wartet.</translation>
    </message>
    <message>
        <source>You have no chips there.</source>
        <translation>Dort hast du keine Chips.</translation>
    </message>
    <message>
        <source>Your bets.</source>
        <translation>Deine Wetten.</translation>
    </message>
    <message>
        <source>casino dice, seven eleven, hazard, bank craps</source>
        <translation>Casino-Würfeln, Sieben-Elf, casino dice, seven eleven, hazard, bank craps</translation>
    </message>
    <message>
        <source>{amount} on the felt</source>
        <translation>{amount} auf dem Tuch</translation>
    </message>
    <message>
        <source>{amount} on {zone}</source>
        <translation>{amount} auf {zone}</translation>
    </message>
    <message>
        <source>{name} bet {amount} on {zone}.</source>
        <translation>{name} setzt {amount} auf {zone}.</translation>
    </message>
    <message>
        <source>{name} has {amount} back from {zone}.</source>
        <translation>{name} erhält {amount} von {zone} zurück.</translation>
    </message>
    <message>
        <source>{name} has {amount} moved from {zone} to the {total}.</source>
        <translation>Für {name} wandern {amount} von {zone} auf die {total}.</translation>
    </message>
    <message>
        <source>{name} has {bets}.</source>
        <translation>{name} hat {bets}.</translation>
    </message>
    <message>
        <source>{name} is betting.</source>
        <translation>{name} setzt.</translation>
    </message>
    <message>
        <source>{name} lost {amount} on {zone}.</source>
        <translation>{name} verliert {amount} auf {zone}.</translation>
    </message>
    <message>
        <source>{name} rolled {first} and {second}. {call}.</source>
        <translation>{name} würfelt {first} und {second}. {call}.</translation>
    </message>
    <message>
        <source>{name} took down {zone}.</source>
        <translation>{name} räumt {zone} ab.</translation>
    </message>
    <message>
        <source>{name} won {won} on {zone}.</source>
        <translation>{name} gewinnt {won} auf {zone}.</translation>
    </message>
    <message>
        <source>{total}: a natural</source>
        <translation>{total}: ein Natural</translation>
    </message>
    <message>
        <source>{total}: craps</source>
        <translation>{total}: Craps</translation>
    </message>
    <message>
        <source>{total}: the point is made</source>
        <translation>{total}: Point getroffen</translation>
    </message>
    <message>
        <source>{total}: the point is still {point}</source>
        <translation>{total}: Der Point bleibt {point}</translation>
    </message>
    <message>
        <source>{zone} {number}</source>
        <translation>{zone} {number}</translation>
    </message>
    <message>
        <source>“{word}” is no zone. Some are pass, dont-pass, come-odds-6, place-8 and field.</source>
        <translation>„{word}“ ist kein Wettfeld. Es gibt etwa pass, dont-pass, come-odds-6, place-8 und field.</translation>
    </message>
</context>
<context>
    <name>daldos</name>
    <message>
        <source>16, Danish</source>
        <translation>16, dänisch</translation>
    </message>
    <message>
        <source>A dal! Wake the peg at the stern, move it by both dice into the middle row, and press Play.</source>
        <translation>Ein Dal! Wecke den Stift am Heck, zieh ihn mit beiden Würfeln in die Mittelreihe und drücke Ziehen.</translation>
    </message>
    <message>
        <source>A peg cannot land on one of your own.</source>
        <translation>Ein Stift darf nicht auf einem eigenen landen.</translation>
    </message>
    <message>
        <source>A peg moves forwards by a die or by the sum, and you have {dice}.</source>
        <translation>Ein Stift zieht um einen Würfel oder die Summe vor, und du hast {dice}.</translation>
    </message>
    <message>
        <source>A peg never returns to its own row.</source>
        <translation>Ein Stift kehrt nie in seine Reihe zurück.</translation>
    </message>
    <message>
        <source>A peg runs down your row to the stern, up the middle, and back along the enemy’s row. Then it takes the middle again, and never comes home.</source>
        <translation>Ein Stift läuft deine Reihe hinab zum Heck, die Mitte hinauf und durch die gegnerische Reihe zurück. Dann nimmt er wieder die Mitte und kommt nie heim.</translation>
    </message>
    <message>
        <source>A peg that takes both dice makes one move of their sum.</source>
        <translation>Nutzt ein Stift beide Würfel, zieht er ihre Summe am Stück.</translation>
    </message>
    <message>
        <source>Awake pegs of {name}: {holes}.</source>
        <translation>Wache Stifte von {name}: {holes}.</translation>
    </message>
    <message>
        <source>Both dice are spent.</source>
        <translation>Beide Würfel sind verbraucht.</translation>
    </message>
    <message>
        <source>Both dice must be used if they can be: on two pegs, or as their sum on one.</source>
        <translation>Wenn möglich, musst du beide Würfel nutzen: für zwei Stifte oder als Summe für einen.</translation>
    </message>
    <message>
        <source>Both sides run the same way up the middle. Your rival has passed you, and stands two holes ahead. Throw.</source>
        <translation>Beide Seiten laufen die Mitte in derselben Richtung hinauf. Die Gegenseite hat dich überholt und steht zwei Löcher vor dir. Würfle.</translation>
    </message>
    <message>
        <source>Capture them all</source>
        <translation>Schlage sie alle</translation>
    </message>
    <message>
        <source>Dal!</source>
        <translation>Dal!</translation>
    </message>
    <message>
        <source>Daldøs</source>
        <translation>Daldøs</translation>
    </message>
    <message>
        <source>Dals</source>
        <translation>Dals</translation>
    </message>
    <message>
        <source>Hole {hole}: empty</source>
        <translation>Loch {hole}: leer</translation>
    </message>
    <message>
        <source>Hole {hole}: their peg</source>
        <translation>Loch {hole}: fremder Stift</translation>
    </message>
    <message>
        <source>Hole {hole}: their peg, asleep</source>
        <translation>Loch {hole}: fremder Stift, schläft</translation>
    </message>
    <message>
        <source>Hole {hole}: your peg</source>
        <translation>Loch {hole}: dein Stift</translation>
    </message>
    <message>
        <source>Hole {hole}: your peg, asleep</source>
        <translation>Loch {hole}: dein Stift, schläft</translation>
    </message>
    <message>
        <source>Look out</source>
        <translation>Pass auf</translation>
    </message>
    <message>
        <source>One of the dice can be used, so you must use it.</source>
        <translation>Ein Würfel ist nutzbar, also musst du ihn nutzen.</translation>
    </message>
    <message>
        <source>Only a dal, the 1, wakes a sleeping peg.</source>
        <translation>Nur ein Dal, die 1, weckt einen Stift.</translation>
    </message>
    <message>
        <source>Pegs a side</source>
        <translation>Stifte je Seite</translation>
    </message>
    <message>
        <source>Pegs pass over each other. Land on an enemy, asleep or not, and it is gone for good. Pick a glowing peg and a lit hole, and then press Play.</source>
        <translation>Stifte ziehen übereinander hinweg. Landest du auf einem Gegner, ob wach oder nicht, ist er für immer weg. Wähle einen leuchtenden Stift und ein helles Loch, dann drücke Ziehen.</translation>
    </message>
    <message>
        <source>Pick a glowing peg: {dice} to play.</source>
        <translation>Wähle einen Stift. Offen: {dice}.</translation>
    </message>
    <message>
        <source>Round the boat</source>
        <translation>Rund ums Boot</translation>
    </message>
    <message>
        <source>Sleeping pegs of {name}: {holes}.</source>
        <translation>Schlafende Stifte von {name}: {holes}.</translation>
    </message>
    <message>
        <source>Spends {dice}, and captures</source>
        <translation>Nutzt {dice} und schlägt</translation>
    </message>
    <message>
        <source>That peg is gone for good. Yours go on through the enemy’s row and up the middle again, for ever. Capture all twelve to win.</source>
        <translation>Dieser Stift ist für immer weg. Deine laufen weiter durch die gegnerische Reihe und wieder die Mitte hinauf, ohne Ende. Schlag alle zwölf, um zu gewinnen.</translation>
    </message>
    <message>
        <source>The dice may also move two pegs. Capture with the 2, and wake another peg with the dal.</source>
        <translation>Die Würfel dürfen auch zwei Stifte ziehen. Schlag mit der 2 und wecke mit dem Dal einen weiteren Stift.</translation>
    </message>
    <message>
        <source>The game stopped with pegs left on both sides.</source>
        <translation>Das Spiel endete mit Stiften auf beiden Seiten.</translation>
    </message>
    <message>
        <source>The holes run from 1 to {last}, and after that comes {next}.</source>
        <translation>Die Löcher gehen von 1 bis {last}, danach kommt {next}.</translation>
    </message>
    <message>
        <source>This peg could only land on one of your own.</source>
        <translation>Dieser Stift könnte nur auf einem eigenen landen.</translation>
    </message>
    <message>
        <source>Throws lost</source>
        <translation>Fehlwürfe</translation>
    </message>
    <message>
        <source>Wake up!</source>
        <translation>Aufwachen!</translation>
    </message>
    <message>
        <source>Wake with a dal</source>
        <translation>Wecke mit einem Dal</translation>
    </message>
    <message>
        <source>Wake your pegs, and hunt theirs round the boat.</source>
        <translation>Wecke deine Stifte und jage die anderen ums Boot.</translation>
    </message>
    <message>
        <source>You have no peg in hole {hole}.</source>
        <translation>Du hast keinen Stift in Loch {hole}.</translation>
    </message>
    <message>
        <source>Your pegs are asleep in the near row. Only a dal, the starred 1, wakes one. Throw the dice.</source>
        <translation>Deine Stifte schlafen in der vorderen Reihe. Nur ein Dal, die 1 mit Stern, weckt einen. Würfle.</translation>
    </message>
    <message>
        <source>Your pegs start asleep, across their row. Only a dal, the starred 1, wakes one, alone or in a sum. Use both dice: on two pegs, or added up on one.</source>
        <translation>Deine Stifte schlafen anfangs, quer zur Reihe. Nur ein Dal, die 1 mit Stern, weckt einen, allein oder in einer Summe. Nutze beide Würfel: für zwei Stifte oder addiert für einen.</translation>
    </message>
    <message>
        <source>daldos, daldosa, daldøsa, running fight</source>
        <translation>daldos, daldosa, daldøsa, Wikingerspiel, Laufkampf, running fight</translation>
    </message>
    <message>
        <source>{name} captured the last peg.</source>
        <translation>{name} hat den letzten Stift geschlagen.</translation>
    </message>
    <message>
        <source>{name} has no move, so the throw is lost.</source>
        <translation>{name} kann nicht ziehen, der Wurf verfällt.</translation>
    </message>
    <message>
        <source>{name} needs a dal to wake a peg.</source>
        <translation>{name} braucht einen Dal zum Wecken.</translation>
    </message>
    <message numerus="yes">
        <source>{name} played {play}, capturing %n pegs.</source>
        <translation>
            <numerusform>{name} zieht {play} und schlägt %n Stift.</numerusform>
            <numerusform>{name} zieht {play} und schlägt %n Stifte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} played {play}.</source>
        <translation>{name} zieht {play}.</translation>
    </message>
    <message>
        <source>{name} threw {faces}.</source>
        <translation>{name} würfelt {faces}.</translation>
    </message>
</context>
<context>
    <name>doctor</name>
    <message>
        <source>All are installed, but there is no display, so only the terminal commands work.</source>
        <translation>Alle sind installiert, aber ohne Anzeige gehen nur die Terminalbefehle.</translation>
    </message>
    <message>
        <source>All are installed.</source>
        <translation>Alle sind installiert.</translation>
    </message>
    <message>
        <source>Display libraries</source>
        <translation>Grafikbibliotheken</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>Firewall</translation>
    </message>
    <message>
        <source>If macOS asks whether dicepeer may accept incoming connections, choose Allow.</source>
        <translation>Wenn macOS fragt, ob dicepeer eingehende Verbindungen annehmen darf, wähle „Erlauben“.</translation>
    </message>
    <message>
        <source>If nobody appears, see that dicepeer is turned on in System Settings &gt; Privacy &amp; Security &gt; Local Network. Terminal needs no such permission.</source>
        <translation>Wenn niemand erscheint, sieh nach, ob dicepeer unter Systemeinstellungen &gt; Datenschutz &amp; Sicherheit &gt; Lokales Netzwerk aktiviert ist. Das Terminal braucht diese Berechtigung nicht.</translation>
    </message>
    <message>
        <source>It blocks dicepeer. In System Settings &gt; Network &gt; Firewall &gt; Options, set dicepeer to “Allow incoming connections”.</source>
        <translation>Sie blockiert dicepeer. Stelle dicepeer unter Systemeinstellungen &gt; Netzwerk &gt; Firewall &gt; Optionen auf „Eingehende Verbindungen erlauben“.</translation>
    </message>
    <message>
        <source>It does not let dicepeer through on this network. In Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall, tick dicepeer.</source>
        <translation>Sie lässt dicepeer in diesem Netzwerk nicht durch. Setze unter Windows-Sicherheit &gt; Firewall- &amp; Netzwerkschutz &gt; Zugriff von App durch Firewall zulassen ein Häkchen bei dicepeer.</translation>
    </message>
    <message>
        <source>It is blocked here. Allow UDP port 5353 in the firewall, or use an invite.</source>
        <translation>Hier ist es blockiert. Erlaube UDP-Port 5353 in der Firewall oder nutze eine Einladung.</translation>
    </message>
    <message>
        <source>It is turned off.</source>
        <translation>Sie ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>It lets dicepeer through on this network.</source>
        <translation>Sie lässt dicepeer in diesem Netzwerk durch.</translation>
    </message>
    <message>
        <source>It lets nobody in. In System Settings &gt; Network &gt; Firewall &gt; Options, turn off “Block all incoming connections”.</source>
        <translation>Sie lässt niemanden herein. Deaktiviere unter Systemeinstellungen &gt; Netzwerk &gt; Firewall &gt; Optionen „Alle eingehenden Verbindungen blockieren“.</translation>
    </message>
    <message>
        <source>It lets nobody in. In Windows Security &gt; Firewall &amp; network protection, open the active network and clear “Blocks all incoming connections”.</source>
        <translation>Sie lässt niemanden herein. Öffne unter Windows-Sicherheit &gt; Firewall- &amp; Netzwerkschutz das aktive Netzwerk und entferne das Häkchen bei „Blockiert alle eingehenden Verbindungen“.</translation>
    </message>
    <message>
        <source>It works here. A guest network may still block it; an invite gets past that.</source>
        <translation>Hier geht es. Ein Gastnetz kann es trotzdem sperren; dann hilft eine Einladung.</translation>
    </message>
    <message>
        <source>Local Network permission</source>
        <translation>Berechtigung „Lokales Netzwerk“</translation>
    </message>
    <message>
        <source>Multicast, for finding friends</source>
        <translation>Multicast, um Freunde zu finden</translation>
    </message>
    <message>
        <source>Network address</source>
        <translation>Netzwerkadresse</translation>
    </message>
    <message>
        <source>Network profile type</source>
        <translation>Netzwerkprofiltyp</translation>
    </message>
    <message>
        <source>Relay, for invites</source>
        <translation>Relay, für Einladungen</translation>
    </message>
    <message>
        <source>Some are missing. On Debian or Ubuntu: sudo apt-get install {packages}</source>
        <translation>Einige fehlen. Unter Debian oder Ubuntu: sudo apt-get install {packages}</translation>
    </message>
    <message>
        <source>The relay cannot be reached. It may be down, or this network may block it or intercept TLS. Try another network or another relay.</source>
        <translation>Das Relay ist nicht erreichbar. Es kann ausgefallen sein, oder dieses Netz sperrt es oder fängt TLS ab. Versuche ein anderes Netz oder ein anderes Relay.</translation>
    </message>
    <message>
        <source>The relay&apos;s name cannot be looked up. Check your internet connection and your relay setting.</source>
        <translation>Der Name des Relays lässt sich nicht auflösen. Prüfe deine Internetverbindung und deine Relay-Einstellung.</translation>
    </message>
    <message>
        <source>This computer has none. Connect to Wi-Fi or a wired network.</source>
        <translation>Dieser Computer hat keine. Verbinde dich per WLAN oder Kabel.</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect to Wi-Fi or a cable.</source>
        <translation>Dieser Computer ist in keinem Netz. Verbinde ihn per WLAN oder Kabel.</translation>
    </message>
    <message>
        <source>Turned off. A code works on the LAN, and a link wherever its addresses reach.</source>
        <translation>Ausgeschaltet. Ein Code geht im LAN, ein Link überall, wohin seine Adressen reichen.</translation>
    </message>
    <message>
        <source>Windows calls this a Public network, and hides your computer on it. If you trust it, open it in Settings &gt; Network &amp; internet and choose “Private network”.</source>
        <translation>Windows stuft dieses Netzwerk als öffentlich ein und verbirgt deinen Computer darin. Wenn du ihm vertraust, öffne es unter Einstellungen &gt; Netzwerk und Internet und wähle „Privates Netzwerk“.</translation>
    </message>
    <message>
        <source>macOS seems to be refusing it. Turn on dicepeer in System Settings &gt; Privacy &amp; Security &gt; Local Network, and then open dicepeer again.</source>
        <translation>macOS scheint sie zu verweigern. Aktiviere dicepeer unter Systemeinstellungen &gt; Datenschutz &amp; Sicherheit &gt; Lokales Netzwerk und öffne dicepeer dann erneut.</translation>
    </message>
    <message>
        <source>{addresses}. A VPN ({tunnels}) may hide the LAN: pause it, or use an invite.</source>
        <translation>{addresses}. Ein VPN ({tunnels}) kann das LAN verdecken: Pausiere es oder nutze eine Einladung.</translation>
    </message>
    <message>
        <source>{addresses}. A friend on the same network has one that starts alike.</source>
        <translation>{addresses}. Wer im selben Netzwerk ist, hat eine, die ebenso beginnt.</translation>
    </message>
    <message>
        <source>{name} is on. If a friend cannot join your table, let their address in: {command}</source>
        <translation>{name} ist aktiv. Wenn jemand deinem Tisch nicht beitreten kann, lass die Adresse dieser Person zu: {command}</translation>
    </message>
    <message>
        <source>{url} answers.</source>
        <translation>{url} antwortet.</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A tie at {score}: {names}.</source>
        <translation>Gleichstand bei {score}: {names}.</translation>
    </message>
    <message>
        <source>The game was not finished.</source>
        <translation>Das Spiel wurde nicht beendet.</translation>
    </message>
    <message>
        <source>Too few were left to play on.</source>
        <translation>Zum Weiterspielen blieben zu wenige.</translation>
    </message>
    <message>
        <source>{name} scored {score}, and won by {lead}.</source>
        <translation>{name} erzielt {score} und gewinnt mit {lead} Vorsprung.</translation>
    </message>
</context>
<context>
    <name>evidence</name>
    <message>
        <source>Claimed</source>
        <translation>Behauptet</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Versiegelt</translation>
    </message>
    <message>
        <source>Never revealed, or not to be trusted.</source>
        <translation>Nie offengelegt oder nicht vertrauenswürdig.</translation>
    </message>
    <message>
        <source>The app of {names} sealed this at step {step}</source>
        <translation>Die App von {names} hat dies in Schritt {step} versiegelt</translation>
    </message>
    <message>
        <source>The fault</source>
        <translation>Der Verstoß</translation>
    </message>
    <message>
        <source>The order of play</source>
        <translation>Die Reihenfolge</translation>
    </message>
    <message>
        <source>The table: {faces}</source>
        <translation>Der Tisch: {faces}</translation>
    </message>
    <message>
        <source>Together they give</source>
        <translation>Zusammen ergeben sie</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Wahr</translation>
    </message>
    <message>
        <source>With the thrower&apos;s revealed seed they give</source>
        <translation>Mit dem offengelegten Seed des Werfers ergeben sie</translation>
    </message>
    <message>
        <source>and opened this share</source>
        <translation>und diesen Anteil geöffnet</translation>
    </message>
    <message>
        <source>something unreadable</source>
        <translation>etwas Unlesbares</translation>
    </message>
    <message>
        <source>{fact}, to {name} alone</source>
        <translation>{fact}, nur an {name}</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{name} said: {said}</source>
        <translation>{name} sagte: {said}</translation>
    </message>
    <message>
        <source>{name} sealed: {move}</source>
        <translation>{name} versiegelte: {move}</translation>
    </message>
    <message>
        <source>{name}, in secret: {faces}</source>
        <translation>{name}, geheim: {faces}</translation>
    </message>
    <message>
        <source>{name}: {faces}</source>
        <translation>{name}: {faces}</translation>
    </message>
</context>
<context>
    <name>farkle</name>
    <message>
        <source>1500 pays 2½ times</source>
        <translation>1500 zahlt 2½-fach</translation>
    </message>
    <message>
        <source>300 pays half the bet</source>
        <translation>300 zahlt den halben Einsatz</translation>
    </message>
    <message>
        <source>600 pays it back</source>
        <translation>600 zahlt ihn zurück</translation>
    </message>
    <message>
        <source>600 points break even</source>
        <translation>±0 bei 600 Punkten</translation>
    </message>
    <message>
        <source>750 points paid you 125. Bet again, to see what can go wrong.</source>
        <translation>750 Punkte haben dir 125 gebracht. Setze noch einmal und sieh, was schiefgehen kann.</translation>
    </message>
    <message>
        <source>A 1 is worth 100, and a 5 is worth 50. Keep both, and roll the other four.</source>
        <translation>Eine 1 zählt 100, eine 5 zählt 50. Behalte beide und wirf die anderen vier.</translation>
    </message>
    <message>
        <source>A farkle: the bet is lost</source>
        <translation>Farkle: Einsatz weg</translation>
    </message>
    <message>
        <source>A roll with nothing to score is a farkle, and loses your bet. Set all six dice aside and you may roll six fresh ones.</source>
        <translation>Ein Wurf ohne Punkte ist ein Farkle und kostet den Einsatz. Liegen alle sechs Würfel beiseite, darfst du sechs neue werfen.</translation>
    </message>
    <message>
        <source>Bank it</source>
        <translation>Sichern!</translation>
    </message>
    <message>
        <source>Bank, or roll the rest</source>
        <translation>Sichern oder weiterwürfeln</translation>
    </message>
    <message>
        <source>Bet, then keep what scores</source>
        <translation>Setze und behalte, was zählt</translation>
    </message>
    <message>
        <source>Each 1 is 100 points and each 5 is 50. Three or more of a kind, three pairs and the full run are worth far more.</source>
        <translation>Jede 1 zählt 100 Punkte, jede 5 zählt 50. Drei oder mehr Gleiche, drei Paare und die ganze Straße bringen weit mehr.</translation>
    </message>
    <message>
        <source>Each round is one turn with six dice, and 600 points win your bet back. Bet 100.</source>
        <translation>Jede Runde ist ein Zug mit sechs Würfeln, und 600 Punkte bringen deinen Einsatz zurück. Setze 100.</translation>
    </message>
    <message>
        <source>Farkle</source>
        <translation>Farkle</translation>
    </message>
    <message>
        <source>Farkle! Nothing scores for {name}.</source>
        <translation>Farkle! Nichts zählt für {name}.</translation>
    </message>
    <message>
        <source>Hot dice!</source>
        <translation>Heiße Würfel!</translation>
    </message>
    <message>
        <source>Nothing scores: that is a farkle, and the bet is lost. The fewer dice you roll, the likelier it is. Set all six aside, and you get six fresh ones.</source>
        <translation>Nichts zählt: Das ist ein Farkle, und der Einsatz ist weg. Je weniger Würfel du wirfst, desto eher passiert es. Liegen alle sechs beiseite, bekommst du sechs neue.</translation>
    </message>
    <message>
        <source>One turn against the house. 600 points break even.</source>
        <translation>Ein Zug gegen die Bank. Ab 600 Punkten lohnt es sich.</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Autsch</translation>
    </message>
    <message>
        <source>Pays {payout}</source>
        <translation>Zahlt {payout}</translation>
    </message>
    <message>
        <source>Three 6s are worth 600. A roll of one die would most likely score nothing, so keep them and bank.</source>
        <translation>Drei Sechsen zählen 600. Ein einzelner Würfel brächte wohl nichts, also behalte sie und sichere.</translation>
    </message>
    <message>
        <source>You are paid your bet for every 600 points, in proportion. Between rounds, Finish up ends your session and earns XP.</source>
        <translation>Je 600 Punkte erhältst du deinen Einsatz, anteilig. Zwischen den Runden beendet Aufhören die Sitzung und bringt XP.</translation>
    </message>
    <message>
        <source>farkel, zilch, ten thousand, hot dice, greed</source>
        <translation>Zehntausend, 10000, Macke, Tutto, farkel, zilch, hot dice, greed</translation>
    </message>
    <message>
        <source>{name} banked {points} points.</source>
        <translation>{name} sichert {points} Punkte.</translation>
    </message>
    <message>
        <source>{points} points</source>
        <translation>{points} Punkte</translation>
    </message>
</context>
<context>
    <name>farkle-match</name>
    <message>
        <source>150: too few to open</source>
        <translation>150: zu wenig zum Eröffnen</translation>
    </message>
    <message>
        <source>600: you may bank</source>
        <translation>600: du darfst sichern</translation>
    </message>
    <message>
        <source>A 1 is worth 100, and a 5 is worth 50. Your first bank needs 500, so keep both and roll the other four.</source>
        <translation>Eine 1 zählt 100, eine 5 zählt 50. Zum Eröffnen brauchst du 500, also behalte beide und wirf die anderen vier.</translation>
    </message>
    <message>
        <source>A farkle</source>
        <translation>Ein Farkle</translation>
    </message>
    <message>
        <source>A first bank needs</source>
        <translation>Zum Eröffnen nötig</translation>
    </message>
    <message>
        <source>A first bank needs {opening}</source>
        <translation>Zum Eröffnen nötig: {opening}</translation>
    </message>
    <message>
        <source>A roll with nothing to score is a farkle, and loses the turn&apos;s points. Your first bank must be big enough to open.</source>
        <translation>Ein Wurf ohne Punkte ist ein Farkle und kostet die Punkte des Zugs. Beim ersten Sichern brauchst du genug zum Eröffnen.</translation>
    </message>
    <message>
        <source>Any points</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Everyone else has one last turn to beat {score}.</source>
        <translation>Alle anderen haben einen letzten Zug, um {score} zu schlagen.</translation>
    </message>
    <message>
        <source>Farkle match</source>
        <translation>Farkle-Match</translation>
    </message>
    <message>
        <source>Farkle! {name} lost {points} points.</source>
        <translation>Farkle! {name} verliert {points} Punkte.</translation>
    </message>
    <message>
        <source>Keep what scores</source>
        <translation>Behalte, was zählt</translation>
    </message>
    <message>
        <source>Last turn: {score} to beat</source>
        <translation>Letzter Zug: {score} zu schlagen</translation>
    </message>
    <message>
        <source>Last turn: {score} to beat, {points} behind</source>
        <translation>Letzter Zug: {score} zu schlagen, {points} zurück</translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Letzte Züge</translation>
    </message>
    <message>
        <source>Makes {total}</source>
        <translation>Ergibt {total}</translation>
    </message>
    <message>
        <source>One last turn</source>
        <translation>Ein letzter Zug</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Spielen bis</translation>
    </message>
    <message>
        <source>Race to the target, and survive everyone&apos;s last turn.</source>
        <translation>Erreiche das Ziel und überstehe die letzten Züge der anderen.</translation>
    </message>
    <message>
        <source>Reaches the target</source>
        <translation>Erreicht das Ziel</translation>
    </message>
    <message>
        <source>Still {points} behind</source>
        <translation>Noch {points} zurück</translation>
    </message>
    <message>
        <source>Three 6s are worth 600, which makes 750. Keep them and bank. Then watch your rival.</source>
        <translation>Drei Sechsen zählen 600, das macht 750. Behalte sie und sichere. Sieh dann deinem Gegner zu.</translation>
    </message>
    <message>
        <source>When someone reaches the target, everyone else has one last turn to beat that score. The highest score wins.</source>
        <translation>Erreicht jemand das Ziel, haben alle anderen einen letzten Zug, um diese Punktzahl zu schlagen. Die höchste gewinnt.</translation>
    </message>
    <message>
        <source>You race to 10000 points, with six dice. Throw.</source>
        <translation>Ihr würfelt mit sechs Würfeln um die Wette, bis 10000 Punkte. Wirf.</translation>
    </message>
    <message>
        <source>Your first bank needs {opening} points. Roll on.</source>
        <translation>Zum Eröffnen brauchst du {opening} Punkte. Würfle weiter.</translation>
    </message>
    <message>
        <source>Your rival rolled nothing that scores: a farkle, which lost 400. When someone reaches the target, the others have one last turn to beat that score.</source>
        <translation>Dein Gegner hat nichts geworfen, was zählt: ein Farkle, der 400 kostet. Erreicht jemand das Ziel, haben die anderen einen letzten Zug, um ihn zu überbieten.</translation>
    </message>
    <message>
        <source>{name} reached the target!</source>
        <translation>{name} erreicht das Ziel!</translation>
    </message>
</context>
<context>
    <name>farmers</name>
    <message>
        <source>4-2-1 is the Beast, the best hand of all, and it took eight cows. The lead changes every round. Whoever holds all 21 wins.</source>
        <translation>4-2-1 ist das Biest, der beste Wurf, und holte acht Kühe. Das Vorlegen wechselt jede Runde. Wer alle 21 hat, gewinnt.</translation>
    </message>
    <message>
        <source>421, four two one, quatre-cent-vingt-et-un, cows</source>
        <translation>421, vier zwei eins, quatre-cent-vingt-et-un, Kühe, Farmers</translation>
    </message>
    <message>
        <source>A Straight of {a}s</source>
        <translation>Ein {a}er-Drilling</translation>
    </message>
    <message>
        <source>A pair counts for nothing</source>
        <translation>Ein Paar zählt nichts</translation>
    </message>
    <message>
        <source>A pair counts for nothing here. Both hands were plain, so the highest die won one cow. The sheet lists the hands that win more. Throw again.</source>
        <translation>Ein Paar zählt hier nichts. Beide Würfe waren gewöhnlich, also gewann der höchste Würfel eine Kuh. Der Zettel zeigt die Würfe, die mehr bringen. Würfle noch einmal.</translation>
    </message>
    <message>
        <source>A reroll is of one to three dice.</source>
        <translation>Nachgewürfelt werden ein bis drei Würfel.</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Aces and a 5: 5 cows</source>
        <translation>Asse und eine 5: 5 Kühe</translation>
    </message>
    <message>
        <source>Aces and a {a}</source>
        <translation>Asse und eine {a}</translation>
    </message>
    <message numerus="yes">
        <source>Allows %n rerolls</source>
        <translation>
            <numerusform>Erlaubt %n Nachwurf</numerusform>
            <numerusform>Erlaubt %n Nachwürfe</numerusform>
        </translation>
    </message>
    <message>
        <source>An exact tie goes to the leader.</source>
        <translation>Bei genauem Gleichstand gewinnt, wer vorgelegt hat.</translation>
    </message>
    <message>
        <source>An exact tie. No cow moves.</source>
        <translation>Gleichstand. Keine Kuh wechselt.</translation>
    </message>
    <message>
        <source>And you win</source>
        <translation>Und du gewinnst</translation>
    </message>
    <message>
        <source>Anything plain: 1 cow</source>
        <translation>Gewöhnlich: 1 Kuh</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Biester</translation>
    </message>
    <message>
        <source>Both are worth the same, and then Aces beat a Straight.</source>
        <translation>Beide sind gleich viel wert, und dann schlagen Asse den Drilling.</translation>
    </message>
    <message>
        <source>Both roll three dice, and the stronger hand takes its cows from the herd. The Beast, 4-2-1, is the best of all, and takes eight.</source>
        <translation>Beide werfen drei Würfel, und der bessere Wurf holt seine Kühe aus der Herde. Das Biest, 4-2-1, ist der beste und holt acht.</translation>
    </message>
    <message>
        <source>Farmers</source>
        <translation>Bauern</translation>
    </message>
    <message>
        <source>Five of the 21 cows are still in the herd. You both roll once, and the stronger hand takes from it. Throw.</source>
        <translation>Fünf der 21 Kühe sind noch in der Herde. Ihr würfelt beide einmal, und der bessere Wurf holt sich daraus. Würfle.</translation>
    </message>
    <message>
        <source>From now on you may reroll, and win cows from each other. {name} leads.</source>
        <translation>Ab jetzt dürft ihr nachwürfeln und nehmt euch Kühe ab. {name} legt vor.</translation>
    </message>
    <message>
        <source>Lead, and answer</source>
        <translation>Vorlegen, nachziehen</translation>
    </message>
    <message>
        <source>Moo</source>
        <translation>Muh</translation>
    </message>
    <message>
        <source>My cows!</source>
        <translation>Meine Kühe!</translation>
    </message>
    <message>
        <source>Nobody had the whole herd.</source>
        <translation>Niemand hatte die ganze Herde.</translation>
    </message>
    <message>
        <source>Once the herd is gone, the leader may reroll up to twice. The other must beat that hand with exactly as many rerolls.</source>
        <translation>Ist die Herde verteilt, darf, wer vorlegt, bis zu zweimal nachwürfeln. Die Gegenseite muss das mit genau so vielen Nachwürfen schlagen.</translation>
    </message>
    <message>
        <source>Or tap dice</source>
        <translation>Oder Würfel antippen</translation>
    </message>
    <message>
        <source>Pick all three</source>
        <translation>Alle drei</translation>
    </message>
    <message>
        <source>Plain hands go by the highest die that differs: {high} beats {low}.</source>
        <translation>Bei gewöhnlichen Würfen zählt der höchste ungleiche Würfel: {high} schlägt {low}.</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Neu werfen</translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>%n neu werfen</numerusform>
            <numerusform>%n neu werfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Share out the herd</source>
        <translation>Verteilt die Herde</translation>
    </message>
    <message>
        <source>Sharing the herd</source>
        <translation>Herde verteilen</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Take them all</source>
        <translation>Hol sie alle</translation>
    </message>
    <message>
        <source>Tap a die first</source>
        <translation>Erst Würfel antippen</translation>
    </message>
    <message>
        <source>Tap dice to reroll, or stand.</source>
        <translation>Tippe auf Würfel oder bleibe.</translation>
    </message>
    <message numerus="yes">
        <source>Tap dice to reroll. You owe %n rerolls.</source>
        <translation>
            <numerusform>Tippe auf Würfel. Noch %n Nachwurf.</numerusform>
            <numerusform>Tippe auf Würfel. Noch %n Nachwürfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap the dice to reroll first.</source>
        <translation>Tippe erst auf die Würfel zum Nachwürfeln.</translation>
    </message>
    <message>
        <source>The Beast</source>
        <translation>Das Biest</translation>
    </message>
    <message>
        <source>The Beast!</source>
        <translation>Das Biest!</translation>
    </message>
    <message>
        <source>The Beast: 8 cows</source>
        <translation>Das Biest: 8 Kühe</translation>
    </message>
    <message>
        <source>The better hand takes its cows from the other pasture, and the lead changes. Whoever holds all 21 wins.</source>
        <translation>Der bessere Wurf holt seine Kühe von der anderen Weide, und das Vorlegen wechselt. Wer alle 21 hat, gewinnt.</translation>
    </message>
    <message>
        <source>The hand that is worth more cows wins: {high} against {low}.</source>
        <translation>Der Wurf, der mehr Kühe wert ist, gewinnt: {high} gegen {low}.</translation>
    </message>
    <message>
        <source>The herd is gone: the duel begins</source>
        <translation>Die Herde ist verteilt: Das Duell beginnt</translation>
    </message>
    <message>
        <source>The highest die takes 1 cow</source>
        <translation>Der höchste Würfel holt 1 Kuh</translation>
    </message>
    <message>
        <source>The leader, after one reroll</source>
        <translation>Vorgelegt, mit einem Nachwurf</translation>
    </message>
    <message>
        <source>Three Aces</source>
        <translation>Drei Asse</translation>
    </message>
    <message>
        <source>Three dice, and a herd of 21 cows to win.</source>
        <translation>Drei Würfel und eine Herde von 21 Kühen als Preis.</translation>
    </message>
    <message>
        <source>Two 1s and a 4 took the last four. Now you win cows from each other. Your rival led, and rerolled once to make three 3s. Throw.</source>
        <translation>Zwei Einsen und eine 4 holten die letzten vier. Jetzt nehmt ihr euch die Kühe gegenseitig ab. Die Gegenseite hat vorgelegt und mit einem Nachwurf drei Dreien erreicht. Würfle.</translation>
    </message>
    <message>
        <source>You lead.</source>
        <translation>Du legst vor.</translation>
    </message>
    <message>
        <source>You must reroll as often as the leader did. Only the Beast may stand early.</source>
        <translation>Du musst so oft nachwürfeln wie vorgelegt. Nur das Biest darf früher stehen bleiben.</translation>
    </message>
    <message>
        <source>You must reroll as often as the leader did: once. Reroll the 6, and hope for a 1.</source>
        <translation>Du musst so oft nachwürfeln wie die Gegenseite: einmal. Wirf die 6 neu und hoffe auf eine 1.</translation>
    </message>
    <message>
        <source>You must reroll once</source>
        <translation>Du musst einmal nachwürfeln</translation>
    </message>
    <message>
        <source>{a}-{b}-{c}</source>
        <translation>{a}-{b}-{c}</translation>
    </message>
    <message numerus="yes">
        <source>{name} had the whole herd after %n rounds.</source>
        <translation>
            <numerusform>{name} hatte nach %n Runde die ganze Herde.</numerusform>
            <numerusform>{name} hatte nach %n Runden die ganze Herde.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is rolling.</source>
        <translation>{name} würfelt.</translation>
    </message>
    <message>
        <source>{name} rerolled to {hand}.</source>
        <translation>{name} würfelt nach: {hand}.</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>{name} bleibt.</translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n cows.</source>
        <translation>
            <numerusform>{name} holt %n Kuh.</numerusform>
            <numerusform>{name} holt %n Kühe.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the round</source>
        <translation>{name} gewinnt die Runde</translation>
    </message>
    <message>
        <source>{name}: {hand}.</source>
        <translation>{name}: {hand}.</translation>
    </message>
</context>
<context>
    <name>fleets</name>
    <message numerus="yes">
        <source>%n answers match how the ships lay.</source>
        <translation>
            <numerusform>%n Antwort passt zur Lage der Schiffe.</numerusform>
            <numerusform>%n Antworten passen zur Lage der Schiffe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slides kept to the rules.</source>
        <translation>
            <numerusform>%n Manöver war regelgerecht.</numerusform>
            <numerusform>%n Manöver waren regelgerecht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undamaged segments</source>
        <translation>
            <numerusform>%n heiles Segment</numerusform>
            <numerusform>%n heile Segmente</numerusform>
        </translation>
    </message>
    <message>
        <source>3 in a line</source>
        <translation>3 in Reihe</translation>
    </message>
    <message>
        <source>5 moves a ship</source>
        <translation>5 bewegt ein Schiff</translation>
    </message>
    <message>
        <source>7 buys a scan and an extra shot</source>
        <translation>7 kauft Scan und Extraschuss</translation>
    </message>
    <message>
        <source>8 fires a salvo</source>
        <translation>8 feuert eine Salve</translation>
    </message>
    <message>
        <source>A damaged hull at {cell}</source>
        <translation>Ein beschädigter Rumpf auf {cell}</translation>
    </message>
    <message>
        <source>A damaged hull is sighted at {cell}.</source>
        <translation>Beschädigter Rumpf auf {cell} gesichtet.</translation>
    </message>
    <message>
        <source>A fleet is five ships, of 4, 3, 3, 2 and 2 cells. Give each one&apos;s top-left cell and h or v, like this: fleet a1h a3h a5h a7h e7h.</source>
        <translation>Eine Flotte hat fünf Schiffe mit 4, 3, 3, 2 und 2 Feldern. Nenne je das Feld oben links und h oder v, etwa so: fleet a1h a3h a5h a7h e7h.</translation>
    </message>
    <message>
        <source>A hidden slide</source>
        <translation>Ein geheimes Manöver</translation>
    </message>
    <message>
        <source>A hit! Spend your last 4 on an extra shot beside it.</source>
        <translation>Treffer! Gib deine letzten 4 für einen Extraschuss daneben aus.</translation>
    </message>
    <message>
        <source>A hull is sighted at {cell}.</source>
        <translation>Rumpf auf {cell} gesichtet.</translation>
    </message>
    <message>
        <source>A scan&apos;s 3×3 must lie wholly on the grid.</source>
        <translation>Die 3×3 eines Scans müssen ganz im Raster liegen.</translation>
    </message>
    <message>
        <source>A segment that shows damage cannot be shot.</source>
        <translation>Auf ein sichtbar beschädigtes Segment kannst du nicht schießen.</translation>
    </message>
    <message>
        <source>A ship cannot leave the grid.</source>
        <translation>Ein Schiff darf das Raster nicht verlassen.</translation>
    </message>
    <message>
        <source>A ship cannot overlap another ship or a wreck.</source>
        <translation>Ein Schiff darf nicht auf einem Schiff oder Wrack liegen.</translation>
    </message>
    <message>
        <source>A ship from {first} to {last}, hit at {cells}.</source>
        <translation>Ein Schiff von {first} bis {last}, getroffen auf {cells}.</translation>
    </message>
    <message>
        <source>A ship from {first} to {last}.</source>
        <translation>Ein Schiff von {first} bis {last}.</translation>
    </message>
    <message>
        <source>A ship is afloat, so some tile must be left to shoot.</source>
        <translation>Ein Schiff schwimmt noch, also muss ein Feld zum Beschießen bleiben.</translation>
    </message>
    <message>
        <source>A ship must lie wholly on the grid.</source>
        <translation>Ein Schiff muss ganz im Raster liegen.</translation>
    </message>
    <message>
        <source>A ship with one heart left cannot move.</source>
        <translation>Ein Schiff mit nur einem Herz kann nicht fahren.</translation>
    </message>
    <message>
        <source>A shot clears a tile for good, so a ship that slides onto it is seen. A ship with one heart cannot move. Sink all five to win.</source>
        <translation>Ein Schuss lichtet ein Feld für immer: Fährt ein Schiff darauf, wird es gesehen. Mit nur einem Herz kann es nicht fahren. Versenke alle fünf, um zu gewinnen.</translation>
    </message>
    <message>
        <source>A wreck from {first} to {last}.</source>
        <translation>Ein Wrack von {first} bis {last}.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>Aim, or press Salvo again to turn it.</source>
        <translation>Ziele, oder drücke zum Drehen erneut Salve.</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>All five of {name}&apos;s ships are sunk.</source>
        <translation>Alle fünf Schiffe von {name} sind versenkt.</translation>
    </message>
    <message>
        <source>All three tiles of a salvo must be on the grid.</source>
        <translation>Alle drei Felder einer Salve müssen im Raster liegen.</translation>
    </message>
    <message>
        <source>Both fleets are sealed</source>
        <translation>Beide Flotten sind versiegelt</translation>
    </message>
    <message>
        <source>Both fleets were the sealed ones</source>
        <translation>Beide Flotten waren die versiegelten</translation>
    </message>
    <message>
        <source>Buy an action, or end your turn.</source>
        <translation>Kaufe eine Aktion oder beende den Zug.</translation>
    </message>
    <message>
        <source>Cleared water: {cells}.</source>
        <translation>Gelichtetes Wasser: {cells}.</translation>
    </message>
    <message>
        <source>Cleared, empty water cannot be shot.</source>
        <translation>Auf gelichtetes, leeres Wasser kannst du nicht schießen.</translation>
    </message>
    <message>
        <source>Costs {cost}, leaves {left}</source>
        <translation>Kostet {cost}, Rest {left}</translation>
    </message>
    <message>
        <source>Count a 3×3</source>
        <translation>Zählt 3×3</translation>
    </message>
    <message>
        <source>Damage in sight: {cells}.</source>
        <translation>Schaden in Sicht: {cells}.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Längs</translation>
    </message>
    <message>
        <source>Drag the ships out, or shuffle.</source>
        <translation>Zieh die Schiffe aufs Meer oder mische.</translation>
    </message>
    <message>
        <source>Drag your ships onto the water, or shuffle them. No two may touch. Your layout is sealed before the first shot, and checked at the end.</source>
        <translation>Zieh deine Schiffe aufs Wasser oder mische sie. Sie dürfen sich nicht berühren. Deine Aufstellung wird vor dem ersten Schuss versiegelt und am Ende geprüft.</translation>
    </message>
    <message>
        <source>Each turn you have one free shot, and two dice give you a budget for more. Throw.</source>
        <translation>In jedem Zug hast du einen freien Schuss, und zwei Würfel geben dir ein Budget für mehr. Würfle.</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zugende</translation>
    </message>
    <message>
        <source>Every answer was true</source>
        <translation>Jede Antwort war wahr</translation>
    </message>
    <message>
        <source>Extra shot</source>
        <translation>Extraschuss</translation>
    </message>
    <message>
        <source>Extra shot: {strikes}.</source>
        <translation>Extraschuss: {strikes}.</translation>
    </message>
    <message>
        <source>Fire again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Fire at the hull on {cell}</source>
        <translation>Auf den Rumpf auf {cell} feuern</translation>
    </message>
    <message>
        <source>Fire at {cell}</source>
        <translation>Auf {cell} feuern</translation>
    </message>
    <message>
        <source>First hide your five ships. In a game you can drag them where you like. For now, shuffle them and press Ready.</source>
        <translation>Verstecke zuerst deine fünf Schiffe. Im Spiel kannst du sie ziehen, wohin du willst. Mische sie jetzt und bestätige.</translation>
    </message>
    <message>
        <source>Fleets</source>
        <translation>Flotten</translation>
    </message>
    <message>
        <source>Free shot</source>
        <translation>Freischuss</translation>
    </message>
    <message>
        <source>Free shot: {strikes}.</source>
        <translation>Freischuss: {strikes}.</translation>
    </message>
    <message>
        <source>Hide five ships</source>
        <translation>Verstecke fünf Schiffe</translation>
    </message>
    <message>
        <source>Hide your fleet.</source>
        <translation>Verstecke deine Flotte.</translation>
    </message>
    <message>
        <source>Hull in sight: {cells}.</source>
        <translation>Rumpf in Sicht: {cells}.</translation>
    </message>
    <message>
        <source>Hunt five ships through the fog, while yours slip away.</source>
        <translation>Jage fünf Schiffe im Nebel, während deine entwischen.</translation>
    </message>
    <message>
        <source>Hunt through the fog</source>
        <translation>Jage im Nebel</translation>
    </message>
    <message>
        <source>Leave the ship of {size} at {cell}</source>
        <translation>Das {size}er-Schiff auf {cell} lassen</translation>
    </message>
    <message>
        <source>Let go of the ship of {size}</source>
        <translation>Das {size}er-Schiff loslassen</translation>
    </message>
    <message>
        <source>Move any ship, or press Ready.</source>
        <translation>Versetze ein Schiff oder drücke Bereit.</translation>
    </message>
    <message>
        <source>Move the ship of {size} at {cell}</source>
        <translation>Das {size}er-Schiff auf {cell} bewegen</translation>
    </message>
    <message>
        <source>Nice shot</source>
        <translation>Guter Schuss</translation>
    </message>
    <message>
        <source>No room at {cell}</source>
        <translation>Kein Platz auf {cell}</translation>
    </message>
    <message>
        <source>None can</source>
        <translation>Keins kann</translation>
    </message>
    <message>
        <source>None of your ships can move.</source>
        <translation>Keins deiner Schiffe kann fahren.</translation>
    </message>
    <message>
        <source>Nothing more to buy. End your turn.</source>
        <translation>Nichts mehr zu kaufen. Beende den Zug.</translation>
    </message>
    <message>
        <source>One a turn</source>
        <translation>Einer pro Zug</translation>
    </message>
    <message>
        <source>One down. Sink all five to win. A budget can also buy a salvo on three tiles, or slide one of your own ships out of danger.</source>
        <translation>Eins ist weg. Versenke alle fünf, um zu gewinnen. Vom Budget kannst du auch eine Salve auf drei Felder kaufen oder ein eigenes Schiff aus der Gefahr fahren.</translation>
    </message>
    <message>
        <source>Open water at {cell}</source>
        <translation>Offenes Wasser auf {cell}</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Autsch</translation>
    </message>
    <message>
        <source>Pick a ship to rotate first.</source>
        <translation>Wähle erst ein Schiff zum Drehen.</translation>
    </message>
    <message>
        <source>Pick a tile for this ship. R rotates it.</source>
        <translation>Wähle ein Feld für das Schiff. R dreht es.</translation>
    </message>
    <message>
        <source>Pick a tile for your extra shot.</source>
        <translation>Wähle ein Feld für den Extraschuss.</translation>
    </message>
    <message>
        <source>Pick a tile for your free shot.</source>
        <translation>Wähle ein Feld für den Freischuss.</translation>
    </message>
    <message>
        <source>Pick an arrow to slide the ship.</source>
        <translation>Wähle einen Pfeil für das Manöver.</translation>
    </message>
    <message>
        <source>Pick one of your ships.</source>
        <translation>Wähle eins deiner Schiffe.</translation>
    </message>
    <message>
        <source>Pick the centre of the scan.</source>
        <translation>Wähle die Mitte des Scans.</translation>
    </message>
    <message>
        <source>Pick up a ship first.</source>
        <translation>Nimm erst ein Schiff auf.</translation>
    </message>
    <message>
        <source>Pick up the ship of {size}</source>
        <translation>Das {size}er-Schiff aufnehmen</translation>
    </message>
    <message>
        <source>Pick up the ship of {size} at {cell}</source>
        <translation>Das {size}er-Schiff auf {cell} aufnehmen</translation>
    </message>
    <message>
        <source>Place your five ships first.</source>
        <translation>Setze erst deine fünf Schiffe.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Put the ship down first.</source>
        <translation>Setze das Schiff erst ab.</translation>
    </message>
    <message>
        <source>Put the ship on {first} to {last}</source>
        <translation>Das Schiff auf {first} bis {last} setzen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Reposition</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>Reposition moves one of your own ships.</source>
        <translation>Ein Manöver bewegt eins deiner Schiffe.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Salvo across from {cell}</source>
        <translation>Salve quer ab {cell}</translation>
    </message>
    <message>
        <source>Salvo down from {cell}</source>
        <translation>Salve längs ab {cell}</translation>
    </message>
    <message>
        <source>Salvo from {cell}</source>
        <translation>Salve ab {cell}</translation>
    </message>
    <message>
        <source>Salvo: {strikes}.</source>
        <translation>Salve: {strikes}.</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Scan around {cell}</source>
        <translation>Scan um {cell}</translation>
    </message>
    <message>
        <source>Scan around {cell} counts {count}.</source>
        <translation>Der Scan um {cell} zählt {count}.</translation>
    </message>
    <message>
        <source>Sealed by {names} before the first shot.</source>
        <translation>Von {names} vor dem ersten Schuss versiegelt.</translation>
    </message>
    <message>
        <source>Seals this layout</source>
        <translation>Versiegelt die Flotte</translation>
    </message>
    <message>
        <source>Ships are numbered 1 to 5.</source>
        <translation>Die Schiffe haben die Nummern 1 bis 5.</translation>
    </message>
    <message>
        <source>Ships may not touch when placed, even at a corner.</source>
        <translation>Beim Aufstellen dürfen sich Schiffe nicht berühren, auch nicht über Eck.</translation>
    </message>
    <message>
        <source>Shot at {cell}</source>
        <translation>Schuss auf {cell}</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Slide a ship</source>
        <translation>Schiff bewegen</translation>
    </message>
    <message>
        <source>Slide east</source>
        <translation>Nach Osten</translation>
    </message>
    <message>
        <source>Slide north</source>
        <translation>Nach Norden</translation>
    </message>
    <message>
        <source>Slide south</source>
        <translation>Nach Süden</translation>
    </message>
    <message>
        <source>Slide west</source>
        <translation>Nach Westen</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>So knapp</translation>
    </message>
    <message>
        <source>Spend what you roll</source>
        <translation>Gib deinen Wurf aus</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <translation>Versenkt!</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Genutzt</translation>
    </message>
    <message>
        <source>That answer contradicts what both seats have seen.</source>
        <translation>Diese Antwort widerspricht dem, was beide gesehen haben.</translation>
    </message>
    <message>
        <source>That costs {cost}, and you have {budget} left to spend.</source>
        <translation>Das kostet {cost}, und du hast noch {budget}.</translation>
    </message>
    <message>
        <source>That ship is boxed in.</source>
        <translation>Dieses Schiff ist eingekeilt.</translation>
    </message>
    <message>
        <source>That ship is sunk.</source>
        <translation>Dieses Schiff ist versenkt.</translation>
    </message>
    <message>
        <source>The enemy&apos;s waters</source>
        <translation>Feindliche Gewässer</translation>
    </message>
    <message>
        <source>The fleet was the sealed one</source>
        <translation>Die Flotte war die versiegelte</translation>
    </message>
    <message>
        <source>The fleets are being placed.</source>
        <translation>Die Flotten werden aufgestellt.</translation>
    </message>
    <message>
        <source>The game ended before the first shot.</source>
        <translation>Das Spiel endete vor dem ersten Schuss.</translation>
    </message>
    <message>
        <source>The game ended with both fleets afloat.</source>
        <translation>Am Ende waren beide Flotten noch auf See.</translation>
    </message>
    <message>
        <source>The grid runs from a1 to h8.</source>
        <translation>Das Raster reicht von a1 bis h8.</translation>
    </message>
    <message>
        <source>The hidden slides were legal</source>
        <translation>Die geheimen Manöver waren erlaubt</translation>
    </message>
    <message>
        <source>The scan around {cell} stands at {count}.</source>
        <translation>Der Scan um {cell} steht bei {count}.</translation>
    </message>
    <message>
        <source>The waters of {name}.</source>
        <translation>Die Gewässer von {name}.</translation>
    </message>
    <message>
        <source>Two dice give each turn&apos;s budget. One shot is free. A scan costs 3, an extra shot 4, moving a ship 5, and a salvo on three tiles 8.</source>
        <translation>Zwei Würfel ergeben das Budget des Zugs. Ein Schuss ist frei. Ein Scan kostet 3, ein Extraschuss 4, ein Manöver 5 und eine Salve auf drei Felder 8.</translation>
    </message>
    <message>
        <source>Two of those nine tiles hide a ship. Take your free shot at e5.</source>
        <translation>Zwei dieser neun Felder bergen ein Schiff. Gib deinen freien Schuss auf e5 ab.</translation>
    </message>
    <message>
        <source>Waiting for {name}.</source>
        <translation>Warten auf {name}.</translation>
    </message>
    <message>
        <source>You cannot end your turn before your free shot.</source>
        <translation>Vor dem Freischuss kannst du den Zug nicht beenden.</translation>
    </message>
    <message>
        <source>You have 7 to spend. A scan costs 3, and counts the ship tiles in a square of nine. Scan around e4.</source>
        <translation>Du kannst 7 ausgeben. Ein Scan kostet 3 und zählt die Schiffsfelder in einem Quadrat aus neun. Scanne um e4.</translation>
    </message>
    <message>
        <source>You have taken this turn&apos;s free shot.</source>
        <translation>Den Freischuss dieses Zugs hast du schon genutzt.</translation>
    </message>
    <message>
        <source>Your fleet is sealed.</source>
        <translation>Deine Flotte ist versiegelt.</translation>
    </message>
    <message>
        <source>Your free shot</source>
        <translation>Dein Freischuss</translation>
    </message>
    <message>
        <source>Your free shot is taken. Pick an action first.</source>
        <translation>Dein Freischuss ist weg. Wähle erst eine Aktion.</translation>
    </message>
    <message>
        <source>Your ship of {size} is crippled.</source>
        <translation>Dein {size}er-Schiff ist lahmgelegt.</translation>
    </message>
    <message>
        <source>Your ships are placed already.</source>
        <translation>Deine Schiffe sind schon aufgestellt.</translation>
    </message>
    <message>
        <source>a hit at {cell}</source>
        <translation>Treffer auf {cell}</translation>
    </message>
    <message>
        <source>a hull at {cell}</source>
        <translation>ein Rumpf auf {cell}</translation>
    </message>
    <message>
        <source>a ship of {size} sunk</source>
        <translation>{size}er-Schiff versenkt</translation>
    </message>
    <message>
        <source>battleship, battleships, sea battle, salvo, navy</source>
        <translation>Schiffe versenken, Seeschlacht, Flottenmanöver, Fleets, battleship, battleships, salvo</translation>
    </message>
    <message>
        <source>damage at {cell}</source>
        <translation>Schaden auf {cell}</translation>
    </message>
    <message>
        <source>damage on the ship of {size} at {cell}</source>
        <translation>Schaden am {size}er-Schiff auf {cell}</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>ohne Wirkung</translation>
    </message>
    <message>
        <source>nothing new to see</source>
        <translation>nichts Neues zu sehen</translation>
    </message>
    <message>
        <source>old damage at {cell}</source>
        <translation>alter Schaden auf {cell}</translation>
    </message>
    <message>
        <source>the ship of {size} at {cell}</source>
        <translation>das {size}er-Schiff auf {cell}</translation>
    </message>
    <message>
        <source>the ship of {size} slid east</source>
        <translation>das {size}er-Schiff fuhr nach Osten</translation>
    </message>
    <message>
        <source>the ship of {size} slid north</source>
        <translation>das {size}er-Schiff fuhr nach Norden</translation>
    </message>
    <message>
        <source>the ship of {size} slid south</source>
        <translation>das {size}er-Schiff fuhr nach Süden</translation>
    </message>
    <message>
        <source>the ship of {size} slid west</source>
        <translation>das {size}er-Schiff fuhr nach Westen</translation>
    </message>
    <message>
        <source>water at {cell}</source>
        <translation>Wasser auf {cell}</translation>
    </message>
    <message>
        <source>{budget} unspent</source>
        <translation>{budget} übrig</translation>
    </message>
    <message>
        <source>{cell} is open water now.</source>
        <translation>{cell} ist jetzt offenes Wasser.</translation>
    </message>
    <message>
        <source>{lack} short</source>
        <translation>{lack} zu wenig</translation>
    </message>
    <message>
        <source>{name} moved a ship.</source>
        <translation>{name} bewegt ein Schiff.</translation>
    </message>
    <message>
        <source>{name} rolled {total}.</source>
        <translation>{name} würfelt {total}.</translation>
    </message>
    <message>
        <source>{name} sank a ship of {size}, from {first} to {last}!</source>
        <translation>{name} versenkt ein {size}er-Schiff, von {first} bis {last}!</translation>
    </message>
    <message>
        <source>{name}, turn {turn}</source>
        <translation>{name}, Zug {turn}</translation>
    </message>
    <message>
        <source>{parts}</source>
        <translation>{parts}</translation>
    </message>
    <message>
        <source>{price}. It will be seen at {cells}.</source>
        <translation>{price}. Es wird auf {cells} zu sehen sein.</translation>
    </message>
    <message>
        <source>{price}. It will lie under fog.</source>
        <translation>{price}. Es wird im Nebel liegen.</translation>
    </message>
    <message>
        <source>{price}. {live} of its tiles can be shot.</source>
        <translation>{price}. Beschießbare Felder: {live}.</translation>
    </message>
</context>
<context>
    <name>friends</name>
    <message>
        <source>A key has 64 letters and digits, and that has {count}.</source>
        <translation>Ein Schlüssel hat 64 Buchstaben und Ziffern, dieser hat {count}.</translation>
    </message>
    <message>
        <source>Give the group a name.</source>
        <translation>Gib der Gruppe einen Namen.</translation>
    </message>
    <message>
        <source>Nobody whom you know is called “{words}”. Give their friend code, or their key.</source>
        <translation>Niemand, den du kennst, heißt „{words}“. Gib den Freundescode oder den Schlüssel an.</translation>
    </message>
    <message>
        <source>That could be several people. Give one of these keys: {people}.</source>
        <translation>Das könnten mehrere sein. Gib einen dieser Schlüssel an: {people}.</translation>
    </message>
    <message>
        <source>That is your own code or key. Send it to a friend.</source>
        <translation>Das ist dein eigener Code oder Schlüssel. Schick ihn einem Freund.</translation>
    </message>
    <message>
        <source>You have {most} friends, which is the most. Remove one.</source>
        <translation>Du hast {most} Freunde, mehr geht nicht. Entferne einen.</translation>
    </message>
    <message>
        <source>{name} asks to be your friend</source>
        <translation>{name} möchte mit dir befreundet sein</translation>
    </message>
    <message>
        <source>{name} asks to join your table</source>
        <translation>{name} möchte an deinen Tisch</translation>
    </message>
    <message>
        <source>{name} challenges you to {game}, with no hurry</source>
        <translation>{name} fordert dich zu {game} heraus, ohne Eile</translation>
    </message>
    <message>
        <source>{name} has begun {game}, and invites you to watch</source>
        <translation>{name} hat {game} begonnen und lädt dich zum Zuschauen ein</translation>
    </message>
    <message>
        <source>{name} invites you to {game}</source>
        <translation>{name} lädt dich zu {game} ein</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>There is no game called “{id}” here. The games are {ids}.</source>
        <translation>Ein Spiel „{id}“ gibt es hier nicht. Es gibt {ids}.</translation>
    </message>
    <message>
        <source>This dicepeer is older than the game “{id}”. Update dicepeer.</source>
        <translation>Dieses dicepeer ist älter als das Spiel „{id}“. Aktualisiere dicepeer.</translation>
    </message>
    <message>
        <source>This dicepeer is older than version {version} of the rules of {game}. Update dicepeer.</source>
        <translation>Dieses dicepeer ist älter als Version {version} der Regeln von {game}. Aktualisiere dicepeer.</translation>
    </message>
    <message>
        <source>Version {version} of the rules of {game} is older than any in this dicepeer. Use the dicepeer with which it was played.</source>
        <translation>Version {version} der Regeln von {game} ist älter als alle in diesem dicepeer. Nimm das dicepeer, mit dem gespielt wurde.</translation>
    </message>
</context>
<context>
    <name>gears</name>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5.</translation>
    </message>
    <message>
        <source>A circuit needs at least two bends.</source>
        <translation>Ein Rundkurs braucht mindestens zwei Biegungen.</translation>
    </message>
    <message>
        <source>A corner lies 6 to 8 spaces on, and its sign asks you to end one turn inside it. 3rd gear rolls 4 to 8, so take that.</source>
        <translation>In 6 bis 8 Feldern liegt eine Kurve, und ihr Schild verlangt, dass ein Zug in ihr endet. Der 3. Gang würfelt 4 bis 8, also nimm den.</translation>
    </message>
    <message>
        <source>A corner must end by the lap&apos;s last space, {space}.</source>
        <translation>Eine Kurve muss spätestens auf dem letzten Feld der Runde enden, {space}.</translation>
    </message>
    <message>
        <source>A corner&apos;s sign says how many turns must end inside it. Leave early and you pay one wear for each space that you overshoot.</source>
        <translation>Das Schild einer Kurve sagt, wie viele Züge in ihr enden müssen. Fährst du früher hinaus, kostet jedes Feld zu viel einen Reifen.</translation>
    </message>
    <message>
        <source>A spin!</source>
        <translation>Ein Dreher!</translation>
    </message>
    <message>
        <source>A track needs at least one corner.</source>
        <translation>Eine Strecke braucht mindestens eine Kurve.</translation>
    </message>
    <message>
        <source>Brake!</source>
        <translation>Bremsen!</translation>
    </message>
    <message>
        <source>Corners take the shape&apos;s bends in order, one each.</source>
        <translation>Kurven belegen die Biegungen der Form der Reihe nach, je eine.</translation>
    </message>
    <message>
        <source>Each gear has its own die, and a higher gear rolls farther. Pull away in 1st.</source>
        <translation>Jeder Gang hat seinen Würfel, und ein höherer Gang würfelt weiter. Fahr im 1. an.</translation>
    </message>
    <message>
        <source>Every car must open in 1st gear.</source>
        <translation>Jeder Wagen startet im 1. Gang.</translation>
    </message>
    <message>
        <source>Every roll is safe.</source>
        <translation>Jeder Wurf ist sicher.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Im Ziel</translation>
    </message>
    <message>
        <source>Floor it!</source>
        <translation>Vollgas!</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Gangwechsel</translation>
    </message>
    <message>
        <source>Go up at most one gear a turn. You are in {engaged}.</source>
        <translation>Schalte pro Zug höchstens einen Gang hoch. Du bist im {engaged} Gang.</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>Higher gears roll farther. Go up or down one gear for free; each further gear down costs one wear. Point at a gear to see where it can land.</source>
        <translation>Höhere Gänge würfeln weiter. Ein Gang hoch oder runter ist frei; jeder weitere nach unten kostet einen Reifen. Zeige auf einen Gang, um zu sehen, wo er landen kann.</translation>
    </message>
    <message>
        <source>It is too near the next bend for a road to join them.</source>
        <translation>Sie liegt zu nah an der nächsten Biegung, um beide zu verbinden.</translation>
    </message>
    <message>
        <source>Lap {lap} of {laps}</source>
        <translation>Runde {lap} von {laps}</translation>
    </message>
    <message>
        <source>Lap {lap} · {gear} gear</source>
        <translation>Runde {lap} · {gear} Gang</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Mind your fuse</source>
        <translation>Schone die Reifen</translation>
    </message>
    <message>
        <source>Nobody reached the chequered flag.</source>
        <translation>Niemand sah die Zielflagge.</translation>
    </message>
    <message>
        <source>On the grid</source>
        <translation>Am Start</translation>
    </message>
    <message numerus="yes">
        <source>Out for %n turns</source>
        <translation>
            <numerusform>%n Zug Pause</numerusform>
            <numerusform>%n Züge Pause</numerusform>
        </translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Oval</translation>
    </message>
    <message>
        <source>Pick a gear, roll its die</source>
        <translation>Gang wählen, würfeln</translation>
    </message>
    <message>
        <source>Pick a gear, roll its die, and brake in time for the corner.</source>
        <translation>Wähle einen Gang, wirf seinen Würfel und bremse vor der Kurve.</translation>
    </message>
    <message>
        <source>Pick a gear. The corner is {near} to {far} spaces on.</source>
        <translation>Wähle den Gang. Kurve in {near} bis {far} Feldern.</translation>
    </message>
    <message numerus="yes">
        <source>Pick a gear. The flag is %n spaces on.</source>
        <translation>
            <numerusform>Wähle den Gang. Ziel in %n Feld.</numerusform>
            <numerusform>Wähle den Gang. Ziel in %n Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick a gear. This corner needs %n more stops.</source>
        <translation>
            <numerusform>Wähle den Gang. Noch %n Stopp in dieser Kurve.</numerusform>
            <numerusform>Wähle den Gang. Noch %n Stopps in dieser Kurve.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a gear. You may leave this corner free.</source>
        <translation>Wähle den Gang. Die Ausfahrt ist frei.</translation>
    </message>
    <message>
        <source>Pull away in 1st gear.</source>
        <translation>Fahr im 1. Gang an.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>So knapp</translation>
    </message>
    <message>
        <source>Stop in the corners</source>
        <translation>Stoppe in den Kurven</translation>
    </message>
    <message>
        <source>The gears are 1 to 5, not {gear}.</source>
        <translation>Die Gänge sind 1 bis 5, nicht {gear}.</translation>
    </message>
    <message>
        <source>The race is over.</source>
        <translation>Das Rennen ist aus.</translation>
    </message>
    <message>
        <source>The road runs off the field.</source>
        <translation>Die Straße verlässt das Gelände.</translation>
    </message>
    <message>
        <source>The road to this corner is too short for its spaces.</source>
        <translation>Die Straße zu dieser Kurve ist zu kurz für ihre Felder.</translation>
    </message>
    <message>
        <source>This corner cannot begin before space {space}.</source>
        <translation>Diese Kurve kann nicht vor Feld {space} beginnen.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Wear never comes back. A car that cannot pay spins and misses four turns. The first car over the line wins.</source>
        <translation>Reifen kommen nie zurück. Wer nicht zahlen kann, dreht sich und setzt vier Züge aus. Der erste Wagen im Ziel gewinnt.</translation>
    </message>
    <message>
        <source>You have made your stop, and may leave at any speed. Your rival fell short of the corner. Shift to 4th.</source>
        <translation>Du hast deinen Stopp und darfst beliebig schnell hinaus. Die Gegenseite hat die Kurve nicht erreicht. Schalte in den 4.</translation>
    </message>
    <message>
        <source>You may go up one gear each turn. Shift to 2nd.</source>
        <translation>In jedem Zug darfst du einen Gang hochschalten. Schalte in den 2.</translation>
    </message>
    <message>
        <source>Your rival never stopped, and paid one wear for each of the 4 spaces past the corner. A car that cannot pay spins, and misses four turns. The first over the line wins.</source>
        <translation>Die Gegenseite hat nie gestoppt und für jedes der 4 Felder hinter der Kurve einen Reifen gezahlt. Wer nicht zahlen kann, dreht sich und setzt vier Züge aus. Der Erste im Ziel gewinnt.</translation>
    </message>
    <message>
        <source>formula, grand prix, rally, motor racing, cars, race</source>
        <translation>Formel, Grand Prix, Rallye, Autorennen, Autos, Rennen, Gears</translation>
    </message>
    <message>
        <source>on space {space}</source>
        <translation>auf Feld {space}</translation>
    </message>
    <message>
        <source>{chances}.</source>
        <translation>{chances}.</translation>
    </message>
    <message>
        <source>{engaged} to {gear} costs {cost} wear, and you have {wear}.</source>
        <translation>Vom {engaged} in den {gear} Gang kostet {cost} Reifen, und du hast {wear}.</translation>
    </message>
    <message>
        <source>{gear} gear</source>
        <translation>{gear} Gang</translation>
    </message>
    <message>
        <source>{gear} gear, for {wear} wear</source>
        <translation>{gear} Gang, für {wear} Reifen</translation>
    </message>
    <message>
        <source>{name} banked stop {stops} of {needed}.</source>
        <translation>{name} macht Stopp {stops} von {needed}.</translation>
    </message>
    <message>
        <source>{name} began lap {lap} of {laps}.</source>
        <translation>{name} beginnt Runde {lap} von {laps}.</translation>
    </message>
    <message>
        <source>{name} braked to {gear} gear for {wear} wear.</source>
        <translation>{name} bremst für {wear} Reifen in den {gear} Gang.</translation>
    </message>
    <message>
        <source>{name} could not pay {wear} wear, and spun to space {space}!</source>
        <translation>{name} kann {wear} Reifen nicht zahlen und dreht sich auf Feld {space}!</translation>
    </message>
    <message>
        <source>{name} drove to space {space}.</source>
        <translation>{name} fährt auf Feld {space}.</translation>
    </message>
    <message>
        <source>{name} is driving.</source>
        <translation>{name} fährt.</translation>
    </message>
    <message>
        <source>{name} overshot a corner and paid {wear} wear.</source>
        <translation>{name} schießt aus der Kurve und zahlt {wear} Reifen.</translation>
    </message>
    <message>
        <source>{name} rolled {face}.</source>
        <translation>{name} würfelt {face}.</translation>
    </message>
    <message>
        <source>{name} sat out, and drives again next turn.</source>
        <translation>{name} setzt aus und fährt im nächsten Zug wieder.</translation>
    </message>
    <message numerus="yes">
        <source>{name} sat out, with %n turns to go.</source>
        <translation>
            <numerusform>{name} setzt aus, noch %n Zug.</numerusform>
            <numerusform>{name} setzt aus, noch %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} shifted to {gear} gear.</source>
        <translation>{name} schaltet in den {gear} Gang.</translation>
    </message>
    <message>
        <source>{name} sits this turn out.</source>
        <translation>{name} setzt diesen Zug aus.</translation>
    </message>
    <message>
        <source>{name} stayed in {gear} gear.</source>
        <translation>{name} bleibt im {gear} Gang.</translation>
    </message>
    <message>
        <source>{name} took the chequered flag.</source>
        <translation>{name} sieht die Zielflagge.</translation>
    </message>
    <message numerus="yes">
        <source>{name} took the flag, %n spaces ahead.</source>
        <translation>
            <numerusform>{name} siegt mit %n Feld Vorsprung.</numerusform>
            <numerusform>{name} siegt mit %n Feldern Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} was blocked, and dropped back to space {space}.</source>
        <translation>{name} wird blockiert und fällt auf Feld {space} zurück.</translation>
    </message>
    <message>
        <source>{name} was boxed in on the grid.</source>
        <translation>{name} steckt am Start fest.</translation>
    </message>
    <message>
        <source>{name}, round {round}</source>
        <translation>{name}, Runde {round}</translation>
    </message>
    <message>
        <source>{percent}% to bank a stop</source>
        <translation>{percent} % für einen Stopp</translation>
    </message>
    <message>
        <source>{percent}% to pay wear</source>
        <translation>{percent} % für Reifenverlust</translation>
    </message>
    <message>
        <source>{percent}% to spin</source>
        <translation>{percent} % für Dreher</translation>
    </message>
    <message>
        <source>{percent}% to win</source>
        <translation>{percent} % für Sieg</translation>
    </message>
</context>
<context>
    <name>golf</name>
    <message>
        <source>A 4 went 260 yards, onto the fairway. Rough or sand would have shortened your next shot. With 112 to go, five faces of the short iron find the green.</source>
        <translation>Eine 4 flog 260 Yards, aufs Fairway. Rough oder Sand hätten den nächsten Schlag verkürzt. Bei noch 112 treffen fünf Seiten des kurzen Eisens das Grün.</translation>
    </message>
    <message>
        <source>A course has 18 holes, not {count}.</source>
        <translation>Ein Platz hat 18 Löcher, nicht {count}.</translation>
    </message>
    <message>
        <source>A course needs a name.</source>
        <translation>Ein Platz braucht einen Namen.</translation>
    </message>
    <message>
        <source>A hole has one green, which is its last zone.</source>
        <translation>Ein Loch hat ein Grün, und das ist seine letzte Zone.</translation>
    </message>
    <message>
        <source>A zone is fairway, sand, water or green.</source>
        <translation>Eine Zone ist fairway, sand, water oder green.</translation>
    </message>
    <message>
        <source>A zone must end beyond its start.</source>
        <translation>Eine Zone muss hinter ihrem Anfang enden.</translation>
    </message>
    <message>
        <source>Albatross</source>
        <translation>Albatros</translation>
    </message>
    <message>
        <source>All of the green must be within 60 yards of the pin.</source>
        <translation>Das ganze Grün muss höchstens 60 Yards von der Fahne liegen.</translation>
    </message>
    <message>
        <source>Birdie</source>
        <translation>Birdie</translation>
    </message>
    <message>
        <source>Bogey</source>
        <translation>Bogey</translation>
    </message>
    <message>
        <source>By yards from the tee, a ball lies {zones}.</source>
        <translation>In Yards ab dem Abschlag liegt ein Ball {zones}.</translation>
    </message>
    <message>
        <source>Chip with the wedge.</source>
        <translation>Chippe mit dem Wedge.</translation>
    </message>
    <message>
        <source>Choose a club from the bag.</source>
        <translation>Wähle einen Schläger.</translation>
    </message>
    <message>
        <source>Double bogey</source>
        <translation>Doppelbogey</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>Each face in feet</source>
        <translation>Jede Seite in Fuß</translation>
    </message>
    <message>
        <source>Each face in yards</source>
        <translation>Jede Seite in Yards</translation>
    </message>
    <message>
        <source>Each hole needs a name of its own.</source>
        <translation>Jedes Loch braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>Eagle</translation>
    </message>
    <message>
        <source>Every club is a die</source>
        <translation>Schläger sind Würfel</translation>
    </message>
    <message>
        <source>Every club is a die. Go for the green, or lay up short of the water.</source>
        <translation>Jeder Schläger ist ein Würfel. Greif das Grün an oder leg vor dem Wasser ab.</translation>
    </message>
    <message>
        <source>Every club is a die. The bag shows how far each face goes, and what it lands in. The pin is 372 yards away, so take the driver.</source>
        <translation>Jeder Schläger ist ein Würfel. Das Bag zeigt, wie weit jede Seite fliegt und wo sie landet. Die Fahne ist 372 Yards entfernt, also nimm den Driver.</translation>
    </message>
    <message>
        <source>Fore!</source>
        <translation>Fore!</translation>
    </message>
    <message>
        <source>Go for it</source>
        <translation>Greif an</translation>
    </message>
    <message>
        <source>Go for it, or lay up</source>
        <translation>Angreifen oder vorlegen</translation>
    </message>
    <message>
        <source>Golf</source>
        <translation>Golf</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>Hole-in-one</translation>
    </message>
    <message>
        <source>Hole out in the fewest</source>
        <translation>Loche sparsam ein</translation>
    </message>
    <message>
        <source>Hole {number} of {holes}</source>
        <translation>Loch {number} von {holes}</translation>
    </message>
    <message>
        <source>Hole {number}, par {par}</source>
        <translation>Loch {number}, Par {par}</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>In the hole!</source>
        <translation>Eingelocht!</translation>
    </message>
    <message>
        <source>Long clubs scatter more. Rough and sand shorten your next shot, and water costs a stroke and sends you back. A shorter club is often the wiser one.</source>
        <translation>Lange Schläger streuen mehr. Rough und Sand verkürzen den nächsten Schlag, Wasser kostet einen Schlag und schickt dich zurück. Der kürzere Schläger ist oft der klügere.</translation>
    </message>
    <message>
        <source>Long iron</source>
        <translation>Langes Eisen</translation>
    </message>
    <message>
        <source>Mid iron</source>
        <translation>Mittl. Eisen</translation>
    </message>
    <message>
        <source>Nice shot</source>
        <translation>Guter Schlag</translation>
    </message>
    <message>
        <source>On the green you must putt.</source>
        <translation>Auf dem Grün musst du putten.</translation>
    </message>
    <message>
        <source>On the green, 15 feet away. A putt drops if it ends within a foot of the cup. Take the putter.</source>
        <translation>Auf dem Grün, 15 Fuß entfernt. Ein Putt fällt, wenn er höchstens einen Fuß vom Loch endet. Nimm den Putter.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Aufgehoben</translation>
    </message>
    <message>
        <source>Putter</source>
        <translation>Putter</translation>
    </message>
    <message>
        <source>Short iron</source>
        <translation>Kurzes Eisen</translation>
    </message>
    <message>
        <source>Shot {number}, {distance}</source>
        <translation>Schlag {number}, {distance}</translation>
    </message>
    <message>
        <source>Take the putter.</source>
        <translation>Nimm den Putter.</translation>
    </message>
    <message>
        <source>Tap a club and throw its die. The bag shows how far each face sends the ball, and what it lands in. A 1 is a mis-hit that falls well short.</source>
        <translation>Tippe auf einen Schläger und wirf seinen Würfel. Das Bag zeigt, wie weit jede Seite den Ball schickt und wo er landet. Eine 1 ist ein Fehlschlag, der viel zu kurz bleibt.</translation>
    </message>
    <message>
        <source>The card is being marked.</source>
        <translation>Die Karte wird ausgefüllt.</translation>
    </message>
    <message>
        <source>The driver is only for the tee.</source>
        <translation>Der Driver ist nur für den Abschlag.</translation>
    </message>
    <message>
        <source>The pin must stand inside the green.</source>
        <translation>Die Fahne muss auf dem Grün stehen.</translation>
    </message>
    <message>
        <source>The putter is only for the green.</source>
        <translation>Der Putter ist nur fürs Grün.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>Die Runde ist vorbei.</translation>
    </message>
    <message>
        <source>The round stopped on hole {number}.</source>
        <translation>Die Runde endete an Loch {number}.</translation>
    </message>
    <message>
        <source>There is no club “{name}”. The bag holds {clubs}.</source>
        <translation>Einen Schläger „{name}“ gibt es nicht. Im Bag sind {clubs}.</translation>
    </message>
    <message>
        <source>Three strokes on a par 4: a birdie! The fewest strokes win. Water costs one, so it is sometimes wiser to stop short of it.</source>
        <translation>Drei Schläge auf einem Par 4: ein Birdie! Die wenigsten Schläge gewinnen. Wasser kostet einen, also bleibt man manchmal besser davor.</translation>
    </message>
    <message>
        <source>Triple bogey</source>
        <translation>Triplebogey</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Wedge</translation>
    </message>
    <message>
        <source>Within 60 yards of the pin you must chip with the wedge.</source>
        <translation>Ab 60 Yards zur Fahne musst du mit dem Wedge chippen.</translation>
    </message>
    <message>
        <source>Within 60 yards you chip, and on the green you putt. A putt drops from a foot away, and is conceded from three. The fewest strokes win.</source>
        <translation>Ab 60 Yards chippst du, auf dem Grün puttest du. Ein Putt fällt bis einen Fuß neben dem Loch und wird bis drei geschenkt. Die wenigsten Schläge gewinnen.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Your shot.</source>
        <translation>Dein Schlag.</translation>
    </message>
    <message>
        <source>dice golf, links, par, putting</source>
        <translation>Würfelgolf, dice golf, Links, Par, Putten</translation>
    </message>
    <message>
        <source>in the rough</source>
        <translation>im Rough</translation>
    </message>
    <message>
        <source>in the sand</source>
        <translation>im Sand</translation>
    </message>
    <message>
        <source>in the water</source>
        <translation>im Wasser</translation>
    </message>
    <message>
        <source>on the fairway</source>
        <translation>auf dem Fairway</translation>
    </message>
    <message>
        <source>on the green</source>
        <translation>auf dem Grün</translation>
    </message>
    <message>
        <source>on the tee</source>
        <translation>am Abschlag</translation>
    </message>
    <message>
        <source>{carry} into the water: a penalty stroke.</source>
        <translation>{carry} ins Wasser: ein Strafschlag.</translation>
    </message>
    <message>
        <source>{carry}, and in!</source>
        <translation>{carry}, und drin!</translation>
    </message>
    <message>
        <source>{carry}, and the last {left} is conceded.</source>
        <translation>{carry}, und der Rest von {left} ist geschenkt.</translation>
    </message>
    <message>
        <source>{carry}, {lie}. {left} to go.</source>
        <translation>{carry}, {lie}. Noch {left}.</translation>
    </message>
    <message>
        <source>{club}: {name} rolled {face}.</source>
        <translation>{club}: {name} würfelt {face}.</translation>
    </message>
    <message>
        <source>{count} conceded</source>
        <translation>{count} geschenkt</translation>
    </message>
    <message>
        <source>{count} fairway</source>
        <translation>{count} Fairway</translation>
    </message>
    <message>
        <source>{count} grass</source>
        <translation>{count} Gras</translation>
    </message>
    <message>
        <source>{count} green</source>
        <translation>{count} Grün</translation>
    </message>
    <message>
        <source>{count} holed</source>
        <translation>{count} im Loch</translation>
    </message>
    <message>
        <source>{count} rough</source>
        <translation>{count} Rough</translation>
    </message>
    <message>
        <source>{count} sand</source>
        <translation>{count} Sand</translation>
    </message>
    <message>
        <source>{count} tee</source>
        <translation>{count} Tee</translation>
    </message>
    <message>
        <source>{count} water</source>
        <translation>{count} Wasser</translation>
    </message>
    <message>
        <source>{distance} to the pin, {lie}</source>
        <translation>{distance} zur Fahne, {lie}</translation>
    </message>
    <message>
        <source>{length} ft</source>
        <translation>{length} ft</translation>
    </message>
    <message>
        <source>{length} yd</source>
        <translation>{length} yd</translation>
    </message>
    <message>
        <source>{lie} from {near} to {far}</source>
        <translation>von {near} bis {far} {lie}</translation>
    </message>
    <message>
        <source>{names} went round in {strokes}, level with par.</source>
        <translation>{names}: eine Runde mit {strokes}, genau Par.</translation>
    </message>
    <message>
        <source>{names} went round in {strokes}, {margin} over par.</source>
        <translation>{names}: eine Runde mit {strokes}, {margin} über Par.</translation>
    </message>
    <message>
        <source>{names} went round in {strokes}, {margin} under par.</source>
        <translation>{names}: eine Runde mit {strokes}, {margin} unter Par.</translation>
    </message>
    <message>
        <source>{name}: {outcome}</source>
        <translation>{name}: {outcome}</translation>
    </message>
    <message>
        <source>{over} over par</source>
        <translation>{over} über Par</translation>
    </message>
    <message>
        <source>{score} on {hole}, by {name}</source>
        <translation>{score} auf {hole}, von {name}</translation>
    </message>
    <message>
        <source>{score}: {name} took {strokes}.</source>
        <translation>{score}: {name} braucht {strokes}.</translation>
    </message>
    <message>
        <source>{shortest} to {longest}. Of six faces: {summary}.</source>
        <translation>{shortest} bis {longest}. Von sechs Seiten: {summary}.</translation>
    </message>
    <message>
        <source>{unit}, {percent}% shorter from here</source>
        <translation>{unit}, von hier {percent} % kürzer</translation>
    </message>
</context>
<context>
    <name>gui</name>
    <message numerus="yes">
        <source>%n coins at {game}</source>
        <translation>
            <numerusform>%n Münze bei {game}</numerusform>
            <numerusform>%n Münzen bei {game}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n friends online</source>
        <translation>
            <numerusform>%n Freund online</numerusform>
            <numerusform>%n Freunde online</numerusform>
        </translation>
    </message>
    <message>
        <source>A command is using your profile</source>
        <translation>Ein Befehl nutzt gerade dein Profil</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>All square</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Appear offline</source>
        <translation>Offline erscheinen</translation>
    </message>
    <message>
        <source>Asked, and has not accepted</source>
        <translation>Angefragt, noch nicht angenommen</translation>
    </message>
    <message>
        <source>Asks to be your friend</source>
        <translation>Möchte mit dir befreundet sein</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Be my friend in dicepeer. Open it, and paste this under “Got an invite?”
{code}</source>
        <translation>Sei mein Freund in dicepeer. Öffne es und füge das hier unter „Eingeladen?“ ein:
{code}</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Called off</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Check a record</source>
        <translation>Protokoll prüfen</translation>
    </message>
    <message>
        <source>Direct · {time} ms</source>
        <translation>Direkt · {time} ms</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Ended. See the result</source>
        <translation>Beendet. Zum Ergebnis</translation>
    </message>
    <message>
        <source>Everyone agreed to stop. Nobody wins, and open stakes go back.</source>
        <translation>Alle wollten aufhören. Niemand gewinnt, und offene Einsätze gehen zurück.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Export record</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>For example: {moves}</source>
        <translation>Zum Beispiel: {moves}</translation>
    </message>
    <message>
        <source>Hosting {game}</source>
        <translation>Hat einen Tisch für {game}</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Bin bereit</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Invites you to {game}</source>
        <translation>Lädt dich zu {game} ein</translation>
    </message>
    <message>
        <source>Level at {yours}–{theirs}</source>
        <translation>Es steht {yours}–{theirs}</translation>
    </message>
    <message>
        <source>No hurry</source>
        <translation>Ohne Eile</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Kein Sieger</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Open dicepeer</source>
        <translation>dicepeer öffnen</translation>
    </message>
    <message>
        <source>Or press U</source>
        <translation>Oder drücke U</translation>
    </message>
    <message>
        <source>Play {game} with me. You need dicepeer installed: open it, and paste this under “Got an invite?”
{invite}</source>
        <translation>Spiel {game} mit mir. Du brauchst dicepeer: Öffne es und füge dies unter „Eingeladen?“ ein.
{invite}</translation>
    </message>
    <message>
        <source>Playing {game}</source>
        <translation>Spielt {game}</translation>
    </message>
    <message>
        <source>Press Enter to throw the dice.</source>
        <translation>Drücke Enter, um zu würfeln.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>Startbereit</translation>
    </message>
    <message>
        <source>Relayed · {time} ms</source>
        <translation>Per Relay · {time} ms</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Backup laden</translation>
    </message>
    <message>
        <source>Stopped. Open it to try again</source>
        <translation>Angehalten. Öffnen und erneut versuchen</translation>
    </message>
    <message>
        <source>That could not be set: {cause}.</source>
        <translation>Das ließ sich nicht einstellen: {cause}.</translation>
    </message>
    <message>
        <source>That table is no longer open.</source>
        <translation>Dieser Tisch ist nicht mehr offen.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Das Backup ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>The backup is restored. Your earlier profile is kept, and opens with --profile {name}.</source>
        <translation>Das Backup ist geladen. Dein früheres Profil bleibt erhalten und öffnet sich mit --profile {name}.</translation>
    </message>
    <message>
        <source>The house wins</source>
        <translation>Die Bank gewinnt</translation>
    </message>
    <message>
        <source>The record is saved as {path}</source>
        <translation>Protokoll gespeichert als {path}</translation>
    </message>
    <message>
        <source>There was an unexpected error. It is described in {path}.</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten. Näheres steht in {path}.</translation>
    </message>
    <message>
        <source>This is not the {name} whom you know: the key is different.</source>
        <translation>Das ist nicht die Person namens {name}, die du kennst: Der Schlüssel ist ein anderer.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Throw the dice.</source>
        <translation>Wirf die Würfel.</translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>Warten auf Mitspieler</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Warten auf {names}</translation>
    </message>
    <message>
        <source>Waiting for {name}.</source>
        <translation>Warten auf {name}.</translation>
    </message>
    <message>
        <source>Won {won} of {played}</source>
        <translation>{won} von {played} gewonnen</translation>
    </message>
    <message>
        <source>You and {name} are friends.</source>
        <translation>Du und {name} seid jetzt Freunde.</translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation>Du bist jetzt Gastgeber.</translation>
    </message>
    <message>
        <source>You have asked to join</source>
        <translation>Du hast angeklopft</translation>
    </message>
    <message>
        <source>You have asked {name} to be your friend.</source>
        <translation>Du hast {name} eine Freundschaftsanfrage gesendet.</translation>
    </message>
    <message>
        <source>You have moved.</source>
        <translation>Du hast gezogen.</translation>
    </message>
    <message>
        <source>You have no move to make just now.</source>
        <translation>Du hast gerade keinen Zug.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>You lead {yours}–{theirs}</source>
        <translation>Du führst {yours}–{theirs}</translation>
    </message>
    <message>
        <source>You trail {yours}–{theirs}</source>
        <translation>Rückstand {yours}–{theirs}</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>You win by forfeit</source>
        <translation>Du gewinnst kampflos</translation>
    </message>
    <message>
        <source>Your friend code is copied. Paste it into any chat.</source>
        <translation>Dein Freundescode ist kopiert. Füge ihn in einen Chat ein.</translation>
    </message>
    <message>
        <source>Your move waits to be sent</source>
        <translation>Dein Zug wartet auf den Versand</translation>
    </message>
    <message>
        <source>Your profile is open on another computer, so friends reach you there.</source>
        <translation>Dein Profil ist auf einem anderen Computer geöffnet, also erreichen dich Freunde dort.</translation>
    </message>
    <message>
        <source>Your profile is saved as {path}.</source>
        <translation>Dein Profil ist als {path} gespeichert.</translation>
    </message>
    <message>
        <source>Your profile was open on another computer too. Friends now reach you here.</source>
        <translation>Dein Profil war auch auf einem anderen Computer geöffnet. Freunde erreichen dich jetzt hier.</translation>
    </message>
    <message>
        <source>Your request goes out when you are both online</source>
        <translation>Deine Anfrage geht raus, wenn ihr beide online seid</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message numerus="yes">
        <source>Your turn at %n tables</source>
        <translation>
            <numerusform>Du bist an %n Tisch dran</numerusform>
            <numerusform>Du bist an %n Tischen dran</numerusform>
        </translation>
    </message>
    <message>
        <source>a newer game</source>
        <translation>ein neueres Spiel</translation>
    </message>
    <message>
        <source>dicepeer backups</source>
        <translation>dicepeer-Sicherungen</translation>
    </message>
    <message>
        <source>dicepeer records</source>
        <translation>dicepeer-Protokolle</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} Min.</translation>
    </message>
    <message>
        <source>{name} has no seat for you just now.</source>
        <translation>{name} hat gerade keinen Platz für dich.</translation>
    </message>
    <message>
        <source>{name} has stopped watching.</source>
        <translation>{name} schaut nicht mehr zu.</translation>
    </message>
    <message>
        <source>{name} is the host now.</source>
        <translation>{name} ist jetzt Gastgeber.</translation>
    </message>
    <message>
        <source>{name} is watching.</source>
        <translation>{name} schaut zu.</translation>
    </message>
    <message>
        <source>{name} will be asked when you stop appearing offline.</source>
        <translation>{name} wird gefragt, sobald du nicht mehr offline erscheinst.</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gewinnt</translation>
    </message>
    <message>
        <source>{path} is not a {suffix} file, so it is left as it is. Choose another name.</source>
        <translation>{path} ist keine {suffix}-Datei und bleibt unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
</context>
<context>
    <name>hands</name>
    <message>
        <source>Five of a kind</source>
        <translation>Fünfling</translation>
    </message>
    <message>
        <source>Five {a}s</source>
        <translation>Fünf {a}er</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Vierling</translation>
    </message>
    <message>
        <source>Four {a}s</source>
        <translation>Vier {a}er</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
    </message>
    <message>
        <source>Full house, {a}s over {b}s</source>
        <translation>Full House, {a}er und {b}er</translation>
    </message>
    <message>
        <source>High die</source>
        <translation>Höchster Würfel</translation>
    </message>
    <message>
        <source>High {a}</source>
        <translation>{a} hoch</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Ein Paar</translation>
    </message>
    <message>
        <source>Pair of {a}s</source>
        <translation>{a}er-Paar</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Straight to {a}</source>
        <translation>Straße bis {a}</translation>
    </message>
    <message>
        <source>The best hand: {best}. Next best: {other}.</source>
        <translation>Die beste Hand: {best}. Danach: {other}.</translation>
    </message>
    <message>
        <source>The same hand ({hand}), so a spare {high} beats a {low}.</source>
        <translation>Dieselbe Hand ({hand}), also schlägt die übrige {high} die {low}.</translation>
    </message>
    <message>
        <source>The same hand ({hand}), so the extra {high} decides.</source>
        <translation>Dieselbe Hand ({hand}), also entscheidet die zusätzliche {high}.</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Drilling</translation>
    </message>
    <message>
        <source>Three {a}s</source>
        <translation>Drei {a}er</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Zwei Paare</translation>
    </message>
    <message>
        <source>Two pair, {a}s and {b}s</source>
        <translation>Zwei Paare, {a}er und {b}er</translation>
    </message>
</context>
<context>
    <name>house</name>
    <message>
        <source>A bet is at least 1.</source>
        <translation>Der Einsatz ist mindestens 1.</translation>
    </message>
    <message>
        <source>A round opens with a bet. Bet, or finish.</source>
        <translation>Eine Runde beginnt mit dem Einsatz. Setze oder hör auf.</translation>
    </message>
    <message>
        <source>All in</source>
        <translation>All-in</translation>
    </message>
    <message>
        <source>Bet {amount}</source>
        <translation>{amount} setzen</translation>
    </message>
    <message>
        <source>Bet, or finish up.</source>
        <translation>Setze oder hör auf.</translation>
    </message>
    <message>
        <source>Finish up</source>
        <translation>Aufhören</translation>
    </message>
    <message>
        <source>Leave with {chips}</source>
        <translation>Mit {chips} gehen</translation>
    </message>
    <message>
        <source>Make it {amount}</source>
        <translation>Auf {amount} ändern</translation>
    </message>
    <message>
        <source>Sit down with</source>
        <translation>Startkapital</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Wie zuvor</translation>
    </message>
    <message>
        <source>The session is over.</source>
        <translation>Die Sitzung ist vorbei.</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>Einsatz eingeben</translation>
    </message>
    <message>
        <source>You can finish only between rounds.</source>
        <translation>Aufhören geht nur zwischen den Runden.</translation>
    </message>
    <message>
        <source>You cannot bet {amount}: you have {chips}.</source>
        <translation>Du kannst nicht {amount} setzen: Du hast {chips}.</translation>
    </message>
    <message>
        <source>Your bet is placed. Play the round out first.</source>
        <translation>Dein Einsatz steht. Spiel erst die Runde zu Ende.</translation>
    </message>
    <message>
        <source>Your bet.</source>
        <translation>Dein Einsatz.</translation>
    </message>
    <message>
        <source>Your session</source>
        <translation>Deine Sitzung</translation>
    </message>
    <message>
        <source>{name} bet {amount}.</source>
        <translation>{name} setzt {amount}.</translation>
    </message>
    <message>
        <source>{name} finished with {chips} ({score}).</source>
        <translation>{name} hört mit {chips} auf ({score}).</translation>
    </message>
    <message>
        <source>{name} has nothing left, and has finished.</source>
        <translation>{name} hat nichts mehr und hört auf.</translation>
    </message>
    <message>
        <source>{name} is betting.</source>
        <translation>{name} setzt.</translation>
    </message>
    <message>
        <source>{name} lost a bet of {bet}, and has {chips}.</source>
        <translation>{name} verliert {bet} Einsatz und hat {chips}.</translation>
    </message>
    <message>
        <source>{name} was paid {payout} on a bet of {bet}, and has {chips}.</source>
        <translation>{name} erhält {payout} für {bet} Einsatz und hat {chips}.</translation>
    </message>
    <message numerus="yes">
        <source>{who}: even after %n rounds.</source>
        <translation>
            <numerusform>{who}: ±0 nach %n Runde.</numerusform>
            <numerusform>{who}: ±0 nach %n Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: {amount} down after %n rounds.</source>
        <translation>
            <numerusform>{who}: {amount} im Minus nach %n Runde.</numerusform>
            <numerusform>{who}: {amount} im Minus nach %n Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: {amount} up after %n rounds.</source>
        <translation>
            <numerusform>{who}: {amount} im Plus nach %n Runde.</numerusform>
            <numerusform>{who}: {amount} im Plus nach %n Runden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>invite</name>
    <message>
        <source>That code has a typo. Check it with whoever sent it.</source>
        <translation>Der Code hat einen Tippfehler. Frag beim Absender nach.</translation>
    </message>
    <message>
        <source>That friend code is from a newer dicepeer. You need to update.</source>
        <translation>Dieser Freundescode stammt von einem neueren dicepeer. Du musst aktualisieren.</translation>
    </message>
    <message>
        <source>That friend code is mistyped or cut short. Ask for it again.</source>
        <translation>Dieser Freundescode ist vertippt oder abgeschnitten. Lass ihn dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>That invite is from a newer dicepeer. You need to update.</source>
        <translation>Diese Einladung stammt von einem neueren dicepeer. Du musst aktualisieren.</translation>
    </message>
    <message>
        <source>That link is cut short or damaged. Ask for it again.</source>
        <translation>Der Link ist abgeschnitten oder beschädigt. Lass ihn dir neu schicken.</translation>
    </message>
    <message>
        <source>There are several friend codes in that. Paste only one.</source>
        <translation>Darin stehen mehrere Freundescodes. Füge nur einen ein.</translation>
    </message>
    <message>
        <source>There are several invites in that. Paste only one.</source>
        <translation>Darin stehen mehrere Einladungen. Füge nur eine ein.</translation>
    </message>
    <message>
        <source>There is no invite in that. A code is five groups of four letters and digits.</source>
        <translation>Darin steckt keine Einladung. Ein Code hat fünf Gruppen aus vier Buchstaben und Ziffern.</translation>
    </message>
</context>
<context>
    <name>knucklebones</name>
    <message>
        <source>A die knocks its equals out of the same column on the other board. Put your 6 in column 2.</source>
        <translation>Ein Würfel wirft seinesgleichen aus derselben Spalte des anderen Bretts. Lege deine 6 in Spalte 2.</translation>
    </message>
    <message>
        <source>A full board</source>
        <translation>Ein volles Brett</translation>
    </message>
    <message>
        <source>Another 4! Two alike in a column count double, so put it in column 1.</source>
        <translation>Noch eine 4! Zwei Gleiche in einer Spalte zählen doppelt, also lege sie in Spalte 1.</translation>
    </message>
    <message>
        <source>Both are gone, and you lead 22 to 0. Equal dice side by side in a row score extra. The game ends when a board is full, and the highest total wins.</source>
        <translation>Beide sind weg, und du führst 22 zu 0. Gleiche Nachbarn in einer Reihe bringen Extrapunkte. Das Spiel endet, wenn ein Brett voll ist, und die höchste Summe gewinnt.</translation>
    </message>
    <message>
        <source>Finish in front</source>
        <translation>Lieg am Ende vorn</translation>
    </message>
    <message>
        <source>Gains {gain}.</source>
        <translation>Bringt {gain}.</translation>
    </message>
    <message>
        <source>Knock theirs out</source>
        <translation>Wirf fremde raus</translation>
    </message>
    <message>
        <source>Knucklebones</source>
        <translation>Knucklebones</translation>
    </message>
    <message>
        <source>Match your dice</source>
        <translation>Sammle Gleiche</translation>
    </message>
    <message>
        <source>Match your own dice, and knock out theirs.</source>
        <translation>Sammle gleiche Würfel und wirf die fremden raus.</translation>
    </message>
    <message>
        <source>Nobody filled a board.</source>
        <translation>Niemand hat ein Brett gefüllt.</translation>
    </message>
    <message>
        <source>Not my sixes!</source>
        <translation>Meine Sechsen!</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Autsch</translation>
    </message>
    <message>
        <source>Place the {face} in column {column}</source>
        <translation>Die {face} in Spalte {column} legen</translation>
    </message>
    <message>
        <source>Sorry</source>
        <translation>Sorry</translation>
    </message>
    <message>
        <source>Tap a column for your {face}.</source>
        <translation>Wähle eine Spalte für die {face}.</translation>
    </message>
    <message>
        <source>That column is full. A column holds three dice.</source>
        <translation>Diese Spalte ist voll. Sie fasst drei Würfel.</translation>
    </message>
    <message>
        <source>The columns are 1, 2 and 3.</source>
        <translation>Die Spalten sind 1, 2 und 3.</translation>
    </message>
    <message>
        <source>The game ends as soon as someone has placed all nine dice. The highest total wins, whoever ended it.</source>
        <translation>Das Spiel endet, sobald jemand alle neun Würfel gelegt hat. Die höchste Summe gewinnt, egal wer es beendet hat.</translation>
    </message>
    <message>
        <source>Throw a die and drop it into a column. Two alike in a column count double, and three count triple. Equal dice that touch in a row score on top.</source>
        <translation>Wirf einen Würfel und lege ihn in eine Spalte. Zwei Gleiche in einer Spalte zählen doppelt, drei dreifach. Gleiche Nachbarn in einer Reihe bringen Extrapunkte.</translation>
    </message>
    <message>
        <source>You take turns to throw a die and drop it into one of your columns. You have a 4 in the first. Throw.</source>
        <translation>Ihr werft abwechselnd einen Würfel und legt ihn in eine eurer Spalten. In deiner ersten liegt eine 4. Würfle.</translation>
    </message>
    <message>
        <source>Your 4s make 16. But your rival now has two 6s in column 2, worth 24. Throw.</source>
        <translation>Deine Vieren ergeben 16. Doch die Gegenseite hat nun zwei Sechsen in Spalte 2, die 24 zählen. Würfle.</translation>
    </message>
    <message>
        <source>Your die knocks every die of its value out of the same column on the other boards. Those dice go back to their owner&apos;s hand.</source>
        <translation>Dein Würfel wirft auf den anderen Brettern alle Würfel seines Werts aus derselben Spalte. Sie gehen zurück in den Vorrat ihres Besitzers.</translation>
    </message>
    <message>
        <source>bones, columns, dice grid</source>
        <translation>Knöchel, Knochen, Spalten, Würfelraster, bones</translation>
    </message>
    <message>
        <source>{name} chose column {column}: +{gain}.</source>
        <translation>{name} wählt Spalte {column}: +{gain}.</translation>
    </message>
    <message>
        <source>{name} filled a board in round {round}.</source>
        <translation>{name} hat in Runde {round} ein Brett gefüllt.</translation>
    </message>
    <message>
        <source>{name} has no dice left, so the game is over.</source>
        <translation>{name} hat keine Würfel mehr, das Spiel ist aus.</translation>
    </message>
    <message numerus="yes">
        <source>{name} lost %n dice: {change}.</source>
        <translation>
            <numerusform>{name} verliert %n Würfel: {change}.</numerusform>
            <numerusform>{name} verliert %n Würfel: {change}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled a {face}.</source>
        <translation>{name} würfelt eine {face}.</translation>
    </message>
    <message>
        <source>{text} Ends the game.</source>
        <translation>{text} Beendet das Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>{text} {name} loses %n dice: {change}.</source>
        <translation>
            <numerusform>{text} {name} verliert %n Würfel: {change}.</numerusform>
            <numerusform>{text} {name} verliert %n Würfel: {change}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>liars-dice</name>
    <message numerus="yes">
        <source>%n cups showed the dice as they fell.</source>
        <translation>
            <numerusform>%n Becher zeigte die Würfel, wie sie fielen.</numerusform>
            <numerusform>%n Becher zeigten die Würfel, wie sie fielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fives</source>
        <translation>
            <numerusform>%n Fünf</numerusform>
            <numerusform>%n Fünfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fours</source>
        <translation>
            <numerusform>%n Vier</numerusform>
            <numerusform>%n Vieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ones</source>
        <translation>
            <numerusform>%n Eins</numerusform>
            <numerusform>%n Einsen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sixes</source>
        <translation>
            <numerusform>%n Sechs</numerusform>
            <numerusform>%n Sechsen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n threes</source>
        <translation>
            <numerusform>%n Drei</numerusform>
            <numerusform>%n Dreien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n twos</source>
        <translation>
            <numerusform>%n Zwei</numerusform>
            <numerusform>%n Zweien</numerusform>
        </translation>
    </message>
    <message>
        <source>5 threes? You have only your wild 1, so your rival needs four. Challenge it.</source>
        <translation>5 Dreien? Du hast nur deine Joker-Eins, dein Gegner bräuchte also vier. Zweifle an.</translation>
    </message>
    <message>
        <source>A bid counts the dice under both cups, and 1s are wild. So you have 3 fours already. Tap the 4, and then the count.</source>
        <translation>Ein Gebot zählt die Würfel unter beiden Bechern, und Einsen sind Joker. Du hast also schon 3 Vieren. Tippe auf die 4 und dann auf die Anzahl.</translation>
    </message>
    <message>
        <source>A bluff, and it is called!</source>
        <translation>Ein Bluff, und er fliegt auf!</translation>
    </message>
    <message>
        <source>A cup shows all its dice, in ascending order.</source>
        <translation>Ein Becher zeigt alle seine Würfel, in aufsteigender Folge.</translation>
    </message>
    <message>
        <source>A higher count</source>
        <translation>Eine höhere Anzahl</translation>
    </message>
    <message>
        <source>A higher face</source>
        <translation>Eine höhere Augenzahl</translation>
    </message>
    <message>
        <source>A rival&apos;s cup</source>
        <translation>Ein anderer Becher</translation>
    </message>
    <message>
        <source>A round cannot open with 1s. The least bid is {least}.</source>
        <translation>Eine Runde darf nicht mit Einsen beginnen. Das kleinste Gebot ist {least}.</translation>
    </message>
    <message>
        <source>Always higher</source>
        <translation>Immer höher</translation>
    </message>
    <message>
        <source>Bid on every cup</source>
        <translation>Biete auf alle Becher</translation>
    </message>
    <message>
        <source>Bid on the dice under every cup, and call the bluff.</source>
        <translation>Biete auf die Würfel unter allen Bechern, und entlarve den Bluff.</translation>
    </message>
    <message>
        <source>Bid on {face}s</source>
        <translation>Auf die {face} bieten</translation>
    </message>
    <message>
        <source>Bid {bid}</source>
        <translation>{bid} bieten</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Anzweifeln</translation>
    </message>
    <message>
        <source>Dice each</source>
        <translation>Würfel pro Person</translation>
    </message>
    <message>
        <source>Dudo!</source>
        <translation>Dudo!</translation>
    </message>
    <message>
        <source>Enough: it holds</source>
        <translation>Genug: es stimmt</translation>
    </message>
    <message>
        <source>Every cup is lifted. If the bid fails, its bidder loses a die. If it holds, you do. The last player with dice wins.</source>
        <translation>Alle Becher werden gehoben. Stimmt das Gebot nicht, verliert einen Würfel, wer es abgab. Sonst du. Wer zuletzt noch Würfel hat, gewinnt.</translation>
    </message>
    <message>
        <source>Every cup is sealed</source>
        <translation>Jeder Becher ist versiegelt</translation>
    </message>
    <message>
        <source>Every lifted cup was true</source>
        <translation>Jeder gelüftete Becher war echt</translation>
    </message>
    <message>
        <source>From {bid}. Your cup has {own}.</source>
        <translation>Ab {bid}. In deinem Becher: {own}.</translation>
    </message>
    <message>
        <source>Higher counts</source>
        <translation>Höhere Anzahlen</translation>
    </message>
    <message>
        <source>How many, under all the cups?</source>
        <translation>Wie viele, unter allen Bechern?</translation>
    </message>
    <message>
        <source>In your turn, bid a higher count, or the same count of a higher face. A bid on 1s needs only half the count.</source>
        <translation>Biete in deinem Zug eine höhere Anzahl, oder dieselbe Anzahl einer höheren Augenzahl. Für Einsen genügt die halbe Anzahl.</translation>
    </message>
    <message>
        <source>Liar&apos;s Dice</source>
        <translation>Lügenwürfel</translation>
    </message>
    <message>
        <source>Lower counts</source>
        <translation>Niedrigere Anzahlen</translation>
    </message>
    <message>
        <source>No bid beats {bid}. You must challenge.</source>
        <translation>Kein Gebot schlägt {bid}. Du musst anzweifeln.</translation>
    </message>
    <message>
        <source>No bid is higher, so challenge.</source>
        <translation>Höher geht es nicht, also zweifle an.</translation>
    </message>
    <message>
        <source>No way</source>
        <translation>Niemals</translation>
    </message>
    <message numerus="yes">
        <source>Only %n dice are in play. The least bid is {least}.</source>
        <translation>
            <numerusform>Es ist nur %n Würfel im Spiel. Das kleinste Gebot ist {least}.</numerusform>
            <numerusform>Es sind nur %n Würfel im Spiel. Das kleinste Gebot ist {least}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only you can see {dice}.</source>
        <translation>Nur du siehst {dice}.</translation>
    </message>
    <message>
        <source>Or challenge</source>
        <translation>Oder zweifle an</translation>
    </message>
    <message>
        <source>Pick a face to bid on.</source>
        <translation>Wähle eine Augenzahl.</translation>
    </message>
    <message>
        <source>Raise {bid}, or challenge.</source>
        <translation>Überbiete {bid}, oder zweifle an.</translation>
    </message>
    <message>
        <source>That is too low. The least bid is {least}, or of that face {lowest}.</source>
        <translation>Das ist zu niedrig. Das kleinste Gebot ist {least}, oder mit dieser Augenzahl {lowest}.</translation>
    </message>
    <message>
        <source>That is too low. The least bid is {least}.</source>
        <translation>Das ist zu niedrig. Das kleinste Gebot ist {least}.</translation>
    </message>
    <message>
        <source>The bid</source>
        <translation>Das Gebot</translation>
    </message>
    <message>
        <source>The bid holds!</source>
        <translation>Das Gebot stimmt!</translation>
    </message>
    <message>
        <source>The bid of {bid} fails: the cups have {found}.</source>
        <translation>Das Gebot von {bid} stimmt nicht. Gefunden: {found}.</translation>
    </message>
    <message>
        <source>The bid of {bid} holds: the cups have {found}.</source>
        <translation>Das Gebot von {bid} stimmt. Gefunden: {found}.</translation>
    </message>
    <message>
        <source>The round is void, and no die is lost.</source>
        <translation>Die Runde zählt nicht, und niemand verliert einen Würfel.</translation>
    </message>
    <message>
        <source>There is no bid to challenge. The least bid is {least}.</source>
        <translation>Es gibt noch nichts anzuzweifeln. Das kleinste Gebot ist {least}.</translation>
    </message>
    <message>
        <source>There were only three, so the bidder lost a die. Had there been five or more, you would have. The last player with dice wins.</source>
        <translation>Es waren nur drei, also verliert dein Gegner einen Würfel. Bei fünf oder mehr hätte es dich getroffen. Wer zuletzt noch Würfel hat, gewinnt.</translation>
    </message>
    <message>
        <source>Throw five dice under your cup, where only you can see them.</source>
        <translation>Wirf fünf Würfel unter deinem Becher, wo nur du sie siehst.</translation>
    </message>
    <message>
        <source>Too few: it fails</source>
        <translation>Zu wenige: es stimmt nicht</translation>
    </message>
    <message>
        <source>Trust me</source>
        <translation>Glaub mir</translation>
    </message>
    <message>
        <source>You are out, and watching.</source>
        <translation>Du bist raus und schaust zu.</translation>
    </message>
    <message>
        <source>You see only your own dice. A bid of 3 fours says that all the cups together hold at least that many. 1s are wild, and count as any face.</source>
        <translation>Du siehst nur deine Würfel. Ein Gebot von 3 Vieren sagt, dass unter allen Bechern zusammen mindestens so viele liegen. Einsen zählen als jede Augenzahl.</translation>
    </message>
    <message>
        <source>Your cup</source>
        <translation>Dein Becher</translation>
    </message>
    <message>
        <source>Your rival raised to a higher face. To go back to fours, you need a higher count. One more is likely among five hidden dice, so bid 4 fours.</source>
        <translation>Dein Gegner bietet eine höhere Augenzahl. Zurück zu den Vieren geht es nur mit einer höheren Anzahl. Unter fünf verdeckten Würfeln liegt wohl noch eine, also biete 4 Vieren.</translation>
    </message>
    <message>
        <source>perudo, dudo, cacho, pirate&apos;s dice, liar dice, bluff</source>
        <translation>perudo, dudo, bluff, lügen, piratenwürfel</translation>
    </message>
    <message>
        <source>{dice}, after a bid of {bid}</source>
        <translation>{dice}, nach einem Gebot von {bid}</translation>
    </message>
    <message>
        <source>{dice}, opening</source>
        <translation>{dice}, zur Eröffnung</translation>
    </message>
    <message>
        <source>{name} bid it, and lost a die.</source>
        <translation>{name} hat es abgegeben und verliert einen Würfel.</translation>
    </message>
    <message>
        <source>{name} bid {bid}.</source>
        <translation>{name} bietet {bid}.</translation>
    </message>
    <message>
        <source>{name} challenged it, and lost a die.</source>
        <translation>{name} hat es angezweifelt und verliert einen Würfel.</translation>
    </message>
    <message>
        <source>{name} challenged!</source>
        <translation>{name} zweifelt!</translation>
    </message>
    <message>
        <source>{name} is bidding.</source>
        <translation>{name} bietet.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} ist raus.</translation>
    </message>
    <message>
        <source>{name} is rolling.</source>
        <translation>{name} würfelt.</translation>
    </message>
    <message numerus="yes">
        <source>{name} outlasted the table, with %n dice left.</source>
        <translation>
            <numerusform>{name} bleibt übrig, mit %n Würfel.</numerusform>
            <numerusform>{name} bleibt übrig, mit %n Würfeln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled %n dice under the cup.</source>
        <translation>
            <numerusform>{name} wirft %n Würfel unter dem Becher.</numerusform>
            <numerusform>{name} wirft %n Würfel unter dem Becher.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} showed {dice}, worth {counted}.</source>
        <translation>{name} zeigt {dice}, das zählt als {counted}.</translation>
    </message>
    <message>
        <source>{percent}% that it fails</source>
        <translation>Zu {percent} % gelogen</translation>
    </message>
    <message>
        <source>{percent}% that it holds</source>
        <translation>Stimmt zu {percent} %</translation>
    </message>
</context>
<context>
    <name>maps</name>
    <message>
        <source>It is missing.</source>
        <translation>Es fehlt.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Es muss eine Liste sein.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>Es muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>It must be a table.</source>
        <translation>Es muss eine Tabelle sein.</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>Es muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>It must be from {least} to {most}.</source>
        <translation>Es muss zwischen {least} und {most} liegen.</translation>
    </message>
    <message>
        <source>It must be one of {words}.</source>
        <translation>Es muss eins davon sein: {words}.</translation>
    </message>
    <message>
        <source>It must be text in quotes.</source>
        <translation>Es muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Es muss true oder false sein.</translation>
    </message>
    <message>
        <source>Its length must be {count}.</source>
        <translation>Die Länge muss {count} sein.</translation>
    </message>
    <message>
        <source>There is no such field. The fields are {names}.</source>
        <translation>Dieses Feld gibt es nicht. Es gibt {names}.</translation>
    </message>
    <message>
        <source>{file} cannot be read: {cause}.</source>
        <translation>{file} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>{file} is broken at {field}. {flaw}</source>
        <translation>{file} ist bei {field} fehlerhaft. {flaw}</translation>
    </message>
</context>
<context>
    <name>minefield</name>
    <message numerus="yes">
        <source>%n mines went off.</source>
        <translation>
            <numerusform>%n Mine ging hoch.</numerusform>
            <numerusform>%n Minen gingen hoch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points at stake</source>
        <translation>
            <numerusform>%n Punkt auf dem Spiel</numerusform>
            <numerusform>%n Punkte auf dem Spiel</numerusform>
        </translation>
    </message>
    <message>
        <source>A mine costs you the pile and ends your turn. Bank whenever you like. If the clock runs out, your pile is banked for you.</source>
        <translation>Eine Mine kostet dich den Stapel und beendet deinen Zug. Sichere, wann du willst. Läuft die Zeit ab, wird dein Stapel für dich gesichert.</translation>
    </message>
    <message>
        <source>A safe tile is worth 1 point, a lit one 2, and the crossing 3. The first dig is always a gamble. Dig at the crossing.</source>
        <translation>Ein sicheres Feld zählt 1 Punkt, ein beleuchtetes 2, die Kreuzung 3. Der erste Stich ist immer ein Wagnis. Grabe an der Kreuzung.</translation>
    </message>
    <message>
        <source>Bank before the bang</source>
        <translation>Sichere vor dem Knall</translation>
    </message>
    <message>
        <source>Bank {points}</source>
        <translation>{points} sichern</translation>
    </message>
    <message>
        <source>Banks nothing</source>
        <translation>Sichert nichts</translation>
    </message>
    <message>
        <source>Board {board}</source>
        <translation>Runde {board}</translation>
    </message>
    <message>
        <source>Board {board} of {boards}</source>
        <translation>Runde {board} von {boards}</translation>
    </message>
    <message>
        <source>Boom</source>
        <translation>Bumm</translation>
    </message>
    <message>
        <source>Dig a tile. The lit ones are worth more.</source>
        <translation>Grabe. Helle Felder sind mehr wert.</translation>
    </message>
    <message>
        <source>Dig again, or bank your pile.</source>
        <translation>Grabe weiter oder sichere.</translation>
    </message>
    <message>
        <source>Dig it!</source>
        <translation>Grab!</translation>
    </message>
    <message>
        <source>Dig {cell}</source>
        <translation>Auf {cell} graben</translation>
    </message>
    <message>
        <source>Dig, and read the clues</source>
        <translation>Grabe und lies die Hinweise</translation>
    </message>
    <message>
        <source>Each turn, the dice light a row and a column. A tile on one of them is worth 2, and the tile where they cross is worth 3.</source>
        <translation>In jedem Zug beleuchten die Würfel eine Reihe und eine Spalte. Ein Feld darauf zählt 2, das Feld an ihrer Kreuzung 3.</translation>
    </message>
    <message>
        <source>Ends this board</source>
        <translation>Beendet die Runde</translation>
    </message>
    <message>
        <source>Every safe cell is dug.</source>
        <translation>Alle sicheren Felder sind offen.</translation>
    </message>
    <message>
        <source>Everyone digs the same field, which hides 10 mines. Each turn, two dice light a row and a column. Throw.</source>
        <translation>Alle graben im selben Gelände, das 10 Minen birgt. In jedem Zug beleuchten zwei Würfel eine Reihe und eine Spalte. Würfle.</translation>
    </message>
    <message>
        <source>Everyone digs the same field. A safe tile shows how many of its eight neighbours hide a mine, and adds a point to your pile.</source>
        <translation>Alle graben im selben Gelände. Ein sicheres Feld zeigt, wie viele seiner acht Nachbarn eine Mine bergen, und legt einen Punkt auf deinen Stapel.</translation>
    </message>
    <message>
        <source>Follow the light</source>
        <translation>Folge dem Licht</translation>
    </message>
    <message>
        <source>Makes {total}</source>
        <translation>Ergibt {total}</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Minenfeld</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Nobody dug, so the board ends.</source>
        <translation>Niemand hat gegraben, die Runde endet.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Read the clues, dig for points, and bank before the bang.</source>
        <translation>Lies die Hinweise, grabe nach Punkten und sichere vor dem Knall.</translation>
    </message>
    <message>
        <source>Row {row}, from a to f: {tiles}</source>
        <translation>Reihe {row}, von a bis f: {tiles}</translation>
    </message>
    <message>
        <source>Thanks for the clue</source>
        <translation>Danke für den Tipp</translation>
    </message>
    <message>
        <source>The board is over</source>
        <translation>Die Runde ist vorbei</translation>
    </message>
    <message>
        <source>The dice decide how many mines come next.</source>
        <translation>Die Würfel bestimmen die Zahl der Minen.</translation>
    </message>
    <message>
        <source>The dice show {faces}, so there are {mines} mines.</source>
        <translation>Die Würfel zeigen {faces}, also gibt es {mines} Minen.</translation>
    </message>
    <message>
        <source>The field runs from a1 to f6.</source>
        <translation>Das Gelände reicht von a1 bis f6.</translation>
    </message>
    <message>
        <source>The number counts the mines on the eight tiles around it. A 0 means that they are all safe. Dig the lit one beside it.</source>
        <translation>Die Zahl nennt die Minen auf den acht Feldern ringsum. Bei einer 0 sind alle sicher. Grabe das beleuchtete daneben.</translation>
    </message>
    <message>
        <source>Time for a dig</source>
        <translation>Zeit zum Graben</translation>
    </message>
    <message>
        <source>Two mines lie next to that one. You have 5 points in your pile, and they are not safe until you bank. Bank them.</source>
        <translation>Neben diesem liegen zwei Minen. Auf deinem Stapel sind 5 Punkte, und sicher sind sie erst, wenn du sicherst. Tu das jetzt.</translation>
    </message>
    <message>
        <source>Your rival dug once too often, and lost the whole pile. The most banked points win. In a game you usually have 10 seconds for each dig.</source>
        <translation>Die Gegenseite hat einmal zu oft gegraben und den ganzen Stapel verloren. Die meisten gesicherten Punkte gewinnen. Im Spiel hast du meist 10 Sekunden je Stich.</translation>
    </message>
    <message>
        <source>a mine</source>
        <translation>eine Mine</translation>
    </message>
    <message>
        <source>minesweeper, mines, bombs</source>
        <translation>Minesweeper, Minensucher, Minen, Bomben, Minefield</translation>
    </message>
    <message>
        <source>perhaps a mine</source>
        <translation>vielleicht eine Mine</translation>
    </message>
    <message>
        <source>turf</source>
        <translation>Rasen</translation>
    </message>
    <message>
        <source>{cell} has been dug already.</source>
        <translation>Auf {cell} wurde schon gegraben.</translation>
    </message>
    <message numerus="yes">
        <source>{cell}: %n mines near</source>
        <translation>
            <numerusform>{cell}: %n Mine daneben</numerusform>
            <numerusform>{cell}: %n Minen daneben</numerusform>
        </translation>
    </message>
    <message>
        <source>{cell}: a mine</source>
        <translation>{cell}: eine Mine</translation>
    </message>
    <message>
        <source>{cleared} of {boards} boards were cleared. {struck}</source>
        <translation>Geräumte Minenfelder: {cleared} von {boards}. {struck}</translation>
    </message>
    <message>
        <source>{name} banked {points} and has {total}.</source>
        <translation>{name} sichert {points} und hat {total}.</translation>
    </message>
    <message>
        <source>{name} did not dig.</source>
        <translation>{name} gräbt nicht.</translation>
    </message>
    <message numerus="yes">
        <source>{name} dug {cell}: %n mines near.</source>
        <translation>
            <numerusform>{name} gräbt auf {cell}: %n Mine daneben.</numerusform>
            <numerusform>{name} gräbt auf {cell}: %n Minen daneben.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is digging.</source>
        <translation>{name} gräbt.</translation>
    </message>
    <message>
        <source>{name} lit row {row} and column {column}.</source>
        <translation>{name} beleuchtet Reihe {row} und Spalte {column}.</translation>
    </message>
    <message>
        <source>{name} struck a mine at {cell}, and lost {points}.</source>
        <translation>{name} trifft auf {cell} eine Mine und verliert {points}.</translation>
    </message>
    <message>
        <source>{name} struck a mine at {cell}.</source>
        <translation>{name} trifft auf {cell} eine Mine.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
</context>
<context>
    <name>net</name>
    <message>
        <source>A frame was larger than 64 KiB.</source>
        <translation>Ein Frame war größer als 64 KiB.</translation>
    </message>
    <message>
        <source>A relay is public, none, or like https://relay.example.org, not “{setting}”.</source>
        <translation>Ein Relay ist public, none oder etwa https://relay.example.org, nicht „{setting}“.</translation>
    </message>
    <message>
        <source>That is not a dicepeer app.</source>
        <translation>Das ist keine dicepeer-App.</translation>
    </message>
    <message>
        <source>The connection failed: {cause}.</source>
        <translation>Die Verbindung ist gescheitert: {cause}.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Die Verbindung ist abgerissen.</translation>
    </message>
    <message>
        <source>They have a newer dicepeer. You need to update.</source>
        <translation>Die Gegenseite hat ein neueres dicepeer. Du musst aktualisieren.</translation>
    </message>
    <message>
        <source>They have an older dicepeer. They need to update.</source>
        <translation>Die Gegenseite hat ein älteres dicepeer und muss aktualisieren.</translation>
    </message>
</context>
<context>
    <name>pages</name>
    <message>
        <source>1 a square</source>
        <translation>1 je Feld</translation>
    </message>
    <message>
        <source>1 in 16</source>
        <translation>1 von 16</translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation>1 bis 5</translation>
    </message>
    <message>
        <source>100 × the face</source>
        <translation>100 × Augenzahl</translation>
    </message>
    <message>
        <source>11 to 20</source>
        <translation>11 bis 20</translation>
    </message>
    <message>
        <source>1:1 on 3, 4, 9, 10 and 11, 2:1 on 2, 3:1 on 12</source>
        <translation>1:1 bei 3, 4, 9, 10 und 11, 2:1 bei 2, 3:1 bei 12</translation>
    </message>
    <message>
        <source>1:2, 2:3 and 5:6</source>
        <translation>1:2, 2:3 und 5:6</translation>
    </message>
    <message>
        <source>1s are wild, and count as any face. A round cannot open with a bid on 1s, and no count is higher than the number of dice in play. Those who lasted longer rank higher.</source>
        <translation>Einsen sind Joker und zählen als jede Augenzahl. Eine Runde darf nicht mit einem Gebot auf Einsen beginnen, und keine Anzahl ist höher als die der Würfel im Spiel. Wer länger durchhält, steht höher.</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2 to 6</source>
        <translation>2 bis 6</translation>
    </message>
    <message>
        <source>2:1 on 4 and 10, 3:2 on 5 and 9, 6:5 on 6 and 8</source>
        <translation>2:1 auf 4 und 10, 3:2 auf 5 und 9, 6:5 auf 6 und 8</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>4 for two, and 4 more for each further one</source>
        <translation>4 für zwei und 4 mehr für jeden weiteren</translation>
    </message>
    <message>
        <source>4 in 16</source>
        <translation>4 von 16</translation>
    </message>
    <message>
        <source>40% or more</source>
        <translation>40 % oder mehr</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5.</translation>
    </message>
    <message>
        <source>6 in 16</source>
        <translation>6 von 16</translation>
    </message>
    <message>
        <source>7 to 12</source>
        <translation>7 bis 12</translation>
    </message>
    <message>
        <source>A 1 is a mis-hit. Longer clubs scatter more, and the driver is only for the tee.</source>
        <translation>Eine 1 ist ein Fehlschlag. Längere Schläger streuen mehr, und der Driver ist nur für den Abschlag.</translation>
    </message>
    <message>
        <source>A 2 that is penned under a Dog of 2 is a black sheep. It takes whichever value makes the best hand. A 2 in a sum stays a 2, and 1 + 1 under a Dog of 2 pens two 1s.</source>
        <translation>Eine 2, die bei einer 2 des Hundes eingepfercht wird, ist ein schwarzes Schaf. Es nimmt den Wert an, der die beste Hand ergibt. Eine 2 in einer Summe bleibt eine 2, und 1 + 1 bei einer 2 des Hundes pfercht zwei 1er ein.</translation>
    </message>
    <message>
        <source>A Pass bet with the point on, and a Come bet on its number, must ride: you can neither take them down nor finish. Any other bet can be taken down, and takes its odds with it. Finishing takes them all down.</source>
        <translation>Eine Pass-Wette bei stehendem Point und eine Come-Wette auf ihrer Zahl müssen liegen bleiben: Du kannst sie weder abräumen noch aufhören. Jede andere Wette lässt sich abräumen, samt ihren Odds. Aufhören räumt alle ab.</translation>
    </message>
    <message>
        <source>A Straight</source>
        <translation>Ein Drilling</translation>
    </message>
    <message>
        <source>A bet of 100 pays</source>
        <translation>100 Einsatz zahlen</translation>
    </message>
    <message>
        <source>A bet or a raise is one ante in the first round, and two in the second. A round has at most three raises.</source>
        <translation>Ein Einsatz oder eine Erhöhung beträgt in der ersten Runde ein Ante, in der zweiten zwei. Pro Runde wird höchstens dreimal erhöht.</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>A board ends when its last safe tile is dug, and that pile banks itself. It also ends when all the players in a row bank without digging.</source>
        <translation>Eine Runde endet mit dem letzten sicheren Feld, und dieser Stapel sichert sich selbst. Sie endet auch, wenn alle nacheinander sichern, ohne zu graben.</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>Eine Box</translation>
    </message>
    <message>
        <source>A challenge lifts every cup. If the bid holds, the challenger loses a die. If not, the bidder does.</source>
        <translation>Wird angezweifelt, heben alle ihre Becher. Stimmt das Gebot, verliert einen Würfel, wer anzweifelte. Sonst, wer es abgab.</translation>
    </message>
    <message>
        <source>A challenge lifts the cup. If the dice are at least as good as the call, the challenger loses a token. If not, the caller does. The next player after the caller then starts a new round.</source>
        <translation>Ein Zweifel lüftet den Becher. Sind die Würfel mindestens so gut wie die Ansage, verliert der Zweifler eine Marke, sonst der Ansager. Wer nach dem Ansager sitzt, beginnt dann eine neue Runde.</translation>
    </message>
    <message>
        <source>A corner is three spaces, and its sign says how many stops it needs. Each turn that you end inside it banks one. Stops are banked afresh on every lap.</source>
        <translation>Eine Kurve hat drei Felder, und ihr Schild sagt, wie viele Stopps sie verlangt. Jeder Zug, den du in ihr beendest, zählt als einer. Stopps zählen in jeder Runde neu.</translation>
    </message>
    <message>
        <source>A die is skipped only if it fits nowhere once all else is drawn.</source>
        <translation>Ein Würfel entfällt nur, wenn er nirgends passt, nachdem alles andere gezeichnet ist.</translation>
    </message>
    <message>
        <source>A double dal gives no extra throw.</source>
        <translation>Ein doppelter Dal gibt keinen Extrawurf.</translation>
    </message>
    <message>
        <source>A full card pays the bet × your score / 190, rounded down.</source>
        <translation>Ein voller Zettel zahlt Einsatz × deine Punkte / 190, abgerundet.</translation>
    </message>
    <message>
        <source>A hand</source>
        <translation>Eine Hand</translation>
    </message>
    <message>
        <source>A higher count</source>
        <translation>Eine höhere Anzahl</translation>
    </message>
    <message>
        <source>A higher count, or the same count of a higher face</source>
        <translation>Eine höhere Anzahl, oder dieselbe einer höheren Augenzahl</translation>
    </message>
    <message>
        <source>A larger number bears off only from your farthest point.</source>
        <translation>Eine höhere Zahl trägt nur von deinem hintersten Punkt ab.</translation>
    </message>
    <message>
        <source>A mine ends your turn, and your pile is lost. The mine stays in sight.</source>
        <translation>Eine Mine beendet deinen Zug, und dein Stapel ist verloren. Die Mine bleibt sichtbar.</translation>
    </message>
    <message>
        <source>A motor race for 2 to 6 players. Each gear has its own die, and the first car over the line wins.</source>
        <translation>Ein Autorennen für 2 bis 6 Personen. Jeder Gang hat seinen eigenen Würfel, und der erste Wagen im Ziel gewinnt.</translation>
    </message>
    <message>
        <source>A moved ship may touch others, but never overlap a ship or a wreck.</source>
        <translation>Ein bewegtes Schiff darf andere berühren, aber nie auf einem Schiff oder Wrack liegen.</translation>
    </message>
    <message>
        <source>A peg runs along your row to the stern, up the middle row to the prow, and back along the enemy&apos;s row to the stern. Then it takes the middle row again, for ever, and never returns home. Both sides run the middle row in the same direction.</source>
        <translation>Ein Stift läuft deine Reihe entlang zum Heck, die Mittelreihe hinauf zum Bug und durch die gegnerische Reihe zurück zum Heck. Dann nimmt er wieder die Mittelreihe, immerfort, und kehrt nie heim. Beide Seiten laufen die Mittelreihe in derselben Richtung.</translation>
    </message>
    <message>
        <source>A piece is written as its north, east, south and west sides: r for road, t for rail and - for nothing.</source>
        <translation>Ein Teil wird mit Nord-, Ost-, Süd- und Westseite geschrieben: r für Straße, t für Gleis und - für nichts.</translation>
    </message>
    <message>
        <source>A piece may be turned, but never mirrored. One of its ends must meet an exit, or an end that is already drawn.</source>
        <translation>Ein Teil darf gedreht, aber nie gespiegelt werden. Eins seiner Enden muss an einen Ausgang oder ein schon gezeichnetes Ende anschließen.</translation>
    </message>
    <message>
        <source>A piece on square 8, the middle rosette, cannot be captured, so no rival can land there.</source>
        <translation>Ein Stein auf Feld 8, der mittleren Rosette, ist nicht schlagbar, also kann dort kein Gegner landen.</translation>
    </message>
    <message>
        <source>A place bet wins if its number comes before a 7. A hardway wins if its number comes as a double, before a 7 or the same number the easy way. Both stay on the felt when they win.</source>
        <translation>Eine Place-Wette gewinnt, wenn ihre Zahl vor einer 7 fällt. Ein Hardway gewinnt, wenn seine Zahl als Pasch fällt, vor einer 7 oder derselben Zahl ohne Pasch. Beide bleiben nach einem Gewinn liegen.</translation>
    </message>
    <message>
        <source>A player who ends a hand with no chips is out, and the match ends early if only one has any. A player who leaves folds.</source>
        <translation>Wer eine Hand ohne Chips beendet, ist raus, und die Partie endet vorzeitig, wenn nur noch einer welche hat. Wer geht, passt.</translation>
    </message>
    <message>
        <source>A putt that ends within one foot of the cup drops. Any other shot has to stop on the cup itself.</source>
        <translation>Ein Putt, der höchstens einen Fuß vom Loch endet, fällt. Jeder andere Schlag muss genau auf dem Loch enden.</translation>
    </message>
    <message>
        <source>A putt that ends within three feet is conceded: add one stroke, and the hole is done.</source>
        <translation>Ein Putt, der höchstens drei Fuß entfernt endet, wird geschenkt: ein Schlag dazu, und das Loch ist fertig.</translation>
    </message>
    <message>
        <source>A roll gives two moves, one for each die, or four on doubles. One checker may make several of them, if it lands on an open point after each.</source>
        <translation>Ein Wurf ergibt zwei Züge, einen je Würfel, ein Pasch vier. Ein Stein darf mehrere davon machen, wenn er jedes Mal auf einem offenen Punkt landet.</translation>
    </message>
    <message>
        <source>A roll with nothing to score is a bust. Your turn ends, and its points are lost.</source>
        <translation>Ein Wurf ohne Punkte ist eine Niete. Dein Zug endet, und seine Punkte sind verloren.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>A round in which they held the cup is void. No token is lost, and the next player after the holder starts.</source>
        <translation>Eine Runde, in der diese Person den Becher hatte, zählt nicht. Keine Marke geht verloren, und wer nach ihr sitzt, beginnt.</translation>
    </message>
    <message>
        <source>A runner on a top cell cannot move, so that sum is dead.</source>
        <translation>Ein Läufer ganz oben kann nicht ziehen, diese Summe ist also nutzlos.</translation>
    </message>
    <message>
        <source>A runner on a top cell claims its column only when you stop. A claimed column is closed to everyone.</source>
        <translation>Ein Läufer ganz oben erobert seine Spalte erst, wenn du stoppst. Eine eroberte Spalte ist für alle gesperrt.</translation>
    </message>
    <message>
        <source>A ship with no hearts sinks, and then you learn its cells. That clears no fog.</source>
        <translation>Ein Schiff ohne Herzen sinkt, und dann erfährst du seine Felder. Das lichtet keinen Nebel.</translation>
    </message>
    <message>
        <source>A ship with one heart left is crippled, and cannot move.</source>
        <translation>Ein Schiff mit nur einem Herz ist lahmgelegt und kann nicht fahren.</translation>
    </message>
    <message>
        <source>A short bet or raise lifts the price only by what it adds, but counts as a full one.</source>
        <translation>Ein unvollständiger Einsatz oder eine solche Erhöhung hebt den Preis nur um den gezahlten Betrag, zählt aber voll.</translation>
    </message>
    <message>
        <source>A single die, always a 6</source>
        <translation>Ein einzelner Würfel, immer eine 6</translation>
    </message>
    <message>
        <source>A station joins road to rail. An overpass crosses them without joining.</source>
        <translation>Ein Bahnhof verbindet Straße und Gleis. Eine Brücke kreuzt sie, ohne zu verbinden.</translation>
    </message>
    <message>
        <source>A straight road, a bend and a junction, each on one face.</source>
        <translation>Eine gerade Straße, eine Kurve und ein Abzweig, auf je einer Seite.</translation>
    </message>
    <message>
        <source>A sum captures only where it ends.</source>
        <translation>Eine Summe schlägt nur dort, wo sie endet.</translation>
    </message>
    <message>
        <source>A total of 63 or more in Ones to Sixes earns 35 more.</source>
        <translation>63 oder mehr bei Einser bis Sechser bringen 35 extra.</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>A turn that ends short of the set has a cargo of zero. That happens 46% of the time.</source>
        <translation>Ein Zug, der ohne alle drei endet, hat null Fracht. Das passiert in 46 % der Fälle.</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Asse</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>After 3 fours: 3 fives, or 4 twos</source>
        <translation>Nach 3 Vieren: 3 Fünfen oder 4 Zweien</translation>
    </message>
    <message>
        <source>After 3 ones: 4 ones</source>
        <translation>Nach 3 Einsen: 4 Einsen</translation>
    </message>
    <message>
        <source>After 3 ones: 7 twos</source>
        <translation>Nach 3 Einsen: 7 Zweien</translation>
    </message>
    <message>
        <source>After 5 fours: 3 ones</source>
        <translation>Nach 5 Vieren: 3 Einsen</translation>
    </message>
    <message>
        <source>After a second round of betting, the best hand shown takes the pot. A player left alone by folds takes it at once.</source>
        <translation>Nach einer zweiten Setzrunde holt die beste gezeigte Hand den Pot. Wer allein übrig bleibt, weil alle passen, holt ihn sofort.</translation>
    </message>
    <message>
        <source>After any roll, score the dice in one open box, even if that gives a zero.</source>
        <translation>Trage die Würfel nach einem beliebigen Wurf in ein freies Feld ein, auch wenn das null ergibt.</translation>
    </message>
    <message>
        <source>After any safe roll, bank the payout of your rung or roll again. The thirtieth safe roll banks itself.</source>
        <translation>Nach jedem gelungenen Wurf sicherst du den Gewinn deiner Sprosse oder würfelst weiter. Der dreißigste sichert sich selbst.</translation>
    </message>
    <message>
        <source>After penning, stop, or roll the sheep that are left and the Dog again. Penning the last sheep ends the turn.</source>
        <translation>Nach dem Einpferchen stoppst du oder wirfst die übrigen Schafe und den Hund neu. Mit dem letzten Schaf im Pferch endet der Zug.</translation>
    </message>
    <message>
        <source>After the last round, the highest total wins. Equal totals share a place.</source>
        <translation>Nach der letzten Runde gewinnt die höchste Summe. Gleiche Summen teilen sich einen Platz.</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>All five dice</source>
        <translation>Alle fünf Würfel</translation>
    </message>
    <message>
        <source>Any craps</source>
        <translation>Any Craps</translation>
    </message>
    <message>
        <source>Any other face takes you up a rung, which pays a fifth more than the one below.</source>
        <translation>Jede andere Zahl bringt dich eine Sprosse höher, die ein Fünftel mehr zahlt als die darunter.</translation>
    </message>
    <message>
        <source>Any seven</source>
        <translation>Any Seven</translation>
    </message>
    <message>
        <source>Anything else</source>
        <translation>Alles andere</translation>
    </message>
    <message>
        <source>As soon as one player&apos;s hand is empty, the game is over. Equal totals share a place.</source>
        <translation>Sobald ein Vorrat leer ist, endet das Spiel. Gleiche Summen teilen sich den Platz.</translation>
    </message>
    <message>
        <source>At a shared table, players alternate turns.</source>
        <translation>An einem gemeinsamen Tisch wechselt man sich ab.</translation>
    </message>
    <message>
        <source>At five over par you pick up, and that is your score for the hole.</source>
        <translation>Bei fünf über Par hebst du auf, und das ist dein Ergebnis für das Loch.</translation>
    </message>
    <message>
        <source>At least double the count, and one more</source>
        <translation>Mindestens das Doppelte und eins mehr</translation>
    </message>
    <message>
        <source>At least half the count, rounded up</source>
        <translation>Mindestens die Hälfte, aufgerundet</translation>
    </message>
    <message>
        <source>At the board</source>
        <translation>Am Brett</translation>
    </message>
    <message>
        <source>At the house table</source>
        <translation>Am Tisch der Bank</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>At the table, 1, 2 and 3 choose a card, and a second press plays it. On a card that reads PICK ONE, Q, W and E choose the higher sum. R rolls, and S stops.</source>
        <translation>Am Tisch wählen 1, 2 und 3 eine Karte, und ein zweiter Druck spielt sie. Auf einer Karte mit NUR EINE wählen Q, W und E die höhere Summe. R würfelt, und S stoppt.</translation>
    </message>
    <message>
        <source>Awake pegs point the way that they travel, and sleepers lie across the row. Those that can move glow. Pick one, and every hole that it can reach lights up, marked with the dice that it would spend. Pick a lit hole, drag the peg there or press the number of holes to plan that step. Pick the hole again to cancel that step alone. Nothing is sent until you press Play. The last play is marked in blue. The arrows go between the holes that you can use, and with Shift between them all.</source>
        <translation>Wache Stifte zeigen in ihre Laufrichtung, schlafende stehen quer zur Reihe. Wer ziehen kann, leuchtet. Wähle einen, und jedes erreichbare Loch leuchtet auf, markiert mit den nötigen Würfeln. Wähle ein helles Loch, schiebe den Stift dorthin oder drücke die Zahl der Löcher, um den Schritt zu planen. Wähle das Loch erneut, um nur diesen Schritt zu verwerfen. Gesendet wird erst, wenn du Ziehen drückst. Der letzte Zug ist blau markiert. Die Pfeile wechseln zwischen den nutzbaren Löchern, mit Umschalt zwischen allen.</translation>
    </message>
    <message>
        <source>BRUTAL</source>
        <translation>BRUTAL</translation>
    </message>
    <message>
        <source>Bank at any time to score your pile and end your turn.</source>
        <translation>Sichere jederzeit, um deinen Stapel zu werten und den Zug zu beenden.</translation>
    </message>
    <message>
        <source>Banking adds the turn&apos;s points to your score.</source>
        <translation>Sichern schreibt dir die Punkte des Zugs gut.</translation>
    </message>
    <message>
        <source>Banking pays the bet × your points / 600, rounded down.</source>
        <translation>Sichern zahlt Einsatz × deine Punkte / 600, abgerundet.</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>Abtragen</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Wette</translation>
    </message>
    <message>
        <source>Bet, and roll one die. A 1 loses the bet.</source>
        <translation>Setze und wirf einen Würfel. Eine 1 kostet den Einsatz.</translation>
    </message>
    <message>
        <source>Bet, and roll six dice. A roll with nothing to score is a farkle, and loses the bet.</source>
        <translation>Setze und wirf sechs Würfel. Ein Wurf ohne Punkte ist ein Farkle und kostet den Einsatz.</translation>
    </message>
    <message>
        <source>Bet, and roll two dice. Shut any open tiles that add up to the roll, and roll again.</source>
        <translation>Setze und wirf zwei Würfel. Schließe offene Klappen, die zusammen den Wurf ergeben, und würfle erneut.</translation>
    </message>
    <message>
        <source>Betting</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Between other faces</source>
        <translation>Zwischen anderen Augenzahlen</translation>
    </message>
    <message>
        <source>Between people who each have their own app, the chips are coins. Your stake is set aside when the game starts. Losses leave your wallet as they happen, and winnings are paid at the end. With a bot at the table, or a shared computer, you play for chips and still earn XP.</source>
        <translation>Unter Menschen mit je eigener App sind die Chips Münzen. Dein Einsatz wird zu Spielbeginn reserviert. Verluste werden sofort abgebucht, Gewinne am Ende ausgezahlt. Mit einem Bot am Tisch oder an einem geteilten Computer spielst du um Chips und erhältst trotzdem XP.</translation>
    </message>
    <message>
        <source>Both roll once, and the stronger hand takes its cows from the herd. An exact tie moves nothing. This goes on until all 21 are shared out. A player who takes them all has won already.</source>
        <translation>Beide würfeln einmal, und der bessere Wurf holt seine Kühe aus der Herde. Bei genauem Gleichstand passiert nichts. So geht es, bis alle 21 verteilt sind. Wer dabei alle holt, hat schon gewonnen.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Buy an extra shot.</source>
        <translation>Kauft einen Extraschuss.</translation>
    </message>
    <message>
        <source>Call with call rat 6, call pair 4, call two-pairs 5 2, call low-straight, call three 3, call high-straight, call full-house 3 6 (the three first), call four 2 or call five 6. Answer with pass or challenge. Reroll by faces, as in reroll 2 6, or with reroll none.</source>
        <translation>Ansagen gehen mit call rat 6, call pair 4, call two-pairs 5 2, call low-straight, call three 3, call high-straight, call full-house 3 6 (der Drilling zuerst), call four 2 oder call five 6. Antworte mit pass oder challenge. Neu geworfen wird nach Augen, etwa reroll 2 6, oder mit reroll none.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Cars pass each other freely, but never share a space, even on different laps. If yours would end on another, it drops back to the nearest free space, and only then are corners billed. A spun car drops back in the same way. Only the grid, behind space 1, holds several cars.</source>
        <translation>Wagen überholen frei, teilen aber nie ein Feld, auch nicht in verschiedenen Runden. Würde deiner auf einem anderen enden, fällt er auf das nächste freie Feld zurück, und erst dann werden Kurven abgerechnet. Nach einem Dreher gilt dasselbe. Nur der Startplatz hinter Feld 1 fasst mehrere Wagen.</translation>
    </message>
    <message>
        <source>Cells run from a1 at the top left to h8.</source>
        <translation>Die Felder reichen von a1 oben links bis h8.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Chance of a farkle</source>
        <translation>Farkle-Risiko</translation>
    </message>
    <message>
        <source>Chance to bust</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Chance to get there</source>
        <translation>Chance bis dahin</translation>
    </message>
    <message>
        <source>Checkers on the bar must enter before anything else moves. A 1 enters on point 24, and a 6 on point 19.</source>
        <translation>Steine auf der Bar müssen ins Spiel, bevor etwas anderes zieht. Eine 1 spielt auf Punkt 24 ein, eine 6 auf Punkt 19.</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Chips leave your balance when you bet them, and winnings come back at once, rounded down.</source>
        <translation>Chips verlassen dein Guthaben beim Setzen, und Gewinne kommen sofort zurück, abgerundet.</translation>
    </message>
    <message>
        <source>Choose a club, and its die is thrown. The ball goes that far toward the pin. A ball past the pin plays back.</source>
        <translation>Wähle einen Schläger, und sein Würfel wird geworfen. Der Ball fliegt so weit in Richtung Fahne. Liegt er dahinter, wird zurückgespielt.</translation>
    </message>
    <message>
        <source>Choose a gear, roll its die, and drive that many spaces. Every car opens in 1st.</source>
        <translation>Wähle einen Gang, wirf seinen Würfel und fahre so viele Felder. Jeder Wagen startet im 1. Gang.</translation>
    </message>
    <message>
        <source>Click a checker and then a lit point, or drag it there. Only steps that belong to a legal play light up, each marked with the dice that it spends. With a checker in hand, a number key moves it that far. The arrows go between the points that you can use, and with Shift between them all. Nothing is sent until you press Play, and Undo goes back a tap at a time.</source>
        <translation>Klicke auf einen Stein und dann auf einen hellen Punkt, oder schiebe ihn dorthin. Nur Schritte eines erlaubten Zugs leuchten auf, jeder mit den Würfeln, die er verbraucht. Hältst du einen Stein, zieht ihn eine Zifferntaste so weit. Die Pfeile wechseln zwischen den nutzbaren Punkten, mit Umschalt zwischen allen. Gesendet wird erst, wenn du Ziehen drückst, und Zurück nimmt je ein Tippen zurück.</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Coins settle after every round. Between rounds, Finish up ends your session and earns XP. Leaving in mid-round never saves a bet: the round resumes, or the bet is lost. A free table moves no coins and earns no XP.</source>
        <translation>Münzen werden nach jeder Runde abgerechnet. Zwischen den Runden beendet Aufhören die Sitzung und bringt XP. Mitten in der Runde zu gehen rettet keinen Einsatz: Die Runde wird fortgesetzt, oder der Einsatz ist verloren. An einem freien Tisch gibt es weder Münzen noch XP.</translation>
    </message>
    <message>
        <source>Come and Don&apos;t Come are the same bets, made with a point on. Their next roll is their own come-out, and they move to the number that they get.</source>
        <translation>Come und Don&apos;t Come sind dieselben Wetten, gesetzt bei stehendem Point. Der nächste Wurf ist ihr eigenes Come-out, und sie wandern auf die Zahl, die fällt.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Corners, with their stops</source>
        <translation>Kurven mit ihren Stopps</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Counts the undamaged ship cells in a 3×3 that lies wholly on the grid. It clears no fog, and the count is not updated when ships move.</source>
        <translation>Zählt die heilen Schiffsfelder in einem Bereich von 3×3, der ganz im Raster liegt. Er lichtet keinen Nebel, und die Zahl bleibt stehen, wenn Schiffe fahren.</translation>
    </message>
    <message>
        <source>Cows</source>
        <translation>Kühe</translation>
    </message>
    <message>
        <source>DICEY</source>
        <translation>HEIKEL</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation>Geworfene Würfel</translation>
    </message>
    <message>
        <source>Dice that are knocked out return to their owner&apos;s hand, to be placed again.</source>
        <translation>Rausgeworfene Würfel gehen zurück in den Vorrat ihres Besitzers und werden neu gelegt.</translation>
    </message>
    <message>
        <source>Dig as many tiles as you dare. A safe tile shows how many of its neighbours are mines, diagonals included. A 0 opens nothing else.</source>
        <translation>Grabe so viele Felder auf, wie du dich traust. Ein sicheres Feld zeigt, wie viele Nachbarn Minen sind, auch diagonal. Eine 0 öffnet nichts weiter.</translation>
    </message>
    <message>
        <source>Don&apos;t Pass is the reverse, except that a come-out 12 is a push, and the chips come back.</source>
        <translation>Don&apos;t Pass ist das Gegenteil, nur ist eine 12 beim Come-out unentschieden, und die Chips kommen zurück.</translation>
    </message>
    <message>
        <source>Don&apos;t Pass, Don&apos;t Come</source>
        <translation>Don&apos;t Pass, Don&apos;t Come</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>Each 1</source>
        <translation>Jede 1</translation>
    </message>
    <message>
        <source>Each 5</source>
        <translation>Jede 5</translation>
    </message>
    <message>
        <source>Each also has four neutral dice, drawn in red, which are rolled and placed with their own. The neutral dice at a venue form one pile. It ranks and ties like any other, and a note that it wins is gone. You play on while you have any die, neutral ones too.</source>
        <translation>Beide haben auch vier neutrale, rote Würfel, die mit den eigenen geworfen und gesetzt werden. Die neutralen Würfel eines Kasinos bilden einen Stapel. Er zählt wie jeder andere, auch im Patt, und ein Schein, den er gewinnt, ist weg. Du spielst weiter, solange du einen Würfel hast, auch einen neutralen.</translation>
    </message>
    <message>
        <source>Each cell of a ship is one heart, and a hit takes it. Damage moves with the ship. A shot on a damaged part under fog clears the tile and does no new harm.</source>
        <translation>Jedes Feld eines Schiffs ist ein Herz, und ein Treffer nimmt es. Schaden fährt mit dem Schiff. Ein Schuss auf ein beschädigtes Teil im Nebel lichtet das Feld und richtet keinen neuen Schaden an.</translation>
    </message>
    <message>
        <source>Each counts only once those before it are secured. One roll can secure several. Needed dice are set aside for you, and the rest are rolled again.</source>
        <translation>Jedes zählt erst, wenn die vorigen gesichert sind. Ein Wurf kann mehrere sichern. Benötigte Würfel werden für dich beiseitegelegt, der Rest wird neu geworfen.</translation>
    </message>
    <message>
        <source>Each face that you rolled has a key. It shows the note that you would then stand to take, or NO NOTE, or WIPES if your pile, or else the neutral one, would be level with another. One tap previews the move, and a second makes it.</source>
        <translation>Jede gewürfelte Zahl hat eine Taste. Sie zeigt den Schein, der dir dann zustünde, oder NICHTS, oder PATT, wenn dein Stapel oder sonst der neutrale mit einem anderen gleichauf läge. Einmal Tippen zeigt den Zug, ein zweites Mal führt ihn aus.</translation>
    </message>
    <message>
        <source>Each further die of that face</source>
        <translation>Jeder weitere Würfel dieser Zahl</translation>
    </message>
    <message>
        <source>Each further gear down costs one wear, so 4th to 1st costs 2. Without the wear, you cannot make that shift.</source>
        <translation>Jeder weitere Gang nach unten kostet einen Reifen, vom 4. in den 1. also 2. Ohne die Reifen kannst du so nicht schalten.</translation>
    </message>
    <message>
        <source>Each nine is par 36. Perfect play averages 37.0 going out and 37.6 coming in. It lays up from the tee on holes 4, 7 and 13, and after some tee shots on 3, 8, 9, 11, 15 and 18.</source>
        <translation>Beide Neun sind Par 36. Perfektes Spiel braucht im Schnitt 37,0 auf den ersten und 37,6 auf den zweiten. Es legt an den Löchern 4, 7 und 13 vom Abschlag vor, und nach manchen Abschlägen an 3, 8, 9, 11, 15 und 18.</translation>
    </message>
    <message>
        <source>Each of the six venues draws banknotes until it holds 50 or more.</source>
        <translation>Jedes der sechs Kasinos zieht Geldscheine, bis es 50 oder mehr hat.</translation>
    </message>
    <message>
        <source>Each player plays the dealer, and nothing moves between players. A bet is from 1 coin to all that you have at the table. A payout includes the bet, so a payout of 100 on a bet of 100 is breaking even.</source>
        <translation>Alle spielen gegen die Bank, zwischen den Spielern fließt nichts. Ein Einsatz reicht von 1 Münze bis zu allem, was du am Tisch hast. Die Auszahlung enthält den Einsatz: 100 für einen Einsatz von 100 ist also ±0.</translation>
    </message>
    <message>
        <source>Each player&apos;s path has 14 squares. It goes up your own side of the board (1 to 4), down the centre lane (5 to 12), and back up your own side (13 and 14). Only the centre lane is shared. The table&apos;s menu can number the squares for you.</source>
        <translation>Jeder Weg hat 14 Felder. Er führt deine Seite des Bretts hinauf (1 bis 4), die Mittelbahn hinab (5 bis 12) und wieder deine Seite hinauf (13 und 14). Nur die Mittelbahn ist gemeinsam. Das Tischmenü kann die Felder für dich nummerieren.</translation>
    </message>
    <message>
        <source>Each roll scores alone, and what you keep takes its best reading. So four 1s are 1100, as three and one.</source>
        <translation>Jeder Wurf zählt für sich, und was du behältst, wird bestmöglich gewertet. Vier 1er sind also 1100, als drei und eine.</translation>
    </message>
    <message>
        <source>Each roll scores alone: two 1s, and then one more on the next roll, make 300. The dice that you keep are read by their largest combination first. So all of 1 to 6 is 1500, while keeping only 2 to 6 from the same roll is 1750.</source>
        <translation>Jeder Wurf zählt für sich: Zwei 1er und eine weitere im nächsten Wurf ergeben 300. Behaltene Würfel werden zuerst nach ihrer größten Kombination gewertet. So zählt 1 bis 6 komplett 1500, nur 2 bis 6 aus demselben Wurf aber 1750.</translation>
    </message>
    <message>
        <source>Each safe dig adds to your pile: 1 point, and 1 more for each lit line that the tile is on.</source>
        <translation>Jedes sichere Feld erhöht deinen Stapel: 1 Punkt und 1 weiterer für jede beleuchtete Linie, auf der es liegt.</translation>
    </message>
    <message>
        <source>Each step goes round from the opener, who moves on with each hand.</source>
        <translation>Jeder Schritt geht reihum ab dem Eröffner, der mit jeder Hand wechselt.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>Beendet deinen Zug.</translation>
    </message>
    <message>
        <source>Equal hands split a pot. Its odd chips go to the first of them from the opener.</source>
        <translation>Gleiche Hände teilen den Pot. Übrige Chips gehen an die erste davon, vom Eröffner aus.</translation>
    </message>
    <message>
        <source>Equal scores share a place.</source>
        <translation>Gleiche Punktzahlen teilen sich den Platz.</translation>
    </message>
    <message>
        <source>Everyone antes, and rolls five dice that nobody else sees.</source>
        <translation>Alle zahlen das Ante und werfen fünf Würfel, die sonst niemand sieht.</translation>
    </message>
    <message>
        <source>Everyone learns how many dice were rerolled. Which ones, and what they show now, is secret even from those who held the cup before. Nothing beats five 6s, so against that call the last player asked must challenge.</source>
        <translation>Alle erfahren, wie viele Würfel neu geworfen wurden. Welche, und was sie nun zeigen, bleibt selbst vor denen geheim, die den Becher vorher hatten. Nichts schlägt fünf 6er, also muss bei dieser Ansage zweifeln, wer zuletzt gefragt wird.</translation>
    </message>
    <message>
        <source>Everyone rolls a die. The board has 8 mines plus the average roll, with a half rounded up: 9 to 14.</source>
        <translation>Alle werfen einen Würfel. Es gibt 8 Minen plus den Durchschnitt der Würfe, ab einem Halben aufgerundet: 9 bis 14.</translation>
    </message>
    <message>
        <source>Everyone rolls five dice in the open, and the best hand starts. Those tied for best roll again. Play goes round in seat order.</source>
        <translation>Alle werfen offen fünf Würfel, und die beste Hand beginnt. Bei Gleichstand an der Spitze wird neu gewürfelt. Gespielt wird reihum.</translation>
    </message>
    <message>
        <source>Everyone rolls their dice under their own cup, and looks.</source>
        <translation>Alle werfen ihre Würfel unter dem eigenen Becher und schauen nach.</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Extra shot</source>
        <translation>Extraschuss</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Field</translation>
    </message>
    <message>
        <source>Fire a salvo from this top-left cell.</source>
        <translation>Feuert eine Salve ab diesem Feld oben links.</translation>
    </message>
    <message>
        <source>Fires on three adjacent tiles of a row or a column, all on the grid.</source>
        <translation>Feuert auf drei benachbarte Felder einer Reihe oder Spalte, alle im Raster.</translation>
    </message>
    <message>
        <source>Fires once more.</source>
        <translation>Feuert noch einmal.</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Fünfling</translation>
    </message>
    <message>
        <source>Fog and shots</source>
        <translation>Nebel und Schüsse</translation>
    </message>
    <message>
        <source>Folded dice stay hidden until the match is over.</source>
        <translation>Gepasste Würfel bleiben verdeckt, bis die Partie aus ist.</translation>
    </message>
    <message>
        <source>For 1 to 4 players, on the course at Alder Water. Every club is a die, and the fewest strokes win.</source>
        <translation>Für 1 bis 4 Personen, auf dem Platz von Alder Water. Jeder Schläger ist ein Würfel, und die wenigsten Schläge gewinnen.</translation>
    </message>
    <message>
        <source>For 1 to 4 players, with four dice. The first to claim three columns wins. Alone, see how few turns you need.</source>
        <translation>Für 1 bis 4 Personen, mit vier Würfeln. Wer zuerst drei Spalten erobert, gewinnt. Allein zählt, wie wenige Züge du brauchst.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, each with a map of 6×6 squares. After seven rounds, the highest score wins.</source>
        <translation>Für 1 bis 6 Personen, jede mit einer Karte von 6×6 Feldern. Nach sieben Runden gewinnt die höchste Punktzahl.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, with five dice. A round is a card of thirteen boxes, and a score of 190 breaks even.</source>
        <translation>Für 1 bis 6 Personen, mit fünf Würfeln. Eine Runde ist ein Zettel mit dreizehn Feldern, und 190 Punkte bringen den Einsatz zurück.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, with one die. Climb the ladder of payouts, and bank before a 1 comes.</source>
        <translation>Für 1 bis 6 Personen, mit einem Würfel. Steig die Gewinnleiter hoch und sichere, bevor eine 1 fällt.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, with six dice. A round is one turn, and 600 points break even.</source>
        <translation>Für 1 bis 6 Personen, mit sechs Würfeln. Eine Runde ist ein Zug, und 600 Punkte bringen den Einsatz zurück.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, with two dice and the tiles 1 to 9. A score of 35 breaks even.</source>
        <translation>Für 1 bis 6 Personen, mit zwei Würfeln und den Klappen 1 bis 9. 35 Punkte bringen den Einsatz zurück.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, with two dice. Everyone bets in turn, and all share each roll.</source>
        <translation>Für 1 bis 6 Personen, mit zwei Würfeln. Alle setzen reihum, und jeder Wurf gilt für alle.</translation>
    </message>
    <message>
        <source>For 2 or 3 players. Each has nine dice in hand, and a board of three columns, marked ✕, ◯ and ▲. The highest total wins.</source>
        <translation>Für 2 oder 3 Personen. Jede hat neun Würfel im Vorrat und ein Brett mit drei Spalten, markiert mit ✕, ◯ und ▲. Die höchste Summe gewinnt.</translation>
    </message>
    <message>
        <source>For 2 players, by the rules of Irving Finkel. The first to bring all seven pieces home wins.</source>
        <translation>Für 2 Personen, nach den Regeln von Irving Finkel. Wer zuerst alle sieben Steine ins Ziel bringt, gewinnt.</translation>
    </message>
    <message>
        <source>For 2 players, on a boat-shaped board with rows of 12, 13 and 12 holes. Your twelve pegs start asleep in the row nearest you. There is no finish: capture all of the other side&apos;s pegs to win.</source>
        <translation>Für 2 Personen, auf einem Brett in Bootsform mit Reihen von 12, 13 und 12 Löchern. Deine zwölf Stifte schlafen anfangs in der Reihe vor dir. Ein Ziel gibt es nicht: Wer alle gegnerischen Stifte schlägt, gewinnt.</translation>
    </message>
    <message>
        <source>For 2 players, with fifteen checkers each. Yours run from point 24 down to your home board, points 6 to 1, and the other side&apos;s run the opposite way. The first to bear off all fifteen wins. There is no doubling cube.</source>
        <translation>Für 2 Personen mit je fünfzehn Steinen. Deine laufen von Punkt 24 hinab in dein Heimfeld, die Punkte 6 bis 1, die der Gegenseite andersherum. Wer zuerst alle fünfzehn abträgt, gewinnt. Einen Dopplerwürfel gibt es nicht.</translation>
    </message>
    <message>
        <source>For 2 players, with three dice each and 21 cows. Whoever holds them all wins.</source>
        <translation>Für 2 Personen, mit je drei Würfeln und 21 Kühen. Wer alle hat, gewinnt.</translation>
    </message>
    <message>
        <source>For 2 players. Each hides five ships on an 8×8 grid, and the first to sink all five of the other&apos;s wins.</source>
        <translation>Für 2 Personen. Beide verstecken fünf Schiffe in einem Raster von 8×8, und wer zuerst alle fünf fremden versenkt, gewinnt.</translation>
    </message>
    <message>
        <source>For 2 to 5 players, with eight dice each. The most money after four rounds wins.</source>
        <translation>Für 2 bis 5 Personen mit je acht Würfeln. Wer nach vier Runden das meiste Geld hat, gewinnt.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, each with five dice and a cup. Bid on the dice under all the cups, seeing only your own. The last player with dice wins.</source>
        <translation>Für 2 bis 6 Personen, mit je fünf Würfeln und einem Becher. Biete auf die Würfel unter allen Bechern, obwohl du nur deine siehst. Wer zuletzt noch Würfel hat, gewinnt.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, who all dig the same field of 6 by 6 tiles. There are as many boards as players, and each player goes first on one. Whoever banks the most points over all of them wins, and a tie stands.</source>
        <translation>Für 2 bis 6 Personen, die alle im selben Gelände von 6 mal 6 Feldern graben. Es gibt so viele Runden wie Personen, und jede beginnt eine. Wer insgesamt die meisten Punkte sichert, gewinnt, und ein Gleichstand bleibt bestehen.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with a flock of five white dice and one more, the Dog. The highest total wins.</source>
        <translation>Für 2 bis 6 Personen, mit einer Herde aus fünf weißen Würfeln und einem weiteren, dem Hund. Die höchste Summe gewinnt.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with five dice. Everyone antes, and the best cargo takes the pot.</source>
        <translation>Für 2 bis 6 Personen, mit fünf Würfeln. Alle zahlen das Ante, und die beste Fracht holt den Pot.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with five dice. Everyone fills a card of thirteen boxes, and the highest card wins. There are no bets and no coins.</source>
        <translation>Für 2 bis 6 Spieler, mit fünf Würfeln. Jeder füllt eine Karte mit dreizehn Feldern, und die höchste Karte gewinnt. Es gibt weder Einsätze noch Münzen.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with five hidden dice each. The most chips after the last hand wins.</source>
        <translation>Für 2 bis 6 Personen mit je fünf verdeckten Würfeln. Wer nach der letzten Hand die meisten Chips hat, gewinnt.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with six dice. Race to the target, and the highest score wins. There are no bets and no coins.</source>
        <translation>Für 2 bis 6 Spieler, mit sechs Würfeln. Ein Rennen zum Ziel, bei dem die höchste Punktzahl gewinnt. Es gibt weder Einsätze noch Münzen.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with two dice and the tiles 1 to 9. Everyone plays one box in each round, and the highest total wins. There are no bets and no coins.</source>
        <translation>Für 2 bis 6 Spieler, mit zwei Würfeln und den Klappen 1 bis 9. Jeder spielt pro Runde eine Box, und die höchste Summe gewinnt. Es gibt weder Einsätze noch Münzen.</translation>
    </message>
    <message>
        <source>For 2 to 8 players, with six dice. The first to bank 2000 points wins.</source>
        <translation>Für 2 bis 8 Personen, mit sechs Würfeln. Wer zuerst 2000 Punkte sichert, gewinnt.</translation>
    </message>
    <message>
        <source>For 3 to 6 players, with five dice and a cup. Everyone starts with three tokens, and the last to have any wins.</source>
        <translation>Für 3 bis 6 Personen, mit fünf Würfeln und einem Becher. Alle beginnen mit drei Marken, und wer zuletzt noch welche hat, gewinnt.</translation>
    </message>
    <message>
        <source>For each route that runs off the edge where there is no exit. A dead end inside the map is free.</source>
        <translation>Für jeden Weg, der ohne Ausgang über den Rand führt. Eine Sackgasse in der Karte kostet nichts.</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>Four alike</source>
        <translation>Vier Gleiche</translation>
    </message>
    <message>
        <source>Four dice are rolled once, and everyone draws all four at the same time, in any order.</source>
        <translation>Vier Würfel werden einmal geworfen, und alle zeichnen gleichzeitig alle vier, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Vierling</translation>
    </message>
    <message>
        <source>Four of a kind and a pair</source>
        <translation>Vierling und Paar</translation>
    </message>
    <message>
        <source>From 1 to 3.</source>
        <translation>Von 1 bis 3.</translation>
    </message>
    <message>
        <source>From 1s to 1s</source>
        <translation>Von Einsen zu Einsen</translation>
    </message>
    <message>
        <source>From 1s to another face</source>
        <translation>Von Einsen zu einer anderen Augenzahl</translation>
    </message>
    <message>
        <source>From the rough a shot goes 15% shorter, and from sand 30%.</source>
        <translation>Aus dem Rough wird ein Schlag 15 % kürzer, aus dem Sand 30 %.</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
    </message>
    <message>
        <source>Further yachts</source>
        <translation>Weitere Yachten</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Give the count and then the face: bid 3 4 is 3 fours. Challenge with challenge.</source>
        <translation>Nenne die Anzahl und dann die Augenzahl: bid 3 4 sind 3 Vieren. Zweifle mit challenge an.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Hands of one kind rank by the faces that they name, and 6 is high. The other dice never count.</source>
        <translation>Hände einer Art zählen nach den genannten Augen, die 6 zuoberst. Die übrigen Würfel zählen nie.</translation>
    </message>
    <message>
        <source>Hands rank by their cows. At equal cows, Aces beat the Straight. Hands of one cow compare their dice from the highest down. Nobody takes more cows than there are.</source>
        <translation>Würfe zählen nach ihren Kühen. Bei gleich vielen Kühen schlagen Asse den Drilling. Würfe mit einer Kuh vergleichen ihre Würfel vom höchsten abwärts. Niemand holt mehr Kühe, als da sind.</translation>
    </message>
    <message>
        <source>Hard 4, 10</source>
        <translation>Hard 4, 10</translation>
    </message>
    <message>
        <source>Hard 6, 8</source>
        <translation>Hard 6, 8</translation>
    </message>
    <message>
        <source>High die</source>
        <translation>Höchster Würfel</translation>
    </message>
    <message>
        <source>High straight</source>
        <translation>Hohe Straße</translation>
    </message>
    <message>
        <source>Holes are numbered along the mover&apos;s own path: 1 to 12 in the home row, with 12 at the stern, 13 to 25 in the middle, and 26 to 37 in the enemy&apos;s row. After 37 comes 13. At size 16 the rows are 1 to 16, 17 to 33 and 34 to 49.</source>
        <translation>Die Löcher sind entlang des eigenen Wegs nummeriert: 1 bis 12 in der Heimreihe, mit 12 am Heck, 13 bis 25 in der Mitte und 26 bis 37 in der gegnerischen Reihe. Nach 37 kommt 13. Bei Größe 16 sind die Reihen 1 bis 16, 17 bis 33 und 34 bis 49.</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Hausvorteil</translation>
    </message>
    <message>
        <source>How it is counted</source>
        <translation>So wird gezählt</translation>
    </message>
    <message>
        <source>How many boxes each player plays.</source>
        <translation>Wie viele Boxen jeder spielt.</translation>
    </message>
    <message>
        <source>How many each player starts with, from 1 to 6.</source>
        <translation>Mit wie vielen jeder beginnt, von 1 bis 6.</translation>
    </message>
    <message>
        <source>How many each player starts with.</source>
        <translation>Mit wie vielen alle beginnen.</translation>
    </message>
    <message>
        <source>How many hands are played.</source>
        <translation>Wie viele Hände gespielt werden.</translation>
    </message>
    <message>
        <source>How many holes are played, from the first: 3, 9 or 18.</source>
        <translation>Wie viele Löcher gespielt werden, vom ersten an: 3, 9 oder 18.</translation>
    </message>
    <message>
        <source>If false, the first win ends the game and the rest rank by score. If true, players rank as they reach the target, until one is left.</source>
        <translation>Bei false beendet der erste Sieg das Spiel, und der Rest wird nach Punkten platziert. Bei true zählt die Reihenfolge im Ziel, bis einer übrig ist.</translation>
    </message>
    <message>
        <source>If no pairing can be played, you bust. This turn&apos;s steps are lost, and your markers stay where they were.</source>
        <translation>Ist keine Paarung spielbar, ist das eine Niete. Die Schritte dieses Zugs sind verloren, und deine Marker bleiben, wo sie waren.</translation>
    </message>
    <message>
        <source>If nobody challenges, the next player takes the cup with the dice as they lie. They reroll from none to all five, and must then call a higher hand.</source>
        <translation>Zweifelt niemand, nimmt der Nächste den Becher mit den Würfeln, wie sie liegen. Er wirft null bis fünf neu und muss dann höher ansagen.</translation>
    </message>
    <message>
        <source>If one move leaves two corners, each sends its own bill, the nearer first.</source>
        <translation>Verlässt ein Zug zwei Kurven, wird jede einzeln abgerechnet, die nähere zuerst.</translation>
    </message>
    <message>
        <source>If someone leaves</source>
        <translation>Wenn jemand geht</translation>
    </message>
    <message>
        <source>If you can move, you must. With a 0, or with no legal move, your turn passes.</source>
        <translation>Wer ziehen kann, muss ziehen. Bei einer 0 oder ohne erlaubten Zug setzt du aus.</translation>
    </message>
    <message>
        <source>If you cannot pay a bill, you spin. Your fuse is emptied, you go to that corner&apos;s last space in 1st gear, and you miss four turns. You then owe that corner nothing.</source>
        <translation>Kannst du nicht zahlen, drehst du dich. Deine Reifen sind weg, du kommst im 1. Gang auf das letzte Feld dieser Kurve und setzt vier Züge aus. Der Kurve schuldest du dann nichts mehr.</translation>
    </message>
    <message>
        <source>If you stop, your markers move up to your runners, and the runners return. Markers may share a cell.</source>
        <translation>Stoppst du, rücken deine Marker zu den Läufern auf, und die Läufer kehren zurück. Marker dürfen ein Feld teilen.</translation>
    </message>
    <message>
        <source>If your yacht box holds 50, each further yacht earns 100 more. Once that box is filled, with 50 or with 0, a yacht is a joker. It must go in its own upper box if that is open. If not, it goes in any open lower box, at full value. Failing that, it is a zero in an upper box. A yacht that is no joker is not a full house.</source>
        <translation>Stehen in deinem Yacht-Feld 50, bringt jede weitere Yacht 100 extra. Ist das Feld gefüllt, ob mit 50 oder 0, ist eine Yacht ein Joker. Sie muss in ihr oberes Feld, wenn es frei ist. Sonst kommt sie mit vollem Wert in ein freies unteres Feld. Geht auch das nicht, ist sie eine Null in einem oberen Feld. Eine Yacht, die kein Joker ist, ist kein Full House.</translation>
    </message>
    <message>
        <source>In the terminal, name the faces to reroll, as in reroll 3 6, or type stand.</source>
        <translation>Nenne im Terminal die Augen zum Nachwürfeln, etwa reroll 3 6, oder tippe stand.</translation>
    </message>
    <message>
        <source>In the terminal, name the square that a piece leaves: move 7. move 0 enters a piece. At the table, the keys 1 to 7 play the pieces that can move, hindmost first.</source>
        <translation>Nenne im Terminal das Feld, das ein Stein verlässt: move 7. move 0 setzt einen Stein ein. Am Tisch ziehen die Tasten 1 bis 7 die beweglichen Steine, den hintersten zuerst.</translation>
    </message>
    <message>
        <source>In the terminal, type advance 6 8, advance 7 7 or advance 7, and then roll or stop.</source>
        <translation>Tippe im Terminal advance 6 8, advance 7 7 oder advance 7 und dann roll oder stop.</translation>
    </message>
    <message>
        <source>In the terminal, type any number of bet pass 10 and take place-6, and then ready or finish. The zones are pass, dont-pass, come, dont-come, pass-odds, dont-pass-odds, field, any-seven, any-craps, two, three, eleven and twelve, and with a number, as in place-6: place, hard, come, dont-come, come-odds and dont-come-odds.</source>
        <translation>Tippe im Terminal beliebig oft bet pass 10 und take place-6 und dann ready oder finish. Die Wettfelder sind pass, dont-pass, come, dont-come, pass-odds, dont-pass-odds, field, any-seven, any-craps, two, three, eleven und twelve sowie mit einer Zahl, wie in place-6: place, hard, come, dont-come, come-odds und dont-come-odds.</translation>
    </message>
    <message>
        <source>In the terminal, type bet 100 or finish, and then roll or bank.</source>
        <translation>Tippe im Terminal bet 100 oder finish und dann roll oder bank.</translation>
    </message>
    <message>
        <source>In the terminal, type bet 100 or finish. Then type hold 3 3 5 or hold none to roll again, or a box, such as score sixes. The lower boxes are three-kind, four-kind, full-house, small-straight, large-straight, yacht and chance.</source>
        <translation>Tippe im Terminal bet 100 oder finish. Tippe dann hold 3 3 5 oder hold none, um neu zu würfeln, oder ein Feld, etwa score sixes. Die unteren Felder sind three-kind, four-kind, full-house, small-straight, large-straight, yacht und chance.</translation>
    </message>
    <message>
        <source>In the terminal, type bet 100 or finish. Then type keep 1 5 5, and roll or bank.</source>
        <translation>Tippe im Terminal bet 100 oder finish. Tippe dann keep 1 5 5 und roll oder bank.</translation>
    </message>
    <message>
        <source>In the terminal, type bet 100 or finish. Then type shut 2 5, and roll 1 or roll 2 when there is a choice.</source>
        <translation>Tippe im Terminal bet 100 oder finish. Tippe dann shut 2 5 und, wenn du die Wahl hast, roll 1 oder roll 2.</translation>
    </message>
    <message>
        <source>In the terminal, type check, bet, call, raise or fold. To reroll, name the faces: reroll 2 6, or reroll none.</source>
        <translation>Tippe im Terminal check, bet, call, raise oder fold. Nenne zum Tauschen die Augen: reroll 2 6 oder reroll none.</translation>
    </message>
    <message>
        <source>In the terminal, type club driver. The other clubs are wood, long-iron, mid-iron, short-iron, wedge and putter.</source>
        <translation>Tippe im Terminal club driver. Die anderen Schläger sind wood, long-iron, mid-iron, short-iron, wedge und putter.</translation>
    </message>
    <message>
        <source>In the terminal, type dig c4 or bank. For the referee, a board opens with a die for each player, a turn with dice ROW COLUMN, and a dig is followed by dice 3 or dice mine.</source>
        <translation>Tippe im Terminal dig c4 oder bank. Für den Schiedsrichter beginnt eine Runde mit einem Würfel je Spieler, ein Zug mit dice ROW COLUMN, und auf das Graben folgt dice 3 oder dice mine.</translation>
    </message>
    <message>
        <source>In the terminal, type gear 3. For the referee, dice 7 then gives the number rolled.</source>
        <translation>Tippe im Terminal gear 3. Für den Schiedsrichter nennt dann dice 7 die gewürfelte Zahl.</translation>
    </message>
    <message>
        <source>In the terminal, type hold 3 3 5 or hold none to roll again, or a box, such as score sixes. The lower boxes are three-kind, four-kind, full-house, small-straight, large-straight, yacht and chance.</source>
        <translation>Tippe im Terminal hold 3 3 5 oder hold none, um neu zu würfeln, oder ein Feld, etwa score sixes. Die unteren Felder sind three-kind, four-kind, full-house, small-straight, large-straight, yacht und chance.</translation>
    </message>
    <message>
        <source>In the terminal, type keep 1 5 5, and then roll or bank.</source>
        <translation>Tippe im Terminal keep 1 5 5 und dann roll oder bank.</translation>
    </message>
    <message>
        <source>In the terminal, type keep or reroll.</source>
        <translation>Tippe im Terminal keep oder reroll.</translation>
    </message>
    <message>
        <source>In the terminal, type pen 3 3, pen 1 4 or pen none. After penning, type roll or stop.</source>
        <translation>Tippe im Terminal pen 3 3, pen 1 4 oder pen none. Tippe nach dem Einpferchen roll oder stop.</translation>
    </message>
    <message>
        <source>In the terminal, type place 1, place 2 or place 3. At the table, the keys 1, 2 and 3 do the same.</source>
        <translation>Tippe im Terminal place 1, place 2 oder place 3. Am Tisch tun die Tasten 1, 2 und 3 dasselbe.</translation>
    </message>
    <message>
        <source>In the terminal, type place 4.</source>
        <translation>Tippe im Terminal place 4.</translation>
    </message>
    <message>
        <source>In the terminal, type shut 2 5, and roll 1 or roll 2 when there is a choice.</source>
        <translation>Tippe im Terminal shut 2 5 und, wenn du die Wahl hast, roll 1 oder roll 2.</translation>
    </message>
    <message>
        <source>In the terminal, type the whole round in the order that you draw it, like draw b1:r-r- b2:rrr- e1:tt-- c2:trtr. If nothing fits, type draw alone.</source>
        <translation>Tippe im Terminal die ganze Runde in der Reihenfolge, in der du zeichnest, etwa draw b1:r-r- b2:rrr- e1:tt-- c2:trtr. Passt nichts, tippe nur draw.</translation>
    </message>
    <message>
        <source>It follows road alone and visits no square twice. Stations and overpasses on it count.</source>
        <translation>Sie folgt nur Straßen und besucht kein Feld zweimal. Bahnhöfe und Brücken darauf zählen mit.</translation>
    </message>
    <message>
        <source>It knocks every die of the same value out of that column on every opponent&apos;s board. Dice above them slide down.</source>
        <translation>Er wirft auf allen gegnerischen Brettern jeden Würfel gleichen Werts aus dieser Spalte. Würfel darüber rutschen nach.</translation>
    </message>
    <message>
        <source>It reads</source>
        <translation>Sie zeigt</translation>
    </message>
    <message>
        <source>It shows the exact share of the 1296 possible rolls that would bust.</source>
        <translation>Sie zeigt den genauen Anteil der Nieten unter den 1296 möglichen Würfen.</translation>
    </message>
    <message>
        <source>Its face</source>
        <translation>Seine Augenzahl</translation>
    </message>
    <message>
        <source>Its faces</source>
        <translation>Seine Seiten</translation>
    </message>
    <message>
        <source>Land on a rival in the centre lane to capture it. It starts again.</source>
        <translation>Lande in der Mittelbahn auf einem Gegner, um ihn zu schlagen. Er beginnt von vorn.</translation>
    </message>
    <message>
        <source>Landing on a lone enemy checker, a blot, sends it to the bar.</source>
        <translation>Wer auf einem einzelnen gegnerischen Stein landet, einem Blot, schickt ihn auf die Bar.</translation>
    </message>
    <message>
        <source>Landing on an enemy peg removes it for good, asleep or not. No hole is safe.</source>
        <translation>Wer auf einem gegnerischen Stift landet, entfernt ihn für immer, ob wach oder nicht. Kein Loch ist sicher.</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Große Straße</translation>
    </message>
    <message>
        <source>Leaving the board needs the exact number, as if to square 15.</source>
        <translation>Ins Ziel geht es nur mit genauer Zahl, wie auf ein Feld 15.</translation>
    </message>
    <message>
        <source>Likewise.</source>
        <translation>Ebenso.</translation>
    </message>
    <message>
        <source>Long iron</source>
        <translation>Langes Eisen</translation>
    </message>
    <message>
        <source>Longest rail</source>
        <translation>Längstes Gleis</translation>
    </message>
    <message>
        <source>Longest road</source>
        <translation>Längste Straße</translation>
    </message>
    <message>
        <source>Low straight</source>
        <translation>Tiefe Straße</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Mid iron</source>
        <translation>Mittleres Eisen</translation>
    </message>
    <message>
        <source>Move one piece exactly that far, or enter a new one on that square. Pieces pass over all others.</source>
        <translation>Zieh einen Stein genau so weit oder setze einen neuen auf dieses Feld. Steine ziehen über alle anderen hinweg.</translation>
    </message>
    <message>
        <source>Move ship 1 to 5 by n, e, s or w. North is toward row 1.</source>
        <translation>Bewegt Schiff 1 bis 5 nach n, e, s oder w. Norden liegt bei Reihe 1.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Moving ships</source>
        <translation>Schiffe bewegen</translation>
    </message>
    <message>
        <source>Near the pin</source>
        <translation>Nahe der Fahne</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Nowhere yet, so there is nothing to peek at. Each dig is a roll that all the apps make together, of a die with one side for every layout of mines that agrees with what has been dug. That gives exactly the same chances as laying the mines first. When a board ends, you are shown one layout that would have fitted.</source>
        <translation>Noch nirgends, also gibt es nichts auszuspähen. Jedes Graben ist ein gemeinsamer Wurf aller Apps, mit einem Würfel, der eine Seite für jede Minenverteilung hat, die zum bisher Gegrabenen passt. Das ergibt genau dieselben Chancen, als lägen die Minen vorher. Am Ende einer Runde siehst du eine Verteilung, die gepasst hätte.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Odds</translation>
    </message>
    <message>
        <source>Odds behind a Don&apos;t</source>
        <translation>Odds hinter einem Don&apos;t</translation>
    </message>
    <message>
        <source>Odds go behind any of those four once it has its number. Behind Pass or Come they may be 3 times the bet on 4 and 10, 4 times on 5 and 9, and 5 times on 6 and 8. Behind a Don&apos;t they may be 6 times.</source>
        <translation>Odds kommen hinter jede dieser vier, sobald sie ihre Zahl hat. Hinter Pass oder Come dürfen sie das 3-Fache der Wette auf 4 und 10 betragen, das 4-Fache auf 5 und 9 und das 5-Fache auf 6 und 8. Hinter einem Don&apos;t das 6-Fache.</translation>
    </message>
    <message>
        <source>Off the map</source>
        <translation>Über den Rand</translation>
    </message>
    <message>
        <source>On a come-out, place bets, hardways and Come odds are off. Those odds come back if their bet is decided then. Everything else works.</source>
        <translation>Beim Come-out ruhen Place-Wetten, Hardways und Come-Odds. Diese Odds kommen zurück, wenn ihre Wette dann entschieden wird. Alles andere gilt.</translation>
    </message>
    <message>
        <source>On the board, two alike in a column turn gold and three turn blue. A pair in a row has an orange bracket, and a triple a magenta one.</source>
        <translation>Auf dem Brett werden zwei Gleiche in einer Spalte golden und drei blau. Ein Paar in einer Reihe hat eine orange Klammer, ein Drilling eine in Magenta.</translation>
    </message>
    <message>
        <source>On your turn, roll all your unplaced dice and name a face that you rolled. Every die of that face goes to the venue of that number.</source>
        <translation>Wirf in deinem Zug alle ungesetzten Würfel und nenne eine gewürfelte Zahl. Jeder Würfel mit dieser Zahl kommt auf das Kasino mit dieser Nummer.</translation>
    </message>
    <message>
        <source>Once 7, 8 and 9 are shut, you choose one die or two before each roll.</source>
        <translation>Sind 7, 8 und 9 zu, wählst du vor jedem Wurf einen oder zwei Würfel.</translation>
    </message>
    <message>
        <source>Once all fifteen are home, a number bears off a checker from that point.</source>
        <translation>Sind alle fünfzehn im Heimfeld, trägt eine Zahl einen Stein von diesem Punkt ab.</translation>
    </message>
    <message>
        <source>Once all six dice are aside, you may roll six fresh ones and keep your points.</source>
        <translation>Liegen alle sechs Würfel beiseite, darfst du sechs neue werfen und behältst deine Punkte.</translation>
    </message>
    <message>
        <source>Once every rival is all in or has folded, you cannot check, bet or raise.</source>
        <translation>Sind alle Gegner all-in oder haben gepasst, kannst du weder checken noch setzen oder erhöhen.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Eins</translation>
    </message>
    <message>
        <source>One in a column</source>
        <translation>Einer in einer Spalte</translation>
    </message>
    <message>
        <source>One of the tracks above.</source>
        <translation>Eine der Strecken oben.</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Ein Paar</translation>
    </message>
    <message>
        <source>Ones to Sixes</source>
        <translation>Einser bis Sechser</translation>
    </message>
    <message>
        <source>Only a dal wakes a peg, which then moves one hole. A sum that includes a dal wakes a peg too. A sleeping peg cannot otherwise move, so 9 of the 16 opening throws are lost.</source>
        <translation>Nur ein Dal weckt einen Stift, der dann ein Loch weit zieht. Auch eine Summe mit einem Dal weckt. Sonst kann ein schlafender Stift nicht ziehen, daher verfallen 9 der 16 Eröffnungswürfe.</translation>
    </message>
    <message>
        <source>Only a shot clears the fog from a tile, and it stays clear. You learn what is on that tile, but not which ship it is, its size or its heading.</source>
        <translation>Nur ein Schuss lichtet den Nebel eines Felds, und es bleibt frei. Du erfährst, was dort liegt, aber weder das Schiff noch seine Größe oder Ausrichtung.</translation>
    </message>
    <message>
        <source>Only if there is no way to use both may you use one die, and you choose which. With no move at all, the throw is lost.</source>
        <translation>Nur wenn beide nicht nutzbar sind, darfst du einen Würfel nutzen, und du wählst, welchen. Geht gar nichts, verfällt der Wurf.</translation>
    </message>
    <message>
        <source>Only your one network with the most exits counts. All eight make 28.</source>
        <translation>Nur dein Netz mit den meisten Ausgängen zählt. Alle acht ergeben 28.</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Pass is bet on a come-out. It wins on 7 or 11, and loses on 2, 3 or 12. After that it wins if the point comes before a 7.</source>
        <translation>Pass setzt man beim Come-out. Es gewinnt bei 7 oder 11 und verliert bei 2, 3 oder 12. Danach gewinnt es, wenn der Point vor einer 7 fällt.</translation>
    </message>
    <message>
        <source>Pass, Come</source>
        <translation>Pass, Come</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Zahlt</translation>
    </message>
    <message>
        <source>Pegs pass over all others, but cannot land on their own side&apos;s.</source>
        <translation>Stifte ziehen über alle anderen hinweg, dürfen aber nicht auf eigenen landen.</translation>
    </message>
    <message>
        <source>Percent of the distance left, for the faces 1 to 6</source>
        <translation>Prozent der Restdistanz, für die Seiten 1 bis 6</translation>
    </message>
    <message>
        <source>Perfect play averages 254.59 points, which pays 1.34 times the bet. This is the one house game in which skill beats the dealer.</source>
        <translation>Perfektes Spiel bringt im Schnitt 254,59 Punkte und zahlt damit das 1,34-Fache des Einsatzes. Nur in diesem Spiel schlägt Können die Bank.</translation>
    </message>
    <message>
        <source>Perfect play averages 601.56 points, so the game is about fair.</source>
        <translation>Perfektes Spiel bringt im Schnitt 601,56 Punkte, das Spiel ist also etwa fair.</translation>
    </message>
    <message>
        <source>Perfect play averages a score of 34.958, which leaves the house 0.12%. A player who tries for nothing but shutting the box does it 9.76% of the time.</source>
        <translation>Perfektes Spiel erzielt im Schnitt 34,958 Punkte, der Bank bleiben also 0,12 %. Wer nur darauf spielt, die Box zu schließen, schafft es in 9,76 % der Fälle.</translation>
    </message>
    <message>
        <source>Pick a die, turn it, and tap a ringed square. Tapping the die again turns it too, and so does a right click on the map. Undo works within the round, and nothing is sent until you seal. Press another player&apos;s map to see it large.</source>
        <translation>Wähle einen Würfel, drehe ihn und tippe auf ein Feld mit Ring. Erneutes Tippen auf den Würfel dreht ihn auch, ebenso ein Rechtsklick auf die Karte. Zurück geht innerhalb der Runde, und gesendet wird erst beim Versiegeln. Drücke auf eine fremde Karte, um sie groß zu sehen.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Place 4, 10</source>
        <translation>Place 4, 10</translation>
    </message>
    <message>
        <source>Place 5, 9</source>
        <translation>Place 5, 9</translation>
    </message>
    <message>
        <source>Place 6, 8</source>
        <translation>Place 6, 8</translation>
    </message>
    <message>
        <source>Place the ships of 4, 3, 3, 2 and 2, each by its top-left cell and h (across) or v (down).</source>
        <translation>Stellt die Schiffe mit 4, 3, 3, 2 und 2 Feldern auf, je mit dem Feld oben links und h (quer) oder v (längs).</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Play as many of its sums as you can. If you could play either but not both, pick one.</source>
        <translation>Spiele so viele ihrer Summen wie möglich. Geht jede für sich, aber nicht beide, wähle eine.</translation>
    </message>
    <message>
        <source>Players take turns until every card is full. Equal cards share a place.</source>
        <translation>Es geht reihum, bis jede Karte voll ist. Gleiche Karten teilen sich einen Platz.</translation>
    </message>
    <message>
        <source>Playing a sum moves your runner in that column up one cell. If it has none, a spare runner starts one above your marker.</source>
        <translation>Eine gespielte Summe zieht deinen Läufer in dieser Spalte ein Feld hoch. Steht dort keiner, startet ein freier Läufer ein Feld über deinem Marker.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Points count toward the target only once they are banked.</source>
        <translation>Fürs Ziel zählen Punkte erst, wenn sie gesichert sind.</translation>
    </message>
    <message>
        <source>Putt</source>
        <translation>Putt</translation>
    </message>
    <message>
        <source>RISKY</source>
        <translation>RISKANT</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Erhöhung</translation>
    </message>
    <message>
        <source>Raising</source>
        <translation>Überbieten</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>Ratte</translation>
    </message>
    <message>
        <source>Reading the keys</source>
        <translation>Die Tasten lesen</translation>
    </message>
    <message>
        <source>Reposition</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>Road meets only road, and rail only rail. That holds at the exits too. A blank side may face anything.</source>
        <translation>Straße passt nur an Straße, Gleis nur an Gleis. Das gilt auch an den Ausgängen. Eine leere Seite darf an alles grenzen.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Roll five dice. Hold any of them and roll the rest, up to twice.</source>
        <translation>Wirf fünf Würfel. Halte beliebige davon und wirf den Rest, bis zu zweimal.</translation>
    </message>
    <message>
        <source>Roll six dice. A roll with nothing to score is a farkle, and the turn adds nothing.</source>
        <translation>Wirf sechs Würfel. Ein Wurf ohne Punkte ist ein Farkle, und der Zug bringt nichts.</translation>
    </message>
    <message>
        <source>Roll the flock and the Dog. Each roll allows one penning: some or all of the sheep that show the Dog&apos;s face, or a single group that adds up to it.</source>
        <translation>Wirf die Herde und den Hund. Pro Wurf darfst du einmal einpferchen: einige oder alle Schafe mit der Zahl des Hundes oder eine einzelne Gruppe mit dieser Summe.</translation>
    </message>
    <message>
        <source>Roll two dice. Shut any open tiles that add up to the roll, and roll again.</source>
        <translation>Wirf zwei Würfel. Schließe offene Klappen, die zusammen den Wurf ergeben, und würfle erneut.</translation>
    </message>
    <message>
        <source>STEADY</source>
        <translation>SOLIDE</translation>
    </message>
    <message>
        <source>Safe rolls</source>
        <translation>Gelungene Würfe</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Scan around this centre.</source>
        <translation>Scannt um diese Mitte.</translation>
    </message>
    <message>
        <source>Set aside complete scoring combinations. Then bank, or roll the dice that are left.</source>
        <translation>Lege vollständige zählende Kombinationen beiseite. Dann sichere oder wirf die übrigen Würfel.</translation>
    </message>
    <message>
        <source>Sharing the herd</source>
        <translation>Herde verteilen</translation>
    </message>
    <message>
        <source>Short iron</source>
        <translation>Kurzes Eisen</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>Six of a kind</source>
        <translation>Sechsling</translation>
    </message>
    <message>
        <source>Slides one of your ships a step north, east, south or west. It keeps its heading.</source>
        <translation>Bewegt eins deiner Schiffe ein Feld nach Norden, Osten, Süden oder Westen. Seine Ausrichtung bleibt.</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Kleine Straße</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Special pieces</source>
        <translation>Sonderteile</translation>
    </message>
    <message>
        <source>Squares 4, 8 and 14 are rosettes. Land on one, and you roll again.</source>
        <translation>Die Felder 4, 8 und 14 sind Rosetten. Landest du auf einer, würfelst du noch mal.</translation>
    </message>
    <message>
        <source>Stopping and busting</source>
        <translation>Stopp und Niete</translation>
    </message>
    <message>
        <source>Straight: 1–5 or 2–6</source>
        <translation>Straße: 1–5 oder 2–6</translation>
    </message>
    <message>
        <source>Take the free shot.</source>
        <translation>Gibt den Freischuss ab.</translation>
    </message>
    <message>
        <source>Taking cows</source>
        <translation>Kühe holen</translation>
    </message>
    <message>
        <source>The Beast</source>
        <translation>Das Biest</translation>
    </message>
    <message>
        <source>The bag shows beforehand how far each face goes from where you lie, and what it lands in.</source>
        <translation>Das Bag zeigt vorab, wie weit jede Seite von deiner Lage aus reicht und wo der Ball landet.</translation>
    </message>
    <message>
        <source>The best cargo takes the pot. Players tied for best, even on zero, each throw two dice in seat order, and the top total wins. Any who tie for top throw again. The next player opens the next hand.</source>
        <translation>Die beste Fracht holt den Pot. Wer an der Spitze gleichauf liegt, auch mit null, wirft reihum zwei Würfel, und die höchste Summe gewinnt. Bei erneutem Gleichstand wird weiter gestochen. Der Nächste eröffnet die nächste Runde.</translation>
    </message>
    <message>
        <source>The bets</source>
        <translation>Die Wetten</translation>
    </message>
    <message>
        <source>The better hand takes its cows from the other player. An exact tie, even of Beasts, goes to the leader.</source>
        <translation>Der bessere Wurf holt seine Kühe von der Gegenseite. Bei genauem Gleichstand, selbst zweier Biester, gewinnt, wer vorgelegt hat.</translation>
    </message>
    <message>
        <source>The car of a player who leaves is taken off the track.</source>
        <translation>Der Wagen von jemandem, der geht, wird von der Strecke genommen.</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>Der Zettel</translation>
    </message>
    <message>
        <source>The chance of a bust is one in six on every roll. After n safe rolls the payout is the bet × 6ⁿ / 5ⁿ, rounded down. Before the rounding that is exactly fair, so no way of playing beats another in the long run.</source>
        <translation>Das Risiko einer Niete ist bei jedem Wurf ein Sechstel. Nach n gelungenen Würfen beträgt die Auszahlung Einsatz × 6ⁿ / 5ⁿ, abgerundet. Vor dem Runden ist das genau fair, also schlägt auf Dauer keine Spielweise eine andere.</translation>
    </message>
    <message>
        <source>The chances</source>
        <translation>Die Chancen</translation>
    </message>
    <message>
        <source>The chips that each sits down with.</source>
        <translation>Die Chips, mit denen alle beginnen.</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>Der Platz</translation>
    </message>
    <message>
        <source>The crossroads, the rail crossing and the grand station.</source>
        <translation>Das Straßenkreuz, das Gleiskreuz und der Hauptbahnhof.</translation>
    </message>
    <message>
        <source>The deck has 54 notes, and is whole again each round: six each of 10, 40 and 50, eight each of 20 and 30, and five each of 60, 70, 80 and 90. The piles of a player who leaves stay, and earn for nobody.</source>
        <translation>Der Vorrat hat 54 Scheine und ist in jeder Runde wieder komplett: je sechs zu 10, 40 und 50, je acht zu 20 und 30 und je fünf zu 60, 70, 80 und 90. Die Stapel von jemandem, der geht, bleiben liegen und verdienen für niemanden.</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Die Würfel</translation>
    </message>
    <message>
        <source>The dice of that face</source>
        <translation>Die Würfel dieser Zahl</translation>
    </message>
    <message>
        <source>The field, any seven, any craps, and two, three, eleven and twelve are decided by the next roll.</source>
        <translation>Field, Any Seven, Any Craps sowie Zwei, Drei, Elf und Zwölf entscheidet der nächste Wurf.</translation>
    </message>
    <message>
        <source>The finish</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The fourth die</source>
        <translation>Der vierte Würfel</translation>
    </message>
    <message>
        <source>The full run</source>
        <translation>Die ganze Straße</translation>
    </message>
    <message>
        <source>The gauge</source>
        <translation>Die Anzeige</translation>
    </message>
    <message>
        <source>The hands</source>
        <translation>Die Hände</translation>
    </message>
    <message>
        <source>The hands, best first</source>
        <translation>Die Hände, beste zuerst</translation>
    </message>
    <message>
        <source>The high run</source>
        <translation>Die hohe Straße</translation>
    </message>
    <message>
        <source>The higher pair counts first</source>
        <translation>Das höhere Paar zählt zuerst</translation>
    </message>
    <message>
        <source>The keys 1 to 7 pick a piece, Q and E turn it, Backspace undoes and S seals.</source>
        <translation>Die Tasten 1 bis 7 wählen ein Teil, Q und E drehen es, die Rücktaste nimmt zurück und S versiegelt.</translation>
    </message>
    <message>
        <source>The last turns</source>
        <translation>Die letzten Züge</translation>
    </message>
    <message>
        <source>The leader rolls, and may reroll one to three dice, up to twice.</source>
        <translation>Wer vorlegt, würfelt und darf bis zu zweimal einen bis drei Würfel nachwürfeln.</translation>
    </message>
    <message>
        <source>The least that a first bank may be. With 0, any points will do.</source>
        <translation>Das Mindeste, was beim ersten Mal gesichert werden darf. Bei 0 genügt jede Punktzahl.</translation>
    </message>
    <message>
        <source>The left-hand and the right-hand station, each on one face.</source>
        <translation>Der Links- und der Rechtsbahnhof, auf je einer Seite.</translation>
    </message>
    <message>
        <source>The loser opens the next round. If that was their last die they are out, and the next player opens.</source>
        <translation>Wer verloren hat, eröffnet die nächste Runde. War es der letzte Würfel, scheidet die Person aus, und die nächste eröffnet.</translation>
    </message>
    <message>
        <source>The low run</source>
        <translation>Die tiefe Straße</translation>
    </message>
    <message>
        <source>The mines lie anywhere, with equal chances. Your first dig may be a mine, about one time in three, and some boards need a guess.</source>
        <translation>Die Minen liegen überall mit gleicher Chance. Schon dein erster Spatenstich kann eine treffen, etwa in einem von drei Fällen, und manchmal muss man raten.</translation>
    </message>
    <message>
        <source>The mountain has eleven columns, 2 to 12. Their heights are 3, 5, 7, 9, 11, 13, 11, 9, 7, 5 and 3.</source>
        <translation>Der Berg hat elf Spalten, 2 bis 12. Ihre Höhen sind 3, 5, 7, 9, 11, 13, 11, 9, 7, 5 und 3.</translation>
    </message>
    <message>
        <source>The next player opens the next round.</source>
        <translation>Der Nächste eröffnet die nächste Runde.</translation>
    </message>
    <message>
        <source>The next player raises the bid or challenges it, and so on round the table.</source>
        <translation>Die nächste Person überbietet oder zweifelt an, und so geht es reihum.</translation>
    </message>
    <message>
        <source>The notes</source>
        <translation>Die Scheine</translation>
    </message>
    <message>
        <source>The opener makes a bid: a count and a face. A bid of 3 fours says that all the cups together hold at least that many. The first player opens the first round.</source>
        <translation>Wer eröffnet, gibt ein Gebot ab: eine Anzahl und eine Augenzahl. Ein Gebot von 3 Vieren sagt, dass unter allen Bechern zusammen mindestens so viele liegen. Die erste Person eröffnet die erste Runde.</translation>
    </message>
    <message>
        <source>The other rolls, and must reroll exactly as many times, with at least one die each time. Only the Beast may stand early.</source>
        <translation>Die Gegenseite würfelt und muss genau so oft nachwürfeln, jedes Mal mindestens einen Würfel. Nur das Biest darf früher stehen bleiben.</translation>
    </message>
    <message>
        <source>The others are asked in turn, and each passes or challenges.</source>
        <translation>Die anderen werden reihum gefragt und passen oder zweifeln.</translation>
    </message>
    <message>
        <source>The overpass and the straight station, each on two faces.</source>
        <translation>Die Brücke und der Durchgangsbahnhof, auf je zwei Seiten.</translation>
    </message>
    <message>
        <source>The path</source>
        <translation>Der Weg</translation>
    </message>
    <message>
        <source>The pieces</source>
        <translation>Die Teile</translation>
    </message>
    <message>
        <source>The plates show each side&apos;s pips: how far its checkers have still to go, in all. The last play is marked in blue.</source>
        <translation>Die Schilder zeigen die Pips jeder Seite: wie weit ihre Steine insgesamt noch laufen müssen. Der letzte Zug ist blau markiert.</translation>
    </message>
    <message>
        <source>The player with fewer cows leads first. After that the lead alternates, whoever wins.</source>
        <translation>Wer weniger Kühe hat, legt zuerst vor. Danach wechselt das, egal wer gewinnt.</translation>
    </message>
    <message>
        <source>The point</source>
        <translation>Der Point</translation>
    </message>
    <message>
        <source>The point goes off when it is rolled again, or when a 7 comes. After such a seven-out, the next player shoots.</source>
        <translation>Der Point endet, wenn er erneut fällt oder eine 7 kommt. Nach einem solchen Seven-out wirft der Nächste.</translation>
    </message>
    <message>
        <source>The points that win.</source>
        <translation>Die Punkte zum Sieg.</translation>
    </message>
    <message>
        <source>The pot</source>
        <translation>Der Pot</translation>
    </message>
    <message>
        <source>The race ends as soon as a car reaches space 1 after its last lap, with its bills paid. A car that cannot pay spins, and has not finished. Corners past the line cost nothing. The other cars rank by how far they have come.</source>
        <translation>Das Rennen endet, sobald ein Wagen nach seiner letzten Runde Feld 1 erreicht und alles bezahlt hat. Wer nicht zahlen kann, dreht sich und ist nicht im Ziel. Kurven hinter der Linie kosten nichts. Die anderen Wagen werden nach ihrer Strecke platziert.</translation>
    </message>
    <message>
        <source>The road exits are above b1, right of f2, below e6 and left of a5. The rail exits are above e1, right of f5, below b6 and left of a2.</source>
        <translation>Die Straßenausgänge liegen über b1, rechts von f2, unter e6 und links von a5. Die Gleisausgänge liegen über e1, rechts von f5, unter b6 und links von a2.</translation>
    </message>
    <message>
        <source>The round ends when no open tiles add up to the roll, or when all are shut.</source>
        <translation>Die Runde endet, wenn keine offenen Klappen den Wurf ergeben oder alle zu sind.</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Die Straße</translation>
    </message>
    <message>
        <source>The same die</source>
        <translation>Derselbe Würfel</translation>
    </message>
    <message>
        <source>The same in rail.</source>
        <translation>Dasselbe als Gleis.</translation>
    </message>
    <message>
        <source>The same three</source>
        <translation>Dieselben drei</translation>
    </message>
    <message>
        <source>The score that brings on the last turns.</source>
        <translation>Die Punktzahl, mit der die letzten Züge beginnen.</translation>
    </message>
    <message>
        <source>The seconds for each dig, or 0 for no clock.</source>
        <translation>Die Sekunden je Feld, oder 0 für ohne Uhr.</translation>
    </message>
    <message>
        <source>The starter rolls five dice under the cup, looks, and calls a hand. The call may be true or not.</source>
        <translation>Wer beginnt, wirft fünf Würfel unter dem Becher, schaut nach und sagt eine Hand an. Die Ansage darf wahr sein oder nicht.</translation>
    </message>
    <message>
        <source>The table shows the chance that a bid holds, from your own dice and the number that you cannot see. It does not heed what the others have bid. About a third of the hidden dice count for any face, and a sixth for 1s.</source>
        <translation>Der Tisch zeigt die Chance, dass ein Gebot stimmt, nach deinen Würfeln und der Zahl der verdeckten. Was die anderen geboten haben, zählt dabei nicht. Etwa ein Drittel der verdeckten Würfel zählt für jede Augenzahl, ein Sechstel für Einsen.</translation>
    </message>
    <message>
        <source>The table&apos;s menu can put your home board on the left, and can make one click move a checker by the higher die. Once the sides have passed each other, Finish the race lets a bot play the rest for you.</source>
        <translation>Im Tischmenü kannst du dein Heimfeld nach links legen und einen Klick den höheren Würfel ziehen lassen. Sind die Seiten aneinander vorbei, lässt Rennen beenden einen Bot den Rest für dich spielen.</translation>
    </message>
    <message>
        <source>The third die</source>
        <translation>Der dritte Würfel</translation>
    </message>
    <message>
        <source>The three count first</source>
        <translation>Der Drilling zählt zuerst</translation>
    </message>
    <message>
        <source>The true odds</source>
        <translation>Die wahren Chancen</translation>
    </message>
    <message>
        <source>The weakest comes first. Note where the straights stand.</source>
        <translation>Die schwächste steht zuerst. Beachte, wo die Straßen stehen.</translation>
    </message>
    <message>
        <source>Then bank the points of this turn, or roll the dice that are left and set more aside.</source>
        <translation>Dann sichere die Punkte dieses Zugs oder wirf die übrigen Würfel und lege weitere beiseite.</translation>
    </message>
    <message>
        <source>Then roll again, or stop.</source>
        <translation>Dann würfle erneut oder stoppe.</translation>
    </message>
    <message>
        <source>Then seal your round. Nobody sees it until all have sealed theirs, so nobody can copy.</source>
        <translation>Dann versiegle deine Runde. Niemand sieht sie, bevor alle versiegelt haben, also kann niemand abschauen.</translation>
    </message>
    <message>
        <source>Then, at each venue, all piles of equal size are removed. The others, largest first, take one note each, highest first.</source>
        <translation>Dann werden in jedem Kasino alle gleich großen Stapel entfernt. Die anderen nehmen, der größte zuerst, je einen Schein, den höchsten zuerst.</translation>
    </message>
    <message>
        <source>There is a round of betting. Then each rerolls any of their dice, once. The others see only how many.</source>
        <translation>Es folgt eine Setzrunde. Dann wirft jeder einmal beliebige Würfel neu. Die anderen sehen nur, wie viele.</translation>
    </message>
    <message>
        <source>They do keep watching every tile that they have cleared, and see what changes there. A ship that slides onto such a tile is sighted: it is unharmed, but that tile may be shot again.</source>
        <translation>Sie behält aber jedes gelichtete Feld im Blick und sieht, was sich dort ändert. Ein Schiff, das auf ein solches Feld fährt, wird gesichtet: Es bleibt heil, doch das Feld darf wieder beschossen werden.</translation>
    </message>
    <message>
        <source>They take their dice with them, and the round is void. Everyone rolls again, and the same player opens. If it was the opener who left, the next player does.</source>
        <translation>Die Person nimmt ihre Würfel mit, und die Runde zählt nicht. Alle werfen neu, und wer eröffnet hatte, eröffnet wieder. Ist diese Person gegangen, tut es die nächste.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Three 1s</source>
        <translation>Drei 1er</translation>
    </message>
    <message>
        <source>Three Aces</source>
        <translation>Drei Asse</translation>
    </message>
    <message>
        <source>Three alike</source>
        <translation>Drei Gleiche</translation>
    </message>
    <message>
        <source>Three alike in a column</source>
        <translation>Drei Gleiche in einer Spalte</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Drei Würfel</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Drei in einer Reihe</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Drilling</translation>
    </message>
    <message>
        <source>Three of another face</source>
        <translation>Drei einer anderen Zahl</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Drei Paare</translation>
    </message>
    <message>
        <source>Three, Eleven</source>
        <translation>Drei, Elf</translation>
    </message>
    <message>
        <source>Throw four dice, and count the white tips that point up: 0 to 4.</source>
        <translation>Wirf vier Würfel und zähle die weißen Spitzen, die nach oben zeigen: 0 bis 4.</translation>
    </message>
    <message>
        <source>Throw four dice. They pair up in three ways, each giving two sums. Choose one pairing.</source>
        <translation>Wirf vier Würfel. Sie lassen sich auf drei Arten paaren, jede ergibt zwei Summen. Wähle eine Paarung.</translation>
    </message>
    <message>
        <source>Throw one die, and place it in a column that has room. It drops to the lowest free cell, and a column holds three.</source>
        <translation>Wirf einen Würfel und lege ihn in eine Spalte mit Platz. Er fällt auf das unterste freie Feld, und eine Spalte fasst drei.</translation>
    </message>
    <message>
        <source>Throw six dice, and set at least one scoring die aside. Every die that you set aside must score.</source>
        <translation>Wirf sechs Würfel und lege mindestens einen zählenden beiseite. Jeder Würfel, den du beiseitelegst, muss zählen.</translation>
    </message>
    <message>
        <source>Throw two dice that read 1 to 4. The 1, marked with a star, is the dal.</source>
        <translation>Wirf zwei Würfel mit den Zahlen 1 bis 4. Die 1, mit einem Stern markiert, ist der Dal.</translation>
    </message>
    <message>
        <source>Throw two dice. Their total is this turn&apos;s budget. You take one free shot and buy any actions that you can afford, in any order and as often as you like. You cannot end your turn before the free shot, and what you do not spend is lost.</source>
        <translation>Wirf zwei Würfel. Ihre Summe ist das Budget dieses Zugs. Du hast einen Freischuss und kaufst Aktionen, die du dir leisten kannst, in beliebiger Folge und beliebig oft. Vor dem Freischuss kannst du den Zug nicht beenden, und was du nicht ausgibst, verfällt.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>To 1s</source>
        <translation>Zu Einsen</translation>
    </message>
    <message>
        <source>To open, each player rolls one die, again if they tie. The higher plays those two numbers.</source>
        <translation>Zum Auftakt wirft jeder einen Würfel, bei Gleichstand erneut. Wer höher würfelt, zieht diese beiden Zahlen.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Two alike</source>
        <translation>Zwei Gleiche</translation>
    </message>
    <message>
        <source>Two alike in a column</source>
        <translation>Zwei Gleiche in einer Spalte</translation>
    </message>
    <message>
        <source>Two dice light a row and a column, never the same ones as in the turn before.</source>
        <translation>Zwei Würfel beleuchten eine Reihe und eine Spalte, nie dieselben wie im Zug davor.</translation>
    </message>
    <message>
        <source>Two moves are made one after the other, so the first may free a hole for the second.</source>
        <translation>Zwei Schritte erfolgen nacheinander, der erste kann also ein Loch für den zweiten frei machen.</translation>
    </message>
    <message>
        <source>Two or more enemy checkers block a point.</source>
        <translation>Zwei oder mehr gegnerische Steine blockieren einen Punkt.</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Zwei Paare</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Zwei Paare</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Two side by side in a row</source>
        <translation>Zwei nebeneinander in einer Reihe</translation>
    </message>
    <message>
        <source>Two triples</source>
        <translation>Zwei Drillinge</translation>
    </message>
    <message>
        <source>Two, Twelve</source>
        <translation>Zwei, Zwölf</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Type the whole play, in the order of its moves: 8/13 for a sum, or 12/13 11/12 for two pegs.</source>
        <translation>Tippe den ganzen Zug, Schritt für Schritt: 8/13 für eine Summe oder 12/13 11/12 für zwei Stifte.</translation>
    </message>
    <message>
        <source>Type the whole play, with the points counted from your side: 24/21 13/11, bar/22 or 6/off. The usual shorthand works too: 24/18*, 24/13, 13/7(2), 25/22 and 6/0. So do the spellings of other programs, such as 25-22,13-8, b/22 and 6-o. A long move such as 24/13 hits nothing on its way unless it has to, so write 24/18*/13 for that. For the referee, the opening dice line gives seat 0&apos;s die and then seat 1&apos;s.</source>
        <translation>Tippe den ganzen Zug, die Punkte von deiner Seite gezählt: 24/21 13/11, bar/22 oder 6/off. Auch die übliche Kurzschrift geht: 24/18*, 24/13, 13/7(2), 25/22 und 6/0. Ebenso die Schreibweisen anderer Programme, etwa 25-22,13-8, b/22 und 6-o. Ein langer Zug wie 24/13 schlägt unterwegs nur, wenn er muss; schreibe dafür also 24/18*/13. Für den Schiedsrichter nennt die erste dice-Zeile den Würfel von Platz 0 und dann den von Platz 1.</translation>
    </message>
    <message>
        <source>Typing moves</source>
        <translation>Züge eingeben</translation>
    </message>
    <message>
        <source>Until you have banked once, you may bank only the opening or more. With fewer points you must roll on.</source>
        <translation>Bis du einmal gesichert hast, darfst du nur die Eröffnung oder mehr sichern. Mit weniger Punkten musst du weiterwürfeln.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Water costs a penalty stroke, and you play again from the same spot.</source>
        <translation>Wasser kostet einen Strafschlag, und du spielst erneut von derselben Stelle.</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Wedge</translation>
    </message>
    <message>
        <source>What 2 to 6 scores. Many tables play 750.</source>
        <translation>Was 2 bis 6 zählt. Viele Runden spielen mit 750.</translation>
    </message>
    <message>
        <source>What each puts in for a hand, and the size of a bet.</source>
        <translation>Was jeder pro Hand einzahlt, und die Höhe eines Einsatzes.</translation>
    </message>
    <message>
        <source>What each puts in the pot for a hand. The stake is the ante × the hands.</source>
        <translation>Was jeder pro Runde in den Pot zahlt. Der Gesamteinsatz ist Ante × Runden.</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>Was nötig ist</translation>
    </message>
    <message>
        <source>What scores</source>
        <translation>Was zählt</translation>
    </message>
    <message>
        <source>What you sit down with, or all your coins if you have fewer.</source>
        <translation>Womit du dich an den Tisch setzt, oder alle deine Münzen, wenn du weniger hast.</translation>
    </message>
    <message>
        <source>When a player banks to reach the target, every other player has one last turn. Passing the target in one of those gives nobody another. Then the highest score wins, and equal scores share a place.</source>
        <translation>Erreicht jemand beim Sichern das Ziel, haben alle anderen einen letzten Zug. Wer dabei das Ziel übertrifft, verschafft niemandem einen weiteren. Dann gewinnt die höchste Punktzahl, und gleiche teilen sich einen Platz.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Where are the mines?</source>
        <translation>Wo sind die Minen?</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>Whoever is farthest from the pin plays next. On the tee, the best score on the last hole goes first.</source>
        <translation>Wer am weitesten von der Fahne liegt, ist dran. Am Abschlag beginnt, wer das letzte Loch am besten gespielt hat.</translation>
    </message>
    <message>
        <source>Winning before the other side has borne off any is a gammon. If it also has a checker on the bar or in your home board, it is a backgammon. Both are announced, and kept in the record.</source>
        <translation>Ein Sieg, bevor die Gegenseite einen Stein abgetragen hat, ist ein Gammon. Hat sie zudem einen Stein auf der Bar oder in deinem Heimfeld, ist es ein Backgammon. Beides wird angesagt und im Protokoll vermerkt.</translation>
    </message>
    <message>
        <source>With all six aside you have hot dice: you may roll six fresh ones and keep your points.</source>
        <translation>Liegen alle sechs beiseite, hast du heiße Würfel: Du darfst sechs neue werfen und behältst deine Punkte.</translation>
    </message>
    <message>
        <source>With all three, the other two dice add up to your cargo. While a roll is left, keep it or throw both dice again.</source>
        <translation>Mit allen dreien ergeben die anderen zwei Würfel deine Fracht. Solange ein Wurf übrig ist, behältst du sie oder wirfst beide neu.</translation>
    </message>
    <message>
        <source>With auto, the smallest multiple of the number of players that is at least 5.</source>
        <translation>Bei auto das kleinste Vielfache der Spielerzahl, das mindestens 5 ist.</translation>
    </message>
    <message>
        <source>With enough stops, you leave the corner free.</source>
        <translation>Mit genug Stopps verlässt du die Kurve kostenlos.</translation>
    </message>
    <message>
        <source>With last-standing, play goes on until one is left, and those who lasted longer rank higher. With first-out, it ends when anyone has no tokens, and all rank by the tokens left.</source>
        <translation>Bei last-standing wird gespielt, bis einer übrig ist, und wer länger durchhielt, liegt weiter vorn. Bei first-out endet es, sobald jemand keine Marken hat, und die übrigen Marken bestimmen die Plätze.</translation>
    </message>
    <message>
        <source>With n players, the best pen earns n points, the next n − 1, and so on. A pen may have fewer than five dice, but a straight needs five. Any other die beats none, and of equal pens the earlier turn wins. Each round, the next player starts and holds the FIRST marker.</source>
        <translation>Bei n Personen bringt der beste Pferch n Punkte, der nächste n − 1 und so weiter. Ein Pferch darf weniger als fünf Würfel haben, eine Straße braucht aber fünf. Jeder Beiwürfel schlägt keinen, und bei gleichen Pferchen gewinnt der frühere Zug. In jeder Runde beginnt der Nächste und erhält den Marker START.</translation>
    </message>
    <message>
        <source>With no dice left, you sit out the rest of the round. Nothing is settled until all dice are placed, so a tie can be broken or made again.</source>
        <translation>Ohne Würfel setzt du den Rest der Runde aus. Abgerechnet wird erst, wenn alle Würfel gesetzt sind, ein Patt kann also gelöst werden oder neu entstehen.</translation>
    </message>
    <message>
        <source>With the puck off, the roll is a come-out. A 4, 5, 6, 8, 9 or 10 becomes the point, and the puck goes on it.</source>
        <translation>Steht der Puck auf OFF, ist der Wurf ein Come-out. Eine 4, 5, 6, 8, 9 oder 10 wird zum Point, und der Puck kommt darauf.</translation>
    </message>
    <message>
        <source>With too few chips you go all in, and still reroll. You can win only as much from each rival as you put in. The rest is a side pot.</source>
        <translation>Mit zu wenigen Chips gehst du all-in und tauschst trotzdem. Von jedem Gegner gewinnst du höchstens so viel, wie du eingezahlt hast. Der Rest ist ein Side-Pot.</translation>
    </message>
    <message>
        <source>With too few, you pay one wear for each space that you end past its last, however many stops you lack.</source>
        <translation>Mit zu wenigen zahlst du einen Reifen für jedes Feld, das du hinter ihrem letzten endest, egal wie viele Stopps fehlen.</translation>
    </message>
    <message>
        <source>Within 60 yards you must chip with the wedge, and on the green you must putt. These shots are measured in feet.</source>
        <translation>Ab 60 Yards musst du mit dem Wedge chippen, auf dem Grün musst du putten. Diese Schläge werden in Fuß gemessen.</translation>
    </message>
    <message>
        <source>Within a rank, the higher faces win, with 6 high, and then the other dice.</source>
        <translation>Bei gleichem Rang gewinnen die höheren Augen, die 6 zuoberst, und dann die übrigen Würfel.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Notation</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>Yards for the faces 1 to 6</source>
        <translation>Yards für die Seiten 1 bis 6</translation>
    </message>
    <message>
        <source>You are paid the bet × your score / 35, rounded down.</source>
        <translation>Du erhältst Einsatz × deine Punkte / 35, abgerundet.</translation>
    </message>
    <message>
        <source>You cannot land on your own piece.</source>
        <translation>Du darfst nicht auf einem eigenen Stein landen.</translation>
    </message>
    <message>
        <source>You cannot shoot a cleared tile that shows empty water or damage. Trying costs nothing. A salvo may cross such tiles, which then do nothing, even if all three are such tiles.</source>
        <translation>Auf ein gelichtetes Feld mit leerem Wasser oder Schaden kannst du nicht schießen. Der Versuch kostet nichts. Eine Salve darf über solche Felder gehen, die dann nichts bewirken, selbst wenn es alle drei sind.</translation>
    </message>
    <message>
        <source>You have 10 seconds for each dig. If they run out, your pile is banked. The clock stops while the table waits on the network, and while a page such as this one covers the board.</source>
        <translation>Du hast 10 Sekunden für jedes Feld. Laufen sie ab, wird dein Stapel gesichert. Die Uhr steht, solange der Tisch aufs Netzwerk wartet oder eine Seite wie diese das Brett verdeckt.</translation>
    </message>
    <message>
        <source>You have three runners. With all three out, the other columns are locked for this turn.</source>
        <translation>Du hast drei Läufer. Sind alle drei unterwegs, sind die anderen Spalten für diesen Zug gesperrt.</translation>
    </message>
    <message>
        <source>You have up to three rolls. The Ship is a 6, the Captain a 5 and the Crew a 4.</source>
        <translation>Du hast bis zu drei Würfe. Das Schiff ist eine 6, der Kapitän eine 5 und die Crew eine 4.</translation>
    </message>
    <message>
        <source>You hold three special pieces. Each is good once, and you may add one of them to a round.</source>
        <translation>Du hast drei Sonderteile. Jedes gilt einmal, und pro Runde darfst du eins davon ergänzen.</translation>
    </message>
    <message>
        <source>You may fold only when you owe chips.</source>
        <translation>Passen darfst du nur, wenn du Chips schuldest.</translation>
    </message>
    <message>
        <source>You may go up one gear, stay, or go down one, for free.</source>
        <translation>Du darfst kostenlos einen Gang hochschalten, im Gang bleiben oder einen herunterschalten.</translation>
    </message>
    <message>
        <source>You must play both numbers if there is any way to. If only one can be played, it must be the higher. Of a double&apos;s four moves, play as many as you can.</source>
        <translation>Du musst beide Zahlen ziehen, wenn es irgendwie geht. Ist nur eine spielbar, muss es die höhere sein. Von den vier Zügen eines Paschs ziehst du so viele wie möglich.</translation>
    </message>
    <message>
        <source>You must use both dice if you can: on two different pegs, or as one move of their sum by one peg. This holds even when one die alone would capture the last peg.</source>
        <translation>Du musst beide Würfel nutzen, wenn du kannst: für zwei verschiedene Stifte oder als Summe für einen. Das gilt selbst dann, wenn ein Würfel allein den letzten Stift schlagen würde.</translation>
    </message>
    <message>
        <source>You need not pen. But a roll without it costs a sheep, and you must roll again. If that was the last one outside the pen, you forfeit the pen and earn 0.</source>
        <translation>Du musst nicht einpferchen. Doch ein Wurf ohne kostet ein Schaf, und du musst neu würfeln. War es das letzte außerhalb des Pferchs, verfällt der Pferch, und du erhältst 0.</translation>
    </message>
    <message>
        <source>You roll even when you are shut out. The app then throws for you.</source>
        <translation>Du würfelst auch, wenn du ausgesperrt bist. Die App wirft dann für dich.</translation>
    </message>
    <message>
        <source>You score 45 minus the open tiles, and 10 more for shutting them all.</source>
        <translation>Du erzielst 45 minus die offenen Klappen, und 10 mehr, wenn alle zu sind.</translation>
    </message>
    <message>
        <source>Your opponent learns that you moved a ship, but not which one or where.</source>
        <translation>Die Gegenseite erfährt, dass du ein Schiff bewegt hast, aber nicht, welches oder wohin.</translation>
    </message>
    <message>
        <source>Your score is the chips that you have won, less your antes. A player who leaves loses the ante that is in the pot.</source>
        <translation>Deine Punktzahl sind die gewonnenen Chips minus deine Antes. Wer geht, verliert das Ante im Pot.</translation>
    </message>
    <message>
        <source>Your score is the number of hearts that you have taken.</source>
        <translation>Deine Punktzahl ist die Zahl der Herzen, die du genommen hast.</translation>
    </message>
    <message>
        <source>Your ships have 4, 3, 3, 2 and 2 cells, and lie across or down. When placed, no two may touch, not even at a corner. Both layouts are sealed before the first shot, and opened and checked at the end.</source>
        <translation>Deine Schiffe haben 4, 3, 3, 2 und 2 Felder und liegen quer oder längs. Beim Aufstellen dürfen sie sich nicht berühren, auch nicht über Eck. Beide Aufstellungen werden vor dem ersten Schuss versiegelt und am Ende geöffnet und geprüft.</translation>
    </message>
    <message>
        <source>Your shot</source>
        <translation>Dein Schlag</translation>
    </message>
    <message>
        <source>Your total is all your columns plus all your rows. Dice in a column match wherever they lie in it, but in a row they must touch: 5 1 5 adds nothing. Three in a row do not also count as pairs.</source>
        <translation>Deine Summe sind alle Spalten plus alle Reihen. In einer Spalte passen Würfel zusammen, wo sie auch liegen, in einer Reihe müssen sie sich berühren: 5 1 5 bringt nichts. Drei in einer Reihe zählen nicht zusätzlich als Paare.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Your turn ends when no open tiles add up to the roll, or when all are shut.</source>
        <translation>Dein Zug endet, wenn keine offenen Klappen den Wurf ergeben oder alle zu sind.</translation>
    </message>
    <message>
        <source>Your wear is one fuse for the whole race: six for each lap. It never refills.</source>
        <translation>Deine Reifen sind ein Vorrat fürs ganze Rennen: sechs je Runde. Er füllt sich nie auf.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>doubles it, so this is 600</source>
        <translation>verdoppelt, hier also 600</translation>
    </message>
    <message>
        <source>false</source>
        <translation>false</translation>
    </message>
    <message>
        <source>its value, so this is 4</source>
        <translation>sein Wert, hier also 4</translation>
    </message>
    <message>
        <source>last-standing</source>
        <translation>last-standing</translation>
    </message>
    <message>
        <source>oval</source>
        <translation>oval</translation>
    </message>
    <message>
        <source>runners on 2, 3, 12: 56%</source>
        <translation>Läufer auf 2, 3, 12: 56 %</translation>
    </message>
    <message>
        <source>runners on 2, 4, 5: 34%</source>
        <translation>Läufer auf 2, 4, 5: 34 %</translation>
    </message>
    <message>
        <source>runners on 4, 5, 6: 20%</source>
        <translation>Läufer auf 4, 5, 6: 20 %</translation>
    </message>
    <message>
        <source>runners on 6, 7, 8: 8%</source>
        <translation>Läufer auf 6, 7, 8: 8 %</translation>
    </message>
    <message>
        <source>size is 12, or 16 for the Danish board, which has rows of 16, 17 and 16 holes and sixteen pegs a side.</source>
        <translation>size ist 12, oder 16 für das dänische Brett mit Reihen von 16, 17 und 16 Löchern und sechzehn Stiften je Seite.</translation>
    </message>
    <message>
        <source>under 10%</source>
        <translation>unter 10 %</translation>
    </message>
    <message>
        <source>under 25%</source>
        <translation>unter 25 %</translation>
    </message>
    <message>
        <source>under 40%</source>
        <translation>unter 40 %</translation>
    </message>
    <message>
        <source>value × 2, so this adds 6</source>
        <translation>Wert × 2, hier also 6 dazu</translation>
    </message>
    <message>
        <source>value × 4, so this is 16</source>
        <translation>Wert × 4, hier also 16</translation>
    </message>
    <message>
        <source>value × 6, so this adds 18</source>
        <translation>Wert × 6, hier also 18 dazu</translation>
    </message>
    <message>
        <source>value × 9, so this is 36</source>
        <translation>Wert × 9, hier also 36</translation>
    </message>
    <message>
        <source>−2 each</source>
        <translation>je −2</translation>
    </message>
</context>
<context>
    <name>plays</name>
    <message>
        <source>A later step depends on this one. Take it back first.</source>
        <translation>Ein späterer Schritt hängt davon ab. Nimm erst ihn zurück.</translation>
    </message>
    <message>
        <source>Can go to {places}</source>
        <translation>Kann nach {places}</translation>
    </message>
    <message>
        <source>Forced: {play}</source>
        <translation>Erzwungen: {play}</translation>
    </message>
    <message>
        <source>Pick where it goes.</source>
        <translation>Wähle das Ziel.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Press Play, or undo a step.</source>
        <translation>Drücke Ziehen oder geh zurück.</translation>
    </message>
    <message>
        <source>Put it down again</source>
        <translation>Wieder absetzen</translation>
    </message>
    <message>
        <source>Spends {dice}</source>
        <translation>Nutzt {dice}</translation>
    </message>
    <message>
        <source>Take this step back</source>
        <translation>Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>There is only one way to play this.</source>
        <translation>Hier gibt es nur einen Zug.</translation>
    </message>
    <message>
        <source>{name} cannot move.</source>
        <translation>{name} kann nicht ziehen.</translation>
    </message>
    <message>
        <source>{name} has the dice.</source>
        <translation>{name} hat die Würfel.</translation>
    </message>
    <message>
        <source>{name} is moving.</source>
        <translation>{name} zieht.</translation>
    </message>
    <message>
        <source>{play}</source>
        <translation>{play}</translation>
    </message>
</context>
<context>
    <name>poker-dice</name>
    <message numerus="yes">
        <source>%n counts match the dice picked up.</source>
        <translation>
            <numerusform>%n Angabe passt zu den aufgenommenen Würfeln.</numerusform>
            <numerusform>%n Angaben passen zu den aufgenommenen Würfeln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hands were shown as they were rolled.</source>
        <translation>
            <numerusform>%n Hand wurde gezeigt, wie sie fiel.</numerusform>
            <numerusform>%n Hände wurden gezeigt, wie sie fielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A full house</source>
        <translation>Ein Full House</translation>
    </message>
    <message>
        <source>A full house! Your rival rerolled only two, and may hold three of a kind. Bets are doubled now. Bet again.</source>
        <translation>Ein Full House! Die Gegenseite hat nur zwei neu geworfen und hält vielleicht einen Drilling. Die Einsätze sind jetzt doppelt. Setze noch einmal.</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>Ein Paar</translation>
    </message>
    <message>
        <source>A pair of 6s is a fair start. Bet, and your rival must pay as much or give up the pot.</source>
        <translation>Ein Paar Sechsen ist ein guter Anfang. Setze, dann muss die Gegenseite mitgehen oder den Pot aufgeben.</translation>
    </message>
    <message>
        <source>A round has at most three raises.</source>
        <translation>Pro Runde wird höchstens dreimal erhöht.</translation>
    </message>
    <message>
        <source>All in</source>
        <translation>All-in</translation>
    </message>
    <message>
        <source>Ante</source>
        <translation>Ante</translation>
    </message>
    <message>
        <source>Bet {cost}</source>
        <translation>{cost} setzen</translation>
    </message>
    <message>
        <source>Bet, reroll, and bet again</source>
        <translation>Setzen, tauschen, setzen</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Setzt</translation>
    </message>
    <message>
        <source>Bets are one ante, and two after the reroll. You may reroll any of your dice once, and the others see only how many.</source>
        <translation>Gesetzt wird ein Ante, nach dem Tausch zwei. Du darfst einmal beliebige Würfel neu werfen, und die anderen sehen nur, wie viele.</translation>
    </message>
    <message>
        <source>Call {cost}</source>
        <translation>Mitgehen {cost}</translation>
    </message>
    <message>
        <source>Call, raise or fold.</source>
        <translation>Geh mit, erhöhe oder passe.</translation>
    </message>
    <message>
        <source>Called, and lost</source>
        <translation>Mitgegangen, verloren</translation>
    </message>
    <message>
        <source>Calling takes all your chips, so you cannot raise.</source>
        <translation>Mitgehen kostet all deine Chips, du kannst nicht erhöhen.</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Geht mit</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Check</translation>
    </message>
    <message>
        <source>Check or bet.</source>
        <translation>Checke oder setze.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Checkt</translation>
    </message>
    <message>
        <source>Equal hands share the pot.</source>
        <translation>Gleiche Hände teilen den Pot.</translation>
    </message>
    <message>
        <source>Every cup is sealed</source>
        <translation>Jeder Becher ist versiegelt</translation>
    </message>
    <message>
        <source>Every reroll count was true</source>
        <translation>Jede Tauschangabe war wahr</translation>
    </message>
    <message>
        <source>Every rival is all in, so you cannot raise.</source>
        <translation>Alle Gegner sind all-in, du kannst nicht erhöhen.</translation>
    </message>
    <message>
        <source>Every showdown was true</source>
        <translation>Jeder Showdown war echt</translation>
    </message>
    <message>
        <source>Everyone antes and rolls in secret. Hands rank as in poker, from a high die up to five of a kind. The i button lists them.</source>
        <translation>Alle zahlen das Ante und würfeln verdeckt. Die Hände zählen wie beim Poker, vom höchsten Würfel bis zum Fünfling. Der Knopf i listet sie auf.</translation>
    </message>
    <message>
        <source>Everyone else folded, so no hand is shown.</source>
        <translation>Alle anderen haben gepasst, also wird keine Hand gezeigt.</translation>
    </message>
    <message>
        <source>First betting</source>
        <translation>Erste Setzrunde</translation>
    </message>
    <message>
        <source>Five dice that only you see</source>
        <translation>Fünf Würfel, nur für dich</translation>
    </message>
    <message>
        <source>Five hidden dice, one reroll, and a pot to bluff for.</source>
        <translation>Fünf verdeckte Würfel, ein Tausch und ein Pot zum Bluffen.</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Folded unseen</source>
        <translation>Verdeckt gepasst</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Good fold</source>
        <translation>Gut gepasst</translation>
    </message>
    <message>
        <source>Hand {hand} of {hands}</source>
        <translation>Hand {hand} von {hands}</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Keep all five</source>
        <translation>Alle behalten</translation>
    </message>
    <message>
        <source>Nice hand</source>
        <translation>Gute Hand</translation>
    </message>
    <message>
        <source>Only you can see {dice}. {hand}.</source>
        <translation>Nur du siehst {dice}. {hand}.</translation>
    </message>
    <message>
        <source>Poker Dice</source>
        <translation>Würfelpoker</translation>
    </message>
    <message>
        <source>Raise to {total}</source>
        <translation>Erhöhen: {total}</translation>
    </message>
    <message>
        <source>Raises</source>
        <translation>Erhöht</translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>%n neu werfen</numerusform>
            <numerusform>%n neu werfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reroll three</source>
        <translation>Wirf drei neu</translation>
    </message>
    <message>
        <source>Second betting</source>
        <translation>Zweite Setzrunde</translation>
    </message>
    <message>
        <source>Show down, or make them fold</source>
        <translation>Zeig her oder bluffe sie raus</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>Showdown</translation>
    </message>
    <message>
        <source>Showdown.</source>
        <translation>Showdown.</translation>
    </message>
    <message>
        <source>Sit down with</source>
        <translation>Startkapital</translation>
    </message>
    <message>
        <source>Takes the pot</source>
        <translation>Holt den Pot</translation>
    </message>
    <message>
        <source>Tap the dice to reroll.</source>
        <translation>Tippe auf Würfel zum Tauschen.</translation>
    </message>
    <message>
        <source>The best hand left takes the pot. Folded dice stay hidden until the match ends, when every bluff comes out.</source>
        <translation>Die beste verbliebene Hand holt den Pot. Gepasste Würfel bleiben verdeckt bis zum Ende der Partie, dann fliegt jeder Bluff auf.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Die Partie ist aus.</translation>
    </message>
    <message>
        <source>The others have folded.</source>
        <translation>Die anderen haben gepasst.</translation>
    </message>
    <message>
        <source>The others see only how many</source>
        <translation>Andere sehen nur, wie viele</translation>
    </message>
    <message>
        <source>The pot is shared</source>
        <translation>Der Pot wird geteilt</translation>
    </message>
    <message>
        <source>The reroll</source>
        <translation>Der Tausch</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>Der Wurf</translation>
    </message>
    <message>
        <source>There is a bet: call {owes}, raise or fold.</source>
        <translation>Es wurde gesetzt: Geh mit {owes} mit, erhöhe oder passe.</translation>
    </message>
    <message>
        <source>This is a round of betting. Dice are rerolled only between the two.</source>
        <translation>Dies ist eine Setzrunde. Getauscht wird nur zwischen den beiden.</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Ein Drilling</translation>
    </message>
    <message>
        <source>You have each put 10 in the pot. Throw five dice, which only you will see.</source>
        <translation>Ihr habt je 10 in den Pot gelegt. Wirf fünf Würfel, die nur du siehst.</translation>
    </message>
    <message>
        <source>You owe nothing, so check or bet.</source>
        <translation>Du schuldest nichts, also checke oder setze.</translation>
    </message>
    <message>
        <source>You&apos;re bluffing</source>
        <translation>Du bluffst</translation>
    </message>
    <message>
        <source>Your full house beat three 5s, and took the pot of 80. If everyone else folds, you win without showing, so a bluff can pay. The most chips at the end win.</source>
        <translation>Dein Full House schlug drei Fünfen und holte den Pot von 80. Steigen alle anderen aus, gewinnst du, ohne zu zeigen: Ein Bluff kann sich lohnen. Am Ende gewinnen die meisten Chips.</translation>
    </message>
    <message>
        <source>Your rival called. Each may now reroll once. Keep the 6s, and reroll the other three.</source>
        <translation>Die Gegenseite geht mit. Nun darf jeder einmal neu werfen. Behalte die Sechsen und wirf die anderen drei.</translation>
    </message>
    <message>
        <source>Your roll</source>
        <translation>Dein Wurf</translation>
    </message>
    <message>
        <source>dice poker, draw poker, five card draw</source>
        <translation>Pokerwürfel, Escalero, Poker Dice, dice poker, draw poker, five card draw</translation>
    </message>
    <message>
        <source>{name} bet {cost}.</source>
        <translation>{name} setzt {cost}.</translation>
    </message>
    <message>
        <source>{name} called {cost}.</source>
        <translation>{name} geht mit {cost} mit.</translation>
    </message>
    <message>
        <source>{name} checked.</source>
        <translation>{name} checkt.</translation>
    </message>
    <message>
        <source>{name} folded.</source>
        <translation>{name} passt.</translation>
    </message>
    <message>
        <source>{name} is all in.</source>
        <translation>{name} ist all-in.</translation>
    </message>
    <message>
        <source>{name} is betting.</source>
        <translation>{name} setzt.</translation>
    </message>
    <message>
        <source>{name} is out of chips.</source>
        <translation>{name} hat keine Chips mehr.</translation>
    </message>
    <message>
        <source>{name} is rolling.</source>
        <translation>{name} würfelt.</translation>
    </message>
    <message>
        <source>{name} kept all five.</source>
        <translation>{name} behält alle fünf.</translation>
    </message>
    <message>
        <source>{name} raised to {total}.</source>
        <translation>{name} erhöht auf {total}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} rerolled %n dice.</source>
        <translation>
            <numerusform>{name} wirft %n Würfel neu.</numerusform>
            <numerusform>{name} wirft %n Würfel neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} showed {dice}. {hand}.</source>
        <translation>{name} zeigt {dice}. {hand}.</translation>
    </message>
    <message>
        <source>{name} took {amount}.</source>
        <translation>{name} holt {amount}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} was {score} up after %n hands.</source>
        <translation>
            <numerusform>{name} lag nach %n Hand {score} im Plus.</numerusform>
            <numerusform>{name} lag nach %n Händen {score} im Plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the hand</source>
        <translation>{name} gewinnt die Runde</translation>
    </message>
    <message>
        <source>{reason} A side pot goes to the best hand that paid in.</source>
        <translation>{reason} Ein Nebenpot geht an die beste Hand, die eingezahlt hat.</translation>
    </message>
</context>
<context>
    <name>press</name>
    <message numerus="yes">
        <source>%n points at stake</source>
        <translation>
            <numerusform>%n Punkt auf dem Spiel</numerusform>
            <numerusform>%n Punkte auf dem Spiel</numerusform>
        </translation>
    </message>
    <message>
        <source>A {face} scores nothing in this roll.</source>
        <translation>Eine {face} zählt in diesem Wurf nichts.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Bank your points, or risk them on a roll.</source>
        <translation>Sichere deine Punkte oder riskiere einen Wurf.</translation>
    </message>
    <message>
        <source>Bank {points}</source>
        <translation>{points} sichern</translation>
    </message>
    <message>
        <source>Every die that you set aside must score.</source>
        <translation>Jeder Würfel, den du beiseitelegst, muss zählen.</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Alle nehmen</translation>
    </message>
    <message>
        <source>Keep the {face}</source>
        <translation>Die {face} behalten</translation>
    </message>
    <message>
        <source>Put the {face} back</source>
        <translation>Die {face} zurücklegen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Wirf %n Würfel</numerusform>
            <numerusform>Wirf %n Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>Set at least one scoring die aside first.</source>
        <translation>Lege erst mindestens einen zählenden Würfel beiseite.</translation>
    </message>
    <message>
        <source>Tap the dice that you want to keep.</source>
        <translation>Tippe auf die Würfel, die du behältst.</translation>
    </message>
    <message>
        <source>What a throw!</source>
        <translation>Was für ein Wurf!</translation>
    </message>
    <message>
        <source>You can keep only dice from this roll: {roll}.</source>
        <translation>Du kannst nur Würfel aus diesem Wurf behalten: {roll}.</translation>
    </message>
    <message>
        <source>You have set dice aside. Now roll or bank.</source>
        <translation>Du hast Würfel beiseitegelegt. Würfle oder sichere.</translation>
    </message>
    <message>
        <source>{faces} for {points}</source>
        <translation>{faces} für {points}</translation>
    </message>
    <message>
        <source>{name} banked {points} and has {total}.</source>
        <translation>{name} sichert {points} und hat {total}.</translation>
    </message>
    <message>
        <source>{name} can set {points} aside at once.</source>
        <translation>{name} kann auf einen Schlag {points} beiseitelegen.</translation>
    </message>
    <message>
        <source>{name} kept {faces} for {points}.</source>
        <translation>{name} behält {faces} für {points}.</translation>
    </message>
    <message>
        <source>{name} reached the target.</source>
        <translation>{name} erreicht das Ziel.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}.</source>
        <translation>{name} würfelt {faces}.</translation>
    </message>
    <message>
        <source>{name}, round {round}</source>
        <translation>{name}, Runde {round}</translation>
    </message>
    <message>
        <source>{percent}% to bust</source>
        <translation>{percent} % Risiko</translation>
    </message>
    <message>
        <source>{points} points</source>
        <translation>{points} Punkte</translation>
    </message>
</context>
<context>
    <name>prompts</name>
    <message>
        <source>Round {round}</source>
        <translation>Runde {round}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist aus.</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Zug {turn}</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Du bist dran.</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>{name} ist dran.</translation>
    </message>
</context>
<context>
    <name>protocol</name>
    <message>
        <source>A message is not signed for this table.</source>
        <translation>Eine Nachricht ist nicht für diesen Tisch signiert.</translation>
    </message>
    <message>
        <source>A move that it sealed was not legal. {rule}</source>
        <translation>Ein von ihr versiegelter Zug war unzulässig. {rule}</translation>
    </message>
    <message>
        <source>Every roll, move and secret checks out.</source>
        <translation>Alle Würfe, Züge und Geheimnisse stimmen.</translation>
    </message>
    <message>
        <source>It falsely reported that another app had left.</source>
        <translation>Sie hat fälschlich gemeldet, eine andere App sei gegangen.</translation>
    </message>
    <message>
        <source>It is not in the encoding that dicepeer uses.</source>
        <translation>Es hat nicht die Kodierung, die dicepeer nutzt.</translation>
    </message>
    <message>
        <source>It opened its secrets while it was still in the game.</source>
        <translation>Sie hat ihre Geheimnisse geöffnet, als sie noch im Spiel war.</translation>
    </message>
    <message>
        <source>It sent something other than what was due.</source>
        <translation>Sie hat etwas anderes gesendet, als fällig war.</translation>
    </message>
    <message>
        <source>It signed a message that its own leaving note denies.</source>
        <translation>Sie hat eine Nachricht signiert, die ihre eigene Abmeldung leugnet.</translation>
    </message>
    <message>
        <source>It signed two versions of one message.</source>
        <translation>Sie hat zwei Fassungen einer Nachricht signiert.</translation>
    </message>
    <message>
        <source>It spoke out of turn.</source>
        <translation>Sie hat gesendet, ohne dran zu sein.</translation>
    </message>
    <message>
        <source>Its answer does not agree with the secret that it had sealed.</source>
        <translation>Ihre Antwort passt nicht zu dem Geheimnis, das sie versiegelt hatte.</translation>
    </message>
    <message>
        <source>Its move was not in the standard notation.</source>
        <translation>Ihr Zug war nicht in der Standardnotation.</translation>
    </message>
    <message>
        <source>Its reveal does not match what it sealed at the start.</source>
        <translation>Ihre Offenlegung passt nicht zu dem, was sie anfangs versiegelt hat.</translation>
    </message>
    <message>
        <source>Its reveal leaves out a sealed move.</source>
        <translation>Ihre Offenlegung lässt einen versiegelten Zug aus.</translation>
    </message>
    <message>
        <source>Its share of a roll was not the one it sealed.</source>
        <translation>Ihr Anteil an einem Wurf war nicht der versiegelte.</translation>
    </message>
    <message>
        <source>The app of {names} cheated at step {step}. {claim}</source>
        <translation>Die App von {names} hat in Schritt {step} betrogen. {claim}</translation>
    </message>
    <message>
        <source>The game was not played to its end.</source>
        <translation>Das Spiel wurde nicht zu Ende gespielt.</translation>
    </message>
    <message>
        <source>The move that it opened was not the one it sealed.</source>
        <translation>Der Zug, den sie geöffnet hat, war nicht der versiegelte.</translation>
    </message>
    <message>
        <source>The move that it revealed is not the one that it sealed.</source>
        <translation>Der Zug, den sie offengelegt hat, ist nicht der versiegelte.</translation>
    </message>
    <message>
        <source>The players called it off together. All that they did checks out.</source>
        <translation>Das Spiel wurde gemeinsam abgebrochen. Alles bis dahin ist in Ordnung.</translation>
    </message>
    <message>
        <source>The reveal of {names} is missing.</source>
        <translation>Die Offenlegung von {names} fehlt.</translation>
    </message>
    <message>
        <source>The terms of this table are not sound.</source>
        <translation>Die Bedingungen dieses Tischs sind ungültig.</translation>
    </message>
    <message>
        <source>This needs version {version} of the protocol.</source>
        <translation>Das braucht Version {version} des Netzprotokolls.</translation>
    </message>
    <message>
        <source>What it passed on in secret was not what it held.</source>
        <translation>Was sie geheim weitergab, war nicht, was sie hatte.</translation>
    </message>
    <message>
        <source>What it passed on in secret was unreadable or illegal.</source>
        <translation>Was sie geheim weitergab, war unlesbar oder unzulässig.</translation>
    </message>
    <message>
        <source>What it said of a hidden move was not what it sealed.</source>
        <translation>Was sie über einen verdeckten Zug sagte, war nicht das Versiegelte.</translation>
    </message>
    <message>
        <source>{missing} The audit of {names} passed.</source>
        <translation>{missing} Die Prüfung von {names} ist bestanden.</translation>
    </message>
</context>
<context>
    <name>push-your-luck</name>
    <message>
        <source>172 on the ladder</source>
        <translation>172 auf der Leiter</translation>
    </message>
    <message>
        <source>5 in 6 to reach {payout}</source>
        <translation>Zu 5/6 auf {payout}</translation>
    </message>
    <message>
        <source>A 1 loses it all</source>
        <translation>Bei 1 ist alles weg</translation>
    </message>
    <message>
        <source>A 1 loses the bet, however high you have climbed. The chance is one in six on every roll. Between rounds, you can finish whenever you like.</source>
        <translation>Eine 1 kostet den Einsatz, egal wie hoch du stehst. Das Risiko ist bei jedem Wurf ein Sechstel. Zwischen den Runden kannst du jederzeit aufhören.</translation>
    </message>
    <message>
        <source>A bet of 100 becomes 120</source>
        <translation>Aus 100 Einsatz werden 120</translation>
    </message>
    <message>
        <source>All is lost</source>
        <translation>Alles ist weg</translation>
    </message>
    <message>
        <source>Any face from 2 to 6 takes you up a rung, and each rung pays a fifth more than the one below.</source>
        <translation>Jede Zahl von 2 bis 6 bringt dich eine Sprosse höher, und jede Sprosse zahlt ein Fünftel mehr als die darunter.</translation>
    </message>
    <message>
        <source>Anything but a 1 takes you up a rung. You could bank 120 now, but roll again.</source>
        <translation>Alles außer einer 1 bringt dich eine Sprosse höher. Du könntest jetzt 120 sichern, aber würfle weiter.</translation>
    </message>
    <message>
        <source>Bank 144</source>
        <translation>Sichere 144</translation>
    </message>
    <message>
        <source>Bank 207</source>
        <translation>Sichere 207</translation>
    </message>
    <message>
        <source>Bank it</source>
        <translation>Sichern!</translation>
    </message>
    <message>
        <source>Bank when you like</source>
        <translation>Sichere jederzeit</translation>
    </message>
    <message>
        <source>Bank {payout}</source>
        <translation>{payout} sichern</translation>
    </message>
    <message>
        <source>Bank, or climb another rung.</source>
        <translation>Sichere oder steig weiter.</translation>
    </message>
    <message>
        <source>Banking pays the rung that you stand on. Between rounds, Finish up ends your session and earns XP.</source>
        <translation>Sichern zahlt die Sprosse, auf der du stehst. Zwischen den Runden beendet Aufhören die Sitzung und bringt XP.</translation>
    </message>
    <message>
        <source>Bet, and roll one die</source>
        <translation>Setze, wirf einen Würfel</translation>
    </message>
    <message>
        <source>Climb the ladder of payouts, and bank before a 1 comes.</source>
        <translation>Steig die Gewinnleiter hoch und sichere, bevor eine 1 fällt.</translation>
    </message>
    <message>
        <source>Each rung pays a fifth more than the last. Bank the 144.</source>
        <translation>Jede Sprosse zahlt ein Fünftel mehr als die vorige. Sichere die 144.</translation>
    </message>
    <message>
        <source>One die, and a ladder of payouts. Bet 100, and the die is rolled.</source>
        <translation>Ein Würfel und eine Leiter voller Gewinne. Setze 100, dann fällt der Würfel.</translation>
    </message>
    <message>
        <source>One more!</source>
        <translation>Noch einmal!</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Autsch</translation>
    </message>
    <message>
        <source>Push Your Luck</source>
        <translation>Glücksleiter</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>The chance is one in six on every roll, however high you have climbed.</source>
        <translation>Das Risiko ist bei jedem Wurf ein Sechstel, egal wie hoch du stehst.</translation>
    </message>
    <message>
        <source>Then 144</source>
        <translation>Dann 144</translation>
    </message>
    <message>
        <source>Then 172</source>
        <translation>Dann 172</translation>
    </message>
    <message>
        <source>Wins {gain}</source>
        <translation>Gewinnt {gain}</translation>
    </message>
    <message>
        <source>You are 44 up. Bet again, to see what can go wrong.</source>
        <translation>Du liegst 44 vorn. Setze noch einmal und sieh, was schiefgehen kann.</translation>
    </message>
    <message>
        <source>pig, ladder, crash, double or nothing</source>
        <translation>Böse Eins, Schweinchen, Leiter, doppelt oder nichts, Push Your Luck, pig, crash</translation>
    </message>
    <message>
        <source>{name} rolled a 1. Bust!</source>
        <translation>{name} würfelt eine 1. Niete!</translation>
    </message>
    <message>
        <source>{name} rolled a {face} and climbs to {payout}.</source>
        <translation>{name} würfelt eine {face} und steigt auf {payout}.</translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>The record is older than this dicepeer, which cannot read terms of version {version}. Open it with the dicepeer that wrote it.</source>
        <translation>Das Protokoll ist älter als dieses dicepeer, das Bedingungen der Version {version} nicht liest. Öffne es mit dem dicepeer, das es schrieb.</translation>
    </message>
    <message>
        <source>This dicepeer is older than the record, which is in format {version}. Update dicepeer.</source>
        <translation>Dieses dicepeer ist älter als das Protokoll, das Format {version} hat. Aktualisiere dicepeer.</translation>
    </message>
    <message>
        <source>This dicepeer is older than the record, whose terms are of version {version}. Update dicepeer.</source>
        <translation>Dieses dicepeer ist älter als das Protokoll, dessen Bedingungen Version {version} haben. Aktualisiere dicepeer.</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>Diese Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not a dicepeer record, or it is damaged.</source>
        <translation>Das ist kein dicepeer-Protokoll, oder es ist beschädigt.</translation>
    </message>
    <message>
        <source>This record has been altered or damaged. Nobody is to blame.</source>
        <translation>Dieses Protokoll wurde verändert oder beschädigt. Niemand wird beschuldigt.</translation>
    </message>
</context>
<context>
    <name>referee</name>
    <message>
        <source>A move is due, not a roll.</source>
        <translation>Ein Zug ist fällig, kein Wurf.</translation>
    </message>
    <message>
        <source>Say which seats leave, like this: leave 1 2.</source>
        <translation>Nenne die Plätze, die gehen, etwa so: leave 1 2.</translation>
    </message>
    <message>
        <source>Seat {seat} is not at the table.</source>
        <translation>Platz {seat} ist nicht am Tisch.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist aus.</translation>
    </message>
    <message>
        <source>This die has no face “{word}”. It has {faces}.</source>
        <translation>Dieser Würfel hat keine Seite „{word}“. Er hat {faces}.</translation>
    </message>
    <message numerus="yes">
        <source>This roll has %n dice, not {given}.</source>
        <translation>
            <numerusform>Dieser Wurf hat %n Würfel, nicht {given}.</numerusform>
            <numerusform>Dieser Wurf hat %n Würfel, nicht {given}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>report</name>
    <message numerus="yes">
        <source>%n moves were checked against the rules.</source>
        <translation>
            <numerusform>%n Zug wurde anhand der Regeln geprüft.</numerusform>
            <numerusform>%n Züge wurden anhand der Regeln geprüft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolls came from a seed sealed before play.</source>
        <translation>
            <numerusform>%n Wurf kam aus einem vorab versiegelten Seed.</numerusform>
            <numerusform>%n Würfe kamen aus einem vorab versiegelten Seed.</numerusform>
        </translation>
    </message>
    <message>
        <source>A cheat was caught</source>
        <translation>Betrug aufgedeckt</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Ein faires Spiel</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>Andere Version</translation>
    </message>
    <message>
        <source>Every move was legal</source>
        <translation>Jeder Zug war erlaubt</translation>
    </message>
    <message>
        <source>Every open move was legal</source>
        <translation>Jeder offene Zug war erlaubt</translation>
    </message>
    <message>
        <source>Everyone signed the same record</source>
        <translation>Alle signierten dasselbe Protokoll</translation>
    </message>
    <message>
        <source>Its last step has the hash {hash}.</source>
        <translation>Sein letzter Schritt hat den Hash {hash}.</translation>
    </message>
    <message>
        <source>Nobody chose the dice</source>
        <translation>Niemand wählte die Würfe</translation>
    </message>
    <message>
        <source>Nobody could steer the dice</source>
        <translation>Niemand konnte die Würfel lenken</translation>
    </message>
    <message>
        <source>Not a sound record</source>
        <translation>Ungültiges Protokoll</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Unbewiesen</translation>
    </message>
    <message>
        <source>Nothing here is false, but something is missing. Nobody is blamed.</source>
        <translation>Nichts hier ist falsch, aber etwas fehlt. Niemand wird beschuldigt.</translation>
    </message>
    <message>
        <source>Others passed their audit</source>
        <translation>Andere bestanden die Prüfung</translation>
    </message>
    <message>
        <source>Played on one computer</source>
        <translation>An einem Computer gespielt</translation>
    </message>
    <message>
        <source>So it proves nothing to anyone else.</source>
        <translation>Anderen beweist es daher nichts.</translation>
    </message>
    <message>
        <source>The app of {names}, at step {step}</source>
        <translation>Die App von {names}, in Schritt {step}</translation>
    </message>
    <message numerus="yes">
        <source>The apps made all %n rolls together.</source>
        <translation>
            <numerusform>Die Apps erzeugten %n Wurf gemeinsam.</numerusform>
            <numerusform>Die Apps erzeugten alle %n Würfe gemeinsam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The apps still in play made %n rolls together.</source>
        <translation>
            <numerusform>Die verbliebenen Apps erzeugten %n Wurf gemeinsam.</numerusform>
            <numerusform>Die verbliebenen Apps erzeugten %n Würfe gemeinsam.</numerusform>
        </translation>
    </message>
    <message>
        <source>The proof is signed by the cheat, and anyone can check it.</source>
        <translation>Der Beweis trägt die Signatur des Betrügers, und jeder kann ihn prüfen.</translation>
    </message>
    <message>
        <source>The secrets of {names} agree with all that they said.</source>
        <translation>Die Geheimnisse von {names} passen zu allem Gesagten.</translation>
    </message>
    <message>
        <source>The whole match was replayed, with every secret open.</source>
        <translation>Die ganze Partie wurde mit offenen Geheimnissen nachgespielt.</translation>
    </message>
    <message>
        <source>What is missing</source>
        <translation>Was fehlt</translation>
    </message>
</context>
<context>
    <name>routes</name>
    <message>
        <source>A piece must meet an exit or an end already drawn. On {cell} it meets none.</source>
        <translation>Ein Teil muss an einen Ausgang oder ein gezeichnetes Ende anschließen. Auf {cell} tut es das nicht.</translation>
    </message>
    <message>
        <source>A station joins the two. Turn it, and use it to link your road to the rail exit on the left.</source>
        <translation>Ein Bahnhof verbindet beide. Drehe ihn und verbinde damit deine Straße mit dem Gleisausgang links.</translation>
    </message>
    <message>
        <source>After seven rounds your largest network scores 4 for each exit past the first, and your longest road and rail 1 a square. Running off the map costs 2.</source>
        <translation>Nach sieben Runden zählt dein größtes Netz 4 je Ausgang ab dem zweiten, längste Straße und längstes Gleis 1 je Feld. Jeder Weg über den Rand kostet 2.</translation>
    </message>
    <message>
        <source>All aboard!</source>
        <translation>Einsteigen!</translation>
    </message>
    <message>
        <source>All draw at once.</source>
        <translation>Alle zeichnen zugleich.</translation>
    </message>
    <message>
        <source>All sealed a round before any opened it.</source>
        <translation>Alle versiegelten jede Runde, bevor jemand sie öffnete.</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>Dice to draw: {count}</source>
        <translation>Noch zu zeichnen: {count}</translation>
    </message>
    <message>
        <source>Draw all four dice</source>
        <translation>Zeichne alle vier Würfel</translation>
    </message>
    <message>
        <source>Draw on {cell}</source>
        <translation>Auf {cell} zeichnen</translation>
    </message>
    <message>
        <source>Draw the dice as roads and rails, and link up your map.</source>
        <translation>Zeichne die Würfel als Straßen und Gleise und vernetze deine Karte.</translation>
    </message>
    <message>
        <source>Draw your round.</source>
        <translation>Zeichne deine Runde.</translation>
    </message>
    <message>
        <source>Each further exit in that network adds 4, and your longest road and rail score 1 a square. Running off the map costs 2. The best map after seven rounds wins.</source>
        <translation>Jeder weitere Ausgang in diesem Netz bringt 4, längste Straße und längstes Gleis 1 je Feld. Jeder Weg über den Rand kostet 2. Nach sieben Runden gewinnt die beste Karte.</translation>
    </message>
    <message>
        <source>Each round, you draw all four dice on your map. A piece must carry on from an exit, or from an end that you drew. Draw the straight road below the road exit.</source>
        <translation>In jeder Runde zeichnest du alle vier Würfel auf deine Karte. Ein Teil muss an einen Ausgang oder eins deiner Enden anschließen. Zeichne die gerade Straße unter den Straßenausgang.</translation>
    </message>
    <message>
        <source>Each special piece is good once. Your {piece} is spent.</source>
        <translation>Jedes Sonderteil gilt einmal. Schon verbraucht: {piece}.</translation>
    </message>
    <message>
        <source>Ends: {ends}</source>
        <translation>Enden: {ends}</translation>
    </message>
    <message>
        <source>Every die that fits must be drawn. The {piece} still fits on {cell}.</source>
        <translation>Jeder passende Würfel muss gezeichnet werden. Auf {cell} passt noch: {piece}.</translation>
    </message>
    <message>
        <source>Every round is sealed</source>
        <translation>Jede Runde wird versiegelt</translation>
    </message>
    <message>
        <source>Everyone draws the same roll on a map of their own. Pick a die, turn it, and tap a ringed square. It must carry on from an exit or from an end that you drew.</source>
        <translation>Alle zeichnen denselben Wurf auf ihre eigene Karte. Wähle einen Würfel, drehe ihn und tippe auf ein Feld mit Ring. Er muss an einen Ausgang oder eins deiner Enden anschließen.</translation>
    </message>
    <message>
        <source>Exits: {exits}</source>
        <translation>Ausgänge: {exits}</translation>
    </message>
    <message>
        <source>For now this piece fits nowhere, however it is turned.</source>
        <translation>Dieses Teil passt vorerst nirgends, wie man es auch dreht.</translation>
    </message>
    <message>
        <source>Join the exits</source>
        <translation>Verbinde Ausgänge</translation>
    </message>
    <message>
        <source>Level on {total}: {names}.</source>
        <translation>Gleichauf mit {total}: {names}.</translation>
    </message>
    <message>
        <source>Makes {total}</source>
        <translation>Ergibt {total}</translation>
    </message>
    <message>
        <source>Nice map</source>
        <translation>Schöne Karte</translation>
    </message>
    <message>
        <source>No die left this round shows {piece}. A piece may be turned, not mirrored.</source>
        <translation>Kein übriger Würfel dieser Runde zeigt {piece}. Teile darf man drehen, nicht spiegeln.</translation>
    </message>
    <message>
        <source>Nobody could copy</source>
        <translation>Niemand konnte abschauen</translation>
    </message>
    <message>
        <source>Nothing more fits, so seal it.</source>
        <translation>Nichts passt mehr, also versiegle.</translation>
    </message>
    <message>
        <source>Only a station joins the two, and an overpass just crosses. You also hold three special pieces: each is good once, and you may add one to a round.</source>
        <translation>Nur ein Bahnhof verbindet beide, eine Brücke kreuzt bloß. Du hast auch drei Sonderteile: Jedes gilt einmal, und pro Runde darfst du eins ergänzen.</translation>
    </message>
    <message>
        <source>Only one special piece may be added to a round.</source>
        <translation>Pro Runde ist nur ein Sonderteil erlaubt.</translation>
    </message>
    <message>
        <source>Opened once all have sealed.</source>
        <translation>Geöffnet, sobald alle versiegelt haben.</translation>
    </message>
    <message>
        <source>Opening the round.</source>
        <translation>Die Runde wird geöffnet.</translation>
    </message>
    <message>
        <source>Pick a piece first.</source>
        <translation>Wähle erst ein Teil.</translation>
    </message>
    <message>
        <source>Pick the {piece}</source>
        <translation>Wählen: {piece}</translation>
    </message>
    <message>
        <source>Pieces can be turned. Turn the bend, so that it leads to the left, and draw it below.</source>
        <translation>Teile lassen sich drehen. Drehe die Kurve, sodass sie nach links führt, und zeichne sie darunter.</translation>
    </message>
    <message>
        <source>Road meets only road, and rail only rail. Start the rail at a rail exit.</source>
        <translation>Straße passt nur an Straße, Gleis nur an Gleis. Beginne das Gleis an einem Gleisausgang.</translation>
    </message>
    <message>
        <source>Road meets only road, and rail only rail. {cell} has {kind} to its {side}.</source>
        <translation>Straße passt nur an Straße, Gleis nur an Gleis. {cell} hat im {side}: {kind}.</translation>
    </message>
    <message>
        <source>Road to road, rail to rail</source>
        <translation>Straße an Straße, Gleis an Gleis</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Runs off the map, and makes {total}</source>
        <translation>Führt über den Rand, ergibt {total}</translation>
    </message>
    <message>
        <source>Seal it when you are ready.</source>
        <translation>Versiegle, wenn du so weit bist.</translation>
    </message>
    <message>
        <source>Seal it, or add a special piece.</source>
        <translation>Versiegle oder nimm ein Sonderteil.</translation>
    </message>
    <message>
        <source>Seal the round</source>
        <translation>Runde versiegeln</translation>
    </message>
    <message>
        <source>The dice: {pieces}.</source>
        <translation>Die Würfel: {pieces}.</translation>
    </message>
    <message>
        <source>The maps are finished.</source>
        <translation>Die Karten sind fertig.</translation>
    </message>
    <message>
        <source>The maps were left unfinished in round {round}.</source>
        <translation>Die Karten blieben in Runde {round} unfertig.</translation>
    </message>
    <message>
        <source>The table rolls for everyone.</source>
        <translation>Der Tisch würfelt für alle.</translation>
    </message>
    <message>
        <source>This die is drawn already.</source>
        <translation>Dieser Würfel ist schon gezeichnet.</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn the {piece}</source>
        <translation>Drehen: {piece}</translation>
    </message>
    <message>
        <source>Turn the {piece} until it fits.</source>
        <translation>{piece}: drehen, bis es passt.</translation>
    </message>
    <message>
        <source>Turn the {piece}, and tap a ring.</source>
        <translation>{piece}: drehen, Ring antippen.</translation>
    </message>
    <message>
        <source>Two exits are joined, which scores 4. Everyone draws the same dice in secret, so seal your round.</source>
        <translation>Zwei Ausgänge sind verbunden, das bringt 4. Alle zeichnen heimlich dieselben Würfel, also versiegle deine Runde.</translation>
    </message>
    <message>
        <source>Waiting for {names}.</source>
        <translation>Warten auf {names}.</translation>
    </message>
    <message>
        <source>Your round is sealed.</source>
        <translation>Deine Runde ist versiegelt.</translation>
    </message>
    <message>
        <source>crossroads</source>
        <translation>Straßenkreuz</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>grand station</source>
        <translation>Hauptbahnhof</translation>
    </message>
    <message>
        <source>left-hand station</source>
        <translation>Linksbahnhof</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>overpass</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>Gleis</translation>
    </message>
    <message>
        <source>rail bend</source>
        <translation>Gleiskurve</translation>
    </message>
    <message>
        <source>rail crossing</source>
        <translation>Gleiskreuz</translation>
    </message>
    <message>
        <source>rail junction</source>
        <translation>Gleisabzweig</translation>
    </message>
    <message>
        <source>railroad ink, roll and write, trains, railways, roads</source>
        <translation>Eisenbahn, Züge, Straßen, Gleise, Routes, railroad ink, roll and write</translation>
    </message>
    <message>
        <source>right-hand station</source>
        <translation>Rechtsbahnhof</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>road bend</source>
        <translation>Straßenkurve</translation>
    </message>
    <message>
        <source>road junction</source>
        <translation>Straßenabzweig</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>straight rail</source>
        <translation>Gleisgerade</translation>
    </message>
    <message>
        <source>straight road</source>
        <translation>Straßengerade</translation>
    </message>
    <message>
        <source>straight station</source>
        <translation>Durchgangsbahnhof</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>{cell} has a piece already.</source>
        <translation>Auf {cell} ist schon ein Teil.</translation>
    </message>
    <message>
        <source>{cell} is off the map, which runs from a1 to f6.</source>
        <translation>{cell} liegt außerhalb der Karte, die von a1 bis f6 reicht.</translation>
    </message>
    <message>
        <source>{cell}: {piece}. {ends}</source>
        <translation>{cell}: {piece}. {ends}</translation>
    </message>
    <message>
        <source>{kind} {side}</source>
        <translation>{kind} im {side}</translation>
    </message>
    <message>
        <source>{names} joined {exits} exits and scored {total}.</source>
        <translation>{names}: {exits} verbundene Ausgänge und {total} Punkte.</translation>
    </message>
    <message>
        <source>{names} scored {total} without joining two exits.</source>
        <translation>{names}: {total} Punkte, ohne zwei Ausgänge zu verbinden.</translation>
    </message>
    <message>
        <source>{name} drew on {cells} and has {total}.</source>
        <translation>{name} zeichnet auf {cells} und hat {total}.</translation>
    </message>
    <message>
        <source>{name} had no room for: {pieces}.</source>
        <translation>{name} hat keinen Platz für: {pieces}.</translation>
    </message>
    <message>
        <source>{name} has joined {exits} exits.</source>
        <translation>{name} hat {exits} Ausgänge verbunden.</translation>
    </message>
    <message>
        <source>{name} spent the {piece}.</source>
        <translation>{name} verbraucht: {piece}.</translation>
    </message>
    <message>
        <source>{piece}. {ends}</source>
        <translation>{piece}. {ends}</translation>
    </message>
    <message>
        <source>{route} of {cell}</source>
        <translation>{route} von {cell}</translation>
    </message>
    <message>
        <source>“{word}” is not a piece on a cell. Write the cell, then the north, east, south and west sides as r for road, t for rail or - for nothing, like b1:r-r-.</source>
        <translation>„{word}“ ist kein Teil auf einem Feld. Schreibe das Feld, dann Nord-, Ost-, Süd- und Westseite als r für Straße, t für Gleis oder - für nichts, etwa b1:r-r-.</translation>
    </message>
</context>
<context>
    <name>royals-die</name>
    <message numerus="yes">
        <source>%n challenges were shown the real dice.</source>
        <translation>
            <numerusform>Bei %n Zweifel wurden die echten Würfel gezeigt.</numerusform>
            <numerusform>Bei %n Zweifeln wurden die echten Würfel gezeigt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counts match the dice picked up.</source>
        <translation>
            <numerusform>%n Angabe passt zu den aufgenommenen Würfeln.</numerusform>
            <numerusform>%n Angaben passen zu den aufgenommenen Würfeln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden rolls were passed on as they fell.</source>
        <translation>
            <numerusform>%n verdeckter Wurf ging weiter, wie er fiel.</numerusform>
            <numerusform>%n verdeckte Würfe gingen weiter, wie sie fielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A bluff</source>
        <translation>Ein Bluff</translation>
    </message>
    <message>
        <source>A bluff, and it is called!</source>
        <translation>Ein Bluff, und er fliegt auf!</translation>
    </message>
    <message>
        <source>A bluff: you hold {hand}</source>
        <translation>Bluff: Du hast {hand}</translation>
    </message>
    <message>
        <source>A call means “at least”, and the cup is good enough.</source>
        <translation>Eine Ansage heißt „mindestens“, und der Becher reicht dafür.</translation>
    </message>
    <message numerus="yes">
        <source>A call of {word} names %n faces.</source>
        <translation>
            <numerusform>Die Ansage {word} nennt %n Augenzahl.</numerusform>
            <numerusform>Die Ansage {word} nennt %n Augenzahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A call stands: pass or challenge.</source>
        <translation>Eine Ansage steht: Passe oder zweifle.</translation>
    </message>
    <message>
        <source>A lie! Only {hand}</source>
        <translation>Gelogen! Nur {hand}</translation>
    </message>
    <message>
        <source>A lie. {name} lost a token.</source>
        <translation>Gelogen. {name} verliert eine Marke.</translation>
    </message>
    <message>
        <source>A rat always holds a 6, so the only call is rat 6.</source>
        <translation>Eine Ratte hat immer eine 6, also geht nur rat 6.</translation>
    </message>
    <message>
        <source>A true call</source>
        <translation>Eine wahre Ansage</translation>
    </message>
    <message>
        <source>Always higher</source>
        <translation>Immer höher</translation>
    </message>
    <message>
        <source>And higher again</source>
        <translation>Und wieder höher</translation>
    </message>
    <message>
        <source>Beat {hand}, true or not.</source>
        <translation>Überbiete {hand}, wahr oder nicht.</translation>
    </message>
    <message>
        <source>Believe it?</source>
        <translation>Glaubst du’s?</translation>
    </message>
    <message>
        <source>Better, so true</source>
        <translation>Besser, also wahr</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Mutig</translation>
    </message>
    <message>
        <source>Call {hand}</source>
        <translation>Ansagen: {hand}</translation>
    </message>
    <message>
        <source>Called: at least this</source>
        <translation>Angesagt: mindestens das</translation>
    </message>
    <message>
        <source>Called: {hand}</source>
        <translation>Angesagt: {hand}</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Anzweifeln</translation>
    </message>
    <message>
        <source>Challenge, and the cup is lifted. A lie costs the caller a token, and a true call costs you one. With no tokens, you are out.</source>
        <translation>Zweifelst du, wird der Becher gelüftet. Eine Lüge kostet den Ansager eine Marke, eine wahre Ansage dich. Ohne Marken bist du raus.</translation>
    </message>
    <message>
        <source>Chooses {hand}. {honesty}.</source>
        <translation>Wählt {hand}. {honesty}.</translation>
    </message>
    <message>
        <source>Every cup is sealed</source>
        <translation>Jeder Becher ist versiegelt</translation>
    </message>
    <message>
        <source>Every lifted cup was true</source>
        <translation>Jeder gelüftete Becher war echt</translation>
    </message>
    <message>
        <source>Every reroll count was true</source>
        <translation>Jede Tauschangabe war wahr</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Fünfling</translation>
    </message>
    <message>
        <source>Five {a}s</source>
        <translation>Fünf {a}er</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>Four 4s, from a reroll of three dice? That is hard to believe. Challenge it.</source>
        <translation>Vier Vieren, mit drei neu geworfenen Würfeln? Das ist kaum zu glauben. Zweifle es an.</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Vierling</translation>
    </message>
    <message>
        <source>Four {a}s</source>
        <translation>Vier {a}er</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>High straight</source>
        <translation>Hohe Straße</translation>
    </message>
    <message>
        <source>If nobody challenges, the next player takes the cup, rerolls any of the dice in secret, and must call a higher hand.</source>
        <translation>Zweifelt niemand, nimmt der Nächste den Becher, wirft heimlich beliebige Würfel neu und muss höher ansagen.</translation>
    </message>
    <message>
        <source>In the cup: {hand}</source>
        <translation>Im Becher: {hand}</translation>
    </message>
    <message>
        <source>It was still only a pair, so the caller lost a token. Had the cup been as good as the call, or better, you would have. The last player with a token wins.</source>
        <translation>Es war noch immer nur ein Paar, also verlor der Ansager eine Marke. Wäre der Becher so gut wie die Ansage oder besser gewesen, hättest du eine verloren. Wer als Letzter Marken hat, gewinnt.</translation>
    </message>
    <message>
        <source>Kept all</source>
        <translation>Alle behalten</translation>
    </message>
    <message>
        <source>Leaves them as they lie</source>
        <translation>Lässt sie liegen</translation>
    </message>
    <message>
        <source>Lets the call stand</source>
        <translation>Lässt die Ansage gelten</translation>
    </message>
    <message>
        <source>Liar!</source>
        <translation>Lüge!</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Tief</translation>
    </message>
    <message>
        <source>Low straight</source>
        <translation>Tiefe Straße</translation>
    </message>
    <message>
        <source>Name any hand, true or not.</source>
        <translation>Sag etwas an, wahr oder nicht.</translation>
    </message>
    <message>
        <source>No bluff!</source>
        <translation>Kein Bluff!</translation>
    </message>
    <message>
        <source>No cup was switched</source>
        <translation>Kein Becher vertauscht</translation>
    </message>
    <message>
        <source>No winner yet. Roll again.</source>
        <translation>Noch kein Sieger. Würfle neu.</translation>
    </message>
    <message>
        <source>No winner yet. Rolling again: {names}.</source>
        <translation>Noch kein Sieger. Neuer Wurf für: {names}.</translation>
    </message>
    <message>
        <source>Nobody challenged, so the next player takes the cup with your dice in it. They may reroll any, and must then call higher.</source>
        <translation>Niemand zweifelt, also nimmt der Nächste den Becher mit deinen Würfeln. Er darf beliebige neu werfen und muss dann höher ansagen.</translation>
    </message>
    <message>
        <source>Nobody challenged. The cup moves on.</source>
        <translation>Niemand zweifelt. Der Becher wandert.</translation>
    </message>
    <message>
        <source>Nobody challenged. {name} has the cup.</source>
        <translation>Niemand zweifelt. {name} hat den Becher.</translation>
    </message>
    <message>
        <source>Nothing beats five 6s: the last one asked must challenge.</source>
        <translation>Nichts schlägt fünf 6er: Wer zuletzt gefragt wird, muss zweifeln.</translation>
    </message>
    <message>
        <source>Once you are asked</source>
        <translation>Sobald du dran bist</translation>
    </message>
    <message>
        <source>Only the holder sees the five dice under the cup. Call a hand from the ladder, whether you have it or not.</source>
        <translation>Nur wer den Becher hat, sieht die fünf Würfel darunter. Sag eine Hand von der Leiter an, ob du sie hast oder nicht.</translation>
    </message>
    <message>
        <source>Only you can see these</source>
        <translation>Die siehst nur du</translation>
    </message>
    <message>
        <source>Only you can see {dice}: {hand}.</source>
        <translation>Nur du siehst {dice}: {hand}.</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Eröffnet</translation>
    </message>
    <message>
        <source>Opening roll</source>
        <translation>Startwurf</translation>
    </message>
    <message>
        <source>Others learn only how many</source>
        <translation>Andere sehen nur, wie viele</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Raus</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Pair of {a}s</source>
        <translation>{a}er-Paar</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Pass the cup, call a higher hand, and hope they believe you.</source>
        <translation>Gib den Becher weiter, sag höher an und hoffe, dass man dir glaubt.</translation>
    </message>
    <message>
        <source>Peek, then call</source>
        <translation>Linsen, ansagen</translation>
    </message>
    <message>
        <source>Pick spares</source>
        <translation>Rest wählen</translation>
    </message>
    <message>
        <source>Pick the {face}</source>
        <translation>Die {face} wählen</translation>
    </message>
    <message>
        <source>Picks {faces}</source>
        <translation>Wählt {faces}</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>Ratte</translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>%n neu werfen</numerusform>
            <numerusform>%n neu werfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reroll none</source>
        <translation>Keinen werfen</translation>
    </message>
    <message>
        <source>Rerolled {count}</source>
        <translation>{count} getauscht</translation>
    </message>
    <message>
        <source>Risks a token</source>
        <translation>Riskiert 1 Marke</translation>
    </message>
    <message>
        <source>Rolled by {name}</source>
        <translation>Wurf von {name}</translation>
    </message>
    <message>
        <source>Royal&apos;s Die</source>
        <translation>Royal&apos;s Die</translation>
    </message>
    <message>
        <source>Set. Tap to clear</source>
        <translation>Vorgemerkt. Tippen löscht</translation>
    </message>
    <message>
        <source>Smell a lie?</source>
        <translation>Eine Lüge?</translation>
    </message>
    <message>
        <source>Someone left, so no token was lost.</source>
        <translation>Jemand ist gegangen, keine Marke ging verloren.</translation>
    </message>
    <message>
        <source>Tap dice to reroll. Beat {hand}.</source>
        <translation>Wähle Würfel zum Tausch. Überbiete {hand}.</translation>
    </message>
    <message>
        <source>The best hand</source>
        <translation>Die beste Hand</translation>
    </message>
    <message>
        <source>The call was true. {name} lost a token.</source>
        <translation>Die Ansage stimmt. {name} verliert eine Marke.</translation>
    </message>
    <message>
        <source>The challenger has left, so no token is lost.</source>
        <translation>Wer zweifelte, ist gegangen: Keine Marke geht verloren.</translation>
    </message>
    <message>
        <source>The cup falls short of the call.</source>
        <translation>Der Becher reicht nicht für die Ansage.</translation>
    </message>
    <message>
        <source>The cup held {dice}: {hand}.</source>
        <translation>Im Becher lagen {dice}: {hand}.</translation>
    </message>
    <message>
        <source>The first call</source>
        <translation>Die erste Ansage</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Das Spiel endet</translation>
    </message>
    <message>
        <source>The game was not finished.</source>
        <translation>Das Spiel wurde nicht beendet.</translation>
    </message>
    <message>
        <source>The high pair must be higher than the low pair.</source>
        <translation>Das hohe Paar muss höher sein als das tiefe.</translation>
    </message>
    <message>
        <source>The next is higher</source>
        <translation>Die nächste ist höher</translation>
    </message>
    <message>
        <source>The round is void. No token is lost.</source>
        <translation>Die Runde zählt nicht. Keine Marke geht verloren.</translation>
    </message>
    <message>
        <source>The two faces of this call must differ.</source>
        <translation>Die zwei Augenzahlen dieser Ansage müssen verschieden sein.</translation>
    </message>
    <message>
        <source>Then you must beat it</source>
        <translation>Dann musst du höher</translation>
    </message>
    <message>
        <source>This round was not finished.</source>
        <translation>Diese Runde wurde nicht beendet.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Drilling</translation>
    </message>
    <message>
        <source>Three {a}s</source>
        <translation>Drei {a}er</translation>
    </message>
    <message>
        <source>Tokens each</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Too few were left to play on.</source>
        <translation>Zum Weiterspielen blieben zu wenige.</translation>
    </message>
    <message>
        <source>True! Even better: {hand}</source>
        <translation>Wahr! Sogar besser: {hand}</translation>
    </message>
    <message>
        <source>True! It is {hand}</source>
        <translation>Wahr! Es liegt: {hand}</translation>
    </message>
    <message>
        <source>True, so safe if challenged</source>
        <translation>Wahr, also ohne Risiko</translation>
    </message>
    <message>
        <source>Trust me</source>
        <translation>Glaub mir</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Zwei Paare</translation>
    </message>
    <message>
        <source>Under your cup</source>
        <translation>Unter deinem Becher</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Wer beginnt?</translation>
    </message>
    <message>
        <source>With one left</source>
        <translation>Wenn einer bleibt</translation>
    </message>
    <message>
        <source>With the first out</source>
        <translation>Beim ersten Aus</translation>
    </message>
    <message>
        <source>Worse, so a lie</source>
        <translation>Schlechter: gelogen</translation>
    </message>
    <message>
        <source>You are out, and watching.</source>
        <translation>Du bist raus und schaust zu.</translation>
    </message>
    <message>
        <source>You can answer ahead.</source>
        <translation>Du kannst vorab antworten.</translation>
    </message>
    <message>
        <source>You have the cup</source>
        <translation>Du hast den Becher</translation>
    </message>
    <message>
        <source>You hold a pair of 4s. You may call any hand on the ladder, and a call means “at least this good”. Tell the truth for now.</source>
        <translation>Du hältst ein Paar Vieren. Du darfst jede Hand der Leiter ansagen, und eine Ansage heißt „mindestens so gut“. Sag fürs Erste die Wahrheit.</translation>
    </message>
    <message>
        <source>You hold the cup, so you must call a hand.</source>
        <translation>Du hast den Becher, also musst du ansagen.</translation>
    </message>
    <message>
        <source>You lose a token.</source>
        <translation>Du verlierst eine Marke.</translation>
    </message>
    <message>
        <source>You must call a higher hand than {hand}.</source>
        <translation>Du musst mehr ansagen als {hand}.</translation>
    </message>
    <message>
        <source>You start with the cup. Throw five dice under it, where only you can see them.</source>
        <translation>Du beginnst mit dem Becher. Wirf fünf Würfel darunter, wo nur du sie siehst.</translation>
    </message>
    <message>
        <source>You will challenge.</source>
        <translation>Du wirst zweifeln.</translation>
    </message>
    <message>
        <source>You will pass.</source>
        <translation>Du wirst passen.</translation>
    </message>
    <message>
        <source>Your call.</source>
        <translation>Deine Ansage.</translation>
    </message>
    <message>
        <source>Your cup.</source>
        <translation>Dein Becher.</translation>
    </message>
    <message>
        <source>a full house, {a}s over {b}s</source>
        <translation>ein Full House, {a}er und {b}er</translation>
    </message>
    <message>
        <source>a high straight</source>
        <translation>eine hohe Straße</translation>
    </message>
    <message>
        <source>a low straight</source>
        <translation>eine tiefe Straße</translation>
    </message>
    <message>
        <source>a pair of {a}s</source>
        <translation>ein {a}er-Paar</translation>
    </message>
    <message>
        <source>a rat</source>
        <translation>eine Ratte</translation>
    </message>
    <message>
        <source>five {a}s</source>
        <translation>fünf {a}er</translation>
    </message>
    <message>
        <source>four {a}s</source>
        <translation>vier {a}er</translation>
    </message>
    <message>
        <source>liar&apos;s dice, liars dice, liar dice, bluff, mia, cup</source>
        <translation>Lügenwürfel, Lügenpasch, Mäxchen, Meiern, Becher, liar&apos;s dice, bluff, mia</translation>
    </message>
    <message>
        <source>three {a}s</source>
        <translation>drei {a}er</translation>
    </message>
    <message>
        <source>two pairs, {a}s and {b}s</source>
        <translation>zwei Paare, {a}er und {b}er</translation>
    </message>
    <message>
        <source>{challenger} challenged. {name} lost a token.</source>
        <translation>{challenger} zweifelte. {name} verlor eine Marke.</translation>
    </message>
    <message>
        <source>{name} called at least {hand}.</source>
        <translation>{name} sagte an: mindestens {hand}.</translation>
    </message>
    <message>
        <source>{name} called {call}, a lie. The cup held {hand}.</source>
        <translation>{name} sagte {call} an, gelogen. Im Becher: {hand}.</translation>
    </message>
    <message>
        <source>{name} called {call}, truly. The cup held {hand}.</source>
        <translation>{name} sagte {call} an, zu Recht. Im Becher: {hand}.</translation>
    </message>
    <message>
        <source>{name} called {call}. The cup was never revealed.</source>
        <translation>{name} sagte {call} an. Der Becher wurde nie aufgedeckt.</translation>
    </message>
    <message>
        <source>{name} challenged!</source>
        <translation>{name} zweifelt!</translation>
    </message>
    <message>
        <source>{name} challenged, and lost a token.</source>
        <translation>{name} zweifelte und verlor eine Marke.</translation>
    </message>
    <message>
        <source>{name} has the cup</source>
        <translation>{name} hat den Becher</translation>
    </message>
    <message>
        <source>{name} is looking under the cup.</source>
        <translation>{name} schaut unter den Becher.</translation>
    </message>
    <message>
        <source>{name} is making a call.</source>
        <translation>{name} sagt an.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} ist raus.</translation>
    </message>
    <message>
        <source>{name} is rolling.</source>
        <translation>{name} würfelt.</translation>
    </message>
    <message>
        <source>{name} left the dice as they lie.</source>
        <translation>{name} lässt die Würfel liegen.</translation>
    </message>
    <message>
        <source>{name} loses a token.</source>
        <translation>{name} verliert eine Marke.</translation>
    </message>
    <message>
        <source>{name} may challenge.</source>
        <translation>{name} darf zweifeln.</translation>
    </message>
    <message>
        <source>{name} outlasted the table.</source>
        <translation>{name} hat alle überdauert.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} passt.</translation>
    </message>
    <message numerus="yes">
        <source>{name} rerolled %n dice.</source>
        <translation>
            <numerusform>{name} wirft %n Würfel neu.</numerusform>
            <numerusform>{name} wirft %n Würfel neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled five dice under the cup.</source>
        <translation>{name} wirft fünf Würfel unter dem Becher.</translation>
    </message>
    <message>
        <source>{name} rolled {dice}: {hand}.</source>
        <translation>{name} würfelt {dice}: {hand}.</translation>
    </message>
    <message>
        <source>{name} starts.</source>
        <translation>{name} beginnt.</translation>
    </message>
    <message>
        <source>{name} was the first to run out of tokens.</source>
        <translation>{name} hatte zuerst keine Marken mehr.</translation>
    </message>
    <message>
        <source>{row}: {face}s</source>
        <translation>{row}: {face}er</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>A bet cannot be negative.</source>
        <translation>Ein Einsatz kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>A bet is a whole number of coins, with no fraction.</source>
        <translation>Ein Einsatz ist eine ganze Zahl von Münzen.</translation>
    </message>
    <message>
        <source>A bet is at least 1.</source>
        <translation>Der Einsatz ist mindestens 1.</translation>
    </message>
    <message>
        <source>A cup holds five dice, told in ascending order.</source>
        <translation>Ein Becher enthält fünf Würfel, aufsteigend genannt.</translation>
    </message>
    <message>
        <source>A die shows 1 to 6, not {face}.</source>
        <translation>Ein Würfel zeigt 1 bis 6, nicht {face}.</translation>
    </message>
    <message>
        <source>A roll is due, not a move.</source>
        <translation>Ein Wurf ist fällig, kein Zug.</translation>
    </message>
    <message>
        <source>A seat rerolls from none to five dice.</source>
        <translation>Man wirft null bis fünf Würfel neu.</translation>
    </message>
    <message>
        <source>First say which dice you reroll, even if none.</source>
        <translation>Sag erst, welche Würfel du neu wirfst, auch wenn es keine sind.</translation>
    </message>
    <message>
        <source>It is not the turn of {name}.</source>
        <translation>{name} ist nicht dran.</translation>
    </message>
    <message>
        <source>Keep the {face}</source>
        <translation>Die {face} behalten</translation>
    </message>
    <message>
        <source>Name the dice by their faces, or say none.</source>
        <translation>Nenne die Würfel nach ihren Augen oder schreibe none.</translation>
    </message>
    <message>
        <source>No roll is due.</source>
        <translation>Kein Wurf ist fällig.</translation>
    </message>
    <message>
        <source>Opened and checked at the end.</source>
        <translation>Wird am Ende geöffnet und geprüft.</translation>
    </message>
    <message>
        <source>Reroll the {face}</source>
        <translation>Die {face} neu werfen</translation>
    </message>
    <message>
        <source>Say how much, such as 100.</source>
        <translation>Nenne einen Betrag, etwa 100.</translation>
    </message>
    <message>
        <source>Stakes are for a house game, one for each seat.</source>
        <translation>Startkapital gibt es bei Spielen gegen die Bank, eins je Platz.</translation>
    </message>
    <message>
        <source>You can pick only from your own dice: {dice}.</source>
        <translation>Du kannst nur aus deinen Würfeln wählen: {dice}.</translation>
    </message>
    <message>
        <source>seat {seat}</source>
        <translation>Platz {seat}</translation>
    </message>
    <message>
        <source>{game} has exactly {fewest} seats, not {count}.</source>
        <translation>{game} hat genau {fewest} Plätze, nicht {count}.</translation>
    </message>
    <message>
        <source>{game} has no option “{key}”. It has {keys}.</source>
        <translation>{game} hat keine Option „{key}“. Es gibt {keys}.</translation>
    </message>
    <message>
        <source>{game} has no options.</source>
        <translation>{game} hat keine Optionen.</translation>
    </message>
    <message>
        <source>{game} has {fewest} to {most} seats, not {count}.</source>
        <translation>{game} hat {fewest} bis {most} Plätze, nicht {count}.</translation>
    </message>
    <message>
        <source>{key} is a whole number from {least} to {most}, not “{word}”.</source>
        <translation>{key} ist eine ganze Zahl von {least} bis {most}, nicht „{word}“.</translation>
    </message>
    <message>
        <source>{key} is one of {words}, not “{word}”.</source>
        <translation>{key} ist eins von {words}, nicht „{word}“.</translation>
    </message>
    <message>
        <source>“{words}” is not a move. Moves look like this: {examples}.</source>
        <translation>„{words}“ ist kein Zug. Züge sehen so aus: {examples}.</translation>
    </message>
    <message>
        <source>“{word}” is not a cell. Write a letter and a number, like c4.</source>
        <translation>„{word}“ ist kein Feld. Schreibe Buchstabe und Zahl, etwa c4.</translation>
    </message>
    <message>
        <source>“{word}” is not a whole number.</source>
        <translation>„{word}“ ist keine ganze Zahl.</translation>
    </message>
</context>
<context>
    <name>sheepdog</name>
    <message>
        <source>A 2 under a Dog of 2 is a black sheep, which counts as any face. Pen it.</source>
        <translation>Eine 2 bei einer 2 des Hundes ist ein schwarzes Schaf und gilt als jede Zahl. Pferche es ein.</translation>
    </message>
    <message>
        <source>A pair is second</source>
        <translation>Ein Paar wird Zweiter</translation>
    </message>
    <message>
        <source>A roll allows one penning. Now roll again or stop.</source>
        <translation>Pro Wurf pferchst du einmal ein. Würfle neu oder stoppe.</translation>
    </message>
    <message>
        <source>A roll in which you pen nothing costs a sheep, and you must roll again. Lose the last one in the field, and your pen is forfeit.</source>
        <translation>Pferchst du in einem Wurf nichts ein, kostet das ein Schaf, und du musst neu würfeln. Verlierst du das letzte auf der Weide, verfällt dein Pferch.</translation>
    </message>
    <message>
        <source>A sheep strays</source>
        <translation>Ein Schaf läuft weg</translation>
    </message>
    <message>
        <source>At least 5, evenly</source>
        <translation>Ab 5, gleich verteilt</translation>
    </message>
    <message>
        <source>Baa</source>
        <translation>Mäh</translation>
    </message>
    <message>
        <source>Come by!</source>
        <translation>Bei Fuß!</translation>
    </message>
    <message>
        <source>Every other pen was forfeited.</source>
        <translation>Alle anderen Pferche sind verfallen.</translation>
    </message>
    <message>
        <source>Every pen was forfeited.</source>
        <translation>Alle Pferche sind verfallen.</translation>
    </message>
    <message>
        <source>First say which dice you pen, even if none.</source>
        <translation>Sag erst, welche Würfel du einpferchst, auch wenn es keine sind.</translation>
    </message>
    <message>
        <source>Follow the Dog</source>
        <translation>Folge dem Hund</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Verfallen</translation>
    </message>
    <message>
        <source>Forfeits the pen</source>
        <translation>Der Pferch verfällt</translation>
    </message>
    <message>
        <source>Good dog</source>
        <translation>Braver Hund</translation>
    </message>
    <message>
        <source>Herd your dice into the pen, and make a poker hand.</source>
        <translation>Treibe deine Würfel in den Pferch und bilde eine Pokerhand.</translation>
    </message>
    <message>
        <source>Into the pen</source>
        <translation>In den Pferch</translation>
    </message>
    <message>
        <source>Leave the {face}</source>
        <translation>Die {face} lassen</translation>
    </message>
    <message>
        <source>Mind the strays</source>
        <translation>Achte auf Ausreißer</translation>
    </message>
    <message>
        <source>Nobody scores</source>
        <translation>Niemand punktet</translation>
    </message>
    <message>
        <source>Not a sheep was penned.</source>
        <translation>Kein Schaf kam in den Pferch.</translation>
    </message>
    <message>
        <source>Nothing can be penned.</source>
        <translation>Nichts passt in den Pferch.</translation>
    </message>
    <message>
        <source>Nothing to pen</source>
        <translation>Nichts einzupferchen</translation>
    </message>
    <message>
        <source>Of equal pens, the one that was made first wins.</source>
        <translation>Von gleichen Pferchen gewinnt der frühere.</translation>
    </message>
    <message>
        <source>One strays: roll two</source>
        <translation>Eins entläuft: Wirf zwei</translation>
    </message>
    <message>
        <source>Or a sum of 4</source>
        <translation>Oder die Summe 4</translation>
    </message>
    <message>
        <source>Pen dice that show the Dog&apos;s {dog}, or one group that adds up to it.</source>
        <translation>Pferche Würfel mit der {dog} des Hundes ein oder eine Gruppe mit dieser Summe.</translation>
    </message>
    <message>
        <source>Pen none</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Pen the 4s</source>
        <translation>Pferche die Vieren ein</translation>
    </message>
    <message>
        <source>Pen {dog}s, or dice that add up to {dog}.</source>
        <translation>Pferche {dog}er ein oder die Summe {dog}.</translation>
    </message>
    <message>
        <source>Pen {faces}</source>
        <translation>Pferch: {faces}</translation>
    </message>
    <message>
        <source>Pens rank as poker hands. A 2 that is penned under a Dog of 2 is a black sheep, and counts as any face.</source>
        <translation>Pferche zählen als Pokerhände. Eine 2, die bei einer 2 des Hundes eingepfercht wird, ist ein schwarzes Schaf und gilt als jede Zahl.</translation>
    </message>
    <message>
        <source>Pick the {face}</source>
        <translation>Die {face} wählen</translation>
    </message>
    <message>
        <source>Roll five sheep and the Dog. Pen sheep that show the Dog&apos;s face, or one group that adds up to it. Then stop, or roll the rest.</source>
        <translation>Wirf fünf Schafe und den Hund. Pferche Schafe mit der Zahl des Hundes ein oder eine Gruppe mit dieser Summe. Dann stoppe oder wirf den Rest.</translation>
    </message>
    <message>
        <source>Roll the rest, or stop.</source>
        <translation>Wirf den Rest oder stoppe.</translation>
    </message>
    <message>
        <source>Roll {count}</source>
        <translation>Wirf {count}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Sheepdog</source>
        <translation>Hütehund</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>The Dog shows 1</source>
        <translation>Der Hund zeigt 1</translation>
    </message>
    <message>
        <source>The Dog shows 4</source>
        <translation>Der Hund zeigt 4</translation>
    </message>
    <message>
        <source>The Dog shows 4. You may pen sheep that show a 4, or one group that adds up to 4. Pen both 4s, and roll the rest.</source>
        <translation>Der Hund zeigt 4. Du darfst Schafe mit einer 4 einpferchen oder eine Gruppe mit der Summe 4. Pferche beide Vieren ein und wirf den Rest.</translation>
    </message>
    <message>
        <source>The best pen was {name}&apos;s: {hand}.</source>
        <translation>Den besten Pferch hatte {name}: {hand}.</translation>
    </message>
    <message>
        <source>The best poker hand wins</source>
        <translation>Die beste Pokerhand siegt</translation>
    </message>
    <message>
        <source>The last sheep strayed. {name} forfeits the pen.</source>
        <translation>Das letzte Schaf ist weg. {name} verliert den Pferch.</translation>
    </message>
    <message>
        <source>Three 4s beat a pair of 5s. The best pen earns a point for each player, the next one less, and so on. The highest total wins.</source>
        <translation>Drei Vieren schlagen ein Paar Fünfen. Der beste Pferch bringt so viele Punkte, wie Leute mitspielen, der nächste einen weniger und so fort. Die höchste Summe gewinnt.</translation>
    </message>
    <message>
        <source>Three 4s! A roll with nothing to pen costs a sheep, and losing the last one forfeits the pen. Stop here.</source>
        <translation>Drei Vieren! Ein Wurf ohne Einpferchen kostet ein Schaf, und mit dem letzten verfällt der Pferch. Stoppe hier.</translation>
    </message>
    <message>
        <source>With a black 2, three 4s</source>
        <translation>Mit schwarzer 2: drei Vieren</translation>
    </message>
    <message>
        <source>You roll five sheep and the Dog, and try to pen the best poker hand. Throw.</source>
        <translation>Du wirfst fünf Schafe und den Hund und willst die beste Pokerhand einpferchen. Würfle.</translation>
    </message>
    <message>
        <source>black sheep, shepherd, herding</source>
        <translation>schwarzes Schaf, Schäfer, Schäferhund, Schafe hüten, Sheepdog</translation>
    </message>
    <message>
        <source>{faces}, and a Dog of {dog}</source>
        <translation>{faces}, und der Hund zeigt {dog}</translation>
    </message>
    <message numerus="yes">
        <source>{name} earns %n points.</source>
        <translation>
            <numerusform>{name} erhält %n Punkt.</numerusform>
            <numerusform>{name} erhält %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is herding.</source>
        <translation>{name} hütet.</translation>
    </message>
    <message numerus="yes">
        <source>{name} penned %n black sheep.</source>
        <translation>
            <numerusform>{name} pfercht %n schwarzes Schaf ein.</numerusform>
            <numerusform>{name} pfercht %n schwarze Schafe ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} penned nothing, and a sheep strayed.</source>
        <translation>{name} pfercht nichts ein, und ein Schaf läuft weg.</translation>
    </message>
    <message>
        <source>{name} penned {faces}.</source>
        <translation>{name} pfercht {faces} ein.</translation>
    </message>
    <message>
        <source>{name} rolled {flock}, and a Dog of {dog}.</source>
        <translation>{name} würfelt {flock}, der Hund zeigt {dog}.</translation>
    </message>
    <message>
        <source>{name} wins the round</source>
        <translation>{name} gewinnt die Runde</translation>
    </message>
    <message>
        <source>{name}: {hand}.</source>
        <translation>{name}: {hand}.</translation>
    </message>
    <message>
        <source>{percent}% risk of a forfeit</source>
        <translation>{percent} % Verfallsrisiko</translation>
    </message>
</context>
<context>
    <name>ship-captain-crew</name>
    <message>
        <source>6-5-4, 654, ship of fools, clickety clack, mate</source>
        <translation>6-5-4, 654, Schiff Kapitän Mannschaft, Narrenschiff, Ship Captain Crew</translation>
    </message>
    <message>
        <source>9 takes the pot</source>
        <translation>9 holt den Pot</translation>
    </message>
    <message>
        <source>A cargo of 3</source>
        <translation>Fracht: 3</translation>
    </message>
    <message>
        <source>A cargo of 7</source>
        <translation>Fracht: 7</translation>
    </message>
    <message>
        <source>A cargo of 9</source>
        <translation>Fracht: 9</translation>
    </message>
    <message>
        <source>A cargo of {best} beats a cargo of {second}.</source>
        <translation>Eine Fracht von {best} schlägt eine von {second}.</translation>
    </message>
    <message>
        <source>A cargo of {best}, and no other ship sailed.</source>
        <translation>Eine Fracht von {best}, und kein anderes Schiff lief aus.</translation>
    </message>
    <message>
        <source>A tie. Rolling off: {names}.</source>
        <translation>Gleichstand. Im Stechen: {names}.</translation>
    </message>
    <message>
        <source>Ahoy!</source>
        <translation>Ahoi!</translation>
    </message>
    <message>
        <source>All aboard! The last two dice are your cargo. A 3 is poor, and you have a roll left, so reroll both.</source>
        <translation>Alle an Bord! Die letzten zwei Würfel sind deine Fracht. Eine 3 ist mager, und du hast noch einen Wurf, also wirf beide neu.</translation>
    </message>
    <message>
        <source>Ante</source>
        <translation>Ante</translation>
    </message>
    <message>
        <source>Beat that</source>
        <translation>Mach’s nach</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Kapitän</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Crew</translation>
    </message>
    <message>
        <source>Everyone antes for each hand. A tie is settled by a roll-off with two dice.</source>
        <translation>Alle zahlen pro Runde ein Ante. Bei Gleichstand entscheidet ein Stechen mit zwei Würfeln.</translation>
    </message>
    <message>
        <source>Find a 6, a 5 and a 4, and sail off with the best cargo.</source>
        <translation>Finde eine 6, eine 5 und eine 4 und segle mit der besten Fracht davon.</translation>
    </message>
    <message>
        <source>First a 6, then a 5, then a 4</source>
        <translation>Erst die 6, dann die 5, dann die 4</translation>
    </message>
    <message>
        <source>Hand {hand} of {hands}</source>
        <translation>Runde {hand} von {hands}</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Keep or reroll your cargo.</source>
        <translation>Behalte die Fracht oder wirf neu.</translation>
    </message>
    <message>
        <source>Keep {cargo}</source>
        <translation>{cargo} behalten</translation>
    </message>
    <message>
        <source>Loses to {cargo}</source>
        <translation>Verliert gegen {cargo}</translation>
    </message>
    <message>
        <source>No Crew, no cargo</source>
        <translation>Ohne Crew keine Fracht</translation>
    </message>
    <message>
        <source>Reroll both</source>
        <translation>Beide neu</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Ship, Captain and Crew</source>
        <translation>Schiff, Kapitän und Crew</translation>
    </message>
    <message>
        <source>Ship, Captain, Crew</source>
        <translation>Schiff, Kapitän, Crew</translation>
    </message>
    <message>
        <source>Sunk again</source>
        <translation>Wieder gesunken</translation>
    </message>
    <message>
        <source>Takes the lead</source>
        <translation>Geht in Führung</translation>
    </message>
    <message>
        <source>The 4 is too early</source>
        <translation>Die 4 kommt zu früh</translation>
    </message>
    <message>
        <source>The best cargo takes the pot</source>
        <translation>Die beste Fracht holt den Pot</translation>
    </message>
    <message>
        <source>The cargoes were level, so the roll-off decided.</source>
        <translation>Die Frachten waren gleich, also entschied das Stechen.</translation>
    </message>
    <message>
        <source>The other two are cargo</source>
        <translation>Die anderen zwei sind Fracht</translation>
    </message>
    <message>
        <source>This {face} came too early: the {wanted}, a {needed}, must come first.</source>
        <translation>Diese {face} kam zu früh. Zuerst kommt die {needed}: {wanted}.</translation>
    </message>
    <message>
        <source>Ties for the lead</source>
        <translation>Zieht vorne gleich</translation>
    </message>
    <message>
        <source>With all three aboard, the last two dice add up to your cargo. If you have a roll left, keep it or throw both again.</source>
        <translation>Sind alle drei an Bord, ergeben die letzten zwei Würfel deine Fracht. Hast du noch einen Wurf, behalte sie oder wirf beide neu.</translation>
    </message>
    <message>
        <source>You have the Ship. The 4 came before the Captain, so it does not count. Throw the other four dice.</source>
        <translation>Das Schiff hast du. Die 4 kam vor dem Kapitän und zählt deshalb nicht. Wirf die anderen vier Würfel.</translation>
    </message>
    <message>
        <source>You have three rolls to find a 6, a 5 and a 4, in that order: the Ship, the Captain and the Crew. Throw.</source>
        <translation>Du hast drei Würfe für eine 6, eine 5 und eine 4, in dieser Reihenfolge: Schiff, Kapitän und Crew. Würfle.</translation>
    </message>
    <message>
        <source>You have three rolls to find the Ship, the Captain and the Crew. A 5 or a 4 that comes too early does not count.</source>
        <translation>Du hast drei Würfe für Schiff, Kapitän und Crew. Eine 5 oder 4, die zu früh kommt, zählt nicht.</translation>
    </message>
    <message>
        <source>Your cargo of 9 beat a cargo of 7, and took the pot. Without Ship, Captain and Crew, a turn has no cargo at all. The most chips after the last hand win.</source>
        <translation>Deine Fracht von 9 schlug eine von 7 und holte den Pot. Ohne Schiff, Kapitän und Crew hat ein Zug gar keine Fracht. Nach der letzten Runde gewinnen die meisten Chips.</translation>
    </message>
    <message>
        <source>{name} never left port.</source>
        <translation>{name} bleibt im Hafen.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}, and has Ship and Captain.</source>
        <translation>{name} würfelt {faces} und hat Schiff und Kapitän.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}, and has the Ship.</source>
        <translation>{name} würfelt {faces} und hat das Schiff.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}, for a cargo of {cargo}.</source>
        <translation>{name} würfelt {faces} und hat {cargo} Fracht.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}: no Ship.</source>
        <translation>{name} würfelt {faces}: kein Schiff.</translation>
    </message>
    <message>
        <source>{name} sailed with {cargo}.</source>
        <translation>{name} segelt mit {cargo}.</translation>
    </message>
    <message>
        <source>{name} threw {total} in the roll-off.</source>
        <translation>{name} würfelt {total} im Stechen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} took {pots} of %n pots.</source>
        <translation>
            <numerusform>{name} holte {pots} von %n Pot.</numerusform>
            <numerusform>{name} holte {pots} von %n Pots.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the hand</source>
        <translation>{name} gewinnt die Runde</translation>
    </message>
    <message>
        <source>{name} won the pot of {pot}.</source>
        <translation>{name} gewinnt den Pot von {pot}.</translation>
    </message>
    <message>
        <source>{percent}% to beat {cargo}</source>
        <translation>{percent} % für mehr als {cargo}</translation>
    </message>
</context>
<context>
    <name>shut-the-box</name>
    <message>
        <source>35 breaks even</source>
        <translation>±0 bei 35</translation>
    </message>
    <message>
        <source>Bet, and roll two dice. Tap open tiles that add up to the roll, and they flip down. For a 7, that may be the 7, or the 2 and the 5.</source>
        <translation>Setze und wirf zwei Würfel. Tippe auf offene Klappen, die zusammen den Wurf ergeben, und sie klappen um. Bei einer 7 etwa die 7 oder die 2 und die 5.</translation>
    </message>
    <message>
        <source>First choose whether to roll one die or two.</source>
        <translation>Wähle erst, ob du einen oder zwei Würfel wirfst.</translation>
    </message>
    <message>
        <source>Flip down the tiles that add up to your roll.</source>
        <translation>Lege die Klappen um, die deinen Wurf ergeben.</translation>
    </message>
    <message>
        <source>For 11, shut the 8 and the 3.</source>
        <translation>Für die 11 schließe die 8 und die 3.</translation>
    </message>
    <message>
        <source>For 12, shut the 7 and the 5.</source>
        <translation>Für die 12 schließe die 7 und die 5.</translation>
    </message>
    <message>
        <source>Lift the {tile}</source>
        <translation>Die {tile} öffnen</translation>
    </message>
    <message>
        <source>Match the roll</source>
        <translation>Triff den Wurf</translation>
    </message>
    <message>
        <source>Nice box</source>
        <translation>Schöne Box</translation>
    </message>
    <message>
        <source>No open tiles make {total} with {tiles}.</source>
        <translation>Keine offenen Klappen ergeben mit {tiles} die {total}.</translation>
    </message>
    <message>
        <source>No open tiles make {total}. {name} scores {score}.</source>
        <translation>Keine offenen Klappen ergeben {total}. {name} erzielt {score}.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Wirf %n Würfel</numerusform>
            <numerusform>Wirf %n Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll one die or two.</source>
        <translation>Wirf einen oder zwei Würfel.</translation>
    </message>
    <message>
        <source>Scores {score}, which pays {payout}</source>
        <translation>Zählt {score} und zahlt {payout}</translation>
    </message>
    <message>
        <source>Shut as many tiles as you can. A score of 35 wins your bet back. Bet 100.</source>
        <translation>Schließe so viele Klappen wie möglich. 35 Punkte bringen deinen Einsatz zurück. Setze 100.</translation>
    </message>
    <message>
        <source>Shut it!</source>
        <translation>Klappe zu!</translation>
    </message>
    <message>
        <source>Shut the 6, and roll one die again.</source>
        <translation>Schließe die 6 und wirf wieder einen Würfel.</translation>
    </message>
    <message>
        <source>Shut the Box</source>
        <translation>Shut the Box</translation>
    </message>
    <message>
        <source>Shut the {tile}</source>
        <translation>Die {tile} umklappen</translation>
    </message>
    <message>
        <source>Shut tiles that add up to the roll, {total}.</source>
        <translation>Schließe Klappen, die den Wurf ergeben: {total}.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>So knapp</translation>
    </message>
    <message>
        <source>Tap tiles that add up to {total}.</source>
        <translation>Tippe auf Klappen mit Summe {total}.</translation>
    </message>
    <message>
        <source>The 2 and the 4 cannot make 5, so the round is over. The shut tiles add up to 39, which paid 111. Shutting all nine scores 10 more.</source>
        <translation>Die 2 und die 4 ergeben keine 5, also ist die Runde vorbei. Die geschlossenen Klappen zählen 39, das brachte 111. Für alle neun gibt es 10 mehr.</translation>
    </message>
    <message>
        <source>The box is shut!</source>
        <translation>Die Box ist zu!</translation>
    </message>
    <message>
        <source>The tiles are 1 to 9.</source>
        <translation>Die Klappen sind 1 bis 9.</translation>
    </message>
    <message>
        <source>The {tile} is shut already.</source>
        <translation>Die {tile} ist schon zu.</translation>
    </message>
    <message>
        <source>Then {lacking} more</source>
        <translation>Dann noch {lacking}</translation>
    </message>
    <message>
        <source>There is only one tile of each number.</source>
        <translation>Jede Zahl gibt es nur einmal.</translation>
    </message>
    <message>
        <source>Until nothing fits</source>
        <translation>Bis nichts mehr passt</translation>
    </message>
    <message>
        <source>With 7, 8 and 9 down, you may roll just one die. Try that.</source>
        <translation>Sind 7, 8 und 9 zu, darfst du mit nur einem Würfel werfen. Probier es.</translation>
    </message>
    <message>
        <source>You rolled 10, so shut any tiles that add up to 10. The high ones are the hardest to be rid of: take the 9 and the 1.</source>
        <translation>Du hast 10 gewürfelt, also schließe Klappen mit der Summe 10. Die hohen wird man am schwersten los: Nimm die 9 und die 1.</translation>
    </message>
    <message>
        <source>You score the tiles that are down, and 10 more for all nine. You are paid your bet for every 35 points, in proportion.</source>
        <translation>Es zählen die geschlossenen Klappen, und 10 mehr für alle neun. Je 35 Punkte erhältst du deinen Einsatz, anteilig.</translation>
    </message>
    <message>
        <source>Your turn ends when no open tiles make the roll. Once 7, 8 and 9 are down, you may roll just one die.</source>
        <translation>Dein Zug endet, wenn keine offenen Klappen den Wurf ergeben. Sind 7, 8 und 9 zu, darfst du mit nur einem Würfel werfen.</translation>
    </message>
    <message>
        <source>canoga, klackers, tric-trac, batten down the hatches</source>
        <translation>Klappenspiel, Klappbrett, Klapper, canoga, klackers, tric-trac</translation>
    </message>
    <message>
        <source>{name} rolled {total}.</source>
        <translation>{name} würfelt {total}.</translation>
    </message>
    <message>
        <source>{name} shut the box, and scores {score}!</source>
        <translation>{name} schließt die Box und erzielt {score}!</translation>
    </message>
    <message>
        <source>{name} shut {tiles}.</source>
        <translation>{name} schließt {tiles}.</translation>
    </message>
    <message>
        <source>{percent}% to play on</source>
        <translation>Zu {percent} % weiter</translation>
    </message>
</context>
<context>
    <name>shut-the-box-match</name>
    <message>
        <source>A box each in every round, and the highest total wins.</source>
        <translation>Pro Runde eine Box für jeden. Die höchste Summe gewinnt.</translation>
    </message>
    <message>
        <source>Roll two dice. Tap open tiles that add up to the roll, and they flip down. For a 7, that may be the 7, or the 2 and the 5.</source>
        <translation>Wirf zwei Würfel. Tippe auf offene Klappen, die zusammen den Wurf ergeben, und sie klappen um. Bei einer 7 etwa die 7 oder die 2 und die 5.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Scores {score}</source>
        <translation>Bringt {score}</translation>
    </message>
    <message>
        <source>Shut more tiles than your rival does. Throw.</source>
        <translation>Schließe mehr Klappen als dein Gegner. Wirf.</translation>
    </message>
    <message>
        <source>Shut the Box match</source>
        <translation>Shut-the-Box-Match</translation>
    </message>
    <message>
        <source>Stuck at 3: low tiles are worth keeping. Everyone plays a box in each round, and the highest total wins.</source>
        <translation>Bei 3 ist Schluss: Niedrige Klappen hebt man besser auf. Jeder spielt in jeder Runde eine Box, und die höchste Summe gewinnt.</translation>
    </message>
    <message>
        <source>The 2 and the 4 cannot make 5, so your box is over. The shut tiles add up to 39. Now watch your rival.</source>
        <translation>Die 2 und die 4 ergeben keine 5, also ist deine Box zu Ende. Die geschlossenen Klappen zählen 39. Sieh nun deinem Gegner zu.</translation>
    </message>
    <message>
        <source>The highest total wins</source>
        <translation>Die höchste Summe gewinnt</translation>
    </message>
    <message>
        <source>You score the tiles that are down, and 10 more for all nine. Everyone plays one box in each round, and the rounds are added up.</source>
        <translation>Es zählen die geschlossenen Klappen, und 10 mehr für alle neun. Jeder spielt pro Runde eine Box, und die Runden werden addiert.</translation>
    </message>
</context>
<context>
    <name>store</name>
    <message numerus="yes">
        <source>%n coins are riding on your game of {game}.</source>
        <translation>
            <numerusform>%n Münze ist in deiner Partie {game} gesetzt.</numerusform>
            <numerusform>%n Münzen sind in deiner Partie {game} gesetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coins are set aside for your game of {game}.</source>
        <translation>
            <numerusform>%n Münze ist für deine Partie {game} reserviert.</numerusform>
            <numerusform>%n Münzen sind für deine Partie {game} reserviert.</numerusform>
        </translation>
    </message>
    <message>
        <source>A profile&apos;s name is up to 32 letters and digits, not “{name}”.</source>
        <translation>Ein Profilname hat bis zu 32 Buchstaben und Ziffern, nicht „{name}“.</translation>
    </message>
    <message>
        <source>It is left as it is. To start afresh beside it, add --profile fresh.</source>
        <translation>Es bleibt unverändert. Um daneben neu anzufangen, ergänze --profile fresh.</translation>
    </message>
    <message>
        <source>Only a wallet with under {low} coins can be topped up.</source>
        <translation>Auffüllen geht nur mit weniger als {low} Münzen.</translation>
    </message>
    <message>
        <source>The backup cannot be restored. {path}: {cause}.</source>
        <translation>Das Backup lässt sich nicht laden. {path}: {cause}.</translation>
    </message>
    <message>
        <source>The profile at {path} cannot be used: {cause}.</source>
        <translation>Das Profil unter {path} ist nicht nutzbar: {cause}.</translation>
    </message>
    <message>
        <source>The profile at {path} cannot be used: {cause}. Make that folder writable, or set DICEPEER_HOME to one that is.</source>
        <translation>Das Profil unter {path} ist nicht nutzbar: {cause}. Mach den Ordner beschreibbar oder setze DICEPEER_HOME auf einen, der es ist.</translation>
    </message>
    <message>
        <source>This profile is open in another copy of dicepeer. For a second player on this computer, add --profile NAME.</source>
        <translation>Dieses Profil ist in einem anderen dicepeer geöffnet. Für eine zweite Person an diesem Computer ergänze --profile NAME.</translation>
    </message>
    <message>
        <source>Windows keeps the name “{name}” for itself. Choose another.</source>
        <translation>Windows reserviert den Namen „{name}“. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>You have topped up today. Come back tomorrow.</source>
        <translation>Du hast heute schon aufgefüllt. Komm morgen wieder.</translation>
    </message>
    <message>
        <source>{path} holds no key. If it is a copy, bring the file that ends in -wal with it. Otherwise, restore a backup.</source>
        <translation>{path} enthält keinen Schlüssel. Ist es eine Kopie, nimm die Datei mit, die auf -wal endet. Sonst stelle ein Backup wieder her.</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a backup. Nothing was changed. Try another copy.</source>
        <translation>{path} ist beschädigt oder kein Backup. Nichts wurde geändert. Versuche eine andere Kopie.</translation>
    </message>
    <message>
        <source>{path} is empty, cut short or not a database. Put back a whole copy, or restore a backup.</source>
        <translation>{path} ist leer, abgeschnitten oder keine Datenbank. Lege eine vollständige Kopie zurück oder stelle ein Backup wieder her.</translation>
    </message>
    <message>
        <source>{path} is from a newer dicepeer. Update to open it.</source>
        <translation>{path} stammt von einem neueren dicepeer. Aktualisiere zum Öffnen.</translation>
    </message>
    <message>
        <source>{path} is missing, though a profile was here. Put it back, or restore a backup.</source>
        <translation>{path} fehlt, obwohl hier ein Profil war. Lege die Datei zurück oder stelle ein Backup wieder her.</translation>
    </message>
    <message>
        <source>{path} is not a backup, so it is left as it is. Choose another name.</source>
        <translation>{path} ist kein Backup und bleibt unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>{path} is not a record, so it is left as it is. Choose another name.</source>
        <translation>{path} ist kein Protokoll und bleibt unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>{path} is part of a profile. Choose another file.</source>
        <translation>{path} gehört zu einem Profil. Wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>{path} is the backup of another profile, so it is left as it is. Choose another name.</source>
        <translation>{path} ist das Backup eines anderen Profils und bleibt unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>{tied_up} Finish it before you top up.</source>
        <translation>{tied_up} Beende sie, bevor du auffüllst.</translation>
    </message>
</context>
<context>
    <name>summit</name>
    <message>
        <source>AT THE TOP</source>
        <translation>GANZ OBEN</translation>
    </message>
    <message>
        <source>All three runners are out, and none is on {column}.</source>
        <translation>Alle drei Läufer sind unterwegs, und keiner steht auf {column}.</translation>
    </message>
    <message>
        <source>BRUTAL</source>
        <translation>BRUTAL</translation>
    </message>
    <message>
        <source>Both sums can be played, so both must be: {low} and {high}.</source>
        <translation>Beide Summen sind spielbar, also sind beide Pflicht: {low} und {high}.</translation>
    </message>
    <message>
        <source>Bust! {name} has no column to play.</source>
        <translation>Niete! {name} hat keine spielbare Spalte.</translation>
    </message>
    <message numerus="yes">
        <source>Bust! {name} lost %n steps.</source>
        <translation>
            <numerusform>Niete! {name} verliert %n Schritt.</numerusform>
            <numerusform>Niete! {name} verliert %n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>CLOSED</source>
        <translation>ZU</translation>
    </message>
    <message>
        <source>Choose a pairing.</source>
        <translation>Wähle eine Paarung.</translation>
    </message>
    <message>
        <source>Choose {columns}</source>
        <translation>{columns} wählen</translation>
    </message>
    <message>
        <source>Claim three columns</source>
        <translation>Erobere drei Spalten</translation>
    </message>
    <message>
        <source>Claims {columns}</source>
        <translation>Erobert {columns}</translation>
    </message>
    <message>
        <source>Climb three columns, and know when to stop.</source>
        <translation>Erklimme drei Spalten und hör rechtzeitig auf.</translation>
    </message>
    <message>
        <source>Climb {columns}</source>
        <translation>Auf {columns} steigen</translation>
    </message>
    <message>
        <source>Column {column} is claimed, and closed to everyone.</source>
        <translation>Spalte {column} ist erobert und für alle gesperrt.</translation>
    </message>
    <message>
        <source>Column {column} to {cell} of {height}</source>
        <translation>Spalte {column} auf {cell} von {height}</translation>
    </message>
    <message>
        <source>Column {low} has only one cell left.</source>
        <translation>Spalte {low} hat nur noch ein Feld.</translation>
    </message>
    <message>
        <source>DICEY</source>
        <translation>HEIKEL</translation>
    </message>
    <message>
        <source>Each column is a sum of two dice. The likelier the sum, the longer its climb. Throw four dice.</source>
        <translation>Jede Spalte ist eine Summe zweier Würfel. Je wahrscheinlicher die Summe, desto länger der Aufstieg. Wirf vier Würfel.</translation>
    </message>
    <message>
        <source>Four dice make two sums in three ways. Choose a pairing, and a runner climbs one cell in the column of each sum.</source>
        <translation>Vier Würfel ergeben auf drei Arten zwei Summen. Wähle eine Paarung, und in der Spalte jeder Summe steigt ein Läufer ein Feld.</translation>
    </message>
    <message numerus="yes">
        <source>Keeps %n steps</source>
        <translation>
            <numerusform>Hält %n Schritt</numerusform>
            <numerusform>Hält %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>NO RUNNER</source>
        <translation>KEIN LÄUFER</translation>
    </message>
    <message>
        <source>Nobody claimed three columns.</source>
        <translation>Niemand hat drei Spalten erobert.</translation>
    </message>
    <message>
        <source>One more!</source>
        <translation>Noch einmal!</translation>
    </message>
    <message>
        <source>Only one runner is spare, so pick {low} or {high}.</source>
        <translation>Nur ein Läufer ist frei, also wähle {low} oder {high}.</translation>
    </message>
    <message>
        <source>Pair the dice</source>
        <translation>Bilde Paare</translation>
    </message>
    <message>
        <source>Play a pairing of these dice first.</source>
        <translation>Spiele erst eine Paarung dieser Würfel.</translation>
    </message>
    <message>
        <source>Play one pairing of the dice: {pairs}.</source>
        <translation>Spiele eine Paarung der Würfel: {pairs}.</translation>
    </message>
    <message>
        <source>RISKY</source>
        <translation>RISKANT</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll on, or stop</source>
        <translation>Weiter oder Stopp</translation>
    </message>
    <message>
        <source>Roll on, or stop and keep your steps.</source>
        <translation>Würfle weiter oder stoppe und sichere.</translation>
    </message>
    <message>
        <source>STEADY</source>
        <translation>SOLIDE</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop there</source>
        <translation>Hör auf</translation>
    </message>
    <message>
        <source>Stop with a runner on a top cell to claim its column and close it to everyone. The first with three wins.</source>
        <translation>Stoppe mit einem Läufer ganz oben, um die Spalte zu erobern und für alle zu sperren. Wer zuerst drei hat, gewinnt.</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>Tap it again to climb.</source>
        <translation>Tippe noch mal zum Steigen.</translation>
    </message>
    <message>
        <source>The cards show the ways to pair them. Tap 2 and 7 once to look, and again to climb. Then roll on.</source>
        <translation>Die Karten zeigen die möglichen Paarungen. Tippe einmal auf 2 und 7 zum Ansehen und noch einmal zum Steigen. Dann würfle weiter.</translation>
    </message>
    <message>
        <source>These dice have been played. Now roll or stop.</source>
        <translation>Diese Würfel sind gespielt. Würfle oder stoppe.</translation>
    </message>
    <message>
        <source>Two 2s move that runner twice, to the top of its column. Climb.</source>
        <translation>Zwei Zweien bringen diesen Läufer zwei Felder weiter, bis ganz nach oben. Steig auf.</translation>
    </message>
    <message>
        <source>Wins the game</source>
        <translation>Gewinnt das Spiel</translation>
    </message>
    <message>
        <source>You have three runners. If a roll moves none of them, the turn&apos;s steps are lost. Stop, and they are yours for good.</source>
        <translation>Du hast drei Läufer. Bewegt ein Wurf keinen davon, sind die Schritte des Zugs verloren. Stoppst du, gehören sie dir für immer.</translation>
    </message>
    <message>
        <source>Your rival had all three runners out, rolled a throw that moved none of them, and lost the turn’s steps. The first to claim three columns wins.</source>
        <translation>Die Gegenseite hatte alle drei Läufer draußen, würfelte für keinen davon und verlor die Schritte des Zugs. Wer zuerst drei Spalten erobert, gewinnt.</translation>
    </message>
    <message>
        <source>Your runner on {column} is at the top already.</source>
        <translation>Dein Läufer auf {column} ist schon ganz oben.</translation>
    </message>
    <message>
        <source>Your steps are not safe until you stop. Stop now, and the column is yours.</source>
        <translation>Deine Schritte sind erst sicher, wenn du stoppst. Stoppe jetzt, und die Spalte gehört dir.</translation>
    </message>
    <message>
        <source>can&apos;t stop, cant stop, mountain, climb, press your luck</source>
        <translation>Berg, Bergsteigen, Klettern, Summit, can&apos;t stop, cant stop, press your luck</translation>
    </message>
    <message>
        <source>{cells}. Then {percent}% to bust.</source>
        <translation>{cells}. Dann {percent} % Risiko.</translation>
    </message>
    <message>
        <source>{column} twice</source>
        <translation>zweimal {column}</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{low} and {high}</source>
        <translation>{low} und {high}</translation>
    </message>
    <message>
        <source>{name} claimed column {column}.</source>
        <translation>{name} erobert Spalte {column}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} claimed columns {columns} in %n turns.</source>
        <translation>
            <numerusform>{name} eroberte die Spalten {columns} in %n Zug.</numerusform>
            <numerusform>{name} eroberte die Spalten {columns} in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} climbed {columns}.</source>
        <translation>{name} steigt auf {columns}.</translation>
    </message>
    <message>
        <source>{name} is climbing.</source>
        <translation>{name} klettert.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}.</source>
        <translation>{name} würfelt {faces}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} stopped, and kept %n steps.</source>
        <translation>
            <numerusform>{name} stoppt und behält %n Schritt.</numerusform>
            <numerusform>{name} stoppt und behält %n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, round {round}</source>
        <translation>{name}, Runde {round}</translation>
    </message>
    <message>
        <source>{percent}% to bust</source>
        <translation>{percent} % Risiko</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>A broken setting was reset: {keys}. You can choose it again under Settings.</source>
        <translation>Eine defekte Einstellung wurde zurückgesetzt: {keys}. Du kannst sie unter Optionen neu wählen.</translation>
    </message>
    <message>
        <source>A free table: no coins move, and no XP is earned.</source>
        <translation>Ein freier Tisch: Es gibt weder Münzen noch XP.</translation>
    </message>
    <message>
        <source>A game can be claimed once every rival is overdue, or has been out of reach for the time limit or, with none, for a minute.</source>
        <translation>Ein Spiel kannst du für dich beanspruchen, sobald alle Gegner überfällig sind oder für die Dauer des Zeitlimits, ohne Limit eine Minute lang, nicht erreichbar waren.</translation>
    </message>
    <message>
        <source>A newer dicepeer saved that table. You need to update.</source>
        <translation>Ein neueres dicepeer hat diesen Tisch gespeichert. Du musst aktualisieren.</translation>
    </message>
    <message>
        <source>A tournament needs three who want to play.</source>
        <translation>Ein Turnier braucht drei, die spielen wollen.</translation>
    </message>
    <message>
        <source>An unexpected error has stopped the table. You can resume it.</source>
        <translation>Ein unerwarteter Fehler hat den Tisch angehalten. Du kannst ihn fortsetzen.</translation>
    </message>
    <message>
        <source>Bots play at your computer, so take a seat first.</source>
        <translation>Bots spielen auf deinem Computer, also nimm zuerst Platz.</translation>
    </message>
    <message>
        <source>For a minute a move from here on: {names}.</source>
        <translation>Für eine Minute pro Zug ab jetzt: {names}.</translation>
    </message>
    <message>
        <source>For calling the game off, with no winner: {names}.</source>
        <translation>Für den Abbruch ohne Sieger: {names}.</translation>
    </message>
    <message>
        <source>For coins: you bring up to {stake}, and play the dealer.</source>
        <translation>Um Münzen: Du bringst bis zu {stake} mit und spielst gegen die Bank.</translation>
    </message>
    <message>
        <source>For coins: {stake} each are set aside until the game ends.</source>
        <translation>Um Münzen: Je {stake} sind bis zum Spielende reserviert.</translation>
    </message>
    <message>
        <source>For play chips, as not every seat has a wallet. You earn XP.</source>
        <translation>Um Spielchips, da nicht jeder Platz Münzen hat. Du erhältst XP.</translation>
    </message>
    <message>
        <source>For play chips: no coins move, and you earn XP.</source>
        <translation>Um Spielchips: keine Münzen, aber du erhältst XP.</translation>
    </message>
    <message>
        <source>Gold dice</source>
        <translation>Goldwürfel</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Grünes Tuch</translation>
    </message>
    <message>
        <source>Ivory dice</source>
        <translation>Elfenbeinwürfel</translation>
    </message>
    <message>
        <source>Jade dice</source>
        <translation>Jadewürfel</translation>
    </message>
    <message>
        <source>Midnight felt</source>
        <translation>Nachtblaues Tuch</translation>
    </message>
    <message>
        <source>Name one of the watchers: {names}.</source>
        <translation>Nenne jemanden, der zuschaut: {names}.</translation>
    </message>
    <message>
        <source>No connection to the host, {name}. Trying again.</source>
        <translation>Keine Verbindung zum Gastgeber, {name}. Es wird weiter versucht.</translation>
    </message>
    <message>
        <source>No seat is open. Ask the host to add one.</source>
        <translation>Kein Platz ist frei. Bitte den Gastgeber um einen.</translation>
    </message>
    <message>
        <source>Nobody answers on your relay. That table uses the public ones: set yours to public.</source>
        <translation>Auf deinem Relay antwortet niemand. Dieser Tisch nutzt die öffentlichen: Stelle deines auf öffentlich.</translation>
    </message>
    <message>
        <source>Nobody answers to that invite. The table has closed, its code was replaced, or the host is offline.</source>
        <translation>Auf diese Einladung antwortet niemand. Der Tisch ist geschlossen, sein Code wurde ersetzt, oder der Gastgeber ist offline.</translation>
    </message>
    <message>
        <source>Nobody is watching.</source>
        <translation>Niemand schaut zu.</translation>
    </message>
    <message>
        <source>Offline: {names}. You can still make your move.</source>
        <translation>Offline: {names}. Du kannst trotzdem ziehen.</translation>
    </message>
    <message>
        <source>Only a player can remove a watcher.</source>
        <translation>Nur wer mitspielt, kann Zuschauer entfernen.</translation>
    </message>
    <message>
        <source>Only a whole, verified game can be reviewed. {reason}</source>
        <translation>Nur ein vollständiges, geprüftes Spiel lässt sich auswerten. {reason}</translation>
    </message>
    <message>
        <source>Only players and invited watchers can chat.</source>
        <translation>Nur Spieler und eingeladene Zuschauer können chatten.</translation>
    </message>
    <message>
        <source>Slate felt</source>
        <translation>Schiefertuch</translation>
    </message>
    <message>
        <source>Someone could not join. {reason}</source>
        <translation>Jemand konnte nicht beitreten. {reason}</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Das geht gerade nicht.</translation>
    </message>
    <message>
        <source>That game began without this copy of your profile. Go on from the one that joined.</source>
        <translation>Dieses Spiel hat ohne diese Kopie deines Profils begonnen. Spiele mit der weiter, die beigetreten ist.</translation>
    </message>
    <message>
        <source>That game has already started. You can still watch it.</source>
        <translation>Dieses Spiel läuft schon. Du kannst noch zusehen.</translation>
    </message>
    <message>
        <source>That game is not being played just now.</source>
        <translation>Dieses Spiel läuft gerade nicht.</translation>
    </message>
    <message>
        <source>That group is full: it has 16 players.</source>
        <translation>Diese Gruppe ist voll: Sie hat 16 Spieler.</translation>
    </message>
    <message>
        <source>That is your own invite. Send it to a friend.</source>
        <translation>Das ist deine eigene Einladung. Schick sie weiter.</translation>
    </message>
    <message>
        <source>That player is not hosting a table.</source>
        <translation>Diese Person hat keinen Tisch eröffnet.</translation>
    </message>
    <message>
        <source>That table has closed, or no longer holds a seat for you.</source>
        <translation>Dieser Tisch ist geschlossen oder hält keinen Platz mehr für dich frei.</translation>
    </message>
    <message>
        <source>That table is full.</source>
        <translation>Dieser Tisch ist voll.</translation>
    </message>
    <message>
        <source>That table needs {needed} coins, and you have {coins}.</source>
        <translation>Dieser Tisch verlangt {needed} Münzen, und du hast {coins}.</translation>
    </message>
    <message>
        <source>That table uses a relay of its own. Set the same relay, or ask for the link.</source>
        <translation>Dieser Tisch nutzt ein eigenes Relay. Stelle dasselbe ein oder bitte um den Link.</translation>
    </message>
    <message>
        <source>That table was not found on this network, and no relay is in use to look further.</source>
        <translation>Der Tisch wurde in diesem Netzwerk nicht gefunden, und für die weitere Suche fehlt ein Relay.</translation>
    </message>
    <message>
        <source>The bear</source>
        <translation>Der Bär</translation>
    </message>
    <message>
        <source>The clock waits while {names} can read how to play.</source>
        <translation>Die Uhr wartet. Es liest noch die Anleitung: {names}.</translation>
    </message>
    <message>
        <source>The dice drew the order: {names}.</source>
        <translation>Die Würfel losten die Reihenfolge: {names}.</translation>
    </message>
    <message>
        <source>The dice need {names} to be online. Their app then answers by itself.</source>
        <translation>Zum Würfeln fehlt online noch: {names}. Die App antwortet dann von selbst.</translation>
    </message>
    <message>
        <source>The game began for more coins than you have.</source>
        <translation>Das Spiel begann um mehr Münzen, als du hast.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>Der Gastgeber hat den Tisch geschlossen.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>Der Gastgeber hat dich vom Tisch entfernt.</translation>
    </message>
    <message>
        <source>The host refused that invite: its table has ended, or its code was replaced.</source>
        <translation>Der Gastgeber hat diese Einladung abgelehnt: Ihr Tisch ist beendet, oder ihr Code wurde ersetzt.</translation>
    </message>
    <message>
        <source>The host sent a table that makes no sense.</source>
        <translation>Der Gastgeber hat einen unsinnigen Tisch gesendet.</translation>
    </message>
    <message>
        <source>The players have removed you from the table.</source>
        <translation>Die Spieler haben dich vom Tisch entfernt.</translation>
    </message>
    <message>
        <source>The ram</source>
        <translation>Der Widder</translation>
    </message>
    <message>
        <source>The stag</source>
        <translation>Der Hirsch</translation>
    </message>
    <message>
        <source>The whale</source>
        <translation>Der Wal</translation>
    </message>
    <message>
        <source>There was no answer. A firewall may be in the way.</source>
        <translation>Keine Antwort. Vielleicht ist eine Firewall im Weg.</translation>
    </message>
    <message>
        <source>There was no answer. Your friend seems to have gone offline.</source>
        <translation>Es kam keine Antwort. Dein Freund scheint offline gegangen zu sein.</translation>
    </message>
    <message>
        <source>This computer is slow to open its network connection.</source>
        <translation>Dieser Computer braucht lange, um seine Netzwerkverbindung zu öffnen.</translation>
    </message>
    <message>
        <source>This copy of your profile lacks a hidden move that you made from another. Go on from that copy, or resign.</source>
        <translation>Dieser Kopie deines Profils fehlt ein verdeckter Zug, den du mit einer anderen gemacht hast. Spiel mit jener Kopie weiter oder gib auf.</translation>
    </message>
    <message>
        <source>This game is now being played from another copy of your profile. Resume it here to take it back.</source>
        <translation>Diese Partie wird jetzt mit einer anderen Kopie deines Profils gespielt. Setze sie hier fort, um sie zurückzuholen.</translation>
    </message>
    <message>
        <source>This profile was restored or copied, so it must hear from every player before it goes on. Waiting for {names}.</source>
        <translation>Dieses Profil wurde wiederhergestellt oder kopiert und muss erst von allen Mitspielenden hören. Warten auf {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more players.</source>
        <translation>
            <numerusform>Es fehlt noch %n Spieler.</numerusform>
            <numerusform>Es fehlen noch %n Spieler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for a move from {names}. There is no hurry.</source>
        <translation>Warten auf einen Zug von {names}. Es eilt nicht.</translation>
    </message>
    <message>
        <source>Waiting for {names}.</source>
        <translation>Warten auf {names}.</translation>
    </message>
    <message>
        <source>While you were away</source>
        <translation>Während du weg warst</translation>
    </message>
    <message>
        <source>Wine felt</source>
        <translation>Weinrotes Tuch</translation>
    </message>
    <message>
        <source>You are already at that table.</source>
        <translation>Du sitzt schon an diesem Tisch.</translation>
    </message>
    <message>
        <source>You cannot bet {amount}: your wallet has {coins} left.</source>
        <translation>Du kannst nicht {amount} setzen: Du hast nur noch {coins} Münzen.</translation>
    </message>
    <message>
        <source>You cannot cover the stake of {stake}: you have {coins}.</source>
        <translation>Für den Einsatz von {stake} reicht es nicht: Du hast {coins}.</translation>
    </message>
    <message>
        <source>You have no coins to bring.</source>
        <translation>Du hast keine Münzen.</translation>
    </message>
    <message>
        <source>You have no coins to bring. Top up, or play for chips.</source>
        <translation>Du hast keine Münzen. Fülle auf oder spiel um Chips.</translation>
    </message>
    <message>
        <source>You have resigned. That reaches {names} when you next both resume this game.</source>
        <translation>Du hast aufgegeben. Das erreicht {names}, sobald ihr diese Partie gleichzeitig fortsetzt.</translation>
    </message>
    <message>
        <source>You have {most} tables open, which is the most. Leave one first.</source>
        <translation>Du hast {most} Tische offen, mehr geht nicht. Verlasse zuerst einen.</translation>
    </message>
    <message>
        <source>Your game of {game} with {names} has ended</source>
        <translation>Deine Partie {game} mit {names} ist zu Ende</translation>
    </message>
    <message>
        <source>Your move is stored. It is sent when you are online together with {names}.</source>
        <translation>Dein Zug ist gespeichert. Er wird gesendet, sobald du zugleich mit {names} online bist.</translation>
    </message>
    <message>
        <source>Your turn in {game} with {names}</source>
        <translation>Dein Zug bei {game} mit {names}</translation>
    </message>
    <message>
        <source>{game} cannot be played in pairs.</source>
        <translation>{game} lässt sich nicht paarweise spielen.</translation>
    </message>
    <message>
        <source>{game} has no such format. `dicepeer replay` prints a script.</source>
        <translation>{game} hat dieses Format nicht. `dicepeer replay` gibt ein Skript aus.</translation>
    </message>
    <message>
        <source>{names} cannot cover the stake.</source>
        <translation>Zu wenige Münzen für den Einsatz: {names}.</translation>
    </message>
    <message>
        <source>{name} cannot connect. {reason}</source>
        <translation>{name} kann sich nicht verbinden. {reason}</translation>
    </message>
    <message>
        <source>{name} did not answer, and was dropped.</source>
        <translation>{name} hat nicht geantwortet und wurde ausgeschlossen.</translation>
    </message>
    <message>
        <source>{name} is waiting for you</source>
        <translation>{name} wartet auf dich</translation>
    </message>
    <message>
        <source>{name} left the game.</source>
        <translation>{name} hat das Spiel verlassen.</translation>
    </message>
    <message>
        <source>{name} sat down at the table.</source>
        <translation>{name} hat am Tisch Platz genommen.</translation>
    </message>
    <message>
        <source>{name} sealed a secret as {hash}.</source>
        <translation>{name} versiegelt ein Geheimnis als {hash}.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <translation>{path} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {cause}.</source>
        <translation>{path} lässt sich nicht schreiben: {cause}.</translation>
    </message>
    <message>
        <source>{path} is a folder, not a record.</source>
        <translation>{path} ist ein Ordner, kein Protokoll.</translation>
    </message>
    <message>
        <source>{path} is larger than 64 MiB, the limit for a record.</source>
        <translation>{path} ist größer als 64 MiB, die Grenze für ein Protokoll.</translation>
    </message>
    <message>
        <source>{reason} Still trying…</source>
        <translation>{reason} Es wird weiter versucht…</translation>
    </message>
    <message>
        <source>{shortfall} {tied_up} Resume it, or play for chips.</source>
        <translation>{shortfall} {tied_up} Setze sie fort oder spiel um Chips.</translation>
    </message>
</context>
<context>
    <name>ur</name>
    <message>
        <source>A 4. Bring a piece on. It lands on a rosette, which gives you another throw.</source>
        <translation>Eine 4. Setze einen Stein ein. Er landet auf einer Rosette, und du darfst noch einmal würfeln.</translation>
    </message>
    <message>
        <source>A piece on the middle rosette cannot be captured.</source>
        <translation>Ein Stein auf der mittleren Rosette ist nicht schlagbar.</translation>
    </message>
    <message>
        <source>A rosette: {name} rolls again.</source>
        <translation>Eine Rosette: {name} würfelt noch mal.</translation>
    </message>
    <message>
        <source>Back you go</source>
        <translation>Zurück mit dir</translation>
    </message>
    <message>
        <source>Bring all seven home</source>
        <translation>Bring alle sieben ins Ziel</translation>
    </message>
    <message>
        <source>Capture the piece on {square}</source>
        <translation>Den Stein auf {square} schlagen</translation>
    </message>
    <message>
        <source>Captured! {name} starts that piece again.</source>
        <translation>Geschlagen! {name} beginnt mit dem Stein von vorn.</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Captures the piece on {to}.</source>
        <translation>Schlägt den Stein auf {to}.</translation>
    </message>
    <message>
        <source>Count the white tips</source>
        <translation>Zähle die weißen Spitzen</translation>
    </message>
    <message>
        <source>Enter a piece</source>
        <translation>Stein einsetzen</translation>
    </message>
    <message>
        <source>Fight for the centre</source>
        <translation>Kämpfe um die Mitte</translation>
    </message>
    <message>
        <source>Four dice give 0 to 4. Tap a piece to move it that far, or your stack to bring a new one on.</source>
        <translation>Vier Würfel ergeben 0 bis 4. Tippe auf einen Stein, um so weit zu ziehen, oder auf deinen Stapel, um einen einzusetzen.</translation>
    </message>
    <message>
        <source>Goes home.</source>
        <translation>Zieht ins Ziel.</translation>
    </message>
    <message>
        <source>It must start again. Only the middle rosette is safe in that lane. Leaving the board takes the exact number, and the first with all seven home wins.</source>
        <translation>Er muss von vorn beginnen. In dieser Bahn ist nur die mittlere Rosette sicher. Ins Ziel geht es mit genauer Zahl, und wer zuerst alle sieben dort hat, gewinnt.</translation>
    </message>
    <message>
        <source>Land on a rival in the centre lane, and it starts again. A rosette gives another roll, and nobody can capture you on the middle one.</source>
        <translation>Landest du in der Mittelbahn auf einem Gegner, beginnt er von vorn. Eine Rosette gibt einen weiteren Wurf, und auf der mittleren bist du sicher.</translation>
    </message>
    <message>
        <source>Land on that piece to capture it.</source>
        <translation>Lande auf diesem Stein, um ihn zu schlagen.</translation>
    </message>
    <message>
        <source>Lands on {to}, a rosette. You roll again.</source>
        <translation>Landet auf {to}, einer Rosette. Du würfelst noch mal.</translation>
    </message>
    <message>
        <source>Lands on {to}, where it is safe. You roll again.</source>
        <translation>Landet sicher auf {to}. Du würfelst noch mal.</translation>
    </message>
    <message>
        <source>Lands on {to}.</source>
        <translation>Landet auf {to}.</translation>
    </message>
    <message>
        <source>Leaving the board needs the exact number, here a {exact}.</source>
        <translation>Ins Ziel geht es nur mit genauer Zahl, hier einer {exact}.</translation>
    </message>
    <message numerus="yes">
        <source>Move a piece by %n squares.</source>
        <translation>
            <numerusform>Zieh einen Stein %n Feld weit.</numerusform>
            <numerusform>Zieh einen Stein %n Felder weit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it 2, into the centre lane. Both sides share that lane.</source>
        <translation>Zieh ihn 2 weiter, in die Mittelbahn. Die teilen sich beide Seiten.</translation>
    </message>
    <message>
        <source>Move the piece on {square}</source>
        <translation>Den Stein auf {square} ziehen</translation>
    </message>
    <message>
        <source>Nobody brought all seven home.</source>
        <translation>Niemand brachte alle sieben ins Ziel.</translation>
    </message>
    <message>
        <source>Not zero…</source>
        <translation>Keine Null…</translation>
    </message>
    <message>
        <source>Number the squares</source>
        <translation>Felder nummerieren</translation>
    </message>
    <message>
        <source>Pieces are captured only in the centre lane.</source>
        <translation>Geschlagen wird nur in der Mittelbahn.</translation>
    </message>
    <message>
        <source>Race seven pieces along your path, and home. Throw the dice, and count the white tips.</source>
        <translation>Bring sieben Steine über deinen Weg ins Ziel. Würfle und zähle die weißen Spitzen.</translation>
    </message>
    <message>
        <source>Race seven pieces home on a board 4,500 years old.</source>
        <translation>Sieben Steine im Wettlauf, auf einem 4500 Jahre alten Brett.</translation>
    </message>
    <message>
        <source>Rosettes</source>
        <translation>Rosetten</translation>
    </message>
    <message>
        <source>Royal Game of Ur</source>
        <translation>Königsspiel von Ur</translation>
    </message>
    <message>
        <source>Run along your own side, through the centre lane, and back to your side. Leaving the board needs the exact number.</source>
        <translation>Lauf deine Seite entlang, durch die Mittelbahn und zurück auf deine Seite. Ins Ziel geht es nur mit genauer Zahl.</translation>
    </message>
    <message>
        <source>The other side&apos;s piece on {square}</source>
        <translation>Der gegnerische Stein auf {square}</translation>
    </message>
    <message>
        <source>The squares are 1 to 14, and 0 enters a piece.</source>
        <translation>Die Felder sind 1 bis 14, und 0 setzt einen Stein ein.</translation>
    </message>
    <message>
        <source>To capture it, you must land on it with your {roll}.</source>
        <translation>Zum Schlagen musst du mit deiner {roll} darauf landen.</translation>
    </message>
    <message>
        <source>You cannot land on your own piece, on square {to}.</source>
        <translation>Du kannst nicht auf deinem eigenen Stein auf Feld {to} landen.</translation>
    </message>
    <message>
        <source>You have no piece left to enter.</source>
        <translation>Du hast keinen Stein mehr zum Einsetzen.</translation>
    </message>
    <message>
        <source>You have no piece on square {origin}.</source>
        <translation>Du hast keinen Stein auf Feld {origin}.</translation>
    </message>
    <message>
        <source>Your rival has stopped just ahead of you. Throw, and hope for a 1.</source>
        <translation>Die Gegenseite steht direkt vor dir. Würfle und hoffe auf eine 1.</translation>
    </message>
    <message>
        <source>a roll of {roll}</source>
        <translation>eine gewürfelte {roll}</translation>
    </message>
    <message>
        <source>twenty squares, 20 squares, finkel, sumer, ludo, race</source>
        <translation>Königliches Spiel von Ur, Zwanzig Felder, 20 Felder, Finkel, Sumer, Ludo, Wettlauf, Royal Game of Ur</translation>
    </message>
    <message>
        <source>{name} brought a piece home from {origin}, and has {home}.</source>
        <translation>{name} bringt einen Stein von {origin} ins Ziel und hat {home}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} brought all seven home in %n turns.</source>
        <translation>
            <numerusform>{name} brachte alle sieben in %n Zug ins Ziel.</numerusform>
            <numerusform>{name} brachte alle sieben in %n Zügen ins Ziel.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} cannot move.</source>
        <translation>{name} kann nicht ziehen.</translation>
    </message>
    <message>
        <source>{name} entered a piece on {to}.</source>
        <translation>{name} setzt einen Stein auf {to} ein.</translation>
    </message>
    <message>
        <source>{name} moved from {origin} to {to}.</source>
        <translation>{name} zieht von {origin} nach {to}.</translation>
    </message>
    <message>
        <source>{name} rolled {roll}.</source>
        <translation>{name} würfelt {roll}.</translation>
    </message>
</context>
<context>
    <name>venues</name>
    <message numerus="yes">
        <source>%n dice on venue {face}</source>
        <translation>
            <numerusform>%n Würfel auf Kasino {face}</numerusform>
            <numerusform>%n Würfel auf Kasino {face}</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie wipes both</source>
        <translation>Ein Patt trifft beide</translation>
    </message>
    <message>
        <source>At each venue, the largest pile takes the best note.</source>
        <translation>In jedem Kasino holt der größte Stapel den besten Schein.</translation>
    </message>
    <message>
        <source>Easy money</source>
        <translation>Leichtes Geld</translation>
    </message>
    <message>
        <source>First pick a face that you rolled.</source>
        <translation>Wähle erst eine gewürfelte Zahl.</translation>
    </message>
    <message>
        <source>NO NOTE</source>
        <translation>NICHTS</translation>
    </message>
    <message>
        <source>Outbid them for the banknotes, but never tie.</source>
        <translation>Überbiete sie im Kampf um die Scheine, aber meide das Patt.</translation>
    </message>
    <message>
        <source>Pick a face to preview it.</source>
        <translation>Wähle eine Zahl zur Vorschau.</translation>
    </message>
    <message>
        <source>Pick one face, and all dice that show it go to the venue of that number. Send your five 3s after the 90.</source>
        <translation>Wähle eine Zahl, und alle Würfel, die sie zeigen, kommen auf das Kasino mit dieser Nummer. Schick deine fünf Dreien zur 90.</translation>
    </message>
    <message>
        <source>Pick the {face}s</source>
        <translation>Die {face}er wählen</translation>
    </message>
    <message>
        <source>Piles of equal size take nothing, so a smaller one may win. With two players, each also rolls four red dice, whose pile earns for nobody.</source>
        <translation>Gleich große Stapel gehen leer aus, also kann ein kleinerer gewinnen. Zu zweit wirft jeder auch vier rote Würfel, deren Stapel für niemanden verdient.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Place on venue {face}</source>
        <translation>Auf Kasino {face} setzen</translation>
    </message>
    <message>
        <source>Roll all the dice that you have left, and pick a face. Every die that shows it goes to the venue of that number.</source>
        <translation>Wirf alle deine übrigen Würfel und wähle eine Zahl. Jeder Würfel, der sie zeigt, kommt auf das Kasino mit dieser Nummer.</translation>
    </message>
    <message>
        <source>Roll, and name a face</source>
        <translation>Würfle, wähle eine Zahl</translation>
    </message>
    <message>
        <source>Six venues hold banknotes, and you have eight dice to win them with. Throw.</source>
        <translation>In sechs Kasinos liegen Scheine, und du hast acht Würfel, um sie zu gewinnen. Würfle.</translation>
    </message>
    <message>
        <source>Takes {note}</source>
        <translation>Holt {note}</translation>
    </message>
    <message>
        <source>Tap the venue to place the dice.</source>
        <translation>Tippe zum Setzen auf das Kasino.</translation>
    </message>
    <message>
        <source>That&apos;s mine</source>
        <translation>Meins!</translation>
    </message>
    <message>
        <source>The largest pile takes the best note</source>
        <translation>Der größte Stapel holt den besten Schein</translation>
    </message>
    <message>
        <source>The venues are being stocked.</source>
        <translation>Die Kasinos werden bestückt.</translation>
    </message>
    <message>
        <source>The venues pay out</source>
        <translation>Die Kasinos zahlen aus</translation>
    </message>
    <message>
        <source>Venue {number} holds {notes}.</source>
        <translation>Kasino {number} bietet {notes}.</translation>
    </message>
    <message>
        <source>Venue {number}: a tie at {dice} each, so nothing for {owners}.</source>
        <translation>Kasino {number}: Gleichstand mit je {dice}, also nichts für {owners}.</translation>
    </message>
    <message>
        <source>Venues</source>
        <translation>Kasinos</translation>
    </message>
    <message>
        <source>WIPES</source>
        <translation>PATT</translation>
    </message>
    <message>
        <source>When all dice are placed, each venue pays its notes to its piles, largest first. The most money after four rounds wins.</source>
        <translation>Sind alle Würfel gesetzt, zahlt jedes Kasino seine Scheine an die Stapel, den größten zuerst. Wer nach vier Runden das meiste Geld hat, gewinnt.</translation>
    </message>
    <message>
        <source>While that tie lasts, even a smaller pile takes the 80. Place your 5s. The venues pay once all dice are placed.</source>
        <translation>Solange der Gleichstand hält, holt auch ein kleinerer Stapel die 80. Setze deine Fünfen. Die Kasinos zahlen, wenn alle Würfel gesetzt sind.</translation>
    </message>
    <message>
        <source>Wiped!</source>
        <translation>Patt!</translation>
    </message>
    <message>
        <source>You rolled no {face}. Place a face that you rolled.</source>
        <translation>Du hast keine {face} gewürfelt. Setze eine gewürfelte Zahl.</translation>
    </message>
    <message>
        <source>You took 170. Until the last die is placed, any lead can still be tied. The most money after four rounds wins. With two players, red dice form a third pile, which earns for nobody.</source>
        <translation>Du hast 170 geholt. Bis zum letzten Würfel kann jede Führung noch zum Gleichstand werden. Nach vier Runden gewinnt das meiste Geld. Zu zweit bilden rote Würfel einen dritten Stapel, der für niemanden verdient.</translation>
    </message>
    <message>
        <source>Your rivals have four dice each at venue 5. Piles of equal size take nothing! Throw your last three dice.</source>
        <translation>Die anderen haben je vier Würfel im Kasino 5. Gleich große Stapel gehen leer aus! Wirf deine letzten drei Würfel.</translation>
    </message>
    <message>
        <source>las vegas, vegas, casinos</source>
        <translation>Las Vegas, Vegas, Casinos, Spielbank, Venues</translation>
    </message>
    <message>
        <source>the red dice</source>
        <translation>die roten Würfel</translation>
    </message>
    <message numerus="yes">
        <source>{name} put %n dice on venue {face}.</source>
        <translation>
            <numerusform>{name} setzt %n Würfel auf Kasino {face}.</numerusform>
            <numerusform>{name} setzt %n Würfel auf Kasino {face}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} put {own} own and {neutral} neutral on venue {face}.</source>
        <translation>{name} setzt auf Kasino {face}: eigene {own}, neutrale {neutral}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} took {money}, in %n notes.</source>
        <translation>
            <numerusform>{name} holte {money}, in %n Schein.</numerusform>
            <numerusform>{name} holte {money}, in %n Scheinen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} took {won}, and has {money}.</source>
        <translation>{name} holt {won} und hat {money}.</translation>
    </message>
</context>
<context>
    <name>waterdice</name>
    <message>
        <source>400 more</source>
        <translation>400 mehr</translation>
    </message>
    <message>
        <source>A 1 is worth 100, and a 5 is worth 50. Keep both, and roll the other four.</source>
        <translation>Eine 1 zählt 100, eine 5 zählt 50. Behalte beide und wirf die anderen vier.</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Nach dem Sieg</translation>
    </message>
    <message>
        <source>Bank 150, or roll four</source>
        <translation>150 sichern oder vier werfen</translation>
    </message>
    <message>
        <source>Bank it</source>
        <translation>Sichern!</translation>
    </message>
    <message>
        <source>Bank your points, or roll once more and risk them all.</source>
        <translation>Sichere deine Punkte oder würfle weiter und riskiere alle.</translation>
    </message>
    <message>
        <source>Bank, or roll the rest</source>
        <translation>Sichern oder weiterwürfeln</translation>
    </message>
    <message>
        <source>Banked points are safe. Roll the other dice for more, but a roll with nothing to score washes the whole turn away.</source>
        <translation>Gesicherte Punkte bleiben dir. Wirf die übrigen Würfel für mehr, doch ein Wurf ohne Punkte spült den ganzen Zug weg.</translation>
    </message>
    <message>
        <source>Bust! Nothing scores for {name}.</source>
        <translation>Niete! Nichts zählt für {name}.</translation>
    </message>
    <message>
        <source>Bust! {name} lost {points} points.</source>
        <translation>Niete! {name} verliert {points} Punkte.</translation>
    </message>
    <message>
        <source>Keep what scores</source>
        <translation>Behalte, was zählt</translation>
    </message>
    <message>
        <source>Makes {total}</source>
        <translation>Ergibt {total}</translation>
    </message>
    <message>
        <source>Nobody reached {target} points.</source>
        <translation>Niemand erreichte {target} Punkte.</translation>
    </message>
    <message>
        <source>Nothing: the turn is lost</source>
        <translation>Nichts: Der Zug ist weg</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Autsch</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Punkte zum Sieg</translation>
    </message>
    <message>
        <source>Race to the target</source>
        <translation>Wettlauf zum Ziel</translation>
    </message>
    <message>
        <source>Reaches the target</source>
        <translation>Erreicht das Ziel</translation>
    </message>
    <message>
        <source>Roll it!</source>
        <translation>Wirf!</translation>
    </message>
    <message>
        <source>Roll six more</source>
        <translation>Sechs neue</translation>
    </message>
    <message>
        <source>Set all six dice aside and you may roll six fresh ones. The first to bank enough points wins.</source>
        <translation>Liegen alle sechs Würfel beiseite, darfst du sechs neue werfen. Wer zuerst genug Punkte sichert, gewinnt.</translation>
    </message>
    <message>
        <source>The first to bank 2000 points wins. Throw six dice.</source>
        <translation>Wer zuerst 2000 Punkte sichert, gewinnt. Wirf sechs Würfel.</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Das Spiel endet</translation>
    </message>
    <message>
        <source>The rest play on</source>
        <translation>Der Rest spielt weiter</translation>
    </message>
    <message>
        <source>The run 2–6 scores</source>
        <translation>Die Straße 2–6 zählt</translation>
    </message>
    <message>
        <source>Three 4s are worth 400. A roll with nothing to score would lose the whole turn, so keep them and bank 550.</source>
        <translation>Drei Vieren zählen 400. Ein Wurf ohne Punkte würde den ganzen Zug kosten, also behalte sie und sichere 550.</translation>
    </message>
    <message>
        <source>Throw six dice and tap the ones to keep. Each 1 is 100 points and each 5 is 50. Three of a kind and runs are worth far more.</source>
        <translation>Wirf sechs Würfel und tippe auf die, die du behältst. Jede 1 zählt 100 Punkte, jede 5 zählt 50. Drillinge und Straßen bringen weit mehr.</translation>
    </message>
    <message>
        <source>Waterdice</source>
        <translation>Waterdice</translation>
    </message>
    <message>
        <source>Your 550 are safe. Your rival rolled on, found nothing to score, and lost 200. Set all six dice aside, and you may roll six fresh ones.</source>
        <translation>Deine 550 sind sicher. Die Gegenseite hat weitergewürfelt, nichts getroffen und 200 verloren. Liegen alle sechs Würfel beiseite, darfst du sechs neue werfen.</translation>
    </message>
    <message>
        <source>farkle, zilch, ten thousand, 10000, greed, hot dice</source>
        <translation>Zehntausend, 10000, Macke, Tutto, farkle, zilch, greed, hot dice</translation>
    </message>
    <message>
        <source>{name} was first to {target} points.</source>
        <translation>{name} hatte zuerst {target} Punkte.</translation>
    </message>
    <message>
        <source>{points} points</source>
        <translation>{points} Punkte</translation>
    </message>
</context>
<context>
    <name>yacht</name>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>Noch %n Wurf</numerusform>
            <numerusform>Noch %n Würfe</numerusform>
        </translation>
    </message>
    <message>
        <source>19 in Chance</source>
        <translation>19 bei Chance</translation>
    </message>
    <message>
        <source>190 breaks even</source>
        <translation>±0 bei 190</translation>
    </message>
    <message>
        <source>25 in Full house</source>
        <translation>25 bei Full House</translation>
    </message>
    <message>
        <source>9 in Threes</source>
        <translation>9 bei den Dreien</translation>
    </message>
    <message>
        <source>A full house</source>
        <translation>Ein Full House</translation>
    </message>
    <message>
        <source>A third 3. Hold that too, and take your last roll.</source>
        <translation>Eine dritte 3. Halte auch die und wirf zum letzten Mal.</translation>
    </message>
    <message>
        <source>And a bonus of {points}</source>
        <translation>Und {points} Bonus</translation>
    </message>
    <message>
        <source>Another yacht: {points} more!</source>
        <translation>Noch eine Yacht: {points} mehr!</translation>
    </message>
    <message>
        <source>Bet, and roll five dice. Tap the ones to hold, and roll the others again, up to twice.</source>
        <translation>Setze und wirf fünf Würfel. Tippe auf die, die du hältst, und wirf die anderen neu, bis zu zweimal.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Each box is used once, even if that means a zero. 63 points in Ones to Sixes earn 35 more. You are paid when the card is full.</source>
        <translation>Jedes Feld wird einmal belegt, notfalls mit null. 63 Punkte in den oberen Feldern bringen 35 extra. Ausgezahlt wird, wenn der Zettel voll ist.</translation>
    </message>
    <message>
        <source>Each turn must fill one of the thirteen boxes, even with a zero. The card shows what each would score. 63 in the upper boxes earns 35 more.</source>
        <translation>Jeder Zug muss eins der dreizehn Felder füllen, notfalls mit null. Der Zettel zeigt, was jedes brächte. 63 in den oberen Feldern bringen 35 extra.</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Fülle ein Feld</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Fünfer</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Vierling</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Vierer</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
    </message>
    <message>
        <source>Hold dice and roll again, or score a box.</source>
        <translation>Halte Würfel und wirf neu, oder trage ein.</translation>
    </message>
    <message>
        <source>Hold one more</source>
        <translation>Halte noch eine</translation>
    </message>
    <message>
        <source>Hold the 3s</source>
        <translation>Halte die Dreien</translation>
    </message>
    <message>
        <source>Hold the {face}</source>
        <translation>Die {face} halten</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Große Straße</translation>
    </message>
    <message>
        <source>Let go of the {face}</source>
        <translation>Die {face} freigeben</translation>
    </message>
    <message>
        <source>One more six</source>
        <translation>Noch eine Sechs</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Einser</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Wirf %n Würfel</numerusform>
            <numerusform>Wirf %n Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>Score a box.</source>
        <translation>Wähle ein Feld.</translation>
    </message>
    <message>
        <source>Scratch it</source>
        <translation>Streich es</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Sechser</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Kleine Straße</translation>
    </message>
    <message>
        <source>That box is filled already.</source>
        <translation>Dieses Feld ist schon gefüllt.</translation>
    </message>
    <message>
        <source>That was your third roll. Score a box.</source>
        <translation>Das war dein dritter Wurf. Wähle ein Feld.</translation>
    </message>
    <message>
        <source>The boxes are {boxes}.</source>
        <translation>Die Felder sind {boxes}.</translation>
    </message>
    <message>
        <source>The card shows what these dice would score in each box. Three of one face and two of another are a full house. Take its 25.</source>
        <translation>Der Zettel zeigt, was diese Würfel in jedem Feld brächten. Drei Gleiche und ein Paar sind ein Full House. Nimm die 25.</translation>
    </message>
    <message>
        <source>The upper bonus: {points} more.</source>
        <translation>Der Bonus oben: {points} mehr.</translation>
    </message>
    <message>
        <source>Thirteen boxes, and three rolls for each. Beat 190.</source>
        <translation>Dreizehn Felder, je drei Würfe. Schlage 190.</translation>
    </message>
    <message>
        <source>This yacht is a joker: it must go in a lower box while one is open.</source>
        <translation>Diese Yacht ist ein Joker: Sie muss in ein unteres Feld, solange eins frei ist.</translation>
    </message>
    <message>
        <source>This yacht is a joker: it must go in its own upper box, which is open.</source>
        <translation>Diese Yacht ist ein Joker: Sie muss in ihr oberes Feld, das noch frei ist.</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Drilling</translation>
    </message>
    <message>
        <source>Three rolls a turn</source>
        <translation>Drei Würfe pro Zug</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Dreier</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Zweier</translation>
    </message>
    <message>
        <source>When the card is full, you are paid your bet for every 190 points, in proportion. Between rounds, Finish up ends your session and earns XP.</source>
        <translation>Ist der Zettel voll, erhältst du je 190 Punkte deinen Einsatz, anteilig. Zwischen den Runden beendet Aufhören die Sitzung und bringt XP.</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>Yacht!</source>
        <translation>Yacht!</translation>
    </message>
    <message>
        <source>You can hold at most four dice. To keep all five, score a box.</source>
        <translation>Du kannst höchstens vier Würfel halten. Für alle fünf wähle ein Feld.</translation>
    </message>
    <message>
        <source>You fill a card of thirteen boxes, one each turn. A score of 190 wins your bet back. Bet 100.</source>
        <translation>Du füllst einen Zettel mit dreizehn Feldern, eins je Zug. 190 Punkte bringen deinen Einsatz zurück. Setze 100.</translation>
    </message>
    <message>
        <source>You have up to three rolls. Hold the two 3s, and roll the rest.</source>
        <translation>Du hast bis zu drei Würfe. Halte die beiden Dreien und wirf den Rest.</translation>
    </message>
    <message>
        <source>the dice {faces}</source>
        <translation>die Würfel {faces}</translation>
    </message>
    <message>
        <source>yahtzee, yatzy, kniffel, generala, yams</source>
        <translation>Kniffel, Knobeln, Jacht, yahtzee, yatzy, generala, yams</translation>
    </message>
    <message>
        <source>{name} held {held} and rolled {rolled}.</source>
        <translation>{name} hält {held} und würfelt {rolled}.</translation>
    </message>
    <message>
        <source>{name} rolled {rolled}.</source>
        <translation>{name} würfelt {rolled}.</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}.</source>
        <translation>{name} trägt {points} bei {box} ein.</translation>
    </message>
    <message>
        <source>{points} in {box}</source>
        <translation>{points} bei {box}</translation>
    </message>
    <message>
        <source>{points} points</source>
        <translation>{points} Punkte</translation>
    </message>
</context>
<context>
    <name>yacht-match</name>
    <message>
        <source>Everyone fills a card of thirteen boxes, one each turn. Throw.</source>
        <translation>Jeder füllt dreizehn Felder, eines in jedem Zug. Wirf.</translation>
    </message>
    <message>
        <source>Everyone has a column on the sheet, and takes a turn in each of thirteen rounds. If you fall behind, try for the big boxes.</source>
        <translation>Jeder hat eine Spalte auf dem Block und in jeder der dreizehn Runden einen Zug. Liegst du zurück, versuche die großen Felder.</translation>
    </message>
    <message>
        <source>Roll five dice. Tap the ones to hold, and roll the others again, up to twice.</source>
        <translation>Wirf fünf Würfel. Tippe auf die, die du hältst, und wirf die anderen neu, bis zu zweimal.</translation>
    </message>
    <message>
        <source>The highest card wins</source>
        <translation>Die höchste Karte gewinnt</translation>
    </message>
    <message>
        <source>Thirteen boxes each, and the highest card wins.</source>
        <translation>Dreizehn Felder für jeden. Die höchste Karte gewinnt.</translation>
    </message>
    <message>
        <source>Yacht match</source>
        <translation>Yacht-Match</translation>
    </message>
    <message>
        <source>Your rival took 30 for a small straight, and leads by 5. Each box is used once, even if that means a zero. When the cards are full, the highest wins.</source>
        <translation>Dein Gegner nimmt 30 für eine kleine Straße und führt mit 5. Jedes Feld wird einmal benutzt, notfalls mit einer Null. Sind alle voll, gewinnt die höchste Summe.</translation>
    </message>
</context>
</TS>
