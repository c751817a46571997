race24_box(race24_common . PkgConfig::UTF8PROC PkgConfig::QRENCODE m)
file(GLOB parts CONFIGURE_DEPENDS "solver/*.c" "coach/*.c")
target_sources(race24_common PRIVATE ${parts})

include(Embed)
race24_embed_words(race24_common "${PROJECT_SOURCE_DIR}/lang")
