import QtQuick

// An ending that is a chart of each seat's score, with a line of figures for each.
GameEnding {
    id: ending

    property var tallies: story.tallies
    property alias figures: chart.figures

    ScoreChart {
        id: chart

        y: ending.head
        width: parent.width
        height: parent.height - y
        players: ending.players
        tallies: ending.tallies
        goal: ending.story.goal
    }
}
