# The names of the commands, one a line.
END {
    for (c = 1; c <= commands; c++)
        print command[c]
}
