import QtQuick
import "../../controls"

// The race to the target, turn by turn.
ChartEnding {
    title: qsTr("The race to %1").arg(story.goal)
    caption: qsTr("Banked points after each turn. A flat step is a bust.")
    figures: tally => qsTr("Best turn %1").arg(tally.bestTurn) + " · " + qsTr("%n busts", "", tally.busts)
}
