# Completion for fish.

function quoted(string) {
    return "'" replaced(replaced(string, "\\", "\\\\"), "'", "\\'") "'"
}

function complete_in(name,    condition) {
    condition = "__fish_seen_subcommand_from " name
    if (name == "")
        condition = "not " condition substr(all, 2)
    return "complete -c " program (commands > 0 ? " -n " quoted(condition) : "")
}

function argument_of(r) {
    if (option_argument(r) == "")
        return ""
    if (option_argument(r) == "DIR")
        return " -x -a '(__fish_complete_directories)'"
    return " -x" (option_choices(r) ? " -a " quoted(option_choices(r)) : "")
}

END {
    print "complete -c " program " -f"
    for (c = 1; c <= commands; c++) {
        all = all " " command[c]
        if (takes_file(command[c]))
            print complete_in(command[c]) " -F"
    }
    for (r = 1; r <= rows; r++) {
        start = complete_in(owner[r])
        if (kind[r] == "command")
            print start " -a " term[r] " -d " quoted(text[r])
        if (kind[r] == "option")
            print start " -l " substr(option_name(r), 3) argument_of(r) " -d " quoted(brief(r))
        if (kind[r] == "option" && option_opposite(r))
            print start " -l " substr(option_opposite(r), 3) " -d 'Turn " option_name(r) " off'"
    }
}
