<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About dicepeer</source>
        <translation>Acerca de dicepeer</translation>
    </message>
    <message>
        <source>Dice games among friends, with no server and no account. It is free software under the MIT licence, and comes with no warranty.</source>
        <translation>Juegos de dados entre amigos, sin servidor ni cuenta. Es software libre con licencia MIT y se ofrece sin garantía.</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>Hecho con</translation>
    </message>
    <message>
        <source>Show the licences</source>
        <translation>Ver las licencias</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
</context>
<context>
    <name>ActionCard</name>
    <message>
        <source>Costs %1</source>
        <translation>Cuesta %1</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Challenge</source>
        <translation>Dudar</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Pick spares</source>
        <translation>Elegir resto</translation>
    </message>
</context>
<context>
    <name>AddFriend</name>
    <message>
        <source>Add friend</source>
        <translation>Añadir amigo</translation>
    </message>
    <message>
        <source>Ask %1 to be your friend</source>
        <translation>Pedir amistad a %1</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Solicitado</translation>
    </message>
    <message>
        <source>You have asked %1 to be your friend</source>
        <translation>Has pedido amistad a %1</translation>
    </message>
</context>
<context>
    <name>AllTables</name>
    <message>
        <source>Your tables and groups</source>
        <translation>Tus mesas y grupos</translation>
    </message>
</context>
<context>
    <name>Answers</name>
    <message>
        <source>Every answer</source>
        <translation>Las respuestas</translation>
    </message>
    <message>
        <source>Never opened</source>
        <translation>Nunca se abrió</translation>
    </message>
    <message>
        <source>Nothing was asked of this fleet.</source>
        <translation>No se preguntó nada a esta flota.</translation>
    </message>
    <message>
        <source>Really: %1</source>
        <translation>Era: %1</translation>
    </message>
    <message>
        <source>Said: %1</source>
        <translation>Dijo: %1</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Turno %1: %2</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>1st</source>
        <translation>1.º</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.º</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.º</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.º</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5.º</translation>
    </message>
    <message>
        <source>6th</source>
        <translation>6.º</translation>
    </message>
    <message>
        <source>7th</source>
        <translation>7.º</translation>
    </message>
    <message>
        <source>8th</source>
        <translation>8.º</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>Aside</name>
    <message>
        <source>%1 for %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>Nothing yet in this turn</source>
        <translation>Aún nada en este turno</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Apartados</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>Apartados: %1</translation>
    </message>
</context>
<context>
    <name>AskFriend</name>
    <message>
        <source>Add a friend</source>
        <translation>Añadir un amigo</translation>
    </message>
    <message>
        <source>Add friend</source>
        <translation>Añadir amigo</translation>
    </message>
    <message>
        <source>Ask %1 to be your friend? You will see when each other is online, and what you play.</source>
        <translation>¿Pedir amistad a %1? Veréis cuándo estáis en línea y a qué jugáis.</translation>
    </message>
</context>
<context>
    <name>Ball</name>
    <message>
        <source>The ball of %1</source>
        <translation>La bola de %1</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>A bot is playing for you.</source>
        <translation>Un bot juega por ti.</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>An unexpected error has stopped the game. It is saved, and you can resume it.</source>
        <translation>Un error inesperado ha detenido la partida. Está guardada y puedes reanudarla.</translation>
    </message>
    <message>
        <source>Asking the others whether to play on without %1.</source>
        <translation>Preguntando a los demás si siguen sin %1.</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <translation>Reclamar la partida</translation>
    </message>
    <message>
        <source>Close unfinished</source>
        <translation>Cerrar sin terminar</translation>
    </message>
    <message>
        <source>I&apos;m back</source>
        <translation>Ya volví</translation>
    </message>
    <message>
        <source>Keep for later</source>
        <translation>Dejar para luego</translation>
    </message>
    <message>
        <source>No answer from %1. You can go on waiting.</source>
        <translation>Sin respuesta de %1. Puedes seguir esperando.</translation>
    </message>
    <message>
        <source>No connection to %1. Trying again, and nothing is lost.</source>
        <translation>Sin conexión con %1. Reintentando; no se pierde nada.</translation>
    </message>
    <message>
        <source>Play on without them</source>
        <translation>Seguir sin esperar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The game is paused until it can be saved.</source>
        <translation>Partida en pausa hasta que se pueda guardar.</translation>
    </message>
    <message>
        <source>The others could not reach you, and played on without you. You can keep watching.</source>
        <translation>Los demás no pudieron conectar contigo y siguieron sin ti. Puedes seguir mirando.</translation>
    </message>
    <message>
        <source>You win by forfeit, which is unproven and brings no coins.</source>
        <translation>Ganas por ausencia, lo que queda sin probar y no da monedas.</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>%1 of %2 left</source>
        <translation>Quedan %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hits scored</source>
        <translation>
            <numerusform>%n impacto</numerusform>
            <numerusform>%n impactos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Bay</name>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>Queda %n tiro</numerusform>
            <numerusform>Quedan %n tiros</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Turno %1 de %2</translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>Watching this one</source>
        <translation>Miran esta partida</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>descansa</translation>
    </message>
    <message>
        <source>waits for a seat</source>
        <translation>espera un lugar</translation>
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
        <translation>Apostar</translation>
    </message>
    <message>
        <source>Finish up</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>BetField</name>
    <message>
        <source>The amount to bet</source>
        <translation>Cuánto apostar</translation>
    </message>
</context>
<context>
    <name>BidBar</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Dudar</translation>
    </message>
    <message>
        <source>Pick a face, then how many</source>
        <translation>Elige una cara, y luego cuántas</translation>
    </message>
</context>
<context>
    <name>BidList</name>
    <message>
        <source>A bid says that all the cups together hold at least so many of a face.</source>
        <translation>Una apuesta dice que entre todos los cubiletes hay al menos tantos dados de una cara.</translation>
    </message>
    <message>
        <source>Last challenge</source>
        <translation>Última duda</translation>
    </message>
    <message>
        <source>The bids</source>
        <translation>Las apuestas</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>%1 breaks even</source>
        <translation>Con %1 recuperas la apuesta</translation>
    </message>
    <message>
        <source>%1 more to lead</source>
        <translation>%1 más para ir en cabeza</translation>
    </message>
    <message>
        <source>%1 points washed away</source>
        <translation>%1 puntos al agua</translation>
    </message>
    <message>
        <source>%1 points went up in smoke</source>
        <translation>%1 puntos se hicieron humo</translation>
    </message>
    <message>
        <source>%1 red</source>
        <translation>%1 rojos</translation>
    </message>
    <message>
        <source>%1 to lead</source>
        <translation>%1 para ir en cabeza</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n dado</numerusform>
            <numerusform>%n dados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rerolls owed.</source>
        <translation>
            <numerusform>Falta %n tirada.</numerusform>
            <numerusform>Faltan %n tiradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left.</source>
        <translation>
            <numerusform>Queda %n tirada.</numerusform>
            <numerusform>Quedan %n tiradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps lost</source>
        <translation>
            <numerusform>%n paso perdido</numerusform>
            <numerusform>%n pasos perdidos</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 so far</source>
        <translation>+%1 por ahora</translation>
    </message>
    <message>
        <source>A tie!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>All captured</source>
        <translation>Todas capturadas</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>¡Fallo!</translation>
    </message>
    <message>
        <source>Cargo %1</source>
        <translation>Carga %1</translation>
    </message>
    <message>
        <source>Claimed!</source>
        <translation>¡Ganada!</translation>
    </message>
    <message>
        <source>Closed to everyone: %1</source>
        <translation>Cerrada para todos: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminó</translation>
    </message>
    <message>
        <source>Every roll is the same: one chance in six of losing it all.</source>
        <translation>Cada tirada es igual: una posibilidad entre seis de perderlo todo.</translation>
    </message>
    <message>
        <source>Farkle!</source>
        <translation>¡Farkle!</translation>
    </message>
    <message>
        <source>Finish up</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Finished %1</source>
        <translation>Llegó %1</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>No va</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>Has %1</source>
        <translation>Tiene %1</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Último turno</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Neutral dice: %1</source>
        <translation>Dados neutrales: %1</translation>
    </message>
    <message>
        <source>No cargo</source>
        <translation>Sin carga</translation>
    </message>
    <message>
        <source>No chips are on the felt.</source>
        <translation>No hay fichas en el tapete.</translation>
    </message>
    <message>
        <source>No move</source>
        <translation>Sin jugada</translation>
    </message>
    <message>
        <source>No rerolls until the herd is gone. The stronger hand takes from it.</source>
        <translation>Sin cambios hasta repartir el rebaño. La mejor mano toma de él.</translation>
    </message>
    <message>
        <source>No tiles make %1</source>
        <translation>Ninguna ficha suma %1</translation>
    </message>
    <message>
        <source>Own dice: %1</source>
        <translation>Dados propios: %1</translation>
    </message>
    <message>
        <source>Paid %1 on a bet of %2</source>
        <translation>Pagó %1 por una apuesta de %2</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Pays %1</source>
        <translation>Paga %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Otra tirada</translation>
    </message>
    <message>
        <source>Roll-off: the top total takes the pot.</source>
        <translation>Desempate: la suma mayor gana el bote.</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Take down</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>That leads</source>
        <translation>Va en cabeza</translation>
    </message>
    <message>
        <source>The last sheep strayed</source>
        <translation>Se escapó la última oveja</translation>
    </message>
    <message numerus="yes">
        <source>The leader may reroll %n more times.</source>
        <translation>
            <numerusform>Quien abre puede tirar %n vez más.</numerusform>
            <numerusform>Quien abre puede tirar %n veces más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three alike score 100 × the face.</source>
        <translation>Tres iguales valen 100 × la cara.</translation>
    </message>
    <message>
        <source>Three alike score 100 × the face. Each one more doubles it.</source>
        <translation>Tres iguales valen 100 × la cara. Cada uno más lo duplica.</translation>
    </message>
    <message>
        <source>Three rolls, and short of the set</source>
        <translation>Tres tiradas y sin completar</translation>
    </message>
    <message>
        <source>To beat: %1.</source>
        <translation>A superar: %1.</translation>
    </message>
    <message>
        <source>Two dice each: the top total wins</source>
        <translation>Dos dados cada uno: gana la suma mayor</translation>
    </message>
</context>
<context>
    <name>Bone</name>
    <message>
        <source>A die showing %1</source>
        <translation>Un dado con un %1</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>%1 more to shut</source>
        <translation>%1 más por cerrar</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Todas fuera</translation>
    </message>
    <message>
        <source>Backgammon!</source>
        <translation>¡Backgammon!</translation>
    </message>
    <message>
        <source>Gammon!</source>
        <translation>¡Gammon!</translation>
    </message>
    <message>
        <source>No move</source>
        <translation>Sin jugada</translation>
    </message>
    <message>
        <source>No tiles make it</source>
        <translation>No hay cómo sumarlo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>La tirada</translation>
    </message>
    <message>
        <source>To play on</source>
        <translation>Para seguir</translation>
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
        <translation>%1: libre</translation>
    </message>
</context>
<context>
    <name>Bracket</name>
    <message>
        <source>Back to the lobby</source>
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Todos contra todos</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>Stop the tournament</source>
        <translation>Detener el torneo</translation>
    </message>
    <message>
        <source>The tournament goes to %1.</source>
        <translation>El torneo es para %1.</translation>
    </message>
    <message>
        <source>The tournament&apos;s games</source>
        <translation>Las partidas del torneo</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Esta noche</translation>
    </message>
    <message>
        <source>Wait for the others, or watch one of their games.</source>
        <translation>Espera a los demás o mira una de sus partidas.</translation>
    </message>
    <message>
        <source>Yes, stop it</source>
        <translation>Sí, detenerlo</translation>
    </message>
    <message>
        <source>Your next game is against %1.</source>
        <translation>Tu próxima partida es contra %1.</translation>
    </message>
</context>
<context>
    <name>Budget</name>
    <message>
        <source>of %1 rolled</source>
        <translation>de %1 sacados</translation>
    </message>
    <message>
        <source>to spend</source>
        <translation>por gastar</translation>
    </message>
</context>
<context>
    <name>CallStory</name>
    <message>
        <source>Lie</source>
        <translation>Falso</translation>
    </message>
</context>
<context>
    <name>Captor</name>
    <message>
        <source>%1 of %2 captured</source>
        <translation>%1 de %2 capturadas</translation>
    </message>
</context>
<context>
    <name>Car</name>
    <message>
        <source>%1&apos;s car, at position %2</source>
        <translation>Auto de %1, en la posición %2</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>%1&apos;s card</source>
        <translation>Hoja de %1</translation>
    </message>
    <message>
        <source>Bonus: %1 of %2</source>
        <translation>Bono: %1 de %2</translation>
    </message>
    <message>
        <source>Bonus: +%1</source>
        <translation>Bono: +%1</translation>
    </message>
    <message>
        <source>Further yachts: +%1</source>
        <translation>Yachts extra: +%1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Tu hoja</translation>
    </message>
</context>
<context>
    <name>Case</name>
    <message>
        <source>Column %1: %2, scoring %3.</source>
        <translation>Columna %1: %2, vale %3.</translation>
    </message>
    <message>
        <source>Column %1: empty.</source>
        <translation>Columna %1: vacía.</translation>
    </message>
    <message>
        <source>The board of %1, from the bottom up.</source>
        <translation>El tablero de %1, de abajo arriba.</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Cheated</source>
        <translation>Trampa</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incompleta</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>No válida</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>The reveal</source>
        <translation>La revelación</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificada</translation>
    </message>
</context>
<context>
    <name>ChatField</name>
    <message>
        <source>Chat is for the invited</source>
        <translation>El chat es para invitados</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Di algo</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
</context>
<context>
    <name>Claim</name>
    <message>
        <source>%1, to beat: %2</source>
        <translation>%1, a superar: %2</translation>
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
        <translation>%1 de 3 columnas</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Columns %1</source>
        <translation>Columnas %1</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Back to the review</source>
        <translation>Volver al análisis</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Aprende jugando</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Play on from here against the expert, with fresh dice. This is practice: nothing is recorded, and no coins move.</source>
        <translation>Sigue desde aquí contra el experto, con tiradas nuevas. Es práctica: no se guarda nada ni se mueven monedas.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>That is how it ends this time. Nothing was recorded.</source>
        <translation>Así acaba esta vez. No se guardó nada.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Inténtalo otra vez</translation>
    </message>
</context>
<context>
    <name>CornerSign</name>
    <message numerus="yes">
        <source>The corner at spaces %1 to %2 needs %n stops</source>
        <translation>
            <numerusform>La curva de las casillas %1 a %2 exige %n parada</numerusform>
            <numerusform>La curva de las casillas %1 a %2 exige %n paradas</numerusform>
        </translation>
    </message>
    <message>
        <source>stop</source>
        <translation>alto</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>altos</translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message>
        <source>%1&apos;s cup, lifted</source>
        <translation>El cubilete de %1, levantado</translation>
    </message>
    <message numerus="yes">
        <source>%1&apos;s cup, over %n dice</source>
        <translation>
            <numerusform>El cubilete de %1, sobre %n dado</numerusform>
            <numerusform>El cubilete de %1, sobre %n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>The cup, lifted</source>
        <translation>El cubilete, levantado</translation>
    </message>
    <message>
        <source>The cup, with its dice hidden</source>
        <translation>El cubilete, con los dados ocultos</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>%1 gear</source>
        <translation>%1 marcha</translation>
    </message>
    <message>
        <source>All open in 1st.</source>
        <translation>Todos salen en 1.ª.</translation>
    </message>
    <message>
        <source>Lights out</source>
        <translation>¡En marcha!</translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <translation>Sacó %1</translation>
    </message>
    <message>
        <source>Rolled %1 in %2</source>
        <translation>Sacó %1 en %2</translation>
    </message>
    <message>
        <source>Rolling in %1</source>
        <translation>Tirando en %1</translation>
    </message>
</context>
<context>
    <name>Decisions</name>
    <message>
        <source>Bank</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Back to your map</source>
        <translation>Volver a tu mapa</translation>
    </message>
    <message>
        <source>Seal the round</source>
        <translation>Sellar la ronda</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Sellada</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Rolling dice</source>
        <translation>Dados rodando</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Usado</translation>
    </message>
    <message>
        <source>The dice show %1</source>
        <translation>Los dados muestran %1</translation>
    </message>
</context>
<context>
    <name>DiceChart</name>
    <message>
        <source>%1 thrown. Fair dice give %2 to %3 of each face.</source>
        <translation>%1 lanzados. Unos dados justos dan de %2 a %3 de cada cara.</translation>
    </message>
    <message>
        <source>None thrown yet.</source>
        <translation>Aún sin tiradas.</translation>
    </message>
    <message>
        <source>They average %1. Fair dice give %2 to %3.</source>
        <translation>Su media es %1. Unos dados justos dan de %2 a %3.</translation>
    </message>
    <message>
        <source>Too few to judge.</source>
        <translation>Aún son muy pocos.</translation>
    </message>
</context>
<context>
    <name>DicePage</name>
    <message>
        <source>Faces</source>
        <translation>Caras</translation>
    </message>
    <message>
        <source>Fair dice never come out even. The band shows how far they wander by chance: 99 times in 100, all six bars end inside it.</source>
        <translation>Los dados justos nunca salen parejos. La banda muestra cuánto se desvían por azar: 99 de cada 100 veces, las seis barras terminan dentro.</translation>
    </message>
    <message>
        <source>Totals and doubles</source>
        <translation>Sumas y dobles</translation>
    </message>
    <message>
        <source>Two dice make a 7 six times as often as a 2, and a double one time in six. 99 times in 100, every bar ends inside its band.</source>
        <translation>Dos dados suman 7 seis veces más que 2, y dan dobles una de cada seis. 99 de cada 100 veces, cada barra acaba dentro de su banda.</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Qué se cuenta</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>A die showing %1</source>
        <translation>Un dado con un %1</translation>
    </message>
    <message>
        <source>A die, not yet thrown</source>
        <translation>Un dado, aún sin tirar</translation>
    </message>
    <message>
        <source>A rolling die</source>
        <translation>Un dado rodando</translation>
    </message>
</context>
<context>
    <name>Digger</name>
    <message>
        <source>Passed</source>
        <translation>Pasó</translation>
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
        <translation>Paradas: %1 de %2</translation>
    </message>
</context>
<context>
    <name>Earned</name>
    <message>
        <source>%1 are set aside.</source>
        <translation>Hay %1 en reserva.</translation>
    </message>
    <message>
        <source>%1 coins.</source>
        <translation>%1 monedas.</translation>
    </message>
    <message>
        <source>%1 stay in the pot.</source>
        <translation>%1 se quedan en el bote.</translation>
    </message>
    <message>
        <source>+%1 XP</source>
        <translation>+%1 XP</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>¡Nivel %1!</translation>
    </message>
    <message>
        <source>Level %1! %2</source>
        <translation>¡Nivel %1! %2</translation>
    </message>
    <message>
        <source>No XP</source>
        <translation>Sin XP</translation>
    </message>
    <message>
        <source>None were at stake.</source>
        <translation>No había en juego.</translation>
    </message>
    <message>
        <source>You lost %1.</source>
        <translation>Perdiste %1.</translation>
    </message>
    <message>
        <source>You won %1.</source>
        <translation>Ganaste %1.</translation>
    </message>
    <message>
        <source>Your stake is back.</source>
        <translation>Recuperas tu apuesta.</translation>
    </message>
</context>
<context>
    <name>EmblemPicker</name>
    <message>
        <source>%1, from level %2</source>
        <translation>%1, desde el nivel %2</translation>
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
        <translation>%1 · %2 minas</translation>
    </message>
    <message numerus="yes">
        <source>%n busts</source>
        <translation>
            <numerusform>%n fallo</numerusform>
            <numerusform>%n fallos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes</source>
        <translation>
            <numerusform>%n billete</numerusform>
            <numerusform>%n billetes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piles wiped</source>
        <translation>
            <numerusform>%n pila anulada</numerusform>
            <numerusform>%n pilas anuladas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pots</source>
        <translation>
            <numerusform>%n bote</numerusform>
            <numerusform>%n botes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps lost</source>
        <translation>
            <numerusform>%n paso perdido</numerusform>
            <numerusform>%n pasos perdidos</numerusform>
        </translation>
    </message>
    <message>
        <source>A bar is a turn, as tall as its gear. Amber overshot a corner, and red spun.</source>
        <translation>Cada barra es un turno, tan alta como su marcha. Ámbar: se pasó de la curva. Rojo: trompo.</translation>
    </message>
    <message>
        <source>A ring is under par, and a box is over.</source>
        <translation>Círculo: bajo par. Cuadro: sobre par.</translation>
    </message>
    <message>
        <source>As the flag fell</source>
        <translation>Al caer la bandera</translation>
    </message>
    <message>
        <source>Best cargo %1</source>
        <translation>Mejor carga %1</translation>
    </message>
    <message>
        <source>Best putt</source>
        <translation>Mejor putt</translation>
    </message>
    <message>
        <source>Blow by blow</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Cells climbed, turn by turn. A flat stretch is a bust.</source>
        <translation>Casillas subidas, turno a turno. Un tramo llano es un fallo.</translation>
    </message>
    <message>
        <source>Check every answer</source>
        <translation>Revisar las respuestas</translation>
    </message>
    <message>
        <source>Cows held after each round.</source>
        <translation>Vacas tras cada ronda.</translation>
    </message>
    <message>
        <source>Each answer, beside what really lay there.</source>
        <translation>Cada respuesta, junto a lo que había en realidad.</translation>
    </message>
    <message numerus="yes">
        <source>Each call, beside the dice as they lay. %n calls were lies.</source>
        <translation>
            <numerusform>Cada anuncio, junto a los dados reales. Hubo %n mentira.</numerusform>
            <numerusform>Cada anuncio, junto a los dados reales. Hubo %n mentiras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every hand, face up</source>
        <translation>Cada mano, a la vista</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Mano %1</translation>
    </message>
    <message>
        <source>Money after each round.</source>
        <translation>Dinero tras cada ronda.</translation>
    </message>
    <message>
        <source>Never revealed</source>
        <translation>Nunca revelado</translation>
    </message>
    <message>
        <source>Pegs captured after each play.</source>
        <translation>Clavijas capturadas tras cada jugada.</translation>
    </message>
    <message>
        <source>Pips to go after each play. A sudden rise is a hit.</source>
        <translation>Pips restantes tras cada jugada. Una subida brusca es una captura.</translation>
    </message>
    <message>
        <source>Point at a part of the score to trace it.</source>
        <translation>Señala una parte de los puntos para verla.</translation>
    </message>
    <message>
        <source>Points after each round, and each player&apos;s best pen.</source>
        <translation>Puntos tras cada ronda y el mejor corral de cada uno.</translation>
    </message>
    <message>
        <source>Putts</source>
        <translation>Putts</translation>
    </message>
    <message>
        <source>Red pegs are hits. Dashes show where a ship was.</source>
        <translation>Las clavijas rojas son impactos. Los trazos, dónde hubo un barco.</translation>
    </message>
    <message>
        <source>See %1&apos;s fleet</source>
        <translation>Ver flota de %1</translation>
    </message>
    <message>
        <source>See your fleet</source>
        <translation>Ver tu flota</translation>
    </message>
    <message>
        <source>Squares travelled. A fall is a capture.</source>
        <translation>Casillas recorridas. Una caída es una captura.</translation>
    </message>
    <message>
        <source>The ascent</source>
        <translation>El ascenso</translation>
    </message>
    <message>
        <source>The boards</source>
        <translation>Los tableros</translation>
    </message>
    <message numerus="yes">
        <source>The dice that counted come first. %n bluffs were made with no die of the face.</source>
        <translation>
            <numerusform>Primero van los dados que contaron. Hubo %n farol sin ningún dado de esa cara.</numerusform>
            <numerusform>Primero van los dados que contaron. Hubo %n faroles sin ningún dado de esa cara.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dice that were folded too, dimmed.</source>
        <translation>También los dados retirados, atenuados.</translation>
    </message>
    <message>
        <source>The game ended before the first call.</source>
        <translation>La partida acabó antes del primer anuncio.</translation>
    </message>
    <message>
        <source>The game ended before the first challenge.</source>
        <translation>La partida terminó antes de la primera duda.</translation>
    </message>
    <message>
        <source>The hunt</source>
        <translation>La caza</translation>
    </message>
    <message>
        <source>The logbook</source>
        <translation>La bitácora</translation>
    </message>
    <message>
        <source>The mines on the turf are one layout that fits the clues.</source>
        <translation>Las minas del césped son una disposición que cuadra con las pistas.</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La carrera</translation>
    </message>
    <message>
        <source>The takings</source>
        <translation>Las ganancias</translation>
    </message>
    <message>
        <source>The trial</source>
        <translation>El concurso</translation>
    </message>
    <message>
        <source>The two pastures</source>
        <translation>Los dos prados</translation>
    </message>
    <message>
        <source>This fleet was never opened.</source>
        <translation>Esta flota nunca se reveló.</translation>
    </message>
    <message>
        <source>Totals after each die. A fall is a knock-out.</source>
        <translation>Totales tras cada dado. Una caída es un derribo.</translation>
    </message>
    <message>
        <source>Under every cup</source>
        <translation>Bajo cada cubilete</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>What %1 answered</source>
        <translation>Qué respondió %1</translation>
    </message>
    <message>
        <source>What you answered</source>
        <translation>Qué respondiste</translation>
    </message>
    <message>
        <source>Where %1 was hiding</source>
        <translation>Dónde se ocultaba %1</translation>
    </message>
    <message>
        <source>Where you were hiding</source>
        <translation>Dónde te ocultabas</translation>
    </message>
    <message>
        <source>Won or lost in all, after each hand.</source>
        <translation>Ganado o perdido en total, tras cada mano.</translation>
    </message>
    <message>
        <source>Your map</source>
        <translation>Tu mapa</translation>
    </message>
    <message numerus="yes">
        <source>knocked out %n dice</source>
        <translation>
            <numerusform>derribó %n dado</numerusform>
            <numerusform>derribó %n dados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Evidence</name>
    <message>
        <source>Rolls · %1</source>
        <translation>Tiradas · %1</translation>
    </message>
    <message>
        <source>Secrets · %1</source>
        <translation>Secretos · %1</translation>
    </message>
    <message>
        <source>What to look at</source>
        <translation>Qué mirar</translation>
    </message>
</context>
<context>
    <name>ExhibitRow</name>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
</context>
<context>
    <name>FaceRow</name>
    <message>
        <source>Call</source>
        <translation>Dices</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Too low</source>
        <translation>Muy baja</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>It is left as it is, in case it can be mended. You can play with a fresh profile, which is kept beside it.</source>
        <translation>Se deja como está, por si tiene arreglo. Puedes jugar con un perfil nuevo, que se guarda a su lado.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar copia</translation>
    </message>
    <message>
        <source>Use a fresh profile</source>
        <translation>Usar un perfil nuevo</translation>
    </message>
    <message>
        <source>dicepeer cannot start</source>
        <translation>dicepeer no puede iniciarse</translation>
    </message>
</context>
<context>
    <name>Fanfare</name>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>Bonus!</source>
        <translation>¡Bono!</translation>
    </message>
</context>
<context>
    <name>Farmer</name>
    <message>
        <source>%1&apos;s dice</source>
        <translation>Dados de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cows</source>
        <translation>
            <numerusform>%n vaca</numerusform>
            <numerusform>%n vacas</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Responde</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Abre</translation>
    </message>
</context>
<context>
    <name>Felt</name>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
</context>
<context>
    <name>Finale</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>Going through the games…</source>
        <translation>Repasando las partidas…</translation>
    </message>
    <message>
        <source>None stood out tonight.</source>
        <translation>Nada destacó esta noche.</translation>
    </message>
    <message>
        <source>One more game</source>
        <translation>Una partida más</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>Charla</translation>
    </message>
    <message>
        <source>The best play</source>
        <translation>La mejor jugada</translation>
    </message>
    <message>
        <source>The evening is over</source>
        <translation>La noche ha terminado</translation>
    </message>
    <message>
        <source>The luckiest roll</source>
        <translation>La tirada más afortunada</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Esta noche</translation>
    </message>
</context>
<context>
    <name>FirstRun</name>
    <message>
        <source>Dice games with friends. There is no server and no account, and every game ends with proof that it was fair.</source>
        <translation>Juegos de dados con amigos. Sin servidor ni cuenta, y cada partida acaba con la prueba de que fue limpia.</translation>
    </message>
    <message>
        <source>People on your network will see these. You can change them, or hide yourself, in the settings.</source>
        <translation>La gente de tu red verá estos datos. Puedes cambiarlos, u ocultarte, en los ajustes.</translation>
    </message>
    <message>
        <source>Pull up a chair</source>
        <translation>Toma asiento</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>A jugar</translation>
    </message>
    <message>
        <source>Your emblem</source>
        <translation>Tu emblema</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
</context>
<context>
    <name>FixtureCard</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Ganó %1</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Give %1 a walkover</source>
        <translation>Dar a %1 la victoria por ausencia</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sigue</translation>
    </message>
    <message>
        <source>Walkover, unproven</source>
        <translation>Por ausencia, sin prueba</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
</context>
<context>
    <name>FlatDice</name>
    <message>
        <source>Dice: %1</source>
        <translation>Dados: %1</translation>
    </message>
</context>
<context>
    <name>Friend</name>
    <message numerus="yes">
        <source>%n games together</source>
        <translation>
            <numerusform>%n partida juntos</numerusform>
            <numerusform>%n partidas juntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Dudar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>No games together yet</source>
        <translation>Aún no habéis jugado juntos</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Take the request back</source>
        <translation>Retirar la solicitud</translation>
    </message>
    <message>
        <source>They will not be able to see you, ask you, or join a table of yours.</source>
        <translation>No podrá verte, pedirte amistad ni unirse a tus mesas.</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Yes, block</source>
        <translation>Sí, bloquear</translation>
    </message>
    <message>
        <source>Yes, remove</source>
        <translation>Sí, quitar</translation>
    </message>
    <message>
        <source>You finished ahead in %1, and they did in %2.</source>
        <translation>Quedaste por delante en %1 y por detrás en %2.</translation>
    </message>
    <message>
        <source>You will no longer see each other online. Your games together are kept.</source>
        <translation>Dejaréis de veros en línea. Vuestras partidas se conservan.</translation>
    </message>
    <message>
        <source>Your name for them</source>
        <translation>Cómo quieres llamarle</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>clave %1</translation>
    </message>
</context>
<context>
    <name>FriendCode</name>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Copy my friend code</source>
        <translation>Copiar mi código de amigo</translation>
    </message>
    <message>
        <source>Paste a friend&apos;s code</source>
        <translation>Pega el código de un amigo</translation>
    </message>
    <message>
        <source>Send your code through any chat app. Your friend pastes it into dicepeer, you accept, and you never need a code again.</source>
        <translation>Envía tu código por cualquier chat. Tu amigo lo pega en dicepeer, tú aceptas, y nunca más hace falta un código.</translation>
    </message>
    <message>
        <source>Stop it now</source>
        <translation>Anularlo ya</translation>
    </message>
    <message>
        <source>Your code works until %1.</source>
        <translation>Tu código vale hasta el %1.</translation>
    </message>
</context>
<context>
    <name>FriendList</name>
    <message numerus="yes">
        <source>%n more friends</source>
        <translation>
            <numerusform>%n amigo más</numerusform>
            <numerusform>%n amigos más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FriendRow</name>
    <message>
        <source>A stranger with a friend&apos;s name</source>
        <translation>Un extraño con nombre de amigo</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>Pedir sitio</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Dudar</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Last seen at %1</source>
        <translation>Última vez a las %1</translation>
    </message>
    <message>
        <source>Last seen on %1</source>
        <translation>Última vez el %1</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Add a friend</source>
        <translation>Añadir un amigo</translation>
    </message>
    <message>
        <source>Appear offline</source>
        <translation>Aparecer sin conexión</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueados</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Friends see when you are online, and what you play. While you appear offline, or have no friend, the app contacts no relay by itself.</source>
        <translation>Tus amigos ven cuándo estás en línea y a qué juegas. Mientras apareces sin conexión, o no tienes amigos, la app no contacta por sí sola con ningún relé.</translation>
    </message>
    <message>
        <source>Nobody yet. Swap a code once, or press Add friend beside somebody at a table, in History or under Nearby now. You then see when they are online, and invite them with one click.</source>
        <translation>Nadie todavía. Intercambiad un código una vez, o pulsa «Añadir amigo» junto a alguien en una mesa, en el historial o entre quienes están cerca. Verás cuándo está en línea y le invitarás con un clic.</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Played with</source>
        <translation>Ya habéis jugado</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Esperan tu respuesta</translation>
    </message>
    <message>
        <source>What friends see</source>
        <translation>Lo que ven tus amigos</translation>
    </message>
    <message>
        <source>You have asked</source>
        <translation>Solicitudes enviadas</translation>
    </message>
    <message>
        <source>Your friends</source>
        <translation>Tus amigos</translation>
    </message>
</context>
<context>
    <name>FriendsPanel</name>
    <message>
        <source>%1 online</source>
        <translation>%1 en línea</translation>
    </message>
    <message numerus="yes">
        <source>%n friend requests</source>
        <translation>
            <numerusform>%n solicitud de amistad</numerusform>
            <numerusform>%n solicitudes de amistad</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a friend</source>
        <translation>Añadir un amigo</translation>
    </message>
    <message>
        <source>Add a friend once, and invite them with one click from then on.</source>
        <translation>Añade a un amigo una vez e invítale después con un clic.</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Waiting for %1 to accept.</source>
        <translation>Falta que %1 acepte.</translation>
    </message>
</context>
<context>
    <name>Fuse</name>
    <message>
        <source>Wear: %1 of %2</source>
        <translation>Goma: %1 de %2</translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>%1 against the dealer</source>
        <translation>%1 contra la casa</translation>
    </message>
    <message>
        <source>Or a match</source>
        <translation>O un duelo</translation>
    </message>
    <message>
        <source>Or the dealer</source>
        <translation>O la casa</translation>
    </message>
</context>
<context>
    <name>GameChooser</name>
    <message>
        <source>%1 at a table</source>
        <translation>%1 por mesa</translation>
    </message>
    <message>
        <source>A game with no hurry</source>
        <translation>Una partida sin prisa</translation>
    </message>
    <message>
        <source>Changes hands %1 times</source>
        <translation>%1 cambios de turno</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elige un juego</translation>
    </message>
    <message>
        <source>Suggest a game</source>
        <translation>Proponer un juego</translation>
    </message>
    <message>
        <source>What will you play together?</source>
        <translation>¿A qué vais a jugar?</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>%1 seats · %2 min</source>
        <translation>%1 jug. · %2 min</translation>
    </message>
    <message>
        <source>%1 seats · match or dealer</source>
        <translation>%1 plazas · duelo o casa</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>Preparar %1</translation>
    </message>
</context>
<context>
    <name>Gauge</name>
    <message>
        <source>%1 of 1296 rolls would bust</source>
        <translation>%1 de 1296 tiradas fallarían</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>After this, %1 of 1296 rolls would bust</source>
        <translation>Después, %1 de 1296 tiradas fallarían</translation>
    </message>
</context>
<context>
    <name>GearCard</name>
    <message>
        <source>Free</source>
        <translation>Gratis</translation>
    </message>
    <message>
        <source>−%1 wear</source>
        <translation>−%1 goma</translation>
    </message>
</context>
<context>
    <name>GearDie</name>
    <message>
        <source>A die showing %1</source>
        <translation>Un dado con un %1</translation>
    </message>
    <message>
        <source>The die of %1 gear</source>
        <translation>El dado de la %1 marcha</translation>
    </message>
</context>
<context>
    <name>Golfer</name>
    <message>
        <source>Strokes: %1</source>
        <translation>Golpes: %1</translation>
    </message>
</context>
<context>
    <name>GotInvite</name>
    <message>
        <source>Got an invite?</source>
        <translation>¿Te invitaron?</translation>
    </message>
    <message>
        <source>Join their table</source>
        <translation>Unirse a su mesa</translation>
    </message>
    <message>
        <source>Paste a code or link</source>
        <translation>Pega un código o enlace</translation>
    </message>
    <message>
        <source>Watch their table</source>
        <translation>Mirar su mesa</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>%1 invites you</source>
        <translation>%1 te invita</translation>
    </message>
    <message>
        <source>%1 online</source>
        <translation>%1 en línea</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Invite all</source>
        <translation>Invitar a todos</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message numerus="yes">
        <source>%n dice in hand</source>
        <translation>
            <numerusform>%n dado en mano</numerusform>
            <numerusform>%n dados en mano</numerusform>
        </translation>
    </message>
    <message>
        <source>Special pieces</source>
        <translation>Piezas especiales</translation>
    </message>
</context>
<context>
    <name>Harbour</name>
    <message>
        <source>Cargo to beat</source>
        <translation>Carga a superar</translation>
    </message>
    <message>
        <source>No two ships may touch, even at a corner.</source>
        <translation>Los barcos no pueden tocarse, ni en diagonal.</translation>
    </message>
    <message>
        <source>Sealed. It is opened and checked at the end.</source>
        <translation>Sellada. Se abre y se comprueba al final.</translation>
    </message>
    <message>
        <source>The pot</source>
        <translation>El bote</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Tu flota</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Go home, and keep your place</source>
        <translation>Ir al inicio sin perder tu lugar</translation>
    </message>
    <message numerus="yes">
        <source>Your turn at %n other tables. Go to the next</source>
        <translation>
            <numerusform>Te toca en %n mesa más. Ir a ella</numerusform>
            <numerusform>Te toca en %n mesas más. Ir a la siguiente</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Helm</name>
    <message>
        <source>End turn</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>Hero</name>
    <message>
        <source>%1 with %2.</source>
        <translation>%1 con %2.</translation>
    </message>
    <message>
        <source>%1, on your own.</source>
        <translation>%1, en solitario.</translation>
    </message>
    <message numerus="yes">
        <source>%n more games to resume</source>
        <translation>
            <numerusform>%n partida más pendiente</numerusform>
            <numerusform>%n partidas más pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody can load the dice here, not even the host.</source>
        <translation>Aquí nadie puede cargar los dados, ni el anfitrión.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jugar %1</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Jugar con amigos</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The table is set</source>
        <translation>La mesa está lista</translation>
    </message>
    <message>
        <source>Your table is waiting</source>
        <translation>Tu mesa te espera</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Best moves</source>
        <translation>Las mejores</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play this</source>
        <translation>Jugar esta</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>La mejor</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>A game or a name</source>
        <translation>Un juego o un nombre</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Check a record</source>
        <translation>Verificar un acta</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, with its proof. To check a friend&apos;s record, drop it on this window.</source>
        <translation>Cada partida que juegas se guarda aquí, con su prueba. Para verificar el acta de un amigo, suéltala en esta ventana.</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Noche de juegos</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Nuevas</translation>
    </message>
    <message>
        <source>No match fits that</source>
        <translation>Ninguna partida coincide</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>Aún sin partidas</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Antiguas</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Which matches</source>
        <translation>Qué partidas</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Con amigos</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>Tus partidas</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>%1 won</source>
        <translation>Ganó %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir a %1</translation>
    </message>
    <message>
        <source>Called off</source>
        <translation>Anulada</translation>
    </message>
    <message>
        <source>Cheat caught</source>
        <translation>Hubo trampa</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Sin probar</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificada</translation>
    </message>
    <message>
        <source>Won by forfeit</source>
        <translation>Ganada por ausencia</translation>
    </message>
    <message>
        <source>on your own</source>
        <translation>en solitario</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
</context>
<context>
    <name>HoleSign</name>
    <message>
        <source>Hole %1</source>
        <translation>Hoyo %1</translation>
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
        <translation>Los %1</translation>
    </message>
    <message>
        <source>Bluffing</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>For two</source>
        <translation>Para 2</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Tipo de juego</translation>
    </message>
    <message>
        <source>No game here matches that.</source>
        <translation>Ningún juego coincide.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fiesta</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Cortos</translation>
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
        <translation>Igual</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Pays %1 on a bet of %2</source>
        <translation>Paga %1 por apostar %2</translation>
    </message>
    <message>
        <source>The bet of %1 is lost</source>
        <translation>Se pierde la apuesta de %1</translation>
    </message>
</context>
<context>
    <name>InviteCard</name>
    <message>
        <source>%1 declined</source>
        <translation>No viene: %1</translation>
    </message>
    <message>
        <source>A code brings in a friend from anywhere, through a relay.</source>
        <translation>Un código trae a un amigo desde cualquier lugar, por un relé.</translation>
    </message>
    <message>
        <source>All friends</source>
        <translation>Todos los amigos</translation>
    </message>
    <message>
        <source>Anyone who has this code can join.</source>
        <translation>Quien tenga este código puede unirse.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copiar el enlace</translation>
    </message>
    <message>
        <source>Going online…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Invite by code</source>
        <translation>Invitar por código</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Listed nearby</source>
        <translation>Visible cerca</translation>
    </message>
    <message>
        <source>No relay answers, so for now this works only on your network.</source>
        <translation>Ningún relé responde; por ahora solo funciona en tu red.</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privada</translation>
    </message>
    <message>
        <source>Replace the code</source>
        <translation>Cambiar el código</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Quién entra</translation>
    </message>
    <message>
        <source>With relays off, this works only on your network.</source>
        <translation>Sin relés, solo funciona en tu red.</translation>
    </message>
</context>
<context>
    <name>InviteFriends</name>
    <message>
        <source>Invite friends</source>
        <translation>Invitar a amigos</translation>
    </message>
</context>
<context>
    <name>Invitee</name>
    <message>
        <source>Declined</source>
        <translation>No viene</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Take the invitation back</source>
        <translation>Retirar la invitación</translation>
    </message>
</context>
<context>
    <name>KeepGroup</name>
    <message>
        <source>%1 is on your home screen, with its season. One click there invites everyone who has kept it.</source>
        <translation>%1 está en tu inicio, con su temporada. Un clic allí invita a todos los que lo guardaron.</translation>
    </message>
    <message>
        <source>A name for the group</source>
        <translation>Un nombre para el grupo</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Keep this group to have a season, and to invite everyone with one click next time. That asks its members to be your friends.</source>
        <translation>Guarda el grupo para tener una temporada e invitar a todos con un clic la próxima vez. Sus miembros recibirán tu solicitud de amistad.</translation>
    </message>
</context>
<context>
    <name>KeepInTray</name>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Stay in the tray</source>
        <translation>Seguir en la bandeja</translation>
    </message>
    <message>
        <source>Stay in the tray?</source>
        <translation>¿Seguir en la bandeja?</translation>
    </message>
    <message>
        <source>With its window closed, dicepeer can wait in the tray. Your friends then see that you are online, and their invitations reach you. You can change this in the settings.</source>
        <translation>Con la ventana cerrada, dicepeer puede esperar en la bandeja. Tus amigos te ven en línea y sus invitaciones te llegan. Puedes cambiarlo en los ajustes.</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>+%1 red</source>
        <translation>+%1 rojo</translation>
    </message>
    <message>
        <source>NO NOTE</source>
        <translation>NADA</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>WIPES</source>
        <translation>ANULA</translation>
    </message>
</context>
<context>
    <name>KeySheet</name>
    <message>
        <source>A hint, where they are allowed</source>
        <translation>Una pista, si se permiten</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>At every table</source>
        <translation>En toda mesa</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go from piece to piece</source>
        <translation>Ir de pieza en pieza</translation>
    </message>
    <message>
        <source>Go to the buttons and the chat</source>
        <translation>Ir a los botones y al chat</translation>
    </message>
    <message>
        <source>Go to your next table</source>
        <translation>Ir a tu siguiente mesa</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Read out the scores</source>
        <translation>Leer el marcador</translation>
    </message>
    <message>
        <source>Repeat the last event aloud</source>
        <translation>Repetir en voz alta lo último</translation>
    </message>
    <message>
        <source>Right now</source>
        <translation>Ahora mismo</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Di algo</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Tap, or hurry an animation</source>
        <translation>Tocar o acelerar una animación</translation>
    </message>
    <message>
        <source>The menu</source>
        <translation>El menú</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>These keys</source>
        <translation>Estas teclas</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Escribir jugada</translation>
    </message>
    <message>
        <source>Undo the last tap</source>
        <translation>Deshacer último toque</translation>
    </message>
    <message>
        <source>When it is your turn, its own keys are listed here.</source>
        <translation>Cuando sea tu turno, sus teclas aparecerán aquí.</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>A call means “at least”</source>
        <translation>Anunciar es «al menos»</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>La escala</translation>
    </message>
</context>
<context>
    <name>Lanterns</name>
    <message>
        <source>Row %1 · Column %2</source>
        <translation>Fila %1 · Columna %2</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Fila y columna</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>A station joins road to rail.</source>
        <translation>Una estación une calle y vía.</translation>
    </message>
    <message>
        <source>An overpass crosses, and does not join.</source>
        <translation>Un puente cruza, pero no une.</translation>
    </message>
    <message>
        <source>Full row</source>
        <translation>Fila llena</translation>
    </message>
    <message>
        <source>Longest road and rail: 1 for each square.</source>
        <translation>Calle y vía más largas: 1 por casilla.</translation>
    </message>
    <message>
        <source>Pair in a row</source>
        <translation>Par en fila</translation>
    </message>
    <message>
        <source>Three: value × 9</source>
        <translation>Tres: valor × 9</translation>
    </message>
    <message>
        <source>Two in a column: value × 4</source>
        <translation>Dos en columna: valor × 4</translation>
    </message>
    <message>
        <source>Two joined exits score 4, and each further one 4 more.</source>
        <translation>Dos salidas unidas dan 4, y cada una más, otros 4.</translation>
    </message>
</context>
<context>
    <name>LevelBar</name>
    <message>
        <source>%1 more to level %2</source>
        <translation>%1 más para el nivel %2</translation>
    </message>
</context>
<context>
    <name>LevelUp</name>
    <message>
        <source>Level %1!</source>
        <translation>¡Nivel %1!</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>%1 · bar 12</source>
        <translation>%1 · sin 12</translation>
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
        <translation>Paga 1:1, pero 2:1 con un 2 y 3:1 con un 12</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>true</source>
        <translation>justo</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>%1&apos;s table</source>
        <translation>Mesa de %1</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Añadir bot</translation>
    </message>
    <message>
        <source>Bring friends</source>
        <translation>Trae amigos</translation>
    </message>
    <message>
        <source>Do not start yet</source>
        <translation>No empezar aún</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Entrando</translation>
    </message>
    <message>
        <source>Knocking on the door…</source>
        <translation>Llamando a la puerta…</translation>
    </message>
    <message>
        <source>Leave this table</source>
        <translation>Dejar esta mesa</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Dar un toque</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Un momento</translation>
    </message>
    <message>
        <source>Play in pairs</source>
        <translation>Jugar de dos en dos</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Seat for a friend</source>
        <translation>Lugar para un amigo</translation>
    </message>
    <message>
        <source>Share this computer</source>
        <translation>Compartir este equipo</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start when all are ready</source>
        <translation>Empezar al estar todos listos</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>Charla</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>The dice will draw the order of play.</source>
        <translation>Los dados sortearán el orden de juego.</translation>
    </message>
    <message>
        <source>The game starts when everyone is ready.</source>
        <translation>La partida empieza cuando todos estén listos.</translation>
    </message>
    <message>
        <source>The game starts when you are both here.</source>
        <translation>La partida empieza cuando estén los dos.</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n more.</source>
        <translation>
            <numerusform>Cabe %n más.</numerusform>
            <numerusform>Caben %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Esta noche</translation>
    </message>
    <message>
        <source>Waiting for %1 to start.</source>
        <translation>Esperando a que %1 empiece.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>You can start without the empty seats.</source>
        <translation>Puedes empezar sin los lugares vacíos.</translation>
    </message>
    <message>
        <source>You need not wait here. It starts by itself, once you are all online together.</source>
        <translation>No hace falta esperar aquí. Empieza sola cuando todos estén en línea a la vez.</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Tu mesa</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>%1 declined</source>
        <translation>No viene: %1</translation>
    </message>
    <message>
        <source>A stranger with a friend&apos;s name</source>
        <translation>Un extraño con nombre de amigo</translation>
    </message>
    <message>
        <source>At %1&apos;s computer</source>
        <translation>En el equipo de %1</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>En este equipo</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Cannot cover the stake</source>
        <translation>No cubre la apuesta</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Dejar libre</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Amigo</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Invited. This seat is held for them</source>
        <translation>Invitado. Tiene el sitio guardado</translation>
    </message>
    <message>
        <source>Level: %1. Press for the next</source>
        <translation>Nivel: %1. Pulsa para cambiarlo</translation>
    </message>
    <message>
        <source>New to you</source>
        <translation>Cara nueva</translation>
    </message>
    <message>
        <source>Not back yet</source>
        <translation>Aún no vuelve</translation>
    </message>
    <message>
        <source>Not here yet</source>
        <translation>Aún no llega</translation>
    </message>
    <message>
        <source>Offline. They are invited as soon as they are online</source>
        <translation>Sin conexión. Se le invitará al conectarse</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>Lugar libre</translation>
    </message>
    <message>
        <source>Played with</source>
        <translation>Ya habéis jugado</translation>
    </message>
    <message>
        <source>Reading how to play</source>
        <translation>Lee cómo se juega</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>Reconectando</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Take this seat away</source>
        <translation>Quitar este lugar</translation>
    </message>
    <message>
        <source>Use a bot</source>
        <translation>Usar un bot</translation>
    </message>
    <message>
        <source>Waiting for a friend</source>
        <translation>Esperando a un amigo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>clave %1</translation>
    </message>
</context>
<context>
    <name>LocalPlayer</name>
    <message>
        <source>Add a seat</source>
        <translation>Añadir lugar</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>They get a seat of their own. The screen turns to whoever is due, and covers any secrets in between.</source>
        <translation>Tendrá su propio lugar. La pantalla pasa a quien le toque y, entre tanto, tapa los secretos.</translation>
    </message>
    <message>
        <source>Who else is here?</source>
        <translation>¿Quién más está?</translation>
    </message>
</context>
<context>
    <name>MacMenus</name>
    <message>
        <source>About dicepeer</source>
        <translation>Acerca de dicepeer</translation>
    </message>
    <message>
        <source>Can&apos;t see your friend?</source>
        <translation>¿No ves a tu amigo?</translation>
    </message>
    <message>
        <source>Check a Record…</source>
        <translation>Verificar un acta…</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Cerrar ventana</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edición</translation>
    </message>
    <message>
        <source>Enter Full Screen</source>
        <translation>Usar pantalla completa</translation>
    </message>
    <message>
        <source>Exit Full Screen</source>
        <translation>Salir de pantalla completa</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Read Out the Scores</source>
        <translation>Leer el marcador</translation>
    </message>
    <message>
        <source>Repeat the Last Event</source>
        <translation>Repetir el último suceso</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Type a Move…</source>
        <translation>Escribir jugada…</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
</context>
<context>
    <name>Meadow</name>
    <message>
        <source>In the field: %1. The Dog: %2.</source>
        <translation>En el campo: %1. El Perro: %2.</translation>
    </message>
    <message>
        <source>In the pen: %1.</source>
        <translation>En el corral: %1.</translation>
    </message>
    <message>
        <source>One layout that fits the clues</source>
        <translation>Una disposición posible</translation>
    </message>
    <message>
        <source>Sheep to roll: %1.</source>
        <translation>Ovejas por tirar: %1.</translation>
    </message>
    <message>
        <source>Strayed: %1.</source>
        <translation>Escapadas: %1.</translation>
    </message>
    <message>
        <source>The pen is empty</source>
        <translation>El corral está vacío</translation>
    </message>
    <message>
        <source>a black sheep as %1</source>
        <translation>una oveja negra como %1</translation>
    </message>
</context>
<context>
    <name>Miniature</name>
    <message>
        <source>Look at the map of %1</source>
        <translation>Ver el mapa de %1</translation>
    </message>
</context>
<context>
    <name>MistakeTrends</name>
    <message>
        <source>Each game that is reviewed adds a bar here. The lower, the better you played.</source>
        <translation>Cada partida analizada añade una barra. Cuanto más baja, mejor jugaste.</translation>
    </message>
    <message numerus="yes">
        <source>Review %n games</source>
        <translation>
            <numerusform>Analizar %n partida</numerusform>
            <numerusform>Analizar %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop, with %1 to go</source>
        <translation>Parar (faltan %1)</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
</context>
<context>
    <name>Mountain</name>
    <message>
        <source>Spare runners</source>
        <translation>Peones libres</translation>
    </message>
    <message>
        <source>Spare runners: %1</source>
        <translation>Peones libres: %1</translation>
    </message>
</context>
<context>
    <name>NavBar</name>
    <message>
        <source>%1 · Top up</source>
        <translation>%1 · Recargar</translation>
    </message>
    <message>
        <source>%1, level %2, with %3 coins</source>
        <translation>%1, nivel %2, con %3 monedas</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>Nearby</name>
    <message>
        <source>%1 on your LAN</source>
        <translation>%1 en tu LAN</translation>
    </message>
    <message numerus="yes">
        <source>%n more people</source>
        <translation>
            <numerusform>%n persona más</numerusform>
            <numerusform>%n personas más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more tables</source>
        <translation>
            <numerusform>%n mesa más</numerusform>
            <numerusform>%n mesas más</numerusform>
        </translation>
    </message>
    <message>
        <source>Can&apos;t see your friend?</source>
        <translation>¿No ves a tu amigo?</translation>
    </message>
    <message>
        <source>Nearby now</source>
        <translation>Cerca ahora</translation>
    </message>
</context>
<context>
    <name>Neighbour</name>
    <message>
        <source>A stranger with a friend&apos;s name</source>
        <translation>Un extraño con nombre de amigo</translation>
    </message>
    <message>
        <source>Free to play</source>
        <translation>Disponible</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Amigo</translation>
    </message>
    <message>
        <source>Hosting %1</source>
        <translation>Ofrece %1</translation>
    </message>
    <message>
        <source>Join, and play in the next game</source>
        <translation>Unirse y jugar la próxima partida</translation>
    </message>
    <message>
        <source>Played with</source>
        <translation>Ya habéis jugado</translation>
    </message>
    <message>
        <source>Playing %1</source>
        <translation>Jugando %1</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
</context>
<context>
    <name>NetworkCheck</name>
    <message>
        <source>Can&apos;t see your friend?</source>
        <translation>¿No ves a tu amigo?</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Repetir prueba</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Probando…</translation>
    </message>
    <message>
        <source>If all is well here, have your friend run this check too. Or host a table and send them an invite code, which works between any two networks.</source>
        <translation>Si aquí todo va bien, pide a tu amigo que haga también esta prueba. O abre una mesa y envíale un código de invitación, que funciona entre dos redes cualesquiera.</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>%1 on a par %2</source>
        <translation>%1 en un par %2</translation>
    </message>
    <message>
        <source>Hole %1 · Par %2 · %3 yd</source>
        <translation>Hoyo %1 · Par %2 · %3 yd</translation>
    </message>
</context>
<context>
    <name>NobodyNearby</name>
    <message>
        <source>A guest network or a VPN can hide you from each other.</source>
        <translation>Una red de invitados o una VPN puede impedir que se vean.</translation>
    </message>
    <message>
        <source>Ask a friend to open dicepeer on the same Wi-Fi or wired network.</source>
        <translation>Pide a un amigo que abra dicepeer en la misma red, wifi o de cable.</translation>
    </message>
    <message>
        <source>Connect to Wi-Fi or a wired network to play with friends.</source>
        <translation>Conéctate por wifi o cable para jugar con amigos.</translation>
    </message>
    <message>
        <source>Games against bots need no network.</source>
        <translation>Contra bots no hace falta red.</translation>
    </message>
    <message>
        <source>If a firewall asks, allow dicepeer on private networks.</source>
        <translation>Si un firewall pregunta, permite dicepeer en redes privadas.</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Sin red</translation>
    </message>
    <message>
        <source>Nobody here yet</source>
        <translation>Aún no hay nadie</translation>
    </message>
</context>
<context>
    <name>OfferCard</name>
    <message numerus="yes">
        <source>%n more are waiting.</source>
        <translation>
            <numerusform>Espera %n más.</numerusform>
            <numerusform>Esperan %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Luego</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>Dejar entrar</translation>
    </message>
    <message>
        <source>Press F6 to answer.</source>
        <translation>Pulsa F6 para responder.</translation>
    </message>
    <message>
        <source>Their key starts with %1.</source>
        <translation>Su clave empieza por %1.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
</context>
<context>
    <name>OpenTable</name>
    <message>
        <source>%1 · %2 of %3 seats free</source>
        <translation>%1 · %2 de %3 lugares libres</translation>
    </message>
    <message>
        <source>%1&apos;s table</source>
        <translation>Mesa de %1</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Sentarse</translation>
    </message>
</context>
<context>
    <name>OwnPlace</name>
    <message>
        <source>Only you can see these</source>
        <translation>Solo tú los ves</translation>
    </message>
</context>
<context>
    <name>PairCard</name>
    <message>
        <source>PICK ONE</source>
        <translation>ELIGE UNA</translation>
    </message>
    <message>
        <source>TAP AGAIN</source>
        <translation>OTRO TOQUE</translation>
    </message>
</context>
<context>
    <name>PairOff</name>
    <message>
        <source>Everyone plays everyone once, at tables that run at the same time.</source>
        <translation>Todos juegan una vez contra todos, en varias mesas a la vez.</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>Play %1 in pairs</source>
        <translation>Jugar a %1 de dos en dos</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Todos contra todos</translation>
    </message>
    <message>
        <source>Winners go on to the next round, until one is left. A tie is played again.</source>
        <translation>Quien gana pasa de ronda, hasta que queda uno. Un empate se repite.</translation>
    </message>
</context>
<context>
    <name>ParMeter</name>
    <message>
        <source>Pays %1.</source>
        <translation>Paga %1.</translation>
    </message>
    <message>
        <source>Score %1 · %2 breaks even</source>
        <translation>Puntos %1 · %2 para igualar</translation>
    </message>
</context>
<context>
    <name>PassScreen</name>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Los demás, no miren.</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Hace poco</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>Le toca a %1</translation>
    </message>
</context>
<context>
    <name>Pastures</name>
    <message numerus="yes">
        <source>%n cows</source>
        <translation>
            <numerusform>%n vaca</numerusform>
            <numerusform>%n vacas</numerusform>
        </translation>
    </message>
    <message>
        <source>An exact tie</source>
        <translation>Empate exacto</translation>
    </message>
    <message>
        <source>Herd %1</source>
        <translation>Rebaño %1</translation>
    </message>
</context>
<context>
    <name>Pennants</name>
    <message>
        <source>%1 afloat</source>
        <translation>%1 a flote</translation>
    </message>
    <message>
        <source>Sizes of the ships afloat: %1</source>
        <translation>Tamaños de los barcos a flote: %1</translation>
    </message>
</context>
<context>
    <name>PickDie</name>
    <message>
        <source>Picked</source>
        <translation>Elegido</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n dado</numerusform>
            <numerusform>%n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>NO NOTE</source>
        <translation>NADA</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Nothing to lose</source>
        <translation>Nada que perder</translation>
    </message>
    <message>
        <source>TIE</source>
        <translation>EMPATE</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>in the pile</source>
        <translation>en el montón</translation>
    </message>
    <message>
        <source>to the bank</source>
        <translation>a salvo</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n dado</numerusform>
            <numerusform>%n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Challenge!</source>
        <translation>¡Lo dudo!</translation>
    </message>
    <message>
        <source>Challenged</source>
        <translation>Ha dudado</translation>
    </message>
    <message>
        <source>Loses a die</source>
        <translation>Pierde un dado</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Pasó</translation>
    </message>
</context>
<context>
    <name>Placing</name>
    <message>
        <source>%1 of %2 placed</source>
        <translation>%1 de %2 colocados</translation>
    </message>
    <message>
        <source>Hiding five ships</source>
        <translation>Ocultando 5 barcos</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Sellada</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Al azar</translation>
    </message>
</context>
<context>
    <name>Plate</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>PlayButtons</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>PlaySettings</name>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Del sistema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>I throw</source>
        <translation>Tiro yo</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Inmediata</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Mudo</translation>
    </message>
    <message>
        <source>No motion</source>
        <translation>Quieta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Throw for me</source>
        <translation>Tira por mí</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>When the rules force a roll</source>
        <translation>Si la tirada es obligada</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Left the game</source>
        <translation>Dejó la partida</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos %1</translation>
    </message>
</context>
<context>
    <name>Point</name>
    <message>
        <source>%1 off</source>
        <translation>%1 fuera</translation>
    </message>
</context>
<context>
    <name>Pool</name>
    <message>
        <source>Dice to roll: %1</source>
        <translation>Dados por tirar: %1</translation>
    </message>
    <message>
        <source>The dice are rolling</source>
        <translation>Los dados están rodando</translation>
    </message>
    <message>
        <source>The roll: %1</source>
        <translation>La tirada: %1</translation>
    </message>
</context>
<context>
    <name>Pots</name>
    <message>
        <source>Pot</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>Side pot</source>
        <translation>Bote extra</translation>
    </message>
    <message>
        <source>To call</source>
        <translation>Para ir</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>By friend</source>
        <translation>Por amigo</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Por juego</translation>
    </message>
    <message>
        <source>Counting your games…</source>
        <translation>Contando tus partidas…</translation>
    </message>
    <message>
        <source>Each game that you finish is counted here.</source>
        <translation>Aquí se cuenta cada partida que terminas.</translation>
    </message>
    <message>
        <source>Play someone, and your score with them is kept here.</source>
        <translation>Juega con alguien y aquí verás cómo van.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>%1 s until a bot plays for you.</source>
        <translation>En %1 s un bot jugará por ti.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Drawing the seats…</source>
        <translation>Sorteando lugares…</translation>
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
        <translation>Una tirada</translation>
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
        <translation>El punto es %1</translation>
    </message>
    <message>
        <source>The point is off</source>
        <translation>No hay punto</translation>
    </message>
</context>
<context>
    <name>Quay</name>
    <message>
        <source>%1: secured</source>
        <translation>%1: a bordo</translation>
    </message>
    <message>
        <source>%1: wanted</source>
        <translation>%1: falta</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitán</translation>
    </message>
    <message>
        <source>Cargo %1</source>
        <translation>Carga %1</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Marino</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Barco</translation>
    </message>
</context>
<context>
    <name>RaceEnding</name>
    <message numerus="yes">
        <source>%n busts</source>
        <translation>
            <numerusform>%n fallo</numerusform>
            <numerusform>%n fallos</numerusform>
        </translation>
    </message>
    <message>
        <source>Banked points after each turn. A flat step is a bust.</source>
        <translation>Puntos guardados tras cada turno. Un tramo llano es un fallo.</translation>
    </message>
    <message>
        <source>Best turn %1</source>
        <translation>Mejor turno %1</translation>
    </message>
    <message>
        <source>The race to %1</source>
        <translation>La carrera a %1</translation>
    </message>
</context>
<context>
    <name>RaceTable</name>
    <message>
        <source>Nothing scores</source>
        <translation>Nada puntúa</translation>
    </message>
    <message>
        <source>Safely banked</source>
        <translation>A salvo</translation>
    </message>
</context>
<context>
    <name>Racer</name>
    <message>
        <source>%1 to go</source>
        <translation>Faltan %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pips</source>
        <translation>
            <numerusform>%n pip</numerusform>
            <numerusform>%n pips</numerusform>
        </translation>
    </message>
    <message>
        <source>Banked: %1</source>
        <translation>Guardado: %1</translation>
    </message>
</context>
<context>
    <name>Raceway</name>
    <message>
        <source>%1 takes the flag</source>
        <translation>%1 cruza la meta</translation>
    </message>
    <message>
        <source>You take the flag</source>
        <translation>Cruzas la meta</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Table talk</source>
        <translation>Charla</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Mirando: %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>RankSheet</name>
    <message numerus="yes">
        <source>%n cows</source>
        <translation>
            <numerusform>%n vaca</numerusform>
            <numerusform>%n vacas</numerusform>
        </translation>
    </message>
    <message>
        <source>Anything else</source>
        <translation>Lo demás</translation>
    </message>
    <message>
        <source>Cows for a hand</source>
        <translation>Vacas por mano</translation>
    </message>
</context>
<context>
    <name>Ranking</name>
    <message>
        <source>Herding now</source>
        <translation>Pastoreando</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>Aún por jugar</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Esta ronda</translation>
    </message>
</context>
<context>
    <name>Ranks</name>
    <message>
        <source>The hands, best first</source>
        <translation>Manos, de mejor a peor</translation>
    </message>
</context>
<context>
    <name>Reach</name>
    <message>
        <source>A roll of %1 reaches position %2</source>
        <translation>Una tirada de %1 lleva a la posición %2</translation>
    </message>
    <message>
        <source>Banks a stop</source>
        <translation>Cuenta como parada</translation>
    </message>
    <message>
        <source>Costs %1 wear</source>
        <translation>Cuesta %1 de goma</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Acaba en trompo</translation>
    </message>
    <message>
        <source>Takes the flag</source>
        <translation>Cruza la meta</translation>
    </message>
</context>
<context>
    <name>RemoveMember</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar a %1?</translation>
    </message>
    <message>
        <source>Remove and ban</source>
        <translation>Quitar y vetar</translation>
    </message>
    <message>
        <source>They can come back, unless you ban them. A ban also replaces the invite&apos;s code.</source>
        <translation>Puede volver, salvo que haya un veto. El veto también cambia el código de la invitación.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>A watcher</source>
        <translation>Espectador</translation>
    </message>
    <message>
        <source>Point of view</source>
        <translation>Punto de vista</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Visto por</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>La mejor jugada</translation>
    </message>
    <message>
        <source>The move that was played</source>
        <translation>La jugada que se hizo</translation>
    </message>
    <message>
        <source>Whoever has the secret</source>
        <translation>Quien tenga el secreto</translation>
    </message>
</context>
<context>
    <name>Resign</name>
    <message>
        <source>If you resign, the others play on without you. If you step out, they wait, and you can resume from the home screen, unless they drop you first.</source>
        <translation>Si abandonas, los demás siguen sin ti. Si te ausentas, te esperan y puedes volver desde el inicio, salvo que antes te excluyan.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>¿Dejar la partida?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Resign and leave</source>
        <translation>Abandonar y salir</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>¿Abandonar?</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>Ausentarse</translation>
    </message>
    <message>
        <source>You give up your seat and are placed last. So are any people or bots who play at this computer.</source>
        <translation>Dejas tu lugar y quedas en último puesto, igual que las personas o bots que jueguen en este equipo.</translation>
    </message>
</context>
<context>
    <name>Restore</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>It is the profile of %1, with %n finished games. Your present profile is kept beside it.</source>
        <translation>
            <numerusform>Es el perfil de %1, con %n partida terminada. Tu perfil actual se conserva a su lado.</numerusform>
            <numerusform>Es el perfil de %1, con %n partidas terminadas. Tu perfil actual se conserva a su lado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>¿Restaurar esta copia?</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>%n signed steps</source>
        <translation>
            <numerusform>%n paso firmado</numerusform>
            <numerusform>%n pasos firmados</numerusform>
        </translation>
    </message>
    <message>
        <source>A record</source>
        <translation>Un acta</translation>
    </message>
    <message>
        <source>Export record</source>
        <translation>Exportar acta</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>¿Suerte o maña?</translation>
    </message>
    <message>
        <source>Replay, and see every roll</source>
        <translation>Repetición, con cada tirada</translation>
    </message>
    <message>
        <source>See the cheat on the board</source>
        <translation>Ver la trampa en el tablero</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Better: %1</source>
        <translation>Mejor: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Costliest mistakes: %1</source>
        <translation>Errores más caros: %1</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>¿Suerte o maña?</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>Suerte: %1</translation>
    </message>
    <message>
        <source>Luckiest rolls</source>
        <translation>Mejores tiradas</translation>
    </message>
    <message>
        <source>Mistakes: %1</source>
        <translation>Errores: %1</translation>
    </message>
    <message>
        <source>No mistakes: %1</source>
        <translation>Sin errores: %1</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Jugado: %1</translation>
    </message>
    <message>
        <source>Stopped. This covers the first %1% of the game.</source>
        <translation>Detenido. Abarca el primer %1% de la partida.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Inténtalo otra vez</translation>
    </message>
    <message>
        <source>Unluckiest rolls</source>
        <translation>Peores tiradas</translation>
    </message>
    <message>
        <source>Weighing every roll and move…</source>
        <translation>Valorando cada tirada y jugada…</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Folded</source>
        <translation>No va</translation>
    </message>
    <message>
        <source>Hidden dice</source>
        <translation>Dados ocultos</translation>
    </message>
    <message>
        <source>Kept all five</source>
        <translation>Deja los cinco</translation>
    </message>
    <message>
        <source>Rerolled %1</source>
        <translation>Cambió %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos %1</translation>
    </message>
</context>
<context>
    <name>Rope</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Column %1, %2 high</source>
        <translation>Columna %1, de altura %2</translation>
    </message>
    <message>
        <source>Column %1, claimed by %2</source>
        <translation>Columna %1, ganada por %2</translation>
    </message>
    <message>
        <source>runner on %1</source>
        <translation>peón en %1</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Crippled</source>
        <translation>Averiado</translation>
    </message>
    <message>
        <source>Ship of %1, hearts left: %2</source>
        <translation>Barco de %1, corazones: %2</translation>
    </message>
    <message>
        <source>Sunk</source>
        <translation>Hundido</translation>
    </message>
    <message>
        <source>Watched by %1</source>
        <translation>A la vista de %1</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Tu flota</translation>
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
        <translation>Abiertas en la última caja: %1</translation>
    </message>
    <message>
        <source>The box is shut!</source>
        <translation>¡La caja está cerrada!</translation>
    </message>
    <message>
        <source>The rounds</source>
        <translation>Las rondas</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>RoundStory</name>
    <message>
        <source>Bluff</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Anuncio</translation>
    </message>
    <message>
        <source>In the cup</source>
        <translation>Lo que había</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
</context>
<context>
    <name>RoundsEnding</name>
    <message>
        <source>Best turn %1</source>
        <translation>Mejor turno %1</translation>
    </message>
    <message>
        <source>Each player&apos;s total after each turn.</source>
        <translation>El total de cada jugador tras cada turno.</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Ronda a ronda</translation>
    </message>
</context>
<context>
    <name>RoundsTable</name>
    <message>
        <source>%1 behind</source>
        <translation>A %1 del líder</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Abre</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
</context>
<context>
    <name>RunningScore</name>
    <message>
        <source>Points tonight: %1</source>
        <translation>Puntos de esta noche: %1</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Esta noche</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Bonus at %1</source>
        <translation>Bono con %1</translation>
    </message>
    <message>
        <source>Further yachts</source>
        <translation>Yachts extra</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>ScoreStrip</name>
    <message>
        <source>Exits</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Off map</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Vía</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Calle</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>%1 for %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>What scores</source>
        <translation>Qué puntúa</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Bet %1 · %2</source>
        <translation>Apuesta %1 · %2</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Igual</translation>
    </message>
    <message>
        <source>Finished · %1</source>
        <translation>Terminó · %1</translation>
    </message>
    <message>
        <source>Has %1</source>
        <translation>Tiene %1</translation>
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
        <translation>Hoyo</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>Seals</name>
    <message>
        <source>Every roll is checked</source>
        <translation>Cada tirada se verifica</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Through a player</source>
        <translation>Por un jugador</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Tiempo por jugada</translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Noches</translation>
    </message>
    <message>
        <source>Leave this group</source>
        <translation>Dejar este grupo</translation>
    </message>
    <message>
        <source>Yes, leave it. We stay friends</source>
        <translation>Sí, dejarlo. Seguimos siendo amigos</translation>
    </message>
</context>
<context>
    <name>SeatColumn</name>
    <message>
        <source>%1&apos;s card</source>
        <translation>Hoja de %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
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
        <translation>Juega un bot</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Se fue</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>Reconectando</translation>
    </message>
    <message>
        <source>Through another player</source>
        <translation>A través de otro jugador</translation>
    </message>
</context>
<context>
    <name>SessionEnding</name>
    <message>
        <source>Best %1</source>
        <translation>Mejor %1</translation>
    </message>
    <message>
        <source>The session</source>
        <translation>La sesión</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>Ganadas: %1 de %2</translation>
    </message>
    <message>
        <source>Won or lost in all, after each round.</source>
        <translation>Ganado o perdido en total, tras cada ronda.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>A table that you host is listed for as long as it has a free seat.</source>
        <translation>Una mesa que crees será visible mientras tenga un lugar libre.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Del sistema</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Choose one network to keep a VPN, or any other, from seeing you.</source>
        <translation>Elige una sola red para que no te vea una VPN ni ninguna otra.</translation>
    </message>
    <message>
        <source>Closing the window</source>
        <translation>Al cerrar la ventana</translation>
    </message>
    <message>
        <source>Every network but VPNs</source>
        <translation>Todas las redes salvo VPN</translation>
    </message>
    <message>
        <source>German and Spanish are machine translations.</source>
        <translation>El alemán y el español son traducciones automáticas.</translation>
    </message>
    <message>
        <source>Hide me</source>
        <translation>Ocultarme</translation>
    </message>
    <message>
        <source>In the tray</source>
        <translation>En la bandeja</translation>
    </message>
    <message>
        <source>In the tray, invitations from your friends still reach you.</source>
        <translation>En la bandeja, las invitaciones de tus amigos te siguen llegando.</translation>
    </message>
    <message>
        <source>It helps apps behind routers to meet, and sees only encrypted packets. It is used only for invites and friends.</source>
        <translation>Ayuda a que se encuentren las apps tras un router, y solo ve paquetes cifrados. Se usa solo para invitaciones y amigos.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Look for friends on</source>
        <translation>Buscar amigos en</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>On the LAN</source>
        <translation>En la LAN</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Público</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relé</translation>
    </message>
    <message>
        <source>Show me nearby</source>
        <translation>Mostrarme cerca</translation>
    </message>
    <message>
        <source>Start with the computer</source>
        <translation>Iniciar con el ordenador</translation>
    </message>
    <message>
        <source>Stay in the tray</source>
        <translation>Seguir en la bandeja</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your name and emblem</source>
        <translation>Tu nombre y emblema</translation>
    </message>
    <message>
        <source>Your relay&apos;s address</source>
        <translation>Dirección de tu relé</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>%1 from rows</source>
        <translation>%1 por filas</translation>
    </message>
    <message>
        <source>%1 of 7 home</source>
        <translation>%1 de 7 en casa</translation>
    </message>
    <message numerus="yes">
        <source>%n squares to go</source>
        <translation>
            <numerusform>Falta %n casilla</numerusform>
            <numerusform>Faltan %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>No piece can move</source>
        <translation>Ninguna puede mover</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>Rosette: roll again</source>
        <translation>Roseta: tira otra vez</translation>
    </message>
    <message>
        <source>Zero: no move</source>
        <translation>Cero: no mueve</translation>
    </message>
</context>
<context>
    <name>Signatures</name>
    <message>
        <source>key %1</source>
        <translation>clave %1</translation>
    </message>
</context>
<context>
    <name>Special</name>
    <message>
        <source>next round</source>
        <translation>otra ronda</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>usada</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>libre</translation>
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
        <translation>No va</translation>
    </message>
    <message>
        <source>Has %1</source>
        <translation>Tiene %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sigue</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>OFF</source>
        <translation>OFF</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Abre</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
</context>
<context>
    <name>Stairs</name>
    <message>
        <source>Bust on rung %1.</source>
        <translation>Fallo en el peldaño %1.</translation>
    </message>
    <message>
        <source>Rung %1 pays %2.</source>
        <translation>El peldaño %1 paga %2.</translation>
    </message>
    <message>
        <source>The next pays %1.</source>
        <translation>El siguiente paga %1.</translation>
    </message>
</context>
<context>
    <name>Stakes</name>
    <message numerus="yes">
        <source>%1% to bust with %n dice</source>
        <translation>
            <numerusform>%1% de fallar con %n dado</numerusform>
            <numerusform>%1% de fallar con %n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep dice to see the risk</source>
        <translation>Aparta dados y ve el riesgo</translation>
    </message>
    <message>
        <source>Points in this turn: %1</source>
        <translation>Puntos en este turno: %1</translation>
    </message>
    <message>
        <source>points in this turn</source>
        <translation>puntos en este turno</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>End the evening on the podium</source>
        <translation>Terminar la noche en el podio</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Esta noche</translation>
    </message>
</context>
<context>
    <name>StandingsTable</name>
    <message>
        <source>%1. %2: games %3, points %4</source>
        <translation>%1. %2: partidas %3, puntos %4</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>No results yet. A game gives a point for each person whom you finish above, and a half for a tie.</source>
        <translation>Aún no hay resultados. Una partida da un punto por cada persona a la que superas, y medio por un empate.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Índice</translation>
    </message>
</context>
<context>
    <name>Stick</name>
    <message>
        <source>1, the dal</source>
        <translation>1, el dal</translation>
    </message>
    <message>
        <source>A die showing %1</source>
        <translation>Un dado con un %1</translation>
    </message>
    <message>
        <source>A die showing the dal</source>
        <translation>Un dado con el dal</translation>
    </message>
    <message>
        <source>A rolling die</source>
        <translation>Un dado rodando</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Usado</translation>
    </message>
</context>
<context>
    <name>Stopwatch</name>
    <message numerus="yes">
        <source>%n seconds left</source>
        <translation>
            <numerusform>Queda %n segundo</numerusform>
            <numerusform>Quedan %n segundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sun</name>
    <message>
        <source>%1 found</source>
        <translation>Hay %1</translation>
    </message>
    <message>
        <source>%1 found: true</source>
        <translation>Hay %1: cierto</translation>
    </message>
    <message>
        <source>%1% that it holds</source>
        <translation>%1 % de ser cierta</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n dado</numerusform>
            <numerusform>%n dados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice in play</source>
        <translation>
            <numerusform>%n dado en juego</numerusform>
            <numerusform>%n dados en juego</numerusform>
        </translation>
    </message>
    <message>
        <source>1s are wild</source>
        <translation>El 1 es comodín</translation>
    </message>
    <message>
        <source>Only %1: a lie</source>
        <translation>Solo %1: mentira</translation>
    </message>
</context>
<context>
    <name>Survey</name>
    <message>
        <source>%1 of %2 mines left</source>
        <translation>Quedan %1 de %2 minas</translation>
    </message>
    <message numerus="yes">
        <source>%n safe tiles left</source>
        <translation>
            <numerusform>%n casilla segura más</numerusform>
            <numerusform>%n casillas seguras más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Not yet played: %1</source>
        <translation>Aún sin jugar: %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>Charla</translation>
    </message>
    <message>
        <source>The ranks of hands</source>
        <translation>El orden de las manos</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Add %1</source>
        <translation>Añadir a %1</translation>
    </message>
    <message>
        <source>Ask for a clock</source>
        <translation>Pedir reloj</translation>
    </message>
    <message>
        <source>Asked %1</source>
        <translation>Solicitado a %1</translation>
    </message>
    <message>
        <source>Copy the invite, for watchers</source>
        <translation>Copiar invitación para mirar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Let a bot play for me</source>
        <translation>Que un bot juegue por mí</translation>
    </message>
    <message>
        <source>Let the bots talk</source>
        <translation>Dejar hablar a los bots</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>Silenciar a %1</translation>
    </message>
    <message>
        <source>Mute the bots</source>
        <translation>Silenciar a los bots</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Dar un toque</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Offer to call it off</source>
        <translation>Proponer anularla</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Play in the next game</source>
        <translation>Jugar la próxima partida</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>Esta mesa</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Escribir jugada</translation>
    </message>
    <message>
        <source>Unmute %1</source>
        <translation>Volver a oír a %1</translation>
    </message>
</context>
<context>
    <name>TableTerms</name>
    <message>
        <source>Choose another game</source>
        <translation>Elegir otro juego</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Free table</source>
        <translation>Mesa libre</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On for everyone</source>
        <translation>Sí, para todos</translation>
    </message>
    <message>
        <source>Play chips</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Played for</source>
        <translation>Se juega por</translation>
    </message>
    <message>
        <source>Suggest a game</source>
        <translation>Proponer un juego</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Tiempo por jugada</translation>
    </message>
</context>
<context>
    <name>Talk</name>
    <message>
        <source>Table talk</source>
        <translation>Charla</translation>
    </message>
</context>
<context>
    <name>Tallies</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Throw</name>
    <message>
        <source>%1 shoots</source>
        <translation>Tira %1</translation>
    </message>
    <message>
        <source>You shoot</source>
        <translation>Tiras tú</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Tile %1, open</source>
        <translation>Ficha %1, abierta</translation>
    </message>
    <message>
        <source>Tile %1, shut</source>
        <translation>Ficha %1, cerrada</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Checking the record… %1%</source>
        <translation>Comprobando el registro… %1 %</translation>
    </message>
</context>
<context>
    <name>Tokens</name>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TopUp</name>
    <message>
        <source>Top up to %1</source>
        <translation>Recargar a %1</translation>
    </message>
</context>
<context>
    <name>Totals</name>
    <message>
        <source>The open tiles can make: %1</source>
        <translation>Las fichas abiertas pueden sumar: %1</translation>
    </message>
</context>
<context>
    <name>TotalsChart</name>
    <message>
        <source>Doubles: %1. Fair dice give %2 to %3.</source>
        <translation>Dobles: %1. Unos dados justos dan de %2 a %3.</translation>
    </message>
    <message>
        <source>None thrown yet.</source>
        <translation>Aún sin tiradas.</translation>
    </message>
    <message>
        <source>Throws of two dice: %1.</source>
        <translation>Tiradas de dos dados: %1.</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>The gears of %1, turn by turn: %2</source>
        <translation>Las marchas de %1, turno a turno: %2</translation>
    </message>
</context>
<context>
    <name>Track</name>
    <message>
        <source>%1 has no piece on the board.</source>
        <translation>%1 no tiene fichas en el tablero.</translation>
    </message>
    <message>
        <source>Pieces of %1: on %2.</source>
        <translation>Fichas de %1: en %2.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1 de %2 pasos</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Un paso más</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Steps played</source>
        <translation>Pasos jugados</translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message>
        <source>%1 to the top</source>
        <translation>%1 para la cima</translation>
    </message>
    <message numerus="yes">
        <source>%n steps at stake</source>
        <translation>
            <numerusform>%n paso en juego</numerusform>
            <numerusform>%n pasos en juego</numerusform>
        </translation>
    </message>
    <message>
        <source>At the top: stop to claim it</source>
        <translation>En la cima: para y gánala</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message numerus="yes">
        <source>Rolls on, risking %n steps</source>
        <translation>
            <numerusform>Sigue y arriesga %n paso</numerusform>
            <numerusform>Sigue y arriesga %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>Libre</translation>
    </message>
    <message numerus="yes">
        <source>Stops, and keeps %n steps</source>
        <translation>
            <numerusform>Para y guarda %n paso</numerusform>
            <numerusform>Para y guarda %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Three fresh runners</source>
        <translation>Tres peones libres</translation>
    </message>
</context>
<context>
    <name>TypedMove</name>
    <message>
        <source>Type a move</source>
        <translation>Escribir jugada</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Tu jugada</translation>
    </message>
</context>
<context>
    <name>Unlocks</name>
    <message>
        <source>%1, from level %2</source>
        <translation>%1, desde el nivel %2</translation>
    </message>
    <message>
        <source>Your collection</source>
        <translation>Tu colección</translation>
    </message>
</context>
<context>
    <name>Venue</name>
    <message>
        <source>Venue %1, with notes of %2</source>
        <translation>Casino %1, con billetes de %2</translation>
    </message>
</context>
<context>
    <name>Votes</name>
    <message>
        <source>Votes for %1: %2</source>
        <translation>Votos por %1: %2</translation>
    </message>
</context>
<context>
    <name>Wager</name>
    <message>
        <source>Has put in %1</source>
        <translation>Ha puesto %1</translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>At the table, F1 opens the full rules and ? lists the keys.</source>
        <translation>En la mesa, F1 abre las reglas completas y ? muestra las teclas.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Learn it in a minute</source>
        <translation>Apréndelo en un minuto</translation>
    </message>
    <message>
        <source>Let&apos;s play</source>
        <translation>A jugar</translation>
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
        <translation>%1 monedas</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Play money, never bought or cashed out.</source>
        <translation>Dinero de juego: ni se compra ni se cobra.</translation>
    </message>
</context>
<context>
    <name>Watchers</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Echar a %1</translation>
    </message>
    <message>
        <source>Sees the board and the chat</source>
        <translation>Ve el tablero y el chat</translation>
    </message>
    <message>
        <source>Uninvited: sees the board, but no chat</source>
        <translation>Sin invitación: ve el tablero, pero no el chat</translation>
    </message>
    <message>
        <source>Who is watching</source>
        <translation>Quién está mirando</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>clave %1</translation>
    </message>
</context>
<context>
    <name>WatchersButton</name>
    <message>
        <source>Watching: %1</source>
        <translation>Mirando: %1</translation>
    </message>
</context>
<context>
    <name>WayIn</name>
    <message>
        <source>Against each other</source>
        <translation>Unos contra otros</translation>
    </message>
    <message>
        <source>Against the dealer</source>
        <translation>Contra la casa</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Host %1 on the LAN</source>
        <translation>Crear mesa de %1 en la LAN</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jugar %1</translation>
    </message>
    <message>
        <source>Play %1 against bots</source>
        <translation>Jugar %1 contra bots</translation>
    </message>
    <message>
        <source>Play bots</source>
        <translation>Con bots</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>Preparar %1</translation>
    </message>
</context>
<context>
    <name>WhatNext</name>
    <message>
        <source>Another game</source>
        <translation>Otro juego</translation>
    </message>
    <message>
        <source>Another game: %1.</source>
        <translation>Otro juego: %1.</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Volver al torneo</translation>
    </message>
    <message>
        <source>Play in the next game</source>
        <translation>Jugar la próxima partida</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Rematch: %1.</source>
        <translation>Revancha: %1.</translation>
    </message>
    <message>
        <source>Table talk</source>
        <translation>Charla</translation>
    </message>
    <message>
        <source>The host is setting up the next game.</source>
        <translation>El anfitrión prepara la próxima partida.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Esperando a %1.</translation>
    </message>
    <message>
        <source>You are in the next game. Sit out</source>
        <translation>Juegas la próxima. Descansar</translation>
    </message>
</context>
<context>
    <name>WhyUnseen</name>
    <message>
        <source>All right</source>
        <translation>De acuerdo</translation>
    </message>
    <message>
        <source>Go online</source>
        <translation>Conectarse</translation>
    </message>
    <message>
        <source>Use this computer</source>
        <translation>Usar este ordenador</translation>
    </message>
    <message>
        <source>You appear offline, so you cannot see your friends either.</source>
        <translation>Apareces sin conexión, así que tampoco ves a tus amigos.</translation>
    </message>
</context>
<context>
    <name>YourData</name>
    <message>
        <source>A backup holds your key, friends, matches, coins and settings, and moves them to another computer. Whoever has it can play as you.</source>
        <translation>Una copia guarda tu clave, amigos, partidas, monedas y ajustes, y los lleva a otro ordenador. Quien la tenga puede jugar como tú.</translation>
    </message>
    <message>
        <source>About dicepeer</source>
        <translation>Acerca de dicepeer</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Crear copia</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar copia</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>Tu perfil</translation>
    </message>
</context>
<context>
    <name>YourTables</name>
    <message>
        <source>All %1</source>
        <translation>Los %1</translation>
    </message>
    <message>
        <source>Your tables and groups</source>
        <translation>Tus mesas y grupos</translation>
    </message>
</context>
<context>
    <name>Zone</name>
    <message>
        <source>Back</source>
        <translation>Vuelve</translation>
    </message>
</context>
<context>
    <name>backgammon</name>
    <message>
        <source>A backgammon! {name} finished with {loser} still at the start, and none off.</source>
        <translation>¡Backgammon! {name} terminó con {loser} aún en la salida y sin sacar ninguna.</translation>
    </message>
    <message>
        <source>A bot plays it out for you</source>
        <translation>Un bot la termina por ti</translation>
    </message>
    <message>
        <source>A checker on the bar must enter before anything else moves.</source>
        <translation>Una ficha en la barra debe entrar antes de mover otra.</translation>
    </message>
    <message>
        <source>A checker that is borne off stays off.</source>
        <translation>Una ficha sacada ya no vuelve.</translation>
    </message>
    <message>
        <source>A gammon! {name} finished before {loser} bore off one.</source>
        <translation>¡Gammon! {name} terminó antes de que {loser} sacara una.</translation>
    </message>
    <message>
        <source>A larger number bears off only from the farthest point.</source>
        <translation>Un número mayor solo saca desde la punta más lejana.</translation>
    </message>
    <message>
        <source>A roll gives two moves, or four on doubles.</source>
        <translation>Una tirada da dos movimientos, o cuatro con dobles.</translation>
    </message>
    <message>
        <source>A tie, so both roll again.</source>
        <translation>Empate: ambos tiran de nuevo.</translation>
    </message>
    <message>
        <source>All fifteen checkers must be home before any bears off.</source>
        <translation>Para sacar, las quince fichas deben estar en casa.</translation>
    </message>
    <message>
        <source>Backgammon</source>
        <translation>Backgammon</translation>
    </message>
    <message>
        <source>Bear off</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Block and hit</source>
        <translation>Bloquea y captura</translation>
    </message>
    <message>
        <source>Block, hit and race fifteen checkers home.</source>
        <translation>Bloquea, captura y lleva quince fichas a casa.</translation>
    </message>
    <message>
        <source>Checkers move only forwards, towards your home board.</source>
        <translation>Las fichas solo avanzan hacia tu casa.</translation>
    </message>
    <message>
        <source>Checkers of {name}: {stacks}.</source>
        <translation>Fichas de {name}: {stacks}.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dobles</translation>
    </message>
    <message>
        <source>Finish the race</source>
        <translation>Acabar la carrera</translation>
    </message>
    <message>
        <source>Hit it with the 2, from point 13. Then play the 5, from 13 to 8.</source>
        <translation>Cómela con el 2, desde la punta 13. Luego juega el 5, de la 13 a la 8.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Capturas</translation>
    </message>
    <message>
        <source>Home board on the left</source>
        <translation>Casa a la izquierda</translation>
    </message>
    <message>
        <source>It went to the bar, and must enter before any other moves. Your points blocked both the 5 and the 6! To win, bring all fifteen to points 6 to 1, and then roll them off the board.</source>
        <translation>Fue a la barra y debe entrar antes de mover otra. ¡Tus puntas bloquearon el 5 y el 6! Para ganar, lleva las quince a las puntas 6 a 1 y luego sácalas con los dados.</translation>
    </message>
    <message>
        <source>Let me in!</source>
        <translation>¡Déjame entrar!</translation>
    </message>
    <message>
        <source>Match file for GNU Backgammon</source>
        <translation>Archivo para GNU Backgammon</translation>
    </message>
    <message>
        <source>Move a checker: {dice} to play.</source>
        <translation>Mueve una ficha: juegas {dice}.</translation>
    </message>
    <message>
        <source>Nice roll</source>
        <translation>Buena tirada</translation>
    </message>
    <message>
        <source>No roll can move you, so it is thrown for you.</source>
        <translation>Ninguna tirada te sirve, así que se tira por ti.</translation>
    </message>
    <message>
        <source>Off: {count} of yours</source>
        <translation>Fuera: {count} de las tuyas</translation>
    </message>
    <message>
        <source>One click moves by the higher die</source>
        <translation>Un clic mueve con el dado mayor</translation>
    </message>
    <message>
        <source>One die each.</source>
        <translation>Un dado cada uno.</translation>
    </message>
    <message>
        <source>Only one can be played, so you must play the higher number.</source>
        <translation>Solo se puede jugar uno, así que debes jugar el mayor.</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Point {point}: empty</source>
        <translation>Punta {point}: vacía</translation>
    </message>
    <message>
        <source>Point {point}: {count} of theirs</source>
        <translation>Punta {point}: {count} del rival</translation>
    </message>
    <message>
        <source>Point {point}: {count} of yours</source>
        <translation>Punta {point}: {count} de las tuyas</translation>
    </message>
    <message>
        <source>Race for home</source>
        <translation>Corre a casa</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Sacado</translation>
    </message>
    <message>
        <source>Spends {dice}, and hits on {places}</source>
        <translation>Usa {dice} y captura en {places}</translation>
    </message>
    <message>
        <source>That could hit either of two blots. Give each step.</source>
        <translation>Eso podría capturar una de dos fichas. Indica cada paso.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n pips, and you have {dice} to play.</source>
        <translation>
            <numerusform>Eso es %n pip, y debes jugar {dice}.</numerusform>
            <numerusform>Eso son %n pips, y debes jugar {dice}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bar: {count} of yours</source>
        <translation>La barra: {count} de las tuyas</translation>
    </message>
    <message>
        <source>The game stopped before anyone had borne off all fifteen.</source>
        <translation>La partida se detuvo antes de que alguien sacara las quince.</translation>
    </message>
    <message>
        <source>The higher opens, with both numbers.</source>
        <translation>Abre el mayor, con ambos números.</translation>
    </message>
    <message>
        <source>The points run from 24 to 1, so there is no {point}.</source>
        <translation>Las puntas van de 24 a 1, así que no hay {point}.</translation>
    </message>
    <message>
        <source>The way is blocked: each number must land on an open point.</source>
        <translation>Camino bloqueado: cada número debe caer en una punta abierta.</translation>
    </message>
    <message>
        <source>This checker is blocked by two or more enemy checkers.</source>
        <translation>Dos o más fichas rivales bloquean esta ficha.</translation>
    </message>
    <message>
        <source>Two checkers block a point. But your rival has left one alone on point 11, and that can be hit. Throw the dice.</source>
        <translation>Dos fichas bloquean una punta. Pero tu rival ha dejado una sola en la punta 11, y esa se puede comer. Tira los dados.</translation>
    </message>
    <message>
        <source>Two or more checkers block a point. Land on a lone one and it goes to the bar, from where it must enter again before its side moves anything else.</source>
        <translation>Dos o más fichas bloquean una punta. Si caes en una suelta, va a la barra, y debe volver a entrar antes de que su bando mueva otra.</translation>
    </message>
    <message>
        <source>Two or more enemy checkers block point {point}.</source>
        <translation>Dos o más fichas rivales bloquean la punta {point}.</translation>
    </message>
    <message>
        <source>With all fifteen home, your dice take them off the board. The first to clear them all wins. Finish before the other side has any off, and it is a gammon.</source>
        <translation>Con las quince en casa, tus dados las sacan del tablero. Gana quien las saque todas primero. Si el rival aún no ha sacado ninguna, es un gammon.</translation>
    </message>
    <message>
        <source>You have no checker on point {point}.</source>
        <translation>No tienes fichas en la punta {point}.</translation>
    </message>
    <message>
        <source>You have no checker on the bar.</source>
        <translation>No tienes fichas en la barra.</translation>
    </message>
    <message>
        <source>You must play a number when you can.</source>
        <translation>Debes jugar un número si puedes.</translation>
    </message>
    <message>
        <source>You must play as many of a double’s four moves as you can.</source>
        <translation>Debes jugar todos los que puedas de los cuatro movimientos de un doble.</translation>
    </message>
    <message>
        <source>You must play both numbers when there is a way to.</source>
        <translation>Debes jugar ambos números si hay manera.</translation>
    </message>
    <message>
        <source>Your checkers run from point 24 down to 1. You have a 3 and a 1, and each die moves one checker. Bring two together on point 5, and press Play.</source>
        <translation>Tus fichas van de la punta 24 a la 1. Tienes un 3 y un 1, y cada dado mueve una ficha. Junta dos en la punta 5 y pulsa Jugar.</translation>
    </message>
    <message>
        <source>Your checkers run from point 24 round to your home board, nearest you. Each die moves one checker, and doubles give four moves. Click or drag, then press Play.</source>
        <translation>Tus fichas van desde la punta 24 hasta tu casa, la más cercana a ti. Cada dado mueve una ficha y los dobles dan cuatro movimientos. Haz clic o arrastra y pulsa Jugar.</translation>
    </message>
    <message>
        <source>tables, tavla, tavli, portes, shesh besh, tric trac</source>
        <translation>tablas reales, chaquete, tables, tavla, tavli, portes, shesh besh, tric trac</translation>
    </message>
    <message>
        <source>{count} off</source>
        <translation>{count} fuera</translation>
    </message>
    <message>
        <source>{count} on point {point}</source>
        <translation>{count} en la punta {point}</translation>
    </message>
    <message>
        <source>{count} on the bar</source>
        <translation>{count} en la barra</translation>
    </message>
    <message>
        <source>{name} bore off all fifteen first.</source>
        <translation>{name} sacó primero las quince.</translation>
    </message>
    <message>
        <source>{name} cannot move.</source>
        <translation>{name} no puede mover.</translation>
    </message>
    <message numerus="yes">
        <source>{name} played {play}, hitting %n blots.</source>
        <translation>
            <numerusform>{name} jugó {play} y capturó %n ficha.</numerusform>
            <numerusform>{name} jugó {play} y capturó %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} played {play}.</source>
        <translation>{name} jugó {play}.</translation>
    </message>
    <message>
        <source>{name} plays those two numbers.</source>
        <translation>{name} juega esos dos números.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}.</source>
        <translation>{name} sacó {faces}.</translation>
    </message>
    <message>
        <source>{one} rolled {first} to open, and {other} {second}.</source>
        <translation>Para abrir, {one} sacó {first} y {other}, {second}.</translation>
    </message>
</context>
<context>
    <name>bots</name>
    <message>
        <source>The expert&apos;s file {path} is missing or damaged. Install dicepeer again.</source>
        <translation>El archivo {path} del experto falta o está dañado. Vuelve a instalar dicepeer.</translation>
    </message>
</context>
<context>
    <name>cast</name>
    <message>
        <source>About time.</source>
        <translation>Ya era hora.</translation>
    </message>
    <message>
        <source>As planned.</source>
        <translation>Según lo previsto.</translation>
    </message>
    <message>
        <source>Bah.</source>
        <translation>Bah.</translation>
    </message>
    <message>
        <source>Did you see that?</source>
        <translation>¿Has visto eso?</translation>
    </message>
    <message>
        <source>Enjoy it while it lasts.</source>
        <translation>Disfrútalo mientras dure.</translation>
    </message>
    <message>
        <source>Hmph. Not bad.</source>
        <translation>Hum. No está mal.</translation>
    </message>
    <message>
        <source>How tiresome.</source>
        <translation>Qué fastidio.</translation>
    </message>
    <message>
        <source>I feel a big splash coming.</source>
        <translation>Presiento un gran chapuzón.</translation>
    </message>
    <message>
        <source>I have read the rules twice.</source>
        <translation>He leído las reglas dos veces.</translation>
    </message>
    <message>
        <source>I leap first and look later.</source>
        <translation>Primero salto y luego miro.</translation>
    </message>
    <message>
        <source>I may push a die off the table.</source>
        <translation>Quizá tire un dado de la mesa.</translation>
    </message>
    <message>
        <source>I never back down.</source>
        <translation>Nunca me echo atrás.</translation>
    </message>
    <message>
        <source>I shall remember that.</source>
        <translation>Lo recordaré.</translation>
    </message>
    <message>
        <source>May the better player win.</source>
        <translation>Que gane el mejor.</translation>
    </message>
    <message>
        <source>Mine.</source>
        <translation>Mío.</translation>
    </message>
    <message>
        <source>Neatly done.</source>
        <translation>Bien hecho.</translation>
    </message>
    <message>
        <source>Ooh, dice! I love dice.</source>
        <translation>¡Oh, dados! Me encantan los dados.</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>¡Uy!</translation>
    </message>
    <message>
        <source>Quick, quick, let us start!</source>
        <translation>¡Rápido, rápido, empecemos!</translation>
    </message>
    <message>
        <source>Take your time. I can stand here all day.</source>
        <translation>Sin prisa. Puedo estar aquí de pie todo el día.</translation>
    </message>
    <message>
        <source>Teach me that one!</source>
        <translation>¡Enséñame esa!</translation>
    </message>
    <message>
        <source>That will do.</source>
        <translation>Con eso basta.</translation>
    </message>
    <message>
        <source>The odds were with me.</source>
        <translation>Tenía las de ganar.</translation>
    </message>
    <message>
        <source>The winner gets the honey.</source>
        <translation>Quien gane se lleva la miel.</translation>
    </message>
    <message>
        <source>Wheee!</source>
        <translation>¡Yupi!</translation>
    </message>
    <message>
        <source>Who made these dice?</source>
        <translation>¿Quién hizo estos dados?</translation>
    </message>
    <message>
        <source>Worth a try!</source>
        <translation>¡Había que intentarlo!</translation>
    </message>
    <message>
        <source>Would I ever trick you?</source>
        <translation>¿Acaso te engañaría yo?</translation>
    </message>
    <message>
        <source>Wow, lovely!</source>
        <translation>¡Vaya, qué bonito!</translation>
    </message>
    <message>
        <source>You woke me for this?</source>
        <translation>¿Para esto me despertaste?</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>--all goes with none of --table, --record and --stay.</source>
        <translation>--all no se combina con --table, --record ni --stay.</translation>
    </message>
    <message>
        <source>--correspondence goes with neither --stay nor --time-limit.</source>
        <translation>--correspondence no se combina con --stay ni con --time-limit.</translation>
    </message>
    <message>
        <source>A roll is due, not a move. Add its “dice” line first.</source>
        <translation>Toca una tirada, no una jugada. Añade antes su línea «dice».</translation>
    </message>
    <message>
        <source>An option is written KEY=VALUE, not “{pair}”.</source>
        <translation>Una opción se escribe KEY=VALUE, no «{pair}».</translation>
    </message>
    <message>
        <source>Give add, remove or block with a key, a code or a name.</source>
        <translation>Indica add, remove o block con una clave, un código o un nombre.</translation>
    </message>
    <message>
        <source>Give either a code or a link, or --lan, or --friend.</source>
        <translation>Indica un código o un enlace, o --lan, o --friend.</translation>
    </message>
    <message>
        <source>Name a game, as in: next yacht</source>
        <translation>Indica un juego, por ejemplo: next yacht</translation>
    </message>
    <message>
        <source>No open table has the id “{words}”. `dicepeer tables` lists them.</source>
        <translation>Ninguna mesa abierta tiene el id «{words}». `dicepeer tables` las muestra.</translation>
    </message>
    <message>
        <source>Nobody could fill all {seats} seats. Add another --friend, or --bots, or --invite.</source>
        <translation>Nadie podría ocupar los {seats} sitios. Añade otro --friend, o --bots, o --invite.</translation>
    </message>
    <message>
        <source>Only the leader, {name}, can start a game. Type vote GAME to suggest one.</source>
        <translation>Solo {name}, como anfitrión, puede empezar una partida. Escribe vote JUEGO para proponer una.</translation>
    </message>
    <message>
        <source>That is a friend code. `dicepeer friends add` takes it.</source>
        <translation>Eso es un código de amigo. Úsalo con `dicepeer friends add`.</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to rank.</source>
        <translation>La partida terminó: no hay jugada que valorar.</translation>
    </message>
    <message>
        <source>The ids of several tables begin with “{words}”.</source>
        <translation>Los id de varias mesas empiezan por «{words}».</translation>
    </message>
    <message>
        <source>The record cannot be written to {path}: name a file in a folder that exists.</source>
        <translation>No se puede escribir el acta en {path}: indica un archivo en una carpeta que exista.</translation>
    </message>
    <message>
        <source>This is not a script: a line is longer than 64 KiB.</source>
        <translation>Esto no es un guion: una línea supera los 64 KiB.</translation>
    </message>
    <message>
        <source>With these bots and friends the table needs {needed} seats, not {seats}.</source>
        <translation>Con estos bots y amigos la mesa necesita {needed} sitios, no {seats}.</translation>
    </message>
    <message>
        <source>line {number}: {rule}</source>
        <translation>línea {number}: {rule}</translation>
    </message>
    <message>
        <source>{game} needs {needed} players, and there are {present}.</source>
        <translation>{game} necesita {needed} jugadores, y hay {present}.</translation>
    </message>
    <message>
        <source>{name} is not on your list.</source>
        <translation>{name} no está en tu lista.</translation>
    </message>
    <message>
        <source>{name} is not your friend. `dicepeer friends add` asks them.</source>
        <translation>{name} no está entre tus amigos. `dicepeer friends add` se lo pide.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <translation>No se puede leer {path}: {cause}.</translation>
    </message>
    <message>
        <source>“{word}” is not a bot&apos;s level. The levels are {levels}.</source>
        <translation>«{word}» no es un nivel de bot. Los niveles son {levels}.</translation>
    </message>
</context>
<context>
    <name>coach</name>
    <message>
        <source>About {share}% of this result was luck. {story}</source>
        <translation>Cerca del {share}% de este resultado fue suerte. {story}</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Opción de ganar</translation>
    </message>
    <message>
        <source>Coins to expect</source>
        <translation>Monedas esperadas</translation>
    </message>
    <message>
        <source>Neither luck nor play made any difference.</source>
        <translation>Ni la suerte ni el juego marcaron diferencia.</translation>
    </message>
    <message>
        <source>Not that one just yet. Follow the arrow.</source>
        <translation>Eso todavía no. Sigue la flecha.</translation>
    </message>
    <message>
        <source>Nothing to tap just now. The lesson goes on at the right.</source>
        <translation>Ahora no hay nada que tocar. La lección sigue a la derecha.</translation>
    </message>
    <message>
        <source>Points to expect</source>
        <translation>Puntos esperados</translation>
    </message>
    <message>
        <source>Strokes to expect</source>
        <translation>Golpes esperados</translation>
    </message>
    <message>
        <source>The bots&apos; dice</source>
        <translation>Los dados de los bots</translation>
    </message>
    <message>
        <source>The dice cost {name} {luck}, and mistakes cost {play}.</source>
        <translation>A {name} los dados le costaron {luck}, y los errores, {play}.</translation>
    </message>
    <message>
        <source>The dice favoured {name} by {luck}, and mistakes cost {play}.</source>
        <translation>A {name} los dados le dieron {luck}, y los errores le costaron {play}.</translation>
    </message>
    <message>
        <source>These dice look fair: nobody&apos;s are more uneven than chance explains.</source>
        <translation>Estos dados parecen justos: los de nadie varían más de lo que explica el azar.</translation>
    </message>
    <message>
        <source>This result was luck. {story}</source>
        <translation>Este resultado fue suerte. {story}</translation>
    </message>
    <message>
        <source>Too few dice have been thrown to say anything yet.</source>
        <translation>Aún se han tirado muy pocos dados para opinar.</translation>
    </message>
    <message>
        <source>Turns to expect</source>
        <translation>Turnos esperados</translation>
    </message>
    <message>
        <source>Your dice</source>
        <translation>Tus dados</translation>
    </message>
    <message>
        <source>Your friends&apos; dice</source>
        <translation>Los dados de tus amigos</translation>
    </message>
    <message>
        <source>Your mistakes cost {now} a move lately, and {then} before.</source>
        <translation>Tus errores cuestan ahora {now} por jugada; antes, {then}.</translation>
    </message>
    <message>
        <source>Your mistakes cost {now} a move.</source>
        <translation>Tus errores cuestan {now} por jugada.</translation>
    </message>
    <message>
        <source>{caption}, after rolling {faces}</source>
        <translation>{caption}, tras sacar {faces}</translation>
    </message>
    <message>
        <source>{caption}: {held}</source>
        <translation>{caption}: {held}</translation>
    </message>
    <message>
        <source>{dice} are more uneven than fair dice are 99 times in 100.</source>
        <translation>{dice} varían más que unos dados justos 99 de cada 100 veces.</translation>
    </message>
    <message>
        <source>{meaning}, estimated</source>
        <translation>{meaning} (estimación)</translation>
    </message>
    <message>
        <source>{meaning}, exact</source>
        <translation>{meaning} (valor exacto)</translation>
    </message>
    <message>
        <source>{name} had the better dice, and played better too.</source>
        <translation>{name} tuvo mejores dados y además jugó mejor.</translation>
    </message>
    <message>
        <source>{name} had the better dice, and the play was even.</source>
        <translation>{name} tuvo mejores dados, y el juego fue parejo.</translation>
    </message>
    <message>
        <source>{name} had the better dice, but made the costlier mistakes.</source>
        <translation>{name} tuvo mejores dados, pero cometió errores más caros.</translation>
    </message>
    <message>
        <source>{name} had the worse dice, and made the costlier mistakes.</source>
        <translation>{name} tuvo peores dados y cometió errores más caros.</translation>
    </message>
    <message>
        <source>{name} had the worse dice, and the play was even.</source>
        <translation>{name} tuvo peores dados, y el juego fue parejo.</translation>
    </message>
    <message>
        <source>{name} had the worse dice, but played better.</source>
        <translation>{name} tuvo peores dados, pero jugó mejor.</translation>
    </message>
    <message>
        <source>{number} coins</source>
        <translation>{number} monedas</translation>
    </message>
    <message>
        <source>{number} points</source>
        <translation>{number} puntos</translation>
    </message>
    <message>
        <source>{number} strokes</source>
        <translation>{number} golpes</translation>
    </message>
    <message>
        <source>{number} turns</source>
        <translation>{number} turnos</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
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
        <translation>2, 3 o 12 pierde</translation>
    </message>
    <message>
        <source>6 again: Pass wins</source>
        <translation>Otra vez 6: Pass gana</translation>
    </message>
    <message>
        <source>6 becomes the point</source>
        <translation>El 6 pasa a ser el punto</translation>
    </message>
    <message>
        <source>7 first: Pass loses</source>
        <translation>Antes un 7: Pass pierde</translation>
    </message>
    <message>
        <source>7 or 11 wins</source>
        <translation>7 u 11 gana</translation>
    </message>
    <message>
        <source>9 decides nothing</source>
        <translation>El 9 no decide nada</translation>
    </message>
    <message>
        <source>A 9 decides nothing, so your chips stay. Roll again.</source>
        <translation>Un 9 no decide nada, así que tus fichas se quedan. Tira otra vez.</translation>
    </message>
    <message>
        <source>A Pass or Come bet that has its number must ride until it is decided.</source>
        <translation>Una apuesta Pass o Come con número debe seguir hasta resolverse.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Any craps</source>
        <translation>Any Craps</translation>
    </message>
    <message>
        <source>Any other number becomes the point. Now you need another 6 before a 7. Back your bet with odds, on which the house has no edge.</source>
        <translation>Cualquier otro número pasa a ser el punto. Ahora necesitas otro 6 antes de un 7. Respalda tu apuesta con odds, en las que la casa no tiene ventaja.</translation>
    </message>
    <message>
        <source>Any seven</source>
        <translation>Any Seven</translation>
    </message>
    <message>
        <source>Bet in chips of {amount}</source>
        <translation>Apostar con fichas de {amount}</translation>
    </message>
    <message>
        <source>Bet on</source>
        <translation>Apostar</translation>
    </message>
    <message>
        <source>Bets {amount}</source>
        <translation>Apuesta {amount}</translation>
    </message>
    <message>
        <source>Chips come to a number only from Come or Don&apos;t Come, when it is rolled.</source>
        <translation>Las fichas solo llegan a un número desde Come o Don&apos;t Come, cuando sale.</translation>
    </message>
    <message>
        <source>Come</source>
        <translation>Come</translation>
    </message>
    <message>
        <source>Come and Don&apos;t Come are bet only with a point on.</source>
        <translation>Come y Don&apos;t Come solo se apuestan con punto.</translation>
    </message>
    <message>
        <source>Come odds</source>
        <translation>Odds de Come</translation>
    </message>
    <message>
        <source>Come on, seven!</source>
        <translation>¡Vamos, siete!</translation>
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
        <translation>Odds de Don&apos;t Come</translation>
    </message>
    <message>
        <source>Don&apos;t Pass</source>
        <translation>Don&apos;t Pass</translation>
    </message>
    <message>
        <source>Don&apos;t Pass odds</source>
        <translation>Odds de Don&apos;t Pass</translation>
    </message>
    <message>
        <source>Eleven</source>
        <translation>Once</translation>
    </message>
    <message>
        <source>Every zone says what it pays, and pointing at one says how it wins. Finish up takes your chips down, ends your session and earns XP.</source>
        <translation>Cada zona dice cuánto paga y, al señalarla, cómo gana. Terminar retira tus fichas, cierra tu sesión y da XP.</translation>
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
        <translation>Hard 8 paga 9:1</translation>
    </message>
    <message>
        <source>Hot shooter</source>
        <translation>¡Qué racha!</translation>
    </message>
    <message>
        <source>Make the point</source>
        <translation>Repite el punto</translation>
    </message>
    <message>
        <source>No more bets.</source>
        <translation>No va más.</translation>
    </message>
    <message>
        <source>Odds go behind a bet of yours that has its number.</source>
        <translation>Las odds van tras una apuesta tuya que ya tenga número.</translation>
    </message>
    <message>
        <source>On the first roll, a 7 or an 11 wins at once. A 2, 3 or 12 would have lost. Bet on Pass again.</source>
        <translation>En la primera tirada, un 7 o un 11 gana al instante. Un 2, 3 o 12 habría perdido. Apuesta otra vez a Pass.</translation>
    </message>
    <message>
        <source>One roll. Pays {pays}.</source>
        <translation>Una tirada. Paga {pays}.</translation>
    </message>
    <message>
        <source>One roll: 3, 4, 9, 10 or 11 pays 1:1, a 2 pays 2:1 and a 12 pays 3:1.</source>
        <translation>Una tirada: 3, 4, 9, 10 u 11 paga 1:1, el 2 paga 2:1 y el 12 paga 3:1.</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Pass and Don&apos;t Pass are bet only on a come-out, with the point off.</source>
        <translation>Pass y Don&apos;t Pass solo se apuestan en la salida, sin punto.</translation>
    </message>
    <message>
        <source>Pass odds</source>
        <translation>Odds de Pass</translation>
    </message>
    <message>
        <source>Pick a chip, and tap the felt.</source>
        <translation>Elige una ficha y toca el tapete.</translation>
    </message>
    <message>
        <source>Pick a chip, tap Pass and roll. A 7 or 11 wins at once, and a 2, 3 or 12 loses. Any other number becomes the point.</source>
        <translation>Elige una ficha, toca Pass y tira. Un 7 u 11 gana al instante, y un 2, 3 o 12 pierde. Cualquier otro número pasa a ser el punto.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Returns {amount}</source>
        <translation>Devuelve {amount}</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Roll {round}</source>
        <translation>Tirada {round}</translation>
    </message>
    <message>
        <source>Seven out</source>
        <translation>Siete fuera</translation>
    </message>
    <message>
        <source>Start on the pass line</source>
        <translation>Empieza en la línea de Pass</translation>
    </message>
    <message>
        <source>Start with the simplest bet. Put 25 on Pass, and roll.</source>
        <translation>Empieza por la apuesta más sencilla. Pon 25 en Pass y tira.</translation>
    </message>
    <message>
        <source>Take down</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Take down {zone}</source>
        <translation>Retirar {zone}</translation>
    </message>
    <message>
        <source>Tap a bet to take it down.</source>
        <translation>Toca una apuesta para retirarla.</translation>
    </message>
    <message>
        <source>The field pays 1:1</source>
        <translation>Field paga 1:1</translation>
    </message>
    <message>
        <source>The full felt, with every bet and its true odds.</source>
        <translation>El tapete completo, con cada apuesta y su probabilidad real.</translation>
    </message>
    <message>
        <source>The point is made! Pass won 25, and the odds won 30. A 7 would have lost both. Point at any other zone to read how it wins.</source>
        <translation>¡Punto conseguido! Pass ganó 25 y las odds, 30. Un 7 habría perdido ambas. Señala cualquier otra zona para leer cómo gana.</translation>
    </message>
    <message>
        <source>The point is {total}</source>
        <translation>El punto es {total}</translation>
    </message>
    <message>
        <source>The puck marks the point. Pass wins if it is rolled again before a 7, and must ride until then. Odds behind it are the one fair bet on the felt.</source>
        <translation>El disco marca el punto. Pass gana si se repite antes de un 7, y debe seguir hasta entonces. Las odds que la respaldan son la única apuesta justa del tapete.</translation>
    </message>
    <message>
        <source>The rest is up to you</source>
        <translation>Lo demás es cosa tuya</translation>
    </message>
    <message>
        <source>The session is over.</source>
        <translation>La sesión terminó.</translation>
    </message>
    <message>
        <source>These odds are at most {times} times the bet: {most} in all.</source>
        <translation>Estas odds son como máximo {times} veces la apuesta: {most} en total.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>Twelve</source>
        <translation>Doce</translation>
    </message>
    <message>
        <source>Twelve pays 30:1</source>
        <translation>El doce paga 30:1</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Type an amount</source>
        <translation>Escribe una cifra</translation>
    </message>
    <message>
        <source>Wins if a 7 comes before a {aim}. Pays {pays}.</source>
        <translation>Gana si sale un 7 antes que un {aim}. Paga {pays}.</translation>
    </message>
    <message>
        <source>Wins if a {aim} comes before a 7. Pays {pays}.</source>
        <translation>Gana si sale un {aim} antes que un 7. Paga {pays}.</translation>
    </message>
    <message>
        <source>Wins if {aim} comes as a double, before a 7 or any other {aim}. Pays {pays}.</source>
        <translation>Gana si el {aim} sale doble, antes que un 7 u otro {aim}. Paga {pays}.</translation>
    </message>
    <message>
        <source>Wins on 2 or 3, and loses on 7 or 11. A number then needs a 7 before it repeats.</source>
        <translation>Gana con 2 o 3 y pierde con 7 u 11. Con un número, debe salir un 7 antes de que se repita.</translation>
    </message>
    <message>
        <source>Wins on 7 or 11, and loses on 2, 3 or 12. A number must then repeat before a 7.</source>
        <translation>Gana con 7 u 11 y pierde con 2, 3 o 12. Otro número debe repetirse antes de un 7.</translation>
    </message>
    <message>
        <source>With no bet</source>
        <translation>Sin apuesta</translation>
    </message>
    <message>
        <source>You cannot finish while a Pass or Come bet waits on its number.</source>
        <translation>No puedes terminar mientras una apuesta Pass o Come espere su número.</translation>
    </message>
    <message>
        <source>You have no chips there.</source>
        <translation>No tienes fichas ahí.</translation>
    </message>
    <message>
        <source>Your bets.</source>
        <translation>Tus apuestas.</translation>
    </message>
    <message>
        <source>casino dice, seven eleven, hazard, bank craps</source>
        <translation>dados de casino, pase inglés, siete once, seven eleven, hazard, bank craps</translation>
    </message>
    <message>
        <source>{amount} on the felt</source>
        <translation>{amount} en el tapete</translation>
    </message>
    <message>
        <source>{amount} on {zone}</source>
        <translation>{amount} en {zone}</translation>
    </message>
    <message>
        <source>{name} bet {amount} on {zone}.</source>
        <translation>{name} apostó {amount} a {zone}.</translation>
    </message>
    <message>
        <source>{name} has {amount} back from {zone}.</source>
        <translation>{name} recupera {amount} de {zone}.</translation>
    </message>
    <message>
        <source>{name} has {amount} moved from {zone} to the {total}.</source>
        <translation>{name} pasa {amount} de {zone} al {total}.</translation>
    </message>
    <message>
        <source>{name} has {bets}.</source>
        <translation>{name} tiene {bets}.</translation>
    </message>
    <message>
        <source>{name} is betting.</source>
        <translation>{name} está apostando.</translation>
    </message>
    <message>
        <source>{name} lost {amount} on {zone}.</source>
        <translation>{name} perdió {amount} en {zone}.</translation>
    </message>
    <message>
        <source>{name} rolled {first} and {second}. {call}.</source>
        <translation>{name} sacó {first} y {second}. {call}.</translation>
    </message>
    <message>
        <source>{name} took down {zone}.</source>
        <translation>{name} retiró {zone}.</translation>
    </message>
    <message>
        <source>{name} won {won} on {zone}.</source>
        <translation>{name} ganó {won} en {zone}.</translation>
    </message>
    <message>
        <source>{total}: a natural</source>
        <translation>{total}: natural</translation>
    </message>
    <message>
        <source>{total}: craps</source>
        <translation>{total}: craps</translation>
    </message>
    <message>
        <source>{total}: the point is made</source>
        <translation>{total}: punto logrado</translation>
    </message>
    <message>
        <source>{total}: the point is still {point}</source>
        <translation>{total}: el punto sigue en {point}</translation>
    </message>
    <message>
        <source>{zone} {number}</source>
        <translation>{zone} {number}</translation>
    </message>
    <message>
        <source>“{word}” is no zone. Some are pass, dont-pass, come-odds-6, place-8 and field.</source>
        <translation>«{word}» no es una zona. Algunas son pass, dont-pass, come-odds-6, place-8 y field.</translation>
    </message>
</context>
<context>
    <name>daldos</name>
    <message>
        <source>16, Danish</source>
        <translation>16, danés</translation>
    </message>
    <message>
        <source>A dal! Wake the peg at the stern, move it by both dice into the middle row, and press Play.</source>
        <translation>¡Un dal! Despierta la clavija de popa, llévala con ambos dados a la fila central y pulsa Jugar.</translation>
    </message>
    <message>
        <source>A peg cannot land on one of your own.</source>
        <translation>Una clavija no puede caer en otra tuya.</translation>
    </message>
    <message>
        <source>A peg moves forwards by a die or by the sum, and you have {dice}.</source>
        <translation>Una clavija avanza un dado o la suma, y tienes {dice}.</translation>
    </message>
    <message>
        <source>A peg never returns to its own row.</source>
        <translation>Una clavija nunca vuelve a su fila.</translation>
    </message>
    <message>
        <source>A peg runs down your row to the stern, up the middle, and back along the enemy’s row. Then it takes the middle again, and never comes home.</source>
        <translation>Una clavija baja por tu fila hasta la popa, sube por el centro y vuelve por la fila rival. Luego toma otra vez el centro y nunca regresa a casa.</translation>
    </message>
    <message>
        <source>A peg that takes both dice makes one move of their sum.</source>
        <translation>Una clavija que usa ambos dados mueve su suma de una vez.</translation>
    </message>
    <message>
        <source>Awake pegs of {name}: {holes}.</source>
        <translation>Clavijas despiertas de {name}: {holes}.</translation>
    </message>
    <message>
        <source>Both dice are spent.</source>
        <translation>Ya usaste ambos dados.</translation>
    </message>
    <message>
        <source>Both dice must be used if they can be: on two pegs, or as their sum on one.</source>
        <translation>Si se puede, hay que usar ambos dados: en dos clavijas o sumados en una.</translation>
    </message>
    <message>
        <source>Both sides run the same way up the middle. Your rival has passed you, and stands two holes ahead. Throw.</source>
        <translation>Ambos bandos suben por el centro en el mismo sentido. Tu rival te ha adelantado y está dos agujeros por delante. Tira.</translation>
    </message>
    <message>
        <source>Capture them all</source>
        <translation>Captúralas todas</translation>
    </message>
    <message>
        <source>Dal!</source>
        <translation>¡Dal!</translation>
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
        <translation>Agujero {hole}: vacío</translation>
    </message>
    <message>
        <source>Hole {hole}: their peg</source>
        <translation>Agujero {hole}: clavija rival</translation>
    </message>
    <message>
        <source>Hole {hole}: their peg, asleep</source>
        <translation>Agujero {hole}: clavija rival, dormida</translation>
    </message>
    <message>
        <source>Hole {hole}: your peg</source>
        <translation>Agujero {hole}: tu clavija</translation>
    </message>
    <message>
        <source>Hole {hole}: your peg, asleep</source>
        <translation>Agujero {hole}: tu clavija, dormida</translation>
    </message>
    <message>
        <source>Look out</source>
        <translation>Cuidado</translation>
    </message>
    <message>
        <source>One of the dice can be used, so you must use it.</source>
        <translation>Un dado se puede usar, así que debes usarlo.</translation>
    </message>
    <message>
        <source>Only a dal, the 1, wakes a sleeping peg.</source>
        <translation>Solo un dal, el 1, despierta una clavija.</translation>
    </message>
    <message>
        <source>Pegs a side</source>
        <translation>Clavijas</translation>
    </message>
    <message>
        <source>Pegs pass over each other. Land on an enemy, asleep or not, and it is gone for good. Pick a glowing peg and a lit hole, and then press Play.</source>
        <translation>Las clavijas se saltan entre sí. Si caes en una rival, dormida o no, sale para siempre. Elige una clavija que brille y un agujero iluminado, y pulsa Jugar.</translation>
    </message>
    <message>
        <source>Pick a glowing peg: {dice} to play.</source>
        <translation>Elige una clavija: juegas {dice}.</translation>
    </message>
    <message>
        <source>Round the boat</source>
        <translation>Por todo el barco</translation>
    </message>
    <message>
        <source>Sleeping pegs of {name}: {holes}.</source>
        <translation>Clavijas dormidas de {name}: {holes}.</translation>
    </message>
    <message>
        <source>Spends {dice}, and captures</source>
        <translation>Usa {dice} y captura</translation>
    </message>
    <message>
        <source>That peg is gone for good. Yours go on through the enemy’s row and up the middle again, for ever. Capture all twelve to win.</source>
        <translation>Esa clavija sale para siempre. Las tuyas siguen por la fila rival y otra vez por el centro, sin fin. Captura las doce para ganar.</translation>
    </message>
    <message>
        <source>The dice may also move two pegs. Capture with the 2, and wake another peg with the dal.</source>
        <translation>Los dados también pueden mover dos clavijas. Captura con el 2 y despierta otra con el dal.</translation>
    </message>
    <message>
        <source>The game stopped with pegs left on both sides.</source>
        <translation>La partida se detuvo con clavijas en ambos bandos.</translation>
    </message>
    <message>
        <source>The holes run from 1 to {last}, and after that comes {next}.</source>
        <translation>Los agujeros van de 1 a {last}, y después viene el {next}.</translation>
    </message>
    <message>
        <source>This peg could only land on one of your own.</source>
        <translation>Esta clavija solo podría caer en otra tuya.</translation>
    </message>
    <message>
        <source>Throws lost</source>
        <translation>Tiros perdidos</translation>
    </message>
    <message>
        <source>Wake up!</source>
        <translation>¡Despierta!</translation>
    </message>
    <message>
        <source>Wake with a dal</source>
        <translation>Despierta con un dal</translation>
    </message>
    <message>
        <source>Wake your pegs, and hunt theirs round the boat.</source>
        <translation>Despierta tus clavijas y caza las suyas por el barco.</translation>
    </message>
    <message>
        <source>You have no peg in hole {hole}.</source>
        <translation>No tienes clavija en el agujero {hole}.</translation>
    </message>
    <message>
        <source>Your pegs are asleep in the near row. Only a dal, the starred 1, wakes one. Throw the dice.</source>
        <translation>Tus clavijas duermen en la fila más cercana. Solo un dal, el 1 con estrella, despierta una. Tira los dados.</translation>
    </message>
    <message>
        <source>Your pegs start asleep, across their row. Only a dal, the starred 1, wakes one, alone or in a sum. Use both dice: on two pegs, or added up on one.</source>
        <translation>Tus clavijas empiezan dormidas, de través. Solo un dal, el 1 con estrella, despierta una, solo o en una suma. Usa ambos dados: en dos clavijas o sumados en una.</translation>
    </message>
    <message>
        <source>daldos, daldosa, daldøsa, running fight</source>
        <translation>daldos, daldosa, daldøsa, juego vikingo, persecución, running fight</translation>
    </message>
    <message>
        <source>{name} captured the last peg.</source>
        <translation>{name} capturó la última clavija.</translation>
    </message>
    <message>
        <source>{name} has no move, so the throw is lost.</source>
        <translation>{name} no tiene jugada y pierde la tirada.</translation>
    </message>
    <message>
        <source>{name} needs a dal to wake a peg.</source>
        <translation>{name} necesita un dal para despertar una clavija.</translation>
    </message>
    <message numerus="yes">
        <source>{name} played {play}, capturing %n pegs.</source>
        <translation>
            <numerusform>{name} jugó {play} y capturó %n clavija.</numerusform>
            <numerusform>{name} jugó {play} y capturó %n clavijas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} played {play}.</source>
        <translation>{name} jugó {play}.</translation>
    </message>
    <message>
        <source>{name} threw {faces}.</source>
        <translation>{name} sacó {faces}.</translation>
    </message>
</context>
<context>
    <name>doctor</name>
    <message>
        <source>All are installed, but there is no display, so only the terminal commands work.</source>
        <translation>Están todas, pero no hay pantalla, así que solo funcionan los comandos de terminal.</translation>
    </message>
    <message>
        <source>All are installed.</source>
        <translation>Están todas instaladas.</translation>
    </message>
    <message>
        <source>Display libraries</source>
        <translation>Bibliotecas gráficas</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>Firewall</translation>
    </message>
    <message>
        <source>If macOS asks whether dicepeer may accept incoming connections, choose Allow.</source>
        <translation>Si macOS pregunta si dicepeer puede aceptar conexiones entrantes, elige Permitir.</translation>
    </message>
    <message>
        <source>If nobody appears, see that dicepeer is turned on in System Settings &gt; Privacy &amp; Security &gt; Local Network. Terminal needs no such permission.</source>
        <translation>Si no aparece nadie, comprueba que dicepeer esté activado en Ajustes del Sistema &gt; Privacidad y seguridad &gt; Red local. Terminal no necesita ese permiso.</translation>
    </message>
    <message>
        <source>It blocks dicepeer. In System Settings &gt; Network &gt; Firewall &gt; Options, set dicepeer to “Allow incoming connections”.</source>
        <translation>Bloquea a dicepeer. En Ajustes del Sistema &gt; Red &gt; Firewall &gt; Opciones, elige «Permitir conexiones entrantes» para dicepeer.</translation>
    </message>
    <message>
        <source>It does not let dicepeer through on this network. In Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall, tick dicepeer.</source>
        <translation>No deja pasar a dicepeer en esta red. En Seguridad de Windows &gt; Firewall y protección de red &gt; Permitir una aplicación a través de firewall, marca dicepeer.</translation>
    </message>
    <message>
        <source>It is blocked here. Allow UDP port 5353 in the firewall, or use an invite.</source>
        <translation>Aquí está bloqueado. Permite el puerto UDP 5353 en el firewall o usa una invitación.</translation>
    </message>
    <message>
        <source>It is turned off.</source>
        <translation>Está desactivado.</translation>
    </message>
    <message>
        <source>It lets dicepeer through on this network.</source>
        <translation>Deja pasar a dicepeer en esta red.</translation>
    </message>
    <message>
        <source>It lets nobody in. In System Settings &gt; Network &gt; Firewall &gt; Options, turn off “Block all incoming connections”.</source>
        <translation>No deja entrar a nadie. En Ajustes del Sistema &gt; Red &gt; Firewall &gt; Opciones, desactiva «Bloquear todas las conexiones entrantes».</translation>
    </message>
    <message>
        <source>It lets nobody in. In Windows Security &gt; Firewall &amp; network protection, open the active network and clear “Blocks all incoming connections”.</source>
        <translation>No deja entrar a nadie. En Seguridad de Windows &gt; Firewall y protección de red, abre la red activa y desmarca «Bloquea todas las conexiones entrantes».</translation>
    </message>
    <message>
        <source>It works here. A guest network may still block it; an invite gets past that.</source>
        <translation>Aquí funciona. Una red de invitados aún puede bloquearlo; una invitación lo evita.</translation>
    </message>
    <message>
        <source>Local Network permission</source>
        <translation>Permiso de red local</translation>
    </message>
    <message>
        <source>Multicast, for finding friends</source>
        <translation>Multicast, para hallar amigos</translation>
    </message>
    <message>
        <source>Network address</source>
        <translation>Dirección de red</translation>
    </message>
    <message>
        <source>Network profile type</source>
        <translation>Tipo de perfil de red</translation>
    </message>
    <message>
        <source>Relay, for invites</source>
        <translation>Relé, para invitaciones</translation>
    </message>
    <message>
        <source>Some are missing. On Debian or Ubuntu: sudo apt-get install {packages}</source>
        <translation>Faltan algunas. En Debian o Ubuntu: sudo apt-get install {packages}</translation>
    </message>
    <message>
        <source>The relay cannot be reached. It may be down, or this network may block it or intercept TLS. Try another network or another relay.</source>
        <translation>No se llega al relé. Puede estar caído, o esta red puede bloquearlo o interceptar TLS. Prueba otra red u otro relé.</translation>
    </message>
    <message>
        <source>The relay&apos;s name cannot be looked up. Check your internet connection and your relay setting.</source>
        <translation>No se puede resolver el nombre del relé. Revisa tu conexión a internet y tu ajuste del relé.</translation>
    </message>
    <message>
        <source>This computer has none. Connect to Wi-Fi or a wired network.</source>
        <translation>Este equipo no tiene. Conéctate por wifi o cable.</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect to Wi-Fi or a cable.</source>
        <translation>Este ordenador no está en ninguna red. Conéctalo por wifi o por cable.</translation>
    </message>
    <message>
        <source>Turned off. A code works on the LAN, and a link wherever its addresses reach.</source>
        <translation>Desactivado. Un código funciona en la LAN, y un enlace, donde lleguen sus direcciones.</translation>
    </message>
    <message>
        <source>Windows calls this a Public network, and hides your computer on it. If you trust it, open it in Settings &gt; Network &amp; internet and choose “Private network”.</source>
        <translation>Windows considera pública esta red y oculta tu equipo en ella. Si confías en ella, ábrela en Configuración &gt; Red e Internet y elige «Red privada».</translation>
    </message>
    <message>
        <source>macOS seems to be refusing it. Turn on dicepeer in System Settings &gt; Privacy &amp; Security &gt; Local Network, and then open dicepeer again.</source>
        <translation>Parece que macOS lo deniega. Activa dicepeer en Ajustes del Sistema &gt; Privacidad y seguridad &gt; Red local y vuelve a abrir dicepeer.</translation>
    </message>
    <message>
        <source>{addresses}. A VPN ({tunnels}) may hide the LAN: pause it, or use an invite.</source>
        <translation>{addresses}. Una VPN ({tunnels}) puede ocultar la LAN: páusala o usa una invitación.</translation>
    </message>
    <message>
        <source>{addresses}. A friend on the same network has one that starts alike.</source>
        <translation>{addresses}. Un amigo en la misma red tiene una que empieza igual.</translation>
    </message>
    <message>
        <source>{name} is on. If a friend cannot join your table, let their address in: {command}</source>
        <translation>{name} está activado. Si alguien no puede unirse a tu mesa, deja pasar su dirección: {command}</translation>
    </message>
    <message>
        <source>{url} answers.</source>
        <translation>{url} responde.</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A tie at {score}: {names}.</source>
        <translation>Empate a {score}: {names}.</translation>
    </message>
    <message>
        <source>The game was not finished.</source>
        <translation>La partida no se terminó.</translation>
    </message>
    <message>
        <source>Too few were left to play on.</source>
        <translation>Quedaron muy pocos para seguir.</translation>
    </message>
    <message>
        <source>{name} scored {score}, and won by {lead}.</source>
        <translation>{name} anotó {score} y ganó por {lead}.</translation>
    </message>
</context>
<context>
    <name>evidence</name>
    <message>
        <source>Claimed</source>
        <translation>Declarado</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Sellado</translation>
    </message>
    <message>
        <source>Never revealed, or not to be trusted.</source>
        <translation>Nunca se reveló, o no es de fiar.</translation>
    </message>
    <message>
        <source>The app of {names} sealed this at step {step}</source>
        <translation>La app de {names} selló esto en el paso {step}</translation>
    </message>
    <message>
        <source>The fault</source>
        <translation>La falta</translation>
    </message>
    <message>
        <source>The order of play</source>
        <translation>El orden de juego</translation>
    </message>
    <message>
        <source>The table: {faces}</source>
        <translation>La mesa: {faces}</translation>
    </message>
    <message>
        <source>Together they give</source>
        <translation>Juntas dan</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>With the thrower&apos;s revealed seed they give</source>
        <translation>Con la semilla revelada de quien tiró dan</translation>
    </message>
    <message>
        <source>and opened this share</source>
        <translation>y abrió esta parte</translation>
    </message>
    <message>
        <source>something unreadable</source>
        <translation>algo ilegible</translation>
    </message>
    <message>
        <source>{fact}, to {name} alone</source>
        <translation>{fact}, solo para {name}</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{name} said: {said}</source>
        <translation>{name} dijo: {said}</translation>
    </message>
    <message>
        <source>{name} sealed: {move}</source>
        <translation>{name} selló: {move}</translation>
    </message>
    <message>
        <source>{name}, in secret: {faces}</source>
        <translation>{name}, en secreto: {faces}</translation>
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
        <translation>1500 paga 2½ veces</translation>
    </message>
    <message>
        <source>300 pays half the bet</source>
        <translation>300 paga media apuesta</translation>
    </message>
    <message>
        <source>600 pays it back</source>
        <translation>600 la devuelve</translation>
    </message>
    <message>
        <source>600 points break even</source>
        <translation>600 puntos para igualar</translation>
    </message>
    <message>
        <source>750 points paid you 125. Bet again, to see what can go wrong.</source>
        <translation>750 puntos te pagaron 125. Apuesta otra vez para ver qué puede salir mal.</translation>
    </message>
    <message>
        <source>A 1 is worth 100, and a 5 is worth 50. Keep both, and roll the other four.</source>
        <translation>Un 1 vale 100 y un 5 vale 50. Aparta los dos y tira los otros cuatro.</translation>
    </message>
    <message>
        <source>A farkle: the bet is lost</source>
        <translation>Farkle: pierdes la apuesta</translation>
    </message>
    <message>
        <source>A roll with nothing to score is a farkle, and loses your bet. Set all six dice aside and you may roll six fresh ones.</source>
        <translation>Una tirada sin puntos es un farkle y pierde la apuesta. Si apartas los seis dados, puedes tirar seis nuevos.</translation>
    </message>
    <message>
        <source>Bank it</source>
        <translation>Guárdalo</translation>
    </message>
    <message>
        <source>Bank, or roll the rest</source>
        <translation>Guarda o tira el resto</translation>
    </message>
    <message>
        <source>Bet, then keep what scores</source>
        <translation>Apuesta y aparta lo que puntúa</translation>
    </message>
    <message>
        <source>Each 1 is 100 points and each 5 is 50. Three or more of a kind, three pairs and the full run are worth far more.</source>
        <translation>Cada 1 vale 100 puntos y cada 5, 50. Tres o más iguales, tres parejas y la escalera completa valen mucho más.</translation>
    </message>
    <message>
        <source>Each round is one turn with six dice, and 600 points win your bet back. Bet 100.</source>
        <translation>Cada ronda es un turno con seis dados, y 600 puntos te devuelven la apuesta. Apuesta 100.</translation>
    </message>
    <message>
        <source>Farkle</source>
        <translation>Farkle</translation>
    </message>
    <message>
        <source>Farkle! Nothing scores for {name}.</source>
        <translation>¡Farkle! Nada puntúa para {name}.</translation>
    </message>
    <message>
        <source>Hot dice!</source>
        <translation>¡Dados calientes!</translation>
    </message>
    <message>
        <source>Nothing scores: that is a farkle, and the bet is lost. The fewer dice you roll, the likelier it is. Set all six aside, and you get six fresh ones.</source>
        <translation>Nada puntúa: eso es un farkle, y pierdes la apuesta. Cuantos menos dados tires, más probable es. Si apartas los seis, recibes seis nuevos.</translation>
    </message>
    <message>
        <source>One turn against the house. 600 points break even.</source>
        <translation>Un turno contra la casa. Con 600 puntos recuperas lo apostado.</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Pays {payout}</source>
        <translation>Paga {payout}</translation>
    </message>
    <message>
        <source>Three 6s are worth 600. A roll of one die would most likely score nothing, so keep them and bank.</source>
        <translation>Tres seises valen 600. Un solo dado seguramente no puntuaría, así que apártalos y guarda.</translation>
    </message>
    <message>
        <source>You are paid your bet for every 600 points, in proportion. Between rounds, Finish up ends your session and earns XP.</source>
        <translation>Cobras tu apuesta por cada 600 puntos, en proporción. Entre rondas, Terminar cierra tu sesión y da XP.</translation>
    </message>
    <message>
        <source>farkel, zilch, ten thousand, hot dice, greed</source>
        <translation>diez mil, 10000, avaricia, farkel, zilch, hot dice, greed</translation>
    </message>
    <message>
        <source>{name} banked {points} points.</source>
        <translation>{name} guardó {points} puntos.</translation>
    </message>
    <message>
        <source>{points} points</source>
        <translation>{points} puntos</translation>
    </message>
</context>
<context>
    <name>farkle-match</name>
    <message>
        <source>150: too few to open</source>
        <translation>150: poco para abrir</translation>
    </message>
    <message>
        <source>600: you may bank</source>
        <translation>600: puedes plantarte</translation>
    </message>
    <message>
        <source>A 1 is worth 100, and a 5 is worth 50. Your first bank needs 500, so keep both and roll the other four.</source>
        <translation>Un 1 vale 100 y un 5 vale 50. Necesitas 500 para abrir, así que aparta los dos y tira los otros cuatro.</translation>
    </message>
    <message>
        <source>A farkle</source>
        <translation>Un farkle</translation>
    </message>
    <message>
        <source>A first bank needs</source>
        <translation>Mínimo para abrir</translation>
    </message>
    <message>
        <source>A first bank needs {opening}</source>
        <translation>Mínimo para abrir: {opening}</translation>
    </message>
    <message>
        <source>A roll with nothing to score is a farkle, and loses the turn&apos;s points. Your first bank must be big enough to open.</source>
        <translation>Una tirada sin puntos es un farkle y pierde los puntos del turno. La primera vez que guardas necesitas el mínimo para abrir.</translation>
    </message>
    <message>
        <source>Any points</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Everyone else has one last turn to beat {score}.</source>
        <translation>Los demás tienen un último turno para superar {score}.</translation>
    </message>
    <message>
        <source>Farkle match</source>
        <translation>Duelo de Farkle</translation>
    </message>
    <message>
        <source>Farkle! {name} lost {points} points.</source>
        <translation>¡Farkle! {name} perdió {points} puntos.</translation>
    </message>
    <message>
        <source>Keep what scores</source>
        <translation>Aparta lo que puntúa</translation>
    </message>
    <message>
        <source>Last turn: {score} to beat</source>
        <translation>Último turno: hay que superar {score}</translation>
    </message>
    <message>
        <source>Last turn: {score} to beat, {points} behind</source>
        <translation>Último turno: hay que superar {score}, a {points}</translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Últimos turnos</translation>
    </message>
    <message>
        <source>Makes {total}</source>
        <translation>Total: {total}</translation>
    </message>
    <message>
        <source>One last turn</source>
        <translation>Un último turno</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Jugar hasta</translation>
    </message>
    <message>
        <source>Race to the target, and survive everyone&apos;s last turn.</source>
        <translation>Llega a la meta y resiste el último turno de los demás.</translation>
    </message>
    <message>
        <source>Reaches the target</source>
        <translation>Llega a la meta</translation>
    </message>
    <message>
        <source>Still {points} behind</source>
        <translation>Aún a {points}</translation>
    </message>
    <message>
        <source>Three 6s are worth 600, which makes 750. Keep them and bank. Then watch your rival.</source>
        <translation>Tres seises valen 600, y ya son 750. Apártalos y plántate. Luego mira a tu rival.</translation>
    </message>
    <message>
        <source>When someone reaches the target, everyone else has one last turn to beat that score. The highest score wins.</source>
        <translation>Cuando alguien llega a la meta, los demás tienen un último turno para superar esa puntuación. Gana la más alta.</translation>
    </message>
    <message>
        <source>You race to 10000 points, with six dice. Throw.</source>
        <translation>Es una carrera a 10000 puntos, con seis dados. Tira.</translation>
    </message>
    <message>
        <source>Your first bank needs {opening} points. Roll on.</source>
        <translation>Necesitas {opening} puntos para abrir. Sigue tirando.</translation>
    </message>
    <message>
        <source>Your rival rolled nothing that scores: a farkle, which lost 400. When someone reaches the target, the others have one last turn to beat that score.</source>
        <translation>Tu rival no sacó nada que puntúe: un farkle, y perdió 400. Cuando alguien llega a la meta, los demás tienen un último turno para superarlo.</translation>
    </message>
    <message>
        <source>{name} reached the target!</source>
        <translation>¡{name} llegó a la meta!</translation>
    </message>
</context>
<context>
    <name>farmers</name>
    <message>
        <source>4-2-1 is the Beast, the best hand of all, and it took eight cows. The lead changes every round. Whoever holds all 21 wins.</source>
        <translation>4-2-1 es la Bestia, la mejor mano, y se llevó ocho vacas. Cada ronda abre el otro. Gana quien reúna las 21.</translation>
    </message>
    <message>
        <source>421, four two one, quatre-cent-vingt-et-un, cows</source>
        <translation>421, cuatro dos uno, quatre-cent-vingt-et-un, vacas, Farmers</translation>
    </message>
    <message>
        <source>A Straight of {a}s</source>
        <translation>Trío de {a}</translation>
    </message>
    <message>
        <source>A pair counts for nothing</source>
        <translation>Una pareja no cuenta</translation>
    </message>
    <message>
        <source>A pair counts for nothing here. Both hands were plain, so the highest die won one cow. The sheet lists the hands that win more. Throw again.</source>
        <translation>Aquí una pareja no cuenta. Ambas manos eran corrientes, así que el dado más alto ganó una vaca. La hoja muestra las manos que ganan más. Tira otra vez.</translation>
    </message>
    <message>
        <source>A reroll is of one to three dice.</source>
        <translation>Se vuelven a tirar de uno a tres dados.</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Aces and a 5: 5 cows</source>
        <translation>Ases y un 5: 5 vacas</translation>
    </message>
    <message>
        <source>Aces and a {a}</source>
        <translation>Ases y un {a}</translation>
    </message>
    <message numerus="yes">
        <source>Allows %n rerolls</source>
        <translation>
            <numerusform>Permite %n cambio</numerusform>
            <numerusform>Permite %n cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>An exact tie goes to the leader.</source>
        <translation>Un empate exacto lo gana quien abre.</translation>
    </message>
    <message>
        <source>An exact tie. No cow moves.</source>
        <translation>Empate exacto. No se mueven vacas.</translation>
    </message>
    <message>
        <source>And you win</source>
        <translation>Y ganas</translation>
    </message>
    <message>
        <source>Anything plain: 1 cow</source>
        <translation>Mano corriente: 1 vaca</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Bestias</translation>
    </message>
    <message>
        <source>Both are worth the same, and then Aces beat a Straight.</source>
        <translation>Ambas valen lo mismo, y entonces los Ases ganan al Trío.</translation>
    </message>
    <message>
        <source>Both roll three dice, and the stronger hand takes its cows from the herd. The Beast, 4-2-1, is the best of all, and takes eight.</source>
        <translation>Ambos tiran tres dados y la mejor mano toma sus vacas del rebaño. La Bestia, 4-2-1, es la mejor de todas y se lleva ocho.</translation>
    </message>
    <message>
        <source>Farmers</source>
        <translation>Granjeros</translation>
    </message>
    <message>
        <source>Five of the 21 cows are still in the herd. You both roll once, and the stronger hand takes from it. Throw.</source>
        <translation>Quedan cinco de las 21 vacas en el rebaño. Ambos tiran una vez y la mejor mano toma de él. Tira.</translation>
    </message>
    <message>
        <source>From now on you may reroll, and win cows from each other. {name} leads.</source>
        <translation>Desde ahora se puede cambiar y ganar vacas al otro. Abre {name}.</translation>
    </message>
    <message>
        <source>Lead, and answer</source>
        <translation>Abre y responde</translation>
    </message>
    <message>
        <source>Moo</source>
        <translation>Muu</translation>
    </message>
    <message>
        <source>My cows!</source>
        <translation>¡Mis vacas!</translation>
    </message>
    <message>
        <source>Nobody had the whole herd.</source>
        <translation>Nadie reunió todo el rebaño.</translation>
    </message>
    <message>
        <source>Once the herd is gone, the leader may reroll up to twice. The other must beat that hand with exactly as many rerolls.</source>
        <translation>Repartido el rebaño, quien abre puede cambiar dados hasta dos veces. El otro debe superar esa mano con los mismos cambios exactos.</translation>
    </message>
    <message>
        <source>Or tap dice</source>
        <translation>O toca dados</translation>
    </message>
    <message>
        <source>Pick all three</source>
        <translation>Elegir los tres</translation>
    </message>
    <message>
        <source>Plain hands go by the highest die that differs: {high} beats {low}.</source>
        <translation>Entre manos corrientes decide el dado más alto que difiera: {high} gana a {low}.</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Cambiar</translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>Cambiar %n dado</numerusform>
            <numerusform>Cambiar %n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Share out the herd</source>
        <translation>Repartan el rebaño</translation>
    </message>
    <message>
        <source>Sharing the herd</source>
        <translation>Reparto del rebaño</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Plantarse</translation>
    </message>
    <message>
        <source>Take them all</source>
        <translation>Llévatelas todas</translation>
    </message>
    <message>
        <source>Tap a die first</source>
        <translation>Toca antes un dado</translation>
    </message>
    <message>
        <source>Tap dice to reroll, or stand.</source>
        <translation>Toca dados para cambiar o plántate.</translation>
    </message>
    <message numerus="yes">
        <source>Tap dice to reroll. You owe %n rerolls.</source>
        <translation>
            <numerusform>Toca dados. Debes %n cambio.</numerusform>
            <numerusform>Toca dados. Debes %n cambios.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap the dice to reroll first.</source>
        <translation>Toca primero los dados que cambias.</translation>
    </message>
    <message>
        <source>The Beast</source>
        <translation>La Bestia</translation>
    </message>
    <message>
        <source>The Beast!</source>
        <translation>¡La Bestia!</translation>
    </message>
    <message>
        <source>The Beast: 8 cows</source>
        <translation>La Bestia: 8 vacas</translation>
    </message>
    <message>
        <source>The better hand takes its cows from the other pasture, and the lead changes. Whoever holds all 21 wins.</source>
        <translation>La mejor mano toma sus vacas del otro prado, y pasa a abrir el otro. Gana quien reúna las 21.</translation>
    </message>
    <message>
        <source>The hand that is worth more cows wins: {high} against {low}.</source>
        <translation>Gana la mano que vale más vacas: {high} contra {low}.</translation>
    </message>
    <message>
        <source>The herd is gone: the duel begins</source>
        <translation>Se acabó el rebaño: empieza el duelo</translation>
    </message>
    <message>
        <source>The highest die takes 1 cow</source>
        <translation>El dado más alto gana 1 vaca</translation>
    </message>
    <message>
        <source>The leader, after one reroll</source>
        <translation>Quien abre, tras un cambio</translation>
    </message>
    <message>
        <source>Three Aces</source>
        <translation>Tres ases</translation>
    </message>
    <message>
        <source>Three dice, and a herd of 21 cows to win.</source>
        <translation>Tres dados y un rebaño de 21 vacas en juego.</translation>
    </message>
    <message>
        <source>Two 1s and a 4 took the last four. Now you win cows from each other. Your rival led, and rerolled once to make three 3s. Throw.</source>
        <translation>Dos unos y un 4 se llevaron las últimas cuatro. Ahora se ganan vacas el uno al otro. Tu rival abrió y cambió una vez para hacer tres treses. Tira.</translation>
    </message>
    <message>
        <source>You lead.</source>
        <translation>Abres tú.</translation>
    </message>
    <message>
        <source>You must reroll as often as the leader did. Only the Beast may stand early.</source>
        <translation>Debes cambiar tantas veces como quien abrió. Solo la Bestia puede plantarse antes.</translation>
    </message>
    <message>
        <source>You must reroll as often as the leader did: once. Reroll the 6, and hope for a 1.</source>
        <translation>Debes cambiar tantas veces como quien abrió: una. Cambia el 6 y espera un 1.</translation>
    </message>
    <message>
        <source>You must reroll once</source>
        <translation>Debes cambiar una vez</translation>
    </message>
    <message>
        <source>{a}-{b}-{c}</source>
        <translation>{a}-{b}-{c}</translation>
    </message>
    <message numerus="yes">
        <source>{name} had the whole herd after %n rounds.</source>
        <translation>
            <numerusform>{name} reunió todo el rebaño en %n ronda.</numerusform>
            <numerusform>{name} reunió todo el rebaño en %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is rolling.</source>
        <translation>{name} está tirando.</translation>
    </message>
    <message>
        <source>{name} rerolled to {hand}.</source>
        <translation>{name} cambió y tiene: {hand}.</translation>
    </message>
    <message>
        <source>{name} stood.</source>
        <translation>{name} se plantó.</translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n cows.</source>
        <translation>
            <numerusform>{name} se llevó %n vaca.</numerusform>
            <numerusform>{name} se llevó %n vacas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the round</source>
        <translation>{name} gana la ronda</translation>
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
            <numerusform>%n respuesta coincide con la posición de los barcos.</numerusform>
            <numerusform>%n respuestas coinciden con la posición de los barcos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slides kept to the rules.</source>
        <translation>
            <numerusform>%n maniobra cumplió las reglas.</numerusform>
            <numerusform>%n maniobras cumplieron las reglas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undamaged segments</source>
        <translation>
            <numerusform>%n segmento intacto</numerusform>
            <numerusform>%n segmentos intactos</numerusform>
        </translation>
    </message>
    <message>
        <source>3 in a line</source>
        <translation>3 en línea</translation>
    </message>
    <message>
        <source>5 moves a ship</source>
        <translation>5 mueve un barco</translation>
    </message>
    <message>
        <source>7 buys a scan and an extra shot</source>
        <translation>7 compra un sondeo y un tiro extra</translation>
    </message>
    <message>
        <source>8 fires a salvo</source>
        <translation>8 lanza una salva</translation>
    </message>
    <message>
        <source>A damaged hull at {cell}</source>
        <translation>Un casco dañado en {cell}</translation>
    </message>
    <message>
        <source>A damaged hull is sighted at {cell}.</source>
        <translation>Se avista un casco dañado en {cell}.</translation>
    </message>
    <message>
        <source>A fleet is five ships, of 4, 3, 3, 2 and 2 cells. Give each one&apos;s top-left cell and h or v, like this: fleet a1h a3h a5h a7h e7h.</source>
        <translation>Una flota son cinco barcos, de 4, 3, 3, 2 y 2 casillas. Indica de cada uno la casilla superior izquierda y h o v, así: fleet a1h a3h a5h a7h e7h.</translation>
    </message>
    <message>
        <source>A hidden slide</source>
        <translation>Maniobra oculta</translation>
    </message>
    <message>
        <source>A hit! Spend your last 4 on an extra shot beside it.</source>
        <translation>¡Tocado! Gasta tus últimos 4 en un tiro extra al lado.</translation>
    </message>
    <message>
        <source>A hull is sighted at {cell}.</source>
        <translation>Se avista un casco en {cell}.</translation>
    </message>
    <message>
        <source>A scan&apos;s 3×3 must lie wholly on the grid.</source>
        <translation>El 3×3 de un sondeo debe caber en la cuadrícula.</translation>
    </message>
    <message>
        <source>A segment that shows damage cannot be shot.</source>
        <translation>No se puede disparar a un segmento que se ve dañado.</translation>
    </message>
    <message>
        <source>A ship cannot leave the grid.</source>
        <translation>Un barco no puede salir de la cuadrícula.</translation>
    </message>
    <message>
        <source>A ship cannot overlap another ship or a wreck.</source>
        <translation>Un barco no puede montarse en otro ni en unos restos.</translation>
    </message>
    <message>
        <source>A ship from {first} to {last}, hit at {cells}.</source>
        <translation>Un barco de {first} a {last}, con impacto en {cells}.</translation>
    </message>
    <message>
        <source>A ship from {first} to {last}.</source>
        <translation>Un barco de {first} a {last}.</translation>
    </message>
    <message>
        <source>A ship is afloat, so some tile must be left to shoot.</source>
        <translation>Hay un barco a flote, así que debe quedar dónde disparar.</translation>
    </message>
    <message>
        <source>A ship must lie wholly on the grid.</source>
        <translation>Un barco debe caber en la cuadrícula.</translation>
    </message>
    <message>
        <source>A ship with one heart left cannot move.</source>
        <translation>Un barco con un solo corazón no puede moverse.</translation>
    </message>
    <message>
        <source>A shot clears a tile for good, so a ship that slides onto it is seen. A ship with one heart cannot move. Sink all five to win.</source>
        <translation>Un disparo despeja una casilla para siempre: si un barco entra en ella, se ve. Con un solo corazón no puede moverse. Hunde los cinco para ganar.</translation>
    </message>
    <message>
        <source>A wreck from {first} to {last}.</source>
        <translation>Restos de un barco de {first} a {last}.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>En fila</translation>
    </message>
    <message>
        <source>Aim, or press Salvo again to turn it.</source>
        <translation>Apunta, o pulsa Salva otra vez para girarla.</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>Apuntando</translation>
    </message>
    <message>
        <source>All five of {name}&apos;s ships are sunk.</source>
        <translation>Los cinco barcos de {name} están hundidos.</translation>
    </message>
    <message>
        <source>All three tiles of a salvo must be on the grid.</source>
        <translation>Las tres casillas de una salva deben estar en la cuadrícula.</translation>
    </message>
    <message>
        <source>Both fleets are sealed</source>
        <translation>Ambas flotas están selladas</translation>
    </message>
    <message>
        <source>Both fleets were the sealed ones</source>
        <translation>Ambas flotas eran las selladas</translation>
    </message>
    <message>
        <source>Buy an action, or end your turn.</source>
        <translation>Compra una acción o termina tu turno.</translation>
    </message>
    <message>
        <source>Cleared water: {cells}.</source>
        <translation>Agua despejada: {cells}.</translation>
    </message>
    <message>
        <source>Cleared, empty water cannot be shot.</source>
        <translation>No se puede disparar a agua despejada y vacía.</translation>
    </message>
    <message>
        <source>Costs {cost}, leaves {left}</source>
        <translation>Cuesta {cost}, deja {left}</translation>
    </message>
    <message>
        <source>Count a 3×3</source>
        <translation>Cuenta un 3×3</translation>
    </message>
    <message>
        <source>Damage in sight: {cells}.</source>
        <translation>Daños a la vista: {cells}.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>En columna</translation>
    </message>
    <message>
        <source>Drag the ships out, or shuffle.</source>
        <translation>Arrastra los barcos o ponlos al azar.</translation>
    </message>
    <message>
        <source>Drag your ships onto the water, or shuffle them. No two may touch. Your layout is sealed before the first shot, and checked at the end.</source>
        <translation>Arrastra tus barcos al agua o ponlos al azar. No pueden tocarse. Tu disposición se sella antes del primer disparo y se comprueba al final.</translation>
    </message>
    <message>
        <source>Each turn you have one free shot, and two dice give you a budget for more. Throw.</source>
        <translation>En cada turno tienes un tiro gratis, y dos dados te dan un presupuesto para más. Tira.</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Every answer was true</source>
        <translation>Cada respuesta fue cierta</translation>
    </message>
    <message>
        <source>Extra shot</source>
        <translation>Tiro extra</translation>
    </message>
    <message>
        <source>Extra shot: {strikes}.</source>
        <translation>Tiro extra: {strikes}.</translation>
    </message>
    <message>
        <source>Fire again</source>
        <translation>Otro disparo</translation>
    </message>
    <message>
        <source>Fire at the hull on {cell}</source>
        <translation>Disparar al casco en {cell}</translation>
    </message>
    <message>
        <source>Fire at {cell}</source>
        <translation>Disparar a {cell}</translation>
    </message>
    <message>
        <source>First hide your five ships. In a game you can drag them where you like. For now, shuffle them and press Ready.</source>
        <translation>Primero esconde tus cinco barcos. En una partida puedes arrastrarlos donde quieras. Por ahora, ponlos al azar y confirma.</translation>
    </message>
    <message>
        <source>Fleets</source>
        <translation>Flotas</translation>
    </message>
    <message>
        <source>Free shot</source>
        <translation>Tiro gratis</translation>
    </message>
    <message>
        <source>Free shot: {strikes}.</source>
        <translation>Tiro gratis: {strikes}.</translation>
    </message>
    <message>
        <source>Hide five ships</source>
        <translation>Oculta cinco barcos</translation>
    </message>
    <message>
        <source>Hide your fleet.</source>
        <translation>Oculta tu flota.</translation>
    </message>
    <message>
        <source>Hull in sight: {cells}.</source>
        <translation>Casco a la vista: {cells}.</translation>
    </message>
    <message>
        <source>Hunt five ships through the fog, while yours slip away.</source>
        <translation>Caza cinco barcos en la niebla mientras los tuyos escapan.</translation>
    </message>
    <message>
        <source>Hunt through the fog</source>
        <translation>Caza en la niebla</translation>
    </message>
    <message>
        <source>Leave the ship of {size} at {cell}</source>
        <translation>Dejar el barco de {size} en {cell}</translation>
    </message>
    <message>
        <source>Let go of the ship of {size}</source>
        <translation>Soltar el barco de {size}</translation>
    </message>
    <message>
        <source>Move any ship, or press Ready.</source>
        <translation>Mueve un barco o pulsa Listo.</translation>
    </message>
    <message>
        <source>Move the ship of {size} at {cell}</source>
        <translation>Mover el barco de {size} de {cell}</translation>
    </message>
    <message>
        <source>Nice shot</source>
        <translation>Buen tiro</translation>
    </message>
    <message>
        <source>No room at {cell}</source>
        <translation>No cabe en {cell}</translation>
    </message>
    <message>
        <source>None can</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>None of your ships can move.</source>
        <translation>Ninguno de tus barcos puede moverse.</translation>
    </message>
    <message>
        <source>Nothing more to buy. End your turn.</source>
        <translation>Nada más que comprar. Termina tu turno.</translation>
    </message>
    <message>
        <source>One a turn</source>
        <translation>Uno por turno</translation>
    </message>
    <message>
        <source>One down. Sink all five to win. A budget can also buy a salvo on three tiles, or slide one of your own ships out of danger.</source>
        <translation>Uno menos. Hunde los cinco para ganar. El presupuesto también compra una salva a tres casillas, o aparta del peligro uno de tus barcos.</translation>
    </message>
    <message>
        <source>Open water at {cell}</source>
        <translation>Agua en {cell}</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Pick a ship to rotate first.</source>
        <translation>Elige primero un barco para girar.</translation>
    </message>
    <message>
        <source>Pick a tile for this ship. R rotates it.</source>
        <translation>Elige casilla para este barco. R lo gira.</translation>
    </message>
    <message>
        <source>Pick a tile for your extra shot.</source>
        <translation>Elige casilla para tu tiro extra.</translation>
    </message>
    <message>
        <source>Pick a tile for your free shot.</source>
        <translation>Elige casilla para tu tiro gratis.</translation>
    </message>
    <message>
        <source>Pick an arrow to slide the ship.</source>
        <translation>Elige una flecha para mover el barco.</translation>
    </message>
    <message>
        <source>Pick one of your ships.</source>
        <translation>Elige uno de tus barcos.</translation>
    </message>
    <message>
        <source>Pick the centre of the scan.</source>
        <translation>Elige el centro del sondeo.</translation>
    </message>
    <message>
        <source>Pick up a ship first.</source>
        <translation>Toma primero un barco.</translation>
    </message>
    <message>
        <source>Pick up the ship of {size}</source>
        <translation>Tomar el barco de {size}</translation>
    </message>
    <message>
        <source>Pick up the ship of {size} at {cell}</source>
        <translation>Tomar el barco de {size} de {cell}</translation>
    </message>
    <message>
        <source>Place your five ships first.</source>
        <translation>Coloca primero tus cinco barcos.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Colocación</translation>
    </message>
    <message>
        <source>Put the ship down first.</source>
        <translation>Suelta primero el barco.</translation>
    </message>
    <message>
        <source>Put the ship on {first} to {last}</source>
        <translation>Poner el barco de {first} a {last}</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Reposition</source>
        <translation>Maniobra</translation>
    </message>
    <message>
        <source>Reposition moves one of your own ships.</source>
        <translation>Maniobra mueve uno de tus barcos.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Salvo across from {cell}</source>
        <translation>Salva en fila desde {cell}</translation>
    </message>
    <message>
        <source>Salvo down from {cell}</source>
        <translation>Salva en columna desde {cell}</translation>
    </message>
    <message>
        <source>Salvo from {cell}</source>
        <translation>Salva desde {cell}</translation>
    </message>
    <message>
        <source>Salvo: {strikes}.</source>
        <translation>Salva: {strikes}.</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Sondeo</translation>
    </message>
    <message>
        <source>Scan around {cell}</source>
        <translation>Sondeo en {cell}</translation>
    </message>
    <message>
        <source>Scan around {cell} counts {count}.</source>
        <translation>El sondeo en {cell} cuenta {count}.</translation>
    </message>
    <message>
        <source>Sealed by {names} before the first shot.</source>
        <translation>Sellado por {names} antes del primer disparo.</translation>
    </message>
    <message>
        <source>Seals this layout</source>
        <translation>Sella esta flota</translation>
    </message>
    <message>
        <source>Ships are numbered 1 to 5.</source>
        <translation>Los barcos se numeran del 1 al 5.</translation>
    </message>
    <message>
        <source>Ships may not touch when placed, even at a corner.</source>
        <translation>Al colocarlos, los barcos no pueden tocarse, ni en diagonal.</translation>
    </message>
    <message>
        <source>Shot at {cell}</source>
        <translation>Disparo a {cell}</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Slide a ship</source>
        <translation>Mueve un barco</translation>
    </message>
    <message>
        <source>Slide east</source>
        <translation>Al este</translation>
    </message>
    <message>
        <source>Slide north</source>
        <translation>Al norte</translation>
    </message>
    <message>
        <source>Slide south</source>
        <translation>Al sur</translation>
    </message>
    <message>
        <source>Slide west</source>
        <translation>Al oeste</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Por poco</translation>
    </message>
    <message>
        <source>Spend what you roll</source>
        <translation>Gasta lo que saques</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Al timón</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <translation>¡Hundido!</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Usado</translation>
    </message>
    <message>
        <source>That answer contradicts what both seats have seen.</source>
        <translation>Esa respuesta contradice lo que ambos han visto.</translation>
    </message>
    <message>
        <source>That costs {cost}, and you have {budget} left to spend.</source>
        <translation>Eso cuesta {cost}, y tienes {budget} por gastar.</translation>
    </message>
    <message>
        <source>That ship is boxed in.</source>
        <translation>Ese barco está encerrado.</translation>
    </message>
    <message>
        <source>That ship is sunk.</source>
        <translation>Ese barco está hundido.</translation>
    </message>
    <message>
        <source>The enemy&apos;s waters</source>
        <translation>Aguas enemigas</translation>
    </message>
    <message>
        <source>The fleet was the sealed one</source>
        <translation>La flota era la sellada</translation>
    </message>
    <message>
        <source>The fleets are being placed.</source>
        <translation>Se están colocando las flotas.</translation>
    </message>
    <message>
        <source>The game ended before the first shot.</source>
        <translation>La partida acabó antes del primer disparo.</translation>
    </message>
    <message>
        <source>The game ended with both fleets afloat.</source>
        <translation>La partida acabó con ambas flotas a flote.</translation>
    </message>
    <message>
        <source>The grid runs from a1 to h8.</source>
        <translation>La cuadrícula va de a1 a h8.</translation>
    </message>
    <message>
        <source>The hidden slides were legal</source>
        <translation>Las maniobras ocultas fueron legales</translation>
    </message>
    <message>
        <source>The scan around {cell} stands at {count}.</source>
        <translation>El sondeo en {cell} marca {count}.</translation>
    </message>
    <message>
        <source>The waters of {name}.</source>
        <translation>Las aguas de {name}.</translation>
    </message>
    <message>
        <source>Two dice give each turn&apos;s budget. One shot is free. A scan costs 3, an extra shot 4, moving a ship 5, and a salvo on three tiles 8.</source>
        <translation>Dos dados dan el presupuesto del turno. Un tiro es gratis. Un sondeo cuesta 3, un tiro extra 4, mover un barco 5 y una salva a tres casillas 8.</translation>
    </message>
    <message>
        <source>Two of those nine tiles hide a ship. Take your free shot at e5.</source>
        <translation>Dos de esas nueve casillas ocultan un barco. Usa tu tiro gratis en e5.</translation>
    </message>
    <message>
        <source>Waiting for {name}.</source>
        <translation>Esperando a {name}.</translation>
    </message>
    <message>
        <source>You cannot end your turn before your free shot.</source>
        <translation>No puedes terminar el turno antes de tu tiro gratis.</translation>
    </message>
    <message>
        <source>You have 7 to spend. A scan costs 3, and counts the ship tiles in a square of nine. Scan around e4.</source>
        <translation>Tienes 7 para gastar. Un sondeo cuesta 3 y cuenta las casillas de barco en un cuadro de nueve. Sondea alrededor de e4.</translation>
    </message>
    <message>
        <source>You have taken this turn&apos;s free shot.</source>
        <translation>Ya usaste el tiro gratis de este turno.</translation>
    </message>
    <message>
        <source>Your fleet is sealed.</source>
        <translation>Tu flota está sellada.</translation>
    </message>
    <message>
        <source>Your free shot</source>
        <translation>Tu tiro gratis</translation>
    </message>
    <message>
        <source>Your free shot is taken. Pick an action first.</source>
        <translation>Ya usaste tu tiro gratis. Elige antes una acción.</translation>
    </message>
    <message>
        <source>Your ship of {size} is crippled.</source>
        <translation>Tu barco de {size} está averiado.</translation>
    </message>
    <message>
        <source>Your ships are placed already.</source>
        <translation>Tus barcos ya están colocados.</translation>
    </message>
    <message>
        <source>a hit at {cell}</source>
        <translation>impacto en {cell}</translation>
    </message>
    <message>
        <source>a hull at {cell}</source>
        <translation>un casco en {cell}</translation>
    </message>
    <message>
        <source>a ship of {size} sunk</source>
        <translation>barco de {size} hundido</translation>
    </message>
    <message>
        <source>battleship, battleships, sea battle, salvo, navy</source>
        <translation>batalla naval, hundir la flota, barquitos, Fleets, battleship, battleships, salvo</translation>
    </message>
    <message>
        <source>damage at {cell}</source>
        <translation>daño en {cell}</translation>
    </message>
    <message>
        <source>damage on the ship of {size} at {cell}</source>
        <translation>daño en el barco de {size} en {cell}</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>sin efecto</translation>
    </message>
    <message>
        <source>nothing new to see</source>
        <translation>nada nuevo que ver</translation>
    </message>
    <message>
        <source>old damage at {cell}</source>
        <translation>daño antiguo en {cell}</translation>
    </message>
    <message>
        <source>the ship of {size} at {cell}</source>
        <translation>el barco de {size} en {cell}</translation>
    </message>
    <message>
        <source>the ship of {size} slid east</source>
        <translation>el barco de {size} fue al este</translation>
    </message>
    <message>
        <source>the ship of {size} slid north</source>
        <translation>el barco de {size} fue al norte</translation>
    </message>
    <message>
        <source>the ship of {size} slid south</source>
        <translation>el barco de {size} fue al sur</translation>
    </message>
    <message>
        <source>the ship of {size} slid west</source>
        <translation>el barco de {size} fue al oeste</translation>
    </message>
    <message>
        <source>water at {cell}</source>
        <translation>agua en {cell}</translation>
    </message>
    <message>
        <source>{budget} unspent</source>
        <translation>{budget} sin gastar</translation>
    </message>
    <message>
        <source>{cell} is open water now.</source>
        <translation>En {cell} ahora hay agua.</translation>
    </message>
    <message>
        <source>{lack} short</source>
        <translation>Falta: {lack}</translation>
    </message>
    <message>
        <source>{name} moved a ship.</source>
        <translation>{name} movió un barco.</translation>
    </message>
    <message>
        <source>{name} rolled {total}.</source>
        <translation>{name} sacó {total}.</translation>
    </message>
    <message>
        <source>{name} sank a ship of {size}, from {first} to {last}!</source>
        <translation>¡{name} hundió un barco de {size}, de {first} a {last}!</translation>
    </message>
    <message>
        <source>{name}, turn {turn}</source>
        <translation>{name}, turno {turn}</translation>
    </message>
    <message>
        <source>{parts}</source>
        <translation>{parts}</translation>
    </message>
    <message>
        <source>{price}. It will be seen at {cells}.</source>
        <translation>{price}. Se verá en {cells}.</translation>
    </message>
    <message>
        <source>{price}. It will lie under fog.</source>
        <translation>{price}. Quedará bajo la niebla.</translation>
    </message>
    <message>
        <source>{price}. {live} of its tiles can be shot.</source>
        <translation>{price}. Casillas útiles: {live}.</translation>
    </message>
</context>
<context>
    <name>friends</name>
    <message>
        <source>A key has 64 letters and digits, and that has {count}.</source>
        <translation>Una clave tiene 64 letras y cifras, y esa tiene {count}.</translation>
    </message>
    <message>
        <source>Give the group a name.</source>
        <translation>Ponle un nombre al grupo.</translation>
    </message>
    <message>
        <source>Nobody whom you know is called “{words}”. Give their friend code, or their key.</source>
        <translation>No conoces a nadie que se llame «{words}». Indica su código de amigo o su clave.</translation>
    </message>
    <message>
        <source>That could be several people. Give one of these keys: {people}.</source>
        <translation>Podrían ser varias personas. Indica una de estas claves: {people}.</translation>
    </message>
    <message>
        <source>That is your own code or key. Send it to a friend.</source>
        <translation>Ese es tu propio código o clave. Envíaselo a un amigo.</translation>
    </message>
    <message>
        <source>You have {most} friends, which is the most. Remove one.</source>
        <translation>Tienes {most} amigos, que es el máximo. Quita a uno.</translation>
    </message>
    <message>
        <source>{name} asks to be your friend</source>
        <translation>{name} te pide amistad</translation>
    </message>
    <message>
        <source>{name} asks to join your table</source>
        <translation>{name} pide unirse a tu mesa</translation>
    </message>
    <message>
        <source>{name} challenges you to {game}, with no hurry</source>
        <translation>{name} te reta a {game}, sin prisa</translation>
    </message>
    <message>
        <source>{name} has begun {game}, and invites you to watch</source>
        <translation>{name} ha empezado {game} y te invita a mirar</translation>
    </message>
    <message>
        <source>{name} invites you to {game}</source>
        <translation>{name} te invita a {game}</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>There is no game called “{id}” here. The games are {ids}.</source>
        <translation>Aquí no hay ningún juego «{id}». Los juegos son {ids}.</translation>
    </message>
    <message>
        <source>This dicepeer is older than the game “{id}”. Update dicepeer.</source>
        <translation>Este dicepeer es anterior al juego «{id}». Actualiza dicepeer.</translation>
    </message>
    <message>
        <source>This dicepeer is older than version {version} of the rules of {game}. Update dicepeer.</source>
        <translation>Este dicepeer es anterior a la versión {version} de las reglas de {game}. Actualiza dicepeer.</translation>
    </message>
    <message>
        <source>Version {version} of the rules of {game} is older than any in this dicepeer. Use the dicepeer with which it was played.</source>
        <translation>La versión {version} de las reglas de {game} es anterior a todas las de este dicepeer. Usa el dicepeer con el que se jugó.</translation>
    </message>
</context>
<context>
    <name>gears</name>
    <message>
        <source>1st</source>
        <translation>1.ª</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.ª</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.ª</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.ª</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5.ª</translation>
    </message>
    <message>
        <source>A circuit needs at least two bends.</source>
        <translation>Un circuito necesita al menos dos giros.</translation>
    </message>
    <message>
        <source>A corner lies 6 to 8 spaces on, and its sign asks you to end one turn inside it. 3rd gear rolls 4 to 8, so take that.</source>
        <translation>Hay una curva entre 6 y 8 casillas más allá, y su señal pide acabar un turno dentro. La tercera saca de 4 a 8, así que métela.</translation>
    </message>
    <message>
        <source>A corner must end by the lap&apos;s last space, {space}.</source>
        <translation>Una curva debe acabar a más tardar en la última casilla de la vuelta, la {space}.</translation>
    </message>
    <message>
        <source>A corner&apos;s sign says how many turns must end inside it. Leave early and you pay one wear for each space that you overshoot.</source>
        <translation>La señal de una curva dice cuántos turnos deben acabar en ella. Si sales antes, pagas uno de goma por cada casilla que te pases.</translation>
    </message>
    <message>
        <source>A spin!</source>
        <translation>¡Un trompo!</translation>
    </message>
    <message>
        <source>A track needs at least one corner.</source>
        <translation>Una pista necesita al menos una curva.</translation>
    </message>
    <message>
        <source>Brake!</source>
        <translation>¡Frena!</translation>
    </message>
    <message>
        <source>Corners take the shape&apos;s bends in order, one each.</source>
        <translation>Las curvas ocupan los giros del trazado en orden, uno cada una.</translation>
    </message>
    <message>
        <source>Each gear has its own die, and a higher gear rolls farther. Pull away in 1st.</source>
        <translation>Cada marcha tiene su dado, y una marcha más alta llega más lejos. Arranca en primera.</translation>
    </message>
    <message>
        <source>Every car must open in 1st gear.</source>
        <translation>Todos los autos salen en 1.ª.</translation>
    </message>
    <message>
        <source>Every roll is safe.</source>
        <translation>Toda tirada es segura.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>En meta</translation>
    </message>
    <message>
        <source>Floor it!</source>
        <translation>¡A fondo!</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Marchas</translation>
    </message>
    <message>
        <source>Go up at most one gear a turn. You are in {engaged}.</source>
        <translation>Sube como máximo una marcha por turno. Vas en {engaged}.</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Higher gears roll farther. Go up or down one gear for free; each further gear down costs one wear. Point at a gear to see where it can land.</source>
        <translation>Las marchas altas llegan más lejos. Subir o bajar una es gratis; cada una más que bajes cuesta uno de goma. Señala una marcha para ver dónde puede caer.</translation>
    </message>
    <message>
        <source>It is too near the next bend for a road to join them.</source>
        <translation>Está demasiado cerca del siguiente giro para unirlos.</translation>
    </message>
    <message>
        <source>Lap {lap} of {laps}</source>
        <translation>Vuelta {lap} de {laps}</translation>
    </message>
    <message>
        <source>Lap {lap} · {gear} gear</source>
        <translation>Vuelta {lap} · {gear}</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>Vueltas</translation>
    </message>
    <message>
        <source>Mind your fuse</source>
        <translation>Cuida la goma</translation>
    </message>
    <message>
        <source>Nobody reached the chequered flag.</source>
        <translation>Nadie llegó a la bandera a cuadros.</translation>
    </message>
    <message>
        <source>On the grid</source>
        <translation>En parrilla</translation>
    </message>
    <message numerus="yes">
        <source>Out for %n turns</source>
        <translation>
            <numerusform>Fuera %n turno</numerusform>
            <numerusform>Fuera %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Óvalo</translation>
    </message>
    <message>
        <source>Pick a gear, roll its die</source>
        <translation>Elige marcha, tira su dado</translation>
    </message>
    <message>
        <source>Pick a gear, roll its die, and brake in time for the corner.</source>
        <translation>Elige una marcha, tira su dado y frena a tiempo para la curva.</translation>
    </message>
    <message>
        <source>Pick a gear. The corner is {near} to {far} spaces on.</source>
        <translation>Elige marcha. Curva a entre {near} y {far} casillas.</translation>
    </message>
    <message numerus="yes">
        <source>Pick a gear. The flag is %n spaces on.</source>
        <translation>
            <numerusform>Elige marcha. La meta está a %n casilla.</numerusform>
            <numerusform>Elige marcha. La meta está a %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick a gear. This corner needs %n more stops.</source>
        <translation>
            <numerusform>Elige marcha. Esta curva exige %n parada más.</numerusform>
            <numerusform>Elige marcha. Esta curva exige %n paradas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a gear. You may leave this corner free.</source>
        <translation>Elige marcha. Puedes salir gratis de la curva.</translation>
    </message>
    <message>
        <source>Pull away in 1st gear.</source>
        <translation>Arranca en 1.ª.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Por poco</translation>
    </message>
    <message>
        <source>Stop in the corners</source>
        <translation>Para en las curvas</translation>
    </message>
    <message>
        <source>The gears are 1 to 5, not {gear}.</source>
        <translation>Las marchas van de 1 a 5, no {gear}.</translation>
    </message>
    <message>
        <source>The race is over.</source>
        <translation>La carrera terminó.</translation>
    </message>
    <message>
        <source>The road runs off the field.</source>
        <translation>La pista se sale del terreno.</translation>
    </message>
    <message>
        <source>The road to this corner is too short for its spaces.</source>
        <translation>El tramo hasta esta curva es muy corto para sus casillas.</translation>
    </message>
    <message>
        <source>This corner cannot begin before space {space}.</source>
        <translation>Esta curva no puede empezar antes de la casilla {space}.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Wear never comes back. A car that cannot pay spins and misses four turns. The first car over the line wins.</source>
        <translation>La goma no se recupera. El auto que no puede pagar hace un trompo y pierde cuatro turnos. Gana el primero en cruzar la meta.</translation>
    </message>
    <message>
        <source>You have made your stop, and may leave at any speed. Your rival fell short of the corner. Shift to 4th.</source>
        <translation>Ya hiciste tu parada y puedes salir a cualquier velocidad. Tu rival no llegó a la curva. Mete cuarta.</translation>
    </message>
    <message>
        <source>You may go up one gear each turn. Shift to 2nd.</source>
        <translation>Puedes subir una marcha por turno. Mete segunda.</translation>
    </message>
    <message>
        <source>Your rival never stopped, and paid one wear for each of the 4 spaces past the corner. A car that cannot pay spins, and misses four turns. The first over the line wins.</source>
        <translation>Tu rival no paró y pagó uno de goma por cada una de las 4 casillas tras la curva. El auto que no puede pagar hace un trompo y pierde cuatro turnos. Gana el primero en cruzar la meta.</translation>
    </message>
    <message>
        <source>formula, grand prix, rally, motor racing, cars, race</source>
        <translation>fórmula, gran premio, rally, automovilismo, autos, coches, carreras, Gears</translation>
    </message>
    <message>
        <source>on space {space}</source>
        <translation>en la casilla {space}</translation>
    </message>
    <message>
        <source>{chances}.</source>
        <translation>{chances}.</translation>
    </message>
    <message>
        <source>{engaged} to {gear} costs {cost} wear, and you have {wear}.</source>
        <translation>De {engaged} a {gear} cuesta {cost} de goma, y tienes {wear}.</translation>
    </message>
    <message>
        <source>{gear} gear</source>
        <translation>{gear} marcha</translation>
    </message>
    <message>
        <source>{gear} gear, for {wear} wear</source>
        <translation>{gear} marcha, por {wear} de goma</translation>
    </message>
    <message>
        <source>{name} banked stop {stops} of {needed}.</source>
        <translation>{name} hizo la parada {stops} de {needed}.</translation>
    </message>
    <message>
        <source>{name} began lap {lap} of {laps}.</source>
        <translation>{name} empezó la vuelta {lap} de {laps}.</translation>
    </message>
    <message>
        <source>{name} braked to {gear} gear for {wear} wear.</source>
        <translation>{name} redujo a {gear} por {wear} de goma.</translation>
    </message>
    <message>
        <source>{name} could not pay {wear} wear, and spun to space {space}!</source>
        <translation>¡{name} no pudo pagar {wear} de goma: trompo a la casilla {space}!</translation>
    </message>
    <message>
        <source>{name} drove to space {space}.</source>
        <translation>{name} llegó a la casilla {space}.</translation>
    </message>
    <message>
        <source>{name} is driving.</source>
        <translation>{name} va al volante.</translation>
    </message>
    <message>
        <source>{name} overshot a corner and paid {wear} wear.</source>
        <translation>{name} se pasó de la curva y pagó {wear} de goma.</translation>
    </message>
    <message>
        <source>{name} rolled {face}.</source>
        <translation>{name} sacó {face}.</translation>
    </message>
    <message>
        <source>{name} sat out, and drives again next turn.</source>
        <translation>{name} perdió el turno y vuelve en el próximo.</translation>
    </message>
    <message numerus="yes">
        <source>{name} sat out, with %n turns to go.</source>
        <translation>
            <numerusform>{name} perdió el turno; le queda %n.</numerusform>
            <numerusform>{name} perdió el turno; le quedan %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} shifted to {gear} gear.</source>
        <translation>{name} cambió a {gear} marcha.</translation>
    </message>
    <message>
        <source>{name} sits this turn out.</source>
        <translation>{name} pierde este turno.</translation>
    </message>
    <message>
        <source>{name} stayed in {gear} gear.</source>
        <translation>{name} siguió en {gear} marcha.</translation>
    </message>
    <message>
        <source>{name} took the chequered flag.</source>
        <translation>{name} cruzó la meta.</translation>
    </message>
    <message numerus="yes">
        <source>{name} took the flag, %n spaces ahead.</source>
        <translation>
            <numerusform>{name} ganó con %n casilla de ventaja.</numerusform>
            <numerusform>{name} ganó con %n casillas de ventaja.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} was blocked, and dropped back to space {space}.</source>
        <translation>{name} no tuvo hueco y retrocedió a la casilla {space}.</translation>
    </message>
    <message>
        <source>{name} was boxed in on the grid.</source>
        <translation>{name} no tuvo hueco en la parrilla.</translation>
    </message>
    <message>
        <source>{name}, round {round}</source>
        <translation>{name}, ronda {round}</translation>
    </message>
    <message>
        <source>{percent}% to bank a stop</source>
        <translation>{percent}% de hacer parada</translation>
    </message>
    <message>
        <source>{percent}% to pay wear</source>
        <translation>{percent}% de pagar goma</translation>
    </message>
    <message>
        <source>{percent}% to spin</source>
        <translation>{percent}% de trompo</translation>
    </message>
    <message>
        <source>{percent}% to win</source>
        <translation>{percent}% de ganar</translation>
    </message>
</context>
<context>
    <name>golf</name>
    <message>
        <source>A 4 went 260 yards, onto the fairway. Rough or sand would have shortened your next shot. With 112 to go, five faces of the short iron find the green.</source>
        <translation>Un 4 voló 260 yardas, hasta la calle. El rough o la arena habrían acortado el siguiente golpe. Con 112 por delante, cinco caras del hierro corto llegan al green.</translation>
    </message>
    <message>
        <source>A course has 18 holes, not {count}.</source>
        <translation>Un campo tiene 18 hoyos, no {count}.</translation>
    </message>
    <message>
        <source>A course needs a name.</source>
        <translation>Un campo necesita un nombre.</translation>
    </message>
    <message>
        <source>A hole has one green, which is its last zone.</source>
        <translation>Un hoyo tiene un solo green, que es su última zona.</translation>
    </message>
    <message>
        <source>A zone is fairway, sand, water or green.</source>
        <translation>Una zona es fairway, sand, water o green.</translation>
    </message>
    <message>
        <source>A zone must end beyond its start.</source>
        <translation>Una zona debe acabar después de su inicio.</translation>
    </message>
    <message>
        <source>Albatross</source>
        <translation>Albatros</translation>
    </message>
    <message>
        <source>All of the green must be within 60 yards of the pin.</source>
        <translation>Todo el green debe estar a 60 yardas o menos de la bandera.</translation>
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
        <translation>En yardas desde el tee, la bola queda {zones}.</translation>
    </message>
    <message>
        <source>Chip with the wedge.</source>
        <translation>Haz un chip con el wedge.</translation>
    </message>
    <message>
        <source>Choose a club from the bag.</source>
        <translation>Elige un palo de la bolsa.</translation>
    </message>
    <message>
        <source>Double bogey</source>
        <translation>Doble bogey</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>Each face in feet</source>
        <translation>Cada cara en pies</translation>
    </message>
    <message>
        <source>Each face in yards</source>
        <translation>Cada cara en yardas</translation>
    </message>
    <message>
        <source>Each hole needs a name of its own.</source>
        <translation>Cada hoyo necesita su propio nombre.</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>Eagle</translation>
    </message>
    <message>
        <source>Every club is a die</source>
        <translation>Cada palo es un dado</translation>
    </message>
    <message>
        <source>Every club is a die. Go for the green, or lay up short of the water.</source>
        <translation>Cada palo es un dado. Ataca el green o quédate antes del agua.</translation>
    </message>
    <message>
        <source>Every club is a die. The bag shows how far each face goes, and what it lands in. The pin is 372 yards away, so take the driver.</source>
        <translation>Cada palo es un dado. La bolsa muestra hasta dónde llega cada cara y dónde cae. La bandera está a 372 yardas, así que toma el driver.</translation>
    </message>
    <message>
        <source>Fore!</source>
        <translation>¡Bola!</translation>
    </message>
    <message>
        <source>Go for it</source>
        <translation>¡Ataca!</translation>
    </message>
    <message>
        <source>Go for it, or lay up</source>
        <translation>Ataca o asegura</translation>
    </message>
    <message>
        <source>Golf</source>
        <translation>Golf</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>Hoyo en uno</translation>
    </message>
    <message>
        <source>Hole out in the fewest</source>
        <translation>Emboca en menos golpes</translation>
    </message>
    <message>
        <source>Hole {number} of {holes}</source>
        <translation>Hoyo {number} de {holes}</translation>
    </message>
    <message>
        <source>Hole {number}, par {par}</source>
        <translation>Hoyo {number}, par {par}</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Hoyos</translation>
    </message>
    <message>
        <source>In the hole!</source>
        <translation>¡Dentro!</translation>
    </message>
    <message>
        <source>Long clubs scatter more. Rough and sand shorten your next shot, and water costs a stroke and sends you back. A shorter club is often the wiser one.</source>
        <translation>Los palos largos dispersan más. El rough y la arena acortan el siguiente golpe, y el agua cuesta uno y te hace volver. Un palo más corto suele ser más sensato.</translation>
    </message>
    <message>
        <source>Long iron</source>
        <translation>Hierro largo</translation>
    </message>
    <message>
        <source>Mid iron</source>
        <translation>Hierro medio</translation>
    </message>
    <message>
        <source>Nice shot</source>
        <translation>Buen golpe</translation>
    </message>
    <message>
        <source>On the green you must putt.</source>
        <translation>En el green debes usar el putter.</translation>
    </message>
    <message>
        <source>On the green, 15 feet away. A putt drops if it ends within a foot of the cup. Take the putter.</source>
        <translation>En el green, a 15 pies. Un putt entra si acaba a un pie del hoyo o menos. Toma el putter.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Levantada</translation>
    </message>
    <message>
        <source>Putter</source>
        <translation>Putter</translation>
    </message>
    <message>
        <source>Short iron</source>
        <translation>Hierro corto</translation>
    </message>
    <message>
        <source>Shot {number}, {distance}</source>
        <translation>Golpe {number}, {distance}</translation>
    </message>
    <message>
        <source>Take the putter.</source>
        <translation>Toma el putter.</translation>
    </message>
    <message>
        <source>Tap a club and throw its die. The bag shows how far each face sends the ball, and what it lands in. A 1 is a mis-hit that falls well short.</source>
        <translation>Toca un palo y tira su dado. La bolsa muestra hasta dónde manda la bola cada cara y dónde cae. Un 1 es un mal golpe que se queda muy corto.</translation>
    </message>
    <message>
        <source>The card is being marked.</source>
        <translation>Se está anotando la tarjeta.</translation>
    </message>
    <message>
        <source>The driver is only for the tee.</source>
        <translation>El driver es solo para el tee.</translation>
    </message>
    <message>
        <source>The pin must stand inside the green.</source>
        <translation>La bandera debe estar dentro del green.</translation>
    </message>
    <message>
        <source>The putter is only for the green.</source>
        <translation>El putter es solo para el green.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>La vuelta terminó.</translation>
    </message>
    <message>
        <source>The round stopped on hole {number}.</source>
        <translation>La vuelta se detuvo en el hoyo {number}.</translation>
    </message>
    <message>
        <source>There is no club “{name}”. The bag holds {clubs}.</source>
        <translation>No hay ningún palo «{name}». La bolsa tiene {clubs}.</translation>
    </message>
    <message>
        <source>Three strokes on a par 4: a birdie! The fewest strokes win. Water costs one, so it is sometimes wiser to stop short of it.</source>
        <translation>Tres golpes en un par 4: ¡birdie! Gana quien dé menos golpes. El agua cuesta uno, así que a veces es mejor quedarse corto.</translation>
    </message>
    <message>
        <source>Triple bogey</source>
        <translation>Triple bogey</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Wedge</translation>
    </message>
    <message>
        <source>Within 60 yards of the pin you must chip with the wedge.</source>
        <translation>A 60 yardas o menos de la bandera debes hacer un chip con el wedge.</translation>
    </message>
    <message>
        <source>Within 60 yards you chip, and on the green you putt. A putt drops from a foot away, and is conceded from three. The fewest strokes win.</source>
        <translation>A 60 yardas o menos haces un chip, y en el green, un putt. Un putt entra si queda a un pie y se concede a tres. Gana quien dé menos golpes.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Your shot.</source>
        <translation>Tu golpe.</translation>
    </message>
    <message>
        <source>dice golf, links, par, putting</source>
        <translation>golf de dados, dice golf, links, par, putt</translation>
    </message>
    <message>
        <source>in the rough</source>
        <translation>en el rough</translation>
    </message>
    <message>
        <source>in the sand</source>
        <translation>en la arena</translation>
    </message>
    <message>
        <source>in the water</source>
        <translation>en el agua</translation>
    </message>
    <message>
        <source>on the fairway</source>
        <translation>en la calle</translation>
    </message>
    <message>
        <source>on the green</source>
        <translation>en el green</translation>
    </message>
    <message>
        <source>on the tee</source>
        <translation>en el tee</translation>
    </message>
    <message>
        <source>{carry} into the water: a penalty stroke.</source>
        <translation>{carry} al agua: un golpe de penalidad.</translation>
    </message>
    <message>
        <source>{carry}, and in!</source>
        <translation>{carry}, ¡y adentro!</translation>
    </message>
    <message>
        <source>{carry}, and the last {left} is conceded.</source>
        <translation>{carry}, y se concede el resto ({left}).</translation>
    </message>
    <message>
        <source>{carry}, {lie}. {left} to go.</source>
        <translation>{carry}, {lie}. A {left} del hoyo.</translation>
    </message>
    <message>
        <source>{club}: {name} rolled {face}.</source>
        <translation>{club}: {name} sacó {face}.</translation>
    </message>
    <message>
        <source>{count} conceded</source>
        <translation>{count} dada</translation>
    </message>
    <message>
        <source>{count} fairway</source>
        <translation>{count} calle</translation>
    </message>
    <message>
        <source>{count} grass</source>
        <translation>{count} hierba</translation>
    </message>
    <message>
        <source>{count} green</source>
        <translation>{count} green</translation>
    </message>
    <message>
        <source>{count} holed</source>
        <translation>{count} dentro</translation>
    </message>
    <message>
        <source>{count} rough</source>
        <translation>{count} rough</translation>
    </message>
    <message>
        <source>{count} sand</source>
        <translation>{count} arena</translation>
    </message>
    <message>
        <source>{count} tee</source>
        <translation>{count} tee</translation>
    </message>
    <message>
        <source>{count} water</source>
        <translation>{count} agua</translation>
    </message>
    <message>
        <source>{distance} to the pin, {lie}</source>
        <translation>{distance} a bandera, {lie}</translation>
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
        <translation>{lie} de {near} a {far}</translation>
    </message>
    <message>
        <source>{names} went round in {strokes}, level with par.</source>
        <translation>{names}: vuelta de {strokes}, al par.</translation>
    </message>
    <message>
        <source>{names} went round in {strokes}, {margin} over par.</source>
        <translation>{names}: vuelta de {strokes}, {margin} sobre par.</translation>
    </message>
    <message>
        <source>{names} went round in {strokes}, {margin} under par.</source>
        <translation>{names}: vuelta de {strokes}, {margin} bajo par.</translation>
    </message>
    <message>
        <source>{name}: {outcome}</source>
        <translation>{name}: {outcome}</translation>
    </message>
    <message>
        <source>{over} over par</source>
        <translation>{over} sobre par</translation>
    </message>
    <message>
        <source>{score} on {hole}, by {name}</source>
        <translation>{score} en {hole}, de {name}</translation>
    </message>
    <message>
        <source>{score}: {name} took {strokes}.</source>
        <translation>{score}: {name} hizo {strokes}.</translation>
    </message>
    <message>
        <source>{shortest} to {longest}. Of six faces: {summary}.</source>
        <translation>De {shortest} a {longest}. De seis caras: {summary}.</translation>
    </message>
    <message>
        <source>{unit}, {percent}% shorter from here</source>
        <translation>{unit}, {percent}% menos desde aquí</translation>
    </message>
</context>
<context>
    <name>gui</name>
    <message numerus="yes">
        <source>%n coins at {game}</source>
        <translation>
            <numerusform>%n moneda en {game}</numerusform>
            <numerusform>%n monedas en {game}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n friends online</source>
        <translation>
            <numerusform>%n amigo en línea</numerusform>
            <numerusform>%n amigos en línea</numerusform>
        </translation>
    </message>
    <message>
        <source>A command is using your profile</source>
        <translation>Un comando está usando tu perfil</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>All square</source>
        <translation>En paz</translation>
    </message>
    <message>
        <source>Appear offline</source>
        <translation>Aparecer sin conexión</translation>
    </message>
    <message>
        <source>Asked, and has not accepted</source>
        <translation>Solicitado, y aún no ha aceptado</translation>
    </message>
    <message>
        <source>Asks to be your friend</source>
        <translation>Te pide amistad</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Crear copia</translation>
    </message>
    <message>
        <source>Be my friend in dicepeer. Open it, and paste this under “Got an invite?”
{code}</source>
        <translation>Sé mi amigo en dicepeer. Ábrelo y pega esto en «¿Te invitaron?»
{code}</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Called off</source>
        <translation>Anulada</translation>
    </message>
    <message>
        <source>Check a record</source>
        <translation>Verificar un acta</translation>
    </message>
    <message>
        <source>Direct · {time} ms</source>
        <translation>Directo · {time} ms</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Ended. See the result</source>
        <translation>Terminada. Ver el resultado</translation>
    </message>
    <message>
        <source>Everyone agreed to stop. Nobody wins, and open stakes go back.</source>
        <translation>Todos acordaron parar. Nadie gana, y las apuestas abiertas se devuelven.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Export record</source>
        <translation>Exportar acta</translation>
    </message>
    <message>
        <source>For example: {moves}</source>
        <translation>Por ejemplo: {moves}</translation>
    </message>
    <message>
        <source>Hosting {game}</source>
        <translation>Tiene mesa de {game}</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Invites you to {game}</source>
        <translation>Te invita a {game}</translation>
    </message>
    <message>
        <source>Level at {yours}–{theirs}</source>
        <translation>Empate {yours}–{theirs}</translation>
    </message>
    <message>
        <source>No hurry</source>
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Nadie gana</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Open dicepeer</source>
        <translation>Abrir dicepeer</translation>
    </message>
    <message>
        <source>Or press U</source>
        <translation>O pulsa U</translation>
    </message>
    <message>
        <source>Play {game} with me. You need dicepeer installed: open it, and paste this under “Got an invite?”
{invite}</source>
        <translation>Juega a {game} conmigo. Necesitas tener dicepeer instalado: ábrelo y pega esto en «¿Te invitaron?».
{invite}</translation>
    </message>
    <message>
        <source>Playing {game}</source>
        <translation>Juega a {game}</translation>
    </message>
    <message>
        <source>Press Enter to throw the dice.</source>
        <translation>Pulsa Intro para tirar los dados.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation>Lista para empezar</translation>
    </message>
    <message>
        <source>Relayed · {time} ms</source>
        <translation>Por relé · {time} ms</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar copia</translation>
    </message>
    <message>
        <source>Stopped. Open it to try again</source>
        <translation>Detenida. Ábrela para reintentar</translation>
    </message>
    <message>
        <source>That could not be set: {cause}.</source>
        <translation>No se ha podido ajustar: {cause}.</translation>
    </message>
    <message>
        <source>That table is no longer open.</source>
        <translation>Esa mesa ya no está abierta.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Se ha restaurado la copia de seguridad.</translation>
    </message>
    <message>
        <source>The backup is restored. Your earlier profile is kept, and opens with --profile {name}.</source>
        <translation>Copia restaurada. Tu perfil anterior se conserva y se abre con --profile {name}.</translation>
    </message>
    <message>
        <source>The house wins</source>
        <translation>Gana la casa</translation>
    </message>
    <message>
        <source>The record is saved as {path}</source>
        <translation>El acta se guardó como {path}</translation>
    </message>
    <message>
        <source>There was an unexpected error. It is described in {path}.</source>
        <translation>Hubo un error inesperado. Se describe en {path}.</translation>
    </message>
    <message>
        <source>This is not the {name} whom you know: the key is different.</source>
        <translation>No es la persona llamada {name} que conoces: la clave es otra.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Throw the dice.</source>
        <translation>Tira los dados.</translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>Esperando jugadores</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Esperando a {names}</translation>
    </message>
    <message>
        <source>Waiting for {name}.</source>
        <translation>Esperando a {name}.</translation>
    </message>
    <message>
        <source>Won {won} of {played}</source>
        <translation>Ganadas: {won} de {played}</translation>
    </message>
    <message>
        <source>You and {name} are friends.</source>
        <translation>{name} y tú sois amigos.</translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation>Ahora eres el anfitrión.</translation>
    </message>
    <message>
        <source>You have asked to join</source>
        <translation>Has pedido sitio</translation>
    </message>
    <message>
        <source>You have asked {name} to be your friend.</source>
        <translation>Has pedido amistad a {name}.</translation>
    </message>
    <message>
        <source>You have moved.</source>
        <translation>Ya has jugado.</translation>
    </message>
    <message>
        <source>You have no move to make just now.</source>
        <translation>Ahora no te toca jugar.</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>Has abandonado.</translation>
    </message>
    <message>
        <source>You lead {yours}–{theirs}</source>
        <translation>Ganas {yours}–{theirs}</translation>
    </message>
    <message>
        <source>You trail {yours}–{theirs}</source>
        <translation>Pierdes {yours}–{theirs}</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas tú</translation>
    </message>
    <message>
        <source>You win by forfeit</source>
        <translation>Ganas por ausencia</translation>
    </message>
    <message>
        <source>Your friend code is copied. Paste it into any chat.</source>
        <translation>Tu código de amigo está copiado. Pégalo en cualquier chat.</translation>
    </message>
    <message>
        <source>Your move waits to be sent</source>
        <translation>Tu jugada espera a enviarse</translation>
    </message>
    <message>
        <source>Your profile is open on another computer, so friends reach you there.</source>
        <translation>Tu perfil está abierto en otro ordenador, así que tus amigos te encuentran allí.</translation>
    </message>
    <message>
        <source>Your profile is saved as {path}.</source>
        <translation>Tu perfil se guardó como {path}.</translation>
    </message>
    <message>
        <source>Your profile was open on another computer too. Friends now reach you here.</source>
        <translation>Tu perfil estaba abierto también en otro ordenador. Ahora tus amigos te encuentran aquí.</translation>
    </message>
    <message>
        <source>Your request goes out when you are both online</source>
        <translation>Tu solicitud saldrá cuando ambos estéis en línea</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message numerus="yes">
        <source>Your turn at %n tables</source>
        <translation>
            <numerusform>Te toca en %n mesa</numerusform>
            <numerusform>Te toca en %n mesas</numerusform>
        </translation>
    </message>
    <message>
        <source>a newer game</source>
        <translation>un juego más nuevo</translation>
    </message>
    <message>
        <source>dicepeer backups</source>
        <translation>Copias de dicepeer</translation>
    </message>
    <message>
        <source>dicepeer records</source>
        <translation>Actas de dicepeer</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} min</translation>
    </message>
    <message>
        <source>{name} has no seat for you just now.</source>
        <translation>{name} no tiene sitio para ti ahora mismo.</translation>
    </message>
    <message>
        <source>{name} has stopped watching.</source>
        <translation>{name} ha dejado de mirar.</translation>
    </message>
    <message>
        <source>{name} is the host now.</source>
        <translation>Ahora {name} es el anfitrión.</translation>
    </message>
    <message>
        <source>{name} is watching.</source>
        <translation>{name} está mirando.</translation>
    </message>
    <message>
        <source>{name} will be asked when you stop appearing offline.</source>
        <translation>Se le pedirá a {name} cuando dejes de aparecer sin conexión.</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>Gana {name}</translation>
    </message>
    <message>
        <source>{path} is not a {suffix} file, so it is left as it is. Choose another name.</source>
        <translation>{path} no es un archivo {suffix}, así que se deja como está. Elige otro nombre.</translation>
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
        <translation>Repóker</translation>
    </message>
    <message>
        <source>Five {a}s</source>
        <translation>Repóker de {a}</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Póker</translation>
    </message>
    <message>
        <source>Four {a}s</source>
        <translation>Póker de {a}</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Full house, {a}s over {b}s</source>
        <translation>Full de {a} y {b}</translation>
    </message>
    <message>
        <source>High die</source>
        <translation>Dado alto</translation>
    </message>
    <message>
        <source>High {a}</source>
        <translation>{a} alto</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Pair of {a}s</source>
        <translation>Pareja de {a}</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Straight to {a}</source>
        <translation>Escalera al {a}</translation>
    </message>
    <message>
        <source>The best hand: {best}. Next best: {other}.</source>
        <translation>La mejor mano: {best}. La siguiente: {other}.</translation>
    </message>
    <message>
        <source>The same hand ({hand}), so a spare {high} beats a {low}.</source>
        <translation>La misma mano ({hand}), así que el {high} sobrante gana al {low}.</translation>
    </message>
    <message>
        <source>The same hand ({hand}), so the extra {high} decides.</source>
        <translation>La misma mano ({hand}), así que decide el {high} de más.</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Trío</translation>
    </message>
    <message>
        <source>Three {a}s</source>
        <translation>Trío de {a}</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Doble pareja</translation>
    </message>
    <message>
        <source>Two pair, {a}s and {b}s</source>
        <translation>Doble pareja, {a} y {b}</translation>
    </message>
</context>
<context>
    <name>house</name>
    <message>
        <source>A bet is at least 1.</source>
        <translation>La apuesta mínima es 1.</translation>
    </message>
    <message>
        <source>A round opens with a bet. Bet, or finish.</source>
        <translation>Una ronda empieza con una apuesta. Apuesta o termina.</translation>
    </message>
    <message>
        <source>All in</source>
        <translation>All-in</translation>
    </message>
    <message>
        <source>Bet {amount}</source>
        <translation>Apostar {amount}</translation>
    </message>
    <message>
        <source>Bet, or finish up.</source>
        <translation>Apuesta o termina.</translation>
    </message>
    <message>
        <source>Finish up</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Leave with {chips}</source>
        <translation>Salir con {chips}</translation>
    </message>
    <message>
        <source>Make it {amount}</source>
        <translation>Que sean {amount}</translation>
    </message>
    <message>
        <source>Sit down with</source>
        <translation>Sentarse con</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Lo mismo</translation>
    </message>
    <message>
        <source>The session is over.</source>
        <translation>La sesión terminó.</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>Escribir apuesta</translation>
    </message>
    <message>
        <source>You can finish only between rounds.</source>
        <translation>Solo puedes terminar entre rondas.</translation>
    </message>
    <message>
        <source>You cannot bet {amount}: you have {chips}.</source>
        <translation>No puedes apostar {amount}: tienes {chips}.</translation>
    </message>
    <message>
        <source>Your bet is placed. Play the round out first.</source>
        <translation>Ya apostaste. Acaba primero la ronda.</translation>
    </message>
    <message>
        <source>Your bet.</source>
        <translation>Tu apuesta.</translation>
    </message>
    <message>
        <source>Your session</source>
        <translation>Tu sesión</translation>
    </message>
    <message>
        <source>{name} bet {amount}.</source>
        <translation>{name} apostó {amount}.</translation>
    </message>
    <message>
        <source>{name} finished with {chips} ({score}).</source>
        <translation>{name} terminó con {chips} ({score}).</translation>
    </message>
    <message>
        <source>{name} has nothing left, and has finished.</source>
        <translation>{name} se quedó sin nada y terminó.</translation>
    </message>
    <message>
        <source>{name} is betting.</source>
        <translation>{name} está apostando.</translation>
    </message>
    <message>
        <source>{name} lost a bet of {bet}, and has {chips}.</source>
        <translation>{name} perdió una apuesta de {bet} y tiene {chips}.</translation>
    </message>
    <message>
        <source>{name} was paid {payout} on a bet of {bet}, and has {chips}.</source>
        <translation>{name} cobró {payout} por apostar {bet} y tiene {chips}.</translation>
    </message>
    <message numerus="yes">
        <source>{who}: even after %n rounds.</source>
        <translation>
            <numerusform>{who}: en paz tras %n ronda.</numerusform>
            <numerusform>{who}: en paz tras %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: {amount} down after %n rounds.</source>
        <translation>
            <numerusform>{who}: {amount} menos tras %n ronda.</numerusform>
            <numerusform>{who}: {amount} menos tras %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: {amount} up after %n rounds.</source>
        <translation>
            <numerusform>{who}: {amount} más tras %n ronda.</numerusform>
            <numerusform>{who}: {amount} más tras %n rondas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>invite</name>
    <message>
        <source>That code has a typo. Check it with whoever sent it.</source>
        <translation>Ese código tiene una errata. Revísalo con quien te lo envió.</translation>
    </message>
    <message>
        <source>That friend code is from a newer dicepeer. You need to update.</source>
        <translation>Ese código de amigo es de un dicepeer más nuevo. Tienes que actualizar.</translation>
    </message>
    <message>
        <source>That friend code is mistyped or cut short. Ask for it again.</source>
        <translation>Ese código de amigo está mal escrito o cortado. Pídelo otra vez.</translation>
    </message>
    <message>
        <source>That invite is from a newer dicepeer. You need to update.</source>
        <translation>Esa invitación es de un dicepeer más nuevo. Debes actualizar.</translation>
    </message>
    <message>
        <source>That link is cut short or damaged. Ask for it again.</source>
        <translation>Ese enlace está cortado o dañado. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>There are several friend codes in that. Paste only one.</source>
        <translation>Ahí hay varios códigos de amigo. Pega solo uno.</translation>
    </message>
    <message>
        <source>There are several invites in that. Paste only one.</source>
        <translation>Ahí hay varias invitaciones. Pega solo una.</translation>
    </message>
    <message>
        <source>There is no invite in that. A code is five groups of four letters and digits.</source>
        <translation>Ahí no hay invitación. Un código son cinco grupos de cuatro letras y cifras.</translation>
    </message>
</context>
<context>
    <name>knucklebones</name>
    <message>
        <source>A die knocks its equals out of the same column on the other board. Put your 6 in column 2.</source>
        <translation>Un dado derriba a sus iguales en la misma columna del otro tablero. Pon tu 6 en la columna 2.</translation>
    </message>
    <message>
        <source>A full board</source>
        <translation>Un tablero lleno</translation>
    </message>
    <message>
        <source>Another 4! Two alike in a column count double, so put it in column 1.</source>
        <translation>¡Otro 4! Dos iguales en una columna valen el doble, así que ponlo en la columna 1.</translation>
    </message>
    <message>
        <source>Both are gone, and you lead 22 to 0. Equal dice side by side in a row score extra. The game ends when a board is full, and the highest total wins.</source>
        <translation>Los dos fuera, y ganas 22 a 0. Los iguales contiguos en una fila dan puntos extra. La partida acaba al llenarse un tablero, y gana el total más alto.</translation>
    </message>
    <message>
        <source>Finish in front</source>
        <translation>Termina en cabeza</translation>
    </message>
    <message>
        <source>Gains {gain}.</source>
        <translation>Suma {gain}.</translation>
    </message>
    <message>
        <source>Knock theirs out</source>
        <translation>Derriba los suyos</translation>
    </message>
    <message>
        <source>Knucklebones</source>
        <translation>Knucklebones</translation>
    </message>
    <message>
        <source>Match your dice</source>
        <translation>Junta iguales</translation>
    </message>
    <message>
        <source>Match your own dice, and knock out theirs.</source>
        <translation>Junta tus dados iguales y derriba los suyos.</translation>
    </message>
    <message>
        <source>Nobody filled a board.</source>
        <translation>Nadie llenó un tablero.</translation>
    </message>
    <message>
        <source>Not my sixes!</source>
        <translation>¡Mis seises no!</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Place the {face} in column {column}</source>
        <translation>Poner el {face} en la columna {column}</translation>
    </message>
    <message>
        <source>Sorry</source>
        <translation>Perdón</translation>
    </message>
    <message>
        <source>Tap a column for your {face}.</source>
        <translation>Toca una columna para tu {face}.</translation>
    </message>
    <message>
        <source>That column is full. A column holds three dice.</source>
        <translation>Esa columna está llena. Caben tres dados.</translation>
    </message>
    <message>
        <source>The columns are 1, 2 and 3.</source>
        <translation>Las columnas son 1, 2 y 3.</translation>
    </message>
    <message>
        <source>The game ends as soon as someone has placed all nine dice. The highest total wins, whoever ended it.</source>
        <translation>La partida acaba en cuanto alguien coloca sus nueve dados. Gana el total más alto, la acabe quien la acabe.</translation>
    </message>
    <message>
        <source>Throw a die and drop it into a column. Two alike in a column count double, and three count triple. Equal dice that touch in a row score on top.</source>
        <translation>Tira un dado y suéltalo en una columna. Dos iguales en una columna valen el doble, y tres, el triple. Los iguales contiguos en una fila puntúan además.</translation>
    </message>
    <message>
        <source>You take turns to throw a die and drop it into one of your columns. You have a 4 in the first. Throw.</source>
        <translation>Por turnos, cada uno tira un dado y lo suelta en una de sus columnas. Tienes un 4 en la primera. Tira.</translation>
    </message>
    <message>
        <source>Your 4s make 16. But your rival now has two 6s in column 2, worth 24. Throw.</source>
        <translation>Tus cuatros suman 16. Pero tu rival ya tiene dos seises en la columna 2, que valen 24. Tira.</translation>
    </message>
    <message>
        <source>Your die knocks every die of its value out of the same column on the other boards. Those dice go back to their owner&apos;s hand.</source>
        <translation>Tu dado derriba todos los de su valor en la misma columna de los otros tableros. Esos dados vuelven a la mano de su dueño.</translation>
    </message>
    <message>
        <source>bones, columns, dice grid</source>
        <translation>tabas, matatena, huesos, columnas, bones</translation>
    </message>
    <message>
        <source>{name} chose column {column}: +{gain}.</source>
        <translation>{name} eligió la columna {column}: +{gain}.</translation>
    </message>
    <message>
        <source>{name} filled a board in round {round}.</source>
        <translation>{name} llenó un tablero en la ronda {round}.</translation>
    </message>
    <message>
        <source>{name} has no dice left, so the game is over.</source>
        <translation>{name} no tiene más dados: la partida terminó.</translation>
    </message>
    <message numerus="yes">
        <source>{name} lost %n dice: {change}.</source>
        <translation>
            <numerusform>{name} perdió %n dado: {change}.</numerusform>
            <numerusform>{name} perdió %n dados: {change}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled a {face}.</source>
        <translation>{name} sacó un {face}.</translation>
    </message>
    <message>
        <source>{text} Ends the game.</source>
        <translation>{text} Acaba la partida.</translation>
    </message>
    <message numerus="yes">
        <source>{text} {name} loses %n dice: {change}.</source>
        <translation>
            <numerusform>{text} {name} pierde %n dado: {change}.</numerusform>
            <numerusform>{text} {name} pierde %n dados: {change}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>liars-dice</name>
    <message numerus="yes">
        <source>%n cups showed the dice as they fell.</source>
        <translation>
            <numerusform>%n cubilete mostró los dados tal como cayeron.</numerusform>
            <numerusform>%n cubiletes mostraron los dados tal como cayeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fives</source>
        <translation>
            <numerusform>%n cinco</numerusform>
            <numerusform>%n cincos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fours</source>
        <translation>
            <numerusform>%n cuatro</numerusform>
            <numerusform>%n cuatros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ones</source>
        <translation>
            <numerusform>%n uno</numerusform>
            <numerusform>%n unos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sixes</source>
        <translation>
            <numerusform>%n seis</numerusform>
            <numerusform>%n seises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n threes</source>
        <translation>
            <numerusform>%n tres</numerusform>
            <numerusform>%n treses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n twos</source>
        <translation>
            <numerusform>%n dos</numerusform>
            <numerusform>%n doses</numerusform>
        </translation>
    </message>
    <message>
        <source>5 threes? You have only your wild 1, so your rival needs four. Challenge it.</source>
        <translation>¿5 treses? Tú solo tienes el comodín, así que tu rival necesita cuatro. Duda.</translation>
    </message>
    <message>
        <source>A bid counts the dice under both cups, and 1s are wild. So you have 3 fours already. Tap the 4, and then the count.</source>
        <translation>Una apuesta cuenta los dados de los dos cubiletes, y el 1 es comodín. Así que ya tienes 3 cuatros. Toca el 4 y luego la cantidad.</translation>
    </message>
    <message>
        <source>A bluff, and it is called!</source>
        <translation>¡Farol descubierto!</translation>
    </message>
    <message>
        <source>A cup shows all its dice, in ascending order.</source>
        <translation>Un cubilete muestra todos sus dados, de menor a mayor.</translation>
    </message>
    <message>
        <source>A higher count</source>
        <translation>Una cantidad mayor</translation>
    </message>
    <message>
        <source>A higher face</source>
        <translation>Una cara mayor</translation>
    </message>
    <message>
        <source>A rival&apos;s cup</source>
        <translation>El de un rival</translation>
    </message>
    <message>
        <source>A round cannot open with 1s. The least bid is {least}.</source>
        <translation>Una ronda no se abre con unos. La apuesta mínima es {least}.</translation>
    </message>
    <message>
        <source>Always higher</source>
        <translation>Siempre más alto</translation>
    </message>
    <message>
        <source>Bid on every cup</source>
        <translation>Apuesta por todos</translation>
    </message>
    <message>
        <source>Bid on the dice under every cup, and call the bluff.</source>
        <translation>Apuesta por los dados de todos los cubiletes y descubre el farol.</translation>
    </message>
    <message>
        <source>Bid on {face}s</source>
        <translation>Apostar al {face}</translation>
    </message>
    <message>
        <source>Bid {bid}</source>
        <translation>Apostar {bid}</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Dudar</translation>
    </message>
    <message>
        <source>Dice each</source>
        <translation>Dados por persona</translation>
    </message>
    <message>
        <source>Dudo!</source>
        <translation>¡Dudo!</translation>
    </message>
    <message>
        <source>Enough: it holds</source>
        <translation>Bastan: es cierta</translation>
    </message>
    <message>
        <source>Every cup is lifted. If the bid fails, its bidder loses a die. If it holds, you do. The last player with dice wins.</source>
        <translation>Se levantan todos los cubiletes. Si la apuesta es falsa, quien la hizo pierde un dado. Si es cierta, lo pierdes tú. Gana el último con dados.</translation>
    </message>
    <message>
        <source>Every cup is sealed</source>
        <translation>Cada cubilete está sellado</translation>
    </message>
    <message>
        <source>Every lifted cup was true</source>
        <translation>Cada cubilete alzado fue real</translation>
    </message>
    <message>
        <source>From {bid}. Your cup has {own}.</source>
        <translation>Desde {bid}. En tu cubilete hay {own}.</translation>
    </message>
    <message>
        <source>Higher counts</source>
        <translation>Cantidades mayores</translation>
    </message>
    <message>
        <source>How many, under all the cups?</source>
        <translation>¿Cuántos, entre todos?</translation>
    </message>
    <message>
        <source>In your turn, bid a higher count, or the same count of a higher face. A bid on 1s needs only half the count.</source>
        <translation>En tu turno, apuesta una cantidad mayor, o la misma de una cara mayor. Para apostar a unos basta la mitad.</translation>
    </message>
    <message>
        <source>Liar&apos;s Dice</source>
        <translation>Dados mentirosos</translation>
    </message>
    <message>
        <source>Lower counts</source>
        <translation>Cantidades menores</translation>
    </message>
    <message>
        <source>No bid beats {bid}. You must challenge.</source>
        <translation>Ninguna apuesta supera {bid}. Tienes que dudar.</translation>
    </message>
    <message>
        <source>No bid is higher, so challenge.</source>
        <translation>No hay apuesta mayor: duda.</translation>
    </message>
    <message>
        <source>No way</source>
        <translation>Ni hablar</translation>
    </message>
    <message numerus="yes">
        <source>Only %n dice are in play. The least bid is {least}.</source>
        <translation>
            <numerusform>Solo hay %n dado en juego. La apuesta mínima es {least}.</numerusform>
            <numerusform>Solo hay %n dados en juego. La apuesta mínima es {least}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only you can see {dice}.</source>
        <translation>Solo tú ves {dice}.</translation>
    </message>
    <message>
        <source>Or challenge</source>
        <translation>O duda</translation>
    </message>
    <message>
        <source>Pick a face to bid on.</source>
        <translation>Elige una cara para apostar.</translation>
    </message>
    <message>
        <source>Raise {bid}, or challenge.</source>
        <translation>Supera {bid}, o duda.</translation>
    </message>
    <message>
        <source>That is too low. The least bid is {least}, or of that face {lowest}.</source>
        <translation>Es muy poco. La apuesta mínima es {least} o, con esa cara, {lowest}.</translation>
    </message>
    <message>
        <source>That is too low. The least bid is {least}.</source>
        <translation>Es muy poco. La apuesta mínima es {least}.</translation>
    </message>
    <message>
        <source>The bid</source>
        <translation>La apuesta</translation>
    </message>
    <message>
        <source>The bid holds!</source>
        <translation>¡La apuesta es cierta!</translation>
    </message>
    <message>
        <source>The bid of {bid} fails: the cups have {found}.</source>
        <translation>La apuesta de {bid} es falsa: hay {found}.</translation>
    </message>
    <message>
        <source>The bid of {bid} holds: the cups have {found}.</source>
        <translation>La apuesta de {bid} es cierta: hay {found}.</translation>
    </message>
    <message>
        <source>The round is void, and no die is lost.</source>
        <translation>La ronda se anula, y nadie pierde un dado.</translation>
    </message>
    <message>
        <source>There is no bid to challenge. The least bid is {least}.</source>
        <translation>Aún no hay de qué dudar. La apuesta mínima es {least}.</translation>
    </message>
    <message>
        <source>There were only three, so the bidder lost a die. Had there been five or more, you would have. The last player with dice wins.</source>
        <translation>Solo había tres, así que tu rival perdió un dado. Con cinco o más, lo habrías perdido tú. Gana el último con dados.</translation>
    </message>
    <message>
        <source>Throw five dice under your cup, where only you can see them.</source>
        <translation>Tira cinco dados bajo tu cubilete, donde solo tú los ves.</translation>
    </message>
    <message>
        <source>Too few: it fails</source>
        <translation>Faltan: es falsa</translation>
    </message>
    <message>
        <source>Trust me</source>
        <translation>Créeme</translation>
    </message>
    <message>
        <source>You are out, and watching.</source>
        <translation>Estás fuera, mirando.</translation>
    </message>
    <message>
        <source>You see only your own dice. A bid of 3 fours says that all the cups together hold at least that many. 1s are wild, and count as any face.</source>
        <translation>Solo ves tus dados. Apostar 3 cuatros es decir que entre todos los cubiletes hay al menos tantos. El 1 es comodín, y vale por cualquier cara.</translation>
    </message>
    <message>
        <source>Your cup</source>
        <translation>Tu cubilete</translation>
    </message>
    <message>
        <source>Your rival raised to a higher face. To go back to fours, you need a higher count. One more is likely among five hidden dice, so bid 4 fours.</source>
        <translation>Tu rival subió a una cara mayor. Para volver a los cuatros necesitas una cantidad mayor. Entre cinco dados ocultos es probable que haya otro, así que apuesta 4 cuatros.</translation>
    </message>
    <message>
        <source>perudo, dudo, cacho, pirate&apos;s dice, liar dice, bluff</source>
        <translation>perudo, dudo, cacho, cachito, mentiroso, farol</translation>
    </message>
    <message>
        <source>{dice}, after a bid of {bid}</source>
        <translation>{dice}, tras una apuesta de {bid}</translation>
    </message>
    <message>
        <source>{dice}, opening</source>
        <translation>{dice}, al abrir</translation>
    </message>
    <message>
        <source>{name} bid it, and lost a die.</source>
        <translation>{name} la hizo, y perdió un dado.</translation>
    </message>
    <message>
        <source>{name} bid {bid}.</source>
        <translation>{name} apostó {bid}.</translation>
    </message>
    <message>
        <source>{name} challenged it, and lost a die.</source>
        <translation>{name} dudó, y perdió un dado.</translation>
    </message>
    <message>
        <source>{name} challenged!</source>
        <translation>¡{name} lo duda!</translation>
    </message>
    <message>
        <source>{name} is bidding.</source>
        <translation>{name} está apostando.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} queda fuera.</translation>
    </message>
    <message>
        <source>{name} is rolling.</source>
        <translation>{name} está tirando.</translation>
    </message>
    <message numerus="yes">
        <source>{name} outlasted the table, with %n dice left.</source>
        <translation>
            <numerusform>{name} aguantó hasta el final, con %n dado.</numerusform>
            <numerusform>{name} aguantó hasta el final, con %n dados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled %n dice under the cup.</source>
        <translation>
            <numerusform>{name} tiró %n dado bajo el cubilete.</numerusform>
            <numerusform>{name} tiró %n dados bajo el cubilete.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} showed {dice}, worth {counted}.</source>
        <translation>{name} mostró {dice}: cuenta como {counted}.</translation>
    </message>
    <message>
        <source>{percent}% that it fails</source>
        <translation>{percent} % de ser falsa</translation>
    </message>
    <message>
        <source>{percent}% that it holds</source>
        <translation>{percent} % de ser cierta</translation>
    </message>
</context>
<context>
    <name>maps</name>
    <message>
        <source>It is missing.</source>
        <translation>Falta.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Debe ser una lista.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>Debe ser un número.</translation>
    </message>
    <message>
        <source>It must be a table.</source>
        <translation>Debe ser una tabla.</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>Debe ser un número entero.</translation>
    </message>
    <message>
        <source>It must be from {least} to {most}.</source>
        <translation>Debe estar entre {least} y {most}.</translation>
    </message>
    <message>
        <source>It must be one of {words}.</source>
        <translation>Debe ser uno de estos: {words}.</translation>
    </message>
    <message>
        <source>It must be text in quotes.</source>
        <translation>Debe ser texto entre comillas.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Debe ser true o false.</translation>
    </message>
    <message>
        <source>Its length must be {count}.</source>
        <translation>Su longitud debe ser {count}.</translation>
    </message>
    <message>
        <source>There is no such field. The fields are {names}.</source>
        <translation>No existe ese campo. Los campos son {names}.</translation>
    </message>
    <message>
        <source>{file} cannot be read: {cause}.</source>
        <translation>No se puede leer {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} is broken at {field}. {flaw}</source>
        <translation>{file} tiene un error en {field}. {flaw}</translation>
    </message>
</context>
<context>
    <name>minefield</name>
    <message numerus="yes">
        <source>%n mines went off.</source>
        <translation>
            <numerusform>Estalló %n mina.</numerusform>
            <numerusform>Estallaron %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points at stake</source>
        <translation>
            <numerusform>%n punto en juego</numerusform>
            <numerusform>%n puntos en juego</numerusform>
        </translation>
    </message>
    <message>
        <source>A mine costs you the pile and ends your turn. Bank whenever you like. If the clock runs out, your pile is banked for you.</source>
        <translation>Una mina te cuesta el montón y acaba tu turno. Guarda cuando quieras. Si se agota el tiempo, tu montón se guarda solo.</translation>
    </message>
    <message>
        <source>A safe tile is worth 1 point, a lit one 2, and the crossing 3. The first dig is always a gamble. Dig at the crossing.</source>
        <translation>Una casilla segura vale 1 punto, una iluminada 2 y el cruce 3. La primera siempre es un riesgo. Cava en el cruce.</translation>
    </message>
    <message>
        <source>Bank before the bang</source>
        <translation>Guarda antes del bum</translation>
    </message>
    <message>
        <source>Bank {points}</source>
        <translation>Guardar {points}</translation>
    </message>
    <message>
        <source>Banks nothing</source>
        <translation>No guarda nada</translation>
    </message>
    <message>
        <source>Board {board}</source>
        <translation>Tablero {board}</translation>
    </message>
    <message>
        <source>Board {board} of {boards}</source>
        <translation>Tablero {board} de {boards}</translation>
    </message>
    <message>
        <source>Boom</source>
        <translation>Bum</translation>
    </message>
    <message>
        <source>Dig a tile. The lit ones are worth more.</source>
        <translation>Cava. Las casillas con luz valen más.</translation>
    </message>
    <message>
        <source>Dig again, or bank your pile.</source>
        <translation>Cava otra vez o guarda tu montón.</translation>
    </message>
    <message>
        <source>Dig it!</source>
        <translation>¡Cava!</translation>
    </message>
    <message>
        <source>Dig {cell}</source>
        <translation>Cavar {cell}</translation>
    </message>
    <message>
        <source>Dig, and read the clues</source>
        <translation>Cava y lee las pistas</translation>
    </message>
    <message>
        <source>Each turn, the dice light a row and a column. A tile on one of them is worth 2, and the tile where they cross is worth 3.</source>
        <translation>En cada turno, los dados iluminan una fila y una columna. Una casilla en ellas vale 2, y la del cruce, 3.</translation>
    </message>
    <message>
        <source>Ends this board</source>
        <translation>Acaba este tablero</translation>
    </message>
    <message>
        <source>Every safe cell is dug.</source>
        <translation>No quedan casillas seguras.</translation>
    </message>
    <message>
        <source>Everyone digs the same field, which hides 10 mines. Each turn, two dice light a row and a column. Throw.</source>
        <translation>Todos cavan el mismo campo, que oculta 10 minas. En cada turno, dos dados iluminan una fila y una columna. Tira.</translation>
    </message>
    <message>
        <source>Everyone digs the same field. A safe tile shows how many of its eight neighbours hide a mine, and adds a point to your pile.</source>
        <translation>Todos cavan el mismo campo. Una casilla segura muestra cuántas de sus ocho vecinas ocultan una mina y suma un punto a tu montón.</translation>
    </message>
    <message>
        <source>Follow the light</source>
        <translation>Sigue la luz</translation>
    </message>
    <message>
        <source>Makes {total}</source>
        <translation>Total: {total}</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Campo minado</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Nobody dug, so the board ends.</source>
        <translation>Nadie cavó, así que el tablero acaba.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Read the clues, dig for points, and bank before the bang.</source>
        <translation>Lee las pistas, cava por puntos y guarda antes de la explosión.</translation>
    </message>
    <message>
        <source>Row {row}, from a to f: {tiles}</source>
        <translation>Fila {row}, de la a a la f: {tiles}</translation>
    </message>
    <message>
        <source>Thanks for the clue</source>
        <translation>Gracias por la pista</translation>
    </message>
    <message>
        <source>The board is over</source>
        <translation>El tablero ha terminado</translation>
    </message>
    <message>
        <source>The dice decide how many mines come next.</source>
        <translation>Los dados deciden cuántas minas habrá.</translation>
    </message>
    <message>
        <source>The dice show {faces}, so there are {mines} mines.</source>
        <translation>Los dados muestran {faces}, así que hay {mines} minas.</translation>
    </message>
    <message>
        <source>The field runs from a1 to f6.</source>
        <translation>El campo va de a1 a f6.</translation>
    </message>
    <message>
        <source>The number counts the mines on the eight tiles around it. A 0 means that they are all safe. Dig the lit one beside it.</source>
        <translation>El número cuenta las minas de las ocho casillas vecinas. Un 0 significa que todas son seguras. Cava la iluminada de al lado.</translation>
    </message>
    <message>
        <source>Time for a dig</source>
        <translation>Tiempo para cavar</translation>
    </message>
    <message>
        <source>Two mines lie next to that one. You have 5 points in your pile, and they are not safe until you bank. Bank them.</source>
        <translation>Junto a esa hay dos minas. Tienes 5 puntos en tu montón, y no están a salvo hasta que los guardes. Guárdalos.</translation>
    </message>
    <message>
        <source>Your rival dug once too often, and lost the whole pile. The most banked points win. In a game you usually have 10 seconds for each dig.</source>
        <translation>Tu rival cavó una vez de más y perdió todo el montón. Gana quien guarde más puntos. En una partida sueles tener 10 segundos por casilla.</translation>
    </message>
    <message>
        <source>a mine</source>
        <translation>una mina</translation>
    </message>
    <message>
        <source>minesweeper, mines, bombs</source>
        <translation>buscaminas, minas, bombas, minesweeper, Minefield</translation>
    </message>
    <message>
        <source>perhaps a mine</source>
        <translation>quizá una mina</translation>
    </message>
    <message>
        <source>turf</source>
        <translation>césped</translation>
    </message>
    <message>
        <source>{cell} has been dug already.</source>
        <translation>Ya se cavó en {cell}.</translation>
    </message>
    <message numerus="yes">
        <source>{cell}: %n mines near</source>
        <translation>
            <numerusform>{cell}: %n mina cerca</numerusform>
            <numerusform>{cell}: %n minas cerca</numerusform>
        </translation>
    </message>
    <message>
        <source>{cell}: a mine</source>
        <translation>{cell}: una mina</translation>
    </message>
    <message>
        <source>{cleared} of {boards} boards were cleared. {struck}</source>
        <translation>Tableros despejados: {cleared} de {boards}. {struck}</translation>
    </message>
    <message>
        <source>{name} banked {points} and has {total}.</source>
        <translation>{name} guardó {points} y tiene {total}.</translation>
    </message>
    <message>
        <source>{name} did not dig.</source>
        <translation>{name} no cavó.</translation>
    </message>
    <message numerus="yes">
        <source>{name} dug {cell}: %n mines near.</source>
        <translation>
            <numerusform>{name} cavó {cell}: %n mina cerca.</numerusform>
            <numerusform>{name} cavó {cell}: %n minas cerca.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is digging.</source>
        <translation>{name} está cavando.</translation>
    </message>
    <message>
        <source>{name} lit row {row} and column {column}.</source>
        <translation>{name} iluminó la fila {row} y la columna {column}.</translation>
    </message>
    <message>
        <source>{name} struck a mine at {cell}, and lost {points}.</source>
        <translation>{name} dio con una mina en {cell} y perdió {points}.</translation>
    </message>
    <message>
        <source>{name} struck a mine at {cell}.</source>
        <translation>{name} dio con una mina en {cell}.</translation>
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
        <translation>Una trama superó los 64 KiB.</translation>
    </message>
    <message>
        <source>A relay is public, none, or like https://relay.example.org, not “{setting}”.</source>
        <translation>Un relé es public, none o algo como https://relay.example.org, no «{setting}».</translation>
    </message>
    <message>
        <source>That is not a dicepeer app.</source>
        <translation>Eso no es una app de dicepeer.</translation>
    </message>
    <message>
        <source>The connection failed: {cause}.</source>
        <translation>La conexión falló: {cause}.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Se perdió la conexión.</translation>
    </message>
    <message>
        <source>They have a newer dicepeer. You need to update.</source>
        <translation>Tienen un dicepeer más nuevo. Debes actualizar.</translation>
    </message>
    <message>
        <source>They have an older dicepeer. They need to update.</source>
        <translation>Tienen un dicepeer más antiguo. Deben actualizar.</translation>
    </message>
</context>
<context>
    <name>pages</name>
    <message>
        <source>1 a square</source>
        <translation>1 por casilla</translation>
    </message>
    <message>
        <source>1 in 16</source>
        <translation>1 de 16</translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation>1 a 5</translation>
    </message>
    <message>
        <source>100 × the face</source>
        <translation>100 × la cara</translation>
    </message>
    <message>
        <source>11 to 20</source>
        <translation>11 a 20</translation>
    </message>
    <message>
        <source>1:1 on 3, 4, 9, 10 and 11, 2:1 on 2, 3:1 on 12</source>
        <translation>1:1 con 3, 4, 9, 10 y 11, 2:1 con 2, 3:1 con 12</translation>
    </message>
    <message>
        <source>1:2, 2:3 and 5:6</source>
        <translation>1:2, 2:3 y 5:6</translation>
    </message>
    <message>
        <source>1s are wild, and count as any face. A round cannot open with a bid on 1s, and no count is higher than the number of dice in play. Those who lasted longer rank higher.</source>
        <translation>El 1 es comodín, y vale por cualquier cara. Una ronda no se abre apostando a unos, y ninguna cantidad supera los dados en juego. Quien dura más queda mejor.</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.ª</translation>
    </message>
    <message>
        <source>2 to 6</source>
        <translation>2 a 6</translation>
    </message>
    <message>
        <source>2:1 on 4 and 10, 3:2 on 5 and 9, 6:5 on 6 and 8</source>
        <translation>2:1 en 4 y 10, 3:2 en 5 y 9, 6:5 en 6 y 8</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.ª</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.ª</translation>
    </message>
    <message>
        <source>4 for two, and 4 more for each further one</source>
        <translation>4 por dos, y otros 4 por cada una más</translation>
    </message>
    <message>
        <source>4 in 16</source>
        <translation>4 de 16</translation>
    </message>
    <message>
        <source>40% or more</source>
        <translation>40% o más</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.ª</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5.ª</translation>
    </message>
    <message>
        <source>6 in 16</source>
        <translation>6 de 16</translation>
    </message>
    <message>
        <source>7 to 12</source>
        <translation>7 a 12</translation>
    </message>
    <message>
        <source>A 1 is a mis-hit. Longer clubs scatter more, and the driver is only for the tee.</source>
        <translation>Un 1 es un mal golpe. Los palos más largos dispersan más, y el driver es solo para el tee.</translation>
    </message>
    <message>
        <source>A 2 that is penned under a Dog of 2 is a black sheep. It takes whichever value makes the best hand. A 2 in a sum stays a 2, and 1 + 1 under a Dog of 2 pens two 1s.</source>
        <translation>Un 2 encerrado con un 2 del Perro es una oveja negra. Toma el valor que forme la mejor mano. Un 2 en una suma sigue siendo un 2, y 1 + 1 con un 2 del Perro encierra dos unos.</translation>
    </message>
    <message>
        <source>A Pass bet with the point on, and a Come bet on its number, must ride: you can neither take them down nor finish. Any other bet can be taken down, and takes its odds with it. Finishing takes them all down.</source>
        <translation>Una apuesta Pass con punto y una Come en su número deben seguir: no puedes retirarlas ni terminar. Cualquier otra se puede retirar, y se lleva sus odds. Terminar las retira todas.</translation>
    </message>
    <message>
        <source>A Straight</source>
        <translation>Un trío</translation>
    </message>
    <message>
        <source>A bet of 100 pays</source>
        <translation>Apostar 100 paga</translation>
    </message>
    <message>
        <source>A bet or a raise is one ante in the first round, and two in the second. A round has at most three raises.</source>
        <translation>Una apuesta o subida es de un ante en la primera ronda y de dos en la segunda. Una ronda admite hasta tres subidas.</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Un tablero</translation>
    </message>
    <message>
        <source>A board ends when its last safe tile is dug, and that pile banks itself. It also ends when all the players in a row bank without digging.</source>
        <translation>Un tablero acaba al cavar su última casilla segura, y ese montón se guarda solo. También acaba si todos, uno tras otro, guardan sin cavar.</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>Una caja</translation>
    </message>
    <message>
        <source>A challenge lifts every cup. If the bid holds, the challenger loses a die. If not, the bidder does.</source>
        <translation>Al dudar se levantan todos los cubiletes. Si la apuesta es cierta, pierde un dado quien dudó. Si no, quien la hizo.</translation>
    </message>
    <message>
        <source>A challenge lifts the cup. If the dice are at least as good as the call, the challenger loses a token. If not, the caller does. The next player after the caller then starts a new round.</source>
        <translation>Una duda levanta el cubilete. Si los dados valen al menos lo anunciado, pierde una ficha quien dudó. Si no, quien anunció. El jugador que sigue al que anunció empieza una nueva ronda.</translation>
    </message>
    <message>
        <source>A corner is three spaces, and its sign says how many stops it needs. Each turn that you end inside it banks one. Stops are banked afresh on every lap.</source>
        <translation>Una curva son tres casillas, y su señal dice cuántas paradas exige. Cada turno que acabas en ella cuenta como una. Las paradas se cuentan de nuevo en cada vuelta.</translation>
    </message>
    <message>
        <source>A die is skipped only if it fits nowhere once all else is drawn.</source>
        <translation>Un dado solo se omite si no cabe en ningún sitio una vez dibujado todo lo demás.</translation>
    </message>
    <message>
        <source>A double dal gives no extra throw.</source>
        <translation>Un doble dal no da otra tirada.</translation>
    </message>
    <message>
        <source>A full card pays the bet × your score / 190, rounded down.</source>
        <translation>Una hoja llena paga la apuesta × tus puntos / 190, redondeado hacia abajo.</translation>
    </message>
    <message>
        <source>A hand</source>
        <translation>Una mano</translation>
    </message>
    <message>
        <source>A higher count</source>
        <translation>Una cantidad mayor</translation>
    </message>
    <message>
        <source>A higher count, or the same count of a higher face</source>
        <translation>Una cantidad mayor, o la misma de una cara mayor</translation>
    </message>
    <message>
        <source>A larger number bears off only from your farthest point.</source>
        <translation>Un número mayor solo saca desde tu punta más lejana.</translation>
    </message>
    <message>
        <source>A mine ends your turn, and your pile is lost. The mine stays in sight.</source>
        <translation>Una mina acaba tu turno y pierdes el montón. La mina queda a la vista.</translation>
    </message>
    <message>
        <source>A motor race for 2 to 6 players. Each gear has its own die, and the first car over the line wins.</source>
        <translation>Una carrera de autos para 2 a 6 jugadores. Cada marcha tiene su dado, y gana el primero en cruzar la meta.</translation>
    </message>
    <message>
        <source>A moved ship may touch others, but never overlap a ship or a wreck.</source>
        <translation>Un barco movido puede tocar a otros, pero nunca montarse en un barco ni en unos restos.</translation>
    </message>
    <message>
        <source>A peg runs along your row to the stern, up the middle row to the prow, and back along the enemy&apos;s row to the stern. Then it takes the middle row again, for ever, and never returns home. Both sides run the middle row in the same direction.</source>
        <translation>Una clavija recorre tu fila hasta la popa, sube por la central hasta la proa y vuelve a la popa por la fila rival. Luego toma otra vez la central, sin fin, y nunca regresa a casa. Ambos bandos recorren la fila central en el mismo sentido.</translation>
    </message>
    <message>
        <source>A piece is written as its north, east, south and west sides: r for road, t for rail and - for nothing.</source>
        <translation>Una pieza se escribe con sus lados norte, este, sur y oeste: r para calle, t para vía y - para nada.</translation>
    </message>
    <message>
        <source>A piece may be turned, but never mirrored. One of its ends must meet an exit, or an end that is already drawn.</source>
        <translation>Una pieza se puede girar, pero nunca reflejar. Uno de sus extremos debe tocar una salida o un extremo ya dibujado.</translation>
    </message>
    <message>
        <source>A piece on square 8, the middle rosette, cannot be captured, so no rival can land there.</source>
        <translation>Una ficha en la casilla 8, la roseta central, no se puede capturar, así que ninguna rival puede caer ahí.</translation>
    </message>
    <message>
        <source>A place bet wins if its number comes before a 7. A hardway wins if its number comes as a double, before a 7 or the same number the easy way. Both stay on the felt when they win.</source>
        <translation>Una apuesta Place gana si su número sale antes que un 7. Un Hardway gana si su número sale doble, antes que un 7 o que el mismo número sin doble. Ambas siguen en el tapete al ganar.</translation>
    </message>
    <message>
        <source>A player who ends a hand with no chips is out, and the match ends early if only one has any. A player who leaves folds.</source>
        <translation>Quien acaba una mano sin fichas queda fuera, y la partida termina antes si solo uno tiene. Quien se va se retira de la mano.</translation>
    </message>
    <message>
        <source>A putt that ends within one foot of the cup drops. Any other shot has to stop on the cup itself.</source>
        <translation>Un putt que acaba a un pie o menos del hoyo entra. Cualquier otro golpe debe parar justo en el hoyo.</translation>
    </message>
    <message>
        <source>A putt that ends within three feet is conceded: add one stroke, and the hole is done.</source>
        <translation>Un putt que acaba a tres pies o menos se concede: suma un golpe y el hoyo termina.</translation>
    </message>
    <message>
        <source>A roll gives two moves, one for each die, or four on doubles. One checker may make several of them, if it lands on an open point after each.</source>
        <translation>Una tirada da dos movimientos, uno por dado, o cuatro con dobles. Una ficha puede hacer varios, si cae en una punta abierta tras cada uno.</translation>
    </message>
    <message>
        <source>A roll with nothing to score is a bust. Your turn ends, and its points are lost.</source>
        <translation>Una tirada sin puntos es un fallo. Tu turno acaba y sus puntos se pierden.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Una ronda</translation>
    </message>
    <message>
        <source>A round in which they held the cup is void. No token is lost, and the next player after the holder starts.</source>
        <translation>La ronda en la que tenía el cubilete se anula. Nadie pierde ficha, y empieza el jugador siguiente.</translation>
    </message>
    <message>
        <source>A runner on a top cell cannot move, so that sum is dead.</source>
        <translation>Un peón en la cima no puede moverse, así que esa suma no sirve.</translation>
    </message>
    <message>
        <source>A runner on a top cell claims its column only when you stop. A claimed column is closed to everyone.</source>
        <translation>Un peón en la cima solo gana su columna cuando paras. Una columna ganada se cierra para todos.</translation>
    </message>
    <message>
        <source>A ship with no hearts sinks, and then you learn its cells. That clears no fog.</source>
        <translation>Un barco sin corazones se hunde, y entonces conoces sus casillas. Eso no despeja niebla.</translation>
    </message>
    <message>
        <source>A ship with one heart left is crippled, and cannot move.</source>
        <translation>Un barco con un solo corazón está averiado y no puede moverse.</translation>
    </message>
    <message>
        <source>A short bet or raise lifts the price only by what it adds, but counts as a full one.</source>
        <translation>Una apuesta o subida incompleta solo eleva el precio en lo que añade, pero cuenta como completa.</translation>
    </message>
    <message>
        <source>A single die, always a 6</source>
        <translation>Un solo dado, siempre un 6</translation>
    </message>
    <message>
        <source>A station joins road to rail. An overpass crosses them without joining.</source>
        <translation>Una estación une calle y vía. Un puente las cruza sin unirlas.</translation>
    </message>
    <message>
        <source>A straight road, a bend and a junction, each on one face.</source>
        <translation>Una calle recta, una curva y una en T, cada una en una cara.</translation>
    </message>
    <message>
        <source>A sum captures only where it ends.</source>
        <translation>Una suma solo captura donde termina.</translation>
    </message>
    <message>
        <source>A total of 63 or more in Ones to Sixes earns 35 more.</source>
        <translation>Un total de 63 o más de Unos a Seises da 35 más.</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un turno</translation>
    </message>
    <message>
        <source>A turn that ends short of the set has a cargo of zero. That happens 46% of the time.</source>
        <translation>Un turno que acaba sin los tres tiene carga cero. Ocurre el 46% de las veces.</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Ases</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>After 3 fours: 3 fives, or 4 twos</source>
        <translation>Tras 3 cuatros: 3 cincos, o 4 doses</translation>
    </message>
    <message>
        <source>After 3 ones: 4 ones</source>
        <translation>Tras 3 unos: 4 unos</translation>
    </message>
    <message>
        <source>After 3 ones: 7 twos</source>
        <translation>Tras 3 unos: 7 doses</translation>
    </message>
    <message>
        <source>After 5 fours: 3 ones</source>
        <translation>Tras 5 cuatros: 3 unos</translation>
    </message>
    <message>
        <source>After a second round of betting, the best hand shown takes the pot. A player left alone by folds takes it at once.</source>
        <translation>Tras una segunda ronda de apuestas, la mejor mano mostrada gana el bote. Si todos menos uno se retiran, ese lo gana al instante.</translation>
    </message>
    <message>
        <source>After any roll, score the dice in one open box, even if that gives a zero.</source>
        <translation>Tras cualquier tirada, anota los dados en una casilla libre, aunque dé cero.</translation>
    </message>
    <message>
        <source>After any safe roll, bank the payout of your rung or roll again. The thirtieth safe roll banks itself.</source>
        <translation>Tras cada tirada buena, guarda el premio de tu peldaño o tira otra vez. La trigésima se guarda sola.</translation>
    </message>
    <message>
        <source>After penning, stop, or roll the sheep that are left and the Dog again. Penning the last sheep ends the turn.</source>
        <translation>Tras encerrar, para o vuelve a tirar las ovejas restantes y el Perro. Encerrar la última oveja acaba el turno.</translation>
    </message>
    <message>
        <source>After the last round, the highest total wins. Equal totals share a place.</source>
        <translation>Tras la última ronda gana el total más alto. Los totales iguales comparten puesto.</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>Todos iguales</translation>
    </message>
    <message>
        <source>All five dice</source>
        <translation>Los cinco dados</translation>
    </message>
    <message>
        <source>Any craps</source>
        <translation>Any Craps</translation>
    </message>
    <message>
        <source>Any other face takes you up a rung, which pays a fifth more than the one below.</source>
        <translation>Cualquier otra cara te sube un peldaño, que paga un quinto más que el anterior.</translation>
    </message>
    <message>
        <source>Any seven</source>
        <translation>Any Seven</translation>
    </message>
    <message>
        <source>Anything else</source>
        <translation>Lo demás</translation>
    </message>
    <message>
        <source>As soon as one player&apos;s hand is empty, the game is over. Equal totals share a place.</source>
        <translation>En cuanto alguien vacía su mano, la partida termina. Los totales iguales comparten puesto.</translation>
    </message>
    <message>
        <source>At a shared table, players alternate turns.</source>
        <translation>En una mesa compartida, los jugadores se turnan.</translation>
    </message>
    <message>
        <source>At five over par you pick up, and that is your score for the hole.</source>
        <translation>Con cinco sobre par levantas la bola, y ese es tu resultado en el hoyo.</translation>
    </message>
    <message>
        <source>At least double the count, and one more</source>
        <translation>Al menos el doble más uno</translation>
    </message>
    <message>
        <source>At least half the count, rounded up</source>
        <translation>Al menos la mitad, redondeada hacia arriba</translation>
    </message>
    <message>
        <source>At the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>At the house table</source>
        <translation>En la mesa de la casa</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>At the table, 1, 2 and 3 choose a card, and a second press plays it. On a card that reads PICK ONE, Q, W and E choose the higher sum. R rolls, and S stops.</source>
        <translation>En la mesa, 1, 2 y 3 eligen una carta, y otra pulsación la juega. En una carta que dice ELIGE UNA, Q, W y E eligen la suma mayor. R tira y S para.</translation>
    </message>
    <message>
        <source>Awake pegs point the way that they travel, and sleepers lie across the row. Those that can move glow. Pick one, and every hole that it can reach lights up, marked with the dice that it would spend. Pick a lit hole, drag the peg there or press the number of holes to plan that step. Pick the hole again to cancel that step alone. Nothing is sent until you press Play. The last play is marked in blue. The arrows go between the holes that you can use, and with Shift between them all.</source>
        <translation>Las clavijas despiertas apuntan hacia donde van, y las dormidas están de través. Las que pueden moverse brillan. Elige una y se ilumina cada agujero a su alcance, marcado con los dados que usaría. Elige un agujero iluminado, arrastra la clavija o pulsa el número de agujeros para planear ese paso. Elige el agujero de nuevo para anular solo ese paso. No se envía nada hasta que pulsas Jugar. La última jugada se marca en azul. Las flechas recorren los agujeros que puedes usar, y con Mayús, todos.</translation>
    </message>
    <message>
        <source>BRUTAL</source>
        <translation>BRUTAL</translation>
    </message>
    <message>
        <source>Bank at any time to score your pile and end your turn.</source>
        <translation>Guarda cuando quieras para anotar tu montón y acabar el turno.</translation>
    </message>
    <message>
        <source>Banking adds the turn&apos;s points to your score.</source>
        <translation>Guardar suma los puntos del turno a tu puntuación.</translation>
    </message>
    <message>
        <source>Banking pays the bet × your points / 600, rounded down.</source>
        <translation>Guardar paga la apuesta × tus puntos / 600, redondeado hacia abajo.</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>Sacar las fichas</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>Bet, and roll one die. A 1 loses the bet.</source>
        <translation>Apuesta y tira un dado. Un 1 pierde la apuesta.</translation>
    </message>
    <message>
        <source>Bet, and roll six dice. A roll with nothing to score is a farkle, and loses the bet.</source>
        <translation>Apuesta y tira seis dados. Una tirada sin puntos es un farkle y pierde la apuesta.</translation>
    </message>
    <message>
        <source>Bet, and roll two dice. Shut any open tiles that add up to the roll, and roll again.</source>
        <translation>Apuesta y tira dos dados. Cierra fichas abiertas que sumen la tirada y vuelve a tirar.</translation>
    </message>
    <message>
        <source>Betting</source>
        <translation>Apuestas</translation>
    </message>
    <message>
        <source>Between other faces</source>
        <translation>Entre otras caras</translation>
    </message>
    <message>
        <source>Between people who each have their own app, the chips are coins. Your stake is set aside when the game starts. Losses leave your wallet as they happen, and winnings are paid at the end. With a bot at the table, or a shared computer, you play for chips and still earn XP.</source>
        <translation>Entre personas con su propia app, las fichas son monedas. Tu apuesta queda reservada al empezar la partida. Las pérdidas se descuentan al momento, y las ganancias se pagan al final. Con un bot en la mesa o un equipo compartido, juegas por fichas y aun así ganas XP.</translation>
    </message>
    <message>
        <source>Both roll once, and the stronger hand takes its cows from the herd. An exact tie moves nothing. This goes on until all 21 are shared out. A player who takes them all has won already.</source>
        <translation>Ambos tiran una vez y la mejor mano toma sus vacas del rebaño. Un empate exacto no mueve nada. Se sigue así hasta repartir las 21. Quien se las lleve todas ya ha ganado.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Buy an extra shot.</source>
        <translation>Compra un tiro extra.</translation>
    </message>
    <message>
        <source>Call with call rat 6, call pair 4, call two-pairs 5 2, call low-straight, call three 3, call high-straight, call full-house 3 6 (the three first), call four 2 or call five 6. Answer with pass or challenge. Reroll by faces, as in reroll 2 6, or with reroll none.</source>
        <translation>Anuncia con call rat 6, call pair 4, call two-pairs 5 2, call low-straight, call three 3, call high-straight, call full-house 3 6 (el trío primero), call four 2 o call five 6. Responde con pass o challenge. Cambia dados por sus caras, como en reroll 2 6, o con reroll none.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Capturas</translation>
    </message>
    <message>
        <source>Cars pass each other freely, but never share a space, even on different laps. If yours would end on another, it drops back to the nearest free space, and only then are corners billed. A spun car drops back in the same way. Only the grid, behind space 1, holds several cars.</source>
        <translation>Los autos se adelantan libremente, pero nunca comparten casilla, ni en vueltas distintas. Si el tuyo fuera a caer sobre otro, retrocede a la casilla libre más cercana, y solo entonces se cobran las curvas. Tras un trompo se retrocede igual. Solo en la parrilla, tras la casilla 1, caben varios.</translation>
    </message>
    <message>
        <source>Cells run from a1 at the top left to h8.</source>
        <translation>Las casillas van de a1, arriba a la izquierda, a h8.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Chance of a farkle</source>
        <translation>Riesgo de farkle</translation>
    </message>
    <message>
        <source>Chance to bust</source>
        <translation>Riesgo de fallar</translation>
    </message>
    <message>
        <source>Chance to get there</source>
        <translation>Probabilidad de llegar</translation>
    </message>
    <message>
        <source>Checkers on the bar must enter before anything else moves. A 1 enters on point 24, and a 6 on point 19.</source>
        <translation>Las fichas de la barra deben entrar antes de mover otra. Un 1 entra en la punta 24, y un 6, en la 19.</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Chips leave your balance when you bet them, and winnings come back at once, rounded down.</source>
        <translation>Las fichas salen de tu saldo al apostarlas, y las ganancias vuelven al instante, redondeadas hacia abajo.</translation>
    </message>
    <message>
        <source>Choose a club, and its die is thrown. The ball goes that far toward the pin. A ball past the pin plays back.</source>
        <translation>Elige un palo y se tira su dado. La bola avanza esa distancia hacia la bandera. Si se pasa, se juega de vuelta.</translation>
    </message>
    <message>
        <source>Choose a gear, roll its die, and drive that many spaces. Every car opens in 1st.</source>
        <translation>Elige una marcha, tira su dado y avanza esas casillas. Todos los autos salen en 1.ª.</translation>
    </message>
    <message>
        <source>Click a checker and then a lit point, or drag it there. Only steps that belong to a legal play light up, each marked with the dice that it spends. With a checker in hand, a number key moves it that far. The arrows go between the points that you can use, and with Shift between them all. Nothing is sent until you press Play, and Undo goes back a tap at a time.</source>
        <translation>Haz clic en una ficha y luego en una punta iluminada, o arrástrala. Solo se iluminan los pasos de una jugada legal, cada uno con los dados que usa. Con una ficha en la mano, una tecla numérica la mueve esa distancia. Las flechas recorren las puntas que puedes usar, y con Mayús, todas. No se envía nada hasta que pulsas Jugar, y Deshacer retrocede toque a toque.</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Palo</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Coins settle after every round. Between rounds, Finish up ends your session and earns XP. Leaving in mid-round never saves a bet: the round resumes, or the bet is lost. A free table moves no coins and earns no XP.</source>
        <translation>Las monedas se liquidan tras cada ronda. Entre rondas, Terminar cierra tu sesión y da XP. Irse a media ronda nunca salva una apuesta: la ronda se reanuda o la apuesta se pierde. Una mesa libre no mueve monedas ni da XP.</translation>
    </message>
    <message>
        <source>Come and Don&apos;t Come are the same bets, made with a point on. Their next roll is their own come-out, and they move to the number that they get.</source>
        <translation>Come y Don&apos;t Come son las mismas apuestas, hechas con punto. La siguiente tirada es su propia salida, y pasan al número que les toque.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Corners, with their stops</source>
        <translation>Curvas, con sus paradas</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Counts the undamaged ship cells in a 3×3 that lies wholly on the grid. It clears no fog, and the count is not updated when ships move.</source>
        <translation>Cuenta las casillas de barco intactas en un 3×3 que quepa en la cuadrícula. No despeja niebla, y la cuenta no se actualiza cuando los barcos se mueven.</translation>
    </message>
    <message>
        <source>Cows</source>
        <translation>Vacas</translation>
    </message>
    <message>
        <source>DICEY</source>
        <translation>DUDOSO</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation>Dados tirados</translation>
    </message>
    <message>
        <source>Dice that are knocked out return to their owner&apos;s hand, to be placed again.</source>
        <translation>Los dados derribados vuelven a la mano de su dueño, para colocarlos de nuevo.</translation>
    </message>
    <message>
        <source>Dig as many tiles as you dare. A safe tile shows how many of its neighbours are mines, diagonals included. A 0 opens nothing else.</source>
        <translation>Cava tantas casillas como te atrevas. Una casilla segura muestra cuántas vecinas son minas, diagonales incluidas. Un 0 no abre nada más.</translation>
    </message>
    <message>
        <source>Don&apos;t Pass is the reverse, except that a come-out 12 is a push, and the chips come back.</source>
        <translation>Don&apos;t Pass es lo contrario, salvo que un 12 de salida es empate y las fichas se devuelven.</translation>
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
        <translation>Cada 1</translation>
    </message>
    <message>
        <source>Each 5</source>
        <translation>Cada 5</translation>
    </message>
    <message>
        <source>Each also has four neutral dice, drawn in red, which are rolled and placed with their own. The neutral dice at a venue form one pile. It ranks and ties like any other, and a note that it wins is gone. You play on while you have any die, neutral ones too.</source>
        <translation>Cada uno tiene además cuatro dados neutrales, rojos, que se tiran y colocan con los propios. Los neutrales de un casino forman una sola pila. Se ordena y empata como cualquier otra, y el billete que gane se pierde. Sigues jugando mientras tengas algún dado, aunque sea neutral.</translation>
    </message>
    <message>
        <source>Each cell of a ship is one heart, and a hit takes it. Damage moves with the ship. A shot on a damaged part under fog clears the tile and does no new harm.</source>
        <translation>Cada casilla de un barco es un corazón, y un impacto lo quita. El daño se mueve con el barco. Un disparo a una parte dañada bajo la niebla despeja la casilla y no hace más daño.</translation>
    </message>
    <message>
        <source>Each counts only once those before it are secured. One roll can secure several. Needed dice are set aside for you, and the rest are rolled again.</source>
        <translation>Cada uno solo cuenta cuando ya tienes los anteriores. Una tirada puede conseguir varios. Los dados necesarios se apartan solos, y el resto se vuelve a tirar.</translation>
    </message>
    <message>
        <source>Each face that you rolled has a key. It shows the note that you would then stand to take, or NO NOTE, or WIPES if your pile, or else the neutral one, would be level with another. One tap previews the move, and a second makes it.</source>
        <translation>Cada cara que sacaste tiene una tecla. Muestra el billete que te correspondería, o NADA, o ANULA si tu pila, o si no la neutral, empataría con otra. Un toque muestra la jugada y otro la hace.</translation>
    </message>
    <message>
        <source>Each further die of that face</source>
        <translation>Cada dado más de esa cara</translation>
    </message>
    <message>
        <source>Each further gear down costs one wear, so 4th to 1st costs 2. Without the wear, you cannot make that shift.</source>
        <translation>Cada marcha más que bajes cuesta uno de goma, así que de 4.ª a 1.ª cuesta 2. Sin esa goma, no puedes hacer el cambio.</translation>
    </message>
    <message>
        <source>Each nine is par 36. Perfect play averages 37.0 going out and 37.6 coming in. It lays up from the tee on holes 4, 7 and 13, and after some tee shots on 3, 8, 9, 11, 15 and 18.</source>
        <translation>Cada nueve es par 36. El juego perfecto promedia 37,0 en la ida y 37,6 en la vuelta. Juega corto desde el tee en los hoyos 4, 7 y 13, y tras algunas salidas en el 3, 8, 9, 11, 15 y 18.</translation>
    </message>
    <message>
        <source>Each of the six venues draws banknotes until it holds 50 or more.</source>
        <translation>Cada uno de los seis casinos recibe billetes hasta tener 50 o más.</translation>
    </message>
    <message>
        <source>Each player plays the dealer, and nothing moves between players. A bet is from 1 coin to all that you have at the table. A payout includes the bet, so a payout of 100 on a bet of 100 is breaking even.</source>
        <translation>Cada uno juega contra la casa, y nada pasa entre jugadores. Una apuesta va de 1 moneda a todo lo que tengas en la mesa. El pago incluye la apuesta, así que cobrar 100 por apostar 100 es quedar igual.</translation>
    </message>
    <message>
        <source>Each player&apos;s path has 14 squares. It goes up your own side of the board (1 to 4), down the centre lane (5 to 12), and back up your own side (13 and 14). Only the centre lane is shared. The table&apos;s menu can number the squares for you.</source>
        <translation>El recorrido de cada uno tiene 14 casillas. Sube por tu lado del tablero (1 a 4), baja por el carril central (5 a 12) y vuelve a subir por tu lado (13 y 14). Solo se comparte el carril central. El menú de la mesa puede numerar las casillas.</translation>
    </message>
    <message>
        <source>Each roll scores alone, and what you keep takes its best reading. So four 1s are 1100, as three and one.</source>
        <translation>Cada tirada puntúa por separado, y lo que apartas se lee de la mejor forma. Así, cuatro unos son 1100, como tres y uno.</translation>
    </message>
    <message>
        <source>Each roll scores alone: two 1s, and then one more on the next roll, make 300. The dice that you keep are read by their largest combination first. So all of 1 to 6 is 1500, while keeping only 2 to 6 from the same roll is 1750.</source>
        <translation>Cada tirada puntúa por separado: dos unos, y otro en la siguiente tirada, dan 300. Los dados que apartas se leen primero por su combinación más grande. Así, del 1 al 6 son 1500, mientras que apartar solo del 2 al 6 de la misma tirada da 1750.</translation>
    </message>
    <message>
        <source>Each safe dig adds to your pile: 1 point, and 1 more for each lit line that the tile is on.</source>
        <translation>Cada casilla segura suma a tu montón: 1 punto, y 1 más por cada línea iluminada en la que esté.</translation>
    </message>
    <message>
        <source>Each step goes round from the opener, who moves on with each hand.</source>
        <translation>Cada fase empieza por quien abre, que cambia en cada mano.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>Termina tu turno.</translation>
    </message>
    <message>
        <source>Equal hands split a pot. Its odd chips go to the first of them from the opener.</source>
        <translation>Las manos iguales se reparten el bote. Las fichas sobrantes van a la primera, contando desde quien abre.</translation>
    </message>
    <message>
        <source>Equal scores share a place.</source>
        <translation>Las puntuaciones iguales comparten puesto.</translation>
    </message>
    <message>
        <source>Everyone antes, and rolls five dice that nobody else sees.</source>
        <translation>Todos ponen el ante y tiran cinco dados que nadie más ve.</translation>
    </message>
    <message>
        <source>Everyone learns how many dice were rerolled. Which ones, and what they show now, is secret even from those who held the cup before. Nothing beats five 6s, so against that call the last player asked must challenge.</source>
        <translation>Todos saben cuántos dados se cambiaron. Cuáles, y qué muestran ahora, es secreto incluso para quienes tuvieron antes el cubilete. Nada supera un repóker de 6, así que ante ese anuncio el último en responder debe dudar.</translation>
    </message>
    <message>
        <source>Everyone rolls a die. The board has 8 mines plus the average roll, with a half rounded up: 9 to 14.</source>
        <translation>Todos tiran un dado. El tablero tiene 8 minas más la tirada media, con las mitades redondeadas hacia arriba: de 9 a 14.</translation>
    </message>
    <message>
        <source>Everyone rolls five dice in the open, and the best hand starts. Those tied for best roll again. Play goes round in seat order.</source>
        <translation>Todos tiran cinco dados a la vista, y empieza la mejor mano. Los empatados en cabeza repiten. Se juega en el orden de los asientos.</translation>
    </message>
    <message>
        <source>Everyone rolls their dice under their own cup, and looks.</source>
        <translation>Cada uno tira sus dados bajo su cubilete, y mira.</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Extra shot</source>
        <translation>Tiro extra</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Field</translation>
    </message>
    <message>
        <source>Fire a salvo from this top-left cell.</source>
        <translation>Dispara una salva desde esta casilla superior izquierda.</translation>
    </message>
    <message>
        <source>Fires on three adjacent tiles of a row or a column, all on the grid.</source>
        <translation>Dispara a tres casillas contiguas de una fila o columna, todas en la cuadrícula.</translation>
    </message>
    <message>
        <source>Fires once more.</source>
        <translation>Dispara una vez más.</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Cinco</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Repóker</translation>
    </message>
    <message>
        <source>Fog and shots</source>
        <translation>Niebla y disparos</translation>
    </message>
    <message>
        <source>Folded dice stay hidden until the match is over.</source>
        <translation>Los dados retirados siguen ocultos hasta que acaba la partida.</translation>
    </message>
    <message>
        <source>For 1 to 4 players, on the course at Alder Water. Every club is a die, and the fewest strokes win.</source>
        <translation>Para 1 a 4 jugadores, en el campo de Alder Water. Cada palo es un dado, y gana quien dé menos golpes.</translation>
    </message>
    <message>
        <source>For 1 to 4 players, with four dice. The first to claim three columns wins. Alone, see how few turns you need.</source>
        <translation>Para 1 a 4 jugadores, con cuatro dados. Vence quien gane primero tres columnas. En solitario, intenta lograrlo en el menor número de turnos.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, each with a map of 6×6 squares. After seven rounds, the highest score wins.</source>
        <translation>Para 1 a 6 jugadores, cada uno con un mapa de 6×6 casillas. Tras siete rondas, gana la puntuación más alta.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, with five dice. A round is a card of thirteen boxes, and a score of 190 breaks even.</source>
        <translation>Para 1 a 6 jugadores, con cinco dados. Una ronda es una hoja de trece casillas, y con 190 puntos recuperas lo apostado.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, with one die. Climb the ladder of payouts, and bank before a 1 comes.</source>
        <translation>Para 1 a 6 jugadores, con un dado. Sube la escalera de premios y guarda antes de que salga un 1.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, with six dice. A round is one turn, and 600 points break even.</source>
        <translation>Para 1 a 6 jugadores, con seis dados. Una ronda es un turno, y con 600 puntos recuperas lo apostado.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, with two dice and the tiles 1 to 9. A score of 35 breaks even.</source>
        <translation>Para 1 a 6 jugadores, con dos dados y las fichas del 1 al 9. Con 35 puntos recuperas lo apostado.</translation>
    </message>
    <message>
        <source>For 1 to 6 players, with two dice. Everyone bets in turn, and all share each roll.</source>
        <translation>Para 1 a 6 jugadores, con dos dados. Todos apuestan por turno y comparten cada tirada.</translation>
    </message>
    <message>
        <source>For 2 or 3 players. Each has nine dice in hand, and a board of three columns, marked ✕, ◯ and ▲. The highest total wins.</source>
        <translation>Para 2 o 3 jugadores. Cada uno tiene nueve dados en mano y un tablero de tres columnas, marcadas ✕, ◯ y ▲. Gana el total más alto.</translation>
    </message>
    <message>
        <source>For 2 players, by the rules of Irving Finkel. The first to bring all seven pieces home wins.</source>
        <translation>Para 2 jugadores, con las reglas de Irving Finkel. Gana quien lleve primero sus siete fichas a casa.</translation>
    </message>
    <message>
        <source>For 2 players, on a boat-shaped board with rows of 12, 13 and 12 holes. Your twelve pegs start asleep in the row nearest you. There is no finish: capture all of the other side&apos;s pegs to win.</source>
        <translation>Para 2 jugadores, en un tablero con forma de barco y filas de 12, 13 y 12 agujeros. Tus doce clavijas empiezan dormidas en la fila más cercana a ti. No hay meta: captura todas las del rival para ganar.</translation>
    </message>
    <message>
        <source>For 2 players, with fifteen checkers each. Yours run from point 24 down to your home board, points 6 to 1, and the other side&apos;s run the opposite way. The first to bear off all fifteen wins. There is no doubling cube.</source>
        <translation>Para 2 jugadores, con quince fichas cada uno. Las tuyas van de la punta 24 a tu casa, las puntas 6 a 1, y las del rival, en sentido contrario. Gana quien saque primero las quince. No hay dado de doblar.</translation>
    </message>
    <message>
        <source>For 2 players, with three dice each and 21 cows. Whoever holds them all wins.</source>
        <translation>Para 2 jugadores, con tres dados cada uno y 21 vacas. Gana quien las reúna todas.</translation>
    </message>
    <message>
        <source>For 2 players. Each hides five ships on an 8×8 grid, and the first to sink all five of the other&apos;s wins.</source>
        <translation>Para 2 jugadores. Cada uno oculta cinco barcos en una cuadrícula de 8×8, y gana quien hunda primero los cinco del otro.</translation>
    </message>
    <message>
        <source>For 2 to 5 players, with eight dice each. The most money after four rounds wins.</source>
        <translation>Para 2 a 5 jugadores, con ocho dados cada uno. Gana quien tenga más dinero tras cuatro rondas.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, each with five dice and a cup. Bid on the dice under all the cups, seeing only your own. The last player with dice wins.</source>
        <translation>Para 2 a 6 jugadores, cada uno con cinco dados y un cubilete. Apuesta por los dados de todos los cubiletes viendo solo los tuyos. Gana el último con dados.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, who all dig the same field of 6 by 6 tiles. There are as many boards as players, and each player goes first on one. Whoever banks the most points over all of them wins, and a tie stands.</source>
        <translation>Para 2 a 6 jugadores, que cavan el mismo campo de 6 por 6 casillas. Hay tantos tableros como jugadores, y cada uno empieza en uno. Gana quien guarde más puntos entre todos, y los empates se mantienen.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with a flock of five white dice and one more, the Dog. The highest total wins.</source>
        <translation>Para 2 a 6 jugadores, con un rebaño de cinco dados blancos y uno más, el Perro. Gana el total más alto.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with five dice. Everyone antes, and the best cargo takes the pot.</source>
        <translation>Para 2 a 6 jugadores, con cinco dados. Todos ponen el ante, y la mejor carga gana el bote.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with five dice. Everyone fills a card of thirteen boxes, and the highest card wins. There are no bets and no coins.</source>
        <translation>De 2 a 6 jugadores, con cinco dados. Cada uno rellena una tarjeta de trece casillas, y gana la más alta. No hay apuestas ni monedas.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with five hidden dice each. The most chips after the last hand wins.</source>
        <translation>Para 2 a 6 jugadores, con cinco dados ocultos cada uno. Gana quien tenga más fichas tras la última mano.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with six dice. Race to the target, and the highest score wins. There are no bets and no coins.</source>
        <translation>De 2 a 6 jugadores, con seis dados. Una carrera hasta la meta en la que gana la puntuación más alta. No hay apuestas ni monedas.</translation>
    </message>
    <message>
        <source>For 2 to 6 players, with two dice and the tiles 1 to 9. Everyone plays one box in each round, and the highest total wins. There are no bets and no coins.</source>
        <translation>De 2 a 6 jugadores, con dos dados y las fichas del 1 al 9. Cada uno juega una caja por ronda, y gana el total más alto. No hay apuestas ni monedas.</translation>
    </message>
    <message>
        <source>For 2 to 8 players, with six dice. The first to bank 2000 points wins.</source>
        <translation>Para 2 a 8 jugadores, con seis dados. Gana quien guarde primero 2000 puntos.</translation>
    </message>
    <message>
        <source>For 3 to 6 players, with five dice and a cup. Everyone starts with three tokens, and the last to have any wins.</source>
        <translation>Para 3 a 6 jugadores, con cinco dados y un cubilete. Todos empiezan con tres fichas, y gana el último que conserve alguna.</translation>
    </message>
    <message>
        <source>For each route that runs off the edge where there is no exit. A dead end inside the map is free.</source>
        <translation>Por cada ruta que se sale por el borde donde no hay salida. Un extremo suelto dentro del mapa no cuesta nada.</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Cuatro</translation>
    </message>
    <message>
        <source>Four alike</source>
        <translation>Cuatro iguales</translation>
    </message>
    <message>
        <source>Four dice are rolled once, and everyone draws all four at the same time, in any order.</source>
        <translation>Se tiran cuatro dados una vez, y todos dibujan los cuatro a la vez, en cualquier orden.</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Póker</translation>
    </message>
    <message>
        <source>Four of a kind and a pair</source>
        <translation>Póker y pareja</translation>
    </message>
    <message>
        <source>From 1 to 3.</source>
        <translation>De 1 a 3.</translation>
    </message>
    <message>
        <source>From 1s to 1s</source>
        <translation>De unos a unos</translation>
    </message>
    <message>
        <source>From 1s to another face</source>
        <translation>De unos a otra cara</translation>
    </message>
    <message>
        <source>From the rough a shot goes 15% shorter, and from sand 30%.</source>
        <translation>Desde el rough, un golpe es un 15% más corto, y desde la arena, un 30%.</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Further yachts</source>
        <translation>Yachts extra</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Marcha</translation>
    </message>
    <message>
        <source>Give the count and then the face: bid 3 4 is 3 fours. Challenge with challenge.</source>
        <translation>Da la cantidad y luego la cara: bid 3 4 son 3 cuatros. Duda con challenge.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Hands of one kind rank by the faces that they name, and 6 is high. The other dice never count.</source>
        <translation>Las manos de un mismo tipo se ordenan por las caras que nombran, con el 6 arriba. Los demás dados nunca cuentan.</translation>
    </message>
    <message>
        <source>Hands rank by their cows. At equal cows, Aces beat the Straight. Hands of one cow compare their dice from the highest down. Nobody takes more cows than there are.</source>
        <translation>Las manos se ordenan por sus vacas. A igualdad de vacas, los ases ganan al trío. Las manos de una vaca comparan sus dados de mayor a menor. Nadie toma más vacas de las que hay.</translation>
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
        <translation>Dado alto</translation>
    </message>
    <message>
        <source>High straight</source>
        <translation>Escalera alta</translation>
    </message>
    <message>
        <source>Holes are numbered along the mover&apos;s own path: 1 to 12 in the home row, with 12 at the stern, 13 to 25 in the middle, and 26 to 37 in the enemy&apos;s row. After 37 comes 13. At size 16 the rows are 1 to 16, 17 to 33 and 34 to 49.</source>
        <translation>Los agujeros se numeran según el recorrido de quien mueve: de 1 a 12 en su fila, con el 12 en la popa, de 13 a 25 en la central y de 26 a 37 en la rival. Tras el 37 viene el 13. En el tamaño 16, las filas son de 1 a 16, de 17 a 33 y de 34 a 49.</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Ventaja de la casa</translation>
    </message>
    <message>
        <source>How it is counted</source>
        <translation>Cómo se cuenta</translation>
    </message>
    <message>
        <source>How many boxes each player plays.</source>
        <translation>Cuántas cajas juega cada uno.</translation>
    </message>
    <message>
        <source>How many each player starts with, from 1 to 6.</source>
        <translation>Con cuántos empieza cada uno, de 1 a 6.</translation>
    </message>
    <message>
        <source>How many each player starts with.</source>
        <translation>Con cuántas empieza cada jugador.</translation>
    </message>
    <message>
        <source>How many hands are played.</source>
        <translation>Cuántas manos se juegan.</translation>
    </message>
    <message>
        <source>How many holes are played, from the first: 3, 9 or 18.</source>
        <translation>Cuántos hoyos se juegan, desde el primero: 3, 9 o 18.</translation>
    </message>
    <message>
        <source>If false, the first win ends the game and the rest rank by score. If true, players rank as they reach the target, until one is left.</source>
        <translation>Con false, la primera victoria acaba la partida y el resto se ordena por puntos. Con true, se clasifican según llegan a la meta, hasta que queda uno.</translation>
    </message>
    <message>
        <source>If no pairing can be played, you bust. This turn&apos;s steps are lost, and your markers stay where they were.</source>
        <translation>Si no se puede jugar ninguna combinación, fallas. Pierdes los pasos del turno, y tus marcadores se quedan donde estaban.</translation>
    </message>
    <message>
        <source>If nobody challenges, the next player takes the cup with the dice as they lie. They reroll from none to all five, and must then call a higher hand.</source>
        <translation>Si nadie duda, el siguiente toma el cubilete con los dados como están. Cambia de ninguno a los cinco y debe anunciar una mano mayor.</translation>
    </message>
    <message>
        <source>If one move leaves two corners, each sends its own bill, the nearer first.</source>
        <translation>Si un movimiento sale de dos curvas, cada una cobra lo suyo, primero la más cercana.</translation>
    </message>
    <message>
        <source>If someone leaves</source>
        <translation>Si alguien se va</translation>
    </message>
    <message>
        <source>If you can move, you must. With a 0, or with no legal move, your turn passes.</source>
        <translation>Si puedes mover, debes hacerlo. Con un 0, o sin jugada legal, pasa el turno.</translation>
    </message>
    <message>
        <source>If you cannot pay a bill, you spin. Your fuse is emptied, you go to that corner&apos;s last space in 1st gear, and you miss four turns. You then owe that corner nothing.</source>
        <translation>Si no puedes pagar, haces un trompo. Pierdes toda la goma, vas a la última casilla de esa curva en 1.ª y pierdes cuatro turnos. Ya no le debes nada a esa curva.</translation>
    </message>
    <message>
        <source>If you stop, your markers move up to your runners, and the runners return. Markers may share a cell.</source>
        <translation>Si paras, tus marcadores suben hasta tus peones, y los peones vuelven. Los marcadores pueden compartir casilla.</translation>
    </message>
    <message>
        <source>If your yacht box holds 50, each further yacht earns 100 more. Once that box is filled, with 50 or with 0, a yacht is a joker. It must go in its own upper box if that is open. If not, it goes in any open lower box, at full value. Failing that, it is a zero in an upper box. A yacht that is no joker is not a full house.</source>
        <translation>Si tu casilla de yacht tiene 50, cada yacht extra da 100 más. Una vez llena esa casilla, con 50 o con 0, un yacht es comodín. Debe ir en su casilla superior si está libre. Si no, va en cualquier casilla inferior libre, con todo su valor. En último caso, es un cero en una casilla superior. Un yacht que no es comodín no es un full.</translation>
    </message>
    <message>
        <source>In the terminal, name the faces to reroll, as in reroll 3 6, or type stand.</source>
        <translation>En la terminal, nombra las caras que cambias, como en reroll 3 6, o escribe stand.</translation>
    </message>
    <message>
        <source>In the terminal, name the square that a piece leaves: move 7. move 0 enters a piece. At the table, the keys 1 to 7 play the pieces that can move, hindmost first.</source>
        <translation>En la terminal, nombra la casilla que deja una ficha: move 7. move 0 mete una ficha. En la mesa, las teclas 1 a 7 juegan las fichas que pueden moverse, desde la más atrasada.</translation>
    </message>
    <message>
        <source>In the terminal, type advance 6 8, advance 7 7 or advance 7, and then roll or stop.</source>
        <translation>En la terminal, escribe advance 6 8, advance 7 7 o advance 7, y luego roll o stop.</translation>
    </message>
    <message>
        <source>In the terminal, type any number of bet pass 10 and take place-6, and then ready or finish. The zones are pass, dont-pass, come, dont-come, pass-odds, dont-pass-odds, field, any-seven, any-craps, two, three, eleven and twelve, and with a number, as in place-6: place, hard, come, dont-come, come-odds and dont-come-odds.</source>
        <translation>En la terminal, escribe cuantas veces quieras bet pass 10 y take place-6, y luego ready o finish. Las zonas son pass, dont-pass, come, dont-come, pass-odds, dont-pass-odds, field, any-seven, any-craps, two, three, eleven y twelve, y con un número, como en place-6: place, hard, come, dont-come, come-odds y dont-come-odds.</translation>
    </message>
    <message>
        <source>In the terminal, type bet 100 or finish, and then roll or bank.</source>
        <translation>En la terminal, escribe bet 100 o finish, y luego roll o bank.</translation>
    </message>
    <message>
        <source>In the terminal, type bet 100 or finish. Then type hold 3 3 5 or hold none to roll again, or a box, such as score sixes. The lower boxes are three-kind, four-kind, full-house, small-straight, large-straight, yacht and chance.</source>
        <translation>En la terminal, escribe bet 100 o finish. Luego escribe hold 3 3 5 o hold none para tirar otra vez, o una casilla, como score sixes. Las casillas inferiores son three-kind, four-kind, full-house, small-straight, large-straight, yacht y chance.</translation>
    </message>
    <message>
        <source>In the terminal, type bet 100 or finish. Then type keep 1 5 5, and roll or bank.</source>
        <translation>En la terminal, escribe bet 100 o finish. Luego escribe keep 1 5 5, y roll o bank.</translation>
    </message>
    <message>
        <source>In the terminal, type bet 100 or finish. Then type shut 2 5, and roll 1 or roll 2 when there is a choice.</source>
        <translation>En la terminal, escribe bet 100 o finish. Luego escribe shut 2 5, y roll 1 o roll 2 cuando puedas elegir.</translation>
    </message>
    <message>
        <source>In the terminal, type check, bet, call, raise or fold. To reroll, name the faces: reroll 2 6, or reroll none.</source>
        <translation>En la terminal, escribe check, bet, call, raise o fold. Para cambiar, nombra las caras: reroll 2 6 o reroll none.</translation>
    </message>
    <message>
        <source>In the terminal, type club driver. The other clubs are wood, long-iron, mid-iron, short-iron, wedge and putter.</source>
        <translation>En la terminal, escribe club driver. Los otros palos son wood, long-iron, mid-iron, short-iron, wedge y putter.</translation>
    </message>
    <message>
        <source>In the terminal, type dig c4 or bank. For the referee, a board opens with a die for each player, a turn with dice ROW COLUMN, and a dig is followed by dice 3 or dice mine.</source>
        <translation>En la terminal, escribe dig c4 o bank. Para el árbitro, un tablero empieza con un dado por jugador, un turno con dice ROW COLUMN, y tras cavar va dice 3 o dice mine.</translation>
    </message>
    <message>
        <source>In the terminal, type gear 3. For the referee, dice 7 then gives the number rolled.</source>
        <translation>En la terminal, escribe gear 3. Para el árbitro, dice 7 da luego el número sacado.</translation>
    </message>
    <message>
        <source>In the terminal, type hold 3 3 5 or hold none to roll again, or a box, such as score sixes. The lower boxes are three-kind, four-kind, full-house, small-straight, large-straight, yacht and chance.</source>
        <translation>En la terminal, escribe hold 3 3 5 o hold none para tirar otra vez, o una casilla, como score sixes. Las casillas inferiores son three-kind, four-kind, full-house, small-straight, large-straight, yacht y chance.</translation>
    </message>
    <message>
        <source>In the terminal, type keep 1 5 5, and then roll or bank.</source>
        <translation>En la terminal, escribe keep 1 5 5, y luego roll o bank.</translation>
    </message>
    <message>
        <source>In the terminal, type keep or reroll.</source>
        <translation>En la terminal, escribe keep o reroll.</translation>
    </message>
    <message>
        <source>In the terminal, type pen 3 3, pen 1 4 or pen none. After penning, type roll or stop.</source>
        <translation>En la terminal, escribe pen 3 3, pen 1 4 o pen none. Tras encerrar, escribe roll o stop.</translation>
    </message>
    <message>
        <source>In the terminal, type place 1, place 2 or place 3. At the table, the keys 1, 2 and 3 do the same.</source>
        <translation>En la terminal, escribe place 1, place 2 o place 3. En la mesa, las teclas 1, 2 y 3 hacen lo mismo.</translation>
    </message>
    <message>
        <source>In the terminal, type place 4.</source>
        <translation>En la terminal, escribe place 4.</translation>
    </message>
    <message>
        <source>In the terminal, type shut 2 5, and roll 1 or roll 2 when there is a choice.</source>
        <translation>En la terminal, escribe shut 2 5, y roll 1 o roll 2 cuando puedas elegir.</translation>
    </message>
    <message>
        <source>In the terminal, type the whole round in the order that you draw it, like draw b1:r-r- b2:rrr- e1:tt-- c2:trtr. If nothing fits, type draw alone.</source>
        <translation>En la terminal, escribe la ronda entera en el orden en que la dibujas, como draw b1:r-r- b2:rrr- e1:tt-- c2:trtr. Si nada cabe, escribe solo draw.</translation>
    </message>
    <message>
        <source>It follows road alone and visits no square twice. Stations and overpasses on it count.</source>
        <translation>Sigue solo calles y no repite casilla. Cuentan las estaciones y los puentes por los que pasa.</translation>
    </message>
    <message>
        <source>It knocks every die of the same value out of that column on every opponent&apos;s board. Dice above them slide down.</source>
        <translation>Derriba todos los dados del mismo valor en esa columna de cada tablero rival. Los de encima bajan.</translation>
    </message>
    <message>
        <source>It reads</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>It shows the exact share of the 1296 possible rolls that would bust.</source>
        <translation>Muestra la proporción exacta de las 1296 tiradas posibles que fallarían.</translation>
    </message>
    <message>
        <source>Its face</source>
        <translation>Su cara</translation>
    </message>
    <message>
        <source>Its faces</source>
        <translation>Sus caras</translation>
    </message>
    <message>
        <source>Land on a rival in the centre lane to capture it. It starts again.</source>
        <translation>Cae en una ficha rival en el carril central para capturarla. Vuelve a empezar.</translation>
    </message>
    <message>
        <source>Landing on a lone enemy checker, a blot, sends it to the bar.</source>
        <translation>Caer en una ficha rival suelta, un blot, la manda a la barra.</translation>
    </message>
    <message>
        <source>Landing on an enemy peg removes it for good, asleep or not. No hole is safe.</source>
        <translation>Caer en una clavija rival la elimina para siempre, dormida o no. Ningún agujero es seguro.</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Escalera mayor</translation>
    </message>
    <message>
        <source>Leaving the board needs the exact number, as if to square 15.</source>
        <translation>Para salir del tablero hace falta el número exacto, como para ir a la casilla 15.</translation>
    </message>
    <message>
        <source>Likewise.</source>
        <translation>Igual.</translation>
    </message>
    <message>
        <source>Long iron</source>
        <translation>Hierro largo</translation>
    </message>
    <message>
        <source>Longest rail</source>
        <translation>Vía más larga</translation>
    </message>
    <message>
        <source>Longest road</source>
        <translation>Calle más larga</translation>
    </message>
    <message>
        <source>Low straight</source>
        <translation>Escalera baja</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Mid iron</source>
        <translation>Hierro medio</translation>
    </message>
    <message>
        <source>Move one piece exactly that far, or enter a new one on that square. Pieces pass over all others.</source>
        <translation>Mueve una ficha justo esa distancia o mete una nueva en esa casilla. Las fichas saltan sobre todas las demás.</translation>
    </message>
    <message>
        <source>Move ship 1 to 5 by n, e, s or w. North is toward row 1.</source>
        <translation>Mueve el barco 1 a 5 hacia n, e, s o w. El norte es hacia la fila 1.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Moving ships</source>
        <translation>Mover barcos</translation>
    </message>
    <message>
        <source>Near the pin</source>
        <translation>Cerca de la bandera</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Nowhere yet, so there is nothing to peek at. Each dig is a roll that all the apps make together, of a die with one side for every layout of mines that agrees with what has been dug. That gives exactly the same chances as laying the mines first. When a board ends, you are shown one layout that would have fitted.</source>
        <translation>Aún en ningún sitio, así que no hay nada que espiar. Cavar es una tirada que hacen juntas todas las apps, con un dado que tiene una cara por cada disposición de minas compatible con lo ya cavado. Eso da exactamente las mismas probabilidades que poner antes las minas. Al acabar un tablero, se muestra una disposición que habría cuadrado.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Odds</translation>
    </message>
    <message>
        <source>Odds behind a Don&apos;t</source>
        <translation>Odds tras un Don&apos;t</translation>
    </message>
    <message>
        <source>Odds go behind any of those four once it has its number. Behind Pass or Come they may be 3 times the bet on 4 and 10, 4 times on 5 and 9, and 5 times on 6 and 8. Behind a Don&apos;t they may be 6 times.</source>
        <translation>Las odds van tras cualquiera de esas cuatro cuando ya tiene número. Tras Pass o Come pueden ser 3 veces la apuesta en 4 y 10, 4 veces en 5 y 9, y 5 veces en 6 y 8. Tras un Don&apos;t pueden ser 6 veces.</translation>
    </message>
    <message>
        <source>Off the map</source>
        <translation>Fuera del mapa</translation>
    </message>
    <message>
        <source>On a come-out, place bets, hardways and Come odds are off. Those odds come back if their bet is decided then. Everything else works.</source>
        <translation>En la salida, las apuestas Place, los Hardways y las odds de Come no juegan. Esas odds se devuelven si su apuesta se decide entonces. Todo lo demás juega.</translation>
    </message>
    <message>
        <source>On the board, two alike in a column turn gold and three turn blue. A pair in a row has an orange bracket, and a triple a magenta one.</source>
        <translation>En el tablero, dos iguales en una columna se vuelven dorados, y tres, azules. Una pareja en fila lleva un corchete naranja, y un trío, uno magenta.</translation>
    </message>
    <message>
        <source>On your turn, roll all your unplaced dice and name a face that you rolled. Every die of that face goes to the venue of that number.</source>
        <translation>En tu turno, tira todos tus dados sin colocar y nombra una cara que hayas sacado. Cada dado con esa cara va al casino de ese número.</translation>
    </message>
    <message>
        <source>Once 7, 8 and 9 are shut, you choose one die or two before each roll.</source>
        <translation>Cerrados el 7, el 8 y el 9, eliges un dado o dos antes de cada tirada.</translation>
    </message>
    <message>
        <source>Once all fifteen are home, a number bears off a checker from that point.</source>
        <translation>Con las quince en casa, un número saca una ficha de esa punta.</translation>
    </message>
    <message>
        <source>Once all six dice are aside, you may roll six fresh ones and keep your points.</source>
        <translation>Con los seis dados apartados, puedes tirar seis nuevos y conservar tus puntos.</translation>
    </message>
    <message>
        <source>Once every rival is all in or has folded, you cannot check, bet or raise.</source>
        <translation>Cuando todos los rivales van all-in o se han retirado, no puedes pasar, apostar ni subir.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Uno</translation>
    </message>
    <message>
        <source>One in a column</source>
        <translation>Uno en una columna</translation>
    </message>
    <message>
        <source>One of the tracks above.</source>
        <translation>Una de las pistas de arriba.</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Ones to Sixes</source>
        <translation>De Unos a Seises</translation>
    </message>
    <message>
        <source>Only a dal wakes a peg, which then moves one hole. A sum that includes a dal wakes a peg too. A sleeping peg cannot otherwise move, so 9 of the 16 opening throws are lost.</source>
        <translation>Solo un dal despierta una clavija, que entonces avanza un agujero. Una suma que incluya un dal también la despierta. Si no, una clavija dormida no puede moverse, así que 9 de las 16 tiradas iniciales se pierden.</translation>
    </message>
    <message>
        <source>Only a shot clears the fog from a tile, and it stays clear. You learn what is on that tile, but not which ship it is, its size or its heading.</source>
        <translation>Solo un disparo despeja la niebla de una casilla, y queda despejada. Sabes qué hay en ella, pero no qué barco es, ni su tamaño u orientación.</translation>
    </message>
    <message>
        <source>Only if there is no way to use both may you use one die, and you choose which. With no move at all, the throw is lost.</source>
        <translation>Solo si no hay forma de usar ambos puedes usar un dado, y tú eliges cuál. Sin ningún movimiento, la tirada se pierde.</translation>
    </message>
    <message>
        <source>Only your one network with the most exits counts. All eight make 28.</source>
        <translation>Solo cuenta tu red con más salidas. Las ocho dan 28.</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Pass is bet on a come-out. It wins on 7 or 11, and loses on 2, 3 or 12. After that it wins if the point comes before a 7.</source>
        <translation>Pass se apuesta en la salida. Gana con 7 u 11 y pierde con 2, 3 o 12. Después gana si el punto sale antes que un 7.</translation>
    </message>
    <message>
        <source>Pass, Come</source>
        <translation>Pass, Come</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Paga</translation>
    </message>
    <message>
        <source>Pegs pass over all others, but cannot land on their own side&apos;s.</source>
        <translation>Las clavijas saltan sobre todas las demás, pero no pueden caer en las de su bando.</translation>
    </message>
    <message>
        <source>Percent of the distance left, for the faces 1 to 6</source>
        <translation>Porcentaje de la distancia restante, caras 1 a 6</translation>
    </message>
    <message>
        <source>Perfect play averages 254.59 points, which pays 1.34 times the bet. This is the one house game in which skill beats the dealer.</source>
        <translation>El juego perfecto promedia 254,59 puntos, lo que paga 1,34 veces la apuesta. Es el único juego de la casa en el que la habilidad la vence.</translation>
    </message>
    <message>
        <source>Perfect play averages 601.56 points, so the game is about fair.</source>
        <translation>El juego perfecto promedia 601,56 puntos, así que es casi justo.</translation>
    </message>
    <message>
        <source>Perfect play averages a score of 34.958, which leaves the house 0.12%. A player who tries for nothing but shutting the box does it 9.76% of the time.</source>
        <translation>El juego perfecto promedia 34,958 puntos, lo que deja a la casa un 0,12%. Quien solo busca cerrar la caja lo logra el 9,76% de las veces.</translation>
    </message>
    <message>
        <source>Pick a die, turn it, and tap a ringed square. Tapping the die again turns it too, and so does a right click on the map. Undo works within the round, and nothing is sent until you seal. Press another player&apos;s map to see it large.</source>
        <translation>Elige un dado, gíralo y toca una casilla con aro. Tocar otra vez el dado también lo gira, igual que un clic derecho en el mapa. Deshacer funciona dentro de la ronda, y no se envía nada hasta que sellas. Pulsa el mapa de otro jugador para verlo en grande.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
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
        <translation>Coloca los barcos de 4, 3, 3, 2 y 2, cada uno por su casilla superior izquierda y h (horizontal) o v (vertical).</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Colocación</translation>
    </message>
    <message>
        <source>Play as many of its sums as you can. If you could play either but not both, pick one.</source>
        <translation>Juega todas las sumas que puedas. Si puedes jugar cualquiera pero no ambas, elige una.</translation>
    </message>
    <message>
        <source>Players take turns until every card is full. Equal cards share a place.</source>
        <translation>Se juega por turnos hasta llenar todas las tarjetas. Las tarjetas iguales comparten puesto.</translation>
    </message>
    <message>
        <source>Playing a sum moves your runner in that column up one cell. If it has none, a spare runner starts one above your marker.</source>
        <translation>Jugar una suma sube una casilla tu peón de esa columna. Si no hay ninguno, un peón libre empieza una por encima de tu marcador.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Points count toward the target only once they are banked.</source>
        <translation>Los puntos solo cuentan para la meta una vez guardados.</translation>
    </message>
    <message>
        <source>Putt</source>
        <translation>Putt</translation>
    </message>
    <message>
        <source>RISKY</source>
        <translation>RIESGO</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Subida</translation>
    </message>
    <message>
        <source>Raising</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>Rata</translation>
    </message>
    <message>
        <source>Reading the keys</source>
        <translation>Cómo leer las teclas</translation>
    </message>
    <message>
        <source>Reposition</source>
        <translation>Maniobra</translation>
    </message>
    <message>
        <source>Road meets only road, and rail only rail. That holds at the exits too. A blank side may face anything.</source>
        <translation>La calle solo une con calle, y la vía, con vía. También en las salidas. Un lado vacío puede dar a cualquier cosa.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirada</translation>
    </message>
    <message>
        <source>Roll five dice. Hold any of them and roll the rest, up to twice.</source>
        <translation>Tira cinco dados. Retén los que quieras y tira el resto, hasta dos veces.</translation>
    </message>
    <message>
        <source>Roll six dice. A roll with nothing to score is a farkle, and the turn adds nothing.</source>
        <translation>Tira seis dados. Una tirada sin puntos es un farkle, y el turno no suma nada.</translation>
    </message>
    <message>
        <source>Roll the flock and the Dog. Each roll allows one penning: some or all of the sheep that show the Dog&apos;s face, or a single group that adds up to it.</source>
        <translation>Tira el rebaño y el Perro. Cada tirada permite encerrar una vez: algunas o todas las ovejas que muestren la cara del Perro, o un solo grupo que la sume.</translation>
    </message>
    <message>
        <source>Roll two dice. Shut any open tiles that add up to the roll, and roll again.</source>
        <translation>Tira dos dados. Cierra fichas abiertas que sumen la tirada y vuelve a tirar.</translation>
    </message>
    <message>
        <source>STEADY</source>
        <translation>FIRME</translation>
    </message>
    <message>
        <source>Safe rolls</source>
        <translation>Tiradas buenas</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Sondeo</translation>
    </message>
    <message>
        <source>Scan around this centre.</source>
        <translation>Sondea en torno a este centro.</translation>
    </message>
    <message>
        <source>Set aside complete scoring combinations. Then bank, or roll the dice that are left.</source>
        <translation>Aparta combinaciones completas que puntúen. Luego guarda o tira los dados restantes.</translation>
    </message>
    <message>
        <source>Sharing the herd</source>
        <translation>Reparto del rebaño</translation>
    </message>
    <message>
        <source>Short iron</source>
        <translation>Hierro corto</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Seis</translation>
    </message>
    <message>
        <source>Six of a kind</source>
        <translation>Seis iguales</translation>
    </message>
    <message>
        <source>Slides one of your ships a step north, east, south or west. It keeps its heading.</source>
        <translation>Mueve uno de tus barcos un paso al norte, este, sur u oeste. Conserva su orientación.</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Escalera menor</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Special pieces</source>
        <translation>Piezas especiales</translation>
    </message>
    <message>
        <source>Squares 4, 8 and 14 are rosettes. Land on one, and you roll again.</source>
        <translation>Las casillas 4, 8 y 14 son rosetas. Si caes en una, tiras otra vez.</translation>
    </message>
    <message>
        <source>Stopping and busting</source>
        <translation>Parar y fallar</translation>
    </message>
    <message>
        <source>Straight: 1–5 or 2–6</source>
        <translation>Escalera: 1–5 o 2–6</translation>
    </message>
    <message>
        <source>Take the free shot.</source>
        <translation>Hace el tiro gratis.</translation>
    </message>
    <message>
        <source>Taking cows</source>
        <translation>Quitar vacas</translation>
    </message>
    <message>
        <source>The Beast</source>
        <translation>La Bestia</translation>
    </message>
    <message>
        <source>The bag shows beforehand how far each face goes from where you lie, and what it lands in.</source>
        <translation>La bolsa muestra de antemano hasta dónde llega cada cara desde tu posición y dónde cae.</translation>
    </message>
    <message>
        <source>The best cargo takes the pot. Players tied for best, even on zero, each throw two dice in seat order, and the top total wins. Any who tie for top throw again. The next player opens the next hand.</source>
        <translation>La mejor carga gana el bote. Los empatados en cabeza, incluso a cero, tiran dos dados por orden, y gana la suma mayor. Si vuelven a empatar, repiten. El siguiente jugador abre la próxima mano.</translation>
    </message>
    <message>
        <source>The bets</source>
        <translation>Las apuestas</translation>
    </message>
    <message>
        <source>The better hand takes its cows from the other player. An exact tie, even of Beasts, goes to the leader.</source>
        <translation>La mejor mano le quita sus vacas al otro. Un empate exacto, incluso de Bestias, lo gana quien abrió.</translation>
    </message>
    <message>
        <source>The car of a player who leaves is taken off the track.</source>
        <translation>El auto de quien se va se retira de la pista.</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>La hoja</translation>
    </message>
    <message>
        <source>The chance of a bust is one in six on every roll. After n safe rolls the payout is the bet × 6ⁿ / 5ⁿ, rounded down. Before the rounding that is exactly fair, so no way of playing beats another in the long run.</source>
        <translation>El riesgo de fallar es de uno entre seis en cada tirada. Tras n tiradas buenas, el pago es la apuesta × 6ⁿ / 5ⁿ, redondeado hacia abajo. Antes de redondear es exactamente justo, así que ninguna forma de jugar supera a otra a la larga.</translation>
    </message>
    <message>
        <source>The chances</source>
        <translation>Las probabilidades</translation>
    </message>
    <message>
        <source>The chips that each sits down with.</source>
        <translation>Las fichas con las que se sienta cada uno.</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>El campo</translation>
    </message>
    <message>
        <source>The crossroads, the rail crossing and the grand station.</source>
        <translation>El cruce de calles, el cruce de vías y la gran estación.</translation>
    </message>
    <message>
        <source>The deck has 54 notes, and is whole again each round: six each of 10, 40 and 50, eight each of 20 and 30, and five each of 60, 70, 80 and 90. The piles of a player who leaves stay, and earn for nobody.</source>
        <translation>El mazo tiene 54 billetes y vuelve a estar completo en cada ronda: seis de 10, de 40 y de 50, ocho de 20 y de 30, y cinco de 60, de 70, de 80 y de 90. Las pilas de quien se va se quedan y no cobran para nadie.</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Los dados</translation>
    </message>
    <message>
        <source>The dice of that face</source>
        <translation>Los dados de esa cara</translation>
    </message>
    <message>
        <source>The field, any seven, any craps, and two, three, eleven and twelve are decided by the next roll.</source>
        <translation>Field, Any Seven, Any Craps, y dos, tres, once y doce se deciden en la siguiente tirada.</translation>
    </message>
    <message>
        <source>The finish</source>
        <translation>La meta</translation>
    </message>
    <message>
        <source>The fourth die</source>
        <translation>El cuarto dado</translation>
    </message>
    <message>
        <source>The full run</source>
        <translation>La escalera completa</translation>
    </message>
    <message>
        <source>The gauge</source>
        <translation>El indicador</translation>
    </message>
    <message>
        <source>The hands</source>
        <translation>Las manos</translation>
    </message>
    <message>
        <source>The hands, best first</source>
        <translation>Manos, de mejor a peor</translation>
    </message>
    <message>
        <source>The high run</source>
        <translation>La escalera alta</translation>
    </message>
    <message>
        <source>The higher pair counts first</source>
        <translation>Cuenta primero la pareja mayor</translation>
    </message>
    <message>
        <source>The keys 1 to 7 pick a piece, Q and E turn it, Backspace undoes and S seals.</source>
        <translation>Las teclas 1 a 7 eligen una pieza, Q y E la giran, Retroceso deshace y S sella.</translation>
    </message>
    <message>
        <source>The last turns</source>
        <translation>Los últimos turnos</translation>
    </message>
    <message>
        <source>The leader rolls, and may reroll one to three dice, up to twice.</source>
        <translation>Quien abre tira, y puede cambiar de uno a tres dados, hasta dos veces.</translation>
    </message>
    <message>
        <source>The least that a first bank may be. With 0, any points will do.</source>
        <translation>Lo mínimo que se puede guardar la primera vez. Con 0, vale cualquier puntuación.</translation>
    </message>
    <message>
        <source>The left-hand and the right-hand station, each on one face.</source>
        <translation>La estación izquierda y la derecha, cada una en una cara.</translation>
    </message>
    <message>
        <source>The loser opens the next round. If that was their last die they are out, and the next player opens.</source>
        <translation>Quien pierde abre la ronda siguiente. Si era su último dado, queda fuera y abre el siguiente.</translation>
    </message>
    <message>
        <source>The low run</source>
        <translation>La escalera baja</translation>
    </message>
    <message>
        <source>The mines lie anywhere, with equal chances. Your first dig may be a mine, about one time in three, and some boards need a guess.</source>
        <translation>Las minas pueden estar en cualquier sitio, con igual probabilidad. Tu primera casilla puede ser una mina, una de cada tres veces más o menos, y algunos tableros exigen adivinar.</translation>
    </message>
    <message>
        <source>The mountain has eleven columns, 2 to 12. Their heights are 3, 5, 7, 9, 11, 13, 11, 9, 7, 5 and 3.</source>
        <translation>La montaña tiene once columnas, de la 2 a la 12. Sus alturas son 3, 5, 7, 9, 11, 13, 11, 9, 7, 5 y 3.</translation>
    </message>
    <message>
        <source>The next player opens the next round.</source>
        <translation>El siguiente jugador abre la próxima ronda.</translation>
    </message>
    <message>
        <source>The next player raises the bid or challenges it, and so on round the table.</source>
        <translation>El siguiente sube la apuesta o duda, y así por toda la mesa.</translation>
    </message>
    <message>
        <source>The notes</source>
        <translation>Los billetes</translation>
    </message>
    <message>
        <source>The opener makes a bid: a count and a face. A bid of 3 fours says that all the cups together hold at least that many. The first player opens the first round.</source>
        <translation>Quien abre hace una apuesta: una cantidad y una cara. Apostar 3 cuatros es decir que entre todos los cubiletes hay al menos tantos. El primer jugador abre la primera ronda.</translation>
    </message>
    <message>
        <source>The other rolls, and must reroll exactly as many times, with at least one die each time. Only the Beast may stand early.</source>
        <translation>El otro tira, y debe cambiar exactamente las mismas veces, al menos un dado cada vez. Solo la Bestia puede plantarse antes.</translation>
    </message>
    <message>
        <source>The others are asked in turn, and each passes or challenges.</source>
        <translation>Se pregunta a los demás por turno, y cada uno pasa o duda.</translation>
    </message>
    <message>
        <source>The overpass and the straight station, each on two faces.</source>
        <translation>El puente y la estación recta, cada uno en dos caras.</translation>
    </message>
    <message>
        <source>The path</source>
        <translation>El recorrido</translation>
    </message>
    <message>
        <source>The pieces</source>
        <translation>Las piezas</translation>
    </message>
    <message>
        <source>The plates show each side&apos;s pips: how far its checkers have still to go, in all. The last play is marked in blue.</source>
        <translation>Las placas muestran los pips de cada bando: cuánto les falta en total a sus fichas. La última jugada se marca en azul.</translation>
    </message>
    <message>
        <source>The player with fewer cows leads first. After that the lead alternates, whoever wins.</source>
        <translation>Abre primero quien tiene menos vacas. Después se alternan, gane quien gane.</translation>
    </message>
    <message>
        <source>The point</source>
        <translation>El punto</translation>
    </message>
    <message>
        <source>The point goes off when it is rolled again, or when a 7 comes. After such a seven-out, the next player shoots.</source>
        <translation>El punto se quita cuando se repite o cuando sale un 7. Tras ese siete fuera, tira el siguiente jugador.</translation>
    </message>
    <message>
        <source>The points that win.</source>
        <translation>Los puntos para ganar.</translation>
    </message>
    <message>
        <source>The pot</source>
        <translation>El bote</translation>
    </message>
    <message>
        <source>The race ends as soon as a car reaches space 1 after its last lap, with its bills paid. A car that cannot pay spins, and has not finished. Corners past the line cost nothing. The other cars rank by how far they have come.</source>
        <translation>La carrera acaba en cuanto un auto llega a la casilla 1 tras su última vuelta, con todo pagado. El que no puede pagar hace un trompo y no ha llegado. Las curvas tras la meta no cuestan nada. Los demás se clasifican por lo que han recorrido.</translation>
    </message>
    <message>
        <source>The road exits are above b1, right of f2, below e6 and left of a5. The rail exits are above e1, right of f5, below b6 and left of a2.</source>
        <translation>Las salidas de calle están sobre b1, a la derecha de f2, bajo e6 y a la izquierda de a5. Las de vía, sobre e1, a la derecha de f5, bajo b6 y a la izquierda de a2.</translation>
    </message>
    <message>
        <source>The round ends when no open tiles add up to the roll, or when all are shut.</source>
        <translation>La ronda acaba cuando las fichas abiertas no suman la tirada o cuando están todas cerradas.</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>The same die</source>
        <translation>El mismo dado</translation>
    </message>
    <message>
        <source>The same in rail.</source>
        <translation>Lo mismo en vía.</translation>
    </message>
    <message>
        <source>The same three</source>
        <translation>Los mismos tres</translation>
    </message>
    <message>
        <source>The score that brings on the last turns.</source>
        <translation>La puntuación que da paso a los últimos turnos.</translation>
    </message>
    <message>
        <source>The seconds for each dig, or 0 for no clock.</source>
        <translation>Los segundos para cada casilla, o 0 para jugar sin reloj.</translation>
    </message>
    <message>
        <source>The starter rolls five dice under the cup, looks, and calls a hand. The call may be true or not.</source>
        <translation>Quien empieza tira cinco dados bajo el cubilete, mira y anuncia una mano. El anuncio puede ser cierto o no.</translation>
    </message>
    <message>
        <source>The table shows the chance that a bid holds, from your own dice and the number that you cannot see. It does not heed what the others have bid. About a third of the hidden dice count for any face, and a sixth for 1s.</source>
        <translation>La mesa muestra la probabilidad de que una apuesta sea cierta, según tus dados y cuántos no ves. No tiene en cuenta lo que apostaron los demás. Un tercio de los dados ocultos cuenta para cada cara, más o menos, y un sexto para los unos.</translation>
    </message>
    <message>
        <source>The table&apos;s menu can put your home board on the left, and can make one click move a checker by the higher die. Once the sides have passed each other, Finish the race lets a bot play the rest for you.</source>
        <translation>El menú de la mesa permite poner tu casa a la izquierda y hacer que un clic mueva con el dado mayor. Cuando los bandos ya se han cruzado, Acabar la carrera deja que un bot juegue el resto por ti.</translation>
    </message>
    <message>
        <source>The third die</source>
        <translation>El tercer dado</translation>
    </message>
    <message>
        <source>The three count first</source>
        <translation>Cuenta primero el trío</translation>
    </message>
    <message>
        <source>The true odds</source>
        <translation>Las probabilidades reales</translation>
    </message>
    <message>
        <source>The weakest comes first. Note where the straights stand.</source>
        <translation>La más débil va primero. Fíjate en dónde están las escaleras.</translation>
    </message>
    <message>
        <source>Then bank the points of this turn, or roll the dice that are left and set more aside.</source>
        <translation>Luego guarda los puntos del turno, o tira los dados restantes y aparta más.</translation>
    </message>
    <message>
        <source>Then roll again, or stop.</source>
        <translation>Luego tira otra vez o para.</translation>
    </message>
    <message>
        <source>Then seal your round. Nobody sees it until all have sealed theirs, so nobody can copy.</source>
        <translation>Luego sella tu ronda. Nadie la ve hasta que todos sellan la suya, así que nadie puede copiar.</translation>
    </message>
    <message>
        <source>Then, at each venue, all piles of equal size are removed. The others, largest first, take one note each, highest first.</source>
        <translation>Luego, en cada casino se retiran todas las pilas de igual tamaño. Las demás, de mayor a menor, toman un billete cada una, del más alto al más bajo.</translation>
    </message>
    <message>
        <source>There is a round of betting. Then each rerolls any of their dice, once. The others see only how many.</source>
        <translation>Hay una ronda de apuestas. Luego cada uno cambia una vez los dados que quiera. Los demás solo ven cuántos.</translation>
    </message>
    <message>
        <source>They do keep watching every tile that they have cleared, and see what changes there. A ship that slides onto such a tile is sighted: it is unharmed, but that tile may be shot again.</source>
        <translation>Eso sí, sigue vigilando cada casilla que despejó y ve lo que cambia en ella. Un barco que entra en una es avistado: no sufre daño, pero se puede volver a disparar ahí.</translation>
    </message>
    <message>
        <source>They take their dice with them, and the round is void. Everyone rolls again, and the same player opens. If it was the opener who left, the next player does.</source>
        <translation>Se lleva sus dados, y la ronda se anula. Todos tiran de nuevo y abre el mismo jugador. Si es él quien se fue, abre el siguiente.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>Three 1s</source>
        <translation>Trío de 1</translation>
    </message>
    <message>
        <source>Three Aces</source>
        <translation>Tres ases</translation>
    </message>
    <message>
        <source>Three alike</source>
        <translation>Tres iguales</translation>
    </message>
    <message>
        <source>Three alike in a column</source>
        <translation>Tres iguales en una columna</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Tres dados</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Tres en una fila</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Trío</translation>
    </message>
    <message>
        <source>Three of another face</source>
        <translation>Trío de otra cara</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Tres parejas</translation>
    </message>
    <message>
        <source>Three, Eleven</source>
        <translation>Tres, Once</translation>
    </message>
    <message>
        <source>Throw four dice, and count the white tips that point up: 0 to 4.</source>
        <translation>Tira cuatro dados y cuenta las puntas blancas que quedan arriba: de 0 a 4.</translation>
    </message>
    <message>
        <source>Throw four dice. They pair up in three ways, each giving two sums. Choose one pairing.</source>
        <translation>Tira cuatro dados. Se emparejan de tres maneras, y cada una da dos sumas. Elige una.</translation>
    </message>
    <message>
        <source>Throw one die, and place it in a column that has room. It drops to the lowest free cell, and a column holds three.</source>
        <translation>Tira un dado y ponlo en una columna con sitio. Cae a la casilla libre más baja, y en cada columna caben tres.</translation>
    </message>
    <message>
        <source>Throw six dice, and set at least one scoring die aside. Every die that you set aside must score.</source>
        <translation>Tira seis dados y aparta al menos uno que puntúe. Cada dado que apartes debe puntuar.</translation>
    </message>
    <message>
        <source>Throw two dice that read 1 to 4. The 1, marked with a star, is the dal.</source>
        <translation>Tira dos dados que van de 1 a 4. El 1, marcado con una estrella, es el dal.</translation>
    </message>
    <message>
        <source>Throw two dice. Their total is this turn&apos;s budget. You take one free shot and buy any actions that you can afford, in any order and as often as you like. You cannot end your turn before the free shot, and what you do not spend is lost.</source>
        <translation>Tira dos dados. Su suma es el presupuesto del turno. Haces un tiro gratis y compras las acciones que puedas pagar, en cualquier orden y cuantas veces quieras. No puedes terminar el turno antes del tiro gratis, y lo que no gastas se pierde.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>To 1s</source>
        <translation>A unos</translation>
    </message>
    <message>
        <source>To open, each player rolls one die, again if they tie. The higher plays those two numbers.</source>
        <translation>Para abrir, cada uno tira un dado, y repiten si empatan. El mayor juega esos dos números.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Obstáculos</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Two alike</source>
        <translation>Dos iguales</translation>
    </message>
    <message>
        <source>Two alike in a column</source>
        <translation>Dos iguales en una columna</translation>
    </message>
    <message>
        <source>Two dice light a row and a column, never the same ones as in the turn before.</source>
        <translation>Dos dados iluminan una fila y una columna, nunca las mismas del turno anterior.</translation>
    </message>
    <message>
        <source>Two moves are made one after the other, so the first may free a hole for the second.</source>
        <translation>Los dos movimientos se hacen uno tras otro, así que el primero puede liberar un agujero para el segundo.</translation>
    </message>
    <message>
        <source>Two or more enemy checkers block a point.</source>
        <translation>Dos o más fichas rivales bloquean una punta.</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Doble pareja</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Doble pareja</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Two side by side in a row</source>
        <translation>Dos contiguos en una fila</translation>
    </message>
    <message>
        <source>Two triples</source>
        <translation>Dos tríos</translation>
    </message>
    <message>
        <source>Two, Twelve</source>
        <translation>Dos, Doce</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Escribe</translation>
    </message>
    <message>
        <source>Type the whole play, in the order of its moves: 8/13 for a sum, or 12/13 11/12 for two pegs.</source>
        <translation>Escribe la jugada entera, en el orden de sus movimientos: 8/13 para una suma, o 12/13 11/12 para dos clavijas.</translation>
    </message>
    <message>
        <source>Type the whole play, with the points counted from your side: 24/21 13/11, bar/22 or 6/off. The usual shorthand works too: 24/18*, 24/13, 13/7(2), 25/22 and 6/0. So do the spellings of other programs, such as 25-22,13-8, b/22 and 6-o. A long move such as 24/13 hits nothing on its way unless it has to, so write 24/18*/13 for that. For the referee, the opening dice line gives seat 0&apos;s die and then seat 1&apos;s.</source>
        <translation>Escribe la jugada entera, contando las puntas desde tu lado: 24/21 13/11, bar/22 o 6/off. También vale la forma abreviada habitual: 24/18*, 24/13, 13/7(2), 25/22 y 6/0. También valen las formas de otros programas, como 25-22,13-8, b/22 y 6-o. Un movimiento largo como 24/13 no captura por el camino salvo que sea inevitable; para eso, escribe 24/18*/13. Para el árbitro, la primera línea dice da el dado del lugar 0 y luego el del lugar 1.</translation>
    </message>
    <message>
        <source>Typing moves</source>
        <translation>Escribir jugadas</translation>
    </message>
    <message>
        <source>Until you have banked once, you may bank only the opening or more. With fewer points you must roll on.</source>
        <translation>Hasta que guardes por primera vez, solo puedes guardar el mínimo para abrir o más. Con menos puntos debes seguir tirando.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Water costs a penalty stroke, and you play again from the same spot.</source>
        <translation>El agua cuesta un golpe de penalidad, y repites desde el mismo sitio.</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Wedge</translation>
    </message>
    <message>
        <source>What 2 to 6 scores. Many tables play 750.</source>
        <translation>Lo que vale del 2 al 6. Muchas mesas juegan con 750.</translation>
    </message>
    <message>
        <source>What each puts in for a hand, and the size of a bet.</source>
        <translation>Lo que pone cada uno por mano, y el tamaño de una apuesta.</translation>
    </message>
    <message>
        <source>What each puts in the pot for a hand. The stake is the ante × the hands.</source>
        <translation>Lo que cada uno pone en el bote por mano. La apuesta total es el ante × las manos.</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>Qué hace falta</translation>
    </message>
    <message>
        <source>What scores</source>
        <translation>Qué puntúa</translation>
    </message>
    <message>
        <source>What you sit down with, or all your coins if you have fewer.</source>
        <translation>Con cuánto te sientas, o todas tus monedas si tienes menos.</translation>
    </message>
    <message>
        <source>When a player banks to reach the target, every other player has one last turn. Passing the target in one of those gives nobody another. Then the highest score wins, and equal scores share a place.</source>
        <translation>Cuando alguien guarda y llega a la meta, los demás tienen un último turno. Pasar la meta en uno de ellos no da otro a nadie. Luego gana la puntuación más alta, y las iguales comparten puesto.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Where are the mines?</source>
        <translation>¿Dónde están las minas?</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>Whoever is farthest from the pin plays next. On the tee, the best score on the last hole goes first.</source>
        <translation>Juega quien esté más lejos de la bandera. En el tee sale primero el mejor del hoyo anterior.</translation>
    </message>
    <message>
        <source>Winning before the other side has borne off any is a gammon. If it also has a checker on the bar or in your home board, it is a backgammon. Both are announced, and kept in the record.</source>
        <translation>Ganar antes de que el rival saque alguna es un gammon. Si además tiene una ficha en la barra o en tu casa, es un backgammon. Ambos se anuncian y constan en el acta.</translation>
    </message>
    <message>
        <source>With all six aside you have hot dice: you may roll six fresh ones and keep your points.</source>
        <translation>Con los seis apartados tienes dados calientes: puedes tirar seis nuevos y conservar tus puntos.</translation>
    </message>
    <message>
        <source>With all three, the other two dice add up to your cargo. While a roll is left, keep it or throw both dice again.</source>
        <translation>Con los tres, los otros dos dados suman tu carga. Mientras quede una tirada, consérvala o tira ambos de nuevo.</translation>
    </message>
    <message>
        <source>With auto, the smallest multiple of the number of players that is at least 5.</source>
        <translation>Con auto, el menor múltiplo del número de jugadores que sea al menos 5.</translation>
    </message>
    <message>
        <source>With enough stops, you leave the corner free.</source>
        <translation>Con suficientes paradas, sales gratis de la curva.</translation>
    </message>
    <message>
        <source>With last-standing, play goes on until one is left, and those who lasted longer rank higher. With first-out, it ends when anyone has no tokens, and all rank by the tokens left.</source>
        <translation>Con last-standing se juega hasta que queda uno, y quien duró más queda mejor. Con first-out se acaba cuando alguien se queda sin fichas, y todos se ordenan por las que les quedan.</translation>
    </message>
    <message>
        <source>With n players, the best pen earns n points, the next n − 1, and so on. A pen may have fewer than five dice, but a straight needs five. Any other die beats none, and of equal pens the earlier turn wins. Each round, the next player starts and holds the FIRST marker.</source>
        <translation>Con n jugadores, el mejor corral gana n puntos, el siguiente n − 1, y así sucesivamente. Un corral puede tener menos de cinco dados, pero una escalera necesita cinco. Cualquier dado adicional gana a ninguno, y entre corrales iguales gana el turno anterior. En cada ronda empieza el siguiente jugador, que lleva la marca MANO.</translation>
    </message>
    <message>
        <source>With no dice left, you sit out the rest of the round. Nothing is settled until all dice are placed, so a tie can be broken or made again.</source>
        <translation>Sin dados, esperas el resto de la ronda. Nada se liquida hasta que todos estén colocados, así que un empate puede romperse o volver a darse.</translation>
    </message>
    <message>
        <source>With the puck off, the roll is a come-out. A 4, 5, 6, 8, 9 or 10 becomes the point, and the puck goes on it.</source>
        <translation>Con el disco en OFF, la tirada es de salida. Un 4, 5, 6, 8, 9 o 10 pasa a ser el punto, y el disco se pone encima.</translation>
    </message>
    <message>
        <source>With too few chips you go all in, and still reroll. You can win only as much from each rival as you put in. The rest is a side pot.</source>
        <translation>Con pocas fichas vas all-in, y aun así cambias dados. De cada rival solo puedes ganar tanto como pusiste. El resto es un bote extra.</translation>
    </message>
    <message>
        <source>With too few, you pay one wear for each space that you end past its last, however many stops you lack.</source>
        <translation>Si te faltan, pagas uno de goma por cada casilla que te pases de la última, sin importar cuántas paradas falten.</translation>
    </message>
    <message>
        <source>Within 60 yards you must chip with the wedge, and on the green you must putt. These shots are measured in feet.</source>
        <translation>A 60 yardas o menos debes hacer un chip con el wedge, y en el green, un putt. Estos golpes se miden en pies.</translation>
    </message>
    <message>
        <source>Within a rank, the higher faces win, with 6 high, and then the other dice.</source>
        <translation>En un mismo rango ganan las caras más altas, con el 6 arriba, y luego los demás dados.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Se escribe</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>Yards for the faces 1 to 6</source>
        <translation>Yardas de las caras 1 a 6</translation>
    </message>
    <message>
        <source>You are paid the bet × your score / 35, rounded down.</source>
        <translation>Cobras la apuesta × tus puntos / 35, redondeado hacia abajo.</translation>
    </message>
    <message>
        <source>You cannot land on your own piece.</source>
        <translation>No puedes caer en una ficha tuya.</translation>
    </message>
    <message>
        <source>You cannot shoot a cleared tile that shows empty water or damage. Trying costs nothing. A salvo may cross such tiles, which then do nothing, even if all three are such tiles.</source>
        <translation>No puedes disparar a una casilla despejada que muestre agua o daño. Intentarlo no cuesta nada. Una salva puede cruzar esas casillas, que no hacen nada, aunque lo sean las tres.</translation>
    </message>
    <message>
        <source>You have 10 seconds for each dig. If they run out, your pile is banked. The clock stops while the table waits on the network, and while a page such as this one covers the board.</source>
        <translation>Tienes 10 segundos para cada casilla. Si se agotan, tu montón se guarda. El reloj se detiene mientras la mesa espera a la red y mientras una página como esta tapa el tablero.</translation>
    </message>
    <message>
        <source>You have three runners. With all three out, the other columns are locked for this turn.</source>
        <translation>Tienes tres peones. Con los tres fuera, las demás columnas quedan bloqueadas este turno.</translation>
    </message>
    <message>
        <source>You have up to three rolls. The Ship is a 6, the Captain a 5 and the Crew a 4.</source>
        <translation>Tienes hasta tres tiradas. El Barco es un 6, el Capitán un 5 y el Marino un 4.</translation>
    </message>
    <message>
        <source>You hold three special pieces. Each is good once, and you may add one of them to a round.</source>
        <translation>Tienes tres piezas especiales. Cada una vale una vez, y puedes añadir una por ronda.</translation>
    </message>
    <message>
        <source>You may fold only when you owe chips.</source>
        <translation>Solo puedes retirarte cuando debes fichas.</translation>
    </message>
    <message>
        <source>You may go up one gear, stay, or go down one, for free.</source>
        <translation>Puedes subir una marcha, mantenerla o bajar una, gratis.</translation>
    </message>
    <message>
        <source>You must play both numbers if there is any way to. If only one can be played, it must be the higher. Of a double&apos;s four moves, play as many as you can.</source>
        <translation>Debes jugar ambos números si hay alguna manera. Si solo se puede jugar uno, debe ser el mayor. De los cuatro movimientos de un doble, juega todos los que puedas.</translation>
    </message>
    <message>
        <source>You must use both dice if you can: on two different pegs, or as one move of their sum by one peg. This holds even when one die alone would capture the last peg.</source>
        <translation>Debes usar ambos dados si puedes: en dos clavijas distintas, o como un solo movimiento de su suma. Esto vale incluso si un solo dado capturaría la última clavija.</translation>
    </message>
    <message>
        <source>You need not pen. But a roll without it costs a sheep, and you must roll again. If that was the last one outside the pen, you forfeit the pen and earn 0.</source>
        <translation>No es obligatorio encerrar. Pero una tirada sin hacerlo cuesta una oveja, y debes volver a tirar. Si era la última fuera del corral, pierdes el corral y ganas 0.</translation>
    </message>
    <message>
        <source>You roll even when you are shut out. The app then throws for you.</source>
        <translation>Tiras aunque tengas la entrada cerrada. En ese caso, la app tira por ti.</translation>
    </message>
    <message>
        <source>You score 45 minus the open tiles, and 10 more for shutting them all.</source>
        <translation>Anotas 45 menos las fichas abiertas, y 10 más por cerrarlas todas.</translation>
    </message>
    <message>
        <source>Your opponent learns that you moved a ship, but not which one or where.</source>
        <translation>Tu rival sabe que moviste un barco, pero no cuál ni adónde.</translation>
    </message>
    <message>
        <source>Your score is the chips that you have won, less your antes. A player who leaves loses the ante that is in the pot.</source>
        <translation>Tu puntuación son las fichas ganadas menos tus antes. Quien se va pierde el ante que está en el bote.</translation>
    </message>
    <message>
        <source>Your score is the number of hearts that you have taken.</source>
        <translation>Tu puntuación es el número de corazones que has quitado.</translation>
    </message>
    <message>
        <source>Your ships have 4, 3, 3, 2 and 2 cells, and lie across or down. When placed, no two may touch, not even at a corner. Both layouts are sealed before the first shot, and opened and checked at the end.</source>
        <translation>Tus barcos tienen 4, 3, 3, 2 y 2 casillas, y van en horizontal o en vertical. Al colocarlos no pueden tocarse, ni siquiera en diagonal. Ambas disposiciones se sellan antes del primer disparo, y se abren y comprueban al final.</translation>
    </message>
    <message>
        <source>Your shot</source>
        <translation>Tu golpe</translation>
    </message>
    <message>
        <source>Your total is all your columns plus all your rows. Dice in a column match wherever they lie in it, but in a row they must touch: 5 1 5 adds nothing. Three in a row do not also count as pairs.</source>
        <translation>Tu total es la suma de tus columnas y tus filas. En una columna los dados casan estén donde estén, pero en una fila deben tocarse: 5 1 5 no suma nada. Tres en una fila no cuentan además como parejas.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Your turn ends when no open tiles add up to the roll, or when all are shut.</source>
        <translation>Tu turno acaba cuando las fichas abiertas no suman la tirada o cuando están todas cerradas.</translation>
    </message>
    <message>
        <source>Your wear is one fuse for the whole race: six for each lap. It never refills.</source>
        <translation>Tu goma es una sola reserva para toda la carrera: seis por vuelta. Nunca se repone.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Cero</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>doubles it, so this is 600</source>
        <translation>lo duplica, aquí 600</translation>
    </message>
    <message>
        <source>false</source>
        <translation>false</translation>
    </message>
    <message>
        <source>its value, so this is 4</source>
        <translation>su valor, aquí 4</translation>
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
        <translation>peones en 2, 3, 12: 56%</translation>
    </message>
    <message>
        <source>runners on 2, 4, 5: 34%</source>
        <translation>peones en 2, 4, 5: 34%</translation>
    </message>
    <message>
        <source>runners on 4, 5, 6: 20%</source>
        <translation>peones en 4, 5, 6: 20%</translation>
    </message>
    <message>
        <source>runners on 6, 7, 8: 8%</source>
        <translation>peones en 6, 7, 8: 8%</translation>
    </message>
    <message>
        <source>size is 12, or 16 for the Danish board, which has rows of 16, 17 and 16 holes and sixteen pegs a side.</source>
        <translation>size es 12, o 16 para el tablero danés, que tiene filas de 16, 17 y 16 agujeros y dieciséis clavijas por bando.</translation>
    </message>
    <message>
        <source>under 10%</source>
        <translation>menos del 10%</translation>
    </message>
    <message>
        <source>under 25%</source>
        <translation>menos del 25%</translation>
    </message>
    <message>
        <source>under 40%</source>
        <translation>menos del 40%</translation>
    </message>
    <message>
        <source>value × 2, so this adds 6</source>
        <translation>valor × 2, aquí 6 más</translation>
    </message>
    <message>
        <source>value × 4, so this is 16</source>
        <translation>valor × 4, aquí 16</translation>
    </message>
    <message>
        <source>value × 6, so this adds 18</source>
        <translation>valor × 6, aquí 18 más</translation>
    </message>
    <message>
        <source>value × 9, so this is 36</source>
        <translation>valor × 9, aquí 36</translation>
    </message>
    <message>
        <source>−2 each</source>
        <translation>−2 cada una</translation>
    </message>
</context>
<context>
    <name>plays</name>
    <message>
        <source>A later step depends on this one. Take it back first.</source>
        <translation>Un paso posterior depende de este. Deshazlo primero.</translation>
    </message>
    <message>
        <source>Can go to {places}</source>
        <translation>Puede ir a {places}</translation>
    </message>
    <message>
        <source>Forced: {play}</source>
        <translation>Forzada: {play}</translation>
    </message>
    <message>
        <source>Pick where it goes.</source>
        <translation>Elige adónde va.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Press Play, or undo a step.</source>
        <translation>Pulsa Jugar o deshaz un paso.</translation>
    </message>
    <message>
        <source>Put it down again</source>
        <translation>Volver a soltarla</translation>
    </message>
    <message>
        <source>Spends {dice}</source>
        <translation>Usa {dice}</translation>
    </message>
    <message>
        <source>Take this step back</source>
        <translation>Deshacer este paso</translation>
    </message>
    <message>
        <source>There is only one way to play this.</source>
        <translation>Solo hay una forma de jugarlo.</translation>
    </message>
    <message>
        <source>{name} cannot move.</source>
        <translation>{name} no puede mover.</translation>
    </message>
    <message>
        <source>{name} has the dice.</source>
        <translation>{name} tiene los dados.</translation>
    </message>
    <message>
        <source>{name} is moving.</source>
        <translation>{name} está moviendo.</translation>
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
            <numerusform>%n recuento coincide con los dados tomados.</numerusform>
            <numerusform>%n recuentos coinciden con los dados tomados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hands were shown as they were rolled.</source>
        <translation>
            <numerusform>%n mano se mostró tal como salió.</numerusform>
            <numerusform>%n manos se mostraron tal como salieron.</numerusform>
        </translation>
    </message>
    <message>
        <source>A full house</source>
        <translation>Un full</translation>
    </message>
    <message>
        <source>A full house! Your rival rerolled only two, and may hold three of a kind. Bets are doubled now. Bet again.</source>
        <translation>¡Un full! Tu rival solo cambió dos y quizá tenga un trío. Ahora las apuestas se doblan. Apuesta otra vez.</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>Una pareja</translation>
    </message>
    <message>
        <source>A pair of 6s is a fair start. Bet, and your rival must pay as much or give up the pot.</source>
        <translation>Una pareja de seises es un buen comienzo. Apuesta, y tu rival deberá igualar o renunciar al bote.</translation>
    </message>
    <message>
        <source>A round has at most three raises.</source>
        <translation>Una ronda admite hasta tres subidas.</translation>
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
        <translation>Apostar {cost}</translation>
    </message>
    <message>
        <source>Bet, reroll, and bet again</source>
        <translation>Apuesta, cambia y apuesta</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>Bets are one ante, and two after the reroll. You may reroll any of your dice once, and the others see only how many.</source>
        <translation>Las apuestas son de un ante, y de dos tras el cambio. Puedes cambiar una vez los dados que quieras, y los demás solo ven cuántos.</translation>
    </message>
    <message>
        <source>Call {cost}</source>
        <translation>Igualar {cost}</translation>
    </message>
    <message>
        <source>Call, raise or fold.</source>
        <translation>Iguala, sube o retírate.</translation>
    </message>
    <message>
        <source>Called, and lost</source>
        <translation>Igualó y perdió</translation>
    </message>
    <message>
        <source>Calling takes all your chips, so you cannot raise.</source>
        <translation>Igualar te cuesta todas las fichas: no puedes subir.</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Iguala</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Check or bet.</source>
        <translation>Pasa o apuesta.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Pasa</translation>
    </message>
    <message>
        <source>Equal hands share the pot.</source>
        <translation>Las manos iguales reparten el bote.</translation>
    </message>
    <message>
        <source>Every cup is sealed</source>
        <translation>Cada cubilete está sellado</translation>
    </message>
    <message>
        <source>Every reroll count was true</source>
        <translation>Cada cambio declarado fue cierto</translation>
    </message>
    <message>
        <source>Every rival is all in, so you cannot raise.</source>
        <translation>Todos los rivales van all-in: no puedes subir.</translation>
    </message>
    <message>
        <source>Every showdown was true</source>
        <translation>Cada mano mostrada fue real</translation>
    </message>
    <message>
        <source>Everyone antes and rolls in secret. Hands rank as in poker, from a high die up to five of a kind. The i button lists them.</source>
        <translation>Todos ponen el ante y tiran en secreto. Las manos valen como en el póker, del dado alto al repóker. El botón i las muestra.</translation>
    </message>
    <message>
        <source>Everyone else folded, so no hand is shown.</source>
        <translation>Todos los demás se retiraron, así que no se muestra ninguna mano.</translation>
    </message>
    <message>
        <source>First betting</source>
        <translation>Primera ronda</translation>
    </message>
    <message>
        <source>Five dice that only you see</source>
        <translation>Cinco dados que solo ves tú</translation>
    </message>
    <message>
        <source>Five hidden dice, one reroll, and a pot to bluff for.</source>
        <translation>Cinco dados ocultos, un cambio y un bote para farolear.</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>No ir</translation>
    </message>
    <message>
        <source>Folded unseen</source>
        <translation>Retirada sin mostrar</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>No va</translation>
    </message>
    <message>
        <source>Good fold</source>
        <translation>Bien hecho</translation>
    </message>
    <message>
        <source>Hand {hand} of {hands}</source>
        <translation>Mano {hand} de {hands}</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Keep all five</source>
        <translation>Dejar los cinco</translation>
    </message>
    <message>
        <source>Nice hand</source>
        <translation>Buena mano</translation>
    </message>
    <message>
        <source>Only you can see {dice}. {hand}.</source>
        <translation>Solo tú ves {dice}. {hand}.</translation>
    </message>
    <message>
        <source>Poker Dice</source>
        <translation>Póker de dados</translation>
    </message>
    <message>
        <source>Raise to {total}</source>
        <translation>Subir a {total}</translation>
    </message>
    <message>
        <source>Raises</source>
        <translation>Sube</translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>Cambiar %n dado</numerusform>
            <numerusform>Cambiar %n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Reroll three</source>
        <translation>Cambia tres</translation>
    </message>
    <message>
        <source>Second betting</source>
        <translation>Segunda ronda</translation>
    </message>
    <message>
        <source>Show down, or make them fold</source>
        <translation>Muestra o haz que se retiren</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>A mostrar</translation>
    </message>
    <message>
        <source>Showdown.</source>
        <translation>Se muestran los dados.</translation>
    </message>
    <message>
        <source>Sit down with</source>
        <translation>Sentarse con</translation>
    </message>
    <message>
        <source>Takes the pot</source>
        <translation>Gana el bote</translation>
    </message>
    <message>
        <source>Tap the dice to reroll.</source>
        <translation>Toca los dados que cambias.</translation>
    </message>
    <message>
        <source>The best hand left takes the pot. Folded dice stay hidden until the match ends, when every bluff comes out.</source>
        <translation>La mejor mano que quede gana el bote. Los dados retirados siguen ocultos hasta el final, cuando se descubre cada farol.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>The others have folded.</source>
        <translation>Los demás se retiraron.</translation>
    </message>
    <message>
        <source>The others see only how many</source>
        <translation>Los demás solo ven cuántos</translation>
    </message>
    <message>
        <source>The pot is shared</source>
        <translation>El bote se reparte</translation>
    </message>
    <message>
        <source>The reroll</source>
        <translation>El cambio</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>La tirada</translation>
    </message>
    <message>
        <source>There is a bet: call {owes}, raise or fold.</source>
        <translation>Hay una apuesta: iguala {owes}, sube o retírate.</translation>
    </message>
    <message>
        <source>This is a round of betting. Dice are rerolled only between the two.</source>
        <translation>Esta es una ronda de apuestas. Los dados solo se cambian entre las dos.</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Un trío</translation>
    </message>
    <message>
        <source>You have each put 10 in the pot. Throw five dice, which only you will see.</source>
        <translation>Cada uno ha puesto 10 en el bote. Tira cinco dados, que solo verás tú.</translation>
    </message>
    <message>
        <source>You owe nothing, so check or bet.</source>
        <translation>No debes nada, así que pasa o apuesta.</translation>
    </message>
    <message>
        <source>You&apos;re bluffing</source>
        <translation>Es un farol</translation>
    </message>
    <message>
        <source>Your full house beat three 5s, and took the pot of 80. If everyone else folds, you win without showing, so a bluff can pay. The most chips at the end win.</source>
        <translation>Tu full ganó a tres cincos y se llevó el bote de 80. Si todos los demás se retiran, ganas sin mostrar, así que un farol puede rendir. Gana quien acabe con más fichas.</translation>
    </message>
    <message>
        <source>Your rival called. Each may now reroll once. Keep the 6s, and reroll the other three.</source>
        <translation>Tu rival igualó. Ahora cada uno puede cambiar una vez. Quédate los seises y cambia los otros tres.</translation>
    </message>
    <message>
        <source>Your roll</source>
        <translation>Tu tirada</translation>
    </message>
    <message>
        <source>dice poker, draw poker, five card draw</source>
        <translation>poker de dados, póquer, cubilete, Poker Dice, dice poker, draw poker</translation>
    </message>
    <message>
        <source>{name} bet {cost}.</source>
        <translation>{name} apostó {cost}.</translation>
    </message>
    <message>
        <source>{name} called {cost}.</source>
        <translation>{name} igualó {cost}.</translation>
    </message>
    <message>
        <source>{name} checked.</source>
        <translation>{name} pasó.</translation>
    </message>
    <message>
        <source>{name} folded.</source>
        <translation>{name} se retiró.</translation>
    </message>
    <message>
        <source>{name} is all in.</source>
        <translation>{name} va all-in.</translation>
    </message>
    <message>
        <source>{name} is betting.</source>
        <translation>{name} está apostando.</translation>
    </message>
    <message>
        <source>{name} is out of chips.</source>
        <translation>{name} se quedó sin fichas.</translation>
    </message>
    <message>
        <source>{name} is rolling.</source>
        <translation>{name} está tirando.</translation>
    </message>
    <message>
        <source>{name} kept all five.</source>
        <translation>{name} dejó los cinco.</translation>
    </message>
    <message>
        <source>{name} raised to {total}.</source>
        <translation>{name} subió a {total}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} rerolled %n dice.</source>
        <translation>
            <numerusform>{name} cambió %n dado.</numerusform>
            <numerusform>{name} cambió %n dados.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} showed {dice}. {hand}.</source>
        <translation>{name} mostró {dice}. {hand}.</translation>
    </message>
    <message>
        <source>{name} took {amount}.</source>
        <translation>{name} se llevó {amount}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} was {score} up after %n hands.</source>
        <translation>
            <numerusform>{name} ganó {score} en %n mano.</numerusform>
            <numerusform>{name} ganó {score} en %n manos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the hand</source>
        <translation>{name} gana la mano</translation>
    </message>
    <message>
        <source>{reason} A side pot goes to the best hand that paid in.</source>
        <translation>{reason} Un bote lateral va a la mejor mano que puso en él.</translation>
    </message>
</context>
<context>
    <name>press</name>
    <message numerus="yes">
        <source>%n points at stake</source>
        <translation>
            <numerusform>%n punto en juego</numerusform>
            <numerusform>%n puntos en juego</numerusform>
        </translation>
    </message>
    <message>
        <source>A {face} scores nothing in this roll.</source>
        <translation>Un {face} no puntúa en esta tirada.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Bank your points, or risk them on a roll.</source>
        <translation>Guarda tus puntos o arriésgalos tirando.</translation>
    </message>
    <message>
        <source>Bank {points}</source>
        <translation>Guardar {points}</translation>
    </message>
    <message>
        <source>Every die that you set aside must score.</source>
        <translation>Cada dado que apartes debe puntuar.</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Keep the {face}</source>
        <translation>Conservar el {face}</translation>
    </message>
    <message>
        <source>Put the {face} back</source>
        <translation>Devolver el {face}</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Tirar %n dado</numerusform>
            <numerusform>Tirar %n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Set at least one scoring die aside first.</source>
        <translation>Aparta primero al menos un dado que puntúe.</translation>
    </message>
    <message>
        <source>Tap the dice that you want to keep.</source>
        <translation>Toca los dados que quieras apartar.</translation>
    </message>
    <message>
        <source>What a throw!</source>
        <translation>¡Qué tirada!</translation>
    </message>
    <message>
        <source>You can keep only dice from this roll: {roll}.</source>
        <translation>Solo puedes apartar dados de esta tirada: {roll}.</translation>
    </message>
    <message>
        <source>You have set dice aside. Now roll or bank.</source>
        <translation>Ya apartaste dados. Ahora tira o guarda.</translation>
    </message>
    <message>
        <source>{faces} for {points}</source>
        <translation>{faces} por {points}</translation>
    </message>
    <message>
        <source>{name} banked {points} and has {total}.</source>
        <translation>{name} guardó {points} y tiene {total}.</translation>
    </message>
    <message>
        <source>{name} can set {points} aside at once.</source>
        <translation>{name} puede apartar {points} de una vez.</translation>
    </message>
    <message>
        <source>{name} kept {faces} for {points}.</source>
        <translation>{name} apartó {faces} por {points}.</translation>
    </message>
    <message>
        <source>{name} reached the target.</source>
        <translation>{name} llegó a la meta.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}.</source>
        <translation>{name} sacó {faces}.</translation>
    </message>
    <message>
        <source>{name}, round {round}</source>
        <translation>{name}, ronda {round}</translation>
    </message>
    <message>
        <source>{percent}% to bust</source>
        <translation>{percent}% de fallar</translation>
    </message>
    <message>
        <source>{points} points</source>
        <translation>{points} puntos</translation>
    </message>
</context>
<context>
    <name>prompts</name>
    <message>
        <source>Round {round}</source>
        <translation>Ronda {round}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Ronda {round} de {rounds}</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Turno {turn}</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Tu turno.</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>Juega {name}.</translation>
    </message>
</context>
<context>
    <name>protocol</name>
    <message>
        <source>A message is not signed for this table.</source>
        <translation>Un mensaje no está firmado para esta mesa.</translation>
    </message>
    <message>
        <source>A move that it sealed was not legal. {rule}</source>
        <translation>Una jugada que selló no era legal. {rule}</translation>
    </message>
    <message>
        <source>Every roll, move and secret checks out.</source>
        <translation>Cada tirada, jugada y secreto cuadra.</translation>
    </message>
    <message>
        <source>It falsely reported that another app had left.</source>
        <translation>Informó en falso de que otra app se había ido.</translation>
    </message>
    <message>
        <source>It is not in the encoding that dicepeer uses.</source>
        <translation>No está en la codificación que usa dicepeer.</translation>
    </message>
    <message>
        <source>It opened its secrets while it was still in the game.</source>
        <translation>Abrió sus secretos cuando aún estaba en la partida.</translation>
    </message>
    <message>
        <source>It sent something other than what was due.</source>
        <translation>Envió algo distinto de lo que tocaba.</translation>
    </message>
    <message>
        <source>It signed a message that its own leaving note denies.</source>
        <translation>Firmó un mensaje que su propio aviso de salida niega.</translation>
    </message>
    <message>
        <source>It signed two versions of one message.</source>
        <translation>Firmó dos versiones de un mismo mensaje.</translation>
    </message>
    <message>
        <source>It spoke out of turn.</source>
        <translation>Habló fuera de turno.</translation>
    </message>
    <message>
        <source>Its answer does not agree with the secret that it had sealed.</source>
        <translation>Su respuesta no concuerda con el secreto que había sellado.</translation>
    </message>
    <message>
        <source>Its move was not in the standard notation.</source>
        <translation>Su jugada no estaba en la notación estándar.</translation>
    </message>
    <message>
        <source>Its reveal does not match what it sealed at the start.</source>
        <translation>Su revelación no coincide con lo que selló al principio.</translation>
    </message>
    <message>
        <source>Its reveal leaves out a sealed move.</source>
        <translation>Su revelación omite una jugada sellada.</translation>
    </message>
    <message>
        <source>Its share of a roll was not the one it sealed.</source>
        <translation>Su parte de una tirada no era la que selló.</translation>
    </message>
    <message>
        <source>The app of {names} cheated at step {step}. {claim}</source>
        <translation>La app de {names} hizo trampa en el paso {step}. {claim}</translation>
    </message>
    <message>
        <source>The game was not played to its end.</source>
        <translation>La partida no se jugó hasta el final.</translation>
    </message>
    <message>
        <source>The move that it opened was not the one it sealed.</source>
        <translation>La jugada que abrió no era la que selló.</translation>
    </message>
    <message>
        <source>The move that it revealed is not the one that it sealed.</source>
        <translation>La jugada que reveló no es la que selló.</translation>
    </message>
    <message>
        <source>The players called it off together. All that they did checks out.</source>
        <translation>Los jugadores la anularon juntos. Todo lo que hicieron es correcto.</translation>
    </message>
    <message>
        <source>The reveal of {names} is missing.</source>
        <translation>Falta la revelación de {names}.</translation>
    </message>
    <message>
        <source>The terms of this table are not sound.</source>
        <translation>Las condiciones de esta mesa no son válidas.</translation>
    </message>
    <message>
        <source>This needs version {version} of the protocol.</source>
        <translation>Esto requiere la versión {version} del protocolo.</translation>
    </message>
    <message>
        <source>What it passed on in secret was not what it held.</source>
        <translation>Lo que pasó en secreto no era lo que tenía.</translation>
    </message>
    <message>
        <source>What it passed on in secret was unreadable or illegal.</source>
        <translation>Lo que pasó en secreto era ilegible o ilegal.</translation>
    </message>
    <message>
        <source>What it said of a hidden move was not what it sealed.</source>
        <translation>Lo que dijo de una jugada oculta no era lo que selló.</translation>
    </message>
    <message>
        <source>{missing} The audit of {names} passed.</source>
        <translation>{missing} La auditoría de {names} fue correcta.</translation>
    </message>
</context>
<context>
    <name>push-your-luck</name>
    <message>
        <source>172 on the ladder</source>
        <translation>172 en la escalera</translation>
    </message>
    <message>
        <source>5 in 6 to reach {payout}</source>
        <translation>5 de 6: sube a {payout}</translation>
    </message>
    <message>
        <source>A 1 loses it all</source>
        <translation>Un 1 lo pierde todo</translation>
    </message>
    <message>
        <source>A 1 loses the bet, however high you have climbed. The chance is one in six on every roll. Between rounds, you can finish whenever you like.</source>
        <translation>Un 1 pierde la apuesta, por alto que estés. El riesgo es de uno entre seis en cada tirada. Entre rondas puedes terminar cuando quieras.</translation>
    </message>
    <message>
        <source>A bet of 100 becomes 120</source>
        <translation>Una apuesta de 100 pasa a 120</translation>
    </message>
    <message>
        <source>All is lost</source>
        <translation>Todo perdido</translation>
    </message>
    <message>
        <source>Any face from 2 to 6 takes you up a rung, and each rung pays a fifth more than the one below.</source>
        <translation>Cualquier cara del 2 al 6 te sube un peldaño, y cada peldaño paga un quinto más que el anterior.</translation>
    </message>
    <message>
        <source>Anything but a 1 takes you up a rung. You could bank 120 now, but roll again.</source>
        <translation>Todo lo que no sea un 1 te sube un peldaño. Podrías guardar 120, pero tira otra vez.</translation>
    </message>
    <message>
        <source>Bank 144</source>
        <translation>Guarda 144</translation>
    </message>
    <message>
        <source>Bank 207</source>
        <translation>Guarda 207</translation>
    </message>
    <message>
        <source>Bank it</source>
        <translation>Guárdalo</translation>
    </message>
    <message>
        <source>Bank when you like</source>
        <translation>Guarda cuando quieras</translation>
    </message>
    <message>
        <source>Bank {payout}</source>
        <translation>Guardar {payout}</translation>
    </message>
    <message>
        <source>Bank, or climb another rung.</source>
        <translation>Guarda o sube otro peldaño.</translation>
    </message>
    <message>
        <source>Banking pays the rung that you stand on. Between rounds, Finish up ends your session and earns XP.</source>
        <translation>Guardar paga el peldaño en el que estás. Entre rondas, Terminar cierra tu sesión y da XP.</translation>
    </message>
    <message>
        <source>Bet, and roll one die</source>
        <translation>Apuesta y tira un dado</translation>
    </message>
    <message>
        <source>Climb the ladder of payouts, and bank before a 1 comes.</source>
        <translation>Sube la escalera de premios y guarda antes de que salga un 1.</translation>
    </message>
    <message>
        <source>Each rung pays a fifth more than the last. Bank the 144.</source>
        <translation>Cada peldaño paga un quinto más que el anterior. Guarda los 144.</translation>
    </message>
    <message>
        <source>One die, and a ladder of payouts. Bet 100, and the die is rolled.</source>
        <translation>Un dado y una escalera de premios. Apuesta 100 y se tira el dado.</translation>
    </message>
    <message>
        <source>One more!</source>
        <translation>¡Una más!</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Push Your Luck</source>
        <translation>Tienta la suerte</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Otra tirada</translation>
    </message>
    <message>
        <source>The chance is one in six on every roll, however high you have climbed.</source>
        <translation>El riesgo es de uno entre seis en cada tirada, por alto que estés.</translation>
    </message>
    <message>
        <source>Then 144</source>
        <translation>Luego 144</translation>
    </message>
    <message>
        <source>Then 172</source>
        <translation>Luego 172</translation>
    </message>
    <message>
        <source>Wins {gain}</source>
        <translation>Gana {gain}</translation>
    </message>
    <message>
        <source>You are 44 up. Bet again, to see what can go wrong.</source>
        <translation>Vas ganando 44. Apuesta otra vez para ver qué puede salir mal.</translation>
    </message>
    <message>
        <source>pig, ladder, crash, double or nothing</source>
        <translation>cerdo, chancho, escalera, doble o nada, Push Your Luck, pig, crash</translation>
    </message>
    <message>
        <source>{name} rolled a 1. Bust!</source>
        <translation>{name} sacó un 1. ¡Fallo!</translation>
    </message>
    <message>
        <source>{name} rolled a {face} and climbs to {payout}.</source>
        <translation>{name} sacó un {face} y sube a {payout}.</translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>The record is older than this dicepeer, which cannot read terms of version {version}. Open it with the dicepeer that wrote it.</source>
        <translation>El acta es anterior a este dicepeer, que no lee condiciones de la versión {version}. Ábrela con el dicepeer que la escribió.</translation>
    </message>
    <message>
        <source>This dicepeer is older than the record, which is in format {version}. Update dicepeer.</source>
        <translation>Este dicepeer es anterior al acta, que tiene el formato {version}. Actualiza dicepeer.</translation>
    </message>
    <message>
        <source>This dicepeer is older than the record, whose terms are of version {version}. Update dicepeer.</source>
        <translation>Este dicepeer es anterior al acta, cuyas condiciones son de la versión {version}. Actualiza dicepeer.</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>Este archivo está vacío.</translation>
    </message>
    <message>
        <source>This is not a dicepeer record, or it is damaged.</source>
        <translation>Esto no es un acta de dicepeer, o está dañada.</translation>
    </message>
    <message>
        <source>This record has been altered or damaged. Nobody is to blame.</source>
        <translation>Esta acta fue alterada o dañada. No se culpa a nadie.</translation>
    </message>
</context>
<context>
    <name>referee</name>
    <message>
        <source>A move is due, not a roll.</source>
        <translation>Toca una jugada, no una tirada.</translation>
    </message>
    <message>
        <source>Say which seats leave, like this: leave 1 2.</source>
        <translation>Indica qué lugares se van, así: leave 1 2.</translation>
    </message>
    <message>
        <source>Seat {seat} is not at the table.</source>
        <translation>El lugar {seat} no está en la mesa.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>This die has no face “{word}”. It has {faces}.</source>
        <translation>Este dado no tiene la cara «{word}». Tiene {faces}.</translation>
    </message>
    <message numerus="yes">
        <source>This roll has %n dice, not {given}.</source>
        <translation>
            <numerusform>Esta tirada tiene %n dado, no {given}.</numerusform>
            <numerusform>Esta tirada tiene %n dados, no {given}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>report</name>
    <message numerus="yes">
        <source>%n moves were checked against the rules.</source>
        <translation>
            <numerusform>Se cotejó %n jugada con las reglas.</numerusform>
            <numerusform>Se cotejaron %n jugadas con las reglas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolls came from a seed sealed before play.</source>
        <translation>
            <numerusform>%n tirada salió de una semilla sellada de antemano.</numerusform>
            <numerusform>%n tiradas salieron de una semilla sellada de antemano.</numerusform>
        </translation>
    </message>
    <message>
        <source>A cheat was caught</source>
        <translation>Trampa descubierta</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Juego limpio</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>Otra versión</translation>
    </message>
    <message>
        <source>Every move was legal</source>
        <translation>Cada jugada fue legal</translation>
    </message>
    <message>
        <source>Every open move was legal</source>
        <translation>Cada jugada visible fue legal</translation>
    </message>
    <message>
        <source>Everyone signed the same record</source>
        <translation>Todos firmaron la misma acta</translation>
    </message>
    <message>
        <source>Its last step has the hash {hash}.</source>
        <translation>Su último paso tiene el hash {hash}.</translation>
    </message>
    <message>
        <source>Nobody chose the dice</source>
        <translation>Nadie eligió los dados</translation>
    </message>
    <message>
        <source>Nobody could steer the dice</source>
        <translation>Nadie pudo dirigir los dados</translation>
    </message>
    <message>
        <source>Not a sound record</source>
        <translation>Acta no válida</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Sin probar</translation>
    </message>
    <message>
        <source>Nothing here is false, but something is missing. Nobody is blamed.</source>
        <translation>Aquí nada es falso, pero falta algo. No se culpa a nadie.</translation>
    </message>
    <message>
        <source>Others passed their audit</source>
        <translation>Otros pasaron su auditoría</translation>
    </message>
    <message>
        <source>Played on one computer</source>
        <translation>Jugada en un solo equipo</translation>
    </message>
    <message>
        <source>So it proves nothing to anyone else.</source>
        <translation>Así que no prueba nada a nadie más.</translation>
    </message>
    <message>
        <source>The app of {names}, at step {step}</source>
        <translation>La app de {names}, en el paso {step}</translation>
    </message>
    <message numerus="yes">
        <source>The apps made all %n rolls together.</source>
        <translation>
            <numerusform>Las apps hicieron juntas %n tirada.</numerusform>
            <numerusform>Las apps hicieron juntas las %n tiradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The apps still in play made %n rolls together.</source>
        <translation>
            <numerusform>Las apps aún en juego hicieron juntas %n tirada.</numerusform>
            <numerusform>Las apps aún en juego hicieron juntas %n tiradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The proof is signed by the cheat, and anyone can check it.</source>
        <translation>La prueba lleva la firma de quien hizo trampa, y cualquiera puede verificarla.</translation>
    </message>
    <message>
        <source>The secrets of {names} agree with all that they said.</source>
        <translation>Los secretos de {names} concuerdan con todo lo dicho.</translation>
    </message>
    <message>
        <source>The whole match was replayed, with every secret open.</source>
        <translation>Se repitió toda la partida, con cada secreto abierto.</translation>
    </message>
    <message>
        <source>What is missing</source>
        <translation>Qué falta</translation>
    </message>
</context>
<context>
    <name>routes</name>
    <message>
        <source>A piece must meet an exit or an end already drawn. On {cell} it meets none.</source>
        <translation>Una pieza debe tocar una salida o un extremo ya dibujado. En {cell} no toca ninguno.</translation>
    </message>
    <message>
        <source>A station joins the two. Turn it, and use it to link your road to the rail exit on the left.</source>
        <translation>Una estación une ambas. Gírala y úsala para enlazar tu calle con la salida de vía de la izquierda.</translation>
    </message>
    <message>
        <source>After seven rounds your largest network scores 4 for each exit past the first, and your longest road and rail 1 a square. Running off the map costs 2.</source>
        <translation>Tras siete rondas, tu mayor red da 4 por cada salida después de la primera, y tu calle y tu vía más largas, 1 por casilla. Salirse del mapa cuesta 2.</translation>
    </message>
    <message>
        <source>All aboard!</source>
        <translation>¡Al tren!</translation>
    </message>
    <message>
        <source>All draw at once.</source>
        <translation>Todos dibujan a la vez.</translation>
    </message>
    <message>
        <source>All sealed a round before any opened it.</source>
        <translation>Todos sellaron cada ronda antes de que nadie la abriera.</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>Dice to draw: {count}</source>
        <translation>Dados por dibujar: {count}</translation>
    </message>
    <message>
        <source>Draw all four dice</source>
        <translation>Dibuja los cuatro dados</translation>
    </message>
    <message>
        <source>Draw on {cell}</source>
        <translation>Dibujar en {cell}</translation>
    </message>
    <message>
        <source>Draw the dice as roads and rails, and link up your map.</source>
        <translation>Dibuja los dados como calles y vías, y conecta tu mapa.</translation>
    </message>
    <message>
        <source>Draw your round.</source>
        <translation>Dibuja tu ronda.</translation>
    </message>
    <message>
        <source>Each further exit in that network adds 4, and your longest road and rail score 1 a square. Running off the map costs 2. The best map after seven rounds wins.</source>
        <translation>Cada salida más en esa red suma 4, y tu calle y tu vía más largas dan 1 por casilla. Salirse del mapa cuesta 2. Gana el mejor mapa tras siete rondas.</translation>
    </message>
    <message>
        <source>Each round, you draw all four dice on your map. A piece must carry on from an exit, or from an end that you drew. Draw the straight road below the road exit.</source>
        <translation>En cada ronda dibujas los cuatro dados en tu mapa. Una pieza debe continuar una salida o un extremo tuyo. Dibuja la calle recta bajo la salida de calle.</translation>
    </message>
    <message>
        <source>Each special piece is good once. Your {piece} is spent.</source>
        <translation>Cada pieza especial vale una vez. Ya usaste: {piece}.</translation>
    </message>
    <message>
        <source>Ends: {ends}</source>
        <translation>Extremos: {ends}</translation>
    </message>
    <message>
        <source>Every die that fits must be drawn. The {piece} still fits on {cell}.</source>
        <translation>Hay que dibujar cada dado que quepa. En {cell} aún cabe: {piece}.</translation>
    </message>
    <message>
        <source>Every round is sealed</source>
        <translation>Cada ronda se sella</translation>
    </message>
    <message>
        <source>Everyone draws the same roll on a map of their own. Pick a die, turn it, and tap a ringed square. It must carry on from an exit or from an end that you drew.</source>
        <translation>Todos dibujan la misma tirada en su propio mapa. Elige un dado, gíralo y toca una casilla con aro. Debe continuar una salida o un extremo que hayas dibujado.</translation>
    </message>
    <message>
        <source>Exits: {exits}</source>
        <translation>Salidas: {exits}</translation>
    </message>
    <message>
        <source>For now this piece fits nowhere, however it is turned.</source>
        <translation>Por ahora esta pieza no cabe, la gires como la gires.</translation>
    </message>
    <message>
        <source>Join the exits</source>
        <translation>Une las salidas</translation>
    </message>
    <message>
        <source>Level on {total}: {names}.</source>
        <translation>Empate a {total}: {names}.</translation>
    </message>
    <message>
        <source>Makes {total}</source>
        <translation>Total: {total}</translation>
    </message>
    <message>
        <source>Nice map</source>
        <translation>Buen mapa</translation>
    </message>
    <message>
        <source>No die left this round shows {piece}. A piece may be turned, not mirrored.</source>
        <translation>Ningún dado restante de esta ronda muestra {piece}. Una pieza se puede girar, no reflejar.</translation>
    </message>
    <message>
        <source>Nobody could copy</source>
        <translation>Nadie pudo copiar</translation>
    </message>
    <message>
        <source>Nothing more fits, so seal it.</source>
        <translation>No cabe nada más: séllala.</translation>
    </message>
    <message>
        <source>Only a station joins the two, and an overpass just crosses. You also hold three special pieces: each is good once, and you may add one to a round.</source>
        <translation>Solo una estación une ambas; un puente solo cruza. También tienes tres piezas especiales: cada una vale una vez, y puedes añadir una por ronda.</translation>
    </message>
    <message>
        <source>Only one special piece may be added to a round.</source>
        <translation>Solo se puede añadir una pieza especial por ronda.</translation>
    </message>
    <message>
        <source>Opened once all have sealed.</source>
        <translation>Se abre cuando todos hayan sellado.</translation>
    </message>
    <message>
        <source>Opening the round.</source>
        <translation>Abriendo la ronda.</translation>
    </message>
    <message>
        <source>Pick a piece first.</source>
        <translation>Elige primero una pieza.</translation>
    </message>
    <message>
        <source>Pick the {piece}</source>
        <translation>Elegir {piece}</translation>
    </message>
    <message>
        <source>Pieces can be turned. Turn the bend, so that it leads to the left, and draw it below.</source>
        <translation>Las piezas se pueden girar. Gira la curva para que lleve a la izquierda y dibújala debajo.</translation>
    </message>
    <message>
        <source>Road meets only road, and rail only rail. Start the rail at a rail exit.</source>
        <translation>La calle solo se une a calle, y la vía a vía. Empieza la vía en una salida de vía.</translation>
    </message>
    <message>
        <source>Road meets only road, and rail only rail. {cell} has {kind} to its {side}.</source>
        <translation>La calle solo une con calle, y la vía, con vía. {cell} tiene {kind} al {side}.</translation>
    </message>
    <message>
        <source>Road to road, rail to rail</source>
        <translation>Calle con calle, vía con vía</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Rutas</translation>
    </message>
    <message>
        <source>Runs off the map, and makes {total}</source>
        <translation>Se sale del mapa; total: {total}</translation>
    </message>
    <message>
        <source>Seal it when you are ready.</source>
        <translation>Séllala cuando quieras.</translation>
    </message>
    <message>
        <source>Seal it, or add a special piece.</source>
        <translation>Séllala o añade una pieza especial.</translation>
    </message>
    <message>
        <source>Seal the round</source>
        <translation>Sellar la ronda</translation>
    </message>
    <message>
        <source>The dice: {pieces}.</source>
        <translation>Los dados: {pieces}.</translation>
    </message>
    <message>
        <source>The maps are finished.</source>
        <translation>Los mapas están terminados.</translation>
    </message>
    <message>
        <source>The maps were left unfinished in round {round}.</source>
        <translation>Los mapas quedaron sin terminar en la ronda {round}.</translation>
    </message>
    <message>
        <source>The table rolls for everyone.</source>
        <translation>La mesa tira por todos.</translation>
    </message>
    <message>
        <source>This die is drawn already.</source>
        <translation>Este dado ya está dibujado.</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Turn the {piece}</source>
        <translation>Girar {piece}</translation>
    </message>
    <message>
        <source>Turn the {piece} until it fits.</source>
        <translation>Gira la pieza ({piece}) hasta que quepa.</translation>
    </message>
    <message>
        <source>Turn the {piece}, and tap a ring.</source>
        <translation>Gira ({piece}) y toca un aro.</translation>
    </message>
    <message>
        <source>Two exits are joined, which scores 4. Everyone draws the same dice in secret, so seal your round.</source>
        <translation>Dos salidas unidas dan 4. Todos dibujan los mismos dados en secreto, así que sella tu ronda.</translation>
    </message>
    <message>
        <source>Waiting for {names}.</source>
        <translation>Esperando a {names}.</translation>
    </message>
    <message>
        <source>Your round is sealed.</source>
        <translation>Tu ronda está sellada.</translation>
    </message>
    <message>
        <source>crossroads</source>
        <translation>cruce de calles</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>grand station</source>
        <translation>gran estación</translation>
    </message>
    <message>
        <source>left-hand station</source>
        <translation>estación izquierda</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>overpass</source>
        <translation>puente</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>vía</translation>
    </message>
    <message>
        <source>rail bend</source>
        <translation>vía curva</translation>
    </message>
    <message>
        <source>rail crossing</source>
        <translation>cruce de vías</translation>
    </message>
    <message>
        <source>rail junction</source>
        <translation>vía en T</translation>
    </message>
    <message>
        <source>railroad ink, roll and write, trains, railways, roads</source>
        <translation>trenes, ferrocarril, carreteras, vías, Routes, railroad ink, roll and write</translation>
    </message>
    <message>
        <source>right-hand station</source>
        <translation>estación derecha</translation>
    </message>
    <message>
        <source>road</source>
        <translation>calle</translation>
    </message>
    <message>
        <source>road bend</source>
        <translation>calle curva</translation>
    </message>
    <message>
        <source>road junction</source>
        <translation>calle en T</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>straight rail</source>
        <translation>vía recta</translation>
    </message>
    <message>
        <source>straight road</source>
        <translation>calle recta</translation>
    </message>
    <message>
        <source>straight station</source>
        <translation>estación recta</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>{cell} has a piece already.</source>
        <translation>{cell} ya tiene una pieza.</translation>
    </message>
    <message>
        <source>{cell} is off the map, which runs from a1 to f6.</source>
        <translation>{cell} está fuera del mapa, que va de a1 a f6.</translation>
    </message>
    <message>
        <source>{cell}: {piece}. {ends}</source>
        <translation>{cell}: {piece}. {ends}</translation>
    </message>
    <message>
        <source>{kind} {side}</source>
        <translation>{kind} al {side}</translation>
    </message>
    <message>
        <source>{names} joined {exits} exits and scored {total}.</source>
        <translation>{names}: {exits} salidas unidas y {total} puntos.</translation>
    </message>
    <message>
        <source>{names} scored {total} without joining two exits.</source>
        <translation>{names}: {total} puntos sin unir dos salidas.</translation>
    </message>
    <message>
        <source>{name} drew on {cells} and has {total}.</source>
        <translation>{name} dibujó en {cells} y tiene {total}.</translation>
    </message>
    <message>
        <source>{name} had no room for: {pieces}.</source>
        <translation>{name} no tuvo sitio para: {pieces}.</translation>
    </message>
    <message>
        <source>{name} has joined {exits} exits.</source>
        <translation>{name} ha unido {exits} salidas.</translation>
    </message>
    <message>
        <source>{name} spent the {piece}.</source>
        <translation>{name} usó su {piece}.</translation>
    </message>
    <message>
        <source>{piece}. {ends}</source>
        <translation>{piece}. {ends}</translation>
    </message>
    <message>
        <source>{route} of {cell}</source>
        <translation>{route} de {cell}</translation>
    </message>
    <message>
        <source>“{word}” is not a piece on a cell. Write the cell, then the north, east, south and west sides as r for road, t for rail or - for nothing, like b1:r-r-.</source>
        <translation>«{word}» no es una pieza en una casilla. Escribe la casilla y luego los lados norte, este, sur y oeste con r para calle, t para vía o - para nada, como b1:r-r-.</translation>
    </message>
</context>
<context>
    <name>royals-die</name>
    <message numerus="yes">
        <source>%n challenges were shown the real dice.</source>
        <translation>
            <numerusform>En %n duda se mostraron los dados reales.</numerusform>
            <numerusform>En %n dudas se mostraron los dados reales.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counts match the dice picked up.</source>
        <translation>
            <numerusform>%n recuento coincide con los dados tomados.</numerusform>
            <numerusform>%n recuentos coinciden con los dados tomados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden rolls were passed on as they fell.</source>
        <translation>
            <numerusform>%n tirada oculta se pasó tal como cayó.</numerusform>
            <numerusform>%n tiradas ocultas se pasaron tal como cayeron.</numerusform>
        </translation>
    </message>
    <message>
        <source>A bluff</source>
        <translation>Un farol</translation>
    </message>
    <message>
        <source>A bluff, and it is called!</source>
        <translation>¡Farol descubierto!</translation>
    </message>
    <message>
        <source>A bluff: you hold {hand}</source>
        <translation>Farol: tienes {hand}</translation>
    </message>
    <message>
        <source>A call means “at least”, and the cup is good enough.</source>
        <translation>Un anuncio significa «al menos», y el cubilete alcanza.</translation>
    </message>
    <message numerus="yes">
        <source>A call of {word} names %n faces.</source>
        <translation>
            <numerusform>Un anuncio de {word} nombra %n cara.</numerusform>
            <numerusform>Un anuncio de {word} nombra %n caras.</numerusform>
        </translation>
    </message>
    <message>
        <source>A call stands: pass or challenge.</source>
        <translation>Hay un anuncio: pasa o duda.</translation>
    </message>
    <message>
        <source>A lie! Only {hand}</source>
        <translation>¡Mentira! Solo {hand}</translation>
    </message>
    <message>
        <source>A lie. {name} lost a token.</source>
        <translation>Mentira. {name} perdió una ficha.</translation>
    </message>
    <message>
        <source>A rat always holds a 6, so the only call is rat 6.</source>
        <translation>Una rata siempre lleva un 6, así que solo vale rat 6.</translation>
    </message>
    <message>
        <source>A true call</source>
        <translation>Un anuncio cierto</translation>
    </message>
    <message>
        <source>Always higher</source>
        <translation>Siempre más alto</translation>
    </message>
    <message>
        <source>And higher again</source>
        <translation>Y mayor todavía</translation>
    </message>
    <message>
        <source>Beat {hand}, true or not.</source>
        <translation>Supera {hand}, sea cierto o no.</translation>
    </message>
    <message>
        <source>Believe it?</source>
        <translation>¿Lo crees?</translation>
    </message>
    <message>
        <source>Better, so true</source>
        <translation>Mejor: es verdad</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Audaz</translation>
    </message>
    <message>
        <source>Call {hand}</source>
        <translation>Decir {hand}</translation>
    </message>
    <message>
        <source>Called: at least this</source>
        <translation>Anunciado: al menos esto</translation>
    </message>
    <message>
        <source>Called: {hand}</source>
        <translation>Anunciado: {hand}</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Dudar</translation>
    </message>
    <message>
        <source>Challenge, and the cup is lifted. A lie costs the caller a token, and a true call costs you one. With no tokens, you are out.</source>
        <translation>Si dudas, se levanta el cubilete. Una mentira le cuesta una ficha a quien anunció, y una verdad, a ti. Sin fichas, quedas fuera.</translation>
    </message>
    <message>
        <source>Chooses {hand}. {honesty}.</source>
        <translation>Elige {hand}. {honesty}.</translation>
    </message>
    <message>
        <source>Every cup is sealed</source>
        <translation>Cada cubilete está sellado</translation>
    </message>
    <message>
        <source>Every lifted cup was true</source>
        <translation>Cada cubilete alzado fue real</translation>
    </message>
    <message>
        <source>Every reroll count was true</source>
        <translation>Cada cambio declarado fue cierto</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Cinco</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Repóker</translation>
    </message>
    <message>
        <source>Five {a}s</source>
        <translation>Repóker de {a}</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Cuatro</translation>
    </message>
    <message>
        <source>Four 4s, from a reroll of three dice? That is hard to believe. Challenge it.</source>
        <translation>¿Cuatro cuatros, cambiando tres dados? Cuesta creerlo. Duda.</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Póker</translation>
    </message>
    <message>
        <source>Four {a}s</source>
        <translation>Póker de {a}</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>High straight</source>
        <translation>Escalera alta</translation>
    </message>
    <message>
        <source>If nobody challenges, the next player takes the cup, rerolls any of the dice in secret, and must call a higher hand.</source>
        <translation>Si nadie duda, el siguiente toma el cubilete, cambia en secreto los dados que quiera y debe anunciar una mano mayor.</translation>
    </message>
    <message>
        <source>In the cup: {hand}</source>
        <translation>En el cubilete: {hand}</translation>
    </message>
    <message>
        <source>It was still only a pair, so the caller lost a token. Had the cup been as good as the call, or better, you would have. The last player with a token wins.</source>
        <translation>Seguía siendo una pareja, así que quien anunció perdió una ficha. Si el cubilete hubiera igualado o superado el anuncio, la habrías perdido tú. Gana el último con fichas.</translation>
    </message>
    <message>
        <source>Kept all</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Leaves them as they lie</source>
        <translation>Los deja como están</translation>
    </message>
    <message>
        <source>Lets the call stand</source>
        <translation>Acepta el anuncio</translation>
    </message>
    <message>
        <source>Liar!</source>
        <translation>¡Mientes!</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Low straight</source>
        <translation>Escalera baja</translation>
    </message>
    <message>
        <source>Name any hand, true or not.</source>
        <translation>Anuncia una mano, cierta o no.</translation>
    </message>
    <message>
        <source>No bluff!</source>
        <translation>¡No era farol!</translation>
    </message>
    <message>
        <source>No cup was switched</source>
        <translation>Ningún cubilete se alteró</translation>
    </message>
    <message>
        <source>No winner yet. Roll again.</source>
        <translation>Aún nadie gana. Tira otra vez.</translation>
    </message>
    <message>
        <source>No winner yet. Rolling again: {names}.</source>
        <translation>Aún nadie gana. Vuelven a tirar: {names}.</translation>
    </message>
    <message>
        <source>Nobody challenged, so the next player takes the cup with your dice in it. They may reroll any, and must then call higher.</source>
        <translation>Nadie dudó, así que el siguiente toma el cubilete con tus dados. Puede cambiar los que quiera y luego debe anunciar más.</translation>
    </message>
    <message>
        <source>Nobody challenged. The cup moves on.</source>
        <translation>Nadie dudó. El cubilete avanza.</translation>
    </message>
    <message>
        <source>Nobody challenged. {name} has the cup.</source>
        <translation>Nadie dudó. {name} tiene el cubilete.</translation>
    </message>
    <message>
        <source>Nothing beats five 6s: the last one asked must challenge.</source>
        <translation>Nada supera un repóker de 6: el último en responder debe dudar.</translation>
    </message>
    <message>
        <source>Once you are asked</source>
        <translation>Cuando te pregunten</translation>
    </message>
    <message>
        <source>Only the holder sees the five dice under the cup. Call a hand from the ladder, whether you have it or not.</source>
        <translation>Solo quien tiene el cubilete ve los cinco dados. Anuncia una mano de la escala, la tengas o no.</translation>
    </message>
    <message>
        <source>Only you can see these</source>
        <translation>Solo tú los ves</translation>
    </message>
    <message>
        <source>Only you can see {dice}: {hand}.</source>
        <translation>Solo tú ves {dice}: {hand}.</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Abrió</translation>
    </message>
    <message>
        <source>Opening roll</source>
        <translation>Tirada inicial</translation>
    </message>
    <message>
        <source>Others learn only how many</source>
        <translation>Los demás solo saben cuántos</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Pair of {a}s</source>
        <translation>Pareja de {a}</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Pass the cup, call a higher hand, and hope they believe you.</source>
        <translation>Pasa el cubilete, anuncia una mano mayor y ojalá te crean.</translation>
    </message>
    <message>
        <source>Peek, then call</source>
        <translation>Mira y anuncia</translation>
    </message>
    <message>
        <source>Pick spares</source>
        <translation>Elegir resto</translation>
    </message>
    <message>
        <source>Pick the {face}</source>
        <translation>Elegir el {face}</translation>
    </message>
    <message>
        <source>Picks {faces}</source>
        <translation>Elige {faces}</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>Rata</translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>Cambiar %n dado</numerusform>
            <numerusform>Cambiar %n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Reroll none</source>
        <translation>No cambiar</translation>
    </message>
    <message>
        <source>Rerolled {count}</source>
        <translation>Cambió {count}</translation>
    </message>
    <message>
        <source>Risks a token</source>
        <translation>Arriesga 1 ficha</translation>
    </message>
    <message>
        <source>Rolled by {name}</source>
        <translation>Tirada de {name}</translation>
    </message>
    <message>
        <source>Royal&apos;s Die</source>
        <translation>Royal&apos;s Die</translation>
    </message>
    <message>
        <source>Set. Tap to clear</source>
        <translation>Fijado. Toca y anula</translation>
    </message>
    <message>
        <source>Smell a lie?</source>
        <translation>¿Huele a farol?</translation>
    </message>
    <message>
        <source>Someone left, so no token was lost.</source>
        <translation>Alguien se fue: nadie perdió ficha.</translation>
    </message>
    <message>
        <source>Tap dice to reroll. Beat {hand}.</source>
        <translation>Toca dados para cambiar. Supera {hand}.</translation>
    </message>
    <message>
        <source>The best hand</source>
        <translation>La mejor mano</translation>
    </message>
    <message>
        <source>The call was true. {name} lost a token.</source>
        <translation>Era cierto. {name} perdió una ficha.</translation>
    </message>
    <message>
        <source>The challenger has left, so no token is lost.</source>
        <translation>Quien dudó se fue, así que nadie pierde ficha.</translation>
    </message>
    <message>
        <source>The cup falls short of the call.</source>
        <translation>El cubilete no llega a lo anunciado.</translation>
    </message>
    <message>
        <source>The cup held {dice}: {hand}.</source>
        <translation>El cubilete tenía {dice}: {hand}.</translation>
    </message>
    <message>
        <source>The first call</source>
        <translation>El primer anuncio</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>La partida acaba</translation>
    </message>
    <message>
        <source>The game was not finished.</source>
        <translation>La partida no se terminó.</translation>
    </message>
    <message>
        <source>The high pair must be higher than the low pair.</source>
        <translation>La pareja alta debe ser mayor que la baja.</translation>
    </message>
    <message>
        <source>The next is higher</source>
        <translation>El siguiente es mayor</translation>
    </message>
    <message>
        <source>The round is void. No token is lost.</source>
        <translation>Ronda anulada. Nadie pierde ficha.</translation>
    </message>
    <message>
        <source>The two faces of this call must differ.</source>
        <translation>Las dos caras de este anuncio deben ser distintas.</translation>
    </message>
    <message>
        <source>Then you must beat it</source>
        <translation>Luego debes superarlo</translation>
    </message>
    <message>
        <source>This round was not finished.</source>
        <translation>Esta ronda no se terminó.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Trío</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Trío</translation>
    </message>
    <message>
        <source>Three {a}s</source>
        <translation>Trío de {a}</translation>
    </message>
    <message>
        <source>Tokens each</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Too few were left to play on.</source>
        <translation>Quedaron muy pocos para seguir.</translation>
    </message>
    <message>
        <source>True! Even better: {hand}</source>
        <translation>¡Verdad! Aún mejor: {hand}</translation>
    </message>
    <message>
        <source>True! It is {hand}</source>
        <translation>¡Cierto! Hay {hand}</translation>
    </message>
    <message>
        <source>True, so safe if challenged</source>
        <translation>Cierto: a salvo si dudan</translation>
    </message>
    <message>
        <source>Trust me</source>
        <translation>Créeme</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Doble pareja</translation>
    </message>
    <message>
        <source>Under your cup</source>
        <translation>Bajo tu cubilete</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>¿Quién abre?</translation>
    </message>
    <message>
        <source>With one left</source>
        <translation>Al quedar uno</translation>
    </message>
    <message>
        <source>With the first out</source>
        <translation>Al caer el primero</translation>
    </message>
    <message>
        <source>Worse, so a lie</source>
        <translation>Peor: es mentira</translation>
    </message>
    <message>
        <source>You are out, and watching.</source>
        <translation>Estás fuera, mirando.</translation>
    </message>
    <message>
        <source>You can answer ahead.</source>
        <translation>Puedes responder ya.</translation>
    </message>
    <message>
        <source>You have the cup</source>
        <translation>Tienes el cubilete</translation>
    </message>
    <message>
        <source>You hold a pair of 4s. You may call any hand on the ladder, and a call means “at least this good”. Tell the truth for now.</source>
        <translation>Tienes una pareja de cuatros. Puedes anunciar cualquier mano de la escala, y un anuncio significa «al menos esto». Por ahora, di la verdad.</translation>
    </message>
    <message>
        <source>You hold the cup, so you must call a hand.</source>
        <translation>Tienes el cubilete: debes anunciar una mano.</translation>
    </message>
    <message>
        <source>You lose a token.</source>
        <translation>Pierdes una ficha.</translation>
    </message>
    <message>
        <source>You must call a higher hand than {hand}.</source>
        <translation>Debes anunciar una mano mayor que {hand}.</translation>
    </message>
    <message>
        <source>You start with the cup. Throw five dice under it, where only you can see them.</source>
        <translation>Empiezas con el cubilete. Tira cinco dados debajo, donde solo tú los ves.</translation>
    </message>
    <message>
        <source>You will challenge.</source>
        <translation>Vas a dudar.</translation>
    </message>
    <message>
        <source>You will pass.</source>
        <translation>Vas a pasar.</translation>
    </message>
    <message>
        <source>Your call.</source>
        <translation>Tu anuncio.</translation>
    </message>
    <message>
        <source>Your cup.</source>
        <translation>Tu cubilete.</translation>
    </message>
    <message>
        <source>a full house, {a}s over {b}s</source>
        <translation>un full de {a} y {b}</translation>
    </message>
    <message>
        <source>a high straight</source>
        <translation>una escalera alta</translation>
    </message>
    <message>
        <source>a low straight</source>
        <translation>una escalera baja</translation>
    </message>
    <message>
        <source>a pair of {a}s</source>
        <translation>una pareja de {a}</translation>
    </message>
    <message>
        <source>a rat</source>
        <translation>una rata</translation>
    </message>
    <message>
        <source>five {a}s</source>
        <translation>un repóker de {a}</translation>
    </message>
    <message>
        <source>four {a}s</source>
        <translation>un póker de {a}</translation>
    </message>
    <message>
        <source>liar&apos;s dice, liars dice, liar dice, bluff, mia, cup</source>
        <translation>mentiroso, dados mentirosos, dudo, cacho, cubilete, liar&apos;s dice, bluff, mia</translation>
    </message>
    <message>
        <source>three {a}s</source>
        <translation>un trío de {a}</translation>
    </message>
    <message>
        <source>two pairs, {a}s and {b}s</source>
        <translation>doble pareja de {a} y {b}</translation>
    </message>
    <message>
        <source>{challenger} challenged. {name} lost a token.</source>
        <translation>{challenger} dudó. {name} perdió una ficha.</translation>
    </message>
    <message>
        <source>{name} called at least {hand}.</source>
        <translation>{name} anunció al menos {hand}.</translation>
    </message>
    <message>
        <source>{name} called {call}, a lie. The cup held {hand}.</source>
        <translation>{name} anunció {call} y mintió. Había {hand}.</translation>
    </message>
    <message>
        <source>{name} called {call}, truly. The cup held {hand}.</source>
        <translation>{name} anunció {call} y era cierto. Había {hand}.</translation>
    </message>
    <message>
        <source>{name} called {call}. The cup was never revealed.</source>
        <translation>{name} anunció {call}. El cubilete nunca se reveló.</translation>
    </message>
    <message>
        <source>{name} challenged!</source>
        <translation>¡{name} lo duda!</translation>
    </message>
    <message>
        <source>{name} challenged, and lost a token.</source>
        <translation>{name} dudó y perdió una ficha.</translation>
    </message>
    <message>
        <source>{name} has the cup</source>
        <translation>{name} tiene el cubilete</translation>
    </message>
    <message>
        <source>{name} is looking under the cup.</source>
        <translation>{name} mira bajo el cubilete.</translation>
    </message>
    <message>
        <source>{name} is making a call.</source>
        <translation>{name} va a anunciar.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} queda fuera.</translation>
    </message>
    <message>
        <source>{name} is rolling.</source>
        <translation>{name} está tirando.</translation>
    </message>
    <message>
        <source>{name} left the dice as they lie.</source>
        <translation>{name} dejó los dados como estaban.</translation>
    </message>
    <message>
        <source>{name} loses a token.</source>
        <translation>{name} pierde una ficha.</translation>
    </message>
    <message>
        <source>{name} may challenge.</source>
        <translation>{name} puede dudar.</translation>
    </message>
    <message>
        <source>{name} outlasted the table.</source>
        <translation>{name} resistió más que nadie.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} pasó.</translation>
    </message>
    <message numerus="yes">
        <source>{name} rerolled %n dice.</source>
        <translation>
            <numerusform>{name} cambió %n dado.</numerusform>
            <numerusform>{name} cambió %n dados.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled five dice under the cup.</source>
        <translation>{name} tiró cinco dados bajo el cubilete.</translation>
    </message>
    <message>
        <source>{name} rolled {dice}: {hand}.</source>
        <translation>{name} sacó {dice}: {hand}.</translation>
    </message>
    <message>
        <source>{name} starts.</source>
        <translation>Empieza {name}.</translation>
    </message>
    <message>
        <source>{name} was the first to run out of tokens.</source>
        <translation>{name} se quedó sin fichas antes que nadie.</translation>
    </message>
    <message>
        <source>{row}: {face}s</source>
        <translation>{row}: de {face}</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>A bet cannot be negative.</source>
        <translation>Una apuesta no puede ser negativa.</translation>
    </message>
    <message>
        <source>A bet is a whole number of coins, with no fraction.</source>
        <translation>Una apuesta es un número entero de monedas.</translation>
    </message>
    <message>
        <source>A bet is at least 1.</source>
        <translation>La apuesta mínima es 1.</translation>
    </message>
    <message>
        <source>A cup holds five dice, told in ascending order.</source>
        <translation>Un cubilete tiene cinco dados, dichos de menor a mayor.</translation>
    </message>
    <message>
        <source>A die shows 1 to 6, not {face}.</source>
        <translation>Un dado muestra de 1 a 6, no {face}.</translation>
    </message>
    <message>
        <source>A roll is due, not a move.</source>
        <translation>Toca una tirada, no una jugada.</translation>
    </message>
    <message>
        <source>A seat rerolls from none to five dice.</source>
        <translation>Se cambian de cero a cinco dados.</translation>
    </message>
    <message>
        <source>First say which dice you reroll, even if none.</source>
        <translation>Di primero qué dados cambias, aunque sea ninguno.</translation>
    </message>
    <message>
        <source>It is not the turn of {name}.</source>
        <translation>No es el turno de {name}.</translation>
    </message>
    <message>
        <source>Keep the {face}</source>
        <translation>Conservar el {face}</translation>
    </message>
    <message>
        <source>Name the dice by their faces, or say none.</source>
        <translation>Nombra los dados por sus caras o escribe none.</translation>
    </message>
    <message>
        <source>No roll is due.</source>
        <translation>No toca tirar.</translation>
    </message>
    <message>
        <source>Opened and checked at the end.</source>
        <translation>Se abre y se comprueba al final.</translation>
    </message>
    <message>
        <source>Reroll the {face}</source>
        <translation>Cambiar el {face}</translation>
    </message>
    <message>
        <source>Say how much, such as 100.</source>
        <translation>Di cuánto, por ejemplo 100.</translation>
    </message>
    <message>
        <source>Stakes are for a house game, one for each seat.</source>
        <translation>Los fondos son para juegos contra la casa, uno por lugar.</translation>
    </message>
    <message>
        <source>You can pick only from your own dice: {dice}.</source>
        <translation>Solo puedes elegir entre tus dados: {dice}.</translation>
    </message>
    <message>
        <source>seat {seat}</source>
        <translation>lugar {seat}</translation>
    </message>
    <message>
        <source>{game} has exactly {fewest} seats, not {count}.</source>
        <translation>{game} tiene exactamente {fewest} lugares, no {count}.</translation>
    </message>
    <message>
        <source>{game} has no option “{key}”. It has {keys}.</source>
        <translation>{game} no tiene la opción «{key}». Tiene {keys}.</translation>
    </message>
    <message>
        <source>{game} has no options.</source>
        <translation>{game} no tiene opciones.</translation>
    </message>
    <message>
        <source>{game} has {fewest} to {most} seats, not {count}.</source>
        <translation>{game} tiene de {fewest} a {most} lugares, no {count}.</translation>
    </message>
    <message>
        <source>{key} is a whole number from {least} to {most}, not “{word}”.</source>
        <translation>{key} es un número entero de {least} a {most}, no «{word}».</translation>
    </message>
    <message>
        <source>{key} is one of {words}, not “{word}”.</source>
        <translation>{key} es uno de {words}, no «{word}».</translation>
    </message>
    <message>
        <source>“{words}” is not a move. Moves look like this: {examples}.</source>
        <translation>«{words}» no es una jugada. Las jugadas son así: {examples}.</translation>
    </message>
    <message>
        <source>“{word}” is not a cell. Write a letter and a number, like c4.</source>
        <translation>«{word}» no es una casilla. Escribe una letra y un número, como c4.</translation>
    </message>
    <message>
        <source>“{word}” is not a whole number.</source>
        <translation>«{word}» no es un número entero.</translation>
    </message>
</context>
<context>
    <name>sheepdog</name>
    <message>
        <source>A 2 under a Dog of 2 is a black sheep, which counts as any face. Pen it.</source>
        <translation>Un 2 con un 2 del Perro es una oveja negra, que cuenta como cualquier cara. Enciérrala.</translation>
    </message>
    <message>
        <source>A pair is second</source>
        <translation>Una pareja queda segunda</translation>
    </message>
    <message>
        <source>A roll allows one penning. Now roll again or stop.</source>
        <translation>Solo se encierra una vez por tirada. Tira otra vez o para.</translation>
    </message>
    <message>
        <source>A roll in which you pen nothing costs a sheep, and you must roll again. Lose the last one in the field, and your pen is forfeit.</source>
        <translation>Una tirada sin encerrar nada cuesta una oveja, y debes volver a tirar. Si pierdes la última del campo, pierdes el corral.</translation>
    </message>
    <message>
        <source>A sheep strays</source>
        <translation>Se escapa una oveja</translation>
    </message>
    <message>
        <source>At least 5, evenly</source>
        <translation>5 o más, por igual</translation>
    </message>
    <message>
        <source>Baa</source>
        <translation>Bee</translation>
    </message>
    <message>
        <source>Come by!</source>
        <translation>¡Ven aquí!</translation>
    </message>
    <message>
        <source>Every other pen was forfeited.</source>
        <translation>Todos los demás corrales se perdieron.</translation>
    </message>
    <message>
        <source>Every pen was forfeited.</source>
        <translation>Todos los corrales se perdieron.</translation>
    </message>
    <message>
        <source>First say which dice you pen, even if none.</source>
        <translation>Di primero qué dados encierras, aunque sea ninguno.</translation>
    </message>
    <message>
        <source>Follow the Dog</source>
        <translation>Sigue al Perro</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>Forfeits the pen</source>
        <translation>Pierde el corral</translation>
    </message>
    <message>
        <source>Good dog</source>
        <translation>Buen perro</translation>
    </message>
    <message>
        <source>Herd your dice into the pen, and make a poker hand.</source>
        <translation>Lleva tus dados al corral y forma una mano de póker.</translation>
    </message>
    <message>
        <source>Into the pen</source>
        <translation>Al corral</translation>
    </message>
    <message>
        <source>Leave the {face}</source>
        <translation>Dejar el {face}</translation>
    </message>
    <message>
        <source>Mind the strays</source>
        <translation>Ojo con las fugas</translation>
    </message>
    <message>
        <source>Nobody scores</source>
        <translation>Nadie puntúa</translation>
    </message>
    <message>
        <source>Not a sheep was penned.</source>
        <translation>No se encerró ni una oveja.</translation>
    </message>
    <message>
        <source>Nothing can be penned.</source>
        <translation>No se puede encerrar nada.</translation>
    </message>
    <message>
        <source>Nothing to pen</source>
        <translation>Nada que encerrar</translation>
    </message>
    <message>
        <source>Of equal pens, the one that was made first wins.</source>
        <translation>Entre corrales iguales gana el que se hizo antes.</translation>
    </message>
    <message>
        <source>One strays: roll two</source>
        <translation>Una se escapa: tira dos</translation>
    </message>
    <message>
        <source>Or a sum of 4</source>
        <translation>O una suma de 4</translation>
    </message>
    <message>
        <source>Pen dice that show the Dog&apos;s {dog}, or one group that adds up to it.</source>
        <translation>Encierra dados con el {dog} del Perro, o un grupo que lo sume.</translation>
    </message>
    <message>
        <source>Pen none</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Pen the 4s</source>
        <translation>Encierra los cuatros</translation>
    </message>
    <message>
        <source>Pen {dog}s, or dice that add up to {dog}.</source>
        <translation>Encierra los {dog} o dados que sumen {dog}.</translation>
    </message>
    <message>
        <source>Pen {faces}</source>
        <translation>Meter {faces}</translation>
    </message>
    <message>
        <source>Pens rank as poker hands. A 2 that is penned under a Dog of 2 is a black sheep, and counts as any face.</source>
        <translation>Los corrales valen como manos de póker. Un 2 encerrado con un 2 del Perro es una oveja negra y cuenta como cualquier cara.</translation>
    </message>
    <message>
        <source>Pick the {face}</source>
        <translation>Elegir el {face}</translation>
    </message>
    <message>
        <source>Roll five sheep and the Dog. Pen sheep that show the Dog&apos;s face, or one group that adds up to it. Then stop, or roll the rest.</source>
        <translation>Tira cinco ovejas y el Perro. Encierra las que muestren la cara del Perro, o un grupo que la sume. Luego para o tira el resto.</translation>
    </message>
    <message>
        <source>Roll the rest, or stop.</source>
        <translation>Tira el resto o para.</translation>
    </message>
    <message>
        <source>Roll {count}</source>
        <translation>Tirar {count}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Sheepdog</source>
        <translation>Perro pastor</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>The Dog shows 1</source>
        <translation>El Perro muestra 1</translation>
    </message>
    <message>
        <source>The Dog shows 4</source>
        <translation>El Perro muestra 4</translation>
    </message>
    <message>
        <source>The Dog shows 4. You may pen sheep that show a 4, or one group that adds up to 4. Pen both 4s, and roll the rest.</source>
        <translation>El Perro muestra 4. Puedes encerrar ovejas con un 4, o un grupo que sume 4. Encierra los dos cuatros y tira el resto.</translation>
    </message>
    <message>
        <source>The best pen was {name}&apos;s: {hand}.</source>
        <translation>El mejor corral fue el de {name}: {hand}.</translation>
    </message>
    <message>
        <source>The best poker hand wins</source>
        <translation>Gana la mejor mano de póker</translation>
    </message>
    <message>
        <source>The last sheep strayed. {name} forfeits the pen.</source>
        <translation>Se escapó la última oveja. {name} pierde el corral.</translation>
    </message>
    <message>
        <source>Three 4s beat a pair of 5s. The best pen earns a point for each player, the next one less, and so on. The highest total wins.</source>
        <translation>Tres cuatros ganan a una pareja de cincos. El mejor corral da un punto por jugador, el siguiente uno menos, y así. Gana el total más alto.</translation>
    </message>
    <message>
        <source>Three 4s! A roll with nothing to pen costs a sheep, and losing the last one forfeits the pen. Stop here.</source>
        <translation>¡Tres cuatros! Una tirada sin encerrar nada cuesta una oveja, y si pierdes la última, pierdes el corral. Para aquí.</translation>
    </message>
    <message>
        <source>With a black 2, three 4s</source>
        <translation>Con un 2 negro, tres cuatros</translation>
    </message>
    <message>
        <source>You roll five sheep and the Dog, and try to pen the best poker hand. Throw.</source>
        <translation>Tiras cinco ovejas y el Perro, e intentas encerrar la mejor mano de póker. Tira.</translation>
    </message>
    <message>
        <source>black sheep, shepherd, herding</source>
        <translation>oveja negra, pastor, ovejero, pastoreo, Sheepdog</translation>
    </message>
    <message>
        <source>{faces}, and a Dog of {dog}</source>
        <translation>{faces}, y el Perro muestra {dog}</translation>
    </message>
    <message numerus="yes">
        <source>{name} earns %n points.</source>
        <translation>
            <numerusform>{name} gana %n punto.</numerusform>
            <numerusform>{name} gana %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is herding.</source>
        <translation>{name} pastorea.</translation>
    </message>
    <message numerus="yes">
        <source>{name} penned %n black sheep.</source>
        <translation>
            <numerusform>{name} encerró %n oveja negra.</numerusform>
            <numerusform>{name} encerró %n ovejas negras.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} penned nothing, and a sheep strayed.</source>
        <translation>{name} no encerró nada y se escapó una oveja.</translation>
    </message>
    <message>
        <source>{name} penned {faces}.</source>
        <translation>{name} encerró {faces}.</translation>
    </message>
    <message>
        <source>{name} rolled {flock}, and a Dog of {dog}.</source>
        <translation>{name} sacó {flock}, y un {dog} en el Perro.</translation>
    </message>
    <message>
        <source>{name} wins the round</source>
        <translation>{name} gana la ronda</translation>
    </message>
    <message>
        <source>{name}: {hand}.</source>
        <translation>{name}: {hand}.</translation>
    </message>
    <message>
        <source>{percent}% risk of a forfeit</source>
        <translation>{percent} % de perderlo</translation>
    </message>
</context>
<context>
    <name>ship-captain-crew</name>
    <message>
        <source>6-5-4, 654, ship of fools, clickety clack, mate</source>
        <translation>6-5-4, 654, barco capitán tripulación, Ship Captain Crew</translation>
    </message>
    <message>
        <source>9 takes the pot</source>
        <translation>El 9 gana el bote</translation>
    </message>
    <message>
        <source>A cargo of 3</source>
        <translation>Carga de 3</translation>
    </message>
    <message>
        <source>A cargo of 7</source>
        <translation>Carga de 7</translation>
    </message>
    <message>
        <source>A cargo of 9</source>
        <translation>Carga de 9</translation>
    </message>
    <message>
        <source>A cargo of {best} beats a cargo of {second}.</source>
        <translation>Una carga de {best} gana a una de {second}.</translation>
    </message>
    <message>
        <source>A cargo of {best}, and no other ship sailed.</source>
        <translation>Una carga de {best}, y no zarpó ningún otro barco.</translation>
    </message>
    <message>
        <source>A tie. Rolling off: {names}.</source>
        <translation>Empate. Desempatan: {names}.</translation>
    </message>
    <message>
        <source>Ahoy!</source>
        <translation>¡A bordo!</translation>
    </message>
    <message>
        <source>All aboard! The last two dice are your cargo. A 3 is poor, and you have a roll left, so reroll both.</source>
        <translation>¡Todos a bordo! Los dos últimos dados son tu carga. Un 3 es poco y te queda una tirada, así que tira ambos.</translation>
    </message>
    <message>
        <source>Ante</source>
        <translation>Ante</translation>
    </message>
    <message>
        <source>Beat that</source>
        <translation>Supéralo</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitán</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Marino</translation>
    </message>
    <message>
        <source>Everyone antes for each hand. A tie is settled by a roll-off with two dice.</source>
        <translation>Todos ponen el ante en cada mano. Un empate se resuelve tirando dos dados.</translation>
    </message>
    <message>
        <source>Find a 6, a 5 and a 4, and sail off with the best cargo.</source>
        <translation>Consigue un 6, un 5 y un 4, y zarpa con la mejor carga.</translation>
    </message>
    <message>
        <source>First a 6, then a 5, then a 4</source>
        <translation>Primero un 6, luego un 5 y un 4</translation>
    </message>
    <message>
        <source>Hand {hand} of {hands}</source>
        <translation>Mano {hand} de {hands}</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Keep or reroll your cargo.</source>
        <translation>Conserva o cambia tu carga.</translation>
    </message>
    <message>
        <source>Keep {cargo}</source>
        <translation>Dejar {cargo}</translation>
    </message>
    <message>
        <source>Loses to {cargo}</source>
        <translation>Pierde ante {cargo}</translation>
    </message>
    <message>
        <source>No Crew, no cargo</source>
        <translation>Sin Marino no hay carga</translation>
    </message>
    <message>
        <source>Reroll both</source>
        <translation>Tirar ambos</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Ship, Captain and Crew</source>
        <translation>Barco, Capitán y Marino</translation>
    </message>
    <message>
        <source>Ship, Captain, Crew</source>
        <translation>Barco, capitán, marino</translation>
    </message>
    <message>
        <source>Sunk again</source>
        <translation>Otro naufragio</translation>
    </message>
    <message>
        <source>Takes the lead</source>
        <translation>Toma la delantera</translation>
    </message>
    <message>
        <source>The 4 is too early</source>
        <translation>El 4 llega muy pronto</translation>
    </message>
    <message>
        <source>The best cargo takes the pot</source>
        <translation>La mejor carga gana el bote</translation>
    </message>
    <message>
        <source>The cargoes were level, so the roll-off decided.</source>
        <translation>Las cargas eran iguales, así que decidió el desempate.</translation>
    </message>
    <message>
        <source>The other two are cargo</source>
        <translation>Los otros dos son la carga</translation>
    </message>
    <message>
        <source>This {face} came too early: the {wanted}, a {needed}, must come first.</source>
        <translation>Este {face} llegó pronto: antes va el {wanted}, un {needed}.</translation>
    </message>
    <message>
        <source>Ties for the lead</source>
        <translation>Empata en cabeza</translation>
    </message>
    <message>
        <source>With all three aboard, the last two dice add up to your cargo. If you have a roll left, keep it or throw both again.</source>
        <translation>Con los tres a bordo, los dos últimos dados suman tu carga. Si te queda una tirada, consérvala o tira ambos de nuevo.</translation>
    </message>
    <message>
        <source>You have the Ship. The 4 came before the Captain, so it does not count. Throw the other four dice.</source>
        <translation>Ya tienes el Barco. El 4 llegó antes que el Capitán, así que no cuenta. Tira los otros cuatro dados.</translation>
    </message>
    <message>
        <source>You have three rolls to find a 6, a 5 and a 4, in that order: the Ship, the Captain and the Crew. Throw.</source>
        <translation>Tienes tres tiradas para sacar un 6, un 5 y un 4, en ese orden: el Barco, el Capitán y el Marino. Tira.</translation>
    </message>
    <message>
        <source>You have three rolls to find the Ship, the Captain and the Crew. A 5 or a 4 that comes too early does not count.</source>
        <translation>Tienes tres tiradas para conseguir el Barco, el Capitán y el Marino. Un 5 o un 4 que llega antes de tiempo no cuenta.</translation>
    </message>
    <message>
        <source>Your cargo of 9 beat a cargo of 7, and took the pot. Without Ship, Captain and Crew, a turn has no cargo at all. The most chips after the last hand win.</source>
        <translation>Tu carga de 9 ganó a una de 7 y se llevó el bote. Sin Barco, Capitán y Marino, un turno no tiene carga. Gana quien tenga más fichas tras la última mano.</translation>
    </message>
    <message>
        <source>{name} never left port.</source>
        <translation>{name} no salió del puerto.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}, and has Ship and Captain.</source>
        <translation>{name} sacó {faces} y tiene Barco y Capitán.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}, and has the Ship.</source>
        <translation>{name} sacó {faces} y tiene el Barco.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}, for a cargo of {cargo}.</source>
        <translation>{name} sacó {faces}: carga de {cargo}.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}: no Ship.</source>
        <translation>{name} sacó {faces}: sin Barco.</translation>
    </message>
    <message>
        <source>{name} sailed with {cargo}.</source>
        <translation>{name} zarpó con {cargo}.</translation>
    </message>
    <message>
        <source>{name} threw {total} in the roll-off.</source>
        <translation>{name} sacó {total} en el desempate.</translation>
    </message>
    <message numerus="yes">
        <source>{name} took {pots} of %n pots.</source>
        <translation>
            <numerusform>{name} ganó {pots} de %n bote.</numerusform>
            <numerusform>{name} ganó {pots} de %n botes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} wins the hand</source>
        <translation>{name} gana la mano</translation>
    </message>
    <message>
        <source>{name} won the pot of {pot}.</source>
        <translation>{name} ganó el bote de {pot}.</translation>
    </message>
    <message>
        <source>{percent}% to beat {cargo}</source>
        <translation>{percent}% de superar {cargo}</translation>
    </message>
</context>
<context>
    <name>shut-the-box</name>
    <message>
        <source>35 breaks even</source>
        <translation>35 para igualar</translation>
    </message>
    <message>
        <source>Bet, and roll two dice. Tap open tiles that add up to the roll, and they flip down. For a 7, that may be the 7, or the 2 and the 5.</source>
        <translation>Apuesta y tira dos dados. Toca fichas abiertas que sumen la tirada y se cerrarán. Para un 7, puede ser el 7, o el 2 y el 5.</translation>
    </message>
    <message>
        <source>First choose whether to roll one die or two.</source>
        <translation>Elige primero si tiras un dado o dos.</translation>
    </message>
    <message>
        <source>Flip down the tiles that add up to your roll.</source>
        <translation>Cierra las fichas que sumen tu tirada.</translation>
    </message>
    <message>
        <source>For 11, shut the 8 and the 3.</source>
        <translation>Para el 11, cierra el 8 y el 3.</translation>
    </message>
    <message>
        <source>For 12, shut the 7 and the 5.</source>
        <translation>Para el 12, cierra el 7 y el 5.</translation>
    </message>
    <message>
        <source>Lift the {tile}</source>
        <translation>Abrir el {tile}</translation>
    </message>
    <message>
        <source>Match the roll</source>
        <translation>Suma la tirada</translation>
    </message>
    <message>
        <source>Nice box</source>
        <translation>Buena caja</translation>
    </message>
    <message>
        <source>No open tiles make {total} with {tiles}.</source>
        <translation>Ninguna ficha abierta suma {total} con {tiles}.</translation>
    </message>
    <message>
        <source>No open tiles make {total}. {name} scores {score}.</source>
        <translation>Las fichas abiertas no suman {total}. {name} anota {score}.</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Tirar %n dado</numerusform>
            <numerusform>Tirar %n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll one die or two.</source>
        <translation>Tira un dado o dos.</translation>
    </message>
    <message>
        <source>Scores {score}, which pays {payout}</source>
        <translation>Anota {score}, que paga {payout}</translation>
    </message>
    <message>
        <source>Shut as many tiles as you can. A score of 35 wins your bet back. Bet 100.</source>
        <translation>Cierra todas las fichas que puedas. 35 puntos te devuelven la apuesta. Apuesta 100.</translation>
    </message>
    <message>
        <source>Shut it!</source>
        <translation>¡Ciérrala!</translation>
    </message>
    <message>
        <source>Shut the 6, and roll one die again.</source>
        <translation>Cierra el 6 y tira otra vez un dado.</translation>
    </message>
    <message>
        <source>Shut the Box</source>
        <translation>Cierra la caja</translation>
    </message>
    <message>
        <source>Shut the {tile}</source>
        <translation>Cerrar el {tile}</translation>
    </message>
    <message>
        <source>Shut tiles that add up to the roll, {total}.</source>
        <translation>Cierra fichas que sumen la tirada, {total}.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Por poco</translation>
    </message>
    <message>
        <source>Tap tiles that add up to {total}.</source>
        <translation>Toca fichas que sumen {total}.</translation>
    </message>
    <message>
        <source>The 2 and the 4 cannot make 5, so the round is over. The shut tiles add up to 39, which paid 111. Shutting all nine scores 10 more.</source>
        <translation>El 2 y el 4 no suman 5, así que la ronda acaba. Las fichas cerradas suman 39, que pagó 111. Cerrar las nueve da 10 más.</translation>
    </message>
    <message>
        <source>The box is shut!</source>
        <translation>¡La caja está cerrada!</translation>
    </message>
    <message>
        <source>The tiles are 1 to 9.</source>
        <translation>Las fichas van del 1 al 9.</translation>
    </message>
    <message>
        <source>The {tile} is shut already.</source>
        <translation>El {tile} ya está cerrado.</translation>
    </message>
    <message>
        <source>Then {lacking} more</source>
        <translation>Luego {lacking} más</translation>
    </message>
    <message>
        <source>There is only one tile of each number.</source>
        <translation>Solo hay una ficha de cada número.</translation>
    </message>
    <message>
        <source>Until nothing fits</source>
        <translation>Hasta que nada sume</translation>
    </message>
    <message>
        <source>With 7, 8 and 9 down, you may roll just one die. Try that.</source>
        <translation>Cerrados el 7, el 8 y el 9, puedes tirar un solo dado. Pruébalo.</translation>
    </message>
    <message>
        <source>You rolled 10, so shut any tiles that add up to 10. The high ones are the hardest to be rid of: take the 9 and the 1.</source>
        <translation>Sacaste 10, así que cierra fichas que sumen 10. Las altas son las más difíciles de quitar: elige el 9 y el 1.</translation>
    </message>
    <message>
        <source>You score the tiles that are down, and 10 more for all nine. You are paid your bet for every 35 points, in proportion.</source>
        <translation>Anotas las fichas cerradas, y 10 más por las nueve. Cobras tu apuesta por cada 35 puntos, en proporción.</translation>
    </message>
    <message>
        <source>Your turn ends when no open tiles make the roll. Once 7, 8 and 9 are down, you may roll just one die.</source>
        <translation>Tu turno acaba cuando las fichas abiertas no suman la tirada. Con el 7, el 8 y el 9 cerrados, puedes tirar un solo dado.</translation>
    </message>
    <message>
        <source>canoga, klackers, tric-trac, batten down the hatches</source>
        <translation>cerrar la caja, Shut the Box, canoga, klackers, tric-trac</translation>
    </message>
    <message>
        <source>{name} rolled {total}.</source>
        <translation>{name} sacó {total}.</translation>
    </message>
    <message>
        <source>{name} shut the box, and scores {score}!</source>
        <translation>¡{name} cerró la caja y anota {score}!</translation>
    </message>
    <message>
        <source>{name} shut {tiles}.</source>
        <translation>{name} cerró {tiles}.</translation>
    </message>
    <message>
        <source>{percent}% to play on</source>
        <translation>{percent}% de seguir</translation>
    </message>
</context>
<context>
    <name>shut-the-box-match</name>
    <message>
        <source>A box each in every round, and the highest total wins.</source>
        <translation>Una caja cada uno por ronda, y gana el total más alto.</translation>
    </message>
    <message>
        <source>Roll two dice. Tap open tiles that add up to the roll, and they flip down. For a 7, that may be the 7, or the 2 and the 5.</source>
        <translation>Tira dos dados. Toca fichas abiertas que sumen la tirada y se cerrarán. Para un 7, puede ser el 7, o el 2 y el 5.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Scores {score}</source>
        <translation>Anota {score}</translation>
    </message>
    <message>
        <source>Shut more tiles than your rival does. Throw.</source>
        <translation>Cierra más fichas que tu rival. Tira.</translation>
    </message>
    <message>
        <source>Shut the Box match</source>
        <translation>Duelo de Cierra la caja</translation>
    </message>
    <message>
        <source>Stuck at 3: low tiles are worth keeping. Everyone plays a box in each round, and the highest total wins.</source>
        <translation>Se quedó en 3: conviene guardar las fichas bajas. Cada uno juega una caja por ronda, y gana el total más alto.</translation>
    </message>
    <message>
        <source>The 2 and the 4 cannot make 5, so your box is over. The shut tiles add up to 39. Now watch your rival.</source>
        <translation>El 2 y el 4 no suman 5, así que tu caja termina. Las fichas cerradas suman 39. Ahora mira a tu rival.</translation>
    </message>
    <message>
        <source>The highest total wins</source>
        <translation>Gana el total más alto</translation>
    </message>
    <message>
        <source>You score the tiles that are down, and 10 more for all nine. Everyone plays one box in each round, and the rounds are added up.</source>
        <translation>Anotas las fichas cerradas, y 10 más por las nueve. Cada uno juega una caja por ronda, y las rondas se suman.</translation>
    </message>
</context>
<context>
    <name>store</name>
    <message numerus="yes">
        <source>%n coins are riding on your game of {game}.</source>
        <translation>
            <numerusform>Tienes %n moneda apostada en tu partida de {game}.</numerusform>
            <numerusform>Tienes %n monedas apostadas en tu partida de {game}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coins are set aside for your game of {game}.</source>
        <translation>
            <numerusform>Hay %n moneda en reserva para tu partida de {game}.</numerusform>
            <numerusform>Hay %n monedas en reserva para tu partida de {game}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A profile&apos;s name is up to 32 letters and digits, not “{name}”.</source>
        <translation>El nombre de un perfil tiene hasta 32 letras y cifras, no «{name}».</translation>
    </message>
    <message>
        <source>It is left as it is. To start afresh beside it, add --profile fresh.</source>
        <translation>Se deja como está. Para empezar de cero a su lado, añade --profile fresh.</translation>
    </message>
    <message>
        <source>Only a wallet with under {low} coins can be topped up.</source>
        <translation>Solo se puede recargar con menos de {low} monedas.</translation>
    </message>
    <message>
        <source>The backup cannot be restored. {path}: {cause}.</source>
        <translation>No se puede restaurar la copia. {path}: {cause}.</translation>
    </message>
    <message>
        <source>The profile at {path} cannot be used: {cause}.</source>
        <translation>No se puede usar el perfil de {path}: {cause}.</translation>
    </message>
    <message>
        <source>The profile at {path} cannot be used: {cause}. Make that folder writable, or set DICEPEER_HOME to one that is.</source>
        <translation>No se puede usar el perfil de {path}: {cause}. Da permiso de escritura a esa carpeta o apunta DICEPEER_HOME a una que lo tenga.</translation>
    </message>
    <message>
        <source>This profile is open in another copy of dicepeer. For a second player on this computer, add --profile NAME.</source>
        <translation>Este perfil está abierto en otro dicepeer. Para un segundo jugador en este equipo, añade --profile NAME.</translation>
    </message>
    <message>
        <source>Windows keeps the name “{name}” for itself. Choose another.</source>
        <translation>Windows se reserva el nombre «{name}». Elige otro.</translation>
    </message>
    <message>
        <source>You have topped up today. Come back tomorrow.</source>
        <translation>Ya recargaste hoy. Vuelve mañana.</translation>
    </message>
    <message>
        <source>{path} holds no key. If it is a copy, bring the file that ends in -wal with it. Otherwise, restore a backup.</source>
        <translation>{path} no contiene ninguna clave. Si es una copia, trae también el archivo que termina en -wal. Si no, restaura una copia de seguridad.</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a backup. Nothing was changed. Try another copy.</source>
        <translation>{path} está dañado o no es una copia de seguridad. No se cambió nada. Prueba con otra.</translation>
    </message>
    <message>
        <source>{path} is empty, cut short or not a database. Put back a whole copy, or restore a backup.</source>
        <translation>{path} está vacío, incompleto o no es una base de datos. Repón el archivo entero o restaura una copia de seguridad.</translation>
    </message>
    <message>
        <source>{path} is from a newer dicepeer. Update to open it.</source>
        <translation>{path} es de un dicepeer más nuevo. Actualiza para abrirlo.</translation>
    </message>
    <message>
        <source>{path} is missing, though a profile was here. Put it back, or restore a backup.</source>
        <translation>Falta {path}, aunque aquí había un perfil. Reponlo o restaura una copia de seguridad.</translation>
    </message>
    <message>
        <source>{path} is not a backup, so it is left as it is. Choose another name.</source>
        <translation>{path} no es una copia de seguridad, así que se deja como está. Elige otro nombre.</translation>
    </message>
    <message>
        <source>{path} is not a record, so it is left as it is. Choose another name.</source>
        <translation>{path} no es un acta, así que se deja como está. Elige otro nombre.</translation>
    </message>
    <message>
        <source>{path} is part of a profile. Choose another file.</source>
        <translation>{path} forma parte de un perfil. Elige otro archivo.</translation>
    </message>
    <message>
        <source>{path} is the backup of another profile, so it is left as it is. Choose another name.</source>
        <translation>{path} es la copia de seguridad de otro perfil, así que se deja como está. Elige otro nombre.</translation>
    </message>
    <message>
        <source>{tied_up} Finish it before you top up.</source>
        <translation>{tied_up} Termínala antes de recargar.</translation>
    </message>
</context>
<context>
    <name>summit</name>
    <message>
        <source>AT THE TOP</source>
        <translation>EN LA CIMA</translation>
    </message>
    <message>
        <source>All three runners are out, and none is on {column}.</source>
        <translation>Los tres peones están fuera y ninguno está en la {column}.</translation>
    </message>
    <message>
        <source>BRUTAL</source>
        <translation>BRUTAL</translation>
    </message>
    <message>
        <source>Both sums can be played, so both must be: {low} and {high}.</source>
        <translation>Ambas sumas se pueden jugar, así que debes jugarlas: {low} y {high}.</translation>
    </message>
    <message>
        <source>Bust! {name} has no column to play.</source>
        <translation>¡Fallo! {name} no tiene columna que jugar.</translation>
    </message>
    <message numerus="yes">
        <source>Bust! {name} lost %n steps.</source>
        <translation>
            <numerusform>¡Fallo! {name} perdió %n paso.</numerusform>
            <numerusform>¡Fallo! {name} perdió %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>CLOSED</source>
        <translation>CERRADA</translation>
    </message>
    <message>
        <source>Choose a pairing.</source>
        <translation>Elige las parejas.</translation>
    </message>
    <message>
        <source>Choose {columns}</source>
        <translation>Elegir {columns}</translation>
    </message>
    <message>
        <source>Claim three columns</source>
        <translation>Gana tres columnas</translation>
    </message>
    <message>
        <source>Claims {columns}</source>
        <translation>Gana {columns}</translation>
    </message>
    <message>
        <source>Climb three columns, and know when to stop.</source>
        <translation>Escala tres columnas y para a tiempo.</translation>
    </message>
    <message>
        <source>Climb {columns}</source>
        <translation>Subir {columns}</translation>
    </message>
    <message>
        <source>Column {column} is claimed, and closed to everyone.</source>
        <translation>La columna {column} está ganada y cerrada para todos.</translation>
    </message>
    <message>
        <source>Column {column} to {cell} of {height}</source>
        <translation>Columna {column} a {cell} de {height}</translation>
    </message>
    <message>
        <source>Column {low} has only one cell left.</source>
        <translation>A la columna {low} solo le queda una casilla.</translation>
    </message>
    <message>
        <source>DICEY</source>
        <translation>DUDOSO</translation>
    </message>
    <message>
        <source>Each column is a sum of two dice. The likelier the sum, the longer its climb. Throw four dice.</source>
        <translation>Cada columna es una suma de dos dados. Cuanto más probable la suma, más larga la subida. Tira cuatro dados.</translation>
    </message>
    <message>
        <source>Four dice make two sums in three ways. Choose a pairing, and a runner climbs one cell in the column of each sum.</source>
        <translation>Cuatro dados forman dos sumas de tres maneras. Elige una, y un peón sube una casilla en la columna de cada suma.</translation>
    </message>
    <message numerus="yes">
        <source>Keeps %n steps</source>
        <translation>
            <numerusform>Guarda %n paso</numerusform>
            <numerusform>Guarda %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>NO RUNNER</source>
        <translation>SIN PEÓN</translation>
    </message>
    <message>
        <source>Nobody claimed three columns.</source>
        <translation>Nadie ganó tres columnas.</translation>
    </message>
    <message>
        <source>One more!</source>
        <translation>¡Una más!</translation>
    </message>
    <message>
        <source>Only one runner is spare, so pick {low} or {high}.</source>
        <translation>Solo queda un peón libre: elige {low} o {high}.</translation>
    </message>
    <message>
        <source>Pair the dice</source>
        <translation>Empareja los dados</translation>
    </message>
    <message>
        <source>Play a pairing of these dice first.</source>
        <translation>Juega primero unas parejas de estos dados.</translation>
    </message>
    <message>
        <source>Play one pairing of the dice: {pairs}.</source>
        <translation>Juega una combinación de los dados: {pairs}.</translation>
    </message>
    <message>
        <source>RISKY</source>
        <translation>RIESGO</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Roll on, or stop</source>
        <translation>Sigue o para</translation>
    </message>
    <message>
        <source>Roll on, or stop and keep your steps.</source>
        <translation>Sigue tirando, o para y guarda tus pasos.</translation>
    </message>
    <message>
        <source>STEADY</source>
        <translation>FIRME</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stop there</source>
        <translation>Para ya</translation>
    </message>
    <message>
        <source>Stop with a runner on a top cell to claim its column and close it to everyone. The first with three wins.</source>
        <translation>Para con un peón en la cima para ganar su columna y cerrarla para todos. Vence quien gane tres primero.</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cumbre</translation>
    </message>
    <message>
        <source>Tap it again to climb.</source>
        <translation>Toca otra vez para subir.</translation>
    </message>
    <message>
        <source>The cards show the ways to pair them. Tap 2 and 7 once to look, and again to climb. Then roll on.</source>
        <translation>Las cartas muestran cómo emparejarlos. Toca 2 y 7 una vez para mirar y otra para subir. Luego sigue tirando.</translation>
    </message>
    <message>
        <source>These dice have been played. Now roll or stop.</source>
        <translation>Estos dados ya se jugaron. Ahora tira o para.</translation>
    </message>
    <message>
        <source>Two 2s move that runner twice, to the top of its column. Climb.</source>
        <translation>Dos doses mueven ese peón dos veces, hasta la cima de su columna. Sube.</translation>
    </message>
    <message>
        <source>Wins the game</source>
        <translation>Gana la partida</translation>
    </message>
    <message>
        <source>You have three runners. If a roll moves none of them, the turn&apos;s steps are lost. Stop, and they are yours for good.</source>
        <translation>Tienes tres peones. Si una tirada no mueve ninguno, pierdes los pasos del turno. Si paras, son tuyos para siempre.</translation>
    </message>
    <message>
        <source>Your rival had all three runners out, rolled a throw that moved none of them, and lost the turn’s steps. The first to claim three columns wins.</source>
        <translation>Tu rival tenía fuera sus tres peones, sacó una tirada que no movía ninguno y perdió los pasos del turno. Vence quien gane tres columnas primero.</translation>
    </message>
    <message>
        <source>Your runner on {column} is at the top already.</source>
        <translation>Tu peón de la {column} ya está en la cima.</translation>
    </message>
    <message>
        <source>Your steps are not safe until you stop. Stop now, and the column is yours.</source>
        <translation>Tus pasos no están a salvo hasta que pares. Para ahora y la columna será tuya.</translation>
    </message>
    <message>
        <source>can&apos;t stop, cant stop, mountain, climb, press your luck</source>
        <translation>montaña, escalada, cima, Summit, can&apos;t stop, cant stop, press your luck</translation>
    </message>
    <message>
        <source>{cells}. Then {percent}% to bust.</source>
        <translation>{cells}. Luego, {percent}% de fallar.</translation>
    </message>
    <message>
        <source>{column} twice</source>
        <translation>{column} dos veces</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{low} and {high}</source>
        <translation>{low} y {high}</translation>
    </message>
    <message>
        <source>{name} claimed column {column}.</source>
        <translation>{name} ganó la columna {column}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} claimed columns {columns} in %n turns.</source>
        <translation>
            <numerusform>{name} ganó las columnas {columns} en %n turno.</numerusform>
            <numerusform>{name} ganó las columnas {columns} en %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} climbed {columns}.</source>
        <translation>{name} subió por {columns}.</translation>
    </message>
    <message>
        <source>{name} is climbing.</source>
        <translation>{name} está escalando.</translation>
    </message>
    <message>
        <source>{name} rolled {faces}.</source>
        <translation>{name} sacó {faces}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} stopped, and kept %n steps.</source>
        <translation>
            <numerusform>{name} paró y guardó %n paso.</numerusform>
            <numerusform>{name} paró y guardó %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, round {round}</source>
        <translation>{name}, ronda {round}</translation>
    </message>
    <message>
        <source>{percent}% to bust</source>
        <translation>{percent}% de fallar</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>A broken setting was reset: {keys}. You can choose it again under Settings.</source>
        <translation>Se restableció un ajuste dañado: {keys}. Puedes elegirlo de nuevo en Ajustes.</translation>
    </message>
    <message>
        <source>A free table: no coins move, and no XP is earned.</source>
        <translation>Mesa libre: no se mueven monedas ni se gana XP.</translation>
    </message>
    <message>
        <source>A game can be claimed once every rival is overdue, or has been out of reach for the time limit or, with none, for a minute.</source>
        <translation>Puedes reclamar una partida cuando todos los rivales se han pasado de tiempo, o llevan inalcanzables todo el límite de tiempo o, si no lo hay, un minuto.</translation>
    </message>
    <message>
        <source>A newer dicepeer saved that table. You need to update.</source>
        <translation>Un dicepeer más reciente guardó esa mesa. Tienes que actualizar.</translation>
    </message>
    <message>
        <source>A tournament needs three who want to play.</source>
        <translation>Un torneo necesita a tres que quieran jugar.</translation>
    </message>
    <message>
        <source>An unexpected error has stopped the table. You can resume it.</source>
        <translation>Un error inesperado ha detenido la mesa. Puedes reanudarla.</translation>
    </message>
    <message>
        <source>Bots play at your computer, so take a seat first.</source>
        <translation>Los bots juegan en tu equipo, así que siéntate primero.</translation>
    </message>
    <message>
        <source>For a minute a move from here on: {names}.</source>
        <translation>A favor de un minuto por jugada desde ahora: {names}.</translation>
    </message>
    <message>
        <source>For calling the game off, with no winner: {names}.</source>
        <translation>A favor de anular la partida, sin ganador: {names}.</translation>
    </message>
    <message>
        <source>For coins: you bring up to {stake}, and play the dealer.</source>
        <translation>Por monedas: traes hasta {stake} y juegas contra la casa.</translation>
    </message>
    <message>
        <source>For coins: {stake} each are set aside until the game ends.</source>
        <translation>Por monedas: se reservan {stake} de cada uno hasta el final.</translation>
    </message>
    <message>
        <source>For play chips, as not every seat has a wallet. You earn XP.</source>
        <translation>Por fichas, pues no todos tienen monedero. Ganas XP.</translation>
    </message>
    <message>
        <source>For play chips: no coins move, and you earn XP.</source>
        <translation>Por fichas: no se mueven monedas y ganas XP.</translation>
    </message>
    <message>
        <source>Gold dice</source>
        <translation>Dados de oro</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Tapete verde</translation>
    </message>
    <message>
        <source>Ivory dice</source>
        <translation>Dados marfil</translation>
    </message>
    <message>
        <source>Jade dice</source>
        <translation>Dados jade</translation>
    </message>
    <message>
        <source>Midnight felt</source>
        <translation>Tapete noche</translation>
    </message>
    <message>
        <source>Name one of the watchers: {names}.</source>
        <translation>Nombra a uno de los espectadores: {names}.</translation>
    </message>
    <message>
        <source>No connection to the host, {name}. Trying again.</source>
        <translation>Sin conexión con el anfitrión, {name}. Seguimos intentándolo.</translation>
    </message>
    <message>
        <source>No seat is open. Ask the host to add one.</source>
        <translation>No hay lugar libre. Pide uno al anfitrión.</translation>
    </message>
    <message>
        <source>Nobody answers on your relay. That table uses the public ones: set yours to public.</source>
        <translation>Nadie responde en tu relé. Esa mesa usa los públicos: cambia el tuyo a público.</translation>
    </message>
    <message>
        <source>Nobody answers to that invite. The table has closed, its code was replaced, or the host is offline.</source>
        <translation>Nadie responde a esa invitación. La mesa se cerró, su código se sustituyó o el anfitrión está sin conexión.</translation>
    </message>
    <message>
        <source>Nobody is watching.</source>
        <translation>Nadie está mirando.</translation>
    </message>
    <message>
        <source>Offline: {names}. You can still make your move.</source>
        <translation>Sin conexión: {names}. Aun así puedes jugar.</translation>
    </message>
    <message>
        <source>Only a player can remove a watcher.</source>
        <translation>Solo un jugador puede echar a un espectador.</translation>
    </message>
    <message>
        <source>Only a whole, verified game can be reviewed. {reason}</source>
        <translation>Solo se puede analizar una partida completa y verificada. {reason}</translation>
    </message>
    <message>
        <source>Only players and invited watchers can chat.</source>
        <translation>Solo pueden chatear los jugadores y los espectadores invitados.</translation>
    </message>
    <message>
        <source>Slate felt</source>
        <translation>Tapete pizarra</translation>
    </message>
    <message>
        <source>Someone could not join. {reason}</source>
        <translation>Alguien no pudo unirse. {reason}</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Ahora mismo no se puede hacer.</translation>
    </message>
    <message>
        <source>That game began without this copy of your profile. Go on from the one that joined.</source>
        <translation>Esa partida empezó sin esta copia de tu perfil. Sigue desde la que se unió.</translation>
    </message>
    <message>
        <source>That game has already started. You can still watch it.</source>
        <translation>Esa partida ya empezó. Aún puedes mirarla.</translation>
    </message>
    <message>
        <source>That game is not being played just now.</source>
        <translation>Esa partida no se está jugando ahora.</translation>
    </message>
    <message>
        <source>That group is full: it has 16 players.</source>
        <translation>Ese grupo está lleno: tiene 16 jugadores.</translation>
    </message>
    <message>
        <source>That is your own invite. Send it to a friend.</source>
        <translation>Esa es tu propia invitación. Envíala a un amigo.</translation>
    </message>
    <message>
        <source>That player is not hosting a table.</source>
        <translation>Ese jugador no tiene una mesa abierta.</translation>
    </message>
    <message>
        <source>That table has closed, or no longer holds a seat for you.</source>
        <translation>Esa mesa se ha cerrado o ya no te guarda sitio.</translation>
    </message>
    <message>
        <source>That table is full.</source>
        <translation>Esa mesa está llena.</translation>
    </message>
    <message>
        <source>That table needs {needed} coins, and you have {coins}.</source>
        <translation>Esa mesa pide {needed} monedas y tienes {coins}.</translation>
    </message>
    <message>
        <source>That table uses a relay of its own. Set the same relay, or ask for the link.</source>
        <translation>Esa mesa usa su propio relé. Configura el mismo o pide el enlace.</translation>
    </message>
    <message>
        <source>That table was not found on this network, and no relay is in use to look further.</source>
        <translation>No se halló esa mesa en esta red, y no hay un relé en uso para buscar más lejos.</translation>
    </message>
    <message>
        <source>The bear</source>
        <translation>El oso</translation>
    </message>
    <message>
        <source>The clock waits while {names} can read how to play.</source>
        <translation>El reloj espera. Aún lee cómo se juega: {names}.</translation>
    </message>
    <message>
        <source>The dice drew the order: {names}.</source>
        <translation>Los dados sortearon el orden: {names}.</translation>
    </message>
    <message>
        <source>The dice need {names} to be online. Their app then answers by itself.</source>
        <translation>Para tirar falta en línea: {names}. Su app responderá sola.</translation>
    </message>
    <message>
        <source>The game began for more coins than you have.</source>
        <translation>La partida empezó por más monedas de las que tienes.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>El anfitrión cerró la mesa.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>El anfitrión te sacó de la mesa.</translation>
    </message>
    <message>
        <source>The host refused that invite: its table has ended, or its code was replaced.</source>
        <translation>El anfitrión rechazó esa invitación: su mesa terminó o su código se sustituyó.</translation>
    </message>
    <message>
        <source>The host sent a table that makes no sense.</source>
        <translation>El anfitrión envió una mesa sin sentido.</translation>
    </message>
    <message>
        <source>The players have removed you from the table.</source>
        <translation>Los jugadores te han echado de la mesa.</translation>
    </message>
    <message>
        <source>The ram</source>
        <translation>El carnero</translation>
    </message>
    <message>
        <source>The stag</source>
        <translation>El ciervo</translation>
    </message>
    <message>
        <source>The whale</source>
        <translation>La ballena</translation>
    </message>
    <message>
        <source>There was no answer. A firewall may be in the way.</source>
        <translation>No hubo respuesta. Puede que lo impida un firewall.</translation>
    </message>
    <message>
        <source>There was no answer. Your friend seems to have gone offline.</source>
        <translation>No ha habido respuesta. Parece que tu amigo se ha desconectado.</translation>
    </message>
    <message>
        <source>This computer is slow to open its network connection.</source>
        <translation>Este ordenador tarda en abrir su conexión de red.</translation>
    </message>
    <message>
        <source>This copy of your profile lacks a hidden move that you made from another. Go on from that copy, or resign.</source>
        <translation>A esta copia de tu perfil le falta una jugada oculta que hiciste desde otra. Sigue desde esa copia o abandona.</translation>
    </message>
    <message>
        <source>This game is now being played from another copy of your profile. Resume it here to take it back.</source>
        <translation>Esta partida se juega ahora desde otra copia de tu perfil. Reanúdala aquí para recuperarla.</translation>
    </message>
    <message>
        <source>This profile was restored or copied, so it must hear from every player before it goes on. Waiting for {names}.</source>
        <translation>Este perfil se restauró o se copió, y debe saber de todos los jugadores antes de seguir. Esperando a {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more players.</source>
        <translation>
            <numerusform>Falta %n jugador más.</numerusform>
            <numerusform>Faltan %n jugadores más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for a move from {names}. There is no hurry.</source>
        <translation>Esperando una jugada de {names}. No hay prisa.</translation>
    </message>
    <message>
        <source>Waiting for {names}.</source>
        <translation>Esperando a {names}.</translation>
    </message>
    <message>
        <source>While you were away</source>
        <translation>Mientras no estabas</translation>
    </message>
    <message>
        <source>Wine felt</source>
        <translation>Tapete vino</translation>
    </message>
    <message>
        <source>You are already at that table.</source>
        <translation>Ya estás en esa mesa.</translation>
    </message>
    <message>
        <source>You cannot bet {amount}: your wallet has {coins} left.</source>
        <translation>No puedes apostar {amount}: en tu cartera quedan {coins}.</translation>
    </message>
    <message>
        <source>You cannot cover the stake of {stake}: you have {coins}.</source>
        <translation>No cubres la apuesta de {stake}: tienes {coins}.</translation>
    </message>
    <message>
        <source>You have no coins to bring.</source>
        <translation>No tienes monedas.</translation>
    </message>
    <message>
        <source>You have no coins to bring. Top up, or play for chips.</source>
        <translation>No tienes monedas. Recarga o juega por fichas.</translation>
    </message>
    <message>
        <source>You have resigned. That reaches {names} when you next both resume this game.</source>
        <translation>Has abandonado. Le llegará a {names} cuando reanudéis esta partida a la vez.</translation>
    </message>
    <message>
        <source>You have {most} tables open, which is the most. Leave one first.</source>
        <translation>Tienes {most} mesas abiertas, que es el máximo. Deja una primero.</translation>
    </message>
    <message>
        <source>Your game of {game} with {names} has ended</source>
        <translation>Tu partida de {game} con {names} ha terminado</translation>
    </message>
    <message>
        <source>Your move is stored. It is sent when you are online together with {names}.</source>
        <translation>Tu jugada está guardada. Se enviará cuando coincidas en línea con {names}.</translation>
    </message>
    <message>
        <source>Your turn in {game} with {names}</source>
        <translation>Tu turno en {game} con {names}</translation>
    </message>
    <message>
        <source>{game} cannot be played in pairs.</source>
        <translation>{game} no se puede jugar de dos en dos.</translation>
    </message>
    <message>
        <source>{game} has no such format. `dicepeer replay` prints a script.</source>
        <translation>{game} no tiene ese formato. `dicepeer replay` imprime un guion.</translation>
    </message>
    <message>
        <source>{names} cannot cover the stake.</source>
        <translation>Sin monedas para la apuesta: {names}.</translation>
    </message>
    <message>
        <source>{name} cannot connect. {reason}</source>
        <translation>{name} no puede conectarse. {reason}</translation>
    </message>
    <message>
        <source>{name} did not answer, and was dropped.</source>
        <translation>{name} no respondió y quedó fuera.</translation>
    </message>
    <message>
        <source>{name} is waiting for you</source>
        <translation>{name} te espera</translation>
    </message>
    <message>
        <source>{name} left the game.</source>
        <translation>{name} dejó la partida.</translation>
    </message>
    <message>
        <source>{name} sat down at the table.</source>
        <translation>{name} se sentó a la mesa.</translation>
    </message>
    <message>
        <source>{name} sealed a secret as {hash}.</source>
        <translation>{name} selló un secreto como {hash}.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <translation>No se puede leer {path}: {cause}.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {cause}.</source>
        <translation>No se puede escribir {path}: {cause}.</translation>
    </message>
    <message>
        <source>{path} is a folder, not a record.</source>
        <translation>{path} es una carpeta, no un acta.</translation>
    </message>
    <message>
        <source>{path} is larger than 64 MiB, the limit for a record.</source>
        <translation>{path} supera los 64 MiB, el límite de un acta.</translation>
    </message>
    <message>
        <source>{reason} Still trying…</source>
        <translation>{reason} Se sigue intentando…</translation>
    </message>
    <message>
        <source>{shortfall} {tied_up} Resume it, or play for chips.</source>
        <translation>{shortfall} {tied_up} Reanúdala o juega por fichas.</translation>
    </message>
</context>
<context>
    <name>ur</name>
    <message>
        <source>A 4. Bring a piece on. It lands on a rosette, which gives you another throw.</source>
        <translation>Un 4. Mete una ficha. Cae en una roseta, que te da otra tirada.</translation>
    </message>
    <message>
        <source>A piece on the middle rosette cannot be captured.</source>
        <translation>Una ficha en la roseta central no se puede capturar.</translation>
    </message>
    <message>
        <source>A rosette: {name} rolls again.</source>
        <translation>Roseta: {name} tira otra vez.</translation>
    </message>
    <message>
        <source>Back you go</source>
        <translation>¡Atrás!</translation>
    </message>
    <message>
        <source>Bring all seven home</source>
        <translation>Lleva las siete a casa</translation>
    </message>
    <message>
        <source>Capture the piece on {square}</source>
        <translation>Capturar la ficha en {square}</translation>
    </message>
    <message>
        <source>Captured! {name} starts that piece again.</source>
        <translation>¡Capturada! {name} vuelve a empezar con esa ficha.</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Capturas</translation>
    </message>
    <message>
        <source>Captures the piece on {to}.</source>
        <translation>Captura la ficha en {to}.</translation>
    </message>
    <message>
        <source>Count the white tips</source>
        <translation>Cuenta las puntas blancas</translation>
    </message>
    <message>
        <source>Enter a piece</source>
        <translation>Meter una ficha</translation>
    </message>
    <message>
        <source>Fight for the centre</source>
        <translation>Lucha por el centro</translation>
    </message>
    <message>
        <source>Four dice give 0 to 4. Tap a piece to move it that far, or your stack to bring a new one on.</source>
        <translation>Cuatro dados dan de 0 a 4. Toca una ficha para moverla, o tu pila para meter una nueva.</translation>
    </message>
    <message>
        <source>Goes home.</source>
        <translation>Llega a casa.</translation>
    </message>
    <message>
        <source>It must start again. Only the middle rosette is safe in that lane. Leaving the board takes the exact number, and the first with all seven home wins.</source>
        <translation>Debe volver a empezar. En ese carril solo es segura la roseta central. Para salir hace falta el número exacto, y gana quien saque primero las siete.</translation>
    </message>
    <message>
        <source>Land on a rival in the centre lane, and it starts again. A rosette gives another roll, and nobody can capture you on the middle one.</source>
        <translation>Si caes en una rival en el carril central, vuelve a empezar. Una roseta da otra tirada, y en la central nadie puede capturarte.</translation>
    </message>
    <message>
        <source>Land on that piece to capture it.</source>
        <translation>Cae sobre esa ficha para capturarla.</translation>
    </message>
    <message>
        <source>Lands on {to}, a rosette. You roll again.</source>
        <translation>Cae en {to}, una roseta. Tiras otra vez.</translation>
    </message>
    <message>
        <source>Lands on {to}, where it is safe. You roll again.</source>
        <translation>Cae en {to}, a salvo. Tiras otra vez.</translation>
    </message>
    <message>
        <source>Lands on {to}.</source>
        <translation>Cae en {to}.</translation>
    </message>
    <message>
        <source>Leaving the board needs the exact number, here a {exact}.</source>
        <translation>Para salir hace falta el número exacto, aquí un {exact}.</translation>
    </message>
    <message numerus="yes">
        <source>Move a piece by %n squares.</source>
        <translation>
            <numerusform>Mueve una ficha %n casilla.</numerusform>
            <numerusform>Mueve una ficha %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it 2, into the centre lane. Both sides share that lane.</source>
        <translation>Muévela 2, al carril central. Ambos bandos lo comparten.</translation>
    </message>
    <message>
        <source>Move the piece on {square}</source>
        <translation>Mover la ficha en {square}</translation>
    </message>
    <message>
        <source>Nobody brought all seven home.</source>
        <translation>Nadie llevó las siete a casa.</translation>
    </message>
    <message>
        <source>Not zero…</source>
        <translation>Cero no…</translation>
    </message>
    <message>
        <source>Number the squares</source>
        <translation>Numerar las casillas</translation>
    </message>
    <message>
        <source>Pieces are captured only in the centre lane.</source>
        <translation>Solo se captura en el carril central.</translation>
    </message>
    <message>
        <source>Race seven pieces along your path, and home. Throw the dice, and count the white tips.</source>
        <translation>Lleva siete fichas por tu camino hasta la meta. Tira los dados y cuenta las puntas blancas.</translation>
    </message>
    <message>
        <source>Race seven pieces home on a board 4,500 years old.</source>
        <translation>Lleva siete fichas a casa en un tablero de 4500 años.</translation>
    </message>
    <message>
        <source>Rosettes</source>
        <translation>Rosetas</translation>
    </message>
    <message>
        <source>Royal Game of Ur</source>
        <translation>Juego real de Ur</translation>
    </message>
    <message>
        <source>Run along your own side, through the centre lane, and back to your side. Leaving the board needs the exact number.</source>
        <translation>Recorre tu lado, el carril central y otra vez tu lado. Para salir del tablero hace falta el número exacto.</translation>
    </message>
    <message>
        <source>The other side&apos;s piece on {square}</source>
        <translation>La ficha rival en {square}</translation>
    </message>
    <message>
        <source>The squares are 1 to 14, and 0 enters a piece.</source>
        <translation>Las casillas van de 1 a 14, y 0 mete una ficha.</translation>
    </message>
    <message>
        <source>To capture it, you must land on it with your {roll}.</source>
        <translation>Para capturarla, debes caer en ella con tu {roll}.</translation>
    </message>
    <message>
        <source>You cannot land on your own piece, on square {to}.</source>
        <translation>No puedes caer en tu propia ficha, en la casilla {to}.</translation>
    </message>
    <message>
        <source>You have no piece left to enter.</source>
        <translation>No te quedan fichas por meter.</translation>
    </message>
    <message>
        <source>You have no piece on square {origin}.</source>
        <translation>No tienes ficha en la casilla {origin}.</translation>
    </message>
    <message>
        <source>Your rival has stopped just ahead of you. Throw, and hope for a 1.</source>
        <translation>Tu rival se ha quedado justo delante de ti. Tira y espera un 1.</translation>
    </message>
    <message>
        <source>a roll of {roll}</source>
        <translation>una tirada de {roll}</translation>
    </message>
    <message>
        <source>twenty squares, 20 squares, finkel, sumer, ludo, race</source>
        <translation>veinte casillas, 20 casillas, finkel, sumeria, ludo, parchís, carrera, Royal Game of Ur</translation>
    </message>
    <message>
        <source>{name} brought a piece home from {origin}, and has {home}.</source>
        <translation>{name} llevó una ficha a casa desde {origin} y tiene {home}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} brought all seven home in %n turns.</source>
        <translation>
            <numerusform>{name} llevó las siete a casa en %n turno.</numerusform>
            <numerusform>{name} llevó las siete a casa en %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} cannot move.</source>
        <translation>{name} no puede mover.</translation>
    </message>
    <message>
        <source>{name} entered a piece on {to}.</source>
        <translation>{name} metió una ficha en {to}.</translation>
    </message>
    <message>
        <source>{name} moved from {origin} to {to}.</source>
        <translation>{name} movió de {origin} a {to}.</translation>
    </message>
    <message>
        <source>{name} rolled {roll}.</source>
        <translation>{name} sacó {roll}.</translation>
    </message>
</context>
<context>
    <name>venues</name>
    <message numerus="yes">
        <source>%n dice on venue {face}</source>
        <translation>
            <numerusform>%n dado en el casino {face}</numerusform>
            <numerusform>%n dados en el casino {face}</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie wipes both</source>
        <translation>El empate anula ambas</translation>
    </message>
    <message>
        <source>At each venue, the largest pile takes the best note.</source>
        <translation>En cada casino, la pila mayor se lleva el mejor billete.</translation>
    </message>
    <message>
        <source>Easy money</source>
        <translation>Dinero fácil</translation>
    </message>
    <message>
        <source>First pick a face that you rolled.</source>
        <translation>Elige primero una cara que sacaste.</translation>
    </message>
    <message>
        <source>NO NOTE</source>
        <translation>NADA</translation>
    </message>
    <message>
        <source>Outbid them for the banknotes, but never tie.</source>
        <translation>Puja más que ellos por los billetes, pero nunca empates.</translation>
    </message>
    <message>
        <source>Pick a face to preview it.</source>
        <translation>Elige una cara para probarla.</translation>
    </message>
    <message>
        <source>Pick one face, and all dice that show it go to the venue of that number. Send your five 3s after the 90.</source>
        <translation>Elige una cara, y todos los dados que la muestren van al casino de ese número. Manda tus cinco treses a por el 90.</translation>
    </message>
    <message>
        <source>Pick the {face}s</source>
        <translation>Elegir los {face}</translation>
    </message>
    <message>
        <source>Piles of equal size take nothing, so a smaller one may win. With two players, each also rolls four red dice, whose pile earns for nobody.</source>
        <translation>Las pilas iguales no ganan nada, así que puede ganar una menor. Con dos jugadores, cada uno tira además cuatro dados rojos, cuya pila no cobra para nadie.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source>Place on venue {face}</source>
        <translation>Poner en el casino {face}</translation>
    </message>
    <message>
        <source>Roll all the dice that you have left, and pick a face. Every die that shows it goes to the venue of that number.</source>
        <translation>Tira todos los dados que te queden y elige una cara. Cada dado que la muestre va al casino de ese número.</translation>
    </message>
    <message>
        <source>Roll, and name a face</source>
        <translation>Tira y elige una cara</translation>
    </message>
    <message>
        <source>Six venues hold banknotes, and you have eight dice to win them with. Throw.</source>
        <translation>Seis casinos tienen billetes, y tienes ocho dados para ganarlos. Tira.</translation>
    </message>
    <message>
        <source>Takes {note}</source>
        <translation>Gana {note}</translation>
    </message>
    <message>
        <source>Tap the venue to place the dice.</source>
        <translation>Toca el casino para poner los dados.</translation>
    </message>
    <message>
        <source>That&apos;s mine</source>
        <translation>Eso es mío</translation>
    </message>
    <message>
        <source>The largest pile takes the best note</source>
        <translation>La pila mayor gana el mejor billete</translation>
    </message>
    <message>
        <source>The venues are being stocked.</source>
        <translation>Se están surtiendo los casinos.</translation>
    </message>
    <message>
        <source>The venues pay out</source>
        <translation>Los casinos pagan</translation>
    </message>
    <message>
        <source>Venue {number} holds {notes}.</source>
        <translation>El casino {number} tiene {notes}.</translation>
    </message>
    <message>
        <source>Venue {number}: a tie at {dice} each, so nothing for {owners}.</source>
        <translation>Casino {number}: empate a {dice}, así que nada para {owners}.</translation>
    </message>
    <message>
        <source>Venues</source>
        <translation>Casinos</translation>
    </message>
    <message>
        <source>WIPES</source>
        <translation>ANULA</translation>
    </message>
    <message>
        <source>When all dice are placed, each venue pays its notes to its piles, largest first. The most money after four rounds wins.</source>
        <translation>Puestos todos los dados, cada casino paga sus billetes a sus pilas, de mayor a menor. Gana quien tenga más dinero tras cuatro rondas.</translation>
    </message>
    <message>
        <source>While that tie lasts, even a smaller pile takes the 80. Place your 5s. The venues pay once all dice are placed.</source>
        <translation>Mientras dure el empate, hasta una pila menor se lleva el 80. Pon tus cincos. Los casinos pagan cuando todos los dados están puestos.</translation>
    </message>
    <message>
        <source>Wiped!</source>
        <translation>¡Anulada!</translation>
    </message>
    <message>
        <source>You rolled no {face}. Place a face that you rolled.</source>
        <translation>No sacaste ningún {face}. Pon una cara que hayas sacado.</translation>
    </message>
    <message>
        <source>You took 170. Until the last die is placed, any lead can still be tied. The most money after four rounds wins. With two players, red dice form a third pile, which earns for nobody.</source>
        <translation>Te llevaste 170. Hasta el último dado, cualquier ventaja puede acabar en empate. Gana quien tenga más dinero tras cuatro rondas. Con dos jugadores, los dados rojos forman una tercera pila, que no cobra para nadie.</translation>
    </message>
    <message>
        <source>Your rivals have four dice each at venue 5. Piles of equal size take nothing! Throw your last three dice.</source>
        <translation>Tus rivales tienen cuatro dados cada uno en el casino 5. ¡Las pilas iguales no ganan nada! Tira tus últimos tres dados.</translation>
    </message>
    <message>
        <source>las vegas, vegas, casinos</source>
        <translation>las vegas, vegas, billetes, Venues</translation>
    </message>
    <message>
        <source>the red dice</source>
        <translation>los dados rojos</translation>
    </message>
    <message numerus="yes">
        <source>{name} put %n dice on venue {face}.</source>
        <translation>
            <numerusform>{name} puso %n dado en el casino {face}.</numerusform>
            <numerusform>{name} puso %n dados en el casino {face}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} put {own} own and {neutral} neutral on venue {face}.</source>
        <translation>{name} puso en el casino {face}: propios {own}, neutrales {neutral}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} took {money}, in %n notes.</source>
        <translation>
            <numerusform>{name} ganó {money}, en %n billete.</numerusform>
            <numerusform>{name} ganó {money}, en %n billetes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} took {won}, and has {money}.</source>
        <translation>{name} ganó {won} y tiene {money}.</translation>
    </message>
</context>
<context>
    <name>waterdice</name>
    <message>
        <source>400 more</source>
        <translation>400 más</translation>
    </message>
    <message>
        <source>A 1 is worth 100, and a 5 is worth 50. Keep both, and roll the other four.</source>
        <translation>Un 1 vale 100 y un 5 vale 50. Aparta los dos y tira los otros cuatro.</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Tras ganar uno</translation>
    </message>
    <message>
        <source>Bank 150, or roll four</source>
        <translation>Guarda 150 o tira cuatro</translation>
    </message>
    <message>
        <source>Bank it</source>
        <translation>Guárdalo</translation>
    </message>
    <message>
        <source>Bank your points, or roll once more and risk them all.</source>
        <translation>Guarda tus puntos, o tira otra vez y arriésgalos todos.</translation>
    </message>
    <message>
        <source>Bank, or roll the rest</source>
        <translation>Guarda o tira el resto</translation>
    </message>
    <message>
        <source>Banked points are safe. Roll the other dice for more, but a roll with nothing to score washes the whole turn away.</source>
        <translation>Los puntos guardados están a salvo. Tira los otros dados para sumar más, pero una tirada sin puntos se lleva todo el turno.</translation>
    </message>
    <message>
        <source>Bust! Nothing scores for {name}.</source>
        <translation>¡Fallo! Nada puntúa para {name}.</translation>
    </message>
    <message>
        <source>Bust! {name} lost {points} points.</source>
        <translation>¡Fallo! {name} perdió {points} puntos.</translation>
    </message>
    <message>
        <source>Keep what scores</source>
        <translation>Aparta lo que puntúa</translation>
    </message>
    <message>
        <source>Makes {total}</source>
        <translation>Total: {total}</translation>
    </message>
    <message>
        <source>Nobody reached {target} points.</source>
        <translation>Nadie llegó a {target} puntos.</translation>
    </message>
    <message>
        <source>Nothing: the turn is lost</source>
        <translation>Nada: pierdes el turno</translation>
    </message>
    <message>
        <source>Ouch</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Puntos de meta</translation>
    </message>
    <message>
        <source>Race to the target</source>
        <translation>Corre a la meta</translation>
    </message>
    <message>
        <source>Reaches the target</source>
        <translation>Llega a la meta</translation>
    </message>
    <message>
        <source>Roll it!</source>
        <translation>¡Tira!</translation>
    </message>
    <message>
        <source>Roll six more</source>
        <translation>Tira seis más</translation>
    </message>
    <message>
        <source>Set all six dice aside and you may roll six fresh ones. The first to bank enough points wins.</source>
        <translation>Si apartas los seis dados, puedes tirar seis nuevos. Gana quien primero guarde puntos suficientes.</translation>
    </message>
    <message>
        <source>The first to bank 2000 points wins. Throw six dice.</source>
        <translation>Gana quien primero guarde 2000 puntos. Tira seis dados.</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>La partida acaba</translation>
    </message>
    <message>
        <source>The rest play on</source>
        <translation>Los demás siguen</translation>
    </message>
    <message>
        <source>The run 2–6 scores</source>
        <translation>La escalera 2–6 vale</translation>
    </message>
    <message>
        <source>Three 4s are worth 400. A roll with nothing to score would lose the whole turn, so keep them and bank 550.</source>
        <translation>Tres cuatros valen 400. Una tirada sin puntos perdería todo el turno, así que apártalos y guarda 550.</translation>
    </message>
    <message>
        <source>Throw six dice and tap the ones to keep. Each 1 is 100 points and each 5 is 50. Three of a kind and runs are worth far more.</source>
        <translation>Tira seis dados y toca los que apartas. Cada 1 vale 100 puntos y cada 5, 50. Los tríos y las escaleras valen mucho más.</translation>
    </message>
    <message>
        <source>Waterdice</source>
        <translation>Waterdice</translation>
    </message>
    <message>
        <source>Your 550 are safe. Your rival rolled on, found nothing to score, and lost 200. Set all six dice aside, and you may roll six fresh ones.</source>
        <translation>Tus 550 están a salvo. Tu rival siguió tirando, no puntuó y perdió 200. Si apartas los seis dados, puedes tirar seis nuevos.</translation>
    </message>
    <message>
        <source>farkle, zilch, ten thousand, 10000, greed, hot dice</source>
        <translation>diez mil, 10000, avaricia, farkle, zilch, greed, hot dice</translation>
    </message>
    <message>
        <source>{name} was first to {target} points.</source>
        <translation>{name} llegó antes a {target} puntos.</translation>
    </message>
    <message>
        <source>{points} points</source>
        <translation>{points} puntos</translation>
    </message>
</context>
<context>
    <name>yacht</name>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>Queda %n tiro</numerusform>
            <numerusform>Quedan %n tiros</numerusform>
        </translation>
    </message>
    <message>
        <source>19 in Chance</source>
        <translation>19 en la libre</translation>
    </message>
    <message>
        <source>190 breaks even</source>
        <translation>190 para igualar</translation>
    </message>
    <message>
        <source>25 in Full house</source>
        <translation>25 en el full</translation>
    </message>
    <message>
        <source>9 in Threes</source>
        <translation>9 en los treses</translation>
    </message>
    <message>
        <source>A full house</source>
        <translation>Un full</translation>
    </message>
    <message>
        <source>A third 3. Hold that too, and take your last roll.</source>
        <translation>Un tercer 3. Retenlo también y haz tu última tirada.</translation>
    </message>
    <message>
        <source>And a bonus of {points}</source>
        <translation>Y un bono de {points}</translation>
    </message>
    <message>
        <source>Another yacht: {points} more!</source>
        <translation>¡Otro yacht: {points} más!</translation>
    </message>
    <message>
        <source>Bet, and roll five dice. Tap the ones to hold, and roll the others again, up to twice.</source>
        <translation>Apuesta y tira cinco dados. Toca los que retienes y vuelve a tirar los demás, hasta dos veces.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Each box is used once, even if that means a zero. 63 points in Ones to Sixes earn 35 more. You are paid when the card is full.</source>
        <translation>Cada casilla se usa una vez, aunque sea con cero. 63 puntos en las superiores dan 35 más. Cobras cuando la hoja está llena.</translation>
    </message>
    <message>
        <source>Each turn must fill one of the thirteen boxes, even with a zero. The card shows what each would score. 63 in the upper boxes earns 35 more.</source>
        <translation>Cada turno debe llenar una de las trece casillas, aunque sea con cero. La hoja muestra cuánto daría cada una. Con 63 en las superiores ganas 35 más.</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Llena una casilla</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Póker</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Cuatros</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Hold dice and roll again, or score a box.</source>
        <translation>Retén dados y tira otra vez, o anota.</translation>
    </message>
    <message>
        <source>Hold one more</source>
        <translation>Retén uno más</translation>
    </message>
    <message>
        <source>Hold the 3s</source>
        <translation>Retén los treses</translation>
    </message>
    <message>
        <source>Hold the {face}</source>
        <translation>Retener el {face}</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Escalera mayor</translation>
    </message>
    <message>
        <source>Let go of the {face}</source>
        <translation>Soltar el {face}</translation>
    </message>
    <message>
        <source>One more six</source>
        <translation>Un seis más</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Unos</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Tirar %n dado</numerusform>
            <numerusform>Tirar %n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Score a box.</source>
        <translation>Anota una casilla.</translation>
    </message>
    <message>
        <source>Scratch it</source>
        <translation>Táchala</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Seises</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Escalera menor</translation>
    </message>
    <message>
        <source>That box is filled already.</source>
        <translation>Esa casilla ya está llena.</translation>
    </message>
    <message>
        <source>That was your third roll. Score a box.</source>
        <translation>Fue tu tercera tirada. Anota una casilla.</translation>
    </message>
    <message>
        <source>The boxes are {boxes}.</source>
        <translation>Las casillas son {boxes}.</translation>
    </message>
    <message>
        <source>The card shows what these dice would score in each box. Three of one face and two of another are a full house. Take its 25.</source>
        <translation>La hoja muestra cuánto darían estos dados en cada casilla. Tres iguales y una pareja son un full. Anota sus 25.</translation>
    </message>
    <message>
        <source>The upper bonus: {points} more.</source>
        <translation>El bono superior: {points} más.</translation>
    </message>
    <message>
        <source>Thirteen boxes, and three rolls for each. Beat 190.</source>
        <translation>Trece casillas y tres tiradas para cada una. Supera 190.</translation>
    </message>
    <message>
        <source>This yacht is a joker: it must go in a lower box while one is open.</source>
        <translation>Este yacht es comodín: debe ir en una casilla inferior mientras haya una libre.</translation>
    </message>
    <message>
        <source>This yacht is a joker: it must go in its own upper box, which is open.</source>
        <translation>Este yacht es comodín: debe ir en su casilla superior, que está libre.</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Trío</translation>
    </message>
    <message>
        <source>Three rolls a turn</source>
        <translation>Tres tiradas por turno</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Treses</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Doses</translation>
    </message>
    <message>
        <source>When the card is full, you are paid your bet for every 190 points, in proportion. Between rounds, Finish up ends your session and earns XP.</source>
        <translation>Con la hoja llena, cobras tu apuesta por cada 190 puntos, en proporción. Entre rondas, Terminar cierra tu sesión y da XP.</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>Yacht!</source>
        <translation>¡Yacht!</translation>
    </message>
    <message>
        <source>You can hold at most four dice. To keep all five, score a box.</source>
        <translation>Puedes retener hasta cuatro dados. Para dejar los cinco, anota una casilla.</translation>
    </message>
    <message>
        <source>You fill a card of thirteen boxes, one each turn. A score of 190 wins your bet back. Bet 100.</source>
        <translation>Llenas una hoja de trece casillas, una por turno. 190 puntos te devuelven la apuesta. Apuesta 100.</translation>
    </message>
    <message>
        <source>You have up to three rolls. Hold the two 3s, and roll the rest.</source>
        <translation>Tienes hasta tres tiradas. Retén los dos treses y tira el resto.</translation>
    </message>
    <message>
        <source>the dice {faces}</source>
        <translation>los dados {faces}</translation>
    </message>
    <message>
        <source>yahtzee, yatzy, kniffel, generala, yams</source>
        <translation>generala, cacho, yate, yahtzee, yatzy, kniffel, yams</translation>
    </message>
    <message>
        <source>{name} held {held} and rolled {rolled}.</source>
        <translation>{name} retuvo {held} y sacó {rolled}.</translation>
    </message>
    <message>
        <source>{name} rolled {rolled}.</source>
        <translation>{name} sacó {rolled}.</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}.</source>
        <translation>{name} anotó {points} en {box}.</translation>
    </message>
    <message>
        <source>{points} in {box}</source>
        <translation>{points} en {box}</translation>
    </message>
    <message>
        <source>{points} points</source>
        <translation>{points} puntos</translation>
    </message>
</context>
<context>
    <name>yacht-match</name>
    <message>
        <source>Everyone fills a card of thirteen boxes, one each turn. Throw.</source>
        <translation>Cada uno llena una hoja de trece casillas, una por turno. Tira.</translation>
    </message>
    <message>
        <source>Everyone has a column on the sheet, and takes a turn in each of thirteen rounds. If you fall behind, try for the big boxes.</source>
        <translation>Cada uno tiene una columna en la hoja y un turno en cada una de las trece rondas. Si te quedas atrás, ve a por las casillas grandes.</translation>
    </message>
    <message>
        <source>Roll five dice. Tap the ones to hold, and roll the others again, up to twice.</source>
        <translation>Tira cinco dados. Toca los que retienes y vuelve a tirar los demás, hasta dos veces.</translation>
    </message>
    <message>
        <source>The highest card wins</source>
        <translation>Gana la tarjeta más alta</translation>
    </message>
    <message>
        <source>Thirteen boxes each, and the highest card wins.</source>
        <translation>Trece casillas cada uno, y gana la tarjeta más alta.</translation>
    </message>
    <message>
        <source>Yacht match</source>
        <translation>Duelo de Yacht</translation>
    </message>
    <message>
        <source>Your rival took 30 for a small straight, and leads by 5. Each box is used once, even if that means a zero. When the cards are full, the highest wins.</source>
        <translation>Tu rival anotó 30 por una escalera corta, y gana por 5. Cada casilla se usa una vez, aunque sea con un cero. Con las hojas llenas, gana la más alta.</translation>
    </message>
</context>
</TS>
