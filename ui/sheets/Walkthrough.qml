pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// A game in three cards, and the way into its lesson. It is shown before a game's first play.
Sheet {
    id: sheet

    required property string game

    // A lesson takes over the board, so it is not offered while other people or a clock would wait.
    readonly property bool teaches: !(Navigation.screen === "table" && (TableModel.shared || Play.latest?.timeLimit > 0))

    title: qsTr("How to play")
    cardWidth: 900
    bodyHeight: cards.height + 68
    Component.onCompleted: GamesModel.openWalkthrough(game)
    onClosed: SettingsModel.sawWalkthrough(game)

    Row {
        id: cards

        spacing: 18

        Repeater {
            model: GamesModel.walkthrough

            Column {
                id: column

                required property WalkthroughCardData modelData
                required property int index

                width: 272
                spacing: 8

                Diagram {
                    width: parent.width
                    card: column.modelData
                }

                Title {
                    width: parent.width
                    topPadding: 4
                    wraps: true
                    text: (column.index + 1) + ". " + column.modelData.title
                }

                Label {
                    width: parent.width
                    text: column.modelData.body
                    wraps: true
                    color: Theme.softInk
                }
            }
        }
    }

    Label {
        anchors.verticalCenter: go.verticalCenter
        width: (learn.visible ? learn.x : go.x) - 12
        wraps: true
        text: qsTr("At the table, F1 opens the full rules and ? lists the keys.")
        size: 13
        color: Theme.softInk
    }

    Button {
        id: learn

        objectName: "learn"
        x: go.x - width - 10
        anchors.bottom: parent.bottom
        implicitHeight: 46
        visible: sheet.teaches
        kind: "paper"
        glyph: "hint"
        size: 16
        text: qsTr("Learn it in a minute")
        onClicked: {
            SettingsModel.sawWalkthrough(sheet.game);
            PracticeModel.learn(sheet.game);
        }
    }

    Button {
        id: go

        objectName: "play"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        implicitHeight: 46
        padding: 28
        focus: true
        kind: "brass"
        size: 16
        text: qsTr("Let's play")
        onClicked: sheet.closed()
    }
}
