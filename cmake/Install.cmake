# What `cmake --install` installs. The target `programs` builds all of it, and no test.
include(GNUInstallDirs)

add_custom_target(programs)
foreach(program IN ITEMS race24-server race24 TwentyFour)
    if(TARGET ${program})
        add_dependencies(programs ${program})
        install(TARGETS ${program})
    endif()
endforeach()
