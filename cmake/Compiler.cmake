# How everything is compiled. Warnings stop only a developer's build, so that a newer
# compiler never stops a teacher's.
option(RACE24_WERROR "Treat compiler warnings as errors" OFF)
option(RACE24_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RACE24_SANITIZE_THREADS "Build with ThreadSanitizer, which excludes the other two" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Assertions guard our own invariants, so they stay in the optimised programs.
set(CMAKE_C_FLAGS_RELEASE "-O2")

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(RACE24_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wno-format-truncation
                    -Wvla -Wundef -Wno-unknown-warning-option)
if(RACE24_WERROR)
    add_compile_options(-Werror)
endif()
if(RACE24_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(RACE24_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()
if(MINGW)
    # mingw-w64's own printf knows %zu, but GCC checks our formats against Microsoft's.
    add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
    add_compile_options(-Wno-format -Wno-format-nonliteral -Wno-format-security -Wno-format-y2k)
endif()
