# What the embedding scripts share.
cmake_minimum_required(VERSION 3.18)
include("${arguments}")

# Turns hexadecimal digits into the items of a C array, 16 a line.
function(hex_to_items hex result)
    string(REPEAT "." 32 line)
    string(REGEX REPLACE "(${line})" "\\1\n" items "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," items "${items}")
    set(${result} "${items}" PARENT_SCOPE)
endfunction()
