pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The tray that the dice land in. Its scenery lies on its floor, under the dice.
Framed {
    id: pool

    required property var board
    required property bool rolling
    // The pictures of its floor, 5 by 3, and of the mark that a die makes as it lands.
    required property string floor
    required property string splash
    // The roll has busted.
    property bool sinking: false
    property alias scenery: decoration.data
    readonly property bool idle: !board.dice.length && !rolling
    readonly property int count: board.dice.length || board.nextDice
    readonly property int rows: count > 3 && !idle && inside.height > 250 ? 2 : 1
    readonly property int across: Math.ceil(count / rows)
    readonly property real dieSize: Math.min(150, inside.height > 250 ? inside.height / 2.15 : inside.width / 5)

    Accessible.role: Accessible.Grouping
    Accessible.name: rolling ? qsTr("The dice are rolling") : idle ? qsTr("Dice to roll: %1").arg(count) : qsTr("The roll: %1").arg(board.dice.map(die => die.face).join(", "))

    Art {
        anchors.centerIn: parent
        width: Math.max(parent.width, parent.height * 5 / 3)
        height: width * 3 / 5
        name: pool.floor
    }

    Item {
        id: decoration

        anchors.fill: parent
    }

    Repeater {
        model: 6

        PoolDie {
            required property int index
            readonly property int row: Math.floor(index / pool.across)
            readonly property int inRow: Math.min(pool.across, pool.count - row * pool.across)
            readonly property real pitch: pool.dieSize * (pool.rows > 1 ? 0.98 : pool.idle ? 0.44 : 0.78)

            x: (pool.inside.width - width) / 2 + (index % pool.across - (inRow - 1) / 2) * pitch + (row - (pool.rows - 1) / 2) * (inRow === pool.across && pool.count % 2 === 0 ? 44 : 0)
            y: (pool.inside.height - height) / 2 + (row - (pool.rows - 1) / 2) * pool.dieSize * 0.86 + (pool.idle ? 0 : [5, -8, 3, -4, 8, -2][index])
            size: pool.dieSize
            order: index
            visible: index < pool.count
            die: pool.board.dice[index] ?? null
            rolling: pool.rolling
            picked: (die?.picked ?? false) || Play.picks(pool.board.dice.map(each => each.face), index)
            sinking: pool.sinking
            mark: pool.splash
        }
    }
}
