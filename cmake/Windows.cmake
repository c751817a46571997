# What makes the programs at home on Windows: no DLLs of their own, UTF-8 in arguments and
# paths, and a name for the firewall's prompt to show.
enable_language(RC)

foreach(program IN LISTS programs)
    set(resources "${PROJECT_BINARY_DIR}/windows/${program}.rc")
    configure_file("${packaging}/windows/program.rc.in" "${resources}")
    target_sources(${program} PRIVATE "${resources}")
    # The stack is as large as on Linux, where the depth limits were tested.
    target_link_options(${program} PRIVATE -static LINKER:--stack,8388608)
endforeach()

configure_file("${packaging}/windows/README.txt" windows/README.txt NEWLINE_STYLE CRLF)
install(FILES "${PROJECT_BINARY_DIR}/windows/README.txt" DESTINATION .)
configure_file("${packaging}/windows/join.cmd" windows/join.cmd NEWLINE_STYLE CRLF)
install(FILES "${PROJECT_BINARY_DIR}/windows/join.cmd" DESTINATION . RENAME "Join a match.cmd")
