pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Dicepeer
import "../../controls"

// The verdict and what was checked, and then every roll and every secret, each of which opens.
Panel {
    id: panel

    property string tab: ReplayModel.lie >= 0 ? "secrets" : "rolls"

    Column {
        id: head

        x: 14
        y: 12
        width: parent.width - 28
        spacing: 6

        Row {
            spacing: 8

            Mark {
                anchors.verticalCenter: parent.verticalCenter
                mark: ({ verified: "passed", cheated: "failed" })[ResultModel.finding] ?? "open"
            }

            Title { text: ResultModel.title }
        }

        Label {
            width: parent.width
            bottomPadding: 4
            text: ResultModel.points.all.map(item => item.title + ".").join(" ")
            wraps: true
            size: 12
            color: Theme.softInk
        }

        Choices {
            name: qsTr("What to look at")
            choices: [
                { value: "rolls", label: qsTr("Rolls · %1").arg(ReplayModel.rolls.count) },
                { value: "secrets", label: qsTr("Secrets · %1").arg(ReplayModel.secrets.count) }
            ].slice(0, ReplayModel.secrets.count ? 2 : 1)
            value: panel.tab
            onPicked: value => panel.tab = value
        }
    }

    ListView {
        id: list

        objectName: "exhibits"
        anchors.fill: parent
        anchors.topMargin: head.y + head.height + 10
        anchors.bottomMargin: 10
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: panel.tab === "rolls" ? ReplayModel.rolls : ReplayModel.secrets
        T.ScrollBar.vertical: ScrollBar {}
        Component.onCompleted: if (ReplayModel.lie >= 0) Qt.callLater(() => list.positionViewAtIndex(ReplayModel.lie, ListView.Center))

        delegate: ExhibitRow {
            id: row

            required property int index

            width: list.width
            open: modelData.step === ReplayModel.shown - 1
            onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(index, ListView.Contain)
            onClicked: {
                ReplayModel.seek(modelData.step + 1);
                Qt.callLater(() => list.positionViewAtIndex(row.index, ListView.Contain));
            }
        }
    }
}
