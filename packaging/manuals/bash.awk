# Completion for bash. It needs nothing from the bash-completion package.

function print_arguments(name,    r, action) {
    for (r = 1; r <= rows; r++) {
        if (owner[r] != name || kind[r] != "option" || option_argument(r) == "")
            continue
        action = "words='" option_choices(r) "'"
        if (option_argument(r) == "DIR")
            action = "paths=-d"
        print "        " option_name(r) ") " action " ;;"
    }
}

function words_of(name, its_kind,    r, words) {
    for (r = 1; r <= rows; r++)
        if (owner[r] == name && kind[r] == its_kind)
            words = words " " option_name(r) (option_opposite(r) ? " " option_opposite(r) : "")
    return substr(words, 2)
}

function print_command(name) {
    print "    " (name == "" ? "*" : name) ")"
    print "        case $3 in"
    print_arguments(name)
    print "        *)"
    print "            words='" words_of(name, "option") "'"
    if (name == "" && commands > 0)
        print "            ((COMP_CWORD > 1)) || words+=' " words_of(name, "command") "'"
    if (takes_file(name))
        print "            [[ $2 == -* ]] || paths=-f"
    print "            ;;\n        esac\n        ;;"
}

END {
    handler = "_" replaced(program, "-", "_")
    print handler "() {"
    print "    local words='' paths='' word"
    print "    case ${COMP_WORDS[1]} in"
    for (c = commands; c >= 0; c--)
        print_command(command[c])
    print "    esac"
    print "    COMPREPLY=()"
    print "    [[ -z $paths ]] || compopt -o filenames 2>/dev/null"
    print "    while IFS= read -r word; do COMPREPLY+=(\"$word\"); done < <("
    print "        if [[ $paths ]]; then compgen \"$paths\" -- \"$2\""
    print "        else compgen -W \"$words\" -- \"$2\"; fi"
    print "    )"
    print "}"
    print "complete -F " handler " " program
}
