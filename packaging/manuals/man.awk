# The manual page. Each command gets a section of its own.

function roff(line) {
    line = replaced(replaced(line, "\\", "\\e"), "-", "\\-")
    return "\\&" replaced(replaced(line, "'", "\\(aq"), "^", "\\(ha")
}

function open_row(r,    starts_run) {
    starts_run = kind[r] != kind[r - 1] || owner[r] != owner[r - 1]
    if (owner[r] != owner[r - 1])
        print ".SH \"" roff(toupper(program " " owner[r])) "\""
    if (starts_run && (kind[r] == "usage" || kind[r] == "example"))
        print ".nf"
    else if (starts_run && kind[r] == "text" && kind[r - 1] != "heading")
        print (owner[r] == "" && kind[r - 1] == "usage" ? ".SH DESCRIPTION" : ".PP")
}

function print_row(r) {
    if (kind[r] == "heading")
        print (owner[r] == "" ? ".SH \"" toupper(text[r]) : ".SS \"" text[r]) "\""
    else if (term[r] != "")
        print ".TP\n\\fB" roff(term[r]) "\\fR\n" roff(text[r])
    else
        print roff(text[r])
    if ((kind[r] == "usage" || kind[r] == "example") && kind[r + 1] != kind[r])
        print ".fi"
}

END {
    print ".TH " toupper(program) " 1 \"\" \"Race24 " version "\" \"User Commands\""
    print ".nh\n.ad l"
    print ".SH NAME\n" program " \\- " summary
    print ".SH SYNOPSIS"
    for (r = 1; r <= rows; r++) {
        open_row(r)
        print_row(r)
    }
    print ".SH \"SEE ALSO\""
    count = split("race24-server race24 TwentyFour", family, " ")
    for (i = 1; i <= count; i++)
        if (family[i] != program)
            print ".BR " family[i] " (1)" (++listed < count - 1 ? "," : "")
}
