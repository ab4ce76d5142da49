import QtQuick
import QtQuick.Dialogs
import Dicepeer

// Asks where to save a record. It opens as soon as it is made.
FileDialog {
    objectName: "exporter"
    title: qsTr("Export record")
    fileMode: FileDialog.SaveFile
    defaultSuffix: "dicepeer"
    nameFilters: [qsTr("dicepeer records (*.dicepeer)"), ...ResultModel.otherSuffix ? [ResultModel.otherLabel + " (*" + ResultModel.otherSuffix + ")"] : []]
    onAccepted: selectedNameFilter.index > 0 ? ResultModel.exportForOthers(selectedFile.toString().replace(/\.dicepeer$/, ResultModel.otherSuffix)) : ResultModel.exportTo(selectedFile)
    Component.onCompleted: {
        selectedFile = ResultModel.file;
        open();
    }
}
