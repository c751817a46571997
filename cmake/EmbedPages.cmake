# The script behind race24_embed_pages. A class loads the pages over poor Wi-Fi, so esbuild joins
# each page's modules into a few small files. Every script and style sheet that a page names keeps
# its path.
include("${CMAKE_CURRENT_LIST_DIR}/EmbedBytes.cmake")

set(oldest --target=safari12.1,chrome76,firefox78)
set(site "${output}.site")
file(REMOVE_RECURSE "${site}")

function(bundle)
    execute_process(COMMAND "${esbuild}" --bundle --minify --charset=utf8 --log-level=error
                            --outbase=. "--outdir=${site}" ${ARGN}
                    WORKING_DIRECTORY "${folder}" RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "esbuild could not bundle ${ARGN}")
    endif()
endfunction()

set(styles "")
foreach(file IN LISTS files)
    file(RELATIVE_PATH path "${folder}" "${file}")
    if(path MATCHES "\\.css$")
        list(APPEND styles "${path}")
    elseif(NOT path MATCHES "\\.js$")
        configure_file("${file}" "${site}/${path}" COPYONLY)
    endif()
    if(path MATCHES "\\.html$")
        file(READ "${file}" page)
        # Left to itself, esbuild would shorten the code with the newest syntax.
        set(target "${oldest}")
        if(page MATCHES "data-console")
            set(target --target=safari15.4,chrome93,firefox98)
        endif()
        # A page at a time, so that a pupil is sent nothing of the others.
        string(REGEX MATCH "type=\"module\" src=\"/(([a-z]+)/[^\"]+)" script "${page}")
        bundle("${CMAKE_MATCH_1}" --format=esm --splitting ${target}
               "--chunk-names=${CMAKE_MATCH_2}/[name]-[hash]")
    endif()
endforeach()
bundle(${styles} ${oldest})
bundle(shared/browser.js --target=es5)

set(folder "${site}")
file(GLOB_RECURSE files "${site}/*")
list(SORT files)
include("${CMAKE_CURRENT_LIST_DIR}/EmbedFiles.cmake")
