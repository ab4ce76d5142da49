import QtQuick

// A button at the end of a row.
Button {
    implicitHeight: 32
    padding: 10
    size: 13
}
