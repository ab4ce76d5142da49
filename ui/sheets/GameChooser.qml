pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// Another game for the people who are here.
Sheet {
    id: sheet

    title: qsTr("Choose a game")
    cardWidth: 920
    bodyHeight: shelf.contentHeight

    Scroller {
        id: shelf

        anchors.fill: parent
        padding: 6

        Grid {
            columns: 6
            spacing: 10

            Repeater {
                model: GamesModel.games

                Pressable {
                    id: choice

                    required property GameData modelData

                    objectName: "game:" + modelData.key
                    width: (shelf.innerWidth - 50) / 6
                    height: picture.height + 30
                    focus: modelData.key === LobbyModel.game
                    enabled: modelData.most >= LobbyModel.people
                    opacity: enabled ? 1 : 0.45
                    text: modelData.name
                    onClicked: {
                        LobbyModel.chooseGame(modelData.key);
                        sheet.closed();
                    }

                    background: Panel {
                        radius: 10
                        color: Theme.raised
                        border.color: choice.hovered || choice.focus ? Theme.accent : Theme.line

                        Art {
                            id: picture

                            x: 1
                            y: 1
                            width: parent.width - 2
                            height: Math.round(width * 272 / 440)
                            asynchronous: true
                            name: "tiles/" + choice.modelData.key + ".svg"
                        }

                        Label {
                            x: 6
                            y: picture.height + 7
                            width: parent.width - 12
                            text: choice.enabled ? choice.text : qsTr("At most %1 seats").arg(choice.modelData.most)
                            size: 12
                            weight: Font.DemiBold
                            horizontalAlignment: Text.AlignHCenter
                            Accessible.ignored: true
                        }
                    }
                }
            }
        }
    }
}
