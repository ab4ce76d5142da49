import QtQuick
import QtQuick.Dialogs
import Dicepeer

// Asks where to save a record. It opens as soon as it is made.
FileDialog {
    required property var outcome
    readonly property var other: outcome.otherFormat ?? null

    objectName: "exporter"
    title: qsTr("Export record")
    fileMode: FileDialog.SaveFile
    defaultSuffix: "dicepeer"
    nameFilters: [qsTr("dicepeer records (*.dicepeer)"), ...other ? [other.label + " (*" + other.suffix + ")"] : []]
    onAccepted: selectedNameFilter.index > 0 ? Outcome.exportForOthers(selectedFile.toString().replace(/\.dicepeer$/, other.suffix)) : Outcome.exportTo(selectedFile)
    Component.onCompleted: {
        selectedFile = outcome.file;
        open();
    }
}
