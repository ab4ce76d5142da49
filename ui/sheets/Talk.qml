pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// All that has been said this evening, for a screen with no rail.
Sheet {
    title: qsTr("Table talk")
    bodyHeight: 420

    Scroller {
        anchors.fill: parent
        anchors.bottomMargin: entry.height + 12
        spacing: 8
        activeFocusOnTab: true
        onContentHeightChanged: scrollTo(contentHeight)

        Repeater {
            model: EveningModel.chat

            Column {
                id: line

                required property ChatLineData modelData

                width: parent.width - 16

                Label {
                    width: parent.width
                    text: line.modelData.name
                    size: 12
                    weight: Font.Bold
                    color: Theme.softInk
                }

                Label {
                    width: parent.width
                    text: line.modelData.text
                    wraps: true
                }
            }
        }
    }

    ChatField {
        id: entry

        anchors.bottom: parent.bottom
        width: parent.width
        focus: true
    }
}
