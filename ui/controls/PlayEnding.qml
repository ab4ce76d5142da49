import QtQuick

// The ending of a game for two: its course on a chart, and a line of figures for each seat.
ChartEnding {
    tallies: story.lines
    figures: line => story.figures.map(figure => figure.label + " " + figure.bySeat[line.seat]).join(" · ")
}
