import QtQuick
import Dicepeer

// The way to the next level, with the XP just earned picked out.
Rectangle {
    id: bar

    property int earned: 0
    readonly property string remaining: qsTr("%1 more to level %2").arg(WalletModel.levelTo - WalletModel.xp).arg(WalletModel.level + 1)
    property real grown

    function reach(xp: real): real {
        return width * Math.max(0, xp - WalletModel.levelFrom) / (WalletModel.levelTo - WalletModel.levelFrom);
    }

    height: 10
    radius: 5
    color: Theme.well
    border.color: Theme.line
    Accessible.role: Accessible.ProgressBar
    Accessible.name: remaining

    NumberAnimation on grown { from: 0; to: 1; duration: 4 * Theme.move; easing.type: Easing.OutCubic }

    Rectangle {
        width: bar.reach(WalletModel.xp - (1 - bar.grown) * bar.earned)
        height: parent.height
        radius: 5
        color: Theme.dark ? Theme.brassLight : Theme.brass
    }

    Rectangle {
        width: bar.reach(WalletModel.xp - bar.earned)
        height: parent.height
        radius: 5
        color: Theme.dark ? Theme.brass : Theme.brassLip
    }
}
