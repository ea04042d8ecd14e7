<!-- The layout shows the game that the address names. -->
