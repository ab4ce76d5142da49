import QtQuick

// A sentence at the left of an ActionBar, beside its buttons.
Label {
    anchors.verticalCenter: parent.verticalCenter
    width: parent.width - 430
    wraps: true
    size: 15
    weight: Font.Medium
    color: Theme.feltInk
}
