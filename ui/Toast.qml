import QtQuick
import Dicepeer
import "controls"

// One line of news at the foot of the window, which goes away by itself.
Rectangle {
    id: toast

    property string mark

    function show(text: string, mark: string): void {
        words.text = text;
        toast.mark = mark;
        timer.restart();
        Accessible.announce(text);
    }

    objectName: "toast"
    anchors.horizontalCenter: parent.horizontalCenter
    anchors.bottom: parent.bottom
    anchors.bottomMargin: Navigation.atTable ? 112 : 32 // clear of the buttons at a table's foot
    width: words.width + 68
    height: words.height + 28
    radius: 14
    color: Theme.ink
    visible: timer.running

    Connections {
        target: Shell

        function onFailed(news: string): void {
            toast.show(news, "failed");
        }

        function onTold(news: string): void {
            toast.show(news, "passed");
        }

        // Only the first of these is announced, or a screen reader would do nothing but count.
        function onChecking(share: real): void {
            const news = qsTr("Checking the record… %1%").arg(Math.round(100 * share));
            if (share === 1 && toast.mark === "open") {
                timer.stop();
            } else if (share < 1 && toast.visible && toast.mark === "open") {
                words.text = news;
                timer.restart();
            } else if (share < 1) {
                toast.show(news, "open");
            }
        }
    }

    Glow { shadow: true }

    Mark {
        x: 14
        anchors.verticalCenter: parent.verticalCenter
        mark: toast.mark
    }

    Label {
        id: words

        x: 50
        y: 15
        width: Math.min(implicitWidth, 640)
        wraps: true
        weight: Font.Medium
        color: Theme.panel
    }

    TapHandler { onTapped: timer.stop() }

    Timer {
        id: timer

        interval: 7000
    }
}
