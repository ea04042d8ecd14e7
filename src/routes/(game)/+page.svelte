<!-- The layout shows the game that was played last. -->
