pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The winner in a laurel, and everyone's place.
Item {
    id: podium

    readonly property list<StandingData> ranked: ResultModel.ranked.all
    readonly property StandingData winner: ResultModel.winner
    readonly property bool crowded: ranked.length > (Theme.compact ? 2 : 4)
    readonly property bool packed: ranked.length > (Theme.compact ? 5 : 7)
    readonly property alias promoted: earned.promoted
    readonly property real crest: Math.min(216, height - rest.height)

    Column {
        width: parent.width
        anchors.verticalCenter: parent.verticalCenter

        Item {
            width: parent.width
            height: visible ? podium.crest : 0
            visible: podium.crest > 90

            Art {
                anchors.centerIn: parent
                width: 1.5 * podium.crest
                visible: ResultModel.won
                name: "pieces/celebration.svg"

                NumberAnimation on scale { from: 0.4; to: 1; duration: 3 * Theme.move; easing.type: Easing.OutBack }
            }

            Art {
                anchors.centerIn: parent
                width: podium.crest
                visible: podium.winner
                name: "pieces/laurel.svg"
            }

            Avatar {
                anchors.centerIn: parent
                width: 0.46 * podium.crest
                visible: podium.winner
                seat: podium.winner?.seat ?? 0
                emblem: podium.winner?.emblem ?? ""
            }

            Tray {
                anchors.centerIn: parent
                visible: !podium.winner
                faces: [0, 0]
                size: 0.7 * podium.crest
            }
        }

        Column {
            id: rest

            width: parent.width
            spacing: podium.packed ? 3 : podium.crowded ? 5 : 10

            Title {
                objectName: "headline"
                width: parent.width
                height: podium.crowded ? 44 : 60
                text: ResultModel.headline
                size: podium.crowded ? 40 : 56
                weight: Font.Bold
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 22
                color: Theme.feltAccent
                elide: Text.ElideMiddle
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }

            Label {
                width: parent.width
                bottomPadding: podium.crowded ? 2 : 10
                text: ResultModel.summary
                wraps: true
                maximumLineCount: podium.packed ? 2 : 3
                size: 15
                color: Theme.feltSoftInk
                horizontalAlignment: Text.AlignHCenter
            }

            Repeater {
                model: ResultModel.ranked

                Plate {
                    id: plate

                    required property StandingData modelData

                    width: rest.width
                    height: podium.packed ? 36 : podium.crowded ? 44 : implicitHeight
                    player: modelData
                    lit: modelData.place === 1
                    dimmed: modelData.left
                    badge: modelData.left ? "leave" : modelData.bot ? "bot" : ""
                    status: podium.packed ? "" : modelData.left ? qsTr("Left the game") : modelData.score ? qsTr("Score %1").arg(modelData.score) : ""

                    AddFriend {
                        anchors.verticalCenter: parent.verticalCenter
                        implicitHeight: 28
                        key: plate.modelData.ownsApp ? plate.modelData.appKey : ""
                        name: plate.modelData.name
                        emblem: plate.modelData.emblem
                        bare: true
                    }

                    Label {
                        anchors.verticalCenter: parent.verticalCenter
                        rightPadding: 6
                        visible: podium.packed
                        text: plate.modelData.score
                        size: 13
                        color: Theme.softInk
                    }

                    Title {
                        text: plate.modelData.place > 0 ? App.ordinal(plate.modelData.place) : ""
                        size: 26
                        color: plate.lit ? Theme.accent : Theme.softInk
                    }
                }
            }

            Earned {
                id: earned

                width: parent.width
            }

            RunningScore {
                anchors.horizontalCenter: parent.horizontalCenter
            }
        }
    }
}
