# Turns the package's settings into the card's, where there is no command line, no console and one data folder.
1,/^#display =/d
/^# The folder of the saves/,/^#levels-dir =/d
/^# shared: an arrow key/,/^#keyboard =/d
/`sudo deadwater.*,$/N
s/ `sudo deadwater calibrate[^`]*`.*//
s/^# 12, 13, 18 or 19.*/# On this card the piezo is on 12./
