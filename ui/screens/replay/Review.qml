pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// How much was luck, each seat's account, the costliest mistakes, and the rolls that mattered most.
Panel {
    id: panel

    readonly property list<StandingData> players: ResultModel.standings.all
    readonly property Rows mistakes: ReviewModel.seats.all[seat]?.costliest ?? null
    // Whose mistakes are listed.
    property int seat: ReviewModel.seat
    property string chosen
    property bool better: false

    function show(key: string, better: bool): void {
        chosen = key;
        panel.better = better;
        ReviewModel.show(key, better);
    }

    component Rolls: Column {
        id: rolls

        required property string title
        required property Rows rows

        width: parent.width
        visible: rows.count
        spacing: 6

        Caps {
            topPadding: 8
            text: rolls.title
        }

        Repeater {
            model: rolls.rows

            Finding {
                required property TurningPointData modelData

                objectName: "roll:" + modelData.key
                width: rolls.width
                chosen: modelData.key === panel.chosen
                what: modelData.what
                figure: modelData.by
                note: panel.players[modelData.seat]?.name ?? ""
                onClicked: panel.show(modelData.key, false)
            }
        }
    }

    objectName: "reviewPanel"

    Scroller {
        id: page

        anchors.fill: parent
        anchors.margins: 2
        padding: 12
        spacing: 6

        Title { text: qsTr("Luck or skill?") }

        Label {
            objectName: "conclusion"
            width: parent.width
            text: ReviewModel.conclusion || (ReviewModel.working ? qsTr("Weighing every roll and move…") : qsTr("Stopped. This covers the first %1% of the game.").arg(Math.round(100 * ReviewModel.progress)))
            wraps: true
            weight: Font.Medium
            onTextChanged: words => { if (panel.visible) Accessible.announce(words); }
        }

        Row {
            visible: ReviewModel.working
            spacing: 10

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: page.innerWidth - cancel.width - 10
                height: 6
                radius: 3
                color: Theme.line
                Accessible.role: Accessible.ProgressBar
                Accessible.name: Math.round(100 * ReviewModel.progress) + "%"

                Rectangle {
                    width: parent.width * ReviewModel.progress
                    height: 6
                    radius: 3
                    color: Theme.brass
                }
            }

            Chip {
                id: cancel

                objectName: "cancelReview"
                text: qsTr("Cancel")
                onClicked: ReviewModel.cancel()
            }
        }

        Repeater {
            model: ReviewModel.seats

            Pressable {
                id: account

                required property int index
                required property SeatReviewData modelData

                objectName: "account:" + index
                width: page.innerWidth
                padding: 6
                leftPadding: 44
                text: name.text + ". " + sums.text
                onClicked: panel.seat = index

                background: Rectangle {
                    radius: account.radius
                    color: panel.seat === account.index || account.hovered ? Theme.raised : "transparent"

                    Avatar {
                        x: 6
                        anchors.verticalCenter: parent.verticalCenter
                        width: 30
                        seat: account.index
                        emblem: panel.players[seat]?.emblem ?? ""
                    }
                }

                contentItem: Column {
                    Label {
                        id: name

                        width: parent.width
                        text: panel.players[account.index]?.name ?? ""
                        weight: Font.DemiBold
                    }

                    Label {
                        id: sums

                        width: parent.width
                        text: qsTr("Luck: %1").arg(account.modelData.luck) + "\n" + qsTr("Mistakes: %1").arg(account.modelData.mistakes)
                        wraps: true
                        size: 12
                        color: Theme.softInk
                    }
                }
            }
        }

        Caps {
            width: parent.width
            topPadding: 8
            visible: ReviewModel.seats.count > 0
            text: (panel.mistakes?.count ? qsTr("Costliest mistakes: %1") : qsTr("No mistakes: %1")).arg(panel.players[panel.seat]?.name ?? "")
            wraps: true
        }

        Repeater {
            model: panel.mistakes

            Column {
                id: mistake

                required property int index
                required property TurningPointData modelData

                width: page.innerWidth
                spacing: 4

                Finding {
                    objectName: "mistake:" + mistake.index
                    width: parent.width
                    chosen: mistake.modelData.key === panel.chosen && !panel.better
                    what: mistake.modelData.when + "\n" + qsTr("Played: %1").arg(mistake.modelData.what)
                    figure: mistake.modelData.by
                    onClicked: panel.show(mistake.modelData.key, false)
                }

                Chip {
                    objectName: "better:" + mistake.index
                    x: 16
                    width: Math.min(implicitWidth, parent.width - x)
                    implicitHeight: 28
                    chosen: mistake.modelData.key === panel.chosen && panel.better
                    text: qsTr("Better: %1").arg(mistake.modelData.better)
                    onClicked: panel.show(mistake.modelData.key, true)
                }

                Button {
                    objectName: "tryAgain:" + mistake.index
                    x: 16
                    implicitHeight: 30
                    padding: 10
                    size: 13
                    glyph: "undo"
                    text: qsTr("Try it again")
                    onClicked: ReviewModel.tryAgain(mistake.modelData.key)
                }
            }
        }

        Rolls {
            title: qsTr("Luckiest rolls")
            rows: ReviewModel.luckiest
        }

        Rolls {
            title: qsTr("Unluckiest rolls")
            rows: ReviewModel.unluckiest
        }
    }
}
