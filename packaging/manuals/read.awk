# Reads a program's --help, then each command's after a line "== COMMAND", into rows 1 to
# `rows`. The other files here print from them. Row r has:
#   owner[r]   the command whose help it is in; "" for the program's own
#   kind[r]    usage, command or option
#   term[r]    for the last two, the left column, such as "--port N"
#   text[r]    the rest, with continued lines joined
# command[1] to command[commands] name the commands, and command[0] is "".

function add(its_kind, its_term, its_text) {
    rows++
    owner[rows] = current
    kind[rows] = its_kind
    term[rows] = its_term
    text[rows] = its_text
}

function trimmed(line) {
    sub(/^ +/, "", line)
    return line
}

# Every `from` in a string replaced by `to`. Versions of awk disagree on backslashes in gsub.
function replaced(string, from, to,    at, result) {
    result = ""
    while ((at = index(string, from)) > 0) {
        result = result substr(string, 1, at - 1) to
        string = substr(string, at + length(from))
    }
    return result string
}

function option_name(r,    words) {
    split(term[r], words, " ")
    return words[1]
}

# What follows the option, such as "N", or "".
function option_argument(r) {
    return trimmed(substr(term[r], length(option_name(r)) + 1))
}

# The words that the option takes, if its text lists them as "one|two", or "".
function option_choices(r) {
    if (!match(text[r], /[a-z_-]+(\|[a-z_-]+)+/))
        return ""
    return replaced(substr(text[r], RSTART, RLENGTH), "|", " ")
}

# "--no-hints" for a setting that is a switch, or "".
function option_opposite(r) {
    return text[r] ~ /\(default (on|off)\)$/ ? "--no-" substr(option_name(r), 3) : ""
}

# The text without its closing bracket of defaults, for a menu.
function brief(r,    result) {
    result = text[r]
    sub(/ \([^()]*\)$/, "", result)
    return result
}

# Whether the command's usage ends in a file name.
function takes_file(name,    r) {
    for (r = 1; r <= rows; r++)
        if (owner[r] == name && kind[r] == "usage" && text[r] ~ / FILE$/)
            return 1
    return 0
}

/^== / { current = $2; next }
/^$/ { section = ""; next }
/^Usage: / { section = "Usage:"; add("usage", "", $0); next }
/^[A-Z][a-z ]*:$/ { section = $0; next }
section == "Usage:" && /^ / { add("usage", "", $0); next }
/^   / && term[rows] != "" {
    text[rows] = text[rows] (text[rows] ~ /\|$/ ? "" : " ") trimmed($0)
    next
}

(/^  --/ || section == "Commands:") && match(substr($0, 3), /  +/) {
    add(/^  --/ ? "option" : "command", substr($0, 3, RSTART - 1), substr($0, 2 + RSTART + RLENGTH))
    if (kind[rows] == "command")
        command[++commands] = term[rows]
}
