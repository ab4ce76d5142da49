import QtQuick
import Dicepeer
import "../../controls"

// A field to type an amount into, as the target `amount`.
Tap {
    id: tap

    required property string words

    signal accepted

    target: "amount"
    width: 128
    height: 44
    previews: false
    onWordsChanged: if (field.text !== words) field.text = words

    Field {
        id: field

        anchors.fill: parent
        z: activeFocus ? 10 : 0 // until then, the tap takes the clicks
        enabled: tap.live
        activeFocusOnTab: false
        opacity: enabled ? 1 : 0.5
        text: tap.words
        maximumLength: 24
        horizontalAlignment: TextInput.AlignHCenter
        font.pixelSize: 20
        font.weight: Font.Bold
        onEnabledChanged: if (!enabled) focus = false // or it would take the next round's keys
        onTextEdited: BoardModel.type(tap.target, text)
        Keys.onReturnPressed: event => tap.finish(event)
        Keys.onEnterPressed: event => tap.finish(event)
        Keys.onUpPressed: tap.forceActiveFocus()
        Keys.onDownPressed: tap.forceActiveFocus()
        Accessible.ignored: !activeFocus
        Accessible.name: qsTr("The amount to bet")
    }

    function finish(event: KeyEvent): void {
        if (!event.isAutoRepeat)
            accepted();
    }

    Connections {
        target: BoardModel

        function onTapped(target: string): void {
            if (target === tap.target)
                Qt.callLater(() => { field.forceActiveFocus(); field.selectAll(); });
        }
    }
}
