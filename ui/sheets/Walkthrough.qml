pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// A game in three cards, shown before its first play.
Sheet {
    id: sheet

    required property string game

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
                id: card

                required property WalkthroughCardData modelData
                required property int index

                width: 272
                spacing: 8

                TableTop {
                    width: parent.width
                    height: 164

                    Row {
                        anchors.centerIn: parent
                        spacing: -12

                        Repeater {
                            model: card.modelData.pictures

                            Art {
                                required property string modelData
                                readonly property int count: card.modelData.pictures.length

                                anchors.verticalCenter: parent.verticalCenter
                                width: count > 1 ? Math.min(116, 228 / count + 12) : 200
                                height: Math.min(width, 116)
                                fillMode: Image.PreserveAspectFit
                                name: modelData
                            }
                        }
                    }
                }

                Title {
                    width: parent.width
                    topPadding: 4
                    text: (card.index + 1) + ". " + card.modelData.title
                }

                Label {
                    width: parent.width
                    text: card.modelData.body
                    wraps: true
                    color: Theme.softInk
                }
            }
        }
    }

    Label {
        anchors.verticalCenter: go.verticalCenter
        text: qsTr("At the table, F1 opens the full rules and ? lists the keys.")
        size: 13
        color: Theme.softInk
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
