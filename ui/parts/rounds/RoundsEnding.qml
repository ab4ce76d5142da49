import QtQuick
import "../../controls"

// The story of a match of rounds.
ChartEnding {
    title: qsTr("Round by round")
    caption: qsTr("Each player's total after each turn.")
    figures: tally => qsTr("Best turn %1").arg(tally.bestTurn)
}
