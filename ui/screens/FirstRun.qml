import QtQuick
import Dicepeer
import "../controls"

// A name and an emblem, and nothing else to set up.
FocusScope {
    id: screen

    property string emblem: SettingsModel.emblem
    property bool named: false

    focus: true

    TableTop {
        anchors.fill: parent
        anchors.margins: Theme.margin

        Row {
            anchors.centerIn: parent
            spacing: Theme.narrow ? 40 : 80

            Column {
                anchors.verticalCenter: parent.verticalCenter
                width: 400

                Tray {
                    x: -24
                    faces: [5, 1, 6]
                    size: 168
                }

                Title {
                    text: "dicepeer"
                    size: 64
                    color: Theme.feltInk
                }

                Label {
                    width: parent.width
                    text: qsTr("Dice games with friends. There is no server and no account, and every game ends with proof that it was fair.")
                    wraps: true
                    size: 18
                    color: Theme.feltSoftInk
                }
            }

            Panel {
                width: 456
                height: form.height + 56
                radius: 20

                Glow { shadow: true }

                Column {
                    id: form

                    x: 28
                    y: 26
                    width: 400
                    spacing: 12

                    Title {
                        text: qsTr("Pull up a chair")
                        size: 32
                    }

                    Caps { text: qsTr("Your name") }

                    Field {
                        id: name

                        objectName: "name"
                        width: parent.width
                        height: 48
                        focus: true
                        font.pixelSize: 18
                        text: SettingsModel.name
                        placeholderText: qsTr("Your name")
                        onTextEdited: screen.named = true
                        onAccepted: enter.click()
                        Component.onCompleted: selectAll()
                    }

                    Caps {
                        topPadding: 6
                        text: qsTr("Your emblem")
                    }

                    EmblemPicker {
                        emblem: screen.emblem
                        onPicked: (emblem, animal) => {
                            screen.emblem = emblem;
                            if (!screen.named)
                                name.text = animal;
                        }
                    }

                    Label {
                        width: parent.width
                        bottomPadding: 4
                        text: qsTr("People on your network will see these. You can change them, or hide yourself, in the settings.")
                        wraps: true
                        size: 13
                        color: Theme.softInk
                    }

                    Button {
                        id: enter

                        objectName: "enter"
                        width: parent.width
                        height: 52
                        kind: "brass"
                        size: 18
                        text: qsTr("Start playing")
                        onClicked: SettingsModel.introduce(name.text, screen.emblem)
                    }
                }
            }
        }
    }
}
