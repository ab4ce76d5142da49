<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Battle</name>
    <message numerus="yes">
        <source>%n hits scored</source>
        <translation>
            <numerusform>%n hit scored</numerusform>
            <numerusform>%n hits scored</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Bay</name>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n roll left</numerusform>
            <numerusform>%n rolls left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n die</numerusform>
            <numerusform>%n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rerolls owed.</source>
        <translation>
            <numerusform>%n reroll owed.</numerusform>
            <numerusform>%n rerolls owed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left.</source>
        <translation>
            <numerusform>%n roll left.</numerusform>
            <numerusform>%n rolls left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps lost</source>
        <translation>
            <numerusform>%n step lost</numerusform>
            <numerusform>%n steps lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The leader may reroll %n more times.</source>
        <translation>
            <numerusform>The leader may reroll once more.</numerusform>
            <numerusform>The leader may reroll %n more times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CornerSign</name>
    <message numerus="yes">
        <source>The corner at spaces %1 to %2 needs %n stops</source>
        <translation>
            <numerusform>The corner at spaces %1 to %2 needs %n stop</numerusform>
            <numerusform>The corner at spaces %1 to %2 needs %n stops</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message numerus="yes">
        <source>%1&apos;s cup, over %n dice</source>
        <translation>
            <numerusform>%1&apos;s cup, over %n die</numerusform>
            <numerusform>%1&apos;s cup, over %n dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message numerus="yes">
        <source>%n busts</source>
        <translation>
            <numerusform>%n bust</numerusform>
            <numerusform>%n busts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piles wiped</source>
        <translation>
            <numerusform>%n pile wiped</numerusform>
            <numerusform>%n piles wiped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pots</source>
        <translation>
            <numerusform>%n pot</numerusform>
            <numerusform>%n pots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps lost</source>
        <translation>
            <numerusform>%n step lost</numerusform>
            <numerusform>%n steps lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each call, beside the dice as they lay. %n calls were lies.</source>
        <translation>
            <numerusform>Each call, beside the dice as they lay. %n call was a lie.</numerusform>
            <numerusform>Each call, beside the dice as they lay. %n calls were lies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dice that counted come first. %n bluffs were made with no die of the face.</source>
        <translation>
            <numerusform>The dice that counted come first. %n bluff was made with no die of the face.</numerusform>
            <numerusform>The dice that counted come first. %n bluffs were made with no die of the face.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>knocked out %n dice</source>
        <translation>
            <numerusform>knocked out %n die</numerusform>
            <numerusform>knocked out %n dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Farmer</name>
    <message numerus="yes">
        <source>%n cows</source>
        <translation>
            <numerusform>%n cow</numerusform>
            <numerusform>%n cows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Friend</name>
    <message numerus="yes">
        <source>%n games together</source>
        <translation>
            <numerusform>%n game together</numerusform>
            <numerusform>%n games together</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FriendList</name>
    <message numerus="yes">
        <source>%n more friends</source>
        <translation>
            <numerusform>%n more friend</numerusform>
            <numerusform>%n more friends</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FriendsPanel</name>
    <message numerus="yes">
        <source>%n friend requests</source>
        <translation>
            <numerusform>%n friend request</numerusform>
            <numerusform>%n friend requests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message numerus="yes">
        <source>%n dice in hand</source>
        <translation>
            <numerusform>%n die in hand</numerusform>
            <numerusform>%n dice in hand</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message numerus="yes">
        <source>Your turn at %n other tables. Go to the next</source>
        <translation>
            <numerusform>Your turn at %n other table. Go to it</numerusform>
            <numerusform>Your turn at %n other tables. Go to the next</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hero</name>
    <message numerus="yes">
        <source>%n more games to resume</source>
        <translation>
            <numerusform>%n more game to resume</numerusform>
            <numerusform>%n more games to resume</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message numerus="yes">
        <source>There is room for %n more.</source>
        <translation>
            <numerusform>There is room for %n more.</numerusform>
            <numerusform>There is room for %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MistakeTrends</name>
    <message numerus="yes">
        <source>Review %n games</source>
        <translation>
            <numerusform>Review %n game</numerusform>
            <numerusform>Review %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Nearby</name>
    <message numerus="yes">
        <source>%n more people</source>
        <translation>
            <numerusform>%n more person</numerusform>
            <numerusform>%n more people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more tables</source>
        <translation>
            <numerusform>%n more table</numerusform>
            <numerusform>%n more tables</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OfferCard</name>
    <message numerus="yes">
        <source>%n more are waiting.</source>
        <translation>
            <numerusform>%n more is waiting.</numerusform>
            <numerusform>%n more are waiting.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pastures</name>
    <message numerus="yes">
        <source>%n cows</source>
        <translation>
            <numerusform>%n cow</numerusform>
            <numerusform>%n cows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n die</numerusform>
            <numerusform>%n dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n die</numerusform>
            <numerusform>%n dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceEnding</name>
    <message numerus="yes">
        <source>%n busts</source>
        <translation>
            <numerusform>%n bust</numerusform>
            <numerusform>%n busts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Racer</name>
    <message numerus="yes">
        <source>%n pips</source>
        <translation>
            <numerusform>%n pip</numerusform>
            <numerusform>%n pips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RankSheet</name>
    <message numerus="yes">
        <source>%n cows</source>
        <translation>
            <numerusform>%n cow</numerusform>
            <numerusform>%n cows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Restore</name>
    <message numerus="yes">
        <source>It is the profile of %1, with %n finished games. Your present profile is kept beside it.</source>
        <translation>
            <numerusform>It is the profile of %1, with %n finished game. Your present profile is kept beside it.</numerusform>
            <numerusform>It is the profile of %1, with %n finished games. Your present profile is kept beside it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>%n signed steps</source>
        <translation>
            <numerusform>%n signed step</numerusform>
            <numerusform>%n signed steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message numerus="yes">
        <source>%n squares to go</source>
        <translation>
            <numerusform>%n square to go</numerusform>
            <numerusform>%n squares to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stakes</name>
    <message numerus="yes">
        <source>%1% to bust with %n dice</source>
        <translation>
            <numerusform>%1% to bust with %n die</numerusform>
            <numerusform>%1% to bust with %n dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stopwatch</name>
    <message numerus="yes">
        <source>%n seconds left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sun</name>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n die</numerusform>
            <numerusform>%n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice in play</source>
        <translation>
            <numerusform>%n die in play</numerusform>
            <numerusform>%n dice in play</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Survey</name>
    <message numerus="yes">
        <source>%n safe tiles left</source>
        <translation>
            <numerusform>%n safe tile left</numerusform>
            <numerusform>%n safe tiles left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tallies</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tokens</name>
    <message numerus="yes">
        <source>%n tokens</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message numerus="yes">
        <source>%n steps at stake</source>
        <translation>
            <numerusform>%n step at stake</numerusform>
            <numerusform>%n steps at stake</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolls on, risking %n steps</source>
        <translation>
            <numerusform>Rolls on, risking %n step</numerusform>
            <numerusform>Rolls on, risking %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stops, and keeps %n steps</source>
        <translation>
            <numerusform>Stops, and keeps %n step</numerusform>
            <numerusform>Stops, and keeps %n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>backgammon</name>
    <message numerus="yes">
        <source>That is %n pips, and you have {dice} to play.</source>
        <translation>
            <numerusform>That is %n pip, and you have {dice} to play.</numerusform>
            <numerusform>That is %n pips, and you have {dice} to play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} played {play}, hitting %n blots.</source>
        <translation>
            <numerusform>{name} played {play}, hitting a blot.</numerusform>
            <numerusform>{name} played {play}, hitting %n blots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daldos</name>
    <message numerus="yes">
        <source>{name} played {play}, capturing %n pegs.</source>
        <translation>
            <numerusform>{name} played {play}, capturing a peg.</numerusform>
            <numerusform>{name} played {play}, capturing %n pegs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>farmers</name>
    <message numerus="yes">
        <source>Allows %n rerolls</source>
        <translation>
            <numerusform>Allows %n reroll</numerusform>
            <numerusform>Allows %n rerolls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>Reroll %n die</numerusform>
            <numerusform>Reroll %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tap dice to reroll. You owe %n rerolls.</source>
        <translation>
            <numerusform>Tap dice to reroll. You owe %n reroll.</numerusform>
            <numerusform>Tap dice to reroll. You owe %n rerolls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} had the whole herd after %n rounds.</source>
        <translation>
            <numerusform>{name} had the whole herd after %n round.</numerusform>
            <numerusform>{name} had the whole herd after %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n cows.</source>
        <translation>
            <numerusform>{name} took %n cow.</numerusform>
            <numerusform>{name} took %n cows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fleets</name>
    <message numerus="yes">
        <source>%n answers match how the ships lay.</source>
        <translation>
            <numerusform>%n answer matches how the ships lay.</numerusform>
            <numerusform>%n answers match how the ships lay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slides kept to the rules.</source>
        <translation>
            <numerusform>%n slide kept to the rules.</numerusform>
            <numerusform>%n slides kept to the rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undamaged segments</source>
        <translation>
            <numerusform>%n undamaged segment</numerusform>
            <numerusform>%n undamaged segments</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gears</name>
    <message numerus="yes">
        <source>Out for %n turns</source>
        <translation>
            <numerusform>Out for %n turn</numerusform>
            <numerusform>Out for %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick a gear. The flag is %n spaces on.</source>
        <translation>
            <numerusform>Pick a gear. The flag is %n space on.</numerusform>
            <numerusform>Pick a gear. The flag is %n spaces on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick a gear. This corner needs %n more stops.</source>
        <translation>
            <numerusform>Pick a gear. This corner needs %n more stop.</numerusform>
            <numerusform>Pick a gear. This corner needs %n more stops.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} sat out, with %n turns to go.</source>
        <translation>
            <numerusform>{name} sat out, with %n turn to go.</numerusform>
            <numerusform>{name} sat out, with %n turns to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took the flag, %n spaces ahead.</source>
        <translation>
            <numerusform>{name} took the flag, %n space ahead.</numerusform>
            <numerusform>{name} took the flag, %n spaces ahead.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui</name>
    <message numerus="yes">
        <source>%n coins at {game}</source>
        <translation>
            <numerusform>%n coin at {game}</numerusform>
            <numerusform>%n coins at {game}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n friends online</source>
        <translation>
            <numerusform>%n friend online</numerusform>
            <numerusform>%n friends online</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn at %n tables</source>
        <translation>
            <numerusform>Your turn at %n table</numerusform>
            <numerusform>Your turn at %n tables</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>house</name>
    <message numerus="yes">
        <source>{who}: even after %n rounds.</source>
        <translation>
            <numerusform>{who}: even after %n round.</numerusform>
            <numerusform>{who}: even after %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: {amount} down after %n rounds.</source>
        <translation>
            <numerusform>{who}: {amount} down after %n round.</numerusform>
            <numerusform>{who}: {amount} down after %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: {amount} up after %n rounds.</source>
        <translation>
            <numerusform>{who}: {amount} up after %n round.</numerusform>
            <numerusform>{who}: {amount} up after %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>knucklebones</name>
    <message numerus="yes">
        <source>{name} lost %n dice: {change}.</source>
        <translation>
            <numerusform>{name} lost %n die: {change}.</numerusform>
            <numerusform>{name} lost %n dice: {change}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{text} {name} loses %n dice: {change}.</source>
        <translation>
            <numerusform>{text} {name} loses %n die: {change}.</numerusform>
            <numerusform>{text} {name} loses %n dice: {change}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>liars-dice</name>
    <message numerus="yes">
        <source>%n cups showed the dice as they fell.</source>
        <translation>
            <numerusform>%n cup showed the dice as they fell.</numerusform>
            <numerusform>%n cups showed the dice as they fell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fives</source>
        <translation>
            <numerusform>%n five</numerusform>
            <numerusform>%n fives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fours</source>
        <translation>
            <numerusform>%n four</numerusform>
            <numerusform>%n fours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ones</source>
        <translation>
            <numerusform>%n one</numerusform>
            <numerusform>%n ones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sixes</source>
        <translation>
            <numerusform>%n six</numerusform>
            <numerusform>%n sixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n threes</source>
        <translation>
            <numerusform>%n three</numerusform>
            <numerusform>%n threes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n twos</source>
        <translation>
            <numerusform>%n two</numerusform>
            <numerusform>%n twos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n dice are in play. The least bid is {least}.</source>
        <translation>
            <numerusform>Only %n die is in play. The least bid is {least}.</numerusform>
            <numerusform>Only %n dice are in play. The least bid is {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} outlasted the table, with %n dice left.</source>
        <translation>
            <numerusform>{name} outlasted the table, with %n die left.</numerusform>
            <numerusform>{name} outlasted the table, with %n dice left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled %n dice under the cup.</source>
        <translation>
            <numerusform>{name} rolled %n die under the cup.</numerusform>
            <numerusform>{name} rolled %n dice under the cup.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>minefield</name>
    <message numerus="yes">
        <source>%n mines went off.</source>
        <translation>
            <numerusform>%n mine went off.</numerusform>
            <numerusform>%n mines went off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points at stake</source>
        <translation>
            <numerusform>%n point at stake</numerusform>
            <numerusform>%n points at stake</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cell}: %n mines near</source>
        <translation>
            <numerusform>{cell}: %n mine near</numerusform>
            <numerusform>{cell}: %n mines near</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} dug {cell}: %n mines near.</source>
        <translation>
            <numerusform>{name} dug {cell}: %n mine near.</numerusform>
            <numerusform>{name} dug {cell}: %n mines near.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>poker-dice</name>
    <message numerus="yes">
        <source>%n counts match the dice picked up.</source>
        <translation>
            <numerusform>%n count matches the dice picked up.</numerusform>
            <numerusform>%n counts match the dice picked up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hands were shown as they were rolled.</source>
        <translation>
            <numerusform>%n hand was shown as it was rolled.</numerusform>
            <numerusform>%n hands were shown as they were rolled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>Reroll %n die</numerusform>
            <numerusform>Reroll %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rerolled %n dice.</source>
        <translation>
            <numerusform>{name} rerolled %n die.</numerusform>
            <numerusform>{name} rerolled %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was {score} up after %n hands.</source>
        <translation>
            <numerusform>{name} was {score} up after %n hand.</numerusform>
            <numerusform>{name} was {score} up after %n hands.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>press</name>
    <message numerus="yes">
        <source>%n points at stake</source>
        <translation>
            <numerusform>%n point at stake</numerusform>
            <numerusform>%n points at stake</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Roll %n die</numerusform>
            <numerusform>Roll %n dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>referee</name>
    <message numerus="yes">
        <source>This roll has %n dice, not {given}.</source>
        <translation>
            <numerusform>This roll has %n die, not {given}.</numerusform>
            <numerusform>This roll has %n dice, not {given}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>report</name>
    <message numerus="yes">
        <source>%n moves were checked against the rules.</source>
        <translation>
            <numerusform>%n move was checked against the rules.</numerusform>
            <numerusform>%n moves were checked against the rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolls came from a seed sealed before play.</source>
        <translation>
            <numerusform>%n roll came from a seed sealed before play.</numerusform>
            <numerusform>%n rolls came from a seed sealed before play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The apps made all %n rolls together.</source>
        <translation>
            <numerusform>The apps made %n roll together.</numerusform>
            <numerusform>The apps made all %n rolls together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The apps still in play made %n rolls together.</source>
        <translation>
            <numerusform>The apps still in play made %n roll together.</numerusform>
            <numerusform>The apps still in play made %n rolls together.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>royals-die</name>
    <message numerus="yes">
        <source>%n challenges were shown the real dice.</source>
        <translation>
            <numerusform>%n challenge was shown the real dice.</numerusform>
            <numerusform>%n challenges were shown the real dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counts match the dice picked up.</source>
        <translation>
            <numerusform>%n count matches the dice picked up.</numerusform>
            <numerusform>%n counts match the dice picked up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden rolls were passed on as they fell.</source>
        <translation>
            <numerusform>%n hidden roll was passed on as it fell.</numerusform>
            <numerusform>%n hidden rolls were passed on as they fell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A call of {word} names %n faces.</source>
        <translation>
            <numerusform>A call of {word} names %n face.</numerusform>
            <numerusform>A call of {word} names %n faces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>Reroll %n die</numerusform>
            <numerusform>Reroll %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rerolled %n dice.</source>
        <translation>
            <numerusform>{name} rerolled %n die.</numerusform>
            <numerusform>{name} rerolled %n dice.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheepdog</name>
    <message numerus="yes">
        <source>{name} earns %n points.</source>
        <translation>
            <numerusform>{name} earns %n point.</numerusform>
            <numerusform>{name} earns %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} penned %n black sheep.</source>
        <translation>
            <numerusform>{name} penned a black sheep.</numerusform>
            <numerusform>{name} penned %n black sheep.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ship-captain-crew</name>
    <message numerus="yes">
        <source>{name} took {pots} of %n pots.</source>
        <translation>
            <numerusform>{name} took {pots} of %n pot.</numerusform>
            <numerusform>{name} took {pots} of %n pots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shut-the-box</name>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Roll %n die</numerusform>
            <numerusform>Roll %n dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>store</name>
    <message numerus="yes">
        <source>%n coins are riding on your game of {game}.</source>
        <translation>
            <numerusform>%n coin is riding on your game of {game}.</numerusform>
            <numerusform>%n coins are riding on your game of {game}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coins are set aside for your game of {game}.</source>
        <translation>
            <numerusform>%n coin is set aside for your game of {game}.</numerusform>
            <numerusform>%n coins are set aside for your game of {game}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>summit</name>
    <message numerus="yes">
        <source>Bust! {name} lost %n steps.</source>
        <translation>
            <numerusform>Bust! {name} lost %n step.</numerusform>
            <numerusform>Bust! {name} lost %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keeps %n steps</source>
        <translation>
            <numerusform>Keeps %n step</numerusform>
            <numerusform>Keeps %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} claimed columns {columns} in %n turns.</source>
        <translation>
            <numerusform>{name} claimed columns {columns} in %n turn.</numerusform>
            <numerusform>{name} claimed columns {columns} in %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} stopped, and kept %n steps.</source>
        <translation>
            <numerusform>{name} stopped, and kept %n step.</numerusform>
            <numerusform>{name} stopped, and kept %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>table</name>
    <message numerus="yes">
        <source>Waiting for %n more players.</source>
        <translation>
            <numerusform>Waiting for %n more player.</numerusform>
            <numerusform>Waiting for %n more players.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ur</name>
    <message numerus="yes">
        <source>Move a piece by %n squares.</source>
        <translation>
            <numerusform>Move a piece by %n square.</numerusform>
            <numerusform>Move a piece by %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} brought all seven home in %n turns.</source>
        <translation>
            <numerusform>{name} brought all seven home in %n turn.</numerusform>
            <numerusform>{name} brought all seven home in %n turns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>venues</name>
    <message numerus="yes">
        <source>%n dice on venue {face}</source>
        <translation>
            <numerusform>%n die on venue {face}</numerusform>
            <numerusform>%n dice on venue {face}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} put %n dice on venue {face}.</source>
        <translation>
            <numerusform>{name} put %n die on venue {face}.</numerusform>
            <numerusform>{name} put %n dice on venue {face}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took {money}, in %n notes.</source>
        <translation>
            <numerusform>{name} took {money}, in %n note.</numerusform>
            <numerusform>{name} took {money}, in %n notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yacht</name>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n roll left</numerusform>
            <numerusform>%n rolls left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Roll %n die</numerusform>
            <numerusform>Roll %n dice</numerusform>
        </translation>
    </message>
</context>
</TS>
