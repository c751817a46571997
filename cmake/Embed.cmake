# Puts files inside programs.

# race24_embed(TARGET NAME FOLDER FILE...): compiles the files into TARGET as
#     const EmbeddedFile NAME[];   sorted by their path relative to FOLDER
#     const size_t NAME_count;
function(race24_embed target name folder)
    get_filename_component(folder "${folder}" ABSOLUTE)
    set(files "")
    foreach(file IN LISTS ARGN)
        get_filename_component(file "${file}" ABSOLUTE BASE_DIR "${folder}")
        list(APPEND files "${file}")
    endforeach()
    _race24_generate(${target} ${name} EmbedFiles.cmake "${folder}" "${files}")
endfunction()

# race24_embed_pages(TARGET NAME FOLDER): the same for a folder of web pages, once they are bundled.
function(race24_embed_pages target name folder)
    find_program(ESBUILD esbuild)
    if(NOT ESBUILD)
        message(FATAL_ERROR "esbuild, which bundles the pages, is missing. ./run build installs it.")
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS
         "${folder}/*.html" "${folder}/*.css" "${folder}/*.js" "${folder}/*.svg")
    _race24_generate(${target} ${name} EmbedPages.cmake "${folder}" "${files}")
endfunction()

# race24_embed_words(TARGET FOLDER): compiles FOLDER's LANGUAGE/PART.txt files into the tables
# of common/text/words_table.h.
function(race24_embed_words target folder)
    file(GLOB files CONFIGURE_DEPENDS "${folder}/*/*.txt")
    _race24_generate(${target} words_table EmbedWords.cmake "${folder}" "${files}")
endfunction()

function(_race24_generate target name script folder files)
    set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.c")
    # The script's arguments go in a file that changes only when they do, so that removing an
    # input remakes the output too.
    set(arguments "${CMAKE_CURRENT_BINARY_DIR}/${name}.arguments.cmake")
    list(SORT files)
    file(CONFIGURE OUTPUT "${arguments}" @ONLY CONTENT [==[
set(name [=[@name@]=])
set(folder [=[@folder@]=])
set(files [=[@files@]=])
set(output [=[@output@]=])
set(esbuild [=[@ESBUILD@]=])
]==])
    add_custom_command(OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-Darguments=${arguments}" -P "${here}/${script}"
        DEPENDS ${files} "${arguments}" "${here}/${script}" "${here}/EmbedBytes.cmake"
                "${here}/EmbedFiles.cmake"
        COMMENT "Embedding ${name}" VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()
