# Manual pages and shell completions, generated from each program's --help.
file(GLOB generators CONFIGURE_DEPENDS "${packaging}/manuals/*")
set(manuals "${PROJECT_BINARY_DIR}/manuals")

find_program(HELP2MAN help2man)
if(NOT HELP2MAN)
    message(STATUS "help2man is not installed, so there will be no manual pages")
endif()

function(race24_manual program summary)
    set(stem "${manuals}/${program}")
    set(outputs "${stem}.bash" "${stem}.zsh" "${stem}.fish")
    if(HELP2MAN)
        list(APPEND outputs "${stem}.1")
        install(FILES "${stem}.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    endif()
    add_custom_command(OUTPUT ${outputs}
        COMMAND sh "${packaging}/manuals/generate.sh" "$<TARGET_FILE:${program}>"
                "${PROJECT_VERSION}" "${summary}" "${manuals}" "$<$<BOOL:${HELP2MAN}>:${HELP2MAN}>"
        DEPENDS ${program} ${generators}
        COMMENT "Writing the manual page and completions of ${program}" VERBATIM)
    add_custom_target(${program}-manual ALL DEPENDS ${outputs})
    add_dependencies(programs ${program}-manual)

    set(share "${CMAKE_INSTALL_DATADIR}")
    install(FILES "${stem}.bash" DESTINATION "${share}/bash-completion/completions"
            RENAME ${program})
    install(FILES "${stem}.zsh" DESTINATION "${share}/zsh/site-functions" RENAME _${program})
    install(FILES "${stem}.fish" DESTINATION "${share}/fish/vendor_completions.d")
endfunction()

race24_manual(race24-server "run the 24 game for a class")
race24_manual(race24 "play the 24 game, and solve, rate and check hands")
race24_manual(TwentyFour "make a target from numbers, a step to a line")
