# Reads the rules, then check.sh's facts. Prints faults on standard error, and each use as "FROM TO".

function fault(text) { print text | "sort -u >&2" }

function module_of(path) {
    sub(/\.[a-z]+$/, "", path)
    return path
}

function top_of(path) { return substr(path, 1, index(path, "/")) }

function is_in(module, name) { return name ~ /\/$/ ? index(module, name) == 1 : module == name }

# The place in a list of the longest name that fits, or 0.
function place(module, list,    names, count, i, best) {
    count = split(list, names, " ")
    for (i = 1; i <= count; i++)
        if (is_in(module, names[i]) && (!best || length(names[i]) > length(names[best])))
            best = i
    return best + 0
}

function check(from, to, how,    i, box, names) {
    if (from == to || (place(from, unchecked) && place(from, unchecked) == place(to, unchecked)))
        return
    print from, to
    for (i in stacks)
        if (place(to, stacks[i]) && place(to, stacks[i]) < place(from, stacks[i]))
            fault(from " " how ", which is in a layer above it")
    split(boxes, names, " ")
    box = names[place(from, boxes)]
    if (!place(to, box " " allowed[box]))
        fault(from " " how ", which " (box ? box : "a module in no box") " may not use")
}

FNR == NR {
    if ($1 == "unchecked") {
        unchecked = unchecked " " $2
    } else if ($2 == ">") {
        stacks[NR] = $0
    } else if ($2 == "uses") {
        boxes = boxes " " $1
        allowed[$1] = substr($0, length($1 " uses ") + 1)
    } else if ($0 !~ /^(#|$)/) {
        fault("line " NR " is no rule: " $0)
    }
    next
}

$1 == "file" { files[$2] }
$1 == "include" { includes[$2, $3] }

# "symbol BUILD/server/CMakeFiles/box.dir/game/game.c.o: game_new T …" is of server/game/game.c.
$1 == "symbol" {
    object = rest = substr($0, length("symbol ") + 1)
    sub(/\.o(bj)?: .*/, "", object)
    sub(/.*\.o(bj)?: /, "", rest)
    split(rest, symbol, " ")
    sub(/CMakeFiles\/[^\/]*\.dir\/(\.\/)?/, "", object)
    while (!(object in files) && sub(/^[^\/]*\//, "", object))
        continue
    if (!(object in files)) # generated
        next
    if (symbol[2] == "U")
        calls[object, symbol[1]]
    else
        homes[symbol[1]] = homes[symbol[1], top_of(object)] = object
}

END {
    for (pair in includes) {
        split(pair, part, SUBSEP)
        if (part[2] in files)
            check(module_of(part[1]), module_of(part[2]), "includes " part[2])
        else
            fault(part[1] " includes " part[2] ", which is no path from the root")
    }
    for (pair in calls) {
        split(pair, part, SUBSEP)
        if (!(part[2] in homes))
            continue
        # The server and the client are separate programs, and may each define a name.
        home = homes[part[2], top_of(part[1])]
        home = home ? home : homes[part[2]]
        check(module_of(part[1]), module_of(home), "calls " part[2] " of " home)
        found++
    }
    if (!found)
        fault("Found no calls, so there was nothing to check")
}
