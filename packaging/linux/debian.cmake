# Run by CPack on the staged files: puts them where Debian's tools look for them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")

file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
file(RENAME "${share}/doc/race24/licences/race24.txt" "${share}/doc/race24/copyright")
file(GLOB pages "${share}/man/man*/*")
execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
