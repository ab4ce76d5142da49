import QtQuick

// A long list in an ending, which scrolls by wheel or by key.
Panel {
    id: panel

    required property string name
    default property alias content: scroller.content
    property alias spacing: scroller.spacing
    readonly property alias innerWidth: scroller.innerWidth

    Scroller {
        id: scroller

        objectName: "list"
        anchors.fill: parent
        anchors.margins: 2
        padding: 12
        spacing: 10
        activeFocusOnTab: true

        Accessible.role: Accessible.List
        Accessible.name: panel.name
    }

    FocusRing { shown: scroller.activeFocus }
}
