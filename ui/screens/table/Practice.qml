import QtQuick
import Dicepeer
import "../../controls"

// A lesson, or a second try at a mistake: the real board, with the coach beside it.
FocusScope {
    id: screen

    readonly property var view: Play.latest

    function showRules(): void {
        App.sheetWanted("Rules", { game: view.game, title: header.title });
    }

    objectName: "practice"
    focus: true
    Keys.onEscapePressed: PracticeModel.close()
    Keys.onPressed: event => { if (event.key === Qt.Key_F1) showRules(); }

    Header {
        id: header

        title: screen.view?.gameName ?? ""
        caption: screen.view?.caption ?? ""
        onBack: PracticeModel.close()

        Button {
            objectName: "undo"
            visible: screen.view?.canUndo ?? false
            text: qsTr("Undo")
            glyph: "undo"
            bare: Theme.narrow
            onClicked: BoardModel.undo()
        }

        Button {
            objectName: "rules"
            text: qsTr("Rules")
            glyph: "rules"
            bare: Theme.narrow
            onClicked: screen.showRules()
        }
    }

    Prompt {
        id: due

        x: Math.round(Math.max(header.titleEnd + 16, Math.min((tableTop.x + tableTop.width + 140 - width) / 2, header.buttonsStart - 16 - width)))
        anchors.verticalCenter: header.verticalCenter
        room: header.buttonsStart - header.titleEnd - 32
        visible: !PracticeModel.lesson
    }

    TableTop {
        id: tableTop

        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: Theme.header
        anchors.rightMargin: Theme.rail + 2 * Theme.margin

        Felt {
            id: felt

            focus: true
        }

        LessonArrow {
            board: felt
            target: felt.busy ? "" : PracticeModel.pointer
        }
    }

    Coach {
        x: parent.width - width - Theme.margin
        y: Theme.header
        height: parent.height - y - Theme.margin
        onHandedBack: felt.forceActiveFocus()
    }

    Announcer {
        mine: due.mine
        prompt: PracticeModel.words || due.lead + " " + due.detail
        request: PracticeModel.words || due.request
        hurried: false
    }
}
