race24_box(race24_game game race24_protocol)
race24_box(race24_import import race24_protocol PkgConfig::UTF8PROC PkgConfig::MINIZIP
           PkgConfig::EXPAT race24_csv Iconv::Iconv)
add_subdirectory(store)
race24_box(race24_net net race24_game race24_store PkgConfig::NETTLE PkgConfig::UV
           PkgConfig::MINIZIP Threads::Threads)
race24_box(race24_server_cli cli race24_program race24_store)

race24_binary(race24-server SOURCES keyboard.c keys.c main.c options.c printer.c terminal.c upkeep.c
              LIBRARIES race24_net race24_server_cli)

include(Embed)
race24_embed_pages(race24-server web_pages "${PROJECT_SOURCE_DIR}/client/web")
