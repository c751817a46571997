# Completion for zsh.

function quoted(string) {
    return "'" replaced(string, "'", "'\\''") "'"
}

function escaped(string) {
    return replaced(replaced(replaced(string, "[", "\\["), "]", "\\]"), ":", "\\:")
}

function argument_of(r) {
    if (option_argument(r) == "")
        return ""
    if (option_argument(r) == "DIR")
        return ":DIR:_files -/"
    return ":" escaped(option_argument(r)) ":" (option_choices(r) ? "(" option_choices(r) ")" : " ")
}

function print_options(name,    r) {
    print "    _arguments \\"
    for (r = 1; r <= rows; r++) {
        if (owner[r] != name || kind[r] != "option")
            continue
        print "        " quoted(option_name(r) "[" escaped(brief(r)) "]" argument_of(r)) " \\"
        if (option_opposite(r))
            print "        " quoted(option_opposite(r) "[Turn " option_name(r) " off]") " \\"
    }
    print "        " quoted(takes_file(name) ? "*:FILE:_files" : "*: :")
}

END {
    print "#compdef " program
    print "case $words[2] in"
    for (c = 1; c <= commands; c++) {
        print command[c] ")"
        print "    shift words; (( CURRENT-- ))"
        print_options(command[c])
        print "    ;;"
    }
    print "*)"
    print "    local -a names=("
    for (r = 1; r <= rows; r++)
        if (kind[r] == "command")
            print "        " quoted(term[r] ":" text[r])
    print "    )"
    print "    (( CURRENT == 2 )) && _describe command names && return"
    print_options("")
    print "    ;;"
    print "esac"
}
