# What `cmake --install` installs. The target `programs` builds all of it, and no test.
include(GNUInstallDirs)

set(RACE24_STATIC_LIBRARIES "" CACHE PATH "Where scripts/libraries.sh built the libraries")
set(programs race24-server race24 TwentyFour)
set(packaging "${PROJECT_SOURCE_DIR}/packaging")

add_custom_target(programs)
add_dependencies(programs ${programs})

if(WIN32)
    # One folder, with the programs on top, where a double click finds them.
    set(bin_dir .)
    set(doc_dir .)
    include(Windows)
else()
    set(bin_dir "${CMAKE_INSTALL_BINDIR}")
    set(doc_dir "${CMAKE_INSTALL_DOCDIR}")
    install(FILES README.md DESTINATION "${doc_dir}" OPTIONAL)
    install(FILES "${packaging}/linux/race24.service" DESTINATION "${doc_dir}/examples")
    if(NOT CMAKE_CROSSCOMPILING)
        include(Manuals)
    endif()
endif()

install(TARGETS ${programs} DESTINATION "${bin_dir}")
install(DIRECTORY docs DESTINATION "${doc_dir}")
install(FILES LICENSE DESTINATION "${doc_dir}/licences" RENAME race24.txt)
install(FILES "${packaging}/third-party.txt" DESTINATION "${doc_dir}/licences")
if(RACE24_STATIC_LIBRARIES)
    install(DIRECTORY "${RACE24_STATIC_LIBRARIES}/notices/" DESTINATION "${doc_dir}/licences")
    foreach(program IN LISTS programs)
        target_link_options(${program} PRIVATE LINKER:--gc-sections)
    endforeach()
endif()

include(Package)
