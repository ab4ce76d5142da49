pragma ComponentBehavior: Bound
import QtQuick

// Pick one of a few. Each choice has a `value` and a `label`.
Flow {
    id: group

    required property var choices
    required property var value
    property string name

    signal picked(var value)

    spacing: 6
    Accessible.role: Accessible.Grouping
    Accessible.name: name

    Repeater {
        model: group.choices.length

        Chip {
            required property int index
            readonly property var value: group.choices[index]?.value

            objectName: "choice:" + value
            text: group.choices[index]?.label ?? ""
            chosen: value === group.value
            onClicked: group.picked(value)
            Accessible.role: Accessible.RadioButton
        }
    }
}
